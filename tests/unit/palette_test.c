/* Palette files, read and written, and the reserved range. */
#include "test.h"

enum { RED = 0xFF0000, SLATE = 0x102030, RAW_BYTES = 768 };

static const char three_colours[] = "['#000000', '#ff0000', '#102030']";

static void save_pair(int first, int second)
{
    save_true_colour("a.png", (Art){3, 1, (int[]){first, CLEAR, second}});
}

static const char *with_palette(const char *name)
{
    return one_sprite(text("'palette': '%s'", name));
}

static void save_padded(const char *path, Bytes start, size_t size)
{
    uint8_t *bytes = NEW(uint8_t, size);
    memcpy(bytes, start.data, start.size);
    save(path, (Bytes){bytes, size});
}

static const char *const texts[][2] = {
    {"p.gpl",
     "GIMP Palette\nName: 3 of 4\nColumns: 4\n#\n  0   0   0\tBlack\n255 0 0 7 Up\n16 32 48"},
    {"p.gpl",
     "\xEF\xBB\xBFGIMP Palette\r\nChannels: RGBA\r\n0 0 0 0\r\n255 0 0 255\r\n16 32 48 9\r\n"},
    {"p.pal", "JASC-PAL\r0100\r256\r0 0 0 \r\r255 0 0 255\r016 032 048\r\x1A"},
    {"p.pal", "JASC-PAL\n0100\n2\n0 0 0\n255 0 0\n16 32 48\n"},
    {"p.pal", "0 0 0 0\n255\t0\t0\t255\n16 32 48 255\n"},
    {"p.pal", "# The count:\n3\n0,0,0, // black\n255, 0, 0 ; 1 red\n{16, 32, 48}\n"},
    {"p.csv", "Red;Green;Blue\r\n0;0;0\r\n\"255\";0;0\r\n16;32;48\r\n;;\r\n"},
    {"p.txt", "0 0 0 0\n1 255 0 0\n2 16 32 48 slate\n"},
    {"p.hex", "000000\n#FF0000 \n0x102030\n\n"},
    {"p.txt", "; paint.net Palette File\nFF000000\nFFFF0000\nFF102030\n"}};

TEST_EACH(text_palettes_are_read_as_editors_save_them, COUNT_OF(texts))
{
    save_pair(SLATE, RED);
    save_text(texts[turn][0], texts[turn][1]);
    const Built *built = build(with_palette(texts[turn][0]));
    assert_info(built, "palette", three_colours);
    assert_draws(built, 0, 0, "0,0 2.1");
}

static const char *const faults[][3] = {
    {"p.gpl", "GIMP Palette\n0 0 256\n", "each from 0 to 255, not \"0 0 256\""},
    {"p.gpl", "GIMP Palette\n0 0 0.5\n", "each from 0 to 255"},
    {"p.gpl", "GIMP Palette\n0 0\n", "each from 0 to 255"},
    {"p.gpl", "GIMP Palette\n", "no colours"},
    {"p.gpl", "0 0 0\n", "the heading GIMP Palette"},
    {"p.gpl",
     "\xFF\xFE"
     "G\x01",
     "UTF-16"},
    {"p.pal", "JASC-PAL\n0100\n0 0 0\n", "the number of colours"},
    {"p.pal", "JASC-PAL\n0100\n2\n0 0 0 1 1 1\n", "each from 0 to 255"},
    {"p.pal", "RIFF....PAL data", "cut short"},
    {"p.pal", "\x01\x02\x03", "3 bytes where a raw one has 768"},
    {"p.pal", "0 0 0\n0 0\n", "each from 0 to 255, not \"0 0\""},
    {"p.pal", "0 0 0\n0 0 0.5\n", "each from 0 to 255"},
    {"p.csv", "0,0,0,255\n0,,0,255\n", "each from 0 to 255"},
    {"p.csv", "0,0,0\n#REF!,0,0\n", "each from 0 to 255"},
    {"p.hex", "#000000\n#ffgfff\n", "rrggbb"},
    {"p.pal", "0 0 256\n", "each from 0 to 255"},
    {"p.pal", "0,0,0, 1,1,1\n", "each from 0 to 255"},
    {"p.pal", "255 0 0 0\n255 255 0 0\n255 16 32 48\n", "looks like alpha"},
    {"p.hex", "ff000080\n", "rrggbb"},
    {"p.hex", "", "no colours"},
    {"p.ase", "ASEF", "Adobe swatches"}};

TEST_EACH(a_faulty_palette_is_refused_with_its_reason, COUNT_OF(faults))
{
    save_pair(SLATE, RED);
    save_text(faults[turn][0], faults[turn][1]);
    assert_contains(refusal(with_palette(faults[turn][0])), faults[turn][2]);
}

TEST(a_palette_of_257_colours_is_refused)
{
    const char *lines = "";
    for (int i = 0; i < 257; i++)
        lines = text("%s%06x\n", lines, i);
    save_pair(1, 2);
    save_text("p.hex", lines);
    assert_contains(refusal(with_palette("p.hex")), "limit of 256 colours");
}

TEST(a_riff_palette_is_read)
{
    static const char riff[] = "RIFF\x1C\0\0\0PAL data\x10\0\0\0\0\3\3\0"
                               "\0\0\0\0\xFF\0\0\4\x10\x20\x30";
    save_pair(SLATE, RED);
    save("p.pal", (Bytes){(const uint8_t *)riff, sizeof riff});
    assert_info(build(with_palette("p.pal")), "palette", three_colours);
}

