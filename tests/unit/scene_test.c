/* Scenes, frame by frame, against pictures made from nothing. */
#include "stage.h"

#include "blit/pc/sprmodex.h"

TEST_EACH(a_scrolling_scene_equals_a_full_redraw, 2 * WAYS * 8)
{
    Stage *stage = open_stage(random_plan(turn));
    stage->scene.camera.x = turn % 5 ? 0 : -SPR_MAX_WORLD + 99999;
    stage->scene.camera.y = turn % 7 ? 0 : 70000;
    play(stage);
}

/* One, two and three pages that drift, in each way, with and without a split screen. */
TEST_EACH(a_long_journey_equals_a_full_redraw, 3 * WAYS * 2)
{
    StagePlan plan = {.planar = turn % 3, .pages = turn % 3 + 1, .erase = turn / 3 % WAYS};
    seed_random(turn + 300);
    plan.margin = random_in(0, 1) ? 8 : 20;
    plan.panel = plan.planar && turn >= 3 * WAYS ? random_in(100, 150) : 0;
    plan.tile = turn % 4 ? 0 : 8;
    if (plan.pages == 2 && plan.panel)
        plan.margin = 72; /* which lets two pages go round */
    play_for(open_stage(plan), plan.pages == 3 || plan.margin > 20 ? 200 : 60, travel);
}

TEST_EACH(three_pages_never_paint_or_copy_more_than_the_strips, 8)
{
    enum { SPEED = 4, LEG = 120, BYTES = SPR_MODEX_WIDTH / 4 + 1 };
    static const int headings[][2] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}};
    const int sign = turn % 2 ? -1 : 1, *heading = headings[turn / 2];
    Stage *stage = open_stage((StagePlan){.planar = true, .pages = 3, .margin = 8, .panel = 100});
    const int bytes = 3 * stage->pages->height * stage->pages->pitch;
    uint8_t *memory = stage->pages->pixels, *before = NEW(uint8_t, bytes);
    for (int frame = 0; frame < 2 * LEG; frame++) {
        const int speed = frame < LEG ? sign * SPEED : -sign * SPEED;
        int changed = 0;
        move_view(stage, heading[0] * speed, heading[1] * speed, false);
        memcpy(before, memory, (size_t)bytes);
        ck_assert_int_eq(spr_scene_draw(&stage->scene), SPR_OK);
        for (int i = 0; i < bytes; i++)
            changed += memory[i] != before[i];
        /* A page is two frames behind, and has a mirror. */
        if (frame >= 2)
            ck_assert_int_le(changed, 2 * (2 * SPEED * BYTES + 2 * SPEED / 4 * stage->height));
    }
}

TEST_EACH(scenery_of_the_games_own_is_kept, 12)
{
    StagePlan plan = random_plan(turn + 100);
    plan.no_map = true;
    plan.erase = turn / 2 % 2 ? SPR_BY_SAVING : SPR_BY_BACKGROUND;
    play(open_stage(plan));
}

TEST_EACH(an_overloaded_scene_shows_all_that_it_did_not_drop, 24)
{
    StagePlan plan = random_plan(turn + 200);
    plan.erase = SPR_BY_SAVING;
    plan.no_map = turn / 6 % 2;
    plan.records = random_in(0, 1) * 6;
    plan.room = plan.planar ? 200 : 700;
    Stage *stage = open_stage(plan);
    stage->scene.setup.overload = turn / 2 % 3;
    stage->scene.setup.budget = (unsigned long)random_in(0, 1) * 7;
    play(stage);
}

TEST_EACH(a_distant_object_never_wraps_onto_the_screen, 2 * WAYS)
{
    static const long distances[] = {32768, 65536, 65536L * 3, 1L << 24, SPR_MAX_WORLD - 65536};
    Stage *stage = open_stage(random_plan(turn));
    for (int i = 0; i < 5; i++)
        for (long sign = -1; sign <= 1; sign += 2) {
            add_object(stage, BLOCK, 0, 10 + sign * distances[i], 10);
            add_object(stage, BLOCK, 0, 10, 10 + sign * distances[i]);
        }
    assert_frame(stage);
    stage->scene.camera.x = SPR_MAX_WORLD - 65536;
    assert_frame(stage);
}

