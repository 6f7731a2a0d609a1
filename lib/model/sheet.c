#include "model/sheet.h"

#include "base/limits.h"

#include <stdlib.h>
#include <string.h>

bool colour_from_text(const char *text, Colour *colour)
{
    if (!text || text[0] != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != 6 || text[7])
        return false;
    *colour = (Colour)strtoul(text + 1, NULL, 16);
    return true;
}

bool sheet_size_is_allowed(Work *work, const char *path, uint32_t width, uint32_t height)
{
    if (width <= MAX_SHEET_SIDE && height <= MAX_SHEET_SIDE && width * height <= MAX_SHEET_PIXELS)
        return true;
    work_error(work, place_in(path), "%ux%u pixels is past the limit of %d a side and %d in all",
               width, height, MAX_SHEET_SIDE, MAX_SHEET_PIXELS);
    return work_hint(work, "cut it into smaller sheets");
}

Sheet *sheet_new(Work *work, const char *path, uint32_t width, uint32_t height)
{
    if (!sheet_size_is_allowed(work, path, width, height))
        return NULL;
    Sheet *sheet = ARENA_NEW(work->arena, Sheet, 1);
    *sheet = (Sheet){.path = path, .width = (int32_t)width, .height = (int32_t)height};
    sheet->stretch = sheet->drawn_pixel = (Point){1, 1};
    sheet->narrow = ARENA_NEW(work->arena, uint8_t, sheet_area(sheet) + height);
    return sheet;
}

Sheet *sheet_of_colour(Work *work, const char *path, Colour rgb)
{
    Sheet *sheet = sheet_new(work, path, 1, 1);
    sheet->says_what_is_clear = true;
    *LIST_ADD(work->arena, &sheet->colours) = rgb | OPAQUE_ALPHA;
    return sheet;
}

static uint32_t *lookup_bucket(const Sheet *sheet, Colour colour)
{
    const uint32_t mask = (1U << sheet->lookup_bits) - 1;
    uint32_t at = colour * 2654435761U >> (32 - sheet->lookup_bits);
    while (sheet->lookup[at] && sheet->colours.items[sheet->lookup[at] - 1] != colour)
        at = (at + 1) & mask;
    return &sheet->lookup[at];
}

static void resize_lookup(Work *work, Sheet *sheet, unsigned bits)
{
    sheet->lookup_bits = bits;
    sheet->lookup = ARENA_NEW(work->scratch, uint32_t, (size_t)1 << bits);
    for (uint32_t i = 0; i < sheet->colours.count; i++)
        *lookup_bucket(sheet, sheet->colours.items[i]) = i + 1;
}

static void widen(Work *work, Sheet *sheet)
{
    sheet->wide = ARENA_NEW(work->arena, uint32_t, sheet_area(sheet));
    for (size_t i = 0; i < sheet_area(sheet); i++)
        sheet->wide[i] = sheet->narrow[i];
    sheet->narrow = NULL;
}

static uint32_t add_colour(Work *work, Sheet *sheet, Colour colour, uint32_t *bucket)
{
    if (sheet->colours.count == 256)
        widen(work, sheet);
    *LIST_ADD(work->arena, &sheet->colours) = colour;
    *bucket = (uint32_t)sheet->colours.count;
    if (sheet->colours.count * 3 > (size_t)1 << sheet->lookup_bits)
        resize_lookup(work, sheet, sheet->lookup_bits + 1);
    return (uint32_t)sheet->colours.count - 1;
}

void sheet_set_row(Work *work, Sheet *sheet, int32_t y, const uint8_t *rgba)
{
    enum { RUN = 8, RUN_BYTES = RUN * 4 };
    if (!sheet->lookup)
        resize_lookup(work, sheet, 10);
    const size_t start = (size_t)y * (size_t)sheet->width, end = start + (size_t)sheet->width;
    for (size_t at = start; at < end; at++, rgba += 4) {
        const Colour colour = rgba[3] ? colour_of(rgba[0], rgba[1], rgba[2], rgba[3]) : 0;
        uint32_t *bucket = lookup_bucket(sheet, colour);
        const uint32_t number = *bucket ? *bucket - 1 : add_colour(work, sheet, colour, bucket);
        if (!sheet->narrow) {
            sheet->wide[at] = number;
            continue;
        }
        sheet->narrow[at] = (uint8_t)number;
        /* Art has long runs of one colour, above all where it is clear. */
        for (; at % RUN == RUN - 1 && end - at > RUN && memcmp(rgba, rgba + 4, RUN_BYTES) == 0;
             at += RUN, rgba += RUN_BYTES)
            memset(sheet->narrow + at + 1, (int)number, RUN);
    }
}

Sheet *sheet_stretched(Work *work, Sheet *sheet, Point by)
{
    if (by.x == 1 && by.y == 1)
        return sheet;
    for (Sheet *known = sheet->stretched; known; known = known->stretched)
        if (known->drawn_pixel.x == by.x && known->drawn_pixel.y == by.y)
            return known;
    if (!sheet_size_is_allowed(work, sheet->path, (uint32_t)(sheet->width * by.x),
                               (uint32_t)(sheet->height * by.y)))
        return NULL;
    Sheet *made = sheet->stretched = arena_copy(work->arena, sheet, sizeof *sheet);
    made->width *= by.x;
    made->height *= by.y;
    made->drawn_pixel = by;
    made->stretch = (Point){1, 1};
    made->narrow = sheet->narrow ? ARENA_NEW(work->arena, uint8_t, sheet_area(made)) : NULL;
    made->wide = sheet->narrow ? NULL : ARENA_NEW(work->arena, uint32_t, sheet_area(made));
    size_t at = 0;
    for (int32_t y = 0; y < made->height; y++) {
        for (int32_t x = 0; x < made->width; x++, at++) {
            const uint32_t number = sheet_at(sheet, x / by.x, y / by.y);
            if (sheet->narrow)
                made->narrow[at] = (uint8_t)number;
            else
                made->wide[at] = number;
        }
    }
    return made;
}
