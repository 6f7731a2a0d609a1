/* What the x86 tests share: seeded art, a real emulator, and cases that NASM assembled. */
#ifndef SPRC_TESTS_X86_SUPPORT_H
#define SPRC_TESTS_X86_SUPPORT_H

#include "codegen/x86_format.h"
#include "model/picture.h"
#include "runner.h"

void random_seed(int seed);
int32_t random_below(int32_t limit);

typedef enum Art { ART_NOISE, ART_FEW_COLOURS, ART_FLAT, ART_SPARSE, ART_BLOB, ART_KINDS } Art;

Picture random_picture(Art art, int32_t width, int32_t height);
Picture filled(int32_t width, int32_t height, Pixel colour, Pixel **pixels);

/* A copy of a format for 16-bit code, on a CPU with no prefetch queue, where all takes 12 cycles.
 */
const Format *on_even_cpu(const Format *format);

Bytes compiled(const Format *format, const Picture *picture, int32_t pitch);

enum { SEGMENT_BYTES = 65536, PLANE_COUNT = 4 };

/* A segment of video memory, filled with a pattern that depends on `seed`. */
uint8_t *new_screen(unsigned seed);
void expect_same_screens(const uint8_t *got, const uint8_t *wanted);

enum { KEPT_BY_386 = 1 << X86_BX | 1 << X86_DX | 1 << X86_SI | 1 << X86_BP };

typedef struct Emulation {
    uint16_t entry, di;
    uint8_t *screen;
    uint8_t *planes[PLANE_COUNT]; /* for Mode X, in place of a screen */
    unsigned alignment;
    X86Mode mode;
    unsigned kept;           /* a bit for each register that must not change */
    uint32_t regs[X86_REGS]; /* those that the contract names are set for the call */
    X86Clock clock;          /* the time of the instructions that really ran */
    uint32_t stores, transfers, port_writes; /* to the screen; transfers are on a 16-bit bus */
} Emulation;

/* With any entry offset, and anything in the registers. */
Emulation random_call(size_t code_size, uint16_t di, uint8_t *screen);

/* The same, in the mode and with the timing of a format's CPU. */
Emulation random_call_of(const Payload *code, uint16_t di, uint8_t *screen);

/* Far-calls the code under libx86emu. The test fails if it breaks the contract. */
void emulate(Bytes code, Emulation *emulation);

Bytes read_cases(const char *path);

#endif
