/* Compiled sprites for flat 32-bit programs. sprc-formats(5) has the calling contract. */
#ifndef SPRC_FORMATS_CODE386_H
#define SPRC_FORMATS_CODE386_H

#include "format.h"

extern const Format vga_code32, modex_code32;

#endif
