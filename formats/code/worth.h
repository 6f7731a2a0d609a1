/*
 * What it is worth to hold a word in a register, by how soon and how often the pass needs it again,
 * to store or as a gap to add to DI. It steers the search, which would else never pay now to save
 * later. It is only an estimate, and no output depends on it being right.
 */
#ifndef SPRC_CODE_WORTH_H
#define SPRC_CODE_WORTH_H

#include "base/geometry.h"
#include "code/pass.h"

/* The next time that a word is needed, and what it is worth then, later needs included. */
typedef struct Need {
    uint16_t cell, worth;
} Need;

typedef struct Use {
    Need need, next;
    uint32_t word; /* or FIRST_BYTE plus a byte */
    bool gap;      /* it comes before the cell, and is over once DI is there */
    bool whole;    /* both halves differ from the word before */
} Use;

enum { FADE_STEPS = 1024, FADE_ONE = 256, NO_WORD = UINT16_MAX + 1, FIRST_BYTE };

typedef struct Worth {
    Need *needs; /* for each word, for none, and for each lone byte */
    LIST(Use) uses;
    size_t used;
    size_t fresh_words; /* whole changes to a word that is not needed again soon */
    uint32_t cell;
    uint8_t fade[FADE_STEPS + 1]; /* by distance in cells, out of FADE_ONE */
} Worth;

void worth_init(Worth *worth, const Pass *pass, Arena *scratch);

/* Goes on to where all before `cell` is stored, and perhaps the gap before it is crossed. */
void worth_advance(Worth *worth, size_t cell, bool past_gap);

static inline int32_t worth_at(const Worth *worth, Need need, uint32_t cell)
{
    const uint32_t distance = (uint16_t)(need.cell - cell);
    return (int32_t)((uint32_t)need.worth *
                     worth->fade[distance < FADE_STEPS ? distance : FADE_STEPS] / FADE_ONE);
}

/* In the units of a cost. Takes a Held: what is not known of it is worth nothing. */
static inline int32_t worth_of(const Worth *worth, uint32_t word)
{
    const uint32_t low = word & NO_WORD ? NO_WORD : FIRST_BYTE + (word & UINT8_MAX);
    return worth_at(worth, worth->needs[word < NO_WORD ? word : NO_WORD], worth->cell) +
           worth_at(worth, worth->needs[low], worth->cell);
}

#endif
