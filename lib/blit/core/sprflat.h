/*
 * The inner loops of the portable C. In 32-bit DOS they are inline assembler, since neither
 * compiler there makes string instructions from C, and the C libraries' calls cost more than a
 * sprite's row. Finding, clipping and choosing a loop stay in C.
 *
 * A loop is given at least one row. Its parameters are named after their registers.
 */
#ifndef SPRFLAT_H
#define SPRFLAT_H

#include "sprinner.h"
#include "sprio.h"

#ifndef SPR_REAL_MODE

#if defined(__GNUC__)
#define SPR_INLINE static __inline__ __attribute__((__always_inline__))
#elif defined(__WATCOMC__)
#define SPR_INLINE static __inline
#else
#define SPR_INLINE static
#endif

/* For a function whose variables would crowd its caller's out of the registers. */
#ifdef __GNUC__
#define SPR_NOT_INLINE static __attribute__((__noinline__))
#else
#define SPR_NOT_INLINE static
#endif

/* SPR_RUN_LENGTH of each code. */
extern const SprByte spr_run_lengths[256];

#ifdef SPR_DOS32
/* 0x11 << plane. A load is fewer instructions than a shift by a variable. */
extern const unsigned spr_plane_masks[SPR_PLANES];
#endif

/* Where a payload of spans says that the job's first row starts. */
#define SPR_ROW_INDEX(job, payload) ((payload) + (size_t)(job)->skip_y * 2)

/* ---- Compiled sprites. Their arguments are EAX, EDX and ECX, and they change no others. ---- */

#ifdef SPR_RUNS_386
#ifdef __WATCOMC__
/* String instructions write through ES, which only the flat model keeps equal to DS. */
#ifdef __FLAT__
#define SPR_WITH_ES(code) code
#else
#define SPR_WITH_ES(code) \
    "push es"             \
    "push ds"             \
    "pop es" code "pop es"
#endif
void spr_run_code(SprByte *to, SprData entry);
void spr_run_masked_code(SprByte *to, unsigned planes, SprData entry);
#pragma aux spr_run_code = \
    SPR_WITH_ES("call ecx") __parm[__eax][__ecx] __modify __exact[__eax __edx __ecx]
#pragma aux spr_run_masked_code = \
    SPR_WITH_ES("call ecx") __parm[__eax][__edx][__ecx] __modify __exact[__eax __edx __ecx]
#else
SPR_INLINE void spr_run_code(SprByte *to, SprData entry)
{
    __asm__ __volatile__("call *%1" : "+a"(to), "+c"(entry) : : "edx", "memory", "cc");
}

SPR_INLINE void spr_run_masked_code(SprByte *to, unsigned planes, SprData entry)
{
    __asm__ __volatile__("call *%2" : "+a"(to), "+d"(planes), "+c"(entry) : : "memory", "cc");
}
#endif
#endif

#define SPR_RUN_LINEAR_CODE(to, x, entry) spr_run_code(to, entry)
/* The sequencer's index must be the map mask's. Every way of drawing leaves it so. */
#define SPR_RUN_PLANAR_CODE(to, x, entry) \
    spr_run_masked_code(to, spr_plane_masks[(unsigned)(x) % SPR_PLANES], entry)

#ifndef SPR_DOS32
#include <string.h>

#define spr_copy_run memmove

/* Copies rows of bytes, from the first on. A pitch may be negative. */
SPR_INLINE void spr_copy_rows(SprByte *to, SprData from, unsigned bytes, unsigned rows,
                              int to_pitch, int from_pitch)
{
    long row;
    for (row = 0; row < (long)rows; row++)
        memmove(to + row * to_pitch, from + row * from_pitch, bytes);
}

/* The same from rows that touch. */
#define spr_unpack_rows spr_copy_rows

/* The same a byte at a time, which is all that Mode X's latches hold. */
#define spr_latch_rows spr_copy_rows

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
#define SPR_RUN(name, code) void name(SprByte *edi, SprData esi, unsigned ecx);
#pragma aux spr_run __parm [__edi] [__esi] [__ecx] __modify __exact [__edi __esi __ecx]
#define SPR_REMAP(name, code) SprByte *name(SprByte *edi, SprData esi, unsigned ecx, SprData ebx);
#pragma aux spr_remapping __parm [__edi] [__esi] [__ecx] [__ebx] __value [__edi] \
    __modify __exact [__edi __esi __ecx __eax]
