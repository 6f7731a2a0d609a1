/* The public calls: each runs some of read -> model -> encode -> bank -> check -> write. */
#include "sprc.h"

#include "bank/build.h"
#include "bank/compress.h"
#include "base/cache.h"
#include "check/check.h"
#include "model/colour.h"
#include "model/starter/starter.h"
#include "read/read.h"
#include "read/spec/keys.h"
#include "write/dialect.h"
#include "write/preview/preview.h"
#include "write/write.h"

#include <stdlib.h>
#include <string.h>

struct Sprc {
    Arena arena, scratch;
    jmp_buf out_of_memory;
    Work work;
    SprcObserver observer;
    Settings options;
    Model model;
    const Bank *bank;
    const Bank *palette; /* in place of that: one with no more than a palette's outputs need */
    SharedPalette shared;
    const char *title; /* of a preview: the first input's name */
    Bytes piped;
    bool force;
};

/* Starts each call that allocates. A failed allocation comes back here, and the call fails. */
#define FAIL_WITHOUT_MEMORY(sprc, failure)                                           \
    do {                                                                             \
        if (setjmp((sprc)->out_of_memory)) {                                         \
            work_keep(&(sprc)->work, &(SprcDiagnostic){.message = "out of memory"}); \
            return failure;                                                          \
        }                                                                            \
    } while (0)

const char *sprc_version(void)
{
    return SPRC_VERSION;
}

Sprc *sprc_new(void)
{
    Sprc *sprc = calloc(1, sizeof *sprc);
    if (sprc) {
        sprc->arena.out_of_memory = sprc->scratch.out_of_memory = &sprc->out_of_memory;
        sprc->work.arena = &sprc->arena;
        sprc->work.scratch = &sprc->scratch;
        sprc->work.observer = &sprc->observer;
    }
    return sprc;
}

void sprc_free(Sprc *sprc)
{
    if (sprc) {
        cache_end_build(sprc->work.cache, sprc->bank);
        arena_clear(&sprc->scratch);
        arena_clear(&sprc->arena);
    }
    free(sprc);
}

bool sprc_set(Sprc *sprc, const char *key, const char *value)
{
    FAIL_WITHOUT_MEMORY(sprc, false);
    return settings_set(&sprc->work, &sprc->options, key, value);
}

void sprc_set_threads(Sprc *sprc, int threads)
{
    sprc->work.threads = max32(threads, 0);
}

void sprc_set_force(Sprc *sprc, bool force)
{
    sprc->force = force;
}

void sprc_observe(Sprc *sprc, const SprcObserver *observer)
{
    sprc->observer = *observer;
}

void sprc_set_cache(Sprc *sprc, SprcCache *cache)
{
    sprc->work.cache = cache;
}

const char *sprc_schema(Sprc *sprc)
{
    FAIL_WITHOUT_MEMORY(sprc, NULL);
    return spec_schema(&sprc->work);
}

static bool has_bank(Sprc *sprc)
{
    return sprc->bank || work_error(&sprc->work, (Place){0}, "no bank has been compiled or opened");
}

static bool is_unused(Sprc *sprc)
{
    return !sprc->model.files.count ||
           work_error(&sprc->work, (Place){0}, "a Sprc reads one set of inputs; make a new one");
}

bool sprc_compile(Sprc *sprc, const char *const *inputs, size_t count)
{
    FAIL_WITHOUT_MEMORY(sprc, false);
    Work *work = &sprc->work;
    Model *model = &sprc->model;
    if (!is_unused(sprc))
        return false;
    if (!count)
        return work_error(work, (Place){0}, "there is no input");
    sprc->title = arena_string(work->arena, path_name(inputs[0]));
    /* Each of these goes on after another's errors, so that one run reports them all. */
    const size_t errors_before = work->errors;
    BankPlan plan = {0};
    work->stage = "reading";
    read_inputs(work, &sprc->options, inputs, count, model);
    plan_formats(work, model, &plan);
    dialect_chosen(work, model->assembler, NULL);
    work->stage = "colouring";
    if (model->finished)
        colour_assign(work, model);
    if (work->errors == errors_before && model->gamut != plan.target->colours)
        plan_formats(work, model, &plan); /* the art has chosen another mode */
    if (work->errors == errors_before) {
        model_find_twins(work, model);
        plan_planes(model, &plan);
    }
    const Bytes file = work->errors == errors_before ? build_bank(work, model, &plan) : (Bytes){0};
    const Bank *bank = file.data ? bank_open(work, NULL, file) : NULL;
    work->stage = "compressing";
    if (bank && model->compress)
        bank = bank_compressed(work, bank);
    const Check check = {bank, model, "this is a fault in sprc; please report it with the art"};
    work->stage = "checking";
    if (bank && check_tables(work, &check) && check_pictures(work, &check))
        sprc->bank = bank;
    work->stage = NULL;
    work_tell_progress(work, 0, 0);
    return sprc->bank;
}

