/* Mode X's pages and off-screen memory, in the host's model. */
#include "test.h"

#include "blit/pc/sprmodex.h"

#include <limits.h>

static uint8_t *pixel_at(const SprSurface *surface, int x, int y)
{
    const int planes = surface->target == SPR_TARGET_MODEX ? SPR_PLANES : 1;
    return surface->pixels + (size_t)(x % planes) * surface->plane_bytes +
           (size_t)(y * surface->pitch + x / planes);
}

static Art art_on(const SprSurface *surface)
{
    const Art art = art_filled(surface->width, surface->height, 0);
    for (int i = 0; i < art.width * art.height; i++)
        art.pixels[i] = *pixel_at(surface, i % art.width, i / art.width);
    return art;
}

static void scribble(const SprSurface *surface)
{
    for (int i = 0; i < surface->width * surface->height; i++)
        *pixel_at(surface, i % surface->width, i / surface->width) = (uint8_t)random_in(0, 255);
}

static void random_surface(SprSurface *surface, bool planar)
{
    const int width = random_in(1, 30), height = random_in(1, 6);
    ck_assert_int_eq(planar
                         ? spr_modex_offscreen(surface, width, height)
                         : spr_surface(surface, NEW(uint8_t, width * height), width, height, width),
                     SPR_OK);
    scribble(surface);
    if (random_in(0, 1))
        spr_clip(surface, random_in(-2, 9), random_in(-2, 2), random_in(0, 25), random_in(0, 6));
}

static bool shows(const SprSurface *surface, long long x, long long y)
{
    return x >= surface->clip_left && x < surface->clip_right && y >= surface->clip_top &&
           y < surface->clip_bottom;
}

static int place(int least, int most)
{
    return random_in(0, 19) ? random_in(least, most) : random_in(0, 1) ? INT_MIN : INT_MAX;
}

TEST_EACH(fills_and_copies_are_exact_at_any_edge, 4)
{
    SprSurface page, to, from;
    seed_random(turn);
    ck_assert_int_eq(spr_modex_open(200, &page, 1, 320, 200), SPR_OK);
    for (int round = 0; round < 300; round++) {
        random_surface(&to, turn & 1);
        random_surface(&from, turn & 2);
        const SprRect rect = {place(-5, 12), place(-2, 3), place(-1, 30), place(-1, 6)};
        const int x = place(-5, 12), y = place(-2, 3);
        const Art copied = art_on(&to), filled = art_on(&to);
        for (int i = 0; i < to.width * to.height; i++) {
            const long long across = (long long)(i % to.width) - x,
                            down = (long long)(i / to.width) - y;
            if (!shows(&to, i % to.width, i / to.width))
                continue;
            filled.pixels[i] = 200;
            if (across >= 0 && across < rect.width && down >= 0 && down < rect.height &&
                shows(&from, rect.x + across, rect.y + down))
                copied.pixels[i] = *pixel_at(&from, (int)(rect.x + across), (int)(rect.y + down));
        }
        spr_copy_rect(&to, x, y, &from, &rect);
        assert_same_art(art_on(&to), copied);
        spr_fill(&to, 200);
        assert_same_art(art_on(&to), filled);
    }
}

TEST_EACH(a_copy_may_overlap_itself, 2)
{
    SprSurface surface;
    seed_random(turn);
    for (int round = 0; round < 500; round++) {
        ck_assert_int_eq(spr_modex_open(200, &surface, 1, 320, 200), SPR_OK);
        random_surface(&surface, turn);
        const SprRect rect = {random_in(0, 9), random_in(0, 2), random_in(1, 30), random_in(1, 6)};
        const int right = random_in(-5, 5), down = random_in(-2, 2);
        const Art before = art_on(&surface), after = art_on(&surface);
        for (int y = rect.y; y < rect.y + rect.height; y++)
            for (int x = rect.x; x < rect.x + rect.width; x++)
                if (shows(&surface, x, y) && shows(&surface, x + right, y + down))
                    *art_at(after, x + right, y + down) = *art_at(before, x, y);
        spr_copy_rect(&surface, rect.x + right, rect.y + down, &surface, &rect);
        assert_same_art(art_on(&surface), after);
    }
}

TEST(a_packed_screen_copies_only_to_its_own_kind)
{
    SprSurface cga, vga;
    spr_packed_model(&cga, SPR_TARGET_CGA, NEW(uint8_t, 2), 4, 2, 1, 1);
    spr_surface(&vga, NEW(uint8_t, 8), 4, 2, 4);
    ck_assert_int_eq(spr_copy(&cga, &vga), SPR_WRONG_TARGET);
    ck_assert_int_eq(spr_copy(&vga, &cga), SPR_WRONG_TARGET);
    ck_assert_int_eq(spr_copy(&cga, &cga), SPR_OK);
}

TEST(the_screen_shows_a_page_from_any_pixel)
{
    enum { LINES = 240, WIDTH = 333, HEIGHT = 250 };
    SprSurface pages[3];
    uint8_t *shown = NEW(uint8_t, SPR_MODEX_WIDTH * LINES);
    seed_random(1);
    ck_assert_int_eq(spr_modex_open(LINES, pages, 3, WIDTH, HEIGHT), SPR_OK);
    for (int page = 0; page < 3; page++)
        scribble(&pages[page]);
    for (int at = -1; at < 16; at++) {
        const SprSurface *page = &pages[(at + 1) % 3];
        const int left = min32(max32(at, 0), WIDTH - SPR_MODEX_WIDTH);
        const int top = min32(max32(at, 0), HEIGHT - LINES);
        ck_assert_int_eq(spr_modex_show(page, at, at), SPR_OK);
        spr_modex_shown(shown);
        for (int i = 0; i < SPR_MODEX_WIDTH * LINES; i++)
            if (shown[i] != *pixel_at(page, left + i % SPR_MODEX_WIDTH, top + i / SPR_MODEX_WIDTH))
                ck_abort_msg("from %d, pixel %d differs", at, i);
    }
}

