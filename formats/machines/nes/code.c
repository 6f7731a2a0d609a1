/*
 * Compiles a metasprite to a 6502 routine that writes it to the page at $0200. The routine is given
 * the origin in A and Y, and the offset of the first free entry in X:
 *
 *   refuse: rts
 *   start:  cpx #room     / bcs refuse
 *           adc #leftmost / cmp #limit / bcs refuse     one test for all of the columns
 *           sta column,x  / adc #step  / sta ...        from left to right, so nothing carries
 *           tya                                         and the same for the lines
 *           lda #value    / sta tile,x / sta ...        each distinct value is loaded once
 *           txa           / adc #bytes / rts
 *
 * It names no address but the page's, so it needs no linker and none of the runtime.
 *
 * A view past the budget gets the same tests without the stores, and then `ldx #last / sec / rts`,
 * which tells the runtime to copy the view from that byte down.
 */
#include "cpu/m6502.h"
#include "machines/nes/nes.h"
#include "tables/tables.h"

#include <stdlib.h>
#include <string.h>

enum { VIEW_X, VIEW_Y, VIEW_TILE, VIEW_ATTRIBUTES, ENTRY_BYTES };
enum { OAM_LINE, OAM_TILE, OAM_ATTRIBUTES, OAM_COLUMN };
enum {
    PAGE = 0x0200,
    PAGE_BYTES = 256,
    COLUMNS = 256,
    LINES = 239, /* an entry's line must be less, or none of it shows */
    HIDDEN = 0xFF,
    MOST_COPIED = 128, /* bytes: the runtime counts down until the sign is set */
    TEST_GRID = 8,
    START = 1,
    BRANCH_BYTES = 2
};

/* A value for one byte of the object's entries. A position is an offset from the origin. */
typedef struct OamStore {
    int32_t value, offset;
} OamStore;

static int compare_stores(const void *first, const void *second)
{
    const OamStore *a = first, *b = second;
    return a->value != b->value ? a->value - b->value : a->offset - b->offset;
}

static void emit(Buffer *code, M6502Opcode opcode, int32_t operand)
{
    buffer_u8(code, opcode);
    buffer_u8(code, (uint8_t)operand);
}

static void emit_store(Buffer *code, const OamStore *store)
{
    emit(code, M6502_STA_ABSOLUTE_X, store->offset);
    buffer_u8(code, PAGE >> 8);
}

static void emit_refusal_on_carry(Buffer *code)
{
    const int32_t distance = -(int32_t)(code->size + BRANCH_BYTES);
    if (distance >= INT8_MIN) {
        emit(code, M6502_BCS, distance);
    } else {
        emit(code, M6502_BCC, 1);
        buffer_u8(code, M6502_RTS);
    }
}

/* Takes the origin in A, with carry clear. False if the entries never all lie below `end`. */
static bool emit_edge_test(Buffer *code, int32_t first, int32_t last, int32_t end)
{
    /* A sum that is below 0 wraps round to 256 + first or more. */
    const int32_t limit = min32(end - (last - first), 256 + first);
    if (first)
        emit(code, M6502_ADC_IMMEDIATE, first);
    if (first > 0)
        emit_refusal_on_carry(code);
    if (limit < 256) {
        emit(code, M6502_CMP_IMMEDIATE, limit);
        emit_refusal_on_carry(code);
    }
    return limit > 0;
}

static bool emit_axis(Buffer *code, OamStore *stores, size_t count, int32_t end)
{
    qsort(stores, count, sizeof *stores, compare_stores);
    const bool can_fit = emit_edge_test(code, stores[0].value, stores[count - 1].value, end);
    for (size_t i = 0; i < count; i++) {
        if (i && stores[i].value != stores[i - 1].value)
            emit(code, M6502_ADC_IMMEDIATE, stores[i].value - stores[i - 1].value);
        emit_store(code, &stores[i]);
    }
    return can_fit;
}

static void emit_constants(Buffer *code, OamStore *stores, size_t count)
{
    qsort(stores, count, sizeof *stores, compare_stores);
    for (size_t i = 0; i < count; i++) {
        if (!i || stores[i].value != stores[i - 1].value)
            emit(code, M6502_LDA_IMMEDIATE, stores[i].value);
        emit_store(code, &stores[i]);
    }
}

static int32_t signed_byte(uint8_t byte)
{
    return byte > INT8_MAX ? byte - 256 : byte;
}

