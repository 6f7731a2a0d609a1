/* The function behind the macro spr_draw, for a 16-bit game that takes its address. */
#include "sprblit.h"

#ifdef SPR_REAL_MODE
#undef spr_draw
int spr_draw(const SprSurface *surface, const SprBank *bank, unsigned frame, int x, int y,
             unsigned flip)
{
    return spr_real_draw(&surface->real, &bank->state.real, frame, x, y, flip);
}
#endif
