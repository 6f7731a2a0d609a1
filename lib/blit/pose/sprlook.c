/* Drawing a pose in other colours. */
#include "sprread.h"

/* How many of a comb's columns lie less than `pixels` right of its first. */
static unsigned columns_before(const SprComb *comb, int pixels)
{
    return pixels > 0 ? (((unsigned)pixels - 1) >> comb->shift) + 1 : 0;
}

static void paint_piece(const SprSurface *surface, const SprPose *pose, SprPaint *paint,
                        SprData view, const SprRect *box)
{
    SprComb comb;
    unsigned skip_x, skip_y;
    const unsigned columns = spr_visible_length(box->x, (unsigned)box->width, surface->clip_left,
                                                surface->clip_right, &skip_x);
    paint->rows = (SprWord)spr_visible_length(box->y, (unsigned)box->height, surface->clip_top,
                                              surface->clip_bottom, &skip_y);
    if (!columns || !paint->rows)
        return;
    spr_first_comb(&comb, pose->bank, view);
    do {
        const unsigned first = columns_before(&comb, (int)skip_x - comb.left);
        const int x = box->x + comb.left + (int)(first << comb.shift), y = box->y + (int)skip_y;
        paint->skip_x = (SprWord)first;
        paint->columns =
            (SprWord)(columns_before(&comb, (int)(skip_x + columns) - comb.left) - first);
        if (!paint->columns)
            continue;
        spr_paint_comb(paint, &comb, skip_y, x, y);
    } while (spr_next_comb(&comb));
}

int spr_paint_pose(const SprSurface *surface, const SprPose *pose, int x, int y)
{
    SprPieces pieces;
    SprRect box;
    SprData view;
    SprPaint paint;
    if (!SPR_HAS_BYTE_PIXELS(surface->screen))
        return SPR_WRONG_TARGET;
    paint.surface = surface;
    spr_begin_paint(&paint, pose->look);
    spr_pieces(&pieces, pose);
    while ((view = spr_next_piece(&pieces, &box)) != 0) {
        /* Only a damaged blob gets this far without. */
        if (!SPR_HAS_PIXELS(view))
            return SPR_NO_PIXELS;
        box.x += x;
        box.y += y;
        paint_piece(surface, pose, &paint, view, &box);
    }
    return pieces.result;
}
