/* Layers, cells and tiles, with the values that they should have. */
#include "maps.h"

#include <sys/stat.h>

/* The cells 2 and 0x80000001, as other programs encode them. */
static const struct {
    const char *encoding, *compression, *data;
} encodings[] = {{"base64", "", "AgAAAAEAAIA="},
                 {"base64", "zlib", "eJxjYmBgYGRgaAAAAJwAhA=="},
                 {"base64", "gzip", "H4sIAAAAAAACA2NiYGBgZGBoAABRPANyCAAAAA=="},
                 {"base64", "zstd", "KLUv/SAIQQAAAgAAAAEAAIA="},
                 {"csv", "", " 2 , 2147483649 "}};

static void assert_two_cells(const Built *built)
{
    ck_assert_str_eq(layer_numbers(built, 0), "2,2147483649");
    assert_layer(built, 0, "5.21/.643");
}

static void save_tmj(const char *layer)
{
    save_json(
        "m.tmj",
        text("{'width': 2, 'height': 1, 'tilewidth': 2, 'tileheight': 2, 'tilesets': "
             "[{'firstgid': 1, 'name': 't', 'image': 't.png', 'tilewidth': 2, 'tileheight': 2}],"
             "'layers': [{'type': 'tilelayer', %s}]}",
             layer));
}

TEST_EACH(every_encoding_gives_the_same_cells, COUNT_OF(encodings))
{
    const char *encoding = encodings[turn].encoding, *compression = encodings[turn].compression;
    assert_two_cells(build_tmx(
        "", text(TILES "<layer><data encoding='%s' compression='%s'>\r\n  %s\n</data></layer>",
                 encoding, compression, encodings[turn].data)));
    save_tmj(text("'encoding': '%s', 'compression': '%s', 'data': '%s'", encoding, compression,
                  encodings[turn].data));
    assert_two_cells(build("{'maps': ['m.tmj']}"));
}

TEST(cells_can_be_elements_or_a_list)
{
    assert_two_cells(build_tmx(
        "", TILES "<layer><data>\n <tile gid='2'/>\n <tile gid='2147483649'/>\n</data></layer>"));
    assert_layer(build_tmx("", TILES "<layer><data><tile/><tile gid='1'/></data></layer>"), 0,
                 "..12/..34");
    const char *const lists[] = {"[2,2147483649]", "[\r\n 2 ,\r\n 2147483649\r\n]",
                                 "[2.0, 2147483649]"};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        save_tmj(text("'data': %s", lists[i]));
        assert_two_cells(build("{'maps': ['m.tmj']}"));
    }
}

TEST(a_tile_is_turned_and_then_flipped)
{
    const Built *built = build_tmx("width='8' height='1'",
                                   TILES LAYER("1,536870913,1073741825,1610612737,2147483649,"
                                               "2684354561,3221225473,3758096385"));
    assert_layer(built, 0, "1213342421314342/3424121343422131");
}

TEST(only_pictures_that_are_used_are_stored_and_equal_ones_once)
{
    /* Tile 2 is the same when it is turned, and 3 and 4 look alike. */
    const Built *built = build_tmx("width='4' height='1'", TILES LAYER("2,536870914,3,4"));
    ck_assert_str_eq(layer_numbers(built, 0), "2,536870914,3,4");
    ck_assert_uint_eq(built->bank->frame_count, 2);
    save_art("u.png", art_of("77/77"));
    save_text("n.tmx",
              "<map width='1' height='1' tilewidth='2' tileheight='2'><tileset firstgid='7' "
              "name='u' tilewidth='2' tileheight='2'><image source='u.png'/></tileset>" LAYER(
                  "7") "</map>");
    ck_assert_uint_eq(build("{'maps': ['m.tmx', 'n.tmx']}")->bank->frame_count, 2);
}

TEST(tilesets_follow_the_sprites_and_keep_out_of_their_names)
{
    save_tmx("", TILES LAYER("1,2"));
    const Built *built =
        build("{'format': 'mask', 'mirror': 'x', 'origin': [1, 1], 'transparent': 1,"
              "'maps': {'cave': 'm.tmx'}, 'sprites': {'t_tiles': {'image': 't.png'}}}");
    ck_assert_str_eq(bank_sprite(built->bank, 1).name, "t_tiles_2");
    ck_assert_str_eq(built->bank->maps.items->name, "cave");
    const View view = bank_view(built->bank, 2, 0);
    ck_assert_str_eq(bank_piece(built->bank, &view, 0).format->name, "mask");
    ck_assert(!bank_view(built->bank, 1, SPR_FLIP_X).stored);
    assert_layer(built, 0, "125./34.6");
}

