/*
 * The ZX Spectrum: a bit for each pixel, which shows the ink or the paper of its cell. In mono,
 * index 0 is the paper and index 1 the ink of every cell. colour.c gives cells their own.
 */
#include "colours.h"
#include "machines/spectrum/spectrum.h"
#include "packed.h"
#include "tables/tables.h"

enum { PAPER, INK };

/* Paper and ink share their brightness. The bright pairs come first. */
static bool spectrum_setting(int32_t nth, GamutSetting *setting)
{
    if (!pair_of_primaries(nth < PRIMARY_PAIRS ? nth : nth - PRIMARY_PAIRS, setting))
        return false;
    if (nth < PRIMARY_PAIRS) {
        setting->numbers[PAPER] |= ZX_BRIGHT;
        setting->numbers[INK] |= ZX_BRIGHT;
    } else {
        setting->handicap = 3;
    }
    return true;
}

static uint32_t spectrum_attribute(const Palette *palette)
{
    const unsigned paper = palette->hardware[PAPER], ink = palette->hardware[INK];
    return (ink & ZX_BRIGHT) << 3 | (paper & PRIMARY_WHITE) << 3 | (ink & PRIMARY_WHITE);
}

/* A Spectrum's number has a bit each for blue, red and green. Tables differ in one level alone. */
#define BLUE_RED_GREEN(level)                                                                    \
    0, (level)*0x000001, (level)*0x010000, (level)*0x010001, (level)*0x000100, (level)*0x000101, \
        (level)*0x010100, (level)*0x010101

static const ColourTable spectrum_tables[] = {
    {"the table whose normal white is #d7d7d7", {BLUE_RED_GREEN(0xD7), BLUE_RED_GREEN(0xFF)}},
    {"the table whose normal white is #cdcdcd", {BLUE_RED_GREEN(0xCD), BLUE_RED_GREEN(0xFF)}},
    {"the table whose normal white is #c0c0c0", {BLUE_RED_GREEN(0xC0), BLUE_RED_GREEN(0xFF)}},
    {"the table whose normal white is #eeeeee", {BLUE_RED_GREEN(0xEE), BLUE_RED_GREEN(0xFF)}}};

static const Gamut spectrum_gamut = {.machine = "the Spectrum",
                                     .index_count = 2,
                                     .roomier_mode = "colour",
                                     .colour_count = 2 * PRIMARIES,
                                     TABLES(spectrum_tables),
                                     .setting = spectrum_setting,
                                     .draws_by_number = true,
                                     .has_paper = true,
                                     .white = PRIMARY_WHITE,
                                     .attribute = spectrum_attribute};

static uint8_t one_black(const Colour *table, uint8_t number)
{
    (void)table;
    return number == ZX_BRIGHT ? 0 : number;
}

static const Gamut colour_gamut = {.machine = "the Spectrum",
                                   .index_count = 2 * PRIMARIES,
                                   .colour_count = 2 * PRIMARIES,
                                   TABLES(spectrum_tables),
                                   .draws_by_number = true,
                                   .has_paper = true,
                                   .usual_number = one_black};

const Format spectrum_mask = {.name = "mask",
                              .blitter = &packed_mask_decoder,
                              .encode = packed_encode,
                              .cycles = packed_cycles,
                              .context = &(const PackedCost){340, 32, 288},
                              .usual_phases = 8,
                              .most_phases = 8};

static const Format spectrum_xor = {.name = "xor",
                                    .blitter = &packed_xor_decoder,
                                    .encode = packed_encode,
                                    .cycles = packed_cycles,
                                    .context = &(const PackedCost){520, 32, 496},
                                    .usual_phases = 8,
                                    .most_phases = 8,
                                    .xors = true};

static const Format *const formats[] = {&spectrum_mask,    &spectrum_xor, &spectrum_code,
                                        &spectrum_shifted, &spectrum_sp1, NULL};

static const Format *const colour_formats[] = {&spectrum_colour_mask, &spectrum_colour_code,
                                               &spectrum_colour_shifted, NULL};

static const TargetKey mode_key = {
    MODE_OPTION, .words = (const char *const[]){"mono", "colour", NULL}, .sets_colours = true};

static const TargetKey paper_key = {{"paper", "COLOUR", "the background's, for cells in colour"},
                                    .words = (const char *const[]){"black", "blue", "red",
                                                                   "magenta", "green", "cyan",
                                                                   "yellow", "white", NULL}};

static const TargetKey *const keys[] = {&mode_key, &paper_key, &mask_polarity_key, &mask_place_key,
                                        NULL};

#define SPECTRUM(index_bits)                                                             \
    .name = "spectrum", .clock = "Z80 T-states", .pitch = ZX_COLUMNS, .alignments = 8,   \
    .packing = {.pixel_bits = 1, .planes = (index_bits), .unit_bytes = 1},               \
    .screen = &packed_screen, .addressing = &eight_bit_addressing, .assembler = "pasmo", \
    .keys = keys

static const Target in_colour = {SPECTRUM(ZX_INDEX_BITS),  .id = 15,
                                 .mode = "colour",         .colours = &colour_gamut,
                                 .cells = &spectrum_cells, .formats = colour_formats};

const Target spectrum_target = {SPECTRUM(1),
                                .id = 5,
                                .mode = "mono",
                                .next_mode = &in_colour,
                                .art_chooses_mode = true,
                                .colours = &spectrum_gamut,
                                .formats = formats};
