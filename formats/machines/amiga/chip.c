/*
 * The Amiga. A channel's data is big-endian words; an attached pair has the even channel's, with
 * bits 0 and 1 of the values, and then the odd one's, with bits 2 and 3:
 *
 *   position, control | for each row: the low bits, the high bits | 0, 0
 */
#include "hardware/chip.h"
#include "machines/amiga/amiga.h"

enum {
    WIDTH = 16,
    ATTACH = 0x80,
    ATTACHED_CHANNELS = 2,
    PAIRS = 4, /* of channels; each pair has one palette */
    PAIR_COLOURS = 3,
    ALL_PAIRS = (1 << PAIRS) - 1
};

/*
 * Sprites share the registers from 17 up with the screen. One that bobs or the game's palette use
 * keeps its colour. Returns whether any does.
 */
static bool keep_registers(const ChipSurvey *survey)
{
    const Palette *palette = &survey->model->palette;
    const ColourSet own = colour_bit(REGISTERS) - colour_bit(FIRST_REGISTER + 1);
    const bool as_drawn = palette->name || !(survey->colours & ~own);
    bool any = false;
    for (int32_t r = FIRST_REGISTER + 1; r < min32(palette->count, REGISTERS); r++) {
        uint8_t *index = &survey->setup->colours[r - FIRST_REGISTER];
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
static ColourSet colours_for_pairs(const ChipSurvey *survey)
{
    ColourSet of_singles = 0;
    for (uint32_t f = 0; f < survey->model->frame_count; f++) {
        const ColourSet colours = colours_in(&survey->figures[f]);
        if (count_bits(colours) <= PAIR_COLOURS)
            of_singles |= colours;
    }
    ColourSet others = survey->colours & ~of_singles;
    for (size_t between = 0; between < PAIRS - 1; between++)
        others &= others - 1;
    return of_singles | others;
}

/* With fewer than four palettes, pairs repeat them, so that an entry has more channels to go to. */
static void share_pairs(const ChipSurvey *survey)
{
    ColourSet paired = colours_for_pairs(survey);
    while (count_bits(paired) > PAIRS * PAIR_COLOURS)
        paired &= paired - 1;
    Palettes palettes = choose_palettes(survey, ATTACHED_CHANNELS, paired);
    int32_t used = 0;
    for (int32_t p = 0; p < PAIRS; p++)
        if (palettes.sets[p])
            palettes.sets[used++] = palettes.sets[p];
    for (int32_t p = 0; used && p < PAIRS; p++)
        store_palette(survey, p, palettes.sets[p % used]);
}

static void choose_colours(const ChipSurvey *survey)
{
    if (!keep_registers(survey))
        share_pairs(survey);
    uint8_t *registers = survey->setup->colours;
    const ColourSet unplaced = survey->colours & ~colours_of(registers, SPR_CHIP_COLOURS);
    for (unsigned index = 0, r = 1; index < MAX_INDICES; index++) {
        while (r < SPR_CHIP_COLOURS && registers[r] != SPR_UNSET)
            r++;
        if (r < SPR_CHIP_COLOURS && unplaced & colour_bit(index))
            registers[r] = (uint8_t)index;
    }
}

/* A list of "sprite-palettes" must not change a register that the bank's bobs show. */
static bool spares_bobs(const ChipSurvey *survey)
{
    const Model *model = survey->model;
    const Colour *colours = model->palette.colours;
    for (unsigned r = FIRST_REGISTER + 1; r < REGISTERS; r++) {
        const uint8_t index = survey->setup->colours[r - FIRST_REGISTER];
        const ColourSet shown =
            colour_bit(r) | colour_bit(r + (unsigned)model->gamut->half_brite_from);
        if (index == SPR_UNSET || colours[index] == colours[r] || !(survey->others & shown))
            continue;
        work_error(survey->work, model->sprite_palettes.items->place,
                   "this puts #%06x in register %u, which bobs need for #%06x", colours[index], r,
                   colours[r]);
        return work_hint(survey->work,
                         "keep bobs out of those registers with \"reserve\": \"17-31\", or leave "
                         "out \"sprite-palettes\"");
    }
    return true;
}

/* The pairs that show these colours for the same values as the pen. */
static uint8_t pairs_like(const ChipFigure *figure, const Pen *pen, ColourSet colours)
{
    uint8_t pairs = ALL_PAIRS;
    for (int32_t pair = 0; pair < PAIRS; pair++)
        for (size_t value = 1; value <= PAIR_COLOURS; value++)
            if (colours & colour_bit(pen->indices[value]) &&
                pen_of_palette(figure, pair).indices[value] != pen->indices[value])
                pairs &= (uint8_t) ~(1U << pair);
    return pairs;
}

static ChipEntries draw(const ChipFigure *figure)
{
    const ColourSet colours = colours_in(&figure->picture);
    Pen best = pen_new(entry_size(figure), figure->setup->colours + 1, SPR_CHIP_COLOURS - 1);
    best.style.flags = SPR_ENTRY_ATTACHED;
    for (int32_t pair = 0; pair < PAIRS && !figure->is_retry; pair++) {
        Pen pen = pen_of_palette(figure, pair);
        pen.style.colour = pairs_like(figure, &pen, colours);
        if (!(colours & ~pen_colours(&pen)) &&
            count_bits(pen.style.colour) > count_bits(best.style.colour))
            best = pen;
    }
    Cover cover = cover_new(figure);
    cover_with(figure, &cover, &best, colours);
    return cover.entries;
}

/*
 * Whether each unattached entry can have a channel in the `vacant` pairs. By Hall's theorem it can,
 * unless some set of pairs has fewer channels than there are entries that can go nowhere else.
 */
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
        if (count_bits(vacant) + attached == PAIRS && singles_fit(styles, count, vacant))
            return true;
    return false;
}

static void pack(const ChipEntry *entry, Buffer *out)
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
                          .line_channels = 8,
                          .rest = 1,
                          .colours = SPR_CHIP_COLOURS - 1,
                          .by_windows = true,
                          .palettes = {.count = PAIRS, .colours = PAIR_COLOURS},
                          .clear_registers = 1,
                          .one_long_list = true,
                          .choose_colours = choose_colours,
                          .accepts_given = spares_bobs,
                          .draw = draw,
                          .line_fits = line_fits,
                          .pack = pack,
                          .decoder = &amiga_decoder};

const Format amiga_hardware = {
    .name = "hardware", .blitter = &entry_decoder, .place = place_entries, .chip = &chip};
