/*
 * Runs of opaque pixels.
 *
 *   index   row 0 | row 1 | ...            16 bits each: where the row's first run is
 *   run     skip | code | pixels ...       skip counts from the run before, or the row's start
 *   code    odd (bit 7) | last in its row (bit 6) | 48 - pairs of pixels
 *
 * Every row has a run. One with no pixels ends an empty row, or bridges a gap of more than 255.
 * Bare spans, for "clip": false, leave the index out.
 */
#include "machines/vga/vga.h"

enum { LONGEST_RUN = SPR_RUN_PAIRS * 2, LONGEST_SKIP = 255 };

static uint8_t *add_run(uint8_t *to, int32_t skip, const Pixel *pixels, int32_t length)
{
    *to++ = (uint8_t)skip;
    *to++ = (uint8_t)((length % 2 ? SPR_RUN_ODD : 0) | (SPR_RUN_PAIRS - (unsigned)length / 2));
    for (int32_t i = 0; i < length; i++)
        to[i] = (uint8_t)pixels[i];
    return to + length;
}

static void encode_row(const Pixel *row, int32_t width, Buffer *out)
{
    uint8_t *const start = buffer_room(out, (size_t)width * 2 + 2);
    uint8_t *to = start, *last_run = start;
    for (int32_t x = 0;;) {
        const int32_t gap_start = x;
        x = end_of_run(row, x, width, true);
        if (x == width)
            break;
        int32_t skip = x - gap_start;
        for (; skip > LONGEST_SKIP; skip -= LONGEST_SKIP)
            to = add_run(to, LONGEST_SKIP, row, 0);
        const int32_t first = x, limit = min32(width, x + LONGEST_RUN);
        x = end_of_run(row, x, limit, false);
        last_run = to;
        to = add_run(to, skip, row + first, x - first);
    }
    if (to == start)
        to = add_run(to, 0, row, 0);
    last_run[1] |= SPR_RUN_LAST;
    out->size += (size_t)(to - start);
}

static void encode_bare(const Encoding *encoding, Buffer *out)
{
    for (int32_t y = 0; y < encoding->picture.box.h; y++)
        encode_row(picture_row(&encoding->picture, y), encoding->picture.box.w, out);
}

static void encode(const Encoding *encoding, Buffer *out)
{
    const Picture *picture = &encoding->picture;
    const size_t index = out->size;
    buffer_extend(out, (size_t)picture->box.h * 2);
    for (int32_t y = 0; y < picture->box.h; y++) {
        store_u16(out->data + index + (size_t)y * 2, (int64_t)(out->size - index));
        encode_row(picture_row(picture, y), picture->box.w, out);
    }
}

const Format *simpler_if_never_clipped(const Encoding *encoding)
{
    return encoding->clip ? encoding->format : encoding->format->simpler;
}

static const struct SpanCosts {
    int32_t call, passing_index, row, run;
    UnitCosts units;
    int32_t empty_queue; /* after a run too short for the CPU to fetch ahead */
    int32_t no_pixels;   /* more again, for a run with no time at all to fetch in */
} span_costs[PC_KERNELS] = {{94, 24, 21, 43, {52, 26, 17}, 6, 5},
                            {128, 60, 16, 27, {10, 11, 10}, 0, 0},
                            {5, 3, 2, 5, {1, 1, 1}, 0, 0}};

static uint32_t run_cycles(const Payload *payload, size_t first_run)
{
    const struct SpanCosts *costs = &span_costs[kernels_of(payload)];
    int32_t cycles =
        costs->call + (first_run ? costs->passing_index : 0) + payload->height * costs->row;
    for (size_t at = first_run; at < payload->bytes.size;) {
        const int32_t length = (int32_t)SPR_RUN_LENGTH(payload->bytes.data[at + 1]);
        cycles += costs->run + units_cost(costs->units, length) +
                  (length < 2 ? costs->empty_queue : 0) + (length ? 0 : costs->no_pixels);
        at += 2 + (size_t)length;
    }
    return (uint32_t)cycles;
}

static uint32_t cycles(const Payload *payload, Arena *scratch)
{
    (void)scratch;
    return run_cycles(payload, (size_t)payload->height * 2);
}

static uint32_t bare_cycles(const Payload *payload, Arena *scratch)
{
    (void)scratch;
    return run_cycles(payload, 0);
}

const Format vga_spans = {.name = "spans",
                          BLITTER_AND_386(spr_vga_spans),
                          .encode = encode,
                          .cycles = cycles,
                          .choose = simpler_if_never_clipped,
                          .simpler = &vga_bare_spans};

const Format vga_bare_spans = {.name = "spans",
                               BLITTER_AND_386(spr_vga_bare_spans),
                               .encode = encode_bare,
                               .cycles = bare_cycles};
