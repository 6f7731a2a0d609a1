/* "cpu": "386-real". Every such bank lists this format, whether or not it has compiled sprites. */
#define SPR_WANT_CODE
#define SPR_WANT_RUNS4
#include "vga86.h"

#ifdef SPR_REAL_MODE
static const SprData copy_runs = runs4_code;
#endif

const SprFormat spr_vga_386_real = {SPR_ON_VGA, SPR_CODE_FOR(SPR_CPU_386_REAL), spr_code_valid,
                                    SPR_DRAW(0, code_code), SPR_DRAW(0, &copy_runs)};
