/* What the BBC Micro's rows take from its other files. */
#ifndef SPRC_FORMATS_BBC_H
#define SPRC_FORMATS_BBC_H

#include "packed.h"

/* A Format's `encode` and `blitter`, for the modes that have several bits to a pixel. */
void bbc_encode(const Encoding *encoding, Buffer *out);
extern const SprFormat bbc_mask_decoder, bbc_xor_decoder, bbc_indexed_decoder;

#endif
