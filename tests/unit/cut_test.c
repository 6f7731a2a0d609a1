/* The cutter, against a search that tries every place for every entry. */
#include "test.h"

#include "hardware/cut.h"

enum { MARGIN = 48, MOST_ROWS = 256 };

static const CutRule nes = {.w = 8, .h = 8, .flips = true}, amiga = {.w = 16};
static const CutRule rules[] = {{.w = 8, .h = 8, .flips = true},
                                {.w = 8, .h = 16, .flips = true},
                                {.w = 24, .h = 21},
                                {.w = 12, .h = 21},
                                {.w = 48, .h = 42},
                                {.w = 16}};

typedef struct Canvas {
    int w, h;
    uint8_t *pixels;
} Canvas;

static Canvas blank(int w, int h)
{
    return (Canvas){w, h, NEW(uint8_t, w * h)};
}

static void fill(Canvas canvas, Rect box, uint8_t value)
{
    box = rect_intersection(box, (Rect){0, 0, canvas.w, canvas.h});
    for (int y = box.y; y < box.y + box.h; y++)
        memset(canvas.pixels + y * canvas.w + box.x, value, (size_t)box.w);
}

static Canvas blots(int w, int h, int count, int largest)
{
    const Canvas canvas = blank(w, h);
    for (int i = 0; i < count; i++) {
        Rect blot;
        blot.x = random_in(0, w - 1);
        blot.y = random_in(0, h - 1);
        blot.w = random_in(1, largest);
        blot.h = random_in(1, largest);
        fill(canvas, blot, 1);
    }
    return canvas;
}

static Canvas moved(Canvas canvas, Point by)
{
    const Canvas to = blank(canvas.w + by.x, canvas.h + by.y);
    for (int y = 0; y < canvas.h; y++)
        memcpy(to.pixels + (y + by.y) * to.w + by.x, canvas.pixels + y * canvas.w,
               (size_t)canvas.w);
    return to;
}

/* Holds that the cut is one that the chip can show, and that it covers everything. */
static CutEntries checked_cut(CutRule rule, Canvas canvas)
{
    const CutEntries cut =
        cut_layer(&test_arena, &rule, &(CutLayer){canvas.w, canvas.h, canvas.pixels});
    const Canvas left = moved(canvas, (Point){0});
    for (size_t i = 0; i < cut.count; i++) {
        const Rect entry = cut.entries[i];
        ck_assert(entry.w == rule.w && (rule.h ? entry.h == rule.h : entry.h > 0));
        ck_assert(i == 0 || cut.entries[i - 1].y <= entry.y);
        fill(left, entry, 0);
    }
    ck_assert_ptr_null(memchr(left.pixels, 1, (size_t)left.w * (size_t)left.h));
    return cut;
}

static int load_of(CutEntries cut)
{
    int most = 0;
    for (size_t i = 0; i < cut.count; i++) {
        int load = 0;
        for (size_t j = 0; j <= i; j++)
            load += cut.entries[j].y + cut.entries[j].h > cut.entries[i].y;
        most = max32(most, load);
    }
    return most;
}

/* Whether so many entries can cover the canvas, with at most `load` on a row. */
static bool can_cover(CutRule rule, Canvas canvas, int entries, int load, // NOLINT(*-recursion)
                      int *loads)
{
    const size_t area = (size_t)canvas.w * (size_t)canvas.h;
    const uint8_t *first = memchr(canvas.pixels, 1, area);
    if (!first || !entries)
        return !first;
    const int x = (int)(first - canvas.pixels) % canvas.w;
    const int y = (int)(first - canvas.pixels) / canvas.w;
    /* Starting above the first pixel can only help the load. */
    const int highest = load < MOST_ROWS ? y - rule.h + 1 : y;
    uint8_t rest[1024];
    bool found = false;
    for (int top = y; top >= highest && !found; top--) {
        bool fits = true;
        for (int row = top; row < top + rule.h; row++)
            fits &= ++loads[row] <= load;
        for (int left = x - rule.w + 1; left <= x && fits && !found; left++) {
            const Canvas next = {canvas.w, canvas.h, memcpy(rest, canvas.pixels, area)};
            fill(next, (Rect){left, top, rule.w, rule.h}, 0);
            found = can_cover(rule, next, entries - 1, load, loads);
        }
        for (int row = top; row < top + rule.h; row++)
            loads[row]--;
    }
    return found;
}

