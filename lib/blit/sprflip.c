/* Showing a scene's page. It stands apart so that a game for mode 13h links nothing of Mode X. */
#include "sprmodex.h"
#include "sprscene.h"

int spr_scene_flip(SprScene *scene)
{
    return spr_modex_show(&scene->pages[scene->page].surface, scene->pan_x, scene->pan_y);
}
