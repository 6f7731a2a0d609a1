/* Shows pictures from their files, and draws from banks that it loads. load.sh has the plan. */
#include "machine.h"
#include "sprmodex.h"
#include "sprpict.h"

#ifndef __GNUC__
#include <stdlib.h>
#endif

#ifdef MODEX
static SprBank bank = {0, {&spr_modex_spans, &spr_modex_solid}, SPR_UNOPENED};
#else
static SprBank bank = {0, {&spr_vga_spans, &spr_vga_solid}, SPR_UNOPENED};
#endif
static SprByte memory[SPR_PICTURE_BYTES];
static SprPicture picture;
static SprSurface screen;
static int result;

static void expect(int outcome)
{
    result = result ? result : outcome;
}

static void show(const char *name, unsigned frame, int x, int y)
{
#ifdef SPR_HAS_FILES
    expect(spr_picture_open(&picture, name, memory, sizeof memory));
#else
    static int file;
    file = file_open(name);
    expect(spr_picture_start(&picture, memory, sizeof memory, file_read, &file));
#endif
    expect(spr_set_palette(&picture.colours));
    expect(spr_picture_draw(&picture, &screen, frame, x, y));
#ifdef SPR_HAS_FILES
    spr_picture_close(&picture);
#endif
    video_call(CAMERA_SHOOT);
}

static void load(void)
{
#if !defined(__GNUC__)
    int i;
    expect(spr_load_file(&bank, "NONE.SPR") != SPR_NO_FILE);
    /* DOS would run out of handles and of memory, if either were kept. */
    for (i = 0; i < 20; i++)
        expect(spr_load_file(&bank, "BANK.SPR"));
    expect(malloc(8000) ? SPR_OK : SPR_TOO_BIG);
#elif defined(SPR_HAS_FILES)
    expect(spr_load_file_into(&bank, "BANK.SPR", memory, sizeof memory));
#else
    static int file;
    file = file_open("BANK.SPR");
    expect(spr_load(&bank, memory_take(BANK_BYTES), BANK_BYTES, file_read, &file));
#endif
}

int main(void)
{
#ifdef MODEX
    expect(spr_modex_open(240, &screen, 1, 320, 240));
#else
    expect(spr_vga_open(&screen));
#endif
    video_call(CAMERA_BACKDROP);
    show("PLAIN.SPR", 0, 0, 0);
    video_call(CAMERA_BACKDROP);
    show("SMALL.SPR", 0, 0, 0);
    show("SMALL.SPR", 1, 0, 3);
    spr_clip(&screen, 7, 9, 301, 170);
    show("SMALL.SPR", 1, -13, -21);
    show("PLAIN.SPR", 0, 102, 51);
    load();
    expect(spr_draw(&screen, &bank, 0, 20, 20, 0));
    expect(spr_draw(&screen, &bank, LAST_FRAME, 120, 20, 0));
    spr_vga_close();
    say(spr_message(result));
    return 0;
}
