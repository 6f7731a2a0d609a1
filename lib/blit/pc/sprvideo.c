/* Finding out which modes the card has, and entering and leaving them. */
#include "sprvideo.h"

enum { TEXT_MODE = 3, NO_MODE = 0xFF };
enum { HAS_ALL = SPR_HAS_CGA | SPR_HAS_EGA | SPR_HAS_13H | SPR_HAS_MODEX };

#if defined(__DJGPP__)
/* The DPMI host hands the interrupt to the BIOS, with these registers. */
unsigned long spr_video_bios(unsigned ax, unsigned bx, unsigned cx, unsigned dx)
{
    __asm__ __volatile__("int $0x10"
                         : "+a"(ax), "+b"(bx), "+c"(cx), "+d"(dx)
                         :
                         : "esi", "edi", "cc", "memory");
    return bx << 16 | (ax & 0xFFFFU);
}
#elif defined(SPR_DOS32)
#include <i86.h>
#include <string.h>

unsigned long spr_video_bios(unsigned ax, unsigned bx, unsigned cx, unsigned dx)
{
    union REGS registers;
    memset(&registers, 0, sizeof registers);
    registers.w.ax = (unsigned short)ax;
    registers.w.bx = (unsigned short)bx;
    registers.w.cx = (unsigned short)cx;
    registers.w.dx = (unsigned short)dx;
    int386(0x10, &registers, &registers);
    return (unsigned long)registers.w.bx << 16 | registers.w.ax;
}
#endif

#ifdef SPR_DOS
/* Returns AL, BL or BH, from a call that takes only AX and BX. */
enum { AL = 0, BL = 16, BH = 24 };
static unsigned ask_bios(unsigned ax, unsigned bx, int answer)
{
    return (unsigned)(spr_video_bios(ax, bx, 0, 0) >> answer) & 0xFFU;
}

static unsigned current_mode(void)
{
    enum { GET_MODE = 0x0F00, KEEPS_MEMORY = 0x80 };
    return ask_bios(GET_MODE, 0, AL) & (KEEPS_MEMORY - 1);
}

static void set_mode(unsigned mode)
{
    spr_video_bios(mode, 0, 0, 0);
}

/*
 * The PC's own BIOS stores any mode number and gives it back, so trying a mode proves nothing. Each
 * later card added a call, and a BIOS leaves the registers alone in a call that it doesn't know.
 */
static unsigned kinds_of_screen(void)
{
    enum { GET_DISPLAY = 0x1A00, MONO_VGA = 7, COLOUR_VGA = 8, FIRST_MCGA = 10, LAST_MCGA = 12 };
    enum { ALTERNATE_SELECT = 0x1200, GET_EGA_INFO = 0x7F10, MONO_TEXT = 7, MONO_GRAPHICS = 0x0F };
    const unsigned mode = current_mode();
    if (ask_bios(GET_DISPLAY, 0, AL) == GET_DISPLAY >> 8) {
        const unsigned display = ask_bios(GET_DISPLAY, 0, BL);
        if (display == MONO_VGA || display == COLOUR_VGA)
            return HAS_ALL;
        if (display >= FIRST_MCGA && display <= LAST_MCGA)
            return SPR_HAS_CGA | SPR_HAS_13H;
    }
    if (mode == MONO_TEXT || mode == MONO_GRAPHICS)
        return 0;
    /* An EGA clears BH if its own monitor is in colour. */
    return ask_bios(ALTERNATE_SELECT, GET_EGA_INFO, BH) ? SPR_HAS_CGA : SPR_HAS_CGA | SPR_HAS_EGA;
}
#else
static unsigned model_mode = TEXT_MODE;

static unsigned current_mode(void)
{
    return model_mode;
}

static void set_mode(unsigned mode)
{
    model_mode = mode;
}

static unsigned kinds_of_screen(void)
{
#ifdef SPR_SMALL_INT
    return 0;
#else
    return HAS_ALL;
#endif
}
#endif

static unsigned mode_before = NO_MODE;

/* Setting a mode resets the colours, so no bank's palette is shown after it. */
int spr_enter_mode(unsigned mode, unsigned kind)
{
    const unsigned current = current_mode();
    if (!(kinds_of_screen() & kind))
        return SPR_NO_MODE;
    if (mode_before == NO_MODE)
        mode_before = current == mode ? TEXT_MODE : current;
    set_mode(mode);
    spr_palette_id = 0;
    /* A VGA that shares the PC with a second card gives up that card's modes. */
    if (current_mode() == mode)
        return SPR_OK;
    spr_leave_mode();
    return SPR_NO_MODE;
}

void spr_leave_mode(void)
{
    if (mode_before != NO_MODE)
        set_mode(mode_before);
    mode_before = NO_MODE;
    spr_palette_id = 0;
}
