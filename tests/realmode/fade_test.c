/* The 16-bit assembler's fades and cycles, against the portable C's. */
#include "blit/pc/sprpal.h"
#include "random_bank.h"
#include "remote.h"
#include "runner.h"

static Remote remote;

static void call(int request, int32_t a, int32_t b, int32_t c, int32_t d)
{
    ck_assert_int_eq(remote_call(&remote, request, a, b, c, d), SPR_OK);
    ck_assert_pstr_eq(remote.machine->fault, NULL);
}

/* The rig's status changes every few reads, as some virtual machines' does. */
TEST(one_show_writes_every_colour_though_no_blank_is_long)
{
    enum { FIRST = 2 * SKETCH_RESERVED, COUNT = 16 };
    const Bytes blob = sketch_blob(&(Sketch){.arena = &test_arena, .pitch = 320});
    SprBank bank = SPR_ANY_VGA_BANK;
    SprPalette palette;
    remote = remote_start(&test_arena, PC_PROGRAMS "/bcc/FADER.COM");
    remote.machine->timed = true;
    ck_assert_int_eq(remote_open(&remote, blob, false), SPR_OK);
    ck_assert_int_eq(spr_open_blob(&bank, blob.data, blob.size), SPR_OK);
    call(PALETTE_OPEN, 0, 0, 0, 0);
    spr_palette_open(&palette, &bank);
    random_seed = 1;
    for (int level = 0; level <= SPR_FADE_FULL; level++) {
        const int red = between(0, 255), green = between(0, 255), blue = between(0, 255);
        const int steps = between(-20, 20);
        call(FADE, level, red, green, blue);
        spr_fade(&palette, level, red, green, blue);
        call(CYCLE, FIRST, COUNT, steps, 0);
        spr_cycle(&palette, FIRST, COUNT, steps);
        call(PALETTE_SHOW, 0, 0, 0, 0);
        spr_palette_show(&palette);
        ck_assert_mem_eq(remote.machine->dac, spr_vga_dac, sizeof spr_vga_dac);
    }
}
