/*
 * Scrolling. Rows follow each other in memory, so a window that starts a byte later shows the same
 * picture moved left, and one that starts a pitch later shows it moved up. A window therefore
 * drifts through memory with the camera, and only the strips that come into it are painted.
 *
 * Memory ends, and not every card wraps around. A window that has only its own page is then copied
 * back to the other end of that. Mode X pages with room for three windows avoid the copy: two go
 * round their memory, half a lap apart, and what lies past the lap mirrors what lies before it.
 *
 *     0                                 a lap            the end
 *     | mirror of B |  | window A |  |    | window B |    |
 *
 * Each strip of a window is copied to its mirror, as far as memory has that. By the time a window
 * reaches either end its mirror is whole, and the two change places.
 */
#include "sprpage.h"

/* Moves a surface through memory. Where an int has 16 bits, the sums wrap as offsets do. */
static void shift_surface(register SprSurface *surface, int bytes)
{
    if (surface->pixels) /* null where no pointer reaches the memory */
        surface->pixels += bytes;
#ifdef SPR_REAL_MODE
    surface->real.pixels.offset = (SprWord)(surface->real.pixels.offset + bytes);
    spr_choose_entry(&surface->real);
#endif
}

/* ---- Setting up ---- */

static unsigned bytes_for(const SprSurface *surface, int pixels)
{
    return (unsigned)(pixels + (1 << surface->pixel_shift) - 1) >> surface->pixel_shift;
}

/* A window's rows run on into each other, so the game may keep nothing between a page's rows. */
static int can_drift(const SprScene *scene, const SprSurface *page)
{
    const unsigned padding = page->screen == SPR_SCREEN_PLANAR; /* to the CRTC's whole words */
    return scene->setup.map && scene->clip.width == page->width &&
           (unsigned)page->pitch <= bytes_for(page, page->width) + padding;
}

/*
 * Windows of `size` bytes can go round pages that follow each other, if those have room for three
 * and a gap on each side of one. Returns that gap, or 0. Two pages have slack of their own, which
 * serves a quick camera better than a narrow gap does.
 */
static unsigned gap_for_going_round(const SprScene *scene, const SprSurface *pages, unsigned size)
{
    enum { FEWEST_ROWS = 8 };
    const int count = scene->setup.page_count;
    const long gap = (count * (long)(size + scene->drift.slack) - 3 * (long)size) / 2;
    SprSurface next;
    int page;
    if (pages->screen != SPR_SCREEN_PLANAR || scene->clip.height != pages->height || count < 2 ||
        (count == 2 && gap < (long)FEWEST_ROWS * pages->pitch))
        return 0;
    next = *pages;
    for (page = 1; page < count; page++) {
        shift_surface(&next, (int)((unsigned)pages->height * (unsigned)pages->pitch));
        if (!spr_same_pixels(&next, pages + page))
            return 0;
    }
    return (unsigned)gap;
}

static void open_window(const SprScene *scene, SprPage *page, const SprSurface *surface)
{
    page->surface = *surface;
    shift_surface(&page->surface, (int)((unsigned)scene->clip.y * (unsigned)surface->pitch +
                                        bytes_for(surface, scene->clip.x)));
    spr_clip(&page->surface, 0, 0, scene->width, scene->height);
    spr_clear_grid(&page->stale);
}

void spr_open_windows(register SprScene *scene)
{
    const SprSurface *pages = scene->setup.pages;
    const int within = (1 << pages->pixel_shift) - 1;
    register SprDrift *drift = &scene->drift;
    unsigned size;
    int page;
    scene->width = scene->clip.width;
    scene->height = scene->clip.height;
    if (scene->setup.map) {
        /* The view can start anywhere in a byte. */
        const int width = (scene->setup.view_width + 2 * within) & ~within;
        scene->width = width < scene->width ? width : scene->width;
        scene->height = scene->setup.view_height;
    }
    size = (unsigned)(scene->height - 1) * (unsigned)pages->pitch + bytes_for(pages, scene->width);
    if (can_drift(scene, pages))
        drift->slack = (unsigned)(scene->clip.height - 1) * (unsigned)pages->pitch +
                       bytes_for(pages, pages->width) - size;
    scene->pages_in_turn = scene->setup.page_count;
    drift->gap = gap_for_going_round(scene, pages, size);
    if (drift->gap) {
        scene->pages_in_turn = 2;
        drift->half = size + drift->gap;
        if (drift->gap > size / 2) /* so that no step passes a mirror by */
            drift->gap = size / 2;
    }
    for (page = 0; page < scene->pages_in_turn; page++)
        open_window(scene, scene->pages + page, drift->half ? pages : pages + page);
    if (scene->setup.erase == SPR_BY_BACKGROUND)
        open_window(scene, &scene->background, scene->setup.background);
}

