/* The PC's video card: its BIOS, its ports, and which modes it has. */
#ifndef SPRVIDEO_H
#define SPRVIDEO_H

#include "sprinner.h"

/* The kinds of screen, as a bit for each. An MCGA has mode 13h, but not the planes of Mode X. */
enum { SPR_HAS_CGA = 1, SPR_HAS_EGA = 2, SPR_HAS_13H = 4, SPR_HAS_MODEX = 8 };

/* Sets a BIOS mode. If the card lacks that kind of screen, it changes nothing and is an error. */
int spr_enter_mode(unsigned mode, unsigned kind);

/* Goes back to the mode from before the first that was entered, if one was. */
void spr_leave_mode(void);

/* spr_vga_open, for either kind of screen that starts from mode 13h. */
int spr_open_13h(SprSurface *screen, unsigned kind);

#ifdef SPR_DOS
/* INT 10h. Returns BX in the high half, and AX in the low. */
unsigned long spr_video_bios(unsigned ax, unsigned bx, unsigned cx, unsigned dx);
#elif defined(SPR_SMALL_INT)
#define SPR_MODEL_BYTES(count) 1 /* there is no room for the model, so no mode opens */
#else
#define SPR_MODEL_BYTES(count) (count)
#endif

#if defined(__DJGPP__)
/* DJGPP's headers hide their port functions under -std=c89, -ansi and -posix. */
#define SPR_OUT(type, port, value)                                         \
    __asm__ __volatile__("out %0, %1"                                      \
                         :                                                 \
                         : "a"((type)(value)), "d"((unsigned short)(port)) \
                         : "memory")
#define SPR_OUT_BYTE(port, value) SPR_OUT(SprByte, port, value)
#define SPR_OUT_WORD(port, value) SPR_OUT(unsigned short, port, value)
#define SPR_IN_BYTE(port)                                                             \
    __extension__({                                                                   \
        SprByte byte;                                                                 \
        __asm__ __volatile__("in %1, %0" : "=a"(byte) : "d"((unsigned short)(port))); \
        byte;                                                                         \
    })
#elif defined(SPR_DOS) && !defined(SPR_REAL_MODE)
#include <conio.h>
#define SPR_OUT_BYTE(port, value) ((void)outp(port, value))
#define SPR_OUT_WORD(port, value) ((void)outpw(port, value))
#define SPR_IN_BYTE(port) inp(port)
#endif

#endif
