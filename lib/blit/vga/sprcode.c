/* Compiled sprites. On a CPU that can't run them, they draw from their fallback. */
#include "sprinner.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_CODE
#include "spr8086.h"
#endif

const SprFormat spr_vga_code16 = {SPR_ON_VGA, SPR_CODE_FOR(SPR_CPU_8086), spr_code_valid,
                                  SPR_DRAW(0, code_code), 0};
