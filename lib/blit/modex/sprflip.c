/* Showing a scene's page. It stands apart so that a game with no scene links none of this. */
#include "sprplane.h"
#include "sprscene.h"

int spr_scene_flip(SprScene *scene)
{
    const SprSurface *page = &scene->pages[scene->page].surface;
    const int width = scene->setup.view_width, height = scene->setup.view_height;
    /* Panning moves all that the screen shows, so a panel beside the view would move too. */
    if ((width < scene->width || height < scene->height) &&
        (page->clip_left || page->clip_top || width < SPR_MODEX_WIDTH || height < spr_modex_lines))
        return SPR_BAD_SETUP;
    return spr_modex_show(page, scene->pan_x, scene->pan_y);
}
