/*
 * Reads the inputs of a palette that several banks will share, into one model that is good only for
 * giving out indices.
 *
 * Inputs that could be one bank are read as one, so that the palette is just that bank's. Otherwise
 * each is read as a bank of its own, with its own names and limits. A level's composite can still
 * take parts from a cast in another spec: the two are then read together, as they will be built.
 */
#include "read/spec/reader.h"

#include <string.h>

typedef struct BankReading {
    Work *work;
    const Settings *options;
    const char *const *inputs;
    size_t count;
    SharedPalette *shared;
    const SpecReader **alone; /* each input, read by itself */
    const SpecReader *latest;
} BankReading;

/* Banks hand their art on, so that a sheet that many of them use is read and counted once. */
static const SpecReader *read_together(BankReading *reading, const char *const *inputs,
                                       size_t count)
{
    Work *work = reading->work;
    SpecReader *reader = spec_reader_new(work, ARENA_NEW(work->arena, Model, 1));
    reader->shared_palette = reading->shared;
    if (reading->latest) {
        reader->art = reading->latest->art;
        reader->art_by_path = reading->latest->art_by_path;
    }
    read_bank(reader, reading->options, inputs, count);
    return reading->latest = reader;
}

/* The one input that has a sprite of this name; or null, after an error. */
static const char *find_lender(const BankReading *reading, const SpecReader *borrower,
                               Reference sprite)
{
    Work *work = reading->work;
    const char *lender = NULL;
    size_t index;
    for (size_t i = 0; i < reading->count; i++) {
        if (name_search(work, reading->alone[i]->sprite_names, sprite, FITS_LOOSELY, &index) ==
            NAME_MISSING)
            continue;
        if (lender) {
            work_error(work, sprite.place, "\"%s\" could be a sprite of %s or of %s", sprite.text,
                       lender, reading->inputs[i]);
            work_hint(work, "give the one that you mean a name that no other input has");
            return NULL;
        }
        lender = reading->inputs[i];
    }
    if (!lender)
        name_find(work, borrower->sprite_names, sprite, &index);
    return lender;
}

static bool add_once(Arena *arena, PathList *paths, const char *path)
{
    for (size_t i = 0; i < paths->count; i++)
        if (strcmp(paths->items[i], path) == 0)
            return false;
    *LIST_ADD(arena, paths) = path;
    return true;
}

/* Reads an input again with those that its parts come from, and theirs in turn. */
static const SpecReader *read_with_lenders(BankReading *reading, size_t input)
{
    Arena *arena = reading->work->arena;
    const SpecReader *reader = reading->alone[input];
    PathList bank = {0};
    add_once(arena, &bank, reading->inputs[input]);
    for (;;) {
        bool has_grown = false;
        LIST_EACH (const Reference, sprite, reader->borrowed_sprites) {
            const char *lender = find_lender(reading, reader, *sprite);
            has_grown |= lender && add_once(arena, &bank, lender);
        }
        if (!has_grown)
            return reader;
        reader = read_together(reading, bank.items, bank.count);
    }
}

static void add_files_of(Arena *arena, const Model *bank, Model *whole)
{
    for (size_t i = 0; i < bank->files.count; i++)
        add_once(arena, &whole->files, bank->files.items[i]);
}

static void add_colours_of(Arena *arena, const Model *bank, Model *whole)
{
    LIST_EACH (const Sprite, sprite, bank->sprites)
        if (bank->finished && !sprite->composite)
            *LIST_ADD(arena, &whole->sprites) = *sprite;
    LIST_EACH (const KeyedPicture, picture, bank->keyed_pictures)
        *LIST_ADD(arena, &whole->keyed_pictures) = *picture;
    LIST_EACH (const NamedColour, named, bank->named_colours)
        *LIST_ADD(arena, &whole->named_colours) = *named;
}

/* A trial, whose errors are not reported. */
static bool read_as_one_bank(BankReading reading, Model *whole)
{
    Work quiet = *reading.work;
    SharedPalette shared = *reading.shared;
    SpecReader *reader = spec_reader_new(&quiet, ARENA_NEW(quiet.arena, Model, 1));
    reader->shared_palette = &shared;
    if (!read_bank(reader, reading.options, reading.inputs, reading.count) ||
        reader->borrowed_sprites.count)
        return false;
    *reading.shared = shared;
    add_files_of(quiet.arena, reader->model, whole);
    add_colours_of(quiet.arena, reader->model, whole);
    return true;
}

static void read_as_several_banks(BankReading *reading, Model *whole)
{
    Arena *arena = reading->work->arena;
    reading->alone = ARENA_NEW(arena, const SpecReader *, reading->count);
    for (size_t i = 0; i < reading->count; i++)
        reading->alone[i] = read_together(reading, &reading->inputs[i], 1);
    for (size_t i = 0; i < reading->count; i++) {
        add_files_of(arena, reading->alone[i]->model, whole);
        add_colours_of(arena, read_with_lenders(reading, i)->model, whole);
    }
}

bool read_for_palette(Work *work, const Settings *options, const char *const *inputs, size_t count,
                      SharedPalette *shared, Model *model)
{
    const size_t errors_before = work->errors;
    BankReading reading = {work, options, inputs, count, .shared = shared};
    share_keys(work, options, shared);
    if (count == 1 || !read_as_one_bank(reading, model))
        read_as_several_banks(&reading, model);
    take_bank_keys(work, &shared->keys, model);
    return work->errors == errors_before;
}

/* ---- Keys ---- */

static bool is_among(Arena *arena, const char *path, const char *const *paths, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (paths_are_one_file(arena, path, paths[i]))
            return true;
    return false;
}

bool palette_is_named(Arena *arena, const SharedPalette *shared, const char *output)
{
    return is_among(arena, output, shared->named_outputs.items, shared->named_outputs.count);
}

void share_keys(Work *work, const Settings *top, SharedPalette *shared)
{
    Settings keys = {0};
    for (KeyId id = 0; id < SPEC_KEY_COUNT; id++)
        if (key_at(id)->sets_colours && top->of[id] && !top->of[id]->failed)
            keys.of[id] = top->of[id];
    const char *path;
    if (keys.of[SPEC_PALETTE] && json_path(work, keys.of[SPEC_PALETTE]->json, &path) &&
        is_among(work->arena, path, shared->outputs, shared->output_count)) {
        keys.of[SPEC_PALETTE] = keys.of[SPEC_PALETTE_BITS] = NULL;
        add_once(work->arena, &shared->named_outputs, path);
    }
    merge_bank_keys(work, &keys, &shared->keys, "make them agree, since the banks share a palette");
    const KeyValue *target = top->of[SPEC_TARGET];
    if (target && !target->failed)
        *LIST_ADD(work->arena, &shared->targets) = (GivenWord){target->text, target->json.place};
}
