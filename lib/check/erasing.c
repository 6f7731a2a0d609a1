#include "check/erasing.h"

#include "blit/sprshape.h"
#include "cpu/x86.h"

#include <string.h>

/* A flag for each byte of a part of the screen. */
typedef struct Cover {
    Rect box;
    uint8_t *flags;
    size_t size;
} Cover;

static void flag_row(uint8_t *restrict flags, const Pixel *restrict row, int32_t width)
{
    for (int32_t x = 0; x < width; x++)
        flags[x] |= row[x] != PIXEL_CLEAR;
}

/* A flag for each pixel. */
static Cover pixel_cover(Arena *arena, const Picture *layers, size_t count, Rect box)
{
    const size_t width = (size_t)box.w, size = width * (size_t)box.h;
    const Cover cover = {box, ARENA_NEW(arena, uint8_t, size), size};
    for (const Picture *layer = layers; layer < layers + count; layer++)
        for (int32_t y = 0; y < layer->box.h; y++)
            flag_row(cover.flags + (size_t)(layer->box.y + y - box.y) * width +
                         (layer->box.x - box.x),
                     picture_row(layer, y), layer->box.w);
    return cover;
}

static Cover planar_cover(Arena *arena, const Cover *pixels, int32_t alignment)
{
    const Rect box = pixels->box;
    const int32_t first = (box.x + alignment) & (SPR_PLANES - 1);
    Cover cover = {.box = {(box.x + alignment - first) / SPR_PLANES, box.y,
                           (first + box.w + SPR_PLANES - 1) / SPR_PLANES, box.h}};
    const size_t columns = (size_t)cover.box.w, width = (size_t)box.w;
    uint8_t *row = ARENA_NEW(arena, uint8_t, columns * SPR_PLANES);
    cover.size = columns * (size_t)box.h;
    cover.flags = ARENA_NEW(arena, uint8_t, cover.size);
    for (size_t y = 0; y < (size_t)box.h; y++) {
        memcpy(row + first, pixels->flags + y * width, width);
        for (size_t x = 0; x < columns; x++)
            cover.flags[y * columns + x] = SPR_U32(row + x * SPR_PLANES) != 0;
    }
    return cover;
}

/* Whether its runs could be too many for a block, so that its box may stand for it. */
static bool is_intricate(const Cover *cover)
{
    size_t runs = (size_t)cover->box.h * 2 + cover->size / SPR_SHAPE_LENGTH;
    for (size_t i = 1; i < cover->size; i++)
        runs += cover->flags[i] > cover->flags[i - 1];
    return SPR_SHAPE_RUNS + runs * 2 > SPR_MAX_BLOCK;
}

/* Has the blitter copy the shape from ones to zeros. Its box lies within the cover's. */
static bool runs_agree(Arena *arena, const Cover *cover, SprData shape, Rect box)
{
    uint8_t *copied = ARENA_NEW(arena, uint8_t, cover->size + (size_t)box.w);
    const size_t corner =
        (size_t)(box.y - cover->box.y) * (size_t)cover->box.w + (size_t)(box.x - cover->box.x);
    const SprSaved place = {.shape = shape, .columns = (unsigned)box.w, .rows = (unsigned)box.h};
    const SprRows to = {copied + corner, (unsigned)cover->box.w, 0};
    const SprRows ones = {memset(copied + cover->size, 1, (size_t)box.w), 0, 0};
    spr_copy_shape(&place, SPR_TARGET_VGA, &to, &ones);
    if (memcmp(copied, cover->flags, cover->size) == 0)
        return true;
    for (size_t i = 0; i < cover->size; i++)
        if (cover->flags[i] > copied[i])
            return false;
    return shape[SPR_SHAPE_SOLID] && is_intricate(cover);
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

static bool routine_agrees(const Cover *cover, Bytes code, Rect box, bool latched)
{
    enum { SOURCE_GAP = 1009, TARGET_GAP = 313, UNKNOWN = 7 };
    Follower follower = {code,
                         {[X86_AX] = SOURCE_GAP, [X86_CX] = UNKNOWN, [X86_DX] = TARGET_GAP},
                         .latched = latched};
    for (int32_t y = 0; y < box.h; y++) {
        const uint8_t *flags = cover->flags + (box.x - cover->box.x) +
                               (size_t)(box.y + y - cover->box.y) * (size_t)cover->box.w;
        for (int32_t x = 0; x < box.w; x++) {
            if (!flags[x])
                continue;
            if (!follow_to_move(&follower) || follower.returned ||
                follower.registers[X86_SI]++ != (uint16_t)(y * (box.w + SOURCE_GAP) + x) ||
                follower.registers[X86_DI]++ != (uint16_t)(y * (box.w + TARGET_GAP) + x))
                return false;
            follower.pending--;
        }
    }
    return follow_to_move(&follower) && follower.returned;
}

static const char *shape_fault(Arena *scratch, const Cover *cover, Bytes shape, bool latched)
{
    const SprData at = shape.data;
    const size_t routine = SPR_U16(at + SPR_SHAPE_ROUTINE);
    const Rect box = {SPR_I16(at + SPR_VIEW_LEFT), SPR_I16(at + SPR_VIEW_TOP),
                      SPR_I16(at + SPR_VIEW_WIDTH), SPR_I16(at + SPR_VIEW_HEIGHT)};
    const bool right = rect_is_empty(box)
                           ? !memchr(cover->flags, 1, cover->size)
                           : rect_contains(cover->box, box) && runs_agree(scratch, cover, at, box);
    if (!right)
        return "its shape is not what it covers";
    if (routine &&
        !routine_agrees(cover, (Bytes){at + routine, shape.size - routine}, box, latched))
        return "its routine doesn't copy what it covers";
    return NULL;
}

const char *erasing_fault(Arena *scratch, const Bank *bank, uint32_t frame, unsigned flip,
                          const Picture *layers, size_t count, Rect box)
{
    const bool latched = bank->target->latched;
    const char *fault = NULL;
    const Cover pixels =
        pixel_cover(scratch, layers, count, rect_is_empty(box) ? (Rect){0, 0, 1, 1} : box);
    for (int32_t alignment = 0; alignment < bank->target->phases && !fault; alignment++) {
        const Bytes shape = bank_shape(bank, frame, flip, (uint32_t)alignment);
        if (!shape.size)
            return spr_message(SPR_NO_SHAPE);
        const Cover cover = latched ? planar_cover(scratch, &pixels, alignment) : pixels;
        fault = shape_fault(scratch, &cover, shape, latched);
    }
    return fault;
}
