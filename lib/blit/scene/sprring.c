/* Keeping a level's ring of cells around the view, and up to date. sprring.h has the plan. */
#include "sprring.h"

#include <string.h>

SprDirectCell *spr_ring_cell(register const SprRing *ring, int column, int row, SprDirectCell **end)
{
    if ((column += ring->x.turn) >= ring->x.count)
        column -= ring->x.count;
    if ((row += ring->y.turn) >= ring->y.count)
        row -= ring->y.count;
    *end = ring->cells + (size_t)(row + 1) * (size_t)ring->x.count;
    return *end - (ring->x.count - column);
}

/* Moves a span of the ring's pixels to a window at `origin`. Returns whether it touches that. */
static int find_in_window(register const SprRingAxis *axis, const long *origin, int *start,
                          int length)
{
    const long place = axis->edge - *origin + *start;
    *start = (int)place;
    return place == *start && *start > -length && *start < axis->span - axis->spare;
}

static void mark_page(register const SprRing *ring, register SprPage *page, const SprRect *cells)
{
    SprRect rect;
    if (!page->painted)
        return;
    rect.x = cells->x * ring->x.size;
    rect.y = cells->y * ring->y.size;
    rect.width = cells->width * ring->x.size;
    rect.height = cells->height * ring->y.size;
    if (find_in_window(&ring->x, &page->origin.x, &rect.x, rect.width) &&
        find_in_window(&ring->y, &page->origin.y, &rect.y, rect.height)) {
        spr_mark(&page->stale, ring->scene, page, &rect);
        page->retiled = 1;
    }
}

static void mark_cells(const SprRing *ring, int column, int row, int columns, int rows)
{
    register SprScene *scene = ring->scene;
    SprRect cells;
    int page;
    cells.x = column;
    cells.y = row;
    cells.width = columns;
    cells.height = rows;
    for (page = 0; page < scene->pages_in_turn; page++)
        mark_page(ring, scene->pages + page, &cells);
    mark_page(ring, &scene->background, &cells);
}

/*
 * Cells that come into the ring are marked too. They are seldom on any page; but one that left and
 * has come back may be, as it was before a change that the ring didn't see.
 */
void spr_load_cells(register SprRing *ring, int column, int row, int columns, int rows)
{
    register SprDirectCell *cell;
    SprDirectCell *end;
    int at;
    mark_cells(ring, column, row, columns, rows);
    for (; rows; rows--, row++) {
        cell = spr_ring_cell(ring, column, row, &end);
        for (at = column; at < column + columns; at++, SPR_NEXT_CELL(ring, cell, end))
            spr_place_stack(ring, cell, spr_find_stack(ring, at, row));
    }
}

/* ---- Following the camera ---- */

/* Makes an axis start with the line that has the world's pixel *at. */
static void start_at(register SprRingAxis *axis, const long *at)
{
    SprAlong along;
    spr_find_along(&along, at, axis->size, axis->limit);
    axis->edge = *at - along.pixel;
    axis->first = along.tile;
    if (axis->repeats)
        return;
    if (axis->edge >= (long)axis->limit * axis->size || axis->edge < -axis->span)
        axis->first = axis->limit;
    else if (axis->edge < 0)
        axis->first = (int)axis->edge / axis->size;
}

/* Moves an axis a line on or back, unless its offset is from `low` to `high`. Says if it did. */
static int step(SprRing *ring, register SprRingAxis *axis, int low, int high)
{
    const int by = axis->offset < low ? -1 : axis->offset > high ? 1 : 0;
    const int line = by < 0 ? 0 : axis->count - 1;
    long edge;
    if (!by)
        return 0;
    edge = axis->edge + (long)(by * axis->size);
    start_at(axis, &edge);
    axis->offset -= by * axis->size;
    axis->turn = (axis->turn + axis->count + by) % axis->count;
    if (axis == &ring->x)
        spr_load_cells(ring, line, 0, 1, ring->y.count);
    else
        spr_load_cells(ring, 0, line, ring->x.count, 1);
    return 1;
}

/* Returns 0 if the origin is too far off to step to. */
static int track(register SprRingAxis *axis, const long *origin)
{
    const long offset = *origin - axis->edge;
    const int half = axis->span / 2;
    if (offset < -half || offset > axis->spare + half)
        return 0;
    axis->heading = (int)offset - axis->offset;
    axis->offset = (int)offset;
    return 1;
}

static void jump(register SprRingAxis *axis, const long *origin)
{
    start_at(axis, origin);
    axis->offset = (int)(*origin - axis->edge);
    axis->heading = 0;
}

