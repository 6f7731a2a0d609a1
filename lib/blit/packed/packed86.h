/*
 * The 8086 routines of sprc's lib/blit/packed/x86, assembled by its `assemble` target. Do not edit.
 * A file defines SPR_WANT_<NAME> for each routine that it needs, and then includes this.
 */
/* clang-format off */
#include "sprinner.h"

#ifdef SPR_REAL_MODE
#include "sprcall.h"
#include "sprcard.h"
#include "sprcga.h"
#include "sprpack.h"

/* An error here means that the bytes below are for another layout: assemble them again. */
struct spr_packed_checks {
    SPR_CHECK(stale_SPR_ID_SOLID, SPR_ID_SOLID == 3U);
    SPR_CHECK(stale_SPR_VIEW_COUNT, SPR_VIEW_COUNT == 10U);
    SPR_CHECK(stale_SPR_VIEW_FORMAT, SPR_VIEW_FORMAT == 8U);
};
#endif