/* ---- Following the camera ---- */

/* Where a window at `origin` lies in one at the scene's. Returns 0 if the two share nothing. */
static int find_window(register const SprScene *scene, const SprPoint *origin,
                       register SprRect *window)
{
    const long x = origin->x - scene->origin.x, y = origin->y - scene->origin.y;
    window->x = (int)x;
    window->y = (int)y;
    window->width = scene->width;
    window->height = scene->height;
    return x == window->x && window->x < scene->width && window->x > -scene->width &&
           y == window->y && window->y < scene->height && window->y > -scene->height;
}

/* The step through memory that leaves the pixels of that window where they are, if there is one. */
static int find_step(const SprSurface *surface, const SprRect *window, long *step)
{
    const int pixels = 1 << surface->pixel_shift;
    *step = -((long)window->y * surface->pitch + window->x / pixels);
    return !(window->x & (pixels - 1));
}

/* `place` is less than a lap from the first one. */
static unsigned within_lap(const SprDrift *drift, long place)
{
    const long lap = 2 * (long)drift->half;
    return (unsigned)(place < 0 ? place + lap : place < lap ? place : place - lap);
}

static int held_within(const long *camera, int margin)
{
    return *camera < 0 ? 0 : *camera < margin ? (int)*camera : margin;
}

void spr_follow_camera(register SprScene *scene)
{
    const int margin = scene->width - scene->setup.view_width;
    const int within = (1 << scene->pages->surface.pixel_shift) - 1;
    int pan_x = 0, pan_y = 0;
    SprPoint before;
    SprRect window;
    long step;
    if (!scene->setup.map) {
        pan_x = held_within(&scene->camera.x, margin);
        pan_y = held_within(&scene->camera.y, scene->height - scene->setup.view_height);
    } else if (margin >= within) {
        pan_x = (int)((unsigned)scene->camera.x & (unsigned)within);
    }
    if (pan_x != scene->pan_x || pan_y != scene->pan_y)
        scene->presented = 0;
    scene->pan_x = pan_x;
    scene->pan_y = pan_y;
    before.x = scene->origin.x;
    before.y = scene->origin.y;
    scene->origin.x = scene->camera.x - pan_x;
    scene->origin.y = scene->camera.y - pan_y;
    /* After a longer step, the window that is drawn would overlap the one that is shown. */
    if (scene->drift.half && find_window(scene, &before, &window) &&
        find_step(&scene->pages->surface, &window, &step) &&
        (step < 0 ? -step : step) <= (long)scene->drift.gap)
        scene->drift.start = within_lap(&scene->drift, (long)scene->drift.start + step);
}

/* ---- Renewing a page ---- */

/* A picture that a window has taken over, and which is right but for what was drawn on it. */
typedef struct Kept {
    SprRect rect;        /* the part of the window that it fills */
    const SprPage *page; /* whose it was, */
    int right, down;     /* and how far it has moved since */
    const SprDrawn *drawn;
    unsigned count; /* of the records that are yet to be erased */
    int stale;      /* set if that page's stale squares are too */
} Kept;

static void keep(const SprScene *scene, register Kept *kept, const SprPage *page, int records)
{
    kept->page = page;
    kept->right = kept->rect.x;
    kept->down = kept->rect.y;
    kept->count = page->drawn;
    if (kept->count)
        kept->drawn = scene->setup.objects->drawn + records;
    kept->stale = 1;
}

static void keep_nothing(register Kept *kept)
{
    kept->rect.x = kept->rect.y = kept->rect.width = kept->rect.height = 0;
    kept->right = kept->down = kept->stale = 0;
    kept->count = 0;
}

