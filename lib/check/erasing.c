/*
 * Works out from the model which bytes a view covers, a few rows at a time. The blitter must copy
 * just those by the shape's runs, and the shape's routine must copy just those, in order.
 */
#include "check/check.h"

#include "blit/core/sprshape.h"
#include "cpu/x86_run.h"

#include <string.h>

/* A flag for each byte of some rows. */
typedef struct CoveredBytes {
    Rect box;
    uint8_t *flags; /* null if none is set */
} CoveredBytes;

static void flag_row(uint8_t *restrict flags, const Pixel *restrict row, int32_t width)
{
    FOR_EACH_COLUMN(x, width, flags[x] |= row[x] != PIXEL_CLEAR);
}

/* A flag for each pixel. */
static CoveredBytes pixel_cover(Arena *arena, const Picture *pictures, size_t count, Rect rows)
{
    CoveredBytes cover = {.box = rows};
    for (const Picture *picture = pictures; picture < pictures + count; picture++) {
        const Rect box = rect_intersection(picture->box, rows);
        if (!cover.flags && box.h)
            cover.flags = ARENA_NEW(arena, uint8_t, rect_area(rows));
        for (int32_t y = box.y; y < box.y + box.h; y++)
            flag_row(cover.flags + (size_t)(y - rows.y) * (size_t)rows.w + (box.x - rows.x),
                     picture_row(picture, y - picture->box.y), box.w);
    }
    return cover;
}

static Rect planar_box(Rect box, int32_t alignment)
{
    const Rect aligned = rect_aligned(rect_moved(box, alignment, 0), SPR_PLANES);
    return (Rect){aligned.x / SPR_PLANES, box.y, (aligned.w + SPR_PLANES - 1) / SPR_PLANES, box.h};
}

