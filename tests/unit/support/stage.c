#include "stage.h"

#include "blit/pc/sprmodex.h"

#include <stdlib.h>

enum { SCREEN_LINES = 200, OVERLAY_COLOUR = 77, FAR = 1000 };

static const SprBank *build_bank(Stage *stage, int tile_width, int tile_height)
{
    const char *sprites = "";
    for (int format = 0; format < FORMAT_COUNT; format++) {
        save_art(text("%d.png", format), art_random(random_in(3, 30), random_in(3, 20), 9));
        sprites = text("%s's%d': {'image': '%d.png', 'format': '%s'}, ", sprites, format, format,
                       format_names[format]);
    }
    stage->tiles = art_filled(tile_width * TILES, tile_height, 1);
    for (int i = 0; i < stage->tiles.width * tile_height; i++)
        stage->tiles.pixels[i] = random_in(1, 255);
    save_art("tiles.png", stage->tiles);
    save_art("block.png", art_filled(8, 8, 9));
    const LevelPlan level = stage->plan.level;
    const char *keys = level.format ? text("'format': '%s',", level.format) : "";
    if (level.tiles) {
        stage->level = save_level(level, (Point){tile_width, tile_height});
        keys = text("%s 'maps': ['level.tmx'],", keys);
    }
    return &build(text("{'target': '%s', %s 'mirror': 'xy', 'transparent': 'none', 'sprites': {%s "
                       "'both': {'compose': "
                       "[[{'sprite': 's0', 'frame': 0}, {'sprite': 's4', 'frame': 0, "
                       "'at': [5, -3], 'flip': 'x'}]]},"
                       "'shapeless': {'image': '1.png', 'erase': false},"
                       "'block': {'image': 'block.png', 'priority': %d},"
                       "'cursor': {'image': '0.png', 'format': 'xor'},"
                       "'tiles': {'image': 'tiles.png', 'cell': [%d, %d], 'animations': "
                       "{'spin': {'frames': '0-5', 'ms': 30}}}}}",
                       stage->plan.planar ? "modex" : "vga", keys, sprites, BLOCK_PRIORITY,
                       tile_width, tile_height))
                ->bank->opened;
}

static SprSurface new_surface(bool planar, int width, int height, int pitch)
{
    SprSurface surface;
    uint8_t *bytes = NEW(uint8_t, pitch * height * 4);
    if (planar)
        spr_modex_model(&surface, bytes, width, height, pitch);
    else
        spr_surface(&surface, bytes, width, height, pitch);
    return surface;
}

static uint8_t *pixel_at(const SprSurface *surface, int x, int y)
{
    const size_t plane = surface->pixel_shift ? (size_t)x % 4 * surface->plane_bytes : 0;
    return surface->pixels + plane + (size_t)(y * surface->pitch + (x >> surface->pixel_shift));
}

static int repeated(long at, int length)
{
    return (int)((at % length + length) % length);
}

static uint8_t scenery_at(const Stage *stage, long x, long y)
{
    if (stage->level)
        return (uint8_t)level_at(stage->level, x, y, false);
    const int width = stage->map.tile_width, height = stage->map.tile_height;
    const int column = repeated(x, MAP_COLUMNS * width), row = repeated(y, MAP_ROWS * height);
    const int tile = stage->cells[row / height * MAP_COLUMNS + column / width];
    return (uint8_t)*art_at(stage->tiles, tile * width + column % width, row % height);
}

static int margin_below(const Stage *stage)
{
    return stage->plan.flat ? 0 : stage->plan.margin;
}

/* The border, and the scenery of a game that has no map. */
static void paint_page(const Stage *stage, SprSurface *page)
{
    const int inset = stage->plan.inset;
    spr_fill(page, BORDER);
    spr_clip(page, inset, inset, page->width - 2 * inset, page->height - 2 * inset);
    for (int y = inset; stage->plan.no_map && y < page->clip_bottom; y++)
        for (int x = inset; x < page->clip_right; x++)
            *pixel_at(page, x, y) = scenery_at(stage, x - inset, y - inset);
}

/* With no inset, Mode X pages are the model's video memory, and can be shown. */
static bool flips(const Stage *stage)
{
    return stage->plan.planar && !stage->plan.inset;
}

static void open_video(Stage *stage, int width, int height)
{
    const StagePlan plan = stage->plan;
    if (plan.panel) {
        ck_assert_int_eq(spr_modex_open_split(SCREEN_LINES, &stage->panel, plan.panel, stage->pages,
                                              plan.pages, width, height),
                         SPR_OK);
        spr_fill(&stage->panel, BORDER);
    } else {
        ck_assert_int_eq(spr_modex_open(SCREEN_LINES, stage->pages, plan.pages, width, height), 0);
    }
    ck_assert_int_eq(spr_modex_offscreen(&stage->guard, width, 2), SPR_OK);
    spr_fill(&stage->guard, BORDER);
}

