/* Compiled sprites. On a CPU that can't run them, they draw from their fallback. */
#define SPR_WANT_CODE
#include "vga86.h"

const SprFormat spr_vga_code16 = {SPR_ON_VGA, SPR_CODE_FOR(SPR_CPU_8086), spr_code_valid,
                                  SPR_DRAW(0, code_code), 0};
