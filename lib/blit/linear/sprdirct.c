/* The portable copier for cells that hold their tiles' addresses. */
#include "sprtile.h"

#define SPR_COPIER spr_copy_direct
#define SPR_TILE_BASE_TYPE unsigned long
#define SPR_CELL_BYTES sizeof(SprDirectCell)
#define SPR_TILE_BASE 0UL
#define SPR_PLACE_OF(cell) ((const SprDirectCell *)(const void *)(cell))->tile
#include "sprtcopy.h"
