/* Each of the BBC Micro's calls, on the sample's art for MODE 5. */
#include <string.h>

#include "art.h"
#include "orders.h"
#include "sprbbc.h"

#define vdu ((void __fastcall__ (*)(unsigned char))0xFFEE)

static SprObject knight = {&art_bank, ART_KNIGHT + 2, 100, 80};
static SprObject bat = {&art_bank, ART_BAT + 1, 103, 70};
static unsigned char under[2 * SPR_SAVE_BYTES(40, 40) + 1];

void main(void)
{
    unsigned char *end;
    unsigned char colour;
    expect(spr_draw(&knight) == 0 && spr_mode(3) == 0 && spr_mode(ART_MODE) == 1);
    for (colour = 0; colour < ART_COLOUR_COUNT; colour++) {
        vdu(19);
        vdu(colour);
        vdu(art_colours[colour]);
        vdu(0);
        vdu(0);
        vdu(0);
    }
    memset((void *)0x5800, 0x35, 0x2800);
    shoot();
    end = spr_save(&knight, under);
    expect(end > under + 100 && end <= under + sizeof under);
    expect(spr_draw(&knight) == 1);
    shoot();
    expect(spr_restore(under) == end);
    expect(spr_xor(&bat) == 1);
    bat.x = 156;
    spr_last_row = 63;
    expect(spr_or(&bat) == 1);
    bat.flip = SPR_FLIP_X;
    expect(spr_draw(&bat) == 0);
    shoot();
    finish();
}
