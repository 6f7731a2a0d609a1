/* Copies a rectangle onto itself in every direction, within a surface and to a part of it. */
#include "machine.h"

enum { PITCH = 23, ROWS = 9, LEFT = 5, TOP = 3, WIDTH = 12, HEIGHT = 4, INSET = PITCH + 1 };

static SprByte pixels[PITCH * ROWS];

static int is_exact(int x, int y, int inset)
{
    static SprRect rect = {LEFT, TOP, WIDTH, HEIGHT};
    SprSurface whole, part;
    int at;
    for (at = 0; at < PITCH * ROWS; at++)
        pixels[at] = (SprByte)at;
    spr_surface(&whole, pixels, PITCH, ROWS, PITCH);
    spr_surface(&part, pixels + inset * INSET, PITCH - inset, ROWS - inset, PITCH);
    spr_copy_rect(&part, x - inset, y - inset, &whole, &rect);
    for (at = 0; at < PITCH * ROWS; at++) {
        const int across = at % PITCH - x, down = at / PITCH - y;
        const int copied = across >= 0 && across < WIDTH && down >= 0 && down < HEIGHT;
        if (pixels[at] != (copied ? (TOP + down) * PITCH + LEFT + across : at))
            return 0;
    }
    return 1;
}

int main(void)
{
    int x, y, exact = 1;
    for (y = 1; y <= ROWS - HEIGHT; y++)
        for (x = 1; x <= PITCH - WIDTH; x++)
            exact &= is_exact(x, y, 0) & is_exact(x, y, 1);
    say(exact ? "exact" : "a wrong pixel");
    return 0;
}
