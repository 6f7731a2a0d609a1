/* The PC's video card: its BIOS, its DAC, and which modes it has. */
#ifndef SPRVIDEO_H
#define SPRVIDEO_H

#include "sprinner.h"

/* The kinds of screen, as a bit for each. An MCGA has mode 13h, but not the planes of Mode X. */
enum { SPR_HAS_CGA = 1, SPR_HAS_EGA = 2, SPR_HAS_13H = 4, SPR_HAS_MODEX = 8 };

/* Mode 13h, and the modes of the CGA and the EGA. */
enum { SPR_SCREEN_WIDTH = 320, SPR_SCREEN_HEIGHT = 200 };

/* Ports, and the bits of the status. The screen is blanked between lines as well as pictures. */
enum { SPR_DAC_WRITE_INDEX = 0x3C8, SPR_DAC_DATA = 0x3C9, SPR_INPUT_STATUS = 0x3DA };
enum { SPR_BLANKED = 1, SPR_IN_RETRACE = 8 };

/* Sets a BIOS mode. If the card lacks that kind of screen, it changes nothing and is an error. */
int spr_enter_mode(unsigned mode, unsigned kind);

/* Goes back to the mode from before the first that was entered, if one was. */
void spr_leave_mode(void);

/* spr_vga_open, for either kind of screen that starts from mode 13h. */
int spr_open_13h(SprSurface *screen, unsigned kind);

/* Each kind of program supplies these two, and spr_vga_wait: see spr16vga.c and sprvga.c. */
int spr_map_13h(SprSurface *screen);
void spr_set_dac(unsigned first, unsigned count, SprData rgb);

/* In DOS: INT 10h. Returns BX in the high half, and AX in the low. */
unsigned long spr_video_bios(unsigned ax, unsigned bx, unsigned cx, unsigned dx);

#ifdef SPR_SMALL_INT
#define SPR_MODEL_BYTES(count) 1 /* there is no room for the model, so no mode opens */
#else
#define SPR_MODEL_BYTES(count) (count)
#endif

#endif
