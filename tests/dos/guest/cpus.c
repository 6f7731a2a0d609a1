/* Opens a bank for "386-real", or else its twin for the 8086, and prints a sum of the picture. */
#define FAST_DATA
#define PLAIN_DATA
#include "fast.h"
#include "machine.h"
#include "plain.h"

enum { WIDTH = 100, HEIGHT = 40 };

static SprBank fast = FAST_BANK, plain = PLAIN_BANK;
static SprByte pixels[WIDTH * HEIGHT];

static void say_sum(void)
{
    static char digits[5];
    unsigned sum = 0, i;
    for (i = 0; i < sizeof pixels; i++)
        sum = sum * 31 + pixels[i];
    for (i = 0; i < 4; i++, sum >>= 4)
        digits[i] = "0123456789abcdef"[sum & 15];
    say(digits);
}

int main(void)
{
    static SprRect left = {0, 0, 70, 30};
    SprBank *bank = &fast;
    SprSurface surface;
    int result = spr_open(bank, fast_blocks);
    say(spr_message(result));
    if (result == SPR_OLD_CPU)
        spr_open(bank = &plain, plain_blocks);
    spr_surface(&surface, pixels, WIDTH, HEIGHT, WIDTH);
    spr_fill(&surface, 7);
    spr_draw(&surface, bank, 0, -5, 0, 0);
    say(spr_message(spr_draw(&surface, bank, 0, 31, 3, 0)));
    spr_copy_rect(&surface, 21, 9, &surface, &left);
    say_sum();
    return 0;
}
