/* Finds what each view covers. A composite has one shape, however its parts overlap. */
#include "bank/build.h"
#include "shape.h"

typedef struct Job {
    const Model *model;
    const Target *target;
    const EncodedFrame *frames;
    unsigned flip_shift;
    Block *shapes;
} Job;

/* Where drawing is worth a routine, so is erasing. The bank's budget is spent on drawing alone. */
static bool is_compiled(const Job *job, const Leaf *leaf)
{
    const Pieces *pieces = &job->frames[leaf->sprite->first_frame + leaf->frame].flips[leaf->flip];
    return job->model->budget.value < 0 && pieces->count &&
           pieces->items->format->blitter->id == SPR_ID_CODE16;
}

static void keep(Work *work, Block *block, Bytes bytes)
{
    block->bytes = (Bytes){arena_copy(work->arena, bytes.data, bytes.size), bytes.size};
}

static void shape_view(Work *work, const Job *job, const Sprite *sprite, uint32_t frame,
                       unsigned flip, Block *shapes)
{
    Arena *scratch = work->scratch;
    const uint32_t count = sprite->frames.items[frame].leaves;
    const Leaf *leaves = frame_leaves(scratch, job->model, sprite, frame, flip);
    Runs runs = {0};
    bool compiled = false;
    for (const Leaf *leaf = leaves; leaf < leaves + count; leaf++) {
        const Frame *own = &leaf->sprite->frames.items[leaf->frame];
        Picture picture = frame_picture(scratch, own);
        picture = picture_flipped(scratch, &picture, leaf->flip, own->mirror);
        runs_add(scratch, &runs, &picture, leaf->at);
        compiled |= is_compiled(job, leaf);
    }
    if (count > 1)
        runs_sort(&runs);
    for (int32_t alignment = 0; alignment < job->target->phases; alignment++)
        keep(work, &shapes[alignment],
             shape_encode(scratch, &runs, job->target, alignment, compiled));
}

static void shape_frame(Work *work, size_t index, void *shared)
{
    const Job *job = shared;
    const Sprite *sprite = &job->model->sprites.items[job->model->frame_sprites[index]];
    const size_t phases = (size_t)job->target->phases;
    for (unsigned flip = 0; flip < 1U << job->flip_shift; flip++) {
        Block *shapes = job->shapes + ((index << job->flip_shift) + flip) * phases;
        const bool stored = sprite_has_flip(sprite, flip);
        if (stored && sprite->erase)
            shape_view(work, job, sprite, (uint32_t)index - sprite->first_frame, flip, shapes);
        else
            for (size_t i = 0; i < phases; i++)
                shapes[i].bytes = shape_missing(work->arena, stored ? SPR_NO_SHAPE : SPR_NO_FLIP);
    }
}

size_t add_shapes(Work *work, const Model *model, const Target *target, const EncodedFrame *frames,
                  unsigned flip_shift, Slots *slots)
{
    const size_t first = slots->count;
    const size_t count = ((size_t)model->frame_count << flip_shift) * (size_t)target->phases;
    bool any = false;
    for (size_t s = 0; s < model->sprites.count; s++)
        any |= model->sprites.items[s].erase;
    if (!any)
        return 0;
    for (size_t i = 0; i < count; i++)
        *LIST_ADD(work->arena, slots) = (Block){0};
    Job job = {model, target, frames, flip_shift, slots->items + first};
    work->stage = "tracing";
    work_parallel(work, model->frame_count, shape_frame, &job);
    return first;
}
