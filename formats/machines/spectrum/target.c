/* The ZX Spectrum: a bit for each pixel. Index 0 is the paper, and a set bit is the ink. */
#include "colours.h"
#include "machines/spectrum/spectrum.h"
#include "packed.h"
#include "tables/tables.h"

enum { PAPER, INK, BRIGHT = 8 };

/* Paper and ink share their brightness. The bright pairs come first. */
static bool spectrum_setting(int32_t nth, GamutSetting *setting)
{
    if (!pair_of_primaries(nth < PRIMARY_PAIRS ? nth : nth - PRIMARY_PAIRS, setting))
        return false;
    if (nth < PRIMARY_PAIRS) {
        setting->numbers[PAPER] |= BRIGHT;
        setting->numbers[INK] |= BRIGHT;
    } else {
        setting->handicap = 3;
    }
    return true;
}

static uint32_t spectrum_attribute(const Palette *palette)
{
    const unsigned paper = palette->hardware[PAPER], ink = palette->hardware[INK];
    return (ink & BRIGHT) << 3 | (paper & PRIMARY_WHITE) << 3 | (ink & PRIMARY_WHITE);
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
                                     .colour_count = 2 * PRIMARIES,
                                     TABLES(spectrum_tables),
                                     .setting = spectrum_setting,
                                     .draws_by_number = true,
                                     .white = PRIMARY_WHITE,
                                     .attribute = spectrum_attribute};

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

static const TargetKey *const keys[] = {&mask_polarity_key, &mask_place_key, NULL};

const Target spectrum_target = {.name = "spectrum",
                                .id = 5,
                                .clock = "Z80 T-states",
                                .pitch = 32,
                                .alignments = 8,
                                .packing = {.pixel_bits = 1, .planes = 1, .unit_bytes = 1},
                                .screen = &packed_screen,
                                .colours = &spectrum_gamut,
                                .addressing = &eight_bit_addressing,
                                .assembler = "pasmo",
                                .formats = formats,
                                .keys = keys};
