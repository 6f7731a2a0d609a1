#include "read/map/tile_store.h"

#include "base/limits.h"
#include "model/source.h"

/* A pixel, for comparing: 0 if it is clear, or its colour, with its index + 1 above that. */
typedef uint64_t ArtPixel;

typedef struct Regions {
    const SheetRegion *items;
    size_t count;
} Regions;

typedef struct Drawing {
    const ArtPixel *pixels;
    size_t area, opaque;
    bool has_partial_alpha;
} Drawing;

Look look_of_sheet(Arena *arena, Sheet *sheet)
{
    Look look = {path_stem(arena, sheet->path), .size = {sheet->width, sheet->height}};
    LIST_ADD(arena, &look.steps)->region =
        (SheetRegion){.sheet = sheet, .rect = sheet_bounds(sheet)};
    return look;
}

TileStore tile_store(SpecReader *reader, Arena *arena)
{
    TileStore store = {reader, arena, .first_sprite = reader->model->sprites.count};
    store.sprites.arena = store.styles.arena = store.frames.arena = arena;
    store.pixels.arena = store.other_pixels.arena = store.regions.arena = store.steps.arena = arena;
    return store;
}

void store_begin_map(TileStore *store, const MapRequest *request, Point cell)
{
    /* The maps of several specs can share a tileset only if they store it alike. */
    const Sprite *style = &request->tileset;
    const char *key = arena_printf(
        store->arena, "%s %s %d %u %d %d %d", style->format.text ? style->format.text : "",
        style->cpu.text ? style->cpu.text : "", style->pitch.value, style->rules.alpha_threshold,
        style->rules.nearest, style->rules.forbids_nearest, style->rules.stays_exact);
    store->style = (uint32_t)table_put(&store->styles, key, store->styles.count);
    store->request = request;
    store->cell = cell;
    store->failed = false;
}

bool store_refuse(TileStore *store, int limit, const char *what, const char *hint)
{
    Work *work = store->reader->work;
    if (!store->failed) {
        work_error(work, place_in(store->request->path), "the map is past the limit of %d %s",
                   limit, what);
        work_hint(work, "%s", hint);
    }
    store->failed = true;
    return false;
}

/* ---- Drawing ---- */

static void draw_region(Drawing *drawing, ArtPixel *pixels, int32_t width,
                        const SheetRegion *region, uint32_t threshold)
{
    const Sheet *sheet = region->sheet;
    const Rect box = region_box(region);
    const ptrdiff_t step = region_step(region);
    const uint32_t least_alpha = threshold ? threshold : 1;
    const Colour settled = threshold ? OPAQUE_ALPHA : 0;
    Colour all = OPAQUE_ALPHA;
    size_t added = 0;
    for (int32_t y = box.y; y < box.y + box.h; y++) {
        const Point start = region_in_sheet(region, (Point){box.x, y});
        ptrdiff_t at = (ptrdiff_t)start.y * sheet->width + start.x;
        ArtPixel *to = pixels + (ptrdiff_t)y * width + box.x;
        for (int32_t x = 0; x < box.w; x++, at += step) {
            const uint32_t number = sheet->narrow ? sheet->narrow[at] : sheet->wide[at];
            const Colour colour = sheet->colours.items[number];
            if (colour_alpha(colour) < least_alpha)
                continue;
            added += !to[x];
            all &= colour | settled;
            to[x] = (ArtPixel)(sheet->indexed ? number + 1 : 0) << 32 | colour | settled;
        }
    }
    drawing->opaque += added;
    drawing->has_partial_alpha |= all != OPAQUE_ALPHA;
}

/* The pixels last until the buffer is used again. */
static Drawing draw(TileStore *store, Buffer *buffer, Point size, Regions regions)
{
    Drawing drawing = {.area = (size_t)size.x * (size_t)size.y};
    buffer->size = 0;
    ArtPixel *pixels = (ArtPixel *)buffer_zeros(buffer, drawing.area * sizeof *pixels);
    drawing.pixels = pixels;
    for (size_t i = 0; i < regions.count && !store->failed; i++) {
        store->pixels_drawn += drawing.area;
        if (store->pixels_drawn > MAX_TILE_WORK)
            store_refuse(store, MAX_TILE_WORK, "pixels drawn to make a bank's tiles",
                         "use fewer tiles that overlap or are animated");
        draw_region(&drawing, pixels, size.x, &regions.items[i],
                    store->request->tileset.rules.alpha_threshold);
    }
    return drawing;
}