static void make_surfaces(Stage *stage)
{
    const StagePlan plan = stage->plan;
    stage->width = flips(stage) ? SPR_MODEX_WIDTH : 120;
    stage->height = flips(stage) ? SCREEN_LINES - plan.panel : 70;
    const int width = stage->width + plan.margin + 2 * plan.inset;
    const int height = stage->height + margin_below(stage) + 2 * plan.inset;
    if (flips(stage))
        open_video(stage, width, height);
    for (int page = 0; page < plan.pages; page++) {
        const int bytes = plan.room ? plan.room : 256, records = plan.records ? plan.records : POOL;
        const SprSurface room =
            new_surface(plan.planar, bytes << 2 * plan.planar, plan.room ? 1 : 256, bytes);
        if (!flips(stage))
            stage->pages[page] = new_surface(plan.planar, width, height, width >> 2 * plan.planar);
        paint_page(stage, &stage->pages[page]);
        spr_saves_on(&stage->saves[page], NEW(SprSaved, records), (unsigned)records, &room);
    }
    stage->background = new_surface(plan.planar, width, height, stage->pages[0].pitch);
    paint_page(stage, &stage->background);
    stage->screen = new_surface(false, width, height, width);
    spr_fill(&stage->screen, BORDER);
}

/* The memory is no more than the level needs, and starts at an odd address. */
static int open_level(Stage *stage, const SprSceneSetup *setup)
{
    StageLevel *level = stage->level;
    const int width = (level->tile.x + 3) / 4 * 4, bytes = width >> 2 * stage->plan.planar;
    const SprSurface *sheet = level->plan.slots ? &stage->sheet : NULL;
    if (sheet)
        stage->sheet = new_surface(stage->plan.planar, width * level->plan.slots, level->tile.y,
                                   bytes * level->plan.slots);
    ck_assert_int_eq(spr_level(&level->opened, stage->bank, 0), SPR_OK);
    level->bytes = (unsigned)spr_scene_level_bytes(setup, &level->opened, sheet);
    level->memory = memset(NEW(char, level->bytes + 1) + 1, BORDER, level->bytes);
    return spr_scene_open_level(&stage->scene, setup, &level->opened, sheet, level->memory,
                                level->bytes);
}

Stage *open_stage(StagePlan plan)
{
    Stage *stage = NEW(Stage, 1);
    const int width = plan.tile ? plan.tile : 16, height = plan.tile ? plan.tile + 1 : 16;
    stage->plan = plan;
    stage->bank = build_bank(stage, width, height);
    stage->twin = *stage->bank;
    for (int cell = 0; cell < MAP_COLUMNS * MAP_ROWS; cell++)
        stage->cells[cell] = (uint8_t)random_in(0, TILES - 1);
    stage->sheet = new_surface(plan.planar, 4 * width, 2 * height, 4 * width);
    stage->map = (SprMap){stage->cells,  MAP_COLUMNS, MAP_ROWS,   width, height,
                          &stage->sheet, stage->bank, FIRST_TILE, TILES};
    make_surfaces(stage);
    const SprSceneSetup setup = {.objects = stage->objects,
                                 .object_count = POOL,
                                 .pages = stage->pages,
                                 .page_count = plan.pages,
                                 .view_width = stage->width,
                                 .view_height = stage->height,
                                 .map = plan.no_map ? NULL : &stage->map,
                                 .erase = plan.erase,
                                 .background = &stage->background,
                                 .saves = stage->saves,
                                 .level_repeats = plan.level.repeats};
    ck_assert_int_eq(
        stage->level ? open_level(stage, &setup) : spr_scene_open(&stage->scene, &setup), SPR_OK);
    return stage;
}

SprObject *add_object(Stage *stage, unsigned frame, unsigned flags, long x, long y)
{
    SprObject *object = spr_scene_add(&stage->scene, stage->bank, frame, flags);
    if (object) {
        object->at = (SprPoint){x, y};
        stage->born[object - stage->objects] = stage->births++;
    }
    return object;
}

typedef struct Ranked {
    const SprObject *object;
    int born;
    bool raised; /* above the layers in front */
} Ranked;

static int back_to_front(const void *first, const void *second)
{
    const Ranked *a = first, *b = second;
    if (a->raised != b->raised)
        return a->raised - b->raised;
    if (a->object->priority != b->object->priority)
        return a->object->priority < b->object->priority ? -1 : 1;
    return a->born - b->born;
}

static void draw_object(const Stage *stage, const SprSurface *view, const SprObject *object)
{
    const long x = object->at.x - (object->flags & SPR_FIXED ? 0 : stage->scene.camera.x);
    const long y = object->at.y - (object->flags & SPR_FIXED ? 0 : stage->scene.camera.y);
    if (labs(x) < FAR && labs(y) < FAR)
        ck_assert_int_eq(spr_draw_pose(view, &object->pose, (int)x, (int)y), SPR_OK);
}

