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
#include "sprio.h"

#ifndef SPR_REAL_MODE

#if defined(__GNUC__)
#define SPR_INLINE static __inline__ __attribute__((__always_inline__))
#elif defined(__WATCOMC__)
#define SPR_INLINE static __inline
#else
#define SPR_INLINE static
#endif

/* ---- What the calls have inline ---- */

/* A macro's `kind` of screen is LINEAR or PLANAR. This is its pixel_shift. */
enum { SPR_SHIFT_LINEAR, SPR_SHIFT_PLANAR = SPR_PLANE_SHIFT };
#define SPR_ALIGNMENT(x, kind) ((unsigned)(x) & ((1U << SPR_SHIFT_##kind) - 1))

/* Whether a frame can take the short way: where it can, it has this number and this view. */
#define SPR_IS_SHORT(bank, frame, flip) \
    ((frame) < (bank)->state.short_frames && (flip) < (bank)->state.flips)
#define SPR_VIEW_NUMBER(bank, frame, flip) ((frame) * (bank)->state.flips + (flip))
#define SPR_SHORT_VIEW(bank, frame, flip) \
    ((bank)->state.pages[SPR_TABLE_VIEWS] + SPR_VIEW_NUMBER(bank, frame, flip) * SPR_VIEW_BYTES)

#define SPR_SET_ITEM(item, its_frame, its_x, its_y, its_flip) \
    ((item).frame = (its_frame), (item).x = (its_x), (item).y = (its_y), (item).flip = (its_flip))

#define SPR_VIEW_AT(bank, index)                                                                \
    ((index) < SPR_PAGE_RECORDS ? (bank)->state.pages[SPR_TABLE_VIEWS] + (index)*SPR_VIEW_BYTES \
                                : spr_record(bank, SPR_TABLE_VIEWS, index))

#ifdef SPR_DOS32
/* A C bank's pointers are offsets from its blob, which is null. */
#define SPR_BLOCK(bank, slot) \
    ((SprData)((size_t)(bank)->state.blob + SPR_U32((bank)->state.slots + (slot)*4)))
#else
#define SPR_BLOCK(bank, slot) spr_block(bank, slot)
#endif

/*
 * Runs `block` if all of a view's box, or a shape's, lies between columns `low` and `high` and the
 * clip rectangle's rows. There, `left` and `top` are its corner.
 */
#define SPR_IF_WHOLE(surface, box, x, y, low, high, block)                                        \
    {                                                                                             \
        const int left = SPR_ADD(x, SPR_I16((box) + SPR_VIEW_LEFT));                              \
        if (left >= (low) &&                                                                      \
            (unsigned)left + SPR_U16((box) + SPR_VIEW_WIDTH) <= (unsigned)(high)) {               \
            const int top = SPR_ADD(y, SPR_I16((box) + SPR_VIEW_TOP));                            \
            if (top >= (surface)->clip_top && (unsigned)top + SPR_U16((box) + SPR_VIEW_HEIGHT) <= \
                                                  (unsigned)(surface)->clip_bottom)               \
                block                                                                             \
        }                                                                                         \
    }

/* ---- Compiled sprites. Their arguments are EAX, EDX and ECX, and they change no others. ---- */

#ifdef SPR_RUNS_386
#ifdef __WATCOMC__
void spr_run_code(SprByte *to, SprData entry);
void spr_run_masked_code(SprByte *to, unsigned planes, SprData entry);
#pragma aux spr_run_code = "call ecx" __parm[__eax][__ecx] __modify __exact[__eax __edx __ecx]
#pragma aux spr_run_masked_code = \
    "call ecx" __parm[__eax][__edx][__ecx] __modify __exact[__eax __edx __ecx]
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
#define SPR_RUN_PLANAR_CODE(to, x, entry) \
    SPR_INDEX_MAP_MASK();                 \
    spr_run_masked_code(to, 0x11U << (unsigned)(x) % SPR_PLANES, entry)

