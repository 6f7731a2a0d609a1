/* A spec's "variants". Each becomes a sprite of its own, after all those that the spec names. */
#include "base/limits.h"
#include "read/spec/draft.h"

#include <string.h>

/* An index may be in quotes, since it has to be as a key. */
bool read_shade(Work *work, Json value, ColourRef *shade)
{
    value = json_unquoted(work, value);
    int32_t index = 0;
    *shade = (ColourRef){.is_index = cJSON_IsNumber(value.node)};
    if (!shade->is_index)
        return colour_from_text(cJSON_GetStringValue(value.node), &shade->value) ||
               json_expected(work, value, "an index or \"#rrggbb\"");
    const bool sound = json_integer(work, value, 0, PALETTE_SIZE - 1, &index);
    shade->value = (uint32_t)index;
    return sound;
}

static void read_swap(Work *work, Json pair, Recolouring *recolouring)
{
    const cJSON key = {.type = cJSON_String, .valuestring = pair.node->string};
    ColourSwap swap = {.place = pair.place};
    if (!read_shade(work, (Json){&key, pair.place}, &swap.from) ||
        !read_shade(work, pair, &swap.to))
        return;
    for (size_t i = 0; i < recolouring->swaps.count; i++) {
        const ColourRef other = recolouring->swaps.items[i].from;
        if (other.is_index == swap.from.is_index && other.value == swap.from.value)
            work_error(work, pair.place, "this colour is given twice");
    }
    *LIST_ADD(work->arena, &recolouring->swaps) = swap;
}

static const Recolouring *read_recolouring(Work *work, Json map)
{
    Recolouring *recolouring = ARENA_NEW(work->arena, Recolouring, 1);
    recolouring->name = map.node->string;
    if (!cJSON_IsObject(map.node) || cJSON_GetArraySize(map.node) > PALETTE_SIZE)
        json_expected(work, map, "up to 256 colours, as in {\"#20a040\": \"#c02020\", \"7\": 12}");
    else
        JSON_EACH (work, pair, index, map)
            read_swap(work, pair, recolouring);
    return recolouring;
}

/* Such as "slime_red". Its label joins the two identifiers, as outputs show them. */
static Name variant_name(const Reading *reading, size_t base, const Recolouring *recolouring)
{
    Arena *arena = reading->work->arena;
    const Name *sprite = reading->sprite_names->names.items[base];
    return (Name){.written = arena_printf(arena, "%s_%s", sprite->written, recolouring->name),
                  .label = arena_printf(arena, "%s_%s", sprite->identifier,
                                        name_cleaned(arena, recolouring->name))};
}

static const char *variant_key(const Reading *reading, size_t base, const Recolouring *recolouring,
                               bool by_name)
{
    Arena *arena = reading->work->arena;
    return by_name ? arena_printf(arena, "%zu %s", base,
                                  name_upper(arena, name_cleaned(arena, recolouring->name)))
                   : arena_printf(arena, "%zu:%p", base, (const void *)recolouring);
}

/* `name` has been added to the sprites' names. Parts are read for each composite later. */
static void add_variant(Reading *reading, size_t base, const Recolouring *recolouring,
                        const char *name, Place place)
{
    Arena *arena = reading->work->arena;
    Sprite sprite = reading->model->sprites.items[base];
    Draft draft = reading->drafts.items[base];
    Recolouring *all = arena_copy(arena, recolouring, sizeof *recolouring);
    all->before = sprite.rules.recolouring;
    all->depth = all->before ? all->before->depth + 1 : 1;
    draft.variant = recolouring;
    draft.base = base;
    size_t steps = 0;
    for (size_t a = 0; a < sprite.animations.count; a++)
        steps += sprite.animations.items[a].steps.count;
    for (size_t f = 0; f < sprite.frames.count; f++)
        reading->marks += sprite.frames.items[f].marks.count;
    reading->steps += steps;
    if (all->depth > MAX_NESTING || reading->steps > MAX_STEPS || reading->marks > MAX_MARKS)
        draft.unsound =
            !work_error(reading->work, place,
                        "the variants pass a limit: on nesting, steps, or boxes and points");
    else
        draft.unsound |= !reading_make_room(reading, sprite.frames.count, place);
    sprite.name = name;
    sprite.place = place;
    sprite.rules.recolouring = all;
    sprite.frames.count = sprite.frames.capacity = draft.unsound ? 0 : sprite.frames.count;
    sprite.frames.items =
        arena_copy(arena, sprite.frames.items, sprite.frames.count * sizeof(Frame));
    *LIST_ADD(arena, &reading->model->sprites) = sprite;
    *LIST_ADD(arena, &reading->drafts) = draft;
}

