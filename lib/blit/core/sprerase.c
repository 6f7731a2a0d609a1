/* Erasing, saving and restoring, in portable C. */
#include "sprflat.h"
#include "sprshape.h"
#include "sprshort.h"

#ifndef SPR_REAL_MODE
#include <string.h>

/* ---- Copying what shows of a shape ---- */

/* Only a shape with no 8086 routine can have one for the 386, so this reads both fields. */
#define HAS_FLAT_ROUTINE(shape) \
    (SPR_U16((shape) + SPR_SHAPE_FLAT_ROUTINE) && !SPR_U16((shape) + SPR_SHAPE_ROUTINE))

#define ROUTINE_OF(shape) ((size_t)(shape) + SPR_U16((shape) + SPR_SHAPE_FLAT_ROUTINE))

/*
 * Moves `run` to the first that shows of a place's shape. Sets `x` to the column at which the one
 * before it ended, counted from the first that shows.
 */
#define SKIP_ROWS(place, run, x)                                                          \
    (run) = (place)->shape + SPR_SHAPE_RUNS;                                              \
    (x) = -(int)(place)->skip_x;                                                          \
    if ((place)->skip_y) {                                                                \
        unsigned rows = (place)->skip_y;                                                  \
        (x) -= (int)(rows * (SPR_U16((place)->shape + SPR_VIEW_WIDTH) + SPR_SHAPE_LAST)); \
        do {                                                                              \
            (x) += (run)[0] + (run)[1];                                                   \
            (run) += 2;                                                                   \
        } while (!((run)[-1] & SPR_SHAPE_LAST) || --rows);                                \
    }

#ifdef SPR_DOS32
static void copy_box_rows(const SprSaved *place, int screen, const SprRows *to, const SprRows *from)
{
    if (screen == SPR_SCREEN_PLANAR)
        spr_latch_rows(to->first, from->first, place->columns, place->rows, (int)to->pitch,
                       (int)from->pitch);
    else
        spr_copy_rows(to->first, from->first, place->columns, place->rows, (int)to->pitch,
                      (int)from->pitch);
}

static void copy_whole_runs(const SprSaved *place, int screen, const SprRows *to,
                            const SprRows *from)
{
    SprData run;
    int x;
    SKIP_ROWS(place, run, x)
    if (screen == SPR_SCREEN_PLANAR)
        spr_latch_shape_runs(to->first + x, from->first + x, (size_t)run, place->rows,
                             (int)(to->pitch - place->columns),
                             (int)(from->pitch - place->columns));
    else
        spr_copy_shape_runs(to->first + x, from->first + x, (size_t)run, place->rows,
                            (int)(to->pitch - place->columns), (int)(from->pitch - place->columns));
}

static void copy_cut_runs(const SprSaved *place, int screen, const SprRows *to, const SprRows *from)
{
    SprCutShape cut;
    SprData run;
    int x;
    cut.columns = (int)place->columns;
    cut.width = (int)SPR_U16(place->shape + SPR_VIEW_WIDTH);
    cut.to_pitch = (int)to->pitch;
    cut.from_pitch = (int)from->pitch;
    SKIP_ROWS(place, run, x)
    if (screen == SPR_SCREEN_PLANAR || cut.columns < SPR_NARROW_ROW)
        spr_latch_cut_runs(to->first, from->first, (size_t)run, place->rows, x, (int)&cut);
    else
        spr_copy_cut_runs(to->first, from->first, (size_t)run, place->rows, x, (int)&cut);
}

#define spr_copy_shape(place, screen, to, from)                               \
    ((place)->shape[SPR_SHAPE_SOLID] ? copy_box_rows(place, screen, to, from) \
     : (place)->columns == SPR_U16((place)->shape + SPR_VIEW_WIDTH)           \
         ? copy_whole_runs(place, screen, to, from)                           \
         : copy_cut_runs(place, screen, to, from))
#else
static void copy_runs(const SprSaved *place, const SprRows *to, const SprRows *from)
{
    const int width = SPR_I16(place->shape + SPR_VIEW_WIDTH), columns = (int)place->columns;
    SprData run;
    int x;
    unsigned long row;
    SKIP_ROWS(place, run, x)
    for (row = 0; row < place->rows; run += 2) {
        const int start = x + run[0], first = start < 0 ? 0 : start;
        int last;
        x = start + (run[1] & SPR_SHAPE_LENGTH);
        last = x < columns ? x : columns;
        if (last > first)
            memmove(to->first + row * to->pitch + first, from->first + row * from->pitch + first,
                    (size_t)(last - first));
        if (run[1] & SPR_SHAPE_LAST) {
            x -= width;
            row++;
        }
    }
}

