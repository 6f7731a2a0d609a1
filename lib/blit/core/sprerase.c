/* Erasing, saving and restoring, in portable C. */
#include "sprio.h"
#include "sprshape.h"

#ifndef SPR_REAL_MODE
#include <string.h>

/* Finds what shows of a frame. If nothing does, it has no rows. */
static int locate(SprSaved *place, const SprSurface *surface, const SprBank *bank, unsigned frame,
                  int x, int y, unsigned flip)
{
    const int pixels = 1 << surface->pixel_shift;
    const unsigned alignment = (unsigned)x & (unsigned)(pixels - 1);
    const int result = spr_shape(bank, frame, flip, alignment, &place->shape);
    unsigned rows;
    if (result != SPR_OK)
        return result;
    if (surface->target != bank->state.head[SPR_HEAD_TARGET])
        return SPR_WRONG_TARGET;
    place->columns = place->rows = 0;
    place->planes = 1;
    if (SPR_OUT_OF_REACH(x) || SPR_OUT_OF_REACH(y))
        return SPR_OK;
    x = (x - (int)alignment) / pixels + SPR_I16(place->shape + SPR_VIEW_LEFT);
    y += SPR_I16(place->shape + SPR_VIEW_TOP);
    place->columns =
        spr_visible_length(x, SPR_U16(place->shape + SPR_VIEW_WIDTH), surface->clip_left / pixels,
                           (surface->clip_right + pixels - 1) / pixels, &place->skip_x);
    rows = spr_visible_length(y, SPR_U16(place->shape + SPR_VIEW_HEIGHT), surface->clip_top,
                              surface->clip_bottom, &place->skip_y);
    if (place->columns && rows) {
        const unsigned offset = ((unsigned)y + place->skip_y) * (unsigned)surface->pitch;
        place->rows = rows;
        place->screen.first = surface->pixels + offset + ((unsigned)x + place->skip_x);
        place->screen.pitch = (unsigned)surface->pitch;
        place->screen.plane_bytes = surface->plane_bytes;
    }
    return SPR_OK;
}

static void copy_run(int screen, const SprRows *to, const SprRows *from, unsigned long row,
                     unsigned x, unsigned count)
{
    SprByte *into = to->first + row * to->pitch + x;
    const SprByte *source = from->first + row * from->pitch + x;
    if (screen != SPR_SCREEN_PLANAR) {
        memmove(into, source, count);
    } else {
#ifdef SPR_DOS
        /* The latches hold only the last byte that was read. */
        for (; count; count--)
            *(volatile SprByte *)into++ = *(const volatile SprByte *)source++;
#else
        unsigned plane;
        for (plane = 0; plane < SPR_PLANES; plane++)
            memmove(into + plane * to->plane_bytes, source + plane * from->plane_bytes, count);
#endif
    }
}

static void copy_runs(const SprSaved *place, int screen, const SprRows *to, const SprRows *from)
{
    const int columns = (int)place->columns;
    SprData run = place->shape + SPR_SHAPE_RUNS;
    int x = -(int)place->skip_x, row = -(int)place->skip_y;
    for (; row < (int)place->rows; run += 2) {
        const int start = x + run[0], first = start < 0 ? 0 : start;
        int last;
        x = start + (int)(run[1] & SPR_SHAPE_LENGTH);
        last = x < columns ? x : columns;
        if (row >= 0 && last > first)
            copy_run(screen, to, from, (unsigned)row, (unsigned)first, (unsigned)(last - first));
        if (run[1] & SPR_SHAPE_LAST) {
            x -= SPR_I16(place->shape + SPR_VIEW_WIDTH);
            row++;
        }
    }
}

void spr_copy_shape(const SprSaved *place, int screen, const SprRows *to, const SprRows *from)
{
    unsigned row;
    if (screen == SPR_SCREEN_PLANAR) {
        SPR_WRITE_PLANES(0xFU);
        SPR_USE_LATCHES(1);
    }
    if (!place->shape[SPR_SHAPE_SOLID])
        copy_runs(place, screen, to, from);
    else
        for (row = 0; row < place->rows; row++)
            copy_run(screen, to, from, row, 0, place->columns);
    if (screen == SPR_SCREEN_PLANAR)
        SPR_USE_LATCHES(0);
}

int spr_erase(const SprSurface *surface, const SprSurface *background, const SprBank *bank,
              unsigned frame, int x, int y, unsigned flip)
{
    SprSaved place;
    SprRows from;
    int result;
    if (background->target != surface->target || background->pitch != surface->pitch ||
        background->width != surface->width || background->height != surface->height)
        return SPR_WRONG_TARGET;
    result = locate(&place, surface, bank, frame, x, y, flip);
    if (result != SPR_OK || !place.rows)
        return result;
    from = place.screen;
    from.first = background->pixels + (place.screen.first - surface->pixels);
    from.plane_bytes = background->plane_bytes;
    spr_copy_shape(&place, surface->screen, &place.screen, &from);
    return SPR_OK;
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

static unsigned long area_of(const SprSaved *place)
{
    return (unsigned long)place->columns * place->rows * place->planes;
}

/* As locate(), for a packed screen. A frame that snaps to the left stays within the same bytes. */
static int locate_box(SprSaved *place, const SprSurface *surface, const SprBank *bank,
                      unsigned frame, int x, int y, unsigned flip)
{
    const int shift = (int)surface->pixel_shift, in_byte = (1 << shift) - 1;
    const int clip_left = surface->clip_left & ~in_byte,
              clip_right = (surface->clip_right + in_byte) & ~in_byte;
    SprRect box;
    unsigned pixels, rows;
    const int result = spr_bounds(bank, frame, flip, &box);
    if (result != SPR_OK)
        return result;
    if (surface->target != bank->state.head[SPR_HEAD_TARGET])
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

/* Copies between a place on the screen and the stack's first free room. */
static void copy_saved(const SprSaves *saves, const SprSaved *place, int saving)
{
    SprRows room;
    room.first = saves->room + saves->used;
    room.pitch = place->columns;
    room.plane_bytes = saves->plane_bytes;
    if (place->shape)
        spr_copy_shape(place, saves->screen, saving ? &room : &place->screen,
                       saving ? &place->screen : &room);
    else
        copy_box(place, room.first, saving);
}

int spr_save(const SprSurface *surface, SprSaves *saves, const SprBank *bank, unsigned frame, int x,
             int y, unsigned flip)
{
    SprSaved place;
    int result = SPR_WRONG_TARGET;
    if (saves->screen == surface->screen)
        result = locate(&place, surface, bank, frame, x, y, flip);
    else if (saves->screen == SPR_SCREEN_LINEAR && surface->screen == SPR_SCREEN_PACKED)
        result = locate_box(&place, surface, bank, frame, x, y, flip);
    if (result != SPR_OK)
        return result;
    if (saves->count == saves->most || area_of(&place) > saves->bytes - saves->used)
        return SPR_TOO_BIG;
    if (place.rows)
        copy_saved(saves, &place, 1);
    saves->used += area_of(&place);
    saves->records[saves->count++] = place;
    return SPR_OK;
}

void spr_restore(SprSaves *saves, unsigned count)
{
    for (; count && saves->count; count--) {
        const SprSaved *place = &saves->records[--saves->count];
        saves->used -= area_of(place);
        if (place->rows)
            copy_saved(saves, place, 0);
    }
}
#endif
