/* The assembler that erases, against the portable C. Arguments: builds of driver.c with ERASER. */
#include "blit/core/sprerase.h"
#include "random_bank.h"
#include "remote.h"
#include "runner.h"
#include "shape.h"

#include <stdlib.h>
#include <string.h>

enum { BANKS = 10, FRAMES = 8, CALLS = 300, AREAS = 3, WATCHED = AREAS * SEGMENT_BYTES };
enum { SCREEN, BACKGROUND, ROOM };

static const char *const drivers[] = {DRIVER_PATHS};
enum { DRIVERS = COUNT_OF(drivers) };

static Remote remote;

/* The emulator has one plane. So that the host's first planes match it, the others come after. */
static uint8_t expected[SPR_PLANES * WATCHED];
static SprSurface surfaces[AREAS];
static SprSaved records[ERASER_RECORDS];
static SprSaves saves;
static SprBank bank;

static int call(int request, int32_t a, int32_t b, int32_t c, int32_t d)
{
    const int result = remote_call(&remote, request, a, b, c, d);
    ck_assert_pstr_eq(remote.machine->fault, NULL);
    return result;
}

static void make_surface(size_t area, bool modex, int32_t pitch, int32_t height)
{
    uint8_t *bytes = expected + area * SEGMENT_BYTES;
    if (modex)
        spr_modex_model(&surfaces[area], bytes, pitch * SPR_PLANES, height, pitch);
    else
        spr_surface(&surfaces[area], bytes, pitch, height, pitch);
    surfaces[area].plane_bytes = modex ? WATCHED : 0;
}

static void set_up(bool modex)
{
    const int32_t pitch = (one_in(2) ? 320 : between(20, 400)) / (modex ? SPR_PLANES : 1);
    const int32_t height = between(1, 160), paragraphs = one_in(3) ? between(1, 30) : 4000;
    make_surface(SCREEN, modex, pitch, height);
    make_surface(BACKGROUND, modex, pitch, height);
    make_surface(ROOM, modex, 16, paragraphs);
    spr_saves_on(&saves, records, ERASER_RECORDS, &surfaces[ROOM]);
    call(ERASER_SET, surfaces[SCREEN].target, pitch, height, paragraphs);
}

static void open_bank(bool modex, bool as_blocks)
{
    Sketch sketch = {.arena = &test_arena, .frames = FRAMES, .flip_shift = 1, .modex = modex};
    /* Banks for both CPUs take turns on a 386. */
    sketch.for_386 = remote.machine->is_386 && !one_in(4);
    for (int i = 0; i < FRAMES * 2; i++) {
        const int32_t width = one_in(6) ? between(90, 310) : between(1, 30), rows = between(1, 7);
        *LIST_ADD(&test_arena, &sketch.views) = (View){.format = SPR_ID_BLANK};
        Picture picture = random_picture(&test_arena, width, rows, one_in(4) ? 400 : 14, 0);
        picture.box.h = i == 2 ? 0 : rows;
        sketch_shapes(&sketch, picture, one_in(2));
    }
    for (size_t i = 0; i < (modex ? SPR_PLANES : 1); i++)
        sketch.shapes.items[i] = shape_missing(&test_arena, SPR_NO_SHAPE);
    const Bytes blob = sketch_blob(&sketch);
    bank = modex ? (SprBank)SPR_ANY_MODEX_BANK : (SprBank)SPR_ANY_VGA_BANK;
    ck_assert_int_eq(spr_open_blob(&bank, blob.data, blob.size), SPR_OK);
    ck_assert_int_eq(remote_open(&remote, blob, as_blocks), SPR_OK);
}

static int32_t random_position(int32_t low, int32_t high)
{
    if (one_in(30))
        return one_in(2) ? INT16_MIN + between(0, 30) : INT16_MAX - between(0, 30);
    return one_in(2) ? between(low - 100, high) : (one_in(2) ? low : high) + between(-35, 20);
}

