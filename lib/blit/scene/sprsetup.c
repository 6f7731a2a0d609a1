/* Setting a scene up, and what is drawn over it. */
#include "sprpage.h"

#include <string.h>

enum { LEAST_SQUARE_SHIFT = 4 };

static int same_layout(const SprSurface *a, const SprSurface *b)
{
    return a->target == b->target && a->width == b->width && a->height == b->height &&
           a->pitch == b->pitch;
}

static int same_clip(const SprSurface *a, const SprSurface *b)
{
    return a->clip_left == b->clip_left && a->clip_top == b->clip_top &&
           a->clip_right == b->clip_right && a->clip_bottom == b->clip_bottom;
}

/* Erasing copies whole bytes, so a clip edge inside one would let it touch what lies outside. */
static int clips_whole_bytes(const SprSurface *surface)
{
    const int within = (1 << surface->pixel_shift) - 1;
    return !(surface->clip_left & within) &&
           (!(surface->clip_right & within) || surface->clip_right == surface->width);
}

static int pages_suit(const SprSceneSetup *setup)
{
    const SprSurface *first = setup->pages;
    int page;
    if (!first || !SPR_HAS_BYTE_PIXELS(first->screen) || setup->page_count < 1 ||
        setup->page_count > SPR_MAX_PAGES)
        return 0;
    for (page = 1; page < setup->page_count; page++)
        if (!same_layout(first, first + page) || !same_clip(first, first + page))
            return 0;
    return clips_whole_bytes(first) && first->clip_right > first->clip_left &&
           first->clip_bottom > first->clip_top && setup->view_width >= 0 &&
           setup->view_width <= first->clip_right - first->clip_left && setup->view_height >= 0 &&
           setup->view_height <= first->clip_bottom - first->clip_top;
}

#ifdef SPR_ONLY_BY_TILES
#define can_erase(setup) ((setup)->erase == SPR_BY_TILES && (setup)->map)
#else
static int can_erase(const SprSceneSetup *setup)
{
    int page;
    if (setup->erase == SPR_BY_TILES)
        return setup->map ? 1 : 0;
    if (setup->erase == SPR_BY_BACKGROUND)
        return setup->background && same_layout(setup->background, setup->pages);
    if (setup->erase != SPR_BY_SAVING || !setup->saves)
        return 0;
    for (page = 0; page < setup->page_count; page++)
        if ((int)setup->saves[page].screen != setup->pages->screen)
            return 0;
    return 1;
}
#endif

int spr_start_scene(SprScene *scene, const SprSceneSetup *setup)
{
    SprSceneSetup wanted;
    wanted = *setup; /* it may be the scene's own */
    memset(scene, 0, sizeof *scene);
    if (!pages_suit(&wanted) || !can_erase(&wanted) || (!wanted.objects && wanted.object_count))
        return SPR_BAD_SETUP;
    scene->setup = wanted;
    scene->clip.x = wanted.pages->clip_left;
    scene->clip.y = wanted.pages->clip_top;
    scene->clip.width = wanted.pages->clip_right - scene->clip.x;
    scene->clip.height = wanted.pages->clip_bottom - scene->clip.y;
    if (!wanted.view_width)
        scene->setup.view_width = scene->clip.width;
    if (!wanted.view_height)
        scene->setup.view_height = scene->clip.height;
    spr_open_windows(scene);
    /* One square more is needed where the page starts inside the first. */
    scene->square_shift = LEAST_SQUARE_SHIFT;
    while (((scene->width > scene->height ? scene->width : scene->height) - 1) >>
           scene->square_shift >= SPR_GRID - 1)
        scene->square_shift++;
    spr_empty_pool(scene);
    return SPR_OK;
}

void spr_scene_refresh(SprScene *scene)
{
    int page;
    for (page = 0; page < scene->setup.page_count; page++)
        scene->pages[page].painted = 0;
    scene->background.painted = scene->tiles_placed = 0;
}

/* Holds one axis of an overlay within the view. */
static void hold_within(int *start, int *length, int view)
{
    if (*length < 0)
        *length = 0;
    if (*start < 0) {
        *length += *start;
        *start = 0;
    }
    if (*start > view)
        *start = view;
    if (*length > view - *start)
        *length = view - *start;
}

const SprSurface *spr_scene_overlay(SprScene *scene, int x, int y, int width, int height)
{
    SprPage *page = scene->pages + scene->page;
    SprRect rect;
    if (!scene->setup.map && scene->setup.erase != SPR_BY_BACKGROUND)
        return 0;
    hold_within(&x, &width, scene->setup.view_width);
    hold_within(&y, &height, scene->setup.view_height);
    rect.x = scene->pan_x + x;
    rect.y = scene->pan_y + y;
    rect.width = width < 0 ? 0 : width;
    rect.height = height < 0 ? 0 : height;
    spr_mark(&page->stale, scene, page, &rect);
    if (scene->presented)
        spr_mark(&scene->changed, scene, page, &rect);
    scene->overlay = page->surface;
    spr_clip(&scene->overlay, rect.x, rect.y, rect.width, rect.height);
    return &scene->overlay;
}
