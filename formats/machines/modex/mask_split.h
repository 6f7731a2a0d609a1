/*
 * Splits a picture into an 8086's writes, by choosing a cover (mask_covers.h) for each address.
 * Neighbouring writes through one mask pair up into words, which are much cheaper than two bytes
 * apart.
 *
 * Take sixteen pixels of colour 5 at addresses 0 to 3, except that the sixth has colour 9:
 *
 *   5 5 5 5 | 5 9 5 5 | 5 5 5 5 | 5 5 5 5
 *
 * One mask for plane 1 and one for the other three take eight writes, and 162 cycles on an 8088.
 * The split is five writes, in 129 cycles: 5 through all planes at all four addresses, and then 9
 * over it, through plane 1 at address 1.
 *
 * A beam search walks the addresses. Its state is what each mask last wrote and where, which is
 * enough to price the next write. A narrow search first tries doing without each mask in turn, and
 * the mask stays out if the total falls. A wide one then chooses among the masks that are left.
 * Time and memory are linear in the area.
 */
#ifndef SPRC_MACHINES_MODEX_MASK_SPLIT_H
#define SPRC_MACHINES_MODEX_MASK_SPLIT_H

#include "codegen/x86_16/code16.h"
#include "machines/modex/mask_covers.h"

/* The picture's left edge lies in plane `phase`. */
Code16Writes split_by_masks(const MapMaskCosts *costs, const Picture *picture, int32_t phase,
                            int32_t pitch, Arena *scratch);

#endif
