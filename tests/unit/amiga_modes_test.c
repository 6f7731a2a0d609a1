/* The Amiga's half-brite mode and the AGA. tests/amiga shows them in an emulator. */
#include "check/canvas.h"
#include "model/gamut.h"
#include "test.h"

enum { REGISTERS = 32, PAIRED = 2 * REGISTERS };

static const char EHB[] = "'target': 'amiga', 'mode': 'ehb'";

static void save_row(const int *colours, int count)
{
    Art art = art_filled(count + 1, 1, CLEAR);
    memcpy(art.pixels, colours, (size_t)count * sizeof *colours);
    save_true_colour("a.png", art);
}

static void save_hex(const int *colours, int count)
{
    const char *lines = "";
    for (int i = 0; i < count; i++)
        lines = text("%s%06x\n", lines, colours[i]);
    save_text("p.hex", lines);
}

static int half(int rgb)
{
    return (rgb >> 5 & 0x070707) * 0x11;
}

/* 32 colours, and then their halves, which all differ. */
static int paired(int n)
{
    const int bright = (9 + n % 4 * 2) << 16 | (8 + n / 4 % 4 * 2) << 8 | (10 + n / 16 % 2 * 5);
    return n < REGISTERS ? bright * 0x11 : half(bright * 0x11);
}

static int *all_paired(void)
{
    int *colours = NEW(int, PAIRED);
    for (int n = 0; n < PAIRED; n++)
        colours[n] = paired(n);
    return colours;
}

static int index_at(const Built *built, unsigned frame, int x)
{
    return drawn_picture(new_work(), built->bank, frame, 0).pixels[x];
}

/* What the machine makes of a pixel, from its first 32 registers alone. */
static int half_brite_at(const Built *built, int x)
{
    const int index = index_at(built, 0, x);
    const int rgb = (int)colour_from_nibbles(built->bank->palette.hardware[index % REGISTERS]);
    Colour previewed[PALETTE_SIZE];
    gamut_screen_colours(built->bank->target->colours, &built->bank->palette, previewed);
    ck_assert_int_eq(previewed[index], index < REGISTERS ? rgb : half(rgb));
    return (int)previewed[index];
}

static void assert_checks(const char *spec)
{
    save_spec(spec);
    Sprc *sprc = new_sprc();
    ck_assert(sprc_open(sprc, "bank.spr"));
    ck_assert_msg(sprc_check(sprc, (const char *[]){"spec.json"}, 1), "%s", diagnostics(sprc));
}

/* Dark registers make chains, in which a colour is both a half and has one. */
TEST_EACH(whatever_32_registers_can_show_is_paired, 100)
{
    seed_random(turn);
    int colours[PAIRED];
    for (int n = 0; n < PAIRED; n += 2) {
        colours[n] =
            (int)colour_from_nibbles((unsigned)random_in(0, 0xFFF) & (turn % 2 ? 0xFFF : 0x737));
        colours[n + 1] = half(colours[n]);
    }
    save_row(colours, PAIRED);
    const Built *built = build(one_sprite(EHB));
    ck_assert_int_eq(built->bank->packing.planes, 6);
    for (int x = 0; x < PAIRED; x++)
        ck_assert_int_eq(half_brite_at(built, x), colours[x]);
    assert_checks(one_sprite(EHB));
}

TEST(halves_of_8_bits_are_paired_too)
{
    int *colours = all_paired();
    for (int n = 0; n < REGISTERS; n++)
        colours[REGISTERS + n] = (colours[n] >> 1 & 0x7F7F7F) + 0x010101;
    save_row(colours, PAIRED);
    const Built *built = build(one_sprite(EHB));
    for (int x = 0; x < PAIRED; x++)
        ck_assert_int_eq(half_brite_at(built, x), paired(x));
}

TEST(a_sheet_keeps_its_indices_only_if_they_are_in_pairs)
{
    int *colours = all_paired();
    Art art = art_filled(PAIRED, 1, 0);
    for (int x = 0; x < PAIRED; x++)
        art.pixels[x] = x == 5 ? 6 : x;
    save_indexed("a.png", art, colours, PAIRED, CLEAR);
    const char *spec = one_sprite(text("%s, 'transparent': 'none'", EHB));
    const Built *built = build(spec);
    for (int x = 0; x < PAIRED; x++)
        ck_assert_int_eq(index_at(built, 0, x), art.pixels[x]);
    ck_assert_int_eq(half_brite_at(built, REGISTERS + 5), paired(REGISTERS + 5));

    for (int n = 0; n < PAIRED; n++)
        colours[n] = paired(n * 7 % PAIRED);
    save_indexed("a.png", art, colours, PAIRED, CLEAR);
    built = build(spec);
    for (int x = 0; x < PAIRED; x++)
        ck_assert_int_eq(half_brite_at(built, x), colours[art.pixels[x]]);
}

