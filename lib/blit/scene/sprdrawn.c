/* The records of the frames that are on a page: their boxes, and passing them to the list calls. */
#include "sprpage.h"

int spr_drawn_box(register const SprDrawn *drawn, SprRect *box)
{
#ifdef SPR_REAL_MODE
    /* With a 16-bit compiler, the calls that find any view cost as much as erasing a small frame.
     */
    register const SprBankState *bank = &drawn->bank->state;
    if (drawn->item.frame < bank->real.paged_frames &&
        !(drawn->item.flip >> bank->real.flip_shift)) {
        const SprData view =
            bank->pages[SPR_TABLE_VIEWS] +
            ((drawn->item.frame << bank->real.flip_shift) + drawn->item.flip) * SPR_VIEW_BYTES;
        box->x = drawn->item.x + SPR_I16(view + SPR_VIEW_LEFT);
        box->y = drawn->item.y + SPR_I16(view + SPR_VIEW_TOP);
        box->width = SPR_I16(view + SPR_VIEW_WIDTH);
        box->height = SPR_I16(view + SPR_VIEW_HEIGHT);
        return 1;
    }
#endif
    if (spr_bounds(drawn->bank, drawn->item.frame, drawn->item.flip, box) != SPR_OK)
        return 0;
    box->x += drawn->item.x;
    box->y += drawn->item.y;
    return 1;
}

int spr_list_drawn(const SprSurface *surface, const SprSurface *background,
                   register const SprDrawn *drawn, unsigned count, int right, int down)
{
    enum { MOST_ITEMS = 32 };
    SprItem items[MOST_ITEMS];
    int first_error = SPR_OK;
    while (count) {
        const SprBank *bank = drawn->bank;
        const SprItem *end = items + (count < MOST_ITEMS ? count : MOST_ITEMS);
        register SprItem *item = items;
        unsigned listed;
        int result;
        do {
            item->frame = drawn->item.frame;
            item->x = drawn->item.x + right;
            item->y = drawn->item.y + down;
            item->flip = drawn->item.flip;
        } while (++item != end && (drawn = SPR_NEXT_DRAWN(drawn))->bank == bank);
        listed = (unsigned)(item - items);
        result = background ? spr_erase_list(surface, background, bank, items, listed)
                            : spr_draw_list(surface, bank, items, listed);
        if (first_error == SPR_OK)
            first_error = result;
        count -= listed;
        if (count && item == end)
            drawn = SPR_NEXT_DRAWN(drawn);
    }
    return first_error;
}
