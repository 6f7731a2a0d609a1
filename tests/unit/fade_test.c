/* Fades and cycles on the host's model: every level, and what they refuse. See also tests/dos. */
#include "test.h"

#include "blit/pc/sprpal.h"

#include <limits.h>
#include <math.h>

enum { COLOURS = 64, FIRST_RESERVED = 40 };

/* Index i is grey, and i in the DAC's six bits; or if `reversed`, 63 - i. */
static const SprBank *greys(bool reversed, const char *keys)
{
    int colours[COLOURS];
    for (int i = 0; i < COLOURS; i++)
        colours[i] = (reversed ? COLOURS - 1 - i : i) * 0x040404;
    save_indexed("a.png", art_of("1."), colours, COLOURS, 0);
    const Bytes file = build(one_sprite(keys))->file;
    SprBank *bank = NEW(SprBank, 1);
    *bank = (SprBank)SPR_ANY_VGA_BANK;
    ck_assert_int_eq(spr_open_blob(bank, file.data, file.size), SPR_OK);
    return bank;
}

TEST(every_level_is_the_nearest_to_a_straight_line)
{
    SprPalette palette;
    ck_assert_int_eq(spr_palette_open(&palette, greys(false, "'palette': 'a.png'")), SPR_OK);
    for (int goal = 0; goal < COLOURS; goal++) {
        for (int level = 0; level <= SPR_FADE_FULL; level++) {
            spr_fade(&palette, level, 0, goal * 4, 255);
            spr_palette_show(&palette);
            for (int i = 0; i < COLOURS; i++)
                if (fabs(spr_vga_dac[i * 3 + 1] - (i + (goal - i) * level / 64.0)) > 0.5)
                    ck_abort_msg("%d to %d at level %d", i, goal, level);
        }
    }
}

TEST(only_a_change_is_written)
{
    SprPalette palette;
    spr_palette_open(&palette, greys(false, "'palette': 'a.png'"));
    spr_fade(&palette, 9, 1, 2, 3);
    spr_palette_show(&palette);
    spr_fade(&palette, 9, 1, 2, 3);
    ck_assert_int_eq(spr_cycle(&palette, 8, 4, INT_MIN), SPR_OK);
    ck_assert(!palette.unshown);
    memset(spr_vga_dac, 0xFF, sizeof spr_vga_dac);
    spr_cycle(&palette, 8, 4, 1);
    spr_palette_show(&palette);
    for (size_t i = 0; i < sizeof spr_vga_dac; i++)
        ck_assert_int_eq(spr_vga_dac[i] != 0xFF, i / 3 >= 8 && i / 3 < 12);
}

TEST(a_palette_stays_its_banks_own)
{
    SprPalette palette;
    const SprBank *day = greys(false, "'palette': 'a.png'");
    const SprBank *night = greys(true, "'palette': 'a.png'"), closed = SPR_ANY_VGA_BANK;
    spr_palette_open(&palette, day);
    ck_assert_int_eq(spr_fade_to_bank(&palette, 1, &closed), SPR_NOT_OPEN);
    ck_assert_int_eq(spr_fade_to_bank(&palette, SPR_FADE_FULL, night), SPR_OK);
    ck_assert_int_eq(spr_palette_show(&palette), SPR_OK);
    ck_assert_int_eq(spr_vga_dac[3], 62);
    ck_assert_uint_eq(spr_palette_id, day->state.palette_id);

    spr_set_palette(night);
    spr_fade(&palette, 0, 0, 0, 0);
    ck_assert_int_eq(spr_palette_show(&palette), SPR_WRONG_PALETTE);
    ck_assert_int_eq(spr_vga_dac[3], 62);
    spr_palette_id = 0;
    ck_assert_int_eq(spr_palette_show(&palette), SPR_OK);
    ck_assert_int_eq(spr_vga_dac[3], 1);

    ck_assert_int_eq(spr_palette_open(&palette, &closed), SPR_NOT_OPEN);
    spr_fade(&palette, 5, 0, 0, 0);
    ck_assert_int_eq(spr_cycle(&palette, 0, 2, 1), SPR_NOT_OPEN);
    ck_assert_int_eq(spr_palette_show(&palette), SPR_NOT_OPEN);
}

TEST(a_cycle_needs_a_range_of_its_own)
{
    static const unsigned refused[][2] = {{20, 0},        {9, 4},       {7, 2},  {8, 3},
                                          {39, 2},        {41, 1},      {60, 5}, {30, 20},
                                          {20, UINT_MAX}, {UINT_MAX, 2}};
    SprPalette palette;
    spr_palette_open(&palette, greys(false, "'palette': 'a.png', 'reserve': '40-43'"));
    ck_assert_int_eq(spr_cycle(&palette, 8, 4, 1), SPR_OK);
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        ck_assert_int_eq(spr_cycle(&palette, refused[i][0], refused[i][1], 1), SPR_BAD_SIZE);
    for (unsigned i = 1; i <= SPR_MAX_CYCLES; i++)
        ck_assert_int_eq(spr_cycle(&palette, FIRST_RESERVED - 2 * i, 2, 1),
                         i < SPR_MAX_CYCLES ? SPR_OK : SPR_TOO_BIG);
}
