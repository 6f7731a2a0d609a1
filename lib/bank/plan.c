/* Turns the words of a spec into a target, a packing and each sprite's format. */
#include "bank/build.h"
#include "packed.h"
#include "tiles.h"

#include <string.h>

enum { MOST_WORDS = 64 };

static const char AUTO[] = "auto";

const Target *plan_target(Work *work, GivenWord word)
{
    const Target *target = target_named(word.text);
    if (target)
        return target;
    const char *names[MOST_WORDS + 1] = {0};
    for (const Target *const *known = targets; *known; known++)
        add_word_once(names, MOST_WORDS, (*known)->name);
    work_error(work, word.place, "there is no target \"%s\"", word.text);
    work_hint_choices(work, word.text, names);
    return NULL;
}

static bool check_word(Work *work, const Target *target, GivenWord word, bool is_cpu)
{
    if (!word.text)
        return true;
    const char *known[MOST_WORDS + 1] = {0};
    for (const Format *const *format = target->formats; *format; format++) {
        const char *name = is_cpu ? (*format)->cpu : (*format)->name;
        if (name && strcmp(name, word.text) == 0)
            return true;
        add_word_once(known, MOST_WORDS, name);
    }
    add_word_once(known, MOST_WORDS, is_cpu ? NULL : AUTO);
    work_error(work, word.place, "%s has no %s \"%s\"", target_title(work->arena, target),
               is_cpu ? "cpu" : "format", word.text);
    return known[0] ? work_hint_choices(work, word.text, known) : work_hint(work, "leave it out");
}

/* A format that shares one payload between alignments serves however many are asked for. */
static void plan_phases(Work *work, const Target *target, GivenNumber asked, SpriteStorage *storage)
{
    if (storage->format->place) {
        storage->phases = 1;
        return;
    }
    const int32_t most = max32(target->alignments, storage->format->most_phases);
    storage->phases = max32(asked.value < 0 ? storage->format->usual_phases : asked.value, 1);
    const bool packed = target->packing.planes;
    if (storage->phases == 1 || storage->phases == most || (packed && most % storage->phases == 0))
        return;
    work_error(work, asked.place, "%s can't have %d phases", target_title(work->arena, target),
               asked.value);
    work_hint(work,
              packed      ? "use a power of two up to %d"
              : most == 1 ? "it has only %d"
                          : "use 1 or %d",
              most);
}

/* Tiles lie on a grid, so they need only the phases that its columns have. */
static int32_t tile_phases(const BankPlan *plan, const Format *format, int32_t grid, bool shifts)
{
    const SprPacking *packing = &plan->packing;
    int32_t phases = packing->planes ? (int32_t)SPR_UNIT_PIXELS(packing) : plan->target->alignments;
    for (; phases > 1 && grid % 2 == 0; grid /= 2)
        phases /= 2;
    if (shifts || phases == 1)
        return 1;
    return packing->planes ? phases : max32(format->usual_phases, 1);
}

static void plan_pitch(Work *work, GivenNumber asked, GivenNumber *agreed)
{
    if (agreed->value < 0) {
        *agreed = asked;
    } else if (asked.value != agreed->value) {
        work_error(work, asked.place, "a bank's code has one pitch, but here are %d and %d",
                   agreed->value, asked.value);
        work_hint(work, "give \"pitch\" only at the top level, or build two banks");
    }
}

/* A sprite that names no CPU, and can have no code, has no say. */
static void plan_cpu(Work *work, const Model *model, BankPlan *plan)
{
    const Format *const usual = plan->code = format_named(plan->target, "code", NULL);
    const Sprite *first = NULL;
    for (size_t s = 0; usual && s < model->sprites.count; s++) {
        const Sprite *sprite = &model->sprites.items[s];
        const Format *format = plan->sprites[s].format;
        if (!format || !(sprite->cpu.text || format->cpu || plan->alternatives[s].count))
            continue;
        const Format *code = format_named(plan->target, "code", sprite->cpu.text);
        if (!first) {
            first = sprite;
            plan->code = code;
        } else if (code != plan->code && (code->marks_bank || plan->code->marks_bank)) {
            const Sprite *marked = code->marks_bank ? sprite : first;
            work_error(work, marked->cpu.place,
                       "the cpu %s is for a whole bank, but \"%s\" has another", marked->cpu.text,
                       (marked == first ? sprite : first)->name);
            work_hint(work, "give \"cpu\" only at the top level, or build two banks");
            return;
        } else if (code != plan->code) {
            plan->code = usual;
        }
    }
}

/* Every format that a spec could name and that paints plainly, with each count of phases. */
static void plan_alternatives(Arena *arena, const Target *target, const Sprite *sprite,
                              const SpriteStorage *usual, StorageList *others)
{
    for (const Format *const *row = target->formats; *row; row++) {
        const Format *format = *row;
        if (format_hides_zero(format) || format->place || format->for_library ||
            format != format_named(target, format->name, sprite->cpu.text))
            continue;
        const int32_t most = max32(format->most_phases, 1);
        /* On a packed screen, fewer phases would move the picture. */
        const bool free = sprite->phases.value < 0 && !target->packing.planes;
        const int32_t counts[] = {free ? most : usual->phases, 1};
        for (size_t i = 0; i < (free && most > 1 ? 2U : 1U); i++)
            if (format != usual->format || counts[i] != usual->phases)
                *LIST_ADD(arena, others) = (SpriteStorage){format, counts[i]};
    }
}

