/* A bank for people to read: a build's summary, and the table of `info`. */
#include "bank/scanlines.h"
#include "check/canvas.h"
#include "model/source.h"
#include "tables/tables.h"
#include "write/write.h"

#include <string.h>

static void add_overview(Buffer *out, const Bank *bank)
{
    buffer_printf(out, "%s: %u sprite%s, ", target_title(out->arena, bank->target),
                  bank->first_tileset, plural(bank->first_tileset));
    if (bank->maps.count)
        buffer_printf(out, "%zu map%s, ", bank->maps.count, plural(bank->maps.count));
    buffer_printf(out, "%u frame%s, %d colour%s, %zu bytes", bank->frame_count,
                  plural(bank->frame_count), bank->palette.count,
                  plural((size_t)bank->palette.count), bank->file.size);
    if (bank_is_compressed(bank))
        buffer_printf(out, " (%zu as a compressed .spr)", bank->stored.size);
}

/* Colours that a VGA shows alike. They keep their own indices, for screens with more bits. */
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

/* Ends a summary. */
static const char *with_colour_notes(Buffer out, const Model *model)
{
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

const char *render_summary(Work *work, const Bank *bank, const Model *model)
{
    Buffer out = {.arena = work->arena};
    add_overview(&out, bank);
    buffer_text(&out, "; checked\n");
    return with_colour_notes(out, model);
}

const char *render_palette_summary(Work *work, const Target *target, const Model *model)
{
    bool used[PALETTE_SIZE] = {0};
    mark_used_indices(model, used);
    int32_t used_count = 0;
    for (size_t i = 0; i < PALETTE_SIZE; i++)
        used_count += used[i];
    const int32_t count = max32(model->palette.count, 1);
    Buffer out = {.arena = work->arena};
    buffer_printf(&out, "%s: a palette of %d colour%s, %d in use\n",
                  target_title(work->arena, target), count, plural((size_t)count), used_count);
    return with_colour_notes(out, model);
}

/* ---- The table of sprites ---- */

typedef struct SpriteTotals {
    size_t bytes, fallback_bytes, shape_bytes, cycles, most_cycles, drawn_frames;
    const char *format;
    Point size;
} SpriteTotals;

/* A payload counts for the first sprite that has it. `seen` has a bit for each byte of the file. */
static size_t new_bytes(const Bank *bank, Bytes block, uint8_t *seen)
{
    return block.size && bit_claim(seen, bank_offset(bank, block)) ? block.size : 0;
}

static void count_bytes(const Bank *bank, const View *view, uint8_t *seen, SpriteTotals *totals)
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
        for (uint32_t phase = 0; phase < (uint32_t)bank->target->alignments; phase++)
            cycles += bank_cycles(bank, &piece, phase, work->scratch);
        arena_clear(work->scratch);
    }
    return cycles / (size_t)max32(bank->target->alignments, 1);
}

static SpriteTotals sprite_totals(Work *work, const Bank *bank, const BankSprite *sprite,
                                  uint8_t *seen)
{
    const bool composite = bank_is_composite(bank, sprite);
    const bool has_payloads = !composite || bank->target->cells;
    SpriteTotals totals = {0};
    for (uint32_t f = sprite->first_frame; f < sprite->first_frame + sprite->frame_count; f++) {
        const Rect box = bank_frame(bank, f).box;
        totals.size = (Point){max32(totals.size.x, box.w), max32(totals.size.y, box.h)};
        for (unsigned flip = 0; has_payloads && flip < FLIP_COUNT; flip++) {
            const View view = bank_view(bank, f, flip);
            count_bytes(bank, &view, seen, &totals);
        }
        for (unsigned flip = 0; flip < FLIP_COUNT; flip++)
            for (int32_t at = 0; at < bank->target->alignments && bank_view(bank, f, flip).stored;
                 at++)
                totals.shape_bytes +=
                    new_bytes(bank, bank_shape(bank, f, flip, (uint32_t)at), seen);
        const View view = bank_view(bank, f, 0);
        const size_t cycles = view_cycles(work, bank, &view);
        totals.cycles += cycles;
        totals.most_cycles = cycles > totals.most_cycles ? cycles : totals.most_cycles;
        totals.drawn_frames += view.piece_count > 0;
    }
    if (composite)
        totals.format = "composite";
    return totals;
}

/* ---- What "phases" costs: each sprite that has the choice is encoded both ways ---- */

typedef struct PhaseCost {
    size_t bytes, cycles;
} PhaseCost;

typedef struct FrameCosts {
    PhaseCost one, most;
    int32_t most_phases; /* 0 if the frame has no choice */
} FrameCosts;

typedef struct Pricing {
    const Bank *bank;
    FrameCosts *frames;
    uint32_t *twins; /* for each frame, the first that is stored just as it is */
} Pricing;

