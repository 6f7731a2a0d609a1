/* Machines with few or fixed colours. */
#include "check/canvas.h"
#include "model/gamut.h"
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

static const char *check_against(const char *keys)
{
    save_spec(one_sprite(keys));
    Sprc *sprc = new_sprc();
    ck_assert(sprc_open(sprc, "bank.spr"));
    sprc_check(sprc, (const char *[]){"spec.json"}, 1);
    return diagnostics(sprc);
}

static const struct {
    const char *keys;
    int count, colours[4];
    const char *drawn, *hardware;
} cases[] = {
    {"'target': 'cga'", 3, {0xFCFCFC, 0x54FCFC, 0x000000}, "310", "[0, 11, 13, 15]"},
    {"'target': 'cga'", 2, {0xFFFF55, 0x55FF55}, "31", "[0, 10, 12, 14]"},
    {"'target': 'cga'", 2, {0x0000AA, 0xFF55FF}, "02", "[1, 11, 13, 15]"},
    {"'target': 'cga', 'palette': 'vga'", 2, {0xAA5500, 0x00AA00}, "31", "[0, 2, 4, 6]"},
    {"'target': 'cga', 'cga-palette': 'red-grey'", 1, {0xAA0000}, "2", "[0, 3, 4, 7]"},
    {"'target': 'cga', 'nearest': true",
     3,
     {0xFFFFFF, 0xF0F0F0, 0x101010},
     "330",
     "[0, 11, 13, 15]"},
    {"'target': 'cga', 'nearest': true",
     3,
     {0xFF0000, 0x00FF00, 0xFFFF00},
     "213",
     "[0, 10, 12, 14]"},
    {"'target': 'cga', 'nearest': true, 'format': 'xor'",
     2,
     {0x101010, 0xAAAAAA},
     "23",
     "[0, 3, 4, 7]"},
    {"'target': 'ega'",
     2,
     {0xA85400, 0x5555FF},
     "69",
     "[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]"},
    {"'target': 'spectrum'", 2, {0xFFFF00, 0x0000FF}, "10", "[9, 14]"},
    {"'target': 'spectrum'", 2, {0xCD0000, 0x000000}, "10", "[0, 2]"},
    {"'target': 'spectrum'", 1, {0xC0C000}, "1", "[0, 6]"},
    {"'target': 'spectrum', 'ink': '#0000d7'", 2, {0xD7D7D7, 0x0000D7}, "01", "[7, 1]"},
    {"'target': 'spectrum', 'nearest': true", 2, {0xF01010, 0x101010}, "10", "[8, 10]"},
    {"'target': 'bbc'", 2, {0xFF0000, 0x00FFFF}, "01", "[1, 6]"},
    {"'target': 'bbc'", 1, {0x000000}, "1", "[7, 0]"},
    {"'target': 'bbc', 'nearest': true, 'ink': '#202020'", 2, {0x202020, 0xE0E0E0}, "10", "[7, 0]"},
    {"'target': 'bbc', 'mode': 1", 3, {0xFFFF00, 0xFF0000, 0xFFFFFF}, "213", "[0, 1, 3, 7]"},
    {"'target': 'bbc', 'mode': 5",
     4,
     {0x00FFFF, 0x0000FF, 0x00FF00, 0xFF00FF},
     "3102",
     "[2, 4, 5, 6]"},
    {"'target': 'bbc', 'mode': 5, 'format': 'indexed'", 2, {0x000000, 0x0000FF}, "12", "[0, 0, 4]"},
    {"'target': 'bbc', 'mode': 2",
     3,
     {0x00FFFF, 0x000000, 0xFF0000},
     "601",
     "[0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7]"},
    {"'target': 'bbc', 'mode': 2, 'format': 'indexed'",
     2,
     {0x000000, 0xFF0000},
     "81",
     "[0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7]"},
    {"'target': 'amiga', 'planes': 1", 2, {0x000000, 0xFF0000}, "01", "[0, 3840]"},
    {"'target': 'amiga'", 2, {0xFF8800, 0x123456}, "12", "[0, 3968, 309]"},
    {"'target': 'amiga'", 2, {0xF08000, 0xF09000}, "12", "[0, 3968, 3984]"},
    {"'target': 'amiga', 'nearest': true", 2, {0xFFFF10, 0xFFFF0B}, "11", "[0, 4081]"}};

