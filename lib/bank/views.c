/* The table of views: what each flip of each frame draws, and in which slots its payloads are. */
#include "bank/build.h"

#include <string.h>

/* On a packed screen, a part that lies between two phases of its composite is encoded again. */
typedef struct MovedParts {
    LIST(PieceList) pieces;
    Table by_key;
} MovedParts;

static void number_payloads(BankDraft *draft, PieceList *pieces)
{
    for (size_t p = 0; p < pieces->count; p++) {
        EncodedPiece *piece = &pieces->items[p];
        piece->first_slot = (uint32_t)draft->slots.count;
        for (size_t b = 0; b < piece->blocks.count; b++)
            *LIST_ADD(draft->arena, &draft->slots) = piece->blocks.items[b];
    }
}

static void store_view(uint8_t *view, Rect box, uint8_t format, uint8_t clipped, int64_t count,
                       int64_t first)
{
    store_u16(view + SPR_VIEW_LEFT, box.x);
    store_u16(view + SPR_VIEW_TOP, box.y);
    store_u16(view + SPR_VIEW_WIDTH, box.w);
    store_u16(view + SPR_VIEW_HEIGHT, box.h);
    view[SPR_VIEW_FORMAT] = format;
    view[SPR_VIEW_CLIPPED] = clipped;
    store_u16(view + SPR_VIEW_COUNT, count);
    store_u32(view + SPR_VIEW_FIRST, first);
}

/* The id by which this bank's views name a format. It gets one when it is first asked for. */
static uint8_t format_id(BankDraft *draft, const Format *format)
{
    const SprFormat **formats = draft->formats, *wanted = format->blitter;
    unsigned id = spr_fixed_id(wanted);
    if (!id) {
        id = SPR_ID_FREE;
        while (id + 1 < SPR_MAX_FORMATS && formats[id] && formats[id] != wanted)
            id++;
    }
    if (formats[id] && formats[id] != wanted) {
        work_error(draft->work, (Place){0}, "the bank has no id left for the format \"%s\"",
                   format->name);
        work_hint(draft->work, "use fewer formats, or build two banks");
    }
    formats[id] = wanted;
    return (uint8_t)id;
}

static void store_piece(BankDraft *draft, uint8_t *view, const EncodedPiece *piece, Point at)
{
    const uint8_t id = format_id(draft, piece->format);
    store_view(view, rect_moved(piece->box, at.x, at.y), id,
               piece->clipped ? format_id(draft, piece->clipped) : SPR_ID_ABSENT, piece->phases,
               piece->first_slot);
    if (piece->format->blitter->layout == SPR_LAYOUT_HARDWARE) {
        view[SPR_ENTRY_FLAGS] =
            (uint8_t)(piece->entry.flags | piece->entry.flip << SPR_ENTRY_FLIP_SHIFT);
        view[SPR_ENTRY_COLOUR] = piece->entry.colour;
    }
}

/* All frames of a sprite round their x alike, so the part with the fewest phases decides. */
static int32_t fewest_phases(const BankDraft *draft, const Sprite *sprite)
{
    const Model *model = draft->model;
    int32_t phases = draft->plan->target->alignments;
    for (uint32_t frame = 0; draft->plan->packing.planes && frame < sprite->frames.count; frame++) {
        const Leaf *leaves = frame_leaves(draft->work->scratch, model, sprite, frame, 0);
        for (uint32_t i = 0; i < sprite->frames.items[frame].leaves; i++)
            phases =
                min32(phases, draft->plan->sprites[leaves[i].sprite - model->sprites.items].phases);
        arena_clear(draft->work->scratch);
    }
    return phases;
}

/*
 * A leaf's pieces in a sprite that has these phases, and where their origin lies. The sprite's x
 * is rounded down to a step, so that origin must be too: what is left over moves the pixels.
 */
static PieceList leaf_pieces(BankDraft *draft, MovedParts *moved, const Leaf *leaf, int32_t phases,
                             Point *at)
{
    const BankPlan *plan = draft->plan;
    const uint32_t frame = leaf->sprite->first_frame + leaf->frame;
    const PieceList own = draft->frames[frame].flips[leaf->flip];
    const int32_t step = own.count && own.items->format->place
                             ? 1
                             : (int32_t)SPR_PHASE_STEP(&plan->packing, (unsigned)phases);
    const int32_t offset = leaf->at.x & (step - 1);
    *at = (Point){leaf->at.x - offset, leaf->at.y};
    if (step == 1 || !own.count || (!offset && own.items->phases == phases))
        return own;
    Work *work = draft->work;
    const uint32_t fields[] = {frame, leaf->flip, (uint32_t)phases, (uint32_t)offset};
    const Bytes key = {(const uint8_t *)fields, sizeof fields};
    const size_t index = table_intern(&moved->by_key, key, hash_bytes(key)) / key.size;
    if (index == moved->pieces.count) {
        const Frame *shown = &leaf->sprite->frames.items[leaf->frame];
        Arena *scratch = arena_child(work->scratch);
        Picture picture = stored_picture(scratch, leaf->sprite, shown);
        picture = picture_flipped(scratch, &picture, leaf->flip, shown->mirror);
        picture.box.x += offset;
        PieceList pieces = encode_picture(work, draft->model, plan, leaf->sprite,
                                          (SpriteStorage){own.items->format, phases}, picture);
        arena_clear(scratch);
        number_payloads(draft, &pieces);
        *LIST_ADD(draft->arena, &moved->pieces) = pieces;
    }
    return moved->pieces.items[index];
}

