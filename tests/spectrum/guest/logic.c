/* Reports what logic.asm does, through the calls from C. */
#include "art.h"
#include "probe.h"
#include "sprspectrum.h"

#define ATTRIBUTES ((const unsigned char *)0x5800)

enum { CELLS = 768 };

extern const unsigned char art_bank; /* logic.sh links it from an include */

static unsigned *report = (unsigned *)0x7000;
static SprObject box = {&art_bank, ART_BOX + 2};

/* Reports the frame, plus 100 if stopped, plus 10 for an event. */
static void follow(unsigned animation, unsigned char ticks)
{
    spr_play(&box, animation);
    do {
        *report++ = box.frame + (box.finished ? 100 : 0) + (box.event != SPR_NONE ? 10 : 0);
        box.event = SPR_NONE;
        spr_tick(&box);
    } while (ticks--);
}

static void try(unsigned char flip, int x)
{
    spr_refused = 0;
    box.flip = flip;
    box.x = x;
    spr_draw(&box);
    *report++ = spr_refused;
}

/* What only C promises. If it fails, nothing is reported. */
static unsigned char object_keeps_state(void)
{
    spr_tick(&box);
    if (box.frame != ART_BOX + 2 || box.finished)
        return 0;
    spr_play(&box, ART_BOX_ANIM_END);
    spr_tick(&box);
    spr_tick(&box);
    return box.event == ART_EVENT_HIT && box.finished;
}

int main(void)
{
    if (object_keeps_state()) {
        follow(ART_BOX_ANIM_START, 9);
        follow(ART_BOX_ANIM_END, 3);
        box.frame = ART_BOX;
        box.y = 8;
        try(0, 8);
        try(0, -3);
        try(SPR_FLIP_X, 8);
        box.flip = 0;
        box.x = 250;
        box.y = 60;
        spr_paint(&box, 0x45);
        for (const unsigned char *cell = ATTRIBUTES; cell < ATTRIBUTES + CELLS; cell++)
            if (*cell == 0x45)
                *report++ = (unsigned)cell;
    }
    ORDER = DUMP;
    return 0;
}
