#include "support.h"

#include "machines/vga/vga.h"
#include "random.h"

#include <stdio.h>
#include <x86emu.h>

static uint64_t random_state;

void random_seed(int seed)
{
    random_state = random64_start(seed);
}

int32_t random_below(int32_t limit)
{
    return random64_below(&random_state, limit);
}

/* Neighbours, and both ends of each sign, bring out INC, DEC and CBW. */
static Pixel random_colour(void)
{
    static const Pixel colours[] = {0, 1, 2, 127, 128, 254, 255};
    return colours[random_below(COUNT_OF(colours))];
}

static void fill_row(Art art, Pixel *row, int32_t width)
{
    Pixel flat = random_colour();
    const int32_t left = random_below(3), right = width - random_below(3);
    for (int32_t x = 0; x < width; x++) {
        if (random_below(24) == 0)
            flat = random_below(4) ? random_colour() : PIXEL_CLEAR;
        if (art == ART_NOISE)
            row[x] = random_below(16) ? (Pixel)random_below(256) : PIXEL_CLEAR;
        else if (art == ART_FLAT)
            row[x] = flat;
        else if (art == ART_SPARSE)
            row[x] = random_below(4) ? PIXEL_CLEAR : random_colour();
        else
            row[x] = art == ART_BLOB && (x < left || x >= right) ? PIXEL_CLEAR : random_colour();
    }
}

Picture random_picture(Art art, int32_t width, int32_t height)
{
    Pixel *pixels = ARENA_NEW(&test_arena, Pixel, (size_t)width * (size_t)height);
    for (int32_t y = 0; y < height; y++)
        fill_row(art, pixels + (size_t)y * (size_t)width, width);
    return (Picture){{0, 0, width, height}, (size_t)width, pixels};
}

Picture filled(int32_t width, int32_t height, Pixel colour, Pixel **pixels)
{
    *pixels = ARENA_NEW(&test_arena, Pixel, (size_t)width * (size_t)height);
    for (int32_t i = 0; i < width * height; i++)
        (*pixels)[i] = colour;
    return (Picture){{0, 0, width, height}, (size_t)width, *pixels};
}

const Format *on_even_cpu(const Format *format)
{
    static X86Timing timing;
    static X86CostModel model;
    static X86Format context;
    static Format copy;
    for (size_t i = 0; i < X86_OPERATIONS; i++)
        timing.of[i] = (X86Cycles){.plain = 12, .immediate = 12, .store = 12, .extra = 12};
    model = i8088_costs;
    model.timing = &timing;
    context = *(const X86Format *)format->context;
    context.model = &model;
    copy = *format;
    copy.context = &context;
    return &copy;
}

Bytes compiled(const Format *format, const Picture *picture, int32_t pitch)
{
    Buffer code = {.arena = &test_arena};
    format_encode(format, (Encoding){.picture = *picture, .pitch = pitch, .scratch = &test_arena},
                  &code);
    return buffer_bytes(&code);
}

uint8_t *new_screen(unsigned seed)
{
    uint8_t *screen = ARENA_NEW(&test_arena, uint8_t, SEGMENT_BYTES);
    for (unsigned i = 0; i < SEGMENT_BYTES; i++)
        screen[i] = (uint8_t)(i * 7 + seed);
    return screen;
}

void expect_same_screens(const uint8_t *got, const uint8_t *wanted)
{
    size_t at = 0;
    while (at + 1 < SEGMENT_BYTES && got[at] == wanted[at])
        at++;
    ck_assert_msg(got[at] == wanted[at], "byte %zu is %d, not %d", at, got[at], wanted[at]);
}

enum { CODE = 0x2000, STACK = 0x9000, VIDEO = 0xA000, CALLER = 0x0050, STACK_TOP = 0xFF00 };
enum { SEQUENCER_DATA = 0x3C5 };

typedef struct Run {
    Bytes code;
    Emulation *emulation;
    uint8_t stack[SEGMENT_BYTES];
    unsigned map_mask;
    bool strayed;
} Run;

static uint8_t access_byte(Run *run, uint32_t address, bool writes, uint8_t value)
{
    const uint32_t in_code = address - CODE * 16 - run->emulation->entry;
    if (address >> 16 == VIDEO >> 12 && !run->emulation->screen) {
        for (unsigned plane = 0; plane < PLANE_COUNT; plane++)
            if (run->map_mask >> plane & 1)
                run->emulation->planes[plane][address % SEGMENT_BYTES] = value;
        run->strayed |= !writes;
        return 0;
    }
    if (address >> 16 == VIDEO >> 12 || address >> 16 == STACK >> 12) {
        uint8_t *segment = address >> 16 == VIDEO >> 12 ? run->emulation->screen : run->stack;
        if (writes)
            segment[address % SEGMENT_BYTES] = value;
        return segment[address % SEGMENT_BYTES];
    }
    if (!writes && in_code < run->code.size)
        return run->code.data[in_code];
    run->strayed = true;
    return 0;
}

