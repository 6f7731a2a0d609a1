/* Mode X: setting it, sharing out its memory, and choosing what is shown. */
#include "sprplane.h"

#define PLANE_BYTES 0x10000L
enum { MOST_PITCH = 510, WHOLE_PITCH = 256 };
enum { MISCELLANEOUS = 0x3C2, SEQUENCER = 0x3C4, CRTC = 0x3D4, CRTC_OFFSET = 0x13 };

static SprSurface memory; /* all of it */
static long used;         /* bytes of each plane */
static int shown_lines, page_pitch;

#if defined(SPR_REAL_MODE)
#define SPR_WANT_OUT
#define SPR_WANT_XSHOW
#include "spr8086.h"

static void write_port(unsigned port, unsigned value)
{
    SprRegisters registers;
    registers.dx = (SprWord)port;
    registers.ax = (SprWord)value;
    spr_call(out_code, &registers);
}

static void show_from(unsigned start, unsigned pixels)
{
    SprRegisters registers;
    registers.bx = (SprWord)start;
    registers.cx = (SprWord)(pixels * 2);
    spr_call(xshow_code, &registers);
}

static unsigned start_of(const SprSurface *surface)
{
    return surface->real.pixels.offset;
}
#else
static unsigned start_of(const SprSurface *surface)
{
    return (unsigned)(surface->pixels - memory.pixels);
}

#ifdef SPR_DOS
enum { ATTRIBUTE = 0x3C0, PIXEL_PANNING = 0x33, INPUT_STATUS = 0x3DA, BLANKED = 1 };
enum { START_HIGH = 0x0C, START_LOW = 0x0D };

static void write_port(unsigned port, unsigned value)
{
    SPR_OUT_BYTE(port, value);
}

/* xshow.asm explains the order. */
static void show_from(unsigned start, unsigned pixels)
{
    while (SPR_IN_BYTE(INPUT_STATUS) & BLANKED)
        continue;
    SPR_OUT_WORD(CRTC, (start & 0xFF00U) | START_HIGH);
    SPR_OUT_WORD(CRTC, (start & 0xFFU) << 8 | START_LOW);
    spr_vga_wait();
    SPR_OUT_BYTE(ATTRIBUTE, PIXEL_PANNING);
    SPR_OUT_BYTE(ATTRIBUTE, pixels * 2);
}
#else
static SprByte planes[SPR_PLANES][SPR_MODEL_BYTES(PLANE_BYTES)];
static unsigned first_shown; /* counted in pixels */

/* The model has no registers: it is always in Mode X. */
static void write_port(unsigned port, unsigned value)
{
    (void)port;
    (void)value;
}

static void show_from(unsigned start, unsigned pixels)
{
    first_shown = start * SPR_PLANES + pixels;
}

void spr_modex_shown(SprByte *pixels)
{
    unsigned line, at;
    for (line = 0; line < (unsigned)shown_lines; line++) {
        const unsigned first = first_shown + line * (unsigned)page_pitch * SPR_PLANES;
        for (at = first; at < first + SPR_MODEX_WIDTH; at++)
            *pixels++ = planes[at % SPR_PLANES][at / SPR_PLANES];
    }
}
#endif
#endif

static void set_register(unsigned port, unsigned index, unsigned value)
{
    write_port(port, index);
    write_port(port + 1, value);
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
    set_register(SEQUENCER, RESET, HOLD);
    write_port(MISCELLANEOUS, SYNC_FOR_480_LINES);
    set_register(SEQUENCER, RESET, RUN);
    for (i = 0; i < sizeof timing / sizeof *timing; i++)
        set_register(CRTC, timing[i][0], timing[i][1]);
}

