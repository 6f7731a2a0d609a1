/* Objects, templates, properties and collision shapes. */
#include "maps.h"

#define OBJECTS(list) "<objectgroup name='things'>" list "</objectgroup>"

static void assert_box(const MapObject *object, ObjectShape shape, Rect box, int32_t rotation)
{
    ck_assert_int_eq(object->shape, shape);
    ck_assert_str_eq(
        text("%d,%d %dx%d", object->box.x, object->box.y, object->box.w, object->box.h),
        text("%d,%d %dx%d", box.x, box.y, box.w, box.h));
    ck_assert_int_eq(object->rotation, rotation);
}

static const struct {
    const char *object;
    ObjectShape shape;
    Rect box;
    int32_t rotation;
} placings[] = {
    {"x='1.5' y='-2.4' width='3' height='4.6'>", OBJECT_RECTANGLE, {12, 18, 3, 5}, 0},
    {"width='-3' height='2' rotation='450'>", OBJECT_RECTANGLE, {10, 17, 3, 2}, 90},
    {"x='1' width='3'><point/>", OBJECT_POINT, {11, 20, 0, 0}, 0},
    {"width='3' height='4' rotation='-45'><ellipse/>", OBJECT_ELLIPSE, {10, 20, 3, 4}, -45},
    {"><polygon points='0,0 -2,3 4.2,1'/>", OBJECT_POLYGON, {8, 20, 6, 3}, 0},
    {"rotation='90'><polyline points='0,0 -2,-3'/>", OBJECT_POLYLINE, {13, 18, 2, 3}, 90},
    {"width='9' height='8'><text wrap='1'>Hi</text>", OBJECT_TEXT, {10, 20, 9, 8}, 0},
    {"gid='1'>", OBJECT_TILE, {10, 18, 2, 2}, 0},
    {"gid='1' width='4' height='6' rotation='90'>", OBJECT_TILE, {16, 20, 4, 6}, 90},
    {"gid='5' width='4' height='6'>", OBJECT_TILE, {10, 20, 4, 6}, 0}};

TEST_EACH(an_object_is_a_box_that_turns_about_its_top_left, COUNT_OF(placings))
{
    const Built *built = build_tmx(
        "", text(TILES "<tileset firstgid='5' tilewidth='2' tileheight='2' objectalignment='top'>"
                       "<tileoffset x='1'/><image source='t.png'/></tileset>"
                       "<group offsetx='4' offsety='20'><objectgroup offsetx='6'>"
                       "<object %s</object></objectgroup></group>",
                 placings[turn].object));
    assert_box(built->bank->maps.items->objects.items, placings[turn].shape, placings[turn].box,
               placings[turn].rotation);
}

TEST(points_count_from_the_box_and_words_are_a_property)
{
    const Built *built = build_tmx("", OBJECTS("<object><polygon points='0,0 -2,3 4,-1'/></object>"
                                               "<object><text>a &amp; b\nc</text></object>"));
    assert_info(built, "maps.0.objects.0.points", "[[2, 1], [0, 4], [6, 0]]");
    assert_info(built, "maps.0.objects.1.properties", "{'text': 'a & b\\nc'}");
    assert_info(built, "maps.0.objects.1.group", "'things'");
}