TEST(external_files_count_from_their_own_folders_and_are_all_inputs)
{
    mkdir("sets", 0777);
    save_json("sets/t.tsj", "{'type': 'tileset', 'image': '../t.png', 'tilewidth': 2, "
                            "'tileheight': 2, 'transparentcolor': '#010203'}");
    save_text("sets/door.tx", "<template><object name='door'/></template>");
    const Built *built =
        build_tmx("", "<tileset firstgid='5' source='sets\\t.tsj'/><tileset firstgid='9' "
                      "source='unused.tsx'/>" LAYER(
                          "5,0") "<objectgroup><object template='sets/door.tx'/></objectgroup>");
    assert_layer(built, 0, "12../34..");
    const char *const paths[] = {"m.spr"};
    ck_assert(
        sprc_write(built->sprc, &(SprcOutputs){.paths = paths, .count = 1, .depfile = "m.d"}));
    const char *const inputs[] = {"m.tmx", "sets/t.tsj", " t.png", "sets/door.tx"};
    for (size_t i = 0; i < COUNT_OF(inputs); i++)
        assert_contains((const char *)load("m.d").data, inputs[i]);
}

TEST(a_key_colour_is_clear_in_its_own_tileset_alone)
{
    const Built *built = build_tmx(
        "", text("<tileset firstgid='1' tilewidth='2' tileheight='2'><image source='t.png' "
                 "trans='%06x'/></tileset><tileset firstgid='5' tilewidth='2' tileheight='2'>"
                 "<image source='t.png'/></tileset>" LAYER("1,5"),
                 usual_colour(2)));
    assert_layer(built, 0, "1.12/3434");
}

TEST(a_tile_of_a_collection_can_be_part_of_its_image)
{
    assert_layer(
        build_tmx("", "<tileset firstgid='1'><tile id='8' x='1' y='1' width='3' height='1'>"
                      "<image source='t.png' width='8' height='2'/></tile></tileset>" LAYER("9,0")),
        0, "..../4.6.");
}

TEST(a_cell_keeps_its_own_number_under_a_neighbours_overhang)
{
    const Built *built =
        build_tmx("width='3' height='1'", TILES_OF("", "<tileoffset x='1'/>") LAYER("1,2,0"));
    assert_layer(built, 0, ".125../.34.6.");
    ck_assert_str_eq(layer_numbers(built, 0), "1,2,0");
}

TEST(an_infinite_map_is_as_large_as_what_is_painted)
{
    const Built *built =
        build_tmx("infinite='1'",
                  TILES "<layer><data encoding='csv'>"
                        "<chunk x='-4' y='-2' width='2' height='2'>0,0,0,1</chunk>"
                        "<chunk x='-2' y='0' width='2' height='2'>0,2,0,0</chunk></data></layer>"
                        "<layer><data encoding='csv'/></layer>"
                        "<objectgroup><object x='-5' y='1'/></objectgroup>");
    assert_info(built, "maps.0.corner", "[-3, -1]");
    assert_layer(built, 0, "12..../34..../....5./.....6");
    assert_info(built, "maps.0.objects.0.at", "[1, 3]");
}

TEST(an_animation_loops_and_flips_with_its_tile)
{
    const Built *built =
        build_tmx("", TILES_OF("", "<tile id='2'><animation><frame tileid='0' duration='70000'/>"
                                   "<frame tileid='1' duration='10'/></animation></tile>")
                          LAYER("3,2147483651"));
    assert_same_art(layer_art(built, 0, 69999, false), art_of("1221/3443"));
    assert_same_art(layer_art(built, 0, 70000, false), art_of("5..5/.66."));
    assert_same_art(layer_art(built, 0, 70010, false), art_of("1221/3443"));
}

TEST(layers_inherit_from_groups_and_lie_in_front_above_the_objects)
{
    const char *one = LAYER("1,0"), *two = LAYER("2,0");
    const char *behind = PROPERTIES(PROPERTY("front", "bool", "false"));
    const Built *built = build_tmx(
        "", text(TILES "%s<objectgroup/>%s<objectgroup/><group>%s%s</group>%s"
                       "<group visible='0' tintcolor='#ff0000' opacity='0.5' parallaxx='2'>%s"
                       "<imagelayer><image source='missing.png'/></imagelayer></group>"
                       "<imagelayer offsetx='1'><image source='t.png'/></imagelayer>",
                 one, one, behind, one, one, two));
    const Map *map = built->bank->maps.items;
    Buffer flags = {.arena = &test_arena};
    LIST_EACH (const MapLayer, layer, map->layers)
        buffer_printf(&flags, "%s%s ",
                      layer->hidden     ? "hidden"
                      : layer->in_front ? "front"
                                        : "behind",
                      layer->is_picture ? "-picture" : "");
    ck_assert_str_eq(buffer_string(&flags), "behind behind behind front hidden front-picture ");
    assert_layer(built, 4, "5.../.6..");
    assert_layer(built, 5, ".125/.34.");
}

TEST(a_threshold_settles_a_layers_opacity)
{
    save_tmx("", TILES
             "<group opacity='0.5'>" LAYER_OF("name='fog' opacity='0.5'", "", "1,0") "</group>");
    assert_contains(refusal(ONE_MAP), "layer \"fog\" has an opacity of 0.25");
    assert_info(build("{'alpha-threshold': 64, 'maps': ['m.tmx']}"), "maps.0.layers.0.hidden",
                "false");
    assert_info(build("{'alpha-threshold': 65, 'maps': ['m.tmx']}"), "maps.0.layers.0.hidden",
                "true");
}

