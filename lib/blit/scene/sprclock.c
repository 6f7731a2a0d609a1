/* Time passing for all of a scene's objects. */
#include "sprbrisk.h"

/* Passes `ticks` at `rate`, or where there are none, `ms`. */
static void pass(const SprScene *scene, unsigned ms, int rate, unsigned ticks)
{
    register SprObject *object;
#ifdef SPR_BRISK
    SprBrisk brisk;
    spr_begin_pace(&brisk, ms, rate, ticks);
#endif
    for (object = scene->oldest; object; object = object->newer) {
#ifdef SPR_BRISK
        object = spr_pace(&brisk, object);
        if (!object)
            break;
#endif
        if (!object->animator.bank)
            continue;
        if (ticks)
            spr_tick(&object->animator, rate, ticks);
        else
            spr_animate(&object->animator, ms);
        object->pose.frame = object->animator.frame;
    }
}

void spr_scene_animate(SprScene *scene, unsigned ms)
{
    pass(scene, ms, 0, 0);
}

void spr_scene_tick(SprScene *scene, int rate, unsigned ticks)
{
    pass(scene, 0, rate, ticks);
}
