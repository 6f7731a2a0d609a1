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

/* Tiles of 8 pixels also fit a grid of 16, whose borders are all true ones. */
TEST_EACH(small_cells_are_not_doubled, 40)
{
    seed_random(turn);
    const Point cells = {4 * random_in(2, 4), 2 * random_in(2, 8)};
    const Art art = art_filled(8 * cells.x, 8 * cells.y, CLEAR);
    for (int i = 0; i < cells.x * cells.y; i++) {
        const Point at = {i % cells.x * 8, i / cells.x * 8};
        if (turn % 2)
            fill(art, (Rect){at.x, at.y, 8, 8}, random_in(7, 200));
        add_figure(art, (Rect){at.x + 1, at.y + 1, random_in(4, 6), random_in(5, 7)});
    }
    assert_contains(spec_of("a.png", art), "\"cell\": [8, 8]\n");
}

/* A sky of even bands, a row of letters, and figures that stand anywhere. */
static Art title_picture(Point size)
{
    const Art art = art_filled(size.x, size.y, 1);
    for (int y = 0; y < size.y / 2; y += 8)
        fill(art, (Rect){0, y, size.x, 8}, 10 + y / 8);
    for (int x = 64; x < size.x - 64; x += 8)
        add_figure(art, (Rect){x, size.y - 24, 7, 7});
    for (int i = 0; i < 8; i++)
        add_figure(art, (Rect){random_in(4, size.x - 70), random_in(4, size.y - 90),
                               random_in(12, 64), random_in(12, 64)});
    return art;
}

