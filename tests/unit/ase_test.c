/* Aseprite files. */
#include "ase_writer.h"

static void start_indexed(int width, int height, int layers)
{
    ase_start((FileSetup){width, height, .depth = 8});
    for (int i = 0; i < layers; i++)
        ase_layer(text("layer %d", i), (LayerSetup){0});
}

static void assert_shows(const char *expected)
{
    assert_draws(build(ase_finish()), 0, 0, expected);
}

static void assert_refused(const char *part)
{
    assert_contains(refusal(ase_finish()), part);
}

static int first_colour(void)
{
    return drawn_colours(build(ase_finish()), 0, 1, 1).pixels[0];
}

TEST(indices_and_the_clear_index_are_kept)
{
    ase_start((FileSetup){3, 1, 8, .clear = 3});
    ase_layer("a", (LayerSetup){0});
    ase_cel((CelSetup){0}, "0.z");
    assert_shows("0,0 0.z");
    assert_info(build(ase_finish()), "transparent", "3");
}

TEST(a_shown_background_is_opaque_at_the_clear_index_and_stays_at_the_back)
{
    ase_start((FileSetup){3, 1, 8, .clear = 3});
    ase_layer("back", (LayerSetup){.flags = ASE_BACKGROUND});
    ase_layer("front", (LayerSetup){0});
    ase_cel((CelSetup){0}, "312");
    ase_cel((CelSetup){1, .z = -5}, "..4");
    assert_shows("0,0 314");
}

TEST(hidden_layers_their_children_and_references_are_left_out)
{
    start_indexed(6, 1, 0);
    ase_layer("back", (LayerSetup){.flags = ASE_BACKGROUND | ASE_HIDDEN});
    ase_layer("off", (LayerSetup){.flags = ASE_HIDDEN, .type = ASE_GROUP});
    ase_layer("inner", (LayerSetup){.type = ASE_GROUP, .level = 1});
    ase_layer("deep", (LayerSetup){.level = 2});
    ase_layer("on", (LayerSetup){.type = ASE_GROUP, .fade = 255}); /* as Aseprite saves groups */
    ase_layer("child", (LayerSetup){.level = 1});
    ase_layer("photo", (LayerSetup){.flags = ASE_REFERENCE});
    ase_cel((CelSetup){0}, "111111");
    ase_cel((CelSetup){.layer = 3}, "222222");
    ase_cel((CelSetup){5, .x = 2}, "3");
    ase_cel((CelSetup){.layer = 6}, "444444");
    assert_shows("2,0 3");
}

TEST(cels_are_cut_to_the_canvas)
{
    start_indexed(2, 2, 3);
    ase_cel((CelSetup){0, .x = -1, .y = -1}, "12/34");
    ase_cel((CelSetup){1, .x = 1, .y = 1}, "56/78");
    ase_cel((CelSetup){2, .x = 32767}, "99");
    assert_shows("0,0 4./.5");
}

TEST_EACH(a_z_index_moves_a_cel_among_the_layers, 3)
{
    start_indexed(3, 1, 3);
    ase_cel((CelSetup){.layer = 2}, "3");
    ase_cel((CelSetup){0, .z = turn}, "111");
    ase_cel((CelSetup){.layer = 1}, "22");
    assert_shows((const char *[]){"0,0 321", "0,0 311", "0,0 111"}[turn]);
}

static void add_timeline(void)
{
    start_indexed(3, 1, 1);
    ase_chunk(0x2018);
    ase_fields("28221282", 1, 0, 0, 2, 3, 2, 0, 0);
    ase_name("bounce");
    ase_chunk(0x2022);
    ase_fields("444", 1, 3, 0);
    ase_name("hit");
    ase_fields("444448844", 1, -1, 0, 2, 1, 0, 0, 2, 1);
    ase_cel_header((CelSetup){0}, ASE_RAW);
    ase_fields("2211", 2, 1, 1, 2);
    ase_frame(0);
    ase_frame(30);
    ase_cel_header((CelSetup){.x = 1}, ASE_LINKED);
    ase_fields("2", 0);
}

