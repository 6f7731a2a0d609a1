/* Compiled sprites. On a CPU that can't run them, they draw from their fallback. */
#include "sprinner.h"

/* Only the checksum vouches for code: a bank that holds any is a program. */
static int valid(SprData payload, unsigned size, unsigned width, unsigned height)
{
    (void)payload;
    (void)width;
    (void)height;
    return size > 0;
}

#ifdef SPR_REAL_MODE
#define SPR_WANT_CODE
#include "spr8086.h"
#endif

const SprFormat spr_vga_code16 = {SPR_TARGET_VGA, SPR_ID_CODE16,         0, 1,
                                  valid,          SPR_DRAW(0, code_code)};
