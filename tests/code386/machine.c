#include "machine.h"

#include "support.h"

#include <x86emu.h>

enum { CODE = 0x400000, STACK = 0x800000, VIDEO = 0xAFF00, CALLER = 0x1234, STACK_BYTES = 20 };
enum { FLAT_CODE = 0xC9B, FLAT_DATA = 0xC93, MAP_MASK_PORT = 0x3C5 };

typedef struct Machine {
    const X86Call *call;
    uint32_t entry, box;
    uint8_t stack[STACK_BYTES];
    unsigned map_mask;
    X86Tally tally;
    bool strayed;
} Machine;

static uint8_t read_byte(Machine *machine, uint32_t address)
{
    if (address - STACK < STACK_BYTES)
        return machine->stack[address - STACK];
    if (address - machine->entry < machine->call->code.size)
        return machine->call->code.data[address - machine->entry];
    machine->strayed = true;
    return 0;
}

static void write_byte(Machine *machine, uint32_t address, uint8_t value)
{
    const X86Call *call = machine->call;
    if (address - STACK < STACK_BYTES) {
        machine->stack[address - STACK] = value;
    } else if (address - machine->box < call->reach) {
        for (size_t plane = 0; plane < PLANE_COUNT; plane++)
            if (machine->map_mask >> plane & 1)
                call->box[plane * call->plane_bytes + address - machine->box] = value;
    } else {
        machine->strayed = true;
    }
}

static unsigned on_access(x86emu_t *emu, u32 address, u32 *value, unsigned type)
{
    Machine *machine = emu->_private;
    const unsigned kind = type & ~0xFFU, width = type & 0xFF;
    const unsigned size = width == X86EMU_MEMIO_32 ? 4 : width == X86EMU_MEMIO_16 ? 2 : 1;
    if (kind == X86EMU_MEMIO_O) {
        machine->strayed |= address != MAP_MASK_PORT || size != 1 || !machine->call->planar;
        machine->map_mask = *value;
        machine->tally.port_writes++;
    } else if (kind == X86EMU_MEMIO_W) {
        for (unsigned i = 0; i < size; i++)
            write_byte(machine, address + i, (uint8_t)(*value >> 8 * i));
        machine->tally.stores += address < STACK;
        machine->tally.misaligned += address / 4 != (address + size - 1) / 4;
    } else {
        *value = 0;
        for (unsigned i = 0; i < size; i++)
            *value |= (u32)read_byte(machine, address + i) << 8 * i;
    }
    return 0;
}

static int on_instruction(x86emu_t *emu)
{
    const Machine *machine = emu->_private;
    return emu->x86.R_EIP - machine->entry >= machine->call->code.size;
}

static uint32_t random_dword(void)
{
    const uint32_t high = (uint32_t)random_below(1 << 16);
    return high << 16 | (uint32_t)random_below(1 << 16);
}

X86Tally emulate_flat(const X86Call *call)
{
    Machine machine = {.call = call,
                       .entry = CODE + (uint32_t)random_below(CODE / 2),
                       .box = VIDEO + (call->planar ? 0 : call->alignment),
                       .map_mask = call->planar ? random_dword() : 1};
    store_u32(machine.stack + STACK_BYTES - 4, CALLER);
    x86emu_t *emu = x86emu_new(X86EMU_PERM_RWX, X86EMU_PERM_RW);
    emu->_private = &machine;
    x86emu_set_memio_handler(emu, on_access);
    x86emu_set_code_handler(emu, on_instruction);
    emu->x86.R_CR0 |= 1;
    for (int i = R_ES_INDEX; i <= R_DS_INDEX; i++)
        emu->x86.seg[i] =
            (sel_t){.limit = UINT32_MAX, .sel = 8, .acc = i == R_CS_INDEX ? FLAT_CODE : FLAT_DATA};
    u32 *const kept[] = {&emu->x86.R_EBX, &emu->x86.R_EBP, &emu->x86.R_ESI, &emu->x86.R_EDI};
    u32 before[COUNT_OF(kept)];
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        *kept[i] = before[i] = random_dword();
    emu->x86.R_EAX = machine.box;
    emu->x86.R_EDX = call->planar ? 0x11U << call->alignment : random_dword();
    emu->x86.R_ECX = emu->x86.R_EIP = machine.entry;
    emu->x86.R_ESP = STACK + STACK_BYTES - 4;
    emu->x86.R_FLG |= random_dword() & F_CF;
    x86emu_run(emu, 0);

    const bool returned = emu->x86.R_EIP == CALLER && emu->x86.R_ESP == STACK + STACK_BYTES;
    bool tidy = !(emu->x86.R_FLG & F_DF);
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        tidy &= *kept[i] == before[i];
    x86emu_done(emu);
    ck_assert(returned);
    ck_assert(tidy);
    ck_assert(!machine.strayed);
    return machine.tally;
}
