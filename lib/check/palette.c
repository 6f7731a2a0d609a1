/* Compares a bank's palette with the one that its sources give. */
#include "check/check.h"
#include "model/colour.h"

static bool shows_colours(Work *work, const Palette *stored, ColourSource *source)
{
    for (size_t i = 0; i < source->count; i++) {
        const Pixel index = source->map[i];
        const Colour rgb = source_rgb(source, i);
        if (index != PIXEL_CLEAR && (index >= stored->count || stored->colours[index] != rgb))
            return work_error(work, source_refusal(work, source, i),
                              "the bank's index %u is not #%06x", index, rgb);
    }
    return true;
}

/* Unused entries count too: they are in the palette's id, by which banks are drawn together. */
static bool same_entries(Work *work, const Bank *bank, const Model *model)
{
    const Palette *stored = &bank->palette, *wanted = &model->palette;
    const Place place = place_in(bank->path);
    if (stored->count != max32(wanted->count, 1))
        return work_error(work, place, "its palette has %d colours, but a build would give %d",
                          stored->count, wanted->count);
    for (int32_t i = 0; i < stored->count; i++) {
        if (stored->colours[i] != wanted->colours[i])
            return work_error(work, place, "its index %d is #%06x, but a build would give #%06x", i,
                              stored->colours[i], wanted->colours[i]);
        if (stored->hardware[i] != wanted->hardware[i])
            return work_error(work, place,
                              "its index %d is the machine's colour %u, but a build would give %u",
                              i, stored->hardware[i], wanted->hardware[i]);
    }
    if (stored->reserved_first != wanted->reserved_first ||
        stored->reserved_count != wanted->reserved_count)
        return work_error(work, place, "a build would reserve other indices");
    return bank->transparent == model->transparent.value ||
           work_error(work, place, "a build would choose another transparent index");
}

/* The chip's registers that are set start with the colours of "sprite-palettes", in their order. */
static bool same_setup(Work *work, const Bank *bank, const Model *model)
{
    const GivenNumber planes = model_key(model, "planes");
    if (planes.value > 0 && planes.value != bank->packing.planes)
        return work_error(work, planes.place, "the bank has %u plane%s", bank->packing.planes,
                          bank->packing.planes == 1 ? "" : "s");
    const uint8_t *next = bank->chip.colours, *end = next + SPR_CHIP_COLOURS;
    for (size_t p = 0;
         bank_has_layout(bank, SPR_LAYOUT_HARDWARE) && p < model->sprite_palettes.count; p++) {
        const GivenPalette *given = &model->sprite_palettes.items[p];
        for (size_t i = 0; i < given->colours.count; i++, next++) {
            const ColourRef shade = given->colours.items[i];
            while (next < end && *next == SPR_UNSET)
                next++;
            if (next == end ||
                shade.value != (shade.is_index ? *next : bank->palette.colours[*next]))
                return work_error(work, given->place, "the bank's sprites have other colours");
        }
    }
    return true;
}

bool check_palette(Work *work, const Check *check)
{
    bool same = true;
    for (size_t s = 0; same && s < check->model->sources.count; s++)
        same = shows_colours(work, &check->bank->palette, check->model->sources.items[s]);
    return (same && same_entries(work, check->bank, check->model) &&
            same_setup(work, check->bank, check->model)) ||
           work_hint(work, "%s", check->way_out);
}
