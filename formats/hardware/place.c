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
#include "hardware/chip.h"

typedef struct Candidates {
    LIST(ChipEntries) best; /* all with the same demand */
    ChipDemand demand;
    ChipEntries grid; /* on the frame's own, if the chip can show that */
} Candidates;

typedef struct Placer {
    const Chip *chip;
    const Placement *placement;
    Picture *figures;
    Candidates *candidates;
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

static ChipEntries kept_entries(Arena *arena, ChipEntries entries)
{
    entries.items = arena_copy(arena, entries.items, entries.count * sizeof(ChipEntry));
    for (size_t i = 0; i < entries.count; i++) {
        Picture *values = &entries.items[i].values;
        values->pixels = arena_copy(arena, values->pixels,
                                    values->stride * (size_t)values->box.h * sizeof(Pixel));
    }
    return entries;
}

static void cover_frame(Work *work, size_t index, void *shared)
{
    const Placer *placer = shared;
    const Sprite *sprite = sprite_of(placer, index);
    const uint32_t number = (uint32_t)index - sprite->first_frame;
    const Frame *frame = &sprite->frames.items[number];
    const ChipFigure figure = {work->scratch, placer->chip, placer->placement->setup,
                               .picture = placer->figures[index]};
    Candidates candidates = {0};
    if (frame->twin != index || rect_is_empty(figure.picture.box) ||
        !check_size(work, &figure, sprite, number))
        return;
    if (!frame->entries.count)
        offer_all(&figure, &candidates, sprite, frame);
    else if (!offer_given(work, &figure, &candidates, sprite, number))
        return;
    check_demand(work, placer->chip, placer->placement->setup, candidates.demand, sprite, number);
    if (candidates.grid.count)
        placer->candidates[index].grid = kept_entries(work->arena, candidates.grid);
    for (size_t i = 0; i < candidates.best.count; i++)
        *LIST_ADD(work->arena, &placer->candidates[index].best) =
            kept_entries(work->arena, candidates.best.items[i]);
}

static Bytes packed(Arena *arena, const Chip *chip, ChipEntry entry, unsigned flip)
{
    Buffer bytes = {.arena = arena};
    entry.values = picture_flipped(arena, &entry.values, flip, (Point){0});
    chip->pack(&entry, &bytes);
    return buffer_bytes(&bytes);
}

/* The flip in which a table has an entry's pattern, or -1. */
static int32_t flip_in(const Table *table, Arena *scratch, const Chip *chip, const ChipEntry *entry)
{
    for (unsigned flip = 0; flip < (chip->flips ? FLIP_COUNT : 1); flip++)
        if (table_has(table, packed(scratch, chip, *entry, flip)))
            return (int32_t)flip;
    return -1;
}

static const ChipEntries *fewest_new_bytes(const Placer *placer, Arena *scratch,
                                           const Candidates *candidates)
{
    const ChipEntries *best = candidates->best.items;
    size_t fewest = SIZE_MAX;
    for (const ChipEntries *way = best;
         candidates->best.count > 1 && way < candidates->best.items + candidates->best.count;
         way++) {
        Table added = {.arena = scratch};
        size_t size = 0;
        for (const ChipEntry *entry = way->items; entry < way->items + way->count; entry++) {
            if (flip_in(&placer->patterns, scratch, placer->chip, entry) >= 0 ||
                flip_in(&added, scratch, placer->chip, entry) >= 0)
                continue;
            const Bytes bytes = packed(scratch, placer->chip, *entry, 0);
            table_put_hashed(&added, bytes, hash_bytes(bytes), 0);
            size += bytes.size;
        }
        if (size < fewest) {
            fewest = size;
            best = way;
        }
    }
    return best;
}

static Bytes stored(Work *work, Placer *placer, const ChipEntry *entry, unsigned flip)
{
    Bytes bytes = packed(work->scratch, placer->chip, *entry, flip);
    bytes.data = arena_copy(work->arena, bytes.data, bytes.size);
    table_put_hashed(&placer->patterns, bytes, hash_bytes(bytes), 0);
    return bytes;
}

static void store_frame(Work *work, Placer *placer, uint32_t index, bool on_grid)
{
    const Chip *chip = placer->chip;
    const Sprite *sprite = sprite_of(placer, index);
    const Frame *frame = model_frame(placer->placement->model, index);
    const Candidates *candidates = &placer->candidates[frame->twin];
    if (!candidates->best.count)
        return;
    const ChipEntries *entries = on_grid && candidates->grid.count
                                     ? &candidates->grid
                                     : fewest_new_bytes(placer, work->scratch, candidates);
    for (size_t i = entries->count; i-- > 0;) {
        const ChipEntry *entry = &entries->items[i];
        const unsigned known =
            (unsigned)max32(flip_in(&placer->patterns, work->scratch, chip, entry), 0);
        for (unsigned flip = 0; flip < FLIP_COUNT; flip++) {
            if (!sprite_has_flip(sprite, flip))
                continue;
            Placed placed = {rect_flipped(entry->box, flip, frame->mirror), entry->style,
                             stored(work, placer, entry, chip->flips ? known : flip)};
            placed.style.flip = (uint8_t)(chip->flips ? known ^ flip : 0);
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
        check_demand(work, placer->chip, placer->placement->setup,
                     chip_demand(work->scratch, placer->chip, &entries), sprite, number);
    }
}

bool place_entries(const Placement *placement)
{
    const Chip *chip = placement->format->chip;
    Work *work = placement->work;
    const uint32_t frames = placement->model->frame_count;
    Placer placer = {chip,
                     placement,
                     ARENA_NEW(work->arena, Picture, frames),
                     ARENA_NEW(work->arena, Candidates, frames),
                     {.arena = work->arena}};
    const ChipSurvey survey = survey_art(work, &placer);
    work->stage = "cutting";
    if (!settle_setup(&survey) || !work_parallel(work, frames, cover_frame, &placer))
        return false;
    /* Art that was drawn from tiles can have far fewer patterns on their grid. */
    if (!store_frames(work, &placer, false) && !store_frames(work, &placer, true))
        store_frames(work, &placer, false);
    return work_parallel(work, frames, check_composite, &placer);
}
