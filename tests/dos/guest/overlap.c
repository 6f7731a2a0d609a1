/*
 * Copies a rectangle onto itself in every direction, within a surface and to a part of it, and
 * fills it. The widths leave each count of bytes after their dwords, in short rows and in long.
 */
#include "machine.h"

enum { PITCH = 79, ROWS = 7, LEFT = 5, TOP = 2, HEIGHT = 3, INSET = PITCH + 1, COLOUR = 0xFE };
enum { WHOLE, PART, FILL };

static SprByte pixels[PITCH * ROWS];

static int is_exact(int x, int y, int width, int way)
{
    static SprRect rect = {LEFT, TOP, 0, HEIGHT};
    const int inset = way == PART;
    SprSurface whole, part;
    int at, across, down;
    for (at = 0; at < PITCH * ROWS; at++)
        pixels[at] = (SprByte)at;
    spr_surface(&whole, pixels, PITCH, ROWS, PITCH);
    spr_surface(&part, pixels + inset * INSET, PITCH - inset, ROWS - inset, PITCH);
    rect.width = width;
    if (way == FILL) {
        spr_clip(&whole, x, y, width, HEIGHT);
        spr_fill(&whole, COLOUR);
    } else {
        spr_copy_rect(&part, x - inset, y - inset, &whole, &rect);
    }
    for (at = 0, down = -y; at < PITCH * ROWS; down++)
        for (across = -x; across < PITCH - x; across++, at++) {
            const int written = way == FILL ? COLOUR : (TOP + down) * PITCH + LEFT + across;
            const int inside = across >= 0 && across < width && down >= 0 && down < HEIGHT;
            if (pixels[at] != ((inside ? written : at) & 0xFF))
                return 0;
        }
    return 1;
}

int main(void)
{
    static int widths[] = {1, 2, 3, 4, 9, 14, 15, 64, 65, 66, 67, 0};
    int *width, x, y, way, exact = 1;
    for (width = widths; *width; width++)
        for (y = 1; y <= ROWS - HEIGHT; y++)
            for (x = 1; x <= LEFT * 2; x++)
                for (way = WHOLE; way <= FILL; way++)
                    exact &= is_exact(x, y, *width, way);
    say(exact ? "exact" : "a wrong pixel");
    return 0;
}
