/* The cutter beside a trimmed grid, on the silhouettes of each spec's frames. See README.md. */
#include "art.h"

#include "base/table.h"
#include "hardware/cut.h"

#include <stdio.h>
#include <stdlib.h>

static const struct {
    const char *name;
    CutRule rule;
} chips[] = {{"NES 8x8", {.w = 8, .h = 8, .flips = true}},
             {"NES 8x16", {.w = 8, .h = 16, .flips = true}},
             {"C64 24x21", {.w = 24, .h = 21}},
             {"Amiga 16 wide", {.w = 16}}};

typedef struct Tally {
    size_t entries, load, rows;
    Table patterns;
} Tally;

static CutLayer silhouette(Arena *arena, const Picture *picture)
{
    const Rect box = picture->box;
    uint8_t *pixels = ARENA_NEW(arena, uint8_t, (size_t)box.w * (size_t)box.h);
    for (int32_t y = 0; y < box.h; y++) {
        for (int32_t x = 0; x < box.w; x++)
            pixels[y * box.w + x] = picture_row(picture, y)[x] != PIXEL_CLEAR;
    }
    return (CutLayer){box.w, box.h, pixels};
}

static bool is_set(const CutLayer *layer, int32_t x, int32_t y)
{
    return x >= 0 && x < layer->w && y >= 0 && y < layer->h && layer->pixels[y * layer->w + x];
}

/* Cells from the layer's corner, less the empty ones; and less their empty rows, if they may. */
static CutEntries grid(Arena *arena, const CutRule *rule, const CutLayer *layer)
{
    LIST(Rect) cells = {0};
    const int32_t h = rule->h ? rule->h : layer->h;
    for (int32_t top = 0; top < layer->h; top += h) {
        for (int32_t left = 0; left < layer->w; left += rule->w) {
            Rect rows = {0};
            for (int32_t i = 0; i < rule->w * h; i++) {
                if (is_set(layer, left + i % rule->w, top + i / rule->w))
                    rows = rect_union(rows, (Rect){left, top + i / rule->w, rule->w, 1});
            }
            if (!rect_is_empty(rows))
                *LIST_ADD(arena, &cells) = rule->h ? (Rect){left, top, rule->w, h} : rows;
        }
    }
    return (CutEntries){cells.items, cells.count};
}

static void add_pattern(Table *patterns, const CutRule *rule, const CutLayer *layer, Rect at)
{
    char *key = ARENA_NEW(patterns->arena, char, (size_t)at.w *(size_t)at.h + 1);
    for (int flip = 0; flip < (rule->flips ? 4 : 1); flip++) {
        for (int32_t i = 0; i < at.w * at.h; i++) {
            const int32_t x = flip & 1 ? at.w - 1 - i % at.w : i % at.w;
            const int32_t y = flip & 2 ? at.h - 1 - i / at.w : i / at.w;
            key[i] = is_set(layer, at.x + x, at.y + y) ? '#' : '.';
        }
        size_t known;
        if (table_get(patterns, key, &known))
            return;
    }
    table_put(patterns, key, 0);
}

static void add_cut(Tally *tally, const CutRule *rule, const CutLayer *layer, CutEntries cut)
{
    size_t peak = 0;
    for (size_t i = 0; i < cut.count; i++) {
        const Rect entry = cut.entries[i];
        size_t load = 0;
        for (const Rect *other = cut.entries; other < cut.entries + cut.count; other++)
            load += other->y <= entry.y && entry.y < other->y + other->h;
        peak = load > peak ? load : peak;
        tally->rows += (size_t)entry.h;
        add_pattern(&tally->patterns, rule, layer, entry);
    }
    tally->entries += cut.count;
    tally->load += peak;
}

static void measure(Arena *arena, const char *name, const CutRule *rule, Pictures pictures)
{
    Tally ours = {.patterns.arena = arena}, theirs = ours;
    for (size_t i = 0; i < pictures.count; i++) {
        Arena scratch = {.out_of_memory = arena->out_of_memory};
        const CutLayer layer = silhouette(&scratch, &pictures.items[i]);
        const CutEntries cut = cut_layer(&scratch, rule, &layer);
        const CutEntries cells = grid(&scratch, rule, &layer);
        if (cut.count > cells.count)
            give_up(name, "a cut has more entries than the grid");
        add_cut(&ours, rule, &layer, cut);
        add_cut(&theirs, rule, &layer, cells);
        arena_clear(&scratch);
    }
    printf("| %s | %zu / %zu | %zu / %zu | %zu / %zu | %zu / %zu |\n", name, ours.entries,
           theirs.entries, ours.load, theirs.load, ours.patterns.count, theirs.patterns.count,
           ours.rows, theirs.rows);
}

int main(int argc, char **argv)
{
    Arena arena = {0};
    for (int i = 1; i < argc; i++) {
        const Pictures pictures = moving_pictures_of(&arena, argv[i]);
        printf("%s: %zu frames, cut / grid\n| Chip | Entries | Load | Patterns | Rows |\n", argv[i],
               pictures.count);
        for (size_t chip = 0; chip < COUNT_OF(chips); chip++)
            measure(&arena, chips[chip].name, &chips[chip].rule, pictures);
    }
    arena_clear(&arena);
    return EXIT_SUCCESS;
}
