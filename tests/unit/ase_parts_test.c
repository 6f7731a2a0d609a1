/* Parts of Aseprite's files and exports: "layers", "slices" as frames, and trimming by grid. */
#include "ase_writer.h"
#include "exports.h"

static const char *sprite_of(const char *image, const char *keys)
{
    return text("{'sprites': {'a': {'image': '%s', %s}}}", image, keys);
}

/* Each layer has one pixel, in a column of its own. */
static void save_layers(void)
{
    ase_start((FileSetup){5, 1, .depth = 8});
    ase_layer("body", (LayerSetup){0});
    ase_layer("head", (LayerSetup){.flags = ASE_HIDDEN, .type = ASE_GROUP});
    ase_layer("line", (LayerSetup){.level = 1});
    ase_layer("hat", (LayerSetup){.flags = ASE_HIDDEN, .level = 1});
    ase_layer("arm", (LayerSetup){.type = ASE_GROUP});
    ase_layer("line", (LayerSetup){.level = 1});
    ase_layer("body", (LayerSetup){.level = 1});
    ase_layer("photo", (LayerSetup){.flags = ASE_REFERENCE});
    ase_cel((CelSetup){0}, "1");
    ase_cel((CelSetup){2, .x = 1}, "2");
    ase_cel((CelSetup){3, .x = 2}, "3");
    ase_cel((CelSetup){5, .x = 3}, "4");
    ase_cel((CelSetup){6, .x = 4}, "5");
    ase_finish();
}

/* `outcome` is what is drawn, or else a part of the error. */
static const struct {
    const char *layers, *outcome;
} choices[] = {
    {"'body'", "0,0 1"},
    {"['HAT', 'body']", "0,0 1.3"},
    {"'head'", "1,0 2"},
    {"['head', 'hat']", "1,0 23"},
    {"['arm/line', 'head/line']", "1,0 2.4"},
    {"'arm'", "3,0 45"},
    {"'line'", "write one of \"head/line\", \"arm/line\""},
    {"'leg'", "no layer or group \"leg\"; it has \"body\", \"head\", \"head/line\", \"head/hat\""},
    {"'photo'", "is a reference"},
    {"[]", "expected"},
};

TEST_EACH(layers_are_taken_by_name_or_path, COUNT_OF(choices))
{
    save_layers();
    const char *spec = sprite_of("a.ase", text("'layers': %s", choices[turn].layers));
    if (choices[turn].outcome[1] == ',')
        assert_draws(build(spec), 0, 0, choices[turn].outcome);
    else
        assert_contains(refusal(spec), choices[turn].outcome);
}

TEST(sprites_take_different_layers_of_one_file)
{
    save_layers();
    save_art("b.png", art_of("7."));
    const Built *built = build("{'image': 'a.ase', 'layers': 'hat', 'sprites': {'a': {},"
                               " 'b': {'layers': 'body'}, 'c': {'image': 'b.png'}}}");
    assert_draws(built, 0, 0, "2,0 3");
    assert_draws(built, 1, 0, "0,0 1");
    assert_draws(built, 2, 0, "0,0 7");
    assert_contains(refusal(sprite_of("b.png", "'layers': 'hat'")), "b.png has no layers");
}

TEST(a_background_that_is_left_out_leaves_its_index_clear)
{
    ase_start((FileSetup){2, 1, 8, .clear = 3});
    ase_layer("back", (LayerSetup){.flags = ASE_BACKGROUND});
    ase_layer("front", (LayerSetup){0});
    ase_cel((CelSetup){0}, "31");
    ase_cel((CelSetup){.layer = 1}, ".4");
    ase_finish();
    assert_draws(build(sprite_of("a.ase", "'layers': 'front'")), 0, 0, "1,0 4");
}

