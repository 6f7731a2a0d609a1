#include "code/worth.h"

#include "code/ops.h"

/* What having a word at hand saves, once. These figures come from trials on flat and shaded art. */
enum {
    WORD_SAVING = 19 * COST_OF_CYCLE / 4,
    HALF_SAVING = 2 * COST_OF_CYCLE,
    GAP_SAVING = 9 * COST_OF_CYCLE / 2,
    NEAR_GAP_SAVING = 2 * COST_OF_CYCLE, /* with an INC or DEC */
    SHORT_GAP_SAVING = 3 * COST_OF_CYCLE,
    BYTE_SAVING = 2 * COST_OF_CYCLE,
    ODD_BYTE_SAVING = COST_OF_CYCLE /* it may be the other end of the run that is left over */
};

/* Shares of a saving. */
enum {
    FULL_SHARE = 16,
    LATER_SHARE = 12,    /* from each need to the one before */
    ODD_RUN_SHARE = 11,  /* either pairing of an odd run's bytes */
    MISALIGNED_SHARE = 6 /* the less likely pairing of an even run's */
};

/* A need this many cells ahead is worth half; one further off is unlikely to be waited for. */
enum { SOON = 64 };

static Use *add_use(Worth *worth, Arena *scratch, size_t cell, uint32_t word, int32_t saving)
{
    Use *use = LIST_ADD(scratch, &worth->uses);
    *use = (Use){.need = {(uint16_t)cell, (uint16_t)saving}, .word = word};
    return use;
}

/* A register holds the negative of a gap, or of one more. */
static void add_gap(Worth *worth, Arena *scratch, size_t cell, int32_t gap)
{
    if (gap <= 2)
        return;
    const bool large = gap > INT8_MAX;
    for (int32_t excess = -large; excess <= 1 + large; excess++) {
        const bool exact = excess == 0 || excess == 1;
        add_use(worth, scratch, cell, (uint16_t) - (gap + excess),
                !large  ? SHORT_GAP_SAVING
                : exact ? GAP_SAVING
                        : NEAR_GAP_SAVING)
            ->gap = true;
    }
}

static void add_run(Worth *worth, Arena *scratch, const Pass *pass, size_t first, size_t end)
{
    if ((end - first) % 2)
        add_use(worth, scratch, first, FIRST_BYTE + (uint32_t)pass->cells[first].value,
                end - first == 1 ? BYTE_SAVING : ODD_BYTE_SAVING);
    for (size_t i = first; i + 1 < end; i++) {
        const uint16_t word = pass_word(pass, i);
        const unsigned change = i < 2 ? UINT16_MAX : word ^ pass_word(pass, i - 2);
        if (!change)
            continue;
        /* How a run's bytes will pair up is not known yet, so both ways count, in part. */
        const int32_t share = (end - first) % 2 ? ODD_RUN_SHARE
                              : (i - first) % 2 ? MISALIGNED_SHARE
                                                : FULL_SHARE;
        const bool whole = change >> 8 && change & UINT8_MAX;
        add_use(worth, scratch, i, word, (whole ? WORD_SAVING : HALF_SAVING) * share / FULL_SHARE)
            ->whole = whole;
    }
}

void worth_init(Worth *worth, const Pass *pass, Arena *scratch)
{
    *worth = (Worth){.needs = ARENA_NEW(scratch, Need, FIRST_BYTE + UINT8_MAX + 1)};
    for (int32_t i = 0; i < FADE_STEPS; i++)
        worth->fade[i] = (uint8_t)((FADE_ONE - 1) * SOON / (SOON + i));
    for (size_t first = 0, end; first < pass->count; first = end) {
        end = pass_run_end(pass, first);
        if (first > 0 && !pass->cells[first].select)
            add_gap(worth, scratch, first,
                    pass->cells[first].address - pass->cells[first - 1].address - 1);
        add_run(worth, scratch, pass, first, end);
    }
    for (size_t i = worth->uses.count; i-- > 0;) {
        Use *use = &worth->uses.items[i];
        use->next = worth->needs[use->word];
        use->need.worth = (uint16_t)(use->need.worth + worth_at(worth, use->next, use->need.cell) *
                                                           LATER_SHARE / FULL_SHARE);
        worth->needs[use->word] = use->need;
        worth->fresh_words +=
            use->whole && (!use->next.worth || use->next.cell - use->need.cell > SOON);
    }
    worth->fresh_words /= 2; /* only one of the two pairings is stored */
}

void worth_advance(Worth *worth, size_t cell, bool past_gap)
{
    for (; worth->used < worth->uses.count; worth->used++) {
        const Use *use = &worth->uses.items[worth->used];
        if (use->need.cell >= cell + (past_gap && use->gap))
            break;
        worth->needs[use->word] = use->next;
    }
    worth->cell = (uint32_t)cell;
}
