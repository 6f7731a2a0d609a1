/* Walks along the writes, filling a beam for each from those of the writes just before it. */
#include "codegen/x86_16/search.h"

#include "cpu/x86_emit.h"

/* Noisy art leaves little to choose between, so a wide search would be wasted on it. */
enum { NARROW_BEAM = 4, WIDE_BEAM = WIDEST_BEAM / 2, WRITES_PER_FRESH_WORD_IN_NOISE = 4 };

/* Where the caller's map mask waits. BP has no halves, so it is the least missed. */
enum { MASK_REGISTER = X86_BP };

/* Enough equal words in a row for REP, and the states that reach the first. */
typedef struct Code16Repeat {
    size_t first, end;
    Code16Beam beam;
} Code16Repeat;

typedef struct Code16Search {
    const Code16Writes *writes;
    size_t last_mask;   /* from this write on, the registers that serve the map mask are free */
    unsigned rotations; /* of the caller's mask, so far */
    bool noisy;
    uint32_t width;
    Code16Reuse reuse;
    Code16Prices prices;
    Code16Selector selector;
    Buffer history;            /* of Code16Links */
    size_t run_first, run_end; /* the run that the search is in */

    /* These are kept for the last few writes, by the write's number. */
    Code16Beam stored[4];       /* everything before the write is stored */
    Code16Beam skipped[2];      /* and DI has skipped to it, at the start of a run */
    const Code16Beam *ready[2]; /* the one of those two that has DI at the write */
    Code16Repeat repeats[2];

    Code16Beam overshot; /* DI has skipped past a run that is yet to be stored */
} Code16Search;

/* ---- Beams ---- */

static Code16Beam *stored_before(Code16Search *search, size_t write)
{
    return &search->stored[write % COUNT_OF(search->stored)];
}

static void empty_beam(Code16Beam *beam)
{
    beam->count = 0;
    beam->best_rank = beam->limit = INT32_MAX;
    memset(beam->key_filter, 0, sizeof beam->key_filter);
}

static void lay_out_beams(Code16Beam *beams, size_t count)
{
    for (Code16Beam *beam = beams; beam < beams + count; beam++) {
        for (size_t i = 0; i < WIDEST_BEAM; i++)
            beam->states[i] = &beam->places[i];
        beam->vacant = &beam->places[WIDEST_BEAM];
    }
}

static void swap_states(Code16Beam *beam, uint32_t one, uint32_t other)
{
    Code16State *const state = beam->states[one];
    const int32_t rank = beam->ranks[one];
    beam->states[one] = beam->states[other];
    beam->ranks[one] = beam->ranks[other];
    beam->states[other] = state;
    beam->ranks[other] = rank;
}

static void open_beam(Code16Search *search, Code16Beam *beam, size_t write, bool skipped)
{
    const Code16Writes *writes = search->writes;
    code16_pass_uses(&search->reuse, write, skipped);
    empty_beam(beam);
    search->selector.to = beam;
    search->selector.width = search->width;
    search->selector.next_address = write < writes->count ? writes->items[write].address : UNKNOWN;
    search->selector.next_value = write < writes->count ? writes->items[write].value : 0;
}

/*
 * Drops the states that have fallen behind, and moves the latest ops of the rest to the history.
 * The best goes first, so that the next beam soon has a tight limit.
 */
static void close_beam(Code16Search *search, Code16Beam *beam)
{
    const int32_t limit = beam->best_rank + (beam->count ? search->selector.costs.margin : 0);
    Code16Link *links = (void *)buffer_room(&search->history, beam->count * sizeof *links);
    const uint32_t first = (uint32_t)(search->history.size / sizeof *links);
    uint32_t added = 0;
    for (uint32_t i = 0; i < beam->count;) {
        if (beam->ranks[i] > limit) {
            swap_states(beam, i, --beam->count);
            continue;
        }
        Code16Link *link = &beam->states[i]->link;
        if (link->count > 0) {
            links[added] = *link;
            link->previous = first + added++;
            link->count = 0;
        }
        if (beam->ranks[i] < beam->ranks[0])
            swap_states(beam, i, 0);
        i++;
    }
    search->history.size += added * sizeof *links;
}

