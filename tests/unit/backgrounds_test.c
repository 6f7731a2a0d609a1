/* Maps on a chip's background: their colours, their limits, their tables' forms, and the check. */
#include "bank/backgrounds.h"
#include "check/canvas.h"
#include "test.h"

/* The NES's $01 to $0C, $10 and $16, and a colour that it lacks. */
static const int nes_colours[] = {0x123456, 0x0000FC, 0x0000BC, 0x4428BC, 0x940084, 0xA80020,
                                  0xA81000, 0x881400, 0x503000, 0x007800, 0x006800, 0x005800,
                                  0x004058, 0xBCBCBC, 0xF83800, 0xFF0001};

/* A sheet of 8x8 tiles, each of which repeats the pixels that it is given. `tiles` has "/" between.
 */
static void save_tiles(const char *tiles)
{
    const Art rows = art_of(tiles), sheet = art_filled(8, 8 * rows.height, CLEAR);
    EACH_PIXEL (((Rect){0, 0, sheet.width, sheet.height}), x, y)
        *art_at(sheet, x, y) = *art_at(rows, x % rows.width, y / 8);
    save_indexed("tiles.png", sheet, nes_colours, COUNT_OF(nes_colours), 0);
}

static const char *layer(const char *attributes, const char *cells)
{
    return text("<layer %s><data encoding='csv'>%s</data></layer>", attributes, cells);
}

static void save_map(const char *name, int columns, int rows, const char *layers)
{
    save_text(text("%s.tmx", name),
              text("<map width='%d' height='%d' tilewidth='8' tileheight='8'><tileset firstgid='1' "
                   "name='t' tilewidth='8' tileheight='8'><image source='tiles.png'/></tileset>%s"
                   "</map>",
                   columns, rows, layers));
}

/* A map of one row, in which each tile has a 16x16 area to itself. */
static void save_areas(const char *name, int first, int count)
{
    const char *cells = "";
    for (int i = 0; i < count; i++)
        cells = text("%s%s%d,%d", cells, i ? "," : "", first + i, first + i);
    save_map(name, 2 * count, 2, layer("name='back'", text("%s,%s", cells, cells)));
}

static const char one_map[] = "{'target': 'nes', 'maps': ['a.tmx']}";

static Backgrounds backgrounds_of(const Built *built)
{
    Backgrounds backgrounds;
    ck_assert(bank_backgrounds(new_work(), built->bank, &backgrounds));
    return backgrounds;
}

static unsigned backdrop_of(const Built *built, size_t map)
{
    return bank_map_registers(built->bank, map)[0];
}

TEST(the_colour_that_every_area_has_becomes_the_backdrop)
{
    /* The first colour is the commonest, but would leave the others four. */
    save_tiles("1111123d/1111123d/4444456d/7777789d/aaaaabcd");
    save_areas("a", 1, 5);
    ck_assert_uint_eq(backdrop_of(build(one_map), 0), 0x10);
}

TEST(clear_pixels_keep_the_backdrop_unless_the_map_needs_it)
{
    save_tiles("112./112./123d");
    save_areas("a", 1, 2);
    ck_assert_uint_eq(backdrop_of(build(one_map), 0), SPR_UNSET);
    save_areas("a", 1, 3);
    ck_assert_uint_eq(backdrop_of(build(one_map), 0), 0x01);
}

TEST(a_clash_names_the_map_the_layer_and_the_cell)
{
    save_tiles("123d/4...");
    save_map("a", 6, 2,
             text("%s%s", layer("name='back'", "1,1,1,1,1,1,1,1,1,1,1,1"),
                  layer("name='trees'", "0,0,0,0,0,0,0,0,0,2,0,0")));
    assert_contains(refusal(one_map),
                    "a.tmx: map \"a\", layer \"trees\", cell (3,1): the background "
                    "of the NES can't show the 16x16 area at pixel (16,0)");
}

TEST(what_a_layer_covers_needs_no_colour)
{
    save_tiles("1234/5555/4444");
    save_map("a", 2, 1, text("%s%s", layer("", "1,2"), layer("", "0,3")));
    ck_assert_uint_eq(backgrounds_of(build(one_map)).patterns.count, 2);
}

TEST(a_hidden_layer_takes_no_patterns_or_colours_but_keeps_its_pictures)
{
    save_tiles("112233../456789ab/ffffffff");
    save_map("a", 2, 1, text("%s%s", layer("", "1,1"), layer("visible='0'", "2,3")));
    const Built *built = build(one_map);
    ck_assert_uint_eq(backgrounds_of(built).patterns.count, 2);
    const Map *map = built->bank->maps.items;
    const Tile *marker = &map->tiles.items[map->layers.items[1].cells[0]];
    const Picture picture =
        drawn_picture(new_work(), built->bank, bank_frame_of(built->bank, marker->frame), 0);
    for (int x = 0; x < 8; x++)
        ck_assert_int_eq(built->bank->palette.colours[picture.pixels[x]], nes_colours[4 + x]);
    save_map("a", 2, 1, layer("visible='0'", "2,3"));
    ck_assert_uint_eq(backgrounds_of(build(one_map)).patterns.count, 1);
}

TEST(a_palette_for_several_banks_leaves_out_hidden_tiles_too)
{
    save_tiles("112233../456789ab");
    save_map("a", 1, 1, text("%s%s", layer("", "1"), layer("visible='0'", "2")));
    ck_assert(write_outputs(build(one_map)->sprc, "bank.hex", NULL));
    const char *const inputs[] = {"spec.json", "spec.json"}, *const path = "shared.hex";
    const SprcOutputs outputs = {.paths = &path, .count = 1};
    Sprc *sprc = new_sprc();
    ck_assert(sprc_compile_for(sprc, inputs, 2, &outputs) && sprc_write(sprc, &outputs));
    ck_assert(same_bytes(load("shared.hex"), load("bank.hex")));
}