static bool compile_palette(Sprc *sprc, const char *const *inputs, size_t count,
                            const SprcOutputs *outputs)
{
    Work *work = &sprc->work;
    Model *model = &sprc->model;
    SharedPalette *shared = &sprc->shared;
    const size_t errors_before = work->errors;
    *shared = (SharedPalette){outputs->paths, .output_count = outputs->count};
    read_for_palette(work, &sprc->options, inputs, count, shared, model);
    const Target *target = plan_palette(work, model, shared->targets.items, shared->targets.count);
    if (!target || !colour_assign(work, model) || work->errors != errors_before)
        return false;
    Bank *holder = ARENA_NEW(work->arena, Bank, 1);
    *holder = (Bank){
        .target = target, .palette = model->palette, .transparent = model->transparent.value};
    holder->palette.count = max32(model->palette.count, 1);
    /* Left to itself, each bank could choose another, and draw its black with the next one's. */
    holder->palette.has_transparent = count > 1 && !model->gamut && holder->transparent >= 0;
    holder->palette.transparent = holder->transparent;
    sprc->palette = holder;
    return true;
}

bool sprc_compile_for(Sprc *sprc, const char *const *inputs, size_t count,
                      const SprcOutputs *outputs)
{
    if (!count || !outputs_are_palettes(outputs))
        return sprc_compile(sprc, inputs, count);
    FAIL_WITHOUT_MEMORY(sprc, false);
    return is_unused(sprc) && compile_palette(sprc, inputs, count, outputs);
}

bool sprc_open(Sprc *sprc, const char *path)
{
    FAIL_WITHOUT_MEMORY(sprc, false);
    if (!is_unused(sprc))
        return false;
    const char *kept = *LIST_ADD(&sprc->arena, &sprc->model.files) =
        arena_string(&sprc->arena, path);
    sprc->title = path_name(kept);
    Bytes file;
    if (file_read(&sprc->work, &sprc->arena, kept, (Place){0}, &file))
        sprc->bank = bank_open(&sprc->work, kept, file);
    return sprc->bank;
}

bool sprc_load(Sprc *sprc, const char *const *inputs, size_t count)
{
    FAIL_WITHOUT_MEMORY(sprc, false);
    for (size_t i = 0; i < count; i++) {
        if (!path_has_ending(inputs[i], ".spr"))
            continue;
        bool alone = count == 1;
        for (size_t key = 0; key < COUNT_OF(sprc->options.of); key++)
            alone &= !sprc->options.of[key];
        if (alone)
            return sprc_open(sprc, inputs[i]);
        work_error(&sprc->work, place_in(inputs[i]), "a bank is already compiled");
        return work_hint(&sprc->work, "give it without other inputs or keys, or give its sources");
    }
    return sprc_compile(sprc, inputs, count);
}

/* How the frames are stored is the bank's business, so the sources need not repeat it. */
static void take_formats_from_bank(const Bank *bank, Model *model)
{
    for (uint32_t f = 0; f < bank->frame_count; f++) {
        const View view = bank_view(bank, f, 0);
        model->sprites.items[model->frame_sprites[f]].erase &= bank_shape(bank, f, 0, 0).size > 0;
        if (!view.piece_count)
            continue;
        const Format *format = bank_piece(bank, &view, 0).format;
        model->formats_used |= format_bit(bank->target, format);
        ColourRules *rules = &model->sprites.items[model->frame_sprites[f]].rules;
        set_format_rules(bank->target, format, rules);
        /* So that the lossy changes leave an index for clear, as they did in the build. */
        rules->needs_transparent = bank->transparent >= 0 && !bank->target->colours;
    }
}

