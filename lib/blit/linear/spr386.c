/* Compiled sprites for flat 32-bit programs. Elsewhere, they draw from their fallback. */
#include "sprinner.h"
#include "sprio.h"

#ifdef SPR_RUNS_386
/* The arguments go in EAX, EDX and ECX, which are all that a routine may change. */
#ifdef __WATCOMC__
#pragma aux spr_routine __parm[__eax][__edx][__ecx] __modify[__eax __edx __ecx]
typedef void Routine(SprByte *to, unsigned planes, SprData entry);
#pragma aux(spr_routine) Routine
#else
typedef __attribute__((regparm(3))) void Routine(SprByte *to, unsigned planes, SprData entry);
#endif

static void draw(const SprJob *job)
{
    /* ISO C has no cast from bytes to code. */
    union {
        SprData bytes;
        Routine *routine;
    } entry;
    entry.bytes = job->payload;
    entry.routine(job->to, 0x11U << job->alignment, job->payload);
}
#define DRAW_LINEAR draw
#else
#define DRAW_LINEAR 0
#endif

/* The model of Mode X has no map mask, so its code runs only in DOS. */
#if defined(SPR_RUNS_386) && defined(SPR_DOS)
enum { SEQUENCER_INDEX = 0x3C4, MAP_MASK = 2 };

static void draw_planar(const SprJob *job)
{
    SPR_OUT_BYTE(SEQUENCER_INDEX, MAP_MASK);
    draw(job);
}
#define DRAW_PLANAR draw_planar
#else
#define DRAW_PLANAR 0
#endif

const SprFormat spr_vga_code32 = {SPR_ON_VGA, SPR_CODE_FOR(SPR_CPU_386), spr_code_valid,
                                  DRAW_LINEAR, 0};
const SprFormat spr_modex_code32 = {SPR_ON_MODEX, SPR_CODE_FOR(SPR_CPU_386), spr_code_valid,
                                    DRAW_PLANAR, 0};
