/* Plays a scene over a compiled map, and compares every frame with one drawn from nothing. */
#define ART_DATA
#include "art.h"
#include "machine.h"
#include "sprscene.h"
#ifdef MODEX
#include "sprmodex.h"
#endif

enum { TILE = ART_TOWN_TILE_WIDTH, COLUMNS = 20, ROWS = 15, ROOFS = 3 };
enum { WIDTH = 7 * TILE, HEIGHT = 5 * TILE, CROWD = 4, FRAMES = 24, FRAME_MS = 20 };

static SprBank bank = ART_BANK;
static SprLevel level;
static SprSurface back, spare, sheet, screen, expected, line;
static SprByte roofs[2 * COLUMNS * ROWS], lines[2 * WIDTH];
static SprObject objects[CROWD];
static SprSaved records[CROWD];
static SprSaves saves;
static SprSceneSetup setup;
static SprScene scene;
static char memory[ART_TOWN_TILE_COUNT > 256 ? 5400 : 2900];
static const char *fault;

static void expect(int result)
{
    if (result != SPR_OK && !fault)
        fault = "a call failed";
}

/* The program's own memory has no room. */
static void take(SprSurface *surface, int width, int height)
{
#ifdef MODEX
    expect(spr_modex_offscreen(surface, width, height));
#elif defined(SPR_REAL_MODE)
    static unsigned segment = 0xA000;
    expect(spr_surface_at(surface, segment, width, height, width));
    segment += (unsigned)(width * height / 16);
#else
    static SprSurface video;
    static int used;
    if (!used)
        expect(spr_vga_open(&video));
    expect(spr_surface(surface, video.pixels + used, width, height, width));
    used += width * height;
#endif
}

/* With no layer, the backdrop. The camera is never more than three cells outside the map. */
static void draw_layer(const SprLayer *layer, int frame)
{
    const int left = (int)scene.camera.x, top = (int)scene.camera.y;
    int x, y;
    SprTile tile;
    SprAnimator animator;
    for (y = -3; y * TILE < top + HEIGHT; y++)
        for (x = -3; x * TILE < left + WIDTH; x++) {
            spr_tile(&tile, &level, layer ? spr_cell(layer, x, y) : 0);
            if (tile.animation != SPR_NOTHING) {
                spr_play(&animator, &bank, tile.animation);
                spr_animate(&animator, (unsigned)frame * FRAME_MS);
                tile.frame = animator.frame;
            }
            if (!layer || tile.frame != SPR_NOTHING)
                expect(spr_draw(&expected, &bank, layer ? tile.frame : level.backdrop,
                                x * TILE - left, y * TILE - top, 0));
        }
}

/* The first object is fixed, and so lies above the roofs. */
static void draw_expected(int frame)
{
    int i;
    draw_layer((const SprLayer *)0, frame);
    draw_layer(spr_scene_layer(&scene, 0), frame);
    draw_layer(spr_scene_layer(&scene, 2), frame);
    for (i = 1; i < CROWD; i++)
        spr_draw(&expected, &bank, ART_WALKER, (int)(objects[i].at.x - scene.camera.x),
                 (int)(objects[i].at.y - scene.camera.y), 0);
    draw_layer(spr_scene_layer(&scene, ROOFS), frame);
    spr_draw(&expected, &bank, ART_WALKER, (int)objects->at.x, (int)objects->at.y, 0);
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

/* The camera starts outside the map, crosses it, and jumps back. Steps are quarters of a tile. */
static void move(int frame)
{
    static const int steps[][2] = {{-9, -7}, {0, 0}, {5, 3}, {7, 0},  {0, 9},  {-3, -1},
                                   {11, 6},  {9, 9}, {0, 0}, {13, 5}, {20, 7}, {-53, -31}};
    int i;
    scene.camera.x += steps[frame % 12][0] * (TILE / 4) + frame % 2;
    scene.camera.y += steps[frame % 12][1] * (TILE / 4);
    for (i = 0; i < CROWD; i++) {
        objects[i].at.x = (i ? (int)scene.camera.x : 0) + (i * 29 + frame * 3) % WIDTH - 2;
        objects[i].at.y = (i ? (int)scene.camera.y : 0) + (i * 17 + frame) % HEIGHT - TILE;
    }
    expect(spr_scene_set_cell(&scene, spr_scene_layer(&scene, ROOFS), frame % 7, frame % 5,
                              (unsigned)frame % 9));
}

static void play(int erase, int margin, const SprSurface *tiles)
{
    int i;
    spr_saves_on(&saves, records, CROWD, &spare);
    setup.erase = erase;
    setup.view_width = WIDTH - margin;
    setup.view_height = HEIGHT - margin;
    expect(spr_scene_open_level(&scene, &setup, &level, tiles, memory, sizeof memory));
    if (fault)
        return;
    expect(spr_own_cells(spr_scene_layer(&scene, ROOFS), roofs, (unsigned long)sizeof roofs));
    for (i = 0; i < CROWD; i++)
        spr_scene_add(&scene, &bank, ART_WALKER, i ? 0 : SPR_FIXED);
    for (i = 0; i < FRAMES && !fault; i++) {
        move(i);
        expect(spr_scene_draw(&scene));
        expect(spr_scene_present(&scene, &screen));
        draw_expected(i);
        compare();
        spr_scene_animate(&scene, FRAME_MS);
    }
}

int main(void)
{
    expect(spr_open(&bank, art_blocks));
    expect(spr_level(&level, &bank, ART_TOWN_MAP));
#ifdef MODEX
    expect(spr_modex_open(200, &screen, 1, 320, 200));
#else
    video_call(0x13);
    take(&screen, WIDTH, HEIGHT);
#endif
    take(&back, WIDTH, HEIGHT);
    take(&spare, WIDTH, HEIGHT);
    take(&expected, WIDTH, HEIGHT);
    expect(spr_surface(&line, lines, WIDTH, 2, WIDTH));
    setup.objects = objects;
    setup.object_count = CROWD;
    setup.pages = &back;
    setup.page_count = 1;
    setup.background = &spare;
    setup.saves = &saves;
    take(&sheet, 10 * TILE, 7 * TILE);
    play(SPR_BY_TILES, 4, &sheet);
    play(SPR_BY_BACKGROUND, 0, &sheet);
    take(&sheet, 4 * TILE, 3 * TILE);
    play(SPR_BY_TILES, 0, &sheet);
    play(SPR_BY_SAVING, 4, &sheet);
    play(SPR_BY_TILES, 4, (const SprSurface *)0);
#ifdef MODEX
    spr_vga_close();
#else
    video_call(3);
#endif
    say(fault ? fault : "all frames agree");
    return 0;
}
