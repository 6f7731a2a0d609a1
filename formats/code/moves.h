/* The ways to do one store or cross one gap. Each offers its results to a beam. */
#ifndef SPRC_CODE_MOVES_H
#define SPRC_CODE_MOVES_H

#include "code/beam.h"
#include "code/worth.h"

/* A byte or word to store. A register will do if it has `bits` wherever `care` has ones. */
typedef struct Want {
    Held bits, care;
} Want;

typedef struct Mover {
    const Prices *prices;
    const Worth *worth;
    bool copies;
    uint8_t free[HOLDERS]; /* those not reserved; in a node, the rest are unknown */
    unsigned free_count;
    uint32_t width;
    Beam *to;
    Held next_address; /* where DI will be needed after this move, or UNKNOWN at the end */
} Mover;

Want want_byte(const Pass *pass, size_t cell);
Want want_word(const Pass *pass, size_t cell);

/* These start with DI at the address, and leave it past what they store. */
void move_by_word(const Mover *mover, const Beam *from, Want word);
void move_by_repeat(const Mover *mover, const Beam *from, Want word, uint16_t count);
/* If `then` starts with the same byte, the two share a load. */
void move_by_byte(const Mover *mover, const Beam *from, Want byte, const Want *then);

/* Stores without moving DI. */
void move_by_offset(const Mover *mover, const Beam *from, uint16_t address, Want want);

/* Brings DI to the mover's next address. */
void move_across_gap(const Mover *mover, const Beam *from);

/* Sets the map mask, through AL and DX. */
void move_by_mask(const Mover *mover, const Beam *from, uint8_t mask);

/* Adds an op whose effect on the registers the caller answers for. */
void move_by_op(const Mover *mover, const Beam *from, Op op);

#endif