TEST(presenting_copies_only_what_has_changed)
{
    for (int way = 0; way < WAYS; way++) {
        Stage *stage = open_stage((StagePlan){.erase = way, .pages = 1});
        SprObject *block = add_object(stage, BLOCK, 0, 20, 20);
        assert_frame(stage);
        spr_fill(&stage->screen, 0); /* which no art has */
        block->at.x += 2;
        spr_scene_draw(&stage->scene);
        spr_scene_present(&stage->scene, &stage->screen);
        int copied = 0;
        for (int i = 0; i < stage->width * stage->height; i++)
            copied += stage->screen.pixels[i] != 0;
        ck_assert_int_eq(copied, 10 * 8);
    }
}

/* Nothing else would mend a pixel that no object has touched. */
TEST(presenting_a_crowd_copies_the_whole_view_instead)
{
    Stage *stage = open_stage((StagePlan){.pages = 1});
    assert_frame(stage);
    for (int i = 0; i < POOL; i++)
        add_object(stage, BLOCK, 0, i % 8 * 14, i / 8 * 12);
    spr_fill(&stage->screen, 0);
    assert_frame(stage);
}

TEST_EACH(a_crowd_that_fills_several_lists_is_whole, WAYS)
{
    Stage *stage = open_stage((StagePlan){.erase = turn, .pages = 1});
    for (int i = 0; i < POOL; i++)
        add_object(stage, BLOCK, 0, i % 8 * 14, i / 8 * 13);
    for (int frame = 0; frame < 3; frame++) {
        assert_frame(stage);
        for (int i = 0; i < POOL; i++)
            stage->objects[i].at.x += 3;
    }
}

TEST(a_frame_that_is_never_presented_leaves_no_trace)
{
    Stage *stage = open_stage((StagePlan){.pages = 1});
    SprObject *block = add_object(stage, BLOCK, 0, 20, 20);
    for (int skipped = 0; skipped < 4; skipped++) {
        assert_frame(stage);
        for (int i = 0; i <= skipped; i++) {
            block->at.x += 9;
            spr_scene_draw(&stage->scene);
        }
    }
    assert_frame(stage);
}

TEST(scrolling_paints_only_what_comes_into_view)
{
    Stage *stage = open_stage((StagePlan){.erase = SPR_BY_TILES, .pages = 1});
    assert_frame(stage);
    spr_fill(&stage->sheet, 0);
    stage->scene.camera = (SprPoint){3, -2};
    spr_scene_draw(&stage->scene);
    int kept = 0;
    for (int i = 0; i < stage->width * stage->height; i++)
        kept += stage->pages[0].pixels[i] != 0;
    ck_assert_int_eq(kept, (stage->width - 3) * (stage->height - 2));
}

TEST(time_sets_the_frames_of_objects_that_play)
{
    Stage *stage = open_stage((StagePlan){.pages = 1});
    SprObject *still = add_object(stage, BLOCK, 0, 0, 0), *wheel = add_object(stage, 0, 0, 0, 0);
    spr_play(&wheel->animator, stage->bank, 0);
    spr_scene_animate(&stage->scene, 65);
    ck_assert_uint_eq(wheel->pose.frame, FIRST_TILE + 2);
    spr_scene_tick(&stage->scene, SPR_50HZ, 2);
    ck_assert_uint_eq(wheel->pose.frame, FIRST_TILE + 3);
    ck_assert_uint_eq(still->pose.frame, BLOCK);
    ck_assert_int_eq(still->priority, BLOCK_PRIORITY);
    ck_assert_int_eq(wheel->priority, 0);
}

TEST_EACH(a_bad_frame_is_reported_and_the_rest_are_drawn, WAYS)
{
    Stage *stage = open_stage((StagePlan){.erase = turn, .pages = 1});
    SprObject *bad = add_object(stage, 999, 0, 5, 5), *good = add_object(stage, BLOCK, 0, 5, 5);
    ck_assert_int_eq(spr_scene_draw(&stage->scene), SPR_NO_FRAME);
    ck_assert_int_eq(bad->dropped, SPR_NO_FRAME);
    ck_assert_int_eq(stage->pages[0].pixels[5 * stage->width + 5], 9);
    spr_scene_remove(&stage->scene, bad);
    good->at.x = 50;
    assert_frame(stage);
}

