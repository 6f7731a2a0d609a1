/* One palette for several banks. */
#include "check/canvas.h"
#include "test.h"

enum { BLACK = 0, RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF, WHITE = 0xFFFFFF };

#define PATHS(...) ((const char *const[]){__VA_ARGS__, NULL})

static size_t count_paths(const char *const *paths)
{
    size_t count = 0;
    while (paths[count])
        count++;
    return count;
}

static void save_as(const char *path, const char *spec)
{
    save_spec(spec);
    save(path, load("spec.json"));
}

/* Two colours and a clear pixel. */
static void save_pair(const char *path, int first, int second)
{
    save_true_colour(path, (Art){3, 1, (int[]){first, second, CLEAR}});
}

/* <name>.json, whose sprite "tiles" has the image <name>.png. */
static void save_level(const char *name, const char *keys)
{
    save_as(text("%s.json", name),
            text("{%s%s'sprites': {'tiles': {'image': '%s.png'}}}", keys, *keys ? ", " : "", name));
}

static void save_levels(const char *first_keys, const char *second_keys)
{
    save_pair("a.png", RED, BLACK);
    save_pair("b.png", GREEN, BLACK);
    save_level("a", first_keys);
    save_level("b", second_keys);
}

/* Its diagnostics, which are "" if it was written. */
static const char *try_output(const char *const *inputs, const char *output, const char *palette)
{
    Sprc *sprc = new_sprc();
    const SprcOutputs outputs = {.paths = &output, .count = 1};
    const bool done = (!palette || sprc_set(sprc, "palette", palette)) &&
                      sprc_compile_for(sprc, inputs, count_paths(inputs), &outputs) &&
                      sprc_summary(sprc) && sprc_write(sprc, &outputs);
    ck_assert(done == !sprc_diagnostic_count(sprc));
    return diagnostics(sprc);
}

static const char *share_levels(void)
{
    return try_output(PATHS("a.json", "b.json"), "game.gpl", NULL);
}

static const Built *bank_with(const char *const *inputs, const char *palette)
{
    ck_assert_str_eq(try_output(inputs, "bank.spr", palette), "");
    Built *built = NEW(Built, 1);
    built->file = load("bank.spr");
    built->bank = bank_open(new_work(), "bank.spr", built->file);
    return built;
}

static const Built *level(const char *name)
{
    return bank_with(PATHS(text("%s.json", name)), "game.gpl");
}

static void assert_shows(const Built *built, unsigned frame, int first, int second)
{
    const Pixel *pixels = drawn_picture(new_work(), built->bank, frame, 0).pixels;
    ck_assert(pixels[0] != PIXEL_CLEAR && pixels[1] != PIXEL_CLEAR && pixels[2] == PIXEL_CLEAR);
    ck_assert_int_eq(built->bank->palette.colours[pixels[0]], first);
    ck_assert_int_eq(built->bank->palette.colours[pixels[1]], second);
}

static void assert_levels_agree(void)
{
    ck_assert_str_eq(share_levels(), "");
    const Built *a = level("a"), *b = level("b");
    assert_shows(a, 0, RED, BLACK);
    assert_shows(b, 0, GREEN, BLACK);
    ck_assert_uint_eq(a->bank->palette_id, b->bank->palette_id);
    ck_assert_int_eq(a->bank->transparent, b->bank->transparent);
}

TEST_EACH(every_kind_of_file_gives_one_palette_id, 5)
{
    const char *path = (const char *[]){"p.gpl", "p.pal", "p.act", "p.hex", "p.dac"}[turn];
    save_levels("", "");
    ck_assert_str_eq(try_output(PATHS("a.json", "b.json"), path, NULL), "");
    const Built *a = bank_with(PATHS("a.json"), path), *b = bank_with(PATHS("b.json"), path);
    assert_shows(a, 0, RED, BLACK);
    assert_shows(b, 0, GREEN, BLACK);
    ck_assert_uint_eq(a->bank->palette_id, b->bank->palette_id);
}

TEST(a_bank_still_refuses_a_repeated_name)
{
    save_levels("", "");
    const char *said = try_output(PATHS("a.json", "b.json"), "bank.spr", NULL);
    assert_contains(said, "\"tiles\" is used twice");
    assert_contains(said, "no output but a .gpl");
    save_as("a.json", "{'sprites': {'x y': {'image': 'a.png'}, 'x-y': {'image': 'a.png'}}}");
    assert_contains(share_levels(), "would both be X_Y in C; rename one of them\n");
}

TEST(keys_that_bear_on_no_colour_may_differ)
{
    save_levels(
        "'prefix': 'one', 'budget': 9000, 'format': 'code', 'cpu': '386-real', 'pitch': 336",
        "'prefix': 'two', 'budget': 8000, 'format': 'code', 'target': 'modex'");
    assert_levels_agree();
}

