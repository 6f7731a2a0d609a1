/* A damaged .spr file is refused, or is harmless. Build with SPRC_SANITIZE to see stray reads. */
#include "test.h"

#include <stdlib.h>

static Bytes varied_bank(void)
{
    save_indexed("a.png", art_of("12.3456./.6.5..4./123456.1"), (int[]){0, 1, 2, 3, 4, 5, 6}, 7, 0);
    return build("{'image': 'a.png', 'cell': [4, 3], 'sprites': {"
                 "'spans': {'mirror': 'x', 'boxes': {'body': [0, 0, 2, 2]}, 'animations': "
                 "  {'go': {'frames': '0-1', 'next': 'stay'}, 'stay': {'frames': 1}}},"
                 "'bare': {'clip': false}, 'indexed': {'format': 'indexed'},"
                 "'solid': {'format': 'indexed', 'rects': [[0, 2, 4, 1]]},"
                 "'mask': {'format': 'mask'}, 'xor': {'format': 'xor'}, 'code': {'format': 'code'},"
                 "'both': {'compose': [[{'sprite': 'spans'}, {'sprite': 'code', 'at': [2, 1]}]]}}}")
        ->file;
}

/* Not from the arena, so that the sanitizer knows where it ends. */
static uint8_t *exact_copy(Bytes bytes)
{
    uint8_t *copy = malloc(bytes.size ? bytes.size : 1);
    if (!copy)
        abort();
    return memcpy(copy, bytes.data, bytes.size);
}

static int open_copy(Bytes bytes)
{
    SprBank bank = SPR_ANY_VGA_BANK;
    uint8_t *copy = exact_copy(bytes);
    const int result = spr_open_blob(&bank, copy, bytes.size);
    free(copy);
    return result;
}

/* A few bytes at a time, as a read function may. */
static unsigned read_some(void *source, SprByte *to, unsigned count)
{
    Bytes *rest = source;
    const size_t given = (size_t)min32(min32((int32_t)count, 7), (int32_t)rest->size);
    memcpy(to, rest->data, given);
    *rest = (Bytes){rest->data + given, rest->size - given};
    return (unsigned)given;
}

static int load_into(size_t capacity, Bytes file)
{
    SprBank bank = SPR_ANY_VGA_BANK;
    uint8_t *memory = malloc(capacity);
    const int result = spr_load(&bank, memory, capacity, read_some, &file);
    free(memory);
    return result;
}

TEST(the_loader_needs_the_whole_file_and_room_for_it)
{
    const Bytes file = varied_bank();
    ck_assert_int_eq(load_into(file.size, file), SPR_OK);
    ck_assert_int_eq(load_into(file.size - 1, file), SPR_TOO_BIG);
    ck_assert_int_eq(load_into(3, file), SPR_TOO_BIG);
    ck_assert_int_eq(load_into(file.size, load("a.png")), SPR_NOT_A_BANK);
    for (size_t size = 0; size < file.size; size++) {
        const int expected = size < 4 ? SPR_NOT_A_BANK : SPR_DAMAGED;
        const Bytes start = {file.data, size};
        if (open_copy(start) != expected || load_into(file.size, start) != expected)
            ck_abort_msg("cut to %zu bytes, it is not refused as it should be", size);
    }
}

TEST(any_changed_bit_is_noticed)
{
    const Bytes file = varied_bank();
    uint8_t *changed = arena_copy(&test_arena, file.data, file.size);
    for (size_t bit = 0; bit < file.size * 8; bit++) {
        changed[bit / 8] ^= (uint8_t)(1 << bit % 8);
        if (open_copy((Bytes){changed, file.size}) == SPR_OK)
            ck_abort_msg("bit %zu of byte %zu can change unnoticed", bit % 8, bit / 8);
        changed[bit / 8] = file.data[bit / 8];
    }
    changed[SPR_FILE_VERSION]++;
    ck_assert_int_eq(open_copy((Bytes){changed, file.size}), SPR_NEWER_BANK);
}

/* Changes a few bytes, and makes the checksum agree. Free the result. */
static uint8_t *damaged(Bytes file)
{
    uint8_t *copy = exact_copy(file);
    for (int changes = random_in(1, 3); changes; changes--) {
        uint8_t *byte = copy + random_in(SPR_FILE_SLOTS, (int)file.size - 1);
        const int values[] = {0, 0xFF, *byte + 1, *byte - 1, random_in(0, 15), random_in(0, 255)};
        *byte = (uint8_t)values[random_in(0, COUNT_OF(values) - 1)];
    }
    resealed(copy, file.size);
    return copy;
}

static void draw_everything(const SprBank *bank)
{
    enum { SIDE = 12, BORDER = 3, SHADE = 0xEE };
    uint8_t pixels[SIDE][SIDE];
    memset(pixels, SHADE, sizeof pixels);
    const Rect clip = {BORDER, BORDER, SIDE - 2 * BORDER, SIDE - 2 * BORDER};
    SprSurface surface;
    spr_surface(&surface, pixels[0], SIDE, SIDE, SIDE);
    spr_clip(&surface, clip.x, clip.y, clip.w, clip.h);
    SprSprite sprite;
    spr_find_sprite(bank, "spans", &sprite);
    spr_set_palette(bank);
    for (unsigned view = 0; view < 16 * 4; view++)
        for (int at = 1; at < SIDE - BORDER; at += 3)
            spr_draw(&surface, bank, view / 4, at, at, view % 4);
    spr_palette_id = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        if (pixels[i / SIDE][i % SIDE] != SHADE &&
            !rect_contains(clip, (Rect){i % SIDE, i / SIDE, 1, 1}))
            ck_abort_msg("a damaged bank drew outside the clip rectangle");
}

TEST(damage_under_a_good_checksum_never_draws_out_of_bounds)
{
    enum { TRIES = 20000 };
    const Bytes file = varied_bank();
    seed_random(1);
    int accepted = 0;
    for (int i = 0; i < TRIES; i++) {
        uint8_t *copy = damaged(file);
        SprBank bank = SPR_ANY_VGA_BANK;
        accepted += spr_open_blob(&bank, copy, file.size) == SPR_OK;
        draw_everything(&bank);
        free(copy);
    }
    ck_assert(accepted > TRIES / 20 && accepted < TRIES / 2);
}

TEST(the_commands_survive_damage_under_a_good_checksum)
{
    const Bytes file = varied_bank();
    seed_random(2);
    for (int accepted = 0; accepted < 200;) {
        uint8_t *copy = damaged(file);
        if (open_copy((Bytes){copy, file.size}) == SPR_OK) {
            accepted++;
            save("damaged.spr", (Bytes){copy, file.size});
            const Built built = {.sprc = sprc_new()};
            bool done = sprc_open(built.sprc, "damaged.spr");
            if (done) {
                assert_info(&built, "target", "'vga'");
                ck_assert_ptr_nonnull(sprc_info(built.sprc, false));
                done = sprc_unpack(built.sprc, text("frames%d", accepted));
                done &= sprc_check(built.sprc, (const char *[]){"spec.json"}, 1);
            }
            ck_assert(done == (sprc_diagnostic_count(built.sprc) == 0));
            sprc_free(built.sprc);
        }
        free(copy);
    }
}
