/*
 * Reads the inputs into the model: first every spec's keys, then all the art files in parallel,
 * then each sprite's frames, and last whatever refers to frames, such as animations, parts and
 * maps.
 */
#include "base/file_names.h"
#include "base/limits.h"
#include "model/colour/unshown.h"
#include "read/art/export.h"
#include "read/map/maps.h"
#include "read/palette.h"
#include "read/spec/reader.h"

#include <string.h>

static LayerChoice layers_named(Work *work, Json value)
{
    LayerChoice choice = {0};
    if (!cJSON_IsArray(value.node))
        *LIST_ADD(work->arena, &choice) =
            (Reference){value.node->valuestring, "layer", value.place};
    JSON_EACH (work, item, index, value)
        *LIST_ADD(work->arena, &choice) = (Reference){item.node->valuestring, "layer", value.place};
    return choice;
}

/* A file is read once for each choice of its layers. `layers` may be null. */
static size_t queue_art(SpecReader *reader, const char *path, Place named_at,
                        const KeyValue *layers)
{
    Arena *arena = reader->work->arena;
    Art art = {.path = path, .named_at = named_at};
    if (layers && !layers->failed)
        art.layers = layers_named(reader->work, layers->json);
    Buffer key = {.arena = arena};
    buffer_text(&key, path);
    LIST_EACH (const Reference, layer, art.layers)
        buffer_printf(&key, "\n%s", layer->text);
    const size_t index = table_put(&reader->art_by_path, buffer_string(&key), reader->art.count);
    if (index == reader->art.count) {
        *LIST_ADD(arena, &reader->art) = art;
        *LIST_ADD(arena, &reader->model->files) = path;
    }
    return index;
}

static void add_image(SpecReader *reader, SpriteSpec *spec, Json image)
{
    const char *path;
    if (json_path(reader->work, image, &path))
        *LIST_ADD(reader->work->arena, &spec->art) =
            queue_art(reader, path, image.place, spec->settings.of[SPEC_LAYERS]);
    else
        spec->failed = true;
}

static GivenWord word_of(const KeyValue *value)
{
    return value ? (GivenWord){value->text, value->json.place} : (GivenWord){0};
}

static GivenNumber number_of(const KeyValue *value)
{
    return value && !value->failed ? (GivenNumber){value->x, value->json.place}
                                   : (GivenNumber){.value = -1};
}

Sprite sprite_with(const SpecReader *reader, const Settings *settings, Place place)
{
    const KeyValue *given_key = settings->of[SPEC_TRANSPARENT];
    const Point key = setting_pair(settings, SPEC_TRANSPARENT, (Point){KEY_UNSAID, 0});
    return (Sprite){
        .place = place,
        .composite = settings->of[SPEC_COMPOSE],
        .mirror = (unsigned)setting(settings, SPEC_MIRROR, 0),
        .priority = setting(settings, SPEC_PRIORITY, 0),
        .rules = {.key_kind = (KeyKind)key.x,
                  .key = (uint32_t)key.y,
                  .key_named_at = given_key ? &given_key->json.place : NULL,
                  .is_boxed = settings->of[SPEC_SEPARATOR],
                  .nearest = setting(settings, SPEC_NEAREST, false),
                  .forbids_nearest = !setting(settings, SPEC_NEAREST, true),
                  .stays_exact = reader->shared_palette && !settings->of[SPEC_COLOURS],
                  .alpha_threshold = (uint32_t)setting(settings, SPEC_ALPHA_THRESHOLD, 0)},
        .format = word_of(settings->of[SPEC_FORMAT]),
        .cpu = word_of(settings->of[SPEC_CPU]),
        .phases = number_of(settings->of[SPEC_PHASES]),
        .pitch = number_of(settings->of[SPEC_PITCH]),
        .budget = number_of(NULL),
        .clip = setting(settings, SPEC_CLIP, true),
        .erase = setting(settings, SPEC_ERASE, true),
        .trim = setting(settings, SPEC_TRIM, true),
        .has_pixel_size = settings->of[SPEC_PIXEL_SIZE]};
}

