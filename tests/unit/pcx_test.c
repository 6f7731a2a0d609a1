/* PCX files. */
#include "test.h"

static const char spec[] = "{'transparent': 'none', 'sprites': {'a': {'image': 'a.pcx'}}}";

typedef struct Header {
    int width, height, bits, planes, line_bytes;
    bool no_palette;
} Header;

static void add_palette(Buffer *out, int count)
{
    for (int i = 0; i < count * 3; i++)
        buffer_u8(out, (unsigned)usual_colour(i / 3) >> (16 - i % 3 * 8) & 0xFF);
}

/* Its window starts at (5,7). */
static void save_pcx(Header header, Bytes coded)
{
    Buffer out = {.arena = &test_arena};
    const int window[] = {5, 7, header.width + 4, header.height + 6, 320, 200};
    buffer_add(&out, (uint8_t[]){10, header.no_palette ? 0 : 5, 1, (uint8_t)header.bits}, 4);
    for (size_t i = 0; i < COUNT_OF(window); i++)
        store_u16(buffer_extend(&out, 2), window[i]);
    add_palette(&out, 16);
    store_u16(buffer_extend(&out, 2), header.planes << 8);
    store_u16(buffer_extend(&out, 2), header.line_bytes);
    buffer_zeros(&out, 128 - out.size);
    buffer_add(&out, coded.data, coded.size);
    if (header.bits * header.planes == 8 && !header.no_palette) {
        buffer_u8(&out, 12);
        add_palette(&out, 256);
    }
    save("a.pcx", buffer_bytes(&out));
}

static void assert_colours(int first, int second)
{
    assert_same_art(drawn_colours(build(spec), 0, 2, 1), (Art){2, 1, (int[]){first, second}});
}

static void save_256_colours(void)
{
    save_pcx((Header){3, 2, 8, 1, .line_bytes = 4}, BYTES(1, 0xC0, 9, 0xC5, 2, 0xC1, 12, 0));
}

TEST(runs_cross_padding_and_rows)
{
    save_256_colours();
    assert_draws(build(spec), 0, 0, "0,0 122/22c");
    assert_colours(usual_colour(1), usual_colour(2));
}

TEST(padding_may_follow_the_palette)
{
    save_256_colours();
    Buffer padded = {.arena = &test_arena};
    const Bytes file = load("a.pcx");
    buffer_add(&padded, file.data, file.size);
    buffer_zeros(&padded, 100);
    save("a.pcx", buffer_bytes(&padded));
    assert_colours(usual_colour(1), usual_colour(2));
}

TEST(true_colour_has_a_plane_for_each_channel)
{
    save_pcx((Header){2, 1, 8, 3, .line_bytes = 2}, BYTES(1, 0xC2, 0xEE, 4, 5, 6));
    assert_colours(0x01EE05, 0xEE0406);
    save_pcx((Header){2, 1, 8, 4, .line_bytes = 2}, BYTES(1, 2, 3, 4, 5, 6, 0xC1, 0xFF, 0));
    assert_colours(0x010305, CLEAR);
}

TEST(sixteen_colours_come_in_planes_or_packed)
{
    const Bytes planes = BYTES(0x40, 0x80, 0x80, 0, 0x80, 0x80, 0x40, 0);
    save_pcx((Header){9, 1, 1, 4, .line_bytes = 2}, planes);
    assert_draws(build(spec), 0, 0, "0,0 690000005");
    assert_colours(usual_colour(6), usual_colour(9));
    save_pcx((Header){9, 1, 1, 4, 2, .no_palette = true}, planes);
    assert_colours(0xAA5500, 0x5555FF);
    save_pcx((Header){3, 1, 4, 1, .line_bytes = 2}, BYTES(0x1F, 0x30));
    assert_draws(build(spec), 0, 0, "0,0 1f3");
}

TEST(one_bit_is_black_and_white_unless_it_has_a_palette)
{
    save_pcx((Header){2, 1, 1, 1, 2, .no_palette = true}, BYTES(0x80, 0));
    assert_colours(0xFFFFFF, 0);
    save_pcx((Header){2, 1, 1, 1, .line_bytes = 2}, BYTES(0x80, 0));
    assert_colours(usual_colour(1), usual_colour(0));
}

TEST(faults_are_named)
{
    save_pcx((Header){1, 1, 8, 1, 2, .no_palette = true}, BYTES(1, 0));
    assert_contains(refusal(spec), "no palette");
    save_pcx((Header){3, 1, 8, 1, .line_bytes = 2}, BYTES(1, 0));
    assert_contains(refusal(spec), "its lines don't agree");
    save_pcx((Header){4, 1, 2, 1, .line_bytes = 2}, BYTES(1, 0));
    assert_contains(refusal(spec), "2 bits a pixel in 1 planes");
    save_pcx((Header){8000, 8000, 8, 1, .line_bytes = 8000}, BYTES(0xFF, 0));
    assert_contains(refusal(spec), "cut short");
}

TEST_EACH(damage_is_survived, 2)
{
    seed_random(turn);
    if (turn)
        save_pcx((Header){9, 1, 1, 4, .line_bytes = 2}, BYTES(0xC3, 0x80, 1, 2, 0xC3, 7));
    else
        save_256_colours();
    assert_cuts_are_refused("a.pcx", spec);
    const Bytes whole = load("a.pcx");
    int read = 0;
    for (int i = 0; i < 400; i++) {
        uint8_t *copy = arena_copy(&test_arena, whole.data, whole.size);
        memcpy(copy, damaged_copy((Bytes){whole.data, 134}, 1).data, 134); /* not the palette */
        read += is_read_or_refused("a.pcx", (Bytes){copy, whole.size});
    }
    ck_assert(read > 0 && read < 400);
}
