#include "codegen/z80/z80code.h"

#include "base/geometry.h"

#include <stdlib.h>

/* The registers that hold values. A serves only stores, and only until something else needs it. */
enum { SPARE_D, SPARE_E, SPARE_C, SPARE_A, NO_SPARE = Z80_SPARES };
enum { NO_VALUE = -1 };

/* ---- The order of the bytes ---- */

/* HL moves along a row by INC L or DEC L, or where that is slower by adding to L through A. */
static int32_t adding_t_states(const Z80Timing *timing)
{
    return 3 * timing->fetch + timing->access;
}

static bool moves_by_adding(const Z80Timing *timing, int32_t columns)
{
    return abs(columns) * timing->fetch > adding_t_states(timing);
}

static int32_t move_t_states(const Z80Timing *timing, int32_t columns)
{
    return min32(abs(columns) * timing->fetch, adding_t_states(timing));
}

static bool move_loses_a(const Z80Timing *timing, const Z80Byte *from, const Z80Byte *to)
{
    return from->row != to->row || moves_by_adding(timing, to->column - from->column);
}

enum { RIGHTWARDS, LEFTWARDS, DIRECTIONS };

typedef struct Z80Row {
    Z80Byte *first, *last;
    int direction_above[DIRECTIONS]; /* the best for the row above, given this one's */
} Z80Row;

static void choose_directions(const Z80Timing *timing, const Z80Bytes *bytes, Arena *arena)
{
    LIST(Z80Row) rows = {0};
    /* For each direction of the latest row: where it ends, and the time between rows so far. */
    int32_t ends[DIRECTIONS] = {0}, times[DIRECTIONS] = {0};
    for (size_t i = 0; i < bytes->count; i++) {
        Z80Row *row = LIST_ADD(arena, &rows);
        row->first = &bytes->items[i];
        while (i + 1 < bytes->count && bytes->items[i + 1].row == row->first->row)
            i++;
        row->last = &bytes->items[i];
        const int32_t starts[] = {row->first->column, row->last->column};
        const int32_t before[] = {times[RIGHTWARDS], times[LEFTWARDS]};
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const int32_t right =
                before[RIGHTWARDS] + move_t_states(timing, starts[direction] - ends[RIGHTWARDS]);
            const int32_t left =
                before[LEFTWARDS] + move_t_states(timing, starts[direction] - ends[LEFTWARDS]);
            row->direction_above[direction] = left < right ? LEFTWARDS : RIGHTWARDS;
            times[direction] = min32(left, right);
        }
        ends[RIGHTWARDS] = starts[LEFTWARDS];
        ends[LEFTWARDS] = starts[RIGHTWARDS];
    }
    int direction = times[LEFTWARDS] < times[RIGHTWARDS] ? LEFTWARDS : RIGHTWARDS;
    for (size_t i = rows.count; i-- > 0; direction = rows.items[i].direction_above[direction]) {
        Z80Byte *left = rows.items[i].first, *right = rows.items[i].last;
        for (; direction == LEFTWARDS && left < right; left++, right--) {
            const Z80Byte byte = *left;
            *left = *right;
            *right = byte;
        }
    }
}

/* ---- Instruction selection ---- */

typedef enum Z80OpKind { OP_STORE, OP_SET, OP_RES, OP_ALU, OP_INC, OP_DEC } Z80OpKind;

typedef struct Z80Op {
    Z80OpKind kind;
    Z80Alu operation;
    uint8_t value, free_bits; /* any value serves that differs from this only in those bits */
    uint8_t spare;            /* the register that has such a value, or NO_SPARE */
} Z80Op;

/* What draws one byte. A store, SET or RES stands alone; the rest work on a copy in A. */
typedef struct Z80Sequence {
    Z80Op ops[2];
    int count;
    int32_t t_states; /* less what all of a byte's sequences have in common */
} Z80Sequence;

enum { MOST_SEQUENCES = 4 };

static Z80Op alu(Z80Alu operation, unsigned value, unsigned free_bits)
{
    return (Z80Op){OP_ALU, operation, (uint8_t)value, (uint8_t)free_bits, NO_SPARE};
}

static Z80Op plain(Z80OpKind kind, unsigned value)
{
    return (Z80Op){.kind = kind, .value = (uint8_t)value, .spare = NO_SPARE};
}

/*
 * Of two operations, the first may do as it likes to the bits that the second puts right. So many
 * values can serve it, and a register often holds one.
 */
