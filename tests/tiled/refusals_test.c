/* What can't be shown, what is damaged, and what is past a limit. */
#include "maps.h"

#define DATA(attributes, data) TILES "<layer name='a'><data " attributes ">" data "</data></layer>"
#define PACKED(compression, data) DATA("encoding='base64' compression='" compression "'", data)
#define ANIMATION(frames) \
    TILES_OF("", "<tile id='0'><animation>" frames "</animation></tile>") LAYER("1,0")

static const struct {
    const char *attributes, *children, *error;
} maps[] = {
    {"orientation='hexagonal'", "", "m.tmx: : the map is hexagonal"},
    {"", TILES LAYER("1,5"),
     "cell (1,0) of layer \"a\" has tile 5, which no tileset has; it would be tile 4 of \"t\""},
    {"", LAYER("1,0"), "has tile 1, which no tileset has; add its tileset"},
    {"", TILES "<objectgroup><object gid='9'/></objectgroup>", "the object has tile 9"},
    {"", "<tileset firstgid='1' source='t.png'/>" LAYER("1,0"), "t.png: : this is not valid XML"},
    {"", "<tileset firstgid='1' source='m.tmx'/>" LAYER("1,0"),
     "no tileset of Tiled's: it holds a \"map\""},
    {"", "<imagelayer><image source='no.png'/></imagelayer>", "can't read no.png"},
    {"", "<imagelayer><image format='png'><data/></image></imagelayer>", "the image is embedded"},
    {"", TILES "<group tintcolor='#ff0000'>" LAYER("1,0") "</group>", "layer \"a\" has a tint"},
    {"", TILES LAYER_OF("name='a' parallaxy='0.5'", "", "1,0"), "layer \"a\" has parallax"},
    {"", TILES LAYER_OF("name='a' mode='add'", "", "1,0"), "the blend mode \"add\""},
    {"",
     "<tileset firstgid='1' tilewidth='4' tileheight='2' tilerendersize='grid'><image "
     "source='t.png'/></tileset>" LAYER("1,0"),
     "would scale it to the grid"},
    {"", ANIMATION("<frame tileid='4' duration='9'/>"), "a tile that the tileset lacks"},
    {"", ANIMATION("<frame tileid='1' duration='9'/><frame tileid='2' duration='0'/>"),
     "at a frame of 0 ms"},
    {"backgroundcolor='#80000000'", "", "the background colour's alpha, 128"},
    {"",
     TILES LAYER_OF("name='top'", PROPERTIES(PROPERTY("front", "bool", "true")), "1,0")
         LAYER("1,0"),
     "layer \"a\" is behind the objects, but above \"top\""},
    {"", TILES LAYER_OF("", PROPERTIES(PROPERTY("front", "string", "no")), "1,0"), "is no bool"},
    {"", PROPERTIES(PROPERTY("far", "float", "40000")), "the float \"far\" is 40000"},
    {"", PROPERTIES(PROPERTY("n", "Bool", "true")), "did you mean \"bool\"?"},
    {"", PROPERTIES(PROPERTY("n", "float", "1.5.3")), "expected a number"},
    {"", PROPERTIES(PROPERTY("n", "int", "1.5")), "expected a whole number"},
    {"", "<objectgroup><object x='1,5'/></objectgroup>", "x: expected a number"},
    {"", "<objectgroup><object><polygon points='1 2'/></object></objectgroup>",
     "y: expected a number"},
    {"", TILES LAYER("1"), "its size needs 2, and there are 1"},
    {"", TILES LAYER("1,1,1"), "its size needs 2, and there are more"},
    {"", TILES LAYER("1,-1"), "cell 1 is no tile's number"},
    {"", TILES LAYER("4294967296,1"), "cell 0 is no tile's number"},
    {"", DATA("encoding='hex'", "1"), "the unknown encoding \"hex\""},
    {"", PACKED("lzma", "AAAA"), "the unknown compression \"lzma\""},
    {"", PACKED("", "AAAA*"), "they are not in base64"},
    {"", PACKED("zlib", "eJxjYmBg"), "zlib can't expand them"},
    {"", PACKED("zstd", "AAAAAAAA"), "zstd can't expand them"},
    /* Each of these two is 10,000 zeros. */
    {"", PACKED("zlib", "eJztwQENAAAAwqD3T20ON6AAAAAAAAAAAADg3wAnEAAB"),
     "its size needs 2, and there are more"},
    {"", PACKED("zstd", "KLUv/WAQJk0AABAAAAEAC4cHWA=="), "its size needs 2, and there are more"},
    {"width='16384' height='1'", "", "the limit of 16383 cells a side"},
    {"width='16383' height='16383'", "<layer/>", "the limit of 67108864 cells"},
    {"infinite='1'",
     TILES "<layer><data encoding='csv'><chunk width='1' height='1'>1</chunk>"
           "<chunk x='16383' width='1' height='1'>1</chunk></data></layer>",
     "the limit of 16383 cells a side"},
    {"", "<group offsetx='16777216'><group offsetx='1'/></group>", "the limit of 16777216 pixels"}};

TEST_EACH(a_bad_map_is_refused_with_its_cause, COUNT_OF(maps))
{
    save_tmx(maps[turn].attributes, maps[turn].children);
    assert_contains(refusal(ONE_MAP), maps[turn].error);
}

