/* Composites: their order, size and flips, and the frames of pixels that they come down to. */
#include "base/limits.h"
#include "model/model.h"

enum { UNSEEN, OPEN, FAILED, DONE };

/* A depth-first walk from composites to their parts. Meeting an OPEN sprite again is a loop. */
typedef struct PartWalk {
    Work *work;
    Model *model;
    uint8_t *states, *depths;
    LIST(Sprite *) finished; /* parts before the composites that use them */
} PartWalk;

static bool check_reach(Work *work, const Sprite *sprite, size_t number)
{
    const Frame *frame = &sprite->frames.items[number];
    if (rect_is_within(frame->box, MAX_REACH) &&
        rect_is_within(rect_flipped(frame->box, sprite->mirror, frame->mirror), MAX_REACH))
        return true;
    work_error(work, sprite->place,
               "frame %zu (%dx%d) reaches past the limit of %d pixels from its origin", number,
               frame->box.w, frame->box.h, MAX_REACH);
    return work_hint(work, sprite->composite
                               ? "bring its parts and its axis nearer to its zero"
                               : "cut it with \"cell\", or bring its origin and axis nearer");
}

static bool too_deep(Work *work, const Part *part)
{
    work_error(work, part->place, "composites nest past the limit of %d deep", MAX_NESTING);
    return work_hint(work, "list the inner parts in the outer composite");
}

static bool visit(PartWalk *walk, uint32_t index, int depth);

// NOLINTNEXTLINE(misc-no-recursion): as deep as composites nest
static bool add_part(PartWalk *walk, uint32_t owner, Frame *frame, const Part *part, int depth)
{
    const Sprite *used = &walk->model->sprites.items[part->sprite];
    if (walk->states[part->sprite] == OPEN) {
        work_error(walk->work, part->place, "\"%s\" would be a part of itself", used->name);
        return work_hint(walk->work, "make a composite from other sprites only");
    }
    if (depth == MAX_NESTING)
        return too_deep(walk->work, part);
    if (!visit(walk, part->sprite, depth + 1))
        return false;
    if (walk->depths[part->sprite] == MAX_NESTING)
        return too_deep(walk->work, part);
    walk->depths[owner] = (uint8_t)max32(walk->depths[owner], walk->depths[part->sprite] + 1);

    const Frame *inner = part_frame(walk->model, part);
    const Rect box = rect_flipped(inner->box, part->flip, inner->mirror);
    frame->box = rect_union(frame->box, rect_moved(box, part->at.x, part->at.y));
    frame->leaves += inner->leaves;
    frame->area += inner->area;
    if (frame->leaves <= MAX_FRAME_PARTS)
        return true;
    work_error(walk->work, part->place, "the frame comes to more than the limit of %d parts",
               MAX_FRAME_PARTS);
    return work_hint(walk->work, "draw some of them into one image");
}

// NOLINTNEXTLINE(misc-no-recursion)
static bool visit(PartWalk *walk, uint32_t index, int depth)
{
    if (walk->states[index] != UNSEEN)
        return walk->states[index] == DONE;
    Sprite *sprite = &walk->model->sprites.items[index];
    walk->states[index] = OPEN;
    bool valid = true;
    for (size_t f = 0; valid && f < sprite->frames.count; f++) {
        Frame *frame = &sprite->frames.items[f];
        frame->leaves = !sprite->composite;
        frame->area = rect_area(frame->box);
        for (size_t p = 0; valid && p < frame->parts.count; p++)
            valid = add_part(walk, index, frame, &frame->parts.items[p], depth);
        if (rect_is_empty(frame->box))
            frame->box = (Rect){0, 0, 1, 1};
    }
    walk->states[index] = valid ? DONE : FAILED;
    *LIST_ADD(walk->work->arena, &walk->finished) = sprite;
    return valid;
}

static void pass_on_flips(Model *model, const Sprite *sprite)
{
    LIST_EACH (const Frame, frame, sprite->frames) {
        LIST_EACH (const Part, part, frame->parts) {
            model->sprites.items[part->sprite].mirror |= part->flip | sprite->mirror;
        }
    }
}

