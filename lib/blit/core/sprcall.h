/* How the 16-bit files, spr16*.c, call the assembler. Each <folder>86.h includes this. */
#ifndef SPRCALL_H
#define SPRCALL_H

#include "sprinner.h"

#ifdef SPR_REAL_MODE
/* ISO C has no cast from bytes to code, but every one of these compilers does. */
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wpedantic"
#endif

/* What an assembler routine is called with. Of these, it gives back AX and DX. */
typedef struct SprRegisters {
    SprAddress routine;
    SprAddress from, to; /* DS:SI and ES:DI */
    SprWord ax, bx, cx, dx, bp;
} SprRegisters;

void spr_call(SprData routine, SprRegisters *registers);

/*
 * INT 21h, with `pointer` in DS:DX and its segment in ES. It leaves DOS's AX in *bx, and returns
 * whether the call succeeded.
 */
int spr_dos(unsigned function, unsigned *bx, unsigned cx, SprData pointer);

/* Gives the address of `bytes`, with an offset below 16. */
void spr_address(SprAddress *address, SprData bytes);

/* The same with an offset from the data segment, where pointers are near. */
void spr_data_address(SprAddress *address, SprData bytes);

/* Gives the address of byte x of a surface's row y. */
void spr_locate(SprAddress *address, const SprSurface *surface, int x, int y);

/* area.inc reads a rectangle as four ints, of whatever size they have. */
struct spr_rect_checks {
    SPR_CHECK(y, SPR_OFFSET(SprRect, y) == sizeof(int));
    SPR_CHECK(width, SPR_OFFSET(SprRect, width) == 2 * sizeof(int));
    SPR_CHECK(height, SPR_OFFSET(SprRect, height) == 3 * sizeof(int));
};

#ifndef __BCC__
typedef void SPR_ROUTINE(SprRealFill)(const SprRealSurface SPR_FAR *to, const SprRect SPR_FAR *area,
                                      int colour);
#endif

/* One array holds the routines that restore and save, and one both that erase. The second of each
 * starts this far in. */
#define SPR_ERASE_ENTRY 24
#define SPR_SAVE_ENTRY 272

/* Has a kernel draw a format of an open bank. Its first word is the offset of its entry. */
#define SPR_SET_KERNEL(entry, kernel) \
    (spr_address(entry, (kernel) + 2), (entry)->offset += (SprWord)SPR_U16(kernel))

/* Gives a surface with a byte for each pixel its key, and `code` as its `draw`. */
void spr_set_draw(SprSurface *surface, SprData code);
#endif

#endif