static void erase_boxes(SprPainter *painter, register const Kept *kept)
{
    enum { MOST_BOXES = 24 };
    SprRect boxes[MOST_BOXES];
    const SprDrawn *drawn = kept->drawn;
    unsigned left = kept->count;
    for (;;) {
        const unsigned count = left < MOST_BOXES ? left : MOST_BOXES;
        spr_drawn_boxes(drawn, count, kept->right, kept->down, boxes);
        spr_paint_scenery(painter, boxes, count);
        if (!(left -= count))
            return;
        drawn = SPR_DRAWN_AFTER(drawn, MOST_BOXES);
    }
}

static void paint_stale(SprScene *scene, SprPainter *painter, const Kept *kept)
{
    SprGrid stale;
    SprRect rect;
    stale = kept->page->stale;
    while (spr_take_marked(&stale, scene, kept->page, &rect)) {
        rect.x += kept->right;
        rect.y += kept->down;
        spr_paint_scenery(painter, &rect, 1);
        if (scene->presented && kept->page == scene->pages)
            spr_mark(&scene->changed, scene, kept->page, &rect);
    }
}

/* The strips above and below what was kept, and those beside it. Most are empty. */
static void paint_strips(const SprScene *scene, SprPainter *painter, register const SprRect *kept)
{
    SprRect strips[4];
    strips[0].x = strips[0].y = strips[1].x = strips[2].x = 0;
    strips[0].width = strips[1].width = scene->width;
    strips[0].height = strips[2].y = strips[3].y = kept->y;
    strips[1].y = kept->y + kept->height;
    strips[1].height = scene->height - strips[1].y;
    strips[2].width = kept->x;
    strips[3].x = kept->x + kept->width;
    strips[3].width = scene->width - strips[3].x;
    strips[2].height = strips[3].height = kept->height;
    spr_paint_scenery(painter, strips, 4);
}

/* Cleans what was kept, and paints the rest of the window. */
static void complete(SprScene *scene, SprPainter *painter, register const Kept *kept)
{
    /* Shapes need a background that is laid out as the window is. A mirror has none. */
    if (kept->count && (painter->clean != &scene->background.surface ||
                        spr_list_drawn(painter->to, painter->clean, kept->drawn, kept->count,
                                       kept->right, kept->down) != SPR_OK))
        erase_boxes(painter, kept);
    if (kept->stale && kept->page->stale.top < kept->page->stale.bottom)
        paint_stale(scene, painter, kept);
    if (kept->right || kept->down || kept->rect.height != scene->height)
        paint_strips(scene, painter, &kept->rect);
}

/* For a window at `start`: gives the rows of its mirror that memory has, and returns its start. */
static long find_mirror(const SprScene *scene, unsigned start, int *top, int *rows)
{
    const unsigned pitch = (unsigned)scene->pages->surface.pitch, lap = 2 * scene->drift.half;
    const int before = start >= scene->drift.half;
    const int lost = (int)(((before ? lap - start : start) + pitch - 1) / pitch);
    *rows = lost < scene->height ? scene->height - lost : 0;
    *top = before ? scene->height - *rows : 0;
    return before ? (long)start - (long)lap : (long)start + (long)lap;
}

static void complete_mirror(SprScene *scene, const SprPage *page, const Kept *kept)
{
    SprSurface mirror;
    SprPainter painter;
    int top, rows;
    const long start = find_mirror(scene, page->start, &top, &rows);
    if (!rows)
        return;
    mirror = page->surface;
    shift_surface(&mirror, (int)(start + (long)top * mirror.pitch - (long)page->start));
    spr_clip(&mirror, 0, 0, scene->width, rows);
    spr_paint_from_window(&painter, &mirror, &page->surface, top);
    complete(scene, &painter, kept);
}

static void move_window(SprPage *page, unsigned start)
{
    shift_surface(&page->surface, (int)(start - page->start));
    page->start = start;
}

static int goes_round(const SprScene *scene, const SprPage *page)
{
    return scene->drift.half && page != &scene->background;
}

/*
 * For a window that can't keep its pixels where they are: moves it to `start`, and copies in what
 * the page before it has, or it had itself. Mode X is slow to copy a picture onto itself, and a
 * background is quicker still, so then nothing is kept.
 */
