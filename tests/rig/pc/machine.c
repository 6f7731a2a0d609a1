#include "machine.h"

#include "blit/core/sprbytes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <x86emu.h>

enum { PREFIX_BYTES = 0x100, NOWHERE = MACHINE_MEMORY };
enum { MAX_STEPS = 50000000, LONGEST_INSTRUCTION = 8 };
enum { DAC_WRITE_INDEX = 0x3C8, DAC_DATA = 0x3C9, INPUT_STATUS = 0x3DA };
enum { ATTRIBUTE = 0x3C0, CRTC_VALUE = 0x3D5 };
enum { OUT_STEPS = 3 }; /* DOSBox holds a port write up for this long, at its default speed */
enum { CARRY = 1, DIRECTION = 0x400 };

static void fail(Machine *machine, const char *fault)
{
    if (!machine->fault)
        machine->fault = fault;
}

/* ---- The hardware ---- */

enum { SEQUENCER = 0x3C4, GRAPHICS = 0x3CE };

static void write_port(Machine *machine, uint32_t port, uint8_t value)
{
    if (port == DAC_WRITE_INDEX)
        machine->dac_position = value * 3U;
    else if (port == DAC_DATA)
        machine->dac[machine->dac_position++ % sizeof machine->dac] = value;
    else if (!planes_out(&machine->planes, port, value))
        fail(machine, "wrote to an unknown port");
    if (port == CRTC_VALUE && machine->planes.crtc.index == START_LOW)
        machine->start_set_at = machine->status_reads;
    if (port == ATTRIBUTE)
        machine->panning_set_at = machine->status_reads;
}

/* The retrace bit is set for eight reads in every sixteen, and the blanking bit with it. */
static uint32_t read_port(Machine *machine, uint32_t port)
{
    if (port != INPUT_STATUS)
        fail(machine, "read an unknown port");
    machine->planes.attribute_value_is_next = false;
    return machine->status_reads++ & 8 ? 9 : 0;
}

static bool in_planes(const Machine *machine, uint32_t address)
{
    return address / SEGMENT_BYTES == VIDEO_SEGMENT >> 12 && planes_are_on(&machine->planes);
}

static void write_byte(Machine *machine, uint32_t address, uint8_t value)
{
    if (in_planes(machine, address))
        planes_write(&machine->planes, (uint16_t)address, value);
    else
        machine->memory[address] = value;
}

static uint8_t read_byte(Machine *machine, uint32_t address)
{
    return in_planes(machine, address) ? planes_read(&machine->planes, (uint16_t)address)
                                       : machine->memory[address];
}

static void charge(Machine *machine, Cost cost)
{
    machine->cost = cost_sum(machine->cost, cost);
    if (machine->probe.inside)
        machine->probe.cost = cost_sum(machine->probe.cost, cost);
}

static bool crosses(const Fence *fence, uint32_t address, unsigned size)
{
    return fence->segment && address - fence->segment * 16U < SEGMENT_BYTES &&
           (address < fence->first || address + size > fence->end);
}

static unsigned on_access(x86emu_t *cpu, u32 address, u32 *value, unsigned type)
{
    Machine *machine = cpu->_private;
    const unsigned kind = type & ~0xFFU, size = 1U << ((type & 0xFF) % X86EMU_MEMIO_8_NOPERM);
    if (kind == X86EMU_MEMIO_O || address / SEGMENT_BYTES == VIDEO_SEGMENT >> 12)
        charge(machine, (Cost){.steps = kind == X86EMU_MEMIO_O ? OUT_STEPS - 1 : 0,
                               .transfers = (address % 2 + size + 1) / 2});
    if (kind == X86EMU_MEMIO_O) {
        for (unsigned i = 0; i < size; i++)
            write_port(machine, address + i, (uint8_t)(*value >> 8 * i));
    } else if (kind == X86EMU_MEMIO_I) {
        *value = read_port(machine, address);
    } else if (address > MACHINE_MEMORY - size) {
        fail(machine, "reached past the first megabyte");
    } else if (crosses(&machine->fence, address, size)) {
        fail(machine, "crossed the fence");
    } else if (kind == X86EMU_MEMIO_W) {
        for (unsigned i = 0; i < size; i++)
            write_byte(machine, address + i, (uint8_t)(*value >> 8 * i));
        machine->paused |= address == machine->pause_at;
    } else {
        *value = 0;
        for (unsigned i = 0; i < size; i++)
            *value |= (u32)read_byte(machine, address + i) << 8 * i;
    }
    return 0;
}

