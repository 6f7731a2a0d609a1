/* The PC's screen: mode 13h, its retrace and its DAC. For 16-bit programs, see spr16vga.c. */
#include "sprio.h"
#include "sprvideo.h"

enum { MODE_13H = 0x13 };

#if defined(SPR_DOS32)
#define VIDEO_MEMORY 0xA0000L

#ifdef __DJGPP__
/* From <sys/nearptr.h> and <crt0.h>, which hide them under -std=c89, -ansi and -posix. */
int __djgpp_nearptr_enable(void);
extern int __djgpp_base_address, _crt0_startup_flags;
enum { UNIX_SBRK = 0x0800 };

/*
 * Some DPMI hosts don't let a program reach the screen through a pointer. With the Unix sbrk, any
 * malloc can move the program, and leave such a pointer aimed at something else.
 */
int spr_map_13h(SprSurface *screen)
{
    if (_crt0_startup_flags & UNIX_SBRK || !__djgpp_nearptr_enable())
        return SPR_NO_MODE;
    return spr_surface(screen, (SprByte *)(VIDEO_MEMORY - (unsigned long)__djgpp_base_address),
                       SPR_SCREEN_WIDTH, SPR_SCREEN_HEIGHT, SPR_SCREEN_WIDTH);
}
#else
int spr_map_13h(SprSurface *screen)
{
    return spr_surface(screen, (SprByte *)VIDEO_MEMORY, SPR_SCREEN_WIDTH, SPR_SCREEN_HEIGHT,
                       SPR_SCREEN_WIDTH);
}
#endif

void spr_set_dac(unsigned first, unsigned count, SprData rgb)
{
    SPR_OUT_BYTE(SPR_DAC_WRITE_INDEX, first);
    for (count *= 3; count; count--)
        SPR_OUT_BYTE(SPR_DAC_DATA, *rgb++ >> 2);
}

void spr_vga_wait(void)
{
    while (SPR_IN_BYTE(SPR_INPUT_STATUS) & SPR_IN_RETRACE)
        continue;
    while (!(SPR_IN_BYTE(SPR_INPUT_STATUS) & SPR_IN_RETRACE))
        continue;
}

#elif !defined(SPR_DOS)
#include <string.h>

SprByte spr_vga_dac[256 * 3];
static SprByte video_memory[SPR_MODEL_BYTES((long)SPR_SCREEN_WIDTH * SPR_SCREEN_HEIGHT)];

int spr_map_13h(SprSurface *screen)
{
    memset(video_memory, 0, sizeof video_memory);
    return spr_surface(screen, video_memory, SPR_SCREEN_WIDTH, SPR_SCREEN_HEIGHT, SPR_SCREEN_WIDTH);
}

void spr_set_dac(unsigned first, unsigned count, SprData rgb)
{
    unsigned i;
    for (i = 0; i < count * 3; i++)
        spr_vga_dac[first * 3 + i] = (SprByte)(rgb[i] >> 2);
}

void spr_vga_wait(void)
{
}
#endif

int spr_open_13h(SprSurface *screen, unsigned kind)
{
    int result = spr_map_13h(screen);
    if (result == SPR_OK)
        result = spr_enter_mode(MODE_13H, kind);
    if (result != SPR_OK) {
        screen->pixels = 0;
        spr_shape_surface(screen, SPR_ON_VGA, 0, 0, 0, 0);
    }
    return result;
}

int spr_vga_open(SprSurface *screen)
{
    return spr_open_13h(screen, SPR_HAS_13H);
}

void spr_vga_close(void)
{
    spr_leave_mode();
}

static void set_dac_range(SprData rgb, unsigned first, unsigned end)
{
    const unsigned skipped = first * 3;
    if (first < end)
        spr_set_dac(first, end - first, rgb + skipped);
}

int spr_set_palette(const SprBank *bank)
{
    SprData rgb;
    const unsigned colours = spr_colours(bank, &rgb);
    unsigned first, count;
    if (!bank->state.head)
        return SPR_NOT_OPEN;
    first = SPR_U16(bank->state.head + SPR_HEAD_RESERVED_FIRST);
    count = SPR_U16(bank->state.head + SPR_HEAD_RESERVED_COUNT);
    if (first > colours)
        first = colours;
    set_dac_range(rgb, 0, first);
    if (count < colours)
        set_dac_range(rgb, first + count, colours);
    spr_palette_id = bank->state.palette_id;
    return SPR_OK;
}
