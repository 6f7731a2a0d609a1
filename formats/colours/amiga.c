/* The Amiga shows any 32 of 4,096 colours. A hardware colour is 4 bits each of red, green, blue. */
#include "colours/gamuts.h"

const Gamut amiga_gamut = {.machine = "the Amiga", .index_count = 32, .white = 0xFFF};
