/* Makes the mistakes that a game's author can make, and prints what the blitter says to each. */
#include "art.h"
#include "machine.h"

#define ROOM 8000UL

static SprBank bank = ART_BANK, other = SPR_ANY_VGA_BANK;
static SprSurface screen;
static SprByte SPR_FAR *memory;

static void report(int result)
{
    say(spr_message(result));
}

static int load(SprBank *into, const char *name, unsigned long capacity)
{
    static int file;
    file = file_open(name);
    return spr_load(into, memory, capacity, file_read, &file);
}

int main(void)
{
    int results[4];
    unsigned i;
    memory = memory_take(ROOM);
    report(spr_open(&bank, art_blocks));
    report(load(&bank, "STALE.SPR", ROOM));
    report(spr_draw(&screen, &bank, ART_SHEET, 0, 0, 0));
    report(load(&bank, "SHORT.SPR", ROOM));
    report(load(&bank, "ART.SPR", 100UL));
    report(load(&bank, "ART.H", ROOM));
    report(load(&bank, "ART.SPR", ROOM));
    memory = memory_take(ROOM);
    report(load(&other, "OTHER.SPR", ROOM));

    /* Only the last of these may leave anything on the screen. */
    spr_vga_open(&screen);
    spr_set_palette(&other);
    results[0] = spr_draw(&screen, &bank, ART_SHEET, 10, 10, 0);
    spr_set_palette(&bank);
    results[1] = spr_draw(&screen, &other, 0, 60, 10, 0);
    results[2] = spr_draw(&screen, &bank, ART_SHEET, 110, 10, SPR_FLIP_Y);
    results[3] = spr_draw(&screen, &bank, ART_SHEET, 160, 10, 0);
    spr_vga_close();
    for (i = 0; i < sizeof results / sizeof *results; i++)
        report(results[i]);
    return 0;
}
