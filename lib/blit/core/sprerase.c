/* Erasing from a clean background. */
#include "sprshape.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_ERASE
#include "spr8086.h"

#ifdef __BCC__
asm(".text");
asm("export _spr_real_erase");
asm("_spr_real_erase: mov bx,#_erase_code+3");
asm("br spr_into_data");
#else
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wpedantic"
#endif
SprRealCopy spr_real_erase = (SprRealCopy)erase_code;
#endif

/* For a game that takes its address. */
#undef spr_erase
int spr_erase(const SprSurface *surface, const SprSurface *background, const SprBank *bank,
              unsigned frame, int x, int y, unsigned flip)
{
    return spr_real_erase(&surface->real, &background->real, &bank->state.real, frame, x, y, flip);
}

#else

int spr_erase(const SprSurface *surface, const SprSurface *background, const SprBank *bank,
              unsigned frame, int x, int y, unsigned flip)
{
    SprSaved place;
    SprRows from;
    int result;
    if (background->target != surface->target || background->pitch != surface->pitch ||
        background->width != surface->width || background->height != surface->height)
        return SPR_WRONG_TARGET;
    result = spr_locate(&place, surface, bank, frame, x, y, flip);
    if (result != SPR_OK || !place.rows)
        return result;
    from = place.screen;
    from.first = background->pixels + (place.screen.first - surface->pixels);
    from.plane_bytes = background->plane_bytes;
    spr_copy_shape(&place, surface->target, &place.screen, &from);
    return SPR_OK;
}

#endif