void read_variants(Reading *reading)
{
    Work *work = reading->work;
    for (size_t s = 0, named = reading->drafts.count; s < named; s++) {
        const Value *value = reading->drafts.items[s].settings.of[SPEC_VARIANTS];
        if (!value || reading->drafts.items[s].unsound)
            continue;
        if (!cJSON_IsObject(value->json.node)) {
            json_expected(work, value->json,
                          "named maps of colours, as in {\"red\": {\"#20a040\": \"#c02020\"}}");
            continue;
        }
        JSON_EACH (work, map, index, value->json) {
            const Recolouring *recolouring = read_recolouring(work, map);
            const Name wanted = variant_name(reading, s, recolouring);
            const char *name =
                name_add(work, reading->sprite_names, wanted.written, wanted.label, map.place)
                    ->identifier;
            table_put(&reading->variants, variant_key(reading, s, recolouring, true),
                      reading->drafts.count);
            add_variant(reading, s, recolouring, name, map.place);
            if (reading->drafts.items[reading->drafts.count - 1].unsound)
                return;
        }
    }
}

/* Whether a composite's variant refers to a part's, which has the same identifier. */
static bool means_variant(Work *work, const Recolouring *wanted, const Recolouring *own,
                          Place place)
{
    const char *cleaned = name_cleaned(work->arena, own->name);
    const Name name = {own->name, own->name, .cleaned = cleaned, .identifier = cleaned};
    if (name_fit(&name, wanted->name, strlen(wanted->name)) != FITS_NOT)
        return true;
    work_error(work, place, "\"%s\" and a part's variant \"%s\" would both be %s in C",
               wanted->name, own->name, name_upper(work->arena, cleaned));
    return work_hint(work, "rename one of them; or if they are one thing, spell them alike");
}

/* The part's own variant of that name; or else one that is made with the composite's map. */
static bool recolour_part(Reading *reading, Part *part, const Recolouring *recolouring, Place place)
{
    size_t found;
    if (table_get(&reading->variants, variant_key(reading, part->sprite, recolouring, true),
                  &found)) {
        if (!means_variant(reading->work, recolouring, reading->drafts.items[found].variant, place))
            return false;
    } else {
        const size_t next = reading->drafts.count;
        found = table_put(&reading->variants,
                          variant_key(reading, part->sprite, recolouring, false), next);
        if (found == next) {
            const Name wanted = variant_name(reading, part->sprite, recolouring);
            const Name *name =
                name_add_numbered(reading->sprite_names, wanted.written, wanted.label);
            add_variant(reading, part->sprite, recolouring, name->identifier, place);
        }
    }
    if (reading->drafts.items[found].unsound)
        return false;
    part->sprite = (uint32_t)found;
    return true;
}

/* Gives a variant of a composite the parts of its base, each recoloured. */
static bool recolour_composite(Reading *reading, size_t index)
{
    const Draft draft = reading->drafts.items[index];
    const Sprite sprite = reading->model->sprites.items[index];
    const Frame *originals = reading->model->sprites.items[draft.base].frames.items;
    for (size_t f = 0; f < sprite.frames.count; f++) {
        Frame *frame = &sprite.frames.items[f];
        frame->parts = originals[f].parts;
        if ((reading->variant_parts += frame->parts.count) > MAX_BANK_PARTS) {
            frame->parts.count = 0;
            return work_error(reading->work, sprite.place, "the bank passes the limit of %d parts",
                              MAX_BANK_PARTS);
        }
        frame->parts.items =
            arena_copy(reading->work->arena, frame->parts.items, frame->parts.count * sizeof(Part));
        for (size_t p = 0; p < frame->parts.count; p++)
            if (!recolour_part(reading, &frame->parts.items[p], draft.variant, sprite.place))
                return false;
    }
    return true;
}

bool recolour_composites(Reading *reading)
{
    /* The list grows on the way. A variant always follows its base. */
    for (size_t s = 0; s < reading->drafts.count; s++)
        if (reading->drafts.items[s].variant && reading->model->sprites.items[s].composite &&
            !recolour_composite(reading, s))
            return false;
    return true;
}