TEST_EACH(each_colour_gets_the_machines_index_and_keeps_its_rgb, COUNT_OF(cases))
{
    save_row(cases[turn].colours, cases[turn].count);
    const Built *built = build(one_sprite(cases[turn].keys));
    assert_row(built, cases[turn].drawn);
    assert_info(built, "hardware", cases[turn].hardware);
    for (int i = 0; !strstr(cases[turn].keys, "nearest") && i < cases[turn].count; i++)
        ck_assert_int_eq(built->bank->palette.colours[cases[turn].drawn[i] - '0'],
                         cases[turn].colours[i]);
    ck_assert_str_eq(check_against(cases[turn].keys), "");
}

static void assert_numbers(const Built *built, const int *numbers, int count)
{
    const Picture picture = drawn_picture(new_work(), built->bank, 0, 0);
    for (int i = 0; i < count; i++)
        ck_assert_int_eq(built->bank->palette.hardware[picture.pixels[i]], numbers[i]);
}

static const struct {
    const char *target, *table;
    int colours[3], numbers[3];
} drawn_in[] = {{"nes", "Mesen", {0xB53120, 0xEA9E22, 0xFFFEFF}, {0x16, 0x27, 0x30}},
                {"nes", "Mesen", {0xB73022, 0xE89C20, 0x000000}, {0x16, 0x27, 0x0F}},
                {"nes", "FCEUX", {0xD82800, 0xFC9838, 0x887000}, {0x16, 0x27, 0x18}},
                {"nes", "YY-CHR", {0x9C3900, 0x0042C6, 0xEFEFEF}, {0x16, 0x11, 0x30}},
                {"nes", "NES table", {0xE35100, 0x4192C3, 0x797979}, {0x16, 0x1C, 0x00}},
                {"nes", "NTSC", {0x1E4A9D, 0x36034B, 0x3C3C3C}, {0x11, 0x04, 0x2D}},
                {"nes", "paint", {0xF83800, 0xF8F8F8, 0x0000FC}, {0x16, 0x30, 0x01}},
                {"c64", "Pepto", {0x68372B, 0x444444, 0x959595}, {2, 11, 15}},
                {"c64", "Colodore", {0x813338, 0x706DEB, 0x7B7B7B}, {2, 14, 12}},
                {"c64", "Wiki", {0xBBBBBB, 0xCC44CC, 0x333333}, {15, 4, 11}}};

TEST_EACH(art_is_numbered_by_the_table_that_it_was_drawn_in, COUNT_OF(drawn_in))
{
    save_row(drawn_in[turn].colours, 3);
    const Built *built = build(one_sprite(text("'target': '%s'", drawn_in[turn].target)));
    assert_numbers(built, drawn_in[turn].numbers, 3);
    assert_contains(sprc_summary(built->sprc), drawn_in[turn].table);
}

/* Hues only: a table's blacks, whites and greys can be twins. */
TEST_EACH(any_three_hues_of_any_table_get_their_numbers, 200)
{
    seed_random(turn);
    const bool is_nes = turn % 2;
    const Gamut *gamut = target_named(is_nes ? "nes" : "c64")->colours;
    const ColourTable *table = &gamut->tables[(size_t)turn / 2 % gamut->table_count];
    int numbers[3], colours[3];
    for (int i = 0; i < 3; i++) {
        numbers[i] = is_nes ? 16 * i + random_in(1, 7) : 2 + 3 * i + random_in(0, 2);
        colours[i] = (int)table->colours[numbers[i]];
    }
    save_row(colours, 3);
    assert_numbers(build(one_sprite(is_nes ? "'target': 'nes'" : "'target': 'c64'")), numbers, 3);
}

TEST(nearest_moves_only_the_strays)
{
    Art art = art_filled(8, 8, 0x00FF00);
    memcpy(art.pixels, (int[]){0xB53120, 0xEA9E22, CLEAR}, sizeof(int[3]));
    save_true_colour("a.png", art);
    const char *keys = "'target': 'nes', 'transparent': 'none', 'nearest': true";
    const Built *built = build(one_sprite(keys));
    assert_numbers(built, (int[]){0x16, 0x27}, 2);
    assert_contains(sprc_summary(built->sprc), "Mesen");
}

