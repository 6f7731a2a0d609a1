/* A spec's "variants". Each becomes a sprite of its own, after all those that the spec names. */
#include "base/limits.h"
#include "read/spec/reader.h"

#include <string.h>

/* An index may be in quotes, since it has to be as a key. */
bool read_colour_ref(Work *work, Json value, ColourRef *ref)
{
    value = json_unquoted(work, value);
    int32_t index = 0;
    *ref = (ColourRef){.is_index = cJSON_IsNumber(value.node)};
    if (!ref->is_index)
        return colour_from_text(cJSON_GetStringValue(value.node), &ref->value) ||
               json_expected(work, value, "an index or \"#rrggbb\"");
    const bool valid = json_integer(work, value, 0, PALETTE_SIZE - 1, &index);
    ref->value = (uint32_t)index;
    return valid;
}

static void read_swap(Work *work, Json pair, Recolouring *recolouring)
{
    ColourSwap swap = {.place = pair.place};
    if (!read_colour_ref(work, json_key(work, pair), &swap.from) ||
        !read_colour_ref(work, pair, &swap.to))
        return;
    for (size_t i = 0; i < recolouring->swaps.count; i++) {
        const ColourRef other = recolouring->swaps.items[i].from;
        if (other.is_index == swap.from.is_index && other.value == swap.from.value)
            work_error(work, pair.place, "this colour is given twice");
    }
    *LIST_ADD(work->arena, &recolouring->swaps) = swap;
}

static const Recolouring *read_recolouring(SpecReader *reader, Json map)
{
    Work *work = reader->work;
    Recolouring *recolouring = ARENA_NEW(work->arena, Recolouring, 1);
    recolouring->name = map.node->string;
    if (cJSON_IsNumber(map.node))
        read_palette_choice(reader, map, &recolouring->palette);
    else if (!cJSON_IsObject(map.node) || cJSON_GetArraySize(map.node) > PALETTE_SIZE)
        json_expected(work, map, "up to 256 colours, as in {\"#20a040\": \"#c02020\", \"7\": 12}");
    else
        JSON_EACH (work, pair, index, map)
            read_swap(work, pair, recolouring);
    return recolouring;
}

/* Such as "slime_red". Its label joins the two identifiers, as outputs show them. */
static Name variant_name(const SpecReader *reader, size_t base, const Recolouring *recolouring)
{
    Arena *arena = reader->work->arena;
    const Name *sprite = reader->sprite_names->names.items[base];
    return (Name){.written = arena_printf(arena, "%s_%s", sprite->written, recolouring->name),
                  .label = arena_printf(arena, "%s_%s", sprite->identifier,
                                        name_cleaned(arena, recolouring->name))};
}

/* For the reader's `variants`: a sprite's own is found by its name, a composite's by its map. */
static const char *variant_key(const SpecReader *reader, size_t base,
                               const Recolouring *recolouring, bool by_name)
{
    Arena *arena = reader->work->arena;
    return by_name ? arena_printf(arena, "%zu %s", base,
                                  name_upper(arena, name_cleaned(arena, recolouring->name)))
                   : arena_printf(arena, "%zu:%p", base, (const void *)recolouring);
}

/* `name` has been added to the sprites' names. Parts are read for each composite later. */
static void add_variant(SpecReader *reader, size_t base, const Recolouring *recolouring,
                        const char *name, Place place)
{
    Arena *arena = reader->work->arena;
    Sprite sprite = reader->model->sprites.items[base];
    SpriteSpec spec = reader->specs.items[base];
    Recolouring *all = arena_copy(arena, recolouring, sizeof *recolouring);
    all->before = sprite.rules.recolouring;
    all->depth = all->before ? all->before->depth + 1 : 1;
    spec.variant = recolouring;
    spec.base = base;
    size_t steps = 0;
    LIST_EACH (const Animation, animation, sprite.animations)
        steps += animation->steps.count;
    LIST_EACH (const Frame, frame, sprite.frames)
        reader->marks += frame->marks.count;
    reader->steps += steps;
    if (all->depth > MAX_NESTING || reader->steps > MAX_STEPS || reader->marks > MAX_MARKS)
        spec.failed =
            !work_error(reader->work, place,
                        "the variants pass a limit: on nesting, steps, or boxes and points");
    else
        spec.failed |= !count_frames(reader, sprite.frames.count, place);
    sprite.name = name;
    sprite.place = place;
    sprite.rules.recolouring = all;
    sprite.frames.count = sprite.frames.capacity = spec.failed ? 0 : sprite.frames.count;
    sprite.frames.items =
        arena_copy(arena, sprite.frames.items, sprite.frames.count * sizeof(Frame));
    LIST_EACH (Frame, frame, sprite.frames)
        if (frame->palette.by_index && recolouring->palette.by_index)
            frame->palette = recolouring->palette;
    *LIST_ADD(arena, &reader->model->sprites) = sprite;
    *LIST_ADD(arena, &reader->specs) = spec;
}

