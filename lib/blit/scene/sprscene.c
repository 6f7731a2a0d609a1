/*
 * A frame of a scene: erase, move the scenery, draw. Every picture comes off a page before any goes
 * on, so it doesn't matter that erasing one takes pixels from its neighbours.
 */
#include "sprpage.h"

void spr_reach_corners(register const SprScene *scene, register SprCorner *corners)
{
    corners[0].x = (unsigned long)(scene->origin.x - SPR_MAX_REACH);
    corners[0].y = (unsigned long)(scene->origin.y - SPR_MAX_REACH);
    corners[1].x = (unsigned long)(long)(-SPR_MAX_REACH - scene->pan_x);
    corners[1].y = (unsigned long)(long)(-SPR_MAX_REACH - scene->pan_y);
}

/* Sets the unsigned `past` to `at` less `corner`, two longs. Yields whether that is in reach. */
#if defined(SPR_CALL_FAR) || defined(SPR_CALL_NEAR16)
/* A word at a time, since bcc calls a function for each step with longs. */
#define LOW(number) ((unsigned *)&(number))[0]
#define HIGH(number) ((unsigned *)&(number))[1]
#define IN_REACH(past, at, corner)                                   \
    (((past) = LOW(at) - LOW(corner)) <= (unsigned)SPR_REACH_SPAN && \
     (LOW(at) < LOW(corner) ? HIGH(at) - 1 == HIGH(corner) : HIGH(at) == HIGH(corner)))
#else
#define IN_REACH(past, at, corner) \
    ((past) = (unsigned)(at) - (unsigned)(corner), (unsigned long)(at) - (corner) <= SPR_REACH_SPAN)
#endif

/* XOR frames and saves come off in one order, the reverse of drawing. */
static void restore(const SprScene *scene, SprPage *page, SprSaves *saves)
{
    const unsigned long palette_id = spr_palette_id;
    unsigned left = page->unsaved ? page->drawn : 0;
    spr_palette_id = 0; /* a frame must come off under any palette that has been set since */
    while (left--) {
        const SprDrawn *drawn = scene->setup.objects[left].drawn + scene->records;
        if (drawn->how & SPR_DRAWN_XORED)
            spr_draw_list(&page->surface, drawn->bank, &drawn->item, 1);
        else if (!(drawn->how & SPR_DRAWN_UNSAVED))
            spr_restore(saves, 1);
    }
    spr_palette_id = palette_id;
    spr_restore(saves, SPR_ALL);
    page->drawn = 0;
}

/* One pass over the objects. */
typedef struct Drawing {
    SprScene *scene;
    SprPage *page;
    SprSaves *saves;
    int admitted;
    const SprDrawn *waiting; /* the first record that is not drawn yet, */
    unsigned done;           /* and how many come before it */
    int first_error;
    int uncovered; /* set until the layers in front are drawn */
} Drawing;

/* Saves what a frame will cover. If it has no shape, or is protected and finds no room, a map can
 * paint it out later instead. */
static int save(const Drawing *drawing, const SprObject *object, register SprDrawn *drawn)
{
    register SprPage *page = drawing->page;
    SprRect box;
    int result;
    if (object->flags & SPR_XOR && spr_erases_by_xor(object)) {
        drawn->how |= SPR_DRAWN_XORED;
        page->unsaved++;
        return SPR_OK;
    }
    result = spr_save(&page->surface, drawing->saves, drawn->bank, drawn->item.frame, drawn->item.x,
                      drawn->item.y, drawn->item.flip);
    if (result == SPR_OK || !drawing->scene->setup.map ||
        (result != SPR_NO_SHAPE && !(drawing->admitted && object->flags & SPR_PROTECTED)))
        return result;
    drawn->how |= SPR_DRAWN_UNSAVED;
    page->unsaved++;
    if (SPR_DRAWN_BOX(drawn, &box))
        spr_mark(&page->stale, drawing->scene, page, &box);
    return SPR_OK;
}

/* Draws the records that are waiting, up to the page's `count`th, which is `next`. */
static void draw_waiting(register Drawing *drawing, const SprDrawn *next, unsigned count)
{
    const int result = spr_list_drawn(&drawing->page->surface, (const SprSurface *)0,
                                      drawing->waiting, count - drawing->done, 0, 0);
    if (drawing->first_error == SPR_OK)
        drawing->first_error = result;
    drawing->waiting = next;
    drawing->done = count;
}

/* The same, and then the layers in front of the objects. */
static void cover_world(register Drawing *drawing, const SprDrawn *next, unsigned count)
{
    draw_waiting(drawing, next, count);
    drawing->scene->scenery.cover(drawing->scene, count);
    drawing->uncovered = 0;
}

/* Draws an object that can't wait for a list. Returns whether it is on the page. */
static int draw_alone(register Drawing *drawing, SprObject *object, register SprDrawn *drawn)
{
    int result = drawing->saves ? save(drawing, object, drawn) : SPR_OK;
    if (result == SPR_OK) {
        result =
            spr_draw_pose(&drawing->page->surface, &object->pose, drawn->item.x, drawn->item.y);
        if (result == SPR_OK)
            return 1;
        if (drawing->saves && !(drawn->how & (SPR_DRAWN_XORED | SPR_DRAWN_UNSAVED)))
            spr_restore(drawing->saves, 1);
    }
    object->dropped = result;
    drawing->scene->dropped++;
    if (result == SPR_TOO_BIG ? !drawing->admitted : drawing->first_error == SPR_OK)
        drawing->first_error = result;
    return 0;
}

