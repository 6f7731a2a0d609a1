/* BMP files. */
#include "test.h"

static const char spec[] = "{'transparent': 'none', 'sprites': {'a': {'image': 'a.bmp'}}}";

enum { RLE8 = 1, RLE4, BIT_FIELDS, HOLDS_JPEG, ALPHA_BIT_FIELDS = 6 };

typedef struct Header {
    int length, width, height, bits, compression;
    int colours, colours_stored; /* each is 0 for as many as the depth has */
    uint32_t masks[4];
} Header;

static void add_u32(Buffer *out, int64_t value)
{
    store_u32(buffer_extend(out, 4), value);
}

static void add_info(Buffer *out, Header header)
{
    const size_t start = out->size;
    add_u32(out, header.length);
    if (header.length == 12) {
        add_u32(out, header.width | header.height << 16);
    } else {
        add_u32(out, header.width);
        add_u32(out, header.height);
    }
    const int fields[] = {1 | header.bits << 16, header.compression, 0, 0, 0, header.colours, 0};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        add_u32(out, fields[i]);
    for (size_t i = 0; i < COUNT_OF(header.masks); i++)
        add_u32(out, header.masks[i]);
    buffer_zeros(out, 256);
    const int masks_after = header.length != 40                      ? 0
                            : header.compression == BIT_FIELDS       ? 3
                            : header.compression == ALPHA_BIT_FIELDS ? 4
                                                                     : 0;
    out->size = start + (size_t)(header.length + 4 * masks_after);
}

static void save_bmp(Header header, Bytes pixels)
{
    Buffer out = {.arena = &test_arena};
    buffer_text(&out, "BM");
    buffer_zeros(&out, 12);
    add_info(&out, header);
    const int colours = header.colours_stored ? header.colours_stored
                        : header.colours      ? header.colours
                        : header.bits <= 8    ? 1 << header.bits
                                              : 0;
    for (int i = 0; i < colours; i++) {
        add_u32(&out, usual_colour(i % 256));
        out.size -= header.length == 12;
    }
    store_u32(out.data + 10, (int64_t)out.size);
    buffer_add(&out, pixels.data, pixels.size);
    save("a.bmp", buffer_bytes(&out));
}

static void assert_colours(int first, int second)
{
    assert_same_art(drawn_colours(build(spec), 0, 2, 1), (Art){2, 1, (int[]){first, second}});
}

static void assert_indices(const char *rows)
{
    assert_draws(build(spec), 0, 0, text("0,0 %s", rows));
}

static const int header_lengths[] = {12, 16, 40, 52, 56, 64, 108, 124};

TEST_EACH(every_header_gives_the_same_indices_and_colours, COUNT_OF(header_lengths))
{
    save_bmp((Header){header_lengths[turn], 3, 2, .bits = 8}, BYTES(4, 5, 6, 9, 1, 2, 3, 9));
    assert_indices("123/456");
    assert_colours(usual_colour(1), usual_colour(2));
}

TEST(a_negative_height_starts_at_the_top)
{
    save_bmp((Header){40, 3, -2, .bits = 8}, BYTES(4, 5, 6, 9, 1, 2, 3));
    assert_indices("456/123");
}

TEST(small_pixels_start_in_the_high_bits)
{
    save_bmp((Header){40, 9, 2, .bits = 1}, BYTES(0x41, 0x00, 0, 0, 0xC0, 0x80, 0, 0));
    assert_indices("110000001/010000010");
    save_bmp((Header){40, 5, 1, .bits = 2}, BYTES(0x1B, 0x80, 0, 0));
    assert_indices("01232");
    save_bmp((Header){40, 3, 1, .bits = 4}, BYTES(0x1F, 0x30, 0, 0));
    assert_indices("1f3");
}

