/* The Amiga: bobs in bit planes, which its blitter shifts, and hardware sprites. */
#include "hardware/chip.h"
#include "machines/amiga/amiga.h"
#include "model/gamut.h"
#include "packed.h"
#include "tables/tables.h"

/* It shows any 32 of 4,096 colours. A hardware colour is 4 bits each of red, green and blue. */
static const Gamut amiga_gamut = {.machine = "the Amiga", .index_count = 32, .white = 0xFFF};

static const Format amiga_mask = {.name = "mask",
                                  .blitter = &packed_mask_decoder,
                                  .encode = packed_encode,
                                  .cycles = packed_cycles,
                                  .context = &(const PackedCost){1060, 0, 40},
                                  .usual_phases = 1,
                                  .most_phases = 16};

static const Format *const formats[] = {&amiga_mask, &amiga_hardware, NULL};

static const TargetKey planes_key = {{"planes", "N", "bit planes (default: as the colours need)"},
                                     .least = 1,
                                     .most = 5,
                                     .sets_colours = true};

static const TargetKey *const keys[] = {&planes_key,
                                        &mask_polarity_key,
                                        &mask_place_key,
                                        &mask_planes_key,
                                        &interleave_key,
                                        &sprite_palettes_key,
                                        NULL};

/* With offsets for addresses, a bank can be copied to chip memory as it is. */
static const Addressing addressing = {.address_bytes = 4,
                                      .big_endian = true,
                                      .word_aligned = true,
                                      .relative = true,
                                      .chip_memory = true,
                                      .space = 1 << 24};

const Target amiga_target = {.name = "amiga",
                             .id = 7,
                             .clock = "68000 cycles",
                             .pitch = 40,
                             .alignments = 16,
                             .packing = {.pixel_bits = 1,
                                         .planes = 5,
                                         .unit_bytes = 2,
                                         .flags = SPR_PACK_SOLID | SPR_PACK_MASK_AFTER |
                                                  SPR_PACK_MASK_EACH | SPR_PACK_INTERLEAVED |
                                                  SPR_PACK_SHIFTED},
                             .screen = &packed_screen,
                             .colours = &amiga_gamut,
                             .addressing = &addressing,
                             .assembler = "motorola",
                             .layout = &amiga_layout,
                             .formats = formats,
                             .keys = keys};
