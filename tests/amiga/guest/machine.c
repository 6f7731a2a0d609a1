/* The display, and the orders to the probe. */
#include "guest.h"

void finish(unsigned line, unsigned number)
{
    DUMPED[0] = line;
    DUMPED[1] = number;
    MARK = ORDER_DUMP;
    MARK = ORDER_DONE;
    for (;;)
        continue;
}

void shoot(void)
{
    spr_wait();
    MARK = ORDER_SHOOT;
    while (MARK == ORDER_SHOOT)
        continue;
}

void show(SprSchedule *schedule, unsigned planes)
{
    unsigned short *move = COPPER, *end;
    unsigned long plane = (unsigned long)PAGE;
    unsigned i;
    spr_build(schedule);
    while (!(CUSTOM(VPOSR) & 1) || CUSTOM(VHPOSR) >> 8 != 0x2C)
        continue;
    for (i = 0; i < planes; i++, plane += PITCH) {
        *move++ = BPL1PT + 4 * i;
        *move++ = plane >> 16;
        *move++ = BPL1PT + 4 * i + 2;
        *move++ = plane & 0xFFFF;
    }
    end = (unsigned short *)spr_show(schedule, move);
    CHECK(end == move + SPR_MOVES_SIZE / 2, 0);
    end[0] = 0xFFFF;
    end[1] = 0xFFFE;
}

void open_display(SprSchedule *schedule, unsigned planes)
{
    static const unsigned short window_and_fetch[] = {0x2C81, 0x2CC1, 0x38, 0xD0};
    unsigned i;
    for (i = 0; i < COUNT_OF(window_and_fetch); i++)
        CUSTOM(DIWSTRT + 2 * i) = window_and_fetch[i];
    CUSTOM(BPLCON0) = (planes & 7) << 12 | (planes & 8) << 1 | 0x200;
    CUSTOM(BPLCON2) = 0x24;
    CUSTOM(BPL1MOD) = PITCH * (planes - 1);
    CUSTOM(BPL1MOD + 2) = PITCH * (planes - 1);
    show(schedule, planes);
    *(unsigned short *volatile *)&CUSTOM(COP1LC) = COPPER;
    CUSTOM(COPJMP1) = 0;
    CUSTOM(DMACON) = 0x83E0;
}
