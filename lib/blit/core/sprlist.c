/* Drawing and erasing many frames of one bank. */
#include "sprerase.h"

#ifdef SPR_REAL_MODE
int spr_draw_list(const SprSurface *surface, const SprBank *bank, const SprItem *items,
                  unsigned count)
{
    int first_error = SPR_OK;
    for (; count; count--, items++) {
        const int result = spr_draw(surface, bank, items->frame, items->x, items->y, items->flip);
        if (first_error == SPR_OK)
            first_error = result;
    }
    return first_error;
}

int spr_erase_list(const SprSurface *surface, const SprSurface *background, const SprBank *bank,
                   const SprItem *items, unsigned count)
{
    int first_error = SPR_OK;
    for (; count; count--, items++) {
        const int result =
            spr_erase(surface, background, bank, items->frame, items->x, items->y, items->flip);
        if (first_error == SPR_OK)
            first_error = result;
    }
    return first_error;
}
#endif
