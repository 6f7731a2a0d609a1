/* Scenes over compiled maps, frame by frame, against pictures made from the art. */
#include "stage.h"

#include <stdlib.h>

static LevelPlan random_level(void)
{
    static const int slots[] = {0, 1, 9, 40, 500, 500};
    LevelPlan plan = {.behind = random_in(1, 3)};
    plan.front = random_in(0, 2);
    plan.tiles = random_in(0, 2) ? 14 : 400;
    plan.slots = slots[random_in(0, 5)];
    plan.backdrop = random_in(0, 1);
    plan.repeats = random_in(0, 1);
    if (plan.tiles < 400 && random_in(0, 3) == 0)
        plan.size = (Point){5, 3}; /* which shows several times over if it repeats */
    return plan;
}

TEST_EACH(a_level_equals_a_full_redraw, 2 * WAYS * 10)
{
    StagePlan plan = random_plan(turn + 400);
    plan.level = random_level();
    if (plan.erase == SPR_BY_SAVING && turn % 5 == 0)
        plan.records = 6;
    Stage *stage = open_stage(plan);
    if (turn % 7 == 0)
        stage->scene.camera = (SprPoint){-SPR_MAX_WORLD + 99999, 70000};
    play(stage);
}

TEST_EACH(a_long_journey_over_a_level_equals_a_full_redraw, 3 * WAYS)
{
    StagePlan plan = {.planar = turn % 3, .pages = turn % 3 + 1, .erase = turn / 3, .margin = 8};
    seed_random(turn + 500);
    plan.panel = plan.planar ? 140 : 0;
    plan.level = random_level();
    plan.level.repeats = true;
    play_for(open_stage(plan), 150, travel);
}

/* A page that is two frames old has cells that have left the view, changed, and come back. */
static void shake(Stage *stage)
{
    const long sign = stage->frames % 2 ? -1 : 1;
    move_view(stage, sign * 44, sign * 36, false);
}

TEST_EACH(a_change_outside_the_view_reaches_every_page, 4)
{
    seed_random(turn + 600);
    const StagePlan plan = {.planar = true,
                            .pages = 2 + turn % 2,
                            .margin = turn / 2 * 8,
                            .panel = 100,
                            .level = {.behind = 2, .front = 1, .tiles = 14, .slots = 500}};
    play_for(open_stage(plan), 30, shake);
}

TEST(a_layer_of_several_blocks_is_read_across_them)
{
    const LevelPlan level = {.behind = 1, .tiles = 300, .slots = 500, .size = {300, 130}};
    Stage *stage = open_stage((StagePlan){.pages = 1, .tile = 8, .level = level});
    for (long y = 0; y < 130 * 9; y += 31) {
        stage->scene.camera = (SprPoint){2 * y, y};
        assert_frame(stage);
    }
}

static int count_pixels(const uint8_t *pixels, int count, int value)
{
    int found = 0;
    for (int i = 0; i < count; i++)
        found += pixels[i] == value;
    return found;
}

/* No tile of these levels has index 0. */
static int count_painted(Stage *stage)
{
    const int area = stage->width * stage->height;
    spr_fill(stage->pages, 0);
    ck_assert_int_eq(spr_scene_draw(&stage->scene), SPR_OK);
    return area - count_pixels(stage->pages->pixels, area, 0);
}

static Stage *open_layers(void)
{
    const LevelPlan level = {.behind = 2, .front = 1, .tiles = 14, .slots = 500, .backdrop = true};
    Stage *stage = open_stage((StagePlan){.pages = 1, .level = level});
    assert_frame(stage);
    return stage;
}

TEST(layers_in_front_cost_only_where_something_has_changed)
{
    Stage *stage = open_layers();
    ck_assert_int_eq(count_painted(stage), 0);
    set_level_cell(stage, 3, (Point){2, 1}, 4);
    ck_assert_int_eq(count_painted(stage), 16 * 16);
    set_level_cell(stage, 1, (Point){3, 1}, 4); /* which is hidden */
    ck_assert_int_eq(count_painted(stage), 0);
    add_object(stage, BLOCK, 0, 36, 20);
    const int painted = count_painted(stage);
    ck_assert_int_gt(painted, 8 * 8);
    ck_assert_int_le(painted, 16 * 16);
}

TEST(a_fixed_object_is_on_top_only_while_it_is_fixed)
{
    Stage *stage = open_layers();
    SprObject *marker = add_object(stage, 0, SPR_FIXED, 30, 30);
    set_level_cell(stage, 3, (Point){2, 2}, 0);
    add_object(stage, BLOCK, 0, 32, 32); /* whose priority is the higher */
    assert_frame(stage);
    marker->flags = 0;
    assert_frame(stage);
}

