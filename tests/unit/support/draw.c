/* Seeing what the blitter draws. */
#include "test.h"

static const uint8_t *draw_on(uint8_t background, const Built *built, unsigned frame, unsigned flip,
                              Rect area, int pitch)
{
    const size_t size = (size_t)pitch * (size_t)area.h;
    uint8_t *pixels = memset(NEW(uint8_t, size), background, size);
    HostSurface host = {0};
    ck_assert_int_eq(spr_surface(&host.surface, pixels, area.w, area.h, pitch), SPR_OK);
    ck_assert_int_eq(spr_draw(&host.surface, &built->bank->opened, frame, -area.x, -area.y, flip),
                     SPR_OK);
    ck_assert_pstr_eq(host.fault, NULL);
    return pixels;
}

Art drawn(const Built *built, unsigned frame, unsigned flip, Rect area)
{
    /* At the bank's pitch, compiled code runs. */
    const int pitch = max32(area.w, built->bank->pitch);
    const uint8_t *on_zeros = draw_on(0, built, frame, flip, area, pitch);
    const uint8_t *on_ones = draw_on(0xFF, built, frame, flip, area, pitch);
    const Art art = art_filled(area.w, area.h, CLEAR);
    for (int y = 0; y < area.h; y++)
        for (int x = 0, at = y * pitch; x < area.w; x++, at++)
            if (on_zeros[at] || on_ones[at] != 0xFF)
                *art_at(art, x, y) = on_zeros[at];
    return art;
}

Art drawn_colours(const Built *built, unsigned frame, int width, int height)
{
    const Art art = drawn(built, frame, 0, (Rect){0, 0, width, height});
    const Palette *palette = &built->bank->palette;
    for (int *pixel = art.pixels; pixel < art_at(art, 0, height); pixel++) {
        if (*pixel >= palette->count)
            ck_abort_msg("index %d has no colour", *pixel);
        *pixel = *pixel == CLEAR ? CLEAR : (int)palette->colours[*pixel];
    }
    return art;
}

void assert_draws(const Built *built, unsigned frame, unsigned flip, const char *expected)
{
    enum { REACH = 48 };
    static const char letters[] = ".0123456789abcdefghijklmnopqrstuvwxyz?";
    const Art art = drawn(built, frame, flip, (Rect){-REACH, -REACH, 2 * REACH, 2 * REACH});
    Rect box = {0};
    for (int y = 0; y < art.height; y++)
        for (int x = 0; x < art.width; x++)
            box = *art_at(art, x, y) == CLEAR ? box : rect_union(box, (Rect){x, y, 1, 1});
    Buffer out = {.arena = &test_arena};
    for (int y = box.y; y < box.y + box.h; y++) {
        buffer_text(&out, y > box.y ? "/" : text("%d,%d ", box.x - REACH, box.y - REACH));
        for (int x = box.x; x < box.x + box.w; x++)
            buffer_add(&out, &letters[min32(*art_at(art, x, y) + 1, (int)strlen(letters) - 1)], 1);
    }
    const char *actual = buffer_string(&out);
    ck_assert_msg(strcmp(actual, expected) == 0, "frame %u, flip %u draws \"%s\", not \"%s\"",
                  frame, flip, actual, expected);
}
