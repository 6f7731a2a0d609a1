#include "codegen/x86_costs.h"

/* The estimates start from each instruction's bus time, and are tuned on flat and shaded art. */
const X86CostModel i8088_costs = {.timing = &i8088_timing,
                                  .code16 = {.byte = COST_OF_CYCLE / 8,
                                             .instruction = COST_OF_CYCLE / 2,
                                             .queued_cycle = 5 * COST_OF_CYCLE / 8,
                                             .margin = 9 * COST_OF_CYCLE,
                                             .byte_store = 12 * COST_OF_CYCLE,
                                             .word_store = 16 * COST_OF_CYCLE,
                                             .spill = COST_OF_CYCLE,
                                             .preload = 2 * COST_OF_CYCLE,
                                             .word = 19 * COST_OF_CYCLE / 4,
                                             .half_word = 2 * COST_OF_CYCLE,
                                             .long_skip = 9 * COST_OF_CYCLE / 2,
                                             .almost_long_skip = 2 * COST_OF_CYCLE,
                                             .short_skip = 3 * COST_OF_CYCLE,
                                             .lone_byte = 2 * COST_OF_CYCLE,
                                             .odd_byte = COST_OF_CYCLE,
                                             .shortest_repeat = 6,
                                             .most_unrolled = 16,
                                             .words_to_repay_setup = 12,
                                             .writes_to_repay_si = 14},
                                  .masks = {.mask = 46, /* half cycles */
                                            .first = 20,
                                            .second = 12,
                                            .new_first = 7,
                                            .new_second = 8,
                                            .new_apart = 5,
                                            .other_half = 4,
                                            .skip = 8,
                                            .nearby = 16,
                                            .elsewhere = 25,
                                            .shortest_underpaint = 9,
                                            .fewest_underpaints = 8}};

const X86CostModel i386_costs = {.timing = &i386_timing,
                                 .mode = X86_FLAT,
                                 .code16 = {.most_unrolled = 8},
                                 .masks = {.shortest_underpaint = 20, .fewest_underpaints = 8},
                                 .code32 = {.byte_when_fast = 2,
                                            .byte_when_small = 64,
                                            .instruction = 20,
                                            .least_saving = 8,
                                            .shortest_rep_movs = 16,
                                            .shortest_rep_stos = 32,
                                            .port_write = 2}};

/*
 * A real 386 mostly waits for the card, so once the stores are few it is DOSBox that is left to
 * please.
 */
const X86CostModel real_386_costs = {.timing = &dosbox_timing,
                                     .mode = X86_REAL_386,
                                     .code16 = {.most_unrolled = 32},
                                     .masks = {.shortest_underpaint = 20, .fewest_underpaints = 8},
                                     .code32 = {.port_write = 4}};