TEST_EACH(a_panel_stands_still_under_any_page, 2)
{
    enum { WIDTH = 333, HEIGHT = 240 };
    const int lines = turn ? 240 : 200, above = turn ? 239 : 100;
    SprSurface panel, pages[2], tiles;
    uint8_t *shown = NEW(uint8_t, SPR_MODEX_WIDTH * lines);
    seed_random(turn);
    ck_assert_int_eq(spr_modex_open_split(lines, &panel, lines - above, pages, 2, WIDTH, HEIGHT),
                     SPR_OK);
    ck_assert_int_eq(spr_modex_offscreen(&tiles, 64, 64), SPR_OK);
    scribble(&panel);
    const Art drawn = art_on(&panel);
    scribble(&pages[0]);
    scribble(&pages[1]);
    scribble(&tiles);
    for (int at = 0; at < 8; at++) {
        const SprSurface *page = &pages[at % 2];
        const int top = min32(at * 30, HEIGHT - above);
        if (at) /* the first page is shown from the start */
            ck_assert_int_eq(spr_modex_show(page, at, at * 30), SPR_OK);
        spr_modex_shown(shown);
        for (int i = 0; i < SPR_MODEX_WIDTH * lines; i++) {
            const int x = i % SPR_MODEX_WIDTH, y = i / SPR_MODEX_WIDTH;
            if (shown[i] !=
                (y < above ? *pixel_at(page, at + x, top + y) : *art_at(drawn, x, y - above)))
                ck_abort_msg("from %d, pixel %d, %d differs", at, x, y);
        }
    }
}

TEST(a_panel_and_its_pages_must_fit)
{
    enum { ROWS = 65536 / 80 };
    static const int cases[][3] = {{0, 240, SPR_BAD_SIZE},    {INT_MIN, 240, SPR_BAD_SIZE},
                                   {240, 240, SPR_BAD_SIZE},  {INT_MAX, 240, SPR_BAD_SIZE},
                                   {40, 199, SPR_BAD_SIZE},   {40, 200, SPR_OK},
                                   {ROWS - 800, 400, SPR_OK}, {ROWS - 799, 400, SPR_TOO_BIG}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        SprSurface panel, pages[2];
        const bool opens = cases[i][2] == SPR_OK;
        ck_assert_int_eq(spr_modex_open_split(240, &panel, cases[i][0], pages, 2, 320, cases[i][1]),
                         cases[i][2]);
        ck_assert_int_eq(panel.clip_right, opens ? 320 : 0);
        ck_assert_int_eq(pages[1].clip_right, opens ? 320 : 0);
    }
}

TEST(video_memory_is_shared_out_to_the_last_byte)
{
    enum { LEFT = 65536 - 3 * 80 * 240 };
    SprSurface pages[4], tiles, more;
    ck_assert_int_eq(spr_modex_offscreen(&tiles, 16, 16), SPR_NOT_OPEN);
    ck_assert_int_eq(spr_modex_open(240, pages, 4, 320, 240), SPR_TOO_BIG);
    ck_assert_int_eq(spr_modex_open(240, pages, 1, INT_MAX, INT_MAX), SPR_TOO_BIG);
    ck_assert_int_eq(spr_modex_open(400, pages, 1, 320, 400), SPR_BAD_SIZE);
    ck_assert_int_eq(spr_modex_open(240, pages, 1, 320, 200), SPR_BAD_SIZE);
    ck_assert_int_eq(pages->clip_right, 0);
    ck_assert_int_eq(spr_modex_open(240, pages, 3, 320, 240), SPR_OK);
    ck_assert_int_eq(spr_modex_offscreen(&tiles, 64, LEFT / 16), SPR_OK);
    ck_assert_int_eq(spr_modex_show(&tiles, 0, 0), SPR_WRONG_TARGET);
    ck_assert_int_eq(spr_modex_offscreen(&more, 1, 1), SPR_TOO_BIG);
    spr_modex_release(&more);
    ck_assert_int_eq(spr_modex_offscreen(&more, 1, 1), SPR_TOO_BIG);
    spr_modex_release(&tiles);
    ck_assert_int_eq(spr_modex_offscreen(&more, 1, 1), SPR_OK);
    ck_assert_ptr_eq(more.pixels, tiles.pixels);
}

TEST(a_bank_draws_only_on_its_own_kind_of_surface)
{
    SprSurface screen;
    save_art("a.png", art_of("12./3.."));
    const Built *planar = build(one_sprite("'target': 'modex'")),
                *linear = build(one_sprite("'target': 'vga'"));
    spr_vga_open(&screen);
    ck_assert_int_eq(spr_draw(&screen, &planar->bank->opened, 0, 0, 0, 0), SPR_WRONG_TARGET);
    spr_modex_open(200, &screen, 1, 320, 200);
    ck_assert_int_eq(spr_draw(&screen, &linear->bank->opened, 0, 0, 0, 0), SPR_WRONG_TARGET);
}

TEST(a_masks_phase_is_its_four_planes_padded_to_whole_addresses)
{
    save_art("a.png", art_of("1.2"));
    const Bank *bank = build(one_sprite("'target': 'modex', 'format': 'mask'"))->bank;
    const View view = bank_view(bank, 0, 0);
    const BankPiece piece = bank_piece(bank, &view, 0);
    ck_assert(same_bytes(bank_block(bank, piece_slot(&piece, 1)),
                         BYTES(1, 0, 2, 0, 255, 0, 2, 0, 0, 1, 2, 0, 255, 0, 2, 0, 0, 2)));
}
