/* The way into the assembler that copies tiles from their addresses. */
#include "sprtile.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_DIRECT
#include "linear86.h"

#ifdef __BCC__
void spr_copy_direct(); /* bcc refuses a file that ends in asm */
#else
SprCopyTiles spr_copy_direct = (SprCopyTiles)direct_code;
#endif
#endif
