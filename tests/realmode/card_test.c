/* Saving and restoring on the CGA and the EGA: the assembler against the portable C. */
#include "blit/core/sprerase.h"
#include "random_bank.h"
#include "remote.h"
#include "runner.h"

#include <string.h>

enum { HEIGHT = 200, ODD_ROWS = 0x2000, PLANE = 0x4000, CALLS = 400 };

static const char *const drivers[] = {DRIVER_PATHS};

static Remote remote;
static SprSurface screen;
static uint8_t expected[4][PLANE];

static int call(int request, int32_t a, int32_t b, int32_t c, int32_t d)
{
    const int result = remote_call(&remote, request, a, b, c, d);
    ck_assert_pstr_eq(remote.machine->fault, NULL);
    return result;
}

static uint8_t *card_plane(unsigned plane)
{
    return screen.planes > 1 ? remote.machine->planes.bytes[plane]
                             : remote.machine->memory + linear((Address){.segment = 0xB800});
}

/* Gives both screens the same noise, so that every byte which is restored shows. */
static void scramble(void)
{
    for (unsigned plane = 0; plane < screen.planes; plane++)
        for (size_t i = 0; i < PLANE; i++)
            expected[plane][i] = card_plane(plane)[i] = (uint8_t)between(0, 255);
}

static int32_t random_position(int32_t low, int32_t high)
{
    if (one_in(30))
        return one_in(2) ? INT16_MIN + between(0, 30) : INT16_MAX - between(0, 30);
    return one_in(2) ? between(low, high) : (one_in(2) ? low : high) + between(-35, 35);
}

TEST_EACH(saves_as_the_portable_blitter_does, 2 * COUNT_OF(drivers))
{
    const bool ega = turn % 2;
    const char *name = ega ? "ega" : "cga", *driver = drivers[turn / 2];
    const Bytes blob =
        read_whole(&test_arena, arena_printf(&test_arena, BANKS_BUILT "/%s.spr", name));
    SprBank bank = {.formats = {ega ? &spr_ega_mask : &spr_cga_mask}};
    ck_assert_int_eq(spr_open_blob(&bank, blob.data, blob.size), SPR_OK);
    spr_packed_model(&screen, ega ? SPR_TARGET_EGA : SPR_TARGET_CGA, expected[0], 320, HEIGHT,
                     ega ? 40 : 80, ega ? 4 : 1);
    screen.plane_bytes = PLANE;
    screen.odd_rows = ega ? 0 : ODD_ROWS;
    SprSaves saves;
    SprSaved records[ERASER_RECORDS];
    uint8_t room[CARD_ROOM];
    spr_saves(&saves, records, ERASER_RECORDS, room, sizeof room);

    const int folder = (int)(strrchr(driver, '/') - driver);
    remote = remote_start(&test_arena, arena_printf(&test_arena, "%.*s/%ssave%s", folder, driver,
                                                    name, strrchr(driver, '.')));
    call(ERASER_SET, 0, 0, 0, 0);
    ck_assert_int_eq(call(CARD_OPEN, 0, 0, 0, 0), SPR_OK);
    if (ega) /* the rig has planes only as Mode X sets them up */
        remote.machine->planes.sequencer.values[MEMORY_MODE] = UNCHAINED;
    ck_assert_int_eq(call(SAVE, 0, 0, 0, 0), SPR_NOT_OPEN);
    ck_assert_int_eq(remote_open(&remote, blob, true), SPR_OK);

    int results[SPR_BAD_SETUP + 1] = {0};
    random_seed = 1;
    scramble();
    for (int i = 0; i < CALLS; i++) {
        if (one_in(10)) {
            const Rect clip = {between(-9, 30), between(-9, 30), between(0, 400), between(0, 250)};
            spr_clip(&screen, clip.x, clip.y, clip.w, clip.h);
            call(CLIP, clip.x, clip.y, clip.w, clip.h);
        }
        const int32_t frame = between(0, (int32_t)bank.state.frame_count),
                      flip = one_in(9) ? 2 : one_in(4);
        const int32_t x = random_position(screen.clip_left, screen.clip_right);
        const int32_t y = random_position(screen.clip_top, screen.clip_bottom);
        const int result = spr_save(&screen, &saves, &bank, (unsigned)frame, x, y, (unsigned)flip);
        ck_assert_int_eq(call(SAVE, frame, x, y, flip), result);
        results[result]++;
        if (!one_in(8))
            continue;
        const int32_t count = one_in(2) ? (int32_t)SPR_ALL : between(0, 3);
        scramble();
        spr_restore(&saves, (unsigned)count);
        call(RESTORE, count, 0, 0, 0);
        for (unsigned plane = 0; plane < screen.planes; plane++)
            ck_assert_msg(memcmp(card_plane(plane), expected[plane], PLANE) == 0, "call %d", i);
    }
    ck_assert_int_gt(results[SPR_OK], CALLS / 8);
    ck_assert(results[SPR_TOO_BIG] && results[SPR_NO_FRAME] && results[SPR_NO_FLIP]);
}
