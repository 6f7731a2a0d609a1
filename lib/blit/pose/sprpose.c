/* Drawing a pose: as spr_draw would, or part by part, or in a look. */
#include "sprread.h"

void spr_pose(SprPose *pose, const SprBank *bank, unsigned frame)
{
    pose->bank = bank;
    pose->frame = frame;
    pose->flip = pose->hidden_count = 0;
    pose->look = 0;
}

/* Why a piece that has no fallback can't be drawn with its box at x, y. */
static int try_piece(const SprSurface *surface, const SprPose *pose, SprData view,
                     const SprRect *box)
{
    const SprBankState *bank = &pose->bank->state;
    const SprFormat *format = SPR_FORMAT_OF(pose->bank, view[SPR_VIEW_FORMAT]);
    if (box->x >= surface->clip_right || box->x + box->width <= surface->clip_left ||
        box->y >= surface->clip_bottom || box->y + box->height <= surface->clip_top ||
        surface->clip_left >= surface->clip_right || surface->clip_top >= surface->clip_bottom)
        return SPR_OK;
    if (!SPR_CAN_RUN(format))
        return SPR_WRONG_CODE;
    if (format->fixed_pitch && surface->pitch != SPR_I16(bank->head + SPR_HEAD_PITCH))
        return SPR_WRONG_PITCH;
    if (box->x < surface->clip_left || box->x + box->width > surface->clip_right ||
        box->y < surface->clip_top || box->y + box->height > surface->clip_bottom)
        return SPR_NO_CLIP;
    return SPR_OK;
}

int spr_try_pose(const SprSurface *surface, const SprPose *pose, int x, int y)
{
    const SprBankState *bank = &pose->bank->state;
    SprPieces pieces;
    SprRect box;
    SprData view;
    int result = spr_view(pose->bank, pose->frame, pose->flip, &view);
    if (result != SPR_OK)
        return result;
    if (surface->target != bank->head[SPR_HEAD_TARGET])
        return SPR_WRONG_TARGET;
    if (spr_palette_id && spr_palette_id != bank->palette_id)
        return SPR_WRONG_PALETTE;
    /* With too few phases, parts that are drawn one by one would each snap to a place of their own.
     */
    if (pose->hidden_count && view[SPR_VIEW_FORMAT] >= SPR_ID_PIECES) {
        const SprData piece =
            view[SPR_VIEW_FORMAT] == SPR_ID_PIECES
                ? spr_record(pose->bank, SPR_TABLE_VIEWS, SPR_NUMBER(view + SPR_VIEW_FIRST))
                : view;
        if (SPR_SNAPS(bank->packing, piece))
            return SPR_WRONG_TARGET;
    }
    if (view[SPR_VIEW_CLIPPED] != SPR_ID_ABSENT)
        return SPR_OK;
    spr_pieces(&pieces, pose);
    while (result == SPR_OK && (view = spr_next_piece(&pieces, &box)) != 0) {
        if (pose->look && !SPR_HAS_PIXELS(view))
            return SPR_NO_PIXELS;
        if (view[SPR_VIEW_CLIPPED] != SPR_ID_ABSENT || SPR_OUT_OF_REACH(x) || SPR_OUT_OF_REACH(y))
            continue;
        box.x += x;
        box.y += y;
        result = try_piece(surface, pose, view, &box);
    }
    return result == SPR_OK ? pieces.result : result;
}

static int draw_leaves(const SprSurface *surface, const SprPose *pose, int x, int y)
{
    SprPieces leaves;
    int result = SPR_OK;
    spr_pieces(&leaves, pose);
    while (result == SPR_OK && spr_next_leaf(&leaves))
        result = spr_draw(surface, pose->bank, leaves.frame, SPR_ADD(x, leaves.x),
                          SPR_ADD(y, leaves.y), leaves.flip);
    return result == SPR_OK ? leaves.result : result;
}

int spr_draw_altered(const SprSurface *surface, const SprPose *pose, int x, int y)
{
    const int result = spr_try_pose(surface, pose, x, y);
    if (result != SPR_OK || SPR_OUT_OF_REACH(x) || SPR_OUT_OF_REACH(y))
        return result;
    return pose->look ? spr_paint_pose(surface, pose, x, y) : draw_leaves(surface, pose, x, y);
}

#undef spr_draw_pose
int spr_draw_pose(const SprSurface *surface, const SprPose *pose, int x, int y)
{
    return SPR_DRAW_POSE(surface, pose, x, y);
}