TEST_EACH(a_title_picture_is_not_cut_up, 20)
{
    static const Point screens[] = {{320, 200}, {256, 192}, {256, 240}, {320, 256}};
    seed_random(turn);
    const char *spec = spec_of("a.png", title_picture(screens[turn % 4]));
    ck_assert_msg(!strstr(spec, "cell") && !strstr(spec, "rects"), "%s", spec);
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

TEST(a_picture_too_wide_for_a_frame_is_cut)
{
    assert_contains(spec_of("background.png", art_filled(9000, 40, 1)), "\"cell\"");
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

TEST(a_close_choice_names_the_runner_up)
{
    save_art("a.png", art_of(".11..11./.23..2../3..3.33."));
    const SprcStarter starter = starter_for((const char *[]){"a.png"}, 1);
    ck_assert_uint_eq(starter.note_count, 1);
    assert_contains(starter.notes[0].hint, "the next likeliest is ");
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

enum { GRASS = 0x28963C, TEAL = 0x307070, MAGENTA = 0xFF00FF };

static void save_on(const char *path, Art art, int backdrop)
{
    for (int at = 0; at < art.width * art.height; at++)
        art.pixels[at] = art.pixels[at] == CLEAR ? backdrop : art.pixels[at];
    save_true_colour(path, art);
}

static void save_rock(const char *path, int ground)
{
    const Art art = art_filled(16, 16, CLEAR);
    add_figure(art, (Rect){3, 4, 10, 9});
    save_on(path, art, ground);
}

TEST(lone_figures_on_one_ground_stay_solid)
{
    const char *paths[] = {"a.png", "b.png", "c.png", "d.png", "e.png"};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        save_rock(paths[i], GRASS);
    const SprcStarter starter = starter_for(paths, COUNT_OF(paths));
    ck_assert_msg(!strstr(starter.spec, "#28963c"), "%s", starter.spec);
    assert_contains(starter.notes[0].hint, "set \"transparent\" to \"#28963c\"");
}

TEST(one_sheet_of_figures_gives_the_key_for_the_others)
{
    save_on("hero.png", figure_sheet((Point){20, 24}, (Point){6, 2}, 12), TEAL);
    save_rock("rock.png", TEAL);
    save_rock("tile.png", GRASS);
    const char *spec = starter_for((const char *[]){"rock.png", "tile.png", "hero.png"}, 3).spec;
    assert_contains(spec, "\"rock.png\",\n      \"transparent\": \"#307070\"");
    assert_contains(spec, "\"tile.png\",\n      \"transparent\": \"none\"");
}

/* The last cells are plain grass, which "count" would drop. */
TEST(a_game_that_keys_on_magenta_keeps_all_of_its_grass)
{
    save_on("props.png", figure_sheet((Point){16, 16}, (Point){6, 2}, 10), GRASS);
    save_rock("hero.png", MAGENTA);
    assert_contains(starter_for((const char *[]){"props.png", "hero.png"}, 2).spec,
                    "\"cell\": [16, 16],\n      \"transparent\": \"none\"");
}

TEST_EACH(a_few_specks_make_no_holes_in_a_solid_tile, 20)
{
    seed_random(turn);
    const Art art = art_filled(16 * random_in(1, 6), 16 * random_in(1, 4), GRASS);
    for (int y = 0; y < art.height; y += 16)
        for (int x = 0; x < art.width; x += 16)
            fill(art, (Rect){x + random_in(2, 11), y + random_in(2, 11), 3, 3}, 0xFFFFFF);
    save_true_colour("a.png", art);
    assert_contains(starter_for((const char *[]){"a.png"}, 1).spec, "\"transparent\": \"none\"");
}

/* As on a Spectrum, where the font and the tiles are ink on black paper. */
TEST(black_with_no_palette_is_never_a_key)
{
    save_on("font.png", figure_sheet((Point){16, 16}, (Point){8, 2}, 16), 0x000000);
    save_on("work.png", figure_sheet((Point){16, 16}, (Point){8, 3}, 24), 0x000000);
    const char *spec = starter_for((const char *[]){"font.png", "work.png"}, 2).spec;
    assert_contains(spec, "\"transparent\": \"none\"");
    ck_assert_msg(!strstr(spec, "#000000"), "%s", spec);
}

TEST(magenta_is_holes_in_tiles_but_paint_in_a_picture)
{
    const Art tiles = art_filled(64, 16, GRASS), picture = title_picture((Point){256, 192});
    fill(tiles, (Rect){16, 0, 32, 16}, TEAL);
    fill(tiles, (Rect){20, 4, 8, 8}, MAGENTA);
    fill(picture, (Rect){50, 60, 21, 13}, MAGENTA);
    save_true_colour("tiles.png", tiles);
    save_true_colour("end.png", picture);
    save_rock("rock.png", MAGENTA);
    const char *spec = starter_for((const char *[]){"rock.png", "end.png"}, 2).spec;
    ck_assert_msg(!strstr(strstr(spec, "end.png"), "#ff00ff"), "%s", spec);
    assert_contains(starter_for((const char *[]){"rock.png", "tiles.png"}, 2).spec,
                    "[16, 16],\n      \"transparent\": \"#ff00ff\"");
}

TEST(a_magenta_outline_stays_in_a_game_with_alpha)
{
    const Art button = art_filled(40, 24, MAGENTA);
    fill(button, (Rect){1, 1, 38, 22}, TEAL);
    save_true_colour("button.png", button);
    save_rock("rock.png", CLEAR);
    save_rock("stone.png", CLEAR);
    assert_contains(starter_for((const char *[]){"button.png", "rock.png", "stone.png"}, 3).spec,
                    "\"button.png\",\n      \"transparent\": \"none\"");
}

TEST(blank_pixels_past_the_grid_get_a_count)
{
    const Art figures = figure_sheet((Point){24, 24}, (Point){5, 2}, 10);
    const Art art = art_filled(128, 64, CLEAR);
    for (int at = 0; at < figures.width * figures.height; at++)
        *art_at(art, at % figures.width, at / figures.width) = figures.pixels[at];
    assert_contains(spec_of("a.png", art), "\"cell\": [24, 24], \"count\": 10");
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

TEST(a_path_that_json_cannot_hold_is_refused)
{
    Sprc *sprc = new_sprc();
    SprcStarter starter;
    ck_assert(!sprc_init(sprc, (const char *[]){"latin\xE9.png"}, 1, &starter));
    assert_contains(diagnostics(sprc), "a spec can't name a path that is not UTF-8");
}
