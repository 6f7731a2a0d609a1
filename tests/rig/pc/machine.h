/* A real-mode PC under libx86emu, whose instructions are timed as an 8088 and as DOSBox would. */
#ifndef SPRC_RIG_MACHINE_H
#define SPRC_RIG_MACHINE_H

#include "cpu/x86_timing.h"
#include "planes.h"

enum { MACHINE_MEMORY = 0x100000, SEGMENT_BYTES = 0x10000 };
enum { PROGRAM_SEGMENT = 0x1000, VIDEO_SEGMENT = 0xA000 };

typedef struct Cost {
    uint64_t cycles;
    uint64_t steps;     /* what DOSBox charges: instructions, their repeats, and 3 for an OUT */
    uint64_t transfers; /* on a 16-bit ISA bus, to and from the card */
} Cost;

static inline Cost cost_sum(Cost a, Cost b)
{
    return (Cost){a.cycles + b.cycles, a.steps + b.steps, a.transfers + b.transfers};
}

typedef struct Address {
    uint16_t offset, segment;
} Address;

typedef struct Registers {
    uint32_t ax, bx, cx, dx, si, di, bp;
    uint16_t sp, ds, es, ss;
    bool backwards; /* the direction flag */
} Registers;

/* Watches one routine, from its first instruction to its return. */
typedef struct Probe {
    uint32_t entry, return_ip;
    bool inside, returned;
    Registers before, after;
    Cost cost;
} Probe;

/* In the 64 KB from this segment, touching a byte outside `first` up to `end` is a fault. */
typedef struct Fence {
    uint16_t segment; /* 0 for no fence */
    uint32_t first, end;
} Fence;

typedef struct Machine {
    struct x86emu_s *cpu;
    uint8_t *memory;
    uint32_t pause_at; /* a write to this address ends machine_run */
    bool timed;        /* if set, an instruction that the CPU lacks is a fault */
    bool is_386;       /* else an 8088, as its flags show. On a 386, a cost has no cycles */
    /* If set, a careless interrupt handler changes the upper half of EAX after this many steps. */
    uint32_t spoils_eax_at;
    Probe probe;
    Fence fence;
    Bytes file;        /* what DOS opens under any name, and reads at no cost */
    Cost cost;         /* of the last run */
    const char *fault; /* the first thing that went wrong */

    uint8_t video_mode, dac[256 * 3];
    uint32_t dac_position, status_reads;
    Planes planes;
    uint32_t start_set_at, panning_set_at; /* status_reads when each was last written */

    /* Private. */
    size_t file_position;
    bool paused, pushed_flags;
    uint8_t high_flags; /* as last popped */
    uint32_t return_at, last_at;
    uint16_t last_cx;
    X86Instruction last;
    X86Clock clock;
} Machine;

static inline uint32_t linear(Address address)
{
    return address.segment * 16U + address.offset;
}

/* Loads a .COM or .EXE file. The machine lasts as long as the arena. */
Machine *machine_new(Arena *arena, Bytes program);

/* Runs the program on to its next write to `pause_at`. */
void machine_run(Machine *machine);

/*
 * Far-calls a routine with these arguments on the stack and these registers, but for SS and SP,
 * and returns AX. The program then goes on from where it was.
 */
uint16_t machine_call(Machine *machine, Address routine, Registers registers,
                      const uint16_t *arguments, size_t count);

/* Ends the process with a message if the file can't be read. */
Bytes read_whole(Arena *arena, const char *path);

#endif
