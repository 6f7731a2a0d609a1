/* Compiled sprites for the Spectrum's Z80. */
#ifndef SPRC_FORMATS_Z80_Z80CODE_H
#define SPRC_FORMATS_Z80_Z80CODE_H

#include "format.h"

extern const SprFormat spectrum_code_decoder;
extern const Format spectrum_code, spectrum_mask;

#endif
