/* The way from the scene into wipe.asm, parade.asm and pace.asm. */
#include "sprbrisk.h"

#ifdef SPR_BRISK
#include <string.h>

#define SPR_WANT_PACE
#define SPR_WANT_PARADE
#define SPR_WANT_WIPE
#include "spr8086.h"

#ifdef __BCC__
void pace(SprBrisk *brisk);
void parade(SprBrisk *brisk);
void wipe(SprBrisk *brisk);

asm(".text");
asm("_pace: mov bx,#_pace_code+3");
asm("br spr_into_data");
asm("_parade: mov bx,#_parade_code+3");
asm("br spr_into_data");
asm("_wipe: mov bx,#_wipe_code+3");
asm("br spr_into_data");
#else
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wpedantic"
#endif
typedef void SPR_ROUTINE(Walk)(SprBrisk SPR_FAR *brisk);
static Walk pace = (Walk)pace_code, parade = (Walk)parade_code, wipe = (Walk)wipe_code;
#endif

#define OFFSET(field) ((SprWord)(unsigned long)(char SPR_FAR *)&((SprObject SPR_FAR *)0)->field)

enum { PITCH = 6, TARGET = 7 }; /* in an SprBrisk's `surface` */

void spr_begin_page(register SprBrisk *brisk, const SprScene *scene, const SprPage *page)
{
    memcpy(brisk->surface, &page->surface.real.left, sizeof brisk->surface);
    brisk->stride = sizeof(SprObject);
    brisk->above = OFFSET(above);
    brisk->dropped = OFFSET(dropped);
    brisk->wide = sizeof(SprObject *) - sizeof(SprWord);
    brisk->origin.x = scene->origin.x - page->surface.clip_left;
    brisk->origin.y = scene->origin.y - page->surface.clip_top;
    brisk->background.offset = scene->background.surface.real.pixels.offset;
    brisk->background.segment = scene->background.surface.real.pixels.segment;
    brisk->bank = 0;
    brisk->usable = 0;
}

unsigned spr_wipe(register SprBrisk *brisk, SprDrawn *drawn, unsigned count)
{
    brisk->drawn = drawn;
    brisk->count = (SprWord)count;
    wipe(brisk);
    return brisk->count;
}

/* Makes the checks that spr_draw makes for each frame. */
static void take_bank(register SprBrisk *brisk, register const SprBank *bank)
{
    const SprWord pitch = brisk->surface[PITCH];
    brisk->bank = bank;
    brisk->real_bank = &bank->state.real;
    brisk->usable = bank->state.real.key ==
                        (brisk->surface[TARGET] == SPR_TARGET_MODEX ? (SprWord)~pitch : pitch) &&
                    (spr_palette_id == bank->state.palette_id || !spr_palette_id);
}

SprObject *spr_parade(register SprBrisk *brisk, register SprObject *object, SprDrawn *drawn)
{
    brisk->count = 0;
    if (object->pose.bank != brisk->bank)
        take_bank(brisk, object->pose.bank);
    if (!brisk->usable)
        return object;
    brisk->object.whole = object;
    brisk->drawn = drawn;
    parade(brisk);
    return brisk->object.own;
}

void spr_begin_pace(register SprBrisk *brisk, unsigned ms, int rate, unsigned ticks)
{
    enum { MOST_TICKS = 1000, WORDS = 17 };
    /* The assembler knows an animator with no padding. */
    brisk->usable = ticks <= MOST_TICKS;
    brisk->usable &= sizeof(SprAnimator) == sizeof(SprBank *) + WORDS * sizeof(SprWord);
    brisk->ms = (SprWord)ms;
    brisk->parts = 0;
    if (ticks && brisk->usable) {
        SprAnimator endless;
        endless.left = SPR_NONE;
        endless.fraction = 0;
        spr_tick(&endless, rate, ticks);
        brisk->ms = (SprWord)(SPR_NONE - endless.left);
        brisk->parts = (SprWord)endless.fraction;
    }
    brisk->above = OFFSET(newer);
    brisk->animator = OFFSET(animator.frame);
    brisk->wide = sizeof(SprObject *) - sizeof(SprWord);
    brisk->bank = 0;
}

SprObject *spr_pace(register SprBrisk *brisk, register SprObject *object)
{
    register const SprBank *bank = object->animator.bank;
    if (!brisk->usable)
        return object;
    if (bank != brisk->bank && object->animator.left) {
        brisk->bank = bank;
        brisk->steps = spr_record(bank, SPR_TABLE_STEPS, 0);
    }
    brisk->object.whole = object;
    pace(brisk);
    return brisk->object.own;
}

#else

/* Under -za, Watcom refuses a file that defines nothing. */
const char spr_no_brisk = 0;

#endif
