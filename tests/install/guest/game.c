/* Draws a sprite, and prints its size and the number of frames in a second bank. */
#include "art.h"
#include "hero.h"
#include "sprblit.h"

#include <stdio.h>

static SprBank bank = ART_BANK;

int main(void)
{
    SprSurface screen;
    if (spr_open(&bank, art_blocks) != SPR_OK || spr_vga_open(&screen) != SPR_OK ||
        spr_draw(&screen, &bank, ART_FIGURE, 0, 0, 0) != SPR_OK)
        return 1;
    printf("%dx%d %d\n", ART_FIGURE_WIDTH, ART_FIGURE_HEIGHT, HERO_HERO_FRAMES);
    return 0;
}