static Drawing draw_frame(TileStore *store, FrameRef ref)
{
    const Frame *frame = &store->reader->model->sprites.items[ref.sprite].frames.items[ref.frame];
    const Point size = {frame->box.w, frame->box.h};
    Drawing drawing = draw(store, &store->other_pixels, size, (Regions){&frame->region, 1});
    LIST_EACH (const SheetRegion, overlay, frame->overlays)
        draw_region(&drawing, (ArtPixel *)store->other_pixels.data, size.x, overlay,
                    store->request->tileset.rules.alpha_threshold);
    return drawing;
}

/* The part of a step that falls in a frame. */
static SheetRegion region_of(Patch patch, size_t step, Point size)
{
    SheetRegion region = patch.look->steps.items[step].region;
    region.offset = patch.at;
    const Rect box = rect_intersection(region_box(&region), (Rect){0, 0, size.x, size.y});
    const Point a = region_in_sheet(&region, (Point){box.x, box.y});
    const Point b = region_in_sheet(&region, (Point){box.x + box.w - 1, box.y + box.h - 1});
    region.rect = (Rect){min32(a.x, b.x), min32(a.y, b.y), abs(a.x - b.x) + 1, abs(a.y - b.y) + 1};
    region.offset = (Point){box.x, box.y};
    return region;
}

typedef struct PatchSurvey {
    bool is_blank, is_solid, has_partial_alpha;
} PatchSurvey;

static PatchSurvey survey_patch(TileStore *store, Patch patch, Point size)
{
    PatchSurvey survey = {true, true, false};
    for (size_t step = 0; step < patch.look->steps.count && !store->failed; step++) {
        const SheetRegion region = region_of(patch, step, size);
        const Drawing drawing = draw(store, &store->pixels, size, (Regions){&region, 1});
        survey.is_blank &= !drawing.opaque;
        survey.is_solid &= drawing.opaque == drawing.area;
        survey.has_partial_alpha |= drawing.has_partial_alpha;
    }
    return survey;
}

Cover store_patch_cover(TileStore *store, Patch patch)
{
    const PatchSurvey survey = survey_patch(store, patch, store->cell);
    return survey.is_blank ? COVERS_NONE : survey.is_solid ? COVERS_ALL : COVERS_SOME;
}

bool store_tiles_cover(TileStore *store, const StoredTile *tiles, size_t count)
{
    const size_t area = (size_t)store->cell.x * (size_t)store->cell.y;
    store->pixels.size = 0;
    uint8_t *hidden = buffer_zeros(&store->pixels, 2 * area), *own = hidden + area;
    for (const StoredTile *tile = tiles; tile < tiles + count; tile++) {
        const Sprite *sprite = &store->reader->model->sprites.items[tile->frame.sprite];
        const Animation *animation =
            tile->animation == NO_ANIMATION ? NULL : &sprite->animations.items[tile->animation];
        memset(own, 1, area);
        for (size_t step = 0; step < (animation ? animation->steps.count : 1); step++) {
            FrameRef frame = tile->frame;
            frame.frame = animation ? animation->steps.items[step].frame : frame.frame;
            const ArtPixel *pixels = draw_frame(store, frame).pixels;
            if (store->failed)
                return false;
            for (size_t i = 0; i < area; i++)
                own[i] &= pixels[i] != 0;
        }
        for (size_t i = 0; i < area; i++)
            hidden[i] |= own[i];
    }
    return !memchr(hidden, 0, area);
}

/* ---- Frames ---- */

enum { ANY_SPRITE = -1 };

