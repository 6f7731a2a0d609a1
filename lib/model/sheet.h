/* An image as its file has it: a list of colours, and the number of one for each pixel. */
#ifndef SPRC_MODEL_SHEET_H
#define SPRC_MODEL_SHEET_H

#include "base/geometry.h"
#include "base/work.h"
#include "model/rgb.h"

typedef struct Sheet {
    const char *path;
    int32_t width, height;
    bool indexed;            /* the numbers are the artist's own */
    bool says_what_is_clear; /* so no colour of it can be a backdrop */
    const Place *named_at;   /* if it stands for a named colour, and is no file */
    bool is_in_layers;       /* of a Tiled map, which can be hidden */
    LIST(Colour) colours;
    uint8_t *narrow;  /* each pixel's colour number, while there are at most 256 colours */
    uint32_t *wide;   /* and otherwise */
    uint32_t *lookup; /* a hash table of colour numbers + 1, while true-colour rows are added */
    unsigned lookup_bits;
    LIST(struct ColourSource *) sources; /* the ways in which sprites use it */
    /* For art that is drawn in wide or tall pixels: */
    Point stretch;           /* how many of the screen's pixels each of these is to cover */
    struct Sheet *stretched; /* the next of the copies that have been made in the screen's pixels */
    Point drawn_pixel;       /* in that one: how many of its pixels the artist drew as one */
} Sheet;

/* Reports a size that is past the limits. */
bool sheet_size_is_allowed(Work *work, const char *path, uint32_t width, uint32_t height);

/*
 * A sheet of colour 0, or null if its size is past the limits. `narrow` has a spare byte at its end
 * for each row, so that a PNG's rows can be inflated there.
 */
Sheet *sheet_new(Work *work, const char *path, uint32_t width, uint32_t height);

/* One opaque pixel, for a colour that a spec gives. */
Sheet *sheet_of_colour(Work *work, const char *path, Colour rgb);

/* Sets a row from bytes of red, green, blue and alpha. Colour under alpha 0 is dropped. */
void sheet_set_row(Work *work, Sheet *sheet, int32_t y, const uint8_t *rgba);

/* The same art, with `by` pixels for each. Null if that is past the limits. */
Sheet *sheet_stretched(Work *work, Sheet *sheet, Point by);

/* Where the artist's editor shows a pixel of the sheet. */
static inline Point sheet_as_drawn(const Sheet *sheet, Point pixel)
{
    return (Point){pixel.x / sheet->drawn_pixel.x, pixel.y / sheet->drawn_pixel.y};
}

static inline uint32_t sheet_at(const Sheet *sheet, int32_t x, int32_t y)
{
    const size_t at = (size_t)y * (size_t)sheet->width + (size_t)x;
    return sheet->narrow ? sheet->narrow[at] : sheet->wide[at];
}

static inline Colour sheet_colour_at(const Sheet *sheet, int32_t x, int32_t y)
{
    return sheet->colours.items[sheet_at(sheet, x, y)];
}

typedef LIST(Rect) RectList;

static inline Rect sheet_bounds(const Sheet *sheet)
{
    return (Rect){0, 0, sheet->width, sheet->height};
}

static inline size_t sheet_area(const Sheet *sheet)
{
    return (size_t)sheet->width * (size_t)sheet->height;
}

#endif
