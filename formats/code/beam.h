/* The best few ways found to reach one point in a pass, and the trail that led to them. */
#ifndef SPRC_CODE_BEAM_H
#define SPRC_CODE_BEAM_H

#include "code/ops.h"

/* What a register holds: 16 bits, and above them a flag for each half that is not known. */
typedef uint32_t Held;
enum { UNKNOWN_LOW = 1 << 16, UNKNOWN_HIGH = 1 << 17, UNKNOWN = UNKNOWN_LOW | UNKNOWN_HIGH };

/* The registers that can keep words for later. CX is filled last, since REP needs it. */
enum { HOLDERS = 5 };
static const uint8_t holders[HOLDERS] = {X86_BX, X86_DX, X86_BP, X86_SI, X86_CX};

/* The CPU, as far as the compiler knows it. DI is held as a cell's address. */
typedef struct Machine {
    Held regs[X86_REGS];
    int32_t queue;
    bool carry; /* it is known to be set */
} Machine;

enum { STEP_OPS = 4, WIDEST_BEAM = 32 };

/* The ops that do one store, or cross one gap. */
typedef struct Step {
    uint32_t before; /* the step that it follows, in the trail; 0 is the start */
    uint32_t count;
    Op ops[STEP_OPS];
} Step;

typedef LIST(Step) Trail;

typedef struct Node {
    Machine machine;
    int32_t cost;   /* so far */
    int32_t credit; /* what the registers other than AX are worth */
    Step step;      /* what it has done since it was last in a closed beam */
} Node;

typedef struct Beam {
    uint32_t count, worst;
    int32_t limit; /* a rank must be under this to get in */
    int32_t best;
    int32_t ranks[WIDEST_BEAM];
    uint32_t keys[WIDEST_BEAM];
    Node nodes[WIDEST_BEAM];
} Beam;

void beam_open(Beam *beam);

/* `rank` is under the beam's limit. The lowest `width` ranks stay. */
void beam_add(Beam *beam, uint32_t width, const Node *node, int32_t rank);

/* Drops what has fallen behind, and moves the steps of the rest to the trail. */
void beam_close(Beam *beam, Trail *trail, Arena *arena);

void beam_copy(Beam *to, const Beam *from);

#endif
