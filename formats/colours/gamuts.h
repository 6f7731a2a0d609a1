/* The colours of machines that have few, or fixed ones. */
#ifndef SPRC_FORMATS_GAMUTS_H
#define SPRC_FORMATS_GAMUTS_H

#include "model/gamut.h"

extern const Gamut cga_gamut, ega_gamut, spectrum_gamut, bbc_gamut, amiga_gamut, c64_gamut,
    nes_gamut;

#define TABLES(array) .tables = (array), .table_count = COUNT_OF(array)

#endif
