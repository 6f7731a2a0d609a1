#include "codegen/x86_format.h"

static X86Call call_of(const Payload *code, X86Contract contract, bool planar)
{
    const uint32_t columns = planar ? payload_columns(code, SPR_PLANES) : (uint32_t)code->width;
    return (X86Call){.contract = contract,
                     .code = code->bytes,
                     .planar = planar,
                     .reach = (size_t)(code->height - 1) * (size_t)code->pitch + columns,
                     .alignment = (unsigned)code->phase % 4,
                     .rows = {.code_pitch = (uint32_t)code->pitch, .columns = columns}};
}

uint32_t x86_cycles(const Payload *payload, Arena *scratch)
{
    (void)scratch;
    const X86Format *format = payload->format->context;
    X86Call call = call_of(payload, format->contract, format->planar);
    call.real_386 = format->model->mode == X86_REAL_386;
    call.timing = format->model->timing;
    X86Tally tally;
    (void)x86_run(&call, &tally); /* faults are for the check to report */
    return tally.cycles;
}

static void emulate(const SprJob *job, X86Contract contract, bool real_386)
{
    const Payload code = job_code(job);
    X86Call call = call_of(&code, contract, job->surface->plane_bytes != 0);
    call.real_386 = real_386;
    call.box = job->to;
    call.plane_bytes = job->surface->plane_bytes;
    call.rows.surface_pitch = (uint32_t)job->surface->pitch;
    job_fault(job, x86_run(&call, NULL));
}

void x86_emulate_16(const SprJob *job)
{
    emulate(job, X86_DRAWS_16, false);
}

void x86_emulate_real_386(const SprJob *job)
{
    emulate(job, X86_DRAWS_16, true);
}

void x86_emulate_32(const SprJob *job)
{
    emulate(job, X86_DRAWS_32, false);
}
