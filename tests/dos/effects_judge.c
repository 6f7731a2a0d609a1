/*
 * effects_judge dac|snow|split: judges what guest/effects.c did, from the shots or the film on
 * standard input, and day.pal and night.pal. It shares no code with sprc.
 */
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "guest/effects.h"

enum { WIDTH = 320, MOST_ROWS = 480, COLOURS = 256 };

typedef uint8_t Palette[COLOURS][3];

static Palette day, night;
static uint8_t picture[MOST_ROWS][WIDTH][3];
static int rows;

static void require(bool holds, const char *complaint, int number)
{
    if (!holds) {
        (void)fprintf(stderr, "%s %d\n", complaint, number);
        exit(EXIT_FAILURE);
    }
}

static void read_palette(const char *name, Palette palette, int colours)
{
    FILE *file = fopen(name, "rb");
    require(file && fread(palette, 3, COLOURS, file) == (size_t)colours, "no palette of", colours);
    (void)fclose(file);
}

/* The DAC's value for a channel that is `level` 64ths of the way to `goal`. */
static int faded(int own, int goal, int level)
{
    const double part = fmin(fmax(level, 0), 64) / 64;
    return (int)floor((own >> 2) * (1 - part) + (goal >> 2) * part + 0.5);
}

static void read_dac(Palette dac, int shot)
{
    static uint8_t memory[0x10000];
    require(fread(dac, sizeof(Palette), 1, stdin) && fread(memory, sizeof memory, 1, stdin),
            "there is no shot", shot);
}

static void turn(int *sources, const Change *change)
{
    int *range = sources + change->first, before[COLOURS];
    const int count = (int)change->count;
    memcpy(before, range, change->count * sizeof *range);
    for (int i = 0; i < count; i++)
        range[((i + change->steps) % count + count) % count] = before[i];
}

static void judge_dac(void)
{
    Palette bios, dac;
    int sources[COLOURS]; /* whose colour each index shows */
    for (int i = 0; i < COLOURS; i++)
        sources[i] = i;
    read_dac(bios, 0);
    for (int shot = 1; shot <= CHANGES; shot++) {
        const Change *change = &changes[shot - 1];
        const int colour[3] = {change->red, change->green, change->blue};
        turn(sources, change);
        read_dac(dac, shot);
        for (int i = 0; i < COLOURS * 3; i++) {
            const int index = i / 3, channel = i % 3, source = sources[index];
            const int goal = change->red == TO_NIGHT ? night[source][channel] : colour[channel];
            const bool reserved = index >= FIRST_RESERVED && index < FIRST_RESERVED + RESERVED;
            require(dac[index][channel] == (reserved
                                                ? bios[index][channel]
                                                : faded(day[source][channel], goal, change->level)),
                    "the DAC is wrong in shot", shot);
        }
    }
}

static bool next_picture(void)
{
    return fread(&rows, sizeof rows, 1, stdin) && rows > 0 && rows <= MOST_ROWS &&
           fread(picture, sizeof *picture, (size_t)rows, stdin) == (size_t)rows;
}

static bool same_rows(int a, int b)
{
    return memcmp(picture[a], picture[b], sizeof *picture) == 0;
}

/* The screen has upright stripes, so a colour that is set in mid-picture makes two rows differ. */
static void judge_snow(void)
{
    enum { SPARE_SCANS = 12 };
    int clean = 0;
    while (next_picture()) {
        if (memcmp(picture[rows - 1][COLOURS - 1], picture[rows - 1][COLOURS - 2], 3) == 0)
            continue; /* the last two stripes differ only while the bank's colours show */
        for (int row = SPARE_SCANS; row < rows; row++)
            require(same_rows(row, rows - 1), "a colour changed below scan line", row);
        clean++;
    }
    require(clean > CHANGES * 2, "the pictures are only", clean);
}

static int index_shown(const int *split, int flip, int x, int y)
{
    const int above = split[0] - split[1], surface = y < above ? flip % 2 : PANEL;
    x += y < above ? FLIP_X(flip) : 0;
    y += y < above ? FLIP_Y(flip) : -above;
    return x < MARK_WIDTH ? MARK(surface, y) : STRIPE(surface, x);
}

/* DOSBox may keep only five bits of a channel. */
static bool shows(const int *split, int flip)
{
    if (rows % split[0])
        return false;
    for (int i = 0; i < rows * WIDTH * 3; i++) {
        const int channel = i % 3, x = i / 3 % WIDTH, row = i / 3 / WIDTH;
        const int index = index_shown(split, flip, x, row / (rows / split[0]));
        if (picture[row][x][channel] >> 3 != faded(day[index][channel], 0, FLIP_LEVEL(flip)) >> 1)
            return false;
    }
    return true;
}

/* From a screen's first picture on, each must be the next: its page, place and colours at once. */
static void judge_split(void)
{
    for (int i = 0; i < SPLITS; i++) {
        do
            require(next_picture(), "no picture shows split", i);
        while (!shows(splits[i], 0));
        for (int flip = 1; flip < FLIPS; flip++)
            require(next_picture() && shows(splits[i], flip), "a flip is wrong in split", i);
    }
}

int main(int argc, char **argv)
{
    require(argc == 2, "the arguments are", argc - 1);
    read_palette("day.pal", day, COLOURS);
    read_palette("night.pal", night, NIGHT_COLOURS);
    if (strcmp(argv[1], "dac") == 0)
        judge_dac();
    else if (strcmp(argv[1], "snow") == 0)
        judge_snow();
    else
        judge_split();
    return EXIT_SUCCESS;
}
