/* The order of reading: every spec's keys, all art at once, frames, and then what uses them. */
#include "base/limits.h"
#include "read/art/export.h"
#include "read/palette.h"
#include "read/spec/draft.h"

#include <string.h>

static size_t want_art(Reading *reading, const char *path, Place named_at)
{
    const size_t index = table_put(&reading->art_by_path, path, reading->art.count);
    if (index == reading->art.count) {
        *LIST_ADD(reading->work->arena, &reading->art) = (Art){.path = path, .named_at = named_at};
        *LIST_ADD(reading->work->arena, &reading->model->files) = path;
    }
    return index;
}

static void add_image(Reading *reading, Draft *draft, Json image)
{
    const char *path;
    if (json_path(reading->work, image, &path))
        *LIST_ADD(reading->work->arena, &draft->art) = want_art(reading, path, image.place);
    else
        draft->unsound = true;
}

static GivenWord word_of(const Value *value)
{
    return value ? (GivenWord){value->text, value->json.place} : (GivenWord){0};
}

static GivenNumber number_of(const Value *value)
{
    return value && !value->unsound ? (GivenNumber){value->x, value->json.place}
                                    : (GivenNumber){.value = -1};
}

/* "cell" comes last, since it may just repeat the size of a file's own frames. */
static const Value *grid_key(const Settings *settings)
{
    static const KeyId keys[] = {SPEC_RECTS,   SPEC_COUNT, SPEC_MARGIN,
                                 SPEC_SPACING, SPEC_ORDER, SPEC_CELL};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (settings->of[keys[i]])
            return settings->of[keys[i]];
    return NULL;
}

static Draft *add_sprite(Reading *reading, const char *name, Place place, const Settings *settings)
{
    Work *work = reading->work;
    const Point key = setting_pair(settings, SPEC_TRANSPARENT, (Point){KEY_UNSAID, 0});
    *LIST_ADD(work->arena, &reading->model->sprites) =
        (Sprite){.name = name_add(work, reading->sprite_names, name, NULL, place)->identifier,
                 .place = place,
                 .composite = settings->of[SPEC_COMPOSE],
                 .mirror = (unsigned)setting(settings, SPEC_MIRROR, 0),
                 .priority = setting(settings, SPEC_PRIORITY, 0),
                 .rules = {.key_kind = (KeyKind)key.x,
                           .key = (uint32_t)key.y,
                           .nearest = setting(settings, SPEC_NEAREST, false),
                           .forbids_nearest = !setting(settings, SPEC_NEAREST, true),
                           .alpha_threshold = (uint32_t)setting(settings, SPEC_ALPHA_THRESHOLD, 0)},
                 .format = word_of(settings->of[SPEC_FORMAT]),
                 .cpu = word_of(settings->of[SPEC_CPU]),
                 .phases = number_of(settings->of[SPEC_PHASES]),
                 .pitch = number_of(settings->of[SPEC_PITCH]),
                 .budget = number_of(NULL),
                 .clip = setting(settings, SPEC_CLIP, true),
                 .erase = setting(settings, SPEC_ERASE, true),
                 .trim = setting(settings, SPEC_TRIM, true)};
    Draft *draft = LIST_ADD(work->arena, &reading->drafts);
    draft->settings = *settings;
    draft->frame_names = name_set(work->arena);
    draft->slice_names = name_set(work->arena);
    for (size_t id = 0; id < SPEC_KEY_COUNT; id++)
        draft->unsound |= settings->of[id] && settings->of[id]->unsound;
    const Value *mask = settings->of[SPEC_MASK];
    const char *path;
    if (mask && json_path(work, mask->json, &path))
        draft->mask = want_art(reading, path, mask->json.place);
    else
        draft->unsound |= mask != NULL;
    return draft;
}

/* A sprite that has the first of a pair doesn't inherit the second, and may not have both. */
static const KeyId exclusions[][2] = {{SPEC_COMPOSE, SPEC_IMAGE},
                                      {SPEC_IMAGE, SPEC_COMPOSE},
                                      {SPEC_COMPOSE, SPEC_ORIGIN},
                                      {SPEC_COMPOSE, SPEC_CELL},
                                      {SPEC_COMPOSE, SPEC_RECTS},
                                      {SPEC_COMPOSE, SPEC_MARGIN},
                                      {SPEC_COMPOSE, SPEC_SPACING},
                                      {SPEC_COMPOSE, SPEC_ORDER},
                                      {SPEC_COMPOSE, SPEC_COUNT},
                                      {SPEC_COMPOSE, SPEC_TRANSPARENT},
                                      {SPEC_COMPOSE, SPEC_ALPHA_THRESHOLD},
                                      {SPEC_COMPOSE, SPEC_NEAREST},
                                      {SPEC_COMPOSE, SPEC_FORMAT},
                                      {SPEC_COMPOSE, SPEC_PHASES},
                                      {SPEC_COMPOSE, SPEC_CPU},
                                      {SPEC_COMPOSE, SPEC_PITCH},
                                      {SPEC_COMPOSE, SPEC_CLIP},
                                      {SPEC_COMPOSE, SPEC_TRIM},
                                      {SPEC_COMPOSE, SPEC_MASK},
                                      {SPEC_COMPOSE, SPEC_OUTLINE},
                                      {SPEC_COMPOSE, SPEC_CHARS},
                                      {SPEC_COMPOSE, SPEC_CUT},
                                      {SPEC_RECTS, SPEC_CELL},
                                      {SPEC_CELL, SPEC_RECTS},
                                      {SPEC_RECTS, SPEC_MARGIN},
                                      {SPEC_RECTS, SPEC_SPACING},
                                      {SPEC_RECTS, SPEC_ORDER}};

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

