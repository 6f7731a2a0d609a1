/*
 * A small game on sprblit's object layer. Read this file first: it shows the title, and then for
 * each frame of a level draws the scene, shows it, and lets rules.c move its objects. The game
 * itself never erases.
 */
#include "cast.h"
#include "game.h"
#include "screen.h"
#include "sprpict.h"

/* The water is drawn in three neighbouring colours that nothing else has. */
enum { RIPPLES = 3, RIPPLE_STEPS = 14 };

/* The layer allocates nothing: its memory is here and in level.c. */
SprBank cast = CAST_BANK;
SprScene scene;
SprObject objects[MOST_OBJECTS];
static SprSurface sheet, panel;
static SprPalette palette; /* which all the banks share */
static SprFont font;
static Input input;

/* An 8088 can take more than one retrace to write a palette. */
static void go_dark(void)
{
    spr_palette_open(&palette, &cast);
    spr_fade(&palette, SPR_FADE_FULL, 0, 0, 0);
    while (palette.unshown)
        spr_palette_show(&palette);
}

/* ---- The title ---- */

/* The picture goes from its file straight to the screen, in the dark. */
static int draw_title(void)
{
    SprSurface screen;
    SprPicture title;
    int result = screen_open_still(&screen);
    if (result != SPR_OK)
        return result;
    go_dark();
    result = spr_picture_open(&title, "TITLE.SPR", file_memory, SPR_PICTURE_BYTES);
    if (result == SPR_OK)
        result = spr_picture_draw(&title, &screen, 0, 0, 0);
    spr_picture_close(&title);
    return result;
}

/* Fades it in, and at a key out again. */
static void wait_at_title(void)
{
    int darkness = SPR_FADE_FULL, change = -1;
    do {
        spr_fade(&palette, darkness, 0, 0, 0);
        spr_vga_wait();
        spr_palette_show(&palette);
        pc_read(&input);
        if (input.keys & (KEY_FIRE | KEY_SWORD))
            change = 2;
        darkness += change * input.steps;
        if (darkness < 0)
            darkness = 0;
    } while (darkness <= SPR_FADE_FULL && !(input.keys & KEY_QUIT));
}

/* ---- A level ---- */

/* Text over the scene is no object. It goes on an overlay, which lasts for one frame. */
static void show_text(const char *text)
{
    const SprSurface *overlay;
    SprPoint size;
    spr_measure_text(&font, text, &size);
    overlay = spr_scene_overlay(&scene, (VIEW_WIDTH - (int)size.x) / 2, VIEW_HEIGHT / 2,
                                (int)size.x, (int)size.y);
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

static void show_panel(void)
{
    static char score_text[] = "SCORE 00000", life_text[] = "LIFE 0";
    spr_fill(&panel, CAST_COLOUR_PANEL);
    show_number(score_text, score, 4);
    show_number(life_text, life, VIEW_WIDTH - 52);
}

static int show_frame(void)
{
    const int result = spr_scene_draw(&scene);
    if (ending)
        show_text(life ? "LEVEL CLEAR" : "GAME OVER");
    spr_fade(&palette, fade_level, fade_red, 0, 0);
    return result != SPR_OK ? result : screen_show(&scene, &palette);
}

static int open_level(int number)
{
    static SprSceneSetup setup;
    int result = screen_open(&setup, &sheet, &panel);
    if (result != SPR_OK)
        return result;
    go_dark();
    setup.objects = objects;
    setup.object_count = MOST_OBJECTS;
    setup.erase = SPR_BY_TILES;  /* it needs no memory, and no erasing shapes in the banks */
    setup.overload = SPR_REFUSE; /* when the pool is full, a new shot is not fired */
    result = level_open(number, &setup, &sheet);
    return result != SPR_OK ? result : start_level();
}

static int play_level(int number)
{
    int result = open_level(number), steps = 0, score_shown = -1, life_shown = 0;
    while (result == SPR_OK && ending < LAST_STEP && !(input.keys & KEY_QUIT)) {
        result = show_frame();
        /* The panel is no part of the scene. It changes now, while the beam is far above it. */
        if (score != score_shown || life != life_shown)
            show_panel();
        score_shown = score;
        life_shown = life;

        pc_read(&input);
        move_cursor(input.aim_x, input.aim_y);
        steps += input.steps;
        spr_cycle(&palette, CAST_COLOUR_RIPPLE, RIPPLES, steps / RIPPLE_STEPS);
        steps %= RIPPLE_STEPS;
        while (input.steps--)
            play(input.keys);
    }
    return result;
}

static int play_game(void)
{
    int result = draw_title(), number;
    if (result == SPR_OK)
        wait_at_title();
    score = 0;
    life = FULL_LIFE;
    for (number = 0; number < LEVEL_COUNT && life; number++)
        if (result == SPR_OK && !(input.keys & KEY_QUIT))
            result = play_level(number);
    return result;
}

int main(void)
{
    int result = spr_open(&cast, cast_blocks);
    if (result == SPR_OK)
        result = spr_font(&font, &cast, CAST_FONT_INDEX);
    pc_open();
    while (result == SPR_OK && !(input.keys & KEY_QUIT))
        result = play_game();
    pc_close();
    spr_vga_close();
    if (result != SPR_OK)
        pc_print(result == SPR_NO_MODE ? "This game needs a VGA card." : spr_message(result));
    return result != SPR_OK;
}