static void unchain(void)
{
    enum { MEMORY_MODE = 4, PLANAR = 6, UNDERLINE = 0x14, MODE_CONTROL = 0x17, BY_BYTES = 0xE3 };
    set_register(SEQUENCER, MEMORY_MODE, PLANAR);
    set_register(CRTC, UNDERLINE, 0); /* which also holds the bit for addressing by double words */
    set_register(CRTC, MODE_CONTROL, BY_BYTES);
}

/* A surface that doesn't fit clips everything. */
static int take(SprSurface *surface, int width, int height, int pitch)
{
    const int fits = width > 0 && height > 0 && height <= (PLANE_BYTES - used) / pitch;
    const unsigned start = fits ? (unsigned)used : 0;
    surface->pixels = memory.pixels;
    if (memory.pixels) /* null where no pointer reaches the screen */
        surface->pixels += start;
#ifdef SPR_REAL_MODE
    surface->real.pixels.segment = memory.real.pixels.segment;
    surface->real.pixels.offset = (SprWord)start;
#endif
    if (spr_shape_planes(surface, fits ? width : -1, height, pitch) != SPR_OK)
        return SPR_TOO_BIG;
#ifndef SPR_DOS
    surface->plane_bytes = PLANE_BYTES;
#endif
    used += (long)pitch * height;
    return SPR_OK;
}

static int bytes_for(int width)
{
    return width / SPR_PLANES + (width % SPR_PLANES > 0);
}

static int set_mode(int lines, int pitch)
{
    const int result = spr_open_13h(&memory, SPR_HAS_MODEX);
    if (result != SPR_OK)
        return result;
#ifndef SPR_DOS
    memory.pixels = (SprByte *)planes;
    first_shown = 0;
#endif
    unchain();
    used = 0;
    take(&memory, WHOLE_PITCH * SPR_PLANES, (int)(PLANE_BYTES / WHOLE_PITCH), WHOLE_PITCH);
    spr_fill(&memory, 0);
    if (lines == 240)
        set_240_lines();
    set_register(CRTC, CRTC_OFFSET, (unsigned)pitch / 2);
    shown_lines = lines;
    page_pitch = pitch;
    used = 0;
    return SPR_OK;
}

int spr_modex_open(int lines, SprSurface *pages, int count, int width, int height)
{
    const int pitch = (bytes_for(width) + 1) / 2 * 2; /* the CRTC counts a row in words */
    int result, page;
    if ((lines != 200 && lines != 240) || count < 1 || width < SPR_MODEX_WIDTH || height < lines)
        result = SPR_WRONG_TARGET;
    else if (pitch > MOST_PITCH || height > PLANE_BYTES / count / pitch)
        result = SPR_TOO_BIG;
    else
        result = set_mode(lines, pitch);
    for (page = 0; page < count; page++)
        take(pages + page, result == SPR_OK ? width : 0, height, pitch);
    return result;
}

int spr_modex_offscreen(SprSurface *surface, int width, int height)
{
    const int result = take(surface, shown_lines ? width : 0, height, bytes_for(width));
    return shown_lines ? result : SPR_WRONG_TARGET;
}

void spr_modex_release(const SprSurface *surface)
{
    if (surface->target == SPR_TARGET_MODEX && surface->width &&
        start_of(surface) < (unsigned long)used)
        used = (long)start_of(surface);
}

int spr_modex_lines(void)
{
    return shown_lines;
}

static unsigned held_to(int place, int most)
{
    return (unsigned)(place < 0 ? 0 : place < most ? place : most);
}

int spr_modex_show(const SprSurface *page, int x, int y)
{
    unsigned left, top;
    if (page->target != SPR_TARGET_MODEX || page->pitch != page_pitch ||
        page->width < SPR_MODEX_WIDTH || page->height < shown_lines)
        return SPR_WRONG_TARGET;
    left = held_to(x, page->width - SPR_MODEX_WIDTH);
    top = held_to(y, page->height - shown_lines);
    show_from(start_of(page) + top * (unsigned)page_pitch + left / SPR_PLANES, left % SPR_PLANES);
    return SPR_OK;
}