TEST(a_palette_can_be_short_or_long)
{
    const Header headers[] = {{40, 2, 1, 8, .colours = 3},
                              {40, 2, 1, 8, .colours = 300},
                              {40, 2, 1, 8, .colours = 3, .colours_stored = 9},
                              {12, 2, 1, 8, .colours_stored = 3}};
    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        save_bmp(headers[i], BYTES(2, 1, 0, 0));
        assert_colours(usual_colour(2), usual_colour(1));
    }
    save_bmp(headers[2], BYTES(2, 3, 0, 0));
    assert_contains(refusal(spec), "pixel (1,0) has index 3, in a palette of 3");
}

static void save_rle8(void)
{
    save_bmp((Header){40, 5, 4, 8, RLE8, .colours = 10},
             BYTES(2, 7, 0, 3, 1, 2, 3, 0, 0, 0, 1, 4, 0, 2, 2, 1, 2, 5, 0, 0, 1, 9, 0, 1));
}

TEST(runs_repeat_copy_and_skip)
{
    save_rle8();
    assert_indices("90000/00055/40000/77123");
    save_bmp((Header){40, 8, 1, 4, .compression = RLE4},
             BYTES(0, 5, 0x12, 0x34, 0x50, 0, 3, 0xAB, 0, 1));
    assert_indices("12345aba");
}

TEST(runs_may_cover_the_padding_and_lack_an_end)
{
    save_bmp((Header){40, 3, 2, 8, .compression = RLE8}, BYTES(4, 1, 0, 0, 3, 2));
    assert_indices("222/111");
    save_bmp((Header){40, 3, 2, 8, .compression = RLE8}, BYTES(5, 1, 0, 1));
    assert_contains(refusal(spec), "its runs leave the picture");
    save_bmp((Header){40, 3, 2, 8, .compression = RLE8}, BYTES(0, 2, 0, 3, 1, 1, 0, 1));
    assert_contains(refusal(spec), "its runs leave the picture");
}

TEST(true_colour_has_blue_first_unless_masks_say_otherwise)
{
    save_bmp((Header){40, 2, 1, 24, .colours = 2}, BYTES(1, 2, 3, 40, 50, 60, 0, 0));
    assert_colours(0x030201, 0x3C3228);
    save_bmp((Header){40, 2, 1, .bits = 16}, BYTES(0x1F, 0x7C, 0x01, 0x82));
    assert_colours(0xFF00FF, 0x008408);
    save_bmp((Header){40, 2, 1, 16, BIT_FIELDS, .masks = {0xF800, 0x07E0, 0x001F}},
             BYTES(0x1F, 0xF8, 0x00, 0x04));
    assert_colours(0xFF00FF, 0x008200);
    save_bmp((Header){108, 2, 1, 32, BIT_FIELDS, .masks = {0x3FF, 0x3FF << 10, 0x3FFU << 22}},
             BYTES(0x07, 0x02, 0, 0, 0, 0xFC, 0x0F, 0x42));
    assert_colours(0x810000, 0x00FF42);
}

static void save_alphas(Header header, uint8_t first, uint8_t second)
{
    save_bmp(header, BYTES(1, 2, 3, first, 40, 50, 60, second));
}

TEST(declared_alpha_counts_unless_it_is_all_0)
{
    const Header headers[] = {
        {124, 2, 1, 32, BIT_FIELDS, .masks = {0xFF0000, 0xFF00, 0xFF, ~0xFFFFFFU}},
        {40, 2, 1, 32, ALPHA_BIT_FIELDS, .masks = {0xFF0000, 0xFF00, 0xFF, ~0xFFFFFFU}},
        {108, 2, 1, 32, .masks = {[3] = ~0xFFFFFFU}}};
    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        save_alphas(headers[i], 255, 0);
        assert_colours(0x030201, CLEAR);
        save_alphas(headers[i], 0, 0);
        assert_colours(0x030201, 0x3C3228);
        save_alphas(headers[i], 255, 77);
        assert_contains(refusal(spec), "alpha 77");
    }
    save_bmp((Header){56, 2, 1, 16, BIT_FIELDS, .masks = {0x7C00, 0x03E0, 0x001F, 0x8000}},
             BYTES(0x1F, 0x80, 0x1F, 0));
    assert_colours(0x0000FF, CLEAR);
}

