/* Encodes every flip and phase of every frame, in bands where 16-bit code couldn't reach it. */
#include "bank/build.h"
#include "base/limits.h"

enum { SEGMENT_BYTES = 65535, MAX_PACKED_SIDE = 255 /* rows or units, for 8-bit counters */ };

typedef struct EncodeJob {
    const Model *model;
    const BankPlan *plan;
    EncodedFrame *frames;
} EncodeJob;

typedef struct PieceEncoder {
    Work *work;
    const Target *target;
    const Sprite *sprite;
    SpriteStorage storage;
    Encoding encoding;
    Buffer payloads;
    Arena *until_stored; /* holds the payloads until store_pieces has copied them */
    PieceList *pieces;
} PieceEncoder;

static const Format *choose_format(const PieceEncoder *encoder)
{
    const Format *format = encoder->storage.format;
    const Encoding *encoding = &encoder->encoding;
    const Target *target = encoder->target;
    /* A scene copies such a tile as it lies, and leaves out the layers that it hides. */
    if (encoder->sprite->tileset && target->solid_tiles && picture_is_solid(&encoding->picture))
        return target->solid_tiles;
    /* No surface of that pitch could show it whole, so the routine would never run. */
    if (format->blitter->fixed_pitch &&
        encoding->picture.box.w > encoding->pitch * target->alignments)
        format = format->fallback;
    return format_chosen(format, *encoding);
}

/* A piece has at most a phase for each pixel of a word, and its fallback has no more. */
enum { MOST_PAYLOADS = 2 * 16 };

/* What encoding a picture came to. If it takes one band, its payloads follow, end to end. */
typedef struct PieceHead {
    int32_t bands;
    const Format *format, *clipped;
    int32_t phases, payload_count;
    uint16_t sizes[MOST_PAYLOADS];
} PieceHead;

static PieceHead encode_payloads(const PieceEncoder *encoder, Buffer *out)
{
    const Encoding *encoding = &encoder->encoding;
    const Format *format = choose_format(encoder);
    const int32_t extent = encoding->picture.box.h * encoding->pitch;
    if (encoding->packing.planes && encoding->picture.box.h > MAX_PACKED_SIDE)
        return (PieceHead){.bands = (encoding->picture.box.h - 1) / MAX_PACKED_SIDE + 1};
    if (format->blitter->fixed_pitch && extent > SEGMENT_BYTES)
        return (PieceHead){.bands = extent / SEGMENT_BYTES + 1};
    PieceHead head = {.bands = 1,
                      .format = format,
                      .phases = min32(encoder->storage.phases, max32(format->most_phases, 1))};
    if (encoding->clip)
        head.clipped = format->fallback ? format->fallback : format;

    const int32_t fallbacks = (int32_t)SPR_FALLBACK_PHASES(format->blitter, (unsigned)head.phases);
    head.payload_count = head.phases + (head.clipped && head.clipped != format ? fallbacks : 0);
    for (int32_t i = 0; i < head.payload_count; i++) {
        const size_t start = out->size;
        Encoding phase = *encoding;
        phase.phase = i < head.phases ? i : i - head.phases;
        phase.phases = i < head.phases ? head.phases : fallbacks;
        format_encode(i < head.phases ? format : head.clipped, phase, out);
        const size_t size = out->size - start;
        if (size > SPR_MAX_BLOCK)
            return (PieceHead){.bands = (int32_t)(size / (SPR_MAX_BLOCK / 8 * 7)) + 1};
        head.sizes[i] = (uint16_t)size;
    }
    return head;
}

static CacheKey piece_key(const PieceEncoder *encoder)
{
    const Encoding *encoding = &encoder->encoding;
    const int32_t numbers[] = {
        encoder->storage.phases, encoder->sprite->tileset, encoding->pitch, encoding->transparent,
        encoding->cpu,           encoding->clip,           encoding->paper};
    CacheKey key = cache_key(encoder->work->cache, CACHE_PIECE, encoding->scratch);
    cache_key_add_pointer(&key, encoder->target);
    cache_key_add_pointer(&key, encoder->storage.format);
    CACHE_KEY_ADD(&key, numbers);
    CACHE_KEY_ADD(&key, encoding->packing);
    cache_key_add_picture(&key, &encoding->picture);
    return key;
}

/* A PieceHead and its payloads, which last until they are stored. */
static Bytes encoded_piece(PieceEncoder *encoder)
{
    const CacheKey key = piece_key(encoder);
    const Bytes known = cache_find(&key, encoder->until_stored);
    if (known.data)
        return known;
    Buffer *out = &encoder->payloads;
    out->size = 0;
    buffer_extend(out, sizeof(PieceHead));
    const PieceHead head = encode_payloads(encoder, out);
    memcpy(out->data, &head, sizeof head);
    const size_t size = head.bands == 1 ? out->size : sizeof head;
    return cache_keep(&key, (Bytes){arena_copy(encoder->until_stored, out->data, size), size});
}

