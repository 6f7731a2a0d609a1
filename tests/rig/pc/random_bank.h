/* Seeded banks of every format, flip and kind of view. */
#ifndef SPRC_RIG_RANDOM_BANK_H
#define SPRC_RIG_RANDOM_BANK_H

#include "sketch.h"

extern uint32_t random_seed;

int32_t between(int32_t low, int32_t high);
bool one_in(int32_t count);

/* Runs and gaps of up to `longest` pixels. No opaque pixel is `clear`. */
Picture random_picture(Arena *arena, int32_t width, int32_t height, int32_t longest, uint8_t clear);

/* The last frames of a bank include composites, blanks and missing flips. */
enum { VARIED_FRAMES = 12 };

/* Round 1 has its pieces past the first page of views, and rounds 9, 17, ... some frames too. */
Bytes random_bank(Arena *arena, bool modex, bool for_386, int round, uint32_t *frames);

#endif
