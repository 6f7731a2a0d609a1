/* Plays a scene in each way of erasing, and compares every frame with one drawn from nothing. */
#define ART_DATA
#include "art.h"
#include "machine.h"
#include "sprscene.h"
#ifdef MODEX
#include "sprmodex.h"
#endif

enum { WIDTH = 80, HEIGHT = 32, SHEET_HEIGHT = 16 };
enum { CROWD = 7, LAYERS = 3, FRAMES = 24, TILES = 4, SIDE = 4 };

/* Far enough out to need longs, and a whole number of maps from 0. */
#define HOME (SIDE * 105 * 0x800L)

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
        fault = "a call failed";
}

static void take(SprSurface *surface, int width, int height)
{
#ifdef MODEX
    expect(spr_modex_offscreen(surface, width, height));
#elif defined(SPR_REAL_MODE)
    static unsigned segment = 0xA000; /* the program's own has no room */
    expect(spr_surface_at(surface, segment, width, height, width));
    segment += (unsigned)(width * height / 16);
#else
    static SprSurface video; /* likewise */
    static int used;
    if (!used)
        expect(spr_vga_open(&video));
    expect(spr_surface(surface, video.pixels + used, width, height, width));
    used += width * height;
#endif
}

static void paint_sheet(void)
{
    int x, y;
    for (y = 0; y < SHEET_HEIGHT; y++)
        for (x = 0; x < WIDTH; x++) {
            spr_clip(&sheet, x, y, 1, 1);
            spr_fill(&sheet, x * 3 + y * 41);
        }
    spr_clip(&sheet, 0, 0, WIDTH, SHEET_HEIGHT);
}

static void draw_expected(void)
{
    enum { BEFORE = 2 * SIDE }; /* tiles that the camera never gets past */
    const int left = (int)(scene.camera.x - HOME), top = (int)(scene.camera.y + HOME);
    const int across = WIDTH / map.tile_width;
    int x, y, layer, i;
    SprRect tile;
    tile.width = map.tile_width;
    tile.height = map.tile_height;
    for (y = -BEFORE; y * tile.height < top + HEIGHT; y++)
        for (x = -BEFORE; x * tile.width < left + WIDTH; x++) {
            const int cell = cells[(y + BEFORE) % SIDE * SIDE + (x + BEFORE) % SIDE];
            tile.x = cell % across * tile.width;
            tile.y = cell / across * tile.height;
            spr_copy_rect(&expected, x * tile.width - left, y * tile.height - top, &sheet, &tile);
        }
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
    for (row.y = 0; row.y < setup.view_height; row.y++) {
        spr_copy_rect(&line, 0, 0, &screen, &row);
        spr_copy_rect(&line, 0, 1, &expected, &row);
        for (x = 0; x < setup.view_width; x++)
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
        objects[i].at.x = HOME + (i * 29 + frame * (i % 4)) % 95 - 14;
        objects[i].at.y = -HOME + (i * 17 + frame * (i % 3)) % 42 - 9;
        objects[i].priority = (i + frame / 8) % LAYERS * 100 - 100;
    }
    objects[0].at.x = scene.camera.x + 0x10000L;
    spr_scene_set_tile(&scene, frame % SIDE, frame / 3 % SIDE, frame / 2 % TILES);
}

static void play(int erase, unsigned saved, int margin, int tile_width, int tile_height)
{
    unsigned i, dropped = 0;
    int frame;
    spr_saves_on(&saves, records, saved, &room);
    setup.erase = erase;
    setup.view_width = WIDTH - margin;
    setup.view_height = HEIGHT - margin;
    map.tile_width = tile_width;
    map.tile_height = tile_height;
    expect(spr_scene_open(&scene, &setup));
    for (i = 0; i < CROWD; i++)
        spr_scene_add(&scene, &bank, i % (ART_CURSOR + 1),
                      i % (ART_CURSOR + 1) == ART_CURSOR ? SPR_XOR : 0);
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
    video_call(0x13);
    take(&screen, WIDTH, HEIGHT);
    take(&room, WIDTH, HEIGHT + 20);
#endif
    take(&back, WIDTH, HEIGHT);
    take(&background, WIDTH, HEIGHT);
    take(&expected, WIDTH, HEIGHT);
    take(&sheet, WIDTH, SHEET_HEIGHT);
    paint_sheet();
    expect(spr_surface(&line, lines, WIDTH, 2, WIDTH));
    map.cells = cells;
    map.columns = map.rows = SIDE;
    map.sheet = &sheet;
    setup.objects = objects;
    setup.object_count = CROWD;
    setup.pages = &back;
    setup.page_count = 1;
    setup.map = &map;
    setup.background = &background;
    setup.saves = &saves;
    setup.overload = SPR_ROTATE;
    play(SPR_BY_TILES, CROWD, 8, 16, 16);
    play(SPR_BY_TILES, CROWD, 0, 12, 5);
    play(SPR_BY_TILES, CROWD, 4, 40, 7);
    play(SPR_BY_TILES, CROWD, 4, 7, 6);
    play(SPR_BY_BACKGROUND, CROWD, 8, 20, 8);
    play(SPR_BY_SAVING, CROWD, 8, 32, 8);
    play(SPR_BY_SAVING, 2, 0, 16, 16);
#ifdef MODEX
    spr_vga_close();
#else
    video_call(3);
#endif
    say(fault ? fault : "all frames agree");
    return 0;
}
