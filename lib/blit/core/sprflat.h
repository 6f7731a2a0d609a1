/*
 * The inner loops of the portable C. In 32-bit DOS they are inline assembler, since neither
 * compiler there makes string instructions from C, and the C libraries' calls cost more than a
 * sprite's row.
 *
 * All take the same arguments. There is at least one row, and a pitch may be negative.
 */
#ifndef SPRFLAT_H
#define SPRFLAT_H

#include "sprinner.h"

#ifndef SPR_REAL_MODE

#if defined(__GNUC__)
#define SPR_INLINE static __inline__ __attribute__((__always_inline__))
#elif defined(__WATCOMC__)
#define SPR_INLINE static __inline
#else
#define SPR_INLINE static
#endif

#ifndef SPR_DOS32
#include <string.h>

/* Copies rows of bytes, from the first on. */
SPR_INLINE void spr_copy_rows(SprByte *to, SprData from, unsigned bytes, unsigned rows,
                              int to_pitch, int from_pitch)
{
    long row;
    for (row = 0; row < (long)rows; row++)
        memmove(to + row * to_pitch, from + row * from_pitch, bytes);
}

/* The same a byte at a time, which is all that Mode X's latches hold. */
#define spr_latch_rows spr_copy_rows

/* The same, with stores that are aligned, for rows of SPR_WIDE_ROW bytes or more. */
#define spr_copy_wide_rows spr_copy_rows

/* The same from each row's last byte back. */
#define spr_slide_rows spr_copy_rows

SPR_INLINE void spr_fill_rows(SprByte *to, unsigned colour, unsigned bytes, unsigned rows,
                              int pitch)
{
    long row;
    for (row = 0; row < (long)rows; row++)
        memset(to + row * pitch, (int)colour, bytes);
}
#else
/* clang-format off */

/* ---- One text for both compilers. Labels are local to each use of a loop. ---- */

#ifdef __WATCOMC__
#define SPR_QUOTE(text) #text
#define SPR_OP(text) text
#define SPR_LABEL(label) SPR_QUOTE(label:)
#define SPR_JUMP(jump, label) SPR_QUOTE(jump label)
#define SPR_LOOP(name, code) \
    void name(SprByte *edi, SprData esi, unsigned ebx, unsigned ecx, int edx, int eax);
#pragma aux spr_loop __parm [__edi] [__esi] [__ebx] [__ecx] [__edx] [__eax] \
    __modify __exact [__edi __esi __ebx __ecx __edx __eax]
#else
#define SPR_OP(text) text "\n"
#define SPR_LABEL(label) ".L" #label "%=:\n"
#define SPR_JUMP(jump, label) #jump " .L" #label "%=\n"
#define SPR_LOOP(name, code) \
    SPR_INLINE void name(SprByte *edi, SprData esi, unsigned ebx, unsigned ecx, int edx, int eax) \
    { \
        __asm__ __volatile__(".intel_syntax noprefix\n" code ".att_syntax" \
                             : "+D"(edi), "+S"(esi), "+b"(ebx), "+c"(ecx), "+d"(edx), "+a"(eax) \
                             : : "memory", "cc"); \
    }
#endif

/* ---- Rectangles. EBP counts the rows, and EDX and EAX become the gaps between them. ---- */

#define SPR_BEGIN_ROWS SPR_OP("push ebp") SPR_OP("mov ebp, ecx") SPR_OP("sub edx, ebx")
#define SPR_END_ROWS SPR_LABEL(done) SPR_OP("pop ebp")
#define SPR_EACH_ROW(label, row) \
    SPR_LABEL(label) row SPR_OP("add edi, edx") SPR_OP("dec ebp") SPR_JUMP(jnz, label)

/* A loop for each count of bytes that are left over after the dwords. */
#define SPR_ROWS_BY_TAIL(dwords, word, byte, gap) \
    SPR_OP("shr ebx, 1") SPR_JUMP(jc, odd) \
    SPR_OP("shr ebx, 1") SPR_JUMP(jnc, tail0) \
    SPR_EACH_ROW(tail2, SPR_OP("mov ecx, ebx") dwords word gap) SPR_JUMP(jmp, done) \
    SPR_LABEL(odd) SPR_OP("shr ebx, 1") SPR_JUMP(jc, tail3) \
    SPR_EACH_ROW(tail1, SPR_OP("mov ecx, ebx") dwords byte gap) SPR_JUMP(jmp, done) \
    SPR_EACH_ROW(tail3, SPR_OP("mov ecx, ebx") dwords word byte gap) SPR_JUMP(jmp, done) \
    SPR_EACH_ROW(tail0, SPR_OP("mov ecx, ebx") dwords gap)

