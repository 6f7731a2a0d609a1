#include "colours.h"

const ColourTable rgbi_tables[1] = {
    {"IBM's table",
     {0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA, 0x555555,
      0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF}}};

bool pair_of_primaries(int32_t nth, Setting *setting)
{
    for (uint8_t low = 0; low < PRIMARY_WHITE; low++) {
        if (nth < PRIMARY_WHITE - low) {
            *setting = (Setting){.numbers = {low, (uint8_t)(PRIMARY_WHITE - nth)},
                                 .handicap = low || nth ? 3 : 0};
            return true;
        }
        nth -= PRIMARY_WHITE - low;
    }
    return false;
}
