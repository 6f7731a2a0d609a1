/*
 * A source is a sheet as some sprites use it: with their frames, and their rules on what is clear
 * or recoloured. It holds the map from the sheet's colours to the bank's indices. Two sprites that
 * take one sheet under different rules have a source each.
 */
#ifndef SPRC_MODEL_SOURCE_H
#define SPRC_MODEL_SOURCE_H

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

/* Which colours are asked about if they look like a backdrop. Each kind holds those after it. */
typedef enum BackdropSuspects {
    SUSPECT_ANY_COLOUR,
    SUSPECT_CUSTOMARY_KEYS,
    SUSPECT_SHADES_OF_KEY
} BackdropSuspects;

/* Each array has `count` items, one for each of the source's colours. */
typedef struct ColourSource {
    const Sheet *sheet;
    ColourRules rules;
    LIST(SourceFrame) frames;
    size_t count;
    const Colour *colours;
    /*
     * Null if the colours are all the sheet's. But small frames in a sheet of very many colours
     * list only their own, and this has the sheet's number for each, in rising order.
     */
    const uint32_t *sheet_numbers;
    FirstUse *uses;
    Pixel *map;    /* the bank's index; PIXEL_CLEAR if it is clear or unused; or PIXEL_WAITING */
    Colour *shown; /* what each colour is to be in the bank; null if that is the sheet's own */
    int32_t *own_indices; /* of a variant: the index that each colour now has in its sheet, or -1 */
    int32_t own_transparent; /* the index that is clear in an indexed sheet, or -1 */
    bool padded;             /* a frame has clear pixels that are not in the sheet */
    bool shows_clear;        /* a frame has a clear pixel */
    BackdropSuspects suspects;
    Colour key_rgb;
    bool keeps_numbers; /* `map` leaves each colour in use as it is, but for one, */
    Pixel clear_number; /* which is clear; PIXEL_CLEAR if none is */
    /* Null until they are needed: */
    bool *refused;
    uint32_t *counts;    /* of each colour's pixels in the frames */
    uint8_t *changed_by; /* a bit for each LossKind */
} ColourSource;

#define EACH_SOURCE(model, source)                                                       \
    for (ColourSource **source##_at = (model)->sources.items, *(source);                 \
         source##_at && source##_at < (model)->sources.items + (model)->sources.count && \
         ((source) = *source##_at);                                                      \
         source##_at++)

/* The numbers of a source's colours that an opaque pixel of its frames has. */
#define EACH_OPAQUE(source, number)                                          \
    for (size_t number = next_opaque(source, 0); (number) < (source)->count; \
         (number) = next_opaque(source, (number) + 1))

static inline size_t next_opaque(const ColourSource *source, size_t number)
{
    while (number < source->count && source->map[number] == PIXEL_CLEAR)
        number++;
    return number;
}

/* The RGB that the bank must show for a colour of the sheet. */
static inline Colour source_rgb(const ColourSource *source, size_t number)
{
    return source->shown ? source->shown[number] : colour_rgb(source->colours[number]);
}

/* How a hint offers --nearest. The option alone would not beat a sprite's own key. */
static inline const char *nearest_option(const ColourSource *source)
{
    return source->rules.forbids_nearest ? "--nearest, once \"nearest\": false is out of the spec"
                                         : "--nearest";
}

/* How a hint asks for another colour. */
static inline const char *colour_remedy(const ColourSource *source)
{
    return source->sheet->named_at ? "name another colour" : "fix the pixel";
}

/* `shown`, for changing. */
Colour *source_shown(Work *work, ColourSource *source);

/* Of a source that has `sheet_numbers`: its own number for a colour of its frames. */
uint32_t source_number_of(const ColourSource *source, uint32_t sheet_number);

/* The number of the colour of a pixel of its frames, which is `at` pixels into the sheet. */
static inline uint32_t source_number(const ColourSource *source, size_t at)
{
    const Sheet *sheet = source->sheet;
    if (sheet->narrow)
        return sheet->narrow[at];
    return source->sheet_numbers ? source_number_of(source, sheet->wide[at]) : sheet->wide[at];
}

static inline uint32_t source_at(const ColourSource *source, int32_t x, int32_t y)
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

/* Sets `keeps_numbers`, once the map will change no more. */
void source_finish_map(ColourSource *source);

/* Whether a colour of the sheet is clear under these rules. */
static inline bool colour_is_clear(const Sheet *sheet, const ColourRules *rules, size_t number)
{
    const Colour colour = sheet->colours.items[number];
    return colour_alpha(colour) == 0 || colour_alpha(colour) < rules->alpha_threshold ||
           (rules->key_kind == KEY_INDEX && sheet->indexed && number == rules->key) ||
           (rules->key_kind == KEY_COLOUR && colour_rgb(colour) == rules->key);
}

/* Reports a pixel that is partly clear. Returns false. */
bool refuse_partial_alpha(Work *work, Place place, Colour colour);

/* A colour as a sprite shows it. */
typedef struct ShownColour {
    int32_t index; /* in its sheet; or -1 */
    Colour rgb;
} ShownColour;

static inline bool colour_ref_matches(ColourRef ref, ShownColour colour)
{
    return ref.is_index ? colour.index == (int32_t)ref.value : colour.rgb == ref.value;
}

/* What a variant makes of a colour of the sheet. `map` may be null. */
ShownColour recoloured(const Sheet *sheet, size_t number, const Recolouring *map);

/* The number of the colour that looks like a backdrop that was meant to be clear; or -1. */
int32_t sheet_backdrop(const Sheet *sheet, const ColourRules *rules);

/* The same for frames that a separator has boxed: the colour that is that in half of them. */
int32_t boxes_backdrop(Arena *scratch, const ColourSource *source);

/* How many pixels of the frames have each colour. */
const uint32_t *source_counts(Work *work, ColourSource *source);

/* Notes that an error is about this colour, and returns how many pixels of the frames have it. */
uint32_t source_refuse(Work *work, ColourSource *source, size_t colour);

/* The first pixel of a colour, as the place of an error about so many `pixels`. */
Place source_place(Work *work, const ColourSource *source, size_t colour, size_t pixels);

/* source_refuse and then source_place, for an error about one colour. */
Place source_refusal(Work *work, ColourSource *source, size_t colour);

/* After colour_assign: sets the flag of each index that an opaque pixel has. */
void mark_used_indices(const Model *model, bool used[PALETTE_SIZE]);

#endif