TEST(an_export_gives_the_layers_that_it_has_split)
{
    const char *layers = "'layers': [{'name': 'body', 'blendMode': 'normal'}, {'name': 'head'},"
                         " {'name': 'hat', 'group': 'head', 'blendMode': 'normal'},"
                         " {'name': 'wig', 'group': 'head', 'blendMode': 'normal'}]";
    save_labelled("123/45.", "a (body) 0$|a (body) 1$|a (hat) 0$", layers);
    assert_draws(build(sprite_of("a.json", "'layers': 'body'")), 0, 0, "0,0 1/4");
    const Built *built = build(sprite_of("a.json", "'layers': 'head'"));
    assert_draws(built, 0, 0, "0,0 3");
    assert_info(built, "sprites.0.frames.1.phases", "[]");
    assert_contains(refusal(sprite_of("a.json", "'layers': 'head/wig'")),
                    "no frames of the layer \"wig\"");
    save_labelled("12/4.", "a 0$|a 1$", layers);
    assert_contains(refusal(sprite_of("a.json", "'layers': 'body'")),
                    "doesn't hold its layers apart");
}

static void add_slice(const char *name, Rect bounds, Point pivot)
{
    enum { SLICE = 0x2022, HAS_PIVOT = 2 };
    ase_chunk(SLICE);
    ase_fields("444", 1, HAS_PIVOT, 0);
    ase_name(name);
    ase_fields("4444444", 0, bounds.x, bounds.y, bounds.w, bounds.h, pivot.x, pivot.y);
}

TEST_EACH(slices_become_named_frames, 2)
{
    ase_start((FileSetup){3, 2, 8, .pixel_width = 1 + turn, .pixel_height = 1});
    ase_layer("a", (LayerSetup){0});
    ase_cel((CelSetup){0}, "123/456");
    add_slice("go2", (Rect){1, 0, 2, 2}, (Point){1, 2});
    add_slice("go1", (Rect){-1, 1, 2, 2}, (Point){0, 0});
    ase_finish();
    const Built *built =
        build(sprite_of("a.ase", "'slices': 'frames', 'animations': {'b': {'frames': 'go1'}}"));
    assert_draws(built, 0, 0, turn ? "-2,-2 2233/5566" : "-1,-2 23/56");
    assert_draws(built, 1, 0, turn ? "2,0 44" : "1,0 4");
    assert_info(built, "sprites.0.frames.0.boxes", "{}");
    ck_assert_str_eq(played(built, 0), "go loop 10");
    ck_assert_str_eq(played(built, 1), "b loop 1");
    assert_contains(refusal(sprite_of("a.ase", "'slices': 'frames', 'cell': 1")),
                    "cut by its slices");
}

TEST(each_slice_gets_the_whole_timeline)
{
    const char *slices =
        "'slices': [{'name': 'top', 'keys': [{'frame': 0, 'bounds': {'x': 0, 'y': 0, 'w': 1, 'h': "
        "1}},"
        " {'frame': 2, 'bounds': {'x': 0, 'y': 1, 'w': 1, 'h': 1}}]},"
        " {'name': 'low', 'keys': [{'frame': 1, 'bounds': {'x': 0, 'y': 1, 'w': 1, 'h': 1}}]}]";
    const char *spec = sprite_of("a.json", "'slices': 'frames'");
    save_labelled("123/456", "a 0$|a 1$|a 2$", slices);
    ck_assert_str_eq(all_shown(build(spec)), "top=126 low=-156");
    assert_info(build(spec), "sprites.0.animations.1.steps.0", "{'frame': 3, 'ms': 50}");
    save_labelled(
        "123/456", "a 0$|a 1$|a 2$",
        text("%s, 'frameTags': [{'name': 'go', 'from': 1, 'to': 2, 'direction': 'reverse'}]",
             slices));
    ck_assert_str_eq(all_shown(build(spec)), "top_go=62 low_go=65");
    save_labelled("1/.", "a$", "");
    assert_contains(refusal(spec), "a.json has no slices");
}

TEST(trimming_by_grid_may_reach_past_the_canvas)
{
    save_json("a.json", "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 2}, 'duration': 9,"
                        " 'spriteSourceSize': {'x': 2, 'y': -1, 'w': 4, 'h': 2},"
                        " 'sourceSize': {'w': 4, 'h': 3}}]}");
    const char *spec = sprite_of("a.json", "'mirror': 'x'");
    save_art("a.png", art_of("..../12.."));
    assert_draws(build(spec), 0, 0, "2,0 12");
    assert_draws(build(spec), 0, SPR_FLIP_X, "0,0 21");
    assert_info(build(spec), "sprites.0.frames.0.size", "[4, 3]");
    save_art("a.png", art_of("..../12.3"));
    assert_contains(refusal(spec), "reach outside its \"sourceSize\"");
}
