/* The frames that a benchmark times. */
#ifndef SPRC_BENCH_ART_H
#define SPRC_BENCH_ART_H

#include "format.h"

typedef LIST(Picture) Pictures;

/* The plain .spr file of a spec, for this target or, if that is null, its own. */
Bytes bank_of(Arena *arena, const char *spec, const char *target);

/* The frames that have pixels of their own. */
Pictures all_pictures_of(Arena *arena, const char *spec);

/* Those that an animation shows, and so no glyphs or tiles; with no animations, all of them. */
Pictures moving_pictures_of(Arena *arena, const char *spec);

/* The same, with each frame's lighter pixels as 1 and its darker ones as 0. */
Pictures one_bit_pictures_of(Arena *arena, const char *spec);

/* Up to 16 of them all, at even steps. */
Pictures pictures_of(Arena *arena, const char *spec);

/*
 * The .spr file that sprc makes of a picture, with these keys at the top of its spec. Frames 0 and
 * 1 both have the picture's indices, and are also glyphs from RACE_GLYPH on, which advance one
 * pixel.
 */
Bytes glyph_bank(Arena *arena, const Picture *picture, const char *keys);

/* An indexed PNG, in which index 0 is clear. */
void save_png(Arena *arena, const char *path, const Picture *picture);

_Noreturn void give_up(const char *where, const char *why);

#endif
