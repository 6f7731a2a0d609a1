/* Names and animations by their text, for a game that has no header. */
#include "sprinner.h"
#include "sprpose.h"

SprData spr_name_text(const SprBank *bank, SprName name)
{
    if (!bank->state.head || name >= spr_table_count(bank, SPR_TABLE_NAMES))
        return 0;
    return spr_record(bank, SPR_TABLE_NAMES, name);
}

SprName spr_find_name(const SprBank *bank, const char *text)
{
    SprName name = 0;
    SprData stored;
    /* Padding reads as empty names. */
    while (*text && (stored = spr_name_text(bank, name)) != 0) {
        unsigned length = 0;
        if (spr_same_text(stored, text))
            return name;
        while (stored[length])
            length++;
        name += length / SPR_NAME_CELL + 1;
    }
    return SPR_NO_NAME;
}

int spr_find_animation(const SprBank *bank, const SprSprite *sprite, const char *name,
                       unsigned *animation)
{
    const unsigned count =
        bank->state.head ? (unsigned)spr_table_count(bank, SPR_TABLE_ANIMATIONS) : 0;
    unsigned index = sprite->first_animation, left = sprite->animation_count;
    for (; left && index < count; left--, index++) {
        if (spr_same_text(spr_name(bank, spr_record(bank, SPR_TABLE_ANIMATIONS, index)), name)) {
            *animation = index;
            return SPR_OK;
        }
    }
    return SPR_LACKS(bank);
}