static int list_sequences(unsigned ones, unsigned zeros, Z80Sequence *list)
{
    const unsigned opaque = ones | zeros;
    if (opaque == UINT8_MAX) {
        list[0] = (Z80Sequence){{plain(OP_STORE, ones)}, 1, 0};
    } else if ((opaque & (opaque - 1)) == 0) {
        list[0] = (Z80Sequence){{plain(ones ? OP_SET : OP_RES, opaque)}, 1, 0};
    } else if (!ones || !zeros) {
        list[0] = (Z80Sequence){{ones ? alu(Z80_OR, ones, 0) : alu(Z80_AND, ~zeros, 0)}, 1, 0};
    } else {
        const Z80Op clear_zeros = zeros == 1 ? plain(OP_DEC, 0) : alu(Z80_XOR, zeros, 0);
        list[0] = (Z80Sequence){{alu(Z80_AND, ~opaque, ones), alu(Z80_OR, ones, 0)}, 2, 0};
        list[1] = (Z80Sequence){{alu(Z80_OR, ones, zeros), alu(Z80_AND, ~zeros, 0)}, 2, 0};
        list[2] = (Z80Sequence){{alu(Z80_OR, opaque, 0), clear_zeros}, 2, 0};
        list[3] = (Z80Sequence){{alu(Z80_AND, ~opaque, 0), plain(OP_INC, 0)}, 2, 0};
        return ones == 1 ? 4 : 3;
    }
    return 1;
}

/* Takes the op's value from a register, if one serves. Returns whether it needs an immediate. */
static bool needs_immediate(Z80Op *op, const Z80Byte *byte)
{
    if (op->kind != OP_STORE && op->kind != OP_ALU)
        return false;
    for (int spare = 0; spare < (op->kind == OP_STORE ? Z80_SPARES : SPARE_A); spare++) {
        if (((byte->held[spare] ^ op->value) & ~op->free_bits) == 0) {
            op->spare = (uint8_t)spare;
            return false;
        }
    }
    return true;
}

/* Gives the quickest sequences for a byte with what its registers hold, and returns how many. */
static int best_sequences(const Z80Timing *timing, const Z80Byte *byte,
                          Z80Sequence list[MOST_SEQUENCES])
{
    const int count = list_sequences(byte->ones, byte->zeros, list);
    int kept = 0;
    for (Z80Sequence *sequence = list; sequence < list + count; sequence++) {
        for (int i = 0; i < sequence->count; i++)
            sequence->t_states += needs_immediate(&sequence->ops[i], byte) ? timing->access : 0;
        if (sequence->t_states < list[0].t_states)
            kept = 0;
        if (!kept || sequence->t_states == list[0].t_states)
            list[kept++] = *sequence;
    }
    return kept;
}

/* ---- Register allocation ---- */

/*
 * The bytes during which a register keeps one value. One pass finds a register's best series of
 * live ranges: for each value, it remembers the best series that ends with that value still live.
 */
typedef struct Z80LiveRange {
    int32_t saving;     /* in T-states, with that of the best series before `first` */
    int32_t first, end; /* `end` is 0 where there is no range */
    uint8_t value;
} Z80LiveRange;

typedef struct Z80Allocator {
    const Z80Timing *timing;
    Z80LiveRange live[UINT8_MAX + 1]; /* by value */
    Z80LiveRange *best_before;        /* by byte */
    int spare;
    int32_t first_load;  /* its T-states */
    int32_t intact_from; /* the register is overwritten just before this byte */
} Z80Allocator;

/* The value's live range either goes on to this byte, or starts here after the best series. */
static void use_value(Z80Allocator *allocator, int32_t at, uint8_t value)
{
    const Z80Timing *timing = allocator->timing;
    Z80LiveRange *range = &allocator->live[value];
    if (range->end > at)
        return;
    const Z80LiveRange *before = &allocator->best_before[at];
    const int32_t load = allocator->spare == SPARE_A && value == 0 ? timing->fetch /* XOR A */
                         : before->end                             ? timing->fetch + timing->access
                                                                   : allocator->first_load;
    if (range->end <= allocator->intact_from || before->saving - load > range->saving)
        *range = (Z80LiveRange){.saving = before->saving - load, .first = at, .value = value};
    range->saving += timing->access;
    range->end = at + 1;
    if (range->saving > allocator->best_before[at + 1].saving)
        allocator->best_before[at + 1] = *range;
}