static const char *repeated(const char *part, int count)
{
    Buffer out = {.arena = &test_arena};
    for (int i = 0; i < count; i++)
        buffer_text(&out, part);
    return buffer_string(&out);
}

static void assert_past_limit(const char *children, const char *limit)
{
    save_tmx("", children);
    assert_contains(refusal(ONE_MAP), text("the limit of %s", limit));
}

TEST(too_much_of_anything_names_the_limit)
{
    assert_past_limit(repeated("<group>", 64), "64 deep");
    assert_past_limit(repeated(LAYER("0,0"), 257), "256 layers");
    assert_past_limit(text("<objectgroup>%s</objectgroup>", repeated("<object/>", 65536)),
                      "65535 objects");
    assert_past_limit(text(PROPERTIES(PROPERTY("a", "string", "%s")), repeated("a", 4096)), "4095");
    assert_past_limit(text("<group name='%s'/>", repeated("a", 4096)), "4095 bytes in a name");
    /* A small file that would make a million properties. */
    Buffer properties = {.arena = &test_arena};
    for (int i = 0; i < 1100; i++)
        buffer_printf(&properties, "<property name='%d'/>", i);
    save_text("a.tx", text("<template><object>" PROPERTIES("%s") "</object></template>",
                           buffer_string(&properties)));
    assert_past_limit(
        text("<objectgroup>%s</objectgroup>", repeated("<object template='a.tx'/>", 1000)),
        "1048576 objects, properties");
}

TEST(tiles_that_pile_up_are_refused)
{
    save_tmx("width='20' height='20'",
             text("<tileset firstgid='1'><tile id='0'><image source='big.png'/>"
                  "</tile></tileset>" LAYER("%s"),
                  repeated("1,", 400)));
    const Art big = art_filled(40, 40, CLEAR);
    for (int i = 0; i < 1600; i += 2)
        big.pixels[i] = 1;
    save_art("big.png", big);
    assert_contains(refusal(ONE_MAP), "the limit of 256 tiles that show in one cell");
}

TEST(a_doctype_can_name_a_file_but_declare_nothing)
{
    static const char map[] = "<map width='1' height='1' tilewidth='1' tileheight='1'/>";
    save_text("m.tmx", text("<!DOCTYPE map SYSTEM 'map.dtd'>%s", map));
    assert_info(build(ONE_MAP), "maps.0.size", "[1, 1]");
    save_text("m.tmx", text("<!DOCTYPE map [<!ENTITY a 'aaaa'>]>%s", map));
    assert_contains(refusal(ONE_MAP), "declares entities");
}

static void save_in_encoding(const char *encoding, const char *letter)
{
    save_text("m.tmx", text("<?xml version='1.0' encoding='%s'?>"
                            "<map width='1' height='1' tilewidth='1' tileheight='1'>" //
                            PROPERTIES(PROPERTY("a", "string", "%s")) "</map>",
                            encoding, letter));
}

TEST(an_unknown_encoding_is_taken_for_utf8_where_it_can_be)
{
    save_in_encoding("ISO-8859-1", "\xE9");
    assert_info(build(ONE_MAP), "maps.0.properties.a", "'\xC3\xA9'");
    save_in_encoding("utf8", "\xC3\xA9");
    assert_info(build(ONE_MAP), "maps.0.properties.a", "'\xC3\xA9'");
    save_in_encoding("windows-1252", "\xE9");
    assert_contains(refusal(ONE_MAP), "save the file as UTF-8");
}

static int line_of_error(const char *path)
{
    Sprc *sprc = new_sprc();
    ck_assert(!sprc_compile(sprc, &path, 1));
    return sprc_diagnostic(sprc, 0)->line;
}

TEST(an_error_has_its_line)
{
    save_tmx("", TILES "\n" LAYER("1,\n1") "\n" LAYER("1,9"));
    ck_assert_int_eq(line_of_error("m.tmx"), 5);
    save_json("m.json", "{'tilesets': [], 'data': [1,\n2\n,3\n],\n'a' 1}");
    ck_assert_int_eq(line_of_error("m.json"), 5);
}

TEST(a_map_that_is_cut_short_is_refused)
{
    save_tmx("", TILES LAYER("1,2"));
    assert_cuts_are_refused("m.tmx", ONE_MAP);
}

static const char *const specs[][2] = {
    {"{'maps': []}", "maps: expected a list of files"},
    {"{'maps': ['m.tmx'], 'palette': 'vga'}", "m.tmx: backgroundcolor: #123457 is not in"},
    {"{'maps': ['t.png']}", "t.png is no .tmx or .tmj file"},
    {"{'maps': [{'image': 'm.tmx', 'tile': 8}]}", "m.tmx is no picture"},
    {"{'maps': {'a': {'image': 't.png', 'tiles': 8}}}", "did you mean \"tile\"?"},
    {"{'maps': {'a': {'image': 't.png', 'tile': 2, 'transparent': 300}}}", "from 0 to 255"},
    {"{'maps': ['m.tmx'], 'sprites': {'M': {'image': 't.png'}}}", "would both be M"},
    {"{'sprites': {'a': {'image': 't.png', 'tile': 8}}}", "a sprite has no \"tile\""}};

TEST_EACH(a_bad_spec_of_maps_is_refused, COUNT_OF(specs))
{
    save_tmx("backgroundcolor='#123457'", "");
    assert_contains(refusal(specs[turn][0]), specs[turn][1]);
}
