/* Erasing, saving and restoring, on both targets, against what drawing changes. */
#include "test.h"

#include "blit/core/sprerase.h"

#include <limits.h>

enum { WIDTH = 320, HEIGHT = 30, PIXELS = WIDTH * HEIGHT, FRAMES = FORMAT_COUNT + 1, CROWD = 12 };

typedef struct Spot {
    unsigned frame, flip;
    int x, y;
} Spot;

static bool planar;

static SprSurface surface_of(uint8_t *bytes)
{
    SprSurface surface;
    if (planar)
        spr_modex_model(&surface, bytes, WIDTH, HEIGHT, WIDTH / 4);
    else
        spr_surface(&surface, bytes, WIDTH, HEIGHT, WIDTH);
    return surface;
}

static SprSurface noise(int least, int most)
{
    uint8_t *bytes = NEW(uint8_t, PIXELS);
    for (int i = 0; i < PIXELS; i++)
        bytes[i] = (uint8_t)random_in(least, most);
    return surface_of(bytes);
}

static uint8_t pixel(const SprSurface *surface, int x, int y)
{
    return surface->pixels[planar ? x % 4 * (PIXELS / 4) + (y * WIDTH + x) / 4 : y * WIDTH + x];
}

/* A sprite in each format, and a composite of two. */
static const SprBank *random_bank(int turn)
{
    const char *sprites = "";
    seed_random(turn);
    planar = turn % 2;
    for (int format = 0; format < FORMAT_COUNT; format++) {
        const int width = random_in(1, random_in(0, 4) ? 24 : 300), height = random_in(1, 12);
        save_art(text("%d.png", format), art_random(width, height, random_in(1, width * 2)));
        sprites = text("%s's%d': {'image': '%d.png', 'format': '%s'}, ", sprites, format, format,
                       format_names[format]);
    }
    return &build(text("{'target': '%s', 'mirror': 'xy', 'sprites': {%s 'both': {'compose': "
                       "[[{'sprite': 's0', 'frame': 0}, {'sprite': 's4', 'frame': 0, "
                       "'at': [5, -3], 'flip': 'x'}]]}}}",
                       planar ? "modex" : "vga", sprites))
                ->bank->opened;
}

static Spot random_spot(void)
{
    Spot spot = {.frame = (unsigned)random_in(0, FRAMES - 1)};
    spot.flip = (unsigned)random_in(0, 3);
    spot.x = random_in(0, 1) ? random_in(-20, 30) : random_in(WIDTH - 40, WIDTH);
    spot.y = random_in(-10, HEIGHT);
    if (random_in(0, 30) == 0)
        spot.x = spot.y % 2 ? INT_MIN : INT_MAX;
    return spot;
}

static void random_clip(SprSurface *surface)
{
    const int left = random_in(-9, 9), top = random_in(-9, 9);
    spr_clip(surface, left, top, WIDTH - random_in(0, 15), HEIGHT - top);
}

/* Whether a pixel's byte holds one that was drawn, and one that the clip rectangle shows. */
static bool is_covered(const SprSurface *drawn_on, const SprSurface *clipped, int x, int y)
{
    const int count = planar ? 4 : 1, first = x - x % count;
    bool any = false;
    for (int i = first; i < first + count; i++)
        any |= pixel(drawn_on, i, y) != 0;
    return any && first + count > clipped->clip_left && first < clipped->clip_right &&
           y >= clipped->clip_top && y < clipped->clip_bottom;
}

TEST_EACH(erasing_changes_only_the_bytes_that_are_covered, 16)
{
    const SprBank *bank = random_bank(turn);
    const SprSurface background = noise(1, 255), drawn_on = noise(0, 0);
    SprSurface screen = noise(0, 0);
    for (int i = 0; i < 40; i++) {
        const Spot spot = random_spot();
        memset(screen.pixels, 0, PIXELS);
        memset(drawn_on.pixels, 0, PIXELS);
        random_clip(&screen);
        ck_assert_int_eq(spr_draw(&drawn_on, bank, spot.frame, spot.x, spot.y, spot.flip), SPR_OK);
        ck_assert_int_eq(
            spr_erase(&screen, &background, bank, spot.frame, spot.x, spot.y, spot.flip), SPR_OK);
        int wrong = 0;
        for (int at = 0; at < PIXELS; at++) {
            const int x = at % WIDTH, y = at / WIDTH;
            wrong += pixel(&screen, x, y) !=
                     (is_covered(&drawn_on, &screen, x, y) ? pixel(&background, x, y) : 0);
        }
        ck_assert_int_eq(wrong, 0);
    }
}

