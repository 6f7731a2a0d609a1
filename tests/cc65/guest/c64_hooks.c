/* Colours, priorities, a split and the frame's hook. */
#include <c64.h>
#include <stddef.h>

#include "art.h"
#include "orders.h"
#include "sprc64.h"

static const SprObject slime = {&art_bank, ART_SLIME, SPR_LEFT + 300, SPR_TOP + 70};
static volatile unsigned char split_line, split_priorities;
static volatile unsigned beats;

static void note_split(void)
{
    split_line = VIC.rasterline;
    split_priorities = VIC.spr_bg_prio;
}

/* Works cc65's stack and zero page, in the interrupt and outside it at once. */
static unsigned sum_of_squares(unsigned count)
{
    unsigned sum = 0;
    for (; count > 0; count--)
        sum += count * count;
    return sum;
}

static void beat(void)
{
    expect(sum_of_squares(20) == 2870);
    beats++;
}

static void share_the_interrupt(void)
{
    unsigned char first;
    expect(!spr_add_split(39, 1, note_split) && !spr_add_split(100, 16, note_split));
    expect(!spr_add_split(245, 6, note_split) && spr_add_split(120, 2, note_split));
    expect(!spr_add_split(127, 2, note_split) && !spr_add_split(60, 2, note_split));
    spr_commit();
    first = spr_frames;
    while (spr_frames == first)
        continue;
    first = spr_frames;
    spr_on_frame(beat);
    while ((unsigned char)(spr_frames - first) < 100)
        expect(sum_of_squares(10) == 385);
    spr_on_frame(NULL);
    expect(beats == 100 && split_line == 120);
}

void main(void)
{
    spr_init_vic(art_blocks, ART_BLOCK_COUNT);
    VIC.bgcolor0 = COLOR_BLUE;
    VIC.spr_mcolor0 = ART_MULTICOLOUR_1;
    VIC.spr_mcolor1 = ART_MULTICOLOUR_2;
    spr_start(SPR_FIRST_BLOCK);
    shoot();

    spr_show(31, &slime);
    spr_set_colour(31, COLOR_CYAN);
    spr_set_behind(31, 1);
    spr_set_colour(32 + 31, COLOR_RED);
    spr_set_behind(32 + 31, 0);
    share_the_interrupt();
    expect(split_priorities == 1);
    shoot();

    spr_clear_splits();
    spr_set_colour(31, SPR_ART_COLOUR);
    spr_set_behind(31, 0);
    spr_commit();
    spr_commit();
    split_line = 0;
    shoot();
    expect(split_line == 0 && VIC.spr_bg_prio == 0);
}
