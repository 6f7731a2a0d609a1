/* What a variant does to a sheet's colours. */
#include "model/colour.h"

bool colour_ref_matches(ColourRef shade, const Sheet *sheet, size_t number)
{
    const Colour colour = sheet->colours.items[number];
    return shade.is_index ? sheet->indexed && number == shade.value
                          : colour_alpha(colour) && colour_rgb(colour) == shade.value;
}

static bool check_indices(Work *work, const Sheet *sheet, const ColourSwap *swap)
{
    const bool past = swap->to.is_index && swap->to.value >= sheet->colours.count;
    if (sheet->indexed ? !past : !swap->from.is_index && !swap->to.is_index)
        return true;
    work_error(work, swap->place, "%s has no %s", sheet->path,
               sheet->indexed ? "such index" : "palette");
    return work_hint(work, "name the colours as \"#rrggbb\"");
}

/* A map's swaps happen at once, so that two colours can change places. An index counts first. */
static void swap_colour(const Recolouring *recolouring, Source *source, size_t number)
{
    const ColourSwap *found = NULL;
    for (size_t i = 0; i < recolouring->swaps.count; i++) {
        const ColourSwap *swap = &recolouring->swaps.items[i];
        if (swap->from.is_index ? source->own_indices[number] == (int32_t)swap->from.value
                                : !found && source->shown[number] == swap->from.value)
            found = swap;
    }
    if (!found)
        return;
    source->own_indices[number] = found->to.is_index ? (int32_t)found->to.value : -1;
    source->shown[number] =
        found->to.is_index ? colour_rgb(source->colours[found->to.value]) : found->to.value;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as variants nest
static void apply(Work *work, const Recolouring *recolouring, Source *source)
{
    if (recolouring->before)
        apply(work, recolouring->before, source);
    for (size_t i = 0; i < recolouring->swaps.count; i++)
        if (!check_indices(work, source->sheet, &recolouring->swaps.items[i]))
            return;
    for (size_t i = 0; i < source->count; i++)
        if (source->map[i] == PIXEL_WAITING)
            swap_colour(recolouring, source, i);
}

void source_recolour(Work *work, Source *source)
{
    const Sheet *sheet = source->sheet;
    source_shown(work, source);
    source->own_indices = ARENA_NEW(work->arena, int32_t, source->count);
    for (size_t i = 0; i < source->count; i++)
        source->own_indices[i] = sheet->indexed ? (int32_t)i : -1;
    apply(work, source->rules.recolouring, source);
}
