/* A level's stacks of frames, and the sheet on which they are kept. sprring.h has the plan. */
#include "sprring.h"

#include <string.h>

void spr_show_tile(const SprRing *ring, register SprShownTile *tile, unsigned frame)
{
    SprData view;
    tile->frame = (SprWord)frame;
    tile->flags &= SPR_CELL_ANIMATED;
    if (frame == SPR_NOTHING)
        tile->flags |= SPR_TILE_BLANK;
    else if (spr_view(ring->level->bank, frame, 0, &view) == SPR_OK &&
             view[SPR_VIEW_FORMAT] == SPR_ID_SOLID && !SPR_U32(view + SPR_VIEW_LEFT) &&
             SPR_I16(view + SPR_VIEW_WIDTH) == ring->x.size &&
             SPR_I16(view + SPR_VIEW_HEIGHT) == ring->y.size)
        tile->flags |= SPR_TILE_SOLID;
}

unsigned spr_find_stack(register SprRing *ring, int column, int row)
{
    register const SprShownTile *tile;
    const SprLayer *layer = ring->layers + ring->level->layer_count;
    unsigned flags = 0, count = 0;
    int is_backdrop;
    ring->front_frames = 0;
    do {
        is_backdrop = layer == ring->layers;
        if (!is_backdrop && (--layer)->flags & SPR_LAYER_HIDDEN)
            continue;
        tile = ring->tiles + (is_backdrop ? ring->level->tile_count : spr_cell(layer, column, row));
        flags |= tile->flags;
        if (tile->flags & SPR_TILE_BLANK)
            continue;
        ring->stack[++count] = tile->frame;
        if (!is_backdrop && layer->flags & SPR_LAYER_FRONT) {
            ring->front_frames = count;
            flags |= SPR_CELL_FRONT;
        }
    } while (!is_backdrop && !(flags & SPR_TILE_SOLID));
    *ring->stack = (SprWord)count;
    return flags;
}

void spr_draw_stack(register SprRing *ring, const SprSurface *surface, int x, int y, unsigned count,
                    int clear)
{
    SprRect cell;
    cell.x = x;
    cell.y = y;
    cell.width = ring->x.size;
    cell.height = ring->y.size;
    if (clear && spr_cut(&cell, surface)) {
        if (surface->areas)
            surface->areas->fill(surface, &cell, 0);
        else
            spr_fill_area(surface, &cell, 0);
    }
    for (; count; count--) {
        const int result = spr_draw(surface, ring->level->bank, ring->stack[count], x, y, 0);
        if (result != SPR_OK)
            ring->error = result;
    }
}

#define SLOT(ring, number) ((ring)->slots + (size_t)((number)-1) * (ring)->slot_words)

/* Slots whose stacks have the same hash are in a chain. This is its start. */
static SprCount *chain_of(SprScene *scene, register const SprWord *stack)
{
    register unsigned hash = 0;
    unsigned left;
    for (left = *stack; left; left--)
        hash += (hash << 2) + *++stack;
    return scene->tile_table + (hash & (sizeof scene->tile_table / sizeof(SprCount) - 1));
}

/* Takes the next slot that no cell uses, out of its chain if it is in one. There must be one. */
static unsigned take_slot(register SprRing *ring)
{
    register SprWord *slot;
    SprCount *chain;
    unsigned other;
    do {
        ring->last_slot = ring->last_slot % ring->slot_count + 1;
        slot = SLOT(ring, ring->last_slot);
    } while (slot[SPR_SLOT_USERS]);
    chain = chain_of(ring->scene, slot + SPR_SLOT_STACK);
    if (*chain == ring->last_slot)
        *chain = slot[SPR_SLOT_NEXT];
    for (other = *chain; other; other = SLOT(ring, other)[SPR_SLOT_NEXT])
        if (SLOT(ring, other)[SPR_SLOT_NEXT] == ring->last_slot)
            SLOT(ring, other)[SPR_SLOT_NEXT] = slot[SPR_SLOT_NEXT];
    return ring->last_slot;
}

/* The slot that has the stack, which is drawn there if need be. 0 if all are in use. */
static unsigned use_slot(register SprRing *ring, unsigned flags)
{
    const SprWord *stack = ring->stack;
    const unsigned words = *stack + 1U;
    SprCount *chain = chain_of(ring->scene, stack);
    register SprWord *slot = 0;
    unsigned number, same;
    for (number = *chain; number; number = slot[SPR_SLOT_NEXT]) {
        slot = SLOT(ring, number);
        for (same = 0; same < words && slot[SPR_SLOT_STACK + same] == stack[same];)
            same++;
        if (same == words)
            break;
    }
    if (!number) {
        if (!ring->free_slots)
            return 0;
        number = take_slot(ring);
        slot = SLOT(ring, number);
        slot[SPR_SLOT_NEXT] = (SprWord)*chain;
        *chain = (SprCount)number;
        memcpy(slot + SPR_SLOT_STACK, stack, words * sizeof *stack);
        spr_draw_stack(ring, &ring->sheet, 0, (int)(number - 1) * ring->y.size, *ring->stack,
                       !(flags & SPR_TILE_SOLID));
    }
    if (!slot[SPR_SLOT_USERS]++)
        ring->free_slots--;
    return number;
}

static void point_at_payload(const SprRing *ring, SprDirectCell *cell)
{
    const SprBank *bank = ring->level->bank;
    SprData view;
    spr_view(bank, ring->stack[1], 0, &view);
#ifdef SPR_REAL_MODE
    spr_address(&cell->tile, spr_block(bank, SPR_NUMBER(view + SPR_VIEW_FIRST)));
#else
    cell->tile = spr_block(bank, SPR_NUMBER(view + SPR_VIEW_FIRST));
#endif
}

static void point_at_sheet(register const SprRing *ring, register SprDirectCell *cell,
                           unsigned index)
{
    const size_t offset = (size_t)index * (size_t)ring->y.size * (size_t)ring->sheet.pitch;
#ifdef SPR_REAL_MODE
    cell->tile.segment = ring->sheet.real.pixels.segment;
    cell->tile.offset = (SprWord)(ring->sheet.real.pixels.offset + offset);
#else
    cell->tile = ring->sheet.pixels + offset;
#endif
}

void spr_place_stack(register SprRing *ring, SprDirectCell *cell, unsigned flags)
{
    register unsigned state = cell->state;
    if (state & SPR_CELL_SLOT && !--SLOT(ring, state & SPR_CELL_SLOT)[SPR_SLOT_USERS])
        ring->free_slots++;
    if (state & SPR_CELL_LOOSE)
        ring->scene->loose--;
    if (state & SPR_CELL_FRONT)
        ring->front--;
    if (flags & SPR_CELL_FRONT)
        ring->front++;
    if (*ring->stack == 1 && flags & SPR_TILE_SOLID && !ring->sheet.pixel_shift && ring->by_bytes) {
        state = 0;
        point_at_payload(ring, cell);
    } else if ((state = use_slot(ring, flags)) != 0) {
        point_at_sheet(ring, cell, state - 1);
    } else {
        state = SPR_CELL_LOOSE;
        ring->scene->loose++;
        point_at_sheet(ring, cell, 0); /* the copier must read something, which is then covered */
    }
    cell->state = (SprCount)(state | (flags & (SPR_CELL_FRONT | SPR_CELL_ANIMATED)));
}
