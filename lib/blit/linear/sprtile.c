/* The portable copier for cells that hold their tiles' numbers on a sheet. */
#include "sprtile.h"

#define SPR_COPIER spr_copy_tiles
#define SPR_TILE_BASE_TYPE SprData
#define SPR_CELL_BYTES 1U
#define SPR_TILE_BASE tiling->sheet
#define SPR_PLACE_OF(cell) tiling->places[*(cell)]
#include "sprtcopy.h"
