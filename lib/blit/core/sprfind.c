/* Looking things up in a bank. */
#include "sprinner.h"

SprData spr_name(const SprBank *bank, SprData record)
{
    return spr_record(bank, SPR_TABLE_NAMES, (unsigned)SPR_U32(record + SPR_NAME));
}

int spr_same_text(SprData stored, const char *text)
{
    for (; *stored && *stored == (SprByte)*text; stored++)
        text++;
    return *stored == (SprByte)*text;
}

static int is_named(const SprBank *bank, SprData record, const char *name)
{
    return spr_same_text(spr_name(bank, record), name);
}

int spr_sprite(const SprBank *bank, unsigned index, SprSprite *sprite)
{
    SprData record;
    if (!bank->state.head || index >= spr_table_count(bank, SPR_TABLE_SPRITES))
        return SPR_LACKS(bank);
    record = spr_record(bank, SPR_TABLE_SPRITES, index);
    sprite->first_frame = SPR_U16(record + SPR_SPRITE_FIRST_FRAME);
    sprite->frame_count = SPR_U16(record + SPR_SPRITE_FRAME_COUNT);
    sprite->first_animation = SPR_U16(record + SPR_SPRITE_FIRST_ANIMATION);
    sprite->animation_count = SPR_U16(record + SPR_SPRITE_ANIMATION_COUNT);
    sprite->priority = SPR_I16(record + SPR_SPRITE_PRIORITY);
    sprite->index = index;
    return SPR_OK;
}

int spr_find_sprite(const SprBank *bank, const char *name, SprSprite *sprite)
{
    unsigned index = bank->state.head ? (unsigned)spr_table_count(bank, SPR_TABLE_SPRITES) : 0;
    while (index--)
        if (is_named(bank, spr_record(bank, SPR_TABLE_SPRITES, index), name))
            return spr_sprite(bank, index, sprite);
    return SPR_LACKS(bank);
}

int spr_find_frame(const SprBank *bank, const SprSprite *sprite, const char *name, unsigned *frame)
{
    unsigned index = sprite->first_frame, left = sprite->frame_count;
    for (; left && index < bank->state.frame_count; left--, index++) {
        const SprData record = spr_record(bank, SPR_TABLE_FRAMES, index);
        SprData mark;
        if (!SPR_U16(record + SPR_FRAME_MARK_COUNT))
            continue;
        mark = spr_record(bank, SPR_TABLE_MARKS, (unsigned)SPR_U32(record + SPR_FRAME_FIRST_MARK));
        if (mark[SPR_MARK_KIND] == SPR_MARK_FRAME_NAME && is_named(bank, mark, name)) {
            *frame = index;
            return SPR_OK;
        }
    }
    return SPR_LACKS(bank);
}

int spr_bounds(const SprBank *bank, unsigned frame, unsigned flip, SprRect *bounds)
{
    SprData view;
    const int result = spr_view(bank, frame, flip, &view);
    if (result != SPR_OK)
        return result;
    bounds->x = SPR_I16(view + SPR_VIEW_LEFT);
    bounds->y = SPR_I16(view + SPR_VIEW_TOP);
    bounds->width = SPR_I16(view + SPR_VIEW_WIDTH);
    bounds->height = SPR_I16(view + SPR_VIEW_HEIGHT);
    return SPR_OK;
}
