/*
 * sprcga: the CGA's mode 4 and the EGA's mode 0Dh, with a 16-bit compiler. See sprcga(3).
 *
 *     spr_cga_open(&screen);
 *     spr_cga_colours(&bank);
 *     spr_save(&screen, &saves, &bank, frame, x, y, flip);
 *     spr_draw(&screen, &bank, frame, x, y, flip);
 *     spr_restore(&saves, SPR_ALL);
 *     spr_cga_close();
 */
#ifndef SPRCGA_H
#define SPRCGA_H

#include "sprblit.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Each sets its mode, and makes `screen` its 320 x 200 pixels. */
int spr_cga_open(SprSurface *screen);
int spr_ega_open(SprSurface *screen);

/* Each shows a bank's hardware colours, and sets spr_palette_id. */
int spr_cga_colours(const SprBank *bank);
int spr_ega_colours(const SprBank *bank);

/* Either goes back to the mode from before. */
void spr_cga_close(void);
#define spr_ega_close spr_cga_close

/* While `on` is set, an open bank's mask frames are ORed with the screen, and hide nothing. */
int spr_cga_or(SprBank *bank, int on);
int spr_ega_or(SprBank *bank, int on);

#ifdef __cplusplus
}
#endif

#endif
