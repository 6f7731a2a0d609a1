/* The stock set-up without SPR_MAPS, beside cc65's own clock and conio. */
#include <conio.h>
#include <nes.h>
#include <time.h>

#include "art.h"
#include "orders.h"
#include "sprnes.h"

#define NAMETABLES 0x20 /* their page in the PPU */

static const SprObject slime = {&art_bank, ART_SLIME + 1, 100, 50};

static unsigned char count_cells(unsigned char character)
{
    unsigned char count = 0;
    unsigned cell;
    PPU.vram.address = NAMETABLES;
    PPU.vram.address = 0;
    for (cell = 0; cell <= 32 * 30; cell++) /* a read gives the byte before */
        count += PPU.vram.data == character;
    return count;
}

void main(void)
{
    const clock_t start = clock();
    unsigned i;
    gotoxy(0, 2);
    for (i = 0; i < 600; i++) /* more than conio's queue holds */
        cputc(i % 3 ? 'Y' : 'Z');
    for (i = 0; i < 8; i++)
        spr_set_ppu(0, 0);
    expect(count_cells('Z') == 200 && clock() - start >= 8);

    spr_load_palettes(art_palettes);
    spr_set_ppu(SPR_CTRL_ENTRIES(ART_ENTRY_HEIGHT), SPR_MASK_SPRITES);
    shoot();
    spr_oam_begin();
    spr_oam_add(&slime);
    spr_oam_publish();
    shoot();
    finish();
}
