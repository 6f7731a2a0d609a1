#include "machines/modex/underpaint.h"

#include "machines/modex/mask_covers.h"

#include <string.h>

/* Stands for a pixel that is opaque, and needs no more writes. */
enum { PAINTED = PIXEL_CLEAR + 1 };

static bool is_opaque_around(const Pixel *row, int32_t width, int32_t middle)
{
    for (int32_t x = middle - (PLANES - 1); x < middle + PLANES; x++)
        if (x < 0 || x >= width || row[x] == PIXEL_CLEAR)
            return false;
    return true;
}

/*
 * A write to all planes of address n lands within three pixels of pixel 4n, by the alignment. So
 * neighbouring writes of one colour are sure to paint from the first one's pixel to the last one's.
 * Lists such writes for the long runs of a row, clears what they paint, and returns how many.
 */
static size_t underpaint_row(const MapMaskCosts *costs, Code16Write *writes, Pixel *row,
                             int32_t width, int32_t row_address)
{
    size_t count = 0;
    for (int32_t start = 0, end = 0, unused = 0; start < width; start = end) {
        const Pixel colour = row[start];
        while (end < width && row[end] == colour)
            end++;
        if (colour == PIXEL_CLEAR)
            continue;
        int32_t first = max32(unused, start / PLANES), last = (end + PLANES / 2) / PLANES;
        while (first < last && !is_opaque_around(row, width, first * PLANES))
            first++;
        while (first < last && !is_opaque_around(row, width, last * PLANES))
            last--;
        const int32_t left = max32(start, first * PLANES), right = min32(end, last * PLANES + 1);
        if (right - left < max32(costs->shortest_underpaint, PLANES))
            continue;
        for (unused = first; unused <= last; unused++)
            writes[count++] = (Code16Write){(uint16_t)(row_address + unused), (uint8_t)colour, 0};
        for (int32_t x = left; x < right; x++)
            row[x] = PAINTED;
    }
    for (int32_t x = 0; x < width; x++)
        row[x] = row[x] == PAINTED ? PIXEL_CLEAR : row[x];
    return count;
}

size_t underpaint(const MapMaskCosts *costs, Picture *picture, int32_t pitch, Code16Write *writes,
                  Arena *scratch)
{
    const Rect box = picture->box;
    const size_t width = (size_t)box.w;
    Pixel *rest = ARENA_NEW(scratch, Pixel, rect_area(box));
    size_t count = 0;
    for (int32_t y = 0; y < box.h; y++) {
        Pixel *row = rest + (size_t)y * width;
        memcpy(row, picture_row(picture, y), width * sizeof *row);
        count += underpaint_row(costs, writes + count, row, box.w, y * pitch);
    }
    if (count < (size_t)costs->fewest_underpaints)
        return 0;
    *picture = (Picture){box, width, rest};
    return count;
}
