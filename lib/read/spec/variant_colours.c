/*
 * Refuses a colour in a variant's map that no pixel has, since it is likely a typing error. A map
 * at the top level, or a composite's, serves several sprites, so any one of them may have the
 * colour.
 */
#include "model/source.h"
#include "read/spec/reader.h"

/* The colours that a sprite's frames show, once they have been needed. */
typedef struct SpriteColours {
    LIST(ShownColour) colours;
    bool done;
    size_t last_walk; /* the last call of reach_parts that met this sprite */
} SpriteColours;

/* One colour of one map, for all the sprites that have the map. */
typedef struct SoughtColour {
    const ColourSwap *swap;
    const char *owner; /* null if there are several */
    bool found;
    int32_t distance; /* to the closest colour so far */
    Colour closest;
} SoughtColour;

typedef struct ColourSearch {
    SpecReader *reader;
    SpriteColours *surveys; /* one for each sprite */
    LIST(size_t) reached;
    Table by_place;
    LIST(SoughtColour) sought;
} ColourSearch;

static void survey_region(Arena *arena, const ColourRules *rules, const SheetRegion *region,
                          bool *met, SpriteColours *survey)
{
    const Sheet *sheet = region->sheet;
    EACH_PIXEL (region->rect, x, y) {
        const uint32_t number = sheet_at(sheet, x, y);
        if (met[number] || is_masked_out(sheet, region->solid, x, y))
            continue;
        met[number] = true;
        if (!colour_is_clear(sheet, rules, number))
            *LIST_ADD(arena, &survey->colours) = recoloured(sheet, number, rules->recolouring);
    }
}

static const SpriteColours *colours_of(const ColourSearch *search, size_t index)
{
    Work *work = search->reader->work;
    const Sprite *sprite = &search->reader->model->sprites.items[index];
    SpriteColours *survey = &search->surveys[index];
    bool *met = NULL;
    for (size_t f = 0; !survey->done && !sprite->composite && f < sprite->frames.count; f++) {
        const SheetRegion *region = &sprite->frames.items[f].region;
        if (!f || region->sheet != sprite->frames.items[f - 1].region.sheet) {
            arena_clear(work->scratch);
            met = ARENA_NEW(work->scratch, bool, region->sheet->colours.count);
        }
        survey_region(work->arena, &sprite->rules, region, met, survey);
    }
    survey->done = true;
    return survey;
}

static void add_reached(ColourSearch *search, size_t sprite, size_t walk)
{
    if (search->surveys[sprite].last_walk != walk)
        *LIST_ADD(search->reader->work->arena, &search->reached) = sprite;
    search->surveys[sprite].last_walk = walk;
}

/* Lists the sprite and all that it is made of. */
static void reach_parts(ColourSearch *search, size_t root)
{
    const SpecReader *reader = search->reader;
    const size_t walk = root + 1;
    search->reached.count = 0;
    add_reached(search, root, walk);
    for (size_t i = 0; i < search->reached.count; i++) {
        const Sprite *sprite = &reader->model->sprites.items[search->reached.items[i]];
        for (size_t f = 0; sprite->composite && f < sprite->frames.count; f++)
            for (size_t p = 0; p < sprite->frames.items[f].parts.count; p++)
                add_reached(search, sprite->frames.items[f].parts.items[p].sprite, walk);
    }
}

static void seek(const ColourSearch *search, SoughtColour *sought)
{
    const ColourRef ref = sought->swap->from;
    for (size_t i = 0; !sought->found && i < search->reached.count; i++) {
        const SpriteColours *survey = colours_of(search, search->reached.items[i]);
        for (size_t c = 0; !sought->found && c < survey->colours.count; c++) {
            const ShownColour colour = survey->colours.items[c];
            sought->found = colour_ref_matches(ref, colour);
            const int32_t away = colour_difference(colour.rgb, ref.value);
            if (!ref.is_index && away < sought->distance) {
                sought->distance = away;
                sought->closest = colour.rgb;
            }
        }
    }
}

/* Each sprite reads a top-level map anew, so a colour is known by its place in the spec. */
static SoughtColour *sought_for(ColourSearch *search, const ColourSwap *swap, const char *owner)
{
    Arena *arena = search->reader->work->arena;
    const char *place = arena_printf(arena, "%s\n%s", swap->place.file, swap->place.within);
    const size_t index = table_put(&search->by_place, place, search->sought.count);
    if (index == search->sought.count)
        *LIST_ADD(arena, &search->sought) = (SoughtColour){swap, owner, .distance = INT32_MAX};
    else
        search->sought.items[index].owner = NULL;
    return &search->sought.items[index];
}

static void report(Work *work, const SoughtColour *sought)
{
    const ColourRef ref = sought->swap->from;
    const char *colour = ref.is_index ? arena_printf(work->arena, "index %u", ref.value)
                                      : arena_printf(work->arena, "#%06x", ref.value);
    const char *owner =
        sought->owner ? arena_printf(work->arena, "\"%s\"", sought->owner) : "these sprites";
    work_error(work, sought->swap->place, "the art of %s has no such colour: no frame shows %s",
               owner, colour);
    if (sought->distance == INT32_MAX)
        work_hint(work, "name a colour that a frame shows, as \"#rrggbb\", or remove this one");
    else
        work_hint(work, "the closest is #%06x: write that, or remove this one", sought->closest);
}

void check_variant_colours(SpecReader *reader, size_t first, size_t end)
{
    Arena *arena = reader->work->arena;
    const SpriteSpec *specs = reader->specs.items;
    /* What could not be read may be just what has the colour. */
    for (size_t s = 0; s < reader->specs.count; s++)
        if (specs[s].failed || specs[s].lacks_parts)
            return;
    ColourSearch search = {.reader = reader,
                           .surveys = ARENA_NEW(arena, SpriteColours, reader->specs.count),
                           .by_place.arena = arena};
    for (size_t s = first; s < end; s++) {
        const Recolouring *map = specs[s].variant;
        const char *owner = reader->sprite_names->names.items[specs[s].base]->written;
        if (s == first || specs[s - 1].base != specs[s].base)
            reach_parts(&search, specs[s].base);
        LIST_EACH (const ColourSwap, swap, map->swaps)
            seek(&search, sought_for(&search, swap, owner));
    }
    arena_clear(reader->work->scratch);
    LIST_EACH (const SoughtColour, sought, search.sought)
        if (!sought->found)
            report(reader->work, sought);
}
