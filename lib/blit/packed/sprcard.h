/* What the files for the CGA and the EGA share. */
#ifndef SPRCARD_H
#define SPRCARD_H

#include "sprcga.h"
#include "sprvideo.h"

typedef struct SprCard {
    SprByte target, kind, mode, pixel_shift, planes;
    SprWord segment;
    SprData draw, copy_box; /* from pdraw.inc and pcopy.inc */
    SprAreas areas;
} SprCard;

int spr_open_card(SprSurface *screen, const SprCard *card);

/* Sets any palette registers, and gives the hardware colour, as bits I R G B, of the first 16
 * indices. */
int spr_show_rgbi(const SprBank *bank, int target, SprByte *colours);

/* Fills by way of pfill.inc. */
void spr_fill_card(SprData routine, const SprSurface *screen, const SprRect *area, int colour);

/* An SprCopy within the screen. */
void spr_copy_card(const SprSurface *to, const SprSurface *from, const SprRect *area, int x, int y);

/* SPR_OK if the bank is open, and for this target. */
int spr_check_target(const SprBank *bank, int target);

#endif
