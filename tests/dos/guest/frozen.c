/* Draws every view of the bank "cga" or "ega": linked in, or with BLOB_BYTES from ART.SPR. */
#include "machine.h"
#include "sprcga.h"

#ifdef EGA
#include "ega.h"
static SprBank bank = EGA_BANK;
#else
#define CGA_DATA
#include "cga.h"
static SprBank bank = CGA_BANK;
#endif

static int open_bank(void)
{
#ifdef BLOB_BYTES
    static int file;
    file = file_open("ART.SPR");
    return spr_load(&bank, memory_take((unsigned long)BLOB_BYTES), (unsigned long)BLOB_BYTES,
                    file_read, &file);
#else
    return spr_open(&bank, cga_blocks);
#endif
}

/* Each view is a little further right and down, so that all phases are drawn. */
static int draw_views(const SprSurface *screen)
{
    int view, result = SPR_OK;
    for (view = 0; result == SPR_OK || result == SPR_NO_FLIP; view++)
        result =
            spr_draw(screen, &bank, (unsigned)view / 2, view * 17, view * 9, (unsigned)view % 2);
    return result == SPR_NO_FRAME && view > 10 ? SPR_OK : result;
}

int main(void)
{
    static SprSurface screen;
    int result = open_bank();
    if (result == SPR_OK) {
#ifdef EGA
        spr_ega_open(&screen);
        result = spr_ega_colours(&bank);
#else
        spr_cga_open(&screen);
        result = spr_cga_colours(&bank);
#endif
        if (result == SPR_OK)
            result = draw_views(&screen);
        video_call(CAMERA_SHOOT);
        spr_cga_close();
    }
    say(spr_message(result));
    return result;
}