static void report_idle_keys(Work *work, const Settings *own, const Settings *merged)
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
    /* These are measured on a sheet's cell, which a composite has none of. */
    if (own->of[SPEC_COMPOSE])
        merged.of[SPEC_AXIS] = merged.of[SPEC_BOXES] = merged.of[SPEC_POINTS] = NULL;
    for (size_t id = 0; id < SPEC_KEY_COUNT; id++)
        merged.of[id] = own->of[id] ? own->of[id] : merged.of[id];
    for (size_t i = 0; i < COUNT_OF(exclusions); i++) {
        const KeyId wins = exclusions[i][0], loses = exclusions[i][1];
        if (!own->of[wins] || !merged.of[wins])
            continue;
        merged.of[loses] = NULL;
        report_excluded(work, own, wins, loses);
    }
    return merged;
}

static void add_spec_sprite(Reading *reading, Json object, const Settings *defaults)
{
    Work *work = reading->work;
    const size_t errors_before = work->errors;
    Settings own = {0};
    settings_read(work, object, false, &own);
    const Settings settings = inherit(work, &own, defaults);
    const bool misspelt = work->errors != errors_before;
    if (!misspelt)
        report_idle_keys(work, &own, &settings);
    Draft *draft = add_sprite(reading, object.node->string, object.place, &settings);
    draft->unsound |= misspelt;
    draft->own_grid = grid_key(&own);
    /* At the top level it is the whole bank's, and so no default. */
    reading->model->sprites.items[reading->drafts.count - 1].budget =
        number_of(own.of[SPEC_BUDGET]);
    if (settings.of[SPEC_COMPOSE])
        return;
    const Json image = settings.of[SPEC_IMAGE] ? settings.of[SPEC_IMAGE]->json : (Json){0};
    if (image.node && cJSON_IsArray(image.node) && image.node->child) {
        JSON_EACH (work, item, index, image)
            add_image(reading, draft, item);
    } else if (image.node) {
        add_image(reading, draft, image);
    } else if (!misspelt) {
        draft->unsound = true;
        work_error(work, object.place, "the sprite has no frames");
        work_hint(work, "give it an \"image\", or \"compose\" it from other sprites");
    }
}

static void merge_bank_keys(Work *work, const Settings *top, Settings *bank)
{
    for (KeyId id = 0; id < SPEC_KEY_COUNT; id++) {
        const Value *value = top->of[id], *known = bank->of[id];
        if (!(key_is_bank_wide(id) || id == SPEC_BUDGET) || !value || value->unsound)
            continue;
        if (known && known != value && !cJSON_Compare(known->json.node, value->json.node, true)) {
            work_error(work, value->json.place, "\"%s\" differs from that of %s", key_name(id),
                       known->json.place.file);
            work_hint(work, "make them agree, or build two banks");
        }
        bank->of[id] = value;
    }
}

static void add_spec(Reading *reading, Json root, const Settings *options, Settings *bank)
{
    Work *work = reading->work;
    Settings top = {0};
    const size_t errors_before = work->errors;
    settings_read(work, root, true, &top);
    report_excluded(work, &top, SPEC_RECTS, SPEC_CELL);
    for (size_t id = 0; id < SPEC_KEY_COUNT; id++)
        top.of[id] = options->of[id] ? options->of[id] : top.of[id];
    if (options->of[SPEC_CELL])
        top.of[SPEC_RECTS] = NULL;
    merge_bank_keys(work, &top, bank);
    const Json sprites = json_member(work, root, "sprites");
    if (cJSON_IsObject(sprites.node) && sprites.node->child) {
        JSON_EACH (work, sprite, index, sprites)
            add_spec_sprite(reading, sprite, &top);
    } else if (sprites.node || work->errors == errors_before) {
        json_expected(work, sprites, "named sprites, as in {\"hero\": {\"image\": \"hero.png\"}}");
    }
}