TEST(keys_that_bear_on_colour_must_agree)
{
    static const char *const pairs[][3] = {
        {"'reserve': '0-3'", "'reserve': '0-7'", "\"reserve\" differs from that of a.json"},
        {"'transparent-index': 0", "'transparent-index': 9", "since the banks share a palette"},
        {"'target': 'vga'", "'target': 'ega'", "ega can't share a palette with a.json"},
        {"'target': 'amiga', 'planes': 2", "'planes': 3", "\"planes\" differs"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        save_levels(pairs[i][0], pairs[i][1]);
        assert_contains(share_levels(), pairs[i][2]);
    }
}

TEST(one_spec_can_reserve_and_choose_the_transparent_index_for_all)
{
    save_levels("'reserve': '0-15', 'transparent-index': 17", "'format': 'indexed'");
    assert_levels_agree();
    ck_assert_int_eq(level("b")->bank->transparent, 17);
    ck_assert_int_eq(level("b")->bank->palette.reserved_count, 16);
}

TEST(xor_gets_a_second_entry_for_another_banks_index_0)
{
    save_levels("", "'format': 'xor'");
    save_indexed("a.png", (Art){3, 1, (int[]){1, 0, CLEAR}}, (int[]){BLACK, RED, BLUE}, 3, 2);
    assert_levels_agree();
    assert_draws(level("a"), 0, 0, "0,0 10");
}

TEST(specs_can_name_the_palette_that_is_being_written)
{
    save_levels("'palette': 'game.gpl'", "'palette': './game.gpl'");
    assert_levels_agree();
    save_pair("b.png", BLUE, WHITE);
    ck_assert_str_eq(share_levels(), "");
    assert_shows(bank_with(PATHS("b.json"), NULL), 0, BLUE, WHITE);
}

TEST(a_persons_palette_is_not_replaced)
{
    save_levels("'palette': 'game.gpl'", "");
    save_text("game.gpl", "GIMP Palette\n1 2 3\n");
    assert_contains(share_levels(), "--force");
    save_levels("'palette': 'game.hex'", "");
    save_text("game.hex", "010203\n");
    assert_contains(try_output(PATHS("a.json", "b.json"), "game.hex", NULL), "--force");
    ck_assert_str_eq((const char *)load("game.hex").data, "010203\n");
}

static void save_recolouring_level(const char *name, const char *part, int from, int to)
{
    save_as(text("%s.json", name),
            text("{'sprites': {'tiles': {'image': '%s.png'}, 'boss': {'compose': [[{'sprite': "
                 "'%s'}]], 'variants': {'angry': {'#%06x': '#%06x'}}}}}",
                 name, part, from, to));
}

TEST(a_part_is_its_own_specs_or_else_the_casts)
{
    enum { BOSS_ANGRY = 2, AFTER_HERO = 3 };
    save_levels("", "");
    save_pair("cast.png", BLUE, BLACK);
    save_as("cast.json", "{'sprites': {'hero': {'image': 'cast.png'}}}");
    save_recolouring_level("a", "hero", BLUE, 0x123456);
    save_recolouring_level("b", "tiles", GREEN, 0x654321);
    ck_assert_str_eq(try_output(PATHS("a.json", "b.json", "cast.json"), "game.gpl", NULL), "");
    assert_shows(bank_with(PATHS("a.json", "cast.json"), "game.gpl"), AFTER_HERO, 0x123456, BLACK);
    assert_shows(level("b"), BOSS_ANGRY, 0x654321, BLACK);

    assert_contains(share_levels(), "there is no sprite \"hero\"");
    save("twin.json", load("cast.json"));
    assert_contains(try_output(PATHS("a.json", "cast.json", "twin.json"), "game.gpl", NULL),
                    "could be a sprite of cast.json or of twin.json");
}

TEST(a_map_has_its_objects_tiles_when_the_cast_is_in_another_bank)
{
    save_levels("", "");
    save_text(
        "cave.tmx",
        "<map orientation='orthogonal' width='1' height='1' tilewidth='1' tileheight='1'>"
        "<tileset firstgid='1' name='t' tilewidth='1' tileheight='1' tilecount='3' columns='3'>"
        "<image source='b.png' width='3' height='1'/></tileset>"
        "<layer width='1' height='1'><data encoding='csv'>2</data></layer><objectgroup>"
        "<object id='1' type='tiles' gid='1' x='0' y='1'/></objectgroup></map>");
    ck_assert_str_eq(try_output(PATHS("a.json", "cave.tmx"), "game.gpl", NULL), "");
    const Bank *cave = bank_with(PATHS("cave.tmx"), "game.gpl")->bank;
    ck_assert(cave->maps.items[0].objects.items[0].frame.is_set);
    ck_assert_uint_eq(cave->palette_id, level("a")->bank->palette_id);
}

TEST(inputs_of_one_bank_give_that_banks_palette)
{
    save_levels("", "");
    save_as("a.json",
            "{'sprites': {'a': {'image': 'a.png', 'variants': {'b': {'#ff0000': '#0000ff'}}}}}");
    ck_assert_str_eq(try_output(PATHS("a.json", "b.json"), "game.hex", NULL), "");
    ck_assert_uint_eq(bank_with(PATHS("a.json", "b.json"), NULL)->bank->palette_id,
                      bank_with(PATHS("a.json"), "game.hex")->bank->palette_id);
}

TEST(limits_are_each_banks_own)
{
    save_true_colour("a.png", art_filled(200, 200, RED));
    const char *keys = "'cell': 1, 'transparent': 'none'";
    save_level("a", keys);
    save_as("b.json", text("{%s, 'sprites': {'other': {'image': 'a.png'}}}", keys));
    assert_contains(try_output(PATHS("a.json", "b.json"), "bank.spr", NULL), "limit of 65535");
    ck_assert_str_eq(share_levels(), "");
}

static Art ramp(int count)
{
    Art art = art_filled(count, 1, BLACK);
    for (int i = 0; i < count; i++)
        art.pixels[i] = i % 256 << 16 | i / 256 * 60 << 8 | 0x40;
    return art;
}

TEST(a_picture_may_have_the_index_that_is_clear_in_another_bank)
{
    save_levels("'transparent': 'none'", "'format': 'indexed'");
    save_true_colour("a.png", ramp(256));
    save_pair("b.png", 0x000040, 0xFF0040);
    ck_assert_str_eq(share_levels(), "");
    assert_shows(level("b"), 0, 0x000040, 0xFF0040);
    ck_assert_uint_eq(level("a")->bank->palette_id, level("b")->bank->palette_id);
}

TEST_EACH(machines_with_few_colours_share_a_palette_too, 6)
{
    static const struct {
        const char *target;
        int first, second, common;
    } machines[] = {{"cga", 0x55FF55, 0xFF5555, 0x0000AA}, {"ega", 0xAA0000, 0x55FF55, BLACK},
                    {"amiga", RED, GREEN, BLACK},          {"c64", 0x68372B, 0x588D43, BLACK},
                    {"nes", 0xF83800, 0x00B800, BLACK},    {"bbc", RED, BLUE, RED}};
    const char *keys = text("'target': '%s'", machines[turn].target);
    save_levels(keys, keys);
    save_pair("a.png", machines[turn].first, machines[turn].common);
    save_pair("b.png", machines[turn].second, machines[turn].common);
    ck_assert_str_eq(share_levels(), "");
    assert_shows(level("a"), 0, machines[turn].first, machines[turn].common);
    assert_shows(level("b"), 0, machines[turn].second, machines[turn].common);
    ck_assert_uint_eq(level("a")->bank->palette_id, level("b")->bank->palette_id);
}

TEST(a_named_colour_has_one_index_in_every_bank)
{
    save_levels("'named-colours': {'sky': '#0000ff', 'ink': '#000000'}",
                "'named-colours': {'sky': '#ffffff', 'ink': '#000000'}");
    assert_levels_agree();
    const Bank *a = level("a")->bank, *b = level("b")->bank;
    ck_assert_uint_eq(b->palette.colours[a->named_colours.items[0].number], BLUE);
    ck_assert_uint_eq(a->palette.colours[b->named_colours.items[0].number], WHITE);
    ck_assert_uint_eq(a->named_colours.items[1].number, b->named_colours.items[1].number);
    ck_assert_int_ne(a->named_colours.items[1].number, a->transparent);
}

#ifdef SPRC_IMAGEQUANT

TEST(colours_reduces_only_the_specs_that_have_it)
{
    save_levels("'colours': 8, 'transparent': 'none', 'named-colours': {'ink': '#0000ff'}", "");
    save_true_colour("a.png", ramp(700));
    save_indexed("b.png", (Art){3, 1, (int[]){3, 1, CLEAR}}, (int[]){RED, BLACK, RED, GREEN}, 4, 0);
    ck_assert_str_eq(share_levels(), "");
    const Built *a = level("a"), *b = level("b");
    ck_assert_int_eq(a->bank->palette.count, 8 + 1);
    ck_assert_uint_eq(a->bank->palette_id, b->bank->palette_id);
    ck_assert_uint_eq(a->bank->named_colours.items[0].rgb, BLUE);
    assert_shows(b, 0, GREEN, BLACK);
    assert_draws(b, 0, 0, "0,0 31");
    save_level("a", "'colours': 2, 'transparent': 'none', 'named-colours': {'ink': '#0000ff'}");
    assert_contains(share_levels(), "3 colours must stay exact, but there is room for only 2");
}

TEST(a_bank_with_few_colours_takes_the_reduced_ones)
{
    save_levels("'colours': 4, 'transparent': 'none'", "'colours': 4");
    save_true_colour("a.png", ramp(700));
    save_pair("b.png", 0x100040, 0xF00040);
    ck_assert_str_eq(share_levels(), "");
    ck_assert_uint_eq(level("a")->bank->palette_id, level("b")->bank->palette_id);
    const Art shown = drawn_colours(level("b"), 0, 2, 1);
    ck_assert(shown.pixels[0] >> 16 < 0x80 && shown.pixels[1] >> 16 > 0x80);
}

#endif
