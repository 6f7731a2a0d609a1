/*
 * xt PROGRAM.COM SCAN-CODE...: runs a program on a model of the PC/XT, and types at it.
 *
 * The XT's keyboard shifts a code into a latch, which raises IRQ 1 and holds the keyboard off until
 * bit 7 of port 61h has been set and cleared again. Like DOS 2, the model has no mouse vector.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <x86emu.h>

enum { PROGRAM = 0x1000, START = 0x100, KEYBOARD_VECTOR = 9, DOS = 0x21 };
enum { PIC = 0x20, END_OF_INTERRUPT = 0x20, LATCH = 0x60, CONTROL = 0x61, CLEAR = 0x80 };
enum { USUAL_CONTROL = 0x4D }; /* the keyboard's clock runs, and the speaker's gate is open */
#define BIOS_HANDLER 0xF000E987U
enum { STEPS_A_KEY = 20011, SPARE_TURNS = 20 };

static x86emu_memio_handler_t access_memory;
static unsigned latch, control = USUAL_CONTROL;
static bool latch_full, in_service, ended;

static void fail(const char *why)
{
    fprintf(stderr, "%s\n", why);
    exit(EXIT_FAILURE);
}

static void write_port(unsigned port, unsigned value)
{
    if (port == PIC && value == END_OF_INTERRUPT) {
        in_service = false;
    } else if (port == CONTROL && (value & ~(unsigned)CLEAR) == USUAL_CONTROL) {
        control = value;
        if (value & CLEAR)
            latch = 0, latch_full = false;
    } else {
        fail("a write to a port changed what is not the keyboard's");
    }
}

static unsigned on_access(x86emu_t *cpu, u32 address, u32 *value, unsigned type)
{
    const unsigned kind = type & ~0xFFU;
    if (kind == X86EMU_MEMIO_X && !cpu->x86.R_CS)
        fail("it went through a null vector");
    if (kind == X86EMU_MEMIO_O)
        write_port(address, *value & 0xFFU);
    else if (kind != X86EMU_MEMIO_I)
        return access_memory(cpu, address, value, type);
    else if (address == LATCH || address == CONTROL)
        *value = address == LATCH ? latch : control;
    else
        fail("it read a port that an XT lacks");
    return 0;
}

static int on_interrupt(x86emu_t *cpu, u8 number, unsigned type)
{
    enum { SET_VECTOR = 0x25, VERSION = 0x30, GET_VECTOR = 0x35, WRITE = 0x40, EXIT = 0x4C };
    const unsigned vector = cpu->x86.R_AL * 4U;
    (void)type;
    if (number != DOS)
        fail("it called an interrupt that has no handler");
    cpu->x86.R_FLG = (cpu->x86.R_FLG & ~(u32)F_CF) | F_IF;
    if (cpu->x86.R_AH == SET_VECTOR) {
        x86emu_write_word(cpu, vector, cpu->x86.R_DX);
        x86emu_write_word(cpu, vector + 2, cpu->x86.R_DS);
    } else if (cpu->x86.R_AH == GET_VECTOR) {
        cpu->x86.R_BX = (u16)x86emu_read_word(cpu, vector);
        x86emu_set_seg_register(cpu, cpu->x86.R_ES_SEL, (u16)x86emu_read_word(cpu, vector + 2));
    } else if (cpu->x86.R_AH == VERSION) {
        cpu->x86.R_AX = 2;
    } else if (cpu->x86.R_AH == WRITE) {
        for (unsigned i = 0; i < cpu->x86.R_CX; i++)
            putchar((int)x86emu_read_byte(cpu, cpu->x86.R_DS_BASE + cpu->x86.R_DX + i));
    } else if (cpu->x86.R_AH == EXIT) {
        ended = true;
        x86emu_stop(cpu);
    }
    return 1;
}

static void push(x86emu_t *cpu, unsigned word)
{
    cpu->x86.R_SP -= 2;
    x86emu_write_word(cpu, cpu->x86.R_SS_BASE + cpu->x86.R_SP, word);
}

static void press(x86emu_t *cpu, unsigned code)
{
    latch = code;
    latch_full = in_service = true;
    push(cpu, cpu->x86.R_FLG);
    push(cpu, cpu->x86.R_CS);
    push(cpu, cpu->x86.R_IP);
    cpu->x86.R_FLG &= ~(u32)F_IF;
    cpu->x86.R_IP = (u16)x86emu_read_word(cpu, KEYBOARD_VECTOR * 4);
    x86emu_set_seg_register(cpu, cpu->x86.R_CS_SEL,
                            (u16)x86emu_read_word(cpu, KEYBOARD_VECTOR * 4 + 2));
}

static void load(x86emu_t *cpu, const char *path)
{
    enum { MEMORY_TOP = 2, TOP_SEGMENT = 0xA000, STACK = 0xFFFE, DOS_SEGMENT = 0x70 };
    enum { INT = 0xCD, RETURN_AND_POP = 0xCA };
    FILE *file = fopen(path, "rb");
    if (!file)
        fail("the program can't be read");
    for (unsigned at = 0; at < TOP_SEGMENT * 16; at += 4)
        x86emu_write_dword(cpu, at, 0);
    for (int byte, at = PROGRAM * 16 + START; (byte = getc(file)) != EOF; at++)
        x86emu_write_byte(cpu, (unsigned)at, (unsigned)byte);
    fclose(file);
    /* A C library's int86 goes by way of the vector. */
    static const unsigned char dos_entry[] = {INT, DOS, RETURN_AND_POP, 2, 0};
    for (unsigned i = 0; i < sizeof dos_entry; i++)
        x86emu_write_byte(cpu, DOS_SEGMENT * 16 + i, dos_entry[i]);
    x86emu_write_word(cpu, DOS * 4 + 2, DOS_SEGMENT);
    x86emu_write_dword(cpu, KEYBOARD_VECTOR * 4, BIOS_HANDLER);
    x86emu_write_word(cpu, PROGRAM * 16 + MEMORY_TOP, TOP_SEGMENT);
    x86emu_set_seg_register(cpu, cpu->x86.R_CS_SEL, PROGRAM);
    x86emu_set_seg_register(cpu, cpu->x86.R_DS_SEL, PROGRAM);
    x86emu_set_seg_register(cpu, cpu->x86.R_ES_SEL, PROGRAM);
    x86emu_set_seg_register(cpu, cpu->x86.R_SS_SEL, PROGRAM);
    cpu->x86.R_IP = START;
    cpu->x86.R_SP = STACK;
    cpu->x86.R_FLG |= F_IF;
}

int main(int argc, char **argv)
{
    x86emu_t *cpu = x86emu_new(X86EMU_PERM_RWX, 0);
    access_memory = x86emu_set_memio_handler(cpu, on_access);
    x86emu_set_intr_handler(cpu, on_interrupt);
    load(cpu, argv[1]);
    for (int turn = 0, next = 2; !ended; turn++) {
        if (turn > argc + SPARE_TURNS)
            fail("it hangs, waiting for a key");
        cpu->max_instr = cpu->x86.R_TSC + STEPS_A_KEY;
        x86emu_run(cpu, X86EMU_RUN_MAX_INSTR);
        if (!ended && next < argc && !latch_full && !(control & CLEAR) && !in_service &&
            cpu->x86.R_FLG & F_IF)
            press(cpu, (unsigned)strtoul(argv[next++], NULL, 16));
    }
    if (x86emu_read_dword(cpu, KEYBOARD_VECTOR * 4) != BIOS_HANDLER)
        fail("it left its handler in place");
    x86emu_done(cpu);
    return EXIT_SUCCESS;
}
