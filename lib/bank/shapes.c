/* Finds what each view covers. A composite has one shape, however its parts overlap. */
#include "bank/build.h"
#include "base/limits.h"
#include "shape.h"

typedef struct Job {
    const Model *model;
    const Target *target;
    const EncodedFrame *frames;
    unsigned flip_shift;
    Block *shapes;
    size_t a_frame; /* how many shapes a frame has */
    Table kept;
} Job;

/* Where drawing is worth a routine, so is erasing. The bank's budget is spent on drawing alone. */
static bool is_compiled(const Job *job, size_t frame, unsigned flip)
{
    const Pieces *pieces = &job->frames[frame].flips[flip];
    return job->model->budget.value < 0 && pieces->count &&
           pieces->items->format->blitter->cpu == SPR_CPU_8086;
}

/* The frame that has this one's shapes. Budgets can give twins different formats. */
static size_t first_alike(const Job *job, size_t frame)
{
    const size_t twin = model_frame(job->model, frame)->twin;
    for (unsigned flip = 0; flip < FLIP_COUNT; flip++)
        if (is_compiled(job, frame, flip) != is_compiled(job, twin, flip))
            return frame;
    return twin;
}

static Block handed_over(Work *work, Bytes bytes)
{
    return (Block){{arena_copy(work->handover, bytes.data, bytes.size), bytes.size},
                   .hash = hash_bytes(bytes)};
}

static void shape_view(Work *work, const Job *job, const Sprite *sprite, uint32_t frame,
                       unsigned flip, Block *shapes)
{
    Arena *scratch = work->scratch;
    const uint32_t count = sprite->frames.items[frame].leaves;
    const Leaf *leaves = frame_leaves(scratch, job->model, sprite, frame, flip);
    const Runs runs = runs_of_pictures(scratch, leaf_pictures(scratch, leaves, count), count);
    bool compiled = false;
    for (const Leaf *leaf = leaves; leaf < leaves + count; leaf++)
        compiled |= is_compiled(job, leaf->sprite->first_frame + leaf->frame, leaf->flip);
    for (int32_t alignment = 0; alignment < job->target->phases; alignment++)
        shapes[alignment] =
            handed_over(work, shape_encode(scratch, &runs, job->target, alignment, compiled));
    arena_clear(scratch);
}

static bool is_past_limit(const Job *job)
{
    return job->kept.store.size > MAX_FILE_BYTES;
}

static void shape_frame(Work *work, size_t index, void *shared)
{
    const Job *job = shared;
    const Sprite *sprite = &job->model->sprites.items[job->model->frame_sprites[index]];
    const size_t phases = (size_t)job->target->phases;
    if (first_alike(job, index) != index || is_past_limit(job))
        return;
    for (unsigned flip = 0; flip < 1U << job->flip_shift; flip++) {
        Block *shapes = job->shapes + ((index << job->flip_shift) + flip) * phases;
        const bool stored = sprite_has_flip(sprite, flip);
        if (stored && sprite->erase)
            shape_view(work, job, sprite, (uint32_t)index - sprite->first_frame, flip, shapes);
        else
            for (size_t i = 0; i < phases; i++)
                shapes[i] = handed_over(
                    work, shape_missing(work->scratch, stored ? SPR_NO_SHAPE : SPR_NO_FLIP));
    }
}

static void store_shapes(Work *work, size_t index, void *shared)
{
    Job *job = shared;
    const size_t first = first_alike(job, index);
    for (size_t i = 0; i < job->a_frame && !is_past_limit(job); i++) {
        Block *shape = &job->shapes[index * job->a_frame + i];
        if (first == index)
            shape->at = table_intern(&job->kept, shape->bytes, shape->hash);
        else
            *shape = job->shapes[first * job->a_frame + i];
        if (is_past_limit(job)) {
            work_error(work, job->model->sprites.items[job->model->frame_sprites[index]].place,
                       "with the shapes that erase it, the bank is past the limit of %d MB",
                       MAX_FILE_BYTES >> 20);
            work_hint(work, "set \"erase\" to false, or split it into several banks");
        }
    }
}

size_t add_shapes(Work *work, Arena *arena, const Model *model, const Target *target,
                  const EncodedFrame *frames, unsigned flip_shift, Slots *slots)
{
    const size_t first = slots->count;
    const size_t a_frame = (size_t)target->phases << flip_shift;
    const size_t count = model->frame_count * a_frame;
    bool any = false;
    for (size_t s = 0; s < model->sprites.count; s++)
        any |= model->sprites.items[s].erase;
    if (!any)
        return 0;
    for (size_t i = 0; i < count; i++)
        *LIST_ADD(arena, slots) = (Block){0};
    Job job = {model, target, frames, flip_shift, slots->items + first, a_frame, {.arena = arena}};
    work->stage = "tracing";
    if (work_gathered(work, model->frame_count, shape_frame, store_shapes, &job))
        for (size_t i = 0; i < count; i++)
            job.shapes[i].bytes = stored_bytes(&job.kept, &job.shapes[i]);
    return first;
}
