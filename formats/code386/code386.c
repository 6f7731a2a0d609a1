#include "code386/code386.h"

#include "code386/routine.h"
#include "cpu/i386_run.h"
#include "machines/modex/modex.h"
#include "machines/vga/vga.h"

/* Whatever the picture, the result has no more stores and no more bytes than greedy code. */
static void encode(Script (*script_of)(const Encoding *, bool), const Encoding *encoding,
                   Buffer *out)
{
    Arena *scratch = encoding->scratch;
    const Script greedy = script_of(encoding, true), tuned = script_of(encoding, false);
    const Bytes bar = plain_routine(&greedy, scratch);
    const Script *script = tuned.stores.count <= greedy.stores.count ? &tuned : &greedy;
    Bytes code = tuned_routine(script, AIM_FAST, scratch);
    if (code.size >= bar.size)
        code = shorter(code, tuned_routine(script, AIM_SMALL, scratch));
    if (code.size >= bar.size)
        code = shorter(code, shorter(tuned_routine(&greedy, AIM_SMALL, scratch), bar));
    buffer_add(out, code.data, code.size);
}

static I386Call call_of(const Payload *payload, bool planar)
{
    return (I386Call){.code = payload->bytes,
                      .reach = payload_reach(payload, planar),
                      .planar = planar,
                      .alignment = (unsigned)payload->phase % 4};
}

static uint32_t cycles(I386Call call)
{
    I386Tally tally;
    /* Faults are for the check to report. */
    (void)i386_run(&call, &tally);
    return tally.cycles;
}

static void emulate(const SprJob *job, bool planar)
{
    const Payload code = job_code(job);
    I386Call call = call_of(&code, planar);
    call.box = job->to;
    call.rows = job_rows(job, &code, planar);
    call.plane_bytes = job->surface->plane_bytes;
    I386Tally tally;
    job_fault(job, i386_run(&call, &tally));
}

static void encode_linear(const Encoding *encoding, Buffer *out)
{
    encode(linear_script, encoding, out);
}

static uint32_t cycles_linear(const Payload *payload, Arena *scratch)
{
    (void)scratch;
    return cycles(call_of(payload, false));
}

static void emulate_linear(const SprJob *job)
{
    emulate(job, false);
}

const Format vga_code32 = {.name = "code",
                           .cpu = "386",
                           BLITTER(spr_vga_code32),
                           .emulate = emulate_linear,
                           .encode = encode_linear,
                           .cycles = cycles_linear,
                           .fallback = &vga_spans,
                           .most_phases = 4};

static void encode_planar(const Encoding *encoding, Buffer *out)
{
    encode(planar_script, encoding, out);
}

static uint32_t cycles_planar(const Payload *payload, Arena *scratch)
{
    (void)scratch;
    return cycles(call_of(payload, true));
}

static void emulate_planar(const SprJob *job)
{
    emulate(job, true);
}

const Format modex_code32 = {.name = "code",
                             .cpu = "386",
                             BLITTER(spr_modex_code32),
                             .emulate = emulate_planar,
                             .encode = encode_planar,
                             .cycles = cycles_planar,
                             .fallback = &modex_spans,
                             .usual_phases = SPR_PLANES,
                             .most_phases = SPR_PLANES};
