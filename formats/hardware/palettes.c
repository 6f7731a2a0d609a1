/*
 * Chooses four palettes of three colours. Each figure, and each cell of a grid on it, wishes for
 * its colours to be in few palettes. Wishes are granted, the weightiest first, as long as some
 * packing holds all that have been; then colours are exchanged while that saves entries.
 */
#include "base/table.h"
#include "hardware/chip.h"

#include <stdlib.h>
#include <string.h>

typedef struct Wish {
    Colours colours;
    int64_t weight;
} Wish;

typedef struct Wishes {
    Arena *arena;
    Colours colours;
    int32_t dearest;
    LIST(Wish) list;
    Table by_colours;
} Wishes;

unsigned palettes_for(const Colours palettes[PALETTES], Colours colours)
{
    static const uint8_t fewest_first[] = {1, 2, 4, 8, 3, 5, 6, 9, 10, 12, 7, 11, 13, 14, 15};
    for (size_t i = 0; i < COUNT_OF(fewest_first); i++) {
        Colours missing = colours;
        for (unsigned p = 0; p < PALETTES; p++)
            missing &= fewest_first[i] >> p & 1 ? ~palettes[p] : ~(Colours)0;
        if (!missing)
            return fewest_first[i];
    }
    return 0;
}

static void add_wish(Wishes *wishes, const Picture *picture)
{
    const Colours colours = colours_in(picture) & wishes->colours;
    if (count_bits(colours) < 2)
        return;
    const Bytes key = {arena_copy(wishes->arena, &colours, sizeof colours), sizeof colours};
    const size_t at =
        table_put_hashed(&wishes->by_colours, key, hash_bytes(key), wishes->list.count);
    if (at == wishes->list.count)
        LIST_ADD(wishes->arena, &wishes->list)->colours = colours;
    wishes->list.items[at].weight++;
}

static void add_wishes(Wishes *wishes, const Picture *figure, Point cell)
{
    const Rect box = figure->box;
    const int32_t height = cell.y ? cell.y : box.h;
    add_wish(wishes, figure);
    for (int32_t y = box.y; y < box.y + box.h; y += height)
        for (int32_t x = box.x; x < box.x + box.w; x += cell.x) {
            const Picture part =
                picture_part(figure, rect_intersection((Rect){x, y, cell.x, height}, box));
            add_wish(wishes, &part);
        }
}

static int weightier_first(const void *first, const void *second)
{
    const Wish *a = first, *b = second;
    if (a->weight != b->weight)
        return a->weight > b->weight ? -1 : 1;
    return (a->colours > b->colours) - (a->colours < b->colours);
}

/* Puts each set into one palette, with room left for the rest of `all`. */
// NOLINTNEXTLINE(misc-no-recursion): each level fills at least one of twelve places
static bool pack(Colours palettes[PALETTES], const Colours *sets, size_t count, Colours all)
{
    int32_t room = PALETTES * PALETTE_COLOURS;
    Colours homeless = all;
    for (size_t p = 0; p < PALETTES; p++) {
        room -= count_bits(palettes[p]);
        homeless &= ~palettes[p];
    }
    if (count_bits(homeless) > room)
        return false;
    for (; count && count_bits(palettes_for(palettes, *sets)) == 1; count--)
        sets++;
    if (!count)
        return true;
    for (size_t p = 0; p < PALETTES && (!p || palettes[p - 1]); p++) {
        const Colours before = palettes[p];
        palettes[p] |= *sets;
        if (count_bits(palettes[p]) <= PALETTE_COLOURS && pack(palettes, sets + 1, count - 1, all))
            return true;
        palettes[p] = before;
    }
    return false;
}

static void grant(const Wishes *wishes, Colours palettes[PALETTES])
{
    Colours *sets = ARENA_NEW(wishes->arena, Colours, wishes->list.count + MAX_INDICES);
    size_t count = 0;
    for (size_t i = 0; i < wishes->list.count; i++) {
        sets[count] = wishes->list.items[i].colours;
        count += count_bits(sets[count]) <= PALETTE_COLOURS &&
                 pack((Colours[PALETTES]){0}, sets, count + 1, wishes->colours);
    }
    for (unsigned index = 0; index < MAX_INDICES; index++)
        if (wishes->colours & colour_bit(index))
            sets[count++] = colour_bit(index);
    memset(palettes, 0, PALETTES * sizeof *palettes);
    pack(palettes, sets, count, wishes->colours);
}

static int64_t cost_of(const Wishes *wishes, const Colours palettes[PALETTES])
{
    int64_t cost = 0;
    for (size_t p = 0; p < PALETTES; p++)
        if (count_bits(palettes[p]) > PALETTE_COLOURS)
            return INT64_MAX;
    if (!palettes_for(palettes, wishes->colours))
        return INT64_MAX;
    for (size_t i = 0; i < wishes->list.count; i++) {
        const int32_t needed = count_bits(palettes_for(palettes, wishes->list.items[i].colours));
        cost +=
            wishes->list.items[i].weight * (needed < wishes->dearest ? needed : wishes->dearest);
    }
    return cost;
}

/* Tries `in` in place of `out` in one palette, alone or in exchange with another palette. */
static void try_exchange(const Wishes *wishes, Colours palettes[PALETTES], Colours in, Colours out,
                         int64_t *cost)
{
    for (size_t to = 0; to < PALETTES; to++)
        for (size_t from = 0; from < PALETTES; from++) {
            if (palettes[to] & in || out & ~palettes[to] || (from != to && !(palettes[from] & in)))
                continue;
            Colours tried[PALETTES];
            memcpy(tried, palettes, sizeof tried);
            tried[from] = (palettes[from] & ~in) | out;
            tried[to] = (palettes[to] & ~out) | in;
            const int64_t tried_cost = cost_of(wishes, tried);
            if (tried_cost < *cost) {
                *cost = tried_cost;
                memcpy(palettes, tried, sizeof tried);
            }
        }
}

void choose_palettes(const Survey *survey, Point cell, int32_t dearest, Colours colours,
                     Colours palettes[PALETTES])
{
    Arena *arena = survey->work->scratch;
    Wishes wishes = {arena, colours, dearest, .by_colours.arena = arena};
    for (uint32_t f = 0; f < survey->model->frame_count; f++)
        add_wishes(&wishes, &survey->figures[f], cell);
    if (wishes.list.count)
        qsort(wishes.list.items, wishes.list.count, sizeof(Wish), weightier_first);
    grant(&wishes, palettes);
    for (int64_t cost = cost_of(&wishes, palettes), before = INT64_MAX; cost < before;) {
        before = cost;
        for (unsigned in = 0; in < MAX_INDICES; in++)
            for (unsigned out = 0; colours & colour_bit(in) && out <= MAX_INDICES; out++)
                try_exchange(&wishes, palettes, colour_bit(in), colour_bit(out), &cost);
    }
}

/* A recoloured figure then has the same pixel values as its original, and shares its patterns. */
void order_palette(const Survey *survey, Colours palette, uint8_t *indices)
{
    const Picture *end = survey->figures + survey->model->frame_count, *first = survey->figures;
    while (first < end && palette & ~colours_in(first))
        first++;
    for (const Picture *figure = first < end ? first : survey->figures; palette && figure < end;
         figure++)
        for (int32_t y = 0; y < figure->box.h; y++)
            for (int32_t x = 0; x < figure->box.w; x++) {
                const Pixel pixel = picture_row(figure, y)[x];
                if (palette & colour_bit(pixel))
                    *indices++ = (uint8_t)pixel;
                palette &= ~colour_bit(pixel);
            }
}
