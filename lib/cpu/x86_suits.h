/* Which instructions each contract allows. An 8086's sprite may use all that x86_run.c knows. */
#ifndef SPRC_CPU_X86_SUITS_H
#define SPRC_CPU_X86_SUITS_H

#include "cpu/x86_run.h"

static inline bool suits_flat_sprite(const X86Instruction *now)
{
    const bool whole_register = now->to.place == X86_IN_REGISTER && now->width == 4;
    switch (now->operation) {
    case X86_STOS:
    case X86_MOVS:
    case X86_OUT:
        return true;
    case X86_MOV:
        return now->to.place != X86_IN_SEGMENT &&
               (now->from.place == X86_IN_REGISTER || now->from.place == X86_IN_CODE);
    case X86_LEA:
        return whole_register && now->from.place == X86_IN_MEMORY;
    case X86_XOR:
        return whole_register && now->from.place == X86_IN_REGISTER &&
               now->from.number == now->to.number;
    case X86_ADD:
    case X86_ADC:
    case X86_INC:
    case X86_DEC:
    case X86_XCHG:
    case X86_PUSH:
    case X86_POP:
        return whole_register && now->from.place != X86_IN_MEMORY;
    case X86_ROL:
        return now->to.place == X86_IN_REGISTER && now->width == 1;
    default:
        return now->operation == X86_RET && now->size == 1;
    }
}

/* Real mode faults at an offset past 16 bits, so only LEA, which reads nothing, may have one. */
static inline bool suits_real_386(const X86Instruction *now)
{
    const X86Operation operation = now->operation;
    if (now->wide_address)
        return operation == X86_LEA && now->width == 2 && now->from.place == X86_IN_MEMORY;
    if (operation == X86_MOV && now->width == 4)
        return now->to.place != X86_IN_SEGMENT && now->from.place != X86_IN_SEGMENT;
    return now->width < 4 || operation == X86_STOS || operation == X86_MOVS;
}

/* It has no use for SI, and changes no register but EAX, ECX and EDI. */
static inline bool suits_real_386_sprite(const X86Instruction *now)
{
    const X86Operation operation = now->operation;
    if (operation == X86_STOS || operation == X86_OUT || operation == X86_RETF)
        return true;
    const unsigned reg = now->width == 1 ? now->to.number & 3U : now->to.number;
    const bool is_free = now->to.place == X86_IN_REGISTER && (reg <= X86_CX || reg == X86_DI);
    return (operation == X86_MOV || operation == X86_ADD || operation == X86_ADC ||
            operation == X86_ROL) &&
           (is_free || now->to.place == X86_IN_MEMORY) && now->from.place != X86_IN_MEMORY;
}

/* It must keep BX, BP and the segments. Mode X's latches hold one byte of each plane. */
static inline bool suits_shape(const X86Instruction *now, const X86Call *call)
{
    const X86Operation operation = now->operation;
    if (operation == X86_MOVS)
        return now->override == X86_NO_OVERRIDE && !(call->planar && now->width > 1);
    if (operation == X86_RETF || operation == X86_RET)
        return now->size == 1;
    return (operation == X86_ADD || operation == X86_MOV || operation == X86_INC ||
            operation == X86_DEC || operation == X86_LEA) &&
           now->width == (call->flat ? 4 : 2) && now->to.place == X86_IN_REGISTER &&
           (now->to.number < X86_BX || now->to.number > X86_BP) &&
           (now->from.place != X86_IN_MEMORY || operation == X86_LEA) &&
           now->from.place != X86_IN_SEGMENT;
}

static inline bool suits_contract(const X86Instruction *now, const X86Call *call)
{
    if (call->contract == X86_DRAWS_32)
        return suits_flat_sprite(now);
    if (call->real_386 && !suits_real_386(now))
        return false;
    if (call->contract == X86_COPIES_SHAPE)
        return suits_shape(now, call);
    return !call->real_386 || suits_real_386_sprite(now);
}

#endif
