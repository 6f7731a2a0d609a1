/* Seeded maps, read and drawn as a game does, against the cells and the art that made them. */
#include "rummage.h"
#include "test.h"

enum { SIDE = 4, TILES = 400 };

typedef struct Level {
    int columns, rows;
    int *cells[2]; /* Tiled's numbers: any tile, and then only a few */
    Art sheet;
} Level;

static void save_map(const Level *made, const char *more)
{
    Buffer out = {.arena = &test_arena};
    buffer_printf(&out,
                  "<map orientation='orthogonal' width='%d' height='%d' tilewidth='4' "
                  "tileheight='4'><tileset firstgid='1' name='t' tilewidth='4' tileheight='4' "
                  "tilecount='%d' columns='%d'><image source='t.png'/></tileset>",
                  made->columns, made->rows, TILES, TILES);
    for (int layer = 0; layer < 2; layer++) {
        buffer_printf(&out, "<layer name='l%d' width='%d' height='%d'><data encoding='csv'>", layer,
                      made->columns, made->rows);
        for (int i = 0; i < made->columns * made->rows; i++)
            buffer_printf(&out, "%s%d", i ? "," : "", made->cells[layer][i]);
        buffer_text(&out, "</data></layer>");
    }
    buffer_printf(&out, "%s</map>", more);
    save("m.tmx", buffer_bytes(&out));
}

static Level made_level(int columns, int rows)
{
    Level made = {columns, rows, .sheet = art_random(TILES * SIDE, SIDE, 5)};
    for (int layer = 0; layer < 2; layer++) {
        made.cells[layer] = NEW(int, columns *rows);
        for (int i = 0; i < columns * rows; i++)
            made.cells[layer][i] = random_in(0, layer ? 5 : TILES);
    }
    save_art("t.png", made.sheet);
    save_map(&made, "");
    return made;
}

static void assert_has_cells(const SprLayer *layer, const Level *made, const int *cells)
{
    int wrong = 0;
    for (int i = 0; i < made->columns * made->rows; i++) {
        SprTile tile;
        spr_tile(&tile, layer->level, spr_cell(layer, i % made->columns, i / made->columns));
        wrong += tile.number != (unsigned)cells[i];
    }
    ck_assert_int_eq(wrong, 0);
}

TEST(a_layer_of_several_blocks_has_every_cell_in_as_few_bytes_as_it_needs)
{
    seed_random(1);
    Level made = made_level(301, 130);
    const Built *built = build("{'maps': ['m.tmx']}");
    SprLevel level;
    SprLayer layer;
    ck_assert_int_eq(spr_level(&level, &built->bank->opened, 0), SPR_OK);
    for (unsigned i = 0; i < 2; i++) {
        ck_assert_int_eq(spr_layer(&layer, &level, i), SPR_OK);
        ck_assert_uint_eq(layer.cell_bytes, 2 - i);
        assert_has_cells(&layer, &made, made.cells[i]);

        const unsigned long size = 301UL * 130 * layer.cell_bytes;
        ck_assert_int_eq(spr_own_cells(&layer, NEW(SprByte, size), size), SPR_OK);
        ck_assert_int_eq(spr_set_cell(&layer, 300, 129, spr_find_tile(&level, 3)), SPR_OK);
        ck_assert_int_eq(spr_set_cell(&layer, 0, 0, level.tile_count), SPR_NO_FRAME);
        ck_assert_int_eq(spr_set_cell(&layer, 301, 0, 1), SPR_NO_FRAME);
        made.cells[i][301 * 130 - 1] = 3;
        assert_has_cells(&layer, &made, made.cells[i]);
    }
    ck_assert_int_eq(spr_set_cell(&layer, 0, 0, 256), SPR_TOO_BIG);
    ck_assert_int_eq(spr_layer(&layer, &level, 2), SPR_NO_FRAME);
    ck_assert_uint_eq(spr_cell(&layer, 0, 0), 0);
}

static int pixel_of(const Level *made, long x, long y)
{
    if (x < 0 || y < 0 || x >= (long)made->columns * SIDE || y >= (long)made->rows * SIDE)
        return CLEAR;
    const int cell = made->cells[0][y / SIDE * made->columns + x / SIDE];
    return cell ? *art_at(made->sheet, (cell - 1) * SIDE + (int)x % SIDE, (int)y % SIDE) : CLEAR;
}

TEST(a_layer_draws_from_any_camera_and_only_within_the_clip)
{
    enum { WIDTH = 30, HEIGHT = 21, UNDER = 0 };
    seed_random(2);
    const Level made = made_level(12, 9);
    const Built *built = build("{'maps': ['m.tmx']}");
    SprLevel level;
    SprLayer layer;
    SprSurface surface;
    spr_level(&level, &built->bank->opened, 0);
    spr_layer(&layer, &level, 0);
    for (int shot = 0; shot < 200; shot++) {
        const SprPoint camera = {shot ? random_in(-35, 55) : SPR_MAX_WORLD, random_in(-25, 40)};
        const Rect clip = {random_in(0, 9), random_in(0, 9), random_in(0, 21), random_in(0, 12)};
        SprByte *pixels = NEW(SprByte, WIDTH * HEIGHT);
        spr_surface(&surface, pixels, WIDTH, HEIGHT, WIDTH);
        spr_clip(&surface, clip.x, clip.y, clip.w, clip.h);
        ck_assert_int_eq(spr_draw_layer(&surface, &layer, &camera), SPR_OK);
        int wrong = 0;
        EACH_PIXEL (((Rect){0, 0, WIDTH, HEIGHT}), x, y) {
            const int pixel = rect_contains(clip, (Rect){x, y, 1, 1})
                                  ? pixel_of(&made, camera.x + x, camera.y + y)
                                  : CLEAR;
            wrong += pixels[y * WIDTH + x] != (pixel == CLEAR ? UNDER : pixel);
        }
        ck_assert_int_eq(wrong, 0);
    }
}

