/* Mixing colours and writing them to the DAC, in 16-bit programs. */
#include "sprmix.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_MIX
#define SPR_WANT_SEND
#define SPR_WANT_SHARES
#include "pc86.h"

void spr_make_shares(SprPalette *palette, unsigned first, unsigned step)
{
    SprRegisters registers;
    spr_address(&registers.to, palette->shares);
    registers.bx = (SprWord)first;
    registers.cx = sizeof palette->shares;
    registers.dx = (SprWord)step;
    spr_call(shares_code, &registers);
}

void spr_mix_colours(const SprPalette *palette, SprByte *to, SprData rgb, SprData goals,
                     unsigned count)
{
    SprRegisters registers;
    SprAddress goal;
    spr_address(&goal, goals ? goals : (SprData)palette->goal);
    spr_address(&registers.from, rgb);
    spr_address(&registers.to, palette->shares);
    registers.bx = registers.to.offset;
    registers.to.offset += (SprWord)(to - palette->shares);
    registers.ax = goals != 0;
    registers.cx = (SprWord)count;
    registers.dx = goal.offset;
    registers.bp = goal.segment;
    spr_call(mix_code, &registers);
}

unsigned spr_send_colours(unsigned first, unsigned count, const SprByte *colours)
{
    SprRegisters registers;
    spr_address(&registers.from, colours);
    registers.ax = (SprWord)first;
    registers.cx = (SprWord)count;
    spr_call(send_code, &registers);
    return count - registers.ax;
}
#endif
