/* Machines with few or fixed colours. formats/colours/ has one Gamut for each. */
#ifndef SPRC_MODEL_GAMUT_H
#define SPRC_MODEL_GAMUT_H

#include "model/closest.h"
#include "model/model.h"

/* The art's colours, and where a machine puts them. */
typedef struct Fitting {
    const Palette *art;
    int32_t index_count;
    bool used[PALETTE_SIZE];
    bool indices_matter; /* an artist or a palette chose them */
    Colour ink;          /* that of set bits in 1-bit art; or NO_INK */
    int32_t variety;     /* which of the machine's palettes was asked for; or -1 */

    /* The answer. Both start out as "no change". */
    uint8_t new_index[PALETTE_SIZE];
    Palette *result; /* `hardware` for every index, and the RGB of those that the art leaves free */
} Fitting;

#define NO_INK OPAQUE_ALPHA

typedef struct Gamut {
    int32_t index_count;
    void (*fit)(Fitting *fitting);
    /* What "nearest" chooses from if no palette is named; null if any colour is near enough. */
    Choices (*usual)(int32_t variety);
    const char *const *varieties; /* null-terminated; or null */

    uint32_t (*attribute)(const Palette *palette); /* the byte that shows its colours; or null */
} Gamut;

/* Before indices are given out: narrows the model to the machine. */
bool gamut_prepare(Work *work, Model *model);

/* After: moves the colours to the machine's indices, and refuses two that would become one. */
bool gamut_fit(Work *work, Model *model);

#endif
