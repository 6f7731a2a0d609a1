/* A level's stacks of frames, and the sheet on which they are kept. sprring.h has the plan. */
#include "sprring.h"

#include <string.h>

/* It reads a layer that lies in one block itself, since spr_cell would be most of its time. */
unsigned spr_find_stack(register SprRing *ring, int column, int row)
{
    register const SprLayer *layer = ring->layers_end;
    const unsigned x = SPR_LEVEL_LINE(ring->x, column), y = SPR_LEVEL_LINE(ring->y, row);
    const size_t index = (size_t)y * (unsigned)ring->x.limit + x;
    const SprShownTile *tile;
    SprWord *top = ring->stack;
    unsigned flags = 0, cell;
    ring->front_frames = 0;
    if (x >= (unsigned)ring->x.limit || y >= (unsigned)ring->y.limit)
        layer = ring->layers;
    while (layer != ring->layers && !(flags & SPR_TILE_SOLID)) {
        if ((--layer)->flags & SPR_LAYER_HIDDEN)
            continue;
        if (!layer->cells)
            cell = spr_cell(layer, (int)x, (int)y);
        else if (layer->cell_bytes == 1)
            cell = layer->cells[index];
        else
            cell = SPR_U16(layer->cells + 2 * index);
        if (!cell || cell >= ring->level->tile_count)
            continue;
        tile = ring->tiles + cell;
        flags |= tile->flags;
        if (tile->flags & SPR_TILE_BLANK)
            continue;
        *++top = tile->frame;
        if (layer->flags & SPR_LAYER_FRONT) {
            ring->front_frames = (unsigned)(top - ring->stack);
            flags |= SPR_CELL_FRONT;
        }
    }
    if (!(flags & SPR_TILE_SOLID) && !(ring->tiles->flags & SPR_TILE_BLANK)) {
        flags |= ring->tiles->flags;
        *++top = ring->tiles->frame;
    }
    *ring->stack = (SprWord)(top - ring->stack);
    return flags;
}

void spr_draw_stack(register SprRing *ring, const SprWord *stack, unsigned count,
                    const SprSurface *surface, int x, int y, int clear)
{
    SprRect cell;
    if (clear) {
        cell.x = x;
        cell.y = y;
        cell.width = ring->x.size;
        cell.height = ring->y.size;
        if (spr_cut(&cell, surface))
            (surface->areas ? surface->areas->fill : spr_fill_area)(surface, &cell, 0);
    }
    for (; count; count--) {
        unsigned frame = stack[count];
        int result;
        if (frame >= ring->bank_frames)
            frame = ring->animators[frame - ring->bank_frames].animator.frame;
        result = spr_draw(surface, ring->level->bank, frame, x, y, 0);
        if (result != SPR_OK)
            ring->error = result;
    }
}

int spr_has_stepped(register const SprRing *ring, register const SprWord *stack)
{
    unsigned left;
    for (left = *stack; left; left--)
        if (*++stack >= ring->bank_frames && ring->animators[*stack - ring->bank_frames].stepped)
            return 1;
    return 0;
}

static void draw_slot(register SprRing *ring, unsigned number, int clear)
{
    const SprWord *stack = SPR_SHEET_SLOT(ring, number) + SPR_SHEET_STACK;
    spr_draw_stack(ring, stack, *stack, &ring->sheet, 0, (int)(number - 1) * ring->y.size, clear);
}

void spr_redraw_slots(register SprRing *ring)
{
    register SprWord *slot = ring->slots;
    unsigned number;
    for (number = 1; number <= ring->slot_count; number++, slot += ring->slot_words)
        if (slot[SPR_SHEET_USERS] &&
            (slot[SPR_SHEET_STEPPED] = (SprWord)spr_has_stepped(ring, slot + SPR_SHEET_STACK)) != 0)
            draw_slot(ring, number, 1);
}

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
        slot = SPR_SHEET_SLOT(ring, ring->last_slot);
    } while (slot[SPR_SHEET_USERS]);
    chain = chain_of(ring->scene, slot + SPR_SHEET_STACK);
    if (*chain == ring->last_slot)
        *chain = slot[SPR_SHEET_NEXT];
    for (other = *chain; other; other = SPR_SHEET_SLOT(ring, other)[SPR_SHEET_NEXT])
        if (SPR_SHEET_SLOT(ring, other)[SPR_SHEET_NEXT] == ring->last_slot)
            SPR_SHEET_SLOT(ring, other)[SPR_SHEET_NEXT] = slot[SPR_SHEET_NEXT];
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
    int is_new = 0;
    for (number = *chain; number; number = slot[SPR_SHEET_NEXT]) {
        slot = SPR_SHEET_SLOT(ring, number);
        for (same = 0; same < words && slot[SPR_SHEET_STACK + same] == stack[same];)
            same++;
        if (same == words)
            break;
    }
    if (!number) {
        if (!ring->free_slots)
            return 0;
        number = take_slot(ring);
        slot = SPR_SHEET_SLOT(ring, number);
        slot[SPR_SHEET_NEXT] = (SprWord)*chain;
        *chain = (SprCount)number;
        memcpy(slot + SPR_SHEET_STACK, stack, words * sizeof *stack);
        is_new = 1;
    }
    if (!slot[SPR_SHEET_USERS]++) {
        ring->free_slots--;
        if (is_new || flags & SPR_CELL_ANIMATED) /* which has not kept up while it was free */
            draw_slot(ring, number, !(flags & SPR_TILE_SOLID));
    }
    slot[SPR_SHEET_SWEEPS] = ring->sweeps;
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
    if (state & SPR_CELL_SLOT && !--SPR_SHEET_SLOT(ring, state & SPR_CELL_SLOT)[SPR_SHEET_USERS])
        ring->free_slots++;
    if (state & SPR_CELL_LOOSE)
        ring->scene->loose--;
    if (state & SPR_CELL_FRONT)
        ring->front--;
    if (flags & SPR_CELL_FRONT)
        ring->front++;
    if (*ring->stack == 1 && (flags & (SPR_TILE_SOLID | SPR_CELL_ANIMATED)) == SPR_TILE_SOLID &&
        !ring->sheet.pixel_shift && ring->by_bytes) {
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

void spr_sweep_slots(register SprRing *ring)
{
    register SprDirectCell *cell;
    for (cell = ring->cells; cell != (SprDirectCell *)(void *)ring->slots; cell++) {
        SprWord *slot;
        if (!(cell->state & SPR_CELL_SLOT))
            continue;
        slot = SPR_SHEET_SLOT(ring, cell->state & SPR_CELL_SLOT);
        if (slot[SPR_SHEET_SWEEPS] == ring->sweeps)
            continue;
        if (!--slot[SPR_SHEET_USERS])
            ring->free_slots++;
        cell->state = (SprCount)((cell->state & ~SPR_CELL_SLOT) | SPR_CELL_LOOSE);
        ring->scene->loose++;
    }
    ring->sweeps++;
}
