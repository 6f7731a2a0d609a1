/* Machines with few or fixed colours. */
#include "check/canvas.h"
#include "test.h"

/* A row of these colours, and a clear pixel. */
static void save_row(const int *colours, int count)
{
    Art art = art_filled(count + 1, 1, CLEAR);
    memcpy(art.pixels, colours, (size_t)count * sizeof *colours);
    save_true_colour("a.png", art);
}

static void assert_row(const Built *built, const char *indices)
{
    const Picture picture = drawn_picture(new_work(), built->bank, 0, 0);
    for (size_t i = 0; i <= strlen(indices); i++)
        ck_assert_int_eq(picture.pixels[i], indices[i] ? indices[i] - '0' : PIXEL_CLEAR);
}

static const struct {
    const char *keys;
    int count, colours[4];
    const char *drawn, *hardware;
} cases[] = {{"'target': 'cga'", 3, {0xFFFFFF, 0x00FFFF, 0x000000}, "310", "[0, 11, 13, 15]"},
             {"'target': 'cga'", 2, {0xFFFF55, 0x55FF55}, "31", "[0, 10, 12, 14]"},
             {"'target': 'cga'", 2, {0x0000AA, 0xFF55FF}, "02", "[1, 11, 13, 15]"},
             {"'target': 'cga', 'cga-palette': 'red-brown'", 1, {0x20B020}, "1", "[0, 2, 4, 6]"},
             {"'target': 'cga', 'nearest': true",
              3,
              {0xFFFFFF, 0xF0F0F0, 0x101010},
              "330",
              "[0, 11, 13, 15]"},
             {"'target': 'ega'",
              2,
              {0xAA5500, 0x5050F0},
              "69",
              "[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]"},
             {"'target': 'spectrum'", 2, {0xFFFF00, 0x0000FF}, "10", "[9, 14]"},
             {"'target': 'spectrum', 'ink': '#0000d7'", 2, {0xD7D7D7, 0x0000D7}, "01", "[7, 1]"},
             {"'target': 'bbc'", 2, {0xFF0000, 0x00FFFF}, "01", "[1, 6]"},
             {"'target': 'bbc'", 1, {0x000000}, "1", "[7, 0]"},
             {"'target': 'amiga', 'planes': 1", 2, {0x000000, 0xFF0000}, "01", "[0, 3840]"},
             {"'target': 'amiga'", 2, {0xFF8800, 0x123456}, "12", "[0, 3968, 309]"}};

TEST_EACH(each_colour_gets_the_machines_index_and_keeps_its_rgb, COUNT_OF(cases))
{
    save_row(cases[turn].colours, cases[turn].count);
    const Built *built = build(one_sprite(cases[turn].keys));
    assert_row(built, cases[turn].drawn);
    assert_info(built, "hardware", cases[turn].hardware);
    for (int i = 0; !strstr(cases[turn].keys, "nearest") && i < cases[turn].count; i++)
        ck_assert_int_eq(built->bank->palette.colours[cases[turn].drawn[i] - '0'],
                         cases[turn].colours[i]);
    Sprc *sprc = new_sprc();
    ck_assert_msg(sprc_open(sprc, "bank.spr") && sprc_check(sprc, (const char *[]){"spec.json"}, 1),
                  "%s", diagnostics(sprc));
}

TEST(the_spectrums_attribute_is_in_the_header)
{
    save_row((int[]){0xFFFF00, 0x0000FF}, 2);
    ck_assert(write_outputs(build(one_sprite("'target': 'spectrum'"))->sprc, "g.h", NULL));
    assert_contains((const char *)load("g.h").data, "#define G_ATTRIBUTE 78\r");
}

TEST(an_indexed_sheet_keeps_its_indices_on_the_ega)
{
    save_indexed("a.png", art_of("21."), (int[]){0, 0xFFFFFF, 0xAA0000}, 3, 0);
    const Built *built = build(one_sprite("'target': 'ega'"));
    assert_row(built, "21");
    assert_info(built, "hardware", "[0, 15, 4]");
}

static const struct {
    const char *keys;
    int colours[3];
    const char *said;
} faults[] = {
    {"'target': 'bbc'", {0, 0xFFFFFF, 0xFF0000}, "frame 0, pixel (2,0)"},
    {"'target': 'cga'", {0, 0xFFFFFF, 0xF0F0F0}, "#f0f0f0 and #ffffff would be the same colour"},
    {"'target': 'amiga'", {0, 0x111111, 0x121212}, "#121212 and #111111 would be the same colour"},
    {"'target': 'cga', 'format': 'xor'", {0, 0xFFFFFF, 0x55FFFF}, "which xor can't show"},
    {"'target': 'bbc', 'ink': '#ff0000'", {0, 0xFFFFFF, 0}, "the art has no #ff0000"},
    {"'target': 'ega', 'ink': '#ffffff'", {0, 0xFFFFFF, 0}, "one bit a pixel"},
    {"'target': 'cga', 'cga-palette': 'magneta'", {0}, "did you mean \"magenta\""}};

TEST_EACH(what_the_machine_cant_show_is_refused, COUNT_OF(faults))
{
    save_row(faults[turn].colours, 3);
    assert_contains(refusal(one_sprite(faults[turn].keys)), faults[turn].said);
}

TEST(an_indexed_sheet_with_too_many_indices_is_matched_by_colour)
{
    save_indexed("a.png", art_of("12345."),
                 (int[]){0, 0xFFFFFF, 0xF8F8F8, 0xF0F0F0, 0x00FFFF, 0xFF00FF}, 6, 0);
    assert_row(build(one_sprite("'target': 'cga', 'nearest': true")), "33312");
}

TEST(check_takes_what_is_stored_for_erasing_from_the_bank)
{
    save_art("a.png", art_of("1."));
    build(one_sprite("'erase': false"));
    save_spec(one_sprite(""));
    Sprc *sprc = new_sprc();
    ck_assert(sprc_open(sprc, "bank.spr") && sprc_check(sprc, (const char *[]){"spec.json"}, 1));
}
