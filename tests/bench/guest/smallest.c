/* The least that draws a sprite, to show what the blitter adds. FORMATS is its list. */
#include "sprmodex.h"

#ifdef FORMATS
/* A header would fill these in. */
static SprData blocks[1];
static SprBank bank = {0, {FORMATS}, SPR_UNOPENED};
#endif

int main(void)
{
#ifdef FORMATS
    SprSurface screen;
    spr_open(&bank, blocks);
#ifdef MODEX
    spr_modex_open(240, &screen, 1, 320, 240);
#else
    spr_vga_open(&screen);
#endif
    spr_set_palette(&bank);
    spr_draw(&screen, &bank, 0, 160, 100, 0);
    spr_vga_close();
#endif
    return 0;
}
