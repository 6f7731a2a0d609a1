/*
 * A frame of a scene: erase, move the scenery, draw. Every picture comes off a page before any goes
 * on, so it doesn't matter that Mode X erases the neighbours that share a byte with one.
 */
#include "sprbatch.h"

/*
 * Follows the camera along one axis, and returns how many pixels into the page the view starts.
 * While the view lies within the page, the page's origin stays. Otherwise the page is centred on
 * the view again. If the margin allows, its origin is a multiple of `byte`, the pixels in a byte,
 * so that Mode X can copy tiles through the latches.
 */
static int follow(const SprScene *scene, long *origin, const long *camera, int margin, int byte)
{
    int pan = margin / 2;
    if (!scene->setup.map) {
        pan = *camera < 0 ? 0 : *camera < margin ? (int)*camera : margin;
    } else if (*camera >= *origin && *camera - *origin <= margin) {
        return (int)(*camera - *origin);
    } else if (margin >= byte - 1) {
        pan += (int)((unsigned)(*camera - pan) & (unsigned)(byte - 1));
        if (pan > margin)
            pan -= byte;
    }
    *origin = *camera - pan;
    return pan;
}

static void follow_camera(SprScene *scene)
{
    const int x =
        follow(scene, &scene->origin.x, &scene->camera.x, scene->width - scene->setup.view_width,
               1 << scene->pages[0].surface.pixel_shift);
    const int y = follow(scene, &scene->origin.y, &scene->camera.y,
                         scene->height - scene->setup.view_height, 1);
    if (x != scene->pan_x || y != scene->pan_y)
        scene->presented = 0;
    scene->pan_x = x;
    scene->pan_y = y;
}

void spr_reach_corners(const SprScene *scene, SprCorner *corners)
{
    const long x = (long)scene->pages[0].surface.clip_left + SPR_MAX_REACH;
    const long y = (long)scene->pages[0].surface.clip_top + SPR_MAX_REACH;
    corners[0].x = (unsigned long)(scene->origin.x - x);
    corners[0].y = (unsigned long)(scene->origin.y - y);
    corners[1].x = (unsigned long)(-x - scene->pan_x);
    corners[1].y = (unsigned long)(-y - scene->pan_y);
}

/* The page's next record is in the pool's next object. */
#define NEXT_DRAWN(drawn) ((SprDrawn *)(void *)((char *)(drawn) + sizeof(SprObject)))

/* XOR frames and saves come off in one order, the reverse of drawing. */
static void restore(const SprScene *scene, const SprPage *page, SprSaves *saves)
{
    const unsigned long palette_id = spr_palette_id;
    unsigned left = page->unsaved ? page->drawn : 0;
    spr_palette_id = 0; /* a frame must come off under any palette that has been set since */
    while (left--) {
        const SprDrawn *drawn = scene->setup.objects[left].drawn + scene->page;
        if (drawn->how & SPR_DRAWN_XORED)
            spr_draw(&page->surface, drawn->bank, drawn->frame, drawn->x, drawn->y, drawn->flip);
        else if (!(drawn->how & SPR_DRAWN_UNSAVED))
            spr_restore(saves, 1);
    }
    spr_palette_id = palette_id;
    spr_restore(saves, SPR_ALL);
}

/* Erases from the background. A frame with no shape, and with tiles every frame, only marks its
 * squares for painting. */
static void erase(const SprScene *scene, SprPage *page)
{
    register const SprSurface *background =
        scene->setup.erase == SPR_BY_BACKGROUND ? &scene->background.surface : (SprSurface *)0;
    register SprDrawn *drawn = scene->setup.objects->drawn + scene->page;
    unsigned left = page->drawn;
#ifdef SPR_BATCHES
    SprBatch batch;
    spr_begin_page(&batch, scene, page);
#endif
    for (;; drawn = NEXT_DRAWN(drawn)) {
#ifdef SPR_BATCHES
        if (background && drawn->routine.segment) {
            left = spr_erase_batch(&batch, drawn, left);
            if (!left)
                break;
            drawn = scene->setup.objects[page->drawn - left].drawn + scene->page;
        }
#endif
        if (!background || spr_erase(&page->surface, background, drawn->bank, drawn->frame,
                                     drawn->x, drawn->y, drawn->flip) != SPR_OK)
            spr_mark_drawn(&page->stale, scene, page, drawn);
        if (!--left)
            break;
    }
}

/* Saves what a frame will cover. If it has no shape, or is protected and finds no room, a map can
 * paint it out later instead. */
static int save(const SprScene *scene, SprPage *page, const SprObject *object, SprDrawn *drawn,
                int admitted)
{
    int result;
    if (object->flags & SPR_XOR && spr_erases_by_xor(object)) {
        drawn->how |= SPR_DRAWN_XORED;
        page->unsaved++;
        return SPR_OK;
    }
    result = spr_save(&page->surface, scene->setup.saves + scene->page, drawn->bank, drawn->frame,
                      drawn->x, drawn->y, drawn->flip);
    if (result == SPR_OK || !scene->setup.map ||
        (result != SPR_NO_SHAPE && !(admitted && object->flags & SPR_PROTECTED)))
        return result;
    drawn->how |= SPR_DRAWN_UNSAVED;
    page->unsaved++;
    spr_mark_drawn(&page->stale, scene, page, drawn);
    return SPR_OK;
}

