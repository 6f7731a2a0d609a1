/*
 *   left | top | width | height | routine | area | result | solid | runs ... | routine
 *   run    skip | last in its row (bit 7), length
 *
 * Columns are bytes of the screen. A skip counts from the run before, on through the end of the
 * box's row. Every row has a run; an empty one also bridges a long gap. A solid shape has none.
 *
 * The routine copies from DS:SI to ES:DI, given each side's pitch less the width in AX and DX, so
 * that one serves for erasing, saving and restoring, at any pitch.
 */
#include "shape.h"

#include "codegen/x86_format.h"
#include "cpu/x86_emit.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_SKIP = UINT8_MAX };

static void add_picture(Arena *arena, ShapeRuns *runs, const Picture *picture)
{
    const Rect box = picture->box;
    for (int32_t y = 0; y < box.h; y++) {
        const Pixel *row = picture_row(picture, y);
        for (int32_t x = 0; (x = end_of_run(row, x, box.w, true)) < box.w;) {
            const int32_t start = x;
            x = end_of_run(row, x, box.w, false);
            *LIST_ADD(arena, runs) = (ShapeRun){box.y + y, box.x + start, box.x + x};
        }
    }
}

/* Opaque wherever one of the pictures is, within a band. No larger than that needs. */
static Picture silhouette_in(Arena *arena, const Picture *pictures, size_t count, Rect band)
{
    Rect used = {0};
    for (size_t i = 0; i < count; i++)
        used = rect_union(used, rect_intersection(pictures[i].box, band));
    Pixel *pixels = clear_pixels(arena, used);
    for (const Picture *picture = pictures; picture < pictures + count; picture++) {
        const Rect box = rect_intersection(picture->box, band);
        for (int32_t y = box.y; y < box.y + box.h; y++) {
            const Pixel *row = picture_row(picture, y - picture->box.y);
            Pixel *to = pixels + (size_t)(y - used.y) * (size_t)used.w + (box.x - used.x);
            for (int32_t x = 0; x < box.w; x++)
                to[x] &= row[x];
        }
    }
    return (Picture){used, (size_t)used.w, pixels};
}

ShapeRuns runs_of_pictures(Arena *arena, const Picture *pictures, size_t count)
{
    ShapeRuns runs = {0};
    if (count == 1) {
        add_picture(arena, &runs, pictures);
        return runs;
    }
    Arena *scratch = arena_child(arena);
    const Rect box = pictures_box(pictures, count);
    for (Rect band = rect_first_rows(box); !rect_is_empty(band); band = rect_next_rows(box, band)) {
        const Picture silhouette = silhouette_in(scratch, pictures, count, band);
        add_picture(arena, &runs, &silhouette);
        arena_clear(scratch);
    }
    return runs;
}

static int32_t byte_of(int32_t x, int32_t pixels)
{
    return (x - (x & (pixels - 1))) / pixels;
}

/* The runs as bytes of the screen, joined where they touch, and measured from their box. */
static ShapeRuns byte_runs(Arena *arena, const ShapeRuns *runs, int32_t pixels, int32_t alignment,
                           Rect *box)
{
    ShapeRuns bytes = {.items = ARENA_NEW(arena, ShapeRun, runs->count)};
    *box = (Rect){0};
    for (size_t i = 0; i < runs->count; i++) {
        const ShapeRun run = {runs->items[i].y, byte_of(runs->items[i].start + alignment, pixels),
                              byte_of(runs->items[i].end - 1 + alignment, pixels) + 1};
        ShapeRun *last = i ? &bytes.items[bytes.count - 1] : NULL;
        if (last && last->y == run.y && run.start <= last->end)
            last->end = max32(last->end, run.end);
        else
            bytes.items[bytes.count++] = run;
        *box = rect_union(*box, (Rect){run.start, run.y, run.end - run.start, 1});
    }
    for (ShapeRun *run = bytes.items; run < bytes.items + bytes.count; run++)
        *run = (ShapeRun){run->y - box->y, run->start - box->x, run->end - box->x};
    return bytes;
}

/* `x` is where the run before ended. */
static void add_run(Buffer *out, int32_t x, ShapeRun run)
{
    for (; run.start - x > LONGEST_SKIP; x += LONGEST_SKIP)
        store_u16(buffer_extend(out, 2), LONGEST_SKIP);
    do {
        const int32_t length = min32(run.end - run.start, SPR_SHAPE_LENGTH);
        store_u16(buffer_extend(out, 2), (run.start - x) | length << 8);
        x = run.start += length;
    } while (run.start < run.end);
}

/* Gives up once they are too many for a block. */
static void add_runs(Buffer *out, const ShapeRuns *runs, Rect box)
{
    const ShapeRun *run = runs->items, *const end = run + runs->count;
    for (int32_t y = 0, x = 0; y < box.h && out->size <= SPR_MAX_BLOCK; y++, x -= box.w) {
        if (run->y != y) {
            add_run(out, x, (ShapeRun){0});
            x = 0;
        }
        for (; run < end && run->y == y; x = run++->end)
            add_run(out, x, *run);
        out->data[out->size - 1] |= SPR_SHAPE_LAST;
    }
}

static void add_to(X86Emitter x86, X86Reg reg, int32_t amount)
{
    if (abs(amount) > (x86.mode == X86_8086 ? 2 : 1))
        x86_arithmetic_imm(x86, X86_ADD, reg, amount);
    else
        for (int32_t i = 0; i < abs(amount); i++)
            x86_op_on(x86, amount > 0 ? X86_OP_INC : X86_OP_DEC, reg);
}

