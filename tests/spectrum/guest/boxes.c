/* Answers the questions of boxes.awk, as boxes.asm does, through the calls from C. */
#include "across.h"
#include "bare.h"
#include "both.h"
#include "plain.h"
#include "probe.h"
#include "sprspectrum.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

enum { UNSET = 12345 };

/* Both tables are flat, as the assembler's are. */
typedef struct Objects {
    const void *bank;
    int frame, x, y, flip;
    unsigned name;
    const void *other_bank;
    int other_frame, other_x, other_y, other_flip;
    unsigned other_name;
} Objects;

static const Objects objects[] = {
#include "objects.inc"
};

static const int boxes[][8] = {
#include "boxes.inc"
};

static int *report = (int *)0x6000;

static void answer(const Objects *asked)
{
    const SprObject a = {asked->bank, asked->frame, asked->x, asked->y, asked->flip};
    const SprObject b = {asked->other_bank, asked->other_frame, asked->other_x, asked->other_y,
                         asked->other_flip};
    SprBox box = {UNSET, UNSET, UNSET, UNSET};
    SprPoint point = {UNSET, UNSET};
    *report++ = spr_box(&a, asked->name, &box);
    *report++ = box.left;
    *report++ = box.top;
    *report++ = box.right;
    *report++ = box.bottom;
    *report++ = spr_point(&a, asked->name, &point);
    *report++ = point.x;
    *report++ = point.y;
    *report++ = spr_collide(&a, asked->name, &b, asked->other_name);
}

/* A call in this place is one that a compiler may turn into a jump. */
static unsigned char overlap(const int *edges)
{
    return spr_overlap((const SprBox *)edges, (const SprBox *)edges + 1);
}

int main(void)
{
    for (unsigned i = 0; i < COUNT_OF(objects); i++)
        answer(&objects[i]);
    for (unsigned i = 0; i < COUNT_OF(boxes); i++)
        *report++ = overlap(boxes[i]);
    ORDER = DUMP;
    return 0;
}