static const char *check_of_spec(void)
{
    Sprc *sprc = new_sprc();
    const char *spec = "spec.json";
    ck_assert(sprc_open(sprc, "bank.spr"));
    sprc_check(sprc, &spec, 1);
    return diagnostics(sprc);
}

static const char *objects_with(const char *x, const char *life)
{
    return text("<objectgroup name='g'><object id='1' name='door' x='%s' y='2'><properties>"
                "<property name='life' type='int' value='%s'/></properties></object></objectgroup>",
                x, life);
}

TEST(the_check_names_what_has_been_edited_since_the_build)
{
    seed_random(3);
    Level made = made_level(6, 5);
    made.cells[1][2 * 6 + 4] = 1;
    made.cells[1][2 * 6 + 5] = 2;
    save_map(&made, objects_with("1", "3"));
    build("{'maps': ['m.tmx']}");
    ck_assert_str_eq(check_of_spec(), "");
    save_map(&made, objects_with("7", "3"));
    assert_contains(check_of_spec(), "the object \"door\" at 7,2 differs");
    save_map(&made, objects_with("1", "4"));
    assert_contains(check_of_spec(), "the object \"door\" at 1,2 differs");
    made.cells[1][2 * 6 + 4] = 2;
    made.cells[1][2 * 6 + 5] = 1;
    save_map(&made, objects_with("1", "3"));
    assert_contains(check_of_spec(), "the cell 4,2 of \"l1\" has the tile 1 in the bank, not 2");
}

TEST(a_header_is_stale_once_its_constants_are_but_not_when_things_move)
{
    seed_random(4);
    Level made = made_level(6, 5);
    made.cells[1][28] = 1;
    made.cells[1][29] = 2;
    save_map(&made, objects_with("1", "3"));
    const uint32_t id = build("{'maps': ['m.tmx']}")->bank->layout_id;
    made.cells[1][28] = 2;
    made.cells[1][29] = 1;
    save_map(&made, objects_with("9", "4"));
    ck_assert_uint_eq(build("{'maps': ['m.tmx']}")->bank->layout_id, id);
    save_map(&made, text("<objectgroup name='g'><object id='2' x='0' y='0'/></objectgroup>%s",
                         objects_with("1", "3")));
    ck_assert_uint_ne(build("{'maps': ['m.tmx']}")->bank->layout_id, id);
}

TEST(any_text_stays_text_in_the_header_and_in_info)
{
    seed_random(5);
    const Level made = made_level(2, 2);
    save_map(&made, "<objectgroup name='*/'><object id='1' name='a&quot;\\&#10;é' type='A b'/>"
                    "<object id='2' name='a é' type='a-b'/></objectgroup>");
    const Built *built = build("{'maps': ['m.tmx']}");
    ck_assert_str_eq(info_at(built, "maps.0.objects.0.name")->valuestring, "a\"\\\né");
    ck_assert(write_outputs(built->sprc, "art.h", NULL));
    const char *header = (const char *)load("art.h").data;
    const SprBank *bank = &built->bank->opened;
    assert_contains(header, "#define ART_M_OBJECT_A_UE9 0\r\n#define ART_M_OBJECT_A_UE9_2 1\r\n");
    assert_contains(header, text("#define ART_TYPE_A_B %u\r\n", spr_find_name(bank, "A b")));
    assert_contains(header, text("#define ART_TYPE_A_B_2 %u\r\n", spr_find_name(bank, "a-b")));
}

TEST(a_damaged_map_is_refused_or_read_within_the_bank)
{
    seed_random(6);
    const Level made = made_level(3, 2);
    save_map(&made, objects_with("1", "3"));
    const Built *built = build("{'maps': ['m.tmx']}");
    SprSurface surface;
    spr_surface(&surface, NEW(SprByte, 16 * 16), 16, 16, 16);
    int refused_by_the_tool = 0, refused_by_a_game = 0;
    for (size_t at = SPR_FILE_OFFSETS; at < built->file.size; at++) {
        const Bytes file = with_byte(built->file, built->file.data + at, at % 3 ? 0xFF : 0x41);
        SprBank bank = SPR_ANY_VGA_BANK;
        if (spr_open_blob(&bank, file.data, file.size) != SPR_OK) {
            refused_by_a_game++;
            continue;
        }
        rummage_in_maps(&surface, &bank);
        Sprc *sprc = new_sprc();
        save("damaged.spr", file);
        if (sprc_open(sprc, "damaged.spr"))
            ck_assert(sprc_info(sprc, true) && sprc_info(sprc, false));
        else
            refused_by_the_tool++;
    }
    ck_assert_int_gt(refused_by_a_game, 100);
    ck_assert_int_gt(refused_by_the_tool, 100);
}
