/*
 * A colour in a variant's map that no pixel has is a slip, and would change nothing. A map at the
 * top level, or a composite's, serves several sprites, so any one of them may have the colour.
 */
#include "read/spec/draft.h"

#include <stdlib.h>

/* A colour as a sprite shows it. */
typedef struct Shown {
    int32_t index; /* in its sheet; or -1 */
    Colour rgb;
} Shown;

typedef struct Survey {
    LIST(Shown) colours;
    bool done;
    size_t last_walk; /* that has met this sprite */
} Survey;

/* One colour of one map, for all the sprites that have the map. */
typedef struct Sought {
    const ColourSwap *swap;
    const char *owner; /* null if there are several */
    bool found;
    uint32_t distance; /* to the closest colour so far */
    Colour closest;
} Sought;

typedef struct Search {
    Reading *reading;
    Survey *surveys; /* one for each sprite */
    LIST(size_t) reached;
    Table by_place;
    LIST(Sought) sought;
} Search;

static bool is_shade(Shown colour, ColourRef shade)
{
    return shade.is_index ? colour.index == (int32_t)shade.value : colour.rgb == shade.value;
}

/* A part can be a variant already. An index counts before a colour, as it does in the bank. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as variants nest
static Shown recoloured(Shown colour, const Recolouring *map, const Sheet *sheet)
{
    if (!map)
        return colour;
    colour = recoloured(colour, map->before, sheet);
    const ColourSwap *found = NULL;
    for (size_t i = 0; i < map->swaps.count; i++)
        if (is_shade(colour, map->swaps.items[i].from) &&
            (!found || map->swaps.items[i].from.is_index))
            found = &map->swaps.items[i];
    if (!found || (found->to.is_index && found->to.value >= sheet->colours.count))
        return colour;
    const uint32_t to = found->to.value;
    return found->to.is_index ? (Shown){(int32_t)to, colour_rgb(sheet->colours.items[to])}
                              : (Shown){-1, to};
}

static bool is_clear(const ColourRules *rules, const Sheet *sheet, uint32_t number)
{
    const Colour colour = sheet->colours.items[number];
    return !colour_alpha(colour) || colour_alpha(colour) < rules->alpha_threshold ||
           (rules->key_kind == KEY_INDEX && sheet->indexed && number == rules->key) ||
           (rules->key_kind == KEY_COLOUR && colour_rgb(colour) == rules->key);
}

static void survey_cut(Arena *arena, const ColourRules *rules, const SheetRegion *cut, bool *met,
                       Survey *survey)
{
    const Sheet *sheet = cut->sheet;
    for (int32_t y = cut->rect.y; y < cut->rect.y + cut->rect.h; y++) {
        for (int32_t x = cut->rect.x; x < cut->rect.x + cut->rect.w; x++) {
            const uint32_t number = sheet_at(sheet, x, y);
            if (met[number] ||
                (cut->solid && !cut->solid[(size_t)y * (size_t)sheet->width + (size_t)x]))
                continue;
            met[number] = true;
            const Shown own = {sheet->indexed ? (int32_t)number : -1,
                               colour_rgb(sheet->colours.items[number])};
            if (!is_clear(rules, sheet, number))
                *LIST_ADD(arena, &survey->colours) = recoloured(own, rules->recolouring, sheet);
        }
    }
}

static const Survey *survey_of(const Search *search, size_t index)
{
    Work *work = search->reading->work;
    const Sprite *sprite = &search->reading->model->sprites.items[index];
    Survey *survey = &search->surveys[index];
    bool *met = NULL;
    for (size_t f = 0; !survey->done && !sprite->composite && f < sprite->frames.count; f++) {
        const SheetRegion *cut = &sprite->frames.items[f].region;
        if (!f || cut->sheet != sprite->frames.items[f - 1].region.sheet) {
            arena_clear(work->scratch);
            met = ARENA_NEW(work->scratch, bool, cut->sheet->colours.count);
        }
        survey_cut(work->arena, &sprite->rules, cut, met, survey);
    }
    survey->done = true;
    return survey;
}

static void reach(Search *search, size_t sprite, size_t walk)
{
    if (search->surveys[sprite].last_walk != walk)
        *LIST_ADD(search->reading->work->arena, &search->reached) = sprite;
    search->surveys[sprite].last_walk = walk;
}

/* Lists the sprite and all that it is made of. */
static void reach_parts(Search *search, size_t root)
{
    const Reading *reading = search->reading;
    const size_t walk = root + 1;
    search->reached.count = 0;
    reach(search, root, walk);
    for (size_t i = 0; i < search->reached.count; i++) {
        const Sprite *sprite = &reading->model->sprites.items[search->reached.items[i]];
        for (size_t f = 0; sprite->composite && f < sprite->frames.count; f++)
            for (size_t p = 0; p < sprite->frames.items[f].parts.count; p++)
                reach(search, sprite->frames.items[f].parts.items[p].sprite, walk);
    }
}