/* Returns how many bands the picture needs: 1 if it has been added as a piece. */
static int32_t try_piece(PieceEncoder *encoder, Picture picture)
{
    /* No format is told where a picture lies, so its payloads serve wherever it is moved. */
    encoder->encoding.picture = picture;
    encoder->encoding.picture.box = (Rect){0, 0, picture.box.w, picture.box.h};
    Bytes rest = encoded_piece(encoder);
    const PieceHead *head = (const void *)bytes_take(&rest, sizeof *head).data;
    if (head->bands > 1)
        return head->bands;
    Arena *arena = encoder->work->arena;
    EncodedPiece piece = {picture.box, head->format, head->clipped, .phases = head->phases};
    for (int32_t i = 0; i < head->payload_count; i++) {
        const Bytes bytes = bytes_take(&rest, head->sizes[i]);
        *LIST_ADD(arena, &piece.blocks) = (PendingBlock){bytes, .hash = hash_bytes(bytes)};
    }
    *LIST_ADD(arena, encoder->pieces) = piece;
    return 1;
}

// NOLINTNEXTLINE(misc-no-recursion): each level has fewer rows or columns
static void add_pieces(PieceEncoder *encoder, Picture picture)
{
    if (encoder->sprite->trim)
        picture = picture_trimmed(&picture);
    if (rect_is_empty(picture.box))
        return;
    const SprPacking *packing = &encoder->encoding.packing;
    const int32_t step = (int32_t)SPR_PHASE_STEP(packing, (unsigned)encoder->storage.phases);
    const Rect box = picture.box;
    /* The phase and the spare unit can each add a column. */
    if (packing->planes &&
        rect_aligned(box, step).w > (MAX_PACKED_SIDE - 2) * encoder->target->alignments) {
        const int32_t half = box.w / 2;
        add_pieces(encoder, picture_part(&picture, (Rect){box.x, box.y, half, box.h}));
        add_pieces(encoder,
                   picture_part(&picture, (Rect){box.x + half, box.y, box.w - half, box.h}));
        return;
    }
    Arena *scratch = encoder->encoding.scratch;
    const CellColours *cells = encoder->target->cells;
    const int32_t needed = try_piece(encoder, cells && encoder->storage.phases == 1
                                                  ? picture_on_cells(scratch, &picture, cells->size)
                                                  : picture_aligned(scratch, &picture, step));
    const int32_t bands = min32(needed, picture.box.h);
    if (needed > 1 && bands == 1) {
        work_error(encoder->work, encoder->sprite->place,
                   "one row of %d pixels is past the limit of %u bytes in this format",
                   picture.box.w, SPR_MAX_BLOCK);
        work_hint(encoder->work, "cut the sheet into narrower frames");
    }
    for (int32_t band = 0; bands > 1 && band < bands; band++) {
        const int32_t top = picture.box.h * band / bands;
        const int32_t bottom = picture.box.h * (band + 1) / bands;
        add_pieces(encoder, picture_part(&picture, (Rect){picture.box.x, picture.box.y + top,
                                                          picture.box.w, bottom - top}));
    }
}

static PieceEncoder encoder_for(Work *work, const Model *model, const BankPlan *plan,
                                const Sprite *sprite, SpriteStorage storage, Arena *scratch)
{
    return (PieceEncoder){.work = work,
                          .target = plan->target,
                          .sprite = sprite,
                          .storage = storage,
                          .encoding = {.pitch = plan->pitch,
                                       .transparent = (uint8_t)model->transparent.value,
                                       .paper = (uint8_t)max32(model_key(model, "paper").value, 0),
                                       .clip = sprite->clip,
                                       .packing = plan->packing,
                                       .scratch = scratch},
                          .payloads.arena = scratch};
}

static bool is_encoded(const EncodeJob *job, size_t frame)
{
    const Format *format = job->plan->sprites[job->model->frame_sprites[frame]].format;
    return format && !format->place;
}

static void encode_frame(Work *work, size_t index, void *shared)
{
    const EncodeJob *job = shared;
    const uint32_t owner = job->model->frame_sprites[index];
    const Sprite *sprite = &job->model->sprites.items[owner];
    const Frame *frame = model_frame(job->model, index);
    if (!is_encoded(job, index) || frame->twin != index)
        return;
    const Picture picture = stored_picture(work->scratch, sprite, frame);
    Arena *scratch = arena_child(work->scratch);
    for (unsigned flip = 0; flip < FLIP_COUNT; flip++) {
        if (!sprite_has_flip(sprite, flip))
            continue;
        PieceEncoder encoder =
            encoder_for(work, job->model, job->plan, sprite, job->plan->sprites[owner], scratch);
        encoder.until_stored = work->handover;
        encoder.pieces = &job->frames[index].flips[flip];
        add_pieces(&encoder, picture_flipped(scratch, &picture, flip, frame->mirror));
        arena_clear(scratch);
    }
}

static void store_pieces(Table *payloads, const PieceList *pieces)
{
    for (size_t p = 0; p < pieces->count; p++)
        for (size_t b = 0; b < pieces->items[p].blocks.count; b++) {
            PendingBlock *block = &pieces->items[p].blocks.items[b];
            block->at = table_intern(payloads, block->bytes, block->hash);
            block->bytes.data = NULL;
        }
}

