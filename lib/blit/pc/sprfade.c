/* Fading a palette towards one colour, or towards another bank's. */
#include "sprmix.h"

/* A game may ask for the same level every frame, and that costs nothing. */
static void fade(register SprPalette *palette, int level, int new_goal)
{
    level = level < 0 ? 0 : level < SPR_FADE_FULL ? level : SPR_FADE_FULL;
    if (palette->range_count && (level != palette->level || (level && new_goal)))
        spr_mix_palette(palette, level);
}

/* Returns whether the goal is a new one. */
static int set_goal(register SprPalette *palette, SprData rgb, unsigned colours, int red, int green,
                    int blue)
{
    const int same = rgb == palette->goal_rgb && palette->goal[0] == (SprByte)red &&
                     palette->goal[1] == (SprByte)green && palette->goal[2] == (SprByte)blue;
    palette->goal_rgb = rgb;
    palette->goal_colours = colours;
    palette->goal[0] = (SprByte)red;
    palette->goal[1] = (SprByte)green;
    palette->goal[2] = (SprByte)blue;
    return !same;
}

void spr_fade(SprPalette *palette, int level, int red, int green, int blue)
{
    fade(palette, level, set_goal(palette, (SprData)0, 0, red, green, blue));
}

int spr_fade_to_bank(SprPalette *palette, int level, const SprBank *goal)
{
    SprData rgb;
    const unsigned colours = spr_colours(goal, &rgb);
    if (!palette->range_count || !goal->state.head)
        return SPR_NOT_OPEN;
    fade(palette, level, set_goal(palette, rgb, colours, 0, 0, 0));
    return SPR_OK;
}