static void check_has_palette(Work *work, const Sprite *sprite, Place place)
{
    bool has_one = sprite->composite;
    LIST_EACH (const Frame, frame, sprite->frames)
        has_one |= frame->palette.by_index;
    if (has_one)
        return;
    work_error(work, place, "\"%s\" is not drawn by index, so it can't take another palette",
               sprite->name);
    work_hint(work, "give it a \"sprite-palette\", or give the variant a map of colours");
}

void read_variants(SpecReader *reader)
{
    Work *work = reader->work;
    for (size_t s = 0, named = reader->specs.count; s < named; s++) {
        const KeyValue *value = reader->specs.items[s].settings.of[SPEC_VARIANTS];
        if (!value || reader->specs.items[s].failed)
            continue;
        if (!cJSON_IsObject(value->json.node)) {
            json_expected(work, value->json,
                          "named maps of colours, as in {\"red\": {\"#20a040\": \"#c02020\"}}");
            continue;
        }
        JSON_EACH (work, map, index, value->json) {
            const Recolouring *recolouring = read_recolouring(reader, map);
            if (recolouring->palette.by_index)
                check_has_palette(work, &reader->model->sprites.items[s], map.place);
            const Name wanted = variant_name(reader, s, recolouring);
            const char *name =
                name_add(work, reader->sprite_names, wanted.written, wanted.label, map.place)
                    ->identifier;
            table_put(&reader->variants, variant_key(reader, s, recolouring, true),
                      reader->specs.count);
            add_variant(reader, s, recolouring, name, map.place);
            if (reader->specs.items[reader->specs.count - 1].failed)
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
static bool recolour_part(SpecReader *reader, Part *part, const Recolouring *recolouring,
                          Place place)
{
    size_t found;
    if (table_get(&reader->variants, variant_key(reader, part->sprite, recolouring, true),
                  &found)) {
        if (!means_variant(reader->work, recolouring, reader->specs.items[found].variant, place))
            return false;
    } else {
        const size_t next = reader->specs.count;
        found = table_put(&reader->variants, variant_key(reader, part->sprite, recolouring, false),
                          next);
        if (found == next) {
            const Name wanted = variant_name(reader, part->sprite, recolouring);
            const Name *name =
                name_add_numbered(reader->sprite_names, wanted.written, wanted.label);
            add_variant(reader, part->sprite, recolouring, name->identifier, place);
        }
    }
    if (reader->specs.items[found].failed)
        return false;
    part->sprite = (uint32_t)found;
    return true;
}

/* Gives a variant of a composite the parts of its base, each recoloured. */
static bool recolour_composite(SpecReader *reader, size_t index)
{
    const SpriteSpec spec = reader->specs.items[index];
    const Sprite sprite = reader->model->sprites.items[index];
    const Frame *originals = reader->model->sprites.items[spec.base].frames.items;
    for (size_t f = 0; f < sprite.frames.count; f++) {
        Frame *frame = &sprite.frames.items[f];
        frame->parts = originals[f].parts;
        if ((reader->variant_parts += frame->parts.count) > MAX_BANK_PARTS) {
            frame->parts.count = 0;
            return work_error(reader->work, sprite.place, "the bank passes the limit of %d parts",
                              MAX_BANK_PARTS);
        }
        frame->parts.items =
            arena_copy(reader->work->arena, frame->parts.items, frame->parts.count * sizeof(Part));
        LIST_EACH (Part, part, frame->parts)
            if (!recolour_part(reader, part, spec.variant, sprite.place))
                return false;
    }
    return true;
}

bool recolour_composites(SpecReader *reader)
{
    /* The list grows on the way. A variant always follows its base. */
    for (size_t s = 0; s < reader->specs.count; s++)
        if (reader->specs.items[s].variant && reader->model->sprites.items[s].composite &&
            !recolour_composite(reader, s))
            return false;
    return true;
}
