/* Art that is drawn by index, and art whose pixels are wider than the screen's. */
#include "check/canvas.h"
#include "test.h"

static const int greys[] = {0x000000, 0x555555, 0xAAAAAA, 0xFFFFFF};

#define NES "'target': 'nes', 'sprite-palettes': [[1, 2, 3], ['$16', '$27', '$0f'], [1, 1, 3]], "
#define C64 "'target': 'c64', 'sprite-palettes': [[9, 5, 1], [9, 2, 1], [7]], "

static void save_values(const char *rows)
{
    save_indexed("a.png", art_of(rows), greys, 4, CLEAR);
}

/* Each digit of `rows` picks one of the colours. */
static void save_colours(const char *rows, const int *colours)
{
    const Art art = art_of(rows);
    for (int i = 0; i < art.width * art.height; i++)
        art.pixels[i] = art.pixels[i] == CLEAR ? CLEAR : colours[art.pixels[i]];
    save_true_colour("a.png", art);
}

/* The machine's numbers along a frame's top row, with "." for clear. */
static const char *top_row(const Built *built, unsigned frame, int width)
{
    const Picture picture = drawn_picture(new_work(), built->bank, frame, 0);
    const char *row = "";
    for (int x = 0; x < width; x++) {
        const Pixel pixel = picture_at(&picture, (Point){x, 0});
        row = pixel == PIXEL_CLEAR ? text("%s .", row) : text("%s %X", row, pixel);
    }
    return row + 1;
}

static BankPiece first_entry(const Built *built, unsigned frame)
{
    const View view = bank_view(built->bank, frame, 0);
    ck_assert_uint_eq(view.piece_count, 1);
    return bank_piece(built->bank, &view, 0);
}

static Bytes pattern_of(const Built *built, unsigned frame)
{
    return bank_block(built->bank, first_entry(built, frame).first_slot);
}

static const struct {
    const char *rows;
    int colours[5];
    const char *keys, *shown;
} sheets[] = {
    {"0123", {0x000000, 0x555555, 0xAAAAAA, 0xFFFFFF}, "", ". 16 27 F"},
    {"0321", {0x101010, 0x666666, 0xB2B2B2, 0xF0F0F0}, "", ". F 27 16"},
    {".012", {0x000000, 0x804020, 0xFFE0C0}, "", ". 16 27 F"},
    {"0130", {0x000000, 0x555555, 0, 0xFFFFFF}, "", ". 16 F ."},
    {".22.", {0, 0, 0xAAAAAA}, "", ". 27 27 ."},
    {"3012", {0x000000, 0x555555, 0xAAAAAA, 0xFFFFFF}, ", 'transparent': '#ffffff'", ". 16 27 F"}};

TEST_EACH(a_true_colour_sheet_gives_its_values_by_lightness, COUNT_OF(sheets))
{
    save_colours(sheets[turn].rows, sheets[turn].colours);
    const Built *built = build(one_sprite(text(NES "'sprite-palette': 1%s", sheets[turn].keys)));
    ck_assert_str_eq(top_row(built, 0, 4), sheets[turn].shown);
}

TEST(an_indexed_sheet_gives_its_indices_whatever_their_colours)
{
    static const int odd[] = {0xFF00FF, 0xFFFFFF, 0x123456, 0x123456};
    save_indexed("a.png", art_of("0123"), odd, 4, CLEAR);
    ck_assert_str_eq(top_row(build(one_sprite(NES "'sprite-palette': 1")), 0, 4), ". 16 27 F");
    save_indexed("a.png", art_of("01.3"), odd, 4, 2);
    ck_assert_str_eq(top_row(build(one_sprite(NES "'sprite-palette': 1")), 0, 4), "16 27 . F");
}

TEST(frames_and_variants_choose_palettes_and_share_a_pattern)
{
    save_values("123123");
    const Built *built = build(one_sprite(
        NES "'cell': [3, 1], 'sprite-palette': {'0': 1, '1': 0}, 'variants': {'dim': 2}"));
    const char *const rows[] = {"16 27 F", "1 2 3", "1 1 3", "1 1 3"};
    const int palettes[] = {1, 0, 2, 2};
    for (unsigned f = 0; f < COUNT_OF(rows); f++) {
        ck_assert_str_eq(top_row(built, f, 3), rows[f]);
        ck_assert_int_eq(first_entry(built, f).entry.colour, palettes[f]);
        ck_assert(same_bytes(pattern_of(built, f), pattern_of(built, 0)));
    }
    ck_assert(sprc_check(built->sprc, (const char *[]){"spec.json"}, 1));
}

TEST(values_stay_apart_where_their_colours_are_one)
{
    save_values("1000000020000000");
    const Built *built =
        build(one_sprite(NES "'cell': [8, 1], 'sprite-palette': 2, 'cut': 'grid'"));
    ck_assert_int_eq(first_entry(built, 0).entry.colour, 2);
    ck_assert(
        same_bytes(pattern_of(built, 0), BYTES(128, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)));
    ck_assert(
        same_bytes(pattern_of(built, 1), BYTES(0, 0, 0, 0, 0, 0, 0, 0, 128, 0, 0, 0, 0, 0, 0, 0)));
}

