/* Takes as little as it can from the library, and uses the routines' zero page after main. */
#include <stdlib.h>

#include "art.h"
#include "sprc64.h"

static SprObject slime = {&art_bank};

static void play(void)
{
    spr_play(&slime, ART_SLIME_ANIM_HOP);
}

void main(void)
{
    atexit(play);
}