TEST(links_blank_frames_durations_tags_and_slices_carry_over)
{
    add_timeline();
    const Built *built = build(ase_finish());
    assert_draws(built, 0, 0, "0,0 12");
    assert_draws(built, 2, 0, "1,0 12");
    assert_info(built, "sprites.0.frames.1.phases", "[]");
    assert_info(built, "sprites.0.frames.2.boxes.hit", "[-1, 0, 2, 1]");
    assert_info(built, "sprites.0.frames.2.points.hit", "[1, 1]");
    assert_info(built, "sprites.0.animations.0.steps",
                "[{'frame': 2, 'ms': 30}, {'frame': 1, 'ms': 70}, {'frame': 0, 'ms': 100},"
                " {'frame': 1, 'ms': 70}, {'frame': 2, 'ms': 30}]");
}

TEST_EACH(an_old_palette_serves_only_where_there_is_no_new_one, 3)
{
    ase_start((FileSetup){1, 1, 8, .no_palette = turn < 2});
    ase_chunk(turn == 1 ? 0x11 : 0x04);
    ase_fields("211311111", 2, 0, 1, 0, 1, 1, 63, 32, 1);
    ase_layer("a", (LayerSetup){0});
    ase_cel((CelSetup){0}, "2");
    ck_assert_int_eq(first_colour(), ((int[]){0x3F2001, 0xFF8204, usual_colour(2)})[turn]);
}

TEST(a_palette_can_change_between_frames)
{
    start_indexed(1, 1, 1);
    ase_cel((CelSetup){0}, "2");
    ase_frame(100);
    ase_chunk(0x2019);
    ase_fields("444821111", 36, 2, 2, 0, 0, 1, 2, 3, 255);
    ase_cel((CelSetup){0}, "2");
    ck_assert_int_eq(first_colour(), usual_colour(2));
    ck_assert_int_eq(drawn_colours(build(ase_finish()), 1, 1, 1).pixels[0], 0x010203);
}

TEST(grey_is_read)
{
    ase_start((FileSetup){2, 1, .depth = 16});
    ase_layer("a", (LayerSetup){0});
    ase_cel_bytes((CelSetup){0}, 2, 1, BYTES(0x42, 255, 9, 0));
    assert_same_art(drawn_colours(build(ase_finish()), 0, 2, 1),
                    (Art){2, 1, (int[]){0x424242, CLEAR}});
}

/* An opaque pixel at (0,0), and over it a layer of this kind with one pixel at (x,0). */
static void stack_true_colour(LayerSetup top, int x, int cel_fade)
{
    ase_start((FileSetup){2, 1, .depth = 32});
    ase_layer("below", (LayerSetup){0});
    ase_layer("shade", top);
    ase_layer("cover", (LayerSetup){0});
    ase_cel_bytes((CelSetup){0}, 1, 1, BYTES(200, 0, 100, 255));
    ase_cel_bytes((CelSetup){1, x, .fade = cel_fade}, 1, 1, BYTES(0, 200, 100, 255));
}

TEST(opacities_multiply_and_each_step_of_a_mix_is_cut_short)
{
    stack_true_colour((LayerSetup){.fade = 127}, 0, 127); /* alpha 64: a step of 50.2 */
    ck_assert_int_eq(first_colour(), 150 << 16 | 50 << 8 | 100);
    stack_true_colour((LayerSetup){.fade = 127}, 1, 0);
    assert_refused("frame 0, pixel (1,0): alpha 128");
}

TEST(a_blend_mode_is_refused_only_where_it_shows)
{
    stack_true_colour((LayerSetup){.blend = 1}, 1, 0);
    ck_assert_int_eq(first_colour(), 0xC80064);
    stack_true_colour((LayerSetup){.blend = 1}, 0, 0);
    assert_refused("frame 0, pixel (0,0): the layer \"shade\" has a blend mode");
    ase_cel_bytes((CelSetup){.layer = 2}, 1, 1, BYTES(1, 2, 3, 255));
    ck_assert_int_eq(first_colour(), 0x010203);
}

TEST_EACH(what_a_composed_group_changes_is_refused, 4)
{
    ase_start((FileSetup){1, 1, 32, .composes_groups = true});
    ase_layer("below", (LayerSetup){0});
    ase_layer("set", (LayerSetup){.type = ASE_GROUP, .fade = turn == 0, .blend = turn == 1});
    ase_layer("one", (LayerSetup){.level = 1});
    ase_layer("two", (LayerSetup){.level = 1});
    ase_cel_bytes((CelSetup){0}, 1, 1, BYTES(1, 2, 3, 255));
    ase_cel_bytes((CelSetup){.layer = 2}, 1, 1, BYTES(4, 5, 6, 99));
    ase_cel_bytes((CelSetup){3, .z = turn == 3}, 1, 1, BYTES(7, 8, 9, 99));
    assert_refused((const char *[]){"\"set\" is a translucent group", "\"set\" has a blend mode",
                                    "\"two\" is one of several", "\"two\" has a z-index"}[turn]);
}

