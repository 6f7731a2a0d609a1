/* Shows hardware sprites' entries as their chips would, for tools and for tests of a game. */
#include "sprpack.h"

/* The loader gives `valid` an entry's flags too, in the high byte of the width. */
#define FLAGS(width) ((width) >> 8)
#define WIDTH(width) ((width)&0xFFU)
#define AMIGA_CHANNEL_BYTES(rows) (((rows) + 2UL) * 4)

static int nes_valid(SprData payload, unsigned size, unsigned width, unsigned height)
{
    (void)payload;
    return WIDTH(width) == 8 && (height == 8 || height == 16) && size == height * 2 &&
           !(FLAGS(width) & ((1U << SPR_ENTRY_FLIP_SHIFT) - 1));
}

static int c64_valid(SprData payload, unsigned size, unsigned width, unsigned height)
{
    const unsigned flags = FLAGS(width);
    (void)payload;
    return size == 63 && flags < 2 * SPR_ENTRY_EXPAND_Y &&
           WIDTH(width) == (flags & SPR_ENTRY_EXPAND_X ? 48U : 24U) &&
           height == (flags & SPR_ENTRY_EXPAND_Y ? 42U : 21U);
}

static int amiga_valid(SprData payload, unsigned size, unsigned width, unsigned height)
{
    const unsigned flags = FLAGS(width);
    (void)payload;
    return WIDTH(width) == 16 && !(flags & ~(unsigned)SPR_ENTRY_ATTACHED) &&
           size == AMIGA_CHANNEL_BYTES(height) * (flags ? 2 : 1);
}

#ifndef SPR_REAL_MODE
#define CLEAR (-1)

static unsigned bit_at(SprData row, unsigned x)
{
    return (unsigned)row[x / 8] >> (7 - x % 8) & 1;
}

static int chip_colour(const SprJob *job, unsigned number)
{
    return job->bank->state.head[SPR_HEAD_CHIP_COLOURS + number];
}

static int nes_pixel(const SprJob *job, unsigned x, unsigned y)
{
    const unsigned flip = (unsigned)job->view[SPR_ENTRY_FLAGS] >> SPR_ENTRY_FLIP_SHIFT;
    const unsigned column = flip & SPR_FLIP_X ? 7 - x : x;
    const unsigned row = flip & SPR_FLIP_Y ? job->height - 1 - y : y;
    const unsigned at = row / 8 * 16 + row % 8;
    const unsigned value = bit_at(job->payload + at, column) | bit_at(job->payload + at + 8, column)
                                                                   << 1;
    return value ? chip_colour(job, job->view[SPR_ENTRY_COLOUR] * 4U + value) : CLEAR;
}

static int c64_pixel(const SprJob *job, unsigned x, unsigned y)
{
    const unsigned flags = job->view[SPR_ENTRY_FLAGS];
    const unsigned at = (flags & SPR_ENTRY_EXPAND_Y ? y / 2 : y) * 3;
    const unsigned column = flags & SPR_ENTRY_EXPAND_X ? x / 2 : x;
    const SprData row = job->payload + at;
    const unsigned value = flags & SPR_ENTRY_MULTICOLOUR
                               ? bit_at(row, column & ~1U) << 1 | bit_at(row, column | 1)
                               : bit_at(row, column) << 1;
    if (value == 2)
        return job->view[SPR_ENTRY_COLOUR];
    return value ? chip_colour(job, value / 2) : CLEAR;
}

static int amiga_pixel(const SprJob *job, unsigned x, unsigned y)
{
    SprData row = job->payload + (y + 1UL) * 4;
    unsigned value = bit_at(row, x) | bit_at(row + 2, x) << 1, pair = 0;
    if (job->view[SPR_ENTRY_FLAGS] & SPR_ENTRY_ATTACHED) {
        row += AMIGA_CHANNEL_BYTES(job->height);
        value |= bit_at(row, x) << 2 | bit_at(row + 2, x) << 3;
    } else {
        while (pair < 3 && !(job->view[SPR_ENTRY_COLOUR] >> pair & 1))
            pair++;
    }
    return value ? chip_colour(job, pair * 4 + value) : CLEAR;
}

static void draw(const SprJob *job, int (*pixel)(const SprJob *job, unsigned x, unsigned y))
{
    const SprSurface *surface = job->surface;
    SprRect dot = {0, 0, 1, 1};
    unsigned x, y;
    for (y = job->skip_y; y < job->skip_y + job->rows; y++)
        for (x = job->skip_x; x < job->skip_x + job->columns; x++) {
            const int colour = pixel(job, x, y);
            if (colour == CLEAR)
                continue;
            dot.x = job->x + (int)x;
            dot.y = job->y + (int)y;
            if (surface->areas)
                surface->areas->fill(surface, &dot, colour);
            else
                surface->pixels[(long)dot.y * surface->pitch + dot.x] = (SprByte)colour;
        }
}

static void draw_nes(const SprJob *job)
{
    draw(job, nes_pixel);
}

static void draw_c64(const SprJob *job)
{
    draw(job, c64_pixel);
}

static void draw_amiga(const SprJob *job)
{
    draw(job, amiga_pixel);
}

int spr_chip_model(SprSurface *surface, int target, SprByte *pixels, int width, int height,
                   int pitch)
{
    surface->pixels = pixels;
    return spr_shape_surface(surface, target, 0, width, height, pitch);
}
#endif

const SprFormat spr_nes_hardware = {SPR_TARGET_NES, SPR_ID_HARDWARE,      1, 0,
                                    nes_valid,      SPR_DRAW(draw_nes, 0)};
const SprFormat spr_c64_hardware = {SPR_TARGET_C64, SPR_ID_HARDWARE,      1, 0,
                                    c64_valid,      SPR_DRAW(draw_c64, 0)};
const SprFormat spr_amiga_hardware = {SPR_TARGET_AMIGA, SPR_ID_HARDWARE,        1, 0,
                                      amiga_valid,      SPR_DRAW(draw_amiga, 0)};
