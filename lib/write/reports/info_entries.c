/* The part of `info` that shows how hardware sprites were cut, and what they ask of a scanline. */
#include "bank/scanlines.h"
#include "tables/tables.h"
#include "write/write.h"

typedef struct Demand {
    int32_t least, most;
    size_t patterns;
    ScanlineLoad heaviest;
    uint32_t heaviest_frame;
} Demand;

static size_t count_patterns(Arena *arena, const Bank *bank, const BankSprite *sprite)
{
    Table seen = {.arena = arena};
    for (uint32_t f = 0; f < sprite->frame_count; f++)
        for (unsigned flip = 0; flip < FLIP_COUNT; flip++) {
            const View view = bank_view(bank, sprite->first_frame + f, flip);
            for (uint32_t p = 0; p < view.piece_count; p++) {
                const Bytes pattern = bank_block(bank, bank_piece(bank, &view, p).first_slot);
                table_put_hashed(&seen, pattern, hash_bytes(pattern), 0);
            }
        }
    return seen.count;
}

static Demand demand_of(Arena *arena, const Bank *bank, const BankSprite *sprite)
{
    Demand demand = {.least = INT32_MAX, .patterns = count_patterns(arena, bank, sprite)};
    for (uint32_t f = 0; f < sprite->frame_count; f++) {
        const View view = bank_view(bank, sprite->first_frame + f, 0);
        const ScanlineLoad load = view_load(arena, bank, &view);
        demand.least = min32(demand.least, load.slots);
        demand.most = max32(demand.most, load.slots);
        if (load.most > demand.heaviest.most) {
            demand.heaviest = load;
            demand.heaviest_frame = f;
        }
    }
    return demand;
}

/* How many rows from this one on have the same load. */
static int32_t load_run(const ScanlineLoad *load, int32_t row)
{
    int32_t end = row;
    while (end < load->rows.h && load->on_row[end] == load->on_row[row])
        end++;
    return end - row;
}

void add_entry_loads(Work *work, const Bank *bank, int name_width, Buffer *out)
{
    if (!bank_has_layout(bank, SPR_LAYOUT_HARDWARE))
        return;
    buffer_printf(out, "\n%-*s %8s %8s %9s %6s  %s\n", name_width, "sprite", "entries", "patterns",
                  "on a line", "frame", "its load from the top, as entries x lines");
    for (uint32_t s = 0; s < bank->sprite_count; s++) {
        arena_clear(work->scratch);
        const BankSprite sprite = bank_sprite(bank, s);
        const Demand demand = demand_of(work->scratch, bank, &sprite);
        const ScanlineLoad *load = &demand.heaviest;
        if (!demand.most)
            continue;
        const char *entries = demand.least == demand.most
                                  ? arena_printf(work->scratch, "%d", demand.most)
                                  : arena_printf(work->scratch, "%d-%d", demand.least, demand.most);
        buffer_printf(out, "%-*s %8s %8zu %4d of %d %6u ", name_width, sprite.name, entries,
                      demand.patterns, load->most, bank->target->layout->line_slots,
                      demand.heaviest_frame);
        for (int32_t row = 0; row < load->rows.h; row += load_run(load, row))
            buffer_printf(out, " %dx%d", load->on_row[row], load_run(load, row));
        buffer_text(out, "\n");
    }
}