static unsigned on_memory(x86emu_t *emu, u32 address, u32 *value, unsigned type)
{
    const unsigned kind = type & ~0xFFU, width = type & 0xFF;
    const unsigned size = width == X86EMU_MEMIO_32 ? 4 : width == X86EMU_MEMIO_16 ? 2 : 1;
    Run *run = emu->_private;
    if (kind == X86EMU_MEMIO_W && address >> 16 == VIDEO >> 12) {
        run->emulation->stores++;
        run->emulation->transfers += (address % 2 + size + 1) / 2;
    }
    if (kind == X86EMU_MEMIO_O) {
        run->emulation->port_writes++;
        run->map_mask = *value;
        run->strayed |= address != SEQUENCER_DATA || size != 1 || run->emulation->screen;
        return 0;
    }
    u32 result = 0;
    for (unsigned i = 0; i < size; i++) {
        const bool writes = kind == X86EMU_MEMIO_W;
        const uint8_t byte = (uint8_t)(writes ? *value >> 8 * i : 0);
        result |= (u32)access_byte(run, address + i, writes, byte) << 8 * i;
    }
    *value = result;
    return 0;
}

static int on_instruction(x86emu_t *emu)
{
    Run *run = emu->_private;
    const size_t at = (uint16_t)(emu->x86.R_IP - run->emulation->entry);
    if (emu->x86.R_CS != CODE || at >= run->code.size)
        return 1;
    const Bytes rest = {run->code.data + at, run->code.size - at};
    X86Instruction instruction;
    if (!x86_decode(run->emulation->mode, rest, &instruction))
        return 1;
    x86_tick(&run->emulation->clock, &instruction, false, emu->x86.R_CX);
    return 0;
}

Emulation random_call(size_t code_size, uint16_t di, uint8_t *screen)
{
    const int32_t last_entry = SEGMENT_BYTES - (int32_t)code_size;
    const int32_t entries[] = {0, last_entry, random_below(last_entry)};
    Emulation call = {.entry = (uint16_t)entries[random_below(3)],
                      .di = di,
                      .screen = screen,
                      .clock.timing = &i8088_timing};
    for (size_t i = 0; i < X86_REGS; i++)
        call.regs[i] = (uint32_t)random_below(INT32_MAX);
    return call;
}

Emulation random_call_of(const Payload *code, uint16_t di, uint8_t *screen)
{
    Emulation call = random_call(code->bytes.size, di, screen);
    call.mode = x86_model_of(code->format)->mode;
    call.kept = call.mode == X86_REAL_386 ? KEPT_BY_386 : 0;
    call.clock.timing = x86_model_of(code->format)->timing;
    return call;
}

void emulate(Bytes code, Emulation *emulation)
{
    Run *run = ARENA_NEW(&test_arena, Run, 1);
    run->code = code;
    run->emulation = emulation;
    store_u16(&run->stack[STACK_TOP + 2], CALLER);

    x86emu_t *emu = x86emu_new(X86EMU_PERM_RWX, 0);
    emu->_private = run;
    x86emu_set_memio_handler(emu, on_memory);
    x86emu_set_code_handler(emu, on_instruction);
    x86emu_set_seg_register(emu, emu->x86.R_CS_SEL, CODE);
    x86emu_set_seg_register(emu, emu->x86.R_SS_SEL, STACK);
    x86emu_set_seg_register(emu, emu->x86.R_DS_SEL, VIDEO);
    x86emu_set_seg_register(emu, emu->x86.R_ES_SEL, VIDEO);
    u32 *const regs[X86_REGS] = {&emu->x86.R_EAX, &emu->x86.R_ECX, &emu->x86.R_EDX,
                                 &emu->x86.R_EBX, &emu->x86.R_ESP, &emu->x86.R_EBP,
                                 &emu->x86.R_ESI, &emu->x86.R_EDI};
    for (size_t i = 0; i < X86_REGS; i++)
        *regs[i] = emulation->regs[i];
    emu->x86.R_EIP = emulation->entry;
    if (emulation->mode == X86_8086)
        emu->x86.R_SI = emulation->entry;
    emu->x86.R_DI = emulation->di;
    emu->x86.R_ESP = STACK_TOP;
    if (!emulation->screen) {
        emu->x86.R_DX = SEQUENCER_DATA;
        emu->x86.R_AL = (u8)(0x11 << emulation->alignment);
        run->map_mask = (unsigned)random_below(1 << PLANE_COUNT);
    }
    for (size_t i = 0; i < X86_REGS; i++)
        emulation->regs[i] = *regs[i];
    x86emu_run(emu, 0);

    const bool returned = emu->x86.R_CS == CALLER && emu->x86.R_SP == STACK_TOP + 4;
    const bool tidy = emu->x86.R_ES == VIDEO && emu->x86.R_SS == STACK && !(emu->x86.R_FLG & F_DF);
    bool kept = emulation->mode == X86_8086 || emu->x86.R_DS == VIDEO;
    for (size_t i = 0; i < X86_REGS; i++)
        kept &= !(emulation->kept >> i & 1) || *regs[i] == emulation->regs[i];
    x86emu_done(emu);
    ck_assert(kept);
    ck_assert(returned);
    ck_assert(tidy);
    ck_assert(!run->strayed);
}

Bytes read_cases(const char *path)
{
    uint8_t *bytes = ARENA_NEW(&test_arena, uint8_t, SEGMENT_BYTES);
    FILE *file = fopen(path, "rb");
    ck_assert_ptr_nonnull(file);
    const size_t size = fread(bytes, 1, SEGMENT_BYTES, file);
    ck_assert_int_eq(fclose(file), 0);
    ck_assert_uint_gt(size, 0);
    return (Bytes){bytes, size};
}