/*
 * Copies a run, `width` bytes at a time, and adds `change` to AX and DX. The additions go between
 * the MOVS instructions, which leave the bus idle for long enough to fetch them.
 */
static void add_copy(X86Emitter x86, const Code16Costs *costs, int32_t length, unsigned width,
                     int32_t change)
{
    const int32_t count = length / (int32_t)width;
    const int32_t unrolled = count > costs->most_unrolled ? 0 : count;
    if (count > unrolled) {
        x86_mov_imm(x86, x86_full_width(x86.mode), X86_CX, (uint32_t)count);
        x86_op(x86, X86_OP_REP);
        x86_sized_op(x86, X86_OP_MOVS, width);
    }
    for (int32_t i = 0; i <= unrolled; i++) {
        if (i == unrolled / 3)
            add_to(x86, X86_AX, change);
        if (i == unrolled * 2 / 3)
            add_to(x86, X86_DX, change);
        if (i < unrolled)
            x86_sized_op(x86, X86_OP_MOVS, width);
    }
    for (unsigned rest = width / 2; rest > 0; rest /= 2)
        if ((unsigned)length & rest)
            x86_sized_op(x86, X86_OP_MOVS, rest);
}

/* Adds `rows` times a gap, and `amount`. A 386 adds the first gap and the amount in one go. */
static void add_skip(X86Emitter x86, int32_t rows, int32_t amount)
{
    if (x86.mode != X86_8086 && rows > 0 && amount != 0) {
        x86_lea(x86, X86_SI, (X86Address){X86_SI, amount}, X86_AX);
        x86_lea(x86, X86_DI, (X86Address){X86_DI, amount}, X86_DX);
        rows--;
        amount = 0;
    }
    for (int32_t row = 0; row < rows; row++) {
        x86_arithmetic(x86, X86_ADD, X86_SI, X86_AX);
        x86_arithmetic(x86, X86_ADD, X86_DI, X86_DX);
    }
    add_to(x86, X86_SI, amount);
    add_to(x86, X86_DI, amount);
}

/* On an 8086, AX and DX keep the last skip from row to row: the next is seldom far from it. */
static void add_routine(X86Emitter x86, const Code16Costs *costs, const ShapeRuns *runs, Rect box,
                        bool latched)
{
    const bool on_8086 = x86.mode == X86_8086;
    const unsigned width = latched ? 1 : on_8086 ? 2 : 4; /* a latch is a byte */
    int32_t kept = 0;
    add_skip(x86, 0, runs->items->start);
    for (size_t i = 0; i < runs->count; i++) {
        const ShapeRun run = runs->items[i];
        const ShapeRun next =
            i + 1 < runs->count ? runs->items[i + 1] : (ShapeRun){run.y, run.end, run.end};
        const int32_t rows = next.y - run.y, skip = rows * box.w + next.start - run.end;
        const int32_t change = on_8086 && rows == 1 ? skip - kept : 0;
        add_copy(x86, costs, run.end - run.start, width, change);
        kept += change;
        add_skip(x86, rows, skip - rows * kept);
    }
    x86_op(x86, x86.mode == X86_FLAT ? X86_OP_RET : X86_OP_RETF);
}

static bool fill_box(const ShapeRuns *runs, Rect box)
{
    int64_t covered = 0;
    for (size_t i = 0; i < runs->count; i++)
        covered += runs->items[i].end - runs->items[i].start;
    return covered == (int64_t)box.w * box.h;
}

Bytes shape_encode(Arena *arena, const ShapeRuns *runs, const Target *target, int32_t alignment,
                   const Format *code)
{
    Rect box;
    const ShapeRuns bytes = byte_runs(arena, runs, target->alignments, alignment, &box);
    Buffer out = {.arena = arena};
    buffer_zeros(&out, SPR_SHAPE_RUNS);
    if (!fill_box(&bytes, box))
        add_runs(&out, &bytes, box);
    /* A shape that is too intricate for a block becomes its box. */
    const bool fits = out.size <= SPR_MAX_BLOCK;
    out.size = fits ? out.size : SPR_SHAPE_RUNS;
    const size_t routine = out.size;
    const int32_t area = box.w * box.h;
    if (code && fits && area > 0 && area < UINT16_MAX)
        add_routine((X86Emitter){&out, x86_model_of(code)->mode}, &x86_model_of(code)->code16,
                    &bytes, box, target->latched);
    out.size = out.size <= SPR_MAX_BLOCK ? out.size : routine;

    store_u16(out.data + SPR_VIEW_LEFT, box.x);
    store_u16(out.data + SPR_VIEW_TOP, box.y);
    store_u16(out.data + SPR_VIEW_WIDTH, box.w);
    store_u16(out.data + SPR_VIEW_HEIGHT, box.h);
    out.data[SPR_SHAPE_SOLID] = routine == SPR_SHAPE_RUNS;
    if (out.size > routine && x86_model_of(code)->mode == X86_FLAT) {
        store_u16(out.data + SPR_SHAPE_FLAT_ROUTINE, (int64_t)routine);
    } else if (out.size > routine) {
        store_u16(out.data + SPR_SHAPE_ROUTINE, (int64_t)routine);
        store_u16(out.data + SPR_SHAPE_AREA, area);
    }
    return buffer_bytes(&out);
}

Bytes shape_missing(Arena *arena, int result)
{
    uint8_t *shape = ARENA_NEW(arena, uint8_t, SPR_SHAPE_RUNS);
    shape[SPR_SHAPE_RESULT] = (uint8_t)result;
    shape[SPR_SHAPE_SOLID] = 1;
    return (Bytes){shape, SPR_SHAPE_RUNS};
}
