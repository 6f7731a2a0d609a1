/* Mode X's split screen. It stands apart so that a game with no panel links none of this. */
#include "sprplane.h"

/*
 * After the scan line that its line compare names, the CRTC goes on from address 0. Each line of
 * pixels is scanned twice. The compare's high bits share two registers with the mode's timing.
 */
static void split_below(unsigned line, int lines)
{
    enum { OVERFLOW_BITS = 0x07, TIMING_200 = 0x0F, TIMING_240 = 0x2E, COMPARE_BIT_8 = 0x10 };
    enum { MAXIMUM_SCAN_LINE = 0x09, TWO_SCANS = 1, LINE_COMPARE = 0x18 };
    const unsigned last_scan = line * 2 + 1;
    const unsigned timing = lines == 240 ? TIMING_240 : TIMING_200;
    spr_set_register(SPR_CRTC, LINE_COMPARE, last_scan & 0xFFU);
    spr_set_register(SPR_CRTC, OVERFLOW_BITS, last_scan >> 8 ? timing | COMPARE_BIT_8 : timing);
    spr_set_register(SPR_CRTC, MAXIMUM_SCAN_LINE, TWO_SCANS); /* and bit 9 is clear */
}

/* The attribute controller takes an index and a value in turn. A show leaves it at an index. */
static void stop_panning_at_split(void)
{
    enum { ATTRIBUTE = 0x3C0, MODE_CONTROL = 0x30, COLOURS_256 = 0x41, PANS_TOP_ONLY = 0x20 };
    spr_write_port(ATTRIBUTE, MODE_CONTROL);
    spr_write_port(ATTRIBUTE, COLOURS_256 | PANS_TOP_ONLY);
}

int spr_modex_open_split(int lines, SprSurface *panel, int panel_lines, SprSurface *pages,
                         int count, int width, int height)
{
    /* spr_open_pages takes 0 to mean no panel, and refuses -1. */
    const int result =
        spr_open_pages(lines, panel_lines ? panel_lines : -1, pages, count, width, height);
    spr_video_surface(panel, 0, result == SPR_OK ? SPR_MODEX_WIDTH : -1, panel_lines,
                      spr_modex_pitch);
    if (result != SPR_OK)
        return result;
    spr_modex_show(pages, 0, 0);
    stop_panning_at_split();
    split_below((unsigned)spr_modex_lines - 1, lines);
    return SPR_OK;
}
