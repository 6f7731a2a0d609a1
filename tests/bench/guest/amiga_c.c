/* Times each call from C, after amiga_c.s has timed the same from assembler. */
#include "bob.h"
#include "fig.h"
#include "guest.h"

#define TIMED(call) (spr_wait(), MARK = ORDER_START, (void)(call), MARK = ORDER_STOP)

SprScreen screen;
SprSchedule schedule;
SprObject hero = {&bob_bank, BOB_HERO, 101, 100}, rival = {&bob_bank, BOB_HERO, 105, 104};
SprObject slime = {&fig_bank, FIG_MINT, 50, 50};
SprBox box;
const unsigned short animation = BOB_HERO_ANIM_MOVE, box_name = BOB_BOX_BODY;

void time_assembler(void);

int main(void)
{
    CUSTOM(DMACON) = 0x8240;
    spr_screen(&screen, PAGE, WIDTH, HEIGHT, BOB_PLANES);
    spr_use(&screen, &bob_bank, BOB_PHASES);
    spr_schedule(&schedule, &fig_bank, LISTS, 0x80, 0x2C, WIDTH, HEIGHT);
    time_assembler();
    TIMED(spr_play(&hero, BOB_HERO_ANIM_MOVE));
    TIMED(spr_tick(&hero));
    TIMED(spr_save(&screen, &hero, SAVES));
    TIMED(spr_draw(&screen, &hero));
    TIMED(spr_restore(&screen, SAVES));
    TIMED(spr_put(&schedule, &slime));
    TIMED(spr_build(&schedule));
    TIMED(spr_box(&hero, BOB_BOX_BODY, &box));
    TIMED(spr_collide(&hero, BOB_BOX_BODY, &rival, BOB_BOX_BODY));
    TIMED(spr_set_colours(fig_colours, 0, 0, 32, SPR_USUAL_BPLCON3));
    return 0;
}
