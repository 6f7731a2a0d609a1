/* The way into the assembler that copies tiles. */
#include "sprtile.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_TILES
#include "linear86.h"

#ifdef __BCC__
void spr_copy_tiles(); /* bcc refuses a file that ends in asm */
#else
SprCopyTiles spr_copy_tiles = (SprCopyTiles)tiles_code;
#endif
#endif
