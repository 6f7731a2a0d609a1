/* Keeping a level's ring of cells around the view, and up to date. sprring.h has the plan. */
#include "sprring.h"

#include <string.h>

int spr_level_line(const SprRing *ring, register const SprRingAxis *axis, int line)
{
    /* Past the level, a sum that wraps is outside it all the same. */
    const unsigned number = (unsigned)axis->first + (unsigned)line;
    return (int)(ring->scene->setup.level_repeats ? number % (unsigned)axis->limit : number);
}

SprDirectCell *spr_ring_cell(register const SprRing *ring, int column, int row)
{
    if ((column += ring->x.turn) >= ring->x.count)
        column -= ring->x.count;
    if ((row += ring->y.turn) >= ring->y.count)
        row -= ring->y.count;
    return ring->cells + ((size_t)row * (size_t)ring->x.count + (size_t)column);
}

/* Moves a span of the ring's pixels to a window at `origin`. Returns whether it touches that. */
static int find_in_window(register const SprRingAxis *axis, const long *origin, int *start,
                          int length)
{
    const long place = axis->edge - *origin + *start;
    *start = (int)place;
    return place == *start && *start > -length && *start < axis->span - axis->spare;
}

static void mark_page(const SprRing *ring, register SprPage *page, const SprRect *pixels)
{
    SprRect rect;
    rect = *pixels;
    if (page->painted && find_in_window(&ring->x, &page->origin.x, &rect.x, rect.width) &&
        find_in_window(&ring->y, &page->origin.y, &rect.y, rect.height)) {
        spr_mark(&page->stale, ring->scene, page, &rect);
        page->retiled = 1;
    }
}

/*
 * Cells that come into the ring are marked too. They are seldom on any page; but one that left and
 * has come back may be, as it was before a change that the ring didn't see.
 */
void spr_load_cells(register SprRing *ring, int column, int row, int columns, int rows)
{
    SprScene *scene = ring->scene;
    SprRect pixels;
    int at, page;
    pixels.x = column * ring->x.size;
    pixels.y = row * ring->y.size;
    pixels.width = columns * ring->x.size;
    pixels.height = rows * ring->y.size;
    for (page = 0; page < scene->pages_in_turn; page++)
        mark_page(ring, scene->pages + page, &pixels);
    mark_page(ring, &scene->background, &pixels);
    for (; rows; rows--, row++) {
        const int level_row = spr_level_line(ring, &ring->y, row);
        for (at = column; at < column + columns; at++)
            spr_place_stack(ring, spr_ring_cell(ring, at, row),
                            spr_find_stack(ring, spr_level_line(ring, &ring->x, at), level_row));
    }
}

/* ---- Following the camera ---- */

/* Makes an axis start with the line that has the world's pixel *at. */
static void start_at(const SprRing *ring, register SprRingAxis *axis, const long *at)
{
    SprAlong along;
    spr_find_along(&along, at, axis->size, axis->limit);
    axis->edge = *at - along.pixel;
    axis->first = along.tile;
    if (ring->scene->setup.level_repeats)
        return;
    if (axis->edge >= (long)axis->limit * axis->size || axis->edge < -axis->span)
        axis->first = axis->limit;
    else if (axis->edge < 0)
        axis->first = (int)axis->edge / axis->size;
}

/* Moves an axis on by a line, or back, if its offset is not from `low` to `high`. Else returns 0.
 */
static int step(SprRing *ring, register SprRingAxis *axis, int low, int high)
{
    const int by = axis->offset < low ? -1 : axis->offset > high ? 1 : 0;
    const int line = by < 0 ? 0 : axis->count - 1;
    long edge;
    if (!by)
        return 0;
    edge = axis->edge + (long)(by * axis->size);
    start_at(ring, axis, &edge);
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

static void jump(const SprRing *ring, register SprRingAxis *axis, const long *origin)
{
    start_at(ring, axis, origin);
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

/* Loads again each run of cells in which a tile has taken a step. */
static void load_stepped(register SprRing *ring)
{
    int column, row, run = 0;
    unsigned left;
    for (row = 0; row < ring->y.count; row++) {
        const int level_row = spr_level_line(ring, &ring->y, row);
        for (column = 0; column <= ring->x.count; column++)
            if (column < ring->x.count &&
                spr_ring_cell(ring, column, row)->state & SPR_CELL_ANIMATED &&
                spr_find_stack(ring, spr_level_line(ring, &ring->x, column), level_row) &
                    SPR_TILE_STEPPED) {
                run++;
            } else if (run) {
                spr_load_cells(ring, column - run, row, run, 1);
                run = 0;
            }
    }
    for (left = ring->animator_count; left; left--)
        ring->animators[left - 1].tile->flags &= (SprWord)~SPR_TILE_STEPPED;
    ring->stepped = 0;
}

void spr_begin_level(register SprScene *scene)
{
    register SprRing *ring = scene->scenery.ring;
    ring->error = SPR_OK;
    scene->copied = 0;
    if (!scene->tiles_placed)
        empty_ring(ring);
    if (ring->stepped)
        load_stepped(ring);
    if (scene->tiles_placed && track(&ring->x, &scene->origin.x) &&
        track(&ring->y, &scene->origin.y)) {
        while (step(ring, &ring->x, 0, ring->x.spare) || step(ring, &ring->y, 0, ring->y.spare))
            continue;
    } else {
        jump(ring, &ring->x, &scene->origin.x);
        jump(ring, &ring->y, &scene->origin.y);
        spr_load_cells(ring, 0, 0, ring->x.count, ring->y.count);
    }
    scene->tiles_placed = 1;
    if (scene->scenery.cover)
        spr_raise_fixed(scene);
}

/*
 * The ring has a line to spare each way, which is loaded early and apart from the other. A frame
 * that has used up its page's margin is the slowest, so it leaves that to the next.
 */
int spr_end_level(SprScene *scene, int result)
{
    register SprRing *ring = scene->scenery.ring;
    if (!(scene->copied && scene->drift.slack) && !look_ahead(ring, &ring->x))
        look_ahead(ring, &ring->y);
    if (ring->error == SPR_OK)
        return result;
    spr_scene_refresh(scene); /* so that no tile stays missing */
    return ring->error;
}
