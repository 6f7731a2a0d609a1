/* Compiled sprites for flat 32-bit programs. Elsewhere, they draw from their fallback. */
#include "sprflat.h"

#ifdef SPR_RUNS_386
static void draw(const SprJob *job)
{
    spr_run_code(job->to, job->payload);
}
#define DRAW_LINEAR draw
#else
#define DRAW_LINEAR 0
#endif

/* The model of Mode X has no map mask, so its code runs only in DOS. */
#ifdef SPR_DOS32
static void draw_planar(const SprJob *job)
{
    SPR_INDEX_MAP_MASK();
    SPR_RUN_PLANAR_CODE(job->to, job->alignment, job->payload);
}
#define DRAW_PLANAR draw_planar
#else
#define DRAW_PLANAR 0
#endif

const SprFormat spr_vga_code32 = {SPR_ON_VGA, SPR_CODE_FOR(SPR_CPU_386), spr_code_valid,
                                  DRAW_LINEAR, 0};
const SprFormat spr_modex_code32 = {SPR_ON_MODEX, SPR_CODE_FOR(SPR_CPU_386), spr_code_valid,
                                    DRAW_PLANAR, 0};
