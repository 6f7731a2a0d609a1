/* The instructions that the 16-bit search chooses from: their bytes, and their price. */
#include "codegen/x86_16/search.h"

#include "cpu/x86_emit.h"

void code16_emit(Code16Output *output, Code16Op op)
{
    const X86Emitter x86 = {&output->code, X86_8086};
    const X86Address at = {op.reg == X86_BX ? X86_BX : X86_DI, (int16_t)op.offset};
    if (op.kind >= OP_STORE && output->copies)
        x86_op(x86, X86_OP_ES);
    if (op.kind == OP_REP_STOSW)
        x86_op(x86, X86_OP_REP);
    switch (op.kind) {
    case OP_STOSB:
    case OP_STOSW:
    case OP_REP_STOSW:
        x86_sized_op(x86, X86_OP_STOS, op.kind == OP_STOSB ? 1 : 2);
        break;
    case OP_MOVSB:
    case OP_MOVSW:
        x86_sized_op(x86, X86_OP_MOVS, op.kind == OP_MOVSB ? 1 : 2);
        x86_data(&output->data, op.kind == OP_MOVSB ? 1 : 2, op.value);
        break;
    case OP_SET:
    case OP_SET_HALF:
        x86_mov_imm(x86, op.kind == OP_SET_HALF ? 1 : 2, op.reg, op.value);
        break;
    case OP_COPY:
    case OP_COPY_HALF:
        x86_mov(x86, op.kind == OP_COPY_HALF ? 1 : 2, op.reg, op.from);
        break;
    case OP_EXCHANGE:
        x86_op_on(x86, X86_OP_XCHG_AX, op.reg);
        break;
    case OP_SWAP:
        x86_xchg_halves(x86, X86_AL, X86_AH);
        break;
    case OP_CBW:
        x86_op(x86, X86_OP_CBW);
        break;
    case OP_INC:
    case OP_DEC:
        x86_op_on(x86, op.kind == OP_INC ? X86_OP_INC : X86_OP_DEC, op.reg);
        break;
    case OP_SUB:
    case OP_SBB:
        x86_arithmetic(x86, op.kind == OP_SUB ? X86_SUB : X86_SBB, X86_DI, op.from);
        break;
    case OP_ADD:
    case OP_ADC:
        x86_arithmetic(x86, op.kind == OP_ADD ? X86_ADD : X86_ADC, X86_DI, op.from);
        break;
    case OP_OUT:
        x86_op(x86, X86_OP_OUT_DX_AL);
        break;
    case OP_ROTATE:
        x86_rol_half(x86, X86_AL);
        break;
    case OP_ADD_CARRY:
        x86_arithmetic_imm(x86, X86_ADC, X86_DI, 0);
        break;
    case OP_SUB_OFFSET:
    case OP_ADD_OFFSET:
        x86_arithmetic_imm(x86, op.kind == OP_SUB_OFFSET ? X86_SUB : X86_ADD, X86_DI, at.offset);
        break;
    case OP_STORE:
    case OP_STORE_HALF:
        x86_store(x86, op.kind == OP_STORE_HALF ? 1 : 2, at, op.from);
        break;
    default:
        x86_store_imm(x86, op.kind == OP_STORE_BYTE ? 1 : 2, at, op.value);
    }
}

static void price_op(Code16Price *price, const X86CostModel *model, Code16Output *sample,
                     Code16Op op, X86Instruction *instruction)
{
    sample->code.size = sample->data.size = 0;
    code16_emit(sample, op);
    x86_decode(X86_8086, buffer_bytes(&sample->code), instruction);
    const int32_t bytes = (int32_t)(sample->code.size + sample->data.size);
    const X86Work work = x86_work(model->timing, instruction, false, 0);
    price->surcharge = bytes * model->code16.byte + model->code16.instruction;
    for (int32_t before = 0; before <= work.full_queue; before++) {
        int32_t queue = before;
        price->after[before].cost =
            (int16_t)(x86_spend(&queue, &work) * COST_OF_CYCLE + price->surcharge);
        price->after[before].queue = (int16_t)queue;
    }
}

void code16_price_ops(Code16Prices *prices, const X86CostModel *model, bool copies, Arena *scratch)
{
    static const uint16_t offsets[OFFSET_FORMS] = {0, INT8_MAX, INT16_MAX};
    Code16Output sample = {.code.arena = scratch, .data.arena = scratch, .copies = copies};
    for (unsigned kind = 0; kind < OP_KINDS; kind++) {
        for (unsigned form = 0; form < (kind >= OP_SUB_OFFSET ? OFFSET_FORMS : 1); form++) {
            Code16Op op = {.kind = (uint8_t)kind, .offset = offsets[form]};
            X86Instruction instruction;
            price_op(&prices->of[kind][form], model, &sample, op, &instruction);
            if (kind == OP_REP_STOSW)
                prices->repeat = instruction;
            op.reg = X86_BX;
            if (kind >= OP_STORE)
                price_op(&prices->with_bx[kind][form], model, &sample, op, &instruction);
        }
    }
}
