#include "cast.h"

#include "baselines.h"
#include "machines/modex/modex.h"
#include "machines/vga/vga.h"
#include "sketch.h"

#include <string.h>

enum { TILE = STAGE_TILE, TILE_KINDS = STAGE_TILE_KINDS };

uint8_t scenery_at(int32_t x, int32_t y)
{
    return (uint8_t)(x % TILE * 7 + y % TILE * 29 + (x / TILE + y / TILE) % TILE_KINDS * 101);
}

static Picture tile_of(Arena *arena, int32_t kind)
{
    Pixel *pixels = ARENA_NEW(arena, Pixel, (size_t)TILE * TILE);
    for (int32_t i = 0; i < TILE * TILE; i++)
        pixels[i] = scenery_at(kind * TILE + i % TILE, i / TILE);
    return (Picture){{0, 0, TILE, TILE}, TILE, pixels};
}

static void add_animations(Sketch *sketch, int32_t count)
{
    Buffer animations = {.arena = sketch->arena}, steps = {.arena = sketch->arena};
    for (int32_t i = 0; i < count; i++) {
        uint8_t animation[SPR_ANIMATION_BYTES] = {0};
        store_u32(animation + SPR_ANIMATION_FIRST_STEP, (int64_t)i * count);
        store_u16(animation + SPR_ANIMATION_STEP_COUNT, count);
        store_u16(animation + SPR_ANIMATION_NEXT, i);
        buffer_add(&animations, animation, sizeof animation);
        for (int32_t number = 0; number < count; number++) {
            uint8_t *step = buffer_extend(&steps, SPR_STEP_BYTES);
            store_u16(step + SPR_STEP_FRAME, (i + number) % count);
            store_u16(step + SPR_STEP_MS, STAGE_STEP_MS(i));
            store_u32(step + SPR_STEP_EVENT, SPR_NO_EVENT);
        }
    }
    sketch->animations = buffer_bytes(&animations);
    sketch->steps = buffer_bytes(&steps);
}

static bool open_bank(Arena *arena, const Remote *remote, const Cast *cast, bool modex)
{
    Sketch sketch = {arena, .frames = (uint32_t)cast->count + TILE_KINDS,
                     .pitch = modex ? SCREEN_PITCH / SPR_PLANES : SCREEN_PITCH, .modex = modex};
    for (int32_t i = 0; i < cast->count + TILE_KINDS; i++) {
        const bool is_tile = i >= cast->count;
        const Picture picture = is_tile ? tile_of(arena, i - cast->count) : cast->frames[i];
        sketch.one_phase = is_tile || cast->one_phase;
        const View view =
            sketch_picture(&sketch, modex ? &modex_code16 : &vga_code16, picture, true);
        *LIST_ADD(arena, &sketch.views) = view;
        sketch_shapes(&sketch, picture, true);
    }
    for (size_t i = 0; i < sketch.payloads.count; i++)
        if (sketch.payloads.items[i].size > SPR_MAX_BLOCK)
            return false;
    add_animations(&sketch, cast->count);
    return remote_open(remote, sketch_blob(&sketch), true) == SPR_OK;
}

/* On Mode X, a frame is its number of planes, and a run list for each. */
static bool load_run_lists(Arena *arena, const Remote *remote, const Cast *cast, bool modex)
{
    Buffer lists = {.arena = arena};
    remote_call(remote, STAGE_LIMITS, cast->most.x, cast->most.y, cast->count, 0);
    for (int32_t i = 0; i < cast->count; i++) {
        const Picture *frame = &cast->frames[i];
        const Routine own = baseline_routine(arena, RUN_LIST, frame, modex);
        remote_call(remote, STAGE_SHAPE, i, frame->box.w, frame->box.h, (int32_t)lists.size);
        buffer_add(&lists, own.bytes.data + own.shared, own.bytes.size - own.shared);
    }
    if (!lists.data || lists.size > SEGMENT_BYTES)
        return false;
    memcpy(remote_bytes(remote, (SprAddress){0, STAGE_RUN_LISTS}), lists.data, lists.size);
    return true;
}

static Cast choose(Pictures pictures, int32_t count)
{
    Cast cast = {.count = count, .most = {SCREEN_PITCH, SCREEN_ROWS}};
    for (int32_t i = 0; i < count; i++) {
        Picture *frame = &cast.frames[i];
        *frame = pictures.items[(size_t)(2 * i + 1) * pictures.count / (size_t)(2 * count)];
        frame->box.x = frame->box.y = 0;
        cast.most.x = min32(cast.most.x, SCREEN_PITCH - frame->box.w);
        cast.most.y = min32(cast.most.y, SCREEN_ROWS - frame->box.h);
    }
    return cast;
}

Cast cast_open(Arena *arena, const Remote *remote, Pictures pictures, bool modex)
{
    enum { LEAST_PLAY = 8 };
    for (int one_phase = 0; one_phase <= modex; one_phase++) {
        for (int32_t count = min32(STAGE_CAST, (int32_t)pictures.count); count; count--) {
            Cast cast = choose(pictures, count);
            cast.one_phase = one_phase;
            if (min32(cast.most.x, cast.most.y) >= LEAST_PLAY &&
                open_bank(arena, remote, &cast, modex) &&
                load_run_lists(arena, remote, &cast, modex))
                return cast;
        }
    }
    return (Cast){0};
}
