#include "blit/pose/sprpose.h"
#include "test.h"

#include <limits.h>
#include <string.h>

enum { WIDTH = 10, HEIGHT = 3 };

/* Its glyphs show 1 to 8: b, a, e-acute, the euro sign, three raw bytes and a wide w. */
static SprFont font_of(const char *keys)
{
    SprFont font;
    save_art("a.png", art_of("1.2.3.4.5.6.7.88"));
    const Built *built =
        build(text("{'sprites': {'plain': {'image': 'a.png'}, 'font': {'image': 'a.png', %s"
                   " 'cell': [2, 1], 'chars': ['ba', 233, 8364, 226, 130, 192, 'w'],"
                   " 'advance': [2, 1, 1, 1, 1, 1, 1, 3], 'line-height': 2}}}",
                   keys));
    ck_assert_int_eq(spr_font(&font, &built->bank->opened, 0), SPR_NO_FRAME);
    ck_assert_int_eq(spr_font(&font, &built->bank->opened, 1), SPR_OK);
    return font;
}

static void assert_text(const SprFont *font, const char *words, int x, int result, const char *rows)
{
    uint8_t pixels[WIDTH * HEIGHT] = {0};
    const Art art = art_of(rows);
    SprSurface surface;
    spr_surface(&surface, pixels, WIDTH, HEIGHT, WIDTH);
    ck_assert_int_eq(spr_draw_text(&surface, font, words, x, 0), result);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const bool inside = i % WIDTH < art.width && i / WIDTH < art.height;
        ck_assert_int_eq(pixels[i], inside ? max32(*art_at(art, i % WIDTH, i / WIDTH), 0) : 0);
    }
}

TEST(text_has_advances_lines_and_looks)
{
    const SprLook shadow = {NULL, 9};
    SprFont font = font_of("");
    SprPoint size;
    assert_text(&font, "abwa\nba", 1, SPR_OK, ".21.88.2/......../.1.2....");
    assert_text(&font, "wab", -1, SPR_OK, "8.21");
    assert_text(&font, "ww", INT_MAX, SPR_OK, ".");
    font.look = &shadow;
    assert_text(&font, "bw", 0, SPR_OK, "9.99");
    ck_assert(spr_measure_text(&font, "a\nabwa\nb", &size) == SPR_OK && size.x == 7 && size.y == 6);
    ck_assert(spr_measure_text(&font, "", &size) == SPR_OK && size.x == 0 && size.y == 0);
}

TEST(a_byte_that_is_not_utf8_stands_for_itself)
{
    const SprFont font = font_of("");
    assert_text(&font, "\303\251\342\202\254", 0, SPR_OK, "34");
    assert_text(&font, "\351a\351", 0, SPR_OK, "323");
    assert_text(&font, "\342\202a\342\202", 0, SPR_OK, "56256");
    assert_text(&font, "\300\202", 0, SPR_OK, "76");
    /* U+120AC is not the euro sign, U+20AC. */
    assert_text(&font, "\360\222\202\254", 0, SPR_NO_FRAME, ".");
}

/* Glyphs are drawn in batches, so its end comes at every place in one. */
TEST(long_text_is_drawn_whole_or_not_at_all)
{
    enum { LONGEST = 130 };
    const SprFont font = font_of("");
    for (int length = 2; length < LONGEST; length++) {
        char words[LONGEST + 8] = {0};
        memset(words, 'b', (size_t)length);
        memcpy(words + length, "\303\251a", 4);
        assert_text(&font, words, 4 - length * 2, SPR_OK, "1.1.32");
        words[length + 3] = 'c';
        assert_text(&font, words, 4 - length * 2, SPR_NO_FRAME, ".");
    }
}

TEST(text_that_is_refused_draws_nothing)
{
    const SprFont font = font_of("'clip': false,");
    assert_text(&font, "abc", 0, SPR_NO_FRAME, ".");
    assert_text(&font, "aw", WIDTH - 2, SPR_NO_CLIP, ".");
    assert_text(&font, "aw", WIDTH - 3, SPR_OK, ".......288");
}
