/*
 * Splits a picture into writes through the VGA's map mask.
 *
 * An address holds four pixels, and a write gives one colour to those that the map mask selects. It
 * must never touch a clear pixel, but it may paint over an opaque one that a later write puts
 * right. Changing the mask is dear, so all the writes through one mask are made together. Among
 * those, neighbours pair up into words, which are much cheaper than two bytes apart.
 *
 * Take sixteen pixels of colour 5 at addresses 0 to 3, except that the sixth has colour 9:
 *
 *   5 5 5 5 | 5 9 5 5 | 5 5 5 5 | 5 5 5 5
 *
 * One mask for plane 1 and one for the other three take eight writes, and 162 cycles on an 8088.
 * The split is five writes, in 129 cycles: 5 through all planes at all four addresses, and then 9
 * over it, through plane 1 at address 1.
 *
 * A cover is one way to paint an address: up to four masks, each with a colour. A beam search walks
 * the addresses and picks a cover for each. Its state is what each mask last wrote and where, which
 * is enough to price the next write. The search is then run again without each seldom-used mask in
 * turn, and the mask stays out if the total falls. Time and memory are linear in the area.
 */
#ifndef SPRC_MACHINES_MODEX_MASK_SPLIT_H
#define SPRC_MACHINES_MODEX_MASK_SPLIT_H

#include "codegen/x86_16/code16.h"

enum { PLANES = 4, ALL_PLANES = (1 << PLANES) - 1 };

/* The picture's left edge lies in plane `phase`. */
Code16Writes split_by_masks(const MapMaskCosts *costs, const Picture *picture, int32_t phase,
                            int32_t pitch, Arena *scratch);

#endif
