#include "level.h"

/* A letter for each tile, in the order of level.h. */
static const char legend[] = ".,b:_m=#xotf~nsH";

/* clang-format off */
static const char *const rows[LEVEL_ROWS] = {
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

unsigned level_tile(int column, int row)
{
    unsigned tile = 0;
    while (legend[tile] != rows[row][column])
        tile++;
    return tile;
}

int stops_shots(unsigned tile)
{
    return tile >= WALL_TOP && tile <= BANNER && tile != BROKEN_WALL;
}

int stops_feet(unsigned tile)
{
    return stops_shots(tile) || tile == BUSH || (tile >= WATER && tile <= SOUTH_BANK);
}