static void move_by_copying(SprScene *scene, SprPage *page, unsigned start, Kept *kept)
{
    const int alone = page == &scene->background || scene->pages_in_turn == 1;
    const int before = (scene->page ? scene->page : scene->pages_in_turn) - 1;
    const SprPage *source = alone ? page : scene->pages + before;
    SprSurface from;
    SprRect all;
    from = source->surface;
    move_window(page, start);
    scene->copied = 1;
    if (!source->painted || (alone && from.pixel_shift) ||
        (scene->setup.erase == SPR_BY_BACKGROUND && page != &scene->background) ||
        !find_window(scene, &source->origin, &kept->rect)) {
        keep_nothing(kept);
        return;
    }
    keep(scene, kept, source, alone ? scene->records : before);
    all = kept->rect;
    all.x = all.y = 0;
    spr_copy_rect(&page->surface, kept->right, kept->down, &from, &all);
}

/*
 * Moves a window after the scene's origin, and says what it and its mirror then hold. `kept` comes
 * as what the window held. Returns 0 if the window could not drift.
 */
static int follow_origin(SprScene *scene, SprPage *page, int overlaps, Kept *kept, Kept *mirrored)
{
    const SprDrift *drift = &scene->drift;
    long step = 0, wanted;
    const int steps = overlaps && find_step(&page->surface, &kept->rect, &step);
    unsigned start;
    wanted = (long)page->start + step;
    if (goes_round(scene, page)) {
        int top, rows;
        const long mirror = find_mirror(scene, page->start, &top, &rows);
        start = within_lap(drift, (long)drift->start + (scene->page ? (long)drift->half : 0L));
        if (steps && page->mirrored) {
            *mirrored = *kept;
            mirrored->rect.y += top;
            mirrored->rect.height = rows;
            mirrored->count = 0;
            mirrored->stale = page->retiled;
            if (mirror + step == (long)start) {
                Kept window;
                window = *kept;
                *kept = *mirrored;
                *mirrored = window;
                wanted = (long)start;
            }
        }
    } else if (steps && wanted >= 0 && wanted <= (long)drift->slack) {
        start = (unsigned)wanted;
    } else {
        /* Most of the room goes ahead, and enough behind that turning round needs no copy. */
        const unsigned behind = drift->slack / (step ? 4 : 2);
        start = step > 0 ? behind : drift->slack - behind;
    }
    if (steps && wanted == (long)start) {
        move_window(page, start);
        return 1;
    }
    move_by_copying(scene, page, start, kept);
    return 0;
}

void spr_renew_page(register SprScene *scene, register SprPage *page)
{
    SprPainter painter;
    Kept kept, mirrored;
    int overlaps, still, drifted = 1;
    overlaps = find_window(scene, scene->setup.map ? &page->origin : &scene->origin, &kept.rect) &&
               page->painted;
    keep(scene, &kept, page, scene->records);
    keep_nothing(&mirrored);
    still = overlaps && !kept.right && !kept.down;
    if (!still)
        scene->presented = 0;
    if (scene->setup.map && (!still || page->retiled))
        drifted = follow_origin(scene, page, overlaps, &kept, &mirrored);
    else if (!overlaps)
        keep_nothing(&kept);
    if (scene->setup.erase == SPR_BY_BACKGROUND && page != &scene->background)
        spr_paint_from_window(&painter, &page->surface, &scene->background.surface, 0);
    else
        spr_paint_from_map(&painter, scene, page);
    complete(scene, &painter, &kept);
    if (goes_round(scene, page) && (!still || !page->mirrored || page->retiled)) {
        /* While the camera outruns the drift, a mirror would be no use. */
        page->mirrored = drifted || !overlaps;
        if (page->mirrored)
            complete_mirror(scene, page, &mirrored);
    }
    if (page->stale.top < page->stale.bottom)
        spr_clear_grid(&page->stale);
    if (scene->setup.map) {
        page->origin.x = scene->origin.x;
        page->origin.y = scene->origin.y;
    }
    page->painted = 1;
    page->retiled = 0;
    page->drawn = page->unsaved = 0;
}
