/* Machines with a register for each colour, on which some colours can't have just any index. */
#ifndef SPRC_MODEL_REGISTERS_H
#define SPRC_MODEL_REGISTERS_H

#include "model/gamut.h"
#include "model/source.h"

/* The 4 bits a channel, as 0xRGB, that stand for a colour on a machine with no tables. */
uint16_t twelve_bits(const Gamut *gamut, Colour rgb);

/* Before indices are given out: adds the halves to a "palette", or checks those that it has. */
bool registers_complete_palette(Work *work, Model *model);

/*
 * Afterwards: moves hardware sprites' colours to their registers, and sorts colours into pairs
 * where the gamut has halves. `kept_clear` is the transparent index that was asked for, or -1.
 */
bool registers_arrange(Work *work, Model *model, int32_t kept_clear);

/* Last: gives each half the machine's number that follows from its register's. */
void registers_number_halves(Model *model);

#endif
