/*
 * Finds the frames that repeat an earlier one: the same pixels in the same place, in a sprite that
 * is stored in the same way. Encoding, cutting and checking are then done once for all of them.
 */
#include "base/table.h"
#include "model/model.h"

typedef struct Twinning {
    const Model *model;
    uint64_t *hashes; /* of each frame's art */
} Twinning;

static void trim_frame(Work *work, size_t index, void *shared)
{
    const Twinning *twinning = shared;
    Frame *frame = model_frame(twinning->model, index);
    if (frame->region.sheet)
        twinning->hashes[index] = frame_trim(work->scratch, frame);
}

static void add_word(Buffer *key, GivenWord word)
{
    buffer_text(key, word.text ? word.text : "");
    buffer_u8(key, 0);
}

/* All that decides a frame's bytes, with a hash in place of its pixels. */
static void describe(Buffer *key, const Sprite *sprite, const Frame *frame, uint64_t hash)
{
    const bool switches[] = {sprite->composite, sprite->clip,       sprite->trim,
                             sprite->erase,     sprite->on_grid,    sprite->rules.hides_zero,
                             sprite->tileset,   sprite->rules.xors, frame->palette.by_index};
    const int32_t numbers[] = {(int32_t)sprite->mirror, sprite->phases.value,
                               frame->mirror.x,         frame->mirror.y,
                               frame->outline,          frame->palette.number};
    buffer_add(key, switches, sizeof switches);
    buffer_add(key, numbers, sizeof numbers);
    buffer_add(key, &frame->box, sizeof frame->box);
    buffer_add(key, &frame->opaque, sizeof frame->opaque);
    buffer_add(key, &hash, sizeof hash);
    add_word(key, sprite->format);
    add_word(key, sprite->cpu);
    buffer_add(key, frame->entries.items, frame->entries.count * sizeof(Rect));
    LIST_EACH (const Part, part, frame->parts) {
        const int32_t fields[] = {(int32_t)part->sprite, (int32_t)part->frame, (int32_t)part->flip,
                                  part->at.x, part->at.y};
        buffer_add(key, fields, sizeof fields);
    }
}

static bool are_same(Picture a, Picture b)
{
    return rect_equals(a.box, b.box) &&
           memcmp(a.pixels, b.pixels, rect_area(a.box) * sizeof(Pixel)) == 0;
}

/* Equal hashes prove nothing. Nor do equal colours, where a palette has one for two values. */
static void confirm_twin(Work *work, size_t index, void *shared)
{
    const Twinning *twinning = shared;
    Frame *frame = model_frame(twinning->model, index);
    if (frame->twin == index || !frame->region.sheet)
        return;
    Arena *arena = work->scratch;
    const Frame *other = model_frame(twinning->model, frame->twin);
    if (!are_same(frame_picture(arena, frame), frame_picture(arena, other)) ||
        (frame->palette.by_index &&
         !are_same(frame_values(arena, frame), frame_values(arena, other))))
        frame->twin = (uint32_t)index;
}

void model_find_twins(Work *work, Model *model)
{
    Twinning twinning = {model, ARENA_NEW(work->scratch, uint64_t, model->frame_count)};
    work_parallel(work, model->frame_count, trim_frame, &twinning);
    Table firsts = {.arena = work->scratch};
    Buffer key = {.arena = work->scratch};
    bool any = false;
    for (uint32_t f = 0; f < model->frame_count; f++) {
        Frame *frame = model_frame(model, f);
        key.size = 0;
        describe(&key, &model->sprites.items[model->frame_sprites[f]], frame, twinning.hashes[f]);
        const Bytes kept = {arena_copy(work->scratch, key.data, key.size), key.size};
        frame->twin = (uint32_t)table_put_bytes(&firsts, kept, f);
        any |= frame->twin != f;
    }
    if (any)
        work_parallel(work, model->frame_count, confirm_twin, &twinning);
    arena_clear(work->scratch);
}
