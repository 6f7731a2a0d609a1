/* What the parts of the 16-bit generator share. code16.h explains the method. */
#ifndef SPRC_CODEGEN_X86_16_SEARCH_H
#define SPRC_CODEGEN_X86_16_SEARCH_H

#include "codegen/x86_16/code16.h"

/* Whether there is a write `i`, and another at the next address. A run is a chain of those. */
static inline bool joins_next(const Code16Writes *writes, size_t i)
{
    return i + 1 < writes->count && writes->items[i + 1].address == writes->items[i].address + 1 &&
           !writes->items[i + 1].map_mask;
}

static inline size_t end_of_write_run(const Code16Writes *writes, size_t i)
{
    while (joins_next(writes, i))
        i++;
    return i + 1;
}

static inline uint16_t word_at(const Code16Writes *writes, size_t i)
{
    return (uint16_t)(writes->items[i].value | writes->items[i + 1].value << 8);
}

/* What a register holds: 16 bits, and above them a flag for each half that is not known. */
typedef uint32_t Code16Value;
enum { UNKNOWN_LOW = 1 << 16, UNKNOWN_HIGH = 1 << 17, UNKNOWN = UNKNOWN_LOW | UNKNOWN_HIGH };
enum { LOW = 0x00FF | UNKNOWN_LOW, HIGH = 0xFF00 | UNKNOWN_HIGH };

/* ---- ops.c: the instructions to choose from ---- */

typedef enum Code16OpKind {
    OP_STOSB,
    OP_STOSW,
    OP_REP_STOSW,
    OP_MOVSB, /* these copy `value` from the data that follows the code */
    OP_MOVSW,
    OP_SET,      /* mov reg, value */
    OP_SET_HALF, /* likewise, for an X86Half */
    OP_COPY,     /* mov reg, from */
    OP_COPY_HALF,
    OP_EXCHANGE, /* xchg ax, reg */
    OP_SWAP,     /* xchg al, ah */
    OP_CBW,
    OP_INC,
    OP_DEC,
    OP_SUB, /* sub di, from */
    OP_SBB,
    OP_ADD,
    OP_ADC,
    OP_OUT,        /* out dx, al */
    OP_ROTATE,     /* rol al, 1 */
    OP_ADD_CARRY,  /* adc di, 0 */
    OP_SUB_OFFSET, /* sub di, offset. Only these last kinds have one. */
    OP_ADD_OFFSET,
    OP_STORE, /* mov [di + offset], from. If `reg` is BX, the address adds that too. */
    OP_STORE_HALF,
    OP_STORE_WORD, /* likewise, for `value` */
    OP_STORE_BYTE,
    OP_KINDS
} Code16OpKind;

typedef struct Code16Op {
    uint8_t kind, reg, from;
    uint16_t value, offset;
} Code16Op;

/* A routine's two parts. With `copies`, DS:SI points into the data; without, DS is the surface. */
typedef struct Code16Output {
    Buffer code, data;
    bool copies;
} Code16Output;

void code16_emit(Code16Output *output, Code16Op op);

/* In cycles of fetching. An 8088's holds 16, and no cost model for this search may have more. */
enum { FULLEST_QUEUE = 16 };

typedef struct Code16Price {
    int32_t surcharge; /* for its bytes, and for being one more instruction */
    /* For each queue before it: its cost, with that surcharge, and the queue that it leaves. */
    struct {
        int16_t cost, queue;
    } after[FULLEST_QUEUE + 1];
} Code16Price;

enum { OFFSET_NONE, OFFSET_SHORT, OFFSET_LONG, OFFSET_FORMS };

typedef struct Code16Prices {
    Code16Price of[OP_KINDS][OFFSET_FORMS];
    Code16Price with_bx[OP_KINDS][OFFSET_FORMS]; /* for the stores */
    X86Instruction repeat;                       /* its time depends on its count */
} Code16Prices;

/* Emits one of each op, and has the model time what came out. */
void code16_price_ops(Code16Prices *prices, const X86CostModel *model, bool copies, Arena *scratch);

/* ---- reuse.c: what a value in a register is likely to save ---- */

/* The write that next needs a value, and what having it saves then and afterwards. */
typedef struct Code16NextUse {
    uint16_t write, saving;
} Code16NextUse;

enum { FADE_WRITES = 1024, FADE_ONE = 256 };

/* The second row is for lone bytes. */
enum { REUSE_ROW = 256, FIRST_BYTE = REUSE_ROW };

typedef struct Code16Reuse {
    /*
     * A word's next use is in a row that its high byte chooses, so there are only about as many
     * rows as colours. Row 0 has no uses, and serves every value that is not wholly known.
     */
    Code16NextUse *next;
    uint32_t rows[(UNKNOWN | UINT16_MAX) / REUSE_ROW + 1]; /* where each starts in `next` */
    uint32_t places;                                       /* in `next` */
    LIST(struct Code16Use) uses;
    size_t passed;                 /* how many of those the search has left behind */
    size_t fresh_words;            /* about how many no register or half of AX will help with */
    uint32_t write;                /* where the search is */
    uint8_t fade[FADE_WRITES + 1]; /* the share of a saving that counts, by its distance */
} Code16Reuse;

