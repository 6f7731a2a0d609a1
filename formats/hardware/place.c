/*
 * From a bank's frames to entries.
 *
 * Each frame is covered in a few ways, on its own thread: on the frame's grid, on a grid from the
 * figure's corner, and freely by the cutter. Say those take 6, 4 and 4 entries, and the last two
 * both put 2 on their fullest line. Those two stay as the frame's candidates. Then the frames are
 * stored in order, and each takes the candidate that adds the fewest bytes to the patterns so far.
 * A flip mirrors the entries, so it never needs more of them.
 */
#include "base/table.h"
#include "hardware/strays.h"

typedef struct Candidates {
    LIST(ChipEntries) best; /* all with the same demand */
    ChipDemand demand;
    ChipEntries grid; /* on the frame's own, if the chip can show that */
} Candidates;

/* An entry, with its pattern in each flip that may be looked for or stored. */
typedef struct PackedEntry {
    Rect box;
    EntryStyle style;
    uint32_t size;               /* of each pattern */
    uint32_t starts[FLIP_COUNT]; /* of them, from this record */
} PackedEntry;

typedef struct PackedWay {
    const PackedEntry *entries;
    size_t count;
} PackedWay;

/* A frame's candidates, as they wait to be stored. */
typedef struct PackedCandidates {
    LIST(PackedWay) best;
    PackedWay grid;
} PackedCandidates;

typedef struct Placer {
    const Chip *chip;
    const Placement *placement;
    Picture *figures;
    PackedCandidates *candidates;
    ChipDemand *overloads; /* one for each frame; all 0 unless the chip can't show it */
    Table patterns;
} Placer;

static const Sprite *sprite_of(const Placer *placer, size_t frame)
{
    const Model *model = placer->placement->model;
    return &model->sprites.items[model->frame_sprites[frame]];
}

static ChipSurvey survey_art(Work *work, Placer *placer)
{
    const Model *model = placer->placement->model;
    ChipSurvey survey = {work, model, placer->chip, placer->placement->setup,
                         .figures = placer->figures};
    for (uint32_t f = 0; f < model->frame_count; f++) {
        const Sprite *sprite = sprite_of(placer, f);
        const Frame *frame = model_frame(model, f);
        placer->figures[f] = placer->figures[frame->twin];
        if (sprite->composite || frame->twin != f)
            continue;
        const bool chosen = placer->placement->chosen[model->frame_sprites[f]];
        const Picture whole = frame_picture(chosen ? work->arena : work->scratch, frame);
        const ColourSet colours = colours_in(&whole);
        *(chosen ? &survey.colours : &survey.others) |= colours;
        if (chosen && colours)
            placer->figures[f] = picture_trimmed(&whole);
        arena_clear(work->scratch);
    }
    return survey;
}

static void offer(const ChipFigure *figure, Candidates *candidates, ChipEntries entries)
{
    const ChipDemand demand = chip_demand(figure->arena, figure->chip, &entries),
                     best = candidates->demand;
    const int32_t gain = !candidates->best.count            ? 1
                         : demand.fits != best.fits         ? demand.fits - best.fits
                         : demand.channels != best.channels ? best.channels - demand.channels
                                                            : best.peak - demand.peak;
    if (gain > 0)
        *candidates = (Candidates){.demand = demand, .grid = candidates->grid};
    if (gain >= 0)
        *LIST_ADD(figure->arena, &candidates->best) = entries;
}

static void offer_boxes(ChipFigure figure, Candidates *candidates, EntryBoxes boxes)
{
    offer(&figure, candidates, cover_windows(&figure, boxes.items, boxes.count));
    figure.is_retry = true;
    if (!candidates->demand.fits && figure.chip->line_fits)
        offer(&figure, candidates, cover_windows(&figure, boxes.items, boxes.count));
}

static bool has_several_pens(const ChipEntries *entries)
{
    for (size_t i = 1; i < entries->count; i++)
        if (entries->items[i].style.colour != entries->items->style.colour)
            return true;
    return false;
}

