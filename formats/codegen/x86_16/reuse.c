/*
 * Estimates what a value in a register will save, from how soon and how often it is needed again:
 * as pixels to store, or as a distance for DI to skip. Without that, the search would never pay for
 * a load now to gain later. A wrong estimate costs only speed.
 */
#include "codegen/x86_16/search.h"

#include <stdlib.h>

/* Shares of a saving, in sixteenths. */
enum {
    FULL_SHARE = 16,
    LATER_SHARE = 12,    /* of each use's saving, that counts at the use before it */
    ODD_RUN_SHARE = 11,  /* either pairing of an odd run's bytes */
    MISALIGNED_SHARE = 6 /* the less likely pairing of an even run's */
};

/* A use this many writes ahead counts half; one further off is unlikely to be waited for. */
enum { SOON = 64 };

typedef struct Code16Use {
    Code16NextUse here, following;
    uint32_t place;   /* of its word or byte, in `next` */
    bool is_skip;     /* it comes before its write, and is over once DI is there */
    bool both_halves; /* differ from the word before */
} Code16Use;

static uint32_t place_of_word(Code16Reuse *reuse, uint16_t word)
{
    uint32_t *row = &reuse->rows[word / REUSE_ROW];
    if (!*row) {
        *row = reuse->places;
        reuse->places += REUSE_ROW;
    }
    return *row + word % REUSE_ROW;
}

static Code16Use *add_use(Code16Reuse *reuse, Arena *scratch, size_t write, uint32_t place,
                          int32_t saving)
{
    Code16Use *use = LIST_ADD(scratch, &reuse->uses);
    *use = (Code16Use){.here = {(uint16_t)write, (uint16_t)saving}, .place = place};
    return use;
}

/* A register serves a skip if it holds minus the distance, or minus one more: see skip.c. */
static void add_skip(Code16Reuse *reuse, Arena *scratch, const Code16Costs *costs, size_t write,
                     int32_t distance)
{
    if (distance <= 2)
        return;
    const bool is_long = distance > INT8_MAX;
    for (int32_t excess = -is_long; excess <= 1 + is_long; excess++) {
        const int32_t saving = !is_long                     ? costs->short_skip
                               : excess == 0 || excess == 1 ? costs->long_skip
                                                            : costs->almost_long_skip;
        add_use(reuse, scratch, write, place_of_word(reuse, (uint16_t) - (distance + excess)),
                saving)
            ->is_skip = true;
    }
}

static void add_run(Code16Reuse *reuse, Arena *scratch, const Code16Costs *costs,
                    const Code16Writes *writes, size_t first, size_t end)
{
    if ((end - first) % 2)
        add_use(reuse, scratch, first, FIRST_BYTE + (uint32_t)writes->items[first].value,
                end - first == 1 ? costs->lone_byte : costs->odd_byte);
    for (size_t i = first; i + 1 < end; i++) {
        const uint16_t word = word_at(writes, i);
        const unsigned change = i < 2 ? UINT16_MAX : word ^ word_at(writes, i - 2);
        if (!change)
            continue;
        /* How a run's bytes will pair up is not known yet, so both pairings count, in part. */
        const int32_t share = (end - first) % 2 ? ODD_RUN_SHARE
                              : (i - first) % 2 ? MISALIGNED_SHARE
                                                : FULL_SHARE;
        const bool both_halves = change >> 8 && change & UINT8_MAX;
        const int32_t saving = both_halves ? costs->word : costs->half_word;
        add_use(reuse, scratch, i, place_of_word(reuse, word), saving * share / FULL_SHARE)
            ->both_halves = both_halves;
    }
}

void code16_find_uses(Code16Reuse *reuse, const Code16Costs *costs, const Code16Writes *writes,
                      Arena *scratch)
{
    *reuse = (Code16Reuse){.places = FIRST_BYTE + REUSE_ROW};
    for (int32_t i = 0; i < FADE_WRITES; i++)
        reuse->fade[i] = (uint8_t)((FADE_ONE - 1) * SOON / (SOON + i));
    for (size_t first = 0, end; first < writes->count; first = end) {
        const Code16Write *write = &writes->items[first];
        end = end_of_write_run(writes, first);
        if (first > 0 && !write->map_mask)
            add_skip(reuse, scratch, costs, first, abs(write->address - write[-1].address - 1));
        add_run(reuse, scratch, costs, writes, first, end);
    }
    reuse->next = ARENA_NEW(scratch, Code16NextUse, reuse->places);
    for (size_t i = reuse->uses.count; i-- > 0;) {
        Code16Use *use = &reuse->uses.items[i];
        use->following = reuse->next[use->place];
        const int32_t later = faded_saving(reuse, use->following, use->here.write);
        use->here.saving = (uint16_t)(use->here.saving + later * LATER_SHARE / FULL_SHARE);
        reuse->next[use->place] = use->here;
        reuse->fresh_words += use->both_halves && (!use->following.saving ||
                                                   use->following.write - use->here.write > SOON);
    }
    reuse->fresh_words /= 2; /* only one of the two pairings is stored */
}

void code16_pass_uses(Code16Reuse *reuse, size_t write, bool skipped)
{
    for (; reuse->passed < reuse->uses.count; reuse->passed++) {
        const Code16Use *use = &reuse->uses.items[reuse->passed];
        if (use->here.write >= write + (skipped && use->is_skip))
            break;
        reuse->next[use->place] = use->following;
    }
    reuse->write = (uint32_t)write;
}
