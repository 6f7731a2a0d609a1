/*
 * Compiled sprites for Mode X on the 8086.
 *
 * With a routine for each phase, pixels of one colour at one address share a write: see split.h.
 * A lone routine can't know which pixels share an address, so it draws every fourth column at a
 * time, and turns the caller's mask on to the next plane in between.
 */
#include "code/routine.h"
#include "code/split.h"
#include "cpu/x86_run.h"
#include "planar/planar.h"

static Pass pass_by_masks(const Encoding *encoding)
{
    /* In half cycles. They start from the bus time of each move, and are tuned on real art. */
    const SplitPrices prices = {.mask = 40,
                                .first = 20,
                                .second = 10,
                                .new_first = 12,
                                .new_second = 8,
                                .skip = 8,
                                .nearby = 16,
                                .elsewhere = 22};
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

static Pass pass_by_planes(const Encoding *encoding)
{
    const Picture *picture = &encoding->picture;
    Cell *cells =
        ARENA_NEW(encoding->scratch, Cell, (size_t)picture->box.w * (size_t)picture->box.h);
    size_t count = 0;
    for (int32_t plane = 0; plane < PLANES; plane++) {
        const size_t first = count;
        count += cells_of_columns(cells + first, picture, plane, PLANES, encoding->pitch);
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

static size_t reach(size_t alignment, size_t width, size_t height, size_t pitch)
{
    return (height - 1) * pitch + (alignment + width + PLANES - 1) / PLANES;
}

static uint32_t cycles(const Payload *payload, Arena *scratch)
{
    (void)scratch;
    I8088Clock clock = {0};
    /* Faults are for the check to report. */
    (void)x86_run(&(X86Call){.code = payload->bytes,
                             .reach = reach((size_t)payload->phase, (size_t)payload->width,
                                            (size_t)payload->height, (size_t)payload->pitch),
                             .clock = &clock,
                             .planar = true,
                             .alignment = (unsigned)payload->phase});
    return (uint32_t)clock.cycles;
}

static void emulate(const SprJob *job)
{
    const char *fault = x86_run(&(X86Call){
        .code = {job->payload, spr_block_size(job->bank, job->slot)},
        .box = job->to,
        .reach = reach(job->alignment, job->width, job->height, (size_t)job->surface->pitch),
        .planar = true,
        .alignment = job->alignment,
        .plane_bytes = job->surface->plane_bytes});
    if (fault)
        job_fault(job, fault);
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
