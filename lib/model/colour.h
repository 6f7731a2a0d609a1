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
    const uint8_t *solid; /* as in a Cut */
} SourceFrame;

/* A sheet under one set of rules. `uses` and `map` have an entry for each of its colours. */
typedef struct Source {
    const Sheet *sheet;
    ColourRules rules;
    LIST(SourceFrame) frames;
    FirstUse *uses;
    Pixel *map;
    Colour *shown; /* what each colour is to be in the bank; null if that is the sheet's own */
    int32_t *own_indices; /* of a variant: the index that each colour now has in its sheet, or -1 */
    int32_t own_transparent; /* the index that is clear in an indexed sheet, or -1 */
    bool padded;             /* a frame has clear pixels that are not in the sheet */
    bool shows_clear;        /* a frame has a clear pixel */
    /* Null until source_refuse or source_counts needs them: */
    bool *refused;            /* for each colour */
    uint32_t *counts;         /* of each colour's pixels in the frames */
    const uint8_t *in_frames; /* for each pixel */
} Source;

/* The RGB that the bank must show for a colour of the sheet. */
static inline Colour source_rgb(const Source *source, size_t number)
{
    return source->shown ? source->shown[number] : colour_rgb(source->sheet->colours.items[number]);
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

/* The number of the colour that looks like the backdrop of an opaque sheet, or -1. */
int32_t sheet_backdrop(const Sheet *sheet);

/* How many pixels of the frames have each colour. */
const uint32_t *source_counts(Work *work, Source *source);

/* Notes that an error is about this colour, and returns how many pixels of the frames have it. */
uint32_t source_refuse(Work *work, Source *source, size_t colour);

/* The first pixel of a colour, as the place of an error about so many `pixels`. */
Place source_place(Work *work, const Source *source, size_t colour, size_t pixels);

/* Completes the palette, chooses the transparent index, and gives every frame its map. */
bool colour_assign(Work *work, Model *model);

/* Changes the maps to the indices that the same colours have in an existing bank's palette. */
bool colour_rebase(Work *work, Model *model, const Palette *palette, int32_t transparent);

#endif
