/* The length of a run of spans, by its code. One read costs less than the arithmetic. */
#include "sprflat.h"

#ifndef SPR_REAL_MODE
#define ONE(code) (SprByte)(SPR_RUN_LENGTH(code) & 0xFFU)
#define FOUR(code) ONE(code), ONE((code) + 1), ONE((code) + 2), ONE((code) + 3)
#define SIXTEEN(code) FOUR(code), FOUR((code) + 4), FOUR((code) + 8), FOUR((code) + 12)
#define QUARTER(code) \
    SIXTEEN(code), SIXTEEN((code) + 16), SIXTEEN((code) + 32), SIXTEEN((code) + 48)

const SprByte spr_run_lengths[256] = {QUARTER(0U), QUARTER(64U), QUARTER(128U), QUARTER(192U)};
#endif
