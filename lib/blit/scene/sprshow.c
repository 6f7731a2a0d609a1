/*
 * Presenting a back buffer. The screen differs from it only under the frames that either holds, and
 * in the squares that were painted again. Each pixel goes straight to its new value, so none
 * flickers.
 */
#include "sprpage.h"

/* A scene with one page uses the second page's records for what the screen shows. */
enum { BACK, FRONT };

static int same_picture(const SprDrawn *a, const SprDrawn *b)
{
    return a->x == b->x && a->y == b->y && a->frame == b->frame && a->flip == b->flip &&
           a->bank == b->bank && !((a->how | b->how) & SPR_DRAWN_ALTERED);
}

/* `aligned` is the screen if it is laid out as the page is, so that shapes can be copied. */
static void present_frame(SprScene *scene, const SprSurface *aligned, const SprDrawn *drawn)
{
    const SprPage *page = scene->pages;
    if (!aligned || spr_erase(aligned, &page->surface, drawn->bank, drawn->frame, drawn->x,
                              drawn->y, drawn->flip) != SPR_OK)
        spr_mark_drawn(&scene->changed, scene, page, drawn);
}

static void present_frames(SprScene *scene, const SprSurface *aligned)
{
    const unsigned drawn = scene->pages[0].drawn, shown = scene->shown;
    const int erased_by_squares = scene->setup.erase == SPR_BY_TILES;
    SprObject *holder = scene->setup.objects;
    unsigned index;
    for (index = 0; index < drawn || index < shown; index++, holder++) {
        if (index < drawn && index < shown &&
            same_picture(holder->drawn + BACK, holder->drawn + FRONT))
            continue;
        if (index < shown && !erased_by_squares)
            present_frame(scene, aligned, holder->drawn + FRONT);
        if (index < drawn)
            present_frame(scene, aligned, holder->drawn + BACK);
    }
}

static void remember_frames(SprScene *scene)
{
    SprObject *holder = scene->setup.objects;
    unsigned left = scene->shown = scene->pages[0].drawn;
    for (; left; left--, holder++)
        holder->drawn[FRONT] = holder->drawn[BACK];
}

int spr_scene_present(SprScene *scene, const SprSurface *screen)
{
    const SprPage *page = scene->pages;
    const SprSurface *back = &page->surface;
    SprSurface view;
    SprRect rect;
    if (scene->setup.page_count != 1)
        return scene->setup.page_count ? SPR_BAD_SETUP : SPR_NOT_OPEN;
    if (!SPR_HAS_BYTE_PIXELS(screen->screen))
        return SPR_WRONG_TARGET;
    view = *screen;
    rect.x = back->clip_left;
    rect.y = back->clip_top;
    rect.width = scene->setup.view_width;
    rect.height = scene->setup.view_height;
    if (!spr_cut(&rect, screen))
        return SPR_OK;
    spr_clip(&view, rect.x, rect.y, rect.width, rect.height);
    if (scene->presented) {
        const int aligned = !scene->pan_x && !scene->pan_y && !view.pixel_shift;
        present_frames(scene, aligned ? &view : (SprSurface *)0);
        while (spr_take_marked(&scene->changed, scene, page, &rect))
            spr_copy_rect(&view, rect.x - scene->pan_x, rect.y - scene->pan_y, back, &rect);
    } else {
        rect.x += scene->pan_x;
        rect.y += scene->pan_y;
        spr_copy_rect(&view, view.clip_left, view.clip_top, back, &rect);
        spr_clear_grid(&scene->changed);
        scene->presented = 1;
    }
    remember_frames(scene);
    return SPR_OK;
}