static void add_input(Reading *reading, const char *input, const Settings *options, Settings *bank)
{
    Arena *arena = reading->work->arena;
    const char *path = arena_text(arena, input, strlen(input));
    const char *name = path_stem(arena, path);
    if (path_has_ending(path, ".json")) {
        Bytes text;
        Json root = {0};
        const bool parsed = file_read(reading->work, arena, path, (Place){0}, &text) &&
                            json_parse(reading->work, arena, path, text, &root);
        if (!json_is_export(root.node)) {
            *LIST_ADD(arena, &reading->model->files) = path;
            if (parsed)
                add_spec(reading, root, options, bank);
            return;
        }
        if (path_has_ending(name, ".aseprite") || path_has_ending(name, ".ase") ||
            path_has_ending(name, ".png"))
            name = path_stem(arena, name);
    }
    Draft *draft = add_sprite(reading, name, place_in(path), options);
    draft->own_grid = grid_key(options);
    *LIST_ADD(arena, &draft->art) = want_art(reading, path, (Place){0});
}

static void load_art(Work *work, size_t index, void *shared)
{
    art_read(work, &((Reading *)shared)->art.items[index]);
}

bool reading_make_room(Reading *reading, size_t frames, Place place)
{
    if (frames <= MAX_FRAMES - reading->model->frame_count) {
        reading->model->frame_count += (uint32_t)frames;
        return true;
    }
    work_error(reading->work, place, "%zu more frames would pass the limit of %d in a bank", frames,
               MAX_FRAMES);
    return work_hint(reading->work, "check the cell's size, or split the art into several banks");
}

static void read_sprites(Reading *reading)
{
    Sprite *sprites = reading->model->sprites.items;
    Draft *drafts = reading->drafts.items;
    for (size_t s = 0; s < reading->drafts.count; s++) {
        if (drafts[s].unsound)
            continue;
        drafts[s].unsound = sprites[s].composite
                                ? !read_composite_frames(reading, &drafts[s], &sprites[s])
                                : !read_cuts(reading, &drafts[s], &sprites[s]);
        drafts[s].frame_count = sprites[s].frames.count;
        drafts[s].unsound |= !name_slices(reading, &drafts[s]);
    }
    for (size_t s = 0; s < reading->drafts.count; s++) {
        if (!drafts[s].unsound) {
            read_marks(reading, &drafts[s], &sprites[s]);
            stretch_frames(reading, &sprites[s]);
            read_given_cut(reading, &drafts[s], &sprites[s]);
            read_animations(reading, &drafts[s], &sprites[s]);
            read_font(reading, &drafts[s], &sprites[s]);
            read_silhouette(reading, &drafts[s], &sprites[s]);
        }
    }
    const size_t named = reading->drafts.count;
    read_variants(reading);
    const size_t with_variants = reading->drafts.count;
    for (size_t s = 0; s < named; s++)
        if (!reading->drafts.items[s].unsound && reading->model->sprites.items[s].composite)
            read_parts(reading, &reading->drafts.items[s], &reading->model->sprites.items[s]);
    if (recolour_composites(reading))
        check_variant_colours(reading, named, with_variants);
}

bool read_inputs(Work *work, const Settings *options, const char *const *inputs, size_t count,
                 Model *model)
{
    const size_t errors_before = work->errors;
    Reading reading = {.work = work,
                       .model = model,
                       .sprite_names = name_set(work->arena),
                       .shared_names = name_set(work->arena),
                       .slices.arena = work->arena,
                       .art_by_path.arena = work->arena,
                       .variants.arena = work->arena};
    Settings bank = *options;
    for (size_t i = 0; i < count; i++)
        add_input(&reading, inputs[i], options, &bank);
    model->target = word_of(bank.of[SPEC_TARGET]);
    model->ink = word_of(bank.of[SPEC_INK]);
    model->prefix = word_of(bank.of[SPEC_PREFIX]);
    model->budget = number_of(bank.of[SPEC_BUDGET]);
    model->transparent = number_of(bank.of[SPEC_TRANSPARENT_INDEX]);
    model->colours = number_of(bank.of[SPEC_COLOURS]);
    for (KeyId id = 0; id < SPEC_KEY_COUNT; id++)
        if (bank.of[id] && !bank.of[id]->unsound && key_is_bank_wide(id) && key_facts(id).by_target)
            *LIST_ADD(work->arena, &model->target_keys) =
                (GivenKey){key_name(id), bank.of[id]->text, number_of(bank.of[id])};
    read_sprite_palettes(work, bank.of[SPEC_SPRITE_PALETTES], model);
    model->index_count = PALETTE_SIZE;
    read_colour_keys(work, &bank, model);
    work_parallel(work, reading.art.count, load_art, &reading);
    for (size_t a = 0; a < reading.art.count; a++)
        for (size_t i = 0; i < reading.art.items[a].images.count; i++)
            *LIST_ADD(work->arena, &model->files) = reading.art.items[a].images.items[i];
    read_sprites(&reading);
    return model_finish(work, model) && work->errors == errors_before;
}
