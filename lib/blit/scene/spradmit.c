/*
 * Choosing which objects to draw when the budget or the saves can't take them all. Drawing goes
 * from the back, which is not the order in which the policy favours objects, so this is a pass of
 * its own. It offers each object in turn what the earlier ones have left, and drops those that need
 * more.
 */
#include "sprpage.h"

typedef struct Admission {
    SprScene *scene;
    SprCorner corners[2];
    int saving;
    unsigned long budget, room; /* what is left */
    unsigned records;
    unsigned off_page;
} Admission;

static int is_xor(const SprBank *bank, SprData view)
{
    unsigned piece, left;
    if (view[SPR_VIEW_FORMAT] != SPR_ID_PIECES)
        return view[SPR_VIEW_FORMAT] == SPR_ID_XOR;
    piece = (unsigned)SPR_U32(view + SPR_VIEW_FIRST);
    for (left = SPR_U16(view + SPR_VIEW_COUNT); left; left--)
        if (spr_record(bank, SPR_TABLE_VIEWS, piece++)[SPR_VIEW_FORMAT] != SPR_ID_XOR)
            return 0;
    return 1;
}

/* The flag alone isn't believed: any other frame would stay on the page for good. */
int spr_erases_by_xor(const SprObject *object)
{
    const SprPose *pose = &object->pose;
    SprData view;
    return object->flags & SPR_XOR && !pose->look && !pose->hidden_count &&
           spr_view(pose->bank, pose->frame, pose->flip, &view) == SPR_OK &&
           is_xor(pose->bank, view);
}

int spr_over_budget(const SprScene *scene)
{
    register const SprObject *object;
    unsigned long total = 0;
    for (object = scene->oldest; object; object = object->newer)
        total += object->cost;
    return total > scene->setup.budget;
}

/*
 * Whether the object needs a place, and the bytes of the page that its box covers. One with a bad
 * frame needs none, and is left for drawing to report.
 */
static int needs_place(Admission *plan, SprObject *object, unsigned long *bytes)
{
    const SprSurface *surface = &plan->scene->pages[0].surface;
    const SprCorner *corner = plan->corners + (object->flags & SPR_FIXED ? 1 : 0);
    const unsigned long x = (unsigned long)object->at.x - corner->x;
    const unsigned long y = (unsigned long)object->at.y - corner->y;
    const unsigned shift = surface->pixel_shift;
    SprRect box;
    object->dropped = SPR_OK;
    if (object->flags & SPR_HIDDEN || x > SPR_REACH_SPAN || y > SPR_REACH_SPAN ||
        spr_bounds(object->pose.bank, object->pose.frame, object->pose.flip, &box) != SPR_OK)
        return 0;
    box.x += (int)x - SPR_MAX_REACH;
    box.y += (int)y - SPR_MAX_REACH;
    if (!spr_cut(&box, surface)) {
        object->dropped = SPR_OFF_PAGE;
        plan->off_page++;
        return 0;
    }
    *bytes = (unsigned long)(((box.x + box.width - 1) >> shift) - (box.x >> shift) + 1) *
             (unsigned)box.height;
    return 1;
}

/* Returns whether the object has been given a place. */
static int admit(Admission *plan, SprObject *object)
{
    const unsigned is_protected = object->flags & SPR_PROTECTED;
    const int affordable = !plan->scene->setup.budget || object->cost <= plan->budget;
    unsigned long bytes;
    int saved, fits;
    if (!needs_place(plan, object, &bytes))
        return 0;
    saved = plan->saving && !spr_erases_by_xor(object);
    fits = !saved || (plan->records && bytes <= plan->room);
    if (is_protected ? !fits && !plan->scene->setup.map : !fits || !affordable) {
        object->dropped = SPR_TOO_BIG;
        plan->scene->overloaded = 1;
        return 0;
    }
    plan->budget = object->cost < plan->budget ? plan->budget - object->cost : 0;
    if (!fits) {
        plan->scene->overloaded = 1;
    } else if (saved) {
        plan->records--;
        plan->room -= bytes;
    }
    return 1;
}

static void reverse_order(SprScene *scene)
{
    SprObject *rest = scene->lowest;
    scene->lowest = 0;
    while (rest) {
        SprObject *object = rest;
        rest = object->above;
        object->above = scene->lowest;
        scene->lowest = object;
    }
}

static void admit_from_the_front(Admission *plan)
{
    SprObject *object;
    reverse_order(plan->scene);
    for (object = plan->scene->lowest; object; object = object->above)
        if (!(object->flags & SPR_PROTECTED))
            admit(plan, object);
    reverse_order(plan->scene);
}

/*
 * Offers every object a place, from this one to the newest and then from the oldest. The next frame
 * starts with the first that was dropped after another got in. An object that is too large even
 * when it goes first is thus passed over, and doesn't stop the rotation.
 */
static void admit_from(Admission *plan, SprObject *object)
{
    SprScene *scene = plan->scene;
    unsigned left;
    int any = 0;
    scene->turn = 0;
    for (left = scene->count; left; left--, object = object->newer) {
        if (!object)
            object = scene->oldest;
        if (object->flags & SPR_PROTECTED)
            continue;
        if (admit(plan, object))
            any = 1;
        else if (any && !scene->turn && object->dropped == SPR_TOO_BIG)
            scene->turn = object;
    }
}

void spr_admit_objects(SprScene *scene, const SprSaves *saves)
{
    SprObject *object;
    Admission plan;
    plan.scene = scene;
    spr_reach_corners(scene, plan.corners);
    plan.budget = scene->setup.budget;
    plan.saving = saves ? 1 : 0;
    plan.room = plan.records = plan.off_page = 0;
    if (saves)
        plan.records = spr_measure_saves(saves, &plan.room);
    scene->overloaded = 0;
    for (object = scene->oldest; object; object = object->newer)
        if (object->flags & SPR_PROTECTED)
            admit(&plan, object);
    if (scene->setup.overload == SPR_DROP_LOWEST)
        admit_from_the_front(&plan);
    else
        admit_from(&plan, scene->setup.overload == SPR_ROTATE ? scene->turn : scene->oldest);
    /* The next frame can skip this pass only if there are also records for the objects beside the
     * page, which would each take one. */
    scene->overloaded = saves && (scene->overloaded || plan.off_page > plan.records);
}
