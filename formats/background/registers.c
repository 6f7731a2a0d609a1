/*
 * Chooses the colour registers.
 *
 * All frames share one set, since a game shows them together. It draws them over its maps too, so
 * in a bank with frames the maps share that set. Otherwise a map shares the set of the map before
 * it if it can, which lets them share patterns, and else starts one of its own.
 *
 * The backdrop is each map's own. Artists paint it as they do any other colour, so each of the
 * map's colours is tried, the commonest first.
 */
#include "background/background.h"
#include "hardware/chip.h"
#include "model/source.h"

#include <stdlib.h>

enum { NO_BACKDROP = SPR_UNSET };

typedef LIST(AreaNeed) NeedList;

typedef struct Census {
    Work *work;
    const Model *model;
    const Background *background;
    NeedList needs; /* distinct, of the set of registers that is being gathered */
} Census;

/* A need, or a backdrop, and how much of a map has it. */
typedef struct Tally {
    size_t index; /* the first area that has the need; or the colour */
    uint64_t count;
} Tally;

typedef LIST(Tally) TallyList;

static int commonest_first(const void *first, const void *second)
{
    const Tally *a = first, *b = second;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index);
}

/* From 0, in the order in which distinct needs are met. */
static size_t need_number(Table *numbers, AreaNeed need)
{
    const uint64_t fields[] = {need.colours, need.in_pairs};
    const Bytes key = {(const uint8_t *)fields, sizeof fields};
    return table_intern(numbers, key, hash_bytes(key)) / key.size;
}

static bool solve(const Census *census, const AreaNeed *needs, size_t count, uint8_t *registers)
{
    memset(registers, SPR_UNSET, TILE_REGISTERS);
    return census->background->solve(census->work->scratch, needs, count, registers);
}

static bool is_solvable(const Census *census, const AreaNeed *needs, size_t count)
{
    uint8_t registers[TILE_REGISTERS];
    return solve(census, needs, count, registers);
}

/*
 * Adds a need, unless no registers serve it with the others. Solving at each new one lets an error
 * name the area that is too much, and is cheap, as registers serve only a few dozen needs.
 */
static bool add_need(Census *census, AreaNeed need)
{
    LIST_EACH (const AreaNeed, known, census->needs)
        if (known->colours == need.colours && known->in_pairs == need.in_pairs)
            return true;
    *LIST_ADD(census->work->arena, &census->needs) = need;
    const bool fits = is_solvable(census, &need, 1) &&
                      is_solvable(census, census->needs.items, census->needs.count);
    census->needs.count -= !fits;
    return fits;
}

/* The colour that is too much for an area. */
typedef struct Stray {
    Pixel colour;
    uint32_t count; /* of its pixels there; 0 if no one colour is to blame */
    Point first;
} Stray;

/* The rarest colour without which the area would fit. */
static Stray find_stray(Census *census, const Scenery *scenery, size_t index, AreaNeed need)
{
    const SceneryArea *area = &scenery->areas.items[index];
    const size_t across = (size_t)1 << census->background->area_shift;
    Stray uses[PIXEL_CLEAR + 1] = {{0}}, rarest = {0};
    ColourSet in_every_broken_pair = need.colours;
    for (size_t cell = 0; cell < area_cells(census->background); cell++) {
        const Pixel *pixels = scenery_cell(scenery, area->cells[cell]);
        for (size_t i = 0; i < CELL_PIXELS; i++) {
            const Point at = {area->first.x + (int32_t)(cell % across * CELL_SIDE + i % CELL_SIDE),
                              area->first.y + (int32_t)(cell / across * CELL_SIDE + i / CELL_SIDE)};
            if (!uses[pixels[i]].count++)
                uses[pixels[i]] = (Stray){pixels[i], 1, at};
            if (pixels[i] != pixels[i ^ 1])
                in_every_broken_pair &= colour_bit(pixels[i]) | colour_bit(pixels[i ^ 1]);
        }
    }
    const size_t before = census->needs.count;
    for (ColourSet left = need.colours; left; left &= left - 1) {
        const Stray use = uses[lowest_colour(left)];
        const ColourSet bit = colour_bit(use.colour);
        const AreaNeed less = {need.colours & ~bit, need.in_pairs || in_every_broken_pair & bit};
        if ((!rarest.count || use.count < rarest.count) && add_need(census, less))
            rarest = use;
        census->needs.count = before;
    }
    return rarest;
}

