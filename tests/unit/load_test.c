/* Compressed banks, loading by name, and pictures. Build with SPRC_SANITIZE to see stray reads. */
#include "blit/linear/sprpict.h"
#include "test.h"

#include <lz4.h>
#include <stdlib.h>

enum { UNTOUCHED = 0xEE };

/* Rows that are often like those above them, as in art. */
static Art art_with_repeats(int width, int height, bool has_holes)
{
    const Art art = art_random(width, height, 30);
    for (int y = 0; y < height; y++) {
        const bool repeats = y > 2 && random_in(0, 1);
        for (int x = 0; x < width; x++) {
            int *pixel = art_at(art, x, y);
            *pixel = repeats ? *art_at(art, x, y - 3) : *pixel == CLEAR && !has_holes ? 1 : *pixel;
        }
    }
    return art;
}

/* It has several parts, and no picture. */
static const Built *large_bank(const char *keys)
{
    seed_random(1);
    save_art("a.png", art_with_repeats(600, 400, true));
    return build(one_sprite(text("'cell': 50, %s", keys)));
}

/* As sprc-formats(5) gives it, through liblz4. */
static Bytes expanded_by_liblz4(Bytes file)
{
    const size_t size = SPR_U32(file.data + 8);
    uint8_t *plain = NEW(uint8_t, size);
    size_t from = 20;
    memcpy(plain, file.data, from);
    plain[6] = 0;
    for (size_t at = from; at < size;) {
        const int part = (int)SPR_U16(file.data + from), block = (int)SPR_U16(file.data + from + 2);
        const char *stored = (const char *)file.data + from + 4;
        const int made = block ? LZ4_decompress_safe(stored, (char *)plain + at, block, part) : 0;
        ck_assert_int_ge(made, 0);
        memcpy(plain + at + made, stored + block, (size_t)(part - made));
        from += (size_t)(4 + block + part - made);
        at += (size_t)part;
    }
    ck_assert_uint_eq(from, file.size);
    return (Bytes){plain, size};
}

TEST(a_compressed_bank_expands_to_the_plain_one)
{
    const Bytes plain = large_bank("'compress': false")->file;
    const Built *built = large_bank("'compress': true");
    ck_assert_uint_gt(plain.size, 2 * SPR_MAX_PART);
    ck_assert_uint_lt(built->file.size, plain.size * 3 / 4);
    ck_assert(same_bytes(expanded_by_liblz4(built->file), plain));
    ck_assert(same_bytes(built->bank->file, plain));
    assert_info(built, "bytes", text("%zu", plain.size));
    assert_info(built, "compressed_bytes", text("%zu", built->file.size));
}

TEST(the_compressed_bytes_are_the_same_with_any_threads)
{
    const Bytes file = large_bank("'compress': true")->file;
    for (int threads = 1; threads < 8; threads += 4) {
        Sprc *sprc = new_sprc();
        sprc_set_threads(sprc, threads);
        ck_assert(sprc_compile(sprc, (const char *[]){"spec.json"}, 1));
        ck_assert(write_outputs(sprc, "again.spr", NULL));
        ck_assert(same_bytes(load("again.spr"), file));
    }
}

TEST(other_outputs_stay_as_they_are)
{
    ck_assert(write_outputs(large_bank("'compress': false")->sprc, "art.h", "art.asm"));
    const Bytes header = load("art.h"), include = load("art.asm");
    ck_assert(write_outputs(large_bank("'compress': true")->sprc, "art.h", "art.asm"));
    ck_assert(same_bytes(load("art.h"), header) && same_bytes(load("art.asm"), include));
}

TEST(noise_grows_by_no_more_than_its_parts_sizes)
{
    const Art art = art_filled(100, 1400, 1);
    int palette[256];
    for (int i = 0; i < 256; i++)
        palette[i] = i * 0x010101;
    for (int i = 0; i < art.width * art.height; i++)
        art.pixels[i] = random_in(0, 255);
    save_indexed("a.png", art, palette, 256, CLEAR);
    const Built *built = build(one_sprite("'cell': 100, 'compress': true"));
    ck_assert_uint_le(built->file.size, built->bank->file.size + 3 * (size_t)SPR_PART_DATA);
    ck_assert(same_bytes(expanded_by_liblz4(built->file), built->bank->file));
}