bool sprc_check(Sprc *sprc, const char *const *inputs, size_t count)
{
    FAIL_WITHOUT_MEMORY(sprc, false);
    Work *work = &sprc->work;
    Model *model = ARENA_NEW(work->arena, Model, 1);
    model->checked_frames = sprc->bank ? sprc->bank->frame_count : 0;
    const Check check = {sprc->bank, model,
                         "build the bank again, or give check the options that built it"};
    if (!has_bank(sprc) || !read_inputs(work, &sprc->options, inputs, count, model) ||
        !check_tables(work, &check) || !target_apply(work, sprc->bank->target, model))
        return false;
    take_formats_from_bank(sprc->bank, model);
    if (!colour_assign(work, model))
        return false;
    model_find_twins(work, model);
    return check_pictures(work, &check);
}

bool sprc_accepts(Sprc *sprc, const SprcOutputs *outputs)
{
    FAIL_WITHOUT_MEMORY(sprc, false);
    return outputs_accepted(&sprc->work, outputs);
}

/* Stamps the files and puts them in place, but for a piped one, which goes to `kept`. */
static bool deliver(Sprc *sprc, const OutputFiles *files, Bytes *kept)
{
    OutputFiles named = {0};
    Bytes piped = {0};
    for (size_t i = 0; i < files->count; i++) {
        OutputFile file = files->items[i];
        if (!file.stale)
            file.bytes = output_stamped(&sprc->arena, &file);
        if (sprc_is_piped(file.path))
            piped = file.bytes;
        else
            *LIST_ADD(&sprc->arena, &named) = file;
    }
    if (!files_commit(&sprc->work, &named, &sprc->model.files, sprc->force))
        return false;
    if (kept)
        *kept = piped;
    return true;
}

const void *sprc_piped(const Sprc *sprc, size_t *size)
{
    *size = sprc->piped.size;
    return sprc->piped.data;
}

bool sprc_write(Sprc *sprc, const SprcOutputs *outputs)
{
    FAIL_WITHOUT_MEMORY(sprc, false);
    OutputFiles files = {0};
    const bool writes_palette = sprc->palette && outputs_are_palettes(outputs);
    if (!(writes_palette || has_bank(sprc)) || !outputs_accepted(&sprc->work, outputs) ||
        !outputs_render(&sprc->work, writes_palette ? sprc->palette : sprc->bank, &sprc->model,
                        outputs, &files))
        return false;
    LIST_EACH (OutputFile, file, files)
        file->is_named_by_input = palette_is_named(&sprc->arena, &sprc->shared, file->path);
    return deliver(sprc, &files, &sprc->piped);
}

bool sprc_unpack(Sprc *sprc, const char *folder)
{
    FAIL_WITHOUT_MEMORY(sprc, false);
    OutputFiles files = {0};
    return has_bank(sprc) && render_frames(&sprc->work, sprc->bank, folder, &files) &&
           (files_commit_new_folder(&sprc->work, &files, folder) ||
            (make_folders(&sprc->work, folder) && deliver(sprc, &files, NULL)));
}

bool sprc_accepts_previews(Sprc *sprc, const char *const *paths, size_t count)
{
    FAIL_WITHOUT_MEMORY(sprc, false);
    return previews_accepted(&sprc->work, paths, count);
}

static bool write_previews(Sprc *sprc, const Previews *previews)
{
    OutputFiles files = {0};
    return render_previews(&sprc->work, sprc->bank, sprc->title, previews, &files) &&
           deliver(sprc, &files, &sprc->piped);
}

bool sprc_preview(Sprc *sprc, const char *const *paths, size_t count)
{
    FAIL_WITHOUT_MEMORY(sprc, false);
    return has_bank(sprc) && previews_accepted(&sprc->work, paths, count) &&
           write_previews(sprc, &(Previews){paths, count, .live = false});
}

