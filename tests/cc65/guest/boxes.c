/* Makes the calls of cases.h under sim65, and names each whose result differs from the model's. */
#include <stdio.h>
#include <string.h>

#include "art.h"
#include "plain.h"
#include "spr6502.h"

typedef struct Query {
    unsigned frame;
    int x, y;
    unsigned char flip;
    unsigned name;
    unsigned char exists;
    SprBox box; /* a point is its left and top */
} Query;

static const struct Case {
    Query point, a, b;
    unsigned char collide;
} cases[] = {
#include "cases.h"
};

static unsigned number;
static unsigned char failed;

#define EXPECT(claim) expect((claim), __LINE__)

static void expect(int holds, int line)
{
    if (!holds) {
        printf("boxes.c:%d fails for line %u of cases.h\n", line, number + 1);
        failed = 1;
    }
}

static void pose(SprObject *object, const Query *query)
{
    object->bank = &art_bank;
    object->frame = query->frame;
    object->x = query->x;
    object->y = query->y;
    object->flip = query->flip;
}

static void check_point(const Query *query)
{
    SprObject object;
    SprPoint points[2] = {{1, 2}, {3, 4}};
    pose(&object, query);
    EXPECT(spr_point(&object, query->name, points) == query->exists);
    EXPECT(points[0].x == (query->exists ? query->box.left : 1));
    EXPECT(points[0].y == (query->exists ? query->box.top : 2));
    EXPECT(points[1].x == 3 && points[1].y == 4);
}

static void check_box(SprObject *object, const Query *query)
{
    SprBox box = {1, 2, 3, 4};
    pose(object, query);
    EXPECT(spr_box(object, query->name, &box) == query->exists);
    EXPECT(memcmp(&box, &query->box, sizeof box) == 0);
}

static void check_empty_boxes(void)
{
    static const SprBox all = {-32767 - 1, -32767 - 1, 32767, 32767};
    static const SprBox empty[] = {{5, 1, 5, 9}, {1, 5, 9, 5}, {9, 1, 1, 9}, {1, 300, 9, -300}};
    unsigned char i;
    EXPECT(spr_overlap(&all, &all) == 1);
    for (i = 0; i < sizeof empty / sizeof *empty; i++)
        EXPECT(!spr_overlap(&all, &empty[i]) && !spr_overlap(&empty[i], &all));
}

static void check_bank_without_marks(void)
{
    static const SprObject object = {&plain_bank};
    SprBox box;
    unsigned name;
    for (name = 0; name < 4; name++)
        EXPECT(spr_box(&object, name, &box) == 0);
}

/* Two steps of two ticks each, and the second has an event. */
static void check_animation(void)
{
    static SprObject object = {&art_bank, 7};
    unsigned char tick;
    spr_tick(&object);
    EXPECT(object.frame == 7 && !object.finished);
    spr_play(&object, ART_TIMED_ANIM_ONCE);
    for (tick = 0; tick < 6; tick++) {
        EXPECT(object.frame == ART_TIMED + (tick >= 2) && object.finished == (tick >= 4));
        EXPECT(object.event == (tick == 2 ? ART_EVENT_STEP : SPR_NONE));
        object.event = SPR_NONE;
        spr_tick(&object);
    }
    spr_play(&object, ART_TIMED_ANIM_ONCE);
    EXPECT(object.frame == ART_TIMED && !object.finished);
}

int main(void)
{
    SprObject a, b;
    check_empty_boxes();
    check_bank_without_marks();
    check_animation();
    for (; number < sizeof cases / sizeof *cases; number++) {
        const struct Case *one = &cases[number];
        check_point(&one->point);
        check_box(&a, &one->a);
        check_box(&b, &one->b);
        EXPECT(spr_overlap(&one->a.box, &one->b.box) == one->collide);
        EXPECT(spr_collide(&a, one->a.name, &b, one->b.name) == one->collide);
        EXPECT(spr_collide(&b, one->b.name, &a, one->a.name) == one->collide);
    }
    return failed;
}
