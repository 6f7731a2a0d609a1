/* The records of the frames that are on a page: their boxes, and passing them to the list calls. */
#include "sprpage.h"
#include "sprshort.h"

/* With far data, each field would cost two loads of a segment. bcc calls memcpy for a structure. */
#ifdef SPR_FAR_DATA
#define TAKE_BOX(box, view) (*(box) = *(const SprRect SPR_FAR *)(view))
#define COPY_ITEM(to, from) (*(to) = (from))
#else
#define TAKE_BOX(box, view)                                                                 \
    ((box)->x = SPR_I16((view) + SPR_VIEW_LEFT), (box)->y = SPR_I16((view) + SPR_VIEW_TOP), \
     (box)->width = SPR_I16((view) + SPR_VIEW_WIDTH),                                       \
     (box)->height = SPR_I16((view) + SPR_VIEW_HEIGHT))
#define COPY_ITEM(to, from) \
    ((to)->frame = (from).frame, (to)->x = (from).x, (to)->y = (from).y, (to)->flip = (from).flip)
#endif

/* Most views lie in their bank's first page of them, and need none of the calls that find any. */
#ifdef SPR_REAL_MODE
#define IS_SHORT(bank, frame, flip) \
    ((frame) < (bank)->state.real.paged_frames && (flip) < (bank)->state.real.flips)
#define SHORT_VIEW(bank, frame, flip)       \
    ((bank)->state.pages[SPR_TABLE_VIEWS] + \
     (((frame) << (bank)->state.real.frame_shift) + (flip)*SPR_VIEW_BYTES))
#else
#define IS_SHORT SPR_IS_SHORT
#define SHORT_VIEW SPR_SHORT_VIEW
#endif

int spr_drawn_boxes(register const SprDrawn *drawn, unsigned count, int right, int down,
                    register SprRect *boxes)
{
    int all_found = 1;
    for (;; drawn = SPR_NEXT_DRAWN(drawn), boxes++) {
        const int x = drawn->item.x + right, y = drawn->item.y + down;
        const unsigned frame = drawn->item.frame, flip = drawn->item.flip;
        const SprBank *bank = drawn->bank;
        if (IS_SHORT(bank, frame, flip)) {
            const SprData view = SHORT_VIEW(bank, frame, flip);
            TAKE_BOX(boxes, view);
        } else if (spr_bounds(bank, frame, flip, boxes) != SPR_OK) {
            boxes->x = boxes->y = boxes->width = boxes->height = all_found = 0;
        }
        boxes->x += x;
        boxes->y += y;
        if (!--count)
            return all_found;
    }
}

int spr_list_drawn(const SprSurface *surface, const SprSurface *background,
                   register const SprDrawn *drawn, unsigned count, int right, int down)
{
    enum { MOST_ITEMS = 32 };
    SprItem items[MOST_ITEMS];
    int first_error = SPR_OK;
    while (count) {
        const SprBank *bank = drawn->bank;
        const unsigned most = count < MOST_ITEMS ? count : MOST_ITEMS;
        register SprItem *item = items;
        unsigned listed = most, left;
        int result;
        for (left = most;; item++) {
            COPY_ITEM(item, drawn->item);
            if (!--left || (drawn = SPR_NEXT_DRAWN(drawn))->bank != bank)
                break;
        }
        listed -= left;
        count -= listed;
        if (count && !left)
            drawn = SPR_NEXT_DRAWN(drawn);
        for (left = right || down ? listed : 0; left; left--) {
            items[left - 1].x += right;
            items[left - 1].y += down;
        }
        result = background ? spr_erase_list(surface, background, bank, items, listed)
                            : spr_draw_list(surface, bank, items, listed);
        if (first_error == SPR_OK)
            first_error = result;
    }
    return first_error;
}
