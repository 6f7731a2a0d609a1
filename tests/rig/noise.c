/*
 * noise OUT.PNG KIND COUNT: writes a sheet of seeded noise, with holes.
 *
 *     planes  In all the colours that COUNT of the Amiga's planes can show.
 *     ehb, aga  The same in those modes. The right half of the top 16 rows has only 15 colours.
 *     primaries  In the BBC Micro's 8 colours, or in 4 that are not its usual ones. The right
 *             half has no black.
 *     runs    In white, and in black too if COUNT is 2. The top rows are scattered; below them come
 *             runs, which make whole bytes of one kind.
 *     cells   In the Spectrum's colours, for a background whose paper is colour COUNT. Each 8x8
 * cell has its own, and shows no other paper through its holes. The lower half has one ink. large
 * Five 200x180 frames in COUNT colours. No frame fits in one block, and with their mirror images
 * they make a bank of over 300 KB. screens Two 320x240 pictures in COUNT colours, with repeats for
 * LZ4. The lower has the holes.
 */
#include "random.h"

#include <png.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PIXELS = 5 * 200 * 180, RUNS_WIDTH = 300, PRIMARIES_WIDTH = 160, OPAQUE = UINT8_MAX };
enum { CELLS_SIDE = 128 };

typedef struct Rgba {
    uint8_t red, green, blue, alpha;
} Rgba;

static Rgba rgba(uint32_t red, uint32_t green, uint32_t blue, uint32_t opaque)
{
    return (Rgba){(uint8_t)red, (uint8_t)green, (uint8_t)blue, opaque ? OPAQUE : 0};
}

static Rgba in_planes(uint32_t seed, uint32_t count)
{
    const uint32_t colour = (seed >> 16) % (1U << count);
    return rgba(colour % 2 * 0xFF, colour / 2 % 4 * 0x55, colour / 8 * 0x44, seed >> 30);
}

/* A hardware sprite can show the pixels that have few colours. */
static uint32_t next_amiga_colour(uint32_t seed, uint32_t count)
{
    enum { WIDTH = 400, SPRITE_ROWS = 16, SPRITE_COLOURS = 15 };
    static uint32_t pixels;
    const uint32_t x = pixels % WIDTH, y = pixels++ / WIDTH;
    return (seed >> 16) % (x >= WIDTH / 2 && y < SPRITE_ROWS ? SPRITE_COLOURS : 1U << count);
}

/* 32 bright colours, whose halves all differ. */
static Rgba in_half_brite(uint32_t seed, uint32_t count)
{
    const uint32_t colour = next_amiga_colour(seed, count), shift = colour / 32;
    return rgba(((9 + colour % 4 * 2) >> shift) * 0x11, ((8 + colour / 4 % 4 * 2) >> shift) * 0x11,
                ((10 + colour / 16 % 2 * 5) >> shift) * 0x11, seed >> 30);
}

/* Neighbouring colours differ only in their low 4 bits. */
static Rgba in_24_bits(uint32_t seed, uint32_t count)
{
    const uint32_t colour = next_amiga_colour(seed, count);
    return rgba(colour, 0xFE - colour / 16 * 13, 0x21 + colour / 8 * 7, seed >> 30);
}

static Rgba in_primaries(uint32_t seed, uint32_t count)
{
    static const uint32_t four[] = {0, 2, 5, 6};
    static uint32_t pixels;
    const uint32_t least = pixels++ % PRIMARIES_WIDTH >= PRIMARIES_WIDTH / 2;
    const uint32_t index = least + (seed >> 16) % (count - least);
    const uint32_t colour = count == 4 ? four[index] : index;
    return rgba(colour % 2 * 0xFF, colour / 2 % 2 * 0xFF, colour / 4 * 0xFF, seed >> 30);
}

static Rgba in_runs(uint32_t seed, uint32_t count)
{
    enum { SCATTERED_ROWS = 16, RUN = 6, WHITE = 1 };
    static uint32_t pixels, kind;
    if (pixels++ < RUNS_WIDTH * SCATTERED_ROWS || (seed >> 8) % RUN == 0)
        kind = (seed >> 20) % (count + 1);
    const uint32_t grey = kind == WHITE ? 0xFF : 0;
    return rgba(grey, grey, grey, kind);
}