/* ---- Rectangles of pixels that C combines: `what` has `to` and `from` at the same pixel. ---- */

#define SPR_BEGIN_STRIPS(job, source)                                                 \
    {                                                                                 \
        SprByte *strip_to = (job)->to;                                                \
        SprData strip_from = source;                                                  \
        const unsigned pitch = (unsigned)(job)->surface->pitch, width = (job)->width; \
        unsigned columns = (job)->columns;

#ifdef SPR_DOS32
/* Upright strips, each of a width that is a constant, so that its rows are unrolled. */
#define SPR_STRIP(job, across, row)  \
    {                                \
        SprByte *to = strip_to;      \
        SprData from = strip_from;   \
        unsigned rows = (job)->rows; \
        do {                         \
            row to += pitch;         \
            from += width;           \
        } while (--rows);            \
        strip_to += (across);        \
        strip_from += (across);      \
    }

#define SPR_FOUR_PIXELS(what, at) what(at) what((at) + 1) what((at) + 2) what((at) + 3)
#define SPR_EACH_PIXEL(job, source, what)                                    \
    SPR_BEGIN_STRIPS(job, source)                                            \
    for (; columns >= 8; columns -= 8)                                       \
        SPR_STRIP(job, 8, SPR_FOUR_PIXELS(what, 0) SPR_FOUR_PIXELS(what, 4)) \
    if (columns & 4)                                                         \
        SPR_STRIP(job, 4, SPR_FOUR_PIXELS(what, 0))                          \
    if (columns % 4 == 3)                                                    \
        SPR_STRIP(job, 3, what(0) what(1) what(2))                           \
    else if (columns & 2)                                                    \
        SPR_STRIP(job, 2, what(0) what(1))                                   \
    else if (columns & 1)                                                    \
        SPR_STRIP(job, 1, what(0))                                           \
    }

/* The same for what can take several pixels at once. */
#define SPR_TWO_DWORDS(what, at) what(SprAnyDword, at) what(SprAnyDword, (at) + 4)
#define SPR_EACH_UNIT(job, source, what)                                    \
    SPR_BEGIN_STRIPS(job, source)                                           \
    for (; columns >= 16; columns -= 16)                                    \
        SPR_STRIP(job, 16, SPR_TWO_DWORDS(what, 0) SPR_TWO_DWORDS(what, 8)) \
    if (columns & 8)                                                        \
        SPR_STRIP(job, 8, SPR_TWO_DWORDS(what, 0))                          \
    if (columns & 4)                                                        \
        SPR_STRIP(job, 4, what(SprAnyDword, 0))                             \
    if (columns % 4 == 3)                                                   \
        SPR_STRIP(job, 3, what(SprAnyWord, 0) what(SprByte, 2))             \
    else if (columns & 2)                                                   \
        SPR_STRIP(job, 2, what(SprAnyWord, 0))                              \
    else if (columns & 1)                                                   \
        SPR_STRIP(job, 1, what(SprByte, 0))                                 \
    }
#else
#define SPR_EACH_COLUMN(job, source, statement)        \
    SPR_BEGIN_STRIPS(job, source)                      \
    unsigned long row;                                 \
    unsigned column;                                   \
    for (row = 0; row < (job)->rows; row++) {          \
        SprByte *const to = strip_to + row * pitch;    \
        const SprData from = strip_from + row * width; \
        for (column = 0; column < columns; column++) { \
            statement                                  \
        }                                              \
    }                                                  \
    }
#define SPR_EACH_PIXEL(job, source, what) SPR_EACH_COLUMN(job, source, what(column))
#define SPR_EACH_UNIT(job, source, what) SPR_EACH_COLUMN(job, source, what(SprByte, column))
#endif

#ifndef SPR_DOS32
#include <string.h>

