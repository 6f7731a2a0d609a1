/* With COLOURS_ONLY, fades and cycles in mode 13h. With SPLITS_ONLY, scrolls over split screens. */
#define DAY_DATA
#define NIGHT_DATA
#include "effects.h"
#include "day.h"
#include "machine.h"
#include "night.h"
#include "sprmodex.h"
#include "sprpal.h"

static SprBank day = DAY_BANK, night = NIGHT_BANK;
static SprPalette palette;

static void check(int result)
{
    if (result != SPR_OK)
        say(spr_message(result));
}

static void fill(SprSurface *surface, int x, int y, int width, int height, int colour)
{
    spr_clip(surface, x, y, width, height);
    spr_fill(surface, colour);
}

#ifdef COLOURS_ONLY
static void change_colours(const Change *change)
{
    if (change->red == TO_NIGHT)
        check(spr_fade_to_bank(&palette, change->level, &night));
    else
        spr_fade(&palette, change->level, change->red, change->green, change->blue);
    check(spr_cycle(&palette, change->first, change->count, change->steps));
}

/* Returns how many retraces it took. */
static int show_all(void)
{
    int retraces;
    for (retraces = 0; palette.unshown; retraces++) {
        spr_vga_wait();
        check(spr_palette_show(&palette));
    }
    return retraces;
}

/* The first shot has the BIOS's colours. Every other change starts from a DAC that is behind. */
static void run(void)
{
    static SprSurface screen;
    int i, retraces = 0;
    check(spr_vga_open(&screen));
    for (i = 0; i < 256; i++)
        fill(&screen, i, 0, 1, 200, i);
    video_call(CAMERA_SHOOT);
    check(spr_palette_open(&palette, &day));
    for (i = 0; i < CHANGES; i++) {
        if (i % 2) {
            spr_fade(&palette, 50, 1, 200, 3);
            spr_vga_wait();
            check(spr_palette_show(&palette));
        }
        change_colours(changes + i);
        retraces += show_all();
        video_call(CAMERA_SHOOT);
    }
    spr_fade(&palette, SPR_FADE_FULL, 0, 0, 0); /* so that leaving the mode is not taken for snow */
    show_all();
    say(retraces == CHANGES ? "a retrace each" : "more retraces");
}
#else
static void paint(SprSurface *surface, int number)
{
    int i;
    for (i = 0; i < surface->width; i++)
        fill(surface, i, 0, 1, surface->height, STRIPE(number, i));
    for (i = 0; i < surface->height; i++)
        fill(surface, 0, i, MARK_WIDTH, 1, MARK(number, i));
}

static void show_split(int lines, int panel_lines)
{
    static SprSurface panel, pages[2];
    int flip;
    check(spr_modex_open_split(lines, &panel, panel_lines, pages, 2, PAGE_WIDTH,
                               lines - panel_lines + SPARE_ROWS));
    check(spr_palette_open(&palette, &day));
    while (palette.unshown)
        check(spr_palette_show(&palette));
    paint(&panel, PANEL);
    paint(pages, 0);
    paint(pages + 1, 1);
    for (flip = 0; flip < 8; flip++) /* DOSBox draws nothing for a while after a new mode */
        spr_vga_wait();
    for (flip = 1; flip < FLIPS; flip++) {
        spr_fade(&palette, FLIP_LEVEL(flip), 0, 0, 0);
        check(spr_modex_show(pages + flip % 2, FLIP_X(flip), FLIP_Y(flip)));
        check(spr_palette_show(&palette));
    }
    spr_vga_wait();
}

static void run(void)
{
    int i;
    for (i = 0; i < SPLITS; i++)
        show_split(splits[i][0], splits[i][1]);
}
#endif

int main(void)
{
    check(spr_open(&day, day_blocks));
    check(spr_open(&night, night_blocks));
    run();
    spr_vga_close();
    return 0;
}