static void use_values(Z80Allocator *allocator, int32_t at, const Z80Op *op)
{
    const bool can_serve =
        op->kind == OP_STORE || (op->kind == OP_ALU && allocator->spare != SPARE_A);
    if (!can_serve || op->spare != NO_SPARE)
        return;
    unsigned changed = 0;
    do {
        use_value(allocator, at, (uint8_t)(op->value ^ changed));
        changed = (changed - op->free_bits) & op->free_bits; /* the next subset */
    } while (changed);
}

/* Fills in one register's `held`, for the values that the others lack. Returns the saving. */
static int32_t allocate(const Z80Timing *timing, const Z80Bytes *bytes, Z80LiveRange *best_before,
                        int spare, int32_t first_load)
{
    Z80Allocator allocator = {timing, .best_before = best_before, spare, first_load, 0};
    for (int32_t at = 0; at < (int32_t)bytes->count; at++) {
        const Z80Byte *byte = &bytes->items[at];
        Z80Sequence list[MOST_SEQUENCES];
        const int count = best_sequences(timing, byte, list);
        if (spare == SPARE_A && at > 0 &&
            (move_loses_a(timing, byte - 1, byte) || list->ops[0].kind == OP_ALU))
            allocator.intact_from = at;
        best_before[at + 1] = best_before[at];
        for (const Z80Sequence *sequence = list; sequence < list + count; sequence++)
            for (int i = 0; i < sequence->count; i++)
                use_values(&allocator, at, &sequence->ops[i]);
    }
    const Z80LiveRange *best = &best_before[bytes->count];
    for (const Z80LiveRange *range = best; range->end; range = &best_before[range->first])
        for (int32_t at = range->first; at < range->end; at++)
            bytes->items[at].held[spare] = range->value;
    return best->saving;
}

static void empty_spares(const Z80Bytes *bytes)
{
    for (size_t at = 0; at < bytes->count; at++)
        for (int spare = 0; spare < Z80_SPARES; spare++)
            bytes->items[at].held[spare] = NO_VALUE;
}

/* LD DE,nn loads both for one fetch. So each is charged only its byte, if both turn out useful. */
static void allocate_spares(const Z80Timing *timing, const Z80Bytes *bytes, Arena *arena)
{
    const int32_t load = timing->fetch + timing->access;
    Z80LiveRange *best_before = ARENA_NEW(arena, Z80LiveRange, bytes->count + 1);
    empty_spares(bytes);
    const int32_t by_d = allocate(timing, bytes, best_before, SPARE_D, timing->access);
    const int32_t by_e = by_d ? allocate(timing, bytes, best_before, SPARE_E, timing->access) : 0;
    if (by_e && by_d + by_e > timing->fetch) {
        allocate(timing, bytes, best_before, SPARE_C, load);
    } else if (by_d) {
        empty_spares(bytes);
        allocate(timing, bytes, best_before, SPARE_D, load);
    }
    allocate(timing, bytes, best_before, SPARE_A, load);
}

/* ---- Emitting ---- */

static const Z80Reg registers[Z80_SPARES] = {
    [SPARE_D] = Z80_D, [SPARE_E] = Z80_E, [SPARE_C] = Z80_C, [SPARE_A] = Z80_A};

typedef struct Z80Writer {
    const Z80Machine *machine;
    Buffer *code;
    Z80Bytes bytes;
    Z80Sequence *sequences; /* one for each byte */
    size_t at;              /* the byte in hand */
    int held[Z80_SPARES];   /* what the registers really hold, or NO_VALUE */
    size_t next_use[Z80_SPARES];
} Z80Writer;

static void move(Z80Writer *writer, const Z80Byte *from, const Z80Byte *to)
{
    const Z80Timing *timing = writer->machine->timing;
    const int32_t last_row = writer->bytes.items[writer->bytes.count - 1].row;
    const int32_t columns = to->column - from->column;
    for (int32_t row = from->row + 1; row <= to->row; row++)
        writer->machine->step_down(writer->code, last_row - row);
    if (moves_by_adding(timing, columns))
        z80_add_to_l(writer->code, columns);
    else
        for (int32_t i = 0; i < abs(columns); i++)
            (columns > 0 ? z80_inc : z80_dec)(writer->code, Z80_L);
    if (move_loses_a(timing, from, to))
        writer->held[SPARE_A] = NO_VALUE;
}

