/* Sprites on the BBC Micro in MODE 1, 2, 4 or 5, for cc65. See sprbbc(3). */
#ifndef SPRBBC_H
#define SPRBBC_H

#include "spr6502.h"

/* A bank's header says what it lacks, or stops at these if it comes later. */
#define spr_needs_target_bbc
#define spr_needs_mask_polarity_keep
#define spr_needs_mask_place_mixed
#ifdef spr_lacks_target_bbc
#error A bank is for another target than sprbbc.h: build it with --target bbc
#endif
#if defined(spr_lacks_mask_polarity_keep) || defined(spr_lacks_mask_place_mixed)
#error Build every bank with the default mask-polarity and mask-place
#endif

/* A buffer holds this much for each piece, and one byte more. The width is in bits. */
#define SPR_SAVE_BYTES(width, height) (4 + ((width) + 14) / 8 * (height))

/*
 * Tells the routines the screen's mode, which is 4 until this is called, and resets the variables
 * below. Returns 0 if they have no such mode.
 */
unsigned char __fastcall__ spr_mode(unsigned char mode);

/* The game may set these. The window is inclusive and must lie within the screen. */
extern unsigned char spr_first_column, spr_last_column; /* in bytes: 0, and 39 or 79 */
extern unsigned char spr_first_row, spr_last_row;       /* 0 and 255 */
extern unsigned char spr_screen_page;                   /* 0x58, or 0x30 in MODEs 1 and 2 */

/*
 * The first draws as the frame's format says. The others take the image alone. They return 0 if the
 * flip is not stored, or the bank's pixels are not those of the mode.
 */
unsigned char __fastcall__ spr_draw(const SprObject *object);
unsigned char __fastcall__ spr_xor(const SprObject *object);
unsigned char __fastcall__ spr_or(const SprObject *object);

/* Saves what those would cover, and puts it back. Both return the end of what they used. */
unsigned char *__fastcall__ spr_save(const SprObject *object, unsigned char *buffer);
unsigned char *__fastcall__ spr_restore(unsigned char *buffer);

#endif
