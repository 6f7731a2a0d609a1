#include "code/search.h"

#include "code/moves.h"

/* Fewer words than this are cheaper without REP. */
enum { SHORTEST_REPEAT = 6 };

/* It has no halves, so it is the least missed. */
enum { MASK_HOLDER = X86_BP };

/* Equal words in a row, and the ways to reach the first. */
typedef struct Stretch {
    size_t first, end;
    Beam beam;
} Stretch;

struct Search {
    const Pass *pass;
    Arena *arena;
    size_t last_select; /* from this cell on, the registers that serve the map mask are free */
    unsigned turns;     /* how far the caller's mask is turned */
    uint32_t width;
    Worth worth;
    Prices prices;
    Mover mover;
    Trail trail;
    size_t run_first, run_end; /* the cells with no gap that the search is among */

    /* These are kept for the last few cells, by the cell's number. */
    Beam stored[4];       /* everything before the cell is stored */
    Beam crossed[2];      /* and DI is brought to it, if it wasn't there */
    const Beam *ready[2]; /* the one of those two that has DI at the cell */
    Stretch stretches[2];

    Beam early; /* DI is brought past a run that is yet to be stored */
};

static Beam *stored_before(Search *search, size_t cell)
{
    return &search->stored[cell % COUNT_OF(search->stored)];
}

static void open_beam(Search *search, Beam *beam, size_t cell, bool past_gap)
{
    const Pass *pass = search->pass;
    worth_advance(&search->worth, cell, past_gap);
    beam_open(beam);
    search->mover.to = beam;
    search->mover.width = search->width;
    search->mover.next_address = cell < pass->count ? pass->cells[cell].address : UNKNOWN;
}

static void bring_di_to(Search *search, size_t cell)
{
    Beam *beam = stored_before(search, cell);
    if (cell == search->run_first) {
        const Beam *from = beam;
        beam = &search->crossed[cell % 2];
        open_beam(search, beam, cell, true);
        move_across_gap(&search->mover, from);
        beam_close(beam, &search->trail, search->arena);
    }
    search->ready[cell % 2] = beam;
}

static void note_stretch(Search *search, size_t cell)
{
    Stretch *stretch = &search->stretches[cell % 2];
    if (cell < stretch->end || search->ready[cell % 2]->count == 0)
        return;
    size_t end = cell;
    while (end + 2 <= search->run_end &&
           pass_word(search->pass, end) == pass_word(search->pass, cell))
        end += 2;
    if ((end - cell) / 2 >= SHORTEST_REPEAT) {
        stretch->first = cell;
        stretch->end = end;
        beam_copy(&stretch->beam, search->ready[cell % 2]);
    }
}

/* Whether a lone byte here could save a load, by being in AL or by lining up a pair. */
static bool repeats_near(const Pass *pass, size_t cell)
{
    const Cell *at = &pass->cells[cell];
    const bool last = cell + 2 >= pass->count;
    if (cell == 0 || !pass_joins(pass, cell - 1))
        return true;
    if (at[0].value == at[1].value)
        return at[-1].value != at[0].value;
    return (cell >= 2 && at[-2].value == at[0].value) || (!last && at[1].value == at[2].value);
}

/* A short run that is far from the last can be stored by a short offset from the next. */
static void store_from_ahead(Search *search, size_t end)
{
    const Pass *pass = search->pass;
    const size_t first = search->run_first;
    const uint16_t address = pass->cells[first].address;
    if (end - first > 2 || end == pass->count || pass->cells[end].select ||
        !x86_fits_byte(address - pass->cells[end].address) ||
        (first > 0 && !pass->cells[first].select &&
         x86_fits_byte(address - pass->cells[first - 1].address)))
        return;
    Mover early = search->mover;
    early.to = &search->early;
    beam_open(early.to);
    move_across_gap(&early, stored_before(search, first));
    beam_close(early.to, &search->trail, search->arena);
    move_by_offset(&search->mover, early.to, address,
                   end - first == 2 ? want_word(pass, first) : want_byte(pass, first));
}

/* Fills the beam of the ways to store all before `end`. */
static void store_up_to(Search *search, size_t end)
{
    const Pass *pass = search->pass;
    const Mover *mover = &search->mover;
    const size_t done = end - search->run_first, left = search->run_end - end;
    Beam *beam = stored_before(search, end);
    open_beam(search, beam, end, false);
    /* The way through here takes two more lone bytes than the run needs, which seldom pays. */
    if (done % 2 && left % 2)
        search->mover.width = (search->width + 1) / 2;

    if (done >= 2)
        move_by_word(mover, search->ready[end % 2], want_word(pass, end - 2));
    if (left % 2 == 0 || repeats_near(pass, end - 1)) {
        const Want then = left >= 2 ? want_word(pass, end) : (Want){0};
        move_by_byte(mover, search->ready[(end - 1) % 2], want_byte(pass, end - 1), &then);
    }
    const Stretch *stretch = &search->stretches[end % 2];
    if (stretch->end == end)
        move_by_repeat(mover, &stretch->beam, want_word(pass, stretch->first),
                       (uint16_t)((end - stretch->first) / 2));
    if (left == 0) {
        move_by_offset(mover, stored_before(search, end - 1), pass->cells[end - 1].address,
                       want_byte(pass, end - 1));
        if (done >= 2)
            move_by_offset(mover, stored_before(search, end - 2), pass->cells[end - 2].address,
                           want_word(pass, end - 2));
        store_from_ahead(search, end);
    }
    beam_close(beam, &search->trail, search->arena);
}

