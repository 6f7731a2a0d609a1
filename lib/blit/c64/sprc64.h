/* The Commodore 64's sprite multiplexer and map copier, for cc65. See sprc64(3). */
#ifndef SPRC64_H
#define SPRC64_H

#include "sprback.h"

/* A bank's header says what it lacks, or stops at this if it comes later. */
#define spr_needs_target_c64
#ifdef spr_lacks_target_c64
#error A bank is for another target than sprc64.h: build it with --target c64
#endif

/* ---- Sprites ---- */

/* The top-left pixel of the 40 x 25 window, in the VIC's coordinates, which objects are in. */
#define SPR_LEFT 24
#define SPR_TOP 50

extern unsigned char spr_dropped;         /* the objects that the last spr_commit left out */
extern volatile unsigned char spr_frames; /* counts up below the window's last line */

/*
 * Banks the KERNAL out, takes the interrupts, and hides every object. `first_block` is the VIC's
 * number for the first of the bank's blocks. Call nothing that needs the KERNAL until spr_stop.
 */
void __fastcall__ spr_start(unsigned char first_block);
void spr_stop(void);

/*
 * Gives one of the multiplexer's objects, numbered from 0 and below SPR_OBJECTS, this one's frame
 * and place. If the flip is not stored or has over eight entries, it hides that and returns 0.
 * With any other number, this returns 0, and it and the next four do nothing.
 */
unsigned char __fastcall__ spr_show(unsigned char number, const SprObject *object);

/* The place alone, which is quicker. */
void __fastcall__ spr_move(unsigned char number, const SprObject *object);
void __fastcall__ spr_hide(unsigned char number);

/* These last through changes of frame. The colour replaces that of the entry at the back. */
#define SPR_ART_COLOUR 0xFF
void __fastcall__ spr_set_colour(unsigned char number, unsigned char colour);
void __fastcall__ spr_set_behind(unsigned char number, unsigned char is_behind);

/* Plans the next frame. If the last plan has not begun to show, it waits for that. */
void spr_commit(void);

/* ---- The game's own code in the interrupt. spr_start forgets all of it ---- */

/*
 * Has a function called below the window in every frame, such as a music player; null for none. It
 * may take its time, but must not call these routines. It needs 512 bytes more of cc65's stack.
 */
void __fastcall__ spr_on_frame(void (*routine)(void));

/*
 * Has a routine called as a raster line begins, from the next spr_commit on. It must be over within
 * `lines`, which are at most 15. Nothing of cc65's is saved for it: write it in assembler, or let
 * it do no more than store constants and global bytes. Add up to four, from the top down, between
 * lines 40 and 250. Returns 0 if this one does not fit.
 */
unsigned char __fastcall__ spr_add_split(unsigned char line, unsigned char lines,
                                         void (*routine)(void));
void spr_clear_splits(void);

/* ---- Maps, under SPR_MAPS ---- */

/* A window's first cell holds the pixel x, y, and goes to `screen`, which is any cell of one. */
void __fastcall__ spr_copy_window(unsigned char *screen, int x, int y, unsigned char columns,
                                  unsigned char rows);
void __fastcall__ spr_copy_characters(unsigned char *screen, int x, int y, unsigned char columns,
                                      unsigned char rows);
void __fastcall__ spr_copy_colours(unsigned char *screen, int x, int y, unsigned char columns,
                                   unsigned char rows);

/* ---- Only in the stock set-up, while SPR_POINTERS has its default ---- */

#define SPR_FIRST_BLOCK 64                   /* for spr_start: the blocks are at $D000 */
#define SPR_CHARACTERS 0xF000U               /* for spr_load_patterns */
#define SPR_SCREEN ((unsigned char *)0xF800) /* the KERNAL hides it from reads until spr_start */

/*
 * Copies the blocks, such as art_blocks, and the ROM's font to those places, and shows a clear
 * screen there. Call it while the multiplexer is stopped. With over 128 blocks it only returns 0.
 */
unsigned char __fastcall__ spr_init_vic(const unsigned char *blocks, unsigned count);

#endif