TEST(an_indexed_pixel_must_be_one_entry_of_the_palette)
{
    start_indexed(2, 1, 1);
    ase_cel((CelSetup){.fade = 9}, ".1");
    assert_refused("pixel (1,0): the layer \"layer 0\" is translucent");
    start_indexed(2, 1, 1);
    ase_cel_bytes((CelSetup){0}, 2, 1, BYTES(1, 36));
    assert_refused("pixel (1,0): the layer \"layer 0\" has an index past the end");
}

static void add_tilemap(int last_tile)
{
    start_indexed(10, 2, 0);
    ase_chunk(0x2023);
    ase_fields("4442288", 0, 6, 2, 2, 2, 0, 0);
    ase_name("tiles");
    ase_sized_packed(ase_indices("../../12/34"));
    ase_layer("map", (LayerSetup){.type = ASE_TILEMAP});
    ase_cel_header((CelSetup){0}, ASE_TILES);
    ase_fields("222444482", 5, 1, 32, 0x1FFFFFFF, INT32_MIN, 0x40000000, 0x20000000, 0, 0);
    ase_packed(BYTES(1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0x80, 1, 0, 0, 0x40, (uint8_t)last_tile, 0, 0,
                     0xA0));
}

TEST(tilemaps_are_drawn_with_their_flips)
{
    add_tilemap(1);
    assert_shows("0,0 12..213431/34..431242");
    add_tilemap(2);
    assert_refused("a tile that its tileset lacks");
}

TEST(faults_of_structure_are_named)
{
    start_indexed(1, 1, 1);
    ase_cel((CelSetup){.layer = 1}, "1");
    assert_refused("a cel has no layer");
    start_indexed(1, 1, 1);
    ase_cel((CelSetup){0}, "1");
    ase_cel((CelSetup){0}, "2");
    assert_refused("two cels");
    start_indexed(1, 1, 1);
    ase_cel_header((CelSetup){0}, ASE_LINKED);
    ase_fields("2", 0);
    assert_refused("linked to one that is not there");
    start_indexed(1, 1, 1);
    ase_layer("orphan", (LayerSetup){.level = 1});
    assert_refused("out of place");
    ase_start((FileSetup){1, 1, 8, .no_palette = true});
    assert_refused("has no palette");
}

TEST_EACH(an_image_must_unpack_to_its_size, 3)
{
    start_indexed(1, 1, 1);
    ase_cel_bytes((CelSetup){0}, (int[]){1, 3, 16000}[turn], turn == 2 ? 16000 : 1, BYTES(1, 2));
    assert_refused("doesn't unpack to its size");
}

TEST(a_tiny_file_can_not_ask_for_much)
{
    start_indexed(65535, 1, 1);
    assert_refused("past the limit of 16384 a side");
    start_indexed(8192, 8192, 1);
    for (int i = 0; i < 4; i++)
        ase_frame(100);
    assert_refused("5 frames of 8192x8192 are past the limit");
    start_indexed(1, 1, 1);
    ase_cel_bytes((CelSetup){0}, 65535, 65535, BYTES(1));
    assert_refused("cels and tiles are past the limit");
    start_indexed(1, 1, 1);
    ase_chunk(0x2019);
    ase_fields("4448", -1, 0, -1, 0);
    assert_refused("cut short");
    start_indexed(1, 1, 1);
    ase_chunk(0x2022);
    ase_fields("4442", -1, 0, 0, 0);
    assert_refused("a slice is cut short");
}

TEST(adobe_swatches_are_told_apart)
{
    const char *spec = "{'sprites': {'a': {'image': 'a.ase'}}}";
    save("a.ase", BYTES('A', 'S', 'E', 'F', 0, 1, 0, 0, 0, 0, 0, 0));
    assert_contains(refusal(spec), "Adobe colour swatches");
}

