/* What "phases" costs: each sprite that has the choice is priced both ways, from its pictures. */
#include "check/canvas.h"
#include "write/write.h"

typedef struct Cost {
    size_t bytes, cycles;
} Cost;

typedef struct FrameCosts {
    Cost one, most;
    int32_t most_phases; /* 0 if the frame has no choice */
} FrameCosts;

typedef struct Pricing {
    const Bank *bank;
    FrameCosts *frames;
    uint32_t *twins; /* for each frame, the first that is stored just as it is */
} Pricing;

static void add_cost(const Bank *bank, const Format *format, Encoding encoding, bool timed,
                     Cost *cost)
{
    const int32_t alignments = max32(bank->target->phases, encoding.phases);
    Buffer payload = {.arena = encoding.scratch};
    for (int32_t phase = 0; phase < alignments; phase++) {
        if (phase < encoding.phases) {
            encoding.phase = phase;
            payload.size = 0;
            format_encode(format, encoding, &payload);
            cost->bytes += payload.size;
        }
        if (timed)
            cost->cycles += payload_cycles(format, buffer_bytes(&payload), &encoding, phase) /
                            (uint32_t)alignments;
    }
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
        const uint32_t first = (uint32_t)table_put_hashed(&firsts, payload, hash_bytes(payload), f);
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
            (Cost){total.one.bytes + frame->one.bytes, total.one.cycles + frame->one.cycles};
        total.most =
            (Cost){total.most.bytes + frame->most.bytes, total.most.cycles + frame->most.cycles};
    }
    if (priced)
        buffer_printf(out, "%-*s  %d: %8zu bytes %8zu cycles   1: %8zu bytes %8zu cycles\n", width,
                      sprite->name, total.most_phases, total.most.bytes, total.most.cycles / priced,
                      total.one.bytes, total.one.cycles / priced);
}

void add_phase_prices(Work *work, const Bank *bank, int name_width, Buffer *out)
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
