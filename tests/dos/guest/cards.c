/* Opens each kind of screen, and says whether it could. A refusal must leave the text as it was. */
#include "machine.h"
#include "sprcga.h"
#include "sprmodex.h"
#include "sprvideo.h"

enum { WRITE_MARK = 0x0A00 + '#', READ_CHARACTER = 0x0800, GET_MODE = 0x0F00 };

static SprSurface screen;

static unsigned bios_byte(unsigned ax)
{
    return (unsigned)spr_video_bios(ax, 0, 1, 0) & 0xFFU;
}

static int open_modex(SprSurface *page)
{
    return spr_modex_open(240, page, 1, 320, 240);
}

static void try_screen(const char *name, int (*open)(SprSurface *screen))
{
    const unsigned mode = bios_byte(GET_MODE);
    int result;
    bios_byte(WRITE_MARK);
    result = open(&screen);
    spr_clip(&screen, 0, 0, 320, 200);
    spr_fill(&screen, 1);
    spr_vga_close();
    if (result == SPR_OK)
        say(name);
    else if (result != SPR_NO_MODE || screen.clip_bottom)
        say("a wrong kind of refusal");
    if ((bios_byte(READ_CHARACTER) == '#') == (result == SPR_OK))
        say("the text is not as it should be");
    if (bios_byte(GET_MODE) != mode)
        say("the mode is not as it was");
}

int main(void)
{
#ifdef SPR_REAL_MODE
    try_screen("cga", spr_cga_open);
    try_screen("ega", spr_ega_open);
#endif
    try_screen("vga", spr_vga_open);
    try_screen("modex", open_modex);
    return 0;
}