static void refuse_area(const Census *census, Place place, const char *what, AreaNeed need,
                        Stray stray, const char *others)
{
    Buffer colours = {.arena = census->work->scratch};
    for (unsigned colour = 0; colour < MAX_INDICES; colour++)
        if (need.colours >> colour & 1)
            buffer_printf(&colours, " $%02X", colour);
    if (stray.count)
        buffer_printf(&colours, ", and would fit without $%02X, %s", stray.colour,
                      stray_text(census->work->scratch,
                                 census->model->palette.colours[stray.colour], stray.count));
    work_error(census->work, place, "the background of %s can't show %s%s; it has%s",
               census->background->machine, what, is_solvable(census, &need, 1) ? others : "",
               buffer_string(&colours));
}

/* ---- Frames ---- */

static bool add_frame(Census *census, const Subject *subject)
{
    Work *work = census->work;
    const Frame *frame = &subject->sprite->frames.items[subject->frame];
    const int32_t side = area_side(census->background);
    const AreaNeed *needs = scenery_needs(work->scratch, &subject->scenery, NO_BACKDROP);
    for (size_t a = 0; a < subject->scenery.areas.count; a++) {
        if (add_need(census, needs[a]))
            continue;
        const Point corner = subject->scenery.areas.items[a].first;
        const Stray stray = find_stray(census, &subject->scenery, a, needs[a]);
        const Rect blamed = stray.count ? (Rect){stray.first.x, stray.first.y, 1, 1}
                                        : (Rect){corner.x, corner.y, side, side};
        const Rect area =
            rect_intersection(rect_flipped(blamed, subject->flip, frame->mirror), frame->box);
        Place place = frame_place(work, subject->sprite, subject->frame, &(Point){area.x, area.y});
        if (subject->flip)
            place.within = arena_printf(work->arena, "%s, flipped in %s", place.within,
                                        flip_name(subject->flip));
        refuse_area(census, place, arena_printf(work->scratch, "this %dx%d cell", side, side),
                    needs[a], stray, " as well as the others");
        return work_hint(work, "%s", census->background->way_out);
    }
    return true;
}

/* Says whether all of the frames' needs fit, when they are added in the frames' order. */
static bool add_in_order(Census *census, const Subject *subjects, size_t count)
{
    bool fits = true;
    for (size_t i = 0; fits && i < count; i++) {
        const Scenery *scenery = &subjects[i].scenery;
        const AreaNeed *needs = scenery_needs(census->work->scratch, scenery, NO_BACKDROP);
        for (size_t a = 0; fits && a < scenery->areas.count; a++)
            fits = add_need(census, needs[a]);
        arena_clear(census->work->scratch);
    }
    return fits;
}

/* Adds the needs that fit, the commonest first, so that a slip of the artist's is left over. */
static void add_commonest_first(Census *census, const Subject *subjects, size_t count)
{
    Arena *arena = census->work->scratch;
    Table numbers = {.arena = arena};
    NeedList distinct = {0};
    TallyList tallies = {0};
    for (const Subject *subject = subjects; subject < subjects + count; subject++) {
        const AreaNeed *needs = scenery_needs(arena, &subject->scenery, NO_BACKDROP);
        for (size_t a = 0; a < subject->scenery.areas.count; a++) {
            const size_t number = need_number(&numbers, needs[a]);
            if (number >= tallies.count) {
                *LIST_ADD(arena, &distinct) = needs[a];
                LIST_ADD(arena, &tallies)->index = number;
            }
            tallies.items[number].count += subject->scenery.areas.items[a].uses;
        }
    }
    if (tallies.count)
        qsort(tallies.items, tallies.count, sizeof(Tally), commonest_first);
    LIST_EACH (const Tally, tally, tallies)
        add_need(census, distinct.items[tally->index]);
}

