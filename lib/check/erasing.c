#include "check/erasing.h"

#include "blit/core/sprshape.h"
#include "cpu/x86.h"

#include <string.h>

/* A flag for each byte of a band of rows. */
typedef struct Cover {
    Rect box;
    uint8_t *flags; /* null if none is set */
} Cover;

static void flag_row(uint8_t *restrict flags, const Pixel *restrict row, int32_t width)
{
    for (int32_t x = 0; x < width; x++)
        flags[x] |= row[x] != PIXEL_CLEAR;
}

/* A flag for each pixel. */
static Cover pixel_cover(Arena *arena, const Picture *layers, size_t count, Rect band)
{
    Cover cover = {.box = band};
    for (const Picture *layer = layers; layer < layers + count; layer++) {
        const Rect box = rect_intersection(layer->box, band);
        if (!cover.flags && box.h)
            cover.flags = ARENA_NEW(arena, uint8_t, rect_area(band));
        for (int32_t y = box.y; y < box.y + box.h; y++)
            flag_row(cover.flags + (size_t)(y - band.y) * (size_t)band.w + (box.x - band.x),
                     picture_row(layer, y - layer->box.y), box.w);
    }
    return cover;
}

static Rect planar_box(Rect box, int32_t alignment)
{
    const Rect aligned = rect_aligned(rect_moved(box, alignment, 0), SPR_PLANES);
    return (Rect){aligned.x / SPR_PLANES, box.y, (aligned.w + SPR_PLANES - 1) / SPR_PLANES, box.h};
}

static Cover planar_cover(Arena *arena, const Cover *pixels, int32_t alignment)
{
    const Rect box = pixels->box;
    const int32_t first = (box.x + alignment) & (SPR_PLANES - 1);
    Cover cover = {.box = planar_box(box, alignment)};
    if (!pixels->flags)
        return cover;
    const size_t columns = (size_t)cover.box.w, width = (size_t)box.w;
    uint8_t *row = ARENA_NEW(arena, uint8_t, columns * SPR_PLANES);
    cover.flags = ARENA_NEW(arena, uint8_t, rect_area(cover.box));
    for (size_t y = 0; y < (size_t)box.h; y++) {
        memcpy(row + first, pixels->flags + y * width, width);
        for (size_t x = 0; x < columns; x++)
            cover.flags[y * columns + x] = SPR_U32(row + x * SPR_PLANES) != 0;
    }
    return cover;
}

/* Has the blitter copy the shape's rows in a band, which spans its `box`, from ones to zeros. */
static const uint8_t *copied_flags(Arena *arena, SprData shape, Rect box, Rect band)
{
    uint8_t *copied = ARENA_NEW(arena, uint8_t, rect_area(band) + (size_t)box.w);
    const Rect shown = rect_intersection(box, band);
    if (rect_is_empty(shown))
        return copied;
    const size_t corner = (size_t)(shown.y - band.y) * (size_t)band.w + (size_t)(box.x - band.x);
    const SprSaved place = {.shape = shape,
                            .columns = (unsigned)box.w,
                            .rows = (unsigned)shown.h,
                            .skip_y = (unsigned)(shown.y - box.y)};
    const SprRows to = {copied + corner, (unsigned)band.w, 0};
    const SprRows ones = {memset(copied + rect_area(band), 1, (size_t)box.w), 0, 0};
    spr_copy_shape(&place, SPR_TARGET_VGA, &to, &ones);
    return copied;
}

/* Follows a routine from one byte that it copies to the next. It may use only what it needs to. */
typedef struct Follower {
    Bytes code;
    uint16_t registers[X86_REGS];
    uint32_t pending; /* bytes left of the move in hand */
    bool latched, returned;
} Follower;

static bool follow_instruction(Follower *follower)
{
    X86Instruction next;
    if (!x86_decode(follower->code, &next))
        return false;
    follower->code = (Bytes){follower->code.data + next.size, follower->code.size - next.size};
    follower->returned = next.operation == X86_RETF && next.size == 1;
    uint16_t *registers = follower->registers;
    if (next.operation == X86_MOVS) {
        follower->pending = (next.repeats ? registers[X86_CX] : 1U) << next.wide;
        registers[X86_CX] = next.repeats ? 0 : registers[X86_CX];
        return next.override == X86_NO_OVERRIDE && !(next.wide && follower->latched);
    }
    const unsigned to = next.to.number;
    if (!next.wide || next.to.place != X86_IN_REGISTER || (to >= X86_BX && to <= X86_BP))
        return follower->returned;
    if (next.operation == X86_INC || next.operation == X86_DEC) {
        registers[to] = (uint16_t)(registers[to] + (next.operation == X86_INC ? 1 : -1));
        return true;
    }
    const uint16_t value =
        next.from.place == X86_IN_CODE ? next.immediate : registers[next.from.number];
    registers[to] = (uint16_t)(value + (next.operation == X86_ADD ? registers[to] : 0));
    return (next.operation == X86_ADD || next.operation == X86_MOV) &&
           (next.from.place == X86_IN_CODE || next.from.place == X86_IN_REGISTER);
}

static bool follow_to_move(Follower *follower)
{
    while (!follower->pending && !follower->returned)
        if (!follow_instruction(follower))
            return false;
    return true;
}

enum { SOURCE_GAP = 1009, TARGET_GAP = 313, UNKNOWN = 7 };

