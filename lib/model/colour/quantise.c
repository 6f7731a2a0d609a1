/* The only use of libimagequant, which is under the GPL and so is a build option. */
#include "model/colour/lossy.h"

#ifdef SPRC_IMAGEQUANT

#include <libimagequant.h>

/* From the OpenMP runtime that the library uses. Not every compiler comes with its header. */
int omp_get_max_threads(void);
void omp_set_num_threads(int count);

static liq_color library_colour(Colour rgb)
{
    return (liq_color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255};
}

static liq_histogram_entry *histogram_entries(Arena *arena, const ColourTally *tallies,
                                              size_t count)
{
    liq_histogram_entry *entries = ARENA_NEW(arena, liq_histogram_entry, count);
    for (size_t i = 0; i < count; i++) {
        entries[i].color = library_colour(tallies[i].rgb);
        entries[i].count = tallies[i].pixels < INT32_MAX ? (unsigned)tallies[i].pixels : INT32_MAX;
    }
    return entries;
}

static bool add_fixed_colours(liq_histogram *histogram, const ColourChoices *fixed)
{
    for (size_t i = 0; i < fixed->count; i++)
        if (liq_histogram_add_fixed_color(histogram, library_colour(fixed->colours[i]), 0) !=
            LIQ_OK)
            return false;
    return true;
}

static bool is_among(const ColourChoices *choices, Colour rgb)
{
    for (size_t i = 0; i < choices->count; i++)
        if (choices->colours[i] == rgb)
            return true;
    return false;
}

/* The result has the fixed colours too, in places that differ between the library's versions. */
static void take_colours(liq_result *result, int32_t most, ColourChoices *chosen)
{
    const liq_palette *palette = liq_get_palette(result);
    for (const liq_color *at = palette->entries; at < palette->entries + palette->count; at++) {
        const Colour rgb = colour_of(at->r, at->g, at->b, 0);
        if (chosen->count < (size_t)most && !is_among(chosen, rgb))
            chosen->colours[chosen->count++] = rgb;
    }
    liq_result_destroy(result);
}

bool quantise(Work *work, Place asked_at, const ColourTally *tallies, size_t count, int32_t most,
              ColourChoices *chosen)
{
    const liq_histogram_entry *entries = histogram_entries(work->scratch, tallies, count);
    /* Its sums are in floating point, so they would differ with the number of threads. */
    const int threads = omp_get_max_threads();
    omp_set_num_threads(1);
    liq_attr *options = liq_attr_create();
    liq_histogram *histogram = options ? liq_histogram_create(options) : NULL;
    liq_result *result = NULL;
    const bool done =
        histogram && liq_set_max_colors(options, most) == LIQ_OK &&
        liq_histogram_add_colors(histogram, options, entries, (int)count, 0) == LIQ_OK &&
        add_fixed_colours(histogram, chosen) &&
        liq_histogram_quantize(histogram, options, &result) == LIQ_OK;
    if (done)
        take_colours(result, most, chosen);
    if (histogram)
        liq_histogram_destroy(histogram);
    if (options)
        liq_attr_destroy(options);
    omp_set_num_threads(threads);
    return done || work_error(work, asked_at, "libimagequant could not make %d colours", most);
}

#else

bool quantise(Work *work, Place asked_at, const ColourTally *tallies, size_t count, int32_t most,
              ColourChoices *chosen)
{
    (void)tallies, (void)count, (void)chosen;
    work_error(work, asked_at,
               "reducing the art to %d colours needs libimagequant, which this "
               "sprc was built without",
               most);
    return work_hint(work, "build sprc with cmake -DSPRC_IMAGEQUANT=ON, or use --palette and "
                           "--nearest");
}

#endif