#define spr_copy_run memmove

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
#define SPR_RUN(name, code) void name(SprByte *edi, SprData esi, unsigned ecx);
#pragma aux spr_run __parm [__edi] [__esi] [__ecx] __modify __exact [__edi __esi __ecx]
#define SPR_PAINT(name, code) void name(SprByte *edi, SprData esi, unsigned ecx, size_t ebx);
#pragma aux spr_paint __parm [__edi] [__esi] [__ecx] [__ebx] \
    __modify __exact [__edi __esi __ecx __eax]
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
#define SPR_PAINT(name, code) \
    SPR_INLINE void name(SprByte *edi, SprData esi, unsigned ecx, size_t ebx) \
    { \
        __asm__ __volatile__(".intel_syntax noprefix\n" code ".att_syntax" \
                             : "+D"(edi), "+S"(esi), "+c"(ecx) : "b"(ebx) : "eax", "memory", "cc"); \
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
/* A tile's row is at most 4 bytes as a rule, for which a loop of its own saves half the work. */
#define SPR_NARROW_ROWS(label, row) \
    SPR_LABEL(label) row SPR_SOURCE_GAP SPR_OP("add edi, edx") SPR_JUMP(loop, label) \
    SPR_JUMP(jmp, end)
#define SPR_MOVE_TWO SPR_OP("movsb") SPR_OP("movsb")
#define SPR_LATCH_ROWS SPR_OP("sub edx, ebx") SPR_OP("sub eax, ebx") \
    SPR_OP("cmp ebx, 2") SPR_JUMP(jb, one) SPR_JUMP(je, two) \
    SPR_OP("cmp ebx, 4") SPR_JUMP(je, four) SPR_JUMP(ja, wide) \
    SPR_NARROW_ROWS(three, SPR_MOVE_TWO SPR_OP("movsb")) \
    SPR_NARROW_ROWS(one, SPR_OP("movsb")) \
    SPR_NARROW_ROWS(two, SPR_MOVE_TWO) \
    SPR_NARROW_ROWS(four, SPR_MOVE_TWO SPR_MOVE_TWO) \
    SPR_LABEL(wide) SPR_OP("push ebp") SPR_OP("mov ebp, ecx") \
    SPR_EACH_ROW(row, SPR_OP("mov ecx, ebx") SPR_OP("rep movsb") SPR_SOURCE_GAP) SPR_END_ROWS \
    SPR_LABEL(end)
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

/* ---- One run of ECX bytes ---- */

#define SPR_COPY_BYTES(id) SPR_OP("rep movsb")
#define SPR_COPY_DWORDS(id) \
    SPR_OP("shr ecx, 1") SPR_JUMP(jnc, words##id) SPR_OP("movsb") SPR_LABEL(words##id) \
    SPR_OP("shr ecx, 1") SPR_JUMP(jnc, dwords##id) SPR_OP("movsw") SPR_LABEL(dwords##id) \
    SPR_OP("rep movsd")

/* The same in a look: EBX is a remap table, or a colour four times over. */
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
    SPR_OP("mov eax, ebx") SPR_OP("shr ecx, 1") SPR_JUMP(jnc, words) SPR_OP("stosb") \
    SPR_LABEL(words) SPR_OP("shr ecx, 1") SPR_JUMP(jnc, dwords) SPR_OP("stosw") \
    SPR_LABEL(dwords) SPR_OP("rep stosd")

/* ---- Whole rows of a shape, from the run at EBX. EDX and EAX are the gaps between rows. ---- */

#define SPR_SHAPE_RUN_LOOP(copy) \
    SPR_OP("push ebp") SPR_OP("mov ebp, ecx") SPR_JUMP(jmp, run) \
    SPR_LABEL(more) SPR_OP("add cl, 0x80") copy(0) \
    SPR_LABEL(run) SPR_OP("movzx ecx, byte ptr [ebx]") SPR_OP("add esi, ecx") SPR_OP("add edi, ecx") \
    SPR_OP("mov cl, [ebx+1]") SPR_OP("add ebx, 2") SPR_OP("sub cl, 0x80") SPR_JUMP(jb, more) \
    copy(1) SPR_SOURCE_GAP SPR_OP("add edi, edx") SPR_OP("dec ebp") SPR_JUMP(jnz, run) \
    SPR_OP("pop ebp")

/*
 * ---- Whole rows of spans ----
 *
 * These are threaded code. A table takes a run's code to its place in one of eight chains of MOVSD,
 * which differ in the bytes that they then move, and in whether the row ends. Each goes on to the
 * next run. Watcom's assembler can't make that table, so spr_find_chains lists their starts at EDI.
 */
enum { SPR_CHAINS = 8, SPR_CHAIN_DWORDS = SPR_RUN_PAIRS / 2 };

#define SPR_FOUR_TIMES(code) code code code code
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
 * EBX is a table of each code's length, and ECX has the rows that show over the columns. Each loop is
 * there twice, since with fewer than 8 columns a run is not worth dividing into dwords.
 */
#define SPR_READ_LENGTH SPR_OP("lodsb") SPR_OP("movzx ecx, byte ptr [ebx+eax]")
#define SPR_UNLESS_LAST(label) SPR_OP("test al, 0x40") SPR_JUMP(jz, label)
#define SPR_BY_COLUMNS(loop) \
    SPR_OP("xor eax, eax") SPR_OP("cmp cx, 8") SPR_JUMP(jb, row1) \
    loop(0, SPR_COPY_DWORDS) SPR_JUMP(jmp, done) loop(1, SPR_COPY_BYTES) SPR_LABEL(done)

/*
 * The starts of rows. ESI is the payload, and EAX and then EBP the row's entry in its index. EDX
 * counts columns down, and EDI + EDX stays at the cut.
 */
#define SPR_NEXT_START(id) \
    SPR_OP("add edi, [esp+4]") SPR_OP("add ebp, 2") SPR_OP("cmp ebp, [esp]") SPR_JUMP(jne, row##id)
#define SPR_STARTS_LOOP(id, copy) \
    SPR_LABEL(row##id) SPR_OP("movzx esi, word ptr [ebp]") SPR_OP("add esi, [esp+12]") \
    SPR_OP("mov edx, [esp+8]") \
    SPR_LABEL(run##id) SPR_NEXT_RUN SPR_OP("sub edx, eax") SPR_JUMP(jbe, ended##id) \
    SPR_READ_LENGTH SPR_OP("sub edx, ecx") SPR_JUMP(jbe, cut##id) \
    copy(0) SPR_UNLESS_LAST(run##id) \
    SPR_LABEL(ended##id) SPR_OP("add edi, edx") SPR_NEXT_START(id) SPR_JUMP(jmp, done) \
    SPR_LABEL(cut##id) SPR_OP("add ecx, edx") copy(1) SPR_NEXT_START(id)
#define SPR_ROW_STARTS \
    SPR_OP("push ebp") SPR_OP("mov ebp, eax") SPR_OP("push esi") \
    SPR_OP("movzx eax, cx") SPR_OP("push eax") SPR_OP("sub edx, eax") SPR_OP("push edx") \
    SPR_OP("shld eax, ecx, 16") SPR_OP("movzx eax, ax") SPR_OP("lea eax, [ebp+eax*2]") \
    SPR_OP("push eax") \
    SPR_BY_COLUMNS(SPR_STARTS_LOOP) SPR_OP("add esp, 16") SPR_OP("pop ebp")

/* The ends of rows, from the run at ESI. EAX columns are hidden, and EDX counts them down. */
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

SPR_LOOP(spr_find_chains, SPR_FIND_CHAINS)
SPR_LOOP(spr_enter_chains, SPR_ENTER_CHAINS)
SPR_LOOP(spr_row_starts, SPR_ROW_STARTS)
SPR_LOOP(spr_row_ends, SPR_ROW_ENDS)
SPR_LOOP(spr_call_ebx, SPR_OP("call ebx"))
SPR_LOOP(spr_copy_shape_runs, SPR_SHAPE_RUN_LOOP(SPR_COPY_DWORDS))
SPR_LOOP(spr_latch_shape_runs, SPR_SHAPE_RUN_LOOP(SPR_COPY_BYTES))
SPR_PAINT(spr_remap_run, SPR_REMAP_RUN)
SPR_PAINT(spr_fill_run, SPR_FILL_RUN)
SPR_RUN(spr_copy_run, SPR_COPY_DWORDS(0))
SPR_RUN(spr_latch_run, SPR_COPY_BYTES(0))
SPR_LOOP(spr_copy_rows, SPR_COPY_ROWS)
SPR_LOOP(spr_latch_rows, SPR_LATCH_ROWS)
SPR_LOOP(spr_copy_wide_rows, SPR_COPY_WIDE_ROWS)
SPR_LOOP(spr_slide_rows, SPR_SLIDE_ROWS)
SPR_LOOP(spr_fill_any_rows, SPR_FILL_ROWS)
SPR_LOOP(spr_fill_wide_rows, SPR_FILL_WIDE_ROWS)

/* No macro can hold a pragma. */
#ifdef __WATCOMC__
#pragma aux (spr_loop) spr_find_chains = SPR_FIND_CHAINS
#pragma aux (spr_loop) spr_enter_chains = SPR_ENTER_CHAINS
#pragma aux (spr_loop) spr_row_starts = SPR_ROW_STARTS
#pragma aux (spr_loop) spr_row_ends = SPR_ROW_ENDS
#pragma aux (spr_loop) spr_call_ebx = SPR_OP("call ebx")
#pragma aux (spr_loop) spr_copy_shape_runs = SPR_SHAPE_RUN_LOOP(SPR_COPY_DWORDS)
#pragma aux (spr_loop) spr_latch_shape_runs = SPR_SHAPE_RUN_LOOP(SPR_COPY_BYTES)
#pragma aux (spr_paint) spr_remap_run = SPR_REMAP_RUN
#pragma aux (spr_paint) spr_fill_run = SPR_FILL_RUN
#pragma aux (spr_run) spr_copy_run = SPR_COPY_DWORDS(0)
#pragma aux (spr_run) spr_latch_run = SPR_COPY_BYTES(0)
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
#define SPR_NARROW_ROW 8
#define SPR_REPAYS_ALIGNING(to, bytes) ((size_t)(to) % 4 && (bytes) >= SPR_WIDE_ROW)

#ifdef SPR_DOS32
/* By a run's code. They are filled in when spans are first drawn. */
typedef struct SprRunTables {
    SprData entries[256];
    SprByte lengths[256];
} SprRunTables;

extern SprRunTables spr_run_tables;
void spr_fill_run_tables(void);

#define SPR_NEED_RUN_TABLES (spr_run_tables.entries[255] ? (void)0 : spr_fill_run_tables())
#define spr_draw_whole_runs(to, from, rows, pitch) \
    spr_enter_chains(to, from, (unsigned)spr_run_tables.entries, rows, pitch, 0)

/* Draws a job's rows of a payload that has an index, where only its first or last columns show. */
#define SPR_ROW_INDEX(job, payload) ((payload) + (job)->skip_y * 2)
#define SPR_DRAW_STARTS(job, to, payload, columns)                                               \
    spr_row_starts(to, payload, (unsigned)spr_run_tables.lengths, (job)->rows << 16 | (columns), \
                   (job)->surface->pitch, (int)SPR_ROW_INDEX(job, payload))
#define SPR_DRAW_ENDS(job, to, payload, columns, skip)                            \
    spr_row_ends(to, (payload) + SPR_U16(SPR_ROW_INDEX(job, payload)),            \
                 (unsigned)spr_run_tables.lengths, (job)->rows << 16 | (columns), \
                 (job)->surface->pitch, (int)(skip))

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
