/*
 * The BBC Micro. In MODE 4 a pixel is a bit: index 0 is the paper, and a set bit is the ink. MODEs
 * 1 and 5 have four logical colours and MODE 2 has sixteen, each of which shows any of eight.
 */
#include "colours.h"
#include "machines/bbc/bbc.h"
#include "tables/tables.h"

static const ColourTable tables[] = {
    {"Acorn's table",
     {0x000000, 0xFF0000, 0x00FF00, 0xFFFF00, 0x0000FF, 0xFF00FF, 0x00FFFF, 0xFFFFFF}}};

/* The OS's black, red, yellow and white; then each four that has black and white, or black, or
 * neither. */
static bool four_primaries(int32_t nth, GamutSetting *setting)
{
    enum { BLACK = 1 << 0, WHITE = 1 << PRIMARY_WHITE, USUAL = BLACK | 1 << 1 | 1 << 3 | WHITE };
    static const ColourSet ends[] = {BLACK | WHITE, BLACK, WHITE, 0};
    ColourSet found = nth ? 0 : USUAL;
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        for (ColourSet set = 0; !found && set < 1 << PRIMARIES; set++)
            if (count_bits(set) == 4 && (set & (BLACK | WHITE)) == ends[i] && set != USUAL &&
                !--nth)
                found = set;
    *setting = (GamutSetting){0};
    uint8_t *number = setting->numbers;
    for (ColourSet left = found; left; left &= left - 1)
        *number++ = lowest_colour(left);
    return found;
}

/* The OS makes the upper eight flash. Art that has such an index gets a steady colour for it. */
static bool primaries_twice(int32_t nth, GamutSetting *setting)
{
    *setting = (GamutSetting){0};
    for (int32_t index = 0; index < 2 * PRIMARIES; index++)
        setting->numbers[index] = (uint8_t)(index % PRIMARIES);
    return nth == 0;
}

#define GAMUT(indices, settings, roomier)                                                \
    {                                                                                    \
        .machine = "the BBC Micro", .index_count = (indices), .colour_count = PRIMARIES, \
        TABLES(tables), .setting = (settings), .has_palette_registers = (indices) > 2,   \
        .white = PRIMARY_WHITE, .roomier_mode = (roomier)                                \
    }

static const Gamut two_colours = GAMUT(2, pair_of_primaries, "2");
static const Gamut four_colours = GAMUT(4, four_primaries, "2");
static const Gamut eight_colours = GAMUT(16, primaries_twice, NULL);

/* The same routines draw every mode, so a byte costs the same in each. */
static const PackedCost mask_cost = {820, 25, 172}, xor_cost = {830, 25, 280},
                        indexed_cost = {830, 25, 408};

#define FORMAT(byte_pixels, encoder, ...)                                            \
    &(const Format)                                                                  \
    {                                                                                \
        .encode = (encoder), .cycles = packed_cycles, .usual_phases = (byte_pixels), \
        .most_phases = (byte_pixels), __VA_ARGS__                                    \
    }

static const Format *const one_bit_formats[] = {
    FORMAT(8, packed_encode, .name = "mask", .blitter = &packed_mask_decoder,
           .context = &mask_cost),
    FORMAT(8, packed_encode, .name = "xor", .blitter = &packed_xor_decoder, .context = &xor_cost,
           .xors = true),
    NULL};

#define COLOUR_FORMATS(byte_pixels)                                                             \
    {                                                                                           \
        FORMAT(byte_pixels, bbc_encode, .name = "mask", .blitter = &bbc_mask_decoder,           \
               .context = &mask_cost),                                                          \
            FORMAT(byte_pixels, bbc_encode, .name = "xor", .blitter = &bbc_xor_decoder,         \
                   .context = &xor_cost, .xors = true),                                         \
            FORMAT(byte_pixels, bbc_encode, .name = "indexed", .blitter = &bbc_indexed_decoder, \
                   .context = &indexed_cost, .zero_is_clear = true),                            \
            NULL                                                                                \
    }

static const Format *const two_bit_formats[] = COLOUR_FORMATS(4);
static const Format *const four_bit_formats[] = COLOUR_FORMATS(2);

static const TargetKey mode_key = {
    MODE_OPTION, .words = (const char *const[]){"1", "2", "4", "5", NULL}, .sets_colours = true};

static const TargetKey *const keys[] = {&mode_key, &mask_polarity_key, &mask_place_key, NULL};

/* What follows from the number of bits in a pixel, and what all modes have. */
#define BBC(bits)                                                                                  \
    .name = "bbc", .clock = "6502 cycles", .runtime = {"6502"}, .alignments = 8 / (bits),          \
    .packing = {.pixel_bits = (bits), .planes = 1, .unit_bytes = 1, .flags = SPR_PACK_BY_COLUMNS}, \
    .screen = &packed_screen, .addressing = &eight_bit_addressing, .assembler = "ca65",            \
    .keys = keys

static const Target mode_5 = {BBC(2),
                              .id = 12,
                              .mode = "5",
                              .has_wide_pixels = true,
                              .pitch = 40,
                              .colours = &four_colours,
                              .formats = two_bit_formats};

static const Target mode_2 = {BBC(4),
                              .id = 11,
                              .mode = "2",
                              .has_wide_pixels = true,
                              .next_mode = &mode_5,
                              .pitch = 80,
                              .colours = &eight_colours,
                              .formats = four_bit_formats};

static const Target mode_1 = {BBC(2),
                              .id = 10,
                              .mode = "1",
                              .next_mode = &mode_2,
                              .pitch = 80,
                              .colours = &four_colours,
                              .formats = two_bit_formats};

const Target bbc_target = {BBC(1),
                           .id = 6,
                           .mode = "4",
                           .next_mode = &mode_1,
                           .pitch = 40,
                           .colours = &two_colours,
                           .formats = one_bit_formats};
