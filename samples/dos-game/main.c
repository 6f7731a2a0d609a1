/*
 * A small game on sprblit's object layer. Read this file first: it opens a scene, and then each
 * frame draws it, shows it, and lets rules.c move its objects. The game itself never erases.
 */
#include "art.h"
#include "game.h"
#include "screen.h"

enum { PANEL_COLOUR = 1 }; /* in the sheets' palette */

/* The river's variant brings three colours of its own, which sprc puts after the sheets'. */
enum { RIPPLES = 3, FIRST_RIPPLE = ART_COLOUR_COUNT - RIPPLES, RIPPLE_STEPS = 14 };

/* The layer allocates nothing: all of its memory is here. */
SprBank bank = ART_BANK;
SprScene scene;
SprObject objects[MOST_OBJECTS];
static SprSurface sheet, panel;
static SprPalette palette;
static SprMap map;
static SprFont font;

/* An 8088 can take more than one retrace to write a palette. */
static void go_dark(void)
{
    spr_fade(&palette, SPR_FADE_FULL, 0, 0, 0);
    while (palette.unshown)
        spr_palette_show(&palette);
}

static int open_scene(void)
{
    static SprSceneSetup setup;
    int result = screen_open(&setup, &sheet, &panel);
    if (result == SPR_NO_MODE)
        pc_print("This game needs a VGA card.");
    if (result == SPR_OK)
        result = spr_palette_open(&palette, &bank);
    if (result != SPR_OK)
        return result;
    go_dark();

    /* The scene draws the tiles' frames on the sheet once, and copies them from there. */
    map.cells = (SprByte *)tiles;
    map.columns = MAP_COLUMNS;
    map.rows = LEVEL_ROWS;
    map.tile_width = map.tile_height = TILE;
    map.sheet = &sheet;
    map.bank = &bank;
    map.first_frame = ART_TILES;
    map.frame_count = ART_TILES_FRAMES;

    setup.objects = objects;
    setup.object_count = MOST_OBJECTS;
    setup.map = &map;
    setup.erase = SPR_BY_TILES;  /* it needs no memory, and no erasing shapes in the bank */
    setup.overload = SPR_REFUSE; /* when the pool is full, a new shot is not fired */
    result = spr_scene_open(&scene, &setup);
    return result != SPR_OK ? result
                            : spr_draw(&sheet, &bank, ART_RIVER_RIPPLING, WATER * TILE, 0, 0);
}

/* Text over the scene is no object. It goes on an overlay, which lasts for one frame. */
static void show_text(const char *text, int x, int y)
{
    const SprSurface *overlay;
    SprPoint size;
    spr_measure_text(&font, text, &size);
    overlay = spr_scene_overlay(&scene, x, y, (int)size.x, (int)size.y);
    spr_draw_text(overlay, &font, text, overlay->clip_left, overlay->clip_top);
}

/* Writes a number over the digits that end `text`. */
static void show_number(char *text, int number, int x)
{
    char *digit = text;
    while (digit[1])
        digit++;
    for (; *digit != ' '; number /= 10)
        *digit-- = (char)('0' + number % 10);
    spr_draw_text(&panel, &font, text, x, panel.clip_top + 4);
}

/* The panel is no part of the scene, and costs nothing until a number changes. */
static void show_panel(void)
{
    static char score_text[] = "SCORE 00000", life_text[] = "LIFE 0";
    static int score_shown = -1, life_shown;
    if (score == score_shown && life == life_shown)
        return;
    score_shown = score;
    life_shown = life;
    spr_fill(&panel, PANEL_COLOUR);
    show_number(score_text, score, 4);
    show_number(life_text, life, VIEW_WIDTH - 52);
}

static int show_frame(void)
{
    int result = spr_scene_draw(&scene);
    if (life == 0)
        show_text("GAME OVER", VIEW_WIDTH / 2 - 36, VIEW_HEIGHT / 3);
    spr_fade(&palette, fade_level, fade_red, 0, 0);
    if (result == SPR_OK)
        result = screen_show(&scene, &palette);
    show_panel(); /* now, while the beam is far above it */
    return result;
}

static int run(void)
{
    Input input;
    int result, steps = 0;
    start_game();
    while ((result = show_frame()) == SPR_OK) {
        pc_read(&input);
        if (input.keys & KEY_QUIT)
            break;
        move_cursor(input.aim_x, input.aim_y);
        steps += input.steps;
        spr_cycle(&palette, FIRST_RIPPLE, RIPPLES, steps / RIPPLE_STEPS);
        steps %= RIPPLE_STEPS;
        while (input.steps--)
            play(input.keys);
    }
    return result;
}

int main(void)
{
    int result = spr_open(&bank, art_blocks);
    if (result == SPR_OK)
        result = spr_font(&font, &bank, ART_FONT_INDEX);
    if (result == SPR_OK)
        result = open_scene();
    if (result == SPR_OK) {
        pc_open();
        result = run();
        pc_close();
    }
    spr_vga_close();
    if (result != SPR_OK)
        pc_print(spr_message(result));
    return result != SPR_OK;
}
