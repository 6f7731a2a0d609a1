/* A scene's objects: a list by age, a list of spare ones, and the order of drawing. */
#include "sprpage.h"

#include <string.h>

void spr_empty_pool(SprScene *scene)
{
    unsigned left = scene->setup.object_count;
    while (left--) {
        SprObject *object = scene->setup.objects + left;
        memset(object, 0, sizeof *object);
        object->newer = scene->spare;
        scene->spare = object;
    }
}

/* Sprites own rising ranges of frames. */
static int priority_of(const SprBank *bank, unsigned frame)
{
    unsigned low = 0, high;
    if (frame >= bank->state.frame_count)
        return 0;
    high = (unsigned)spr_table_count(bank, SPR_TABLE_SPRITES);
    while (low < high) {
        const unsigned middle = low + (high - low) / 2;
        const SprData sprite = spr_record(bank, SPR_TABLE_SPRITES, middle);
        const unsigned first = SPR_U16(sprite + SPR_SPRITE_FIRST_FRAME);
        if (frame < first)
            high = middle;
        else if (frame - first >= SPR_U16(sprite + SPR_SPRITE_FRAME_COUNT))
            low = middle + 1;
        else
            return SPR_I16(sprite + SPR_SPRITE_PRIORITY);
    }
    return 0;
}

/* The object that gives up its place in a full pool to a new one, or null. */
static SprObject *victim_for(const SprScene *scene, int priority, unsigned flags)
{
    SprObject *object, *lowest = 0;
    if (scene->setup.overload == SPR_REFUSE)
        return 0;
    for (object = scene->oldest; object; object = object->newer) {
        if (object->flags & SPR_PROTECTED)
            continue;
        if (scene->setup.overload == SPR_ROTATE)
            return object;
        if (!lowest || object->priority < lowest->priority)
            lowest = object;
    }
    if (lowest && lowest->priority > priority && !(flags & SPR_PROTECTED))
        return 0;
    return lowest;
}

SprObject *spr_scene_add(SprScene *scene, const SprBank *bank, unsigned frame, unsigned flags)
{
    const int priority = priority_of(bank, frame);
    SprObject *object;
    if (scene->evicting) /* the place that is being freed is spoken for */
        return 0;
    if (!scene->spare) {
        scene->lost++;
        object = victim_for(scene, priority, flags);
        scene->evicting = 1;
        if (object && scene->setup.evicted)
            scene->setup.evicted(object);
        scene->evicting = 0;
        spr_scene_remove(scene, object);
        if (!scene->spare)
            return 0;
    }
    object = scene->spare;
    scene->spare = object->newer;
    object->at.x = object->at.y = 0;
    object->flags = flags;
    object->priority = priority;
    spr_pose(&object->pose, bank, frame);
    memset(&object->animator, 0, sizeof object->animator);
    object->cost = 1;
    object->kind = 0;
    object->live = 1;
    object->dropped = SPR_OK;
    object->newer = 0;
    object->older = scene->newest;
    if (scene->newest)
        scene->newest->newer = object;
    else
        scene->oldest = object;
    scene->newest = object;
    scene->count++;
    scene->sorted = 0;
    return object;
}

void spr_scene_remove(SprScene *scene, SprObject *object)
{
    if (!object || !object->live)
        return;
    if (object->older)
        object->older->newer = object->newer;
    else
        scene->oldest = object->newer;
    if (object->newer)
        object->newer->older = object->older;
    else
        scene->newest = object->older;
    if (scene->turn == object)
        scene->turn = object->newer;
    object->live = 0;
    object->newer = scene->spare;
    scene->spare = object;
    scene->count--;
    scene->sorted = 0;
}

enum { DIGIT_BITS = 4, BUCKETS = 1 << DIGIT_BITS };

/* One pass of a radix sort, which keeps the order of equal digits. */
static void sort_by_digit(SprScene *scene, int least, unsigned shift)
{
    SprObject *first[BUCKETS], **end[BUCKETS], **link = &scene->lowest, *object;
    unsigned digit;
    for (digit = 0; digit < BUCKETS; digit++)
        end[digit] = first + digit;
    for (object = scene->lowest; object; object = object->above) {
        digit = ((unsigned)object->priority - (unsigned)least) >> shift & (BUCKETS - 1);
        *end[digit] = object;
        end[digit] = &object->above;
    }
    for (digit = 0; digit < BUCKETS; digit++)
        if (end[digit] != first + digit) {
            *link = first[digit];
            link = end[digit];
        }
    *link = 0;
}

void spr_sort_objects(SprScene *scene)
{
    register SprObject *object = scene->oldest;
    unsigned range, shift = 0;
    int least, most;
    if (scene->sorted) {
        while (object && object->priority == object->sorted_as)
            object = object->newer;
        if (!object)
            return;
    }
    scene->sorted = 1;
    scene->lowest = object = scene->oldest;
    if (!object)
        return;
    for (least = most = object->priority; object; object = object->newer) {
        object->above = object->newer;
        object->sorted_as = object->priority;
        if (object->priority < least)
            least = object->priority;
        if (object->priority > most)
            most = object->priority;
    }
    for (range = (unsigned)most - (unsigned)least; range; range >>= DIGIT_BITS) {
        sort_by_digit(scene, least, shift);
        shift += DIGIT_BITS;
    }
}
