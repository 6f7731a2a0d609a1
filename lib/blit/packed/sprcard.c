/* Setting up a CGA or an EGA in real mode, and their areas. */
#include "sprcard.h"

#ifdef SPR_REAL_MODE
#include "packed86.h"

enum { ODD_ROWS = 0x2000 };
enum { WRITE_PIXEL = 0x0C00, READ_PIXEL = 0x0D00, SET_REGISTER = 0x1000 };

int spr_open_card(register SprSurface *screen, register const SprCard *card)
{
    const int result = spr_enter_mode(card->mode, card->kind);
    spr_surface_at(screen, card->segment, 0, 0, 0);
    spr_shape_surface(screen, card->target, SPR_SCREEN_PACKED, card->pixel_shift, SPR_SCREEN_WIDTH,
                      result == SPR_OK ? SPR_SCREEN_HEIGHT : 0,
                      SPR_SCREEN_WIDTH >> card->pixel_shift);
    screen->areas = &card->areas;
    screen->real.key = SPR_NO_SURFACE_KEY;
    screen->real.pixel_shift = card->pixel_shift;
    screen->real.planes = card->planes;
    spr_data_address(&screen->real.draw_any, card->draw);
    spr_address(&screen->real.copy_box, card->copy_box);
    return result;
}

void spr_cga_close(void)
{
    spr_leave_mode();
}

int spr_check_target(const SprBank *bank, int target)
{
    if (!bank->state.head)
        return SPR_NOT_OPEN;
    return bank->state.head[SPR_HEAD_TARGET] == target ? SPR_OK : SPR_WRONG_TARGET;
}

int spr_show_rgbi(const SprBank *bank, int target, SprByte *colours)
{
    SprData rgb;
    const unsigned count = spr_colours(bank, &rgb);
    const SprData numbers = spr_colour_numbers(bank);
    const int result = spr_check_target(bank, target);
    unsigned index;
    if (result != SPR_OK || !numbers)
        return result != SPR_OK ? result : SPR_DAMAGED;
    for (index = 0; index < 16; index++) {
        const unsigned colour = index < count ? numbers[index * 2] & 15U : 0;
        colours[index] = (SprByte)colour;
        /* In a mode of 200 lines, intensity is bit 4. A CGA's BIOS ignores the call. */
        if (index < count)
            spr_video_bios(SET_REGISTER, ((colour & 7) | (colour & 8) << 1) << 8 | index, 0, 0);
    }
    spr_palette_id = bank->state.palette_id;
    return SPR_OK;
}

/* Gives the address of the byte that holds a pixel. */
static void card_address(SprAddress *address, const SprSurface *screen, int x, int y)
{
    x >>= screen->pixel_shift;
    if (screen->target == SPR_TARGET_CGA) {
        if (y & 1)
            x += ODD_ROWS;
        y >>= 1;
    }
    address->segment = screen->real.pixels.segment;
    address->offset = (SprWord)(y * screen->pitch + x);
}

/* The bits of a byte from pixel `x` on. */
static unsigned bits_from(unsigned x, unsigned shift)
{
    return 0xFFU >> (x << (3 - shift));
}

void spr_fill_card(SprData routine, const SprSurface *screen, const SprRect *area, int colour)
{
    const unsigned shift = screen->pixel_shift, in_byte = (1U << shift) - 1;
    const unsigned first = (unsigned)area->x, last = first + (unsigned)area->width - 1;
    SprRegisters registers;
    card_address(&registers.to, screen, area->x, area->y);
    registers.ax = (SprWord)colour;
    registers.bx =
        (SprWord)(bits_from(first & in_byte, shift) | ~bits_from((last & in_byte) + 1, shift) << 8);
    registers.cx = (SprWord)area->height;
    registers.bp = (SprWord)((last >> shift) - (first >> shift));
    spr_call(routine, &registers);
}

void spr_copy_card(const SprSurface *to, const SprSurface *from, const SprRect *area, int x, int y)
{
    int across, down;
    (void)to;
    (void)from;
    for (down = 0; down < area->height; down++) {
        for (across = 0; across < area->width; across++) {
            const unsigned pixel = (unsigned)spr_video_bios(READ_PIXEL, 0, (unsigned)(x + across),
                                                            (unsigned)(y + down));
            spr_video_bios(WRITE_PIXEL | (pixel & 15), 0, (unsigned)(area->x + across),
                           (unsigned)(area->y + down));
        }
    }
}
#endif