TEST(too_few_pairs_are_refused_or_merged_by_nearest)
{
    int *colours = all_paired();
    colours[REGISTERS] = 0x1100FF;
    save_row(colours, REGISTERS + 2);
    const char *said = refusal(one_sprite(EHB));
    assert_contains(said, "pixel (32,0)");
    assert_contains(said, "34 colours, only 1 can be the half of another, so they need 33");
    const char *spec = one_sprite(text("%s, 'nearest': true", EHB));
    const Built *built = build(spec);
    int changed = 0;
    for (int x = 0; x < REGISTERS + 2; x++) {
        changed += half_brite_at(built, x) != colours[x];
        ck_assert_int_le(colour_steps((Colour)half_brite_at(built, x), (Colour)colours[x]), 0x22);
    }
    ck_assert_int_eq(changed, 1);
    assert_checks(spec);
}

TEST(a_palette_gains_its_halves_and_may_not_contradict_them)
{
    int *colours = all_paired();
    const char *spec = one_sprite(text("%s, 'palette': 'p.hex'", EHB));
    save_row(colours + REGISTERS + 3, 1);
    save_hex(colours, 8);
    ck_assert_int_eq(index_at(build(spec), 0, 0), REGISTERS + 3);
    assert_contains(refusal(one_sprite(text("%s, 'palette': 'p.hex', 'reserve': 3", EHB))),
                    "which is reserved");
    colours[REGISTERS + 9] = 0xFF0000;
    save_hex(colours, PAIRED);
    assert_contains(refusal(spec), "its index 41 is #ff0000");
}

TEST(neither_a_reserved_register_nor_its_half_is_used)
{
    const int colours[] = {paired(1), paired(REGISTERS + 1), paired(2)};
    save_row(colours, 3);
    const Built *built = build(one_sprite(text("%s, 'reserve': '0-29'", EHB)));
    for (int x = 0; x < 3; x++) {
        ck_assert_int_ge(index_at(built, 0, x) % REGISTERS, 30);
        ck_assert_int_eq(half_brite_at(built, x), colours[x]);
    }
}

TEST(the_aga_keeps_all_24_bits_in_as_few_planes_as_it_needs)
{
    int colours[100];
    for (int n = 0; n < 100; n++)
        colours[n] = 0x123400 + n;
    save_row(colours, 100);
    const Built *built = build(one_sprite("'target': 'amiga', 'mode': 'aga'"));
    ck_assert_int_eq(built->bank->packing.planes, 7);
    Colour previewed[PALETTE_SIZE];
    gamut_screen_colours(built->bank->target->colours, &built->bank->palette, previewed);
    for (int x = 0; x < 100; x++)
        ck_assert_int_eq(previewed[index_at(built, 0, x)], colours[x]);
}

static const char *with_a_sprite(const char *keys)
{
    return text("{'target': 'amiga', %s, 'image': 'a.png', 'sprites': {'bob': {},"
                "'dot': {'format': 'hardware', 'rects': [[40, 0, 2, 1]]}}}",
                keys);
}

TEST(sprites_colours_go_to_their_registers)
{
    int colours[48];
    for (int x = 0; x < 48; x++)
        colours[x] = paired(47 - x);
    save_row(colours, 48);
    for (int mode = 0; mode < 2; mode++) {
        const char *spec = with_a_sprite(mode ? "'mode': 'aga'" : "'mode': 'ehb'");
        const Built *built = build(spec);
        ck_assert_int_eq(index_at(built, 0, 40), 17);
        ck_assert_int_eq(built->bank->chip.colours[1], 17);
        assert_checks(spec);
    }
}

TEST(sprites_may_not_take_colours_that_they_cant_show_or_that_bobs_need)
{
    int *colours = all_paired();
    save_row(colours, 48);
    save_hex(colours, PAIRED);
    assert_contains(refusal(with_a_sprite("'mode': 'aga', 'palette': 'p.hex'")),
                    "is index 40 of p.hex, and hardware sprites show only 17 to 31");
    const char *keys =
        text("'mode': 'aga', 'sprite-palettes': [['#%06x', '#%06x']]", colours[41], colours[40]);
    assert_contains(refusal(with_a_sprite(keys)), "in register 17, which bobs need");
    build(with_a_sprite(text("%s, 'reserve': '17-31'", keys)));
}
