/* The Spectrum and the BBC Micro's MODE 4. Index 0 is the paper, and a set bit is the ink. */
#include "colours/gamuts.h"

enum { PAPER, INK, WHITE = 7, PRIMARIES = 8, PAIRS = 28, SPECTRUM_BRIGHT = 8 };

/* The pairs of 8 colours: black with white, black with each other one, and then the rest. */
static bool pair_of_primaries(int32_t nth, uint8_t bright, Setting *setting)
{
    for (uint8_t low = 0; low < WHITE; low++) {
        if (nth < WHITE - low) {
            *setting = (Setting){.numbers = {bright | low, (uint8_t)(bright | (WHITE - nth))},
                                 .handicap = low || nth ? 3 : 0};
            return true;
        }
        nth -= WHITE - low;
    }
    return false;
}

static bool bbc_setting(int32_t nth, Setting *setting)
{
    return pair_of_primaries(nth, 0, setting);
}

/* Paper and ink share their brightness. */
static bool spectrum_setting(int32_t nth, Setting *setting)
{
    if (nth < PAIRS)
        return pair_of_primaries(nth, SPECTRUM_BRIGHT, setting);
    const bool exists = pair_of_primaries(nth - PAIRS, 0, setting);
    setting->handicap = 3;
    return exists;
}

static uint32_t spectrum_attribute(const Palette *palette)
{
    const unsigned paper = palette->hardware[PAPER], ink = palette->hardware[INK];
    return (ink & SPECTRUM_BRIGHT) << 3 | (paper & WHITE) << 3 | (ink & WHITE);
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

static const ColourTable bbc_tables[] = {
    {"Acorn's table",
     {0x000000, 0xFF0000, 0x00FF00, 0xFFFF00, 0x0000FF, 0xFF00FF, 0x00FFFF, 0xFFFFFF}}};

const Gamut spectrum_gamut = {.machine = "the Spectrum",
                              .index_count = 2,
                              .colour_count = 2 * PRIMARIES,
                              TABLES(spectrum_tables),
                              .setting = spectrum_setting,
                              .white = WHITE,
                              .attribute = spectrum_attribute};

const Gamut bbc_gamut = {.machine = "the BBC Micro",
                         .index_count = 2,
                         .colour_count = PRIMARIES,
                         TABLES(bbc_tables),
                         .setting = bbc_setting,
                         .white = WHITE};
