#include "game.h"
#include "meadow.h"
#include "sprpict.h"
#include "vault.h"

#define MAX(a, b) ((a) > (b) ? (a) : (b))

/* The headers say what each level needs. Both maps have the same layers. */
enum { WALLS = MEADOW_MEADOW_LAYER_WALLS };
enum { MOST_TILES = MAX(MEADOW_MEADOW_TILE_COUNT, VAULT_VAULT_TILE_COUNT) };
enum { MOST_COLUMNS = MAX(MEADOW_MEADOW_COLUMNS, VAULT_VAULT_COLUMNS) };
enum { MOST_ROWS = MAX(MEADOW_MEADOW_ROWS, VAULT_VAULT_ROWS) };

/* Enough for spr_scene_level_bytes in this view, which grows with the size of a pointer. */
#define SCENE_BYTES (1700 * sizeof(void *))

static const char *const files[LEVEL_COUNT] = {"MEADOW.SPR", "VAULT.SPR"};
static SprBank banks[LEVEL_COUNT] = {MEADOW_BANK, VAULT_BANK};

SprByte SPR_FAR file_memory[MAX(SPR_PICTURE_BYTES, MAX(MEADOW_FILE_BYTES, VAULT_FILE_BYTES))];
SprLevel level;
static SprLayer *walls;

/* For each tile, the properties that it was given in Tiled. */
static SprByte solid[MOST_TILES], tall[MOST_TILES], cracked[MOST_TILES];

int level_open(int number, const SprSceneSetup *setup, const SprSurface *sheet)
{
    static SprByte scene_memory[SCENE_BYTES], cells[MOST_COLUMNS * MOST_ROWS];
    SprBank *bank = banks + number;
    int result = spr_load_file_into(bank, files[number], file_memory, sizeof file_memory);
    if (result == SPR_OK)
        result = spr_level(&level, bank, 0);
    if (result == SPR_OK)
        result = spr_scene_open_level(&scene, setup, &level, sheet, scene_memory, SCENE_BYTES);
    if (result != SPR_OK)
        return result;
    spr_tabulate(solid, &level, spr_find_name(bank, "solid"));
    spr_tabulate(tall, &level, spr_find_name(bank, "tall"));
    spr_tabulate(cracked, &level, spr_find_name(bank, "cracked"));

    /* A bank never changes, so walls that can break need a copy. */
    walls = spr_scene_layer(&scene, WALLS);
    return spr_own_cells(walls, cells, (unsigned long)sizeof cells);
}

static int is_outside(int x, int y)
{
    return x < 0 || y < 0 || x >= level.columns * TILE || y >= level.rows * TILE;
}

int stops_feet(int x, int y)
{
    return is_outside(x, y) || solid[spr_cell(walls, x / TILE, y / TILE)];
}

int stops_shots(int x, int y)
{
    return is_outside(x, y) || tall[spr_cell(walls, x / TILE, y / TILE)];
}

/* A wall is a face with its top above it. The map has rubble on the ground under both. */
int break_wall(int x, int y)
{
    const int column = x / TILE;
    int row = y / TILE;
    if (stops_shots(x, y) && cracked[spr_cell(walls, column, row + 1)])
        row++;
    if (!cracked[spr_cell(walls, column, row)])
        return 0;
    spr_scene_set_cell(&scene, walls, column, row, 0);
    spr_scene_set_cell(&scene, walls, column, row - 1, 0);
    return 1;
}
