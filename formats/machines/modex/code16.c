/*
 * Compiled sprites for Mode X on the 8086.
 *
 * With a routine for each phase, pixels of one colour at one address share a write (mask_split.h).
 * A lone routine can't know which pixels share an address, so it draws every fourth column at a
 * time, and rotates the caller's mask on to the next plane in between. Only long runs of a colour
 * can be painted through all planes, beforehand.
 */
#include "codegen/x86_format.h"
#include "machines/modex/mask_split.h"
#include "machines/modex/modex.h"

#include <string.h>

/* Stands for a pixel that is opaque, and needs no more writes. */
enum { PAINTED = PIXEL_CLEAR + 1 };

static bool is_opaque_around(const Pixel *row, int32_t width, int32_t middle)
{
    for (int32_t x = middle - (PLANES - 1); x < middle + PLANES; x++)
        if (x < 0 || x >= width || row[x] == PIXEL_CLEAR)
            return false;
    return true;
}

/*
 * A write to all planes of address n lands within three pixels of pixel 4n, by the alignment. So
 * neighbouring writes of one colour are sure to paint from the first one's pixel to the last one's.
 * Lists such writes for the long runs of a row, clears what they paint, and returns how many.
 */
static size_t underpaint(const MapMaskCosts *costs, Code16Write *writes, Pixel *row, int32_t width,
                         int32_t row_address)
{
    size_t count = 0;
    for (int32_t start = 0, end = 0, unused = 0; start < width; start = end) {
        const Pixel colour = row[start];
        while (end < width && row[end] == colour)
            end++;
        if (colour == PIXEL_CLEAR)
            continue;
        int32_t first = max32(unused, start / PLANES), last = (end + PLANES / 2) / PLANES;
        while (first < last && !is_opaque_around(row, width, first * PLANES))
            first++;
        while (first < last && !is_opaque_around(row, width, last * PLANES))
            last--;
        const int32_t left = max32(start, first * PLANES), right = min32(end, last * PLANES + 1);
        if (right - left < max32(costs->shortest_underpaint, PLANES))
            continue;
        for (unused = first; unused <= last; unused++)
            writes[count++] = (Code16Write){(uint16_t)(row_address + unused), (uint8_t)colour, 0};
        for (int32_t x = left; x < right; x++)
            row[x] = PAINTED;
    }
    for (int32_t x = 0; x < width; x++)
        row[x] = row[x] == PAINTED ? PIXEL_CLEAR : row[x];
    return count;
}

static Code16Writes split_by_planes(const MapMaskCosts *costs, const Encoding *encoding)
{
    const Rect box = encoding->picture.box;
    const size_t width = (size_t)box.w, area = width * (size_t)box.h;
    /* Underpainting at least four pixels takes fewer writes than it saves. */
    Code16Write *writes = ARENA_NEW(encoding->scratch, Code16Write, area);
    Pixel *rest = ARENA_NEW(encoding->scratch, Pixel, area);
    size_t count = 0;
    for (int32_t y = 0; y < box.h; y++) {
        Pixel *row = rest + (size_t)y * width;
        memcpy(row, picture_row(&encoding->picture, y), width * sizeof *row);
        count += underpaint(costs, writes + count, row, box.w, y * encoding->pitch);
    }
    Picture picture = {box, width, rest};
    if (count < (size_t)costs->fewest_underpaints) {
        picture = encoding->picture;
        count = 0;
    }
    writes[0].map_mask = ALL_PLANES;
    for (int32_t plane = 0; plane < PLANES; plane++) {
        const size_t first = count;
        count += code16_list_columns(writes + first, &picture, plane, PLANES, encoding->pitch);
        if (count > first)
            writes[first].map_mask = (uint8_t)(MASK_ROTATED + plane);
    }
    return (Code16Writes){writes, count};
}

static void encode(const Encoding *encoding, Buffer *out)
{
    const X86CostModel *model = x86_model_of(encoding->format);
    const Code16Writes writes =
        encoding->phases == 1 ? split_by_planes(&model->masks, encoding)
                              : split_by_masks(&model->masks, &encoding->picture, encoding->phase,
                                               encoding->pitch, encoding->scratch);
    code16_compile(model, &writes, encoding->scratch, out);
}

const Format modex_code16 = {.name = "code",
                             .cpu = "8086",
                             BLITTER(spr_modex_code16),
                             .emulate = x86_emulate_16,
                             .encode = encode,
                             .cycles = x86_cycles,
                             .context = &(const X86Format){&i8088_costs, X86_DRAWS_16, true},
                             .fallback = &modex_spans,
                             .usual_phases = PLANES,
                             .most_phases = PLANES};

const Format modex_386_real = {.name = "code",
                               .cpu = "386-real",
                               BLITTER(spr_modex_386_real),
                               .emulate = x86_emulate_16,
                               .encode = encode,
                               .cycles = x86_cycles,
                               .context = &(const X86Format){&i8088_costs, X86_DRAWS_16, true},
                               .marks_bank = true,
                               .fallback = &modex_spans,
                               .usual_phases = PLANES,
                               .most_phases = PLANES};
