/* A bank's maps as a chip's background shows them: what the check proves, and the outputs hold. */
#ifndef SPRC_BANK_BACKGROUNDS_H
#define SPRC_BANK_BACKGROUNDS_H

#include "bank/bank.h"
#include "tiles.h"

typedef struct Backgrounds {
    const Background *chip;
    Table patterns; /* of the frames in the format "tiles", and then of the maps */
    MapPlanes *maps;
} Backgrounds;

/* The target must have a background. False after an error. */
bool bank_backgrounds(Work *work, const Bank *bank, Backgrounds *backgrounds);

static inline const uint8_t *bank_map_registers(const Bank *bank, size_t map)
{
    return bank->map_registers.data + map * TILE_REGISTERS;
}

#endif