static void copy_states(Code16Beam *to, const Code16Beam *from)
{
    to->count = from->count;
    for (uint32_t i = 0; i < from->count; i++)
        *to->states[i] = *from->states[i];
}

/* ---- Stores ---- */

static Code16Wanted wanted_byte(const Code16Writes *writes, size_t write)
{
    return (Code16Wanted){writes->items[write].value, LOW};
}

static Code16Wanted wanted_word(const Code16Writes *writes, size_t write)
{
    return (Code16Wanted){word_at(writes, write), LOW | HIGH};
}

static void bring_di_to(Code16Search *search, size_t write)
{
    Code16Beam *beam = stored_before(search, write);
    if (write == search->run_first) {
        const Code16Beam *from = beam;
        beam = &search->skipped[write % 2];
        open_beam(search, beam, write, true);
        select_skip(&search->selector, from);
        close_beam(search, beam);
    }
    search->ready[write % 2] = beam;
}

static void look_for_repeat(Code16Search *search, size_t write)
{
    Code16Repeat *repeat = &search->repeats[write % 2];
    if (write < repeat->end || search->ready[write % 2]->count == 0)
        return;
    size_t end = write;
    while (end + 2 <= search->run_end &&
           word_at(search->writes, end) == word_at(search->writes, write))
        end += 2;
    if ((end - write) / 2 >= search->selector.costs.shortest_repeat) {
        repeat->first = write;
        repeat->end = end;
        copy_states(&repeat->beam, search->ready[write % 2]);
    }
}

/* Whether a lone byte here could save a load, by being in AL or by lining up an equal pair. */
static bool lone_byte_may_pay(const Code16Search *search, size_t write)
{
    const Code16Writes *writes = search->writes;
    const Code16Write *at = &writes->items[write];
    const bool last = write + 2 >= writes->count;
    if (write == search->run_first)
        return !search->noisy;
    if (at[0].value == at[1].value)
        return at[-1].value != at[0].value;
    return (write >= 2 && at[-2].value == at[0].value) || (!last && at[1].value == at[2].value);
}

/* A short run can be stored by a short offset back from the next, best after a long skip. */
static void store_from_next_run(Code16Search *search, size_t end)
{
    const Code16Writes *writes = search->writes;
    const size_t first = search->run_first;
    const Code16Write *run = &writes->items[first], *next = &writes->items[end];
    if (end - first > 2 || end == writes->count || next->map_mask ||
        !x86_fits_byte(run->address - next->address) ||
        (!writes->thorough && first > 0 && !run->map_mask &&
         x86_fits_byte(run->address - run[-1].address)))
        return;
    Code16Selector *selector = &search->selector;
    empty_beam(selector->to = &search->overshot);
    select_skip(selector, stored_before(search, first));
    close_beam(search, &search->overshot);
    selector->to = stored_before(search, end);
    select_offset_store(selector, &search->overshot, run->address,
                        end - first == 2 ? wanted_word(writes, first) : wanted_byte(writes, first));
}

/* Fills the beam of the states that have stored all before `end`. */
static void store_up_to(Code16Search *search, size_t end)
{
    const Code16Writes *writes = search->writes;
    const Code16Selector *selector = &search->selector;
    const size_t done = end - search->run_first, left = search->run_end - end;
    Code16Beam *beam = stored_before(search, end);
    open_beam(search, beam, end, false);
    /* Code that stops here takes two more lone bytes than the run needs, which seldom pays. */
    if (done % 2 && left % 2)
        search->selector.width = (search->width + 1) / 2;

    if (done >= 2)
        select_word(selector, search->ready[end % 2], wanted_word(writes, end - 2));
    if (left % 2 == 0 || lone_byte_may_pay(search, end - 1))
        select_byte(selector, search->ready[(end - 1) % 2], wanted_byte(writes, end - 1),
                    left >= 2 ? wanted_word(writes, end) : (Code16Wanted){0});
    const Code16Repeat *repeat = &search->repeats[end % 2];
    if (repeat->end == end)
        select_repeat(selector, &repeat->beam, wanted_word(writes, repeat->first),
                      (uint16_t)((end - repeat->first) / 2));
    if (left == 0) {
        select_offset_store(selector, stored_before(search, end - 1),
                            writes->items[end - 1].address, wanted_byte(writes, end - 1));
        if (done >= 2)
            select_offset_store(selector, stored_before(search, end - 2),
                                writes->items[end - 2].address, wanted_word(writes, end - 2));
        store_from_next_run(search, end);
    }
    close_beam(search, beam);
}

