#include "write/preview/paint.h"

#include <string.h>

enum { GLYPH_COLUMNS = 5 };
enum { CHECK = 0x585D6B, ODD = 0x656B7A, CHECK_SIDE = 8 };

/* A byte for each row, the top one first; the leftmost pixel is bit 4. */
static const uint64_t glyphs[UINT8_MAX + 1] = {
    ['?'] = 0x0E11010204000400, ['.'] = 0x0000000000000400, [','] = 0x0000000000040408,
    [':'] = 0x0000040000040000, ['-'] = 0x0000000E00000000, ['_'] = 0x000000000000001F,
    ['0'] = 0x0E11131519110E00, ['1'] = 0x040C040404040E00, ['2'] = 0x0E11010608101F00,
    ['3'] = 0x1E01010E01011E00, ['4'] = 0x1212121F02020200, ['5'] = 0x1F101E0101110E00,
    ['6'] = 0x0E10101E11110E00, ['7'] = 0x1F01020204040400, ['8'] = 0x0E11110E11110E00,
    ['9'] = 0x0E11110F01010E00, ['A'] = 0x0E11111F11111100, ['B'] = 0x1E11111E11111E00,
    ['C'] = 0x0F10101010100F00, ['D'] = 0x1E11111111111E00, ['E'] = 0x1F10101C10101F00,
    ['F'] = 0x1F10101C10101000, ['G'] = 0x0F10101311110F00, ['H'] = 0x1111111F11111100,
    ['I'] = 0x0E04040404040E00, ['J'] = 0x0101010101110E00, ['K'] = 0x1111121C12111100,
    ['L'] = 0x1010101010101F00, ['M'] = 0x111B151111111100, ['N'] = 0x1119151311111100,
    ['O'] = 0x0E11111111110E00, ['P'] = 0x1E11111E10101000, ['Q'] = 0x0E11111111120D00,
    ['R'] = 0x1E11111E12111100, ['S'] = 0x0F10100E01011E00, ['T'] = 0x1F04040404040400,
    ['U'] = 0x1111111111110E00, ['V'] = 0x1111110A0A040400, ['W'] = 0x11111111151B1100,
    ['X'] = 0x11110A040A111100, ['Y'] = 0x11110A0404040400, ['Z'] = 0x1F01020408101F00,
    ['a'] = 0x00000E010F110F00, ['b'] = 0x10101E1111111E00, ['c'] = 0x00000F1010100F00,
    ['d'] = 0x01010F1111110F00, ['e'] = 0x00000E111F100F00, ['f'] = 0x07081E0808080800,
    ['g'] = 0x00000F11110F010E, ['h'] = 0x10101E1111111100, ['i'] = 0x04000C0404040E00,
    ['j'] = 0x020006020202021C, ['k'] = 0x101011121C121100, ['l'] = 0x0C04040404040600,
    ['m'] = 0x00001E1515151500, ['n'] = 0x00001E1111111100, ['o'] = 0x00000E1111110E00,
    ['p'] = 0x00001E11111E1010, ['q'] = 0x00000F11110F0101, ['r'] = 0x0000171810101000,
    ['s'] = 0x00000F100E011E00, ['t'] = 0x08081E0808080700, ['u'] = 0x0000111111110F00,
    ['v'] = 0x000011110A0A0400, ['w'] = 0x0000111115150A00, ['x'] = 0x0000110A040A1100,
    ['y'] = 0x00001111110F010E, ['z'] = 0x00001F0204081F00,
};

static Colour *paper_at(const Paper *paper, int32_t x, int32_t y)
{
    return paper->pixels + (size_t)y * (size_t)paper->size.x + x;
}

Paper paper_new(Arena *arena, Point size)
{
    const Paper paper = {size, ARENA_NEW(arena, Colour, (size_t)size.x * (size_t)size.y)};
    paint_rect(&paper, (Rect){0, 0, size.x, size.y}, PAPER);
    return paper;
}

void paint_rect(const Paper *paper, Rect rect, Colour colour)
{
    rect = rect_intersection(rect, (Rect){0, 0, paper->size.x, paper->size.y});
    for (int32_t y = rect.y; y < rect.y + rect.h; y++) {
        Colour *row = paper_at(paper, 0, y);
        for (int32_t x = rect.x; x < rect.x + rect.w; x++)
            row[x] = colour | OPAQUE_ALPHA;
    }
}

void paint_outline(const Paper *paper, Rect rect, Colour colour)
{
    paint_rect(paper, (Rect){rect.x, rect.y, rect.w, 1}, colour);
    paint_rect(paper, (Rect){rect.x, rect.y + rect.h - 1, rect.w, 1}, colour);
    paint_rect(paper, (Rect){rect.x, rect.y, 1, rect.h}, colour);
    paint_rect(paper, (Rect){rect.x + rect.w - 1, rect.y, 1, rect.h}, colour);
}