static SpriteSpec *add_sprite(SpecReader *reader, const char *name, Place place,
                              const Settings *settings)
{
    Work *work = reader->work;
    Sprite *sprite = LIST_ADD(work->arena, &reader->model->sprites);
    *sprite = sprite_with(reader, settings, place);
    sprite->name = name_add(work, reader->sprite_names, name, NULL, place)->identifier;
    SpriteSpec *spec = LIST_ADD(work->arena, &reader->specs);
    spec->settings = *settings;
    spec->frames_in_use = ARENA_NEW(work->arena, size_t, 1);
    spec->frame_names = name_set(work->arena);
    spec->slice_names = name_set(work->arena);
    for (size_t id = 0; id < SPEC_KEY_COUNT; id++)
        spec->failed |= settings->of[id] && settings->of[id]->failed;
    const KeyValue *mask = settings->of[SPEC_MASK];
    const char *path;
    Point side;
    if (!mask || mask_is_in_sheet(mask, &side))
        return spec;
    if (json_path(work, mask->json, &path))
        spec->mask = queue_art(reader, path, mask->json.place, NULL);
    else
        spec->failed = true;
    return spec;
}

/* A sprite that has the first key doesn't inherit the others, and may not have both. */
static const struct {
    KeyId wins, losers[28]; /* the list ends at 0, which is no sprite's key */
} exclusions[] = {
    {SPEC_COMPOSE,
     {SPEC_IMAGE,         SPEC_ORIGIN, SPEC_CELL,   SPEC_RECTS,       SPEC_MARGIN,
      SPEC_SPACING,       SPEC_ORDER,  SPEC_COUNT,  SPEC_TRANSPARENT, SPEC_ALPHA_THRESHOLD,
      SPEC_NEAREST,       SPEC_FORMAT, SPEC_PHASES, SPEC_CPU,         SPEC_PITCH,
      SPEC_CLIP,          SPEC_TRIM,   SPEC_MASK,   SPEC_OUTLINE,     SPEC_CHARS,
      SPEC_CUT,           SPEC_LAYERS, SPEC_SLICES, SPEC_SEPARATOR,   SPEC_PIXEL_SIZE,
      SPEC_SPRITE_PALETTE}},
    {SPEC_IMAGE, {SPEC_COMPOSE}},
    {SPEC_SEPARATOR, {SPEC_CELL, SPEC_MARGIN, SPEC_SPACING, SPEC_ORDER, SPEC_RECTS}},
    {SPEC_RECTS, {SPEC_CELL, SPEC_MARGIN, SPEC_SPACING, SPEC_ORDER, SPEC_SEPARATOR}},
    {SPEC_CELL, {SPEC_RECTS, SPEC_SEPARATOR}}};

static void report_excluded(Work *work, const Settings *settings, KeyId wins, KeyId loses)
{
    if (!settings->of[wins] || !settings->of[loses])
        return;
    work_error(work, settings->of[loses]->json.place, "\"%s\" doesn't go with \"%s\"",
               key_name(loses), key_name(wins));
    work_hint(work, "remove \"%s\" here", key_name(loses));
}

/* The first key does nothing without the second, or else the third. */
static const KeyId needs[][3] = {{SPEC_MASK_SOLID, SPEC_MASK, SPEC_MASK},
                                 {SPEC_OUTLINE_COLOUR, SPEC_OUTLINE, SPEC_MASK},
                                 {SPEC_ADVANCE, SPEC_CHARS, SPEC_CHARS},
                                 {SPEC_LINE_HEIGHT, SPEC_CHARS, SPEC_CHARS}};

static void report_useless_keys(Work *work, const Settings *own, const Settings *merged)
{
    for (size_t i = 0; i < COUNT_OF(needs); i++) {
        const KeyId key = needs[i][0], needed = needs[i][1];
        if (!own->of[key] || merged->of[needed] || merged->of[needs[i][2]])
            continue;
        work_error(work, own->of[key]->json.place, "\"%s\" does nothing without \"%s\"",
                   key_name(key), key_name(needed));
        work_hint(work, "remove it, or give a sprite of pixels \"%s\"", key_name(needed));
    }
}

