/*
 * Presenting a back buffer. The screen differs from it only in the boxes of frames that have
 * changed, and in the squares that were painted again. Those are listed first, so that the whole
 * view can be copied instead where that is quicker. Each pixel goes straight to its new value, so
 * none flickers.
 */
#include "sprpage.h"

/*
 * Costs are in the time of copying 8 pixels, so that they fit 16 bits wherever a surface must. They
 * are those of DOSBox, where a copy's set-up weighs the most against its pixels.
 */
#ifdef SPR_REAL_MODE
enum { RECT_COST = 190 };
#else
enum { RECT_COST = 120 };
#endif
enum { ROW_PIXELS = 36, MOST_CHANGES = 48 };

#define COST_OF(rect) \
    ((unsigned)(rect)->height * ((unsigned)((rect)->width + ROW_PIXELS) >> 3) + RECT_COST)

typedef struct Changes {
    int left, top, right, bottom; /* what the screen shows of the page */
    unsigned allowed;             /* what more they can cost, and be quicker than all of that */
    SprRect *end;
    SprRect rects[MOST_CHANGES + 1];
} Changes;

/* Takes in the rectangle at the list's end. Returns 0 once the changes are too many. */
static int add_change(register Changes *changes)
{
    register SprRect *rect = changes->end;
    unsigned cost;
    if (rect->x < changes->left) {
        rect->width -= changes->left - rect->x;
        rect->x = changes->left;
    }
    if (rect->y < changes->top) {
        rect->height -= changes->top - rect->y;
        rect->y = changes->top;
    }
    if (rect->x + rect->width > changes->right)
        rect->width = changes->right - rect->x;
    if (rect->y + rect->height > changes->bottom)
        rect->height = changes->bottom - rect->y;
    if (rect->width <= 0 || rect->height <= 0)
        return 1;
    cost = COST_OF(rect);
    if (cost >= changes->allowed || rect == changes->rects + MOST_CHANGES)
        return 0;
    changes->allowed -= cost;
    changes->end++;
    return 1;
}

static int add_frame(Changes *changes, const SprDrawn *drawn)
{
    return !SPR_DRAWN_BOX(drawn, changes->end) || add_change(changes);
}

/* An object seldom moves far, and then its old box and its new one go as one. */
static int add_move(Changes *changes, const SprDrawn *shown, const SprDrawn *drawn)
{
    register SprRect *box = changes->end;
    register int beyond;
    SprRect old;
    if (!SPR_DRAWN_BOX(drawn, box) || !SPR_DRAWN_BOX(shown, &old) || old.x > box->x + box->width ||
        box->x > old.x + old.width || old.y > box->y + box->height || box->y > old.y + old.height)
        return add_frame(changes, shown) && add_frame(changes, drawn);
    if ((beyond = box->x - old.x) > 0) {
        box->x = old.x;
        box->width += beyond;
    }
    if ((beyond = box->y - old.y) > 0) {
        box->y = old.y;
        box->height += beyond;
    }
    if ((beyond = old.x + old.width - box->x) > box->width)
        box->width = beyond;
    if ((beyond = old.y + old.height - box->y) > box->height)
        box->height = beyond;
    return add_change(changes);
}

/*
 * Lists the boxes of `count` records that have changed. A list that is given up was wasted, so that
 * happens as soon as those so far have cost clearly more than their share. Past halfway, going on
 * is the cheaper even if the rest cost somewhat more.
 */
static int add_moves(register Changes *changes, const SprDrawn **moved, unsigned count,
                     int to_shown)
{
    const unsigned share = changes->allowed / count, half = count / 2;
    register unsigned reserved = changes->allowed - changes->allowed / 12;
    for (; count; count--, moved++) {
        if (count > half) {
            reserved = reserved > share ? reserved - share : 0;
        } else {
            reserved = 0;
            changes->allowed += share / 2;
        }
        if (!add_move(changes, *moved + to_shown, *moved) || changes->allowed < reserved)
            return 0;
    }
    return 1;
}

static int list_frames(const SprScene *scene, Changes *changes)
{
    register const SprDrawn *shown = scene->setup.objects->drawn + scene->shown_records;
    register const SprDrawn *drawn = scene->setup.objects->drawn + scene->records;
    const unsigned now = scene->pages->drawn, before = scene->shown;
    const SprDrawn *moved[MOST_CHANGES];
    unsigned left, count = 0;
    for (left = now < before ? now : before; left; left--) {
        if (shown->item.x != drawn->item.x || shown->item.y != drawn->item.y ||
            shown->item.frame != drawn->item.frame || shown->item.flip != drawn->item.flip ||
            shown->bank != drawn->bank || (shown->how | drawn->how) & SPR_DRAWN_ALTERED) {
            if (count == MOST_CHANGES)
                return 0;
            moved[count++] = drawn;
        }
        shown = SPR_NEXT_DRAWN(shown);
        drawn = SPR_NEXT_DRAWN(drawn);
    }
    if (count && !add_moves(changes, moved, count, scene->shown_records - scene->records))
        return 0;
    for (left = before; left < now; left++, drawn = SPR_NEXT_DRAWN(drawn))
        if (!add_frame(changes, drawn))
            return 0;
    for (left = now; left < before; left++, shown = SPR_NEXT_DRAWN(shown))
        if (!add_frame(changes, shown))
            return 0;
    return 1;
}

static int list_changes(SprScene *scene, register Changes *changes, register const SprRect *view)
{
    changes->left = view->x;
    changes->top = view->y;
    changes->right = view->x + view->width;
    changes->bottom = view->y + view->height;
    changes->allowed = COST_OF(view);
    changes->end = changes->rects;
    while (spr_take_marked(&scene->changed, scene, scene->pages, changes->end))
        if (!add_change(changes))
            return 0;
    return !scene->setup.object_count || list_frames(scene, changes);
}

int spr_scene_present(register SprScene *scene, const SprSurface *screen)
{
    const SprSurface *page = &scene->pages->surface;
    const int right = scene->clip.x - scene->pan_x, down = scene->clip.y - scene->pan_y;
    Changes changes;
    SprRect view;
    if (scene->setup.page_count != 1)
        return scene->setup.page_count ? SPR_BAD_SETUP : SPR_NOT_OPEN;
    if (!SPR_HAS_BYTE_PIXELS(screen->screen))
        return SPR_WRONG_TARGET;
    view.x = scene->clip.x;
    view.y = scene->clip.y;
    view.width = scene->setup.view_width;
    view.height = scene->setup.view_height;
    if (!spr_cut(&view, screen))
        return SPR_OK;
    view.x -= right;
    view.y -= down;
    if (scene->presented && list_changes(scene, &changes, &view)) {
        const SprCopy copy = spr_copier(screen, page);
        register SprRect *rect;
        for (rect = changes.rects; rect != changes.end; rect++) {
            rect->x += right;
            rect->y += down;
            copy(screen, page, rect, rect->x - right, rect->y - down);
        }
    } else {
        spr_copy_rect(screen, view.x + right, view.y + down, page, &view);
        spr_clear_grid(&scene->changed);
    }
    scene->presented = 1;
    scene->shown = scene->pages->drawn;
    scene->shown_records = scene->records;
    return SPR_OK;
}
