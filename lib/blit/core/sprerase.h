/*
 * Removing a frame again, by copying only the bytes that it covers. See sprblit(3).
 *
 *     spr_erase(&screen, &background, &bank, frame, x, y, flip);
 *
 * or, with no clean background to hand:
 *
 *     spr_save(&screen, &saves, &bank, frame, x, y, flip);
 *     spr_draw(&screen, &bank, frame, x, y, flip);
 *     spr_restore(&saves, SPR_ALL);
 *
 * Where a byte holds several pixels, the frame and the clip rectangle grow to whole bytes. Banks
 * for the CGA and the EGA have no shapes: there spr_save takes the whole box, and spr_erase
 * refuses.
 */
#ifndef SPRERASE_H
#define SPRERASE_H

#include "sprblit.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Copies what a frame covers from a surface of the same target, size and pitch. */
int spr_erase(const SprSurface *surface, const SprSurface *background, const SprBank *bank,
              unsigned frame, int x, int y, unsigned flip);

/* The same for each item. It leaves out those that fail, and returns the first error. */
int spr_erase_list(const SprSurface *surface, const SprSurface *background, const SprBank *bank,
                   const SprItem *items, unsigned count);

/* A stack of what lay under frames, and one of its records. Their fields are private. */
#ifdef SPR_REAL_MODE
typedef struct SprSaved {
    SprAddress room;
    SprWord kind;
    SprWord step; /* the pitch; for a routine, less the width */
    SprAddress screen;
    SprWord cut[8]; /* what shows of the shape; for a routine, only its address */
} SprSaved;

typedef struct SprSaves {
    SprAddress top; /* the next record */
    SprWord end;
    SprAddress room; /* the next free byte */
    SprWord room_end, screen, first, room_start;
    SprAddress copy_runs; /* from a bank that was saved, or with no segment */
} SprSaves;

#ifdef __BCC__
int spr_real_erase();
int spr_real_erase_list();
int spr_real_save();
void spr_real_restore();
#else
typedef int SPR_ROUTINE(SprRealCopy)(const SprRealSurface SPR_FAR *surface,
                                     const void SPR_FAR *other, const SprRealBank SPR_FAR *bank,
                                     unsigned frame, int x, int y, unsigned flip);
typedef int SPR_ROUTINE(SprRealEraseList)(const SprRealSurface SPR_FAR *surface,
                                          const SprRealSurface SPR_FAR *background,
                                          const SprRealBank SPR_FAR *bank,
                                          const SprItem SPR_FAR *items, unsigned count);
typedef void SPR_ROUTINE(SprRealRestore)(SprSaves SPR_FAR *saves, unsigned count);
extern SprRealCopy spr_real_erase, spr_real_save;
extern SprRealEraseList spr_real_erase_list;
extern SprRealRestore spr_real_restore;
#endif
#else
/* Rows of bytes, in each plane. */
typedef struct SprRows {
    SprByte *first;
    unsigned pitch;
    unsigned long plane_bytes;
} SprRows;

/* What shows of a shape, and where. */
typedef struct SprSaved {
    SprData shape; /* null for the box of a packed frame, which starts at row `skip_y` */
    unsigned skip_x, skip_y, columns, rows;
    SprRows screen;
    unsigned planes;        /* of a packed screen */
    unsigned long odd_rows; /* as its surface has it */
    unsigned long area;     /* the room that it takes */
    unsigned routine;       /* the address of 32-bit code that copies it, or 0. That needs only */
    int gap;                /* the screen's first byte, and its pitch less the shape's width */
} SprSaved;

typedef struct SprSaves {
    SprSaved *records;
    unsigned count, most;
    SprByte *room;
    unsigned long used, bytes, plane_bytes;
    int screen;
} SprSaves;
#endif

/* An empty stack for up to `count` frames, whose pixels go to `room`. Not for Mode X. */
void spr_saves(SprSaves *saves, SprSaved *records, unsigned count, SprByte SPR_FAR *room,
               unsigned long bytes);

/* The same for the target of `room`, whose memory it uses: on Mode X, some that is off screen. */
void spr_saves_on(SprSaves *saves, SprSaved *records, unsigned count, const SprSurface *room);

/* The bytes of room that saving a frame can take. The header's <SPRITE>_ROOM is never less. */
int spr_room(const SprBank *bank, unsigned frame, unsigned flip, unsigned long *bytes);

/* Pushes what a frame would cover. With no record or too little room left, it is SPR_TOO_BIG. */
int spr_save(const SprSurface *surface, SprSaves *saves, const SprBank *bank, unsigned frame, int x,
             int y, unsigned flip);

#define SPR_ALL 0xFFFFU

/* Pops up to `count` saves, the latest first, each to where it came from. */
void spr_restore(SprSaves *saves, unsigned count);

/* Empties the stack and restores nothing: for when the whole surface has been redrawn. */
void spr_forget(SprSaves *saves);

#ifdef spr_draw
/* Where that goes straight into the assembler, so do these. */
#define spr_erase(surface, background, bank, frame, x, y, flip) \
    spr_real_erase(&(surface)->real, &(background)->real, &(bank)->state.real, frame, x, y, flip)
#define spr_erase_list(surface, background, bank, items, count) \
    spr_real_erase_list(&(surface)->real, &(background)->real, &(bank)->state.real, items, count)
#define spr_save(surface, saves, bank, frame, x, y, flip) \
    spr_real_save(&(surface)->real, &(saves)->top, &(bank)->state.real, frame, x, y, flip)
#define spr_restore(saves, count) spr_real_restore(saves, count)
#endif

#ifdef __cplusplus
}
#endif

#endif
