/* Mode X: the scene draws on one page of video memory while the other is shown. */
#include "screen.h"
#include "sprmodex.h"

/* Within its margin a page scrolls in hardware. The makefiles' --pitch is its width over 4. */
enum { PAGES = 2, MARGIN = 32 };

static SprSurface pages[PAGES];

int screen_open(SprSceneSetup *setup, SprSurface *sheet)
{
    const int result =
        spr_modex_open(VIEW_HEIGHT, pages, PAGES, VIEW_WIDTH + MARGIN, VIEW_HEIGHT + MARGIN);
    setup->pages = pages;
    setup->page_count = PAGES;
    setup->view_width = VIEW_WIDTH;
    setup->view_height = VIEW_HEIGHT;
    return result != SPR_OK ? result : spr_modex_offscreen(sheet, SHEET_WIDTH, SHEET_HEIGHT);
}

int screen_show(SprScene *scene)
{
    return spr_scene_flip(scene);
}
