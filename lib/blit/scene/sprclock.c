/* Time passing for all of a scene's objects and tiles. */
#include "sprpage.h"

/* Passes `ms` and a fraction of one. A step seldom ends, so the rest makes no call. */
static void pass(const SprScene *scene, unsigned ms, unsigned fraction)
{
    register SprObject *object;
    if (scene->scenery.pass)
        scene->scenery.pass(scene, ms, fraction);
    for (object = scene->oldest; object; object = object->newer) {
        register unsigned passed = ms;
        if (!object->animator.bank)
            continue;
        if ((object->animator.fraction += fraction) >= SPR_MS_FRACTIONS) {
            object->animator.fraction -= SPR_MS_FRACTIONS;
            passed++;
        }
        if (passed < object->animator.left)
            object->animator.left -= passed;
        else
            spr_animate(&object->animator, passed);
        object->pose.frame = object->animator.frame;
    }
}

void spr_scene_animate(SprScene *scene, unsigned ms)
{
    pass(scene, ms, 0);
}

void spr_scene_tick(SprScene *scene, int rate, unsigned ticks)
{
    enum { MOST_TICKS = 1000 }; /* whose milliseconds fit 16 bits at any rate */
    do {
        const unsigned some = ticks < MOST_TICKS ? ticks : MOST_TICKS;
        /* The ticks take as long as they would take off a step that never ends. */
        SprAnimator endless;
        endless.left = SPR_NONE;
        endless.fraction = 0;
        spr_tick(&endless, rate, some);
        pass(scene, SPR_NONE - endless.left, endless.fraction);
        ticks -= some;
    } while (ticks);
}