static SprItem random_item(const SprSurface *screen)
{
    const int32_t frame = between(0, FRAMES), flip = one_in(20) ? 2 : between(0, 1);
    const int32_t x = random_position(screen->clip_left, screen->clip_right);
    const int32_t y = random_position(screen->clip_top, screen->clip_bottom);
    return (SprItem){(unsigned)frame, x, y, (unsigned)flip};
}

static int erase_on_host(SprItem item)
{
    return spr_erase(&surfaces[SCREEN], &surfaces[BACKGROUND], &bank, item.frame, item.x, item.y,
                     item.flip);
}

/* The list is held to single calls. */
static int compare_list(void)
{
    SprItem items[MAX_ITEMS];
    const int32_t count = between(0, MAX_ITEMS);
    int first_error = SPR_OK;
    for (int32_t i = 0; i < count; i++) {
        items[i] = random_item(&surfaces[SCREEN]);
        const int result = erase_on_host(items[i]);
        first_error = first_error == SPR_OK ? result : first_error;
    }
    remote_set_items(&remote, items, (size_t)count);
    ck_assert_int_eq(call(ERASE_LIST, count, 0, 0, 0), first_error);
    return first_error;
}

static int compare_call(void)
{
    SprSurface *screen = &surfaces[SCREEN];
    if (one_in(10)) {
        const Rect clip = {between(-20, 20), between(-20, 20), between(0, 500), between(0, 250)};
        spr_clip(screen, clip.x, clip.y, clip.w, clip.h);
        call(CLIP, clip.x, clip.y, clip.w, clip.h);
    }
    if (one_in(8)) {
        const int32_t count = one_in(3) ? (int32_t)SPR_ALL : between(0, 3);
        spr_restore(&saves, (unsigned)count);
        return call(RESTORE, count, 0, 0, 0);
    }
    if (one_in(6))
        return compare_list();
    const SprItem item = random_item(screen);
    const bool erases = one_in(2);
    const int result = erases
                           ? erase_on_host(item)
                           : spr_save(screen, &saves, &bank, item.frame, item.x, item.y, item.flip);
    ck_assert_int_eq(
        call(erases ? ERASE : SAVE, (int32_t)item.frame, item.x, item.y, (int32_t)item.flip),
        result);
    return result;
}

TEST_EACH(erases_as_the_portable_blitter_does, 2 * DRIVERS)
{
    int results[SPR_NO_SHAPE + 1] = {0};
    remote = remote_start(&test_arena, drivers[turn % DRIVERS]);
    remote.machine->is_386 = turn >= DRIVERS;
    remote.machine->timed = remote.box.int_bytes == 2;
    uint8_t *memory = remote.machine->memory + linear((Address){.segment = ERASER_SCREEN});
    random_seed = 1;
    for (int round = 0; round < BANKS * 2; round++) {
        for (size_t i = 0; i < WATCHED; i++)
            expected[i] = memory[i] = (uint8_t)between(0, 255);
        set_up(round >= BANKS);
        open_bank(round >= BANKS, round % 2);
        for (int i = 0; i < CALLS; i++) {
            results[compare_call()]++;
            ck_assert_msg(memcmp(memory, expected, WATCHED) == 0, "round %d, call %d", round, i);
        }
    }
    ck_assert_int_gt(results[SPR_OK], BANKS * CALLS);
    ck_assert(results[SPR_TOO_BIG] && results[SPR_NO_FRAME] && results[SPR_NO_FLIP] &&
              results[SPR_NO_SHAPE]);
    call(ERASER_SET, SPR_TARGET_VGA, 320, 200, 1);
    ck_assert_int_eq(call(ERASE, 1, 0, 0, 0), SPR_WRONG_TARGET);
    remote_set_items(&remote, &(SprItem){.frame = 1}, 1);
    ck_assert_int_eq(call(ERASE_LIST, 1, 0, 0, 0), SPR_WRONG_TARGET);
    open_bank(true, true);
    call(ERASER_SET, SPR_TARGET_MODEX, 80, 200, 1);
    call(SURFACE_AT, ERASER_SCREEN, 80, 200, 80);
    ck_assert_int_eq(call(SAVE, 1, 0, 0, 0), SPR_WRONG_TARGET);
}