/* One alignment's shape, as it is compared with band after band. */
typedef struct Tracing {
    SprData shape;
    Rect box;
    Follower follower; /* no code if there is no routine */
    bool copies_more;  /* than is covered */
    size_t runs;       /* at least as many as a shape would need for the cover */
} Tracing;

static Tracing start_tracing(Bytes shape, bool latched)
{
    const SprData at = shape.data;
    const size_t routine = SPR_U16(at + SPR_SHAPE_ROUTINE);
    return (Tracing){
        .shape = at,
        .box = {SPR_I16(at + SPR_VIEW_LEFT), SPR_I16(at + SPR_VIEW_TOP),
                SPR_I16(at + SPR_VIEW_WIDTH), SPR_I16(at + SPR_VIEW_HEIGHT)},
        .follower = {routine ? (Bytes){at + routine, shape.size - routine} : (Bytes){0},
                     {[X86_AX] = SOURCE_GAP, [X86_CX] = UNKNOWN, [X86_DX] = TARGET_GAP},
                     .latched = latched}};
}

/* Whether the shape copies all that is covered. */
static bool runs_cover(Arena *arena, Tracing *tracing, const Cover *cover)
{
    const uint8_t *copied = copied_flags(arena, tracing->shape, tracing->box, cover->box);
    const size_t size = rect_area(cover->box);
    tracing->runs += (size_t)cover->box.h * 2 + size / SPR_SHAPE_LENGTH;
    if (!cover->flags) {
        tracing->copies_more |= memchr(copied, 1, size) != NULL;
        return true;
    }
    for (size_t i = 1; tracing->shape[SPR_SHAPE_SOLID] && i < size; i++)
        tracing->runs += cover->flags[i] > cover->flags[i - 1];
    if (memcmp(copied, cover->flags, size) == 0)
        return true;
    tracing->copies_more = true;
    for (size_t i = 0; i < size; i++)
        if (cover->flags[i] > copied[i])
            return false;
    return true;
}

static bool routine_covers(Tracing *tracing, const Cover *cover)
{
    Follower *follower = &tracing->follower;
    const Rect box = tracing->box, shown = rect_intersection(box, cover->box);
    for (int32_t y = shown.y - box.y; cover->flags && y < shown.y + shown.h - box.y; y++) {
        const uint8_t *flags = cover->flags + (box.x - cover->box.x) +
                               (size_t)(box.y + y - cover->box.y) * (size_t)cover->box.w;
        for (int32_t x = 0; x < box.w; x++) {
            if (!flags[x])
                continue;
            if (!follow_to_move(follower) || follower->returned ||
                follower->registers[X86_SI]++ != (uint16_t)(y * (box.w + SOURCE_GAP) + x) ||
                follower->registers[X86_DI]++ != (uint16_t)(y * (box.w + TARGET_GAP) + x))
                return false;
            follower->pending--;
        }
    }
    return true;
}

static const char WRONG_SHAPE[] = "its shape is not what it covers";
static const char WRONG_ROUTINE[] = "its routine doesn't copy what it covers";

static const char *band_fault(Arena *arena, Tracing *tracing, const Cover *cover)
{
    if (!runs_cover(arena, tracing, cover))
        return WRONG_SHAPE;
    return tracing->follower.code.data && !routine_covers(tracing, cover) ? WRONG_ROUTINE : NULL;
}

static const char *final_fault(Tracing *tracing)
{
    /* Where the runs could be too many for a block, the box may stand for them. */
    const bool may_be_box = SPR_SHAPE_RUNS + tracing->runs * 2 > SPR_MAX_BLOCK;
    if (tracing->copies_more && !(tracing->shape[SPR_SHAPE_SOLID] && may_be_box))
        return WRONG_SHAPE;
    Follower *follower = &tracing->follower;
    return follower->code.data && !(follow_to_move(follower) && follower->returned) ? WRONG_ROUTINE
                                                                                    : NULL;
}

const char *erasing_fault(Arena *scratch, const Bank *bank, uint32_t frame, unsigned flip,
                          const Picture *layers, size_t count)
{
    const bool latched = bank->target->latched;
    const int32_t alignments = latched ? SPR_PLANES : 1;
    const Rect box = pictures_box(layers, count);
    Tracing tracings[SPR_PLANES];
    for (int32_t i = 0; i < alignments; i++) {
        const Bytes shape = bank_shape(bank, frame, flip, (uint32_t)i);
        if (!shape.size)
            return spr_message(SPR_NO_SHAPE);
        tracings[i] = start_tracing(shape, latched);
        if (!rect_is_empty(tracings[i].box) &&
            !rect_contains(latched ? planar_box(box, i) : box, tracings[i].box))
            return WRONG_SHAPE;
    }
    const char *fault = NULL;
    for (Rect band = rect_first_rows(box); !fault && !rect_is_empty(band);
         band = rect_next_rows(box, band)) {
        const Cover pixels = pixel_cover(scratch, layers, count, band);
        for (int32_t i = 0; i < alignments && !fault; i++) {
            const Cover cover = latched ? planar_cover(scratch, &pixels, i) : pixels;
            fault = band_fault(scratch, &tracings[i], &cover);
        }
        arena_clear(scratch);
    }
    for (int32_t i = 0; i < alignments && !fault; i++)
        fault = final_fault(&tracings[i]);
    return fault;
}