TEST(a_true_colour_image_is_no_palette)
{
    save_pair(SLATE, RED);
    assert_contains(refusal(with_palette("a.png")), "has no palette");
}

TEST(every_expansion_of_six_bits_gives_the_same_bank)
{
    save_padded("p.pal", BYTES(0, 0, 0, 63, 0, 0, 42, 21, 1), RAW_BYTES);
    save_pair(0xFC0000, 0xA85404);
    const Built *shifted = build(with_palette("p.pal"));
    assert_draws(shifted, 0, 0, "0,0 1.2");
    assert_info(shifted, "palette.2", "'#aa5504'");
    save_pair(0xFF0000, 0xAA5504);
    ck_assert(same_bytes(build(with_palette("p.pal"))->file, shifted->file));
    save_pair(0xFB0000, 0xAA5504);
    assert_contains(refusal(with_palette("p.pal")), "#fb0000 is not in p.pal; the closest is 1");
}

TEST(a_dark_raw_palette_has_eight_bits_if_its_ending_or_a_key_says_so)
{
    save_pair(SLATE, SLATE);
    save_padded("p.act", BYTES(0, 0, 0, 16, 32, 48), RAW_BYTES);
    save("p.pal", load("p.act"));
    assert_draws(build(with_palette("p.act")), 0, 0, "0,0 1.1");
    assert_draws(build(one_sprite("'palette': 'p.pal', 'palette-bits': 8")), 0, 0, "0,0 1.1");
    assert_contains(refusal(with_palette("p.pal")), "is not in p.pal");
    save_padded("p.pal", BYTES(0, 0, 0, 16, 32, 48, 64), RAW_BYTES);
    assert_draws(build(with_palette("p.pal")), 0, 0, "0,0 1.1");
    assert_contains(refusal(one_sprite("'palette': 'p.pal', 'palette-bits': 6")), "entry 2");
    assert_contains(refusal(one_sprite("'palette': 'vga', 'palette-bits': 6")), "only for a raw");
}

TEST(dark_decimal_rows_have_six_bits_unless_their_alpha_or_a_key_says_not)
{
    save_pair(0xFF0000, 0xAA5504);
    save_text("p.pal", "0 0 0\n63 0 0\n42 21 1\n");
    assert_draws(build(with_palette("p.pal")), 0, 0, "0,0 1.2");
    save_pair(0x3F0000, 0x2A1501);
    assert_draws(build(one_sprite("'palette': 'p.pal', 'palette-bits': 8")), 0, 0, "0,0 1.2");
    save_text("p.pal", "0 0 0 255\n63 0 0 255\n42 21 1 255\n");
    assert_draws(build(with_palette("p.pal")), 0, 0, "0,0 1.2");
}

static const char *const outputs[] = {"p.gpl", "p.pal", "p.act", "p.hex", "p.dac"};

TEST_EACH(a_written_palette_builds_the_same_bank, COUNT_OF(outputs))
{
    const bool six_bits = strstr(outputs[turn], ".dac");
    save_pair(RED, 0x0000AA);
    const Built *built = build(six_bits ? with_palette("vga") : one_sprite("'format': 'spans'"));
    ck_assert(write_outputs(built->sprc, outputs[turn], "a.h"));
    assert_contains((const char *)load("a.h").data, "#ifdef A_DATA");
    ck_assert(same_bytes(build(with_palette(outputs[turn]))->file, built->file));
}

static const char *const keep_reserve[] = {"p.gpl", "p.pal", "p.hex", "p.act"};

TEST_EACH(a_written_palette_keeps_its_reserve, 2 * COUNT_OF(keep_reserve))
{
    const char *path = keep_reserve[turn / 2], *range = turn % 2 ? "0-15" : "240-255";
    save_pair(0, RED);
    const Built *built = build(one_sprite(text("'reserve': '%s', 'transparent-index': 9", range)));
    ck_assert(write_outputs(built->sprc, path, NULL));
    const char *keys = text("'palette': '%s', 'transparent-index': 9", path);
    ck_assert(same_bytes(build(one_sprite(keys))->file, built->file));
    assert_contains(refusal(one_sprite(text("%s, 'reserve': '4-7'", keys))),
                    text("reserves %s", range));
}

TEST(the_header_has_the_dac_table)
{
    save_pair(RED, 0x137FAA);
    ck_assert(write_outputs(build(one_sprite("'format': 'spans'"))->sprc, "a.h", "a.hex"));
    assert_contains((const char *)load("a.h").data, "a_dac[9] = {\r\n0,0,0,63,0,0,4,31,42}");
}

TEST(art_keeps_out_of_the_reserved_range)
{
    save_indexed("a.png", art_of("1.4"), (int[]){0, RED, 0, 0, SLATE}, 5, 0);
    const Built *built = build(one_sprite("'reserve': '0-2'"));
    assert_draws(built, 0, 0, "0,0 5.4");
    ck_assert_int_eq(built->bank->palette.reserved_count, 3);
    save_text("p.hex", "000000\nff0000\n000000\n000000\n102030\n");
    assert_contains(refusal(one_sprite("'palette': 'p.hex', 'reserve': 1")), "which is reserved");
    assert_contains(refusal(one_sprite("'reserve': '1-255'")), "with 255 reserved");
    assert_contains(refusal(one_sprite("'reserve': '9-2'")), "rising range");
    assert_contains(refusal(one_sprite("'reserve': '0-256'")), "rising range");
}