static bool check_totals(Work *work, const Model *model)
{
    uint64_t animations = 0, parts = 0, pixels = 0;
    LIST_EACH (const Sprite, sprite, model->sprites) {
        animations += sprite->animations.count;
        for (size_t f = 0; f < sprite->frames.count; f++) {
            const Frame *frame = &sprite->frames.items[f];
            if (!check_reach(work, sprite, f))
                return false;
            if (sprite->composite && rect_area(frame->box) > MAX_SHEET_PIXELS) {
                work_error(work, sprite->place, "frame %zu (%dx%d) is past the limit of %d pixels",
                           f, frame->box.w, frame->box.h, MAX_SHEET_PIXELS);
                return work_hint(work,
                                 "move its parts closer together, or give them smaller frames");
            }
            parts += frame->leaves;
            /* A composite costs its box if the parts lie apart, and their sum if they overlap. */
            pixels += rect_area(frame->box) > frame->area ? rect_area(frame->box) : frame->area;
        }
        const struct {
            uint64_t count;
            int limit;
            const char *what;
        } totals[] = {{animations, MAX_ANIMATIONS, "animations"},
                      {parts, MAX_BANK_PARTS, "parts"},
                      {pixels, MAX_BANK_PIXELS, "pixels"}};
        for (size_t i = 0; i < COUNT_OF(totals); i++) {
            if (totals[i].count <= (uint64_t)totals[i].limit)
                continue;
            work_error(work, sprite->place, "the bank passes the limit of %d %s", totals[i].limit,
                       totals[i].what);
            return work_hint(work, "use fewer %s, or split it into several banks", totals[i].what);
        }
    }
    return true;
}

static void number_frames(Arena *arena, Model *model)
{
    model->frame_sprites = ARENA_NEW(arena, uint32_t, model->frame_count);
    for (uint32_t s = 0, number = 0; s < model->sprites.count; s++) {
        Sprite *sprite = &model->sprites.items[s];
        sprite->first_frame = number;
        LIST_EACH (Frame, frame, sprite->frames) {
            frame->opaque = frame->box;
            frame->twin = number;
            model->frame_sprites[number++] = s;
        }
    }
}

bool model_finish(Work *work, Model *model)
{
    PartWalk walk = {.work = work,
                     .model = model,
                     .states = ARENA_NEW(work->arena, uint8_t, model->sprites.count),
                     .depths = ARENA_NEW(work->arena, uint8_t, model->sprites.count)};
    bool valid = true;
    for (uint32_t s = 0; s < model->sprites.count; s++)
        valid &= visit(&walk, s, 0);
    for (size_t i = walk.finished.count; valid && i--;)
        pass_on_flips(model, walk.finished.items[i]);
    if (!valid || !check_totals(work, model))
        return false;
    number_frames(work->arena, model);
    model->finished = true;
    return true;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as composites nest
static Leaf *add_leaves(const Model *model, Leaf placed, Leaf *to)
{
    if (!placed.sprite->composite) {
        *to = placed;
        return to + 1;
    }
    const Frame *frame = &placed.sprite->frames.items[placed.frame];
    LIST_EACH (const Part, part, frame->parts) {
        /* The part flips about its own axis, and the two mirrors' difference moves it. */
        const Point inner = part_frame(model, part)->mirror;
        const Rect at = rect_flipped((Rect){part->at.x, part->at.y, inner.x, inner.y}, placed.flip,
                                     frame->mirror);
        to = add_leaves(model,
                        (Leaf){&model->sprites.items[part->sprite],
                               part->frame,
                               part->flip ^ placed.flip,
                               {placed.at.x + at.x, placed.at.y + at.y}},
                        to);
    }
    return to;
}

Leaf *frame_leaves(Arena *arena, const Model *model, const Sprite *sprite, uint32_t frame,
                   unsigned flip)
{
    Leaf *leaves = ARENA_NEW(arena, Leaf, sprite->frames.items[frame].leaves);
    add_leaves(model, (Leaf){sprite, frame, flip, {0, 0}}, leaves);
    return leaves;
}
