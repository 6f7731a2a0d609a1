/*
 * A small game on sprblit's object layer. Read this file first: it opens a scene, and then each
 * frame draws it, shows it, and lets rules.c move its objects. The game itself never erases.
 */
#include "art.h"
#include "game.h"
#include "screen.h"

/* The layer allocates nothing: all of its memory is here. */
SprBank bank = ART_BANK;
SprScene scene;
SprObject objects[MOST_OBJECTS];
SprByte tiles[LEVEL_ROWS][LEVEL_COLUMNS];
static SprSurface sheet;
static SprMap map;
static SprFont font;

static int open_scene(void)
{
    static SprSceneSetup setup;
    const int result = screen_open(&setup, &sheet);
    if (result == SPR_NO_MODE)
        pc_print("This game needs a VGA card.");
    if (result != SPR_OK)
        return result;
    spr_set_palette(&bank);

    /* The scene draws the tiles' frames on the sheet once, and copies them from there. */
    map.cells = (SprByte *)tiles;
    map.columns = LEVEL_COLUMNS;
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
    return spr_scene_open(&scene, &setup);
}

/* Text is no object. It goes on an overlay, which the scene removes with the next frame. */
static void show_text(const char *text, int x, int y)
{
    const SprSurface *overlay;
    SprPoint size;
    spr_measure_text(&font, text, &size);
    overlay = spr_scene_overlay(&scene, x, y, (int)size.x, (int)size.y);
    spr_draw_text(overlay, &font, text, overlay->clip_left, overlay->clip_top);
}

/* Writes a number over the digits that end `text`. */
static void show_number(char *text, int number, int x, int y)
{
    char *digit = text;
    while (digit[1])
        digit++;
    for (; *digit != ' '; number /= 10)
        *digit-- = (char)('0' + number % 10);
    show_text(text, x, y);
}

static int show_frame(void)
{
    static char score_text[] = "SCORE 00000", life_text[] = "LIFE 0";
    const int result = spr_scene_draw(&scene);
    show_number(score_text, score, 4, 4);
    show_number(life_text, life, VIEW_WIDTH - 52, 4);
    if (life == 0)
        show_text("GAME OVER", VIEW_WIDTH / 2 - 36, VIEW_HEIGHT / 3);
    return result != SPR_OK ? result : screen_show(&scene);
}

static int run(void)
{
    Input input;
    int result;
    start_game();
    while ((result = show_frame()) == SPR_OK) {
        pc_read(&input);
        if (input.keys & KEY_QUIT)
            break;
        move_cursor(input.aim_x, input.aim_y);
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