TEST(an_object_inherits_from_its_template_and_then_from_its_tile)
{
    save_text("t.tsx", "<tileset name='t' tilewidth='2' tileheight='2'><image source='t.png'/>"
                       "<tile id='1' class='coin'><properties>"
                       "<property name='a' type='int' value='1'/>"
                       "<property name='b' type='int' value='1'/>"
                       "<property name='c' type='int' value='1'/>"
                       "</properties></tile></tileset>");
    save_json("coin.tj",
              "{'type': 'template', 'tileset': {'firstgid': 1, 'source': './t.tsx'}, "
              "'object': {'gid': 2147483650, 'name': 'gold', 'width': 4, 'height': 4, "
              "'visible': false, 'properties': [{'name': 'b', 'type': 'int', 'value': 2},"
              "{'name': 'c', 'type': 'int', 'value': 2}]}}");
    const Built *built =
        build_tmx("", "<tileset firstgid='10' source='t.tsx'/><objectgroup>"
                      "<object template='coin.tj' y='9'>"
                      "<properties><property name='c' type='int' value='3'/></properties></object>"
                      "<object template='coin.tj' name='own' type='gem' gid='10' visible='1'/>"
                      "</objectgroup>");
    const MapObject *objects = built->bank->maps.items->objects.items;
    assert_info(built, "maps.0.objects.0.properties", "{'a': 1, 'b': 2, 'c': 3}");
    assert_box(objects, OBJECT_TILE, (Rect){0, 5, 4, 4}, 0);
    const char *const expected[] = {"gold coin 8000000b 1", "own gem a 0"};
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        ck_assert_str_eq(text("%s %s %x %d", objects[i].name, objects[i].type, objects[i].number,
                              objects[i].hidden),
                         expected[i]);
    assert_draws(built, bank_frame_of(built->bank, objects[0].frame), 0, "0,0 .5/6.");
}

TEST(a_type_names_a_sprite_as_any_reference_does)
{
    save_tmx("", TILES OBJECTS("<object type='BIG_BAT' gid='1'/><object class='m'/>"));
    const Built *built =
        build("{'maps': ['m.tmx'], 'image': 't.png', 'sprites': {'a': {}, 'big bat': {}}}");
    const MapObject *objects = built->bank->maps.items->objects.items;
    ck_assert(objects[0].names_sprite && objects[0].frame.sprite == 1);
    ck_assert(!objects[1].frame.is_set);
    ck_assert_uint_eq(built->bank->frame_count, 2);
}

static const char EVERY_TYPE[] =
    "{'i': -7, 'b': true, 'f': -1.25, 'c': '#80102030', 'unset': '#00000000', 'o': 1, 'gone': -1, "
    "'s': 'two\\nlines', 'file': '../a.txt', 'door.locked': false, 'door.key.n': 3, 'l.0': 4, "
    "'l.1': 'x'}";

TEST(properties_of_every_type_come_from_xml)
{
    const Built *built =
        build_tmx("", "<properties>"
                      "<property name='i' type='int' value='-7'/>"
                      "<property name='b' type='bool' value='true'/>"
                      "<property name='f' type='float' value='-1.25'/>"
                      "<property name='c' type='color' value='#80102030'/>"
                      "<property name='unset' type='color' value=''/>"
                      "<property name='o' type='object' value='5'/>"
                      "<property name='gone' type='object' value='6'/>"
                      "<property name='file' type='file' value='../a.txt'/>"
                      "<property name='s'>two\nlines</property>"
                      "<property name='door' type='class'>\n<properties>"
                      " <property name='locked' type='bool' value='false'/>"
                      " <property name='key' type='class'>"
                      "  <properties><property name='n' type='int' value='3'/></properties>"
                      " </property>"
                      "</properties></property>"
                      "<property name='l' type='list'>"
                      " <item type='int' value='4'/><item value='x'/>"
                      "</property></properties>"
                      "<objectgroup><object id='9'/></objectgroup>"
                      "<group><objectgroup><object id='5'/></objectgroup></group>");
    assert_info(built, "maps.0.properties", EVERY_TYPE);
}

TEST(properties_of_every_type_come_from_json)
{
    save_json(
        "m.json",
        "{'width': 1, 'height': 1, 'tilewidth': 2, 'tileheight': 2, 'tilesets': [], 'properties': ["
        "{'name': 'i', 'type': 'int', 'value': -7}, {'name': 'b', 'type': 'bool', 'value': true},"
        "{'name': 'f', 'type': 'float', 'value': -1.25},"
        "{'name': 'c', 'type': 'color', 'value': '#80102030'},"
        "{'name': 'unset', 'type': 'color', 'value': ''},"
        "{'name': 'o', 'type': 'object', 'value': 5}, {'name': 'gone', 'type': 'object', 'value': "
        "0},"
        "{'name': 's', 'type': 'string', 'value': 'two\\nlines'},"
        "{'name': 'file', 'type': 'file', 'value': '../a.txt'},"
        "{'name': 'door', 'type': 'class', 'value': {'locked': false, 'key': {'n': 3}}},"
        "{'name': 'l', 'type': 'list', 'value': [{'type': 'int', 'value': 4}, {'value': 'x'}]}],"
        "'layers': [{'type': 'objectgroup', 'objects': [{'id': 9}, {'id': 5}]}]}");
    assert_info(build("{'maps': ['m.json']}"), "maps.0.properties", EVERY_TYPE);
}

