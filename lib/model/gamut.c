#include "model/gamut.h"

#include "model/lossy.h"

#include <string.h>

static int32_t variety_of(const Model *model)
{
    const char *const *names = model->gamut->varieties;
    for (int32_t i = 0; names && model->variety.text && names[i]; i++)
        if (strcmp(names[i], model->variety.text) == 0)
            return i;
    return -1;
}

static bool check_keys(Work *work, const Model *model)
{
    const Gamut *gamut = model->gamut;
    Colour ink;
    if (model->variety.text && (!gamut || !gamut->varieties))
        return work_error(work, model->variety.place, "this target has no palettes to choose from");
    if (model->variety.text && variety_of(model) < 0) {
        work_error(work, model->variety.place, "there is no palette \"%s\"", model->variety.text);
        return work_hint_choices(work, model->variety.text, gamut->varieties);
    }
    if (model->ink.text && (!gamut || min32(model->index_count, gamut->index_count) != 2))
        return work_error(work, model->ink.place, "only a target with one bit a pixel has an ink");
    return !model->ink.text || colour_from_text(model->ink.text, &ink) ||
           work_error(work, model->ink.place, "expected \"#rrggbb\", not \"%s\"", model->ink.text);
}

bool gamut_prepare(Work *work, Model *model)
{
    if (!check_keys(work, model))
        return false;
    const Gamut *gamut = model->gamut;
    if (!gamut)
        return true;
    model->index_count = min32(model->index_count, gamut->index_count);
    model->palette.count = min32(model->palette.count, model->index_count);
    if (gamut->usual && !model->palette.name) {
        const Choices usual = gamut->usual(variety_of(model));
        lossy_nearest(work, model, (Choices[]){usual, usual}, false);
    }
    return true;
}

static bool refuse(Work *work, Source *source, size_t number, const char *message, const char *hint)
{
    work_error(work, source_place(work, source, number, source_refuse(work, source, number)),
               "#%06x %s", source_rgb(source, number), message);
    return work_hint(work, "%s", hint);
}

/* The first used index that has another colour in the art, but the same on the machine; or -1. */
static int32_t rival_of(const Fitting *fitting, int32_t index)
{
    const uint16_t *hardware = fitting->result->hardware;
    for (int32_t other = 0; other < index; other++)
        if (fitting->used[other] && fitting->art->colours[other] != fitting->art->colours[index] &&
            hardware[fitting->new_index[other]] == hardware[fitting->new_index[index]])
            return other;
    return -1;
}

static void move_indices(Work *work, const Fitting *fitting, Source *source, bool *reported)
{
    for (size_t i = 0; i < source->sheet->colours.count; i++) {
        const Pixel index = source->map[i];
        if (index == PIXEL_CLEAR)
            continue;
        source->map[i] = fitting->new_index[index];
        const int32_t rival = reported[index] ? -1 : rival_of(fitting, index);
        reported[index] = true;
        if (rival >= 0)
            refuse(work, source, i,
                   arena_printf(work->arena, "and #%06x would be the same colour on this machine",
                                fitting->art->colours[rival]),
                   "move one of them further off, or make them one, as --nearest can");
        else if (source->map[i] == 0 && source->rules.hides_zero)
            refuse(work, source, i, "is index 0 on this machine, which xor can't show",
                   "make those pixels clear, or use another format");
    }
}

static void survey_use(const Model *model, Fitting *fitting)
{
    fitting->indices_matter = model->palette.name || model->palette.reserved_count;
    for (size_t s = 0; s < model->sources.count; s++) {
        const Source *source = model->sources.items[s];
        fitting->indices_matter |= source->sheet->indexed || source->rules.hides_zero;
        for (size_t i = 0; i < source->sheet->colours.count; i++)
            if (source->map[i] != PIXEL_CLEAR)
                fitting->used[source->map[i]] = true;
    }
}

bool gamut_fit(Work *work, Model *model)
{
    if (!model->gamut)
        return true;
    const size_t errors_before = work->errors;
    const Palette art = model->palette;
    Palette *result = &model->palette;
    Fitting fitting = {.art = &art,
                       .index_count = model->index_count,
                       .ink = NO_INK,
                       .variety = variety_of(model),
                       .result = result};
    for (int32_t i = 0; i < PALETTE_SIZE; i++)
        fitting.new_index[i] = (uint8_t)i;
    survey_use(model, &fitting);
    bool ink_found = !colour_from_text(model->ink.text, &fitting.ink);
    result->has_hardware = true;
    model->gamut->fit(&fitting);

    bool taken[PALETTE_SIZE] = {0}, reported[PALETTE_SIZE] = {0};
    for (int32_t i = 0; i < art.count; i++) {
        ink_found |= art.colours[i] == fitting.ink && (fitting.used[i] || art.name);
        if (!fitting.used[i])
            continue;
        result->colours[fitting.new_index[i]] = art.colours[i];
        taken[fitting.new_index[i]] = true;
    }
    if (!ink_found)
        work_error(work, model->ink.place, "the art has no #%06x", fitting.ink);
    model->moved_indices = 0;
    for (size_t s = 0; s < model->sources.count; s++) {
        Source *source = model->sources.items[s];
        move_indices(work, &fitting, source, reported);
        for (size_t i = 0;
             source->sheet->indexed && !source->shown && i < source->sheet->colours.count; i++)
            model->moved_indices += source->map[i] != PIXEL_CLEAR && source->map[i] != i;
    }
    /* No format of these machines needs one. */
    if (model->transparent.value >= 0 && taken[model->transparent.value])
        model->transparent.value = -1;
    return work->errors == errors_before;
}