bool sprc_preview_live(Sprc *sprc, const char *const *paths, size_t count)
{
    FAIL_WITHOUT_MEMORY(sprc, false);
    const Previews previews = {paths, count, .live = true};
    const bool build_failed = !sprc->bank && sprc->work.errors;
    if (!previews_accepted(&sprc->work, paths, count))
        return false;
    if (!build_failed && has_bank(sprc) && write_previews(sprc, &previews))
        return true;
    OutputFiles files = {0};
    render_failure(&sprc->work, &previews, &files);
    deliver(sprc, &files, NULL);
    return false;
}

const char *sprc_summary(Sprc *sprc)
{
    FAIL_WITHOUT_MEMORY(sprc, NULL);
    if (sprc->palette)
        return render_palette_summary(&sprc->work, sprc->palette->target, &sprc->model);
    return has_bank(sprc) ? render_summary(&sprc->work, sprc->bank, &sprc->model) : NULL;
}

const char *sprc_info(Sprc *sprc, bool json)
{
    FAIL_WITHOUT_MEMORY(sprc, NULL);
    return has_bank(sprc) ? (json ? render_info_json : render_info_table)(&sprc->work, sprc->bank)
                          : NULL;
}

static GivenWord option_word(const Sprc *sprc, KeyId key)
{
    const KeyValue *value = sprc->options.of[key];
    return value ? (GivenWord){value->text, value->json.place} : (GivenWord){0};
}

bool sprc_write_runtime(Sprc *sprc, const char *folder)
{
    return sprc_write_runtime_for(sprc, folder, NULL, 0);
}

bool sprc_write_runtime_for(Sprc *sprc, const char *folder, const char *const *parts, size_t count)
{
    FAIL_WITHOUT_MEMORY(sprc, false);
    Work *work = &sprc->work;
    const GivenWord name = option_word(sprc, SPEC_TARGET),
                    assembler = option_word(sprc, SPEC_ASSEMBLER);
    const Target *target = plan_target(work, name);
    if (!target)
        return false;
    OutputFiles files = {0};
    PathList asked = {0};
    for (size_t i = 0; i < count; i++)
        *LIST_ADD(&sprc->arena, &asked) = parts[i];
    return render_runtime(work, name.text ? target : NULL, asked, folder, &files) &&
           respell_runtime(work, target, assembler, folder, &files) && make_folders(work, folder) &&
           deliver(sprc, &files, NULL);
}

bool sprc_init(Sprc *sprc, const char *const *images, size_t count, SprcStarter *result)
{
    FAIL_WITHOUT_MEMORY(sprc, false);
    Starter starter = {0};
    if (!read_starter(&sprc->work, images, count, &starter))
        return false;
    *result = (SprcStarter){render_starter(&sprc->arena, &starter), starter.notes.items,
                            starter.notes.count};
    return true;
}

const char *const *sprc_write_marked(Sprc *sprc, const char *folder)
{
    FAIL_WITHOUT_MEMORY(sprc, NULL);
    OutputFiles files = {0};
    render_marked(&sprc->work, &sprc->model, folder, &files);
    const char **paths = ARENA_NEW(&sprc->arena, const char *, files.count + 1);
    for (size_t i = 0; i < files.count && !files.items[i].stale; i++)
        paths[i] = files.items[i].path;
    if ((paths[0] && !make_folders(&sprc->work, folder)) || !deliver(sprc, &files, NULL))
        return NULL;
    return paths;
}

size_t sprc_diagnostic_count(const Sprc *sprc)
{
    return sprc_has_more_diagnostics(sprc) ? SPRC_MAX_DIAGNOSTICS : sprc->work.problem_count;
}

const SprcDiagnostic *sprc_diagnostic(const Sprc *sprc, size_t index)
{
    return index < sprc_diagnostic_count(sprc) ? &sprc->work.problems[index].diagnostic : NULL;
}

bool sprc_has_more_diagnostics(const Sprc *sprc)
{
    return sprc->work.problem_count > SPRC_MAX_DIAGNOSTICS;
}