static Settings inherit(Work *work, const Settings *own, const Settings *defaults)
{
    Settings merged = *defaults;
    /* At the top level these are measured from a frame's top left, which a composite lacks. */
    if (own->of[SPEC_COMPOSE])
        merged.of[SPEC_AXIS] = merged.of[SPEC_BOXES] = merged.of[SPEC_POINTS] = NULL;
    for (size_t id = 0; id < SPEC_KEY_COUNT; id++)
        merged.of[id] = own->of[id] ? own->of[id] : merged.of[id];
    for (size_t i = 0; i < COUNT_OF(exclusions); i++) {
        const KeyId wins = exclusions[i].wins;
        for (const KeyId *loser = exclusions[i].losers; *loser && own->of[wins] && merged.of[wins];
             loser++) {
            merged.of[*loser] = NULL;
            report_excluded(work, own, wins, *loser);
        }
    }
    return merged;
}

static void add_spec_sprite(SpecReader *reader, Json object, const Settings *defaults)
{
    Work *work = reader->work;
    const size_t errors_before = work->errors;
    Settings own = {0};
    settings_read(work, object, false, &own);
    const Settings settings = inherit(work, &own, defaults);
    const bool misspelt = work->errors != errors_before;
    if (!misspelt)
        report_useless_keys(work, &own, &settings);
    SpriteSpec *spec = add_sprite(reader, object.node->string, object.place, &settings);
    spec->failed |= misspelt;
    spec->own = own;
    /* A "budget" at the top level is the whole bank's, so a sprite doesn't inherit it. */
    reader->model->sprites.items[reader->specs.count - 1].budget = number_of(own.of[SPEC_BUDGET]);
    if (settings.of[SPEC_COMPOSE])
        return;
    const Json image = settings.of[SPEC_IMAGE] ? settings.of[SPEC_IMAGE]->json : (Json){0};
    if (json_is_filled_list(image)) {
        JSON_EACH (work, item, index, image)
            add_image(reader, spec, item);
    } else if (image.node) {
        add_image(reader, spec, image);
    } else if (!misspelt) {
        spec->failed = true;
        work_error(work, object.place, "the sprite has no frames");
        work_hint(work, "give it an \"image\", or \"compose\" it from other sprites");
    }
}

/* Specs in different folders name one palette by different paths. */
static bool keys_agree(Work *work, KeyId id, const KeyValue *one, const KeyValue *other)
{
    const char *path, *other_path;
    return cJSON_Compare(one->json.node, other->json.node, true) ||
           (id == SPEC_PALETTE && json_path(work, one->json, &path) &&
            json_path(work, other->json, &other_path) &&
            paths_are_one_file(work->arena, path, other_path));
}

void merge_bank_keys(Work *work, const Settings *top, Settings *bank, const char *way_out)
{
    for (KeyId id = 0; id < SPEC_KEY_COUNT; id++) {
        const KeyValue *value = top->of[id], *known = bank->of[id];
        if (!(key_at(id)->bank_wide || id == SPEC_BUDGET) || id == SPEC_NAMED_COLOURS || !value ||
            value->failed)
            continue;
        if (known && known != value && !keys_agree(work, id, known, value)) {
            work_error(work, value->json.place, "\"%s\" differs from that of %s", key_name(id),
                       known->json.place.file);
            work_hint(work, "%s", way_out);
        }
        bank->of[id] = value;
    }
}

