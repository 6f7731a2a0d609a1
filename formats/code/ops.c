#include "code/ops.h"

#include "cpu/x86_emit.h"

void op_emit(Listing *listing, Op op)
{
    Buffer *out = &listing->code;
    if (op.kind >= OP_STORE && listing->copies)
        x86_override(out, X86_ES);
    switch (op.kind) {
    case OP_STOSB:
        x86_stosb(out);
        break;
    case OP_STOSW:
        x86_stosw(out);
        break;
    case OP_REP_STOSW:
        x86_rep(out);
        x86_stosw(out);
        break;
    case OP_MOVSB:
        x86_movsb(out);
        buffer_u8(&listing->data, op.value);
        break;
    case OP_MOVSW:
        x86_movsw(out);
        store_u16(buffer_extend(&listing->data, 2), op.value);
        break;
    case OP_SET:
        x86_mov_imm(out, op.reg, op.value);
        break;
    case OP_SET_HALF:
        x86_mov_half_imm(out, op.reg, (uint8_t)op.value);
        break;
    case OP_COPY:
        x86_mov(out, op.reg, op.from);
        break;
    case OP_COPY_HALF:
        x86_mov_half(out, op.reg, op.from);
        break;
    case OP_EXCHANGE:
        x86_xchg_ax(out, op.reg);
        break;
    case OP_SWAP:
        x86_xchg_halves(out, X86_AL, X86_AH);
        break;
    case OP_CBW:
        x86_cbw(out);
        break;
    case OP_INC:
        x86_inc(out, op.reg);
        break;
    case OP_DEC:
        x86_dec(out, op.reg);
        break;
    case OP_SUB:
        x86_arithmetic(out, X86_SUB, X86_DI, op.from);
        break;
    case OP_SBB:
        x86_arithmetic(out, X86_SBB, X86_DI, op.from);
        break;
    case OP_OUT:
        x86_out_byte(out);
        break;
    case OP_TURN:
        x86_rol_half(out, X86_AL);
        break;
    case OP_ADD_CARRY:
        x86_arithmetic_imm(out, X86_ADC, X86_DI, 0);
        break;
    case OP_SUB_OFFSET:
        x86_arithmetic_imm(out, X86_SUB, X86_DI, op.offset);
        break;
    case OP_STORE:
        x86_store(out, op.offset, op.from);
        break;
    case OP_STORE_HALF:
        x86_store_half(out, op.offset, op.from);
        break;
    case OP_STORE_WORD:
        x86_store_imm(out, op.offset, op.value);
        break;
    case OP_STORE_BYTE:
        x86_store_half_imm(out, op.offset, (uint8_t)op.value);
        break;
    default:
        break;
    }
}

void prices_measure(Prices *prices, bool copies, Arena *scratch)
{
    static const uint16_t offsets[OFFSET_FORMS] = {0, INT8_MAX, INT16_MAX};
    Listing sample = {.code.arena = scratch, .data.arena = scratch, .copies = copies};
    for (unsigned kind = 0; kind < OP_KINDS; kind++) {
        for (unsigned form = 0; form < (kind >= OP_SUB_OFFSET ? OFFSET_FORMS : 1); form++) {
            sample.code.size = sample.data.size = 0;
            op_emit(&sample, (Op){.kind = (uint8_t)kind, .offset = offsets[form]});
            X86Instruction instruction;
            x86_decode(buffer_bytes(&sample.code), &instruction);
            prices->of[kind][form] =
                (Price){i8088_work(&instruction, false, 0),
                        (int32_t)(sample.code.size + sample.data.size) * COST_OF_BYTE};
            if (kind == OP_REP_STOSW)
                prices->repeat = instruction;
        }
    }
}
