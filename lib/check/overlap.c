#include "check/overlap.h"

/* What has been drawn at a pixel. Leaves count from 1, so that all zero is nothing. */
typedef struct Stack {
    uint16_t front, behind;
    uint8_t shown;
} Stack;

static Stack *stack_row(Stack *stacks, Rect band, int32_t x, int32_t y)
{
    return stacks + (size_t)(y - band.y) * (size_t)band.w + (x - band.x);
}

static void draw_leaf(Stack *stacks, Rect band, const Picture *picture, size_t leaf, bool xors)
{
    const Rect box = rect_intersection(picture->box, band);
    for (int32_t y = box.y; y < box.y + box.h; y++) {
        const Pixel *row = picture_row(picture, y - picture->box.y);
        Stack *to = stack_row(stacks, band, box.x, y);
        for (int32_t x = 0; x < box.w; x++)
            if (row[x] != PIXEL_CLEAR)
                to[x] = (Stack){(uint16_t)(leaf + 1), to[x].front,
                                (uint8_t)(xors ? to[x].shown ^ row[x] : row[x])};
    }
}

/* Looks at the pixels where this leaf is in front, and empties them for the next band. */
static Overlap take_leaf(Stack *stacks, Rect band, const Leaf *leaves, const Picture *picture,
                         size_t leaf)
{
    const Rect box = rect_intersection(picture->box, band);
    for (int32_t y = box.y; y < box.y + box.h; y++) {
        const Pixel *row = picture_row(picture, y - picture->box.y);
        Stack *from = stack_row(stacks, band, box.x, y);
        for (int32_t x = 0; x < box.w; x++) {
            if (from[x].front != leaf + 1)
                continue;
            if (from[x].shown != row[x])
                return (Overlap){&leaves[leaf],
                                 &leaves[from[x].behind - 1],
                                 {box.x + x, y},
                                 from[x].shown,
                                 (uint8_t)row[x]};
            from[x] = (Stack){0};
        }
    }
    return (Overlap){0};
}

Overlap find_xor_overlap(Arena *scratch, const Leaf *leaves, const Picture *pictures, size_t count)
{
    bool any = false;
    for (size_t i = 1; i < count; i++)
        any |= leaf_xors(&leaves[i]);
    Overlap overlap = {0};
    if (!any)
        return overlap;
    const Rect box = pictures_box(pictures, count);
    Rect band = rect_first_rows(box);
    Stack *stacks = ARENA_NEW(scratch, Stack, rect_area(band));
    for (; !overlap.front && !rect_is_empty(band); band = rect_next_rows(box, band)) {
        for (size_t i = 0; i < count; i++)
            draw_leaf(stacks, band, &pictures[i], i, leaf_xors(&leaves[i]));
        for (size_t i = 0; i < count && !overlap.front; i++)
            overlap = take_leaf(stacks, band, leaves, &pictures[i], i);
    }
    return overlap;
}
