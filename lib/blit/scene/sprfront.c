/* Painting a level: the ring through the copier, loose cells, and the layers in front. */
#include "sprring.h"

/* Draws each cell that has `flag` and that a rectangle of the window touches. */
static void draw_cells(register SprRing *ring, const SprSurface *window, const SprRect *rect,
                       unsigned flag)
{
    /* The copier paints whole bytes. */
    const int within = (1 << window->pixel_shift) - 1;
    int column, row, first, last, bottom;
    SprRect cut;
    cut = *rect;
    if (!spr_cut(&cut, window))
        return;
    first = ((cut.x & ~within) + ring->x.offset) / ring->x.size;
    last = (((cut.x + cut.width - 1) | within) + ring->x.offset) / ring->x.size;
    bottom = (cut.y + cut.height - 1 + ring->y.offset) / ring->y.size;
    for (row = (cut.y + ring->y.offset) / ring->y.size; row <= bottom; row++)
        for (column = first; column <= last; column++)
            if (spr_ring_cell(ring, column, row)->state & flag) {
                const unsigned flags = spr_find_stack(ring, spr_level_line(ring, &ring->x, column),
                                                      spr_level_line(ring, &ring->y, row));
                const int is_loose = flag == SPR_CELL_LOOSE;
                spr_draw_stack(ring, window, column * ring->x.size - ring->x.offset,
                               row * ring->y.size - ring->y.offset,
                               is_loose ? *ring->stack : ring->front_frames,
                               is_loose && !(flags & SPR_TILE_SOLID));
            }
}

static void draw_loose(const SprPainter *painter, const SprRect *rects, unsigned count)
{
    for (; count; count--)
        draw_cells(painter->scene->scenery.ring, painter->to, rects++, SPR_CELL_LOOSE);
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
        painter->finish = draw_loose;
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
        draw_cells(ring, &page->surface, &box, SPR_CELL_FRONT);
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
