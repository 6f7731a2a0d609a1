/* The kinds of output, by the ending of their names, and what they need to know of each other. */
#include "base/limits.h"
#include "base/names.h"
#include "object/build.h"
#include "tables/tables.h"
#include "write/dialect.h"
#include "write/files/wmake.h"
#include "write/parts.h"

#include <string.h>

static void render_blob(const Rendering *rendering, const char *path)
{
    rendering_add(rendering, path, rendering->bank->stored);
}

static bool has_patterns(const Target *target, const char *unused)
{
    (void)unused;
    return target->layout && target->layout->numbers_patterns;
}

static void render_tiles(const Rendering *rendering, const char *path)
{
    Work *work = rendering->work;
    if (rendering->object->tiles.data) {
        rendering_add(rendering, path, rendering->object->tiles);
        return;
    }
    work_error(work, place_in(path), "the bank has no background tiles");
    work_hint(work, "give a sprite the format \"tiles\", on %s",
              targets_that(work->arena, target_has_format, "tiles"));
}

static void render_patterns(const Rendering *rendering, const char *path)
{
    Work *work = rendering->work;
    if (rendering->object->patterns.data) {
        rendering_add(rendering, path, rendering->object->patterns);
        return;
    }
    work_error(work, place_in(path), "%s has no table of patterns", rendering->object->target);
    work_hint(work, "use the target %s, or write the payloads as .bin",
              targets_that(work->arena, has_patterns, NULL));
}

static void render_payloads(const Rendering *rendering, const char *path)
{
    rendering_add(rendering, path, rendering->object->payloads);
}

typedef struct OutputKind {
    SprcKind name;
    void (*render)(const Rendering *rendering, const char *path);
    unsigned form; /* in which it gives a game the data, or 0 */
    bool needs_object, shows_names, is_palette;
} OutputKind;

static const OutputKind kinds[] = {
    {{".h", true}, render_header, 0, .needs_object = true, .shows_names = true},
    {{".c", true}, render_c_data, AS_C_ARRAYS, .needs_object = true, .shows_names = true},
    {{".obj", false}, render_omf, AS_OBJ_FILE, .needs_object = true, .shows_names = true},
    {{".asm", true}, render_assembler, AS_INCLUDE, .needs_object = true, .shows_names = true},
    {{".inc", true}, render_assembler, AS_INCLUDE, .needs_object = true, .shows_names = true},
    {{".s", true}, render_assembler, AS_INCLUDE, .needs_object = true, .shows_names = true},
    {{".spr", false}, render_blob, .form = AS_SPR_FILE},
    {{".bin", false}, render_payloads, AS_BIN_FILE, .needs_object = true},
    {{".chr", false}, render_patterns, 0, .needs_object = true},
    {{".bg", false}, render_tiles, 0, .needs_object = true},
    {.name = {".gpl", true}, .render = render_gpl, .is_palette = true},
    {.name = {".pal", true}, .render = render_jasc, .is_palette = true},
    {.name = {".act", false}, .render = render_act, .is_palette = true},
    {.name = {".hex", true}, .render = render_hex, .is_palette = true},
    {.name = {".dac", false}, .render = render_dac, .is_palette = true},
};

static const OutputKind *kind_of(const char *path)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (path_has_ending(path, kinds[i].name.ending))
            return &kinds[i];
    return NULL;
}

const SprcKind *sprc_output_kind(size_t index)
{
    return index < COUNT_OF(kinds) ? &kinds[index].name : NULL;
}

bool outputs_are_palettes(const SprcOutputs *outputs)
{
    for (size_t i = 0; i < outputs->count; i++)
        if (!kind_of(outputs->paths[i]) || !kind_of(outputs->paths[i])->is_palette)
            return false;
    return outputs->count;
}

bool pipes_accepted(Work *work, const char *const *paths, size_t count, const char *other)
{
    size_t piped = other && sprc_is_piped(other);
    for (size_t i = 0; i < count; i++)
        piped += sprc_is_piped(paths[i]);
    if (piped < 2)
        return true;
    work_error(work, (Place){0}, "only one output can go to standard output");
    return work_hint(work, "give the others the names of files");
}

