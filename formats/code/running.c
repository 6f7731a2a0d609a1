#include "code/running.h"

#include "cpu/x86_run.h"

static X86Call call_of(const Payload *payload, bool planar)
{
    return (X86Call){.code = payload->bytes,
                     .reach = payload_reach(payload, planar),
                     .planar = planar,
                     .alignment = planar ? (unsigned)payload->phase : 0};
}

uint32_t routine_cycles(const Payload *payload, bool planar)
{
    I8088Clock clock = {0};
    X86Call call = call_of(payload, planar);
    call.clock = &clock;
    (void)x86_run(&call); /* faults are for the check to report */
    return (uint32_t)clock.cycles;
}

void routine_emulate(const SprJob *job, bool planar)
{
    const Payload code = job_code(job);
    X86Call call = call_of(&code, planar);
    call.box = job->to;
    call.rows = job_rows(job, &code, planar);
    call.plane_bytes = planar ? job->surface->plane_bytes : 0;
    job_fault(job, x86_run(&call));
}
