/* A flat 32-bit PC under libx86emu, with a screen of one plane or four. */
#ifndef SPRC_TESTS_I386_MACHINE_H
#define SPRC_TESTS_I386_MACHINE_H

#include "cpu/x86_run.h"

/*
 * Calls the code with seeded values in the other registers, and gives what it wrote, without
 * cycles. The test fails if it breaks the contract.
 */
X86Tally emulate_flat(const X86Call *call);

#endif
