#ifndef RUMMAGE_H
#define RUMMAGE_H

#include "blit/level/sprlevel.h"

/*
 * Makes the calls of sprlevel.h on a bank that may be damaged. Whatever they answer, none may reach
 * outside the bank: the sanitizers judge that.
 */
void rummage_in_maps(const SprSurface *surface, const SprBank *bank);

#endif
