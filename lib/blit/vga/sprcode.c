/* Compiled sprites. On a CPU that can't run them, they draw from their fallback. */
#include "sprinner.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_CODE
#include "spr8086.h"
#endif

const SprFormat spr_vga_code16 = {SPR_TARGET_VGA, SPR_ID_CODE16,         0, 1,
                                  spr_code_valid, SPR_DRAW(0, code_code)};
