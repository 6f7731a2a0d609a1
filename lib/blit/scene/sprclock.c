/* Time passing for all of a scene's objects. */
#include "sprbatch.h"

/* Passes `ticks` at `rate`, or where there are none, `ms`. */
static void pass(const SprScene *scene, unsigned ms, int rate, unsigned ticks)
{
    register SprObject *object;
#ifdef SPR_BATCHES
    SprBatch batch;
    spr_begin_animating(&batch, ms, rate, ticks);
#endif
    for (object = scene->oldest; object; object = object->newer) {
#ifdef SPR_BATCHES
        object = spr_animate_batch(&batch, object);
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
