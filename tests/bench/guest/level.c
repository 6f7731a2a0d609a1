/* Prints what sprlevel.h's calls take in DOSBox, beside a game's own map. See ../level.sh. */
#include "machine.h"
#include "sprlevel.h"
#include "stopwtch.h"

/* It comes last, since bcc would put the stopwatch's assembler among this data. */
#define ART_DATA
#include "art.h"

enum { RUNS = 16, COLUMNS = ART_FIELD_COLUMNS, ROWS = ART_FIELD_ROWS, TILE = ART_FIELD_TILE_WIDTH };

static SprBank bank = ART_BANK;
static SprSurface screen;
static SprLevel level;
static SprLayer layer;
static SprTile tile;
static SprPlaced placed;
static SprPoint camera;
static SprByte solid[ART_FIELD_TILE_COUNT], cells[ROWS][COLUMNS];
static unsigned frames[ART_FIELD_TILE_COUNT];
static int wall_x = 2, wall_y;

static unsigned own_cell(int column, int row)
{
    return (unsigned)column < COLUMNS && (unsigned)row < ROWS ? cells[row][column] : 0;
}

static int own_draw(void)
{
    int column, row;
    for (row = 0; row < ROWS; row++)
        for (column = 0; column < COLUMNS; column++)
            if (cells[row][column])
                spr_draw(&screen, &bank, frames[cells[row][column]], column * TILE, row * TILE, 0);
    return SPR_OK;
}

/* clang-format off */
#define CALL(name, call) static int name(void) { return call; }
CALL(nothing, SPR_OK)
CALL(own_wall, !solid[own_cell(wall_x, wall_y)])
CALL(wall, !solid[spr_cell(&layer, wall_x, wall_y)])
CALL(property, spr_tile(&tile, &level, spr_cell(&layer, wall_x, wall_y)) ||
               !spr_property(&tile.properties, ART_PROPERTY_SOLID))
CALL(object, spr_placed(&placed, &level, 0))
CALL(draw, spr_draw_layer(&screen, &layer, &camera))
/* clang-format on */

static void report(const char *name, int (*call)(void))
{
    char line[80];
    unsigned long ticks = 0;
    int i;
    for (i = 0; i < RUNS; i++) {
        ticks += ticks_of(call);
        ticks -= ticks_of(nothing);
    }
    *append_number(append(line, name), CYCLES(ticks, RUNS)) = 0;
    say(line);
}

int main(void)
{
    int i;
    expect(spr_open(&bank, art_blocks));
    expect(spr_level(&level, &bank, ART_FIELD_MAP));
    expect(spr_layer(&layer, &level, 0));
    expect(spr_vga_open(&screen));
    spr_tabulate(solid, &level, ART_PROPERTY_SOLID);
    for (i = 0; i < ROWS * COLUMNS; i++)
        cells[i / COLUMNS][i % COLUMNS] = (SprByte)spr_cell(&layer, i % COLUMNS, i / COLUMNS);
    for (i = 0; spr_tile(&tile, &level, (unsigned)i) == SPR_OK; i++)
        frames[i] = tile.frame;
    take_timer();
    report("a wall, own: ", own_wall);
    report("a wall, by table: ", wall);
    report("a wall, by property: ", property);
    report("an object: ", object);
    report("a layer, own: ", own_draw);
    report("a layer: ", draw);
    give_timer_back();
    spr_vga_close();
    say(spr_message(result));
    return 0;
}