TEST(an_animation_paints_only_its_cells)
{
    Stage *stage = open_layers();
    for (int layer = 0; layer < stage->level->count; layer++)
        for (int cell = 0; cell < 37 * 23; cell++)
            set_level_cell(stage, layer, (Point){cell % 37, cell / 37}, 0);
    set_level_cell(stage, 0, (Point){1, 1}, 3);  /* whose first step is 75 ms */
    set_level_cell(stage, 0, (Point){4, 2}, 10); /* and 45 */
    assert_frame(stage);
    spr_scene_animate(&stage->scene, 44);
    ck_assert_int_eq(count_painted(stage), 0);
    spr_scene_animate(&stage->scene, 1);
    ck_assert_int_eq(count_painted(stage), 16 * 16);
    spr_scene_tick(&stage->scene, SPR_70HZ, 2); /* 73.6 ms */
    ck_assert_int_eq(count_painted(stage), 0);
    spr_scene_animate(&stage->scene, 2);
    ck_assert_int_eq(count_painted(stage), 16 * 16);
}

TEST_EACH(the_sheet_holds_each_tile_that_shows_once_unless_the_bank_serves, 2)
{
    const LevelPlan level = {
        .behind = 1, .tiles = 14, .slots = 20, .opaque = true, .repeats = true};
    Stage *stage = open_stage((StagePlan){.planar = turn, .pages = 1, .inset = 4, .level = level});
    for (int cell = 0; cell < 37 * 23; cell++)
        set_level_cell(stage, 0, (Point){cell % 37, cell / 37}, 1 + cell % 3);
    assert_frame(stage);
    const int area = 20 * 16 * 16;
    ck_assert_int_eq(area - count_pixels(stage->sheet.pixels, area, 0), turn ? 3 * 16 * 16 : 0);
    ck_assert_uint_eq(stage->scene.loose, 0);
}

TEST_EACH(tiles_of_any_format_cover_what_lies_under_them, 2 * FORMAT_COUNT)
{
    seed_random(turn + 700);
    const LevelPlan level = {
        .behind = 2, .front = 1, .tiles = 14, .slots = 20, .format = format_names[turn / 2]};
    play_for(open_stage((StagePlan){.planar = turn % 2, .pages = 1, .inset = 4, .level = level}), 6,
             travel);
}

TEST(a_sheet_that_is_too_small_is_told_of)
{
    const LevelPlan level = {.behind = 1, .tiles = 14, .slots = 13, .opaque = true};
    Stage *stage = open_stage((StagePlan){.planar = true, .pages = 1, .level = level});
    assert_frame(stage);
    ck_assert_uint_gt(stage->scene.loose, 0);
    stage->scene.camera.x = -9999;
    assert_frame(stage);
    stage->scene.camera.x = -99999;
    assert_frame(stage);
    ck_assert_uint_eq(stage->scene.loose, 0);
}

/* What erasing copies from a sheet that has been wiped is all one colour. */
TEST(a_small_sheet_comes_to_hold_the_cells_that_are_being_painted)
{
    const LevelPlan level = {.behind = 1, .tiles = 400, .slots = 4, .opaque = true};
    Stage *stage = open_stage((StagePlan){.planar = true, .pages = 1, .inset = 4, .level = level});
    SprObject *block = add_object(stage, BLOCK, 0, 84, 52);
    for (int frame = 0; frame < 12; frame++)
        assert_frame(stage);
    spr_fill(&stage->sheet, 0);
    spr_scene_remove(&stage->scene, block);
    ck_assert_int_eq(spr_scene_draw(&stage->scene), SPR_OK);
    ck_assert_int_eq(spr_copy(&stage->screen, stage->pages), SPR_OK);
    ck_assert_int_eq(
        count_pixels(stage->screen.pixels, stage->screen.pitch * stage->screen.height, 0), 8 * 8);
}

