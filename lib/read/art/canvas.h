/* The canvas on which a file of layers or of changes is put together, one frame after another. */
#ifndef SPRC_READ_EASEL_H
#define SPRC_READ_EASEL_H

#include "read/art/art.h"

/* On an indexed canvas, a clear pixel that the palette has no entry for. */
enum { NO_INDEX = 256 };

typedef struct Easel {
    Rect bounds;
    uint32_t *pixels; /* colours; or indices, if there is a palette */
    Colour *palette;  /* in work->arena: frames share it, so it is replaced and not changed */
    size_t colour_count;
    Work brief; /* its scratch is cleared after each frame; its errors are not reported */
    Arena scratch;
} Easel;

/* Reports frames that are past the limits. */
bool easel_size_is_allowed(Work *work, const char *path, uint32_t width, uint32_t height,
                           uint32_t frames);

/* An easel in work->scratch, or null if `frames` of this size are past the limits. */
Easel *easel_new(Work *work, const char *path, uint32_t width, uint32_t height, uint32_t frames);

static inline size_t easel_offset(const Easel *easel, int32_t x, int32_t y)
{
    return (size_t)y * (size_t)easel->bounds.w + (size_t)x;
}

static inline size_t easel_area(const Easel *easel)
{
    return easel_offset(easel, 0, easel->bounds.h);
}

/* What a pixel's value looks like. */
static inline Colour easel_colour(const Easel *easel, uint32_t value)
{
    if (!easel->palette)
        return value;
    return value < easel->colour_count ? easel->palette[value] : 0;
}

void easel_fill(Easel *easel, Rect rect, uint32_t value);

/* A pixel of the frame that is being put together. */
Place easel_place(Work *work, const Art *art, int32_t x, int32_t y);

/* Adds what the canvas shows to the art's frames. */
void easel_add_frame(Work *work, Easel *easel, Art *art, uint32_t ms);

#endif