TEST_EACH(a_bank_loads_by_its_name, 2)
{
    const Built *built = large_bank(turn ? "'compress': true" : "'compress': false");
    const Bytes plain = built->bank->file;
    SprBank bank = SPR_ANY_VGA_BANK;
    ck_assert_int_eq(spr_load_file(&bank, "bank.spr"), SPR_OK);
    ck_assert_int_eq(spr_load_file(&bank, "bank.spr"), SPR_OK); /* and frees the first */
    ck_assert(same_bytes((Bytes){bank.state.blob, plain.size}, plain));
    ck_assert_int_eq(spr_load_file(&bank, "none.spr"), SPR_NO_FILE);
    ck_assert_int_eq(spr_bounds(&bank, 0, 0, &(SprRect){0}), SPR_NOT_OPEN);
    ck_assert_int_eq(spr_load_file(&bank, "a.png"), SPR_NOT_A_BANK);
    save("short.spr", (Bytes){built->file.data, built->file.size - 1});
    ck_assert_int_eq(spr_load_file(&bank, "short.spr"), SPR_DAMAGED);
    ck_assert_ptr_null(bank.state.allocated);

    uint8_t *memory = malloc(plain.size);
    ck_assert_int_eq(spr_load_file_into(&bank, "bank.spr", memory, plain.size - 1), SPR_TOO_BIG);
    ck_assert_int_eq(spr_load_file_into(&bank, "bank.spr", memory, plain.size), SPR_OK);
    spr_unload(&bank); /* which leaves the game's memory alone */
    ck_assert_int_eq(spr_bounds(&bank, 0, 0, &(SprRect){0}), SPR_NOT_OPEN);
    ck_assert(same_bytes((Bytes){memory, plain.size}, plain));
    free(memory);
    ck_assert_int_eq(spr_open_blob(&bank, built->file.data, built->file.size),
                     turn ? SPR_COMPRESSED : SPR_OK);
}

/* ---- Pictures ---- */

typedef struct Screen {
    SprSurface surface;
    Bytes bytes;
} Screen;

static Screen new_screen(bool planar)
{
    enum { WIDTH = 320, HEIGHT = 240 };
    uint8_t *bytes = NEW(uint8_t, WIDTH * HEIGHT);
    Screen screen = {
        .bytes = {memset(bytes, UNTOUCHED, (size_t)WIDTH * HEIGHT), (size_t)WIDTH * HEIGHT}};
    if (planar)
        spr_modex_model(&screen.surface, bytes, WIDTH, HEIGHT, WIDTH / SPR_PLANES);
    else
        spr_surface(&screen.surface, bytes, WIDTH, HEIGHT, WIDTH);
    return screen;
}

static int show(const char *path, const Screen *screen, unsigned frame, int x, int y)
{
    SprPicture picture;
    uint8_t *memory = malloc(SPR_PICTURE_BYTES);
    int result = spr_picture_open(&picture, path, memory, SPR_PICTURE_BYTES);
    if (result == SPR_OK)
        result = spr_picture_draw(&picture, &screen->surface, frame, x, y);
    spr_picture_close(&picture);
    free(memory);
    return result;
}

static void assert_shows_as_drawn(const Built *built, bool planar, unsigned frame)
{
    for (int place = 0; place < 6; place++) {
        Screen streamed = new_screen(planar), whole = new_screen(planar);
        const int x = place ? random_in(-200, 200) : 0, y = place ? random_in(-150, 150) : 0;
        if (place > 2) {
            const Rect clip = {random_in(0, 150), random_in(0, 100), random_in(0, 200), 120};
            spr_clip(&streamed.surface, clip.x, clip.y, clip.w, clip.h);
            spr_clip(&whole.surface, clip.x, clip.y, clip.w, clip.h);
        }
        ck_assert_int_eq(show("bank.spr", &streamed, frame, x, y), SPR_OK);
        ck_assert_int_eq(spr_draw(&whole.surface, &built->bank->opened, frame, x, y, 0), SPR_OK);
        ck_assert(same_bytes(streamed.bytes, whole.bytes));
        ck_assert(place || !same_bytes(streamed.bytes, new_screen(planar).bytes));
    }
}

static const char *picture_keys(int turn)
{
    return text("'target': '%s', 'compress': %s, 'transparent': 0", turn & 1 ? "modex" : "vga",
                turn & 2 ? "true" : "false");
}

/* The last sprite is one colour, so its bands share a payload. */
TEST_EACH(a_picture_shows_as_it_would_be_drawn, 4)
{
    seed_random(turn);
    save_art("solid.png", art_with_repeats(320, 240, false));
    save_art("holes.png", art_with_repeats(317, 200, true));
    save_art("flat.png", art_filled(320, 240, 5));
    const Built *built = build(
        text("{%s, 'sprites': {'solid': {'image': 'solid.png'}, 'holes': {'image': 'holes.png', "
             "'origin': [5, -3], 'mirror': 'x'}, 'code': {'image': 'holes.png', 'format': 'code', "
             "'rects': [[0, 0, 30, 20]]}, 'thin': {'image': 'solid.png', 'rects': [[0, 0, 3, 9]]},"
             "'flat': {'image': 'flat.png'}}}",
             picture_keys(turn)));
    for (unsigned frame = 0; frame < built->bank->frame_count; frame++)
        assert_shows_as_drawn(built, turn & 1, frame);
}

