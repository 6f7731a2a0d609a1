/* Painting a level: the ring through the copier, loose cells, and the layers in front. */
#include "sprring.h"

#define CELL_X(ring, column) ((column) * (ring)->x.size - (ring)->x.offset)
#define CELL_Y(ring, row) ((row) * (ring)->y.size - (ring)->y.offset)

/* Paints a loose cell from a slot if one is free by now, and otherwise draws it. */
static void paint_loose(register SprRing *ring, const SprSurface *window, SprDirectCell *cell,
                        int column, int row)
{
    const unsigned flags = spr_find_stack(ring, column, row);
    const int x = CELL_X(ring, column), y = CELL_Y(ring, row);
    SprRect slot;
    if (ring->slot_count)
        spr_place_stack(ring, cell, flags);
    if (cell->state & SPR_CELL_LOOSE) {
        ring->starved = ring->slot_count != 0;
        spr_draw_stack(ring, ring->stack, *ring->stack, window, x, y, !(flags & SPR_TILE_SOLID));
        return;
    }
    slot.x = 0;
    slot.y = (int)((cell->state & SPR_CELL_SLOT) - 1) * ring->y.size;
    slot.width = ring->x.size;
    slot.height = ring->y.size;
    spr_copy_rect(window, x, y, &ring->sheet, &slot);
}

/*
 * Goes through the cells that a rectangle of the window touches, and draws their layers in front,
 * or else finishes the copier's work. The copier paints whole bytes.
 */
static void draw_cells(SprRing *ring, const SprSurface *window, register const SprRect *rect,
                       int in_front)
{
    register SprDirectCell *cell;
    const unsigned within = (1U << window->pixel_shift) - 1;
    int left = rect->x, right = left + rect->width, row = rect->y, bottom = row + rect->height;
    int column;
    SprDirectCell *end;
    if (left < 0)
        left = 0;
    if (row < 0)
        row = 0;
    if (right > window->clip_right)
        right = window->clip_right;
    if (bottom > window->clip_bottom)
        bottom = window->clip_bottom;
    if (left >= right || row >= bottom)
        return;
    left = (int)((((unsigned)left & ~within) + (unsigned)ring->x.offset) / (unsigned)ring->x.size);
    right = (int)((((unsigned)(right - 1) | within) + (unsigned)ring->x.offset) /
                  (unsigned)ring->x.size);
    for (row = (int)((unsigned)(row + ring->y.offset) / (unsigned)ring->y.size);
         CELL_Y(ring, row) < bottom; row++) {
        cell = spr_ring_cell(ring, left, row, &end);
        for (column = left; column <= right; column++, SPR_NEXT_CELL(ring, cell, end))
            if (in_front) {
                if (cell->state & SPR_CELL_FRONT) {
                    spr_find_stack(ring, column, row);
                    spr_draw_stack(ring, ring->stack, ring->front_frames, window,
                                   CELL_X(ring, column), CELL_Y(ring, row), 0);
                }
            } else if (cell->state & SPR_CELL_LOOSE) {
                paint_loose(ring, window, cell, column, row);
            } else if (cell->state & SPR_CELL_SLOT) {
                SPR_SHEET_SLOT(ring, cell->state & SPR_CELL_SLOT)[SPR_SHEET_SWEEPS] = ring->sweeps;
            }
    }
}

static void finish_cells(const SprPainter *painter, const SprRect *rects, unsigned count)
{
    for (; count; count--)
        draw_cells(painter->scene->scenery.ring, painter->to, rects++, 0);
}

static void find_corner(register SprAlong *along, register const SprRingAxis *axis)
{
    along->tile = (axis->turn + axis->offset / axis->size) % axis->count;
    along->pixel = axis->offset % axis->size;
}

void spr_prepare_level(register SprPainter *painter, SprScene *scene)
{
    register const SprRing *ring = scene->scenery.ring;
    const size_t last_row =
        (size_t)(ring->y.count - 1) * (size_t)ring->x.count * sizeof(SprDirectCell);
    painter->scene = scene;
    painter->map = &ring->map;
    painter->by_bytes = ring->by_bytes;
    painter->copy = spr_copy_direct;
    if (scene->loose)
        painter->finish = finish_cells;
    find_corner(&painter->column, &ring->x);
    find_corner(&painter->row, &ring->y);
#ifdef SPR_REAL_MODE
    SPR_TAKE_ADDRESS(&painter->tiling.cells, ring->cells);
    painter->tiling.last_row = (SprWord)(painter->tiling.cells.offset + last_row);
#else
    painter->tiling.cells = (SprData)ring->cells;
    painter->tiling.last_row = painter->tiling.cells + last_row;
#endif
}

void spr_cover_objects(SprScene *scene, unsigned count)
{
    SprRing *ring = scene->scenery.ring;
    SprPage *page = scene->pages + scene->page;
    register const SprDrawn *drawn = scene->setup.objects->drawn + scene->records;
    SprRect box;
    if (!ring->front)
        return;
    for (; count; count--) {
        SPR_DRAWN_BOX(drawn, &box);
        draw_cells(ring, &page->surface, &box, 1);
        /* Drawing such a frame again would spoil what has covered it. */
        if (drawn->how & SPR_DRAWN_XORED)
            spr_mark(&page->stale, scene, page, &box);
        if (count > 1)
            drawn = SPR_NEXT_DRAWN(drawn);
    }
}

void spr_raise_fixed(SprScene *scene)
{
    SprObject *fixed = 0, **fixed_end = &fixed, **end = &scene->lowest;
    register SprObject *object;
    for (object = scene->lowest; object; object = object->above)
        if (object->flags & SPR_FIXED) {
            *fixed_end = object;
            fixed_end = &object->above;
        } else {
            if (fixed)
                scene->sorted = 0; /* the order is no longer that of the priorities alone */
            *end = object;
            end = &object->above;
        }
    *fixed_end = 0;
    *end = fixed;
}
