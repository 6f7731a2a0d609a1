/* Playing a stage at random. */
#include "stage.h"

#include <limits.h>

enum { FRAMES = 40, FRAME_MS = 20 };

static void add_random_object(Stage *stage)
{
    static const unsigned flags[] = {0, 0, 0, SPR_PROTECTED, SPR_FIXED, SPR_XOR};
    const SprPoint camera = stage->scene.camera;
    unsigned frame = (unsigned)random_in(0, FIRST_TILE), flag = flags[random_in(0, 5)];
    if (frame == SHAPELESS && stage->plan.no_map && stage->plan.erase == SPR_BY_SAVING)
        frame = BLOCK;
    if (frame == CURSOR)
        flag |= SPR_XOR;
    const bool fixed = flag & SPR_FIXED, crowded = random_in(0, 1);
    const long x = random_in(-25, crowded ? 40 : stage->width), y = random_in(-15, stage->height);
    SprObject *object =
        add_object(stage, frame, flag, x + (fixed ? 0 : camera.x), y + (fixed ? 0 : camera.y));
    if (object && frame == FIRST_TILE)
        ck_assert_int_eq(spr_play(&object->animator, stage->bank, 0), SPR_OK);
}

static void stir_object(Stage *stage, SprObject *object)
{
    static SprLook flash;
    static const int priorities[] = {INT_MIN, -300, -1, 0, 0, 1, 16, 17, 4096, INT_MAX};
    flash.colour = random_in(1, 255);
    switch (random_in(0, 24)) {
    case 0:
        spr_scene_remove(&stage->scene, object);
        break;
    case 1:
        object->priority = priorities[random_in(0, 9)];
        break;
    case 2:
        object->flags ^= SPR_HIDDEN;
        break;
    case 3:
        object->pose.flip = (unsigned)random_in(0, 3);
        break;
    case 4:
        object->pose.look = object->pose.look || object->pose.frame > 0 ? NULL : &flash;
        break;
    case 5:
        object->pose.bank = &stage->twin;
        break;
    default:
        object->at.x += random_in(0, 1) * random_in(-9, 9);
        object->at.y += random_in(0, 1) * random_in(-5, 5);
    }
}

void move_view(Stage *stage, long x, long y, bool with_objects)
{
    stage->scene.camera.x += x;
    stage->scene.camera.y += y;
    for (int i = 0; with_objects && i < POOL; i++)
        if (!(stage->objects[i].flags & SPR_FIXED))
            stage->objects[i].at =
                (SprPoint){stage->objects[i].at.x + x, stage->objects[i].at.y + y};
}

static void move_camera(Stage *stage)
{
    const int kind = random_in(0, 19), reach = kind == 0 ? 400 : kind < 3 ? 40 : 5;
    if (kind >= 10)
        return;
    const long x = random_in(0, 3) ? random_in(-reach, reach) : 0;
    const long y = random_in(0, 1) ? random_in(-reach, reach) : 0;
    move_view(stage, x, y, reach > 5);
}

void travel(Stage *stage)
{
    static const int speeds[] = {1, 3, 3, 7, 12, 30};
    static SprPoint heading;
    const int speed = speeds[random_in(0, 5)], kind = random_in(0, 39);
    if (kind == 0)
        heading = (SprPoint){-heading.x, -heading.y};
    else if (kind == 1 || !(heading.x | heading.y))
        heading = (SprPoint){random_in(-speed, speed), random_in(-speed, speed)};
    move_view(stage, heading.x, heading.y, true);
}

static void stir_map(Stage *stage)
{
    for (int left = random_in(-2, 3); left > 0; left--) {
        const int column = random_in(0, MAP_COLUMNS - 1), row = random_in(0, MAP_ROWS - 1);
        spr_scene_set_tile(&stage->scene, column, row, random_in(0, TILES - 1));
    }
    if (random_in(0, 30) == 0) {
        memset(stage->cells, random_in(0, TILES - 1), MAP_COLUMNS);
        spr_scene_refresh(&stage->scene);
    }
}

/* Most changes are near the view, and some just outside it, where it may soon come. */
static void stir_level(Stage *stage)
{
    StageLevel *level = stage->level;
    const SprPoint camera = stage->scene.camera;
    const Point size = level->plan.size;
    level->ms += FRAME_MS;
    for (int left = random_in(-2, 4); left > 0; left--) {
        const long x = (camera.x + random_in(-40, stage->width + 40)) / level->tile.x;
        const long y = (camera.y + random_in(-40, stage->height + 40)) / level->tile.y;
        const Point cell = {(int)((x % size.x + size.x) % size.x),
                            (int)((y % size.y + size.y) % size.y)};
        const int layer = random_in(0, level->count - 1);
        /* A layer's cells are only as wide as its own tiles need. */
        const int number = level->cells[layer][random_in(0, size.x * size.y - 1)];
        set_level_cell(stage, layer, cell, number);
    }
    if (random_in(0, 30) == 0) {
        const int layer = random_in(0, level->count - 1);
        level->hidden[layer] = !level->hidden[layer];
        spr_scene_layer(&stage->scene, (unsigned)layer)->flags ^= SPR_LAYER_HIDDEN;
        spr_fill(&stage->sheet, BORDER);
        spr_scene_refresh(&stage->scene);
    }
}

void play_for(Stage *stage, int frames, void (*move)(Stage *stage))
{
    for (int i = 0; i < POOL / 2; i++)
        add_random_object(stage);
    for (int frame = 0; frame < frames; frame++) {
        add_random_object(stage);
        for (int i = 0; i < POOL; i++)
            if (stage->objects[i].live)
                stir_object(stage, &stage->objects[i]);
        spr_scene_tick(&stage->scene, SPR_50HZ, 1);
        move(stage);
        if (stage->level)
            stir_level(stage);
        else if (!stage->plan.no_map)
            stir_map(stage);
        stage->overlay.width = 0;
        if (random_in(0, 1) && !(stage->plan.no_map && stage->plan.erase == SPR_BY_SAVING))
            stage->overlay = (SprRect){random_in(-9, stage->width), random_in(-9, 60), 37, 11};
        assert_frame(stage);
    }
}

void play(Stage *stage)
{
    play_for(stage, FRAMES, move_camera);
}

StagePlan random_plan(int turn)
{
    static const int margins[] = {0, 0, 4, 16}, tiles[] = {0, 0, 8, 7, 32};
    seed_random(turn);
    StagePlan plan = {.planar = turn % 2, .erase = turn / 2 % WAYS, .pages = 1};
    plan.margin = margins[random_in(0, 3)];
    plan.tile = tiles[random_in(0, 4)];
    plan.inset = random_in(0, 2) ? (plan.planar ? 4 : 3) : 0;
    if (plan.planar && !plan.inset)
        plan.pages = random_in(1, 3);
    plan.flat = !random_in(0, 3);
    return plan;
}