TEST_EACH(damage_is_survived, 3)
{
    seed_random(turn);
    if (turn == 0)
        add_timeline();
    else if (turn == 1)
        add_tilemap(1);
    else
        stack_true_colour((LayerSetup){.fade = 9}, 0, 0);
    assert_cuts_are_refused("a.ase", ase_finish());
    const Bytes whole = load("a.ase");
    int read = 0;
    for (int i = 0; i < 400; i++)
        read += is_read_or_refused("a.ase", damaged_copy(whole, i % 4 ? 380 : 6));
    ck_assert(read > 0 && read < 400);
}

/* One frame, with the box "body" and the point "tip". */
static void start_with_ratio(int pixel_width, int pixel_height)
{
    ase_start((FileSetup){4, 2, 8, .pixel_width = pixel_width, .pixel_height = pixel_height});
    ase_layer("a", (LayerSetup){0});
    ase_cel((CelSetup){0}, "12.4/.3..");
    for (int dot = 0; dot < 2; dot++) {
        ase_chunk(0x2022);
        ase_fields("444", 1, 0, 0);
        ase_name(dot ? "tip" : "body");
        ase_fields("44444", 0, 1, 1, dot ? 1 : 2, 1);
    }
}

TEST(a_wide_pixel_is_one_of_a_screen_whose_own_are_wide)
{
    for (int mode = 1; mode <= 2; mode++) {
        start_with_ratio(2, 1);
        ase_finish();
        const Built *built = build(text(
            "{'target': 'bbc', 'mode': %d, 'nearest': true, 'sprites': {'a': {'image': 'a.ase'}}}",
            mode));
        assert_info(built, "sprites.0.frames.0.boxes",
                    mode == 1 ? "{'body': [2, 1, 4, 1]}" : "{'body': [1, 1, 2, 1]}");
    }
}

TEST(wide_and_tall_pixels_cover_several_of_the_screens)
{
    start_with_ratio(2, 1);
    const Built *built = build(ase_finish());
    assert_draws(built, 0, 0, "0,0 1122..44/..33....");
    assert_info(built, "sprites.0.frames.0.boxes", "{'body': [2, 1, 4, 1]}");
    assert_info(built, "sprites.0.frames.0.points", "{'tip': [2, 1]}");
    start_with_ratio(2, 4);
    assert_shows("0,0 12.4/12.4/.3../.3..");
    start_with_ratio(2, 2);
    assert_shows("0,0 12.4/.3..");
    start_with_ratio(0, 2);
    assert_shows("0,0 12.4/.3..");
    start_with_ratio(5, 6);
    assert_refused("pixel ratio is 5:6");
}

TEST(a_spec_and_errors_measure_wide_pixels_as_the_editor_does)
{
    start_with_ratio(2, 1);
    ase_finish();
    const Built *built = build("{'image': 'a.ase', 'cell': [2, 2], 'origin': [1, 2], 'mirror': 'x',"
                               " 'boxes': {'b': [1, 0, 1, 2]}, 'sprites': {'a': {}, 'b': {}}}");
    assert_draws(built, 0, 0, "-2,-2 1122/..33");
    assert_draws(built, 2, SPR_FLIP_X, "-2,-2 2211/33..");
    assert_draws(built, 1, 0, "0,-2 44");
    assert_info(built, "sprites.0.frames.0.boxes", "{'b': [2, 0, 2, 2]}");
    save_text("p.hex",
              text("%06x\n%06x\n%06x\n", usual_colour(1), usual_colour(2), usual_colour(3)));
    assert_contains(refusal("{'palette': 'p.hex', 'sprites': {'a': {'image': 'a.ase'}}}"),
                    "pixel (3,0)");
}

TEST(a_tag_plays_the_repeats_of_one_inside_it)
{
    start_indexed(1, 1, 1);
    ase_chunk(0x2018);
    ase_fields("28", 2, 0);
    ase_fields("221282", 0, 1, 0, 1, 0, 0);
    ase_name("attack");
    ase_fields("221282", 1, 1, 0, 2, 0, 0);
    ase_name("hold");
    ase_frame(30);
    assert_info(build(ase_finish()), "sprites.0.animations.0.steps",
                "[{'frame': 0, 'ms': 100}, {'frame': 1, 'ms': 30}, {'frame': 1, 'ms': 30}]");
}
