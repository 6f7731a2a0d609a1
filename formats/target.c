/* The table of targets, and the judging of the keys that their rows list. */
#include "target.h"
#include "model/gamut.h"

#include <stdlib.h>
#include <string.h>

#define TARGET(name) extern const Target name##_target;
#include "machines/list.h"
#undef TARGET

const Target *const targets[] = {
#define TARGET(name) &name##_target,
#include "machines/list.h"
    NULL};

const Target *target_named(const char *name)
{
    const Target *const *target = targets;
    while (*target && name && strcmp((*target)->name, name) != 0)
        target++;
    return *target;
}

const Target *next_target_row(const Target *row)
{
    if (row->next_mode)
        return row->next_mode;
    const Target *const *usual = targets;
    while (strcmp((*usual)->name, row->name) != 0)
        usual++;
    return usual[1];
}

const Target *target_in_mode(const Target *usual, const Model *model)
{
    LIST_EACH (const GivenKey, given, model->target_keys)
        for (const Target *row = usual->next_mode; row; row = row->next_mode)
            if (strcmp(given->name, "mode") == 0 && strcmp(given->word, row->mode) == 0)
                return row;
    const Target *richer = usual->art_chooses_mode ? usual->next_mode : NULL;
    return richer && model->gamut == richer->colours ? richer : usual;
}

bool model_has_wide_pixels(const Model *model)
{
    const Target *usual = target_named(model->target.text);
    return usual && target_in_mode(usual, model)->has_wide_pixels;
}

const char *target_title(Arena *arena, const Target *target)
{
    return target == target_named(target->name)
               ? target->name
               : arena_printf(arena, "%s mode %s", target->name, target->mode);
}

static bool matches(const char *have, const char *wanted)
{
    return !have || !wanted || strcmp(have, wanted) == 0;
}

const Format *format_named(const Target *target, const char *name, const char *cpu)
{
    const Format *const *format = target->formats;
    while (*format && !(matches((*format)->name, name) && matches((*format)->cpu, cpu)))
        format++;
    return *format;
}

SprFormat format_blitter(const Target *target, const Format *format)
{
    SprFormat blitter = *format->blitter;
    if (!blitter.target) {
        blitter.target = target->id;
        blitter.screen = (SprByte)target_screen_kind(target);
        blitter.data = format->place ? (const void *)format : &target->packing;
    }
    return blitter;
}

uint32_t format_bit(const Target *target, const Format *format)
{
    unsigned position = 0;
    while (target->formats[position] != format)
        position++;
    return 1U << position;
}

void set_format_rules(const Target *target, const Format *format, ColourRules *rules)
{
    rules->hides_zero = format_hides_zero(format);
    rules->xors = format->xors;
    rules->on_sprite_chip = format->chip && target->colours->first_sprite_register;
}

const struct Background *target_background(const Target *target)
{
    const Format *tiles = format_named(target, "tiles", NULL);
    return tiles ? tiles->background : NULL;
}

bool target_has_format(const Target *target, const char *name)
{
    return format_named(target, name, NULL);
}

/* ---- Keys ---- */

const TargetKey *listed_target_key(size_t index, const char **target)
{
    for (const Target *row = targets[0]; row; row = next_target_row(row))
        for (const TargetKey *const *key = row->keys; *key; key++)
            if (index-- == 0) {
                *target = row->name;
                return *key;
            }
    return NULL;
}

static const TargetKey *key_named(const Target *target, const char *name)
{
    const TargetKey *const *key = target->keys;
    while (*key && strcmp((*key)->option.name, name) != 0)
        key++;
    return *key;
}

bool target_has_key(const Target *target, const char *name)
{
    return key_named(target, name);
}

const char *targets_that(Arena *arena, bool (*have)(const Target *, const char *), const char *name)
{
    Buffer list = {.arena = arena};
    const char *last = NULL;
    for (const Target *const *target = targets; *target; target++) {
        if (!have(*target, name))
            continue;
        if (last)
            buffer_printf(&list, "%s%s", list.size ? ", " : "", last);
        last = (*target)->name;
    }
    return list.size ? arena_printf(arena, "%s or %s", buffer_string(&list), last) : last;
}

void refuse_key(Work *work, const Target *target, const char *name, Place place)
{
    work_error(work, place, "\"%s\" means nothing on %s", name, target->name);
    work_hint(work, "leave it out, or use the target %s",
              targets_that(work->arena, target_has_key, name));
}

static bool judge_key(Work *work, const Target *target, GivenKey *given)
{
    const TargetKey *key = key_named(target, given->name);
    GivenNumber *number = &given->number;
    if (!key) {
        refuse_key(work, target, given->name, number->place);
        return false;
    }
    if (!key->words) {
        if (number->value >= key->least && number->value <= key->most)
            return true;
        work_error(work, number->place, "\"%s\" can't be %d on %s", given->name, number->value,
                   target_title(work->arena, target));
        return key->least == key->most ? work_hint(work, "use %d, or leave it out", key->most)
                                       : work_hint(work, "use %d to %d", key->least, key->most);
    }
    for (int32_t i = 0; key->words[i]; i++)
        if (strcmp(key->words[i], given->word) == 0) {
            number->value = is_number(given->word) ? (int32_t)strtol(given->word, NULL, 10) : i;
            return true;
        }
    work_error(work, number->place, "\"%s\" can't be %s on %s", given->name, given->word,
               target->name);
    return work_hint_choices(work, given->word, key->words);
}

/* A build takes its row from the key, so only a bank that is being checked can differ from it. */
static void refuse_mode(Work *work, const Target *target, const GivenKey *given)
{
    work_error(work, given->number.place, "the bank is for mode %s, not %s", target->mode,
               given->word);
    work_hint(work, "build the bank again");
}

bool target_apply(Work *work, const Target *target, Model *model)
{
    const size_t errors_before = work->errors;
    const Gamut *gamut = model->gamut = target->colours;
    for (size_t i = 0; i < model->target_keys.count; i++) {
        GivenKey *given = &model->target_keys.items[i];
        if (!judge_key(work, target, given))
            given->number.value = -1;
        else if (gamut && gamut->variety_key && strcmp(gamut->variety_key, given->name) == 0)
            model->variety = given->word;
        else if (target->mode && strcmp(given->name, "mode") == 0 &&
                 strcmp(given->word, target->mode) != 0)
            refuse_mode(work, target, given);
    }
    if (target->art_chooses_mode && model_key(model, "mode").value < 0)
        model->richer_gamut = target->next_mode->colours;
    const int32_t planes = model_key(model, "planes").value;
    if (planes > 0)
        model->index_count = 1 << planes;
    return work->errors == errors_before;
}

GivenNumber model_key(const Model *model, const char *name)
{
    for (size_t i = 0; i < model->target_keys.count; i++)
        if (strcmp(model->target_keys.items[i].name, name) == 0)
            return model->target_keys.items[i].number;
    return (GivenNumber){.value = -1};
}
