/* The way into the assembler that copies tiles. */
#include "sprtile.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_TILES
#include "linear86.h"

#ifdef __BCC__
asm(".text");
asm("export _spr_copy_tiles");
asm("_spr_copy_tiles: mov bx,#_tiles_code+3");
asm("br spr_into_data");
void spr_copy_tiles(SprTiling *tiling,
                    const SprRect *rect); /* bcc refuses a file that ends in asm */
#else
SprCopyTiles spr_copy_tiles = (SprCopyTiles)tiles_code;
#endif
#endif