/* A sprite has one error at most. */
static void add_frames(Census *census, const Subject *subjects, size_t count)
{
    if (add_in_order(census, subjects, count))
        return;
    census->needs.count = 0;
    add_commonest_first(census, subjects, count);
    const Sprite *refused = NULL;
    for (size_t i = 0; i < count; i++) {
        if (subjects[i].sprite != refused && !add_frame(census, &subjects[i]))
            refused = subjects[i].sprite;
        arena_clear(census->work->scratch);
    }
}

/* ---- Maps ---- */

/* The backdrops to try. Clear pixels keep the game's own if they can, and the editor's comes next.
 */
static TallyList backdrops_of(const Census *census, const Subject *subject)
{
    const Scenery *scenery = &subject->scenery;
    Arena *arena = census->work->scratch;
    const Map *map = subject->map;
    const Picture *editors = &tile_pictures(arena, census->model, map)[map->tiles.count];
    uint64_t *cell_uses = ARENA_NEW(arena, uint64_t, scenery->cells.count);
    uint64_t counts[PIXEL_CLEAR + 1] = {0};
    LIST_EACH (const SceneryArea, area, scenery->areas)
        for (size_t i = 0; i < area_cells(census->background); i++)
            cell_uses[area->cells[i]] += area->uses;
    for (uint32_t cell = 0; cell < scenery->cells.count; cell++)
        for (size_t i = 0; i < CELL_PIXELS; i++)
            counts[scenery_cell(scenery, cell)[i]] += cell_uses[cell];
    const uint64_t outside =
        rect_area(scenery->box) - map_area(map) * (size_t)(map->tile.x * map->tile.y);
    counts[NO_BACKDROP] = counts[PIXEL_CLEAR] > outside ? UINT64_MAX : 0;
    if (!rect_is_empty(editors->box))
        counts[*editors->pixels] = UINT64_MAX;
    TallyList backdrops = {0};
    for (size_t colour = 0; colour < PIXEL_CLEAR; colour++)
        if (counts[colour])
            *LIST_ADD(arena, &backdrops) = (Tally){colour, counts[colour]};
    qsort(backdrops.items, backdrops.count, sizeof(Tally), commonest_first);
    return backdrops;
}

/* What goes wrong if a map has one backdrop. */
typedef struct Clash {
    Pixel backdrop;
    uint64_t areas; /* how many can't be shown */
    Point corner;   /* of one of them */
    AreaNeed need;
    Stray stray;
} Clash;

/* Adds the needs that fit. The commonest go first, so that a slip of the artist's gets the blame.
 */
static Clash add_map_needs(Census *census, const Scenery *scenery, Pixel backdrop, uint64_t enough)
{
    Arena *arena = census->work->scratch;
    const AreaNeed *needs = scenery_needs(arena, scenery, backdrop);
    Table numbers = {.arena = arena};
    Tally *tallies = ARENA_NEW(arena, Tally, scenery->areas.count);
    for (size_t a = 0; a < scenery->areas.count; a++) {
        const size_t number = need_number(&numbers, needs[a]);
        if (!tallies[number].count)
            tallies[number].index = a;
        tallies[number].count += scenery->areas.items[a].uses;
    }
    qsort(tallies, numbers.count, sizeof(Tally), commonest_first);
    Clash clash = {.backdrop = backdrop};
    for (size_t i = 0; i < numbers.count && clash.areas < enough; i++) {
        const Tally tally = tallies[i];
        if (add_need(census, needs[tally.index]))
            continue;
        if (!clash.areas)
            clash =
                (Clash){backdrop, 0, scenery->areas.items[tally.index].first, needs[tally.index],
                        find_stray(census, scenery, tally.index, needs[tally.index])};
        clash.areas += tally.count;
    }
    return clash;
}