static int misses_page(const SprDrawn *drawn, const SprPage *page)
{
    SprRect box;
    return SPR_DRAWN_BOX(drawn, &box) && !spr_cut(&box, &page->surface);
}

/*
 * Records each object that shows. Plain ones wait to be drawn as a list, unless `singly` is set.
 * Returns the first error, or SPR_TOO_BIG if the saves ran out and objects had not been admitted.
 */
static int draw_objects(SprScene *scene, SprSaves *saves, int admitted, int singly)
{
    register SprObject *object = scene->lowest;
    register SprDrawn *drawn;
    const unsigned width = (unsigned)scene->width, height = (unsigned)scene->height;
    unsigned count = 0, x, y, frame, flip;
    int how;
    SprCorner corners[2];
    Drawing drawing;
    scene->dropped = 0;
    if (!object)
        return SPR_OK;
    spr_reach_corners(scene, corners);
    drawing.scene = scene;
    drawing.page = scene->pages + scene->page;
    drawing.saves = saves;
    drawing.admitted = admitted;
    drawing.waiting = drawn = scene->setup.objects->drawn + scene->records;
    drawing.done = 0;
    drawing.first_error = SPR_OK;
    drawing.uncovered = scene->scenery.cover != 0;
    for (; object; object = object->above) {
        if (admitted && object->dropped != SPR_OK) {
            if (object->dropped == SPR_TOO_BIG)
                scene->dropped++;
            else
                object->dropped = SPR_OK;
            continue;
        }
        object->dropped = SPR_OK;
        if (!(object->flags & (SPR_HIDDEN | SPR_FIXED))) {
            if (!IN_REACH(x, object->at.x, corners[0].x) ||
                !IN_REACH(y, object->at.y, corners[0].y))
                continue;
        } else if (object->flags & SPR_HIDDEN || !IN_REACH(x, object->at.x, corners[1].x) ||
                   !IN_REACH(y, object->at.y, corners[1].y)) {
            continue;
        } else if (drawing.uncovered) {
            cover_world(&drawing, drawn, count);
        }
        /* All is read before any is written, since with far data each turn loads a segment. */
        frame = object->pose.frame;
        flip = object->pose.flip;
        how = object->pose.look || object->pose.hidden_count ? SPR_DRAWN_ALTERED : 0;
        drawn->bank = object->pose.bank;
        drawn->item.frame = frame;
        drawn->item.flip = flip;
        drawn->item.x = (int)(x -= SPR_MAX_REACH);
        drawn->item.y = (int)(y -= SPR_MAX_REACH);
        drawn->how = how;
        if ((x >= width || y >= height) && misses_page(drawn, drawing.page))
            continue;
        if (singly | how) {
            if (count != drawing.done)
                draw_waiting(&drawing, drawn, count);
            if (!draw_alone(&drawing, object, drawn))
                continue;
            drawing.waiting = SPR_NEXT_DRAWN(drawn);
            drawing.done++;
        }
        drawn = SPR_NEXT_DRAWN(drawn);
        count++;
    }
    if (drawing.uncovered)
        cover_world(&drawing, drawn, count);
    else
        draw_waiting(&drawing, drawn, count);
    drawing.page->drawn = count;
    return drawing.first_error;
}

static void clear_page(SprScene *scene, SprPage *page, SprSaves *saves)
{
    if (saves && page->painted)
        restore(scene, page, saves);
    else if (saves)
        spr_forget(saves);
    spr_renew_page(scene, page);
    /* A single page has two sets of records, and leaves alone those of what the screen shows. */
    if (scene->pages_in_turn == 1)
        scene->records = !scene->shown_records;
}

int spr_scene_draw(register SprScene *scene)
{
    SprSaves *saves = 0;
    int admitted, singly, result;
    if (!scene->setup.page_count)
        return SPR_NOT_OPEN;
    if (++scene->page == scene->pages_in_turn)
        scene->page = 0;
    if (scene->pages_in_turn > 1)
        scene->records = scene->page;
    if (scene->setup.erase == SPR_BY_SAVING)
        saves = scene->setup.saves + scene->page;
    spr_follow_camera(scene);
    spr_sort_objects(scene);
    if (scene->scenery.begin)
        scene->scenery.begin(scene);
    if (scene->setup.erase == SPR_BY_BACKGROUND && scene->setup.map)
        spr_renew_page(scene, &scene->background);
    /*
     * Admitting objects costs time, and so does drawing them singly, which alone tells whose frame
     * is at fault. So each waits until a frame turns out to need it, and that is drawn again.
     */
    admitted = scene->overloaded || (scene->setup.budget && spr_over_budget(scene));
    singly = saves || scene->faulty;
    for (;;) {
        clear_page(scene, scene->pages + scene->page, saves);
        if (admitted)
            spr_admit_objects(scene, saves);
        result = draw_objects(scene, saves, admitted, singly);
        if (result == SPR_TOO_BIG && !admitted)
            admitted = 1;
        else if (result != SPR_OK && !singly)
            singly = 1;
        else
            break;
    }
    scene->faulty = result != SPR_OK;
    return scene->scenery.end ? scene->scenery.end(scene, result) : result;
}
