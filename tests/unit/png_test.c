/* Every kind of PNG gives its stored samples, and a faulty one is refused. */
#include "test.h"

#include <zlib.h>

enum { WIDTH = 13, HEIGHT = 11, PIXELS = WIDTH * HEIGHT };

static const struct {
    int type, depth;
} kinds[] = {{GREY, 1},    {GREY, 2},       {GREY, 4},        {GREY, 8},    {GREY, 16},
             {RGB, 8},     {RGB, 16},       {INDEXED, 1},     {INDEXED, 2}, {INDEXED, 4},
             {INDEXED, 8}, {GREY_ALPHA, 8}, {GREY_ALPHA, 16}, {RGBA, 8},    {RGBA, 16}};

static int colour_of_samples(const Png *png, const int *samples)
{
    const int most = (1 << png->depth) - 1;
    if (png->type & GREY_ALPHA && samples[png_channels(png->type) - 1] == 0)
        return CLEAR;
    if (png->type == INDEXED)
        return usual_colour(samples[0]);
    int rgb = 0;
    for (int channel = 0; channel < 3; channel++)
        rgb = rgb << 8 | samples[png->type & RGB ? channel : 0] * 255 / most;
    return rgb;
}

TEST_EACH(every_type_depth_and_interlace_gives_its_samples, COUNT_OF(kinds) * 2)
{
    seed_random(turn);
    Png png = {WIDTH, HEIGHT, kinds[turn / 2].type, kinds[turn / 2].depth, .interlaced = turn % 2};
    const int channels = png_channels(png.type), most = (1 << png.depth) - 1;
    int *samples = NEW(int, PIXELS *channels);
    for (int i = 0; i < PIXELS * channels; i++) {
        const bool is_alpha = png.type & GREY_ALPHA && i % channels == channels - 1;
        samples[i] = is_alpha          ? random_in(0, 1) * most
                     : png.depth == 16 ? random_in(0, 255) * 257
                                       : random_in(0, most);
    }
    png.samples = samples;
    /* A gamma of 1.0 would brighten every colour, if it were applied. */
    png.chunks[0] = (Chunk){"gAMA", .body = BYTES(0, 1, 0x86, 0xA0)};
    uint8_t palette[256 * 3];
    for (int i = 0; i < 256 * 3; i++)
        palette[i] = (uint8_t)(usual_colour(i / 3) >> (16 - i % 3 * 8));
    if (png.type == INDEXED)
        png.chunks[1] = (Chunk){"PLTE", .body = {palette, (size_t)3 << png.depth}};
    save("a.png", png_bytes(&png));

    const Art expected = art_filled(WIDTH, HEIGHT, CLEAR);
    for (int i = 0; i < PIXELS; i++, samples += channels)
        expected.pixels[i] = colour_of_samples(&png, samples);
    const Built *built = build(one_sprite("'transparent': 'none'"));
    assert_same_art(drawn_colours(built, 0, WIDTH, HEIGHT), expected);
}

/* Saves a row of two pixels, and expects the first to be clear. */
static void assert_keyed(int type, int depth, const int *samples, Bytes key, int second)
{
    save("a.png", png_bytes(&(Png){2, 1, type, depth, false, samples, {{"tRNS", .body = key}}}));
    assert_same_art(drawn_colours(build(one_sprite("")), 0, 2, 1),
                    (Art){2, 1, (int[]){CLEAR, second}});
}

TEST(a_trns_key_is_clear)
{
    assert_keyed(GREY, 2, (int[]){1, 2}, BYTES(0, 1), 0xAAAAAA);
    assert_keyed(GREY, 8, (int[]){7, 8}, BYTES(0, 7), 0x080808);
    assert_keyed(RGB, 8, (int[]){1, 2, 3, 1, 2, 4}, BYTES(0, 1, 0, 2, 0, 3), 0x010204);
}

TEST(a_16_bit_key_is_matched_in_all_its_bits)
{
    assert_keyed(GREY, 16, (int[]){0x4041, 0x4040}, BYTES(0x40, 0x41), 0x404040);
    assert_keyed(RGB, 16, (int[]){0, 0, 1, 0, 0, 0}, BYTES(0, 0, 0, 0, 0, 1), 0);
}

static void save_two_indices(const int *samples, Chunk extra)
{
    save(
        "a.png",
        png_bytes(&(Png){
            2, 1, INDEXED, 8, false, samples, {{"PLTE", .body = BYTES(1, 1, 1, 2, 2, 2)}, extra}}));
}

TEST(a_faulty_trns_never_makes_a_sprite_opaque)
{
    const Chunk faults[] = {{"tRNS", BYTES(0), .wrong_crc = true},
                            {"tRNS", .body = BYTES(0, 255, 255)},
                            {"tRNS", BYTES(0), .after_pixels = true}};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        save_two_indices((int[]){0, 1}, faults[i]);
        assert_contains(refusal(one_sprite("")), "a.png: : the PNG is damaged: tRNS");
    }
}

TEST(chunks_that_say_nothing_of_the_pixels_are_passed_over)
{
    const char *const names[] = {"iCCP", "sRGB", "cHRM", "sBIT", "bKGD", "zTXt", "prVt"};
    for (size_t i = 0; i < COUNT_OF(names) * 2; i++) {
        save_two_indices((int[]){0, 1},
                         (Chunk){names[i / 2], BYTES(9, 9, 9, 9, 9), .wrong_crc = i % 2});
        assert_draws(build(one_sprite("")), 0, 0, "0,0 01");
    }
}

