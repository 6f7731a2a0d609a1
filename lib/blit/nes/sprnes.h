/* The NES's OAM builder and map copier, for cc65. See sprnes(3). */
#ifndef SPRNES_H
#define SPRNES_H

#include "sprback.h"

/* A bank's header says what it lacks, or stops at this if it comes later. */
#define spr_needs_target_nes
#ifdef spr_lacks_target_nes
#error A bank is for another target than sprnes.h: build it with --target nes
#endif

/* ---- Sprites ---- */

#define SPR_OAM_BEHIND 0x20 /* for spr_attributes: behind the background */
#define SPR_OAM_HIDDEN 0xFF

typedef struct SprOamEntry {
    unsigned char line; /* y: the line above the entry's first */
    unsigned char tile, attributes, column;
} SprOamEntry;

extern unsigned char spr_attributes; /* XORed into each entry's attributes */
extern unsigned char spr_oam_full;   /* bit 7 is set once the page's 64 entries are taken */
extern SprOamEntry spr_oam_zero;     /* sprite zero, unless its line is SPR_OAM_HIDDEN */

/* spr_oam_begin waits while these differ. Under SPR_NESLIB it never waits, and they are absent. */
extern volatile unsigned char spr_oam_published, spr_oam_sent;

/* Publishes an empty page. The stock set-up has called it already. */
void spr_oam_init(void);

void spr_oam_begin(void);

/* Under SPR_NESLIB: the same, after the entries that oam_spr and oam_meta_spr have written. */
void __fastcall__ spr_oam_begin_at(unsigned char sprid);

/*
 * The first gives an object the next entries, and the second queues it to take turns. They return 0
 * if the flip is not stored or the queue is full.
 */
unsigned char __fastcall__ spr_oam_fixed(const SprObject *object);
unsigned char __fastcall__ spr_oam_add(const SprObject *object);

void spr_oam_publish(void);

/* ---- Maps, under SPR_MAPS ---- */

extern unsigned char spr_control;                /* the game's value for PPUCTRL */
extern volatile unsigned char spr_map_published; /* bit 7 is set until the NMI has sent the queue */
extern unsigned char spr_attribute_copy[];       /* 64 bytes for each nametable */

/* The stock set-up has called it already. */
void spr_map_init(void);

/* A window's first cell holds the pixel x, y. The first needs rendering off. */
void __fastcall__ spr_copy_window(int x, int y, unsigned char columns, unsigned char rows);
void __fastcall__ spr_queue_window(int x, int y, unsigned char columns, unsigned char rows);

/* Hands the queue to the NMI, with the scroll that puts this pixel at the screen's top left. */
void __fastcall__ spr_map_publish(int x, int y);

/* ---- Only in the stock set-up, which starts with rendering off ---- */

#define SPR_CTRL_SPRITES_HIGH 0x08                      /* 8x8 entries' patterns are at $1000 */
#define SPR_CTRL_TILES_HIGH 0x10                        /* the background's are */
#define SPR_CTRL_ENTRIES(height) ((height) / 16 * 0x20) /* of a bank's ENTRY_HEIGHT */

#define SPR_MASK_LEFT_EDGE 0x06 /* show the leftmost 8 pixels */
#define SPR_MASK_BACKGROUND 0x08
#define SPR_MASK_SPRITES 0x10

/* Sets the sprites' palettes from an array such as art_palettes. Rendering must be off. */
void __fastcall__ spr_load_palettes(const unsigned char *palettes);

/* Gives the NMI these values for PPUCTRL and PPUMASK, and waits for it. NMIs stay on. */
void __fastcall__ spr_set_ppu(unsigned char control, unsigned char mask);

#endif
