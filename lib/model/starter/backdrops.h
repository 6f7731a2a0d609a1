/* Which backdrops a starter spec makes clear, judged from all of its files together. */
#ifndef SPRC_MODEL_BACKDROPS_H
#define SPRC_MODEL_BACKDROPS_H

#include "model/sheet.h"

/* Colours are given by their numbers in the sheet, and -1 is none. */
typedef struct BackdropCase {
    const Sheet *sheet;
    const uint32_t *counts; /* of each colour's pixels */
    int32_t suspect;        /* the colour that a build would ask about */
    int32_t figures;        /* how many frames stand apart on it */
    bool is_cut;            /* it has several frames, even if they touch */
    /* These are filled in: */
    int32_t key;
    bool is_unsure;
} BackdropCase;

void choose_keys(Arena *arena, BackdropCase *const *cases, size_t count);

#endif
