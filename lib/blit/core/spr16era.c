/* Erasing from a clean background, in 16-bit programs. */
#include "sprshape.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_ERASE
#include "core86.h"

#ifdef __BCC__
struct erase_stub_checks {
    SPR_CHECK(erase_entry, SPR_ERASE_ENTRY == 24); /* asm() takes no macro */
};
asm(".text");
asm("export _spr_real_erase");
asm("_spr_real_erase: br _spr_real_erase_list+24");
#else
SprRealCopy spr_real_erase = (SprRealCopy)(erase_code + SPR_ERASE_ENTRY);
SprRealEraseList spr_real_erase_list = (SprRealEraseList)erase_code;
#endif

/* For a game that takes their addresses. */
#undef spr_erase
int spr_erase(const SprSurface *surface, const SprSurface *background, const SprBank *bank,
              unsigned frame, int x, int y, unsigned flip)
{
    return spr_real_erase(&surface->real, &background->real, &bank->state.real, frame, x, y, flip);
}

#undef spr_erase_list
int spr_erase_list(const SprSurface *surface, const SprSurface *background, const SprBank *bank,
                   const SprItem *items, unsigned count)
{
    return spr_real_erase_list(&surface->real, &background->real, &bank->state.real, items, count);
}
#endif
