/* What the files for fades and cycling share. */
#ifndef SPRMIX_H
#define SPRMIX_H

#include "sprpal.h"
#include "sprvideo.h"

enum { SPR_FIRST_CYCLE = 2 }; /* among a palette's ranges */

/* `shares` is indexed by a difference of 6-bit values. Index and entry are both this much more. */
enum { SPR_SHARE_BIAS = 64 };

/*
 * The status says "blanked" between lines too, but for fewer reads than this. Once the long blank
 * is found, one read every few colours watches for its end: an 8088 writes those in two scan lines.
 */
enum { SPR_READS_PAST_GAP = 12, SPR_COLOURS_A_POLL = 4 };

/* Works out every colour at a new level or for a new goal; or one range's, after it has turned. */
void spr_mix_palette(SprPalette *palette, int level);
void spr_mix_range(SprPalette *palette, SprColourRange *range);

/* ---- What spr16pal.c supplies in 16-bit programs, and sprmix.c elsewhere ---- */

/* Fills `shares` with the high bytes of `first`, `first` + `step`, and so on. */
void spr_make_shares(SprPalette *palette, unsigned first, unsigned step);

/*
 * Mixes colours into `dac`, from its byte `to`. There are `goal_count` goals, and `sharing` colours
 * in turn go towards each. Neither is 0.
 */
void spr_mix_colours(SprPalette *palette, SprData rgb, SprData goals, unsigned to,
                     unsigned goal_count, unsigned sharing);

/*
 * Writes unshown colours to the DAC until the card starts to draw, since many would show snow. It
 * returns 0 if the card is drawing already. The status is taken to have the bits in `assumed` too.
 * The ranges take turns to go first, so that one that changes every frame holds up no other.
 */
int spr_send_palette(SprPalette *palette, unsigned assumed);

#endif
