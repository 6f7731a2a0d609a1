/* Compiled sprites for mode 13h on the 8086. */
#include "code/routine.h"
#include "cpu/x86_run.h"
#include "linear/linear.h"

static void encode(const Encoding *encoding, Buffer *out)
{
    const Picture *picture = &encoding->picture;
    Cell *cells =
        ARENA_NEW(encoding->scratch, Cell, (size_t)picture->box.w * (size_t)picture->box.h);
    const Pass pass = {cells, cells_of_columns(cells, picture, 0, 1, encoding->pitch)};
    routine_compile(&pass, encoding->scratch, out);
}

static size_t reach(size_t width, size_t height, size_t pitch)
{
    return (height - 1) * pitch + width;
}

static uint32_t cycles(const Payload *payload, Arena *scratch)
{
    (void)scratch;
    I8088Clock clock = {0};
    /* Faults are for the check to report. */
    (void)x86_run(&(X86Call){
        .code = payload->bytes,
        .reach = reach((size_t)payload->width, (size_t)payload->height, (size_t)payload->pitch),
        .clock = &clock});
    return (uint32_t)clock.cycles;
}

static void emulate(const SprJob *job)
{
    const char *fault =
        x86_run(&(X86Call){.code = {job->payload, spr_block_size(job->bank, job->slot)},
                           .box = job->to,
                           .reach = reach(job->width, job->height, (size_t)job->surface->pitch)});
    if (fault)
        job_fault(job, fault);
}

const Format vga_code16 = {.name = "code",
                           .cpu = "8086",
                           BLITTER(spr_vga_code16),
                           .emulate = emulate,
                           .encode = encode,
                           .cycles = cycles,
                           .fallback = &vga_spans};