EncodedFrame copy_frame(Arena *arena, const EncodedFrame *frame, const Table *from, Table *to)
{
    EncodedFrame copy = *frame;
    for (PieceList *pieces = copy.flips; pieces < copy.flips + FLIP_COUNT; pieces++) {
        if (!pieces->count)
            continue;
        pieces->items = arena_copy(arena, pieces->items, pieces->count * sizeof(EncodedPiece));
        pieces->capacity = pieces->count;
        if (from == to)
            continue;
        for (EncodedPiece *piece = pieces->items; piece < pieces->items + pieces->count; piece++) {
            const size_t count = piece->blocks.capacity = piece->blocks.count;
            piece->blocks.items =
                arena_copy(arena, piece->blocks.items, count * sizeof(PendingBlock));
            for (PendingBlock *block = piece->blocks.items; block < piece->blocks.items + count;
                 block++)
                block->bytes = stored_bytes(from, block);
        }
        store_pieces(to, pieces);
    }
    return copy;
}

static void store_frame(Work *work, size_t index, void *shared)
{
    const EncodeJob *job = shared;
    (void)work;
    const uint32_t twin = model_frame(job->model, index)->twin;
    if (is_encoded(job, index) && twin != index)
        job->frames[index] = job->frames[twin];
    else
        for (unsigned flip = 0; flip < FLIP_COUNT; flip++)
            store_pieces(job->plan->payloads, &job->frames[index].flips[flip]);
}

PieceList encode_picture(Work *work, const Model *model, const BankPlan *plan, const Sprite *sprite,
                         SpriteStorage storage, Picture picture)
{
    Arena *scratch = arena_child(work->scratch);
    PieceList pieces = {0};
    PieceEncoder encoder = encoder_for(work, model, plan, sprite, storage, scratch);
    encoder.pieces = &pieces;
    encoder.until_stored = scratch;
    add_pieces(&encoder, picture);
    store_pieces(plan->payloads, &pieces);
    arena_clear(scratch);
    return pieces;
}

static bool place_frames(Work *work, const EncodeJob *job, const Format *format)
{
    const Model *model = job->model;
    bool *chosen = ARENA_NEW(work->arena, bool, model->sprites.count);
    bool any = format->background && model->maps.count;
    for (size_t s = 0; s < model->sprites.count; s++)
        any |= chosen[s] = job->plan->sprites[s].format == format;
    if (!any)
        return true;
    const size_t count = (size_t)model->frame_count * FLIP_COUNT;
    PlacedList *views = ARENA_NEW(work->arena, PlacedList, count);
    if (!format->place(&(Placement){format, work, model, chosen, views, job->plan->chip,
                                    job->plan->map_registers}))
        return false;
    for (size_t v = 0; v < count; v++)
        for (size_t i = 0; i < views[v].count; i++) {
            const Placed *placed = &views[v].items[i];
            EncodedPiece piece = {placed->box, format, format, 1, .entry = placed->style};
            *LIST_ADD(work->arena, &piece.blocks) =
                (PendingBlock){placed->payload, .hash = hash_bytes(placed->payload)};
            *LIST_ADD(work->arena, &job->frames[v / FLIP_COUNT].flips[v % FLIP_COUNT]) = piece;
        }
    return true;
}

/* Flips and phases multiply the work by up to 64, which the limit on the art doesn't see. */
static bool check_stored_pixels(Work *work, const Model *model, const BankPlan *plan)
{
    int64_t pixels = 0;
    for (size_t s = 0; s < model->sprites.count; s++) {
        const Sprite *sprite = &model->sprites.items[s];
        const SpriteStorage storage = plan->sprites[s];
        if (!storage.format)
            continue;
        int64_t copies = 0;
        for (unsigned flip = 0; flip < FLIP_COUNT; flip++)
            if (sprite_has_flip(sprite, flip))
                copies += min32(storage.phases, max32(storage.format->most_phases, 1));
        for (size_t f = 0; f < sprite->frames.count; f++)
            pixels += copies * (int64_t)rect_area(stored_box(sprite, &sprite->frames.items[f]));
        if (pixels > MAX_STORED_PIXELS) {
            work_error(work, sprite->place,
                       "with its flips and phases, the bank passes the limit of %d pixels",
                       MAX_STORED_PIXELS);
            return work_hint(work, "store fewer of those, or split it into several banks");
        }
    }
    return true;
}

EncodedFrame *encode_frames(Work *work, const Model *model, const BankPlan *plan)
{
    if (!check_stored_pixels(work, model, plan))
        return NULL;
    EncodeJob job = {model, plan, ARENA_NEW(work->arena, EncodedFrame, model->frame_count)};
    for (const Format *const *format = plan->target->formats; *format; format++)
        if ((*format)->place && !place_frames(work, &job, *format))
            return NULL;
    work->stage = "encoding";
    return work_gathered(work, model->frame_count, encode_frame, store_frame, &job) ? job.frames
                                                                                    : NULL;
}
