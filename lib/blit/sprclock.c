/* Time passing for all of a scene's objects. */
#include "sprscene.h"

void spr_scene_animate(SprScene *scene, unsigned ms)
{
    register SprObject *object;
    for (object = scene->oldest; object; object = object->newer)
        if (object->animator.bank) {
            spr_animate(&object->animator, ms);
            object->pose.frame = object->animator.frame;
        }
}

void spr_scene_tick(SprScene *scene, int rate, unsigned ticks)
{
    register SprObject *object;
    for (object = scene->oldest; object; object = object->newer)
        if (object->animator.bank) {
            spr_tick(&object->animator, rate, ticks);
            object->pose.frame = object->animator.frame;
        }
}