/* The grids are there for art that was drawn on one, and for lines that the cutter overloads. */
static void offer_all(const ChipFigure *figure, Candidates *candidates, const Sprite *sprite,
                      const Frame *frame)
{
    const Rect box = figure->picture.box;
    offer_boxes(*figure, candidates, grid_boxes(figure, (Point){frame->box.x, frame->box.y}));
    if (candidates->demand.fits && figure->chip->patterns)
        candidates->grid = candidates->best.items[0];
    if (sprite->on_grid)
        return;
    offer_boxes(*figure, candidates, grid_boxes(figure, (Point){box.x, box.y}));
    const ChipEntries loose =
        figure->chip->by_windows ? (ChipEntries){0} : figure->chip->draw(figure);
    if (loose.count)
        offer(figure, candidates, loose);
    if (!loose.count || has_several_pens(&loose))
        offer_boxes(*figure, candidates, silhouette_boxes(figure));
}

ChipEntries best_cover(const ChipFigure *figure, const Sprite *sprite, const Frame *frame)
{
    Candidates candidates = {0};
    if (frame->entries.count)
        offer_boxes(*figure, &candidates,
                    (EntryBoxes){frame->entries.items, .count = frame->entries.count});
    else
        offer_all(figure, &candidates, sprite, frame);
    return candidates.best.count ? candidates.best.items[0] : (ChipEntries){0};
}

static bool is_stretched(int32_t length, int32_t plain, int32_t stretch)
{
    return length == plain || length == plain * stretch;
}

static bool offer_given(Work *work, const ChipFigure *figure, Candidates *candidates,
                        const Sprite *sprite, uint32_t number)
{
    enum { MAX_ROWS = 512 };
    const Frame *frame = &sprite->frames.items[number];
    const Point size = entry_size(figure);
    const int32_t stretch = figure->chip->stretch;
    for (size_t i = 0; i < frame->entries.count; i++) {
        const Rect box = frame->entries.items[i];
        if (is_stretched(box.w, size.x, stretch) &&
            (size.y ? is_stretched(box.h, size.y, stretch) : box.h <= MAX_ROWS))
            continue;
        work_error(work, frame_place(work, sprite, number, NULL),
                   "\"cut\" has a box of %dx%d, which no entry of %s can be", box.w, box.h,
                   figure->chip->name);
        return work_hint(work, "use boxes of %dx%d", size.x,
                         size.y ? size.y : min32(box.h, MAX_ROWS));
    }
    offer_boxes(*figure, candidates,
                (EntryBoxes){frame->entries.items, .count = frame->entries.count});
    const ChipEntries *entries = candidates->best.items;
    const Rect box = figure->picture.box;
    for (int32_t at = 0; at < box.w * box.h; at++) {
        const Point pixel = {box.x + at % box.w, box.y + at / box.w};
        bool shown = picture_row(&figure->picture, at / box.w)[at % box.w] == PIXEL_CLEAR;
        for (size_t i = 0; !shown && i < entries->count; i++)
            shown = rect_contains(entries->items[i].box, (Rect){pixel.x, pixel.y, 1, 1});
        if (!shown) {
            work_error(work, frame_place(work, sprite, number, &pixel),
                       "no box of \"cut\" shows it");
            return work_hint(work, "add a box; an expanded one shows only art that is doubled");
        }
    }
    return true;
}

/* ---- Packing the candidates into one block, which a cache can hold ---- */

/* A way is this, its entries, and their patterns, padded to keep the next one aligned. */
typedef struct PackedWayHead {
    uint32_t count, size;
} PackedWayHead;

static void pack_way(const Chip *chip, unsigned flips, const ChipEntries *way, Buffer *out)
{
    const size_t head = out->size, first = head + sizeof(PackedWayHead);
    buffer_zeros(out, sizeof(PackedWayHead) + way->count * sizeof(PackedEntry));
    for (size_t i = 0; i < way->count; i++) {
        const size_t record = first + i * sizeof(PackedEntry);
        PackedEntry packed = {way->items[i].box, .style = way->items[i].style};
        for (unsigned flip = 0; flip < FLIP_COUNT; flip++) {
            if (flip & ~flips)
                continue;
            const size_t start = out->size;
            ChipEntry entry = way->items[i];
            entry.values = picture_flipped(out->arena, &entry.values, flip, (Point){0});
            chip->pack(&entry, out);
            packed.starts[flip] = (uint32_t)(start - record);
            packed.size = (uint32_t)(out->size - start);
        }
        memcpy(out->data + record, &packed, sizeof packed);
    }
    buffer_zeros(out, -out->size % sizeof(uint32_t));
    memcpy(out->data + head, &(PackedWayHead){(uint32_t)way->count, (uint32_t)(out->size - first)},
           sizeof(PackedWayHead));
}