/* The cell and the layer that have a clash's stray colour, or else the rarest in its area. */
static Place place_of_clash(const Census *census, const Map *map, const Clash *clash)
{
    Arena *arena = census->work->arena;
    const Picture *tiles = tile_pictures(census->work->scratch, census->model, map);
    const int32_t side = area_side(census->background);
    const Rect area =
        rect_intersection((Rect){clash->corner.x, clash->corner.y, side, side},
                          (Rect){0, 0, map->size.x * map->tile.x, map->size.y * map->tile.y});
    struct {
        size_t count;
        const MapLayer *layer;
        Point cell;
    } uses[MAX_INDICES + 1] = {[MAX_INDICES].count = SIZE_MAX}, *rarest = &uses[MAX_INDICES];
    const ColourSet blamed =
        clash->stray.count ? colour_bit(clash->stray.colour) : clash->need.colours;
    EACH_PIXEL (area, x, y) {
        const Point cell = {x / map->tile.x, y / map->tile.y};
        for (size_t i = map->layers.count; i-- > 0;) {
            const MapLayer *layer = &map->layers.items[i];
            const Pixel colour = picture_at(&tiles[layer->cells[map_cell(map, cell.x, cell.y)]],
                                            (Point){x % map->tile.x, y % map->tile.y});
            if (layer->hidden || colour == PIXEL_CLEAR)
                continue;
            if (blamed & colour_bit(colour) && !uses[colour].count++) {
                uses[colour].layer = layer;
                uses[colour].cell = cell;
            }
            break;
        }
    }
    for (size_t colour = 0; colour < MAX_INDICES; colour++)
        if (uses[colour].count && uses[colour].count < rarest->count)
            rarest = &uses[colour];
    Place place = place_in(map->place.file);
    place.within = !rarest->layer
                       ? arena_printf(arena, "map \"%s\"", map->name)
                       : arena_printf(arena, "map \"%s\", layer \"%s\", cell (%d,%d)", map->name,
                                      rarest->layer->name, map->corner.x + rarest->cell.x,
                                      map->corner.y + rarest->cell.y);
    return place;
}

/* Reports the clash of the backdrop that leaves the fewest. */
static void refuse_map(Census *census, const Subject *subject, TallyList backdrops)
{
    Work *work = census->work;
    const size_t frames_needs = census->needs.count;
    Clash least = {.areas = UINT64_MAX};
    LIST_EACH (const Tally, backdrop, backdrops) {
        const Clash clash =
            add_map_needs(census, &subject->scenery, (Pixel)backdrop->index, least.areas);
        least = clash.areas < least.areas ? clash : least;
        census->needs.count = frames_needs;
    }
    const int32_t side = area_side(census->background);
    refuse_area(census, place_of_clash(census, subject->map, &least),
                arena_printf(work->scratch, "the %dx%d area at pixel (%d,%d)", side, side,
                             least.corner.x, least.corner.y),
                least.need, least.stray,
                frames_needs ? " as well as the others, and the sprites in the format \"tiles\""
                             : " as well as the others");
    Buffer hint = {.arena = work->scratch};
    if (least.backdrop != NO_BACKDROP)
        buffer_printf(&hint, "that is with $%02X as the backdrop, which suits best; ",
                      least.backdrop);
    if (least.areas > 1)
        buffer_printf(&hint, "%llu areas don't fit; ", (unsigned long long)least.areas);
    work_hint(work, "%s%s", buffer_string(&hint), census->background->way_out);
}

/* Keeps the map's needs only if all of them fit. */
static bool try_map(Census *census, Subject *subject, Pixel backdrop)
{
    const size_t before = census->needs.count;
    subject->registers[census->background->backdrop_register] = (uint8_t)backdrop;
    if (!add_map_needs(census, &subject->scenery, backdrop, 1).areas)
        return true;
    census->needs.count = before;
    return false;
}

/* ---- Sets of registers ---- */

/* The subjects that share a set. */
typedef struct Group {
    Subject *first, *end;
} Group;