static CoveredBytes planar_cover(Arena *arena, const CoveredBytes *pixels, int32_t alignment)
{
    const Rect box = pixels->box;
    const int32_t first = (box.x + alignment) & (SPR_PLANES - 1);
    CoveredBytes cover = {.box = planar_box(box, alignment)};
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

/* Has the blitter copy ones onto zeros, by the part of the shape that lies in `rows`. */
static const uint8_t *copied_flags(Arena *arena, SprData shape, Rect box, Rect rows)
{
    uint8_t *copied = ARENA_NEW(arena, uint8_t, rect_area(rows) + (size_t)box.w);
    const Rect shown = rect_intersection(box, rows);
    if (rect_is_empty(shown))
        return copied;
    const size_t corner = (size_t)(shown.y - rows.y) * (size_t)rows.w + (size_t)(box.x - rows.x);
    const SprSaved place = {.shape = shape,
                            .columns = (unsigned)box.w,
                            .rows = (unsigned)shown.h,
                            .skip_y = (unsigned)(shown.y - box.y)};
    const SprRows to = {copied + corner, (unsigned)rows.w, 0};
    const SprRows ones = {memset(copied + rect_area(rows), 1, (size_t)box.w), 0, 0};
    spr_copy_shape(&place, SPR_SCREEN_LINEAR, &to, &ones);
    return copied;
}

/* Pitches less the box's width. They differ, so that a routine can't pass by mixing them up. */
enum { SOURCE_GAP = 1009, DESTINATION_GAP = 313 };

static const char WRONG_SHAPE[] = "its shape is not what it covers";
static const char WRONG_ROUTINE[] = "its routine doesn't copy what it covers";

/* One alignment's shape, as it is compared with the cover from the top down. */
typedef struct ShapeCheck {
    SprData shape;
    Rect box;
    uint32_t address_bits;
    bool has_routine;
    bool copies_more;   /* than is covered */
    size_t runs;        /* at least as many as a shape would need for the cover */
    X86Copying routine; /* what it copied */
    size_t matched;     /* how many of those copies are accounted for */
} ShapeCheck;

/* Runs its routine, if it has one. False if that breaks the contract. */
static bool start_check(Arena *arena, ShapeCheck *check, Bytes shape, const Bank *bank)
{
    const SprData at = shape.data;
    const Format *code = bank->formats[SPR_ID_CODE16];
    const bool flat = !SPR_U16(at + SPR_SHAPE_ROUTINE);
    const size_t routine = SPR_U16(at + (flat ? SPR_SHAPE_FLAT_ROUTINE : SPR_SHAPE_ROUTINE));
    *check = (ShapeCheck){.shape = at,
                          .box = {SPR_I16(at + SPR_VIEW_LEFT), SPR_I16(at + SPR_VIEW_TOP),
                                  SPR_I16(at + SPR_VIEW_WIDTH), SPR_I16(at + SPR_VIEW_HEIGHT)},
                          .has_routine = routine != 0,
                          .address_bits = flat ? UINT32_MAX : UINT16_MAX,
                          .routine = {SOURCE_GAP, DESTINATION_GAP, .arena = arena}};
    const X86Call call = {.contract = X86_COPIES_SHAPE,
                          .code = {at + routine, shape.size - routine},
                          .planar = bank->target->latched,
                          .copying = &check->routine,
                          .flat = flat,
                          .real_386 = code && code->blitter->cpu == SPR_CPU_386_REAL};
    return !routine || !x86_run(&call, NULL);
}

/* Whether the shape copies all that is covered. */
static bool runs_cover(Arena *arena, ShapeCheck *check, const CoveredBytes *cover)
{
    const uint8_t *copied = copied_flags(arena, check->shape, check->box, cover->box);
    const size_t size = rect_area(cover->box);
    check->runs += (size_t)cover->box.h * 2 + size / SPR_SHAPE_LENGTH;
    if (!cover->flags) {
        check->copies_more |= memchr(copied, 1, size) != NULL;
        return true;
    }
    for (size_t i = 1; check->shape[SPR_SHAPE_SOLID] && i < size; i++)
        check->runs += cover->flags[i] > cover->flags[i - 1];
    if (memcmp(copied, cover->flags, size) == 0)
        return true;
    check->copies_more = true;
    for (size_t i = 0; i < size; i++)
        if (cover->flags[i] > copied[i])
            return false;
    return true;
}

/* Takes each covered byte off the front of the routine's copies. False if it is not there. */
static bool routine_covers(ShapeCheck *check, const CoveredBytes *cover)
{
    const Rect box = check->box, shown = rect_intersection(box, cover->box);
    for (int32_t y = shown.y - box.y; cover->flags && y < shown.y + shown.h - box.y; y++) {
        const uint8_t *flags = cover->flags + (box.x - cover->box.x) +
                               (size_t)(box.y + y - cover->box.y) * (size_t)cover->box.w;
        for (int32_t x = 0; x < box.w; x++) {
            if (!flags[x])
                continue;
            if (check->matched == check->routine.copies.count)
                return false;
            X86Copy *copy = &check->routine.copies.items[check->matched];
            if ((copy->from++ - (uint32_t)(y * (box.w + SOURCE_GAP) + x)) & check->address_bits ||
                (copy->to++ - (uint32_t)(y * (box.w + DESTINATION_GAP) + x)) & check->address_bits)
                return false;
            check->matched += --copy->bytes == 0;
        }
    }
    return true;
}

static const char *fault_in_rows(Arena *arena, ShapeCheck *check, const CoveredBytes *cover)
{
    if (!runs_cover(arena, check, cover))
        return WRONG_SHAPE;
    return check->has_routine && !routine_covers(check, cover) ? WRONG_ROUTINE : NULL;
}

static const char *final_fault(const ShapeCheck *check)
{
    /* Where the runs could be too many for a block, the box may stand for them. */
    const bool may_be_box = SPR_SHAPE_RUNS + check->runs * 2 > SPR_MAX_BLOCK;
    if (check->copies_more && !(check->shape[SPR_SHAPE_SOLID] && may_be_box))
        return WRONG_SHAPE;
    return check->matched < check->routine.copies.count ? WRONG_ROUTINE : NULL;
}

const char *erasing_fault(Arena *arena, Arena *scratch, const Bank *bank, uint32_t frame,
                          unsigned flip, const Picture *pictures, size_t count)
{
    const bool latched = bank->target->latched;
    const int32_t alignments = latched ? SPR_PLANES : 1;
    const Rect box = pictures_box(pictures, count);
    ShapeCheck checks[SPR_PLANES];
    for (int32_t i = 0; i < alignments; i++) {
        const Bytes shape = bank_shape(bank, frame, flip, (uint32_t)i);
        if (!shape.size)
            return spr_message(SPR_NO_SHAPE);
        if (!start_check(arena, &checks[i], shape, bank))
            return WRONG_ROUTINE;
        if (!rect_is_empty(checks[i].box) &&
            !rect_contains(latched ? planar_box(box, i) : box, checks[i].box))
            return WRONG_SHAPE;
    }
    const char *fault = NULL;
    for (Rect rows = rect_first_rows(box); !fault && !rect_is_empty(rows);
         rows = rect_next_rows(box, rows)) {
        const CoveredBytes pixels = pixel_cover(scratch, pictures, count, rows);
        for (int32_t i = 0; i < alignments && !fault; i++) {
            const CoveredBytes cover = latched ? planar_cover(scratch, &pixels, i) : pixels;
            fault = fault_in_rows(scratch, &checks[i], &cover);
        }
        arena_clear(scratch);
    }
    for (int32_t i = 0; i < alignments && !fault; i++)
        fault = final_fault(&checks[i]);
    return fault;
}
