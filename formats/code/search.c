#include "code/search.h"

#include "code/moves.h"

/* Fewer words than this are cheaper without REP. */
enum { SHORTEST_REPEAT = 6 };

/* Equal words in a row, and the ways to reach the first. */
typedef struct Stretch {
    size_t first, end;
    Beam beam;
} Stretch;

struct Search {
    const Pass *pass;
    Arena *arena;
    bool has_spares;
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
    if (cell == search->run_first || search->has_spares) {
        const Beam *from = beam;
        beam = &search->crossed[cell % 2];
        open_beam(search, beam, cell, true);
        move_across_gap(&search->mover, from);
        beam_close(beam, &search->trail, search->arena);
    }
    search->ready[cell % 2] = beam;
}

static bool repeats_word(const Pass *pass, size_t first, size_t cell)
{
    const Want a = want_word(pass, first), b = want_word(pass, cell);
    return a.bits == b.bits && a.care == b.care;
}

static void note_stretch(Search *search, size_t cell)
{
    Stretch *stretch = &search->stretches[cell % 2];
    if (cell < stretch->end || search->ready[cell % 2]->count == 0)
        return;
    size_t end = cell;
    while (end + 2 <= search->run_end && repeats_word(search->pass, cell, end))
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

/* Fills the beam of the ways to store all before `end`. */
static void store_up_to(Search *search, size_t end)
{
    const Pass *pass = search->pass;
    const Mover *mover = &search->mover;
    const size_t done = end - search->run_first, left = search->run_end - end;
    Beam *beam = stored_before(search, end);
    open_beam(search, beam, end, false);
    /* The way through here takes two more lone bytes than the run needs, which seldom pays. */
    if (done % 2 && left % 2 && !search->has_spares)
        search->mover.width = (search->width + 1) / 2;

    if (done >= 2)
        move_by_word(mover, search->ready[end % 2], want_word(pass, end - 2));
    if (left % 2 == 0 || search->has_spares || repeats_near(pass, end - 1)) {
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
    }
    if (pass->cells[end - 1].spare)
        move_by_nothing(mover, stored_before(search, end - 1));
    beam_close(beam, &search->trail, search->arena);
}

static void begin(Search *search, const Machine *start, bool copies, uint32_t width)
{
    const unsigned reserved = search->pass->reserved | (unsigned)copies << X86_SI;
    Mover *mover = &search->mover;
    *mover = (Mover){.prices = &search->prices, .worth = &search->worth, .copies = copies};
    Beam *first = stored_before(search, 0);
    beam_open(first);
    Node node = {.machine = *start};
    for (size_t i = 0; i < HOLDERS; i++) {
        if (reserved >> holders[i] & 1)
            node.machine.regs[holders[i]] = UNKNOWN;
        else
            mover->free[mover->free_count++] = holders[i];
    }
    beam_add(first, width, &node, 0);
    search->width = width;

    prices_measure(&search->prices, copies, search->arena);
    worth_rewind(&search->worth);
    search->trail.count = 0;
    (void)LIST_ADD(search->arena, &search->trail);
    search->run_end = search->stretches[0].end = search->stretches[1].end = 0;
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
    Plan plan = {op, count, best->cost, best->machine};
    plan.end.carry = false; /* the last gap may have been overshot, and past the box at that */
    return plan;
}

Search *search_new(const Pass *pass, Arena *scratch)
{
    Search *search = ARENA_NEW(scratch, Search, 1);
    search->pass = pass;
    search->arena = scratch;
    for (size_t i = 0; i < pass->count; i++)
        search->has_spares |= pass->cells[i].spare;
    worth_init(&search->worth, pass, scratch);
    return search;
}

size_t search_fresh_words(const Search *search)
{
    return search->worth.fresh_words;
}

Plan search_plan(Search *search, const Machine *start, bool copies, uint32_t width)
{
    const Pass *pass = search->pass;
    begin(search, start, copies, width);
    for (size_t cell = 0; cell < pass->count; cell++) {
        if (cell == search->run_end) {
            search->run_first = cell;
            search->run_end = pass_run_end(pass, cell);
        }
        bring_di_to(search, cell);
        if (!(pass->reserved >> X86_CX & 1))
            note_stretch(search, cell);
        store_up_to(search, cell + 1);
    }
    return trace_back(search, stored_before(search, pass->count));
}