TEST(the_stated_memory_serves_a_dozen_screens_of_256_colours)
{
    save_art("a.png", art_with_repeats(320, 12 * 240, false));
    const Built *built = build(one_sprite(
        text("%s, 'cell': [320, 240], 'palette': 'vga', 'nearest': true", picture_keys(3))));
    assert_shows_as_drawn(built, true, 11);
}

TEST(a_picture_has_its_colours_before_it_is_drawn)
{
    static SprByte memory[SPR_PICTURE_BYTES];
    save_art("a.png", art_with_repeats(320, 200, false));
    const Built *built = build(one_sprite(picture_keys(2)));
    const Screen screen = new_screen(false);
    SprPicture picture;
    SprData rgb, expected;
    ck_assert_int_eq(spr_picture_open(&picture, "bank.spr", memory, sizeof memory), SPR_OK);
    ck_assert_int_eq(spr_set_palette(&picture.colours), SPR_OK);
    ck_assert_uint_eq(spr_palette_id, built->bank->palette_id);
    ck_assert_int_eq(spr_sprite(&picture.colours, 0, &(SprSprite){0}), SPR_NO_FRAME);
    spr_palette_id++;
    ck_assert_int_eq(spr_picture_draw(&picture, &screen.surface, 0, 0, 0), SPR_WRONG_PALETTE);
    spr_palette_id = 0;
    ck_assert_int_eq(spr_picture_draw(&picture, &screen.surface, 0, 0, 0), SPR_OK);
    ck_assert_int_eq(spr_picture_draw(&picture, &screen.surface, 0, 0, 0), SPR_NOT_OPEN);
    spr_picture_close(&picture);
    const unsigned count = spr_colours(&built->bank->opened, &expected);
    ck_assert_uint_eq(spr_colours(&picture.colours, &rgb), count);
    ck_assert_mem_eq(rgb, expected, (size_t)count * 3);
}

TEST(what_is_no_picture_is_refused_before_anything_is_drawn)
{
    const Screen screen = new_screen(false), planar = new_screen(true);
    save_art("a.png", art_of("12./.21"));
    build("{'image': 'a.png', 'sprites': {'a': {}, 'xor': {'format': 'xor'},"
          "'both': {'compose': [[{'sprite': 'a'}, {'sprite': 'a', 'at': [1, 1]}]]}}}");
    ck_assert_int_eq(show("bank.spr", &screen, 1, 0, 0), SPR_NOT_A_PICTURE);
    ck_assert_int_eq(show("bank.spr", &screen, 2, 0, 0), SPR_NOT_A_PICTURE);
    ck_assert_int_eq(show("bank.spr", &screen, 3, 0, 0), SPR_NO_FRAME);
    ck_assert_int_eq(show("bank.spr", &planar, 0, 0, 0), SPR_WRONG_TARGET);
    ck_assert_int_eq(show("none.spr", &screen, 0, 0, 0), SPR_NO_FILE);
    ck_assert_int_eq(show("a.png", &screen, 0, 0, 0), SPR_NOT_A_BANK);
    large_bank("'compress': true");
    ck_assert_int_eq(show("bank.spr", &screen, 0, 0, 0), SPR_TOO_BIG);
    ck_assert(same_bytes(screen.bytes, new_screen(false).bytes));
}

TEST_EACH(a_damaged_picture_is_reported, 4)
{
    seed_random(turn);
    save_art("a.png", art_with_repeats(320, 110, true));
    const Bytes file = build(one_sprite(picture_keys(turn)))->file;
    const Screen whole = new_screen(turn & 1), screen = new_screen(turn & 1);
    ck_assert_int_eq(show("bank.spr", &whole, 0, 0, 0), SPR_OK);
    for (int i = 0; i < 150; i++) {
        uint8_t *copy = arena_copy(&test_arena, file.data, file.size);
        const int at = random_in(SPR_FILE_SIZE, i % 2 ? 500 : (int)file.size - 1);
        copy[at] ^= (uint8_t)(i % 5 ? 1 << random_in(0, 7) : 0);
        save("bad.spr", (Bytes){copy, i % 5 ? file.size : (size_t)at});
        spr_fill(&screen.surface, UNTOUCHED);
        /* Another distance can lead to the same bytes. */
        if (show("bad.spr", &screen, 0, 0, 0) == SPR_OK)
            ck_assert(turn & 2 && same_bytes(screen.bytes, whole.bytes));
    }
}
