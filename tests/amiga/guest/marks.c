/* Holds boxes, points and collisions to the answers of marks.awk, and events to the spec. */
#include "bare.h"
#include "guest.h"
#include "many.h"
#include "plain.h"

#ifdef FROM_INCLUDES
extern const char bare_bank[], many_bank[], plain_bank[];
#endif

enum { UNTOUCHED = 12345 };

/* Its collision is with the case before it. */
typedef struct Case {
    const void *bank;
    short x, y;
    unsigned short frame, flip, name;
    char has_box, has_point, collides;
    SprBox box;
    SprPoint point;
} Case;

typedef struct Pair {
    SprBox a, b;
    int overlap;
} Pair;

#include "cases.h"

static void set_up(SprObject *object, const Case *each)
{
    object->bank = each->bank;
    object->x = each->x;
    object->y = each->y;
    object->frame = each->frame;
    object->flip = each->flip;
}

static void check_case(const Case *each, const Case *before, unsigned number)
{
    SprObject object, other;
    SprBox box;
    SprPoint point;
    set_up(&object, each);
    box.left = box.top = box.right = box.bottom = point.x = point.y = UNTOUCHED;
    CHECK(spr_box(&object, each->name, &box) == each->has_box, number);
    CHECK(box.left == each->box.left && box.right == each->box.right, number);
    CHECK(box.top == each->box.top && box.bottom == each->box.bottom, number);
    CHECK(spr_point(&object, each->name, &point) == each->has_point, number);
    CHECK(point.x == each->point.x && point.y == each->point.y, number);
    if (!before)
        return;
    set_up(&other, before);
    CHECK(spr_collide(&object, each->name, &other, before->name) == each->collides, number);
    CHECK(spr_collide(&other, before->name, &object, each->name) == each->collides, number);
    CHECK(spr_overlap(&box, &before->box) == each->collides, number);
}

void check_marks(void)
{
    const Case *each = cases, *before = 0;
    const Pair *pair = pairs;
    unsigned number;
    for (number = 0; number < COUNT_OF(cases); number++, before = each++)
        check_case(each, before, number);
    for (number = 0; number < COUNT_OF(pairs); number++, pair++)
        CHECK(spr_overlap(&pair->a, &pair->b) == pair->overlap, number);
}

static int is_at(const SprObject *object, unsigned frame, unsigned event, unsigned finished)
{
    return object->frame == frame && object->event == event && object->finished == finished;
}

/* "go" loops over frames 0, 1 and 2 for 30 ms each, with "step" and "hit". "rest" ends on frame 1.
 */
void check_events(void)
{
    static SprObject actor = {&many_bank, 2};
    spr_tick(&actor);
    CHECK(is_at(&actor, 2, 0, 0), 0);
    spr_play(&actor, MANY_S0_ANIM_GO);
    CHECK(is_at(&actor, 0, MANY_EVENT_STEP, 0), 0);
    actor.event = SPR_NONE;
    spr_tick(&actor);
    spr_advance(&actor, 9);
    CHECK(is_at(&actor, 0, SPR_NONE, 0), 0);
    spr_advance(&actor, 1);
    CHECK(is_at(&actor, 1, MANY_EVENT_HIT, 0), 0);
    spr_advance(&actor, 30);
    CHECK(is_at(&actor, 2, MANY_EVENT_HIT, 0), 0);
    spr_advance(&actor, 30 + 500 * 90L);
    CHECK(is_at(&actor, 0, MANY_EVENT_STEP, 0), 0);
    spr_play(&actor, MANY_S0_ANIM_REST);
    CHECK(is_at(&actor, 2, SPR_NONE, 0), 0);
    spr_advance(&actor, 199);
    CHECK(is_at(&actor, 1, SPR_NONE, 0), 0);
    spr_advance(&actor, 1);
    CHECK(is_at(&actor, 1, SPR_NONE, 1), 0);
    spr_play(&actor, MANY_S0_ANIM_GO);
    CHECK(is_at(&actor, 0, MANY_EVENT_STEP, 0), 0);
}