TEST(a_trns_whose_name_is_damaged_is_still_one)
{
    save_two_indices((int[]){0, 1}, (Chunk){"tRNS", .body = BYTES(0)});
    const Bytes whole = load("a.png");
    uint8_t *copy = arena_copy(&test_arena, whole.data, whole.size);
    *(uint8_t *)memchr(copy + 50, 'S', whole.size - 50) = 'Q';
    save("a.png", (Bytes){copy, whole.size});
    assert_contains(refusal(one_sprite("")), "tRNQ: CRC error");
}

TEST(needless_palettes_and_trns_are_passed_over)
{
    const Chunk needless[] = {{"PLTE", .body = BYTES(1, 1, 1, 2, 2, 2)},
                              {"tRNS", .body = BYTES(255, 255, 255)}};
    for (size_t i = 0; i < COUNT_OF(needless); i++) {
        save_two_indices((int[]){0, 1}, needless[i]);
        assert_draws(build(one_sprite("")), 0, 0, "0,0 01");
    }
    save("a.png",
         png_bytes(&(Png){2,
                          1,
                          GREY_ALPHA,
                          8,
                          false,
                          (int[]){7, 255, 9, 0},
                          {{"PLTE", BYTES(1), .wrong_crc = true}, {"tRNS", .body = BYTES(0, 7)}}}));
    assert_same_art(drawn_colours(build(one_sprite("")), 0, 2, 1),
                    (Art){2, 1, (int[]){0x070707, CLEAR}});
}

/* A grey image of one pixel, with these bytes as its IDAT. */
static void save_packed(Bytes packed)
{
    Buffer out = {.arena = &test_arena};
    buffer_text(&out, "\x89PNG\r\n\x1A\n");
    png_add_chunk(&out, (Chunk){"IHDR", .body = BYTES(0, 0, 0, 1, 0, 0, 0, 1, 8, GREY, 0, 0, 0)});
    png_add_chunk(&out, (Chunk){"IDAT", .body = {packed.data, 3}});
    png_add_chunk(&out, (Chunk){"tEXt", .body = BYTES('a', 0)});
    png_add_chunk(&out, (Chunk){"IDAT", .body = {packed.data + 3, packed.size - 3}});
    png_add_chunk(&out, (Chunk){"IEND", BYTES(1), .wrong_crc = true});
    buffer_text(&out, "and more");
    save("a.png", buffer_bytes(&out));
}

TEST_EACH(what_follows_the_last_pixel_is_passed_over_but_their_checksum_is_not, 2)
{
    const Bytes packed = png_packed_pixels(&(Png){1, 1 + turn, GREY, 8, .samples = (int[]){7, 9}});
    uint8_t *padded = memcpy(NEW(uint8_t, packed.size + 4), packed.data, packed.size);
    save_packed((Bytes){padded, packed.size + 4});
    assert_same_art(drawn_colours(build(one_sprite("")), 0, 1, 1), (Art){1, 1, (int[]){0x070707}});
    padded[packed.size - 1] ^= 1;
    save_packed((Bytes){padded, packed.size});
    assert_contains(refusal(one_sprite("")), "the PNG is damaged");
}

/* Two rows of two indices, in chunks of 5 bytes. The filter takes the first row from the second. */
static void save_indices_in_chunks(bool filtered, int chunk_to_damage)
{
    const uint8_t rows[] = {0, 1, 2, filtered ? 2 : 0, filtered ? 1 : 2, filtered ? 255 : 1};
    uint8_t packed[64];
    uLongf size = sizeof packed;
    ck_assert_int_eq(compress(packed, &size, rows, sizeof rows), Z_OK);
    Buffer out = {.arena = &test_arena};
    buffer_text(&out, "\x89PNG\r\n\x1A\n");
    png_add_chunk(&out,
                  (Chunk){"IHDR", .body = BYTES(0, 0, 0, 2, 0, 0, 0, 2, 8, INDEXED, 0, 0, 0)});
    png_add_chunk(&out, (Chunk){"PLTE", .body = BYTES(0, 0, 0, 0, 0, 10, 0, 0, 20)});
    for (size_t at = 0; at < size; at += 5)
        png_add_chunk(&out, (Chunk){"IDAT", .body = {packed + at, size - at < 5 ? size - at : 5},
                                    .wrong_crc = (int)at / 5 == chunk_to_damage});
    png_add_chunk(&out, (Chunk){"IEND", .body = {packed, 0}});
    save("a.png", buffer_bytes(&out));
}

TEST_EACH(indices_may_be_filtered_and_in_many_chunks_that_must_all_be_sound, 2)
{
    save_indices_in_chunks(turn, -1);
    assert_same_art(drawn_colours(build(one_sprite("'transparent': 'none'")), 0, 2, 2),
                    (Art){2, 2, (int[]){10, 20, 20, 10}});
    for (int chunk = 0; chunk < 3; chunk++) {
        save_indices_in_chunks(turn, chunk);
        assert_contains(refusal(one_sprite("'transparent': 'none'")), "the PNG is damaged");
    }
}

TEST(an_index_past_the_palette_is_named)
{
    save_two_indices((int[]){1, 2}, (Chunk){0});
    assert_contains(refusal(one_sprite("")), "pixel (1,0): index 2 is past the end");
}

TEST(a_file_cut_short_anywhere_is_refused)
{
    save_two_indices((int[]){0, 1}, (Chunk){0});
    const Bytes whole = load("a.png");
    for (size_t size = 0; size < whole.size; size++) {
        save("a.png", (Bytes){whole.data, size});
        assert_contains(refusal(one_sprite("")), size >= 8   ? "cut short"
                                                 : size >= 4 ? "damaged"
                                                 : size      ? "no image"
                                                             : "empty");
    }
}