TEST(art_in_colour_shares_a_bank_with_art_by_index)
{
    save_values("123");
    save_true_colour("b.png", art_filled(1, 1, 0xB53120)); /* $16 in Mesen's table */
    const Built *built = build("{" NES "'sprite-palette': 0, 'sprites': {'a': {'image': 'a.png'},"
                               "'b': {'image': 'b.png', 'sprite-palette': null}}}");
    ck_assert_str_eq(top_row(built, 0, 3), "1 2 3");
    ck_assert_str_eq(top_row(built, 1, 1), "16");
}

TEST(an_outline_takes_another_palette)
{
    save_colours("12300", greys);
    const Built *built = build(one_sprite(NES "'sprite-palette': 0, 'outline': 1"));
    ck_assert_str_eq(top_row(built, 0, 5), "1 2 3 F .");
}

TEST(a_mask_fills_value_0)
{
    save_values("1023");
    save_art("m.png", art_of("11.1"));
    const Built *built = build(one_sprite(NES "'sprite-palette': 0, 'mask': 'm.png'"));
    ck_assert_str_eq(top_row(built, 0, 4), "1 F . 3");
}

TEST_EACH(palettes_come_from_a_tile_editors_file, 2)
{
    const Bytes all = BYTES(15, 9, 9, 9, 15, 9, 9, 9, 15, 9, 9, 9, 15, 9, 9, 9, 15, 0, 16, 48, 15,
                            1, 33, 49, 15, 6, 22, 38, 15, 9, 25, 41);
    save("a.pal", turn ? all : (Bytes){all.data + 16, 16});
    save_values("123");
    const Built *built =
        build(one_sprite("'target': 'nes', 'sprite-palettes': 'a.pal', 'sprite-palette': 2"));
    ck_assert_str_eq(top_row(built, 0, 3), "6 16 26");
}

TEST(a_palette_may_be_in_the_rgb_of_any_known_table)
{
    save_values("12");
    const char *keys =
        "'target': 'nes', 'sprite-palettes': [['#b53120', '#64b0ff']], 'sprite-palette': 0";
    ck_assert_str_eq(top_row(build(one_sprite(keys)), 0, 2), "16 21");
}

/* ---- The C64 ---- */

TEST(a_native_multicolour_sprite_keeps_its_bit_pairs)
{
    seed_random(1);
    const Art art = art_filled(12, 21, 1);
    uint8_t block[63] = {0};
    for (int i = 0; i < 12 * 21; i++) {
        art.pixels[i] = random_in(i == 0 || i == 12 * 21 - 1, 3);
        block[i / 4] = (uint8_t)(block[i / 4] << 2 | art.pixels[i]);
    }
    save_indexed("a.png", art, greys, 4, CLEAR);
    const Built *built = build(one_sprite(C64 "'sprite-palette': 1, 'pixel-size': [2, 1]"));
    ck_assert(same_bytes(pattern_of(built, 0), (Bytes){block, sizeof block}));
    ck_assert_int_eq(first_entry(built, 0).entry.colour, 2);
    assert_info(built, "sprite_colours.0", "9");
    assert_info(built, "sprite_colours.1", "1");
}

TEST(a_multicolour_palette_keeps_a_plain_frame_multicolour)
{
    save_values("11112222201010");
    const Built *built =
        build(one_sprite(C64 "'rects': [[0, 0, 4, 1], [4, 0, 4, 1], [8, 0, 2, 1], [10, 0, 3, 1]],"
                             "'sprite-palette': [0, 0, 0, 2]"));
    const int flags[] = {SPR_ENTRY_MULTICOLOUR, SPR_ENTRY_MULTICOLOUR, 0, 0};
    for (unsigned f = 0; f < COUNT_OF(flags); f++) {
        ck_assert_int_eq(first_entry(built, f).entry.flags, flags[f]);
        ck_assert_int_eq(first_entry(built, f).entry.colour, f == 3 ? 7 : 5);
    }
}

TEST(the_own_colour_may_be_any_of_the_values)
{
    save_values("123123");
    const Built *built = build(
        one_sprite("'target': 'c64', 'sprite-palettes': [[5, 9, 1], [2, 9, 1]], 'cell': [3, 1],"
                   "'sprite-palette': [0, 1], 'pixel-size': [2, 1]"));
    ck_assert_str_eq(top_row(built, 1, 6), "2 2 9 9 1 1");
    ck_assert(same_bytes(pattern_of(built, 0), pattern_of(built, 1)));
    ck_assert(sprc_check(built->sprc, (const char *[]){"spec.json"}, 1));
}

TEST(a_frame_of_12_by_21_must_say_how_wide_its_pixels_are)
{
    save_true_colour("a.png", art_filled(12, 21, 0xFFFFFF));
    assert_contains(refusal(one_sprite("'target': 'c64'")), "12x21 may be multicolour art");
    assert_info(build(one_sprite("'target': 'c64', 'pixel-size': 1")), "sprites.0.frames.0.size",
                "[12, 21]");
    assert_info(build(one_sprite("'target': 'c64', 'pixel-size': [2, 1]")),
                "sprites.0.frames.0.size", "[24, 21]");
}

