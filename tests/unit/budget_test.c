/* "format": "auto" and "budget". */
#include "bank/knapsack.h"
#include "test.h"

#include <stdlib.h>

enum { MOST_ITEMS = 7 };

// NOLINTNEXTLINE(misc-no-recursion): as deep as there are items
static int64_t fewest_cycles(const KnapsackItem *items, int count, int64_t bytes)
{
    if (count == 0)
        return bytes < 0 ? INT32_MAX : 0;
    int64_t best = INT32_MAX;
    for (size_t p = 0; p < items->options.count; p++) {
        const KnapsackOption price = items->options.items[p];
        const int64_t cycles =
            price.cycles + fewest_cycles(items + 1, count - 1, bytes - price.bytes);
        best = cycles < best ? cycles : best;
    }
    return best;
}

TEST_EACH(the_choice_equals_an_exhaustive_search, 60)
{
    seed_random(turn);
    KnapsackItem items[MOST_ITEMS] = {0};
    const int count = random_in(1, MOST_ITEMS);
    for (int i = 0; i < count; i++)
        for (int p = random_in(1, 4); p; p--)
            *LIST_ADD(&test_arena, &items[i].options) =
                (KnapsackOption){random_in(1, 99), random_in(1, 99), 0};
    const int64_t budget = random_in(40, 90) * (int64_t)count;
    const int64_t best = fewest_cycles(items, count, budget);
    for (int i = 0; i < count; i++)
        knapsack_prune(&items[i]);
    knapsack_choose(&test_arena, items, (size_t)count, budget);
    int64_t bytes = 0, cycles = 0;
    for (int i = 0; i < count; i++) {
        bytes += items[i].options.items[items[i].chosen].bytes;
        cycles += items[i].options.items[items[i].chosen].cycles;
    }
    ck_assert_int_eq(bytes <= budget ? cycles : INT32_MAX, best < INT32_MAX ? best : INT32_MAX);
}

static const Built *build_sheet(const char *keys)
{
    return build(one_sprite(text("'cell': [24, 20], 'mirror': 'x', %s", keys)));
}

static int total_cycles(const Built *built)
{
    int cycles = 0;
    for (uint32_t f = 0; f < built->bank->frame_count; f++)
        cycles += info_at(built, text("sprites.0.frames.%u.phases.0.cycles", f))->valueint;
    return cycles;
}

TEST(a_larger_budget_buys_speed_and_is_never_passed)
{
    seed_random(1);
    save_art("a.png", art_random(24 * 12, 20, 9));
    const Built *small = build_sheet("'format': 'spans'"),
                *fast = build_sheet("'format': 'code', 'budget': 999999");
    ck_assert_int_eq(total_cycles(build_sheet("'format': 'auto'")), total_cycles(fast));
    int before = total_cycles(small) + 1;
    for (size_t step = 0; step <= 4; step++) {
        const size_t budget = small->file.size + (fast->file.size - small->file.size) * step / 4;
        const Built *built = build_sheet(text("'format': 'auto', 'budget': %zu", budget));
        ck_assert_uint_le(built->file.size, budget);
        ck_assert_int_lt(total_cycles(built), before);
        before = total_cycles(built);
    }
    ck_assert_int_eq(before, total_cycles(fast));
}

TEST(the_refusal_names_the_smallest_size_that_fits)
{
    seed_random(2);
    save_art("a.png", art_random(48, 20, 9));
    const char *said = refusal(one_sprite("'format': 'auto', 'budget': 100"));
    assert_contains(said, "nothing fits in 100 bytes");
    const long least = strtol(strstr(said, "takes ") + strlen("takes "), NULL, 10);
    ck_assert_int_eq(
        (long)build(one_sprite(text("'format': 'auto', 'budget': %ld", least)))->file.size, least);
    assert_contains(refusal(one_sprite(text("'format': 'auto', 'budget': %ld", least - 1))),
                    "nothing fits");
}

TEST(a_sprites_own_budget_holds_only_that_sprite)
{
    save_art("a.png", art_of("12345678/87654321"));
    const Built *built =
        build("{'format': 'auto', 'sprites': {'a': {'image': 'a.png', 'budget': 16},"
              " 'b': {'image': 'a.png'}}, 'transparent': 'none'}");
    assert_info(built, "sprites.0.frames.0.phases.0.format", "'indexed'");
    assert_info(built, "sprites.1.frames.0.phases.0.format", "'code'");
    assert_contains(
        refusal("{'transparent': 'none', 'sprites': {'a': {'image': 'a.png', 'budget': 15}}}"),
        "sprites.a.budget");
}

TEST(auto_leaves_out_indexed_when_no_index_is_free)
{
    Art art = art_filled(64, 8, CLEAR);
    for (int i = 0; i < 256; i++)
        art.pixels[(size_t)i * 2] = i;
    save_true_colour("a.png", art);
    const size_t as_indexed = 64 * 8, as_spans = 256 * 3 + 8 * 2;
    const char *spec = "{'sprites': {'a': {'image': 'a.png', 'format': 'auto', 'budget': %zu}}}";
    assert_contains(refusal(text(spec, as_indexed)), "nothing fits");
    assert_info(build(text(spec, as_spans)), "sprites.0.frames.0.phases.0.format", "'spans'");
}
