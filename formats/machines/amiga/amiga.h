/* What the Amiga's files share. */
#ifndef SPRC_MACHINES_AMIGA_H
#define SPRC_MACHINES_AMIGA_H

#include "format.h"

/* The colour registers of the first chips, and those of them that sprites show. */
enum { REGISTERS = 32, FIRST_REGISTER = 16 };

extern const Format amiga_hardware;
extern const struct ChipDecoder amiga_decoder;
extern const struct ChipLayout amiga_layout;

#endif
