#include "level.h"

/* A letter for each tile, in the order of level.h. */
static const char legend[] = ".,b:_m=#xotf~nsH";

/* build_level turns these letters into tiles where they lie, since bcc has no room for a copy. */
/* clang-format off */
SprByte tiles[LEVEL_ROWS][MAP_COLUMNS] = {
    "========================================",
    "##t##f##t####t##f##f##t####t##f##t##f###",
    "___m________m_________________m_________",
    "________m____________m_____________m____",
    "_m_______________m________m_____________",
    "______m_____m___________________m_____m_",
    "========================================",
    "#t##f##t#xxt##f###t##f##t#xxt##f##t##f##",
    "__m___________m_______m_________m_______",
    "______m___________m_________________m___",
    ".........::...............::............",
    ".b...,...::.....,....b....::...,.....b..",
    "...,.....:::::::::::::::::::............",
    "......b..::...,........,......b....,....",
    ".,.......::........b....................",
    "nnnnnnnnnHHnnnnnnnnnnnnnnnnnnnnHHnnnnnnn",
    "~~~~~~~~~HH~~~~~~~~~~~~~~~~~~~~HH~~~~~~~",
    "sssssssssHHssssssssssssssssssssHHsssssss",
    "...,.....::.....b......,.......::....b..",
    ".b.......::..,.............b...::.......",
    ".....,...::::::::::::::::::::::::..,....",
    "...b............,.....b.................",
    "........,...b.............,......b...,..",
    "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"
};
/* clang-format on */

static SprByte tile_of(SprByte letter)
{
    SprByte tile = 0;
    while (legend[tile] != letter)
        tile++;
    return tile;
}

void build_level(void)
{
    int column, row;
    for (row = 0; row < LEVEL_ROWS; row++) {
        for (column = 0; column < LEVEL_COLUMNS; column++) {
            SprByte *tile = &tiles[row][column];
            if (*tile > BRIDGE) {
                *tile = tile_of(*tile);
            } else if (*tile == BROKEN_WALL) {
                *tile = CRACKED_WALL;
                tiles[row - 1][column] = WALL_TOP;
            }
        }
    }
}

int stops_shots(unsigned tile)
{
    return tile >= WALL_TOP && tile <= BANNER && tile != BROKEN_WALL;
}

int stops_feet(unsigned tile)
{
    return stops_shots(tile) || tile == BUSH || (tile >= WATER && tile <= SOUTH_BANK);
}