void code16_find_uses(Code16Reuse *reuse, const Code16Costs *costs, const Code16Writes *writes,
                      Arena *scratch);

/* Goes on to where all before `write` is stored, and perhaps DI has skipped to it. */
void code16_pass_uses(Code16Reuse *reuse, size_t write, bool skipped);

static inline int32_t faded_saving(const Code16Reuse *reuse, Code16NextUse use, uint32_t write)
{
    const uint32_t distance = (uint16_t)(use.write - write);
    return (int32_t)((uint32_t)use.saving *
                     reuse->fade[distance < FADE_WRITES ? distance : FADE_WRITES] / FADE_ONE);
}

/* As a word, if all of it is known, and by its low byte. */
static inline int32_t saving_of(const Code16Reuse *reuse, Code16Value value)
{
    if (value & UNKNOWN_LOW)
        return 0;
    const Code16NextUse *column = reuse->next + value % REUSE_ROW;
    return faded_saving(reuse, column[reuse->rows[value / REUSE_ROW]], reuse->write) +
           faded_saving(reuse, column[FIRST_BYTE], reuse->write);
}

/* ---- select.c and skip.c: extending states ---- */

/* The registers that can keep words for later. CX is filled last, since REP needs it. */
enum { SPARES = 5 };
static const uint8_t spares[SPARES] = {X86_BX, X86_DX, X86_BP, X86_SI, X86_CX};

enum { MOST_LINK_OPS = 4, WIDEST_BEAM = 24, KEY_FILTER_WORDS = 16 };

/* The ops for one store or skip. A state's code is a chain of these, which states share. */
typedef struct Code16Link {
    uint32_t previous; /* in the search's history; 0 is the start */
    uint32_t count;
    Code16Op ops[MOST_LINK_OPS];
} Code16Link;

typedef struct Code16State {
    Code16Value regs[X86_REGS]; /* DI is held as a write's address */
    int32_t queue;              /* as in an X86Clock */
    bool carry;                 /* it is known to be set */
    int32_t cost;               /* so far */
    int32_t saving;             /* likely, from the spare registers */
    int32_t ax_saving;          /* and from AX, unless one of those has the same value */
    Code16Link link;            /* its latest ops */
} Code16State;

/*
 * The best few states that reach one point. The lower a rank, the better. A state is made in the
 * vacant place, and gets in by trading places with another, so that it is never copied.
 */
typedef struct Code16Beam {
    uint32_t count, worst; /* `worst` is an index */
    int32_t limit;         /* a rank must be under this to get in */
    int32_t best_rank;
    int32_t ranks[WIDEST_BEAM];
    int32_t first_rank;          /* of the first state that got in */
    int32_t orders[WIDEST_BEAM]; /* each rank and index in one number; the worst's is highest */
    uint32_t keys[WIDEST_BEAM];
    uint32_t key_filter[KEY_FILTER_WORDS]; /* a bit for each key that it may have */
    Code16State *states[WIDEST_BEAM], *vacant;
    Code16State places[WIDEST_BEAM + 1];
} Code16Beam;

/* A byte or word to store. A register will do if it has `bits` wherever `care` has ones. */
typedef struct Code16Wanted {
    Code16Value bits, care;
} Code16Wanted;

typedef struct Code16Selector {
    Code16Costs costs;
    const X86Timing *timing;
    const Code16Prices *prices;
    const Code16Reuse *reuse;
    bool copies;
    uint8_t free[SPARES]; /* those that are not reserved; in a state, the rest are unknown */
    unsigned free_count;
    Code16Beam *to; /* each function below extends the states of `from`, and offers them to this */
    uint32_t width;
    int32_t last_address;     /* the highest that is sure to lie in the box */
    Code16Value next_address; /* where DI is needed afterwards, or UNKNOWN at the end */
    uint8_t next_value;       /* what is stored there */
} Code16Selector;

/* These three start with DI at the address, and leave it past what they store. */
void select_word(const Code16Selector *selector, const Code16Beam *from, Code16Wanted word);
void select_repeat(const Code16Selector *selector, const Code16Beam *from, Code16Wanted word,
                   uint16_t count);
/* If the next word starts with the same byte, the two share a load. */
void select_byte(const Code16Selector *selector, const Code16Beam *from, Code16Wanted byte,
                 Code16Wanted next_word);

/* Stores without moving DI. */
void select_offset_store(const Code16Selector *selector, const Code16Beam *from, uint16_t address,
                         Code16Wanted wanted);

/* Brings DI to the next address. */
void select_skip(const Code16Selector *selector, const Code16Beam *from);

/* Sets the map mask, through AL and DX. */
void select_map_mask(const Code16Selector *selector, const Code16Beam *from, uint8_t mask);

/* Adds an op without following its effect on the registers, which the caller must undo. */
void select_op(const Code16Selector *selector, const Code16Beam *from, Code16Op op);

#endif
