/* From the sheets' colours to the bank's indices. */
#ifndef SPRC_MODEL_COLOUR_H
#define SPRC_MODEL_COLOUR_H

#include "model/model.h"

/* The first pixel that has a colour, for errors. `frame` counts from 1; 0 means that none has. */
typedef struct FirstUse {
    uint32_t frame;
    uint16_t x, y;
} FirstUse;

typedef struct SourceFrame {
    Rect rect;
    uint32_t number;      /* within its sprite */
    const uint8_t *solid; /* as in a SheetRegion */
} SourceFrame;

/* A sheet under one set of rules. Each array has `count` entries, one for each of its colours. */
typedef struct Source {
    const Sheet *sheet;
    ColourRules rules;
    LIST(SourceFrame) frames;
    size_t count;
    const Colour *colours;
    /* Small frames in a sheet of many colours list only theirs, by rising number. Else null. */
    const uint32_t *sheet_numbers;
    FirstUse *uses;
    Pixel *map;
    Colour *shown; /* what each colour is to be in the bank; null if that is the sheet's own */
    int32_t *own_indices; /* of a variant: the index that each colour now has in its sheet, or -1 */
    int32_t own_transparent; /* the index that is clear in an indexed sheet, or -1 */
    bool padded;             /* a frame has clear pixels that are not in the sheet */
    bool key_is_in_use;      /* some sheet has its key colour, so one without is simply solid */
    bool shows_clear;        /* a frame has a clear pixel */
    /* Null until they are needed: */
    bool *refused;
    uint32_t *counts;    /* of each colour's pixels in the frames */
    uint8_t *changed_by; /* a bit for each LossKind */
} Source;

/* The RGB that the bank must show for a colour of the sheet. */
static inline Colour source_rgb(const Source *source, size_t number)
{
    return source->shown ? source->shown[number] : colour_rgb(source->colours[number]);
}

/* For a hint. An option doesn't beat a sprite's own key. */
static inline const char *nearest_option(const Source *source)
{
    return source->rules.forbids_nearest ? "--nearest, once \"nearest\": false is out of the spec"
                                         : "--nearest";
}

/* `shown`, for changing. */
Colour *source_shown(Work *work, Source *source);

/* Of a source that has `sheet_numbers`: its own number for a colour of its frames. */
uint32_t source_number_of(const Source *source, uint32_t sheet_number);

/* The number of the colour of a pixel of its frames, which is `at` pixels into the sheet. */
static inline uint32_t source_number(const Source *source, size_t at)
{
    const Sheet *sheet = source->sheet;
    if (sheet->narrow)
        return sheet->narrow[at];
    return source->sheet_numbers ? source_number_of(source, sheet->wide[at]) : sheet->wide[at];
}

static inline uint32_t source_at(const Source *source, int32_t x, int32_t y)
{
    return source_number(source, (size_t)y * (size_t)source->sheet->width + (size_t)x);
}

/* In `map`: an opaque colour of some frame, which has no index yet. */
enum { PIXEL_WAITING = PIXEL_CLEAR + 1 };

static inline bool is_masked_out(const Sheet *sheet, const uint8_t *solid, int32_t x, int32_t y)
{
    return solid && !solid[(size_t)y * (size_t)sheet->width + (size_t)x];
}

/* Finds the sources, and which colours of each are clear, unused or waiting. */
bool sources_survey(Work *work, Model *model);

/* Applies rules.recolouring to the colours that are waiting. */
void source_recolour(Work *work, Source *source);

/* Whether a colour of the sheet is clear under these rules. */
bool is_clear(const Sheet *sheet, const ColourRules *rules, size_t number);

/* The number of the colour that looks like a backdrop that was meant to be clear; or -1. */
int32_t sheet_backdrop(const Sheet *sheet, const ColourRules *rules);

/* How many pixels of the frames have each colour. */
const uint32_t *source_counts(Work *work, Source *source);

/* Notes that an error is about this colour, and returns how many pixels of the frames have it. */
uint32_t source_refuse(Work *work, Source *source, size_t colour);

/* The first pixel of a colour, as the place of an error about so many `pixels`. */
Place source_place(Work *work, const Source *source, size_t colour, size_t pixels);

/* Both of those, for an error about one colour. */
Place source_refusal(Work *work, Source *source, size_t colour);

/* Completes the palette, chooses the transparent index, and gives every frame its map. */
bool colour_assign(Work *work, Model *model);

/* After that: sets the flag of each index that an opaque pixel has. */
void mark_used_indices(const Model *model, bool used[PALETTE_SIZE]);

#endif