TEST(the_map_keeps_the_properties_of_tilesets_groups_and_object_layers)
{
#define WITH_A(value) PROPERTIES(PROPERTY("a", "int", value))
    const Built *built =
        build_tmx("", TILES_OF("", WITH_A("3")) LAYER("1,0") "<group name='g'>" WITH_A("1")
                          OBJECTS(WITH_A("2")) "</group>");
    assert_info(built, "maps.0.properties", "{'g.a': 1, 'things.a': 2, 't.a': 3}");
}

TEST(the_json_of_tiled_1_0_is_read_too)
{
    save_art("t.png", art_of(TILE_ART));
    save_json(
        "m.json",
        "{'width': 1, 'height': 1, 'tilewidth': 2, 'tileheight': 2, 'tilesets': [{'firstgid': 1,"
        "'image': 't.png', 'tilewidth': 2, 'tileheight': 2, 'tiles': {'1': {'type': 'wall'}},"
        "'tileproperties': {'0': {'a': 1}, '1': {'c': '#ff0000', 'n': 2}},"
        "'tilepropertytypes': {'0': {'a': 'int'}, '1': {'c': 'color', 'n': 'int'}}}],"
        "'properties': {'song': 'cave'}, 'layers': [{'type': 'tilelayer', 'data': [2]}]}");
    const Built *built = build("{'maps': ['m.json']}");
    assert_info(built, "maps.0.properties", "{'song': 'cave'}");
    assert_info(built, "maps.0.tiles.1.type", "'wall'");
    assert_info(built, "maps.0.tiles.1.properties", "{'c': '#ffff0000', 'n': 2}");
}

TEST(collision_shapes_flip_with_their_tile)
{
    save_tmx(
        "width='3' height='1'",
        "<tileset firstgid='1' tilewidth='8' tileheight='2'><image source='t.png'/><tile id='0'>"
        "<objectgroup><object x='1' width='3' height='1'/><object><polygon points='0,0 8,0 0,2'/>"
        "</object><object x='4' width='2' height='1' "
        "rotation='90'/></objectgroup></tile></tileset>" LAYER("1,2147483649,1610612737"));
    const Built *built = build(ONE_MAP);
    const Map *map = built->bank->maps.items;
    const uint16_t *cells = map->layers.items->cells;
    const MapObject *plain = map->tiles.items[cells[0]].shapes.items,
                    *flipped = map->tiles.items[cells[1]].shapes.items,
                    *turned = map->tiles.items[cells[2]].shapes.items;
    assert_box(plain, OBJECT_RECTANGLE, (Rect){1, 0, 3, 1}, 0);
    assert_box(flipped, OBJECT_RECTANGLE, (Rect){4, 0, 3, 1}, 0);
    assert_info(built, text("maps.0.tiles.%d.shapes.1.points", cells[1]),
                "[[8, 0], [0, 0], [8, 2]]");
    assert_box(flipped + 2, OBJECT_RECTANGLE, (Rect){4, 2, 2, 1}, -90);
    /* On its end it is 8 high, so it starts 6 above its cell. */
    assert_box(turned, OBJECT_RECTANGLE, (Rect){0, -2, 1, 3}, 0);
    assert_info(built, text("maps.0.tiles.%d.shapes.1.points", cells[2]),
                "[[0, 8], [0, 0], [2, 8]]");
}
