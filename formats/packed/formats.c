/* Each packed target's formats, and what they cost with the routines that ship. */
#include "packed/packed.h"

/* Cycles for each payload, for each of its rows, and for each 16 of its bytes. */
static uint32_t cycles_of(const Payload *payload, uint32_t once, uint32_t row, uint32_t bytes16)
{
    return once + row * (uint32_t)payload->height + bytes16 * (uint32_t)payload->bytes.size / 16;
}

#define PACKED_FORMAT(target, kind, is_xor, usual, most, once, row, bytes16)         \
    static uint32_t target##_##kind##_cycles(const Payload *payload, Arena *scratch) \
    {                                                                                \
        (void)scratch;                                                               \
        return cycles_of(payload, once, row, bytes16);                               \
    }                                                                                \
    const Format target##_##kind = {.name = #kind,                                   \
                                    BLITTER(spr_##target##_##kind),                  \
                                    .encode = packed_encode_##kind,                  \
                                    .cycles = target##_##kind##_cycles,              \
                                    .usual_phases = (usual),                         \
                                    .most_phases = (most),                           \
                                    .xors = (is_xor)}

/* clang-format off */
/*                            xors   phases  cycles */
PACKED_FORMAT(cga,      mask, false, 4,  4, 1265,  54, 309);

PACKED_FORMAT(cga,      xor,  true,  4,  4, 1354,  24, 423);

PACKED_FORMAT(ega,      mask, false, 8,  8, 1882, 283, 443);

PACKED_FORMAT(ega,      xor,  true,  8,  8, 1998, 181, 379);

PACKED_FORMAT(spectrum, mask, false, 8,  8, 340, 32, 288);

PACKED_FORMAT(spectrum, xor,  true,  8,  8, 520, 32, 496);

PACKED_FORMAT(bbc,      mask, false, 8,  8, 780, 25, 172);

PACKED_FORMAT(bbc,      xor,  true,  8,  8, 780, 25, 280);

PACKED_FORMAT(amiga,    mask, false, 1, 16, 1060, 0,  40);
/* clang-format on */