static uint32_t distance(Colour a, Colour b)
{
    uint32_t sum = 0;
    for (int shift = 0; shift < 24; shift += 8)
        sum += (uint32_t)abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF));
    return sum;
}

static void seek(const Search *search, Sought *sought)
{
    const ColourRef shade = sought->swap->from;
    for (size_t i = 0; !sought->found && i < search->reached.count; i++) {
        const Survey *survey = survey_of(search, search->reached.items[i]);
        for (size_t c = 0; !sought->found && c < survey->colours.count; c++) {
            const Shown colour = survey->colours.items[c];
            sought->found = is_shade(colour, shade);
            if (!shade.is_index && distance(colour.rgb, shade.value) < sought->distance) {
                sought->distance = distance(colour.rgb, shade.value);
                sought->closest = colour.rgb;
            }
        }
    }
}

/* Each sprite reads a top-level map anew, so a colour is known by its place in the spec. */
static Sought *sought_for(Search *search, const ColourSwap *swap, const char *owner)
{
    Arena *arena = search->reading->work->arena;
    const char *place = arena_printf(arena, "%s\n%s", swap->place.file, swap->place.within);
    const size_t index = table_put(&search->by_place, place, search->sought.count);
    if (index == search->sought.count)
        *LIST_ADD(arena, &search->sought) = (Sought){swap, owner, .distance = UINT32_MAX};
    else
        search->sought.items[index].owner = NULL;
    return &search->sought.items[index];
}

static void report(Work *work, const Sought *sought)
{
    const ColourRef shade = sought->swap->from;
    const char *colour = shade.is_index ? arena_printf(work->arena, "index %u", shade.value)
                                        : arena_printf(work->arena, "#%06x", shade.value);
    const char *owner =
        sought->owner ? arena_printf(work->arena, "\"%s\"", sought->owner) : "these sprites";
    work_error(work, sought->swap->place, "the art of %s has no such colour: no frame shows %s",
               owner, colour);
    if (sought->distance == UINT32_MAX)
        work_hint(work, "name a colour that a frame shows, as \"#rrggbb\", or remove this one");
    else
        work_hint(work, "the closest is #%06x: write that, or remove this one", sought->closest);
}

void check_variant_colours(Reading *reading, size_t first, size_t end)
{
    Arena *arena = reading->work->arena;
    const Draft *drafts = reading->drafts.items;
    /* What could not be read may be just what has the colour. */
    for (size_t s = 0; s < reading->drafts.count; s++)
        if (drafts[s].unsound || drafts[s].lacks_parts)
            return;
    Search search = {.reading = reading,
                     .surveys = ARENA_NEW(arena, Survey, reading->drafts.count),
                     .by_place.arena = arena};
    for (size_t s = first; s < end; s++) {
        const Recolouring *map = drafts[s].variant;
        const char *owner = reading->sprite_names->names.items[drafts[s].base]->written;
        if (s == first || drafts[s - 1].base != drafts[s].base)
            reach_parts(&search, drafts[s].base);
        for (size_t i = 0; i < map->swaps.count; i++)
            seek(&search, sought_for(&search, &map->swaps.items[i], owner));
    }
    arena_clear(reading->work->scratch);
    for (size_t i = 0; i < search.sought.count; i++)
        if (!search.sought.items[i].found)
            report(reading->work, &search.sought.items[i]);
}
