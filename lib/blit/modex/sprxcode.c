/* Mode X: compiled sprites for the 8086. On another CPU, they draw from their fallback. */
#define SPR_WANT_XCODE
#include "modex86.h"

const SprFormat spr_modex_code16 = {SPR_ON_MODEX, SPR_CODE_FOR(SPR_CPU_8086), spr_code_valid,
                                    SPR_DRAW(0, xcode_code), 0};
