/*
 * A sample is compiled to call this in place of PUBLISH. It shoots the backdrop, and then the ticks
 * that ticks.h lists.
 */
#include "orders.h"

void PUBLISH(void);

static const unsigned ticks[] = {
#include "ticks.h"
    0};

void watch(void)
{
    static unsigned tick, taken;
    if (!tick++)
        shoot();
    PUBLISH();
    if (tick != ticks[taken])
        return;
    shoot();
    if (!ticks[++taken])
        finish();
}
