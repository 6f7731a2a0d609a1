#include <stdio.h>

#define HERO_DATA /* this file holds the header's data */
#include "hero.h"
#include "sprblit.h"

static SprBank bank = HERO_BANK;

int main(void)
{
    SprSurface screen;
    const int result = spr_open(&bank, hero_blocks);
    if (result != SPR_OK) {
        puts(spr_message(result));
        return 1;
    }
    if (spr_vga_open(&screen) != SPR_OK) {
        puts("This program needs a VGA card.");
        return 1;
    }
    spr_set_palette(&bank);
    spr_draw(&screen, &bank, HERO_HERO, 148, 84, 0);
    getchar();
    spr_vga_close();
    return 0;
}
