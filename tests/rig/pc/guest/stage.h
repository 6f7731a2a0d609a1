/* The part of driver.c that plays a scene, through the object layer or by the usual loop. */
#include "sprscene.h"

static int way, cast, most_x, most_y;

#define BOUNCE(at, speed, most)                         \
    if ((unsigned)((at) += (speed)) > (unsigned)(most)) \
    (speed) = -(speed), (at) += 2 * (speed)

#include "usual.h"

#define MAP_COLUMNS (320 / STAGE_TILE)
#define MAP_ROWS (200 / STAGE_TILE + 2)

/* A .COM file has no room for the largest crowd beside its bank. */
#ifdef SPR_FAR_DATA
#define POOL STAGE_OBJECTS
#else
#define POOL (STAGE_OBJECTS / 4)
#endif

typedef struct Mover {
    SprObject *object;
    int x, y, dx, dy;
} Mover;

static union {
    Actor actors[POOL];
    Mover movers[POOL];
} game;
static Mover *movers_end;

static SprScene scene;
static SprSceneSetup setup;
static SprObject objects[POOL];
static SprSaved records[POOL];
static SprSaves saves;
static SprSurface sheet;
#ifndef MODEX
static SprSurface background;
#endif
static SprMap map;
static SprByte cells[MAP_COLUMNS * MAP_ROWS];

/* The driver's other surface is the room for saves. */
static void make_surfaces(int page_count)
{
#ifdef MODEX
    if (!sheet.width) {
        spr_modex_offscreen(&sheet, STAGE_TILE * STAGE_TILE_KINDS, STAGE_TILE);
        spr_modex_offscreen(&other, 320, 400); /* which pages that scroll leave no room for */
    }
    setup.pages = pages;
    setup.background = pages + 1;
#else
    spr_surface_at(&surface, 0xA000, 320, 200, 320);
    spr_surface_at(&background, STAGE_BACKGROUND, 320, 200, 320);
    spr_surface_at(&other, STAGE_ROOM, 16, 4095, 16);
    spr_surface_at(&sheet, STAGE_ROOM, STAGE_TILE * STAGE_TILE_KINDS, STAGE_TILE,
                   STAGE_TILE * STAGE_TILE_KINDS);
    setup.pages = way == BUFFERED ? &background : &surface;
    setup.background = &background;
#endif
    setup.page_count = page_count;
}

static void make_map(void)
{
    int i;
    for (i = 0; i < MAP_COLUMNS * MAP_ROWS; i++)
        cells[i] = (SprByte)((i % MAP_COLUMNS + i / MAP_COLUMNS) % STAGE_TILE_KINDS);
    map.cells = cells;
    map.columns = MAP_COLUMNS;
    map.rows = MAP_ROWS;
    map.tile_width = map.tile_height = STAGE_TILE;
    map.sheet = &sheet;
    map.bank = &bank;
    map.first_frame = (unsigned)cast;
    map.frame_count = STAGE_TILE_KINDS;
}

static int open_scene(unsigned count, int page_count)
{
    make_surfaces(page_count);
    make_map();
    spr_saves_on(&saves, records, POOL, &other);
    setup.objects = objects;
    setup.object_count = count;
    setup.erase = way == BY_BACKGROUND ? SPR_BY_BACKGROUND
                  : way == BY_SAVING   ? SPR_BY_SAVING
                                       : SPR_BY_TILES;
    setup.map = setup.erase == SPR_BY_TILES ? &map : 0;
    setup.saves = &saves;
    movers_end = game.movers;
    return spr_scene_open(&scene, &setup);
}

static int scene_add(int animation)
{
    Mover *mover = movers_end++;
    mover->object = spr_scene_add(&scene, &bank, (unsigned)animation, 0);
    mover->x = arguments[0];
    mover->y = arguments[1];
    mover->dx = arguments[2];
    mover->dy = arguments[3];
    return spr_play(&mover->object->animator, &bank, (unsigned)animation);
}

static int scene_frame(void)
{
    register Mover *mover;
    register SprObject *object;
    int result;
    for (mover = game.movers; mover != movers_end; mover++) {
        BOUNCE(mover->x, mover->dx, most_x);
        BOUNCE(mover->y, mover->dy, most_y);
        object = mover->object;
        object->at.x = mover->x;
        object->at.y = mover->y;
    }
    spr_scene_animate(&scene, STAGE_FRAME_MS);
    result = spr_scene_draw(&scene);
    return scene.dropped ? SPR_TOO_BIG : result;
}

static int show(int whole)
{
#ifdef MODEX
    return whole ? SPR_BAD_SETUP : spr_scene_flip(&scene);
#else
    return whole ? spr_copy(&surface, &background) : spr_scene_present(&scene, &surface);
#endif
}

/* Of the driver's other requests, it takes only those that a scene needs. */
static int serve(int request)
{
    if (request == STAGE_FRAME)
        return way == USUAL ? usual_frame() : scene_frame();
    switch (request) {
    case OPEN_BLOCKS:
        return spr_open(&bank, blocks);
    case PALETTE_ID:
        spr_palette_id = halves();
        return SPR_OK;
#ifdef MODEX
    case MODEX_OPEN:
        return spr_modex_open(arguments[0], pages, arguments[1], arguments[2], arguments[3]);
#endif
    case STAGE_LIMITS:
        most_x = arguments[0];
        most_y = arguments[1];
        cast = arguments[2];
        return SPR_OK;
    case STAGE_SHAPE:
        usual_shape(arguments[0], arguments[1], arguments[2], arguments[3]);
        return SPR_OK;
    case STAGE_SET:
        if (arguments[1] > POOL)
            return SPR_TOO_BIG;
        way = arguments[0];
        usual_begin(game.actors);
        return way == USUAL ? SPR_OK : open_scene(arguments[1], 1);
    case STAGE_SHOW:
        return show(arguments[0]);
    case STAGE_VIEW:
        way = BUFFERED;
        setup.view_width = arguments[1];
        setup.view_height = arguments[2];
        return open_scene(0, arguments[0]);
    case STAGE_SCROLL:
        scene.camera.x += arguments[0];
        scene.camera.y += arguments[1];
        return spr_scene_draw(&scene) == SPR_OK ? show(0) : SPR_BAD_SETUP;
    default:
        return way == USUAL ? usual_add((int)(actors_end - actors) % cast)
                            : scene_add((int)(movers_end - game.movers) % cast);
    }
}