static uint16_t read_file(Machine *machine, uint32_t to, size_t count)
{
    const size_t left = machine->file.size - machine->file_position;
    count = count < left ? count : left;
    memcpy(machine->memory + to, machine->file.data + machine->file_position, count);
    machine->file_position += count;
    return (uint16_t)count;
}

/* The video modes of the BIOS, one file, and as much more of DOS as a C library needs to start. */
static int on_interrupt(x86emu_t *cpu, u8 number, unsigned type)
{
    enum { VIDEO = 0x10, SET_MODE = 0, GET_MODE = 0x0F, DOS = 0x21, VERSION = 0x30, EXIT = 0x4C };
    enum { GET_DISPLAY = 0x1A, COLOUR_VGA = 8, OPEN = 0x3D, READ = 0x3F };
    Machine *machine = cpu->_private;
    const uint8_t function = cpu->x86.R_AH;
    (void)type;
    cpu->x86.R_FLG &= ~(u32)CARRY;
    if (number == VIDEO && function == SET_MODE)
        machine->planes.sequencer = (RegisterFile){0};
    if (number == VIDEO && function == SET_MODE)
        machine->video_mode = cpu->x86.R_AL;
    else if (number == VIDEO && function == GET_MODE)
        cpu->x86.R_AL = machine->video_mode;
    else if (number == VIDEO && function == GET_DISPLAY)
        cpu->x86.R_AL = GET_DISPLAY, cpu->x86.R_BX = COLOUR_VGA;
    else if (number == DOS && function == VERSION)
        cpu->x86.R_AX = 2;
    else if (number == DOS && function == OPEN)
        machine->file_position = 0;
    else if (number == DOS && function == READ)
        cpu->x86.R_AX = read_file(machine, cpu->x86.R_DS_BASE + cpu->x86.R_DX, cpu->x86.R_CX);
    else if (number != DOS || function == EXIT)
        fail(machine, "crashed or ended");
    return 1;
}

/* libx86emu drops the top four flags, by which a program tells one CPU from another. */
static void keep_high_flags(Machine *machine, uint8_t opcode)
{
    enum { PUSHF = 0x9C, POPF = 0x9D, SET_ON_8088 = 0xF0, FREE_ON_386 = 0x70 };
    const x86emu_regs_t *now = &machine->cpu->x86;
    uint8_t *high = machine->memory + now->R_SS_BASE + now->R_SP + 1;
    if (machine->pushed_flags)
        *high |= machine->is_386 ? machine->high_flags : SET_ON_8088;
    if (opcode == POPF)
        machine->high_flags = *high & FREE_ON_386;
    machine->pushed_flags = opcode == PUSHF;
}

/* ---- Timing ---- */

static Registers registers_of(const x86emu_t *cpu)
{
    const x86emu_regs_t *now = &cpu->x86;
    return (Registers){now->R_EAX, now->R_EBX, now->R_ECX, now->R_EDX,
                       now->R_ESI, now->R_EDI, now->R_EBP, now->R_SP,
                       now->R_DS,  now->R_ES,  now->R_SS,  (now->R_FLG & DIRECTION) != 0};
}

/* An instruction's cost is known once it has run: `at` is where it went. */
static void charge_last(Machine *machine, uint32_t at)
{
    const X86Instruction *last = &machine->last;
    const uint16_t count = last->repeats ? (uint16_t)(machine->last_cx - machine->cpu->x86.R_CX)
                                         : machine->last_cx & 0xFF;
    const uint64_t before = machine->clock.cycles;
    if (!machine->is_386)
        x86_tick(&machine->clock, last, at != machine->last_at + last->size, count);
    charge(machine, (Cost){.cycles = machine->clock.cycles - before,
                           .steps = last->repeats && count ? count : 1});
}