static void add_cost(const Bank *bank, const Format *format, Encoding encoding, bool timed,
                     PhaseCost *cost)
{
    const int32_t alignments = max32(bank->target->alignments, encoding.phases);
    Buffer payload = {.arena = encoding.scratch};
    size_t cycles = 0;
    for (int32_t phase = 0; phase < alignments; phase++) {
        if (phase < encoding.phases) {
            encoding.phase = phase;
            payload.size = 0;
            format_encode(format, encoding, &payload);
            cost->bytes += payload.size;
        }
        if (timed)
            cycles += payload_cycles(format, buffer_bytes(&payload), &encoding, phase);
    }
    cost->cycles += cycles / (size_t)alignments;
}

static void price_frame(Work *work, size_t index, void *shared)
{
    const Pricing *pricing = shared;
    const Bank *bank = pricing->bank;
    FrameCosts *costs = &pricing->frames[index];
    if (pricing->twins[index] != index || bank_frame_has_parts(bank, (uint32_t)index))
        return;
    for (unsigned flip = 0; flip < FLIP_COUNT; flip++) {
        const View view = bank_view(bank, (uint32_t)index, flip);
        Picture picture = {0};
        for (uint32_t p = 0; p < view.piece_count; p++) {
            const BankPiece piece = bank_piece(bank, &view, p);
            if (piece.format->most_phases <= 1 || bank->packing.planes)
                continue;
            if (!picture.pixels)
                picture = drawn_picture_in(work, bank, (uint32_t)index, flip, 0, view.box);
            if (!picture.pixels)
                return;
            Encoding encoding = {.picture = picture_part(&picture, piece.box),
                                 .phases = 1,
                                 .pitch = bank->pitch,
                                 .transparent = (uint8_t)bank->transparent,
                                 .cpu = cpu_of(bank->code),
                                 .clip = piece.clips,
                                 .scratch = work->scratch};
            add_cost(bank, piece.format, encoding, !flip, &costs->one);
            encoding.phases = costs->most_phases = piece.format->most_phases;
            add_cost(bank, piece.format, encoding, !flip, &costs->most);
        }
    }
}

/* Equal payloads are stored once, so frames can be alike only if they start with the same one. */
static uint32_t *find_twins(Arena *arena, const Bank *bank)
{
    uint32_t *twins = ARENA_NEW(arena, uint32_t, bank->frame_count);
    Table firsts = {.arena = arena};
    for (uint32_t f = 0; f < bank->frame_count; f++) {
        const View view = bank_view(bank, f, 0);
        twins[f] = f;
        if (!view.piece_count || bank_frame_has_parts(bank, f))
            continue;
        const Bytes payload = bank_block(bank, bank_piece(bank, &view, 0).first_slot);
        const uint32_t first = (uint32_t)table_put_bytes(&firsts, payload, f);
        if (first != f && bank_frames_alike(bank, f, first))
            twins[f] = first;
    }
    return twins;
}

static void add_row(Buffer *out, int width, const BankSprite *sprite, const FrameCosts *frames)
{
    FrameCosts total = {0};
    size_t priced = 0;
    for (const FrameCosts *frame = frames; frame < frames + sprite->frame_count; frame++) {
        priced += frame->most_phases > 0;
        total.most_phases = max32(total.most_phases, frame->most_phases);
        total.one =
            (PhaseCost){total.one.bytes + frame->one.bytes, total.one.cycles + frame->one.cycles};
        total.most = (PhaseCost){total.most.bytes + frame->most.bytes,
                                 total.most.cycles + frame->most.cycles};
    }
    if (priced)
        buffer_printf(out, "%-*s  %d: %8zu bytes %8zu cycles   1: %8zu bytes %8zu cycles\n", width,
                      sprite->name, total.most_phases, total.most.bytes, total.most.cycles / priced,
                      total.one.bytes, total.one.cycles / priced);
}

static void add_phase_prices(Work *work, const Bank *bank, int name_width, Buffer *out)
{
    Pricing pricing = {bank, ARENA_NEW(work->arena, FrameCosts, bank->frame_count),
                       find_twins(work->arena, bank)};
    work_parallel(work, bank->frame_count, price_frame, &pricing);
    for (uint32_t f = 0; f < bank->frame_count; f++)
        pricing.frames[f] = pricing.frames[pricing.twins[f]];
    Buffer rows = {.arena = work->arena};
    for (uint32_t s = 0; s < bank->sprite_count; s++) {
        const BankSprite sprite = bank_sprite(bank, s);
        add_row(&rows, name_width, &sprite, pricing.frames + sprite.first_frame);
    }
    if (rows.size)
        buffer_printf(out, "\nThe price of \"phases\", either way:\n%s", buffer_string(&rows));
}