static void draw_front(const Stage *stage, const SprSurface *view)
{
    const SprPoint camera = stage->scene.camera;
    for (int y = 0; y < view->height; y++)
        for (int x = 0; x < view->width; x++) {
            const int pixel = level_at(stage->level, camera.x + x, camera.y + y, true);
            if (pixel != CLEAR)
                *pixel_at(view, x, y) = (uint8_t)pixel;
        }
}

static void draw_from_nothing(const Stage *stage, SprSurface *view)
{
    const SprPoint camera = stage->scene.camera;
    SprPoint corner = camera;
    Ranked order[POOL];
    const bool covered = stage->level && has_front(stage->level);
    size_t count = 0, next = 0;
    if (stage->plan.no_map) {
        corner.x = camera.x < 0 ? 0 : camera.x > stage->plan.margin ? stage->plan.margin : camera.x;
        const int below = margin_below(stage);
        corner.y = camera.y < 0 ? 0 : camera.y > below ? below : camera.y;
    }
    for (int y = 0; y < view->height; y++)
        for (int x = 0; x < view->width; x++)
            *pixel_at(view, x, y) = scenery_at(stage, corner.x + x, corner.y + y);
    for (int i = 0; i < POOL; i++)
        if (stage->objects[i].live && !stage->objects[i].dropped &&
            !(stage->objects[i].flags & SPR_HIDDEN))
            order[count++] = (Ranked){&stage->objects[i], stage->born[i],
                                      covered && stage->objects[i].flags & SPR_FIXED};
    qsort(order, count, sizeof *order, back_to_front);
    while (next < count && !order[next].raised)
        draw_object(stage, view, order[next++].object);
    if (covered)
        draw_front(stage, view);
    while (next < count)
        draw_object(stage, view, order[next++].object);
    spr_clip(view, stage->overlay.x, stage->overlay.y, stage->overlay.width, stage->overlay.height);
    spr_fill(view, OVERLAY_COLOUR);
}

static void assert_border(const SprSurface *surface, int inset, int width, int height)
{
    for (int y = 0; y < surface->height; y++)
        for (int x = 0; x < surface->width; x++)
            if ((x < inset || x >= inset + width || y < inset || y >= inset + height) &&
                *pixel_at(surface, x, y) != BORDER)
                ck_abort_msg("%d,%d is outside the scene, and has changed", x, y);
}

/* Leaves the view at the inset of the stage's screen. */
static void show(Stage *stage)
{
    static uint8_t shown[SPR_MODEX_WIDTH * SCREEN_LINES], still_shown[sizeof shown];
    if (!flips(stage)) {
        ck_assert_int_eq(spr_scene_present(&stage->scene, &stage->screen), SPR_OK);
        return;
    }
    spr_modex_shown(still_shown);
    if (stage->frames++ && stage->plan.pages > 1)
        ck_assert_msg(!memcmp(shown, still_shown, sizeof shown), "the shown page was drawn on");
    ck_assert_int_eq(spr_scene_flip(&stage->scene), SPR_OK);
    spr_modex_shown(shown);
    assert_border(&stage->guard, 0, 0, 0);
    for (size_t i = (size_t)stage->height * SPR_MODEX_WIDTH; i < sizeof shown; i++)
        if (shown[i] != BORDER)
            ck_abort_msg("the panel has changed");
    for (int y = 0; y < stage->height; y++)
        memcpy(pixel_at(&stage->screen, 0, y), shown + (size_t)y * SPR_MODEX_WIDTH,
               SPR_MODEX_WIDTH);
}

void assert_frame(Stage *stage)
{
    static uint8_t pixels[SPR_MODEX_WIDTH * SCREEN_LINES];
    const int inset = stage->plan.inset, margin = stage->plan.margin;
    const SprRect over = stage->overlay;
    SprSurface view;
    ck_assert_int_eq(spr_scene_draw(&stage->scene), SPR_OK);
    if (over.width)
        spr_fill(spr_scene_overlay(&stage->scene, over.x, over.y, over.width, over.height),
                 OVERLAY_COLOUR);
    show(stage);
    if (stage->plan.planar)
        spr_modex_model(&view, pixels, stage->width, stage->height, stage->width / 4);
    else
        spr_surface(&view, pixels, stage->width, stage->height, stage->width);
    draw_from_nothing(stage, &view);
    for (int y = 0; y < view.height; y++)
        for (int x = 0; x < view.width; x++)
            if (*pixel_at(&stage->screen, inset + x, inset + y) != *pixel_at(&view, x, y))
                ck_abort_msg("%d,%d of the view is wrong", x, y);
    if (inset) {
        assert_border(&stage->screen, inset, stage->width, stage->height);
        assert_border(&stage->pages[0], inset, stage->width + margin,
                      stage->height + margin_below(stage));
    }
    unsigned dropped = 0;
    for (int i = 0; i < POOL; i++)
        dropped += stage->objects[i].live && stage->objects[i].dropped;
    ck_assert_uint_eq(stage->scene.dropped, dropped);
}
