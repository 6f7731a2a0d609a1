/* The assembler that fills and copies, against the portable C. */
#include "screens.h"

enum { SOURCE_SEGMENT = 0x3100 };

TEST_EACH(fills_and_copies, 4 * DRIVERS)
{
    uint32_t frames = 0;
    SprSurface from;
    start(turn);
    open_on_host(random_bank(&test_arena, modex, for_386, 0, &frames));
    uint8_t *source = remote.machine->memory + linear((Address){.segment = SOURCE_SEGMENT});
    for (size_t i = 0; i < SEGMENT_BYTES; i++)
        source[i] = (uint8_t)between(0, 255);
    for (int colour = 0; colour < 120; colour++) {
        random_surface();
        const bool alike = one_in(3) && surface->width <= 320;
        const int32_t width = alike ? surface->width : between(1, 320);
        const int32_t height = between(1, modex ? 30 : 200), pitch = alike ? width : width + 3;
        spr_fill(surface, colour);
        call(FILL, colour, 0, 0, 0);
        ck_assert(screens_agree());
        spr_surface(&from, source, width, height, pitch);
        spr_copy(surface, &from);
        call(COPY_FROM, SOURCE_SEGMENT, width, height, pitch);
        ck_assert(screens_agree());
    }
}

static void copy_rect(const SprSurface *from, int32_t x, int32_t y, SprRect rect)
{
    spr_copy_rect(surface, x, y, from, &rect);
    call(RECT, rect.x, rect.y, rect.width, rect.height);
    call(COPY_RECT, x, y, 0, 0);
    ck_assert_msg(screens_agree(), "%d x %d from %d, %d to %d, %d differs", rect.width, rect.height,
                  rect.x, rect.y, x, y);
}

/* Makes the surface of this size both the one to copy from and the one to copy to. */
static void take_twice(int32_t width, int32_t height)
{
    for (int i = 0; i < 2; i++) {
        call(SWAP, 0, 0, 0, 0);
        if (modex) {
            take_offscreen(width, height);
            release_offscreen();
        } else {
            spr_surface(surface, expected + GUARD, width, height, width);
            call(SURFACE_AT, VIDEO_SEGMENT, width, height, width);
        }
    }
}

TEST_EACH(moves_rectangles_of_every_width, 4 * DRIVERS)
{
    enum { WIDTH = 100, HEIGHT = 12 };
    start(turn);
    take_twice(WIDTH, HEIGHT);
    for (int i = 0; i < WIDTH * 8; i++) {
        const int32_t width = i / 8 + 1, reach = i % 2 ? 4 : WIDTH;
        const SprRect rect = {between(0, WIDTH - width), between(0, 6), width, between(1, 6)};
        copy_rect(surface, rect.x + between(-reach, reach), rect.y + between(-1, 1) * (i % 7),
                  rect);
        for (int32_t at = 0; at < WIDTH * HEIGHT; at++) {
            const int32_t plane = at % SPR_PLANES, byte = 80 * 200 + at / SPR_PLANES;
            const uint8_t noise = (uint8_t)between(0, 255);
            if (modex)
                remote.machine->planes.bytes[plane][byte] =
                    pages->pixels[plane * PLANE_BYTES + byte] = noise;
            else
                expected[GUARD + at] = watched()[GUARD + at] = noise;
        }
    }
}

TEST_EACH(copies_within_mode_x, 2 * DRIVERS)
{
    start(turn % DRIVERS + (turn < DRIVERS ? DRIVERS : 3 * DRIVERS));
    take_offscreen(101, 40);
    const SprSurface from = *surface;
    call(SWAP, 0, 0, 0, 0);
    take_offscreen(70, 50);
    for (int i = 0; i < 200; i++) {
        const SprRect rect = {random_position(0, 101), between(-5, 40), between(-1, 80),
                              between(-1, 9)};
        const int32_t x = random_position(0, 70), y = between(-5, 50);
        copy_rect(&from, x, y, rect);
    }
}

TEST_EACH(fills_and_copies_by_dwords_on_a_386, 2)
{
    enum { BYTES = 320 * 200 };
    start(2 * turn * DRIVERS);
    const Machine *machine = remote.machine;
    const uint64_t moves = turn ? BYTES / 4 : BYTES / 2;
    call(SURFACE_AT, VIDEO_SEGMENT, 320, 200, 320);
    call(FILL, 1, 0, 0, 0);
    ck_assert(machine->cost.steps > moves && machine->cost.steps < moves * 11 / 10);
    call(COPY_FROM, SOURCE_SEGMENT, 320, 200, 320);
    ck_assert(machine->cost.steps > moves && machine->cost.steps < moves * 11 / 10);
}

/* The first driver is bcc's, whose own code needs only the lower half. */
TEST_EACH(fills_under_a_handler_that_changes_eax, 2)
{
    start((2 + turn) * DRIVERS);
    take_twice(300, 8);
    for (uint32_t step = 1; step < 1000; step++) {
        const int32_t left = (int32_t)step % 3, colour = (uint8_t)step;
        spr_clip(surface, left, 0, 288, 8);
        call(CLIP, left, 0, 288, 8);
        spr_fill(surface, colour);
        remote.machine->spoils_eax_at = step;
        call(FILL, colour, 0, 0, 0);
        ck_assert_msg(screens_agree(), "interrupted at step %u", step);
    }
}
