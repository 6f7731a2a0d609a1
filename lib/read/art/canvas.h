/* The canvas on which the frames of a layered or animated file are put together, one by one. */
#ifndef SPRC_READ_CANVAS_H
#define SPRC_READ_CANVAS_H

#include "read/art/art.h"

/* On an indexed canvas, a clear pixel that the palette has no index for. */
enum { NO_INDEX = 256 };

typedef struct ArtCanvas {
    Rect bounds;
    uint32_t *pixels; /* colours; or indices, if there is a palette */
    Colour *palette;  /* in work->arena: frames share it, so it is replaced and not changed */
    size_t colour_count;
    Work frame_work; /* its scratch is cleared after each frame; its errors are not passed on */
} ArtCanvas;

/* Reports frames that are past the limits. */
bool art_canvas_size_is_allowed(Work *work, const char *path, uint32_t width, uint32_t height,
                                uint32_t frames);

/* A canvas in work->scratch, or null if `frames` of this size are past the limits. */
ArtCanvas *art_canvas_new(Work *work, const char *path, uint32_t width, uint32_t height,
                          uint32_t frames);

static inline size_t art_canvas_offset(const ArtCanvas *canvas, int32_t x, int32_t y)
{
    return (size_t)y * (size_t)canvas->bounds.w + (size_t)x;
}

static inline size_t art_canvas_area(const ArtCanvas *canvas)
{
    return art_canvas_offset(canvas, 0, canvas->bounds.h);
}

/* What a pixel's value looks like. */
static inline Colour art_canvas_colour(const ArtCanvas *canvas, uint32_t value)
{
    if (!canvas->palette)
        return value;
    return value < canvas->colour_count ? canvas->palette[value] : 0;
}

void art_canvas_fill(ArtCanvas *canvas, Rect rect, uint32_t value);

/* Gives the canvas a copy of these colours, with room for NO_INDEX of them. */
void art_canvas_new_palette(Work *work, ArtCanvas *canvas, const Colour *colours, size_t count);

/*
 * Makes an index of that new palette clear, and gives it to the pixels that have NO_INDEX. It is
 * `preferred` (-1 for none) unless a pixel has that; or else one past the palette, or an unused
 * one.
 */
void art_canvas_choose_clear(ArtCanvas *canvas, int32_t preferred);

/* What the canvas shows. It is indexed if every pixel has an index. */
Sheet *art_canvas_sheet(Work *work, ArtCanvas *canvas, const char *path);

/* Adds what the canvas shows to the art's frames. */
void art_canvas_add_frame(Work *work, ArtCanvas *canvas, Art *art, uint32_t ms);

#endif
