/*
 * The Amiga. A channel's data is big-endian words; an attached pair has the even channel's, with
 * bits 0 and 1 of the values, and then the odd one's, with bits 2 and 3:
 *
 *   position, control | for each row: the low bits, the high bits | 0, 0
 */
#include "hardware/chip.h"

enum {
    WIDTH = 16,
    FIRST_REGISTER = 16,
    ATTACH = 0x80,
    ATTACHED_SLOTS = 2,
    ALL_PAIRS = (1 << PALETTES) - 1
};

/* Where bobs or the game's palette have a register, it keeps its colour. */
static bool keep_registers(const Survey *survey, ChipSetup *setup)
{
    const Palette *palette = &survey->model->palette;
    const Colours low = colour_bit(FIRST_REGISTER + 1) - 1;
    const bool as_drawn = palette->name || !(survey->colours & low);
    bool any = false;
    for (int32_t r = FIRST_REGISTER + 1; r < palette->count; r++) {
        uint8_t *index = &setup->colours[r - FIRST_REGISTER];
        if (!as_drawn && !(survey->others & colour_bit((unsigned)r)))
            continue;
        any = true;
        *index = (uint8_t)r;
        for (uint8_t twin = 0; twin <= FIRST_REGISTER && !(survey->colours >> r & 1); twin++)
            if (survey->colours & colour_bit(twin) && palette->colours[twin] == palette->colours[r])
                *index = twin;
    }
    return any;
}

/* The registers between the pairs take colours that only attached entries need. */
static Colours colours_for_pairs(const Survey *survey)
{
    Colours of_singles = 0;
    for (uint32_t f = 0; f < survey->model->frame_count; f++) {
        const Colours colours = colours_in(&survey->figures[f]);
        if (count_bits(colours) <= PALETTE_COLOURS)
            of_singles |= colours;
    }
    Colours others = survey->colours & ~of_singles;
    for (size_t between = 0; between < PALETTES - 1; between++)
        others &= others - 1;
    return of_singles | others;
}

/* With fewer than four palettes, pairs repeat them, so that an entry has more channels to go to. */
static void share_pairs(const Survey *survey, ChipSetup *setup)
{
    Colours paired = colours_for_pairs(survey), palettes[PALETTES];
    while (count_bits(paired) > PALETTES * PALETTE_COLOURS)
        paired &= paired - 1;
    choose_palettes(survey, (Point){WIDTH, 0}, ATTACHED_SLOTS, paired, palettes);
    size_t used = 0;
    for (size_t p = 0; p < PALETTES; p++)
        if (palettes[p])
            palettes[used++] = palettes[p];
    for (size_t p = 0; used && p < PALETTES; p++)
        order_palette(survey, palettes[p % used], &setup->colours[p * PALETTE_STRIDE + 1]);
}

static void choose_colours(const Survey *survey, bool given, ChipSetup *setup)
{
    if (given)
        return;
    if (!keep_registers(survey, setup))
        share_pairs(survey, setup);
    Colours homeless = survey->colours;
    for (size_t r = 1; r < SPR_CHIP_COLOURS; r++)
        if (setup->colours[r] != SPR_UNSET)
            homeless &= ~colour_bit(setup->colours[r]);
    for (unsigned index = 0, r = 1; index < MAX_INDICES; index++) {
        while (r < SPR_CHIP_COLOURS && setup->colours[r] != SPR_UNSET)
            r++;
        if (r < SPR_CHIP_COLOURS && homeless & colour_bit(index))
            setup->colours[r] = (uint8_t)index;
    }
}

static Pen pen_of_pair(const Figure *figure, size_t pair)
{
    return pen_new(entry_size(figure), &figure->setup->colours[pair * PALETTE_STRIDE + 1],
                   PALETTE_COLOURS);
}

/* The pairs that show these colours for the same values as the pen. */
static uint8_t pairs_like(const Figure *figure, const Pen *pen, Colours colours)
{
    uint8_t pairs = ALL_PAIRS;
    for (size_t pair = 0; pair < PALETTES; pair++)
        for (size_t value = 1; value <= PALETTE_COLOURS; value++)
            if (colours & colour_bit(pen->indices[value]) &&
                pen_of_pair(figure, pair).indices[value] != pen->indices[value])
                pairs &= (uint8_t) ~(1U << pair);
    return pairs;
}

static Entries draw(const Figure *figure)
{
    const Colours colours = colours_in(&figure->picture);
    Pen best = pen_new(entry_size(figure), figure->setup->colours + 1, SPR_CHIP_COLOURS - 1);
    best.style.flags = SPR_ENTRY_ATTACHED;
    for (size_t pair = 0; pair < PALETTES && !figure->spendthrift; pair++) {
        Pen pen = pen_of_pair(figure, pair);
        pen.style.colour = pairs_like(figure, &pen, colours);
        if (!(colours & ~pen_colours(&pen)) &&
            count_bits(pen.style.colour) > count_bits(best.style.colour))
            best = pen;
    }
    Cover cover = cover_new(figure);
    cover_with(figure, &cover, &best, colours);
    return cover.entries;
}

/* Hall's condition: no set of pairs is all that more entries can have than it has channels. */
static bool singles_fit(const EntryStyle *styles, size_t count, unsigned vacant)
{
    for (unsigned pairs = 0; pairs <= ALL_PAIRS; pairs++) {
        int32_t confined = 0;
        for (size_t i = 0; i < count; i++)
            confined += styles[i].colour && !(styles[i].colour & vacant & ~pairs);
        if (confined > 2 * count_bits(pairs))
            return false;
    }
    return true;
}

static bool line_fits(const EntryStyle *styles, size_t count)
{
    int32_t attached = 0;
    for (size_t i = 0; i < count; i++)
        attached += (styles[i].flags & SPR_ENTRY_ATTACHED) != 0;
    for (unsigned vacant = 0; vacant <= ALL_PAIRS; vacant++)
        if (count_bits(vacant) + attached == PALETTES && singles_fit(styles, count, vacant))
            return true;
    return false;
}

static void pack(const Entry *entry, Buffer *out)
{
    const unsigned planes = entry->style.flags & SPR_ENTRY_ATTACHED ? 4 : 2;
    for (unsigned plane = 0; plane < planes; plane += 2) {
        buffer_add(out, (uint8_t[]){0, 0, 0, plane ? ATTACH : 0}, 4);
        for (int32_t y = 0; y < entry->box.h; y++) {
            pack_row(&entry->values, y, plane, 1, out);
            pack_row(&entry->values, y, plane + 1, 1, out);
        }
        buffer_zeros(out, 4);
    }
}

static const Chip chip = {.name = "the Amiga",
                          .size = {WIDTH, 0},
                          .stretch = 1,
                          .line_slots = 8,
                          .rest = 1,
                          .colours = SPR_CHIP_COLOURS - 1,
                          .by_windows = true,
                          .lists = PALETTES,
                          .list_colours = PALETTE_COLOURS,
                          .first_register = 1,
                          .one_long_list = true,
                          .choose_colours = choose_colours,
                          .draw = draw,
                          .line_fits = line_fits,
                          .pack = pack};

const Format amiga_hardware = {
    .name = "hardware", BLITTER(spr_amiga_hardware), .place = place_entries, .chip = &chip};