TEST(the_specs_positions_count_the_sheets_pixels)
{
    save_art("a.png", art_of("12.3"));
    save_art("m.png", art_of("1..1"));
    const Built *built =
        build("{'image': 'a.png', 'sprites': {'plain': {}, 'tall': {'pixel-size': [1, 2]},"
              "'wide': {'pixel-size': [2, 1], 'origin': [1, 0], 'boxes': {'b': [1, 0, 2, 1]},"
              "'mask': 'm.png'}}}");
    assert_draws(built, 0, 0, "0,0 12.3");
    assert_draws(built, 1, 0, "0,0 12.3/12.3");
    assert_draws(built, 2, 0, "-2,0 11....33");
    assert_info(built, "sprites.2.frames.0.boxes.b", "[2, 0, 4, 1]");
}

TEST(a_turned_frame_is_widened_once_it_is_upright)
{
    save_art("a.png", art_of("1/2"));
    save_text("a.json", "{\"frames\": [{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 2, \"h\": 1},"
                        "\"rotated\": true}], \"meta\": {\"image\": \"a.png\"}}");
    assert_draws(build("{'sprites': {'a': {'image': 'a.json', 'pixel-size': [2, 1]}}}"), 0, 0,
                 "0,0 1122");
}

TEST(a_picture_can_have_wide_pixels)
{
    save_art("a.png", art_of("1234"));
    assert_info(build("{'maps': {'m': {'image': 'a.png', 'tile': [2, 1], 'pixel-size': [2, 1]}}}"),
                "maps.0.size", "[4, 1]");
}

/* ---- Errors ---- */

static const struct {
    const char *rows, *keys, *said;
} faults[] = {
    {"123", NES "'sprite-palette': 3", "palette 3 is past the last of \"sprite-palettes\", 2"},
    {"123", "'target': 'nes', 'sprite-palette': 0", "there is no palette 0 to choose"},
    {"123", NES "'sprite-palette': [0, 1]", "the list has 2 entries"},
    {"123", NES "'cell': 1, 'sprite-palette': {'0-1': 0}", "frame 2 of \"a\" is given no palette"},
    {"123", NES "'cell': 1, 'sprite-palette': {'0-2': 0, '1': 1}", "frame 1 is given twice"},
    {"123", NES "'variants': {'b': 1}", "\"a\" is not drawn by index"},
    {"123", NES "'transparent': 0", "drawn by index needs \"sprite-palette\""},
    {"123", "'target': 'nes', 'sprite-palettes': [[1, 2, 64]], 'sprite-palette': 0",
     "the NES has no such colour; give its number, from 0 to $3F"},
    {"123", "'target': 'nes', 'sprite-palettes': [['$1g']]", "hexadecimal digits"},
    {"123", "'target': 'nes', 'sprite-palettes': 'a.png'", "the NES's palettes has 16 or 32"},
    {"123", "'target': 'amiga', 'sprite-palettes': [[1]], 'sprite-palette': 0",
     "\"sprite-palette\" means nothing on amiga"},
    {"102", C64 "'sprite-palette': 2", "pixel (2,0): #aaaaaa is value 2, but palette 2 has only 1"},
    {"112330", C64 "'sprite-palette': 0", "pixel (2,0): its palette is multicolour"},
    {"1",
     "'target': 'c64', 'sprite-palettes': [[9, 5, 1], [9, 2, 1], [8, 3, 1]], 'sprite-palette': 0",
     "sprite-palettes[2]: sprites on the C64 share two colours"},
    {"1", "'pixel-size': [2, 0]", "pixel-size"}};

TEST_EACH(a_choice_that_cant_be_shown_is_refused, COUNT_OF(faults))
{
    save_values(faults[turn].rows);
    assert_contains(refusal(one_sprite(faults[turn].keys)), faults[turn].said);
}

static const struct {
    const char *rows;
    int colours[5];
    const char *said;
} doubts[] = {
    {"001122334", {0, 0x555555, 0xAAAAAA, 0xFFFFFF, 0x800000}, "pixel (8,0): #800000 is none of"},
    {".01", {0x666666, 0xB2B2B2}, "it doesn't show all 3 values, so that of #666666 is in doubt"},
    {"33333/30123/33333", {0, 0x555555, 0xAAAAAA, 0xFFFFFF}, "--transparent '#ffffff'"},
    {"0123", {0x200000, 0x800000, 0x00C000, 0xFFFFFF}, "which colour is value 0"}};

TEST_EACH(a_sheet_whose_values_are_in_doubt_is_refused, COUNT_OF(doubts))
{
    save_colours(doubts[turn].rows, doubts[turn].colours);
    assert_contains(refusal(one_sprite(NES "'sprite-palette': 0")), doubts[turn].said);
}
