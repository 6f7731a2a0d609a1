/*
 * Compiled sprites for Mode X on the 8086.
 *
 * With a routine for each phase, pixels of one colour at one address share a write: see split.h.
 * A lone routine can't know which pixels share an address, so it draws every fourth column at a
 * time, and turns the caller's mask on to the next plane in between. Only long runs of a colour
 * can be painted through all planes, beforehand.
 */
#include "code/routine.h"
#include "code/running.h"
#include "code/split.h"
#include "machines/modex/modex.h"

#include <string.h>

/* Stands for a pixel that is opaque, and needs no more writes. */
enum { PAINTED = PIXEL_CLEAR + 1 };

/* A lone routine paints under only what is sure to repay the gaps and the change of mask. */
enum { SHORTEST_UNDER = 9, FEWEST_WRITES_UNDER = 8 };

/* In half cycles. They start from the bus time of each move, and are tuned on real art. */
static const SplitPrices prices = {.mask = 52,
                                   .first = 20,
                                   .second = 12,
                                   .new_first = 9,
                                   .new_second = 8,
                                   .new_apart = 5,
                                   .skip = 8,
                                   .nearby = 16,
                                   .elsewhere = 25};

static Pass pass_by_masks(const Encoding *encoding)
{
    const Split split = split_by_masks(&encoding->picture, encoding->phase, encoding->pitch,
                                       &prices, encoding->scratch);
    Cell *cells = ARENA_NEW(encoding->scratch, Cell, split.count);
    for (size_t i = 0; i < split.count; i++) {
        const MaskedWrite *write = &split.writes[i];
        cells[i] = (Cell){.address = (uint16_t)(write->row * encoding->pitch + write->column),
                          .value = write->colour,
                          .select = i == 0 || write[-1].mask != write->mask ? write->mask : 0};
    }
    return (Pass){cells, split.count};
}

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
static size_t paint_under(Cell *cells, Pixel *row, int32_t width, int32_t row_address)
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
        if (right - left < SHORTEST_UNDER)
            continue;
        for (unused = first; unused <= last; unused++)
            cells[count++] = (Cell){(uint16_t)(row_address + unused), (uint8_t)colour, 0};
        for (int32_t x = left; x < right; x++)
            row[x] = PAINTED;
    }
    for (int32_t x = 0; x < width; x++)
        row[x] = row[x] == PAINTED ? PIXEL_CLEAR : row[x];
    return count;
}

static Pass pass_by_planes(const Encoding *encoding)
{
    const Rect box = encoding->picture.box;
    const size_t width = (size_t)box.w, area = width * (size_t)box.h;
    /* Each write that paints under takes the place of several others. */
    Cell *cells = ARENA_NEW(encoding->scratch, Cell, area);
    Pixel *rest = ARENA_NEW(encoding->scratch, Pixel, area);
    size_t count = 0;
    for (int32_t y = 0; y < box.h; y++) {
        Pixel *row = rest + (size_t)y * width;
        memcpy(row, picture_row(&encoding->picture, y), width * sizeof *row);
        count += paint_under(cells + count, row, box.w, y * encoding->pitch);
    }
    Picture picture = {box, width, rest};
    if (count < FEWEST_WRITES_UNDER) {
        picture = encoding->picture;
        count = 0;
    }
    cells[0].select = ALL_PLANES;
    for (int32_t plane = 0; plane < PLANES; plane++) {
        const size_t first = count;
        count += cells_of_columns(cells + first, &picture, plane, PLANES, encoding->pitch);
        if (count > first)
            cells[first].select = (uint8_t)(SELECT_TURNED + plane);
    }
    return (Pass){cells, count};
}

static void encode(const Encoding *encoding, Buffer *out)
{
    const Pass pass = encoding->phases == 1 ? pass_by_planes(encoding) : pass_by_masks(encoding);
    routine_compile(&pass, encoding->scratch, out);
}

static uint32_t cycles(const Payload *payload, Arena *scratch)
{
    (void)scratch;
    return routine_cycles(payload, true);
}

static void emulate(const SprJob *job)
{
    routine_emulate(job, true);
}

const Format modex_code16 = {.name = "code",
                             .cpu = "8086",
                             BLITTER(spr_modex_code16),
                             .emulate = emulate,
                             .encode = encode,
                             .cycles = cycles,
                             .fallback = &modex_spans,
                             .usual_phases = PLANES,
                             .most_phases = PLANES};
