/* A bank for people to read: a build's summary, and the table of `info`. */
#include "model/source.h"
#include "write/write.h"

#include <string.h>

static const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

static void add_overview(Buffer *out, const Bank *bank)
{
    buffer_printf(out, "%s: %u sprite%s, %u frame%s, %d colour%s, %zu bytes", bank->target->name,
                  bank->sprite_count, plural(bank->sprite_count), bank->frame_count,
                  plural(bank->frame_count), bank->palette.count,
                  plural((size_t)bank->palette.count), bank->file.size);
}

/* They keep their own indices and RGB, which a game can show on a screen with more bits. */
static size_t count_vga_twins(const Model *model)
{
    const Colour *colours = model->palette.colours;
    bool used[PALETTE_SIZE] = {0};
    mark_used_indices(model, used);
    size_t twins = 0;
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        bool is_twin = false;
        for (size_t other = 0; used[i] && other < i; other++)
            is_twin |= used[other] && colours[other] != colours[i] &&
                       colour_to_dac(colours[other]) == colour_to_dac(colours[i]);
        twins += is_twin;
    }
    return twins;
}

const char *render_summary(Work *work, const Bank *bank, const Model *model)
{
    Buffer out = {.arena = work->arena};
    add_overview(&out, bank);
    buffer_text(&out, "; checked\n");
    if (model->colour_table)
        buffer_printf(&out, "colours were found in %s\n", model->colour_table);
    const size_t twins = model->gamut ? 0 : count_vga_twins(model);
    if (twins)
        buffer_printf(&out, "%zu colour%s the same as another in a VGA's 6 bits\n", twins,
                      twins == 1 ? " is" : "s are");
    if (model->moved_indices)
        buffer_printf(&out, "%u of the sheets' indices moved; their colours are the same\n",
                      model->moved_indices);
    static const char *const steps[LOSS_KINDS] = {"alpha-threshold", "colours", "nearest"};
    for (size_t i = 0; i < LOSS_KINDS; i++)
        if (model->losses[i].asked)
            buffer_printf(&out, "%s changed %llu pixel%s\n", steps[i],
                          (unsigned long long)model->losses[i].pixels,
                          plural(model->losses[i].pixels));
    return buffer_string(&out);
}

typedef struct Totals {
    size_t bytes, fallback_bytes, shape_bytes, cycles, most_cycles, drawn_frames;
    const char *format;
    Point size;
} Totals;

/* A payload counts for the first sprite that has it. `seen` has a bit for each byte of the file. */
static size_t new_bytes(const Bank *bank, Bytes block, uint8_t *seen)
{
    if (!block.size)
        return 0;
    const size_t at = bank_offset(bank, block);
    const bool known = seen[at / 8] >> at % 8 & 1;
    seen[at / 8] |= (uint8_t)(1 << at % 8);
    return known ? 0 : block.size;
}

static void count_bytes(const Bank *bank, const View *view, uint8_t *seen, Totals *totals)
{
    for (uint32_t p = 0; p < view->piece_count; p++) {
        const BankPiece piece = bank_piece(bank, view, p);
        for (uint32_t phase = 0; phase < piece.phases; phase++)
            totals->bytes += new_bytes(bank, bank_block(bank, piece.first_slot + phase), seen);
        for (uint32_t phase = 0; phase < piece.fallbacks; phase++)
            totals->fallback_bytes +=
                new_bytes(bank, bank_block(bank, piece.first_slot + piece.phases + phase), seen);
        const bool same = !totals->format || strcmp(totals->format, piece.format->name) == 0;
        totals->format = same ? piece.format->name : "mixed";
    }
}

/* The mean over the phases. */
static size_t view_cycles(Work *work, const Bank *bank, const View *view)
{
    size_t cycles = 0;
    for (uint32_t p = 0; p < view->piece_count; p++) {
        const BankPiece piece = bank_piece(bank, view, p);
        for (uint32_t phase = 0; phase < (uint32_t)bank->target->phases; phase++)
            cycles +=
                bank_cycles(bank, &piece, phase, work->scratch) / (uint32_t)bank->target->phases;
        arena_clear(work->scratch);
    }
    return cycles;
}

static Totals sprite_totals(Work *work, const Bank *bank, const BankSprite *sprite, uint8_t *seen)
{
    const bool composite = bank_is_composite(bank, sprite);
    Totals totals = {.format = composite ? "composite" : NULL};
    for (uint32_t f = sprite->first_frame; f < sprite->first_frame + sprite->frame_count; f++) {
        const Rect box = bank_frame(bank, f).box;
        totals.size = (Point){max32(totals.size.x, box.w), max32(totals.size.y, box.h)};
        for (unsigned flip = 0; !composite && flip < FLIP_COUNT; flip++) {
            const View view = bank_view(bank, f, flip);
            count_bytes(bank, &view, seen, &totals);
        }
        for (unsigned flip = 0; flip < FLIP_COUNT; flip++)
            for (int32_t at = 0; at < bank->target->phases && bank_view(bank, f, flip).stored; at++)
                totals.shape_bytes +=
                    new_bytes(bank, bank_shape(bank, f, flip, (uint32_t)at), seen);
        const View view = bank_view(bank, f, 0);
        const size_t cycles = view_cycles(work, bank, &view);
        totals.cycles += cycles;
        totals.most_cycles = cycles > totals.most_cycles ? cycles : totals.most_cycles;
        totals.drawn_frames += view.piece_count > 0;
    }
    return totals;
}

const char *render_info_table(Work *work, const Bank *bank)
{
    Buffer out = {.arena = work->arena};
    uint8_t *seen = ARENA_NEW(work->arena, uint8_t, bank->file.size / 8 + 1);
    int32_t width = (int32_t)strlen("sprite");
    for (uint32_t s = 0; s < bank->sprite_count; s++)
        width = max32(width, (int32_t)strlen(bank_sprite(bank, s).name));
    add_overview(&out, bank);
    buffer_printf(&out, "\n\n%-*s %6s %9s  %-9s %-5s %8s %8s %8s %8s %8s\n", width, "sprite",
                  "frames", "size", "format", "flips", "bytes", "fallback", "erasing", "cycles",
                  "at most");
    for (uint32_t s = 0; s < bank->sprite_count; s++) {
        const BankSprite sprite = bank_sprite(bank, s);
        const Totals totals = sprite_totals(work, bank, &sprite, seen);
        const unsigned mirror = bank_mirror(bank, &sprite);
        buffer_printf(
            &out, "%-*s %6u %9s  %-9s %-5s %8zu %8zu %8zu %8zu %8zu\n", width, sprite.name,
            sprite.frame_count, arena_printf(work->arena, "%dx%d", totals.size.x, totals.size.y),
            totals.format ? totals.format : "blank", mirror ? flip_name(mirror) : "-", totals.bytes,
            totals.fallback_bytes, totals.shape_bytes,
            totals.drawn_frames ? totals.cycles / totals.drawn_frames : 0, totals.most_cycles);
    }
    add_phase_prices(work, bank, width, &out);
    add_entry_loads(work, bank, width, &out);
    return buffer_string(&out);
}