/* ---- How hardware sprites were cut, and what they ask of a scanline ---- */

typedef struct EntryDemand {
    int32_t least, most;
    size_t patterns;
    ScanlineLoad heaviest;
    uint32_t heaviest_frame;
} EntryDemand;

static size_t count_patterns(Arena *arena, const Bank *bank, const BankSprite *sprite)
{
    Table seen = {.arena = arena};
    for (uint32_t f = 0; f < sprite->frame_count; f++)
        for (unsigned flip = 0; flip < FLIP_COUNT; flip++) {
            const View view = bank_view(bank, sprite->first_frame + f, flip);
            for (uint32_t p = 0; p < view.piece_count; p++) {
                const Bytes pattern = bank_block(bank, bank_piece(bank, &view, p).first_slot);
                table_put_bytes(&seen, pattern, 0);
            }
        }
    return seen.count;
}

static EntryDemand demand_of(Arena *arena, const Bank *bank, const BankSprite *sprite)
{
    EntryDemand demand = {.least = INT32_MAX, .patterns = count_patterns(arena, bank, sprite)};
    for (uint32_t f = 0; f < sprite->frame_count; f++) {
        const View view = bank_view(bank, sprite->first_frame + f, 0);
        const ScanlineLoad load = view_load(arena, bank, &view);
        demand.least = min32(demand.least, load.channels);
        demand.most = max32(demand.most, load.channels);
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

static void add_entry_loads(Work *work, const Bank *bank, int name_width, Buffer *out)
{
    if (!bank_has_layout(bank, SPR_LAYOUT_HARDWARE))
        return;
    buffer_printf(out, "\n%-*s %8s %8s %9s %6s  %s\n", name_width, "sprite", "entries", "patterns",
                  "on a line", "frame", "its load from the top, as entries x lines");
    for (uint32_t s = 0; s < bank->sprite_count; s++) {
        arena_clear(work->scratch);
        const BankSprite sprite = bank_sprite(bank, s);
        const EntryDemand demand = demand_of(work->scratch, bank, &sprite);
        const ScanlineLoad *load = &demand.heaviest;
        if (!demand.most)
            continue;
        const char *entries = demand.least == demand.most
                                  ? arena_printf(work->scratch, "%d", demand.most)
                                  : arena_printf(work->scratch, "%d-%d", demand.least, demand.most);
        buffer_printf(out, "%-*s %8s %8zu %4d of %d %6u ", name_width, sprite.name, entries,
                      demand.patterns, load->most, load->limit, demand.heaviest_frame);
        for (int32_t row = 0; row < load->rows.h; row += load_run(load, row))
            buffer_printf(out, " %dx%d", load->on_row[row], load_run(load, row));
        buffer_text(out, "\n");
    }
}

static void add_clocks(const Bank *bank, Buffer *out)
{
    if (!bank_clock(bank) || bank_has_layout(bank, SPR_LAYOUT_HARDWARE))
        return;
    buffer_printf(out, "\nTimes are in %s", bank_clock(bank));
    for (const Format *const *format = bank->target->formats; *format; format++)
        if ((*format)->clock && *format != bank->code && bank_has_format(bank, *format))
            buffer_printf(out, ", but those of %s code in %s", (*format)->cpu, (*format)->clock);
    buffer_text(out, ".\n");
}

static void add_named_colours(Buffer *out, const Bank *bank)
{
    int32_t width = (int32_t)strlen("colour");
    LIST_EACH (const BankColour, colour, bank->named_colours)
        width = max32(width, (int32_t)strlen(colour->name));
    if (bank->named_colours.count)
        buffer_printf(out, "\n%-*s %6s  %s\n", width, "colour", "number", "shows");
    LIST_EACH (const BankColour, colour, bank->named_colours)
        buffer_printf(out, "%-*s %6u  #%06x\n", width, colour->name, colour->number, colour->rgb);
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
        const SpriteTotals totals = sprite_totals(work, bank, &sprite, seen);
        const unsigned mirror = bank_mirror(bank, &sprite);
        buffer_printf(
            &out, "%-*s %6u %9s  %-9s %-5s %8zu %8zu %8zu %8zu %8zu\n", width, sprite.name,
            sprite.frame_count, arena_printf(work->arena, "%dx%d", totals.size.x, totals.size.y),
            totals.format ? totals.format : "blank", mirror ? flip_name(mirror) : "-", totals.bytes,
            totals.fallback_bytes, totals.shape_bytes,
            totals.drawn_frames ? totals.cycles / totals.drawn_frames : 0, totals.most_cycles);
    }
    add_clocks(bank, &out);
    add_phase_prices(work, bank, width, &out);
    add_entry_loads(work, bank, width, &out);
    add_named_colours(&out, bank);
    add_maps_table(&out, bank);
    return buffer_string(&out);
}
