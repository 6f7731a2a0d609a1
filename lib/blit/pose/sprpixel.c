/* The pixel-exact test: wherever two pieces' boxes overlap, it merges their rows of runs. */
#include "sprread.h"

/* Whether two rows share a column, where b's column 0 is a's column `apart`. */
static int rows_meet(SprRuns *a, SprRuns *b, int apart)
{
    int more = spr_next_run(a) && spr_next_run(b);
    while (more) {
        if (a->end <= b->start + apart)
            more = spr_next_run(a);
        else if (b->end + apart <= a->start)
            more = spr_next_run(b);
        else
            return 1;
    }
    return 0;
}

/* b's top left is x pixels right of a's, and y below it. */
static int combs_meet(const SprComb *a, const SprComb *b, int x, int y)
{
    const int stride = 1 << a->shift, top = y < 0 ? 0 : y;
    int rows = (y + (int)b->height < (int)a->height ? y + (int)b->height : (int)a->height) - top;
    SprRuns a_runs, b_runs;
    if ((unsigned)x & (unsigned)(stride - 1))
        return 0;
    x /= stride;
    spr_runs(&a_runs, a, (unsigned)top);
    spr_runs(&b_runs, b, (unsigned)(top - y));
    for (; rows; rows--) {
        if (rows_meet(&a_runs, &b_runs, x))
            return 1;
        spr_next_row(&a_runs);
        spr_next_row(&b_runs);
    }
    return 0;
}

static int pieces_meet(const SprBank *a_bank, SprData a_view, const SprBank *b_bank, SprData b_view,
                       int x, int y)
{
    SprComb a, b, b_first;
    spr_first_comb(&a, a_bank, a_view);
    spr_first_comb(&b_first, b_bank, b_view);
    do {
        b = b_first;
        do {
            if (combs_meet(&a, &b, x + b.left - a.left, y))
                return 1;
        } while (spr_next_comb(&b));
    } while (spr_next_comb(&a));
    return 0;
}

/* Whether a pose can be read, so that an error does not depend on where it stands. */
static int check_pixels(SprPieces *pieces, const SprPose *pose, SprRect *bounds)
{
    SprData view;
    SprRect box;
    const int result = spr_bounds(pose->bank, pose->frame, pose->flip, bounds);
    if (result == SPR_OK && !SPR_HAS_BYTE_PIXELS(pose->bank->state.screen))
        return SPR_WRONG_TARGET;
    if (result != SPR_OK || !(SPR_U16(pose->bank->state.head + SPR_HEAD_FORMATS) >> SPR_ID_CODE16))
        return result;
    spr_pieces(pieces, pose);
    while ((view = spr_next_piece(pieces, &box)) != 0)
        if (!SPR_HAS_PIXELS(view))
            return SPR_NO_PIXELS;
    return pieces->result;
}

/* Sets *apart to b's corner from a's, and returns whether they overlap. */
static int boxes_meet(const SprRect *a, const SprRect *b, const SprPoint *origin, SprPoint *apart)
{
    apart->x = origin->x + b->x - a->x;
    apart->y = origin->y + b->y - a->y;
    return apart->x < a->width && -apart->x < b->width && apart->y < a->height &&
           -apart->y < b->height;
}

int spr_hit_pixels(const SprPose *a, const SprPoint *a_at, const SprPose *b, const SprPoint *b_at,
                   int *hit)
{
    SprPieces a_pieces, b_pieces;
    SprRect a_box, b_box;
    SprData a_view, b_view;
    SprPoint origin, apart;
    int result = check_pixels(&a_pieces, a, &a_box);
    *hit = 0;
    if (result == SPR_OK)
        result = check_pixels(&b_pieces, b, &b_box);
    if (result != SPR_OK)
        return result;
    if (a->bank->state.head[SPR_HEAD_TARGET] != b->bank->state.head[SPR_HEAD_TARGET])
        return SPR_WRONG_TARGET;
    origin.x = b_at->x - a_at->x;
    origin.y = b_at->y - a_at->y;
    if (!boxes_meet(&a_box, &b_box, &origin, &apart))
        return SPR_OK;
    spr_pieces(&a_pieces, a);
    while ((a_view = spr_next_piece(&a_pieces, &a_box)) != 0) {
        spr_pieces(&b_pieces, b);
        while ((b_view = spr_next_piece(&b_pieces, &b_box)) != 0) {
            *hit = boxes_meet(&a_box, &b_box, &origin, &apart) &&
                   pieces_meet(a->bank, a_view, b->bank, b_view, (int)apart.x, (int)apart.y);
            if (*hit)
                return SPR_OK;
        }
        if (b_pieces.result != SPR_OK)
            return b_pieces.result;
    }
    return a_pieces.result;
}
