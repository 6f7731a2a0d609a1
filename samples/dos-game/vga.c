/* Mode 13h: the scene draws on a back buffer, and copies what has changed to the screen. */
#include "screen.h"

#ifdef SPR_REAL_MODE
#include <dos.h>

/* A segment from DOS, since the program's own has no room. DOS takes it back at the end. */
static int new_surface(SprSurface *surface, int width, int height)
{
    enum { DOS = 0x21, ALLOCATE = 0x48, PARAGRAPH = 16 };
    static union REGS registers;
    registers.h.ah = ALLOCATE;
    registers.x.bx = width / PARAGRAPH * height;
    int86(DOS, &registers, &registers);
    if (registers.x.cflag)
        return SPR_TOO_BIG;
    return spr_surface_at(surface, registers.x.ax, width, height, width);
}
#else
#include <stdlib.h>

static int new_surface(SprSurface *surface, int width, int height)
{
    SprByte *pixels = (SprByte *)calloc((size_t)width, (size_t)height);
    return pixels ? spr_surface(surface, pixels, width, height, width) : SPR_TOO_BIG;
}
#endif

static SprSurface screen, back;

int screen_open_still(SprSurface *still)
{
    return spr_vga_open(still);
}

int screen_open(SprSceneSetup *setup, SprSurface *sheet, SprSurface *panel)
{
    /* The first level's surfaces serve for the rest. */
    int result = back.width ? SPR_OK : new_surface(&back, VIEW_WIDTH, VIEW_HEIGHT);
    if (result == SPR_OK && !sheet->width)
        result = new_surface(sheet, SHEET_WIDTH, SHEET_HEIGHT);
    setup->pages = &back;
    setup->page_count = 1;
    if (result == SPR_OK)
        result = spr_vga_open(&screen);
    /* The back buffer is only as high as the view, so nothing is ever copied over the panel. */
    *panel = screen;
    spr_clip(panel, 0, VIEW_HEIGHT, VIEW_WIDTH, PANEL_HEIGHT);
    return result;
}

int screen_show(SprScene *scene, SprPalette *palette)
{
    int result;
    spr_vga_wait();
    result = spr_palette_show(palette);
    return result != SPR_OK ? result : spr_scene_present(scene, &screen);
}
