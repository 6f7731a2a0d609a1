/* Mode X: the scene draws on one page of video memory while the other is shown. */
#include "screen.h"
#include "sprmodex.h"

/*
 * Pages with a margin scroll in hardware, and with the memory of three they are never copied. The
 * makefiles' --pitch is a page's width over 4.
 */
enum { PAGES = 3, MARGIN = 8 };

static SprSurface pages[PAGES];

int screen_open_still(SprSurface *still)
{
    return spr_modex_open(SCREEN_HEIGHT, still, 1, VIEW_WIDTH, SCREEN_HEIGHT);
}

int screen_open(SprSceneSetup *setup, SprSurface *sheet, SprSurface *panel)
{
    const int result = spr_modex_open_split(SCREEN_HEIGHT, panel, PANEL_HEIGHT, pages, PAGES,
                                            VIEW_WIDTH + MARGIN, VIEW_HEIGHT + MARGIN);
    setup->pages = pages;
    setup->page_count = PAGES;
    setup->view_width = VIEW_WIDTH;
    setup->view_height = VIEW_HEIGHT;
    return result != SPR_OK ? result : spr_modex_offscreen(sheet, SHEET_WIDTH, SHEET_HEIGHT);
}

/* A flip returns in the retrace, which is when colours can change. */
int screen_show(SprScene *scene, SprPalette *palette)
{
    const int result = spr_scene_flip(scene);
    return result != SPR_OK ? result : spr_palette_show(palette);
}
