/* Private: reading the records that own properties, which are maps, layers, tiles and objects. */
#ifndef SPROWNER_H
#define SPROWNER_H

#include "sprinner.h"
#include "sprlevel.h"
#include "sprmaps.h"

/*
 * Finds a record in one of the tables that `related` is from, and sets `own` to its properties.
 * Null if there is none, which only a damaged bank can cause.
 */
SprData spr_owner(SprProperties *own, const SprProperties *related, int table, unsigned index,
                  unsigned bytes);

/* A 16-bit field that can be SPR_NONE. Where an unsigned has 16 bits, that is SPR_NOTHING too. */
#define SPR_OR_NOTHING(p) \
    (sizeof(unsigned) > 2 && SPR_U16(p) == SPR_NONE ? SPR_NOTHING : SPR_U16(p))

/* A signed field of 32 bits, whatever the size of a long. */
#define SPR_I32(p) \
    (sizeof(long) > 4 ? SPR_I16((p) + 2) * 65536L + (long)SPR_U16(p) : (long)SPR_U32(p))

#endif
