/*
 * Seeded maps against Tiled's own programs. Each layer must be what tmxrasterizer draws, and the
 * JSON that Tiled exports must give the same bank as the XML.
 */
#include "maps.h"

#include <png.h>
#include <stdlib.h>

enum { COLUMNS = 7, ROWS = 5 };

typedef struct Case {
    const char *map;           /* attributes */
    const char *tilesets;      /* which have the tiles from 1 to `tiles` */
    const char *group, *layer; /* the attributes of the upper layer, and of its group */
    const char *picture;       /* those of an image layer; or null */
    int tiles;
    Point margin;   /* what tmxrasterizer adds at the top left, for the offsets */
    uint32_t later; /* a time at which to compare again; or 0 */
} Case;

#define SHEET(first, size, more, children)                           \
    "<tileset firstgid='" first "' name='s" first "' " size " " more \
    "><image source='sheet.png'/>" children "</tileset>"
#define FITTING "tilewidth='8' tileheight='6'"
#define LARGE "tilewidth='19' tileheight='13'"
#define ANIMATED                                                          \
    "<tile id='0'><animation>"                                            \
    "<frame tileid='1' duration='100'/><frame tileid='2' duration='50'/>" \
    "</animation></tile><tile id='1'><animation>"                         \
    "<frame tileid='3' duration='200'/><frame tileid='0' duration='70'/>" \
    "<frame tileid='1' duration='30'/></animation></tile>"

static const Case cases[] = {
    {"", SHEET("1", FITTING, "margin='3' spacing='2'", ""), .tiles = 20},
    {"", "<tileset firstgid='1' source='art/keyed.tsx'/>" SHEET("4", FITTING, "", ""), .tiles = 9,
     .layer = "visible='0'"},
    {"", SHEET("1", "tilewidth='5' tileheight='3'", "", "<tileoffset x='2' y='-1'/>"), .tiles = 9},
    {"renderorder='right-down'", SHEET("1", LARGE, "", ""), .tiles = 6},
    {"renderorder='right-up'", SHEET("1", LARGE, "", "<tileoffset x='-5' y='4'/>"), .tiles = 6},
    {"renderorder='left-down'", SHEET("1", LARGE, "", "") SHEET("10", FITTING, "", ""),
     .tiles = 18},
    {"renderorder='left-up'", SHEET("1", LARGE, "spacing='1'", ""), .tiles = 6},
    {"",
     "<tileset firstgid='1' name='loose' tilewidth='60' tileheight='44' columns='0'>"
     "<tile id='0'><image source='small.png'/></tile>"
     "<tile id='1'><image source='art/solid.png'/></tile>"
     "</tileset>",
     .tiles = 2},
    {"", SHEET("1", FITTING, "", ""), .tiles = 9, .group = "offsetx='-3' offsety='9'",
     .layer = "offsetx='-8' offsety='-2'", .margin = {11, 0}},
    {"", SHEET("1", FITTING, "", ""), .tiles = 9, .picture = "offsetx='13' offsety='5'"},
    {"", SHEET("1", FITTING, "", ""), .tiles = 9, .picture = "offsetx='5' offsety='2' repeatx='1'"},
    {"", SHEET("1", FITTING, "", ""), .tiles = 9,
     .picture = "offsetx='17' repeatx='1' repeaty='1'"},
    {"", SHEET("1", FITTING, "", ANIMATED), .tiles = 4, .later = 120},
    {"", SHEET("1", LARGE, "", ANIMATED), .tiles = 4, .later = 430},
    {"infinite='1'", SHEET("1", "tilewidth='6' tileheight='6'", "", ""), .tiles = 9}};

static const char *or_none(const char *attributes)
{
    return attributes ? attributes : "";
}

static void save_images(void)
{
    ck_assert_int_eq(system("mkdir art"), 0);
    save_art("sheet.png", art_random(60, 44, 4));
    save_art("small.png", art_random(5, 9, 3));
    const Art solid = art_filled(24, 6, 0);
    for (int i = 0; i < solid.width * solid.height; i++)
        solid.pixels[i] = random_in(0, 2) ? usual_colour(random_in(1, 9)) : 0xFF00FF;
    save_true_colour("art/solid.png", solid);
    save_text("art/keyed.tsx", "<tileset name='keyed' " FITTING ">"
                               "<image source='solid.png' trans='ff00ff'/></tileset>");
}

