/* The part of driver.c that plays a scene over a compiled map. */
#include "sprscene.h"

static SprScene scene;
static SprSceneSetup setup;
static SprObject objects[LEVEL_OBJECTS];
static SprLevel level;
static SprMap map;
#ifndef MODEX
static SprSurface back;
#endif
static char level_memory[7000];
static int frame, object_x[LEVEL_OBJECTS], object_y[LEVEL_OBJECTS];

/* The same scenery as the back layer, with each tile's number for its place on the sheet. */
static int open_map(void)
{
    SprLayer layer;
    SprTile tile;
    unsigned cell;
    spr_layer(&layer, &level, 0);
    for (cell = 1; spr_tile(&tile, &level, cell) == SPR_OK; cell++)
        spr_draw(&other, &bank, tile.frame, 0, (int)cell * STAGE_TILE, 0);
    map.cells = (SprByte SPR_FAR *)spr_layer_row(&layer, 0);
    map.columns = level.columns;
    map.rows = level.rows;
    map.tile_width = map.tile_height = STAGE_TILE;
    map.sheet = &other;
    setup.map = &map;
    return spr_scene_open(&scene, &setup);
}

static int open_scene(unsigned shown, int slots)
{
    SprLayer *layer;
    int result, i;
#ifdef MODEX
    spr_modex_offscreen(&other, STAGE_TILE, slots * STAGE_TILE);
    setup.pages = pages;
#else
    spr_surface_at(&surface, 0xA000, 320, 200, 320);
    spr_surface_at(&back, STAGE_BACKGROUND, 320, 200, 320);
    spr_surface_at(&other, STAGE_ROOM, STAGE_TILE, slots * STAGE_TILE, STAGE_TILE);
    setup.pages = &back;
#endif
    setup.objects = objects;
    setup.object_count = LEVEL_OBJECTS;
    setup.view_width = 320;
    setup.view_height = 200;
    setup.level_repeats = 1;
    spr_level(&level, &bank, 0);
    result = shown ? spr_scene_open_level(&scene, &setup, &level, &other, level_memory,
                                          sizeof level_memory)
                   : open_map();
    while ((layer = spr_scene_layer(&scene, shown++)) != 0)
        layer->flags |= SPR_LAYER_HIDDEN;
    for (i = 0; i < LEVEL_OBJECTS; i++) {
        spr_scene_add(&scene, &bank, 0, 0);
        object_x[i] = LEVEL_X(i, 0);
        object_y[i] = LEVEL_Y(i, 0);
    }
    return result;
}

static int play_frame(void)
{
    long x, y;
    int result, i;
    frame++;
    x = (scene.camera.x += arguments[0]) + LEVEL_X(0, frame) - LEVEL_X(0, 0);
    y = (scene.camera.y += arguments[1]) + LEVEL_Y(0, frame) - LEVEL_Y(0, 0);
    for (i = 0; i < LEVEL_OBJECTS; i++) {
        objects[i].at.x = x + object_x[i];
        objects[i].at.y = y + object_y[i];
    }
    spr_scene_animate(&scene, (unsigned)arguments[2]);
    result = spr_scene_draw(&scene);
#ifdef MODEX
    return result != SPR_OK ? result : spr_scene_flip(&scene);
#else
    return result != SPR_OK ? result : spr_scene_present(&scene, &surface);
#endif
}

static int serve(int request)
{
    switch (request) {
    case OPEN_BLOCKS:
        return spr_open(&bank, blocks);
#ifdef MODEX
    case MODEX_OPEN:
        return spr_modex_open(arguments[0], pages, arguments[1], arguments[2], arguments[3]);
#endif
    case LEVEL_SET:
        setup.page_count = arguments[0];
        return open_scene((unsigned)arguments[1], arguments[2]);
    case PALETTE_ID:
        spr_palette_id = halves();
        return SPR_OK;
    default:
        return play_frame();
    }
}
