/* Mode X with "cpu": "386-real". Every such bank lists this format, even if it has no code. */
#define SPR_WANT_XCODE
#include "modex86.h"

const SprFormat spr_modex_386_real = {SPR_ON_MODEX, SPR_CODE_FOR(SPR_CPU_386_REAL), spr_code_valid,
                                      SPR_DRAW(0, xcode_code), 0};