/* ---- The map mask ---- */

/* `reserved` has a bit for each register that instruction selection must leave alone. */
static void reserve_registers(Code16Selector *selector, unsigned reserved)
{
    reserved |= (unsigned)selector->copies << X86_SI;
    selector->free_count = 0;
    for (size_t i = 0; i < SPARES; i++)
        if (!(reserved >> spares[i] & 1))
            selector->free[selector->free_count++] = spares[i];
}

/* Adds an op to every state that has stored all before the write; OP_SET sets the write's mask. */
static void add_before(Code16Search *search, size_t write, Code16OpKind kind)
{
    Code16Beam *beam = stored_before(search, write), *from = &search->skipped[write % 2];
    copy_states(from, beam);
    open_beam(search, beam, write, false);
    if (kind == OP_SET)
        select_map_mask(&search->selector, from, search->writes->items[write].map_mask);
    else
        select_op(&search->selector, from, (Code16Op){.kind = (uint8_t)kind, .reg = MASK_REGISTER});
    close_beam(search, beam);
}

/* The caller's mask is exchanged into AX and back again, so AX ends as it was. */
static void rotate_mask(Code16Search *search, size_t write, unsigned rotations)
{
    if (write > 0)
        add_before(search, write, OP_EXCHANGE);
    for (; search->rotations < rotations; search->rotations++) {
        add_before(search, write, OP_ROTATE);
        add_before(search, write, OP_ADD_CARRY);
    }
    add_before(search, write, OP_OUT);
    if (search->last_mask > 0)
        add_before(search, write, OP_EXCHANGE);
}

static void change_mask(Code16Search *search, size_t write)
{
    const unsigned mask = search->writes->items[write].map_mask;
    const bool keeps_mask = search->writes->items[search->last_mask].map_mask >= MASK_ROTATED;
    reserve_registers(&search->selector, 1U << X86_DX | (unsigned)keeps_mask << MASK_REGISTER);
    if (mask >= MASK_ROTATED) {
        rotate_mask(search, write, mask - MASK_ROTATED);
    } else {
        if (keeps_mask && write == 0)
            add_before(search, write, OP_EXCHANGE);
        add_before(search, write, OP_SET);
    }
    if (write == search->last_mask)
        reserve_registers(&search->selector, 0);
}

/* ---- The routine ---- */

/* `queue` is what the routine's setup leaves. Returns the cheapest state that makes every write. */
static const Code16State *run_search(Code16Search *search, int32_t queue)
{
    const Code16Writes *writes = search->writes;
    for (size_t i = 0; i < writes->count; i++) {
        search->last_mask = writes->items[i].map_mask ? i : search->last_mask;
        search->selector.last_address =
            max32(search->selector.last_address, writes->items[i].address);
    }
    /* A rotation can move every address on by one. */
    if (writes->count > 0 && writes->items[search->last_mask].map_mask >= MASK_ROTATED)
        search->selector.last_address--;
    reserve_registers(&search->selector, 0);
    buffer_zeros(&search->history, sizeof(Code16Link));
    lay_out_beams(search->stored, COUNT_OF(search->stored));
    lay_out_beams(search->skipped, COUNT_OF(search->skipped));
    lay_out_beams(&search->overshot, 1);
    for (size_t i = 0; i < COUNT_OF(search->repeats); i++)
        lay_out_beams(&search->repeats[i].beam, 1);
    Code16Beam *start = stored_before(search, 0);
    start->count = 1;
    start->states[0]->queue = queue;
    for (unsigned reg = 0; reg < X86_REGS; reg++)
        start->states[0]->regs[reg] = reg == X86_DI ? 0 : UNKNOWN;
    if (writes->callers_mask)
        start->states[0]->regs[X86_AX] = writes->callers_mask | UNKNOWN_HIGH;

    for (size_t write = 0; write < writes->count; write++) {
        if (write == search->run_end) {
            search->run_first = write;
            search->run_end = end_of_write_run(writes, write);
        }
        if (writes->items[write].map_mask)
            change_mask(search, write);
        bring_di_to(search, write);
        look_for_repeat(search, write);
        store_up_to(search, write + 1);
    }
    const Code16Beam *last = stored_before(search, writes->count);
    const Code16State *best = last->states[0];
    for (uint32_t i = 1; i < last->count; i++)
        if (last->states[i]->cost < best->cost)
            best = last->states[i];
    return best;
}

