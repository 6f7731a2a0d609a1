/* The video card's ports, as the portable C reaches them in 32-bit DOS. */
#ifndef SPRIO_H
#define SPRIO_H

#include "sprport.h"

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
#elif defined(SPR_DOS32)
/* Watcom's own are calls, unless the game is compiled with -oi. */
#include <conio.h>
#pragma intrinsic(inp, outp, outpw)
#define SPR_OUT_BYTE(port, value) ((void)outp(port, value))
#define SPR_OUT_WORD(port, value) ((void)outpw(port, value))
#define SPR_IN_BYTE(port) inp(port)
#endif

/*
 * In 32-bit DOS Mode X's planes share their addresses, so a surface's plane_bytes is 0 and these
 * choose among them. In the model, the address does.
 */
#ifdef SPR_DOS32
#define SPR_WRITE_PLANES(mask) SPR_OUT_WORD(0x3C4, (mask) << 8 | 2)
#define SPR_PLANE_OFFSET(surface, plane) ((void)(plane), 0U)
#define SPR_SET_PLANE_BYTES(rows, bytes) ((void)0)
#define SPR_INDEX_MAP_MASK() SPR_OUT_BYTE(0x3C4, 2)
#define SPR_READ_PLANE(plane) SPR_OUT_WORD(0x3CE, (plane) << 8 | 4)
#define SPR_USE_LATCHES(on) SPR_OUT_WORD(0x3CE, (on) << 8 | 0x4005)
#else
#define SPR_PLANE_OFFSET(surface, plane) ((plane) * (surface)->plane_bytes)
#define SPR_SET_PLANE_BYTES(rows, bytes) ((rows).plane_bytes = (bytes))
#define SPR_INDEX_MAP_MASK() ((void)0)
#define SPR_USE_LATCHES(on) ((void)0)
#define SPR_WRITE_PLANES(mask) ((void)0)
#define SPR_READ_PLANE(plane) ((void)0)
#endif

#endif