static void add_spec(SpecReader *reader, Json root, const Settings *options, Settings *bank)
{
    Work *work = reader->work;
    Settings top = {0};
    const size_t errors_before = work->errors;
    settings_read(work, root, true, &top);
    report_excluded(work, &top, SPEC_RECTS, SPEC_CELL);
    report_excluded(work, &top, SPEC_SEPARATOR, SPEC_CELL);
    report_excluded(work, &top, SPEC_SEPARATOR, SPEC_RECTS);
    for (size_t id = 0; id < SPEC_KEY_COUNT; id++)
        top.of[id] = options->of[id] ? options->of[id] : top.of[id];
    if (options->of[SPEC_CELL])
        top.of[SPEC_RECTS] = top.of[SPEC_SEPARATOR] = NULL;
    if (options->of[SPEC_SEPARATOR])
        top.of[SPEC_RECTS] = top.of[SPEC_CELL] = NULL;
    if (reader->shared_palette)
        share_keys(work, &top, reader->shared_palette);
    else
        merge_bank_keys(work, &top, bank, "make them agree, or build two banks");
    read_named_colours(reader, &top);
    if (top.of[SPEC_MAPS])
        request_spec_maps(reader, &top);
    const Json sprites = json_member(work, root, "sprites");
    const bool needs_none = top.of[SPEC_MAPS] && (!sprites.node || cJSON_IsObject(sprites.node));
    if (cJSON_IsObject(sprites.node) && sprites.node->child) {
        JSON_EACH (work, sprite, index, sprites)
            add_spec_sprite(reader, sprite, &top);
    } else if (!needs_none && (sprites.node || work->errors == errors_before)) {
        json_expected(work, sprites, "named sprites, as in {\"hero\": {\"image\": \"hero.png\"}}");
    }
}

typedef struct Input {
    const char *path;
    enum { INPUT_ART, INPUT_MAP, INPUT_SPEC } kind;
    Json spec; /* with no node, if it can't be read */
} Input;

static Input open_input(Work *work, const char *given, const Settings *options)
{
    const char *path = arena_string(work->arena, given);
    if (!path_has_ending(path, ".json"))
        return (Input){path, .kind = is_tiled_path(path) || options->of[SPEC_TILE] ? INPUT_MAP
                                                                                   : INPUT_ART};
    Bytes text;
    Json root = {0};
    if (!file_read(work, work->arena, path, (Place){0}, &text))
        return (Input){path, .kind = INPUT_SPEC};
    if (json_is_tiled_map(text))
        return (Input){path, .kind = INPUT_MAP};
    if (!json_parse(work, work->arena, path, text, &root))
        return (Input){path, .kind = INPUT_SPEC};
    return (Input){path, json_is_export(root.node) ? INPUT_ART : INPUT_SPEC, root};
}

/* All are opened first, since a sprite's or a map's name depends on its namesakes. */
static void add_inputs(SpecReader *reader, const char *const *paths, size_t count,
                       const Settings *options, Settings *bank)
{
    Arena *arena = reader->work->arena;
    Input *inputs = ARENA_NEW(arena, Input, count);
    PathList named = {0};
    for (size_t i = 0; i < count; i++) {
        inputs[i] = open_input(reader->work, paths[i], options);
        if (inputs[i].kind != INPUT_SPEC)
            *LIST_ADD(arena, &named) = inputs[i].path;
    }
    const char **names = names_of_files(arena, named.items, named.count);
    for (const Input *input = inputs; input < inputs + count; input++) {
        if (input->kind == INPUT_MAP) {
            request_input_map(reader, *names++, input->path, options);
        } else if (input->kind == INPUT_ART) {
            SpriteSpec *spec = add_sprite(reader, *names++, place_in(input->path), options);
            spec->own = *options;
            *LIST_ADD(arena, &spec->art) =
                queue_art(reader, input->path, (Place){0}, options->of[SPEC_LAYERS]);
        } else {
            *LIST_ADD(arena, &reader->model->files) = input->path;
            if (input->spec.node)
                add_spec(reader, input->spec, options, bank);
        }
    }
}

static void load_art(Work *work, size_t index, void *shared)
{
    Art *art = &((SpecReader *)shared)->art.items[index];
    if (!art->loaded)
        art_read(work, art);
}

