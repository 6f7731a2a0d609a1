/* The parts of a Format that all x86 code shares: it is timed, and checked, by running it. */
#ifndef SPRC_CODEGEN_X86_FORMAT_H
#define SPRC_CODEGEN_X86_FORMAT_H

#include "codegen/x86_costs.h"
#include "cpu/x86_run.h"
#include "format.h"

/* Such a Format's context. */
typedef struct X86Format {
    const X86CostModel *model;
    X86Contract contract;
    bool planar;
} X86Format;

static inline const X86CostModel *x86_model_of(const Format *format)
{
    return ((const X86Format *)format->context)->model;
}

uint32_t x86_cycles(const Payload *payload, Arena *scratch);
void x86_emulate_16(const SprJob *job);
void x86_emulate_real_386(const SprJob *job);
void x86_emulate_32(const SprJob *job);

#endif
