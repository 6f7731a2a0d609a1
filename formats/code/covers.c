#include "code/covers.h"

const uint8_t mask_order[ALL_PLANES] = {15, 7, 14, 13, 11, 6, 9, 5, 10, 3, 12, 1, 2, 4, 8};

/* A cover in the making. It grows from the last stroke to the first. */
typedef struct Partial {
    Cover cover;
    unsigned painted;
    unsigned masks_left; /* how many of mask_order may still be tried */
} Partial;

static unsigned first_plane(unsigned planes)
{
    unsigned plane = 0;
    while (!(planes >> plane & 1))
        plane++;
    return plane;
}

/* Every stroke must show in at least one pixel, and be right in all where it shows. */
static void list_covers(Pattern *pattern, Arena *scratch)
{
    Partial stack[PLANES] = {{.masks_left = ALL_PLANES}};
    for (unsigned depth = 1; depth > 0;) {
        Partial *top = &stack[depth - 1];
        if (top->masks_left == 0) {
            depth--;
            continue;
        }
        const unsigned mask = mask_order[--top->masks_left], shown = mask & ~top->painted;
        if (!shown || mask & ~(unsigned)pattern->opaque)
            continue;
        const unsigned plane = first_plane(shown);
        if (shown & ~(unsigned)pattern->alike[plane])
            continue;
        Partial next = *top;
        next.cover.strokes[depth - 1] = (uint8_t)stroke_of(mask, plane);
        next.cover.masks |= (MaskSet)(1U << mask);
        next.painted |= mask;
        if (next.painted == pattern->opaque)
            *LIST_ADD(scratch, &pattern->covers) = next.cover;
        else
            stack[depth++] = next;
    }
}

Pattern *pattern_of(Pattern table[PATTERNS], const Pixel pixels[PLANES], Arena *scratch)
{
    Pattern found = {0};
    unsigned number = 0;
    for (unsigned plane = 0; plane < PLANES; plane++) {
        number *= plane + 2;
        if (pixels[plane] == PIXEL_CLEAR)
            continue;
        for (unsigned other = 0; other < PLANES; other++)
            found.alike[plane] |= (uint8_t)((pixels[other] == pixels[plane]) << other);
        found.opaque |= found.alike[plane];
        number += 1 + first_plane(found.alike[plane]);
    }
    Pattern *pattern = &table[number];
    if (pattern->opaque != found.opaque) {
        *pattern = found;
        list_covers(pattern, scratch);
    }
    return pattern;
}