TEST(a_spare_byte_is_alpha_only_if_it_has_clear_and_opaque_pixels)
{
    const Header plain = {40, 2, 1, .bits = 32};
    save_alphas(plain, 255, 0);
    assert_colours(0x030201, CLEAR);
    const uint8_t filler[][2] = {{0, 0}, {255, 255}, {0, 77}, {77, 255}};
    for (size_t i = 0; i < COUNT_OF(filler); i++) {
        save_alphas(plain, filler[i][0], filler[i][1]);
        assert_colours(0x030201, 0x3C3228);
    }
    save_alphas((Header){124, 2, 1, 32, BIT_FIELDS, .masks = {0xFF0000, 0xFF00, 0xFF}}, 255, 0);
    assert_colours(0x030201, 0x3C3228);
}

TEST(it_serves_as_a_palette_and_as_a_mask)
{
    save_art("a.png", art_of("21"));
    save_bmp((Header){40, 2, 1, 8, .colours = 5}, BYTES(0, 0, 0, 0));
    assert_info(build(one_sprite("'palette': 'a.bmp'")), "palette.4",
                text("'#%06x'", usual_colour(4)));
    save_bmp((Header){40, 2, 1, .bits = 24}, BYTES(0, 0, 0, 255, 255, 255, 0, 0));
    assert_draws(build(one_sprite("'mask': 'a.bmp', 'mask-solid': 'light'")), 0, 0, "1,0 1");
}

TEST(faults_are_named)
{
    static const struct {
        Header header;
        const char *message;
    } faults[] = {{{100, 1, 1, .bits = 8}, "a header of 100 bytes"},
                  {{40, 1, 1, .bits = 64}, "64 bits a pixel"},
                  {{40, 1, 1, 24, .compression = HOLDS_JPEG}, "a JPEG inside"},
                  {{64, 1, 1, 1, .compression = BIT_FIELDS}, "Huffman"},
                  {{40, 1, 1, 4, .compression = RLE8}, "don't agree"},
                  {{40, 1, 1, 16, BIT_FIELDS, .masks = {0xFF00, 0x0FF0, 0xF}}, "masks"},
                  {{40, 1, 1, 16, BIT_FIELDS, .masks = {0xF0000, 0xF0, 0xF}}, "masks"},
                  {{40, 1, 1, 16, BIT_FIELDS, .masks = {0x500, 0xF0, 0xF}}, "masks"},
                  {{40, -1, 1, .bits = 8}, "less than 1"},
                  {{40, 1, 0, .bits = 8}, "less than 1"},
                  {{40, 1, INT32_MIN, .bits = 8}, "past the limit"},
                  {{40, 16384, 16384, 8, .compression = RLE8}, "past the limit"},
                  {{40, 8000, 8000, .bits = 32}, "cut short"}};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        save_bmp(faults[i].header, BYTES(0, 1, 0, 0));
        assert_contains(refusal(spec), faults[i].message);
    }
}

TEST_EACH(damage_is_survived, 3)
{
    seed_random(turn);
    if (turn == 0)
        save_rle8();
    else if (turn == 1)
        save_bmp((Header){12, 8, 2, .bits = 4}, BYTES(1, 2, 3, 4, 5, 6, 7, 8));
    else
        save_alphas((Header){56, 2, 1, 32, BIT_FIELDS, .masks = {0xFF, 0xFF00, 0xFF0000}}, 0, 0);
    assert_cuts_are_refused("a.bmp", spec);
    const Bytes whole = load("a.bmp");
    int read = 0;
    for (int i = 0; i < 400; i++)
        read += is_read_or_refused("a.bmp", damaged_copy(whole, 2));
    ck_assert(read > 0 && read < 400);
}
