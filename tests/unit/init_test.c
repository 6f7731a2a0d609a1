/* sprc init: the frames that it finds, and that what it prints builds. */
#include "test.h"

static SprcStarter starter_for(const char *const *paths, size_t count)
{
    Sprc *sprc = new_sprc();
    SprcStarter starter;
    ck_assert_msg(sprc_init(sprc, paths, count, &starter), "%s", diagnostics(sprc));
    build(starter.spec);
    return starter;
}

static const char *spec_of(const char *path, Art art)
{
    save_art(path, art);
    return starter_for(&path, 1).spec;
}

static void fill(Art art, Rect rect, int pixel)
{
    for (int y = rect.y; y < rect.y + rect.h; y++)
        for (int x = rect.x; x < rect.x + rect.w; x++)
            *art_at(art, x, y) = pixel;
}

/* A speckled oval that touches each side of `box`. */
static void add_figure(Art art, Rect box)
{
    for (int y = 0; y < box.h; y++) {
        for (int x = 0; x < box.w; x++) {
            const double dx = (2.0 * x + 1) / box.w - 1, dy = (2.0 * y + 1) / box.h - 1;
            if (dx * dx + dy * dy <= 1)
                *art_at(art, box.x + x, box.y + y) = random_in(1, 6);
        }
    }
}

static Art figure_sheet(Point cell, Point cells, int count)
{
    const Art art = art_filled(cell.x * cells.x, cell.y * cells.y, CLEAR);
    for (int i = 0; i < count; i++) {
        const int w = random_in(cell.x / 2, cell.x), h = random_in(cell.y / 2, cell.y);
        add_figure(art, (Rect){i % cells.x * cell.x + (cell.x - w) / 2,
                               (i / cells.x + 1) * cell.y - h, w, h});
    }
    return art;
}

TEST_EACH(figures_of_any_size_give_their_grid, 100)
{
    seed_random(turn);
    const int w = random_in(12, 48), h = random_in(12, 48);
    const int columns = random_in(3, 9), rows = random_in(1, 5);
    const int blank = rows > 1 ? random_in(0, columns - 1) : 0, count = columns * rows - blank;
    const char *spec = spec_of("a.png", figure_sheet((Point){w, h}, (Point){columns, rows}, count));
    assert_contains(
        spec, text("\"cell\": [%d, %d]%s\n", w, h, blank ? text(", \"count\": %d", count) : ""));
}

/* Each tile is speckled in two colours of its own. Even turns have opaque lines between them. */
TEST_EACH(tiles_give_their_margin_and_spacing, 100)
{
    seed_random(turn);
    const int size = 8 * random_in(2, 4), columns = random_in(5, 9), rows = random_in(4, 7);
    const int spacing = random_in(0, 3), margin = spacing ? random_in(0, 3) : 0;
    const int step = size + spacing, edges = 2 * margin - spacing;
    const Art art = art_filled(columns * step + edges, rows * step + edges, turn % 2 ? CLEAR : 1);
    for (int i = 0; i < columns * rows; i++) {
        const int colour = random_in(2, 200);
        for (int at = 0; at < size * size; at++)
            *art_at(art, margin + i % columns * step + at % size,
                    margin + i / columns * step + at / size) = colour + !random_in(0, 7);
    }
    const char *spec = spec_of("a.png", art);
    assert_contains(spec, text("\"cell\": [%d, %d]%s%s", size, size,
                               margin ? text(", \"margin\": %d", margin) : "",
                               spacing ? text(", \"spacing\": %d", spacing) : ""));
    ck_assert(!strstr(spec, "\"transparent\": 1"));
}

TEST(a_strip_of_tiles_has_its_margin_on_all_sides)
{
    const Art art = art_filled(2 * 2 + 5 * 19 - 3, 2 * 2 + 16, CLEAR);
    for (int i = 0; i < 5; i++)
        fill(art, (Rect){2 + i * 19, 2, 16, 16}, i + 1);
    assert_contains(spec_of("a.png", art), "[16, 16], \"margin\": 2, \"spacing\": 3");
}

TEST_EACH(one_picture_stays_one_frame, 40)
{
    seed_random(turn);
    const int w = random_in(8, 120), h = random_in(8, 120);
    const char *spec = spec_of("a.png", turn % 2 ? figure_sheet((Point){w, h}, (Point){1, 1}, 1)
                                                 : art_random(w, h, 3));
    ck_assert_msg(!strstr(spec, "cell") && !strstr(spec, "rects"), "%s", spec);
}

TEST(islands_come_in_reading_order_with_their_bits)
{
    const Art art = art_filled(71, 59, CLEAR);
    add_figure(art, (Rect){2, 8, 30, 20});
    fill(art, (Rect){10, 4, 2, 2}, 1);
    add_figure(art, (Rect){38, 1, 12, 24});
    add_figure(art, (Rect){54, 10, 15, 15});
    add_figure(art, (Rect){5, 35, 14, 20});
    add_figure(art, (Rect){25, 33, 36, 22});
    assert_contains(spec_of("a.png", art), "\"rects\": [\n        [2, 4, 30, 24], [38, 1, 12, 24], "
                                           "[54, 10, 15, 15], [5, 35, 14, 20], [25, 33, 36, 22]\n");
}

TEST(a_size_in_the_name_counts_only_where_the_pixels_agree)
{
    const Art art = figure_sheet((Point){16, 16}, (Point){4, 2}, 8);
    assert_contains(spec_of("pairs-32x16.png", art), "\"cell\": [32, 16]");
    assert_contains(spec_of("halves-8x16.png", art), "\"cell\": [16, 16]");
    assert_contains(spec_of("odd-24x24.png", art), "\"cell\": [16, 16]");
}

TEST(a_backdrop_is_made_clear_and_noted)
{
    const Art art = figure_sheet((Point){20, 24}, (Point){4, 2}, 8);
    for (int at = 0; at < art.width * art.height; at++)
        art.pixels[at] = art.pixels[at] == CLEAR ? 0xFF00FF : art.pixels[at];
    save_true_colour("a.png", art);
    const SprcStarter starter = starter_for((const char *[]){"a.png"}, 1);
    assert_contains(starter.spec, "\"cell\": [20, 24],\n      \"transparent\": \"#ff00ff\"");
    ck_assert_uint_eq(starter.note_count, 1);
}

TEST(numbered_files_are_one_sprite_and_names_are_unique)
{
    const char *paths[] = {"walk10.png", "WALK.png", "walk2.png", "walk_2 .png", "walk1.png"};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        save_art(paths[i], art_of("1./.2"));
    const char *spec = starter_for(paths, COUNT_OF(paths)).spec;
    assert_contains(spec, "\"image\": [\"walk1.png\", \"walk2.png\", \"walk10.png\"]");
    assert_contains(spec, "\"WALK_2\": {");
    assert_contains(spec, "\"walk_2_2\": {");
}

TEST(a_quote_in_a_path_is_escaped)
{
    assert_contains(spec_of("a\"b.png", art_of("1.")), "\"image\": \"a\\\"b.png\"");
}