static PackedWay take_way(Bytes *rest)
{
    const PackedWayHead *head = (const void *)bytes_take(rest, sizeof *head).data;
    return (PackedWay){(const void *)bytes_take(rest, head->size).data, head->count};
}

static Bytes pattern_of(const PackedEntry *entry, unsigned flip)
{
    return (Bytes){(const uint8_t *)entry + entry->starts[flip], entry->size};
}

/* The way on the frame's grid, which may be empty, and then the best. No data after an error,
 * or if it sets `overload`. */
static Bytes find_candidates(Work *work, const ChipFigure *figure, const Sprite *sprite,
                             uint32_t number, ChipDemand *overload)
{
    const Chip *chip = figure->chip;
    const Frame *frame = &sprite->frames.items[number];
    Candidates candidates = {0};
    if (!frame->entries.count)
        offer_all(figure, &candidates, sprite, frame);
    else if (!offer_given(work, figure, &candidates, sprite, number))
        return (Bytes){0};
    if (!candidates.demand.fits) {
        *overload = candidates.demand;
        return (Bytes){0};
    }
    const unsigned flips = chip->flips ? FLIP_X | FLIP_Y : sprite->mirror;
    Buffer ways = {.arena = work->scratch};
    pack_way(chip, flips, &candidates.grid, &ways);
    LIST_EACH (const ChipEntries, way, candidates.best)
        pack_way(chip, flips, way, &ways);
    return (Bytes){arena_copy(work->arena, ways.data, ways.size), ways.size};
}

static CacheKey candidates_key(Work *work, const ChipFigure *figure, const Sprite *sprite,
                               const Frame *frame)
{
    const int32_t numbers[] = {frame->box.x,    frame->box.y,
                               sprite->on_grid, figure->chip->flips ? 0 : (int32_t)sprite->mirror,
                               figure->palette, figure->own_colour};
    CacheKey key = cache_key(work->cache, CACHE_COVERS, work->scratch);
    cache_key_add_pointer(&key, figure->chip);
    CACHE_KEY_ADD(&key, *figure->setup);
    CACHE_KEY_ADD(&key, numbers);
    cache_key_add_block(&key, frame->entries.items, frame->entries.count * sizeof(Rect));
    cache_key_add_picture(&key, &figure->picture);
    if (figure->values.pixels)
        cache_key_add_picture(&key, &figure->values);
    return key;
}

static ChipFigure figure_of(Arena *arena, const Placer *placer, size_t index)
{
    const Model *model = placer->placement->model;
    const Frame *frame = model_frame(model, index);
    ChipFigure figure = {arena, placer->chip, placer->placement->setup,
                         .picture = placer->figures[index], .own_colour = SPR_UNSET};
    if (!frame->palette.by_index)
        return figure;
    const GivenPalette *given = &model->sprite_palettes.items[frame->palette.number];
    figure.values = frame_values(arena, frame);
    figure.palette = frame->palette.number;
    if (given->own < given->colours.count)
        figure.own_colour = (uint8_t)given->colours.items[given->own].value;
    return figure;
}

static void cover_frame(Work *work, size_t index, void *shared)
{
    const Placer *placer = shared;
    const Sprite *sprite = sprite_of(placer, index);
    const uint32_t number = (uint32_t)index - sprite->first_frame;
    const Frame *frame = &sprite->frames.items[number];
    if (frame->twin != index || rect_is_empty(placer->figures[index].box))
        return;
    const ChipFigure figure = figure_of(work->scratch, placer, index);
    if (!check_size(work, &figure, sprite, number))
        return;
    const CacheKey key = candidates_key(work, &figure, sprite, frame);
    Bytes ways = cache_find(&key, work->arena);
    if (!ways.data) {
        ways = find_candidates(work, &figure, sprite, number, &placer->overloads[index]);
        if (!ways.data)
            return;
        cache_keep(&key, ways);
    }
    PackedCandidates *candidates = &placer->candidates[index];
    candidates->grid = take_way(&ways);
    while (ways.size)
        *LIST_ADD(work->arena, &candidates->best) = take_way(&ways);
}

