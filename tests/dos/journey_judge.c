/* Judges the film of guest/journey.c, on standard input. It shares no code with sprc. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "guest/journey.h"

enum { WIDTH = 320, MOST_ROWS = 480 };

static uint8_t picture[MOST_ROWS][WIDTH][3];
static int rows;

static bool next_picture(void)
{
    return fread(&rows, sizeof rows, 1, stdin) && rows > 0 && rows <= MOST_ROWS &&
           fread(picture, sizeof *picture, (size_t)rows, stdin) == (size_t)rows;
}

static int repeated(int at, int length)
{
    return (at % length + length) % length;
}

static int index_shown(int frame, int left, int top, int x, int y)
{
    if (y >= VIEW_LINES)
        return PANEL_COLOUR;
    if (x >= BOX_X(frame) && x < BOX_X(frame) + BOX && y >= BOX_Y(frame) && y < BOX_Y(frame) + BOX)
        return BOX_COLOUR;
    x = repeated(left + x, COLUMNS * TILE);
    y = repeated(top + y, ROWS * TILE);
    return TILE_PIXEL(CELL(x / TILE, y / TILE), x % TILE, y % TILE);
}

/* In the BIOS's colours that are used, each bit of an index lights a channel. */
static bool shows(int frame, int left, int top)
{
    if (rows % LINES)
        return false;
    for (int row = 0; row < rows; row++)
        for (int x = 0; x < WIDTH; x++) {
            const uint8_t *rgb = picture[row][x];
            const int index = (rgb[0] >> 7) * 4 + (rgb[1] >> 7) * 2 + (rgb[2] >> 7);
            if (index != index_shown(frame, left, top, x, row / (rows / LINES)))
                return false;
        }
    return true;
}

/* From a journey's first picture on, each must be the next, with nothing half drawn between. */
static bool shows_journey(void)
{
    int frame = 0, left = 0, top = 0;
    for (int leg = 0; leg < LEGS; leg++)
        for (int step = 0; step < legs[leg][0]; step++, frame++) {
            bool found = false;
            left += legs[leg][1];
            top += legs[leg][2];
            while (next_picture() && !(found = shows(frame, left, top)) && !frame)
                continue;
            if (!found) {
                (void)fprintf(stderr, "frame %d is wrong\n", frame);
                return false;
            }
        }
    return true;
}

int main(void)
{
    for (int pages = FEWEST_PAGES; pages <= MOST_PAGES; pages++)
        if (!shows_journey()) {
            (void)fprintf(stderr, "that is on %d pages\n", pages);
            return EXIT_FAILURE;
        }
    return EXIT_SUCCESS;
}