static void follow_probe(Machine *machine, uint32_t at)
{
    Probe *probe = &machine->probe;
    const x86emu_t *cpu = machine->cpu;
    if (probe->inside && cpu->x86.R_IP == probe->return_ip && cpu->x86.R_SP > probe->before.sp) {
        probe->inside = false;
        probe->returned = true;
        probe->after = registers_of(cpu);
    } else if (!probe->inside && at == probe->entry) {
        probe->inside = true;
        probe->return_ip = SPR_U16(machine->memory + cpu->x86.R_SS_BASE + cpu->x86.R_SP);
        probe->before = registers_of(cpu);
    }
}

/* All that counting steps needs to know of an instruction. */
static bool repeats(const uint8_t *code)
{
    enum { REP = 0xF3, OPERAND_SIZE = 0x66, ADDRESS_SIZE = 0x67 };
    while (*code == OPERAND_SIZE || *code == ADDRESS_SIZE)
        code++;
    return *code == REP;
}

static int on_instruction(x86emu_t *cpu)
{
    Machine *machine = cpu->_private;
    const uint32_t at = cpu->x86.R_CS_BASE + cpu->x86.R_IP;
    if (machine->last_at != NOWHERE)
        charge_last(machine, at);
    else if (!machine->timed)
        machine->cost.steps++;
    machine->last_at = NOWHERE;
    follow_probe(machine, at);
    if (machine->cost.steps > MAX_STEPS || at > MACHINE_MEMORY - LONGEST_INSTRUCTION)
        fail(machine, "ran away");
    if (machine->paused || machine->fault || at == machine->return_at)
        return 1;
    keep_high_flags(machine, machine->memory[at]);
    if (machine->spoils_eax_at && machine->cost.steps >= machine->spoils_eax_at) {
        cpu->x86.R_EAX ^= 0x5A5A0000;
        machine->spoils_eax_at = 0;
    }
    if (!machine->timed)
        return 0;
    if (machine->is_386) {
        machine->last.repeats = repeats(machine->memory + at);
    } else if (!x86_decode(X86_8086, (Bytes){machine->memory + at, LONGEST_INSTRUCTION},
                           &machine->last)) {
        fail(machine, "ran an instruction that an 8088 lacks");
        return 1;
    }
    machine->last_at = at;
    machine->last_cx = cpu->x86.R_CX;
    return 0;
}

/* ---- Running ---- */

static void set_segment(x86emu_t *cpu, int index, unsigned value)
{
    x86emu_set_seg_register(cpu, cpu->x86.seg + index, (u16)value);
}

void machine_run(Machine *machine)
{
    machine->paused = false;
    machine->last_at = NOWHERE;
    machine->cost = (Cost){0};
    machine->clock = (X86Clock){.timing = &i8088_timing};
    machine->probe = (Probe){.entry = machine->probe.entry};
    x86emu_run(machine->cpu, 0);
}

static void push(Machine *machine, uint16_t value)
{
    x86emu_regs_t *now = &machine->cpu->x86;
    now->R_SP -= 2;
    store_u16(machine->memory + now->R_SS_BASE + now->R_SP, value);
}

uint16_t machine_call(Machine *machine, Address routine, Registers registers,
                      const uint16_t *arguments, size_t count)
{
    const Address home = {.offset = 0x500};
    x86emu_t *cpu = machine->cpu;
    const x86emu_regs_t program = cpu->x86;
    while (count)
        push(machine, arguments[--count]);
    push(machine, home.segment);
    push(machine, home.offset);
    cpu->x86.R_EAX = registers.ax;
    cpu->x86.R_EBX = registers.bx;
    cpu->x86.R_ECX = registers.cx;
    cpu->x86.R_EDX = registers.dx;
    cpu->x86.R_ESI = registers.si;
    cpu->x86.R_EDI = registers.di;
    cpu->x86.R_EBP = registers.bp;
    cpu->x86.R_EIP = routine.offset;
    set_segment(cpu, R_CS_INDEX, routine.segment);
    set_segment(cpu, R_DS_INDEX, registers.ds);
    set_segment(cpu, R_ES_INDEX, registers.es);
    machine->return_at = linear(home);
    machine_run(machine);
    machine->return_at = NOWHERE;
    const uint16_t result = cpu->x86.R_AX;
    cpu->x86 = program;
    return result;
}