/* A state's links lead backwards, so they are turned round first. */
static void emit_state(Code16Search *search, const Code16State *state, Code16Output *output)
{
    Code16Link *links = (void *)search->history.data;
    uint32_t first = 0;
    for (uint32_t at = state->link.previous, before; at; first = at, at = before) {
        before = links[at].previous;
        links[at].previous = first;
    }
    for (uint32_t at = first; at; at = links[at].previous)
        for (uint32_t i = 0; i < links[at].count; i++)
            code16_emit(output, links[at].ops[i]);
}

/* Its last two bytes are for the distance to the data. Returns the queue that it leaves. */
static int32_t point_at_data(const X86Timing *timing, Buffer *code)
{
    const X86Emitter x86 = {code, X86_8086};
    x86_mov_from_segment(x86, X86_BX, X86_CS);
    x86_mov_to_segment(x86, X86_DS, X86_BX);
    x86_arithmetic_imm(x86, X86_ADD, X86_SI, INT16_MAX);
    X86Clock clock = {.timing = timing};
    for (size_t at = 0; at < code->size;)
        at += x86_step(&clock, (Bytes){code->data + at, code->size - at}, false, 0);
    return clock.queue;
}

void code16_compile(const X86CostModel *model, const Code16Writes *writes, Arena *scratch,
                    Buffer *out)
{
    const Code16Costs *costs = &model->code16;
    Code16Search *search = ARENA_NEW(scratch, Code16Search, 1);
    code16_find_uses(&search->reuse, costs, writes, scratch);
    /* Fresh words are what MOVS is for, but it needs setting up, and takes SI from the spares. */
    const size_t fresh_words = search->reuse.fresh_words;
    const bool copies =
        fresh_words > costs->words_to_repay_setup + writes->count / costs->writes_to_repay_si;
    const bool noisy = fresh_words > writes->count / WRITES_PER_FRESH_WORD_IN_NOISE;
    search->writes = writes;
    search->noisy = noisy;
    search->history.arena = scratch;
    search->width = (noisy ? NARROW_BEAM : WIDE_BEAM) * (writes->thorough ? 2U : 1U);
    search->selector =
        (Code16Selector){*costs, model->timing, &search->prices, &search->reuse, .copies = copies};
    code16_price_ops(&search->prices, model, copies, scratch);

    Code16Output output = {.code.arena = scratch, .data.arena = scratch, .copies = copies};
    const int32_t queue = copies ? point_at_data(model->timing, &output.code) : 0;
    const size_t setup_size = output.code.size;
    emit_state(search, run_search(search, queue), &output);
    x86_op((X86Emitter){&output.code, X86_8086}, X86_OP_RETF);
    if (copies)
        store_u16(output.code.data + setup_size - 2, (int64_t)output.code.size);
    buffer_add(out, output.code.data, output.code.size);
    if (output.data.size > 0)
        buffer_add(out, output.data.data, output.data.size);
}

size_t code16_list_columns(Code16Write *writes, const Picture *picture, int32_t first,
                           int32_t stride, int32_t pitch)
{
    size_t count = 0;
    for (int32_t y = 0; y < picture->box.h; y++) {
        const Pixel *row = picture_row(picture, y);
        for (int32_t x = first, address = y * pitch; x < picture->box.w; x += stride, address++)
            if (row[x] != PIXEL_CLEAR)
                writes[count++] = (Code16Write){(uint16_t)address, (uint8_t)row[x], 0};
    }
    return count;
}