/* The tileset that a new frame belongs in. Its cells are all of one size. */
static uint32_t sprite_for(TileStore *store, const Collage *collage)
{
    SpecReader *reader = store->reader;
    Arena *arena = reader->work->arena;
    const char *tileset = collage->patches[collage->count - 1].look->tileset;
    const bool is_cell = collage->size.x == store->cell.x && collage->size.y == store->cell.y;
    const char *key =
        arena_printf(store->arena, "%u %d %d %s", store->style, is_cell ? store->cell.x : 0,
                     is_cell ? store->cell.y : 0, tileset);
    const size_t index = table_put(&store->sprites, key, reader->model->sprites.count);
    if (index == reader->model->sprites.count) {
        const char *name =
            arena_printf(arena, "%.*s_%s", MAX_NAME / 2, name_cleaned(arena, tileset),
                         is_cell ? "tiles" : "objects");
        Sprite *sprite = LIST_ADD(arena, &reader->model->sprites);
        *sprite = store->request->tileset;
        sprite->grid = is_cell ? store->cell.x : 1;
        sprite->name = name_add_numbered(reader->sprite_names, name, NULL)->identifier;
        LIST_ADD(store->arena, &store->tilesets)->animations.arena = store->arena;
    }
    return (uint32_t)index;
}

/* Where the frame with such pixels is noted. It holds until the next call. */
static FrameRef *known_frame(TileStore *store, uint64_t hash, Point size, int64_t sprite)
{
    const uint32_t key[] = {(uint32_t)hash,   (uint32_t)(hash >> 32), (uint32_t)size.x,
                            (uint32_t)size.y, store->style,           (uint32_t)sprite};
    const uint32_t number = key_number(&store->frames, key, COUNT_OF(key));
    return number < store->known_frames.count ? &store->known_frames.items[number]
                                              : LIST_ADD(store->arena, &store->known_frames);
}

static FrameRef add_frame(TileStore *store, uint32_t index, Point size, Regions regions)
{
    Arena *arena = store->reader->work->arena;
    store->failed =
        store->failed || !count_frames(store->reader, 1, place_in(store->request->path));
    if (store->failed)
        return (FrameRef){0};
    Sprite *sprite = &store->reader->model->sprites.items[index];
    Frame *frame = LIST_ADD(arena, &sprite->frames);
    *frame = (Frame){.box = {0, 0, size.x, size.y}, .mirror = size, .region = regions.items[0]};
    for (size_t i = 1; i < regions.count; i++)
        *LIST_ADD(arena, &frame->overlays) = regions.items[i];
    return (FrameRef){true, index, (uint32_t)sprite->frames.count - 1};
}

/* A still picture can come from any tileset, but an animation's frames must share a `sprite`. */
static FrameRef find_frame(TileStore *store, const Collage *collage, const size_t *steps,
                           int64_t sprite)
{
    store->regions.size = 0;
    SheetRegion *items =
        (SheetRegion *)buffer_extend(&store->regions, collage->count * sizeof *items);
    for (size_t i = 0; i < collage->count; i++)
        items[i] = region_of(collage->patches[i], steps[i], collage->size);
    const Regions regions = {items, collage->count};
    const Drawing drawing = draw(store, &store->pixels, collage->size, regions);
    if (store->failed || (!drawing.opaque && sprite == ANY_SPRITE))
        return (FrameRef){0};
    uint64_t hash = 0;
    for (size_t i = 0; i < drawing.area; i++)
        hash = hash_step(hash, drawing.pixels[i] + 1);
    const FrameRef known = *known_frame(store, hash, collage->size, sprite);
    if (known.is_set && memcmp(draw_frame(store, known).pixels, drawing.pixels,
                               drawing.area * sizeof(ArtPixel)) == 0)
        return known;
    const uint32_t index = sprite == ANY_SPRITE ? sprite_for(store, collage) : (uint32_t)sprite;
    const FrameRef added = add_frame(store, index, collage->size, regions);
    *known_frame(store, hash, collage->size, index) = added;
    return *known_frame(store, hash, collage->size, ANY_SPRITE) = added;
}

/* ---- Animations ---- */

typedef struct TimedFrame {
    uint32_t frame, ms;
} TimedFrame;

