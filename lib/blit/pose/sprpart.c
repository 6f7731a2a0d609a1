/* Listing, finding and hiding a composite's parts. */
#include "sprwalk.h"

int spr_hide(SprPose *pose, SprName part)
{
    if (spr_is_hidden(pose, part))
        return SPR_OK;
    if (pose->hidden_count == SPR_MAX_HIDDEN)
        return SPR_TOO_BIG;
    pose->hidden[pose->hidden_count++] = part;
    return SPR_OK;
}

void spr_show(SprPose *pose, SprName part)
{
    unsigned index = pose->hidden_count;
    while (index--)
        if (pose->hidden[index] == part)
            pose->hidden[index] = pose->hidden[--pose->hidden_count];
}

static int give_part(const SprWalk *walk, SprPart *part)
{
    const SprNesting *level = walk->level;
    part->name = level->name;
    part->x = level->x;
    part->y = level->y;
    part->hidden = spr_is_hidden(walk->pose, level->name);
    part->pose = *walk->pose;
    part->pose.frame = level->frame;
    part->pose.flip = level->flip;
    return SPR_OK;
}

int spr_part(const SprPose *pose, unsigned index, SprPart *part)
{
    SprWalk walk;
    SprData mark;
    spr_walk(&walk, pose);
    while ((mark = spr_next_mark(&walk)) != 0)
        if (mark[SPR_MARK_KIND] == SPR_MARK_PART && !index-- && spr_enter_part(&walk, mark))
            return give_part(&walk, part);
    return SPR_NOT_FOUND(walk);
}

int spr_find_part(const SprPose *pose, SprName name, SprPart *part)
{
    SprWalk walk;
    spr_walk(&walk, pose);
    while (spr_next_part(&walk))
        if (walk.level->name == name)
            return give_part(&walk, part);
    return SPR_NOT_FOUND(walk);
}
