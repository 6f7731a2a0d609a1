#include "colours.h"

ColourSet colours_in(const Picture *picture)
{
    ColourSet colours = 0;
    for (int32_t y = 0; y < picture->box.h; y++)
        for (int32_t x = 0; x < picture->box.w; x++)
            colours |= colour_bit(picture_row(picture, y)[x]);
    return colours;
}

ColourSet colours_of(const uint8_t *indices, size_t count)
{
    ColourSet colours = 0;
    for (size_t i = 0; i < count; i++)
        colours |= colour_bit(indices[i]);
    return colours;
}

uint8_t lowest_colour(ColourSet colours)
{
    return (uint8_t)(colours ? count_bits(~colours & (colours - 1)) : 0);
}

const ColourTable rgbi_tables[1] = {
    {"IBM's table",
     {0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA, 0x555555,
      0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF}}};

bool pair_of_primaries(int32_t nth, GamutSetting *setting)
{
    for (int32_t low = 0; low < PRIMARY_WHITE; low++) {
        if (nth < PRIMARY_WHITE - low) {
            *setting = (GamutSetting){.numbers = {(uint8_t)low, (uint8_t)(PRIMARY_WHITE - nth)},
                                      .handicap = low || nth ? 3 : 0};
            return true;
        }
        nth -= PRIMARY_WHITE - low;
    }
    return false;
}
