#include "spectrum.h"

#include <string.h>
#include <z80ex/z80ex.h>

enum { SCREEN = 0x4000, STACK = 0x6000, CALLER = 0x1234, CODE = 0x7001, TOO_LONG = 1000000 };

typedef struct Memory {
    Bytes code;
    uint8_t *screen;
    bool strayed;
} Memory;

size_t screen_offset(int32_t column, int32_t y)
{
    return (size_t)((y & 0xC0) << 5 | (y & 7) << 8 | (y & 0x38) << 2 | column);
}

static bool on_screen(Z80EX_WORD address)
{
    return address >= SCREEN && address < SCREEN + SCREEN_BYTES;
}

static Z80EX_BYTE read_byte(Z80EX_CONTEXT *cpu, Z80EX_WORD address, int fetching, void *context)
{
    (void)cpu, (void)fetching;
    Memory *memory = context;
    if (address >= CODE && address < CODE + memory->code.size)
        return memory->code.data[address - CODE];
    if (on_screen(address))
        return memory->screen[address - SCREEN];
    memory->strayed |= address != STACK && address != STACK + 1;
    return address == STACK ? CALLER & 0xFF : CALLER >> 8;
}

static void write_byte(Z80EX_CONTEXT *cpu, Z80EX_WORD address, Z80EX_BYTE value, void *context)
{
    (void)cpu;
    Memory *memory = context;
    if (on_screen(address))
        memory->screen[address - SCREEN] = value;
    else
        memory->strayed = true;
}

uint32_t call_routine(Bytes code, uint8_t *screen, int32_t column, int32_t y)
{
    static const Z80_REG_T kept[] = {regIX, regIY, regAF_, regBC_, regDE_, regHL_};
    const Z80EX_WORD junk = (Z80EX_WORD)(y * 40503 + column * 977);
    Memory memory = {.code = code};
    memory.screen = screen;
    /* Ports have no handlers: only code that the check passes is run here. */
    Z80EX_CONTEXT *cpu =
        z80ex_create(read_byte, &memory, write_byte, &memory, NULL, NULL, NULL, NULL, NULL, NULL);
    for (Z80_REG_T reg = regAF; reg <= regIY; reg++)
        z80ex_set_reg(cpu, reg, junk);
    z80ex_set_reg(cpu, regBC, (Z80EX_WORD)((8 - (y & 7)) << 8 | (junk & 0xFF)));
    z80ex_set_reg(cpu, regHL, (Z80EX_WORD)(SCREEN + screen_offset(column, y)));
    z80ex_set_reg(cpu, regSP, STACK);
    z80ex_set_reg(cpu, regPC, CODE);
    z80ex_set_reg(cpu, regIFF1, 1);
    uint32_t t_states = 0;
    while (z80ex_get_reg(cpu, regSP) == STACK && z80ex_get_reg(cpu, regIFF1) && t_states < TOO_LONG)
        t_states += (uint32_t)z80ex_step(cpu);
    bool right = !memory.strayed && z80ex_get_reg(cpu, regPC) == CALLER;
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        right &= z80ex_get_reg(cpu, kept[i]) == junk;
    z80ex_destroy(cpu);
    return right ? t_states : 0;
}

uint32_t time_drawing(Bytes code, const Picture *picture, int32_t x, int32_t y)
{
    uint8_t screen[SCREEN_BYTES], wanted[SCREEN_BYTES];
    for (int32_t i = 0; i < SCREEN_BYTES; i++)
        screen[i] = wanted[i] = (uint8_t)(i * 37 + (i >> 8) * 101 + y * 59);
    for (int32_t row = 0; row < picture->box.h; row++) {
        for (int32_t at = x; at < x + picture->box.w; at++) {
            const Pixel pixel = picture_row(picture, row)[at - x];
            uint8_t *byte = &wanted[screen_offset(at / 8, y + row)];
            const int bit = 0x80 >> at % 8;
            if (pixel != PIXEL_CLEAR)
                *byte = (uint8_t)(pixel ? *byte | bit : *byte & ~bit);
        }
    }
    const uint32_t t_states = call_routine(code, screen, x / 8, y);
    return memcmp(screen, wanted, SCREEN_BYTES) == 0 ? t_states : 0;
}
