/* Built by generated.sh: compares the bank in game.h with game.spr, and with game.bin. C89. */
#include "game.h"
#include "sprbytes.h"

#include <stdio.h>
#include <string.h>

static SprByte contents[1L << 18];

static unsigned long read_file(const char *path)
{
    FILE *file = fopen(path, "rb");
    const unsigned long size = file ? fread(contents, 1, sizeof contents, file) : 0;
    if (file)
        fclose(file);
    return size;
}

static int differs(const char *what)
{
    fprintf(stderr, "%s differs\n", what);
    return 1;
}

int main(void)
{
    static SprBank compiled = BANK, loaded = BANK;
    unsigned slot;
    if (spr_open(&compiled, BLOCKS) || spr_open_blob(&loaded, contents, read_file("game.spr")))
        return differs("the layout");
    if (sizeof BLOCKS / sizeof BLOCKS[0] != SPR_U32(contents + SPR_FILE_SLOTS))
        return differs("the number of blocks");
    for (slot = 0; slot < sizeof BLOCKS / sizeof BLOCKS[0]; slot++)
        if (memcmp(BLOCKS[slot], spr_block(&loaded, slot), spr_block_size(&loaded, slot)) != 0)
            return differs("a block");

    read_file("game.bin");
#define IN_BIN(array, offset, bytes)                                                \
    if (sizeof(array) != (bytes) || memcmp(array, contents + (offset), bytes) != 0) \
        return differs(#array);
#include "offsets.h"
    return 0;
}
