/* The CGA's mode 4: two bits a pixel, for a background and one of six sets of three colours. */
#include "colours.h"
#include "packed.h"

enum { CGA_INDICES = 4, CGA_PALETTES = 6 };

/* Each is named after index 2, which tells them apart. */
static const char *const cga_names[CGA_PALETTES + 1] = {
    "bright-magenta", "magenta", "bright-red-yellow", "red-brown", "bright-red-white", "red-grey"};
static const uint8_t cga_palettes[CGA_PALETTES][CGA_INDICES - 1] = {
    {11, 13, 15}, {3, 5, 7}, {10, 12, 14}, {2, 4, 6}, {11, 12, 15}, {3, 4, 7}};

/* Index 0 can be any colour, but it is the whole screen's background, so black ones come first. */
static bool cga_setting(int32_t nth, GamutSetting *setting)
{
    const int32_t coloured = nth - CGA_PALETTES;
    const int32_t palette = coloured < 0 ? nth : coloured / (RGBI_COLOURS - 1);
    if (palette >= CGA_PALETTES)
        return false;
    const uint8_t background = (uint8_t)(coloured < 0 ? 0 : 1 + coloured % (RGBI_COLOURS - 1));
    const uint8_t *three = cga_palettes[palette];
    *setting = (GamutSetting){.variety = cga_names[palette],
                              .numbers = {background, three[0], three[1], three[2]},
                              .handicap = background ? 1 : 0};
    return true;
}

static const Gamut cga_gamut = {.machine = "the CGA",
                                .index_count = CGA_INDICES,
                                .colour_count = RGBI_COLOURS,
                                TABLES(rgbi_tables),
                                .setting = cga_setting,
                                .variety_key = "cga-palette"};

static const TargetKey cga_palette_key = {
    {"cga-palette", "NAME", "the three fixed colours (default: bright-magenta)"},
    .words = cga_names,
    .sets_colours = true};

static const Format cga_mask = {.name = "mask",
                                BLITTER(spr_cga_mask),
                                .encode = packed_encode,
                                .cycles = packed_cycles,
                                .context = &(const PackedCost){1265, 54, 309},
                                .usual_phases = 4,
                                .most_phases = 4};

static const Format cga_xor = {.name = "xor",
                               BLITTER(spr_cga_xor),
                               .encode = packed_encode,
                               .cycles = packed_cycles,
                               .context = &(const PackedCost){1354, 24, 423},
                               .usual_phases = 4,
                               .most_phases = 4,
                               .xors = true};

static const Format *const formats[] = {&cga_mask, &cga_xor, NULL};

static const TargetKey *const keys[] = {&cga_palette_key, &mask_polarity_key, &mask_place_key,
                                        NULL};

const Target cga_target = {.name = "cga",
                           .id = SPR_TARGET_CGA,
                           .clock = "8088 cycles",
                           .runtime = {"core", "pc", "packed", "pose", "level"},
                           .pitch = 80,
                           .alignments = 4,
                           .packing = SPR_CGA_PACKING,
                           .screen = &packed_screen,
                           .colours = &cga_gamut,
                           .formats = formats,
                           .keys = keys};
