/* Colours that several machines have in common. */
#ifndef SPRC_FORMATS_COLOURS_H
#define SPRC_FORMATS_COLOURS_H

#include "model/gamut.h"

#define TABLES(array) .tables = (array), .table_count = COUNT_OF(array)

/* IBM's monitors. A colour's number has a bit each for intensity, red, green and blue. */
enum { RGBI_COLOURS = 16 };
extern const ColourTable rgbi_tables[1];

/* The colours that have a bit for each primary. Black is 0. */
enum { PRIMARIES = 8, PRIMARY_WHITE = 7, PRIMARY_PAIRS = 28 };

/*
 * A Gamut's `setting` for a screen that shows two of those: black with white, black with each
 * other one, and then the rest.
 */
bool pair_of_primaries(int32_t nth, Setting *setting);

#endif