/* The sanitizers judge those that open. */
TEST_EACH(a_damaged_level_is_refused_or_drawn_within_its_memory, 2)
{
    seed_random(turn + 800);
    const LevelPlan plan = {
        .behind = 2, .front = 1, .tiles = 14, .slots = 9, .size = {6, 4}, .backdrop = true};
    Stage *stage =
        open_stage((StagePlan){.planar = turn, .pages = 1, .inset = 4, .tile = 4, .level = plan});
    const SprSceneSetup setup = stage->scene.setup;
    const Bytes file =
        build(text("{'target': '%s', 'maps': ['level.tmx']}", turn ? "modex" : "vga"))->file;
    int drawn = 0, refused = 0;
    for (int round = 0; round < 1500; round++) {
        SprBank vga = SPR_ANY_VGA_BANK, modex = SPR_ANY_MODEX_BANK, *bank = turn ? &modex : &vga;
        const Bytes damaged = with_byte(
            file, file.data + random_in(SPR_FILE_OFFSETS, (int)file.size - 1), random_in(0, 255));
        SprLevel level;
        if (spr_open_blob(bank, damaged.data, damaged.size) != SPR_OK ||
            spr_level(&level, bank, 0) != SPR_OK)
            continue;
        const unsigned bytes = (unsigned)spr_scene_level_bytes(&setup, &level, &stage->sheet);
        void *memory = malloc(bytes);
        if (spr_scene_open_level(&stage->scene, &setup, &level, &stage->sheet, memory, bytes) ==
            SPR_OK) {
            spr_scene_add(&stage->scene, bank, 0, 0);
            spr_scene_draw(&stage->scene);
            spr_scene_animate(&stage->scene, 100);
            drawn += spr_scene_draw(&stage->scene) == SPR_OK;
        } else {
            refused++;
        }
        free(memory);
    }
    ck_assert_int_gt(drawn, 0);
    ck_assert_int_gt(refused, 0);
}

TEST(tiles_that_another_palette_refused_are_drawn_once_it_has_gone)
{
    Stage *stage = open_layers();
    spr_scene_refresh(&stage->scene);
    spr_palette_id = stage->bank->state.palette_id + 1;
    ck_assert_int_eq(spr_scene_draw(&stage->scene), SPR_WRONG_PALETTE);
    spr_palette_id = 0;
    assert_frame(stage);
}

TEST(a_cell_that_cannot_be_set_changes_nothing)
{
    Stage *stage = open_layers();
    SprLayer *layer = spr_scene_layer(&stage->scene, 0), other;
    ck_assert_ptr_null(spr_scene_layer(&stage->scene, 4));
    ck_assert_int_eq(spr_scene_set_cell(&stage->scene, layer, 0, 0, 1), SPR_NOT_OPEN);
    set_level_cell(stage, 0, (Point){0, 0}, 1);
    other = *layer;
    ck_assert_int_eq(spr_scene_set_cell(&stage->scene, &other, 1, 0, 0), SPR_BAD_SETUP);
    ck_assert_int_eq(spr_scene_set_cell(&stage->scene, NULL, 1, 0, 0), SPR_BAD_SETUP);
    ck_assert_int_eq(spr_scene_set_cell(&stage->scene, layer, -1, 0, 0), SPR_NO_FRAME);
    ck_assert_int_eq(spr_scene_set_cell(&stage->scene, layer, 1, 0, 999), SPR_NO_FRAME);
    spr_scene_set_tile(&stage->scene, 1, 0, 0);
    assert_frame(stage);
}

TEST(a_level_that_lacks_what_it_needs_is_refused)
{
    Stage *stage = open_layers();
    StageLevel *level = stage->level;
    const SprSceneSetup good = stage->scene.setup, no_pages = {0};
    const SprLevel unopened = {0};
    SprSceneSetup planar = good, unsaved = good;
    SprSurface model, gaps;
    spr_modex_model(&model, stage->screen.pixels, 64, 32, 16);
    spr_surface(&gaps, stage->screen.pixels, 32, 32, 64);
    planar.pages = &model;
    unsaved.erase = SPR_BY_SAVING, unsaved.saves = NULL;
    const struct {
        const SprSceneSetup *setup;
        const SprLevel *level;
        const SprSurface *sheet;
        unsigned missing;
        int result;
    } cases[] = {{&good, &level->opened, &stage->sheet, 1, SPR_TOO_BIG},
                 {&good, &unopened, NULL, 0, SPR_NOT_OPEN},
                 {&good, &level->opened, &model, 0, SPR_BAD_SETUP},
                 {&good, &level->opened, &gaps, 0, SPR_BAD_SETUP},
                 {&no_pages, &level->opened, NULL, 0, SPR_BAD_SETUP},
                 {&unsaved, &level->opened, NULL, 0, SPR_BAD_SETUP},
                 {&planar, &level->opened, NULL, 0, SPR_WRONG_TARGET}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_int_eq(spr_scene_open_level(&stage->scene, cases[i].setup, cases[i].level,
                                              cases[i].sheet, level->memory,
                                              level->bytes - cases[i].missing),
                         cases[i].result);
        ck_assert_int_eq(spr_scene_draw(&stage->scene), SPR_NOT_OPEN);
        ck_assert_ptr_null(spr_scene_layer(&stage->scene, 0));
    }
}
