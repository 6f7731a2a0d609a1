/* What the Amiga's files share. */
#ifndef SPRC_MACHINES_AMIGA_H
#define SPRC_MACHINES_AMIGA_H

#include "format.h"

extern const Format amiga_hardware;
extern const struct ChipDecoder amiga_decoder;
extern const struct ChipLayout amiga_layout;

#endif
