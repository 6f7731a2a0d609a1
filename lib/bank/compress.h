/* Compressed .spr files. */
#ifndef SPRC_BANK_COMPRESS_H
#define SPRC_BANK_COMPRESS_H

#include "base/buffer.h"
#include "base/work.h"

struct Bank;

/* The same bank, opened anew from its compressed file. Null after an error. */
const struct Bank *bank_compressed(Work *work, const struct Bank *plain);

/* `part_size` is even, and at most SPR_MAX_PART. No bytes after an error. */
Bytes compress_file(Work *work, Bytes plain, size_t part_size);

/* Gives a .spr file as it lies in a game's memory, and returns one of the blitter's results. */
int expand_file(Arena *arena, Bytes stored, Bytes *plain);

#endif
