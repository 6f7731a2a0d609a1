/* Knights and bats cross a hall, on the CGA or, with EGA defined, on the EGA. */
#include <dos.h>
#include <stdio.h>
#include <stdlib.h>

#define ART_DATA /* this file holds the header's data */
#include "art.h"
#include "sprcga.h"
#include "sprerase.h"
#include "sprpose.h"

#ifdef EGA
#define NO_CARD "This program needs an EGA or a VGA card."
#define card_open spr_ega_open
#define card_colours spr_ega_colours
#else
#define NO_CARD "This program needs a CGA, an EGA or a VGA card."
#define card_open spr_cga_open
#define card_colours spr_cga_colours
#endif

enum { ACTORS = 5, TILE = 16, WALL_HEIGHT = 96, MARGIN = 36 };

typedef struct Path {
    unsigned animation;
    int x, y, dx, dy;
} Path;

/* From back to front. */
static Path paths[ACTORS] = {{ART_KNIGHT_ANIM_WALK, 150, 140, 1, 0},
                             {ART_KNIGHT_ANIM_WALK, 110, 152, 3, 0},
                             {ART_BAT_ANIM_FLY, 200, 60, -3, 1},
                             {ART_BAT_ANIM_FLY, 60, 110, 1, -2},
                             {ART_BAT_ANIM_FLY, 190, 100, -1, 3}};
static SprAnimator animators[ACTORS];
static SprSaves saves;
static SprSaved records[ACTORS];
static SprByte room[2 * ART_KNIGHT_ROOM + 3 * ART_BAT_ROOM];
static SprBank bank = ART_BANK;
static SprSurface screen;

static int key_pressed(void)
{
    enum { DOS = 0x21, INPUT_STATUS = 0x0B };
    union REGS registers;
    registers.h.ah = INPUT_STATUS;
    int86(DOS, &registers, &registers);
    return registers.h.al;
}

static void draw_hall(void)
{
    int x, y;
    for (y = 0; y < screen.height; y += TILE)
        for (x = 0; x < screen.width; x += TILE)
            spr_draw(&screen, &bank, ART_TILES + (y >= WALL_HEIGHT), x, y, 0);
}

/* Whoever has left by one edge comes back by the other. */
static int wrap(int at, int size)
{
    return at < -MARGIN ? size + MARGIN : at > size + MARGIN ? -MARGIN : at;
}

static void move_actors(void)
{
    int i;
    for (i = 0; i < ACTORS; i++) {
        paths[i].x = wrap(paths[i].x + paths[i].dx, screen.width);
        paths[i].y = wrap(paths[i].y + paths[i].dy, screen.height);
        spr_tick(&animators[i], SPR_60HZ, 1);
    }
}

static int draw_actors(void)
{
    int i, result = SPR_OK;
    for (i = 0; i < ACTORS && result == SPR_OK; i++) {
        const unsigned frame = animators[i].frame;
        const int x = paths[i].x, y = paths[i].y;
        result = spr_save(&screen, &saves, &bank, frame, x, y, 0);
        if (result == SPR_OK)
            result = spr_draw(&screen, &bank, frame, x, y, 0);
    }
    return result;
}

/* Runs until a key is pressed, or for as many frames as the argument says. */
int main(int argc, char **argv)
{
    int i, frames = argc > 1 ? atoi(argv[1]) : 0;
    int result = spr_open(&bank, art_blocks);
    if (result == SPR_OK && card_open(&screen) != SPR_OK) {
        puts(NO_CARD);
        return 1;
    }
    if (result == SPR_OK)
        result = card_colours(&bank);
    draw_hall();
    spr_saves(&saves, records, ACTORS, room, (unsigned long)sizeof room);
    for (i = 0; i < ACTORS; i++)
        spr_play(&animators[i], &bank, paths[i].animation);
    while (result == SPR_OK) {
        result = draw_actors();
        move_actors();
        spr_vga_wait();
        spr_restore(&saves, SPR_ALL);
        if (key_pressed() || (frames && !--frames))
            break;
    }
    spr_cga_close();
    if (result != SPR_OK)
        fputs(spr_message(result), stdout);
    return result;
}