bool outputs_accepted(Work *work, const SprcOutputs *outputs)
{
    const size_t errors_before = work->errors;
    bool has_c = false, has_file = false, pipes_c = false;
    for (size_t i = 0; i < outputs->count; i++) {
        const bool is_c = path_has_ending(outputs->paths[i], ".c");
        const bool piped = sprc_is_piped(outputs->paths[i]);
        has_c |= is_c;
        pipes_c |= is_c && piped;
        has_file |= !piped;
        if (kind_of(outputs->paths[i]))
            continue;
        Buffer endings = {.arena = work->arena};
        for (size_t k = 0; k < COUNT_OF(kinds); k++)
            buffer_printf(&endings, " %s", kinds[k].name.ending);
        work_error(work, place_in(outputs->paths[i]), "its name doesn't say what to write");
        work_hint(work, "end it with one of:%s", buffer_string(&endings));
    }
    if (outputs->split && !has_c) {
        work_error(work, (Place){.within = "--split"}, "only a .c output can be split");
        work_hint(work, "add one, as in -o art.c");
    } else if (outputs->split && pipes_c) {
        work_error(work, (Place){.within = "--split"}, "standard output can't be split");
        work_hint(work, "name a file, as in -o art.c");
    }
    if (outputs->depfile && outputs->count && !has_file) {
        work_error(work, (Place){.within = "--depfile"}, "its rule needs a file to be about");
        work_hint(work, "name one with -o");
    }
    return pipes_accepted(work, outputs->paths, outputs->count, outputs->depfile) &&
           work->errors == errors_before;
}

/* The header's name counts first, so that the order of the outputs doesn't. */
static const char *default_prefix(Arena *arena, const Model *model, const SprcOutputs *outputs)
{
    const char *best = NULL;
    for (size_t i = 0; i < outputs->count; i++)
        if (!sprc_is_piped(outputs->paths[i]) &&
            (!best || kind_of(outputs->paths[i]) < kind_of(best)))
            best = outputs->paths[i];
    return name_lower(arena, path_stem(arena, best ? best : model->files.items[0]));
}

static const char *choose_prefix(Work *work, const Model *model, const SprcOutputs *outputs)
{
    const GivenWord given = model->prefix;
    const char *prefix = name_cleaned(
        work->arena, given.text ? given.text : default_prefix(work->arena, model, outputs));
    /* Names that start with an underscore are the compiler's, and with spr_ the blitter's. */
    if (*prefix == '_' || strcmp(name_upper(work->arena, prefix), "SPR") == 0)
        prefix = arena_printf(work->arena, "bank%s", prefix);
    if (strlen(prefix) <= MAX_PREFIX)
        return prefix;
    work_error(work, given.place, "the prefix \"%s\" is past the limit of %d characters", prefix,
               MAX_PREFIX);
    work_hint(work, "give a shorter one with --prefix");
    return NULL;
}

bool outputs_render(Work *work, const Bank *bank, const Model *model, const SprcOutputs *outputs,
                    OutputFiles *files)
{
    const size_t errors_before = work->errors;
    unsigned forms = 0;
    bool needs_object = false, shows_names = false;
    for (size_t i = 0; i < outputs->count; i++) {
        const OutputKind *kind = kind_of(outputs->paths[i]);
        forms |= kind->form;
        needs_object |= kind->needs_object;
        shows_names |= kind->shows_names;
    }
    const bool holds_data =
        outputs->header == SPRC_HEADER_AUTO ? !forms : outputs->header == SPRC_HEADER_DATA;
    forms |= holds_data ? AS_C_ARRAYS : 0;
    /* A header of ids alone can't know where the data will come from, so it serves for all. */
    forms = forms ? forms : AS_C_ARRAYS | AS_SPR_FILE;

    const Dialect *dialect = dialect_chosen(work, model->assembler, bank->target->assembler);
    const char *prefix = shows_names ? choose_prefix(work, model, outputs) : "bank";
    if (!dialect || !prefix)
        return false;
    const ObjectRequest request = {prefix, forms, dialect->family,
                                   forms & AS_INCLUDE && !dialect->has_macros,
                                   model_key(model, "code-budget").value};
    const Rendering rendering = {.work = work,
                                 .bank = bank,
                                 .object = needs_object ? object_build(work, bank, &request) : NULL,
                                 .dialect = dialect,
                                 .header_holds_data = holds_data,
                                 .arrays_exist = forms & (AS_C_ARRAYS | AS_OBJ_FILE),
                                 .split = outputs->split,
                                 .files = files};
    if (needs_object && !rendering.object)
        return false;
    for (size_t i = 0; i < outputs->count; i++)
        kind_of(outputs->paths[i])->render(&rendering, outputs->paths[i]);
    OutputFiles stale = {0};
    for (size_t i = 0; i < outputs->count; i++)
        if (path_has_ending(outputs->paths[i], ".c") && !sprc_is_piped(outputs->paths[i]))
            add_stale_parts(work, outputs->paths[i], &stale);
    if (work->errors == errors_before && outputs->depfile) {
        const Bytes rule = path_has_ending(outputs->depfile, ".mif")
                               ? render_wmake_depfile(work, files, &model->files)
                               : render_depfile(work, files, &model->files);
        *LIST_ADD(work->arena, files) =
            (OutputFile){.path = outputs->depfile, .bytes = rule, .role = ROLE_DEPFILE};
    }
    for (size_t i = 0; i < stale.count; i++)
        *LIST_ADD(work->arena, files) = stale.items[i];
    return work->errors == errors_before;
}