/* An xor frame that was drawn in the list and again alone would vanish. */
TEST_EACH(a_bad_frame_in_a_list_is_told_from_its_neighbours, WAYS)
{
    Stage *stage = open_stage((StagePlan){.erase = turn, .pages = 1});
    SprObject *cursor = add_object(stage, CURSOR, 0, 30, 30);
    uint8_t *good = NEW(uint8_t, stage->width * stage->height);
    assert_frame(stage);
    memcpy(good, stage->pages->pixels, (size_t)stage->width * (size_t)stage->height);
    SprObject *bad = add_object(stage, 999, 0, 5, 5);
    for (int frame = 0; frame < 2; frame++) {
        ck_assert_int_eq(spr_scene_draw(&stage->scene), SPR_NO_FRAME);
        ck_assert_int_eq(cursor->dropped, SPR_OK);
        ck_assert_int_eq(bad->dropped, SPR_NO_FRAME);
        ck_assert_uint_eq(stage->scene.dropped, 1);
        ck_assert_mem_eq(stage->pages->pixels, good, (size_t)stage->width * (size_t)stage->height);
    }
}

TEST(an_xor_object_comes_off_under_another_palette)
{
    Stage *stage = open_stage((StagePlan){.erase = SPR_BY_SAVING, .pages = 1});
    SprObject *cursor = add_object(stage, CURSOR, SPR_XOR, 20, 20);
    assert_frame(stage);
    spr_scene_remove(&stage->scene, cursor);
    const unsigned long other = spr_palette_id = stage->bank->state.palette_id + 1;
    assert_frame(stage);
    ck_assert_uint_eq(spr_palette_id, other);
    spr_palette_id = 0;
}

TEST(panning_never_moves_a_panel)
{
    static const struct {
        SprRect clip;
        int view_width, view_height, result;
    } cases[] = {
        {{0, 0, 336, 216}, 320, 200, SPR_OK},        {{0, 0, 320, 180}, 320, 180, SPR_OK},
        {{0, 0, 336, 180}, 320, 180, SPR_BAD_SETUP}, {{0, 0, 300, 216}, 300, 200, SPR_BAD_SETUP},
        {{0, 8, 336, 200}, 320, 200, SPR_BAD_SETUP}, {{8, 0, 328, 200}, 320, 200, SPR_BAD_SETUP}};
    Stage *stage = open_stage((StagePlan){.planar = true, .pages = 1, .margin = 16});
    SprSceneSetup setup = stage->scene.setup;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const SprRect clip = cases[i].clip;
        spr_clip(stage->pages, clip.x, clip.y, clip.width, clip.height);
        setup.view_width = cases[i].view_width;
        setup.view_height = cases[i].view_height;
        ck_assert_int_eq(spr_scene_open(&stage->scene, &setup), SPR_OK);
        ck_assert_int_eq(spr_scene_draw(&stage->scene), SPR_OK);
        ck_assert_int_eq(spr_scene_flip(&stage->scene), cases[i].result);
    }
}

TEST(a_setup_that_could_corrupt_the_screen_is_refused)
{
    Stage *stage = open_stage((StagePlan){.planar = true, .pages = 1, .inset = 4});
    const SprSceneSetup good = stage->scene.setup;
    SprSceneSetup bad[6] = {good, good, good, good, good, good};
    SprSurface ragged = stage->pages[0];
    spr_clip(&ragged, 3, 0, 121, 70);
    bad[0].pages = &ragged;
    bad[1].map = NULL;
    bad[2].erase = SPR_BY_BACKGROUND, bad[2].background = &stage->sheet;
    bad[3].erase = SPR_BY_SAVING, bad[3].saves = NULL;
    bad[4].page_count = SPR_MAX_PAGES + 1;
    bad[5].view_width++;
    for (int i = 0; i < 6; i++) {
        ck_assert_int_eq(spr_scene_open(&stage->scene, &bad[i]), SPR_BAD_SETUP);
        ck_assert_int_eq(spr_scene_draw(&stage->scene), SPR_NOT_OPEN);
        ck_assert_ptr_null(add_object(stage, BLOCK, 0, 0, 0));
    }
    stage->map.frame_count = 9;
    ck_assert_int_eq(spr_scene_open(&stage->scene, &good), SPR_TOO_BIG);
}
