/* A Spectrum's memory and Z80, by libz80ex. */
#ifndef SPRC_TESTS_Z80_SPECTRUM_H
#define SPRC_TESTS_Z80_SPECTRUM_H

#include "base/buffer.h"
#include "model/picture.h"

enum { SCREEN_BYTES = 6144 };

/* Where a byte of the screen lies, from its start. */
size_t screen_offset(int32_t column, int32_t y);

/*
 * Calls code with junk in the registers that the contract leaves open, and returns its T-states.
 * Returns 0 if it touches other memory, or changes what it must keep.
 */
uint32_t call_routine(Bytes code, uint8_t *screen, int32_t column, int32_t y);

/* Calls code on a patterned screen. Returns its T-states if it draws the picture, or else 0. */
uint32_t time_drawing(Bytes code, const Picture *picture, int32_t x, int32_t y);

#endif
