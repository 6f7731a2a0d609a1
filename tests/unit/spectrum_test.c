/* The Spectrum's own formats. tests/spectrum has them drawn on the machine. */
#include "check/canvas.h"
#include "test.h"

enum { BLACK = 0x000000, WHITE = 0xFFFFFF, RED = 0xFF0000, GREEN = 0x00FF00, DULL_RED = 0xD70000 };

static void save_noise(int width, int height)
{
    const Art art = art_filled(width, height, CLEAR);
    seed_random(1);
    for (int i = 0; i < width * height; i++)
        art.pixels[i] = (const int[]){CLEAR, BLACK, WHITE}[random_in(0, 2)];
    save_true_colour("a.png", art);
}

static const char *spectrum(const char *keys)
{
    return one_sprite(text("'target': 'spectrum', %s", keys));
}

static BankPiece piece_of(const Built *built, uint32_t frame)
{
    const View view = bank_view(built->bank, frame, 0);
    return bank_piece(built->bank, &view, 0);
}

TEST(a_budget_chooses_between_stored_phases_and_shifting)
{
    /* A frame takes 65 bytes as `shifted`, 736 as `mask`, and over 4,000 as `code`. */
    static const struct {
        int budget, shifted, masks;
    } cases[] = {{200, 2, 0}, {900, 1, 1}, {1500, 0, 2}, {20000, 0, 0}};
    save_noise(32, 16);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Built *built = build(text("{'target': 'spectrum', 'sprites': {'a': {'image': 'a.png',"
                                        "'cell': [16, 16], 'format': 'auto', 'budget': %d}}}",
                                        cases[i].budget));
        int shifted = 0, masks = 0;
        for (uint32_t frame = 0; frame < 2; frame++) {
            shifted += strcmp(piece_of(built, frame).format->name, "shifted") == 0;
            masks += strcmp(piece_of(built, frame).format->name, "mask") == 0;
            ck_assert_uint_eq(piece_of(built, frame).step, 1);
        }
        ck_assert_int_eq(shifted, cases[i].shifted);
        ck_assert_int_eq(masks, cases[i].masks);
    }
}

TEST(a_shifted_payload_with_the_wrong_columns_is_refused)
{
    save_noise(16, 16);
    const Built *built = build(spectrum("'format': 'shifted'"));
    const Bytes payload = bank_block(built->bank, piece_of(built, 0).first_slot);
    ck_assert_uint_eq(payload.size, 65);
    ck_assert(bank_open(new_work(), "a.spr", with_byte(built->bank->file, payload.data, 2)));
    ck_assert(!bank_open(new_work(), "a.spr", with_byte(built->bank->file, payload.data, 3)));
}

/* ---- Colour ---- */

/* A clear frame of 24x16, with pixels at the places that the tests give. */
typedef struct Dot {
    int x, y, rgb;
} Dot;

static Art save_dots(const Dot *dots, size_t count)
{
    const Art art = art_filled(24, 16, CLEAR);
    for (const Dot *dot = dots; dot < dots + count; dot++)
        *art_at(art, dot->x, dot->y) = dot->rgb;
    save_true_colour("a.png", art);
    return art;
}

#define SAVE_DOTS(...) save_dots((const Dot[]){__VA_ARGS__}, COUNT_OF(((const Dot[]){__VA_ARGS__})))

/* The RGB that the bank draws at a pixel of a frame, or CLEAR. */
static int shown_at(const Built *built, uint32_t frame, int x, int y)
{
    const Picture picture = drawn_picture(new_work(), built->bank, frame, 0);
    const Pixel index = picture_at(&picture, (Point){x, y});
    return index == PIXEL_CLEAR ? CLEAR : (int)built->bank->palette.colours[index];
}

static bool starts_with(const Built *built, Bytes expected)
{
    const Bytes payload = bank_block(built->bank, piece_of(built, 0).first_slot);
    return same_bytes((Bytes){payload.data, expected.size}, expected);
}

TEST(the_art_chooses_the_mode_unless_a_key_does)
{
    SAVE_DOTS({0, 0, RED}, {1, 0, BLACK});
    ck_assert_str_eq(build(spectrum("'phases': 1"))->bank->target->mode, "mono");
    ck_assert_str_eq(build(spectrum("'mode': 'colour'"))->bank->target->mode, "colour");
    SAVE_DOTS({0, 0, RED}, {1, 0, BLACK}, {8, 0, GREEN});
    ck_assert_str_eq(build(spectrum("'phases': 1"))->bank->target->mode, "colour");
    ck_assert_str_eq(build(spectrum("'nearest': true"))->bank->target->mode, "mono");
    assert_contains(refusal(spectrum("'mode': 'mono'")), "together with the art's other colours");
    assert_contains(refusal(spectrum("'format': 'sp1'")), "spectrum mode colour has no format");
}

