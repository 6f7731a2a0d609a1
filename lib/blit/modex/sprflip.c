/* Showing a scene's page. It stands apart so that a game with no scene links none of this. */
#include "sprplane.h"
#include "sprscene.h"

int spr_scene_flip(SprScene *scene)
{
    const int width = scene->setup.view_width, height = scene->setup.view_height;
    if (!scene->setup.page_count)
        return SPR_NOT_OPEN;
    if (width == scene->clip.width && height == scene->clip.height)
        return spr_modex_show(scene->setup.pages + scene->page, 0, 0);
    /* Panning moves all that the screen shows, so a panel beside the view would move too. */
    if (scene->clip.x || scene->clip.y || width < SPR_MODEX_WIDTH || height < spr_modex_lines)
        return SPR_BAD_SETUP;
    return spr_modex_show(&scene->pages[scene->page].surface, scene->pan_x, scene->pan_y);
}
