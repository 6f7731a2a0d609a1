/* The PC's screen: mode 13h, its retrace and its DAC. Each kind of host supplies four routines. */
#include "sprinner.h"

enum { WIDTH = 320, HEIGHT = 200, MODE_13H = 0x13, TEXT_MODE = 3, GET_MODE = 0x0F00 };

#if defined(SPR_REAL_MODE)
#define SPR_WANT_BIOS
#define SPR_WANT_DAC
#define SPR_WANT_RETRACE
#include "spr8086.h"

static unsigned video_bios(unsigned ax)
{
    SprRegisters registers;
    registers.ax = (SprWord)ax;
    spr_call(bios_code, &registers);
    return registers.ax;
}

static int map_screen(SprSurface *screen)
{
    return spr_surface_at(screen, 0xA000U, WIDTH, HEIGHT, WIDTH);
}

static void set_dac(unsigned first, unsigned count, SprData rgb)
{
    SprRegisters registers;
    spr_address(&registers.from, rgb);
    registers.ax = (SprWord)first;
    registers.cx = (SprWord)(count * 3);
    spr_call(dac_code, &registers);
}

void spr_vga_wait(void)
{
    SprRegisters registers;
    spr_call(retrace_code, &registers);
}

#elif defined(SPR_DOS)
#include <string.h>
#ifdef __DJGPP__
#include <dos.h>
#include <pc.h>
#include <sys/nearptr.h>
#define SCREEN_ADDRESS (__djgpp_nearptr_enable() ? __djgpp_conventional_base + 0xA0000L : 0)
#else
#include <conio.h>
#include <i86.h>
#define SCREEN_ADDRESS 0xA0000L
#endif

enum { DAC_WRITE_INDEX = 0x3C8, DAC_DATA = 0x3C9, INPUT_STATUS = 0x3DA, IN_RETRACE = 8 };

static unsigned video_bios(unsigned ax)
{
    union REGS registers;
    memset(&registers, 0, sizeof registers);
    registers.w.ax = (unsigned short)ax;
    int386(0x10, &registers, &registers);
    return registers.w.ax;
}

/* Some DPMI hosts don't let a DJGPP program reach the screen through a pointer. */
static int map_screen(SprSurface *screen)
{
    SprByte *pixels = (SprByte *)SCREEN_ADDRESS;
    spr_surface(screen, pixels, WIDTH, pixels ? HEIGHT : 0, WIDTH);
    return pixels ? SPR_OK : SPR_WRONG_TARGET;
}

static void set_dac(unsigned first, unsigned count, SprData rgb)
{
    outp(DAC_WRITE_INDEX, first);
    for (count *= 3; count; count--)
        outp(DAC_DATA, *rgb++ >> 2);
}

void spr_vga_wait(void)
{
    while (inp(INPUT_STATUS) & IN_RETRACE)
        continue;
    while (!(inp(INPUT_STATUS) & IN_RETRACE))
        continue;
}

#else
#include <string.h>

SprByte spr_vga_dac[256 * 3];
static SprByte video_memory[(long)WIDTH * HEIGHT];

static unsigned video_bios(unsigned ax)
{
    static unsigned mode = TEXT_MODE;
    if (ax != GET_MODE) {
        mode = ax;
        memset(video_memory, 0, sizeof video_memory);
    }
    return mode;
}

static int map_screen(SprSurface *screen)
{
    return spr_surface(screen, video_memory, WIDTH, HEIGHT, WIDTH);
}

static void set_dac(unsigned first, unsigned count, SprData rgb)
{
    unsigned i;
    for (i = 0; i < count * 3; i++)
        spr_vga_dac[first * 3 + i] = (SprByte)(rgb[i] >> 2);
}

void spr_vga_wait(void)
{
}
#endif

static unsigned mode_before = TEXT_MODE;

/* Setting a mode resets the DAC, so no bank's palette is shown after it. */
static void set_mode(unsigned mode)
{
    video_bios(mode);
    spr_palette_id = 0;
}

int spr_vga_open(SprSurface *screen)
{
    const unsigned mode = video_bios(GET_MODE) & 0x7FU;
    const int result = map_screen(screen);
    if (result != SPR_OK)
        return result;
    if (mode != MODE_13H)
        mode_before = mode;
    set_mode(MODE_13H);
    if ((video_bios(GET_MODE) & 0x7FU) == MODE_13H)
        return SPR_OK;
    spr_clip(screen, 0, 0, 0, 0);
    return SPR_WRONG_TARGET;
}

void spr_vga_close(void)
{
    set_mode(mode_before);
}

static void set_range(SprData rgb, unsigned first, unsigned end)
{
    const unsigned skipped = first * 3;
    if (first < end)
        set_dac(first, end - first, rgb + skipped);
}

int spr_set_palette(const SprBank *bank)
{
    SprData rgb;
    const unsigned colours = spr_colours(bank, &rgb);
    unsigned first, count;
    if (!bank->state.head)
        return SPR_NO_FRAME;
    first = SPR_U16(bank->state.head + SPR_HEAD_RESERVED_FIRST);
    count = SPR_U16(bank->state.head + SPR_HEAD_RESERVED_COUNT);
    if (first > colours)
        first = colours;
    set_range(rgb, 0, first);
    if (count < colours)
        set_range(rgb, first + count, colours);
    spr_palette_id = bank->state.palette_id;
    return SPR_OK;
}
