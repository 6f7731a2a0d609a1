/*
 * sprpal: fades and colour cycling, in mode 13h and Mode X. See sprblit(3).
 *
 *     static SprPalette palette;
 *     spr_palette_open(&palette, &bank);
 *     for (level = SPR_FADE_FULL; level >= 0; level--) {
 *         spr_fade(&palette, level, 0, 0, 0);
 *         spr_cycle(&palette, 32, 8, 1);
 *         spr_modex_show(&page, 0, 0);
 *         spr_palette_show(&palette);
 *     }
 */
#ifndef SPRPAL_H
#define SPRPAL_H

#include "sprblit.h"

#ifdef __cplusplus
extern "C" {
#endif

#define SPR_FADE_FULL 64 /* the level at which nothing is left of a bank's own colours */
#define SPR_MAX_CYCLES 8

/* Neighbouring indices, whose colours have moved `turn` places up. Private. */
typedef struct SprColourRange {
    SprWord first, count, turn;
    SprWord unshown, resume; /* how many the DAC lacks, going round from this one of them */
} SprColourRange;

/* A bank's colours as they are to be shown. Only `unshown` is for a game to read. */
typedef struct SprPalette {
    SprWord unshown; /* set while the DAC lacks a change */
    SprWord range_count, next_range;
    SprColourRange ranges[2 + SPR_MAX_CYCLES]; /* each side of the reserve, and then the cycles */
    SprByte shares[128]; /* what the level leaves of each difference from the goal */
    SprByte dac[256 * 3];
    /* The assembler reads nothing from here on, where sizes depend on the compiler. */
    unsigned long id;
    SprData rgb, goal_rgb;
    unsigned goal_colours; /* the indices past these fade to `goal` */
    int level;
    SprByte goal[3];
} SprPalette;

/* Starts from a bank's own colours, and sets spr_palette_id. The DAC waits for a show. */
int spr_palette_open(SprPalette *palette, const SprBank *bank);

/* Takes every colour `level` 64ths of the way from its own to this 8-bit red, green and blue. */
void spr_fade(SprPalette *palette, int level, int red, int green, int blue);

/* The same, towards the colour that another bank has at the same index. */
int spr_fade_to_bank(SprPalette *palette, int level, const SprBank *goal);

/* Moves the colours of `count` indices round by `steps`: up, or down if that is negative. */
int spr_cycle(SprPalette *palette, unsigned first, unsigned count, int steps);

/*
 * Writes what has changed to the DAC, until the card starts on the next picture. Call it each
 * frame, straight after spr_vga_wait or a page flip. At other times it waits for the retrace.
 */
int spr_palette_show(SprPalette *palette);

#ifdef __cplusplus
}
#endif

#endif
