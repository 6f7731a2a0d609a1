/* What the files for the CGA and the EGA share. Both show 16 colours, made of R, G, B and I. */
#ifndef SPRRGBI_H
#define SPRRGBI_H

#include "sprcga.h"
#include "sprvideo.h"

typedef struct SprCard {
    SprByte target, kind, mode, pixel_shift;
    SprWord segment;
    SprData draw; /* as pdraw.inc */
    SprAreas areas;
} SprCard;

int spr_open_card(SprSurface *screen, const SprCard *card);

/* Sets the palette registers, if the card has any, and gives the first 16 hardware colours. */
int spr_show_rgbi(const SprBank *bank, int target, SprByte *colours);

/* Fills by way of pfill.inc. */
void spr_fill_card(SprData routine, const SprSurface *screen, const SprRect *area, int colour);

/* An SprCopy within the screen. */
void spr_copy_card(const SprSurface *to, const SprSurface *from, const SprRect *area, int x, int y);

/* Gives the address of the byte that holds a pixel. */
void spr_card_address(SprAddress *address, const SprSurface *screen, int x, int y);

/* SPR_OK if the bank is open, and for this target. */
int spr_check_target(const SprBank *bank, int target);

#endif