#define SPR_FILL(name, code) SprByte *name(SprByte *edi, unsigned ecx, unsigned eax);
#pragma aux spr_filling __parm [__edi] [__ecx] [__eax] __value [__edi] __modify __exact [__edi __ecx]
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
#define SPR_RUN(name, code) \
    SPR_INLINE void name(SprByte *edi, SprData esi, unsigned ecx) \
    { \
        __asm__ __volatile__(".intel_syntax noprefix\n" code ".att_syntax" \
                             : "+D"(edi), "+S"(esi), "+c"(ecx) : : "memory", "cc"); \
    }
#define SPR_REMAP(name, code) \
    SPR_INLINE SprByte *name(SprByte *edi, SprData esi, unsigned ecx, SprData ebx) \
    { \
        __asm__ __volatile__(".intel_syntax noprefix\n" code ".att_syntax" \
                             : "+D"(edi), "+S"(esi), "+c"(ecx) : "b"(ebx) : "eax", "memory", "cc"); \
        return edi; \
    }
#define SPR_FILL(name, code) \
    SPR_INLINE SprByte *name(SprByte *edi, unsigned ecx, unsigned eax) \
    { \
        __asm__ __volatile__(".intel_syntax noprefix\n" code ".att_syntax" \
                             : "+D"(edi), "+c"(ecx) : "a"(eax) : "memory", "cc"); \
        return edi; \
    }
#endif

/* ---- Rectangles. EDX and EAX, the pitches, become the gaps between rows. ---- */

#define SPR_FOUR_TIMES(code) code code code code
#define SPR_SOURCE_GAP SPR_OP("add esi, eax")
#define SPR_NO_GAP SPR_OP("")

