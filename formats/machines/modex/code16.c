/*
 * Compiled sprites for Mode X on the 8086.
 *
 * With a routine for each phase, pixels of one colour at one address share a write (mask_split.h).
 * A lone routine can't know which pixels share an address, so it draws every fourth column at a
 * time, and rotates the caller's mask on to the next plane in between. Only long runs of a colour
 * can be painted through all planes, beforehand (underpaint.h).
 */
#include "codegen/x86_format.h"
#include "machines/modex/mask_split.h"
#include "machines/modex/modex.h"
#include "machines/modex/underpaint.h"

static Code16Writes split_by_planes(const MapMaskCosts *costs, const Encoding *encoding)
{
    /* Underpainting at least four pixels takes fewer writes than it saves. */
    Code16Write *writes =
        ARENA_NEW(encoding->scratch, Code16Write, rect_area(encoding->picture.box));
    Picture picture = encoding->picture;
    size_t count = underpaint(costs, &picture, encoding->pitch, writes, encoding->scratch);
    writes[0].map_mask = ALL_PLANES;
    for (int32_t plane = 0; plane < PLANES; plane++) {
        const size_t first = count;
        count += code16_list_columns(writes + first, &picture, plane, PLANES, encoding->pitch);
        if (count > first)
            writes[first].map_mask = (uint8_t)(MASK_ROTATED + plane);
    }
    return (Code16Writes){.items = writes, .count = count};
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