TEST_EACH(a_list_does_what_a_call_for_each_item_does, 8)
{
    const SprBank *bank = random_bank(turn);
    const SprSurface background = noise(1, 255);
    SprSurface listed = noise(0, 0), single = noise(0, 0);
    for (int i = 0; i < 40; i++) {
        const bool erases = i % 2;
        const unsigned count = (unsigned)random_in(0, CROWD);
        SprItem items[CROWD];
        int first_error = SPR_OK;
        random_clip(&listed);
        spr_clip(&single, listed.clip_left, listed.clip_top, listed.clip_right - listed.clip_left,
                 listed.clip_bottom - listed.clip_top);
        for (SprItem *item = items; item < items + count; item++) {
            const Spot spot = random_spot();
            *item = (SprItem){spot.frame, spot.x, spot.y, spot.flip};
            item->frame += random_in(0, 15) ? 0 : FRAMES;
            item->flip += random_in(0, 15) ? 0 : 4;
            const int result =
                erases
                    ? spr_erase(&single, &background, bank, item->frame, spot.x, spot.y, item->flip)
                    : spr_draw(&single, bank, item->frame, spot.x, spot.y, item->flip);
            first_error = first_error ? first_error : result;
        }
        ck_assert_int_eq(erases ? spr_erase_list(&listed, &background, bank, items, count)
                                : spr_draw_list(&listed, bank, items, count),
                         first_error);
        ck_assert_mem_eq(listed.pixels, single.pixels, PIXELS);
    }
    const SprBank closed = SPR_ANY_VGA_BANK;
    ck_assert_int_eq(spr_draw_list(&listed, &closed, NULL, 0), SPR_OK);
    ck_assert_int_eq(spr_erase_list(&listed, &background, &closed, NULL, 0), SPR_OK);
    ck_assert_int_eq(spr_draw_list(&listed, &closed, &(SprItem){0}, 1), SPR_NOT_OPEN);
    ck_assert_int_eq(spr_erase_list(&listed, &background, &closed, &(SprItem){0}, 1), SPR_NOT_OPEN);
}

TEST_EACH(each_restore_undoes_one_of_a_crowd, 16)
{
    const SprBank *bank = random_bank(turn);
    SprSurface screen = noise(0, 255);
    const SprSurface room = noise(0, 0);
    const uint8_t *before[CROWD];
    SprSaved records[CROWD];
    SprSaves saves;
    int count = 0;
    spr_saves_on(&saves, records, CROWD, &room);
    for (int i = 0; i < CROWD * 2; i++) {
        const Spot spot = random_spot();
        random_clip(&screen);
        const int result = spr_save(&screen, &saves, bank, spot.frame, spot.x, spot.y, spot.flip);
        if (result == SPR_TOO_BIG)
            continue;
        ck_assert(result == SPR_OK && count < CROWD);
        before[count++] = arena_copy(&test_arena, screen.pixels, PIXELS);
        ck_assert_int_eq(spr_draw(&screen, bank, spot.frame, spot.x, spot.y, spot.flip), SPR_OK);
    }
    ck_assert_int_gt(count, 3);
    while (count > 2) {
        spr_restore(&saves, 1);
        ck_assert_mem_eq(screen.pixels, before[--count], PIXELS);
    }
    spr_restore(&saves, SPR_ALL);
    ck_assert_mem_eq(screen.pixels, before[0], PIXELS);
}

