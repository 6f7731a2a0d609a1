/* Times the calls of spectrum_c.asm, from C. */
#include "art.h"
#include "probe.h"
#include "sprspectrum.h"

#define TIME(call) (start_clock(), call, stop_clock())

enum { BACK_PAGE = 0xE0 };

static SprObject knight = {&art_bank, 0, 100, 128};
static SprObject near = {&art_bank, ART_SLIME, 116, 128}, far = {&art_bank, ART_SLIME, 200, 128};
static SprBox box;
static SprPoint point;
static unsigned char saved[256];

/* As functions, these take the same time wherever they stand. */
static void start_clock(void)
{
    ORDER = START;
}

static void stop_clock(void)
{
    ORDER = STOP;
}

int main(void)
{
    spr_screen = BACK_PAGE;
    TIME((void)0);
    TIME(spr_play(&knight, ART_KNIGHT_ANIM_WALK));
    TIME(spr_tick(&knight));
    TIME(spr_draw(&knight));
    TIME(spr_draw(&near));
    TIME(spr_save(&knight, saved));
    TIME(spr_restore(saved));
    TIME(spr_box(&knight, ART_BOX_BLADE, &box));
    TIME(spr_point(&knight, ART_POINT_TIP, &point));
    TIME(spr_overlap(&box, &box));
    TIME(spr_collide(&knight, ART_BOX_BLADE, &near, ART_BOX_BODY));
    TIME(spr_collide(&knight, ART_BOX_BLADE, &far, ART_BOX_BODY));
    return 0;
}
