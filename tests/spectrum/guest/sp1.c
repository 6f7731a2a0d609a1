/*
 * Draws as SP1 does: whole cells, one more across and down than the frame has, each read from as
 * many rows early as the frame lies below its cell's top. So the blank rows are drawn too.
 */
#include "art.h"
#include "probe.h"
#include "sprspectrum.h"

#include <string.h>

#define DISPLAY ((unsigned char *)0x4000)

enum { BITMAP_BYTES = 6144, CELLS = 768 };
enum { COLUMNS = (ART_BOX_WIDTH + 7) / 8, ROWS = (ART_BOX_HEIGHT + 7) / 8 + 1 };

static unsigned char *byte_at(unsigned column, unsigned line)
{
    return DISPLAY + ((line & 0xC0) << 5 | (line & 7) << 8 | (line & 0x38) << 2 | column);
}

static void draw(const unsigned char *graphic, unsigned x, unsigned y)
{
    for (unsigned column = 0; column < COLUMNS; column++) {
        const unsigned char *pair = graphic + 16 + column * 16 * ROWS - 2 * (y & 7);
        for (unsigned line = y & ~7U; line < (y & ~7U) + 8 * ROWS; line++, pair += 2) {
            const unsigned keep = ~((pair[0] ^ 0xFFU) << (8 - (x & 7)));
            const unsigned image = (unsigned)pair[1] << (8 - (x & 7));
            unsigned char *to = byte_at(x / 8 + column, line);
            to[0] = (unsigned char)((to[0] & keep >> 8) | image >> 8);
            to[1] = (unsigned char)((to[1] & keep) | image);
        }
    }
}

static void shoot(void)
{
    for (ORDER = SHOOT; ORDER;)
        continue;
}

int main(void)
{
    static const SprObject object = {&art_bank, ART_BOX, 220, 160};
    memset(DISPLAY, 0x65, BITMAP_BYTES);
    memset(DISPLAY + BITMAP_BYTES, ART_ATTRIBUTE, CELLS);
    shoot();
    for (unsigned n = 0; n < 64; n++)
        draw(art_graphics[((ART_BOX + n % 2) << ART_FLIP_SHIFT) + n / 2 % 2], n % 8 * 25,
             n / 8 * 17);
    /* The bundled routines must leave such a frame alone, and say so. */
    spr_draw(&object);
    if (spr_refused)
        shoot();
    return 0;
}
