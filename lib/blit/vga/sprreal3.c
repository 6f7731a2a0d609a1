/* "cpu": "386-real". Every such bank lists this format, whether or not it has compiled sprites. */
#define SPR_WANT_CODE
#include "vga86.h"

const SprFormat spr_vga_386_real = {SPR_ON_VGA, SPR_CODE_FOR(SPR_CPU_386_REAL), spr_code_valid,
                                    SPR_DRAW(0, code_code), 0};
