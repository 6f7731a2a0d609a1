#include "screens.h"

#include <string.h>

static const char *const drivers[] = {DRIVER_PATHS};

bool modex, for_386;
Remote remote;
SprBank bank;
HostSurface host;
SprSurface *const surface = &host.surface;
uint8_t expected[WATCHED];
SprSurface pages[3];

int call(int request, int32_t a, int32_t b, int32_t c, int32_t d)
{
    const int result = remote_call(&remote, request, a, b, c, d);
    ck_assert_pstr_eq(remote.machine->fault, NULL);
    return result;
}

uint8_t *watched(void)
{
    return remote.machine->memory + linear((Address){.segment = VIDEO_SEGMENT}) - GUARD;
}

void open_modex(int lines, int count, int width, int height, int result)
{
    ck_assert_int_eq(spr_modex_open(lines, pages, count, width, height), result);
    ck_assert_int_eq(call(MODEX_OPEN, lines, count, width, height), result);
}

static void start_modex(void)
{
    Planes *planes = &remote.machine->planes;
    memset(planes->bytes, 1, sizeof planes->bytes);
    open_modex(200, 1, 320, 200, SPR_OK);
    ck_assert_mem_eq(pages->pixels, planes->bytes, sizeof planes->bytes);
    for (size_t i = 0; i < sizeof planes->bytes; i++)
        pages->pixels[i] = (uint8_t)between(0, 255);
    memcpy(planes->bytes, pages->pixels, sizeof planes->bytes);
    *surface = (SprSurface){0};
}

void start(int driver)
{
    const char *path = drivers[driver % DRIVERS];
    modex = driver / DRIVERS % 2;
    remote = remote_start(&test_arena, modex ? modex_driver(&test_arena, path) : path);
    ck_assert_pstr_eq(remote.machine->fault, NULL);
    remote.machine->timed = remote.box.int_bytes == 2;
    remote.machine->is_386 = for_386 = driver >= 2 * DRIVERS;
    random_seed = 1;
    for (size_t i = 0; i < WATCHED; i++)
        expected[i] = watched()[i] = (uint8_t)between(0, 255);
    if (modex)
        start_modex();
}

bool screens_agree(void)
{
    const Planes *planes = &remote.machine->planes;
    return memcmp(watched(), expected, WATCHED) == 0 &&
           (!modex || memcmp(planes->bytes, pages->pixels, sizeof planes->bytes) == 0);
}

void open_on_host(Bytes blob)
{
    static SprFormat code;
    const Format *format =
        sketch_format(&(Sketch){.modex = modex, .for_386 = for_386}, SPR_ID_CODE16);
    bank = modex ? (SprBank)SPR_ANY_MODEX_BANK : (SprBank)SPR_ANY_VGA_BANK;
    ck_assert_int_eq(spr_open_blob(&bank, blob.data, blob.size), SPR_OK);
    code = *format->blitter;
    code.draw = format->emulate;
    SPR_FORMAT_OF(&bank, SPR_ID_CODE16) = &code;
}

void take_offscreen(int32_t width, int32_t height)
{
    ck_assert_int_eq(spr_modex_offscreen(surface, width, height), SPR_OK);
    ck_assert_int_eq(call(OFFSCREEN, width, height, 0, 0), SPR_OK);
}

void release_offscreen(void)
{
    spr_modex_release(surface);
    call(RELEASE, 0, 0, 0, 0);
}

void random_surface(void)
{
    const int32_t pitch = one_in(4) ? between(1, 700) : SPR_I16(bank.state.head + SPR_HEAD_PITCH);
    const int32_t width = modex ? pitch * 4 - between(0, 3) : one_in(2) ? pitch : between(1, pitch);
    const int32_t height =
        min32(modex ? (PLANE_BYTES - 80 * 200) / pitch : (SEGMENT_BYTES - width) / pitch + 1,
              one_in(2) ? SPR_USUAL_ROWS + one_in(4) : SPR_MAX_SURFACE);
    if (modex) {
        release_offscreen();
        take_offscreen(width, height);
    } else {
        ck_assert_int_eq(spr_surface(surface, expected + GUARD, width, height, pitch), SPR_OK);
        ck_assert_int_eq(call(SURFACE_AT, VIDEO_SEGMENT, width, height, pitch), SPR_OK);
    }
    if (one_in(2))
        return;
    const int32_t most = one_in(2) ? 12 : 400;
    const Rect clip = {between(-5, width), between(-5, height), between(0, most), between(0, most)};
    spr_clip(surface, clip.x, clip.y, clip.w, clip.h);
    call(CLIP, clip.x, clip.y, clip.w, clip.h);
}

int32_t random_position(int32_t low, int32_t high)
{
    if (one_in(30))
        return one_in(2) ? INT16_MIN + between(0, 30) : INT16_MAX - between(0, 30);
    if (one_in(60) && remote.box.int_bytes == 4)
        return between(low, high) + between(-1, 1) * SEGMENT_BYTES;
    if (one_in(20))
        return between(INT16_MIN, INT16_MAX);
    if (one_in(2))
        return between(low, high);
    return (one_in(2) ? low : high) + (one_in(4) ? between(-300, 0) : between(-35, 20));
}
