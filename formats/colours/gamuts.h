/* The colours of machines that have few, or fixed ones. */
#ifndef SPRC_FORMATS_GAMUTS_H
#define SPRC_FORMATS_GAMUTS_H

#include "model/gamut.h"

extern const Gamut cga_gamut, ega_gamut, spectrum_gamut, bbc_gamut, amiga_gamut, c64_gamut,
    nes_gamut;

/* ---- For those ---- */

Choices choices_of(const Colour *colours, size_t count);

/* The place in `colours` of the one that is closest. */
uint16_t closest_of(const Colour *colours, size_t count, Colour rgb);

/* For two indices. A lone colour is the ink, on whichever of black and white shows it better. */
void sort_paper_and_ink(Fitting *fitting);

/* Makes each index the machine's own number for its colour. */
void fit_by_number(Fitting *fitting, const Colour *colours, size_t count);

#endif