TEST_EACH(each_cell_gets_its_own_pair, 3)
{
    const char *format = (const char *const[]){"mask", "code", "shifted"}[turn];
    const Art art = SAVE_DOTS({2, 3, RED}, {3, 3, GREEN}, {17, 4, DULL_RED}, {1, 9, BLACK},
                              {9, 9, BLACK}, {10, 9, WHITE});
    const Built *built = build(spectrum(text("'phases': 1, 'format': '%s'", format)));
    EACH_PIXEL (((Rect){0, 0, art.width, art.height}), x, y)
        ck_assert_int_eq(shown_at(built, 0, x, y), *art_at(art, x, y));
    ck_assert(starts_with(built, BYTES(0x00, 0x54, 0xFF, 0x00, 0x38, 0x02, /* the top row */
                                       0x47, 0x00, 0x00, 0x47, 0xFF, 0x00)));
}

TEST(paper_decides_which_colour_is_the_ink)
{
    SAVE_DOTS({0, 0, BLACK}, {20, 12, WHITE});
    ck_assert(starts_with(build(spectrum("'mode': 'colour'")), BYTES(0x00, 0x47)));
    ck_assert(starts_with(build(spectrum("'mode': 'colour', 'paper': 'yellow'")), BYTES(0, 0x78)));
    SAVE_DOTS({0, 0, BLACK});
    ck_assert(starts_with(build(spectrum("'mode': 'colour', 'paper': 'white'")), BYTES(0x78, 0)));
}

TEST(a_clash_is_named_by_its_cell)
{
    SAVE_DOTS({16, 8, RED}, {17, 8, BLACK}, {20, 13, GREEN});
    assert_contains(refusal(spectrum("'phases': 1")),
                    "a.png: frame 0, pixel (20,13): cell (2,1) of the frame would need #000000, "
                    "#ff0000 and #00ff00");
    SAVE_DOTS({0, 0, BLACK}, {8, 0, DULL_RED}, {9, 0, WHITE});
    assert_contains(refusal(spectrum("'phases': 1")),
                    "cell (1,0) of the frame would need #d70000 and #ffffff");
}

TEST(cells_that_could_meet_are_refused_unless_they_keep_to_the_grid)
{
    SAVE_DOTS({6, 0, RED}, {7, 0, BLACK}, {8, 0, GREEN});
    build(spectrum("'phases': 1, 'mirror': 'xy'"));
    assert_contains(refusal(spectrum("'phases': 2")), "once it moves off the grid, cell (1,0)");
    assert_contains(refusal(spectrum("'clip': true")), "\"phases\": 1");
    assert_contains(refusal(spectrum("'phases': 1, 'origin': [4, 0]")), "move the origin");
    assert_contains(refusal(spectrum("'phases': 1, 'mirror': 'x', 'axis': [10, 0]")),
                    "frame 0 flipped in x");
}

TEST(a_composites_parts_clash_where_they_share_a_cell)
{
    static const char spec[] =
        "{'target': 'spectrum', 'image': 'a.png', 'phases': 1, 'sprites': {"
        "'a': {'rects': [[0, 0, 8, 8]]}, 'b': {'rects': [[8, 0, 8, 8]]},"
        "'both': {'compose': [[{'sprite': 'a'}, {'sprite': 'b', 'at': [%d, 0]}]]}}}";
    SAVE_DOTS({0, 0, RED}, {1, 0, BLACK}, {8, 0, GREEN});
    assert_contains(refusal(text(spec, 7)), "sprites.both");
    ck_assert_int_eq(shown_at(build(text(spec, 8)), 2, 8, 0), GREEN);
    const Built *hiding_black = build(text(spec, 1));
    ck_assert_int_eq(shown_at(hiding_black, 2, 0, 0), RED);
    ck_assert_int_eq(shown_at(hiding_black, 2, 1, 0), GREEN);
}

TEST(frames_and_tiles_that_cells_cant_serve_are_refused)
{
    save_true_colour("a.png", art_filled(8, 193, RED));
    assert_contains(refusal(spectrum("'mode': 'colour'")), "at most 256x192, and this is 8x193");
    save_true_colour("a.png", art_filled(8, 12, RED));
    assert_contains(refusal("{'target': 'spectrum', 'mode': 'colour',"
                            "'maps': {'a': {'image': 'a.png', 'tile': [8, 12]}}}"),
                    "tiles 12 high");
}

TEST_EACH(a_frame_as_large_as_the_screen_is_one_piece, 2)
{
    save_noise(turn ? 256 : 200, 192);
    const Built *built =
        build(spectrum("'mode': 'colour', 'format': 'code', 'phases': 1, 'origin': [3, 3]"));
    ck_assert_uint_eq(bank_view(built->bank, 0, 0).piece_count, 1);
}

TEST(only_black_behind_several_colours_passes_for_paper)
{
    const Art art = art_filled(16, 8, BLACK);
    art.pixels[0] = CLEAR;
    *art_at(art, 3, 3) = *art_at(art, 12, 3) = RED;
    save_true_colour("a.png", art);
    assert_contains(refusal(spectrum("'phases': 1")), "looks like a backdrop");
    *art_at(art, 12, 3) = GREEN;
    save_true_colour("a.png", art);
    build(spectrum("'phases': 1"));
    assert_contains(refusal(one_sprite("'target': 'vga'")), "looks like a backdrop");
}
