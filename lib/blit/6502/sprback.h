/*
 * The calls for backgrounds that the NES and the C64 share, whose headers include this. They need
 * SPR_MAPS. See spr6502(3).
 */
#ifndef SPRBACK_H
#define SPRBACK_H

#include "spr6502.h"

/* Opens a map's background, such as &art_cave_background. */
void __fastcall__ spr_open_map(const void *background);

/* Opens a frame of tiles, from a bank such as &art_bg_bank. Returns 0 if it has none. */
unsigned char __fastcall__ spr_open_frame(const SprObject *object);

/* Sets the chip's colours from an array such as art_cave_bg_colours. */
void __fastcall__ spr_load_colours(const unsigned char *colours);

/* Copies up to 256 patterns to a character set, or a pattern table in CHR RAM, at this address. */
void __fastcall__ spr_load_patterns(const unsigned char *patterns, unsigned count,
                                    unsigned address);

#endif