/* A sprite has one error at most, since one key mends all of its frames. */
static void check_pixels(Work *work, size_t index, void *shared)
{
    const Placer *placer = shared;
    const Sprite *sprite = &placer->placement->model->sprites.items[index];
    for (uint32_t f = 0; f < sprite->frames.count; f++) {
        if (rect_is_empty(placer->figures[sprite->first_frame + f].box))
            continue;
        const ChipFigure figure = figure_of(work->scratch, placer, sprite->first_frame + f);
        if (!placer->chip->check_pixels(work, &figure, sprite, f))
            return;
        arena_clear(work->scratch);
    }
}

/* ---- Storing the frames in order ---- */

/* The flip in which a table has an entry's pattern, or -1. */
static int32_t flip_in(const Table *table, const Chip *chip, const PackedEntry *entry)
{
    for (unsigned flip = 0; flip < (chip->flips ? FLIP_COUNT : 1); flip++)
        if (table_has(table, pattern_of(entry, flip)))
            return (int32_t)flip;
    return -1;
}

static const PackedWay *fewest_new_bytes(const Placer *placer, Arena *scratch,
                                         const PackedCandidates *candidates)
{
    const PackedWay *best = candidates->best.items;
    size_t fewest = SIZE_MAX;
    for (const PackedWay *way = best;
         candidates->best.count > 1 && way < candidates->best.items + candidates->best.count;
         way++) {
        Table added = {.arena = scratch};
        size_t size = 0;
        for (const PackedEntry *entry = way->entries; entry < way->entries + way->count; entry++) {
            if (flip_in(&placer->patterns, placer->chip, entry) >= 0 ||
                flip_in(&added, placer->chip, entry) >= 0)
                continue;
            table_put_bytes(&added, pattern_of(entry, 0), 0);
            size += entry->size;
        }
        if (size < fewest) {
            fewest = size;
            best = way;
        }
    }
    return best;
}

static void store_frame(Work *work, Placer *placer, uint32_t index, bool on_grid)
{
    const Chip *chip = placer->chip;
    const Sprite *sprite = sprite_of(placer, index);
    const Frame *frame = model_frame(placer->placement->model, index);
    const PackedCandidates *candidates = &placer->candidates[frame->twin];
    if (!candidates->best.count)
        return;
    const PackedWay *way = on_grid && candidates->grid.count
                               ? &candidates->grid
                               : fewest_new_bytes(placer, work->scratch, candidates);
    for (size_t i = way->count; i-- > 0;) {
        const PackedEntry *entry = &way->entries[i];
        const unsigned known = (unsigned)max32(flip_in(&placer->patterns, chip, entry), 0);
        for (unsigned flip = 0; flip < FLIP_COUNT; flip++) {
            if (!sprite_has_flip(sprite, flip))
                continue;
            Placed placed = {rect_flipped(entry->box, flip, frame->mirror), entry->style,
                             pattern_of(entry, chip->flips ? known : flip)};
            placed.style.flip = (uint8_t)(chip->flips ? known ^ flip : 0);
            table_put_bytes(&placer->patterns, placed.payload, 0);
            *LIST_ADD(work->arena, &placer->placement->views[index * FLIP_COUNT + flip]) = placed;
        }
    }
}