/* A routine never takes the page's last entry, so the offset that it returns never wraps round. */
static Buffer start_routine(Arena *arena, int32_t bytes)
{
    Buffer code = {.arena = arena};
    buffer_u8(&code, M6502_RTS);
    emit(&code, M6502_CPX_IMMEDIATE, PAGE_BYTES - bytes);
    emit_refusal_on_carry(&code);
    return code;
}

static Bytes compile(Arena *arena, Bytes view)
{
    const size_t count = view.size / ENTRY_BYTES;
    const int32_t bytes = (int32_t)count * ENTRY_BYTES;
    if (!count || bytes >= PAGE_BYTES)
        return (Bytes){0};
    OamStore *columns = ARENA_NEW(arena, OamStore, count);
    OamStore *lines = ARENA_NEW(arena, OamStore, count);
    OamStore *constants = ARENA_NEW(arena, OamStore, 2 * count);
    for (size_t i = 0; i < count; i++) {
        const int32_t at = (int32_t)i * ENTRY_BYTES;
        const uint8_t *entry = view.data + at;
        columns[i] = (OamStore){signed_byte(entry[VIEW_X]), at + OAM_COLUMN};
        lines[i] = (OamStore){signed_byte(entry[VIEW_Y]) - 1, at + OAM_LINE}; /* the line above */
        constants[2 * i] = (OamStore){entry[VIEW_TILE], at + OAM_TILE};
        constants[2 * i + 1] = (OamStore){entry[VIEW_ATTRIBUTES], at + OAM_ATTRIBUTES};
    }

    Buffer code = start_routine(arena, bytes);
    /* Columns go first: an entry stays hidden until it has a line. */
    bool can_fit = emit_axis(&code, columns, count, COLUMNS);
    buffer_u8(&code, M6502_TYA);
    can_fit &= emit_axis(&code, lines, count, LINES);
    emit_constants(&code, constants, 2 * count);
    buffer_u8(&code, M6502_TXA);
    emit(&code, M6502_ADC_IMMEDIATE, bytes);
    buffer_u8(&code, M6502_RTS);
    return can_fit ? buffer_bytes(&code) : (Bytes){0};
}

static int32_t entry_bytes(Bytes view)
{
    return (int32_t)view.size / ENTRY_BYTES * ENTRY_BYTES;
}

/* The least and the greatest offset from the origin to an entry's column and its line. */
typedef struct Reach {
    Point first, last;
} Reach;

/* Offsets are rounded outwards to the grid. */
static Reach reach_of(Bytes view, int32_t grid)
{
    Reach reach = {{INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN}};
    for (int32_t at = 0; at < entry_bytes(view); at += ENTRY_BYTES) {
        const int32_t x = signed_byte(view.data[at + VIEW_X]);
        const int32_t y = signed_byte(view.data[at + VIEW_Y]);
        const Point down = {(x + 256) / grid * grid - 256, (y + 256) / grid * grid - 256};
        const Point up = {down.x < x ? down.x + grid : x, down.y < y ? down.y + grid : y};
        reach.first = (Point){min32(reach.first.x, down.x), min32(reach.first.y, down.y - 1)};
        reach.last = (Point){max32(reach.last.x, up.x), max32(reach.last.y, up.y - 1)};
    }
    return reach;
}

/* Its reach is rounded, so that views of about one size have the same bytes. */
static Bytes compile_test(Arena *arena, Bytes view)
{
    const int32_t bytes = entry_bytes(view);
    if (!bytes || bytes > MOST_COPIED)
        return (Bytes){0};
    const Reach reach = reach_of(view, TEST_GRID);
    Buffer code = start_routine(arena, bytes);
    bool can_fit = emit_edge_test(&code, reach.first.x, reach.last.x, COLUMNS);
    buffer_u8(&code, M6502_TYA);
    can_fit &= emit_edge_test(&code, reach.first.y, reach.last.y, LINES);
    emit(&code, M6502_LDX_IMMEDIATE, bytes - 1);
    buffer_u8(&code, M6502_SEC);
    buffer_u8(&code, M6502_RTS);
    return can_fit ? buffer_bytes(&code) : (Bytes){0};
}

/* ---- The check ---- */

