/*
 * What a screen with two colours to a cell asks of a view.
 *
 * A sprite with one phase is drawn on the grid of cells, down as well as across, so each of its
 * cells can have colours of its own. Any other may lie anywhere, and then any two of its pixels may
 * come to share a cell: the whole view has one cell's colours.
 */
#include "bank/build.h"
#include "colours.h"

Picture picture_on_cells(Arena *arena, const Picture *picture, int32_t size)
{
    Rect box = picture->box;
    box.h += box.y & (size - 1);
    box.y -= box.y & (size - 1);
    return pictures_flattened(arena, picture, 1, rect_aligned(box, size));
}

typedef struct Clash {
    ColourSet colours; /* none if there is no clash */
    Point pixel;       /* the first that brought them together */
} Clash;

static Clash clash_within(const CellColours *cells, const Picture *picture, Rect area)
{
    ColourSet colours = 0;
    EACH_PIXEL (area, x, y) {
        const ColourSet more = colours | colour_bit(picture_at(picture, (Point){x, y}));
        if (more != colours && !cells->can_share(more))
            return (Clash){more, {x, y}};
        colours = more;
    }
    return (Clash){0};
}

static Clash clash_on_grid(const CellColours *cells, const Picture *picture)
{
    const Rect box = picture->box;
    const int32_t size = cells->size;
    Clash clash = {0};
    for (int32_t y = box.y & -size; !clash.colours && y < box.y + box.h; y += size)
        for (int32_t x = box.x & -size; !clash.colours && x < box.x + box.w; x += size)
            clash = clash_within(cells, picture, (Rect){x, y, size, size});
    return clash;
}

static const char *list_colours(Arena *arena, const Palette *palette, ColourSet colours)
{
    Buffer list = {.arena = arena};
    for (; colours; colours &= colours - 1)
        buffer_printf(&list, "%s#%06x",
                      !list.size                ? ""
                      : count_bits(colours) > 1 ? ", "
                                                : " and ",
                      palette->colours[lowest_colour(colours)]);
    return buffer_string(&list);
}

bool view_suits_cells(const BankDraft *draft, const Sprite *sprite, uint32_t frame, unsigned flip,
                      int32_t phases, Picture *flattened)
{
    Work *work = draft->work;
    const CellColours *cells = draft->plan->target->cells;
    const Frame *shown = &sprite->frames.items[frame];
    const Leaf *leaves = frame_leaves(work->scratch, draft->model, sprite, frame, flip);
    const Picture *pictures = leaf_pictures(work->scratch, leaves, shown->leaves);
    const Rect box = sprite->composite
                         ? pictures_box(pictures, shown->leaves)
                         : rect_flipped(stored_box(sprite, shown), flip, shown->mirror);
    if (box.w > cells->screen.x || box.h > cells->screen.y) {
        work_error(work, view_place(work->scratch, sprite, frame, flip, NULL),
                   "in colour a frame is at most %dx%d, and this is %dx%d", cells->screen.x,
                   cells->screen.y, box.w, box.h);
        return work_hint(work, "cut it into smaller sprites, or into a map with \"tile\"");
    }
    /* A tileset's phases follow from its width, and nobody has asked for its y to be rounded. */
    if (sprite->tileset && phases == 1 && shown->box.h % cells->size) {
        work_error(work, view_place(work->scratch, sprite, frame, flip, NULL),
                   "tiles %d high would not keep to the grid of cells", shown->box.h);
        return work_hint(work, "make them a multiple of %d high", cells->size);
    }
    *flattened = pictures_flattened(work->scratch, pictures, shown->leaves, box);

    const Clash in_cell = clash_on_grid(cells, flattened);
    const Clash anywhere = phases > 1 ? clash_within(cells, flattened, box) : in_cell;
    if (!anywhere.colours)
        return true;
    const Clash clash = in_cell.colours ? in_cell : anywhere;
    const Rect whole = rect_flipped(shown->box, flip, shown->mirror);
    const int32_t size = cells->size;
    work_error(work, view_place(work->scratch, sprite, frame, flip, &clash.pixel),
               "%scell (%d,%d) of the frame would need %s, but %s",
               in_cell.colours ? "" : "once it moves off the grid, ",
               (clash.pixel.x - (whole.x & -size)) / size,
               (clash.pixel.y - (whole.y & -size)) / size,
               list_colours(work->scratch, &draft->model->palette, clash.colours), cells->rule);
    if (!in_cell.colours)
        return work_hint(work, "keep it on the grid with \"phases\": 1, or give the whole frame "
                               "the colours of one cell");
    if ((whole.x | whole.y) & (size - 1))
        return work_hint(work, "change that pixel; or move the origin or axis, from which the "
                               "cells are counted");
    return work_hint(
        work,
        "change that pixel, or accept two colours for the whole bank with --mode mono --nearest");
}
