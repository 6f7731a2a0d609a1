#include <stdio.h>

#define HERO_DATA /* this file holds the header's data */
#include "hero.h"
#include "sprblit.h"

static SprBank bank = HERO_BANK;

int main(void)
{
    SprSurface screen;
    spr_open(&bank, hero_blocks);
    spr_vga_open(&screen);
    spr_set_palette(&bank);
    spr_draw(&screen, &bank, HERO_HERO, 148, 84, 0);
    getchar();
    spr_vga_close();
    return 0;
}