static void read_sprites(SpecReader *reader)
{
    Sprite *sprites = reader->model->sprites.items;
    SpriteSpec *specs = reader->specs.items;
    for (size_t s = 0; s < reader->specs.count; s++) {
        if (specs[s].failed)
            continue;
        specs[s].failed = sprites[s].composite
                              ? !read_composite_frames(reader, &specs[s], &sprites[s])
                              : !read_frames(reader, &specs[s], &sprites[s]);
        specs[s].frame_count = sprites[s].frames.count;
        specs[s].failed |= !name_slices(reader, &specs[s]);
    }
    for (size_t s = 0; s < reader->specs.count; s++) {
        if (!specs[s].failed) {
            read_marks(reader, &specs[s], &sprites[s]);
            specs[s].failed = !stretch_frames(reader, &sprites[s]);
        }
        if (!specs[s].failed) {
            read_sprite_palette(reader, &specs[s], &sprites[s]);
            read_given_cut(reader, &specs[s], &sprites[s]);
            read_animations(reader, &specs[s], &sprites[s]);
            read_font(reader, &specs[s], &sprites[s]);
            add_overhangs(&specs[s], &sprites[s]);
            read_silhouette(reader, &specs[s], &sprites[s]);
        }
    }
    const size_t named = reader->specs.count;
    read_variants(reader);
    const size_t with_variants = reader->specs.count;
    for (size_t s = 0; s < named; s++)
        if (!reader->specs.items[s].failed && reader->model->sprites.items[s].composite)
            read_parts(reader, &reader->specs.items[s], &reader->model->sprites.items[s]);
    if (recolour_composites(reader))
        check_variant_colours(reader, named, with_variants);
}

void take_bank_keys(Work *work, const Settings *bank, Model *model)
{
    model->target = word_of(bank->of[SPEC_TARGET]);
    model->ink = word_of(bank->of[SPEC_INK]);
    model->prefix = word_of(bank->of[SPEC_PREFIX]);
    model->assembler = word_of(bank->of[SPEC_ASSEMBLER]);
    model->compress = setting(bank, SPEC_COMPRESS, false);
    model->budget = number_of(bank->of[SPEC_BUDGET]);
    model->transparent = number_of(bank->of[SPEC_TRANSPARENT_INDEX]);
    model->colours = number_of(bank->of[SPEC_COLOURS]);
    for (KeyId id = 0; id < SPEC_KEY_COUNT; id++)
        if (bank->of[id] && !bank->of[id]->failed && key_at(id)->bank_wide && key_at(id)->by_target)
            *LIST_ADD(work->arena, &model->target_keys) =
                (GivenKey){key_name(id), bank->of[id]->text, number_of(bank->of[id])};
    read_sprite_palettes(work, bank->of[SPEC_SPRITE_PALETTES], model);
    model->index_count = PALETTE_SIZE;
    read_colour_keys(work, bank, model);
}

SpecReader *spec_reader_new(Work *work, Model *model)
{
    SpecReader *reader = ARENA_NEW(work->arena, SpecReader, 1);
    *reader = (SpecReader){.work = work,
                           .model = model,
                           .sprite_names = name_set(work->arena),
                           .colour_names = name_set(work->arena),
                           .shared_names = name_set(work->arena),
                           .slices.arena = work->arena,
                           .art_by_path.arena = work->arena,
                           .variants.arena = work->arena};
    reader->sprite_names->between_files = reader->colour_names->between_files =
        "or build a bank from each; their shared palette comes from a build with no output but a "
        ".gpl";
    return reader;
}

bool read_bank(SpecReader *reader, const Settings *options, const char *const *inputs, size_t count)
{
    Work *work = reader->work;
    Model *model = reader->model;
    const size_t errors_before = work->errors;
    Settings bank = *options;
    report_excluded(work, options, SPEC_SEPARATOR, SPEC_CELL);
    add_inputs(reader, inputs, count, options, &bank);
    if (!reader->shared_palette)
        take_bank_keys(work, &bank, model);
    work_parallel(work, reader->art.count, load_art, reader);
    LIST_EACH (const Art, art, reader->art)
        for (size_t i = 0; i < art->images.count; i++)
            *LIST_ADD(work->arena, &model->files) = art->images.items[i];
    read_sprites(reader);
    const size_t errors_before_maps = work->errors;
    read_maps(reader);
    if (work->errors == errors_before_maps)
        find_spare_tiles(work->arena, model);
    drop_unused_cells(reader);
    return model_finish(work, model) && work->errors == errors_before;
}

bool read_inputs(Work *work, const Settings *options, const char *const *inputs, size_t count,
                 Model *model)
{
    return read_bank(spec_reader_new(work, model), options, inputs, count);
}