/* Says whether the chip can number all the patterns. */
static bool store_frames(Work *work, Placer *placer, bool on_grid)
{
    const Chip *chip = placer->chip;
    const Placement *placement = placer->placement;
    placer->patterns = (Table){.arena = work->arena};
    for (uint32_t f = 0; f < placement->model->frame_count; f++) {
        for (unsigned flip = 0; flip < FLIP_COUNT; flip++)
            placement->views[f * FLIP_COUNT + flip].count = 0;
        store_frame(work, placer, f, on_grid);
        arena_clear(work->scratch);
    }
    const ChipSetup *setup = placement->setup;
    return !chip->patterns ||
           (int32_t)placer->patterns.count <=
               chip->patterns - setup->first_tile * chip->size.y / setup->entry_height;
}

static void check_composite(Work *work, size_t index, void *shared)
{
    const Placer *placer = shared;
    const Placement *placement = placer->placement;
    const Sprite *sprite = sprite_of(placer, index);
    const uint32_t number = (uint32_t)index - sprite->first_frame;
    if (!sprite->composite)
        return;
    const uint32_t count = sprite->frames.items[number].leaves;
    const Leaf *leaves = frame_leaves(work->scratch, placement->model, sprite, number, 0);
    ChipEntries entries = {0};
    uint32_t chosen = 0;
    for (const Leaf *leaf = leaves; leaf < leaves + count; leaf++) {
        const PlacedList *view =
            &placement->views[(leaf->sprite->first_frame + leaf->frame) * FLIP_COUNT + leaf->flip];
        chosen += placement->chosen[leaf->sprite - placement->model->sprites.items];
        for (size_t i = 0; i < view->count; i++)
            *LIST_ADD(work->scratch, &entries) =
                (ChipEntry){rect_moved(view->items[i].box, leaf->at.x, leaf->at.y),
                            .style = view->items[i].style};
    }
    if (chosen && chosen < count) {
        work_error(work, frame_place(work, sprite, number, NULL),
                   "only some of its parts are hardware sprites");
        work_hint(work, "give them one \"format\", or draw them as two objects");
    } else {
        const ChipDemand demand = chip_demand(work->scratch, placer->chip, &entries);
        if (!demand.fits)
            placer->overloads[index] = demand;
    }
}

/* Runs a task for each frame, and then reports those that it found the chip can't show. */
static bool try_frames(const ChipSurvey *survey, Placer *placer, Task task)
{
    Work *work = survey->work;
    const Model *model = survey->model;
    const bool sound = work_parallel(work, model->frame_count, task, placer);
    StraySearch *search = NULL;
    for (uint32_t f = 0; f < model->frame_count; f++) {
        if (!placer->overloads[f].channels)
            continue;
        const Sprite *sprite = sprite_of(placer, f);
        const uint32_t number = f - sprite->first_frame, count = model_frame(model, f)->leaves;
        const Leaf *leaves = frame_leaves(work->scratch, model, sprite, number, 0);
        ChipPart *parts = ARENA_NEW(work->scratch, ChipPart, count);
        for (uint32_t i = 0; i < count; i++)
            parts[i] =
                (ChipPart){leaves[i], figure_of(work->scratch, placer,
                                                leaves[i].sprite->first_frame + leaves[i].frame)};
        search = search ? search : stray_search_new(survey);
        refuse_overload(search, &(Overload){sprite, number, placer->overloads[f], parts, count});
        arena_clear(work->scratch);
    }
    return sound && !search;
}

bool place_entries(const Placement *placement)
{
    const Chip *chip = placement->format->chip;
    Work *work = placement->work;
    const uint32_t frames = placement->model->frame_count;
    Placer placer = {chip,
                     placement,
                     ARENA_NEW(work->arena, Picture, frames),
                     ARENA_NEW(work->arena, PackedCandidates, frames),
                     ARENA_NEW(work->arena, ChipDemand, frames),
                     {.arena = work->arena}};
    const ChipSurvey survey = survey_art(work, &placer);
    if (chip->check_pixels &&
        !work_parallel(work, placement->model->sprites.count, check_pixels, &placer))
        return false;
    work->stage = "cutting";
    if (!settle_setup(&survey) || !try_frames(&survey, &placer, cover_frame))
        return false;
    /* Art that was drawn from tiles can have far fewer patterns on their grid. */
    if (!store_frames(work, &placer, false) && !store_frames(work, &placer, true))
        store_frames(work, &placer, false);
    return try_frames(&survey, &placer, check_composite);
}
