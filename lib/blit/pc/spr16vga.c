/* Mode 13h's memory, the DAC and the retrace, in 16-bit programs. */
#include "sprvideo.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_DAC
#define SPR_WANT_RETRACE
#include "pc86.h"

int spr_map_13h(SprSurface *screen)
{
    return spr_surface_at(screen, 0xA000U, SPR_SCREEN_WIDTH, SPR_SCREEN_HEIGHT, SPR_SCREEN_WIDTH);
}

void spr_set_dac(unsigned first, unsigned count, SprData rgb)
{
    SprRegisters registers;
    spr_address(&registers.from, rgb);
    registers.ax = (SprWord)first;
    registers.cx = (SprWord)(count * 3);
    spr_call(dac_code, &registers);
}

void spr_vga_wait(void)
{
    SprRegisters registers;
    spr_call(retrace_code, &registers);
}
#endif