TEST(nearest_keeps_to_the_sprite_palettes)
{
    save_row((int[]){0xF83800, 0x5060C8}, 2);
    assert_numbers(
        build(one_sprite("'target': 'nes', 'nearest': true, 'sprite-palettes': [[22, 1]]")),
        (int[]){0x16, 0x01}, 2);
    save_row((int[]){0xFFFF10, 0xFFFF0B}, 2);
    build(one_sprite("'target': 'amiga', 'format': 'hardware', 'nearest': true, "
                     "'sprite-palettes': [['#ffff10', '#ffff0b']]"));
}

TEST(a_hint_knows_that_an_option_does_not_beat_a_sprites_key)
{
    save_row((int[]){0x9678C8}, 1);
    assert_contains(
        refusal("{'target': 'c64', 'sprites': {'a': {'image': 'a.png', 'nearest': false}}}"),
        "once \"nearest\": false is out of the spec");
}

TEST(a_written_palette_gives_the_next_bank_the_same_id)
{
    const char *const keys[] = {"'target': 'nes'", "'target': 'amiga'", "'target': 'c64'"};
    const int colours[] = {0xF83800, 0xA0C0F0, 0x813338};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        save_indexed("a.png", art_of("1."), (int[]){0xFF00FF, colours[i]}, 2, 0);
        const Built *first = build(one_sprite(keys[i]));
        ck_assert(write_outputs(first->sprc, "p.gpl", NULL));
        ck_assert_uint_eq(
            build(one_sprite(text("%s, 'palette': 'p.gpl'", keys[i])))->bank->palette_id,
            first->bank->palette_id);
    }
}

TEST(check_fails_where_a_build_would_set_the_chip_up_otherwise)
{
    save_row((int[]){0xF83800}, 1);
    build(one_sprite("'target': 'nes', 'sprite-palettes': [[22, 39, 15]]"));
    ck_assert_str_eq(check_against("'sprite-palettes': [[22, 39, 15]]"), "");
    assert_contains(check_against("'sprite-palettes': [[39, 22, 15]]"), "other colours");
    build(one_sprite("'target': 'amiga'"));
    assert_contains(check_against("'planes': 4"), "the bank has 1 plane");
}

static int made_up_colour(int number)
{
    return number * 4 << 16 | (255 - number * 3) << 8 | number * 37 % 256;
}

TEST_EACH(an_emulators_palette_gives_the_numbers, 2)
{
    const size_t size = turn ? 1536 : 192;
    uint8_t *bytes = NEW(uint8_t, size);
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)(made_up_colour((int)(i / 3 % 64)) >> (16 - i % 3 * 8));
    save("emu.pal", (Bytes){bytes, size});
    save_row((int[]){made_up_colour(0x12), made_up_colour(0x2A), made_up_colour(0x20)}, 3);
    const Built *built = build(one_sprite("'target': 'nes', 'palette': 'emu.pal'"));
    assert_numbers(built, (int[]){0x12, 0x2A, 0x20}, 3);
    assert_contains(sprc_summary(built->sprc), "emu.pal");
}

static void save_palette(const int *colours, int count)
{
    const char *lines = "";
    for (int i = 0; i < count; i++)
        lines = text("%s%06x\n", lines, colours[i]);
    save_text("p.hex", lines);
}

TEST_EACH(a_known_table_in_another_order_is_numbered_by_its_colours, 2)
{
    const char *target = turn ? "ega" : "c64";
    const Colour *table = target_named(target)->colours->tables->colours;
    int reversed[16];
    for (int i = 0; i < 16; i++)
        reversed[i] = (int)table[15 - i];
    save_palette(reversed, 16);
    save_row(reversed + 1, 2);
    assert_numbers(build(one_sprite(text("'target': '%s', 'palette': 'p.hex'", target))),
                   (int[]){14, 13}, 2);
}

TEST(a_few_colours_and_padding_are_no_table)
{
    save_palette((int[16]){0, 0x9678C8}, 16);
    save_row((int[]){0x9678C8}, 1);
    assert_contains(refusal(one_sprite("'target': 'c64', 'palette': 'p.hex'")), "not a colour of");
}

TEST(banks_that_name_one_palette_share_its_id)
{
    save_palette((int[]){0, 0x54FCFC, 0xFC5454, 0xFCFCFC}, 4);
    const char *spec = one_sprite("'target': 'cga', 'palette': 'p.hex'");
    save_row((int[]){0xFCFCFC}, 1);
    const uint32_t first = build(spec)->bank->palette_id;
    save_row((int[]){0xFC5454}, 1);
    ck_assert_uint_eq(build(spec)->bank->palette_id, first);
}