/* ---- Loading ---- */

static void load_exe(Machine *machine, Bytes program)
{
    enum { FIXUPS = 6, HEADER = 8, SS = 14, SP = 16, IP = 20, CS = 22, FIXUP_TABLE = 24 };
    const unsigned base = PROGRAM_SEGMENT + PREFIX_BYTES / 16;
    const uint8_t *head = program.data, *fixup = head + SPR_U16(head + FIXUP_TABLE);
    const size_t skipped = (size_t)SPR_U16(head + HEADER) * 16;
    uint8_t *image = machine->memory + (size_t)base * 16;
    memcpy(image, head + skipped, program.size - skipped);
    for (unsigned left = SPR_U16(head + FIXUPS); left; left--, fixup += 4) {
        uint8_t *word = image + SPR_U16(fixup) + (size_t)SPR_U16(fixup + 2) * 16;
        store_u16(word, SPR_U16(word) + base);
    }
    set_segment(machine->cpu, R_CS_INDEX, base + SPR_U16(head + CS));
    set_segment(machine->cpu, R_SS_INDEX, base + SPR_U16(head + SS));
    machine->cpu->x86.R_EIP = SPR_U16(head + IP);
    machine->cpu->x86.R_ESP = SPR_U16(head + SP);
}

static void load(Machine *machine, Bytes program)
{
    enum { SIGNATURE = 0x20CD, MEMORY_END = 2, ENVIRONMENT = 0x2C, EMPTY_SEGMENT = 0x100 };
    uint8_t *prefix = machine->memory + linear((Address){.segment = PROGRAM_SEGMENT});
    store_u16(prefix, SIGNATURE);
    store_u16(prefix + MEMORY_END, VIDEO_SEGMENT);
    store_u16(prefix + ENVIRONMENT, EMPTY_SEGMENT);
    for (int index = R_ES_INDEX; index <= R_DS_INDEX; index++)
        set_segment(machine->cpu, index, PROGRAM_SEGMENT);
    machine->cpu->x86.R_EIP = PREFIX_BYTES;
    machine->cpu->x86.R_ESP = 0xFFFC;
    if (memcmp(program.data, "MZ", 2) == 0)
        load_exe(machine, program);
    else
        memcpy(prefix + PREFIX_BYTES, program.data, program.size);
}

static void release(void *cpu)
{
    x86emu_done(cpu);
}

Machine *machine_new(Arena *arena, Bytes program)
{
    Machine *machine = ARENA_NEW(arena, Machine, 1);
    machine->memory = ARENA_NEW(arena, uint8_t, MACHINE_MEMORY);
    machine->pause_at = machine->return_at = machine->probe.entry = NOWHERE;
    machine->video_mode = 3;
    machine->cpu = *arena_add_cleanup(arena, release) = x86emu_new(X86EMU_PERM_RWX, X86EMU_PERM_RW);
    machine->cpu->_private = machine;
    x86emu_set_memio_handler(machine->cpu, on_access);
    x86emu_set_intr_handler(machine->cpu, on_interrupt);
    x86emu_set_code_handler(machine->cpu, on_instruction);
    load(machine, program);
    return machine;
}

Bytes read_whole(Arena *arena, const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    Buffer contents = {.arena = arena};
    for (size_t got = 1; got; contents.size += got)
        got = fread(buffer_room(&contents, BUFSIZ), 1, BUFSIZ, file);
    (void)fclose(file);
    return buffer_bytes(&contents);
}
