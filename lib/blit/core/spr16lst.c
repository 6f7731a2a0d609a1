/* Drawing a list of frames, in 16-bit programs. */
#include "sprinner.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_LIST
#include "core86.h"

#ifdef __BCC__
asm(".text");
asm("export _spr_real_draw_list");
asm("_spr_real_draw_list: mov bx,#_list_code+3");
asm("br spr_into_data");
#else
SprRealDrawList spr_real_draw_list = (SprRealDrawList)list_code;
#endif

/* For a game that takes its address. */
#undef spr_draw_list
int spr_draw_list(const SprSurface *surface, const SprBank *bank, const SprItem *items,
                  unsigned count)
{
    return spr_real_draw_list(&surface->real, &bank->state.real, items, count);
}
#endif