/* Gives them the set, but for their backdrops, and adds their patterns. */
static void number_group(Arena *arena, Group group, const uint8_t *registers, Table *patterns)
{
    for (Subject *subject = group.first; subject < group.end; subject++) {
        const size_t place = subject->scenery.background->backdrop_register;
        const uint8_t backdrop = subject->map ? subject->registers[place] : NO_BACKDROP;
        memcpy(subject->registers, registers, TILE_REGISTERS);
        subject->registers[place] = backdrop;
        number_areas(arena, &subject->scenery, subject->registers, patterns);
    }
}

static size_t count_patterns(const Census *census, Group group, const uint8_t *registers,
                             const Table *earlier)
{
    Arena *arena = census->work->scratch;
    const size_t bytes = census->background->pattern_bytes;
    Table patterns = {.arena = arena};
    for (size_t at = 0; at < earlier->store.size; at += bytes)
        patterns_add(&patterns, (Bytes){earlier->store.data + at, bytes});
    number_group(arena, group, registers, &patterns);
    const size_t count = patterns.count;
    arena_clear(arena);
    return count;
}

/* Games show one pattern in several palettes, which takes the right order of colours in each. */
static void reorder(const Census *census, Group group, uint8_t *registers, const Table *earlier)
{
    size_t fewest = count_patterns(census, group, registers, earlier);
    for (int32_t nth = 0;; nth++) {
        uint8_t tried[TILE_REGISTERS];
        memcpy(tried, registers, sizeof tried);
        if (!census->background->reorder(tried, nth))
            return;
        const size_t count = count_patterns(census, group, tried, earlier);
        if (count < fewest) {
            fewest = count;
            memcpy(registers, tried, sizeof tried);
            nth = -1;
        }
    }
}

/* Frames alone may have any number of patterns, until an output needs them numbered. */
static bool finish_group(const Census *census, Group group, Table *patterns)
{
    Work *work = census->work;
    const Map *map = group.end[-1].map;
    uint8_t registers[TILE_REGISTERS];
    solve(census, census->needs.items, census->needs.count, registers);
    if (map && census->background->reorder)
        reorder(census, group, registers, patterns);
    for (Subject *subject = group.first; subject < group.end; subject++) {
        const size_t before = patterns->count;
        number_group(work->scratch, (Group){subject, subject + 1}, registers, patterns);
        arena_clear(work->scratch);
        if (!subject->map || patterns->count <= MOST_PATTERNS)
            continue;
        work_error(
            work, subject->map->place,
            "%s \"%s\" takes %zu distinct 8x8 patterns, and the background of %s has only %d",
            before > 1 ? "with what comes before it, the map" : "the map", subject->map->name,
            patterns->count, census->background->machine, MOST_PATTERNS);
        return work_hint(work, "repeat more cells; a flipped tile takes patterns of its own%s",
                         before > 1 ? ". Or split the maps among several banks" : "");
    }
    return true;
}

bool choose_registers(Work *work, const Model *model, Subject *subjects, size_t count)
{
    const size_t errors_before = work->errors;
    Census census = {work, model, .background = subjects->scenery.background};
    Table patterns = patterns_new(work->arena, census.background);
    Group group = {subjects, subjects};
    while (group.end < subjects + count && !group.end->map)
        group.end++;
    add_frames(&census, subjects, (size_t)(group.end - subjects));
    const bool has_frames = !subjects->map;
    for (; group.end < subjects + count && group.end->map; group.end++) {
        const TallyList backdrops = backdrops_of(&census, group.end);
        Census alone = {work, model, .background = census.background};
        bool joins = false, starts = false;
        for (size_t i = 0; i < backdrops.count && !joins && !starts; i++) {
            const Pixel backdrop = (Pixel)backdrops.items[i].index;
            joins = try_map(&census, group.end, backdrop);
            starts = !joins && !has_frames && try_map(&alone, group.end, backdrop);
        }
        if (!joins && !starts)
            refuse_map(has_frames ? &census : &alone, group.end, backdrops);
        arena_clear(work->scratch);
        if (!starts)
            continue;
        if (work->errors == errors_before)
            finish_group(&census, group, &patterns);
        census = alone;
        group.first = group.end;
    }
    return work->errors == errors_before && finish_group(&census, group, &patterns);
}