TEST(sprite_palettes_may_give_either_white)
{
    save_row((int[]){0xFCFCFC, 0}, 2);
    assert_numbers(build(one_sprite("'target': 'nes', 'sprite-palettes': [[13, 32]]")),
                   (int[]){0x30, 0x0F}, 2);
}

static const char *const fixed_targets[] = {
    "'cga'", "'ega'", "'spectrum'", "'bbc'", "'bbc', 'mode': 1", "'bbc', 'mode': 2",
    "'c64'", "'nes'", "'amiga'"};

/* Random colours, with twins and blacks, under each key that narrows the choice. */
TEST_EACH(nearest_leads_to_a_build_wherever_it_is_offered, 270)
{
    seed_random(turn);
    const size_t target = (size_t)turn % COUNT_OF(fixed_targets);
    const bool is_packed = target < 6;
    int colours[24];
    const int count = random_in(1, is_packed ? 24 : 16);
    Art art = art_filled(2, 21 * count, CLEAR);
    for (int i = 0; i < count; i++) {
        const int kind = random_in(0, 5);
        colours[i] = kind == 0 ? 0 : kind == 1 && i ? colours[i - 1] ^ 1 : random_in(0, 0xFFFFFF);
        *art_at(art, 0, 21 * i) = colours[i];
    }
    save_true_colour("a.png", art);
    save_palette(colours, count);
    const char *keys = text("'target': %s%s%s%s", fixed_targets[target],
                            is_packed && random_in(0, 2) == 0 ? ", 'format': 'xor'" : "",
                            random_in(0, 2) == 0 ? ", 'palette': 'p.hex'" : "",
                            target < 2 && random_in(0, 3) == 0 ? ", 'reserve': 1" : "");
    save_spec(one_sprite(keys));
    Sprc *sprc = new_sprc();
    if (!sprc_compile(sprc, (const char *[]){"spec.json"}, 1) &&
        !strstr(diagnostics(sprc), "--nearest"))
        return;
    keys = text("%s, 'nearest': true", keys);
    build(one_sprite(keys));
    ck_assert_str_eq(check_against(keys), "");
}

TEST(the_screen_shows_the_machines_colours_not_the_arts)
{
    const struct {
        const char *target;
        int drawn;
        Colour shown;
    } shades[] = {{"vga", 0x123456, 0x103455},
                  {"amiga", 0x123456, 0x113355},
                  {"ega", 0xA85400, 0xAA5500},
                  {"nes", 0xB73022, 0xB53120}};
    for (size_t i = 0; i < COUNT_OF(shades); i++) {
        save_row(&shades[i].drawn, 1);
        const Built *built = build(one_sprite(text("'target': '%s'", shades[i].target)));
        ck_assert(sprc_preview(built->sprc, (const char *[]){"-.html"}, 1));
        size_t size;
        const char *page = sprc_piped(built->sprc, &size);
        const char *screen = strstr(arena_text(&test_arena, page, size), "const SCREEN");
        assert_contains(arena_text(&test_arena, screen, strcspn(screen, ";")),
                        text("#%06x", shades[i].shown));
    }
}