/* Takes back the save of a frame that then could not be drawn. */
static void unsave(SprSaves *saves, const SprDrawn *drawn)
{
    if (!(drawn->how & (SPR_DRAWN_XORED | SPR_DRAWN_UNSAVED)))
        spr_restore(saves, 1);
}

/* Returns the first error. Unless objects were admitted first, it stops with SPR_TOO_BIG where the
 * saves run out. */
static int draw_objects(SprScene *scene, SprPage *page, SprSaves *saves, int admitted)
{
    register SprObject *object;
    register SprDrawn *drawn;
    SprObject *holder = scene->setup.objects;
    const int index = scene->page;
    SprCorner corners[2];
    int first_error = SPR_OK;
#ifdef SPR_BATCHES
    SprBatch batch;
    spr_begin_page(&batch, scene, page);
#endif
    spr_reach_corners(scene, corners);
    scene->dropped = page->drawn = page->unsaved = 0;
    for (object = scene->lowest; object; object = object->above) {
        const SprCorner *corner;
        unsigned long x, y;
        int result = SPR_OK;
#ifdef SPR_BATCHES
        if (!saves && !admitted) {
            object = spr_draw_batch(&batch, object, holder->drawn + index);
            holder += batch.count;
            page->drawn += batch.count;
            if (!object)
                break;
        }
#endif
        corner = object->flags & SPR_FIXED ? corners + 1 : corners;
        x = (unsigned long)object->at.x - corner->x;
        y = (unsigned long)object->at.y - corner->y;
        if (admitted && object->dropped == SPR_TOO_BIG) {
            scene->dropped++;
            continue;
        }
        if (object->flags & SPR_HIDDEN || x > SPR_REACH_SPAN || y > SPR_REACH_SPAN ||
            (admitted && object->dropped == SPR_OFF_PAGE)) {
            object->dropped = SPR_OK;
            continue;
        }
        drawn = holder->drawn + index;
#ifdef SPR_BATCHES
        drawn->routine.segment = 0;
#endif
        drawn->bank = object->pose.bank;
        drawn->frame = object->pose.frame;
        drawn->flip = object->pose.flip;
        drawn->x = (int)x - SPR_MAX_REACH;
        drawn->y = (int)y - SPR_MAX_REACH;
        drawn->how = !object->pose.look && !object->pose.hidden_count ? 0 : SPR_DRAWN_ALTERED;
        if (saves)
            result = save(scene, page, object, drawn, admitted);
        if (result == SPR_OK) {
            result = drawn->how & SPR_DRAWN_ALTERED
                         ? spr_draw_pose(&page->surface, &object->pose, drawn->x, drawn->y)
                         : spr_draw(&page->surface, drawn->bank, drawn->frame, drawn->x, drawn->y,
                                    drawn->flip);
            if (result != SPR_OK && saves)
                unsave(saves, drawn);
        } else if (result == SPR_TOO_BIG && !admitted) {
            return result;
        }
        object->dropped = result;
        if (result == SPR_OK) {
            holder++;
            page->drawn++;
        } else {
            scene->dropped++;
            if (first_error == SPR_OK && result != SPR_TOO_BIG)
                first_error = result;
        }
    }
    return first_error;
}

static void clear_page(SprScene *scene, SprPage *page, SprSaves *saves)
{
    if (spr_needs_repainting(scene, page)) {
        if (saves)
            spr_forget(saves);
    } else if (saves) {
        restore(scene, page, saves);
    } else if (page->drawn) {
        erase(scene, page);
    }
    spr_update_scenery(scene, page);
}

int spr_scene_draw(SprScene *scene)
{
    SprSaves *saves = 0;
    SprPage *page;
    if (!scene->setup.page_count)
        return SPR_NOT_OPEN;
    if (++scene->page == scene->setup.page_count)
        scene->page = 0;
    page = scene->pages + scene->page;
    if (scene->setup.erase == SPR_BY_SAVING)
        saves = scene->setup.saves + scene->page;
    follow_camera(scene);
    if (scene->setup.erase == SPR_BY_BACKGROUND)
        spr_update_scenery(scene, &scene->background);
    clear_page(scene, page, saves);
    spr_sort_objects(scene);
    /* Admitting objects costs time, so it is skipped until a frame has run out of something. */
    if (!scene->overloaded && !(scene->setup.budget && spr_over_budget(scene))) {
        const int result = draw_objects(scene, page, saves, 0);
        if (result != SPR_TOO_BIG)
            return result;
        clear_page(scene, page, saves);
    }
    spr_admit_objects(scene, saves);
    return draw_objects(scene, page, saves, 1);
}