/*
 * Where cells have colours, parts that share a cell must agree on which is the ink. So a composite
 * is encoded as one picture, in the format of its first part that has pixels.
 */
static PieceList merged_pieces(BankDraft *draft, const Leaf *leaves, uint32_t count,
                               const Picture *picture, int32_t phases)
{
    for (const Leaf *leaf = leaves; leaf < leaves + count; leaf++) {
        const PieceList own =
            draft->frames[leaf->sprite->first_frame + leaf->frame].flips[leaf->flip];
        if (!own.count || rect_is_empty(picture->box))
            continue;
        PieceList pieces = encode_picture(draft->work, draft->model, draft->plan, leaf->sprite,
                                          (SpriteStorage){own.items->format, phases}, *picture);
        number_payloads(draft, &pieces);
        return pieces;
    }
    return (PieceList){0};
}

/* Composites are flattened here, so that the blitter never recurses. False if colours clash. */
static bool add_view(BankDraft *draft, MovedParts *moved, const Sprite *sprite, uint32_t frame,
                     unsigned flip, int32_t phases)
{
    Buffer *views = &draft->tables[SPR_TABLE_VIEWS];
    const Leaf *leaves = frame_leaves(draft->work->scratch, draft->model, sprite, frame, flip);
    const size_t first = views->size / SPR_VIEW_BYTES;
    Rect box = {0};
    bool clips = true;
    const uint32_t leaf_count = sprite->frames.items[frame].leaves;
    const bool has_cells = draft->plan->target->cells, merges = has_cells && sprite->composite;
    Picture whole = {0};
    if (has_cells && !view_suits_cells(draft, sprite, frame, flip, phases, &whole))
        return false;
    for (uint32_t i = 0; i < (merges ? 1 : leaf_count); i++) {
        Point at = {0};
        const PieceList pieces = merges ? merged_pieces(draft, leaves, leaf_count, &whole, phases)
                                        : leaf_pieces(draft, moved, &leaves[i], phases, &at);
        for (size_t p = 0; p < pieces.count; p++) {
            store_piece(draft, buffer_extend(views, SPR_VIEW_BYTES), &pieces.items[p], at);
            box = rect_union(box, rect_moved(pieces.items[p].box, at.x, at.y));
            clips &= pieces.items[p].clipped != NULL;
        }
    }
    if (box.x < -SPR_MAX_REACH) {
        work_error(
            draft->work, sprite->place,
            "padded for its phases, frame %u reaches past the limit of %d pixels from its origin",
            frame, SPR_MAX_REACH);
        work_hint(draft->work, "move the origin closer");
    }
    const size_t count = views->size / SPR_VIEW_BYTES - first;
    const size_t number = ((size_t)(sprite->first_frame + frame) << draft->flip_shift) + flip;
    uint8_t *view = views->data + number * SPR_VIEW_BYTES;
    if (count == 0) {
        store_view(view, box, SPR_ID_BLANK, SPR_ID_BLANK, 0, 0);
    } else if (count == 1) {
        views->size -= SPR_VIEW_BYTES;
        memcpy(view, views->data + views->size, SPR_VIEW_BYTES);
    } else {
        store_view(view, box, SPR_ID_PIECES, clips ? SPR_ID_PIECES : SPR_ID_ABSENT, (int64_t)count,
                   (int64_t)first);
    }
    return true;
}

void draft_views(BankDraft *draft)
{
    const Model *model = draft->model;
    Table *payloads = draft->plan->payloads;
    for (uint32_t f = 0; f < model->frame_count; f++) {
        EncodedFrame *frame = &draft->frames[f];
        /* Twins have shared their pieces so far, but each gets slots of its own. */
        if (model_frame(model, f)->twin != f)
            *frame = copy_frame(draft->arena, frame, payloads, payloads);
        for (unsigned flip = 0; flip < FLIP_COUNT; flip++)
            number_payloads(draft, &frame->flips[flip]);
    }
    if (draft->plan->code && draft->plan->code->marks_bank)
        format_id(draft, draft->plan->code);
    MovedParts moved = {.by_key.arena = draft->arena};
    unsigned mirrors = 0;
    for (size_t s = 0; s < model->sprites.count; s++)
        mirrors |= model->sprites.items[s].mirror;
    draft->flip_shift = mirrors & FLIP_Y ? 2 : mirrors;
    buffer_zeros(&draft->tables[SPR_TABLE_VIEWS],
                 ((size_t)model->frame_count << draft->flip_shift) * SPR_VIEW_BYTES);
    for (size_t s = 0; s < model->sprites.count; s++) {
        const Sprite *sprite = &model->sprites.items[s];
        const int32_t phases = fewest_phases(draft, sprite);
        for (uint32_t frame = 0; frame < sprite->frames.count; frame++) {
            for (unsigned flip = 0; flip < FLIP_COUNT; flip++)
                if (sprite_has_flip(sprite, flip) &&
                    !add_view(draft, &moved, sprite, frame, flip, phases))
                    break;
            arena_clear(draft->work->scratch);
        }
    }
}
