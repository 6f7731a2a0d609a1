#include "model/colour/lossy.h"

void lossy_count_alpha(Work *work, Model *model)
{
    EACH_SOURCE (model, source) {
        if (!source->rules.alpha_threshold)
            continue;
        model->losses[LOSS_ALPHA].asked = true;
        for (size_t i = 0; i < source->count; i++) {
            const unsigned alpha = colour_alpha(source->colours[i]);
            if (alpha != 0 && alpha != 255)
                model->losses[LOSS_ALPHA].pixels += source_counts(work, source)[i];
        }
    }
}

size_t count_opaque_colours(Work *work, const Model *model)
{
    uint8_t *seen = ARENA_NEW(work->scratch, uint8_t, 1 << 21);
    size_t count = 0;
    EACH_SOURCE (model, source)
        EACH_OPAQUE (source, i)
            count += bit_claim(seen, source_rgb(source, i));
    return count;
}

void match_at_six_bits(Work *work, Model *model)
{
    EACH_SOURCE (model, source) {
        Colour *shown = source_shown(work, source);
        for (size_t i = 0; i < source->count; i++)
            shown[i] = colour_from_dac(colour_to_dac(shown[i]));
    }
}

void lossy_note_change(Work *work, Model *model, LossKind kind, ColourSource *source, size_t number)
{
    if (source->sheet->named_at)
        return;
    if (!source->changed_by)
        source->changed_by = ARENA_NEW(work->arena, uint8_t, source->count);
    if (!(source->changed_by[number] >> kind & 1))
        model->losses[kind].pixels += source_counts(work, source)[number];
    source->changed_by[number] |= (uint8_t)(1 << kind);
}

static void move_to_closest(Work *work, Model *model, LossKind kind, ColourSource *source,
                            const ColourChoices *choices, ColourFinder *finder)
{
    Colour *shown = source_shown(work, source);
    EACH_OPAQUE (source, i) {
        const Colour closest = choices->colours[finder_closest(finder, shown[i])];
        if (closest != shown[i])
            lossy_note_change(work, model, kind, source, i);
        shown[i] = closest;
    }
}

/* The choice that the fewest pixels would move to, of those that no pixel has already; or -1. */
static int32_t least_wanted(Work *work, const Model *model, const ColourChoices *choices)
{
    uint64_t pixels[PALETTE_SIZE] = {0};
    bool exact[PALETTE_SIZE] = {0};
    ColourFinder *finder = finder_new(work->scratch, choices);
    EACH_SOURCE (model, source) {
        EACH_OPAQUE (source, i) {
            const size_t choice = finder_closest(finder, source_rgb(source, i));
            exact[choice] |= choices->colours[choice] == source_rgb(source, i);
            pixels[choice] += source_counts(work, source)[i];
        }
    }
    int32_t least = -1;
    for (int32_t i = 0; (size_t)i < choices->count; i++)
        if (!exact[i] && (least < 0 || pixels[i] < pixels[least]))
            least = i;
    return least < 0 ? -1 : choices->indices[least];
}

static ColourChoices without_index(const ColourChoices *choices, int32_t index)
{
    ColourChoices rest = {0};
    for (size_t i = 0; i < choices->count; i++) {
        if (choices->indices[i] == index)
            continue;
        rest.colours[rest.count] = choices->colours[i];
        rest.indices[rest.count++] = choices->indices[i];
    }
    return rest;
}

void lossy_nearest(Work *work, Model *model, const ColourChoices choices[2], bool spare_one)
{
    Loss *loss = &model->losses[LOSS_NEAREST];
    EACH_SOURCE (model, source)
        loss->asked |= source->rules.nearest;
    if (!loss->asked)
        return;
    const int32_t spared = spare_one ? least_wanted(work, model, &choices[0]) : -1;
    for (int hides_zero = 0; hides_zero < 2; hides_zero++) {
        const ColourChoices rest = without_index(&choices[hides_zero], spared);
        ColourFinder *finder = finder_new(work->scratch, &rest);
        EACH_SOURCE (model, source)
            if (rest.count && source->rules.nearest && source->rules.hides_zero == hides_zero)
                move_to_closest(work, model, LOSS_NEAREST, source, &rest, finder);
    }
}

/*
 * Colours that agree in their top 6 bits are tallied as their mean. That bounds the quantiser's
 * work, and makes its result the same for any order of the sheets.
 */
static ColourTally *tally_colours(Work *work, const Model *model, size_t *count)
{
    enum { BIN_COUNT = 1 << 18 };
    typedef struct Bin {
        uint64_t pixels, sums[3];
    } Bin;
    Bin *bins = ARENA_NEW(work->scratch, Bin, BIN_COUNT);
    EACH_SOURCE (model, source) {
        if (source->rules.stays_exact)
            continue;
        const uint32_t *pixels = source_counts(work, source);
        EACH_OPAQUE (source, i) {
            const Colour rgb = source_rgb(source, i);
            Bin *bin = &bins[(rgb >> 6 & 0x3F000) | (rgb >> 4 & 0xFC0) | (rgb >> 2 & 0x3F)];
            bin->pixels += pixels[i];
            for (int channel = 0; channel < 3; channel++)
                bin->sums[channel] += (uint64_t)pixels[i] * (rgb >> channel * 8 & 0xFF);
        }
    }
    ColourTally *tallies = ARENA_NEW(work->scratch, ColourTally, BIN_COUNT);
    *count = 0;
    for (const Bin *bin = bins; bin < bins + BIN_COUNT; bin++) {
        if (!bin->pixels)
            continue;
        ColourTally *tally = &tallies[(*count)++];
        tally->pixels = bin->pixels;
        for (int channel = 0; channel < 3; channel++)
            tally->rgb |= (Colour)((bin->sums[channel] + bin->pixels / 2) / bin->pixels)
                          << channel * 8;
    }
    return tallies;
}

/* Adds the colours of the sources that may not change, unless there are more than `most`. */
static bool add_exact_colours(Work *work, const Model *model, int32_t most, ColourChoices *chosen)
{
    uint8_t *seen = ARENA_NEW(work->scratch, uint8_t, 1 << 21);
    size_t count = 0;
    EACH_SOURCE (model, source)
        EACH_OPAQUE (source, i)
            if (source->rules.stays_exact && bit_claim(seen, source_rgb(source, i)) &&
                count++ < (size_t)most)
                chosen->colours[chosen->count++] = source_rgb(source, i);
    if (count <= (size_t)most)
        return true;
    work_error(work, model->colours.place,
               "%zu colours must stay exact, but there is room for only %d", count, most);
    return work_hint(
        work, "allow more; named colours stay, as does the art of a spec that has no \"colours\"");
}

bool lossy_reduce(Work *work, Model *model, int32_t most)
{
    size_t count;
    const ColourTally *tallies = tally_colours(work, model, &count);
    ColourChoices chosen = {0};
    if (!add_exact_colours(work, model, most, &chosen) ||
        (chosen.count < (size_t)most &&
         !quantise(work, model->colours.place, tallies, count, most, &chosen)))
        return false;
    ColourFinder *finder = finder_new(work->scratch, &chosen);
    EACH_SOURCE (model, source)
        if (!source->rules.stays_exact)
            move_to_closest(work, model, LOSS_COLOURS, source, &chosen, finder);
    return true;
}