TEST(one_pattern_serves_several_palettes_in_whatever_order_their_colours_are)
{
    save_tiles("11223.../66445.../99887.../aaccb...");
    save_areas("a", 1, 4);
    ck_assert_uint_eq(backgrounds_of(build(one_map)).patterns.count, 2);
}

TEST(maps_have_their_own_palettes_unless_frames_must_share_them)
{
    save_tiles("123./456./789./abc./14d./25e.");
    save_areas("a", 1, 4);
    save_areas("b", 5, 2);
    const Built *built = build("{'target': 'nes', 'maps': ['a.tmx', 'b.tmx']}");
    ck_assert_mem_ne(bank_map_registers(built->bank, 0), bank_map_registers(built->bank, 1),
                     TILE_REGISTERS);
    assert_contains(refusal("{'target': 'nes', 'maps': ['a.tmx', 'b.tmx'], 'sprites': {'door': "
                            "{'image': 'tiles.png', 'rects': [[0, 0, 8, 8]], 'format': 'tiles'}}}"),
                    "as well as the others, and the sprites in the format \"tiles\"");
}

static const char *noise_spec(const char *target, int cells, const char *tile)
{
    seed_random(1);
    const Art noise = art_filled(8 * cells, 8, 1);
    for (int i = 0; i < noise.width * noise.height; i++)
        noise.pixels[i] = random_in(0, 1) ? 1 : CLEAR;
    save_indexed("a.png", noise, (const int[]){0x123456, 0}, 2, 0);
    return text("{'target': '%s', 'maps': {'a': {'image': 'a.png', 'tile': %s}}}", target, tile);
}

TEST_EACH(a_bank_has_256_patterns, 2)
{
    const char *target = turn ? "nes" : "c64";
    ck_assert_uint_eq(backgrounds_of(build(noise_spec(target, 255, "8"))).patterns.count, 256);
    assert_contains(refusal(noise_spec(target, 256, "8")),
                    "the map \"a\" takes 257 distinct 8x8 patterns");
}

TEST_EACH(the_grid_need_not_be_the_chips, 4)
{
    static const char *const tiles[] = {"[16, 8]", "[8, 24]", "[12, 5]", "64"};
    ck_assert_uint_eq(backgrounds_of(build(noise_spec("nes", 9, tiles[turn]))).patterns.count, 10);
}

/* Cells of one palette in an order that repeats every `period`, or never. */
static const MapPlanes *planes_of_large_map(const char *target, int period)
{
    save_tiles("d.../.d../..d./...d/dd../.dd./..dd/d..d");
    seed_random(2);
    Buffer cells = {.arena = &test_arena};
    EACH_PIXEL (((Rect){0, 0, 128, 32}), x, y)
        buffer_printf(&cells, x || y ? ",%d" : "%d",
                      period ? 1 + (x % period + y % period * 3) % 8 : random_in(1, 8));
    save_map("a", 128, 32, layer("", buffer_string(&cells)));
    return backgrounds_of(
               build(text("{'target': '%s', 'nearest': true, 'maps': ['a.tmx']}", target)))
        .maps;
}

TEST(a_large_map_takes_its_smallest_form)
{
    const MapPlanes *planes = planes_of_large_map("nes", 4);
    ck_assert_uint_eq(planes->patterns.grid.size, 128 * 32 / 16);
    ck_assert_uint_eq(planes->patterns.tables.size + planes->attributes.tables.size, 16 + 4);
    ck_assert_uint_eq(planes_of_large_map("nes", 0)->patterns.tables.size, 0);
    ck_assert_ptr_nonnull(planes_of_large_map("c64", 0)->layer);
}

TEST(a_map_that_no_6502_could_hold_is_refused)
{
    save_tiles("1");
    save_map("a", 4096, 1, "");
    assert_contains(refusal(one_map), "is 32768x8 pixels, past the limit on the NES");
}

static bool passes_check(Bytes file)
{
    save("other.spr", file);
    Sprc *sprc = new_sprc();
    ck_assert(sprc_open(sprc, "other.spr"));
    return sprc_check(sprc, (const char *[]){"spec.json"}, 1);
}

TEST(the_check_covers_the_registers_that_a_map_is_shown_with)
{
    save_tiles("123d/456d");
    save_areas("a", 1, 2);
    const Built *built = build(one_map);
    ck_assert(passes_check(built->file));
    for (size_t i = 0; i < 4; i++)
        ck_assert(!passes_check(with_byte(built->file, built->bank->map_registers.data + i, 0x16)));
}

TEST(names_that_repeat_are_numbered_and_a_tile_object_has_no_frame_to_draw)
{
    save_tiles("1");
    save_map("bg", 1, 1,
             text("%s%s<objectgroup><object gid='1' width='8' height='8'/></objectgroup>",
                  layer("name='a'", "1"), layer("name='A'", "1")));
    ck_assert(write_outputs(build("{'target': 'nes', 'maps': ['bg.tmx']}")->sprc, "p.inc", NULL));
    const char *include = (const char *)load("p.inc").data;
    assert_contains(include, "P_BG_TILE_COUNT_2 = 2\n");
    assert_contains(include, ".ifndef P_WITHOUT_SHOWN_CELLS\n    .byte 1\n");
    assert_contains(include, "p_bg_a_2_cells:");
    assert_contains(include, "p_bg_object_frames:\n    .word 65535\n");
}
