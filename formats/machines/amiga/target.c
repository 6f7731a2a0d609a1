/* The Amiga: bobs in bit planes, which its blitter shifts, and hardware sprites. */
#include "hardware/chip.h"
#include "machines/amiga/amiga.h"
#include "model/gamut.h"
#include "packed.h"
#include "tables/tables.h"

/* The first chips show any 32 of 4,096 colours: 4 bits each of red, green and blue. */
static const Gamut ocs_gamut = {
    .machine = "the Amiga", .index_count = REGISTERS, .roomier_mode = "aga", .white = 0xFFF};

/* With a sixth plane, a pixel that has its bit shows its register at half the brightness. */
static const Gamut half_brite_gamut = {.machine = "the Amiga's half-brite mode",
                                       .index_count = 2 * REGISTERS,
                                       .half_brite_from = REGISTERS,
                                       .first_sprite_register = FIRST_REGISTER + 1};

static const Gamut aga_gamut = {.machine = "the AGA",
                                .index_count = PALETTE_SIZE,
                                .has_24_bits = true,
                                .first_sprite_register = FIRST_REGISTER + 1,
                                .white = 0xFFF};

static const Format amiga_mask = {.name = "mask",
                                  .blitter = &packed_mask_decoder,
                                  .encode = packed_encode,
                                  .cycles = packed_cycles,
                                  .context = &(const PackedCost){1060, 0, 40},
                                  .usual_phases = 1,
                                  .most_phases = 16};

static const Format *const formats[] = {&amiga_mask, &amiga_hardware, NULL};

static const TargetKey mode_key = {
    MODE_OPTION, .words = (const char *const[]){"ocs", "ehb", "aga", NULL}, .sets_colours = true};

#define KEYS(least_planes, most_planes)                                                      \
    {                                                                                        \
        &mode_key,                                                                           \
            &(const TargetKey){{"planes", "N", "bit planes (default: as the colours need)"}, \
                               .least = (least_planes),                                      \
                               .most = (most_planes),                                        \
                               .sets_colours = true},                                        \
            &mask_polarity_key, &mask_place_key, &mask_planes_key, &interleave_key,          \
            &sprite_palettes_key, NULL                                                       \
    }

static const TargetKey *const ocs_keys[] = KEYS(1, 5);
static const TargetKey *const half_brite_keys[] = KEYS(6, 6);
static const TargetKey *const aga_keys[] = KEYS(1, 8);

/* With offsets for addresses, a bank can be copied to chip memory as it is. */
static const Addressing addressing = {.address_bytes = 4,
                                      .big_endian = true,
                                      .word_aligned = true,
                                      .relative = true,
                                      .chip_memory = true,
                                      .space = 1 << 24};

#define AMIGA(most_planes)                                                           \
    .name = "amiga", .clock = "68000 cycles", .pitch = 40, .alignments = 16,         \
    .packing = {.pixel_bits = 1,                                                     \
                .planes = (most_planes),                                             \
                .unit_bytes = 2,                                                     \
                .flags = SPR_PACK_SOLID | SPR_PACK_MASK_AFTER | SPR_PACK_MASK_EACH | \
                         SPR_PACK_INTERLEAVED | SPR_PACK_SHIFTED},                   \
    .screen = &packed_screen, .addressing = &addressing, .assembler = "motorola",    \
    .layout = &amiga_layout, .formats = formats

static const Target aga = {AMIGA(8), .id = 14, .mode = "aga", .colours = &aga_gamut,
                           .keys = aga_keys};

static const Target half_brite = {AMIGA(6),
                                  .id = 13,
                                  .mode = "ehb",
                                  .next_mode = &aga,
                                  .colours = &half_brite_gamut,
                                  .keys = half_brite_keys};

const Target amiga_target = {
    AMIGA(5),        .id = 7, .mode = "ocs", .next_mode = &half_brite, .colours = &ocs_gamut,
    .keys = ocs_keys};
