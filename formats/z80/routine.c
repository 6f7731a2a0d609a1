/* Writes a planned routine. HL walks the screen, and B counts the rows left in a character row. */
#include "cpu/z80_run.h"
#include "z80/plan.h"

#include <stdlib.h>

static const Z80Reg registers[SPARES] = {
    [SPARE_D] = Z80_D, [SPARE_E] = Z80_E, [SPARE_C] = Z80_C, [SPARE_A] = Z80_A};

typedef struct Writer {
    Buffer *code;
    Route route;
    Way *ways;        /* one for each visit */
    size_t at;        /* the visit in hand */
    int held[SPARES]; /* what the registers really hold, or NO_VALUE */
    size_t next_use[SPARES];
} Writer;

static void add_to_l(Buffer *code, int32_t amount)
{
    z80_ld(code, Z80_A, Z80_L);
    z80_alu_number(code, Z80_ADD, (uint8_t)amount);
    z80_ld(code, Z80_L, Z80_A);
}

/*
 * Seven times in eight, this is INC H and a jump. Past a cell's last line H has gone on to the next
 * third, which is right only if the cell's row in L overflows too.
 */
static void step_down(Buffer *code, bool can_cross_again)
{
    z80_inc(code, Z80_H);
    const size_t same_cell = z80_djnz(code);
    if (can_cross_again)
        z80_ld_number(code, Z80_B, ZX_CELL_ROWS);
    add_to_l(code, ZX_COLUMNS);
    const size_t next_third = z80_jr_c(code);
    z80_ld(code, Z80_A, Z80_H);
    if (can_cross_again)
        z80_alu(code, Z80_SUB, Z80_B);
    else
        z80_alu_number(code, Z80_SUB, ZX_CELL_ROWS);
    z80_ld(code, Z80_H, Z80_A);
    z80_land(code, same_cell);
    z80_land(code, next_third);
}

static void move(Writer *writer, const Visit *from, const Visit *to)
{
    const int32_t last_row = writer->route.items[writer->route.count - 1].row;
    const int32_t columns = to->column - from->column;
    for (int32_t row = from->row + 1; row <= to->row; row++)
        step_down(writer->code, row + ZX_CELL_ROWS <= last_row);
    if (abs(columns) > LONGEST_WALK)
        add_to_l(writer->code, columns);
    else
        for (int32_t i = 0; i < abs(columns); i++)
            (columns > 0 ? z80_inc : z80_dec)(writer->code, Z80_L);
    if (from->row != to->row || abs(columns) > LONGEST_WALK)
        writer->held[SPARE_A] = NO_VALUE;
}

static bool uses(const Way *way, int spare)
{
    return way->steps[0].spare == spare || (way->count > 1 && way->steps[1].spare == spare);
}

/* What a register must hold when it is next used, which may be now. */
static int next_value(Writer *writer, int spare)
{
    size_t *use = &writer->next_use[spare];
    while (*use < writer->route.count && (*use < writer->at || !uses(&writer->ways[*use], spare)))
        ++*use;
    return *use < writer->route.count ? writer->route.items[*use].held[spare] : writer->held[spare];
}

static void load(Writer *writer, int spare)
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

static void write_step(Buffer *code, const Step *step)
{
    switch (step->action) {
    case ACT_STORE:
        if (step->spare == NO_SPARE)
            z80_ld_number(code, Z80_AT_HL, step->value);
        else
            z80_ld(code, Z80_AT_HL, registers[step->spare]);
        break;
    case ACT_ALU:
        if (step->spare == NO_SPARE)
            z80_alu_number(code, step->operation, step->value);
        else
            z80_alu(code, step->operation, registers[step->spare]);
        break;
    case ACT_SET:
        z80_set_at_hl(code, bit_number(step->value));
        break;
    case ACT_RES:
        z80_res_at_hl(code, bit_number(step->value));
        break;
    case ACT_INC:
        z80_inc(code, Z80_A);
        break;
    case ACT_DEC:
        z80_dec(code, Z80_A);
        break;
    }
}

static void draw(Writer *writer, const Way *way)
{
    const bool through_a = way->steps[0].action == ACT_ALU;
    for (int i = 0; i < way->count; i++)
        if (way->steps[i].spare != NO_SPARE)
            load(writer, way->steps[i].spare);
    if (through_a)
        z80_ld(writer->code, Z80_A, Z80_AT_HL);
    for (int i = 0; i < way->count; i++)
        write_step(writer->code, &way->steps[i]);
    if (through_a) {
        z80_ld(writer->code, Z80_AT_HL, Z80_A);
        writer->held[SPARE_A] = NO_VALUE;
    }
}

void z80_compile(Arena *scratch, const Picture *picture, int32_t phase, Buffer *out)
{
    const Route route = z80_route(scratch, picture, phase);
    z80_share_registers(scratch, &route);
    Writer writer = {.code = out,
                     .route = route,
                     .ways = ARENA_NEW(scratch, Way, route.count + MOST_WAYS),
                     .held = {NO_VALUE, NO_VALUE, NO_VALUE, NO_VALUE}};
    /* Each visit keeps its first way: the next writes over the rest. */
    for (size_t i = 0; i < route.count; i++)
        z80_best_ways(&route.items[i], &writer.ways[i]);
    const Visit corner = {0};
    for (; writer.at < route.count; writer.at++) {
        const Visit *visit = &route.items[writer.at];
        move(&writer, writer.at ? visit - 1 : &corner, visit);
        draw(&writer, &writer.ways[writer.at]);
    }
    z80_ret(out);
}