/* REP takes a while to start, so the widths of edges and tiles have loops without it. */
#define SPR_ROWS_OF(bytes, row) \
    SPR_LABEL(rows_of##bytes) row SPR_OP("add edi, edx") SPR_JUMP(loop, rows_of##bytes) \
    SPR_JUMP(jmp, written)
#define SPR_IF_NARROW(one, two, three, four, gap) \
    SPR_OP("cmp ebx, 4") SPR_JUMP(ja, wider) SPR_JUMP(je, rows_of4) \
    SPR_OP("cmp ebx, 2") SPR_JUMP(ja, rows_of3) SPR_JUMP(je, rows_of2) \
    SPR_ROWS_OF(1, one gap) SPR_ROWS_OF(2, two gap) SPR_ROWS_OF(3, three gap) \
    SPR_ROWS_OF(4, four gap) SPR_LABEL(wider)
#define SPR_IF_TILE(dword, gap) \
    SPR_OP("cmp ebx, 16") SPR_JUMP(je, rows_of16) SPR_OP("cmp ebx, 8") SPR_JUMP(jne, no_tile) \
    SPR_ROWS_OF(8, dword dword gap) SPR_ROWS_OF(16, SPR_FOUR_TIMES(dword) gap) SPR_LABEL(no_tile)

/* In the others, REP needs ECX, so EBP counts the rows. */
#define SPR_BEGIN_ROWS SPR_OP("push ebp") SPR_OP("mov ebp, ecx")
#define SPR_END_ROWS SPR_LABEL(done) SPR_OP("pop ebp")
#define SPR_EACH_ROW(label, row) \
    SPR_LABEL(label) row SPR_OP("add edi, edx") SPR_OP("dec ebp") SPR_JUMP(jnz, label)

/* Rows of any width, with a loop for each count of bytes that are left over after the dwords. */
#define SPR_ANY_ROWS(dwords, dword, word, byte, gap) \
    SPR_IF_NARROW(byte, word, word byte, dword, gap) SPR_IF_TILE(dword, gap) SPR_BEGIN_ROWS \
    SPR_OP("shr ebx, 1") SPR_JUMP(jc, odd) \
    SPR_OP("shr ebx, 1") SPR_JUMP(jnc, tail0) \
    SPR_EACH_ROW(tail2, SPR_OP("mov ecx, ebx") dwords word gap) SPR_JUMP(jmp, done) \
    SPR_LABEL(odd) SPR_OP("shr ebx, 1") SPR_JUMP(jc, tail3) \
    SPR_EACH_ROW(tail1, SPR_OP("mov ecx, ebx") dwords byte gap) SPR_JUMP(jmp, done) \
    SPR_EACH_ROW(tail3, SPR_OP("mov ecx, ebx") dwords word byte gap) SPR_JUMP(jmp, done) \
    SPR_EACH_ROW(tail0, SPR_OP("mov ecx, ebx") dwords gap) SPR_END_ROWS SPR_LABEL(written)

/* BH bytes up to a multiple of 4, as many dwords as the top half of EBX says, and BL bytes. */
#define SPR_ALIGNED_ROWS(dwords, bytes, gap) \
    SPR_BEGIN_ROWS SPR_OP("mov ecx, edi") SPR_OP("neg ecx") SPR_OP("and ecx, 3") \
    SPR_OP("sub ebx, ecx") SPR_OP("shl ebx, 14") SPR_OP("shr bx, 14") SPR_OP("mov bh, cl") \
    SPR_EACH_ROW(row, SPR_OP("mov cl, bh") bytes SPR_OP("shld ecx, ebx, 16") dwords \
                      SPR_OP("mov cl, bl") bytes gap) SPR_END_ROWS

#define SPR_BEGIN_FILL SPR_OP("sub edx, ebx")
#define SPR_BEGIN_COPY SPR_OP("sub edx, ebx") SPR_OP("sub eax, ebx")
#define SPR_MOVSB SPR_OP("movsb")

#define SPR_COPY_ROWS SPR_BEGIN_COPY \
    SPR_ANY_ROWS(SPR_OP("rep movsd"), SPR_OP("movsd"), SPR_OP("movsw"), SPR_MOVSB, SPR_SOURCE_GAP)
#define SPR_UNPACK_ROWS SPR_BEGIN_FILL \
    SPR_ANY_ROWS(SPR_OP("rep movsd"), SPR_OP("movsd"), SPR_OP("movsw"), SPR_MOVSB, SPR_NO_GAP)
#define SPR_COPY_WIDE_ROWS SPR_BEGIN_COPY \
    SPR_ALIGNED_ROWS(SPR_OP("rep movsd"), SPR_OP("rep movsb"), SPR_SOURCE_GAP)
#define SPR_LATCH_ROWS SPR_BEGIN_COPY \
    SPR_IF_NARROW(SPR_MOVSB, SPR_MOVSB SPR_MOVSB, SPR_MOVSB SPR_MOVSB SPR_MOVSB, \
                  SPR_FOUR_TIMES(SPR_MOVSB), SPR_SOURCE_GAP) \
    SPR_BEGIN_ROWS SPR_EACH_ROW(row, SPR_OP("mov ecx, ebx") SPR_OP("rep movsb") SPR_SOURCE_GAP) \
    SPR_END_ROWS SPR_LABEL(written)
/* A column, as at each ragged edge in Mode X, goes two rows at a time. */
#define SPR_FILL_PIXEL SPR_OP("stosb") SPR_OP("add edi, edx")
#define SPR_FILL_ROWS SPR_BEGIN_FILL \
    SPR_OP("cmp ebx, 1") SPR_JUMP(jne, no_column) \
    SPR_OP("inc ecx") SPR_OP("shr ecx, 1") SPR_JUMP(jnc, second) \
    SPR_LABEL(first) SPR_FILL_PIXEL SPR_LABEL(second) SPR_FILL_PIXEL SPR_JUMP(loop, first) \
    SPR_JUMP(jmp, written) SPR_LABEL(no_column) \
    SPR_ANY_ROWS(SPR_OP("rep stosd"), SPR_OP("stosd"), SPR_OP("stosw"), SPR_OP("stosb"), SPR_NO_GAP)
#define SPR_FILL_WIDE_ROWS SPR_BEGIN_FILL \
    SPR_ALIGNED_ROWS(SPR_OP("rep stosd"), SPR_OP("rep stosb"), SPR_NO_GAP)

/* A dword's address is 3 below that of its last byte. */
#define SPR_SLIDE_ROWS \
    SPR_BEGIN_ROWS SPR_OP("xor ecx, ecx") SPR_OP("std") \
    SPR_OP("lea esi, [esi+ebx-4]") SPR_OP("lea edi, [edi+ebx-4]") \
    SPR_OP("lea eax, [eax+ebx-3]") SPR_OP("lea edx, [edx+ebx-3]") \
    SPR_OP("shl ebx, 14") SPR_OP("shr bx, 14") \
    SPR_EACH_ROW(row, SPR_OP("shld ecx, ebx, 16") SPR_OP("rep movsd") \
                      SPR_OP("add esi, 3") SPR_OP("add edi, 3") \
                      SPR_OP("mov cl, bl") SPR_OP("rep movsb") SPR_SOURCE_GAP) \
    SPR_OP("cld") SPR_END_ROWS

/*
 * ---- Rows of a mask ----
 *
 * The image is EBX bytes past the mask. The halves of EAX are the gap between the mask's rows and
 * the columns, and EDX is the other gap. Each row enters a chain of dwords at EBP. There are four
 * chains, which differ in the bytes that are left over.
 */
enum { SPR_MASK_DWORDS = 16 };

#define SPR_MASK_DWORD \
    SPR_OP("lodsd") SPR_OP("and eax, [edi]") SPR_OP("or eax, [esi+ebx-4]") SPR_OP("stosd")
#define SPR_MASK_WORD \
    SPR_OP("lodsw") SPR_OP("and ax, [edi]") SPR_OP("or ax, [esi+ebx-2]") SPR_OP("stosw")
#define SPR_MASK_BYTE \
    SPR_OP("lodsb") SPR_OP("and al, [edi]") SPR_OP("or al, [esi+ebx-1]") SPR_OP("stosb")
#define SPR_MASK_CHAIN(id, rest) \
    SPR_LABEL(chain##id) SPR_JUMP(call, entry) \
    SPR_FOUR_TIMES(SPR_FOUR_TIMES(SPR_MASK_DWORD)) rest \
    SPR_OP("add esi, [esp]") SPR_OP("add edi, edx") SPR_JUMP(loop, again##id) SPR_JUMP(jmp, done) \
    SPR_LABEL(again##id) SPR_OP("jmp ebp")
/* A dword takes 8 bytes of a chain. */
#define SPR_MASK_ROWS \
    SPR_OP("push ebp") SPR_OP("mov ebp, eax") SPR_OP("shr ebp, 16") SPR_OP("push ebp") \
    SPR_OP("movzx eax, al") SPR_OP("shr eax, 1") SPR_JUMP(jc, odd) \
    SPR_OP("shr eax, 1") SPR_JUMP(jc, chain2) \
    SPR_MASK_CHAIN(0, SPR_NO_GAP) SPR_MASK_CHAIN(2, SPR_MASK_WORD) \
    SPR_LABEL(odd) SPR_OP("shr eax, 1") SPR_JUMP(jc, chain3) \
    SPR_MASK_CHAIN(1, SPR_MASK_BYTE) SPR_MASK_CHAIN(3, SPR_MASK_WORD SPR_MASK_BYTE) \
    SPR_LABEL(entry) SPR_OP("pop ebp") SPR_OP("neg eax") SPR_OP("lea ebp, [ebp+eax*8+128]") \
    SPR_OP("jmp ebp") SPR_LABEL(done) SPR_OP("pop eax") SPR_OP("pop ebp")

/* ---- One run of ECX bytes ---- */

#define SPR_COPY_BYTES(id) SPR_OP("rep movsb")
#define SPR_COPY_DWORDS(id) \
    SPR_OP("shr ecx, 1") SPR_JUMP(jnc, words##id) SPR_OP("movsb") SPR_LABEL(words##id) \
    SPR_OP("shr ecx, 1") SPR_JUMP(jnc, dwords##id) SPR_OP("movsw") SPR_LABEL(dwords##id) \
    SPR_OP("rep movsd")

/* The same in a look: EBX is a remap table, or EAX a colour four times over. */
#define SPR_REMAP_BYTE SPR_OP("xlatb") SPR_OP("ror eax, 8")
#define SPR_REMAP_RUN \
    SPR_OP("shr ecx, 1") SPR_JUMP(jnc, words) \
    SPR_OP("lodsb") SPR_OP("xlatb") SPR_OP("stosb") \
    SPR_LABEL(words) SPR_OP("shr ecx, 1") SPR_JUMP(jnc, dwords) \
    SPR_OP("lodsw") SPR_OP("xlatb") SPR_OP("xchg al, ah") SPR_OP("xlatb") SPR_OP("xchg al, ah") \
    SPR_OP("stosw") \
    SPR_LABEL(dwords) SPR_JUMP(jz, done) \
    SPR_LABEL(four) SPR_OP("lodsd") SPR_FOUR_TIMES(SPR_REMAP_BYTE) SPR_OP("stosd") \
    SPR_OP("dec ecx") SPR_JUMP(jnz, four) SPR_LABEL(done)
#define SPR_FILL_RUN \
    SPR_OP("shr ecx, 1") SPR_JUMP(jnc, words) SPR_OP("stosb") \
    SPR_LABEL(words) SPR_OP("shr ecx, 1") SPR_JUMP(jnc, dwords) SPR_OP("stosw") \
    SPR_LABEL(dwords) SPR_OP("rep stosd")

/* ---- Whole rows of a shape, from the run at EBX. EDX and EAX are the gaps between rows. ---- */

#define SPR_SHAPE_LOOP(copy) \
    SPR_BEGIN_ROWS SPR_JUMP(jmp, run) \
    SPR_LABEL(more) SPR_OP("add cl, 0x80") copy(0) \
    SPR_LABEL(run) SPR_OP("movzx ecx, byte ptr [ebx]") SPR_OP("add esi, ecx") SPR_OP("add edi, ecx") \
    SPR_OP("mov cl, [ebx+1]") SPR_OP("add ebx, 2") SPR_OP("sub cl, 0x80") SPR_JUMP(jb, more) \
    copy(1) SPR_SOURCE_GAP SPR_OP("add edi, edx") SPR_OP("dec ebp") SPR_JUMP(jnz, run) \
    SPR_OP("pop ebp")

/*
 * The same with columns cut off. EDI and ESI are the first bytes that show, EDX the column at which
 * the run before ended, and EAX an SprCutShape. In the loop, columns count from EBP, which is just
 * past those that show, and EAX leads to the source. From ESP up lie the first column that shows,
 * what a row adds to EAX and to EBP, the width and the rows.
 */
typedef struct SprCutShape {
    int columns, width, to_pitch, from_pitch;
} SprCutShape;

#define SPR_CUT_SHAPE_LOOP(copy) \
    SPR_OP("push ebp") SPR_OP("push ecx") \
    SPR_OP("push dword ptr [eax+4]") SPR_OP("push dword ptr [eax+8]") \
    SPR_OP("mov ecx, [eax+12]") SPR_OP("sub ecx, [eax+8]") SPR_OP("push ecx") \
    SPR_OP("mov ecx, [eax]") SPR_OP("lea ebp, [edi+ecx]") SPR_OP("sub edx, ecx") \
    SPR_OP("neg ecx") SPR_OP("push ecx") SPR_OP("mov eax, esi") SPR_OP("sub eax, edi") \
    SPR_LABEL(run) SPR_OP("movzx ecx, byte ptr [ebx]") SPR_OP("lea edi, [edx+ecx]") \
    SPR_OP("mov cl, [ebx+1]") SPR_OP("and cl, 0x7F") SPR_OP("add ebx, 2") \
    SPR_OP("mov edx, edi") SPR_OP("add edx, ecx") SPR_JUMP(jle, ends_inside) \
    SPR_OP("sub ecx, edx") SPR_JUMP(jle, passed) \
    SPR_LABEL(ends_inside) SPR_OP("cmp edi, [esp]") SPR_JUMP(jge, shown) \
    SPR_OP("add ecx, edi") SPR_OP("mov edi, [esp]") SPR_OP("sub ecx, edi") SPR_JUMP(jle, passed) \
    SPR_LABEL(shown) SPR_OP("add edi, ebp") SPR_OP("lea esi, [edi+eax]") copy(0) \
    SPR_LABEL(passed) SPR_OP("test byte ptr [ebx-1], 0x80") SPR_JUMP(jz, run) \
    SPR_OP("add eax, [esp+4]") SPR_OP("add ebp, [esp+8]") SPR_OP("sub edx, [esp+12]") \
    SPR_OP("dec dword ptr [esp+16]") SPR_JUMP(jnz, run) SPR_OP("add esp, 20") SPR_OP("pop ebp")

/*
 * ---- Whole rows of spans ----
 *
 * These are threaded code. A table takes a run's code to its place in one of eight chains of MOVSD,
 * which differ in the bytes that they then move, and in whether the row ends. Each goes on to the
 * next run, with the table at EBX. Watcom's assembler can't make that table, so spr_find_chains lists their starts at EDI.
 */
enum { SPR_CHAINS = 8, SPR_CHAIN_DWORDS = 24 };

/* What the text of the loops takes for granted. */
struct SprFlatAssumptions {
    SPR_CHECK(chain_holds_any_run, SPR_RUN_PAIRS / 2 <= SPR_CHAIN_DWORDS);
    SPR_CHECK(mask_chain_has_128_bytes, SPR_MASK_DWORDS * 8 == 128);
    SPR_CHECK(bits_that_end_rows, SPR_RUN_LAST == 0x40 && SPR_SHAPE_LAST == 0x80);
};

#define SPR_FOUR_MOVSD SPR_FOUR_TIMES(SPR_OP("movsd"))
#define SPR_CHAIN(past, rest) \
    SPR_JUMP(call, past) SPR_FOUR_TIMES(SPR_FOUR_MOVSD) SPR_FOUR_MOVSD SPR_FOUR_MOVSD rest \
    SPR_OP("lodsb") SPR_OP("jmp dword ptr [ebx+eax*4]") \
    SPR_LABEL(past) SPR_OP("pop eax") SPR_OP("stosd")
#define SPR_NEXT_RUN SPR_OP("lodsb") SPR_OP("add edi, eax")
#define SPR_NEXT_ROW(more) \
    SPR_JUMP(loop, more) SPR_OP("ret") \
    SPR_LABEL(more) SPR_OP("lodsb") SPR_OP("add ebp, edx") SPR_OP("lea edi, [ebp+eax]")
#define SPR_FIND_CHAINS \
    SPR_CHAIN(run0, SPR_NEXT_RUN) \
    SPR_CHAIN(run1, SPR_OP("movsb") SPR_NEXT_RUN) \
    SPR_CHAIN(run2, SPR_OP("movsw") SPR_NEXT_RUN) \
    SPR_CHAIN(run3, SPR_OP("movsw") SPR_OP("movsb") SPR_NEXT_RUN) \
    SPR_CHAIN(row0, SPR_NEXT_ROW(more0)) \
    SPR_CHAIN(row1, SPR_OP("movsb") SPR_NEXT_ROW(more1)) \
    SPR_CHAIN(row2, SPR_OP("movsw") SPR_NEXT_ROW(more2)) \
    SPR_CHAIN(row3, SPR_OP("movsw") SPR_OP("movsb") SPR_NEXT_ROW(more3))
#define SPR_ENTER_CHAINS \
    SPR_OP("push ebp") SPR_OP("mov ebp, edi") SPR_NEXT_RUN \
    SPR_OP("lodsb") SPR_OP("call dword ptr [ebx+eax*4]") SPR_OP("pop ebp")

/*
 * ---- Spans that are cut at one side ----
 *
 * EBX is spr_run_lengths, and the halves of ECX are the rows and the columns that show. Each loop is
 * there twice, for either side of SPR_NARROW_ROW.
 */
#define SPR_READ_LENGTH SPR_OP("lodsb") SPR_OP("movzx ecx, byte ptr [ebx+eax]")
#define SPR_UNLESS_LAST(label) SPR_OP("test al, 0x40") SPR_JUMP(jz, label)
#define SPR_BY_COLUMNS(rows) \
    SPR_OP("xor eax, eax") SPR_OP("cmp cx, 8") SPR_JUMP(jb, row1) \
    rows(0, SPR_COPY_DWORDS) SPR_JUMP(jmp, done) rows(1, SPR_COPY_BYTES) SPR_LABEL(done)

/*
 * The starts of rows. ESI is the payload, and EAX and then EBP the row's entry in its index. EDX
 * counts columns down, and EDI + EDX stays at the cut. From ESP up lie what ECX held at first, the gap
 * between rows and the payload.
 */
#define SPR_NEXT_START(id) \
    SPR_OP("add edi, [esp+4]") SPR_OP("add ebp, 2") SPR_OP("dec word ptr [esp+2]") \
    SPR_JUMP(jnz, row##id)
#define SPR_STARTS_LOOP(id, copy) \
    SPR_LABEL(row##id) SPR_OP("movzx esi, word ptr [ebp]") SPR_OP("add esi, [esp+8]") \
    SPR_OP("movzx edx, word ptr [esp]") \
    SPR_LABEL(run##id) SPR_NEXT_RUN SPR_OP("sub edx, eax") SPR_JUMP(jbe, ended##id) \
    SPR_READ_LENGTH SPR_OP("sub edx, ecx") SPR_JUMP(jbe, cut##id) \
    copy(0) SPR_UNLESS_LAST(run##id) \
    SPR_LABEL(ended##id) SPR_OP("add edi, edx") SPR_NEXT_START(id) SPR_JUMP(jmp, done) \
    SPR_LABEL(cut##id) SPR_OP("add ecx, edx") copy(1) SPR_NEXT_START(id)
#define SPR_ROW_STARTS \
    SPR_OP("push ebp") SPR_OP("mov ebp, eax") SPR_OP("push esi") SPR_OP("push edx") \
    SPR_OP("push ecx") SPR_BY_COLUMNS(SPR_STARTS_LOOP) SPR_OP("add esp, 12") SPR_OP("pop ebp")

/*
 * The ends of rows, from the run at ESI. EAX columns are hidden, and EDX counts them down. EBP is the
 * row's first pixel that shows. From ESP up lie what ECX, EDX and EAX held at first.
 */
#define SPR_NEXT_END(id) \
    SPR_OP("add ebp, [esp+4]") SPR_OP("dec word ptr [esp+2]") SPR_JUMP(jnz, row##id)
#define SPR_ENDS_LOOP(id, copy) \
    SPR_LABEL(row##id) SPR_OP("mov edx, [esp+8]") \
    SPR_LABEL(hidden##id) SPR_OP("lodsb") SPR_OP("sub edx, eax") SPR_JUMP(jbe, gap##id) \
    SPR_READ_LENGTH SPR_OP("sub ecx, edx") SPR_JUMP(jbe, passed##id) \
    SPR_OP("add esi, edx") SPR_OP("mov edi, ebp") \
    copy(0) SPR_UNLESS_LAST(more##id) SPR_NEXT_END(id) SPR_JUMP(jmp, done) \
    SPR_LABEL(passed##id) SPR_OP("add ecx, edx") SPR_OP("add esi, ecx") SPR_OP("sub edx, ecx") \
    SPR_UNLESS_LAST(hidden##id) SPR_NEXT_END(id) SPR_JUMP(jmp, done) \
    SPR_LABEL(gap##id) SPR_OP("mov edi, ebp") SPR_OP("sub edi, edx") SPR_JUMP(jmp, shown##id) \
    SPR_LABEL(more##id) SPR_NEXT_RUN \
    SPR_LABEL(shown##id) SPR_READ_LENGTH copy(1) SPR_UNLESS_LAST(more##id) SPR_NEXT_END(id)
#define SPR_ROW_ENDS \
    SPR_OP("push ebp") SPR_OP("mov ebp, edi") SPR_OP("push eax") SPR_OP("push edx") \
    SPR_OP("push ecx") SPR_BY_COLUMNS(SPR_ENDS_LOOP) SPR_OP("add esp, 12") SPR_OP("pop ebp")

/* ---- The functions ---- */

SPR_LOOP(spr_find_chains, SPR_FIND_CHAINS)
SPR_LOOP(spr_enter_chains, SPR_ENTER_CHAINS)
SPR_LOOP(spr_row_starts, SPR_ROW_STARTS)
SPR_LOOP(spr_row_ends, SPR_ROW_ENDS)
SPR_LOOP(spr_run_routine, SPR_OP("call ebx"))
SPR_LOOP(spr_copy_shape_runs, SPR_SHAPE_LOOP(SPR_COPY_DWORDS))
SPR_LOOP(spr_latch_shape_runs, SPR_SHAPE_LOOP(SPR_COPY_BYTES))
SPR_LOOP(spr_copy_cut_runs, SPR_CUT_SHAPE_LOOP(SPR_COPY_DWORDS))
SPR_LOOP(spr_latch_cut_runs, SPR_CUT_SHAPE_LOOP(SPR_COPY_BYTES))
SPR_REMAP(spr_remap_run, SPR_REMAP_RUN)
SPR_FILL(spr_fill_run, SPR_FILL_RUN)
SPR_RUN(spr_copy_run, SPR_COPY_DWORDS(0))
SPR_LOOP(spr_copy_rows, SPR_COPY_ROWS)
SPR_LOOP(spr_unpack_rows, SPR_UNPACK_ROWS)
SPR_LOOP(spr_mask_strip, SPR_MASK_ROWS)
SPR_LOOP(spr_latch_rows, SPR_LATCH_ROWS)
SPR_LOOP(spr_copy_wide_rows, SPR_COPY_WIDE_ROWS)
SPR_LOOP(spr_slide_rows, SPR_SLIDE_ROWS)
SPR_LOOP(spr_fill_any_rows, SPR_FILL_ROWS)
SPR_LOOP(spr_fill_wide_rows, SPR_FILL_WIDE_ROWS)

/* No macro can hold a pragma. */
#ifdef __WATCOMC__
#pragma aux (spr_loop) spr_find_chains = SPR_WITH_ES(SPR_FIND_CHAINS)
#pragma aux (spr_loop) spr_enter_chains = SPR_WITH_ES(SPR_ENTER_CHAINS)
#pragma aux (spr_loop) spr_row_starts = SPR_WITH_ES(SPR_ROW_STARTS)
#pragma aux (spr_loop) spr_row_ends = SPR_WITH_ES(SPR_ROW_ENDS)
#pragma aux (spr_loop) spr_run_routine = SPR_WITH_ES(SPR_OP("call ebx"))
#pragma aux (spr_loop) spr_copy_shape_runs = SPR_WITH_ES(SPR_SHAPE_LOOP(SPR_COPY_DWORDS))
#pragma aux (spr_loop) spr_latch_shape_runs = SPR_WITH_ES(SPR_SHAPE_LOOP(SPR_COPY_BYTES))
#pragma aux (spr_loop) spr_copy_cut_runs = SPR_WITH_ES(SPR_CUT_SHAPE_LOOP(SPR_COPY_DWORDS))
#pragma aux (spr_loop) spr_latch_cut_runs = SPR_WITH_ES(SPR_CUT_SHAPE_LOOP(SPR_COPY_BYTES))
#pragma aux (spr_remapping) spr_remap_run = SPR_WITH_ES(SPR_REMAP_RUN)
#pragma aux (spr_filling) spr_fill_run = SPR_WITH_ES(SPR_FILL_RUN)
#pragma aux (spr_run) spr_copy_run = SPR_WITH_ES(SPR_COPY_DWORDS(0))
#pragma aux (spr_loop) spr_copy_rows = SPR_WITH_ES(SPR_COPY_ROWS)
#pragma aux (spr_loop) spr_unpack_rows = SPR_WITH_ES(SPR_UNPACK_ROWS)
#pragma aux (spr_loop) spr_mask_strip = SPR_WITH_ES(SPR_MASK_ROWS)
#pragma aux (spr_loop) spr_latch_rows = SPR_WITH_ES(SPR_LATCH_ROWS)
#pragma aux (spr_loop) spr_copy_wide_rows = SPR_WITH_ES(SPR_COPY_WIDE_ROWS)
#pragma aux (spr_loop) spr_slide_rows = SPR_WITH_ES(SPR_SLIDE_ROWS)
#pragma aux (spr_loop) spr_fill_any_rows = SPR_WITH_ES(SPR_FILL_ROWS)
#pragma aux (spr_loop) spr_fill_wide_rows = SPR_WITH_ES(SPR_FILL_WIDE_ROWS)
#endif
/* clang-format on */
#endif

/* Makes one row of rows that touch, unless it would be too long to count. */
#define SPR_JOIN_ROWS(bytes, rows, to_pitch, from_pitch)            \
    if ((int)(bytes) == (to_pitch) && (to_pitch) == (from_pitch) && \
        (unsigned long)(bytes) * (rows) <= 0xFFFFUL) {              \
        (bytes) *= (rows);                                          \
        (rows) = 1;                                                 \
    }

/* A store that straddles two dwords takes the bus twice, so a long row repays aligning them. */
#define SPR_WIDE_ROW 64U
#define SPR_REPAYS_ALIGNING(to, bytes) ((size_t)(to) % 4 && (bytes) >= SPR_WIDE_ROW)

#ifdef SPR_DOS32
/* With fewer columns than this, a run is not worth dividing into dwords. */
#define SPR_NARROW_ROW 8

/* Where each code of a run enters the chains. It is filled in when spans are first drawn. */
extern SprData spr_chain_entries[256];
void spr_find_chain_entries(void);

#define SPR_NEED_CHAINS (spr_chain_entries[0] ? (void)0 : spr_find_chain_entries())
#define spr_draw_whole_runs(to, from, rows, pitch) \
    spr_enter_chains(to, from, (unsigned)spr_chain_entries, rows, pitch, 0)

/* Draws a job's rows of a payload that has an index, where only its first or last columns show. */
#define SPR_DRAW_STARTS(job, to, payload, columns)                                        \
    spr_row_starts(to, payload, (unsigned)spr_run_lengths, (job)->rows << 16 | (columns), \
                   (job)->surface->pitch - (int)(columns), (int)SPR_ROW_INDEX(job, payload))
#define SPR_DRAW_ENDS(job, to, payload, columns, skip)                                            \
    spr_row_ends(to, (payload) + SPR_U16(SPR_ROW_INDEX(job, payload)), (unsigned)spr_run_lengths, \
                 (job)->rows << 16 | (columns), (job)->surface->pitch, (int)(skip))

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
