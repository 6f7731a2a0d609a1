/* Finds what each view covers. A composite has one shape, however its parts overlap. */
#include "bank/build.h"
#include "base/limits.h"
#include "shape.h"

typedef struct ShapeJob {
    const BankDraft *draft;
    const Model *model;
    const Target *target;
    PendingBlock *shapes;
    size_t shapes_per_frame;
    Table store;
} ShapeJob;

/* A frame that code draws is erased by code too, unless the bank has a budget to keep. */
static const Format *code_of(const ShapeJob *job, size_t frame, unsigned flip)
{
    const PieceList *pieces = &job->draft->frames[frame].flips[flip];
    const Format *format = pieces->count ? pieces->items->format : NULL;
    const bool is_code = format && spr_fixed_id(format->blitter) >= SPR_ID_CODE16;
    return job->model->budget.value < 0 && is_code ? format : NULL;
}

/* The frame whose shapes this one shares: its twin, unless a budget gave them other formats. */
static size_t first_alike(const ShapeJob *job, size_t frame)
{
    const size_t twin = model_frame(job->model, frame)->twin;
    for (unsigned flip = 0; flip < FLIP_COUNT; flip++)
        if (code_of(job, frame, flip) != code_of(job, twin, flip))
            return frame;
    return twin;
}

static PendingBlock copy_for_gathering(Work *work, Bytes bytes)
{
    return (PendingBlock){{arena_copy(work->handover, bytes.data, bytes.size), bytes.size},
                          .hash = hash_bytes(bytes)};
}

static void shape_view(Work *work, const ShapeJob *job, const Sprite *sprite, uint32_t frame,
                       unsigned flip, PendingBlock *shapes)
{
    Arena *scratch = work->scratch;
    const uint32_t count = sprite->frames.items[frame].leaves;
    const Leaf *leaves = frame_leaves(scratch, job->model, sprite, frame, flip);
    const ShapeRuns runs = runs_of_pictures(scratch, leaf_pictures(scratch, leaves, count), count);
    const Format *code = NULL;
    for (const Leaf *leaf = leaves; !code && leaf < leaves + count; leaf++)
        code = code_of(job, leaf->sprite->first_frame + leaf->frame, leaf->flip);
    for (int32_t alignment = 0; alignment < job->target->alignments; alignment++) {
        CacheKey key = cache_key(work->cache, CACHE_SHAPE, scratch);
        cache_key_add_pointer(&key, job->target);
        cache_key_add_pointer(&key, code);
        CACHE_KEY_ADD(&key, alignment);
        cache_key_add_block(&key, runs.items, runs.count * sizeof *runs.items);
        Bytes shape = cache_find(&key, scratch);
        if (!shape.data)
            shape = cache_keep(&key, shape_encode(scratch, &runs, job->target, alignment, code));
        shapes[alignment] = copy_for_gathering(work, shape);
    }
    arena_clear(scratch);
}

static bool is_past_limit(const ShapeJob *job)
{
    return job->store.store.size > MAX_FILE_BYTES;
}

static void shape_frame(Work *work, size_t index, void *shared)
{
    const ShapeJob *job = shared;
    const Sprite *sprite = &job->model->sprites.items[job->model->frame_sprites[index]];
    const size_t phases = (size_t)job->target->alignments;
    if (first_alike(job, index) != index || is_past_limit(job))
        return;
    for (unsigned flip = 0; flip < 1U << job->draft->flip_shift; flip++) {
        PendingBlock *shapes = job->shapes + ((index << job->draft->flip_shift) + flip) * phases;
        const bool stored = sprite_has_flip(sprite, flip);
        if (stored && sprite->erase)
            shape_view(work, job, sprite, (uint32_t)index - sprite->first_frame, flip, shapes);
        else
            for (size_t i = 0; i < phases; i++)
                shapes[i] = copy_for_gathering(
                    work, shape_missing(work->scratch, stored ? SPR_NO_SHAPE : SPR_NO_FLIP));
    }
}

static void store_shapes(Work *work, size_t index, void *shared)
{
    ShapeJob *job = shared;
    const size_t first = first_alike(job, index);
    for (size_t i = 0; i < job->shapes_per_frame && !is_past_limit(job); i++) {
        PendingBlock *shape = &job->shapes[index * job->shapes_per_frame + i];
        if (first == index)
            shape->at = table_intern(&job->store, shape->bytes, shape->hash);
        else
            *shape = job->shapes[first * job->shapes_per_frame + i];
        if (is_past_limit(job)) {
            work_error(work, job->model->sprites.items[job->model->frame_sprites[index]].place,
                       "with the shapes that erase it, the bank is past the limit of %d MB",
                       MAX_FILE_BYTES >> 20);
            work_hint(work, "set \"erase\" to false, or split it into several banks");
        }
    }
}

size_t draft_shapes(BankDraft *draft)
{
    Work *work = draft->work;
    const Model *model = draft->model;
    const Target *target = draft->plan->target;
    const size_t first = draft->slots.count;
    const size_t shapes_per_frame = (size_t)target->alignments << draft->flip_shift;
    const size_t count = model->frame_count * shapes_per_frame;
    bool any = false;
    for (size_t s = 0; s < model->sprites.count; s++)
        any |= model->sprites.items[s].erase;
    if (!any)
        return 0;
    for (size_t i = 0; i < count; i++)
        *LIST_ADD(draft->arena, &draft->slots) = (PendingBlock){0};
    ShapeJob job = {draft,
                    model,
                    target,
                    draft->slots.items + first,
                    shapes_per_frame,
                    {.arena = draft->arena}};
    work->stage = "tracing";
    if (work_gathered(work, model->frame_count, shape_frame, store_shapes, &job))
        for (size_t i = 0; i < count; i++)
            job.shapes[i].bytes = stored_bytes(&job.store, &job.shapes[i]);
    return first;
}