/* A bright cell would brighten the paper in its holes, unless that is black. */
static Rgba in_cells(uint32_t seed, uint32_t paper)
{
    enum { EMPTY, INK_ALONE, INK_ON_PAPER, SOLID, NORMAL = 0xD7, YELLOW = 6 };
    static uint32_t pixels;
    const uint32_t x = pixels % CELLS_SIDE, y = pixels++ / CELLS_SIDE;
    uint32_t cell = y / 8 * CELLS_SIDE + x / 8;
    for (int round = 0; round < 3; round++)
        cell = random32_next(cell ^ cell >> 13);
    /* Solid cells keep to the middle of the tests' frame, whose edges would make holes in them. */
    const bool is_solid = x >= 16 && x < 32 && y >= 16 && y < 32;
    const uint32_t kind = is_solid             ? SOLID
                          : y < CELLS_SIDE / 2 ? (cell >> 8) % SOLID
                                               : INK_ON_PAPER;
    const uint32_t ink = y < CELLS_SIDE / 2 ? cell >> 16 & 7 : YELLOW;
    const uint32_t other = kind == SOLID ? cell >> 20 & 7 : kind == INK_ALONE ? ink : paper;
    const bool is_bright = y < CELLS_SIDE / 2 && (kind == SOLID || !paper) && cell >> 24 & 1;
    const uint32_t level = is_bright ? 0xFF : NORMAL, colour = seed >> 20 & 1 ? ink : other;
    return rgba(colour / 2 % 2 * level, colour / 4 * level, colour % 2 * level,
                kind == SOLID || (kind != EMPTY && seed >> 30));
}

static Rgba scattered(uint32_t seed, uint32_t count)
{
    enum { PIXELS_A_HOLE = 24 };
    const uint32_t colour = (seed >> 20) % count;
    return rgba(colour % 6 * 51, colour / 6 % 6 * 51, colour / 36 * 51,
                (seed >> 8) % PIXELS_A_HOLE);
}

static Rgba with_repeats(uint32_t seed, uint32_t count)
{
    enum { WIDTH = 320, HEIGHT = 240, RUN = 12 };
    static Rgba above[WIDTH];
    static uint32_t pixels, is_new;
    const uint32_t x = pixels % WIDTH, y = pixels++ / WIDTH;
    if ((seed >> 4) % RUN == 0)
        is_new = seed >> 30 == 0;
    if (is_new || y == 0)
        above[x] = scattered(seed, count);
    above[x].alpha = y < HEIGHT ? OPAQUE : above[x].alpha;
    return above[x];
}

static const struct NoiseKind {
    const char *name;
    uint32_t width, height;
    Rgba (*pixel)(uint32_t seed, uint32_t count);
} kinds[] = {{"planes", 400, 240, in_planes},
             {"primaries", PRIMARIES_WIDTH, 255, in_primaries},
             {"runs", RUNS_WIDTH, 200, in_runs},
             {"large", 5 * 200, 180, scattered},
             {"screens", 320, 2 * 240, with_repeats},
             {"ehb", 400, 240, in_half_brite},
             {"aga", 400, 240, in_24_bits},
             {"cells", CELLS_SIDE, CELLS_SIDE, in_cells},
             {0}};

int main(int argc, char **argv)
{
    static Rgba pixels[MOST_PIXELS];
    const struct NoiseKind *kind = kinds;
    while (argc == 4 && kind->name && strcmp(kind->name, argv[2]) != 0)
        kind++;
    if (argc != 4 || !kind->name)
        return EXIT_FAILURE;
    const uint32_t count = (uint32_t)strtoul(argv[3], NULL, 10);
    for (uint32_t i = 0, seed = 1; i < kind->width * kind->height; i++) {
        seed = random32_next(seed);
        pixels[i] = kind->pixel(seed, count);
    }
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = kind->width,
                       .height = kind->height,
                       .format = PNG_FORMAT_RGBA};
    return !png_image_write_to_file(&image, argv[1], 0, pixels, 0, NULL);
}