void spr_copy_shape(const SprSaved *place, int screen, const SprRows *to, const SprRows *from)
{
    /* The model has no latches, so it copies plane by plane. */
    SprRows into = *to, source = *from;
    unsigned plane;
    for (plane = 0; plane < (screen == SPR_SCREEN_PLANAR ? SPR_PLANES : 1U); plane++) {
        into.first = to->first + plane * to->plane_bytes;
        source.first = from->first + plane * from->plane_bytes;
        if (!place->shape[SPR_SHAPE_SOLID])
            copy_runs(place, &into, &source);
        else
            spr_copy_rows(into.first, source.first, place->columns, place->rows, (int)to->pitch,
                          (int)from->pitch);
    }
}
#endif

/* ---- Finding it ---- */

#define HAS_SHORT_SHAPES(surface, bank) \
    ((surface)->target == (bank)->state.target && (bank)->state.first_shape)
#define SHORT_SHAPE(bank, frame, flip, x, kind)                          \
    SPR_BLOCK(bank, (bank)->state.first_shape + SPR_ALIGNMENT(x, kind) + \
                        (SPR_VIEW_NUMBER(bank, frame, flip) << SPR_SHIFT_##kind))

/* The clip rectangle's columns, moved out to whole bytes. */
#define BYTE_LEFT(surface, shift) ((surface)->clip_left >> (shift))
#define BYTE_RIGHT(surface, shift) (((surface)->clip_right + (1 << (shift)) - 1) >> (shift))

#define IF_SHAPE_IS_WHOLE(x, y, kind, hidden, block)                         \
    SPR_IF_WHOLE(surface, shape, x, y, BYTE_LEFT(surface, SPR_SHIFT_##kind), \
                 BYTE_RIGHT(surface, SPR_SHIFT_##kind), hidden, block)

/* Finds what shows of the place's shape, whose origin is in byte x. With none, it has no rows. */
static int clip_shape(SprSaved *place, const SprSurface *surface, int x, int y)
{
    const SprData shape = place->shape;
    int left = surface->clip_left, right = surface->clip_right;
    if (surface->pixel_shift) {
        left = BYTE_LEFT(surface, SPR_PLANE_SHIFT);
        right = BYTE_RIGHT(surface, SPR_PLANE_SHIFT);
    }
    place->rows = 0;
    place->columns = 0;
    x = SPR_ADD(x, SPR_I16(shape + SPR_VIEW_LEFT));
    SPR_CLIP_AXIS(x, SPR_U16(shape + SPR_VIEW_WIDTH), left, right, place->skip_x, place->columns,
                  return shape[SPR_SHAPE_RESULT])
    y = SPR_ADD(y, SPR_I16(shape + SPR_VIEW_TOP));
    SPR_CLIP_AXIS(y, SPR_U16(shape + SPR_VIEW_HEIGHT), surface->clip_top, surface->clip_bottom,
                  place->skip_y, place->rows, return SPR_OK)
    place->screen.first = surface->pixels + (long)y * surface->pitch + x;
    place->screen.pitch = (unsigned)surface->pitch;
    SPR_SET_PLANE_BYTES(place->screen, surface->plane_bytes);
    return SPR_OK;
}

/* The long way to a place, which finds every error. */
static int locate(SprSaved *place, const SprSurface *surface, const SprBank *bank,
                  const SprItem *item)
{
    const int result = spr_shape(bank, item->frame, item->flip, (unsigned)item->x, &place->shape);
    if (result != SPR_OK)
        return result;
    if (surface->target != bank->state.target)
        return SPR_WRONG_TARGET;
    return clip_shape(place, surface, item->x >> surface->pixel_shift, item->y);
}

/* ---- Erasing ---- */

#define ARE_ALIKE(a, b)                                                                    \
    ((a)->target == (b)->target && (a)->pitch == (b)->pitch && (a)->width == (b)->width && \
     (a)->height == (b)->height)

#define BEGIN_LINEAR ((void)0)
#define END_LINEAR ((void)0)
#define BEGIN_PLANAR        \
    SPR_WRITE_PLANES(0xFU); \
    SPR_USE_LATCHES(1)
#define END_PLANAR SPR_USE_LATCHES(0)

static void erase_place(const SprSaved *place, const SprSurface *surface,
                        const SprSurface *background)
{
    SprRows from;
    from.first = background->pixels + (place->screen.first - surface->pixels);
    from.pitch = place->screen.pitch;
    SPR_SET_PLANE_BYTES(from, background->plane_bytes);
    spr_copy_shape(place, surface->screen, &place->screen, &from);
}

#ifdef SPR_DOS32
#define COPY_LINEAR_RUNS spr_copy_shape_runs
#define COPY_PLANAR_RUNS spr_latch_shape_runs
#define COPY_LINEAR_ROWS spr_copy_rows
#define COPY_PLANAR_ROWS spr_latch_rows

/* Erases a shape at `left`, `top`, with no place made for it, and goes on with `erased`. */
#define ERASE_WHOLE(kind, erased)                                                                  \
    {                                                                                              \
        const int offset = top * surface->pitch + left;                                            \
        const int gap = surface->pitch - (int)SPR_U16(shape + SPR_VIEW_WIDTH);                     \
        if (HAS_FLAT_ROUTINE(shape)) {                                                             \
            spr_run_routine(surface->pixels + offset, background->pixels + offset,                 \
                            ROUTINE_OF(shape), 0, gap, gap);                                       \
            erased;                                                                                \
        }                                                                                          \
        if (!shape[SPR_SHAPE_SOLID]) {                                                             \
            COPY_##kind##_RUNS(surface->pixels + offset, background->pixels + offset,              \
                               (unsigned)shape + SPR_SHAPE_RUNS, SPR_U16(shape + SPR_VIEW_HEIGHT), \
                               gap, gap);                                                          \
            erased;                                                                                \
        }                                                                                          \
        COPY_##kind##_ROWS(surface->pixels + offset, background->pixels + offset,                  \
                           SPR_U16(shape + SPR_VIEW_WIDTH), SPR_U16(shape + SPR_VIEW_HEIGHT),      \
                           surface->pitch, surface->pitch);                                        \
        erased;                                                                                    \
    }
#define ERASE_IF_WHOLE(x, y, kind, erased) \
    IF_SHAPE_IS_WHOLE((x) >> SPR_SHIFT_##kind, y, kind, (void)0, ERASE_WHOLE(kind, erased))
#else
#define ERASE_IF_WHOLE(x, y, kind, erased)
#endif

#define ERASE_ITEMS(kind)                                                                       \
    BEGIN_##kind;                                                                               \
    do {                                                                                        \
        int result;                                                                             \
        if (items->frame < short_frames && items->flip < bank->state.flips) {                   \
            const SprData shape = SHORT_SHAPE(bank, items->frame, items->flip, items->x, kind); \
            ERASE_IF_WHOLE(items->x, items->y, kind, continue)                                  \
            place.shape = shape;                                                                \
            result = clip_shape(&place, surface, items->x >> SPR_SHIFT_##kind, items->y);       \
        } else {                                                                                \
            result = locate(&place, surface, bank, items);                                      \
        }                                                                                       \
        if (result == SPR_OK && place.rows)                                                     \
            erase_place(&place, surface, background);                                           \
        else if (first_error == SPR_OK)                                                         \
            first_error = result;                                                               \
    } while (items++, --count);                                                                 \
    END_##kind

int spr_erase_list(const SprSurface *surface, const SprSurface *background, const SprBank *bank,
                   const SprItem *items, unsigned count)
{
    const unsigned short_frames = HAS_SHORT_SHAPES(surface, bank) ? bank->state.short_frames : 0;
    SprSaved place;
    int first_error = SPR_OK;
    if (!count)
        return SPR_OK;
    if (!ARE_ALIKE(surface, background))
        return SPR_WRONG_TARGET;
    if (surface->screen == SPR_SCREEN_PLANAR) {
        ERASE_ITEMS(PLANAR);
    } else {
        ERASE_ITEMS(LINEAR);
    }
    return first_error;
}

#define ERASE_ONE(kind)                                                 \
    {                                                                   \
        const SprData shape = SHORT_SHAPE(bank, frame, flip, x, kind);  \
        BEGIN_##kind;                                                   \
        ERASE_IF_WHOLE(x, y, kind, END_##kind; return SPR_OK)           \
        place.shape = shape;                                            \
        result = clip_shape(&place, surface, x >> SPR_SHIFT_##kind, y); \
        if (place.rows)                                                 \
            erase_place(&place, surface, background);                   \
        END_##kind;                                                     \
        return result;                                                  \
    }

int spr_erase(const SprSurface *surface, const SprSurface *background, const SprBank *bank,
              unsigned frame, int x, int y, unsigned flip)
{
    SprItem item;
    if (SPR_IS_SHORT(bank, frame, flip) && HAS_SHORT_SHAPES(surface, bank) &&
        ARE_ALIKE(surface, background)) {
        SprSaved place;
        int result;
        if (surface->pixel_shift)
            ERASE_ONE(PLANAR)
        ERASE_ONE(LINEAR)
    }
    SPR_SET_ITEM(item, frame, x, y, flip);
    return spr_erase_list(surface, background, bank, &item, 1);
}

/* ---- The stack of saves. Each takes the rows and columns of its box that show. ---- */

void spr_forget(SprSaves *saves)
{
    saves->count = 0;
    saves->used = 0;
}

void spr_saves(SprSaves *saves, SprSaved *records, unsigned count, SprByte *room,
               unsigned long bytes)
{
    saves->records = records;
    saves->most = count < SPR_ALL ? count : SPR_ALL;
    saves->room = room;
    saves->bytes = bytes;
    saves->plane_bytes = 0;
    saves->screen = SPR_SCREEN_LINEAR;
    spr_forget(saves);
}

void spr_saves_on(SprSaves *saves, SprSaved *records, unsigned count, const SprSurface *room)
{
    spr_saves(saves, records, count, room->pixels, spr_surface_bytes(room));
    saves->plane_bytes = room->plane_bytes;
    saves->screen = room->screen;
}

unsigned spr_measure_saves(const SprSaves *saves, unsigned long *room)
{
    *room = saves->bytes;
    return saves->most;
}

/* As locate(), for a packed screen. A frame that snaps to the left stays within the same bytes. */
static int locate_box(SprSaved *place, const SprSurface *surface, const SprBank *bank,
                      const SprItem *item)
{
    const int y = item->y;
    int x = item->x;
    const int shift = (int)surface->pixel_shift, in_byte = (1 << shift) - 1;
    const int clip_left = surface->clip_left & ~in_byte,
              clip_right = (surface->clip_right + in_byte) & ~in_byte;
    SprRect box;
    unsigned pixels, rows;
    const int result = spr_bounds(bank, item->frame, item->flip, &box);
    if (result != SPR_OK)
        return result;
    if (surface->target != bank->state.target)
        return SPR_WRONG_TARGET;
    memset(place, 0, sizeof *place);
    if (SPR_OUT_OF_REACH(x) || SPR_OUT_OF_REACH(y))
        return SPR_OK;
    pixels =
        spr_visible_length(x + box.x, (unsigned)box.width, clip_left, clip_right, &place->skip_x);
    rows = spr_visible_length(y + box.y, (unsigned)box.height, surface->clip_top,
                              surface->clip_bottom, &place->skip_y);
    if (!pixels || !rows)
        return SPR_OK;
    x += box.x + (int)place->skip_x;
    place->skip_y += (unsigned)(y + box.y);
    place->columns = (unsigned)((x & in_byte) + (int)pixels + in_byte) >> shift;
    place->rows = rows;
    place->planes = surface->planes;
    place->odd_rows = surface->odd_rows;
    place->screen.first = surface->pixels + (x >> shift);
    place->screen.pitch = (unsigned)surface->pitch;
    place->screen.plane_bytes = surface->plane_bytes;
    return SPR_OK;
}

static void copy_box(const SprSaved *place, SprByte *room, int saving)
{
    const unsigned long pitch = place->screen.pitch;
    unsigned plane, y;
    for (plane = 0; plane < place->planes; plane++)
        for (y = place->skip_y; y < place->skip_y + place->rows; y++, room += place->columns) {
            SprByte *screen =
                place->screen.first + plane * place->screen.plane_bytes +
                (place->odd_rows ? y % 2 * place->odd_rows + y / 2 * pitch : y * pitch);
            memmove(saving ? room : screen, saving ? screen : room, place->columns);
        }
}

/* Copies between a place on the screen and the stack's first free room, which is `room`. */
#define COPY_SAVED(saves, place, to, from, saving)              \
    {                                                           \
        SprRows room;                                           \
        room.first = (saves)->room + (saves)->used;             \
        room.pitch = (place)->columns;                          \
        SPR_SET_PLANE_BYTES(room, (saves)->plane_bytes);        \
        if ((saves)->screen == SPR_SCREEN_PLANAR) {             \
            BEGIN_PLANAR;                                       \
            spr_copy_shape(place, SPR_SCREEN_PLANAR, to, from); \
            END_PLANAR;                                         \
        } else if ((place)->shape) {                            \
            spr_copy_shape(place, SPR_SCREEN_LINEAR, to, from); \
        } else {                                                \
            copy_box(place, room.first, saving);                \
        }                                                       \
    }

#ifdef SPR_DOS32
/* Saves a shape at `left`, `top` and returns, if it has a routine and there is room. */
#define SAVE_WHOLE(kind)                                                                        \
    {                                                                                           \
        const unsigned used = (unsigned)saves->used;                                            \
        place->area = SPR_U16(shape + SPR_VIEW_WIDTH) * SPR_U16(shape + SPR_VIEW_HEIGHT);       \
        if (HAS_FLAT_ROUTINE(shape) && place != &spare && place->area <= saves->bytes - used) { \
            saves->count++;                                                                     \
            saves->used = used + place->area;                                                   \
            place->routine = ROUTINE_OF(shape);                                                 \
            place->screen.first = surface->pixels + (top * surface->pitch + left);              \
            place->gap = surface->pitch - (int)SPR_U16(shape + SPR_VIEW_WIDTH);                 \
            BEGIN_##kind;                                                                       \
            spr_run_routine(saves->room + used, place->screen.first, place->routine, 0, 0,      \
                            place->gap);                                                        \
            END_##kind;                                                                         \
            return SPR_OK;                                                                      \
        }                                                                                       \
    }
#define SAVE_HIDDEN                                             \
    if (shape[SPR_SHAPE_RESULT] == SPR_OK && place != &spare) { \
        place->routine = 0;                                     \
        place->area = 0;                                        \
        saves->count++;                                         \
        return SPR_OK;                                          \
    }
#define SAVE_IF_WHOLE(kind) IF_SHAPE_IS_WHOLE(x, y, kind, SAVE_HIDDEN, SAVE_WHOLE(kind))

#define RESTORE_BY_ROUTINE(saves, place)                                                       \
    spr_run_routine((place)->screen.first, (saves)->room + (saves)->used, (place)->routine, 0, \
                    (place)->gap, 0)
#else
#define SAVE_IF_WHOLE(kind)
#endif

int spr_save(const SprSurface *surface, SprSaves *saves, const SprBank *bank, unsigned frame, int x,
             int y, unsigned flip)
{
    SprSaved spare;
    SprSaved *const place = saves->count < saves->most ? saves->records + saves->count : &spare;
    int result = SPR_WRONG_TARGET;
    if (saves->screen == surface->screen && SPR_IS_SHORT(bank, frame, flip) &&
        HAS_SHORT_SHAPES(surface, bank)) {
        SprData shape;
        if (surface->pixel_shift) {
            shape = SHORT_SHAPE(bank, frame, flip, x, PLANAR);
            x >>= SPR_PLANE_SHIFT;
            SAVE_IF_WHOLE(PLANAR)
        } else {
            shape = SHORT_SHAPE(bank, frame, flip, x, LINEAR);
            SAVE_IF_WHOLE(LINEAR)
        }
        place->shape = shape;
        result = clip_shape(place, surface, x, y);
    } else {
        SprItem item;
        SPR_SET_ITEM(item, frame, x, y, flip);
        if (saves->screen == surface->screen)
            result = locate(place, surface, bank, &item);
        else if (saves->screen == SPR_SCREEN_LINEAR && surface->screen == SPR_SCREEN_PACKED)
            result = locate_box(place, surface, bank, &item);
    }
    if (result != SPR_OK)
        return result;
    place->routine = 0;
    place->area = (unsigned long)place->columns * place->rows;
    if (!place->shape)
        place->area *= place->planes;
    if (place == &spare || place->area > saves->bytes - saves->used)
        return SPR_TOO_BIG;
    if (place->area)
        COPY_SAVED(saves, place, &room, &place->screen, 1)
    saves->used += place->area;
    saves->count++;
    return SPR_OK;
}

void spr_restore(SprSaves *saves, unsigned count)
{
    for (; count && saves->count; count--) {
        const SprSaved *place = &saves->records[--saves->count];
        saves->used -= place->area;
#ifdef SPR_DOS32
        if (place->routine && saves->screen == SPR_SCREEN_PLANAR) {
            BEGIN_PLANAR;
            RESTORE_BY_ROUTINE(saves, place);
            END_PLANAR;
            continue;
        }
        if (place->routine) {
            RESTORE_BY_ROUTINE(saves, place);
            continue;
        }
#endif
        if (place->area)
            COPY_SAVED(saves, place, &place->screen, &room, 0)
    }
}
#endif