TEST(too_little_room_saves_nothing)
{
    save_art("a.png", art_of("12./345"));
    const SprBank *bank = &build(one_sprite("'format': 'code', 'clip': false"))->bank->opened;
    const SprSurface screen = noise(1, 255);
    uint8_t room[7] = {0};
    unsigned long bytes = 0;
    SprSaved record;
    SprSaves saves;
    ck_assert_int_eq(spr_room(bank, 0, 0, &bytes), SPR_OK);
    ck_assert_uint_eq(bytes, 6);
    spr_saves(&saves, &record, 1, room, bytes - 1);
    ck_assert_int_eq(spr_save(&screen, &saves, bank, 0, 0, 0, 0), SPR_TOO_BIG);
    ck_assert_mem_eq(room, (uint8_t[sizeof room]){0}, sizeof room);
    spr_saves(&saves, &record, 1, room, bytes);
    ck_assert_int_eq(spr_save(&screen, &saves, bank, 0, 0, 0, 0), SPR_OK);
    ck_assert(room[5] && !room[2] && !room[6]);
    spr_forget(&saves);
    ck_assert_int_eq(spr_save(&screen, &saves, bank, 0, -1, 0, 0), SPR_OK);
}

TEST(mismatches_are_errors)
{
    save_art("a.png", art_of("12./345"));
    const SprBank *bank = &build("{'image': 'a.png', 'sprites': {'a': {'mirror': 'x'}, "
                                 "'b': {'erase': false}}}")
                               ->bank->opened;
    const SprSurface screen = noise(0, 0);
    SprSurface other;
    ck_assert_int_eq(spr_erase(&screen, &screen, bank, 1, 0, 0, 0), SPR_NO_SHAPE);
    ck_assert_int_eq(spr_erase(&screen, &screen, bank, 1, 0, 0, 1), SPR_NO_FLIP);
    ck_assert_int_eq(spr_erase(&screen, &screen, bank, 0, 0, 0, 2), SPR_NO_FLIP);
    ck_assert_int_eq(spr_erase(&screen, &screen, bank, 2, 0, 0, 0), SPR_NO_FRAME);
    spr_surface(&other, screen.pixels, WIDTH, HEIGHT - 1, WIDTH);
    ck_assert_int_eq(spr_erase(&screen, &other, bank, 0, 0, 0, 0), SPR_WRONG_TARGET);
    spr_modex_model(&other, screen.pixels, WIDTH, HEIGHT, WIDTH / 4);
    ck_assert_int_eq(spr_erase(&other, &other, bank, 0, 0, 0, 0), SPR_WRONG_TARGET);
}

TEST(a_shape_too_intricate_for_a_block_is_its_box)
{
    const Art art = art_filled(201, 201, CLEAR);
    for (int i = 0; i < 201 * 201; i += 2)
        art.pixels[i] = 1;
    save_art("a.png", art);
    const Bytes shape = bank_shape(build(one_sprite("'format': 'spans'"))->bank, 0, 0, 0);
    ck_assert(shape.size == SPR_SHAPE_RUNS && shape.data[SPR_SHAPE_SOLID]);
}

/* The header's box and flags, a run, and the routine. */
TEST_EACH(the_check_finds_any_changed_byte_of_a_shape, 2)
{
    save_art("a.png", art_of("12.../.3456/7...8"));
    const Built *built =
        build(one_sprite(text("'format': 'code', 'cpu': '%s'", turn ? "386" : "8086")));
    const Bytes shape = bank_shape(built->bank, 0, 0, 0);
    ck_assert_uint_ne(SPR_U16(shape.data + (turn ? SPR_SHAPE_FLAT_ROUTINE : SPR_SHAPE_ROUTINE)), 0);
    const char *spec = "spec.json";
    for (size_t i = 0; i < shape.size; i++) {
        save("bank.spr", with_byte(built->file, shape.data + i, shape.data[i] ^ 1));
        Sprc *sprc = new_sprc();
        ck_assert_msg(!sprc_open(sprc, "bank.spr") || !sprc_check(sprc, &spec, 1), "byte %zu", i);
    }
}