/* Whether the routine writes what the view says, or else refuses and leaves every entry hidden. */
static bool runs_rightly(Bytes code, Bytes view, Point origin, int32_t offset)
{
    M6502 cpu = {(uint8_t)origin.x, (uint8_t)offset, (uint8_t)origin.y, .page_number = PAGE >> 8};
    uint8_t expected[PAGE_BYTES];
    memset(cpu.page, HIDDEN, PAGE_BYTES);
    memset(expected, HIDDEN, PAGE_BYTES);
    if (!m6502_run(&cpu, code, START))
        return false;
    bool fits = true;
    for (size_t at = 0; fits && at + ENTRY_BYTES < view.size; at += ENTRY_BYTES) {
        const uint8_t *entry = view.data + at;
        const int32_t column = (uint8_t)origin.x + signed_byte(entry[VIEW_X]);
        const int32_t line = (uint8_t)origin.y + signed_byte(entry[VIEW_Y]) - 1;
        const uint8_t written[] = {(uint8_t)line, entry[VIEW_TILE], entry[VIEW_ATTRIBUTES],
                                   (uint8_t)column};
        memcpy(expected + offset, written, ENTRY_BYTES);
        offset += ENTRY_BYTES;
        fits = column >= 0 && column < COLUMNS && line >= 0 && line < LINES && offset < PAGE_BYTES;
    }
    if (fits)
        return !cpu.carry && cpu.a == offset && memcmp(cpu.page, expected, PAGE_BYTES) == 0;
    for (size_t at = OAM_LINE; at < PAGE_BYTES; at += ENTRY_BYTES)
        if (cpu.page[at] != HIDDEN)
            return false;
    return cpu.carry;
}

/* Whether the test passes just the objects whose rounded reach fits. */
static bool tests_rightly(Bytes code, Bytes view, Point origin, int32_t offset)
{
    M6502 cpu = {(uint8_t)origin.x, (uint8_t)offset, (uint8_t)origin.y, .page_number = PAGE >> 8};
    const Reach reach = reach_of(view, TEST_GRID);
    const bool fits = cpu.a + reach.first.x >= 0 && cpu.a + reach.last.x < COLUMNS &&
                      cpu.y + reach.first.y >= 0 && cpu.y + reach.last.y < LINES &&
                      offset + entry_bytes(view) < PAGE_BYTES;
    return m6502_run(&cpu, code, START) && cpu.carry &&
           cpu.x == (fits ? entry_bytes(view) - 1 : offset);
}

typedef bool Trial(Bytes code, Bytes view, Point origin, int32_t offset);

/* Tries either side of each edge and of the page's end, and the origins that could wrap round. */
static bool try_edges(Trial *trial, Bytes code, Bytes view, Reach reach)
{
    const Point least = {max32(0, -reach.first.x), max32(0, -reach.first.y)};
    const Point most = {min32(UINT8_MAX, COLUMNS - 1 - reach.last.x),
                        min32(UINT8_MAX, LINES - 1 - reach.last.y)};
    const int32_t columns[] = {0, least.x - 1, least.x, most.x, most.x + 1, UINT8_MAX};
    const int32_t lines[] = {0, least.y - 1, least.y, most.y, most.y + 1, UINT8_MAX};
    const int32_t to_fill = PAGE_BYTES - entry_bytes(view);
    bool right = trial(code, view, least, to_fill);
    for (size_t i = 0; i < COUNT_OF(columns); i++)
        right = right && trial(code, view, (Point){columns[i], least.y}, 0) &&
                trial(code, view, (Point){most.x, lines[i]}, to_fill - ENTRY_BYTES);
    return right;
}

static bool is_right(Bytes code, Bytes view)
{
    return try_edges(runs_rightly, code, view, reach_of(view, 1));
}

static bool is_right_test(Bytes code, Bytes view)
{
    return try_edges(tests_rightly, code, view, reach_of(view, TEST_GRID));
}

static void write_jump(Record *table, const Symbol *routine, const Symbol *view)
{
    static const int32_t refusal[] = {M6502_SEC, M6502_RTS, M6502_NOP};
    if (routine) {
        record_byte(table, M6502_JMP);
        record_address(table, routine, START);
    } else {
        record_bytes(table, refusal, COUNT_OF(refusal));
    }
    record_address(table, view, 0);
}

const ViewCompiler nes_compiler = {compile,    is_right,        compile_test,        is_right_test,
                                   write_jump, .jump_bytes = 5, .usual_budget = 4096};
