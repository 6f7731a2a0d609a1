/* Mode X's memory and registers, in 16-bit programs. */
#include "sprplane.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_OUT
#include "core86.h"

#define SPR_WANT_XCOPY
#define SPR_WANT_XDRAW
#define SPR_WANT_XFILL
#define SPR_WANT_XSHOW
#include "modex86.h"

void spr_write_strip(const SprSurface *to, const SprSurface *from, const SprStrip *strip)
{
    SprRegisters registers;
    spr_locate(&registers.to, to, strip->to_x, strip->to_y);
    registers.bx = (SprWord)strip->bytes;
    registers.cx = (SprWord)strip->rows;
    registers.dx = (SprWord)(to->pitch - strip->bytes);
    if (from) {
        spr_locate(&registers.from, from, strip->from_x, strip->from_y);
        registers.ax = (SprWord)(from->pitch - strip->bytes);
        registers.bp = (SprWord)(strip->source << 8 | strip->planes);
        spr_call(xcopy_code, &registers);
    } else {
        registers.ax = (SprWord)(strip->planes << 8 | strip->source);
        spr_call(xfill_code, &registers);
    }
}

void spr_write_port(unsigned port, unsigned value)
{
    SprRegisters registers;
    registers.dx = (SprWord)port;
    registers.ax = (SprWord)value;
    spr_call(out_code, &registers);
}

void spr_show_from(unsigned start, unsigned pixels)
{
    SprRegisters registers;
    registers.bx = (SprWord)start;
    registers.cx = (SprWord)(pixels * 2);
    spr_call(xshow_code, &registers);
}

unsigned spr_video_offset(const SprSurface *surface)
{
    return surface->real.pixels.offset;
}

int spr_shape_planes(SprSurface *surface, int width, int height, int pitch)
{
    const int result =
        spr_shape_surface(surface, SPR_ON_MODEX, SPR_PLANE_SHIFT, width, height, pitch);
    surface->areas = &spr_plane_areas;
    surface->real.key = SPR_PLANAR_KEY;
    SPR_SET_DRAW(surface, xdraw_code);
    return result;
}

int spr_video_surface(register SprSurface *surface, unsigned offset, int width, int height,
                      int pitch)
{
    surface->pixels = spr_video_memory.pixels;
    if (surface->pixels) /* null where no pointer reaches the screen */
        surface->pixels += offset;
    surface->real.pixels.segment = spr_video_memory.real.pixels.segment;
    surface->real.pixels.offset = (SprWord)offset;
    return spr_shape_planes(surface, width, height, pitch);
}
#endif