/* A step that is too long for a bank becomes several. */
static void add_time(TileStore *store, uint32_t frame, uint32_t ms)
{
    while (ms && !store->failed) {
        TimedFrame *last =
            store->steps.size ? (TimedFrame *)(store->steps.data + store->steps.size) - 1 : NULL;
        if (!last || last->frame != frame || last->ms == MAX_MS) {
            last = (TimedFrame *)buffer_extend(&store->steps, sizeof *last);
            *last = (TimedFrame){frame, 0};
        }
        const uint32_t added = ms < MAX_MS - last->ms ? ms : MAX_MS - last->ms;
        last->ms += added;
        ms -= added;
        if (store->steps.size > MAX_ANIMATION_STEPS * sizeof *last)
            store_refuse(store, MAX_ANIMATION_STEPS, "steps in the animation of one cell",
                         "give animated tiles that overlap the same length");
    }
}

/* Plays all the patches at once, until they start again together. */
static void play_together(TileStore *store, const Collage *collage, uint32_t sprite)
{
    size_t steps[MAX_CELL_PATCHES] = {0};
    uint32_t spent[MAX_CELL_PATCHES] = {0}; /* of each one's step */
    store->steps.size = 0;
    for (bool has_looped = false; !has_looped && !store->failed;) {
        uint32_t ms = UINT32_MAX;
        for (size_t i = 0; i < collage->count; i++) {
            const Look *look = collage->patches[i].look;
            if (look->steps.count > 1 && look->steps.items[steps[i]].ms - spent[i] < ms)
                ms = look->steps.items[steps[i]].ms - spent[i];
        }
        add_time(store, find_frame(store, collage, steps, sprite).frame, ms);
        has_looped = true;
        for (size_t i = 0; i < collage->count; i++) {
            const Look *look = collage->patches[i].look;
            if (look->steps.count > 1 && (spent[i] += ms) == look->steps.items[steps[i]].ms) {
                steps[i] = (steps[i] + 1) % look->steps.count;
                spent[i] = 0;
            }
            has_looped &= !steps[i] && !spent[i];
        }
    }
}

static StoredTile find_animation(TileStore *store, const Collage *collage)
{
    Arena *arena = store->reader->work->arena;
    const uint32_t index = sprite_for(store, collage);
    play_together(store, collage, index);
    if (store->failed)
        return (StoredTile){.animation = NO_ANIMATION};
    const TimedFrame *steps = (const TimedFrame *)store->steps.data;
    const size_t count = store->steps.size / sizeof *steps;
    const FrameRef first = {true, index, steps[0].frame};
    if (count == 1)
        return (StoredTile){first, NO_ANIMATION};
    Sprite *sprite = &store->reader->model->sprites.items[index];
    const Bytes key = {arena_copy(store->arena, steps, store->steps.size), store->steps.size};
    const size_t number =
        table_put_bytes(&store->tilesets.items[index - store->first_sprite].animations, key,
                        sprite->animations.count);
    if (number == sprite->animations.count) {
        Animation *animation = LIST_ADD(arena, &sprite->animations);
        *animation =
            (Animation){.name = arena_printf(arena, "loop_%zu", number), .next = (int32_t)number};
        for (size_t i = 0; i < count; i++)
            *LIST_ADD(arena, &animation->steps) =
                (AnimationStep){steps[i].frame, steps[i].ms, NULL};
        if ((store->reader->steps += count) > MAX_STEPS)
            store_refuse(store, MAX_STEPS, "steps in a bank's animations",
                         "animate fewer tiles, or split the maps into several banks");
    }
    return (StoredTile){first, (int32_t)number};
}

StoredTile store_collage(TileStore *store, const Collage *collage)
{
    static const size_t first_steps[MAX_CELL_PATCHES];
    bool moves = false, is_blank = !collage->count;
    for (const Patch *patch = collage->patches; patch < collage->patches + collage->count;
         patch++) {
        moves |= patch->look->steps.count > 1;
        is_blank |=
            collage->is_hidden && survey_patch(store, *patch, collage->size).has_partial_alpha;
    }
    if (is_blank || store->failed)
        return (StoredTile){.animation = NO_ANIMATION};
    return moves ? find_animation(store, collage)
                 : (StoredTile){find_frame(store, collage, first_steps, ANY_SPRITE), NO_ANIMATION};
}
