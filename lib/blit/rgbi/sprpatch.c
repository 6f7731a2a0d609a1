/* Saving and restoring what lies under a frame on the CGA or the EGA, each in a room of its own. */
#include "sprrgbi.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_CGAPATCH
#include "cga86.h"
#define SPR_WANT_EGAPATCH
#include "ega86.h"

enum { EGA_PLANES = 4 };

static void copy(const SprPatch *patch, const SprAddress *to, const SprAddress *from, int restoring)
{
    SprRegisters registers;
    registers.to.offset = to->offset;
    registers.to.segment = to->segment;
    registers.from.offset = from->offset;
    registers.from.segment = from->segment;
    registers.ax = (SprWord)restoring;
    registers.bx = patch->columns;
    registers.cx = patch->rows;
    spr_call(patch->routine, &registers);
}

int spr_patch_save(const SprSurface *screen, SprPatch *patch, SprByte SPR_FAR *room, unsigned bytes,
                   const SprBank *bank, unsigned frame, int x, int y, unsigned flip)
{
    const int is_cga = screen->target == SPR_TARGET_CGA, shift = (int)screen->pixel_shift;
    SprRect box;
    int right, bottom;
    const int result = spr_bounds(bank, frame, flip, &box);
    patch->rows = 0;
    if (result != SPR_OK)
        return result;
    if (screen->real.screen_id != bank->state.real.screen_id ||
        (!is_cga && screen->target != SPR_TARGET_EGA))
        return SPR_WRONG_TARGET;
    if (SPR_OUT_OF_REACH(x) || SPR_OUT_OF_REACH(y) || !box.width)
        return SPR_OK;
    x += box.x;
    y += box.y;
    right = x + box.width < screen->clip_right ? x + box.width : screen->clip_right;
    bottom = y + box.height < screen->clip_bottom ? y + box.height : screen->clip_bottom;
    x &= ~((1 << shift) - 1); /* a frame with few phases lands as far back as this */
    if (x < screen->clip_left)
        x = screen->clip_left;
    if (y < screen->clip_top)
        y = screen->clip_top;
    if (x >= right || y >= bottom)
        return SPR_OK;
    patch->columns = (SprWord)(((right - 1) >> shift) - (x >> shift) + 1);
    if (patch->columns * (unsigned)(bottom - y) > (is_cga ? bytes : bytes / EGA_PLANES))
        return SPR_TOO_BIG;
    patch->rows = (SprWord)(bottom - y);
    patch->routine = is_cga ? (SprData)cgapatch_code : (SprData)egapatch_code;
    spr_card_address(&patch->screen, screen, x, y);
    spr_address(&patch->room, room);
    copy(patch, &patch->room, &patch->screen, 0);
    return SPR_OK;
}

void spr_patch_restore(const SprPatch *patch)
{
    if (patch->rows)
        copy(patch, &patch->screen, &patch->room, 1);
}
#endif
