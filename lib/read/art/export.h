/* What the readers of exporters' JSON share. */
#ifndef SPRC_READ_EXPORT_H
#define SPRC_READ_EXPORT_H

#include "read/art/art.h"
#include "read/json/json.h"

/* Tells an exporter's file from a spec. */
bool json_is_export(const cJSON *root);

enum { NO_NUMBER = -1 };
#define NO_FRAME UINT32_MAX

/* A frame's name in an export, such as "hero #walk 12.aseprite", taken apart. */
typedef struct Label {
    const char *text;   /* without the ending */
    const char *ending; /* ".aseprite", or "" */
    size_t stem_length; /* of the text before its final digits */
    int32_t number;     /* what those spell, or NO_NUMBER */
} Label;

/* `name` may be null. */
Label label_of(Arena *arena, const char *name);

/* Whether it ends as Aseprite's do by default, when they count from 0: " 12.aseprite". */
bool has_usual_number(Label label);

bool numbers_rise(const Label *labels, uint32_t count);

/* False if the digits are just the end of a title, a tag or a duration. */
bool numbers_count_frames(const Label *labels, uint32_t count);

/* The first frame whose number has skipped one, or NO_FRAME. */
uint32_t frame_after_gap(const Label *labels, uint32_t count);

/* A frame's place in a series whose names differ only in their last number. */
typedef struct SeriesPlace {
    size_t series; /* the first frame of the file that is in it */
    int32_t number;
    uint32_t frame;
} SeriesPlace;

/* For qsort, of things that start with a SeriesPlace. */
int by_series_place(const void *left, const void *right);

/* Makes one frame of the layers that Aseprite's "Split Layers" has exported apart. */
bool merge_split_layers(Work *work, Art *art, Json layers);

/*
 * Gives a frame a sheet of its own if the rect around its polygon holds other frames' pixels.
 * `cost` adds up the pixels that have been looked at.
 */
bool cut_out_polygon(Work *work, const Art *art, ArtFrame *frame, Json item, uint64_t *cost);

/* Finds each frame's position in the timeline that the tags and slices were drawn on. */
bool place_in_timeline(Work *work, Art *art, Json meta);

/*
 * Adds a tag for each list of frame names in `animations`. If the file has neither those nor tags,
 * frames whose names differ only in a final number make one.
 */
void read_frame_sequences(Work *work, Art *art, Json animations);

#endif