/* Takes in the next line that the camera is heading for, if the last is no longer needed. */
static int look_ahead(SprRing *ring, register SprRingAxis *axis)
{
    return step(ring, axis, axis->heading < 0 ? axis->spare - axis->size + 1 : 0,
                axis->heading > 0 ? axis->size - 1 : axis->spare);
}

/* ---- Frames ---- */

/* Forgets what is in the ring and on the sheet, and finds out if any layer lies in front. */
static void empty_ring(register SprRing *ring)
{
    register SprScene *scene = ring->scene;
    const SprBank *bank = ring->level->bank;
    unsigned layer;
    memset(scene->tile_table, 0, sizeof scene->tile_table);
    memset(ring->cells, 0, (size_t)((char *)ring->stack - (char *)ring->cells));
    ring->free_slots = ring->slot_count;
    ring->last_slot = scene->loose = ring->front = 0;
    scene->scenery.cover = 0;
    for (layer = 0; layer < ring->level->layer_count; layer++)
        if ((ring->layers[layer].flags & (SPR_LAYER_FRONT | SPR_LAYER_HIDDEN)) == SPR_LAYER_FRONT)
            scene->scenery.cover = spr_cover_objects;
    /* No draw call will say so of a tile that is copied from the bank. */
    if (spr_palette_id && spr_palette_id != bank->state.palette_id)
        ring->error = SPR_WRONG_PALETTE;
}

static int cell_has_stepped(SprRing *ring, unsigned state, int column, int row)
{
    if (state & SPR_CELL_SLOT)
        return SPR_SHEET_SLOT(ring, state & SPR_CELL_SLOT)[SPR_SHEET_STEPPED];
    spr_find_stack(ring, column, row);
    return spr_has_stepped(ring, ring->stack);
}

/* Has the pages paint each run of cells in which an animation has taken a step. */
static void show_steps(register SprRing *ring)
{
    register SprDirectCell *cell;
    SprDirectCell *end;
    int column, row, run = 0;
    unsigned left;
    spr_redraw_slots(ring);
    for (row = 0; row < ring->y.count; row++) {
        cell = spr_ring_cell(ring, 0, row, &end);
        for (column = 0; column <= ring->x.count; column++, SPR_NEXT_CELL(ring, cell, end))
            if (cell->state & SPR_CELL_ANIMATED && column < ring->x.count &&
                cell_has_stepped(ring, cell->state, column, row)) {
                run++;
            } else if (run) {
                mark_cells(ring, column - run, row, run, 1);
                run = 0;
            }
    }
    for (left = ring->animator_count; left; left--)
        ring->animators[left - 1].stepped = 0;
    ring->stepped = 0;
}

void spr_begin_level(register SprScene *scene)
{
    register SprRing *ring = scene->scenery.ring;
    ring->error = SPR_OK;
    scene->copied = ring->starved = 0;
    if (!scene->tiles_placed)
        empty_ring(ring);
    if (ring->stepped)
        show_steps(ring);
    if (scene->tiles_placed && track(&ring->x, &scene->origin.x) &&
        track(&ring->y, &scene->origin.y)) {
        while (step(ring, &ring->x, 0, ring->x.spare) || step(ring, &ring->y, 0, ring->y.spare))
            continue;
    } else {
        jump(&ring->x, &scene->origin.x);
        jump(&ring->y, &scene->origin.y);
        spr_load_cells(ring, 0, 0, ring->x.count, ring->y.count);
    }
    scene->tiles_placed = 1;
    if (scene->scenery.cover)
        spr_raise_fixed(scene);
}

/*
 * Work that can wait is done a piece to a frame. The ring has a line to spare each way, which is
 * loaded early. A frame that has used up its page's margin is the slowest, and leaves that alone.
 */
int spr_end_level(SprScene *scene, int result)
{
    enum { SWEEP_FRAMES = 4 }; /* in which each page is painted, and a slow camera moves a byte */
    register SprRing *ring = scene->scenery.ring;
    if (ring->sweep_wait)
        ring->sweep_wait--;
    if (ring->starved && !ring->sweep_wait) {
        spr_sweep_slots(ring);
        ring->sweep_wait = SWEEP_FRAMES;
    } else if (!(scene->copied && scene->drift.slack) && !look_ahead(ring, &ring->x)) {
        look_ahead(ring, &ring->y);
    }
    if (ring->error == SPR_OK)
        return result;
    spr_scene_refresh(scene); /* so that no tile stays missing */
    return ring->error;
}
