/*
 * Chooses a cover (mask_covers.h) for each address, so that a 386 makes the fewest stores. A store
 * reaches one, two or four addresses in each plane of the map mask, with a colour for each address.
 * On its way it may cross an address that doesn't need it, if it is harmless there.
 *
 * Take sixteen pixels in pairs, except for one:
 *
 *   1 1 2 2 | 3 3 4 4 | 5 9 6 6 | 7 7 8 8
 *
 * Plane by plane they take four dwords. The split is 1 3 5 7 through planes 0 and 1, then 2 4 6 8
 * through planes 2 and 3, and then a byte of 9 through plane 1.
 *
 * No store crosses an address that is all clear, so each run between those is a search of its own.
 * It is a beam search, whose state is how much further each mask's latest store can reach. Then the
 * runs that have a seldom-used mask are searched again without it, and it stays out if that costs
 * less than setting it. Time and memory are linear in the area.
 */
#ifndef SPRC_MACHINES_MODEX_DWORD_SPLIT_H
#define SPRC_MACHINES_MODEX_DWORD_SPLIT_H

#include "machines/modex/mask_covers.h"

/* A change of mask is held to cost `port_write` stores. */
const MaskCover *split_into_dwords(const MaskAddresses *addresses, int32_t port_write,
                                   Arena *scratch);

#endif
