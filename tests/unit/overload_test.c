/* What each policy gives up when a scene's pool, saves or budget run out. */
#include "stage.h"

enum { BY_BUDGET, BY_RECORDS, BY_ROOM, LIMITS, CROWD = 6, FITTING = 3 };

/* Six blocks, of which three fit. Their priorities are in neither order of age. */
static Stage *open_crowd(int turn, int policy, bool no_map)
{
    static const int priorities[CROWD] = {2, 9, 1, 5, 0, 7};
    const int limit = turn % LIMITS;
    const bool planar = turn / LIMITS;
    Stage *stage = open_stage((StagePlan){
        .planar = planar,
        .no_map = no_map,
        .erase = limit == BY_BUDGET ? SPR_BY_BACKGROUND : SPR_BY_SAVING,
        .pages = 1 + planar,
        .records = limit == BY_RECORDS ? FITTING : 0,
        .room = limit == BY_ROOM ? FITTING * (planar ? 16 : 64) : 0,
    });
    stage->scene.setup.overload = policy;
    stage->scene.setup.budget = limit == BY_BUDGET ? FITTING : 0;
    for (int i = 0; i < CROWD; i++)
        add_object(stage, BLOCK, 0, 4L * i, 3L * i)->priority = priorities[i];
    return stage;
}

/* `expected` has # for each object that is drawn, and . for each that is dropped. */
static void assert_drawn(Stage *stage, const char *expected)
{
    char drawn[POOL + 1] = "";
    assert_frame(stage);
    for (size_t i = 0; i < strlen(expected); i++)
        drawn[i] = stage->objects[i].dropped == SPR_TOO_BIG ? '.' : '#';
    ck_assert_str_eq(drawn, expected);
}

TEST_EACH(refusing_leaves_out_the_newest, 2 * LIMITS)
{
    Stage *stage = open_crowd(turn, SPR_REFUSE, false);
    assert_drawn(stage, "###...");
    stage->objects[4].flags |= SPR_PROTECTED;
    assert_drawn(stage, "##..#.");
}

TEST_EACH(the_lowest_priorities_are_dropped, 2 * LIMITS)
{
    Stage *stage = open_crowd(turn, SPR_DROP_LOWEST, false);
    assert_drawn(stage, ".#.#.#");
    stage->objects[4].flags |= SPR_PROTECTED;
    assert_drawn(stage, ".#..##");
}

TEST_EACH(the_dropout_rotates, 2 * LIMITS)
{
    Stage *stage = open_crowd(turn, SPR_ROTATE, false);
    assert_drawn(stage, "###...");
    assert_drawn(stage, "...###");
    stage->objects[0].flags |= SPR_PROTECTED;
    assert_drawn(stage, "###...");
    assert_drawn(stage, "#..##.");
    assert_drawn(stage, "##...#");
}

TEST(one_that_never_fits_does_not_stop_the_rotation)
{
    Stage *stage = open_crowd(BY_BUDGET, SPR_ROTATE, false);
    stage->objects[3].cost = FITTING + 1;
    assert_drawn(stage, "###...");
    assert_drawn(stage, "#...##");
    assert_drawn(stage, ".##.#.");
}

TEST_EACH(objects_that_do_not_show_take_no_place, 2 * LIMITS)
{
    Stage *stage = open_crowd(turn, SPR_REFUSE, false);
    stage->objects[0].at.x = -8;
    stage->objects[1].at.y = 100000;
    stage->objects[2].flags |= SPR_HIDDEN;
    assert_drawn(stage, "######");
    assert_drawn(stage, "######");
}

TEST_EACH(protected_objects_are_drawn_past_every_limit, 2 * LIMITS)
{
    Stage *stage = open_crowd(turn, SPR_DROP_LOWEST, false);
    for (int frame = 0; frame < 4; frame++) {
        for (int i = 0; i < CROWD - 1; i++) {
            stage->objects[i].flags = SPR_PROTECTED;
            stage->objects[i].at.x += 4;
        }
        assert_drawn(stage, "#####.");
    }
}

