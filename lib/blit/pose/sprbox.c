/* Collision boxes and attachment points. */
#include "sprwalk.h"

int spr_next_named(SprWalk *walk, int kind, SprName name, const SprPoint *at, SprBox *box)
{
    SprData mark;
    while ((mark = spr_next_mark(walk)) != 0) {
        const SprName own = SPR_NUMBER(mark + SPR_NAME);
        if (own == name && mark[SPR_MARK_KIND] == kind) {
            SprRect rect;
            rect.x = SPR_I16(mark + SPR_MARK_X);
            rect.y = SPR_I16(mark + SPR_MARK_Y);
            rect.width = SPR_I16(mark + SPR_MARK_WIDTH);
            rect.height = SPR_I16(mark + SPR_MARK_HEIGHT);
            spr_place(walk->level, &rect);
            box->left = at->x + rect.x;
            box->top = at->y + rect.y;
            box->right = box->left + rect.width;
            box->bottom = box->top + rect.height;
            walk->level->answered = 1;
            return 1;
        }
        if (mark[SPR_MARK_KIND] != SPR_MARK_PART)
            continue;
        if (walk->level->answered)
            walk->level->left = 0;
        else if (!spr_is_hidden(walk->pose, own))
            spr_enter_part(walk, mark);
    }
    return 0;
}

int spr_point(const SprPose *pose, const SprPoint *at, SprName name, SprPoint *point)
{
    SprWalk walk;
    SprBox found;
    spr_walk(&walk, pose);
    if (!spr_next_named(&walk, SPR_MARK_POINT, name, at, &found))
        return SPR_NOT_FOUND(walk);
    point->x = found.left;
    point->y = found.top;
    return SPR_OK;
}

int spr_box(const SprPose *pose, const SprPoint *at, SprName name, SprBox *box)
{
    SprWalk walk;
    SprBox more;
    int found;
    spr_walk(&walk, pose);
    found = spr_next_named(&walk, SPR_MARK_BOX, name, at, box);
    while (found && spr_next_named(&walk, SPR_MARK_BOX, name, at, &more)) {
        if (more.left < box->left)
            box->left = more.left;
        if (more.top < box->top)
            box->top = more.top;
        if (more.right > box->right)
            box->right = more.right;
        if (more.bottom > box->bottom)
            box->bottom = more.bottom;
    }
    if (found && walk.result == SPR_OK)
        return SPR_OK;
    box->left = box->top = box->right = box->bottom = 0;
    return SPR_NOT_FOUND(walk);
}

int spr_overlap(const SprBox *a, const SprBox *b)
{
    return a->left < b->right && b->left < a->right && a->top < b->bottom && b->top < a->bottom &&
           a->left < a->right && b->left < b->right && a->top < a->bottom && b->top < b->bottom;
}

int spr_hit_box(const SprPose *pose, const SprPoint *at, SprName name, const SprBox *box,
                SprName *part)
{
    SprWalk walk;
    SprBox own;
    int hit = 0;
    spr_walk(&walk, pose);
    while (spr_next_named(&walk, SPR_MARK_BOX, name, at, &own)) {
        if (!spr_overlap(&own, box))
            continue;
        if (!part)
            return 1;
        *part = walk.level == walk.levels ? SPR_NO_NAME : walk.levels[1].name;
        hit = 1;
    }
    return hit;
}

int spr_hit(const SprPose *a, const SprPoint *a_at, SprName a_box, const SprPose *b,
            const SprPoint *b_at, SprName b_box)
{
    SprWalk walk;
    SprBox own;
    spr_walk(&walk, a);
    while (spr_next_named(&walk, SPR_MARK_BOX, a_box, a_at, &own))
        if (spr_hit_box(b, b_at, b_box, &own, (SprName *)0))
            return 1;
    return 0;
}
