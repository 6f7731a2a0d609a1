#include "code/routine.h"

#include "cpu/x86_emit.h"

bool routine_should_copy(size_t fresh_words, size_t cells)
{
    enum { WORDS_TO_REPAY_SETUP = 12, CELLS_PER_WORD_TO_REPAY_SI = 14 };
    return fresh_words > WORDS_TO_REPAY_SETUP + cells / CELLS_PER_WORD_TO_REPAY_SI;
}

Routine routine_begin(bool copies, X86Reg temporary, Arena *scratch)
{
    Routine routine = {.listing = {.code.arena = scratch, .data.arena = scratch, .copies = copies}};
    for (unsigned reg = 0; reg < X86_REGS; reg++)
        routine.machine.regs[reg] = reg == X86_DI ? 0 : UNKNOWN;
    if (!copies)
        return routine;

    Buffer *code = &routine.listing.code;
    x86_mov_from_segment(code, temporary, X86_CS);
    x86_mov_to_segment(code, X86_DS, temporary);
    x86_add_placeholder(code, X86_SI);
    routine.data_offset_at = code->size - 2;

    I8088Clock clock = {0};
    for (size_t at = 0; at < code->size;)
        at += i8088_step(&clock, (Bytes){code->data + at, code->size - at}, false, 0);
    routine.machine.queue = clock.queue;
    routine.cost = (int32_t)clock.cycles * COST_OF_CYCLE + (int32_t)code->size * COST_OF_BYTE;
    return routine;
}

void routine_add(Routine *routine, Search *search, uint32_t width)
{
    const Plan plan = search_plan(search, &routine->machine, routine->listing.copies, width);
    for (size_t i = 0; i < plan.count; i++)
        op_emit(&routine->listing, plan.ops[i]);
    routine->machine = plan.end;
    routine->cost += plan.cost;
}

void routine_end(Routine *routine, Buffer *out)
{
    Listing *listing = &routine->listing;
    x86_retf(&listing->code);
    if (listing->copies)
        store_u16(listing->code.data + routine->data_offset_at, (int64_t)listing->code.size);
    buffer_add(out, listing->code.data, listing->code.size);
    if (listing->data.size > 0)
        buffer_add(out, listing->data.data, listing->data.size);
}
