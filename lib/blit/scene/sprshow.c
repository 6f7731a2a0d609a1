/*
 * Presenting a back buffer. The screen differs from it only in the boxes of frames that have
 * changed, and in the squares that were painted again. Those are listed first, so that the whole
 * view can be copied instead where that is quicker. Each pixel goes straight to its new value, so
 * none flickers.
 */
#include "sprpage.h"

/* What a copy costs besides its pixels, as the pixels that could be copied in that time. */
enum { ROW_COST = 24, RECT_COST = 800 };

/* Costs count this many pixels, so that they fit 16 bits wherever a surface must. */
enum { COST_SHIFT = 3 };

enum { MOST_CHANGES = 64 };

typedef struct Changes {
    SprSurface from;  /* the page, clipped to what the screen shows of the view */
    unsigned allowed; /* what more they can cost, and be quicker than all of that */
    SprRect *end;
    SprRect rects[MOST_CHANGES];
} Changes;

#define COST_OF(rect)                                                                  \
    ((unsigned)(rect)->height * ((unsigned)((rect)->width + ROW_COST) >> COST_SHIFT) + \
     (RECT_COST >> COST_SHIFT))

/* Returns 0 once the changes are too many. */
static int add_change(register Changes *changes, SprRect *rect)
{
    register SprRect *added = changes->end;
    unsigned cost;
    if (!spr_cut(rect, &changes->from))
        return 1;
    cost = COST_OF(rect);
    if (added == changes->rects + MOST_CHANGES || cost >= changes->allowed)
        return 0;
    changes->allowed -= cost;
    changes->end++;
    added->x = rect->x;
    added->y = rect->y;
    added->width = rect->width;
    added->height = rect->height;
    return 1;
}

/* Widens a span to take in another. */
static void join(register int *start, register int *length, int other, int other_length)
{
    if (other < *start) {
        *length += *start - other;
        *start = other;
    }
    if (other + other_length > *start + *length)
        *length = other + other_length - *start;
}

/* Either record may be null. An object seldom moves far, and then its two boxes go as one. */
static int add_move(Changes *changes, const SprDrawn *shown, const SprDrawn *drawn)
{
    SprRect old, now;
    const int has_old = shown && spr_drawn_box(shown, &old);
    if (!drawn || !spr_drawn_box(drawn, &now))
        return !has_old || add_change(changes, &old);
    if (has_old && old.x <= now.x + now.width && now.x <= old.x + old.width &&
        old.y <= now.y + now.height && now.y <= old.y + old.height) {
        join(&now.x, &now.width, old.x, old.width);
        join(&now.y, &now.height, old.y, old.height);
    } else if (has_old && !add_change(changes, &old)) {
        return 0;
    }
    return add_change(changes, &now);
}

static int list_changes(SprScene *scene, Changes *changes)
{
    const unsigned count = scene->pages->drawn;
    const SprObject *holder = scene->setup.objects;
    SprRect rect;
    unsigned index;
    for (index = 0; index < count || index < scene->shown; index++, holder++) {
        register const SprDrawn *shown =
            index < scene->shown ? holder->drawn + scene->shown_records : 0;
        register const SprDrawn *drawn = index < count ? holder->drawn + scene->records : 0;
        if (shown && drawn && shown->item.x == drawn->item.x && shown->item.y == drawn->item.y &&
            shown->item.frame == drawn->item.frame && shown->item.flip == drawn->item.flip &&
            shown->bank == drawn->bank && !((shown->how | drawn->how) & SPR_DRAWN_ALTERED))
            continue;
        if (!add_move(changes, shown, drawn))
            return 0;
    }
    while (spr_take_marked(&scene->changed, scene, scene->pages, &rect))
        if (!add_change(changes, &rect))
            return 0;
    return 1;
}

int spr_scene_present(SprScene *scene, const SprSurface *screen)
{
    const int right = scene->clip.x - scene->pan_x, down = scene->clip.y - scene->pan_y;
    register const SprRect *rect;
    Changes changes;
    SprRect view;
    SprCopy copy;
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
    changes.from = scene->pages->surface;
    spr_clip(&changes.from, view.x, view.y, view.width, view.height);
    changes.allowed = COST_OF(&view);
    changes.end = changes.rects;
    if (scene->presented && list_changes(scene, &changes)) {
        copy = spr_copier(screen, &changes.from);
        for (rect = changes.rects; rect != changes.end; rect++) {
            view.x = rect->x + right;
            view.y = rect->y + down;
            view.width = rect->width;
            view.height = rect->height;
            copy(screen, &changes.from, &view, rect->x, rect->y);
        }
    } else {
        spr_copy_rect(screen, view.x + right, view.y + down, &changes.from, &view);
        spr_clear_grid(&scene->changed);
    }
    scene->presented = 1;
    scene->shown = scene->pages->drawn;
    scene->shown_records = scene->records;
    return SPR_OK;
}
