/* Mode X: setting it, sharing out its memory, and choosing what is shown. */
#include "sprplane.h"

enum { MOST_PITCH = 510, WHOLE_PITCH = 256 };
enum { MISCELLANEOUS = 0x3C2, SEQUENCER = 0x3C4, CRTC_OFFSET = 0x13 };

int spr_modex_lines, spr_modex_pitch, spr_modex_panel_lines;
static long used; /* bytes of each plane */

void spr_set_register(unsigned port, unsigned index, unsigned value)
{
    spr_write_port(port, index);
    spr_write_port(port + 1, value);
}

/* Changes mode 13h's 400 scan lines at 70 Hz to 480 at 60 Hz. */
static void set_240_lines(void)
{
    enum { RESET = 0, HOLD = 1, RUN = 3, SYNC_FOR_480_LINES = 0xE3 };
    static const SprByte timing[][2] = {
        {0x11, 0x2C}, /* lifts the protection of registers 0 to 7 */
        {0x06, 0x0D}, /* vertical total */
        {0x07, 0x3E}, /* the high bits of these */
        {0x10, 0xEA}, /* retrace start */
        {0x12, 0xDF}, /* display end */
        {0x15, 0xE7}, /* blanking start */
        {0x16, 0x06}, /* blanking end */
        {0x11, 0xAC}  /* retrace end, and protection */
    };
    unsigned i;
    spr_set_register(SEQUENCER, RESET, HOLD);
    spr_write_port(MISCELLANEOUS, SYNC_FOR_480_LINES);
    spr_set_register(SEQUENCER, RESET, RUN);
    for (i = 0; i < sizeof timing / sizeof *timing; i++)
        spr_set_register(SPR_CRTC, timing[i][0], timing[i][1]);
}

static void unchain(void)
{
    enum { MEMORY_MODE = 4, PLANAR = 6, UNDERLINE = 0x14, MODE_CONTROL = 0x17, BY_BYTES = 0xE3 };
    spr_set_register(SEQUENCER, MEMORY_MODE, PLANAR);
    /* This register also holds the bit for addressing by double words. */
    spr_set_register(SPR_CRTC, UNDERLINE, 0);
    spr_set_register(SPR_CRTC, MODE_CONTROL, BY_BYTES);
}

/* Takes the next free video memory. A surface that doesn't fit clips everything. */
static int take(SprSurface *surface, int width, int height, int pitch)
{
    const int fits = width > 0 && height > 0 && height <= (SPR_PLANE_BYTES - used) / pitch;
    if (spr_video_surface(surface, fits ? (unsigned)used : 0, fits ? width : -1, height, pitch) !=
        SPR_OK)
        return SPR_TOO_BIG;
    used += (long)pitch * height;
    return SPR_OK;
}

static int bytes_for(int width)
{
    return width / SPR_PLANES + (width % SPR_PLANES > 0);
}

static int set_modex(int lines, int panel_lines, int pitch)
{
    static const SprRect all = {0, 0, WHOLE_PITCH * SPR_PLANES,
                                (int)(SPR_PLANE_BYTES / WHOLE_PITCH)};
    const int result = spr_open_13h(&spr_video_memory, SPR_HAS_MODEX);
    if (result != SPR_OK)
        return result;
#ifndef SPR_DOS
    spr_reset_model();
#endif
    unchain();
    spr_video_surface(&spr_video_memory, 0, all.width, all.height, WHOLE_PITCH);
    spr_plane_areas.fill(&spr_video_memory, &all, 0); /* spr_fill would link far more */
    if (lines == 240)
        set_240_lines();
    spr_set_register(SPR_CRTC, CRTC_OFFSET, (unsigned)pitch / 2);
    spr_modex_lines = lines - panel_lines;
    spr_modex_panel_lines = panel_lines;
    spr_modex_pitch = pitch;
    used = (long)pitch * panel_lines;
    return SPR_OK;
}

int spr_open_pages(int lines, int panel_lines, SprSurface *pages, int count, int width, int height)
{
    const int pitch = (bytes_for(width) + 1) / 2 * 2; /* the CRTC counts a row in words */
    int result, page;
    if ((lines != 200 && lines != 240) || count < 1 || width < SPR_MODEX_WIDTH || panel_lines < 0 ||
        panel_lines >= lines || height < lines - panel_lines)
        result = SPR_BAD_SIZE;
    else if (pitch > MOST_PITCH || height > (SPR_PLANE_BYTES / pitch - panel_lines) / count)
        result = SPR_TOO_BIG;
    else
        result = set_modex(lines, panel_lines, pitch);
    for (page = 0; page < count; page++)
        take(pages + page, result == SPR_OK ? width : 0, height, pitch);
    return result;
}

int spr_modex_open(int lines, SprSurface *pages, int count, int width, int height)
{
    return spr_open_pages(lines, 0, pages, count, width, height);
}

int spr_modex_offscreen(SprSurface *surface, int width, int height)
{
    const int result = take(surface, spr_modex_lines ? width : 0, height, bytes_for(width));
    return spr_modex_lines ? result : SPR_NOT_OPEN;
}

void spr_modex_release(const SprSurface *surface)
{
    if (surface->screen == SPR_SCREEN_PLANAR && surface->width &&
        spr_video_offset(surface) < (unsigned long)used)
        used = (long)spr_video_offset(surface);
}

static unsigned held_to(int place, int most)
{
    return (unsigned)(place < 0 ? 0 : place < most ? place : most);
}

int spr_modex_show(const SprSurface *page, int x, int y)
{
    unsigned left, top;
    if (page->screen != SPR_SCREEN_PLANAR || page->pitch != spr_modex_pitch ||
        page->width < SPR_MODEX_WIDTH || page->height < spr_modex_lines)
        return SPR_WRONG_TARGET;
    left = held_to(x, page->width - SPR_MODEX_WIDTH);
    top = held_to(y, page->height - spr_modex_lines);
    spr_show_from(spr_video_offset(page) + top * (unsigned)spr_modex_pitch + left / SPR_PLANES,
                  left % SPR_PLANES);
    return SPR_OK;
}