/* `reserved` has a bit for each register that the moves must leave alone. */
static void free_registers(Mover *mover, unsigned reserved)
{
    reserved |= (unsigned)mover->copies << X86_SI;
    mover->free_count = 0;
    for (size_t i = 0; i < HOLDERS; i++)
        if (!(reserved >> holders[i] & 1))
            mover->free[mover->free_count++] = holders[i];
}

/* Adds an op to every way of storing all before the cell; OP_SET stands for the cell's mask. */
static void add_before(Search *search, size_t cell, OpKind kind)
{
    Beam *beam = stored_before(search, cell), *from = &search->crossed[cell % 2];
    beam_copy(from, beam);
    open_beam(search, beam, cell, false);
    if (kind == OP_SET)
        move_by_mask(&search->mover, from, search->pass->cells[cell].select);
    else
        move_by_op(&search->mover, from, (Op){.kind = (uint8_t)kind, .reg = MASK_HOLDER});
    beam_close(beam, &search->trail, search->arena);
}

/* The caller's mask waits in a register of its own, and AX comes back as it was. */
static void turn_mask(Search *search, size_t cell, unsigned turns)
{
    if (cell > 0)
        add_before(search, cell, OP_EXCHANGE);
    for (; search->turns < turns; search->turns++) {
        add_before(search, cell, OP_TURN);
        add_before(search, cell, OP_ADD_CARRY);
    }
    add_before(search, cell, OP_OUT);
    if (search->last_select > 0)
        add_before(search, cell, OP_EXCHANGE);
}

static void select_planes(Search *search, size_t cell)
{
    const unsigned select = search->pass->cells[cell].select;
    const bool holds_mask = search->pass->cells[search->last_select].select >= SELECT_TURNED;
    free_registers(&search->mover, 1U << X86_DX | (unsigned)holds_mask << MASK_HOLDER);
    if (select >= SELECT_TURNED) {
        turn_mask(search, cell, select - SELECT_TURNED);
    } else {
        if (holds_mask && cell == 0)
            add_before(search, cell, OP_EXCHANGE);
        add_before(search, cell, OP_SET);
    }
    if (cell == search->last_select)
        free_registers(&search->mover, 0);
}

static void begin(Search *search, int32_t queue, bool copies, uint32_t width)
{
    search->mover = (Mover){.prices = &search->prices, .worth = &search->worth, .copies = copies};
    free_registers(&search->mover, 0);
    Node node = {.machine.queue = queue};
    for (unsigned reg = 0; reg < X86_REGS; reg++)
        node.machine.regs[reg] = reg == X86_DI ? 0 : UNKNOWN;
    Beam *first = stored_before(search, 0);
    beam_open(first);
    beam_add(first, width, &node, 0);
    search->width = width;

    prices_measure(&search->prices, copies, search->arena);
    (void)LIST_ADD(search->arena, &search->trail);
}

static Plan trace_back(const Search *search, const Beam *last)
{
    const Node *best = &last->nodes[0];
    for (uint32_t i = 1; i < last->count; i++)
        if (last->nodes[i].cost < best->cost)
            best = &last->nodes[i];

    const Step *steps = search->trail.items;
    size_t count = 0;
    for (uint32_t at = best->step.before; at; at = steps[at].before)
        count += steps[at].count;
    Op *op = ARENA_NEW(search->arena, Op, count) + count;
    for (uint32_t at = best->step.before; at; at = steps[at].before)
        for (uint32_t i = steps[at].count; i-- > 0;)
            *--op = steps[at].ops[i];
    return (Plan){op, count};
}

Search *search_new(const Pass *pass, Arena *scratch)
{
    Search *search = ARENA_NEW(scratch, Search, 1);
    search->pass = pass;
    search->arena = scratch;
    for (size_t i = 0; i < pass->count; i++)
        search->last_select = pass->cells[i].select ? i : search->last_select;
    worth_init(&search->worth, pass, scratch);
    return search;
}

size_t search_fresh_words(const Search *search)
{
    return search->worth.fresh_words;
}

Plan search_plan(Search *search, int32_t queue, bool copies, uint32_t width)
{
    const Pass *pass = search->pass;
    begin(search, queue, copies, width);
    for (size_t cell = 0; cell < pass->count; cell++) {
        if (cell == search->run_end) {
            search->run_first = cell;
            search->run_end = pass_run_end(pass, cell);
        }
        if (pass->cells[cell].select)
            select_planes(search, cell);
        bring_di_to(search, cell);
        note_stretch(search, cell);
        store_up_to(search, cell + 1);
    }
    return trace_back(search, stored_before(search, pass->count));
}