/* One routine draws a whole bank, so either it shifts or every sprite has stored phases. */
static void plan_shifting(Work *work, const Model *model, BankPlan *plan)
{
    const Sprite *stored = NULL, *shifted = NULL;
    for (size_t s = model->sprites.count; s-- > 0;)
        if (plan->sprites[s].format && !plan->sprites[s].format->place &&
            !model->sprites.items[s].grid)
            *(plan->sprites[s].phases > 1 ? &stored : &shifted) = &model->sprites.items[s];
    if (stored)
        plan->packing.flags &= (uint8_t)~SPR_PACK_SHIFTED;
    if (stored && shifted) {
        work_error(work, stored->phases.place,
                   "\"%s\" stores phases, but \"%s\" is shifted as it is drawn", stored->name,
                   shifted->name);
        work_hint(work, "give \"phases\" only at the top level, or build two banks");
    }
}

static bool is_automatic(const Sprite *sprite)
{
    return sprite->format.text && strcmp(sprite->format.text, AUTO) == 0;
}

/* The sprite's format, or the one that "auto" starts from. Null for a composite, or after an error.
 */
static const Format *plan_format(Work *work, const Target *target, Model *model, Sprite *sprite)
{
    const GivenWord name = is_automatic(sprite) ? (GivenWord){0} : sprite->format;
    if (sprite->composite || !check_word(work, target, name, false) ||
        !check_word(work, target, sprite->cpu, true))
        return NULL;
    const Format *format = format_named(target, name.text, sprite->cpu.text);
    /* Tiles must cover what is behind them, and a sprite chip shows far too few. */
    if (sprite->tileset && target_background(target))
        format = &tileset_format;
    else if (sprite->tileset && (format_hides_zero(format) || format->place))
        format = format_named(target, NULL, sprite->cpu.text);
    model->formats_used |= format_bit(target, format);
    sprite->trim &= !format->for_library;
    set_format_rules(target, format, &sprite->rules);
    return format;
}

const Target *plan_palette(Work *work, Model *model, const GivenWord *words, size_t count)
{
    const Target *target = plan_target(work, count ? words[0] : (GivenWord){0});
    for (size_t i = 1; target && i < count; i++) {
        const Target *other = plan_target(work, words[i]);
        if (other && other->colours != target->colours) {
            work_error(work, words[i].place,
                       "a bank for %s can't share a palette with %s, which is for %s", other->name,
                       words[0].place.file, target->name);
            work_hint(work, "build a palette for each machine");
            return NULL;
        }
    }
    if (!target)
        return NULL;
    target = target_in_mode(target, model);
    if (!target_apply(work, target, model))
        return NULL;
    /* None asks for a transparent index: a bank can take one that only others' art has. */
    LIST_EACH (Sprite, sprite, model->sprites)
        plan_format(work, target, model, sprite);
    return target;
}

bool plan_formats(Work *work, Model *model, BankPlan *plan)
{
    const size_t errors_before = work->errors;
    const Target *target = plan_target(work, model->target);
    if (!target)
        return false;
    target = plan->target = target_in_mode(target, model);
    target_apply(work, target, model);
    plan->sprites = ARENA_NEW(work->arena, SpriteStorage, model->sprites.count);
    plan->alternatives = ARENA_NEW(work->arena, StorageList, model->sprites.count);
    plan->payloads = ARENA_NEW(work->arena, Table, 1);
    plan->payloads->arena = work->arena;
    plan->chip = ARENA_NEW(work->arena, ChipSetup, 1);
    memset(plan->chip->colours, SPR_UNSET, SPR_CHIP_COLOURS);
    plan->packing = packing_asked(target, model);
    bool shifts = plan->packing.flags & SPR_PACK_SHIFTED; /* unless a sprite stores phases */
    plan->map_registers = ARENA_NEW(work->arena, Buffer, 1);
    plan->map_registers->arena = work->arena;
    GivenNumber pitch = {.value = -1};
    for (size_t s = 0; s < model->sprites.count; s++) {
        Sprite *sprite = &model->sprites.items[s];
        sprite->erase &= target->has_shapes;
        const Format *format = plan->sprites[s].format = plan_format(work, target, model, sprite);
        const bool automatic = is_automatic(sprite) && format != &tileset_format;
        if (!format)
            continue;
        if (sprite->grid)
            sprite->phases.value = tile_phases(plan, format, sprite->grid, shifts);
        plan_phases(work, target, sprite->phases, &plan->sprites[s]);
        shifts &= plan->sprites[s].phases == 1;
        if (format->blitter->fixed_pitch && sprite->pitch.value >= 0 &&
            sprite->pitch.value != target->pitch && !target_has_key(target, "pitch"))
            refuse_key(work, target, "pitch", sprite->pitch.place);
        sprite->rules.needs_transparent = format->needs_transparent;
        if (automatic)
            plan_alternatives(work->arena, target, sprite, &plan->sprites[s],
                              &plan->alternatives[s]);
        if (format->blitter->fixed_pitch || automatic)
            plan_pitch(work,
                       sprite->pitch.value < 0 ? (GivenNumber){target->pitch, sprite->place}
                                               : sprite->pitch,
                       &pitch);
    }
    plan_cpu(work, model, plan);
    if (plan->packing.flags & SPR_PACK_SHIFTED)
        plan_shifting(work, model, plan);
    plan->pitch = pitch.value < 0 ? target->pitch : pitch.value;
    return work->errors == errors_before;
}

void plan_planes(const Model *model, BankPlan *plan)
{
    if (!target_has_key(plan->target, "planes"))
        return;
    int32_t planes = max32(model_key(model, "planes").value, 1);
    while (1 << planes < model->palette.count)
        planes++;
    plan->packing.planes = (uint8_t)planes;
}