static bool uses(const Z80Sequence *sequence, int spare)
{
    const Z80Op *ops = sequence->ops;
    return ops[0].spare == spare || (sequence->count > 1 && ops[1].spare == spare);
}

/* What a register must hold when it is next used, which may be now. */
static int next_value(Z80Writer *writer, int spare)
{
    const size_t count = writer->bytes.count;
    size_t *use = &writer->next_use[spare];
    while (*use < count && (*use < writer->at || !uses(&writer->sequences[*use], spare)))
        ++*use;
    return *use < count ? writer->bytes.items[*use].held[spare] : writer->held[spare];
}

static void load(Z80Writer *writer, int spare)
{
    int *held = writer->held;
    const int value = next_value(writer, spare);
    if (held[spare] == value)
        return;
    const int partner = spare == SPARE_D ? SPARE_E : SPARE_D;
    const int old = held[spare];
    held[spare] = value;
    if (spare <= SPARE_E && held[partner] != next_value(writer, partner)) {
        held[partner] = next_value(writer, partner);
        z80_ld_de(writer->code, (uint8_t)held[SPARE_D], (uint8_t)held[SPARE_E]);
    } else if (spare == SPARE_A && value == 0) {
        z80_alu(writer->code, Z80_XOR, Z80_A);
    } else if (old != NO_VALUE && value == (uint8_t)(old + 1)) {
        z80_inc(writer->code, registers[spare]);
    } else if (old != NO_VALUE && value == (uint8_t)(old - 1)) {
        z80_dec(writer->code, registers[spare]);
    } else {
        z80_ld_number(writer->code, registers[spare], (uint8_t)value);
    }
}

static unsigned bit_number(unsigned bit)
{
    unsigned number = 0;
    while (bit >>= 1)
        number++;
    return number;
}

static void emit_op(Buffer *code, const Z80Op *op)
{
    if (op->kind == OP_STORE && op->spare == NO_SPARE)
        z80_ld_number(code, Z80_AT_HL, op->value);
    else if (op->kind == OP_STORE)
        z80_ld(code, Z80_AT_HL, registers[op->spare]);
    else if (op->kind == OP_ALU && op->spare == NO_SPARE)
        z80_alu_number(code, op->operation, op->value);
    else if (op->kind == OP_ALU)
        z80_alu(code, op->operation, registers[op->spare]);
    else if (op->kind == OP_SET || op->kind == OP_RES)
        z80_bit_at_hl(code, op->kind == OP_SET ? Z80_OP_SET : Z80_OP_RES, bit_number(op->value));
    else
        (op->kind == OP_INC ? z80_inc : z80_dec)(code, Z80_A);
}

static void draw(Z80Writer *writer, const Z80Sequence *sequence)
{
    const bool through_a = sequence->ops[0].kind == OP_ALU;
    for (int i = 0; i < sequence->count; i++)
        if (sequence->ops[i].spare != NO_SPARE)
            load(writer, sequence->ops[i].spare);
    if (through_a)
        z80_ld(writer->code, Z80_A, Z80_AT_HL);
    for (int i = 0; i < sequence->count; i++)
        emit_op(writer->code, &sequence->ops[i]);
    if (through_a) {
        z80_ld(writer->code, Z80_AT_HL, Z80_A);
        writer->held[SPARE_A] = NO_VALUE;
    }
}

void z80_compile(const Z80Machine *machine, const Z80Bytes *bytes, Arena *scratch, Buffer *out)
{
    choose_directions(machine->timing, bytes, scratch);
    allocate_spares(machine->timing, bytes, scratch);
    Z80Writer writer = {machine, out, *bytes,
                        ARENA_NEW(scratch, Z80Sequence, bytes->count + MOST_SEQUENCES),
                        .held = {NO_VALUE, NO_VALUE, NO_VALUE, NO_VALUE}};
    /* Each byte keeps the first of its best sequences: the next byte's overwrite the rest. */
    for (size_t i = 0; i < bytes->count; i++)
        best_sequences(machine->timing, &bytes->items[i], &writer.sequences[i]);
    const Z80Byte corner = {0};
    for (; writer.at < bytes->count; writer.at++) {
        const Z80Byte *byte = &bytes->items[writer.at];
        move(&writer, writer.at ? byte - 1 : &corner, byte);
        draw(&writer, &writer.sequences[writer.at]);
    }
    buffer_u8(out, Z80_OP_RET);
}
