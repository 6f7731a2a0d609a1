/*
 * The 8086 routines of sprc's lib/blit/pc/x86, assembled by its `assemble` target. Do not edit.
 * A file defines SPR_WANT_<NAME> for each routine that it needs, and then includes this.
 */
/* clang-format off */
#include "sprinner.h"

#ifdef SPR_REAL_MODE
#include "sprcall.h"
#include "sprmodex.h"
#include "sprvideo.h"

#if defined(SPR_WANT_DAC)
static const SprByte SPR_FAR dac_code[] = {
    0xba, 0xc8, 0x03, 0xee, 0x42, 0xac, 0xd0, 0xe8, 0xd0, 0xe8, 0xee, 0xe2, 0xf8, 0xcb,
};
#endif

#if defined(SPR_WANT_RETRACE)
static const SprByte SPR_FAR retrace_code[] = {
    0xba, 0xda, 0x03, 0xec, 0xa8, 0x08, 0x75, 0xfb, 0xec, 0xa8, 0x08, 0x74, 0xfb, 0xcb,
};
#endif
#endif