TEST_EACH(every_rule_covers_any_figure_alike_wherever_it_lies, COUNT_OF(rules))
{
    seed_random(turn + 1);
    for (int i = 0; i < 8; i++) {
        const Canvas canvas = blots(1 + 11 * i, 70 - 9 * i, 3 * i + 1, 12);
        const CutEntries cut = checked_cut(rules[turn], canvas);
        const CutEntries again = checked_cut(rules[turn], moved(canvas, (Point){12, 6}));
        ck_assert_uint_eq(again.count, cut.count);
        for (size_t j = 0; j < cut.count; j++)
            ck_assert(rect_contains(again.entries[j], rect_moved(cut.entries[j], 12, 6)));
    }
    ck_assert_uint_eq(checked_cut(rules[turn], blank(9, 9)).count, 0);
}

TEST(no_search_finds_fewer_entries)
{
    int loads[MOST_ROWS] = {0};
    seed_random(1);
    for (int i = 0; i < 120; i++) {
        const CutRule rule = i % 2 ? nes : (CutRule){.w = 3, .h = 4};
        const Canvas canvas = i % 2 ? blots(22, 22, 9, 7) : blots(12, 14, 16, 3);
        const int count = (int)checked_cut(rule, canvas).count;
        ck_assert(can_cover(rule, canvas, count, MOST_ROWS, loads + MARGIN));
        ck_assert(!can_cover(rule, canvas, count - 1, MOST_ROWS, loads + MARGIN));
    }
}

TEST(no_search_finds_a_lower_load)
{
    int loads[MOST_ROWS] = {0};
    seed_random(2);
    for (int i = 0; i < 200; i++) {
        const CutRule rule = {.w = 3, .h = 3};
        const Canvas canvas = blots(9, 9, 7, 3);
        const CutEntries cut = checked_cut(rule, canvas);
        ck_assert(can_cover(rule, canvas, (int)cut.count, load_of(cut), loads + MARGIN));
        ck_assert_msg(!can_cover(rule, canvas, (int)cut.count, load_of(cut) - 1, loads + MARGIN),
                      "figure %d", i);
    }
}

TEST(entries_with_slack_meet_on_a_flipped_pattern)
{
    /* A hook and its mirror image, each with room to slide. */
    const Canvas canvas = blank(40, 5);
    fill(canvas, (Rect){0, 0, 1, 5}, 1);
    fill(canvas, (Rect){0, 0, 3, 1}, 1);
    fill(canvas, (Rect){39, 0, 1, 5}, 1);
    fill(canvas, (Rect){37, 0, 3, 1}, 1);
    const CutEntries cut = checked_cut(nes, canvas);
    ck_assert_uint_eq(cut.count, 2);
    ck_assert_int_eq(cut.entries[0].y, cut.entries[1].y);
    ck_assert_int_eq(cut.entries[0].x + cut.entries[1].x + nes.w, canvas.w);
}

TEST(a_mirror_image_gets_the_mirrored_cut)
{
    seed_random(3);
    const Canvas canvas = blots(40, 40, 20, 9), mirror = blank(40, 40);
    for (int i = 0; i < 40 * 40; i++)
        mirror.pixels[i] = canvas.pixels[i / 40 * 40 + 39 - i % 40];
    const CutEntries cut = checked_cut(nes, canvas), other = checked_cut(nes, mirror);
    size_t twins = 0;
    for (const Rect *a = cut.entries; a < cut.entries + cut.count; a++) {
        for (const Rect *b = other.entries; b < other.entries + other.count; b++)
            twins += a->y == b->y && a->x + b->x + nes.w == canvas.w;
    }
    ck_assert_uint_eq(twins, cut.count);
}

TEST(tall_entries_take_the_fewest_rows)
{
    /* A post in a floor: the border must not split the post. */
    const Canvas canvas = blank(28, 30);
    fill(canvas, (Rect){0, 28, 28, 2}, 1);
    fill(canvas, (Rect){14, 0, 4, 30}, 1);
    const CutEntries cut = checked_cut(amiga, canvas);
    ck_assert_uint_eq(cut.count, 2);
    ck_assert_int_eq(cut.entries[0].h + cut.entries[1].h, 32);
}

TEST(blocks_of_a_large_layer_meet_without_waste)
{
    const Canvas canvas = blank(24 * 12, 21 * 13);
    fill(canvas, (Rect){0, 0, canvas.w, canvas.h}, 1);
    ck_assert_uint_eq(checked_cut(rules[2], canvas).count, 12 * 13);
}
