/* Points and rectangles, in pixels. */
#ifndef SPRC_BASE_GEOMETRY_H
#define SPRC_BASE_GEOMETRY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Point {
    int32_t x, y;
} Point;

typedef struct Rect {
    int32_t x, y, w, h;
} Rect;

/* Each pixel of a rect, row by row. It is two loops, so `break` would end only the row. */
#define EACH_PIXEL(rect, column, row)                                  \
    for (int32_t row = (rect).y; (row) < (rect).y + (rect).h; (row)++) \
        for (int32_t column = (rect).x; (column) < (rect).x + (rect).w; (column)++)

static inline int32_t min32(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t max32(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline bool rect_is_empty(Rect rect)
{
    return rect.w <= 0 || rect.h <= 0;
}

static inline size_t rect_area(Rect rect)
{
    return (size_t)rect.w * (size_t)rect.h;
}

static inline bool rect_equals(Rect a, Rect b)
{
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

static inline Rect rect_moved(Rect rect, int32_t dx, int32_t dy)
{
    return (Rect){rect.x + dx, rect.y + dy, rect.w, rect.h};
}

static inline Rect rect_scaled(Rect rect, Point by)
{
    return (Rect){rect.x * by.x, rect.y * by.y, rect.w * by.x, rect.h * by.y};
}

/* Widened to the left, as far as a multiple of `step`, which is a power of two. */
static inline Rect rect_aligned(Rect rect, int32_t step)
{
    const int32_t added = rect.x & (step - 1);
    return (Rect){rect.x - added, rect.y, rect.w + added, rect.h};
}

static inline Rect rect_union(Rect a, Rect b)
{
    if (rect_is_empty(a) || rect_is_empty(b))
        return rect_is_empty(a) ? b : a;
    const int32_t x = min32(a.x, b.x), y = min32(a.y, b.y);
    return (Rect){x, y, max32(a.x + a.w, b.x + b.w) - x, max32(a.y + a.h, b.y + b.h) - y};
}

static inline Rect rect_intersection(Rect a, Rect b)
{
    const int32_t x = max32(a.x, b.x), y = max32(a.y, b.y);
    const Rect both = {x, y, min32(a.x + a.w, b.x + b.w) - x, min32(a.y + a.h, b.y + b.h) - y};
    return rect_is_empty(both) ? (Rect){0} : both;
}

static inline bool rect_contains(Rect outer, Rect inner)
{
    return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.w <= outer.x + outer.w &&
           inner.y + inner.h <= outer.y + outer.h;
}

/* Whether all of it is at most `reach` from (0,0), along each axis. */
static inline bool rect_is_within(Rect rect, int32_t reach)
{
    return rect_contains((Rect){-reach, -reach, 2 * reach, 2 * reach}, rect);
}

#endif
