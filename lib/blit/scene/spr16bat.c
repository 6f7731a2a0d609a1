/* The way from a scene into the assembler that works on batches of objects. */
#include "sprbatch.h"

#ifdef SPR_BATCHES
#include <string.h>

#define SPR_WANT_ANIMATE_BATCH
#define SPR_WANT_DRAW_BATCH
#define SPR_WANT_ERASE_BATCH
#include "scene86.h"

#ifdef __BCC__
void animate_batch(SprBatch *batch);
void draw_batch(SprBatch *batch);
void erase_batch(SprBatch *batch);

asm(".text");
asm("_animate_batch: mov bx,#_animate_batch_code+3");
asm("br spr_into_data");
asm("_draw_batch: mov bx,#_draw_batch_code+3");
asm("br spr_into_data");
asm("_erase_batch: mov bx,#_erase_batch_code+3");
asm("br spr_into_data");
#else
typedef void SPR_ROUTINE(Routine)(SprBatch SPR_FAR *batch);
static Routine animate_batch = (Routine)animate_batch_code;
static Routine draw_batch = (Routine)draw_batch_code;
static Routine erase_batch = (Routine)erase_batch_code;
#endif

void spr_begin_page(register SprBatch *batch, const SprScene *scene, const SprPage *page)
{
    memcpy(batch, &page->surface.real.left, SPR_OFFSET(SprBatch, count));
    batch->stride = sizeof(SprObject);
    batch->link = SPR_OFFSET(SprObject, above);
    batch->dropped = SPR_OFFSET(SprObject, dropped);
    batch->wide = SPR_WIDE;
    batch->origin.x = scene->origin.x - page->surface.clip_left;
    batch->origin.y = scene->origin.y - page->surface.clip_top;
    batch->background.offset = scene->background.surface.real.pixels.offset;
    batch->background.segment = scene->background.surface.real.pixels.segment;
    batch->bank = 0;
    batch->usable = 0;
}

unsigned spr_erase_batch(register SprBatch *batch, SprDrawn *drawn, unsigned count)
{
    batch->drawn = drawn;
    batch->count = (SprWord)count;
    erase_batch(batch);
    return batch->count;
}

/* Makes the checks that spr_draw makes for each frame. */
static void take_bank(register SprBatch *batch, register const SprBank *bank)
{
    const SprWord pitch = batch->pitch;
    batch->bank = bank;
    batch->real_bank = &bank->state.real;
    batch->usable =
        bank->state.real.key == (batch->screen_id == SPR_SCREEN_PLANAR ? (SprWord)~pitch : pitch) &&
        (spr_palette_id == bank->state.palette_id || !spr_palette_id);
}

SprObject *spr_draw_batch(register SprBatch *batch, register SprObject *object, SprDrawn *drawn)
{
    batch->count = 0;
    if (object->pose.bank != batch->bank)
        take_bank(batch, object->pose.bank);
    if (!batch->usable)
        return object;
    batch->object.whole = object;
    batch->drawn = drawn;
    draw_batch(batch);
    return batch->object.own;
}

void spr_begin_animating(register SprBatch *batch, unsigned ms, int rate, unsigned ticks)
{
    enum { MOST_TICKS = 1000 };
    batch->usable = ticks <= MOST_TICKS;
    batch->usable &= SPR_WIDE <= sizeof(SprWord); /* it follows near and far pointers, no wider */
    batch->ms = (SprWord)ms;
    batch->fraction = 0;
    if (ticks && batch->usable) {
        /* The ticks take as long as they would take off a step that never ends. */
        SprAnimator endless;
        endless.left = SPR_NONE;
        endless.fraction = 0;
        spr_tick(&endless, rate, ticks);
        batch->ms = (SprWord)(SPR_NONE - endless.left);
        batch->fraction = (SprWord)endless.fraction;
    }
    batch->link = SPR_OFFSET(SprObject, newer);
    batch->animator = SPR_OFFSET(SprObject, animator.frame);
    batch->wide = SPR_WIDE;
    batch->bank = 0;
}

SprObject *spr_animate_batch(register SprBatch *batch, register SprObject *object)
{
    register const SprBank *bank = object->animator.bank;
    if (!batch->usable)
        return object;
    if (bank != batch->bank && object->animator.left) {
        batch->bank = bank;
        batch->steps = spr_record(bank, SPR_TABLE_STEPS, 0);
    }
    batch->object.whole = object;
    animate_batch(batch);
    return batch->object.own;
}
#endif
