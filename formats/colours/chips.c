/* The NES and the C64. A pixel's index is the machine's own number for its colour. */
#include "colours/gamuts.h"

enum { C64_COUNT = 16, NES_COUNT = 64, NES_BLACK = 0x0F };

/* As Philip "Pepto" Timmermann measured them. */
static const Colour pepto[C64_COUNT] = {0x000000, 0xFFFFFF, 0x68372B, 0x70A4B2, 0x6F3D86, 0x588D43,
                                        0x352879, 0xB8C76F, 0x6F4F25, 0x433900, 0x9A6759, 0x444444,
                                        0x6C6C6C, 0x9AD284, 0x6C5EB5, 0x959595};

static void fit_c64(Fitting *fitting)
{
    fit_by_number(fitting, pepto, C64_COUNT);
}

static Choices c64_usual(int32_t variety)
{
    (void)variety;
    return choices_of(pepto, C64_COUNT);
}

const Gamut c64_gamut = {.index_count = C64_COUNT, .fit = fit_c64, .usual = c64_usual};

/* The NES makes a TV signal and has no RGB. These are the values that paint programs offer. */
/* clang-format off */
static const Colour nes[NES_COUNT] = {
    0x7C7C7C, 0x0000FC, 0x0000BC, 0x4428BC, 0x940084, 0xA80020, 0xA81000, 0x881400,
    0x503000, 0x007800, 0x006800, 0x005800, 0x004058, 0x000000, 0x000000, 0x000000,
    0xBCBCBC, 0x0078F8, 0x0058F8, 0x6844FC, 0xD800CC, 0xE40058, 0xF83800, 0xE45C10,
    0xAC7C00, 0x00B800, 0x00A800, 0x00A844, 0x008888, 0x000000, 0x000000, 0x000000,
    0xFCFCFC, 0x3CBCFC, 0x6888FC, 0x9878F8, 0xF878F8, 0xF85898, 0xF87858, 0xFCA044,
    0xF8B800, 0xB8F818, 0x58D854, 0x58F898, 0x00E8D8, 0x505050, 0x000000, 0x000000,
    0xFCFCFC, 0xA4E4FC, 0xB8B8F8, 0xD8B8F8, 0xF8B8F8, 0xF8A4C0, 0xF0D0B0, 0xFCE0A8,
    0xF8D878, 0xD8F878, 0xB8F8B8, 0xB8F8D8, 0x00FCFC, 0xD8D8D8, 0x000000, 0x000000};
/* clang-format on */

static void fit_nes(Fitting *fitting)
{
    fit_by_number(fitting, nes, NES_COUNT);
    for (int32_t i = 0; i < fitting->art->count; i++) {
        /* A whole palette of the machine's is somebody's own table, and says which is which. */
        if (fitting->art->name && fitting->art->count == NES_COUNT)
            fitting->new_index[i] = (uint8_t)i;
        /* The first black, $0D, is below the signal's black level and upsets televisions. */
        if (!nes[fitting->new_index[i]])
            fitting->new_index[i] = NES_BLACK;
    }
}

static Choices nes_usual(int32_t variety)
{
    (void)variety;
    return choices_of(nes, NES_COUNT);
}

const Gamut nes_gamut = {.index_count = NES_COUNT, .fit = fit_nes, .usual = nes_usual};
