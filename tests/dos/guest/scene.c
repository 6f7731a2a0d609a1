/* Plays a scene in each way of erasing, and compares every frame with one drawn from nothing. */
#define ART_DATA
#include "art.h"
#include "machine.h"
#include "sprscene.h"
#ifdef MODEX
#include "sprmodex.h"
#define MARGIN 8
#else
#define MARGIN 0
#endif

enum { WIDTH = 80, HEIGHT = 36, PAGE_WIDTH = WIDTH + MARGIN, PAGE_HEIGHT = HEIGHT + MARGIN };
enum { CROWD = 9, LAYERS = 3, FRAMES = 36, TILE = 16, TILES = 4, SIDE = 4 };

/* Far enough out to need longs, and a whole number of maps from 0. */
#define HOME 0x50000L

static SprBank bank = ART_BANK;
static SprSurface back, background, room, sheet, screen, expected, line;
static SprByte cells[SIDE * SIDE], lines[2 * WIDTH];
static SprObject objects[CROWD];
static SprSaved records[CROWD];
static SprSaves saves;
static SprMap map;
static SprSceneSetup setup;
static SprScene scene;
static const char *fault;

static void expect(int result)
{
    if (result != SPR_OK && !fault)
        fault = spr_message(result);
}

static void take(SprSurface *surface, int width, int height)
{
#ifdef MODEX
    expect(spr_modex_offscreen(surface, width, height));
#else
    static SprByte memory[6 * WIDTH * HEIGHT];
    static int used;
    expect(spr_surface(surface, memory + used, width, height, width));
    used += width * height;
#endif
}

static void draw_expected(void)
{
    const int left = (int)(scene.camera.x - HOME), top = (int)(scene.camera.y + HOME);
    int x, y, layer, i;
    spr_fill(&expected, 0);
    for (y = -SIDE; y < 2 * SIDE; y++)
        for (x = -SIDE; x < 3 * SIDE; x++)
            expect(
                spr_draw(&expected, &bank,
                         ART_TILES + (unsigned)cells[(y + SIDE) % SIDE * SIDE + (x + SIDE) % SIDE],
                         x * TILE - left, y * TILE - top, 0));
    for (layer = 0; layer < LAYERS; layer++)
        for (i = 1; i < CROWD; i++)
            if (objects[i].priority == layer * 100 - 100 && !objects[i].dropped)
                expect(spr_draw_pose(&expected, &objects[i].pose,
                                     (int)(objects[i].at.x - scene.camera.x),
                                     (int)(objects[i].at.y - scene.camera.y)));
}

static void compare(void)
{
    SprRect row;
    int x;
    row.x = 0;
    row.width = WIDTH;
    row.height = 1;
    for (row.y = 0; row.y < HEIGHT; row.y++) {
        spr_copy_rect(&line, 0, 0, &screen, &row);
        spr_copy_rect(&line, 0, 1, &expected, &row);
        for (x = 0; x < WIDTH; x++)
            if (lines[x] != lines[WIDTH + x] && !fault)
                fault = "a frame differs";
    }
}

/* The camera goes each way in turn, and rests. The first object is 65,536 pixels from the view. */
static void move(int frame)
{
    static const int steps[][2] = {{1, 0},  {0, 0}, {-3, 0}, {0, 0},  {-9, -7}, {2, 1},
                                   {0, -2}, {0, 0}, {0, 0},  {11, 0}, {0, 9},   {-1, 0}};
    int i;
    scene.camera.x += steps[frame % 12][0];
    scene.camera.y += steps[frame % 12][1];
    for (i = 0; i < CROWD; i++) {
        objects[i].at.x = HOME + (i * 29 + frame * (i % 4)) % 120 - 25;
        objects[i].at.y = -HOME + (i * 17 + frame * (i % 3)) % 60 - 25;
        objects[i].priority = (i + frame / 8) % LAYERS * 100 - 100;
    }
    objects[0].at.x = scene.camera.x + 0x10000L;
    spr_scene_set_tile(&scene, frame % SIDE, frame / 3 % SIDE, frame / 2 % TILES);
}

static void play(int erase, unsigned saved)
{
    unsigned i, dropped = 0;
    int frame;
    spr_saves_on(&saves, records, saved, &room);
    setup.erase = erase;
    expect(spr_scene_open(&scene, &setup));
    for (i = 0; i < CROWD; i++)
        spr_scene_add(&scene, &bank, i % ART_TILES, i % ART_TILES == ART_CURSOR ? SPR_XOR : 0);
    scene.camera.x = HOME;
    scene.camera.y = -HOME;
    for (frame = 0; frame < FRAMES && !fault; frame++) {
        move(frame);
        expect(spr_scene_draw(&scene));
        expect(spr_scene_present(&scene, &screen));
        dropped += scene.dropped;
        draw_expected();
        compare();
    }
    if (!fault && (dropped > 0) != (saved < CROWD))
        fault = "the wrong scene dropped objects";
}

int main(void)
{
    expect(spr_open(&bank, art_blocks));
#ifdef MODEX
    expect(spr_modex_open(200, &screen, 1, 320, 200));
    take(&room, 320, 40);
#else
    take(&screen, WIDTH, HEIGHT);
    take(&room, WIDTH, HEIGHT + 20);
#endif
    take(&back, PAGE_WIDTH, PAGE_HEIGHT);
    take(&background, PAGE_WIDTH, PAGE_HEIGHT);
    take(&expected, WIDTH, HEIGHT);
    take(&sheet, TILE * TILES, TILE);
    expect(spr_surface(&line, lines, WIDTH, 2, WIDTH));
    map.cells = cells;
    map.columns = map.rows = SIDE;
    map.tile_width = map.tile_height = TILE;
    map.sheet = &sheet;
    map.bank = &bank;
    map.first_frame = ART_TILES;
    map.frame_count = TILES;
    setup.objects = objects;
    setup.object_count = CROWD;
    setup.pages = &back;
    setup.page_count = 1;
    setup.view_width = WIDTH;
    setup.view_height = HEIGHT;
    setup.map = &map;
    setup.background = &background;
    setup.saves = &saves;
    setup.overload = SPR_ROTATE;
    play(SPR_BY_TILES, CROWD);
    play(SPR_BY_BACKGROUND, CROWD);
    play(SPR_BY_SAVING, CROWD);
    play(SPR_BY_SAVING, 2);
#ifdef MODEX
    spr_vga_close();
#endif
    say(fault ? fault : "all frames agree");
    return 0;
}