/* It steps along the longer axis, and only where that crosses the paper. */
void paint_line(const Paper *paper, Point from, Point to, Colour colour)
{
    const bool is_steep = abs(to.y - from.y) > abs(to.x - from.x);
    const Point a = is_steep ? (Point){from.y, from.x} : from,
                b = is_steep ? (Point){to.y, to.x} : to;
    const int32_t last = min32(max32(a.x, b.x), is_steep ? paper->size.y : paper->size.x);
    for (int32_t along = max32(min32(a.x, b.x), 0); along <= last; along++) {
        const int32_t across =
            a.x == b.x ? a.y : a.y + (int32_t)((int64_t)(along - a.x) * (b.y - a.y) / (b.x - a.x));
        paint_rect(paper, is_steep ? (Rect){across, along, 1, 1} : (Rect){along, across, 1, 1},
                   colour);
    }
}

void paint_cross(const Paper *paper, Point at, Colour colour)
{
    paint_rect(paper, (Rect){at.x - CROSS_ARM, at.y, 2 * CROSS_ARM + 1, 1}, colour);
    paint_rect(paper, (Rect){at.x, at.y - CROSS_ARM, 1, 2 * CROSS_ARM + 1}, colour);
}

void paint_checks(const Paper *paper, Rect rect)
{
    const Rect shown = rect_intersection(rect, (Rect){0, 0, paper->size.x, paper->size.y});
    for (int32_t y = shown.y; y < shown.y + shown.h; y++) {
        Colour *row = paper_at(paper, shown.x, y);
        if (y > shown.y && (y - rect.y) % CHECK_SIDE) {
            memcpy(row, row - paper->size.x, (size_t)shown.w * sizeof *row);
            continue;
        }
        const int32_t first = shown.x - rect.x + y - rect.y - (y - rect.y) % CHECK_SIDE;
        for (int32_t x = 0; x < shown.w; x++)
            row[x] = ((first + x) & CHECK_SIDE ? ODD : CHECK) | OPAQUE_ALPHA;
    }
}

static void paint_run(Colour *restrict to, const Pixel *run, int32_t count, int32_t zoom,
                      const Colour *colours)
{
    for (int32_t column = 0; column < zoom; column++)
        for (ptrdiff_t x = 0; x < count; x++)
            to[x * zoom + column] = colours[run[x]] | OPAQUE_ALPHA;
}

void paint_zoomed(const Paper *paper, Point at, const Picture *picture, int32_t zoom,
                  const Colour *colours)
{
    const int32_t width = picture->box.w;
    for (int32_t y = 0; y < picture->box.h * zoom; y++) {
        const Pixel *row = picture_row(picture, y / zoom);
        for (int32_t x = 0; (x = end_of_run(row, x, width, true)) < width;) {
            const int32_t end = end_of_run(row, x, width, false);
            Colour *to = paper_at(paper, at.x + x * zoom, at.y + y);
            if (y % zoom)
                memcpy(to, to - paper->size.x, (size_t)(end - x) * (size_t)zoom * sizeof *to);
            else
                paint_run(to, row + x, end - x, zoom, colours);
            x = end;
        }
    }
}

void paint_paper(const Paper *paper, Point at, const Paper *part)
{
    for (size_t y = 0, width = (size_t)part->size.x; y < (size_t)part->size.y; y++)
        memcpy(paper->pixels + ((size_t)at.y + y) * (size_t)paper->size.x + at.x,
               part->pixels + y * width, width * sizeof(Colour));
}

void paint_text(const Paper *paper, Point at, const char *text, int32_t scale, Colour colour)
{
    for (; *text; text++, at.x += LETTER_WIDTH * scale) {
        const uint8_t letter = (uint8_t)*text;
        const uint64_t glyph = glyphs[glyphs[letter] || letter == ' ' ? letter : '?'];
        for (int32_t y = 0; y < LETTER_HEIGHT; y++)
            for (int32_t x = 0; x < GLYPH_COLUMNS; x++)
                if (glyph >> ((LETTER_HEIGHT - 1 - y) * 8 + GLYPH_COLUMNS - 1 - x) & 1)
                    paint_rect(paper, (Rect){at.x + x * scale, at.y + y * scale, scale, scale},
                               colour);
    }
}

int32_t text_width(const char *text, int32_t scale)
{
    return (int32_t)strlen(text) * LETTER_WIDTH * scale;
}

Point flow_add(Flow *flow, Point size)
{
    if (flow->next.x && flow->next.x + size.x > flow->limit)
        flow->next = (Point){0, flow->size.y + flow->gap};
    const Point at = flow->next;
    flow->next.x += size.x + flow->gap;
    flow->size = (Point){max32(flow->size.x, at.x + size.x), max32(flow->size.y, at.y + size.y)};
    return at;
}
