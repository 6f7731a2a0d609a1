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

#ifdef __BCC__
void spr_real_xfill(), spr_real_xcopy();
#else
typedef void SPR_ROUTINE(RealPlaneCopy)(const SprRealSurface SPR_FAR *to,
                                        const SprRect SPR_FAR *area,
                                        const SprRealSurface SPR_FAR *from, int x, int y);
static SprRealFill spr_real_xfill = (SprRealFill)xfill_code;
static RealPlaneCopy spr_real_xcopy = (RealPlaneCopy)xcopy_code;
#endif

static void fill_planes(const SprSurface *surface, const SprRect *area, int colour)
{
    spr_real_xfill(&surface->real, area, colour);
}

static void copy_planes(const SprSurface *to, const SprSurface *from, const SprRect *area, int x,
                        int y)
{
    spr_real_xcopy(&to->real, area, &from->real, x, y);
}

const SprAreas spr_plane_areas = {fill_planes, copy_planes};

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
    spr_set_draw(surface, xdraw_code);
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