/* BH bytes up to a multiple of 4, as many dwords as the top half of EBX says, and BL bytes. */
#define SPR_ALIGNED_ROWS(dwords, bytes, gap) \
    SPR_OP("mov ecx, edi") SPR_OP("neg ecx") SPR_OP("and ecx, 3") \
    SPR_OP("sub ebx, ecx") SPR_OP("shl ebx, 14") SPR_OP("shr bx, 14") SPR_OP("mov bh, cl") \
    SPR_EACH_ROW(row, SPR_OP("mov cl, bh") bytes SPR_OP("shld ecx, ebx, 16") dwords \
                      SPR_OP("mov cl, bl") bytes gap)

#define SPR_BEGIN_COPY SPR_BEGIN_ROWS SPR_OP("sub eax, ebx")
#define SPR_SOURCE_GAP SPR_OP("add esi, eax")
#define SPR_NO_GAP

#define SPR_COPY_ROWS SPR_BEGIN_COPY \
    SPR_ROWS_BY_TAIL(SPR_OP("rep movsd"), SPR_OP("movsw"), SPR_OP("movsb"), SPR_SOURCE_GAP) \
    SPR_END_ROWS
#define SPR_LATCH_ROWS SPR_BEGIN_COPY \
    SPR_EACH_ROW(row, SPR_OP("mov ecx, ebx") SPR_OP("rep movsb") SPR_SOURCE_GAP) SPR_END_ROWS
#define SPR_COPY_WIDE_ROWS SPR_BEGIN_COPY \
    SPR_ALIGNED_ROWS(SPR_OP("rep movsd"), SPR_OP("rep movsb"), SPR_SOURCE_GAP) SPR_END_ROWS
#define SPR_FILL_ROWS SPR_BEGIN_ROWS \
    SPR_ROWS_BY_TAIL(SPR_OP("rep stosd"), SPR_OP("stosw"), SPR_OP("stosb"), SPR_NO_GAP) SPR_END_ROWS
#define SPR_FILL_WIDE_ROWS SPR_BEGIN_ROWS \
    SPR_ALIGNED_ROWS(SPR_OP("rep stosd"), SPR_OP("rep stosb"), SPR_NO_GAP) SPR_END_ROWS

/* A dword's address is 3 below that of its last byte. */
#define SPR_SLIDE_ROWS \
    SPR_OP("push ebp") SPR_OP("mov ebp, ecx") SPR_OP("xor ecx, ecx") SPR_OP("std") \
    SPR_OP("lea esi, [esi+ebx-4]") SPR_OP("lea edi, [edi+ebx-4]") \
    SPR_OP("lea eax, [eax+ebx-3]") SPR_OP("lea edx, [edx+ebx-3]") \
    SPR_OP("shl ebx, 14") SPR_OP("shr bx, 14") \
    SPR_EACH_ROW(row, SPR_OP("shld ecx, ebx, 16") SPR_OP("rep movsd") \
                      SPR_OP("add esi, 3") SPR_OP("add edi, 3") \
                      SPR_OP("mov cl, bl") SPR_OP("rep movsb") SPR_SOURCE_GAP) \
    SPR_OP("cld") SPR_END_ROWS

SPR_LOOP(spr_copy_rows, SPR_COPY_ROWS)
SPR_LOOP(spr_latch_rows, SPR_LATCH_ROWS)
SPR_LOOP(spr_copy_wide_rows, SPR_COPY_WIDE_ROWS)
SPR_LOOP(spr_slide_rows, SPR_SLIDE_ROWS)
SPR_LOOP(spr_fill_any_rows, SPR_FILL_ROWS)
SPR_LOOP(spr_fill_wide_rows, SPR_FILL_WIDE_ROWS)

/* No macro can hold a pragma. */
#ifdef __WATCOMC__
#pragma aux (spr_loop) spr_copy_rows = SPR_COPY_ROWS
#pragma aux (spr_loop) spr_latch_rows = SPR_LATCH_ROWS
#pragma aux (spr_loop) spr_copy_wide_rows = SPR_COPY_WIDE_ROWS
#pragma aux (spr_loop) spr_slide_rows = SPR_SLIDE_ROWS
#pragma aux (spr_loop) spr_fill_any_rows = SPR_FILL_ROWS
#pragma aux (spr_loop) spr_fill_wide_rows = SPR_FILL_WIDE_ROWS
#endif
/* clang-format on */
#endif

/* A store that straddles two dwords takes the bus twice, so a long row repays aligning them. */
#define SPR_WIDE_ROW 64U
#define SPR_REPAYS_ALIGNING(to, bytes) ((size_t)(to) % 4 && (bytes) >= SPR_WIDE_ROW)

#ifdef SPR_DOS32
SPR_INLINE void spr_fill_rows(SprByte *to, unsigned colour, unsigned bytes, unsigned rows,
                              int pitch)
{
    const int dword = (int)((colour & 0xFFU) * 0x01010101U);
    if (SPR_REPAYS_ALIGNING(to, bytes))
        spr_fill_wide_rows(to, to, bytes, rows, pitch, dword);
    else
        spr_fill_any_rows(to, to, bytes, rows, pitch, dword);
}
#endif

#endif
#endif