TEST(check_fails_where_a_build_would_give_another_palette)
{
    save_row((int[]){0xFF0000, 0x00FF00}, 2);
    save_palette((int[]){0, 0xFF0000, 0x00FF00, 0x0000FF}, 4);
    build(one_sprite("'palette': 'p.hex'"));
    ck_assert_str_eq(check_against("'palette': 'p.hex'"), "");
    assert_contains(check_against(""), "has 4 colours, but a build would give 3");
    assert_contains(check_against("'palette': 'p.hex', 'reserve': 3"), "reserve other indices");
    assert_contains(check_against("'palette': 'p.hex', 'transparent-index': 3"), "transparent");
    save_palette((int[]){0, 0xFF0000, 0x00FF00, 0x0000FE}, 4);
    assert_contains(check_against("'palette': 'p.hex'"), "index 3 is #0000ff");
    save_palette((int[]){0, 0x00FF00, 0xFF0000, 0x0000FF}, 4);
    assert_contains(check_against("'palette': 'p.hex'"), "index 2 is not #ff0000");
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
    {"'target': 'cga'", {0, 0xFFFFFF, 0xFCFCFC}, "#fcfcfc and #ffffff would be the same colour"},
    {"'target': 'cga'", {0xFF0000, 0x00FF00, 0xFFFF00}, "#ff0000 is not a colour of the CGA"},
    {"'target': 'cga'", {0, 0x55FFFF, 0xFFFF55}, "can't show #ffff55 together"},
    {"'target': 'cga', 'cga-palette': 'magenta'", {0, 0, 0xFF5555}, "not in the palette"},
    {"'target': 'cga', 'reserve': 0", {0x55FFFF, 0xFF55FF, 0}, "is reserved"},
    {"'target': 'spectrum'", {0xD70000, 0xFFFFFF, 0xFFFFFF}, "together with the art's other"},
    {"'target': 'nes'",
     {0xB53120, 0xEA9E22, 0x242424},
     "(2,0): #242424 is not a colour of the NES"},
    {"'target': 'nes'", {0, 0, 0x525252}, "and the art fits both"},
    {"'target': 'c64', 'reserve': 3", {0, 0, 0xAAFFEE}, "is reserved"},
    {"'target': 'c64'", {0x68372B, 0x6F3D86, 0x706DEB}, "#706deb is not a colour of the C64"},
    {"'target': 'amiga'", {0, 0x111111, 0x121212}, "#121212 and #111111 would be the same colour"},
    {"'target': 'cga', 'format': 'xor'", {0, 0xFFFFFF, 0x55FFFF}, "which its format can't show"},
    {"'target': 'bbc', 'ink': '#ff0000'", {0, 0xFFFFFF, 0}, "the art has no #ff0000"},
    {"'target': 'bbc', 'mode': 2", {0, 0xFFFFFF, 0x808080}, "#808080 is not a colour of the BBC"},
    {"'target': 'bbc'", {0, 0xFFFFFF, 0xFF0000}, "; --mode 2 has more"},
    {"'target': 'spectrum', 'mode': 'mono'", {0, 0xFFFFFF, 0xFF0000}, "; --mode colour has more"},
    {"'target': 'bbc', 'mode': 3", {0}, "1, 2, 4"},
    {"'target': 'bbc', 'mode': 2, 'phases': 4", {0}, "bbc mode 2 can't have 4 phases"},
    {"'target': 'bbc', 'format': 'indexed'", {0}, "bbc has no format"},
    {"'target': 'nes', 'mode': 2", {0}, "means nothing on nes"},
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

TEST(an_indexed_sheet_keeps_its_logical_colours_on_the_bbc_micro)
{
    save_indexed("a.png", art_of("123."), (int[]){0, 0x00FFFF, 0x0000FF, 0x000000}, 4, 0);
    const Built *built = build(one_sprite("'target': 'bbc', 'mode': 1"));
    assert_row(built, "123");
    const uint16_t physical[] = {0, 6, 4, 0};
    ck_assert_mem_eq(built->bank->palette.hardware, physical, sizeof physical);
}

TEST(index_0_is_left_to_a_colour_that_only_masks_show)
{
    save_row((int[]){0xFF0000, 0xFFFFFF, 0x000000, 0x0000FF}, 4);
    assert_row(build("{'target': 'bbc', 'mode': 5, 'image': 'a.png', 'sprites': {"
                     "'wall': {}, 'hero': {'rects': [[1, 0, 3, 1]], 'format': 'indexed'}}}"),
               "0123");
}

TEST(check_takes_the_mode_from_the_bank_and_refuses_another)
{
    save_row((int[]){0xFF0000, 0x0000FF, 0x00FF00}, 3);
    build(one_sprite("'target': 'bbc', 'mode': 5"));
    ck_assert_str_eq(check_against(""), "");
    assert_contains(check_against("'target': 'bbc', 'mode': 1"), "the bank is for mode 5, not 1");
}

TEST(check_takes_what_is_stored_for_erasing_from_the_bank)
{
    save_art("a.png", art_of("1."));
    build(one_sprite("'erase': false"));
    save_spec(one_sprite(""));
    Sprc *sprc = new_sprc();
    ck_assert(sprc_open(sprc, "bank.spr") && sprc_check(sprc, (const char *[]){"spec.json"}, 1));
}