TEST(with_no_map_what_cannot_be_saved_is_not_drawn)
{
    Stage *stage = open_crowd(BY_ROOM, SPR_REFUSE, true);
    for (int i = 0; i < CROWD; i++)
        stage->objects[i].flags = SPR_PROTECTED;
    assert_drawn(stage, "###...");
}

TEST(an_xor_cursor_needs_no_save)
{
    Stage *stage = open_crowd(BY_RECORDS, SPR_REFUSE, true);
    SprObject *cursor = add_object(stage, CURSOR, SPR_XOR, 0, 0);
    for (cursor->priority = 0; cursor->priority < 12; cursor->priority += 2, cursor->at.x++)
        assert_drawn(stage, "###...#");
}

static int evicted_kind;

static void note_eviction(SprObject *object)
{
    evicted_kind = object->kind;
}

/* The kinds count from 1. The oldest is protected, and the fifth has the lowest priority left. */
static Stage *open_full_pool(int policy)
{
    Stage *stage = open_stage((StagePlan){.pages = 1});
    stage->scene.setup.overload = policy;
    stage->scene.setup.evicted = note_eviction;
    evicted_kind = 0;
    for (int i = 0; i < POOL; i++)
        add_object(stage, BLOCK, 0, 4L * i, i)->kind = i + 1;
    stage->objects[0].flags = SPR_PROTECTED;
    stage->objects[0].priority = -5;
    stage->objects[4].priority = 3;
    assert_frame(stage);
    return stage;
}

TEST(a_full_pool_refuses)
{
    Stage *stage = open_full_pool(SPR_REFUSE);
    ck_assert_ptr_null(add_object(stage, BLOCK, 0, 0, 0));
    ck_assert_uint_eq(stage->scene.lost, 1);
    spr_scene_remove(&stage->scene, &stage->objects[7]);
    spr_scene_remove(&stage->scene, &stage->objects[7]);
    ck_assert_ptr_eq(add_object(stage, BLOCK, 0, 0, 0), &stage->objects[7]);
    ck_assert_uint_eq(stage->scene.count, POOL);
    ck_assert_int_eq(evicted_kind, 0);
}

TEST(a_full_pool_evicts_the_lowest_for_one_that_is_no_lower)
{
    Stage *stage = open_full_pool(SPR_DROP_LOWEST);
    ck_assert_ptr_null(add_object(stage, 0, 0, 0, 0));
    ck_assert_ptr_nonnull(add_object(stage, BLOCK, 0, 50, 50));
    ck_assert_int_eq(evicted_kind, 5);
    ck_assert_ptr_nonnull(add_object(stage, 0, SPR_PROTECTED, 9, 40));
    ck_assert_int_eq(evicted_kind, 2);
    ck_assert_uint_eq(stage->scene.lost, 3);
    assert_frame(stage);
}

static Stage *evicting_stage;

static void add_in_its_place(SprObject *object)
{
    spr_scene_remove(&evicting_stage->scene, object);
    ck_assert_ptr_null(add_object(evicting_stage, BLOCK, 0, 0, 0));
}

TEST(nothing_is_added_during_an_eviction)
{
    Stage *stage = evicting_stage = open_full_pool(SPR_ROTATE);
    stage->scene.setup.evicted = add_in_its_place;
    ck_assert_ptr_eq(add_object(stage, 0, 0, 9, 40), &stage->objects[1]);
    assert_frame(stage);
}

TEST(a_full_pool_rotates_out_the_oldest)
{
    Stage *stage = open_full_pool(SPR_ROTATE);
    for (int kind = 2; kind < 5; kind++) {
        ck_assert_ptr_nonnull(add_object(stage, 0, 0, 9L * kind, 40));
        ck_assert_int_eq(evicted_kind, kind);
        assert_frame(stage);
    }
}
