/* Listing what draws a pose: its frame, or its visible parts if it hides any, and then their
 * pieces. */
#include "sprwalk.h"

void spr_pieces(SprPieces *pieces, const SprPose *pose)
{
    pieces->pose = pose;
    pieces->started = 0;
    pieces->result = SPR_OK;
    pieces->left = 0;
}

/* Parts are the last of a frame's marks. */
static int is_composite(const SprBank *bank, const SprNesting *level)
{
    SprData last;
    if (!level->left)
        return 0;
    last = spr_record(bank, SPR_TABLE_MARKS, level->next + level->left - 1);
    return last[SPR_MARK_KIND] == SPR_MARK_PART;
}

static int take(SprPieces *pieces, unsigned frame, unsigned flip, int x, int y)
{
    pieces->frame = frame;
    pieces->flip = flip;
    pieces->x = x;
    pieces->y = y;
    pieces->result = spr_view(pieces->pose->bank, frame, flip, &pieces->view);
    return pieces->result == SPR_OK;
}

int spr_next_leaf(SprPieces *pieces)
{
    const SprPose *pose = pieces->pose;
    SprWalk *walk = &pieces->walk;
    const int first = !pieces->started;
    int more = 1;
    pieces->started = 1;
    if (!pose->hidden_count)
        return first && take(pieces, pose->frame, pose->flip, 0, 0);
    if (first)
        spr_walk(walk, pose);
    else
        more = spr_next_part(walk);
    for (; more; more = spr_next_part(walk)) {
        SprNesting *level = walk->level;
        if (!is_composite(pose->bank, level)) {
            level->left = 0;
            return take(pieces, level->frame, level->flip, level->x, level->y);
        }
    }
    pieces->result = walk->result;
    return 0;
}

SprData spr_next_piece(SprPieces *pieces, SprRect *box)
{
    SprData view = 0;
    while (!view) {
        if (pieces->left) {
            pieces->left--;
            view = spr_record(pieces->pose->bank, SPR_TABLE_VIEWS, pieces->next++);
        } else if (!spr_next_leaf(pieces)) {
            return 0;
        } else if (pieces->view[SPR_VIEW_FORMAT] == SPR_ID_PIECES) {
            pieces->next = SPR_NUMBER(pieces->view + SPR_VIEW_FIRST);
            pieces->left = SPR_U16(pieces->view + SPR_VIEW_COUNT);
        } else if (pieces->view[SPR_VIEW_FORMAT] != SPR_ID_BLANK) {
            view = pieces->view;
        }
    }
    box->x = pieces->x + SPR_I16(view + SPR_VIEW_LEFT);
    box->y = pieces->y + SPR_I16(view + SPR_VIEW_TOP);
    box->width = SPR_I16(view + SPR_VIEW_WIDTH);
    box->height = SPR_I16(view + SPR_VIEW_HEIGHT);
    return view;
}
