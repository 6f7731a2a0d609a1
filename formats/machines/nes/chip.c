/*
 * The NES. A pattern of 8x8, or the top and then the bottom one of 8x16:
 *
 *   8 bytes: bit 0 of each row's values | 8 bytes: bit 1
 */
#include "hardware/chip.h"

enum { TILE = 8 };

static void choose_colours(const Survey *survey, bool given, ChipSetup *setup)
{
    Colours palettes[PALETTES];
    if (given)
        return;
    choose_palettes(survey, (Point){TILE, setup->entry_height}, PALETTES, survey->colours,
                    palettes);
    for (size_t p = 0; p < PALETTES; p++)
        order_palette(survey, palettes[p], &setup->colours[p * PALETTE_STRIDE + 1]);
}

/* Colours that palettes share go to the last, so both orders are tried. */
static Entries draw(const Figure *figure)
{
    Pen all[PALETTES], forth[PALETTES], back[PALETTES];
    Colours palettes[PALETTES];
    for (size_t p = 0; p < PALETTES; p++) {
        all[p] = pen_new(entry_size(figure), &figure->setup->colours[p * PALETTE_STRIDE + 1],
                         PALETTE_COLOURS);
        all[p].style.colour = (uint8_t)p;
        palettes[p] = pen_colours(&all[p]);
    }
    const unsigned chosen = palettes_for(palettes, colours_in(&figure->picture));
    const size_t count = (size_t)count_bits(chosen);
    for (size_t p = 0, i = 0; p < PALETTES; p++)
        if (chosen >> p & 1) {
            forth[i] = back[count - 1 - i] = all[p];
            i++;
        }
    Cover first = cover_new(figure), second = cover_new(figure);
    cover_in_turn(figure, &first, forth, count);
    if (count == 1 || figure->window)
        return first.entries;
    cover_in_turn(figure, &second, back, count);
    return second.entries.count < first.entries.count ? second.entries : first.entries;
}

static void pack(const Entry *entry, Buffer *out)
{
    for (int32_t top = 0; top < entry->box.h; top += TILE)
        for (unsigned plane = 0; plane < 2; plane++)
            for (int32_t y = top; y < top + TILE; y++)
                pack_row(&entry->values, y, plane, 1, out);
}

static const Chip chip = {.name = "the NES",
                          .size = {TILE, TILE},
                          .tall = 2 * TILE,
                          .stretch = 1,
                          .line_slots = 8,
                          .slots = 64,
                          .colours = PALETTES * PALETTE_COLOURS,
                          .patterns = 256,
                          .flips = true,
                          .lists = PALETTES,
                          .list_colours = PALETTE_COLOURS,
                          .first_register = 1,
                          .choose_colours = choose_colours,
                          .draw = draw,
                          .pack = pack};

const Format nes_hardware = {
    .name = "hardware", BLITTER(spr_nes_hardware), .place = place_entries, .chip = &chip};
