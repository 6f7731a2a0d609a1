/* Scrolls a scene above a split screen, on two pages and then on three. */
#include "machine.h"
#include "sprmodex.h"
#include "sprscene.h"

#include "journey.h" /* after the header that gives bcc `const` */

static SprSurface panel, pages[MOST_PAGES], sheet;
static SprByte cells[ROWS * COLUMNS];
static SprMap map;
static SprSceneSetup setup;
static SprScene scene;

static void check(int result)
{
    if (result != SPR_OK)
        say(spr_message(result));
}

static void make_map(void)
{
    int x, y;
    check(spr_modex_offscreen(&sheet, TILES * TILE, TILE));
    for (y = 0; y < TILE; y++)
        for (x = 0; x < TILES * TILE; x++) {
            spr_clip(&sheet, x, y, 1, 1);
            spr_fill(&sheet, TILE_PIXEL(x / TILE, x % TILE, y));
        }
    spr_clip(&sheet, 0, 0, TILES * TILE, TILE);
    for (x = 0; x < ROWS * COLUMNS; x++)
        cells[x] = (SprByte)CELL(x % COLUMNS, x / COLUMNS);
    map.cells = cells;
    map.columns = COLUMNS;
    map.rows = ROWS;
    map.tile_width = map.tile_height = TILE;
    map.sheet = &sheet;
}

static void travel(int page_count)
{
    enum { MARGIN = 8 };
    int leg, step, frame = 0;
    check(spr_modex_open_split(LINES, &panel, LINES - VIEW_LINES, pages, page_count,
                               SPR_MODEX_WIDTH + MARGIN, VIEW_LINES + MARGIN));
    spr_fill(&panel, PANEL_COLOUR);
    make_map();
    setup.pages = pages;
    setup.page_count = page_count;
    setup.view_width = SPR_MODEX_WIDTH;
    setup.view_height = VIEW_LINES;
    setup.map = &map;
    check(spr_scene_open(&scene, &setup));
    for (step = 0; step < 8; step++) /* DOSBox draws nothing for a while after a new mode */
        spr_vga_wait();
    for (leg = 0; leg < LEGS; leg++)
        for (step = 0; step < legs[leg][0]; step++, frame++) {
            scene.camera.x += legs[leg][1];
            scene.camera.y += legs[leg][2];
            check(spr_scene_draw(&scene));
            spr_fill(spr_scene_overlay(&scene, BOX_X(frame), BOX_Y(frame), BOX, BOX), BOX_COLOUR);
            check(spr_scene_flip(&scene));
        }
    spr_vga_wait();
}

int main(void)
{
    int page_count;
    for (page_count = FEWEST_PAGES; page_count <= MOST_PAGES; page_count++)
        travel(page_count);
    spr_vga_close();
    return 0;
}
