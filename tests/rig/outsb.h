/* libx86emu's OUTSB reads from ES:SI whatever its prefix says, so its memory handlers mend that. */
#ifndef SPRC_TESTS_OUTSB_H
#define SPRC_TESTS_OUTSB_H

#include <x86emu.h>

/* The address that a real CPU would have used for this access. */
static inline u32 true_address(const x86emu_t *emu, u32 address, unsigned kind)
{
    enum { CS_PREFIX = 0x2E, OUTSB = 0x6E };
    const x86emu_regs_t *now = &emu->x86;
    const int from_cs =
        now->instr_len == 2 && now->instr_buf[0] == CS_PREFIX && now->instr_buf[1] == OUTSB;
    return kind == X86EMU_MEMIO_R && from_cs ? now->R_CS_BASE + now->R_SI : address;
}

#endif
