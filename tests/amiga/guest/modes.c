/* A bob in all of a mode's colours, under hardware sprites. modes.sh says what must show. */
#include "art.h"
#include "guest.h"
#include "own.h"

#ifdef AGA
#define LOW_COLOURS(bank, first) (bank##_low_colours + (first))
#else
#define LOW_COLOURS(bank, first) 0
#endif

static SprScreen screen;
static SprSchedule schedule;

static void put(const void *bank, unsigned frame, int x, int y)
{
    static SprObject object;
    object.bank = bank;
    object.frame = frame;
    object.x = x;
    object.y = y;
    /* MAME shows sprites one pixel left of where FS-UAE does. */
    CHECK(spr_schedule(&schedule, bank, LISTS, 0x80 + 1, 0x2C, WIDTH, HEIGHT) == 0, 0);
    CHECK(spr_put(&schedule, &object) == 0, 0);
    show(&schedule, ART_PLANES);
    shoot();
}

int main(void)
{
    static SprObject bob = {&art_bank, ART_BOB, 21, 30};
    unsigned long *pixels;
    for (pixels = PAGE; pixels < PAGE + PITCH * HEIGHT / 4 * ART_PLANES; pixels++)
        *pixels = 0;
    spr_screen(&screen, PAGE, WIDTH, HEIGHT, ART_PLANES);
    CHECK(spr_use(&screen, &art_bank, ART_PHASES) == 0, 0);
    spr_set_colours(art_colours, LOW_COLOURS(art, 0), 0, ART_COLOUR_COUNT, SPR_USUAL_BPLCON3);
    CHECK(spr_schedule(&schedule, &art_bank, LISTS, 0x80, 0x2C, WIDTH, HEIGHT) == 0, 0);
    CUSTOM(BPLCON4) = 0x11;
    open_display(&schedule, ART_PLANES);
    shoot();
    CHECK(spr_draw(&screen, &bob) == 0, 0);
    put(&art_bank, ART_SPRITE, 40, 35);
#ifdef AGA
    /* A bank of its own gets the last 16 registers, which the emptied screen does not show. */
    for (pixels = PAGE; pixels < PAGE + PITCH * HEIGHT / 4 * ART_PLANES; pixels++)
        *pixels = 0;
    spr_set_colours(own_colours + 16, LOW_COLOURS(own, 16), 240, 16, SPR_USUAL_BPLCON3);
    CUSTOM(BPLCON4) = 0xFF;
    put(&own_bank, OWN_SPRITE, 100, 50);
#endif
    finish(0, 0);
    return 0;
}
