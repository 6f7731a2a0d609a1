/* Going through a pose's marks and visible parts, with no recursion. */
#include "sprwalk.h"

static void read_frame(const SprBank *bank, SprNesting *level)
{
    const SprData record = spr_record(bank, SPR_TABLE_FRAMES, level->frame);
    level->record = record;
    level->mark = 0;
    level->next = SPR_NUMBER(record + SPR_FRAME_FIRST_MARK);
    level->left = SPR_U16(record + SPR_FRAME_MARK_COUNT);
    level->answered = 0;
}

static int stop(SprWalk *walk, int result)
{
    walk->result = result;
    walk->level = walk->levels;
    walk->level->left = 0;
    return 0;
}

void spr_walk(SprWalk *walk, const SprPose *pose)
{
    SprNesting *level = walk->levels;
    walk->pose = pose;
    walk->result = SPR_OK;
    walk->visits = 0;
    walk->level = level;
    level->name = SPR_NO_NAME;
    level->frame = pose->frame;
    level->flip = pose->flip;
    level->x = level->y = 0;
    if (pose->frame >= pose->bank->state.frame_count)
        stop(walk, SPR_LACKS(pose->bank));
    else if (pose->flip > (SPR_FLIP_X | SPR_FLIP_Y))
        stop(walk, SPR_NO_FLIP);
    else
        read_frame(pose->bank, level);
}

SprData spr_next_mark(SprWalk *walk)
{
    SprNesting *level = walk->level;
    for (; !level->left; walk->level = --level)
        if (level == walk->levels)
            return 0;
    if (level->mark && (level->next & (SPR_PAGE_RECORDS - 1)))
        level->mark += SPR_MARK_BYTES;
    else
        level->mark = spr_record(walk->pose->bank, SPR_TABLE_MARKS, level->next);
    level->next++;
    level->left--;
    return level->mark;
}

int spr_is_hidden(const SprPose *pose, SprName part)
{
    unsigned count = pose->hidden_count;
    while (count--)
        if (pose->hidden[count] == part)
            return 1;
    return 0;
}

void spr_place(const SprNesting *level, SprRect *rect)
{
    if (level->flip & SPR_FLIP_X)
        rect->x = SPR_I16(level->record + SPR_FRAME_MIRROR_X) - rect->x - rect->width;
    if (level->flip & SPR_FLIP_Y)
        rect->y = SPR_I16(level->record + SPR_FRAME_MIRROR_Y) - rect->y - rect->height;
    rect->x += level->x;
    rect->y += level->y;
}

int spr_enter_part(SprWalk *walk, SprData mark)
{
    SprNesting *outer = walk->level, *inner = outer + 1;
    SprRect at;
    if (outer == walk->levels + SPR_MAX_NESTING || walk->visits++ == SPR_MAX_VISITS)
        return stop(walk, SPR_DAMAGED);
    inner->name = SPR_NUMBER(mark + SPR_NAME);
    inner->frame = SPR_U16(mark + SPR_MARK_FRAME);
    inner->flip = outer->flip ^ mark[SPR_MARK_FLIP];
    read_frame(walk->pose->bank, inner);
    /* The part flips about its own axis, and the two mirrors' difference moves it. */
    at.x = SPR_I16(mark + SPR_MARK_X);
    at.y = SPR_I16(mark + SPR_MARK_Y);
    at.width = SPR_I16(inner->record + SPR_FRAME_MIRROR_X);
    at.height = SPR_I16(inner->record + SPR_FRAME_MIRROR_Y);
    spr_place(outer, &at);
    inner->x = at.x;
    inner->y = at.y;
    walk->level = inner;
    return 1;
}

int spr_next_part(SprWalk *walk)
{
    SprData mark;
    while ((mark = spr_next_mark(walk)) != 0)
        if (mark[SPR_MARK_KIND] == SPR_MARK_PART &&
            !spr_is_hidden(walk->pose, SPR_NUMBER(mark + SPR_NAME)))
            return spr_enter_part(walk, mark);
    return 0;
}