static void add_layer(Buffer *out, const Case *one, const char *name, const char *attributes)
{
    const bool is_infinite = strstr(one->map, "infinite");
    buffer_printf(out, "<layer name='%s' width='%d' height='%d' %s><data encoding='csv'>", name,
                  COLUMNS, ROWS, or_none(attributes));
    if (is_infinite)
        buffer_printf(out, "<chunk x='-16' y='-32' width='%d' height='%d'>", COLUMNS, ROWS);
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        const unsigned gid = (unsigned)random_in(1, one->tiles) | (unsigned)random_in(0, 7) << 29;
        buffer_printf(out, "%s%u", i ? "," : "", random_in(0, 2) ? gid : 0);
    }
    buffer_printf(out, "%s</data></layer>", is_infinite ? "</chunk>" : "");
}

static void save_case(const Case *one)
{
    Buffer out = {.arena = &test_arena};
    buffer_printf(&out, "<map orientation='orthogonal' width='%d' height='%d' " FITTING " %s>%s",
                  COLUMNS, ROWS, one->map, one->tilesets);
    add_layer(&out, one, "0", NULL);
    buffer_printf(&out, "<group name='g' %s>", or_none(one->group));
    add_layer(&out, one, "1", one->layer);
    buffer_text(&out, "</group>");
    if (one->picture)
        buffer_printf(&out, "<imagelayer name='2' %s><image source='small.png'/></imagelayer>",
                      one->picture);
    buffer_text(&out, "</map>");
    save("m.tmx", buffer_bytes(&out));
}

static void run_tiled(const char *command)
{
    const int status = system(
        text("QT_QPA_PLATFORM=offscreen HOME=$PWD XDG_RUNTIME_DIR=$PWD %s >log 2>&1", command));
    ck_assert_msg(status == 0, "%s: %.500s", command, (const char *)load("log").data);
}

static Art rasterized(size_t layer, uint32_t ms, Point corner, Art like)
{
    run_tiled(text("tmxrasterizer --no-smoothing --ignore-visibility --show-layer %zu "
                   "--advance-animations %u m.tmx layer.png",
                   layer, ms));
    png_image image = {.version = PNG_IMAGE_VERSION};
    ck_assert(png_image_begin_read_from_file(&image, "layer.png"));
    image.format = PNG_FORMAT_RGBA;
    uint8_t *bytes = NEW(uint8_t, (size_t)image.width * image.height * 4);
    ck_assert(png_image_finish_read(&image, NULL, bytes, 0, NULL));
    const Rect wanted = {corner.x, corner.y, like.width, like.height};
    ck_assert(rect_contains((Rect){0, 0, (int)image.width, (int)image.height}, wanted));
    const Art art = art_filled(like.width, like.height, CLEAR);
    EACH_PIXEL (wanted, x, y) {
        const uint8_t *rgba = bytes + ((size_t)y * image.width + (size_t)x) * 4;
        if (rgba[3])
            *art_at(art, x - corner.x, y - corner.y) = rgba[0] << 16 | rgba[1] << 8 | rgba[2];
    }
    return art;
}

static void compare_layers(const Built *built, const Case *one, uint32_t ms)
{
    const size_t layers = built->bank->maps.items->layers.count;
    ck_assert_uint_eq(layers, one->picture ? 3 : 2);
    for (size_t layer = one->picture ? 2 : 0; layer < layers; layer++) {
        const Art ours = layer_art(built, layer, ms, true);
        assert_same_art(ours, rasterized(layer, ms, one->margin, ours));
    }
}

TEST_EACH(each_layer_is_what_tiled_draws, COUNT_OF(cases))
{
    const Case *one = &cases[turn];
    seed_random(turn + 1);
    save_images();
    save_case(one);
    const Built *built = build(ONE_MAP);
    compare_layers(built, one, 0);
    if (one->later)
        compare_layers(built, one, one->later);
    run_tiled("tiled --export-map json m.tmx m.json");
    ck_assert(same_bytes(build("{'maps': ['m.json']}")->file, built->file));
}
