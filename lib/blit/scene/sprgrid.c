/*
 * The squares of a page that need painting. They have 16 pixels a side, or more on a large page,
 * and line up with the world, so that with the usual sizes of tile they are whole tiles.
 */
#include "sprpage.h"

#include <string.h>

static int cut_axis(int *start, int *length, int low, int high)
{
    const int end = *start + *length < high ? *start + *length : high;
    if (*start < low)
        *start = low;
    *length = end - *start;
    return *length > 0;
}

int spr_cut(SprRect *rect, const SprSurface *surface)
{
    return cut_axis(&rect->x, &rect->width, surface->clip_left, surface->clip_right) &&
           cut_axis(&rect->y, &rect->height, surface->clip_top, surface->clip_bottom);
}

void spr_clear_grid(SprGrid *grid)
{
    memset(grid->rows, 0, sizeof grid->rows);
    grid->top = SPR_GRID;
    grid->bottom = 0;
}

/* Where the first square starts: up to a square before the window. */
static void grid_corner(const SprScene *scene, const SprPage *page, int *x, int *y)
{
    const unsigned within = (1U << scene->square_shift) - 1;
    *x = -(int)((unsigned)page->origin.x & within);
    *y = -(int)((unsigned)page->origin.y & within);
}

void spr_mark(SprGrid *grid, const SprScene *scene, const SprPage *page, const SprRect *rect)
{
    const int shift = scene->square_shift;
    unsigned long squares;
    int x, y, row, end;
    SprRect cut;
    cut = *rect;
    if (!spr_cut(&cut, &page->surface))
        return;
    grid_corner(scene, page, &x, &y);
    squares = (2UL << ((cut.x + cut.width - 1 - x) >> shift)) - (1UL << ((cut.x - x) >> shift));
    row = (cut.y - y) >> shift;
    end = ((cut.y + cut.height - 1 - y) >> shift) + 1;
    if (row < grid->top)
        grid->top = row;
    if (end > grid->bottom)
        grid->bottom = end;
    for (; row < end; row++)
        grid->rows[row] |= squares;
}

int spr_take_marked(SprGrid *grid, const SprScene *scene, const SprPage *page, SprRect *rect)
{
    const int square = 1 << scene->square_shift;
    unsigned long squares, run;
    int row;
    while (grid->top < grid->bottom && !grid->rows[grid->top])
        grid->top++;
    if (grid->top >= grid->bottom) {
        grid->top = SPR_GRID;
        grid->bottom = 0;
        return 0;
    }
    row = grid->top;
    squares = grid->rows[row];
    /* Adding the lowest set bit carries through the lowest run of them. */
    run = squares & ~(squares + (squares & (~squares + 1)));
    grid_corner(scene, page, &rect->x, &rect->y);
    rect->y += row * square;
    for (rect->height = 0; row < grid->bottom && (grid->rows[row] & run) == run; row++) {
        grid->rows[row] &= ~run;
        rect->height += square;
    }
    for (; !((unsigned)run & 0xFFU); run >>= 8)
        rect->x += 8 * square;
    for (; !((unsigned)run & 1); run >>= 1)
        rect->x += square;
    for (rect->width = 0; run; run >>= 1)
        rect->width += square;
    spr_cut(rect, &page->surface);
    return 1;
}
