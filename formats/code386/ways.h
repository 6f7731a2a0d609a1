/* The ways to make one store: what each costs, and its instructions. */
#ifndef SPRC_CODE386_WAYS_H
#define SPRC_CODE386_WAYS_H

#include "code386/script.h"
#include "cpu/i386.h"

typedef enum Way {
    WAY_NEAR,   /* a MOV, from wherever the pointer is */
    WAY_MOVED,  /* the same, once the pointer has been brought near */
    WAY_LOADED, /* a MOV from the scratch register, which later stores may use again */
    WAY_STOS,
    WAY_MOVS,
    WAYS
} Way;

enum { MOST_CONSTANTS = 4 };

/* In a turning script, BL holds the map mask. */
#define TURNING_MASK X86_BL

typedef struct Constant {
    X86Reg reg;
    uint32_t value;
} Constant;

/* What each register is for, throughout a routine. With EDI and EAX, ECX counts repeats. */
typedef struct Roles {
    X86Reg pointer, scratch;
    bool copies; /* ESI points to pixels that follow the code */
    bool turning;
    bool close_rows; /* short offsets from one place reach several rows */
    Constant step;   /* a common distance to move the pointer by; none if it is 0 */
    Constant constants[MOST_CONSTANTS];
    size_t constant_count;
} Roles;

/* What changes between stores. On entry, all but `byte_cost` is zero. */
typedef struct State {
    int32_t cost; /* clocks, and `byte_cost` for each byte */
    uint8_t byte_cost;
    int32_t pointer;
    uint32_t scratch, known; /* `known` has the bits of `scratch` that are defined */
    uint8_t chain;           /* how many equal string instructions for dwords came last */
    uint8_t way;             /* of the last store */
} State;

typedef struct Output {
    Buffer code, data;
    size_t chain_at;
    unsigned used; /* a bit for each constant's register that is read, and ECX if it counts */
} Output;

/* How many of the ways, from the first, these roles allow. */
unsigned ways_allowed(const Roles *roles);

/* Makes a store, with the change of planes before it. A null `out` only counts the cost. */
void make_store(const Roles *roles, State *state, const Store *store, Way way, Output *out);

#endif