TEST(a_see_through_marker_is_data_on_a_hidden_layer_and_names_its_pixel_on_a_shown_one)
{
    int samples[2 * 2 * 4];
    for (size_t i = 0; i < COUNT_OF(samples); i++)
        samples[i] = i == 7 ? 100 : 255;
    const Bytes marker = png_bytes(&(Png){2, 2, RGBA, 8, .samples = samples});
    save_tmx("", TILES LAYER_OF("visible='0'", "", "0,1"));
    save("t.png", marker);
    const Built *built = build(ONE_MAP);
    ck_assert_str_eq(layer_numbers(built, 0), "0,1");
    ck_assert_uint_eq(built->bank->frame_count, 0);
    save_tmx("", TILES LAYER_OF("offsetx='1'", "", "3758096385,0"));
    save("t.png", marker);
    const char *errors = refusal(ONE_MAP);
    assert_contains(errors, "t.png: frame ");
    assert_contains(errors, "pixel (1,0): alpha 100");
    assert_contains(errors, "hide their layer");
}

TEST(the_background_colour_is_stored_only_if_it_shows)
{
    const char *const colour = "backgroundcolor='#102030'";
    const Built *built = build_tmx(colour, TILES LAYER("1,2") LAYER_OF("visible='0'", "", "3,3"));
    const FrameRef backdrop = built->bank->maps.items->backdrop;
    ck_assert(backdrop.is_set);
    assert_same_art(drawn_colours(built, bank_frame_of(built->bank, backdrop), 2, 2),
                    art_filled(2, 2, 0x102030));
    /* Tile 2 and its mirror image fill each other's gaps. */
    built = build_tmx(colour, TILES LAYER("1,2") LAYER("0,2147483650"));
    ck_assert(!built->bank->maps.items->backdrop.is_set);
}

TEST(as_many_layers_as_possible_have_a_byte_for_a_cell)
{
    enum { COLUMNS = 300 };
    static const int firsts[] = {1, 101, 201, 251}, counts[] = {300, 200, 100, 50};
    Buffer layers = {.arena = &test_arena};
    for (size_t layer = 0; layer < COUNT_OF(firsts); layer++) {
        buffer_text(&layers, "<layer><data encoding='csv'>");
        for (int i = 0; i < COLUMNS; i++)
            buffer_printf(&layers, "%d,", firsts[layer] + i % counts[layer]);
        buffer_text(&layers, "</data></layer>");
    }
    save_tmx("width='300' height='1'", text(TILES "%s", buffer_string(&layers)));
    seed_random(1);
    save_art("t.png", art_random(2 * COLUMNS, 2, 3));
    const Built *built = build(ONE_MAP);
    for (int layer = 0; layer < 4; layer++)
        assert_info(built, text("maps.0.layers.%d.cell_bits", layer), layer ? "8" : "16");
}

TEST(a_picture_is_cut_into_tiles_that_are_numbered_as_they_appear)
{
    save_art("title.png", art_of("5511..55/5511..55/11229999"));
    const Built *built =
        build("{'maps': {'title': {'image': 'title.png', 'tile': [2, 2], 'transparent': 9}}}");
    ck_assert_str_eq(layer_numbers(built, 0), "1,2,0,1,3,4,0,0");
    assert_layer(built, 0, "5511..55/5511..55/1122..../........");
    ck_assert_uint_eq(built->bank->frame_count, 4);
    ck_assert_str_eq(layer_numbers(build("{'tile': 4, 'maps': ['title.png']}"), 0), "1,2");
}

static const struct {
    const char *keys;
    int width;
    unsigned phases;
} grids[] = {{"'target': 'cga'", 4, 1},
             {"'target': 'cga'", 6, 2},
             {"'target': 'ega'", 12, 2},
             {"'target': 'spectrum', 'phases': 2", 3, 8},
             {"'target': 'bbc', 'format': 'xor'", 16, 1},
             {"'target': 'amiga'", 5, 1},
             {"'target': 'amiga', 'phases': 16", 8, 2},
             {"'target': 'amiga', 'format': 'hardware'", 8, 1},
             {"'target': 'modex', 'format': 'code'", 8, 1},
             {"'target': 'modex', 'format': 'code'", 6, 4}};

TEST_EACH(tiles_have_the_phases_that_their_grid_needs, COUNT_OF(grids))
{
    const Art art = art_filled(48, 2, CLEAR);
    for (int i = 0; i < 96; i += 5)
        art.pixels[i] = 0xFFFFFF;
    save_true_colour("a.png", art);
    const Built *built = build(text("{%s, 'sprites': {'a': {'image': 'a.png'}}, "
                                    "'maps': {'m': {'image': 'a.png', 'tile': [%d, 2]}}}",
                                    grids[turn].keys, grids[turn].width));
    const View view = bank_view(built->bank, bank_first_tile(built->bank), 0);
    const BankPiece piece = bank_piece(built->bank, &view, 0);
    ck_assert_uint_eq(piece.phases, grids[turn].phases);
    ck_assert(!piece.format->xors && !piece.format->place);
}
