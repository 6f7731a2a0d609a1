#include "z80/z80code.h"

#include "cpu/z80_run.h"
#include "packed.h"
#include "z80/plan.h"

static void encode(const Encoding *encoding, Buffer *out)
{
    z80_compile(encoding->scratch, &encoding->picture, (int32_t)packed_indent(encoding), out);
}

/* Code can't clip, so it is of no use for a picture that overhangs the screen in some phase. */
static const Format *choose(const Encoding *encoding)
{
    const Rect box = encoding->picture.box;
    return box.w + 7 > ZX_COLUMNS * 8 || box.h > ZX_ROWS ? &spectrum_mask : &spectrum_code;
}

/* The mean over y & 7, from the top of the screen. */
static uint32_t cycles(const Payload *payload, Arena *scratch)
{
    const unsigned columns = payload_columns(payload, 8);
    /* With no pitch, all rows are drawn on one. */
    Z80Call call = {.code = payload->bytes,
                    .box = ARENA_NEW(scratch, uint8_t, columns),
                    .columns = columns,
                    .rows = (unsigned)payload->height};
    uint32_t total = 0;
    for (; call.y < ZX_CELL_ROWS; call.y++)
        (void)z80_run(&call, &total); /* faults are for the check to report */
    return (total + ZX_CELL_ROWS / 2) / ZX_CELL_ROWS;
}

static void emulate(const SprJob *job)
{
    const Payload code = job_code(job);
    job_fault(job, z80_run_everywhere((Z80Call){.code = code.bytes,
                                                .box = job->to,
                                                .pitch = (size_t)job->surface->pitch,
                                                .columns = payload_columns(&code, 8),
                                                .rows = job->height}));
}

const Format spectrum_code = {.name = "code",
                              .cpu = "z80",
                              .blitter = &spectrum_code_decoder,
                              .emulate = emulate,
                              .encode = encode,
                              .cycles = cycles,
                              .choose = choose,
                              .fallback = &spectrum_mask,
                              .usual_phases = 8,
                              .most_phases = 8};
