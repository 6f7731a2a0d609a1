#include "cpu/m6502.h"

bool m6502_run(M6502 *cpu, Bytes code, size_t start)
{
    for (size_t at = start, steps = 0; at < code.size && steps < code.size; steps++) {
        const M6502Opcode opcode = code.data[at++];
        if (opcode == M6502_RTS)
            return true;
        if (opcode == M6502_SEC) {
            cpu->carry = true;
            continue;
        }
        if (opcode == M6502_TXA || opcode == M6502_TYA) {
            cpu->a = opcode == M6502_TXA ? cpu->x : cpu->y;
            continue;
        }
        if (at + 1 >= code.size) /* an operand, and at least a return */
            return false;
        const uint8_t operand = code.data[at++];
        const unsigned sum = (unsigned)cpu->a + operand + cpu->carry;
        switch (opcode) {
        case M6502_LDA_IMMEDIATE:
            cpu->a = operand;
            break;
        case M6502_LDX_IMMEDIATE:
            cpu->x = operand;
            break;
        case M6502_ADC_IMMEDIATE:
            cpu->a = (uint8_t)sum;
            cpu->carry = sum > UINT8_MAX;
            break;
        case M6502_CMP_IMMEDIATE:
        case M6502_CPX_IMMEDIATE:
            cpu->carry = (opcode == M6502_CMP_IMMEDIATE ? cpu->a : cpu->x) >= operand;
            break;
        case M6502_BCC:
        case M6502_BCS:
            if (cpu->carry == (opcode == M6502_BCS))
                at = at + operand - (operand > INT8_MAX ? 256 : 0);
            break;
        case M6502_STA_ABSOLUTE_X:
            if (code.data[at++] != cpu->page_number || operand + cpu->x > UINT8_MAX)
                return false;
            cpu->page[operand + cpu->x] = cpu->a;
            break;
        default:
            return false;
        }
    }
    return false;
}
