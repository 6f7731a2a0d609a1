/*
 * Paints each frame from the model in the plainest way, and has the blitter draw it from the bank.
 * That is done on two backgrounds that differ in every bit, whole and cut by each of the four
 * edges, at every alignment that the target has or that is stored.
 *
 * A composite whose parts lie far apart is tried in groups: a few parts in a row, on a canvas that
 * is only as large as they are. If each group draws its own parts and nothing else, whatever the
 * background, then all of them in turn draw the frame.
 */
#include "check/canvas.h"
#include "check/check.h"
#include "model/colour.h"

#include <string.h>

/* The check of one view. Its leaves are the frames with pixels that it is made of. */
typedef struct ViewTrial {
    Work *work;
    const Check *check;
    const Sprite *sprite;
    uint32_t frame; /* within the sprite */
    unsigned flip;
    ViewPieces whole;
    ViewTraits traits;
    const Leaf *leaves;
    const Picture *pictures;      /* one for each leaf */
    const uint32_t *first_pieces; /* of each leaf, and then their count; null if not known */

    /* The group in hand. */
    Arena *group_arena, *canvas_arena;
    ViewPieces pieces;
    Rect drawn, painted;   /* around its pieces, and around its pictures */
    uint8_t *keep, *image; /* over `painted`: the screen must become (old & keep) ^ image */
    Canvas canvas;
    uint8_t *background, *wanted;
} ViewTrial;

static const Frame *frame_of(const ViewTrial *trial)
{
    return &trial->sprite->frames.items[trial->frame];
}

static bool leaf_xors(const Leaf *leaf)
{
    return leaf->sprite->rules.xors;
}

/* ---- What the model says should be drawn ---- */

/* The front picture's index is the image, even if it XORs: no two colours are ever mixed. */
static void flatten_row(uint8_t *restrict keep, uint8_t *restrict image, const Pixel *restrict row,
                        int32_t width, bool xors)
{
    const uint8_t kept_bits = xors ? 0xFF : 0;
    FOR_EACH_COLUMN(x, width, {
        const uint8_t clear_bits = row[x] == PIXEL_CLEAR ? 0xFF : 0;
        keep[x] &= clear_bits | kept_bits;
        image[x] = (uint8_t)((image[x] & clear_bits) | row[x]);
    });
}

static size_t painted_at(const ViewTrial *trial, int32_t x, int32_t y)
{
    const Rect box = trial->painted;
    return (size_t)(y - box.y) * (size_t)box.w + (size_t)(x - box.x);
}

static void flatten(ViewTrial *trial, uint32_t first, uint32_t count)
{
    const size_t size = rect_area(trial->painted);
    trial->keep = memset(ARENA_NEW(trial->group_arena, uint8_t, size), 0xFF, size);
    trial->image = ARENA_NEW(trial->group_arena, uint8_t, size);
    for (uint32_t i = first; i < first + count; i++) {
        const Picture *picture = &trial->pictures[i];
        for (int32_t y = 0; y < picture->box.h; y++) {
            const size_t at = painted_at(trial, picture->box.x, picture->box.y + y);
            flatten_row(trial->keep + at, trial->image + at, picture_row(picture, y),
                        picture->box.w, leaf_xors(&trial->leaves[i]));
        }
    }
}

static void paint_row(uint8_t *restrict to, const uint8_t *restrict old,
                      const uint8_t *restrict keep, const uint8_t *restrict image, int32_t width)
{
    FOR_EACH_COLUMN(x, width, to[x] = (old[x] & keep[x]) ^ image[x]);
}

static void paint(const ViewTrial *trial, Rect clip)
{
    memcpy(trial->wanted, trial->background, trial->canvas.size);
    const Rect box = rect_intersection(trial->painted, clip);
    /* Copies, which the compiler need not read again after each byte that is stored. */
    uint8_t *const wanted = trial->wanted;
    const uint8_t *const old = trial->background, *const keep = trial->keep,
                         *const image = trial->image;
    const size_t stride = trial->canvas.stride, width = (size_t)trial->painted.w;
    size_t to = canvas_at(&trial->canvas, box.x, box.y), from = painted_at(trial, box.x, box.y);
    for (int32_t y = 0; y < box.h; y++, to += stride, from += width)
        paint_row(wanted + to, old + to, keep + from, image + from, box.w);
}

/* ---- Comparing it with what the blitter draws ---- */

static Place place_of(const ViewTrial *trial, const Point *point)
{
    return view_place(trial->work->scratch, trial->sprite, trial->frame, trial->flip, point);
}

static const char *describe(const ViewTrial *trial, const uint8_t *pixels, size_t at)
{
    return pixels[at] == trial->background[at]
               ? "the background"
               : arena_printf(trial->work->scratch, "index %u (#%06x)", pixels[at],
                              trial->check->bank->palette.colours[pixels[at]]);
}

static bool report_pixel(const ViewTrial *trial)
{
    const Canvas *canvas = &trial->canvas;
    size_t at = 0;
    while (canvas->pixels[at] == trial->wanted[at])
        at++;
    const Point point = {canvas->area.x + (int32_t)(at % canvas->stride),
                         canvas->area.y + (int32_t)(at / canvas->stride)};
    return work_error(trial->work, place_of(trial, &point), "the bank draws %s where %s should be",
                      describe(trial, canvas->pixels, at), describe(trial, trial->wanted, at));
}

static bool draws_right(ViewTrial *trial, Rect clip)
{
    Canvas *canvas = &trial->canvas;
    const int result = canvas_draw(canvas, &trial->pieces, clip);
    if (result != SPR_OK || canvas->host.fault)
        return work_error(trial->work, place_of(trial, NULL), "the bank can't draw it: %s",
                          canvas->host.fault ? canvas->host.fault : spr_message(result));
    paint(trial, clip);
    return memcmp(canvas->pixels, trial->wanted, canvas->size) == 0 || report_pixel(trial);
}

static void fill_background(uint8_t *background, size_t size, bool inverse, unsigned spare_bits)
{
    enum { PERIOD = 256 };
    uint8_t shade = inverse ? 0xA5 : 0x5A;
    const uint8_t step = inverse ? PERIOD - 37 : 37;
    size_t done = size < PERIOD ? size : PERIOD;
    /* A pixel of few bits takes the shade's highest, since its lowest repeat within a byte. */
    for (size_t i = 0; i < done; i++, shade = (uint8_t)(shade + step))
        background[i] = (uint8_t)(shade >> spare_bits);
    for (; done < size; done *= 2)
        memcpy(background + done, background, size - done < done ? size - done : done);
}

/* Code is run whole. Data is drawn whole, and then clipped, if it can be. */
static bool passes_on_canvas(ViewTrial *trial, Rect box, int32_t alignment, bool runs_code)
{
    Arena *arena = trial->canvas_arena;
    arena_clear(arena);
    trial->canvas =
        canvas_new(arena, trial->check->bank, box, runs_code, alignment, trial->traits.snap);
    const bool across_edges = !runs_code && trial->traits.clips;
    const size_t size = trial->canvas.size;
    uint8_t *const background = trial->background = ARENA_NEW(arena, uint8_t, size);
    trial->wanted = ARENA_NEW(arena, uint8_t, size);
    const unsigned spare_bits = 8 - pixel_depth(trial->check->bank);
    /* One cuts a third off the left and top, the other off the right and bottom. */
    const Rect area = trial->canvas.area, drawn = trial->drawn;
    const Point third = {(drawn.w + 1) / 3, (drawn.h + 1) / 3};
    const Rect clips[] = {rect_intersection(rect_moved(drawn, third.x, third.y), area),
                          rect_intersection(rect_moved(drawn, -third.x, -third.y), area)};
    for (size_t side = 0; side < COUNT_OF(clips); side++) {
        fill_background(background, size, side, spare_bits);
        if (side)
            canvas_invert_background(&trial->canvas);
        else
            canvas_set_background(&trial->canvas, background);
        if (!draws_right(trial, area) || (across_edges && !draws_right(trial, clips[side])))
            return false;
    }
    return true;
}

static bool passes_at_each_alignment(ViewTrial *trial, Rect box)
{
    const Bank *bank = trial->check->bank;
    const ViewTraits traits = trial->traits;
    const int32_t alignments =
        traits.is_hardware ? 1 : max32(bank->target->alignments, traits.phases);
    for (int32_t alignment = 0; alignment < alignments; alignment++) {
        /* A frame that fills the pitch, or the widest surface, shows whole at only some. */
        const bool runs =
            traits.has_code && (!alignment || alignment + box.w <= pitch_pixels(bank));
        const bool has_data = (!traits.has_code || traits.clips) &&
                              alignment < bank->target->alignments &&
                              (traits.clips || alignment + box.w <= SPR_MAX_SURFACE);
        if ((runs && !passes_on_canvas(trial, box, alignment, true)) ||
            (has_data && !passes_on_canvas(trial, box, alignment, false)))
            return false;
    }
    return true;
}

/* ---- Groups of leaves ---- */

/* A composite has the pieces of each leaf in turn. Null if this one's are not laid out so. */
static const uint32_t *find_first_pieces(const ViewTrial *trial, Arena *arena)
{
    const Bank *bank = trial->check->bank;
    const View *view = &trial->whole.view;
    const uint32_t count = frame_of(trial)->leaves;
    uint32_t *firsts = ARENA_NEW(arena, uint32_t, count + 1), next = 0;
    for (uint32_t i = 0; i < count; firsts[++i] = next) {
        const Leaf *leaf = &trial->leaves[i];
        const View own = bank_view(bank, leaf->sprite->first_frame + leaf->frame, leaf->flip);
        if (own.piece_count > view->piece_count - next)
            return NULL;
        for (uint32_t p = 0; p < own.piece_count; p++) {
            /* The left edges may differ, since a piece with few phases is padded there. */
            const Rect a = rect_moved(bank_piece(bank, &own, p).box, leaf->at.x, leaf->at.y);
            const Rect b = bank_piece(bank, view, next++).box;
            if (a.y != b.y || a.h != b.h || a.x + a.w != b.x + b.w)
                return NULL;
        }
    }
    return next == view->piece_count ? firsts : NULL;
}

/* Whether a canvas for these pictures would be large, or mostly empty. */
static bool is_wasteful(const Picture *pictures, uint32_t count, Rect box)
{
    enum { COST_OF_A_CANVAS = 1024 }; /* in pixels */
    size_t apart = 0;
    for (uint32_t i = 0; i < count; i++)
        apart += 2 * rect_area(pictures[i].box) + COST_OF_A_CANVAS;
    return rect_area(box) > apart || rect_area(box) > LARGE_CANVAS;
}

// NOLINTNEXTLINE(misc-no-recursion): each level has half of the leaves
static bool group_passes(ViewTrial *trial, uint32_t first, uint32_t count)
{
    trial->pieces = trial->whole;
    if (trial->first_pieces) {
        trial->pieces.first_piece = trial->first_pieces[first];
        trial->pieces.piece_count = trial->first_pieces[first + count] - trial->first_pieces[first];
    }
    trial->drawn = pieces_box(trial->check->bank, &trial->pieces);
    trial->painted = pictures_box(trial->pictures + first, count);
    const Rect box = rect_union(trial->drawn, trial->painted);
    if (count > 1 && trial->first_pieces && is_wasteful(trial->pictures + first, count, box))
        return group_passes(trial, first, count / 2) &&
               group_passes(trial, first + count / 2, count - count / 2);
    arena_clear(trial->group_arena);
    flatten(trial, first, count);
    return passes_at_each_alignment(trial, box);
}

static bool erases_right(const ViewTrial *trial)
{
    const char *fault =
        erasing_fault(trial->group_arena, trial->canvas_arena, trial->check->bank,
                      trial->whole.frame, trial->flip, trial->pictures, frame_of(trial)->leaves);
    return !fault ||
           work_error(trial->work, place_of(trial, NULL), "the bank can't erase it: %s", fault);
}

/* ---- XOR parts, which must not mix their colours with those behind them ---- */

typedef struct XorOverlap {
    const Leaf *front, *behind; /* null if there is none */
    Point pixel;                /* measured from the origin */
    uint8_t shown, wanted;      /* on a background of 0 */
} XorOverlap;

/* What has been drawn at a pixel. Leaves count from 1, so that all zero is nothing. */
typedef struct StackedPixel {
    uint16_t front, behind;
    uint8_t shown;
} StackedPixel;

static StackedPixel *stacked_row(StackedPixel *pixels, Rect rows, int32_t x, int32_t y)
{
    return pixels + (size_t)(y - rows.y) * (size_t)rows.w + (x - rows.x);
}

static void draw_leaf(StackedPixel *pixels, Rect rows, const Picture *picture, size_t leaf,
                      bool xors)
{
    const Rect box = rect_intersection(picture->box, rows);
    for (int32_t y = box.y; y < box.y + box.h; y++) {
        const Pixel *row = picture_row(picture, y - picture->box.y);
        StackedPixel *to = stacked_row(pixels, rows, box.x, y);
        for (int32_t x = 0; x < box.w; x++)
            if (row[x] != PIXEL_CLEAR)
                to[x] = (StackedPixel){(uint16_t)(leaf + 1), to[x].front,
                                       (uint8_t)(xors ? to[x].shown ^ row[x] : row[x])};
    }
}

/* Looks at the pixels where this leaf is in front, and empties them for the next rows. */
static XorOverlap take_leaf(StackedPixel *pixels, Rect rows, const Leaf *leaves,
                            const Picture *picture, size_t leaf)
{
    const Rect box = rect_intersection(picture->box, rows);
    for (int32_t y = box.y; y < box.y + box.h; y++) {
        const Pixel *row = picture_row(picture, y - picture->box.y);
        StackedPixel *from = stacked_row(pixels, rows, box.x, y);
        for (int32_t x = 0; x < box.w; x++) {
            if (from[x].front != leaf + 1)
                continue;
            if (from[x].shown != row[x])
                return (XorOverlap){&leaves[leaf],
                                    &leaves[from[x].behind - 1],
                                    {box.x + x, y},
                                    from[x].shown,
                                    (uint8_t)row[x]};
            from[x] = (StackedPixel){0};
        }
    }
    return (XorOverlap){0};
}

/* A pixel at which the leaves, drawn in turn, don't show the front one's index. */
static XorOverlap find_xor_overlap(Arena *scratch, const Leaf *leaves, const Picture *pictures,
                                   size_t count)
{
    bool any = false;
    for (size_t i = 1; i < count; i++)
        any |= leaf_xors(&leaves[i]);
    XorOverlap overlap = {0};
    if (!any)
        return overlap;
    const Rect box = pictures_box(pictures, count);
    Rect rows = rect_first_rows(box);
    StackedPixel *pixels = ARENA_NEW(scratch, StackedPixel, rect_area(rows));
    for (; !overlap.front && !rect_is_empty(rows); rows = rect_next_rows(box, rows)) {
        for (size_t i = 0; i < count; i++)
            draw_leaf(pixels, rows, &pictures[i], i, leaf_xors(&leaves[i]));
        for (size_t i = 0; i < count && !overlap.front; i++)
            overlap = take_leaf(pixels, rows, leaves, &pictures[i], i);
    }
    return overlap;
}

static const char *name_leaf(const ViewTrial *trial, const Leaf *leaf)
{
    return arena_printf(trial->work->scratch, "\"%s\" (frame %u, at %d,%d)", leaf->sprite->name,
                        leaf->frame, leaf->at.x, leaf->at.y);
}

static bool mixes_no_colours(const ViewTrial *trial)
{
    const XorOverlap overlap = find_xor_overlap(trial->canvas_arena, trial->leaves, trial->pictures,
                                                frame_of(trial)->leaves);
    if (!overlap.front)
        return true;
    work_error(trial->work, place_of(trial, &overlap.pixel),
               "the xor part %s lies over %s, and would show index %u in place of %u",
               name_leaf(trial, overlap.front), name_leaf(trial, overlap.behind), overlap.shown,
               overlap.wanted);
    return work_hint(trial->work,
                     "move the parts apart, draw them into one image, or give the front one "
                     "\"format\": \"mask\"%s",
                     trial->check->bank->path ? "; then build the bank again" : "");
}

/* ---- Every view ---- */

static bool passes(ViewTrial *trial)
{
    const Bank *bank = trial->check->bank;
    const uint32_t count = frame_of(trial)->leaves;
    const ViewTraits traits = trial->traits = view_traits(bank, &trial->whole.view);
    if (traits.has_code && !traits.clips && trial->whole.view.box.w > pitch_pixels(bank)) {
        work_error(trial->work, place_of(trial, NULL),
                   "it is wider than the pitch, %d, so it can never be drawn whole",
                   pitch_pixels(bank));
        return work_hint(trial->work, "let its parts clip, or %s",
                         bank->packing.planes ? "move them closer together" : "raise \"pitch\"");
    }
    /* A flip mirrors the whole figure, so its parts overlap just as these do. */
    if (!trial->flip && !mixes_no_colours(trial))
        return false;
    return (group_passes(trial, 0, count) &&
            (!trial->sprite->erase || bank->packing.planes || erases_right(trial))) ||
           work_hint(trial->work, "%s", trial->check->way_out);
}

/* Both sides of the comparison: the bank's bytes, and the model's pixels. */
static CacheKey trial_key(const ViewTrial *trial, Arena *arena)
{
    const Bank *bank = trial->check->bank;
    CacheKey key = cache_key(trial->work->cache, CACHE_CHECKED, arena);
    if (!key.cache)
        return key;
    const uint32_t count = frame_of(trial)->leaves;
    const uint32_t numbers[] = {count, trial->flip, trial->sprite->erase};
    CACHE_KEY_ADD(&key, numbers);
    for (uint32_t i = 0; i < count; i++) {
        buffer_u8(&key.bytes, leaf_xors(&trial->leaves[i]));
        cache_key_add_picture(&key, &trial->pictures[i]);
    }
    cache_key_add_block(&key, trial->first_pieces,
                        trial->first_pieces ? count * sizeof(uint32_t) : 0);
    cache_key_add_view(&key, bank, &trial->whole.view);
    cache_key_add_pointer(&key, bank->formats[SPR_ID_CODE16]); /* its CPU runs the shapes */
    for (uint32_t x = 0; trial->sprite->erase && x < (uint32_t)bank->target->alignments; x++) {
        const Bytes shape = bank_shape(bank, trial->whole.frame, trial->flip, x);
        cache_key_add_block(&key, shape.data, shape.size);
    }
    return key;
}

/* A view is not drawn again if an earlier build passed the same bytes against the same pixels. */
static bool passes_or_passed(ViewTrial *trial, Arena *arena)
{
    const uint32_t count = frame_of(trial)->leaves;
    trial->leaves =
        frame_leaves(arena, trial->check->model, trial->sprite, trial->frame, trial->flip);
    trial->pictures = leaf_pictures(arena, trial->leaves, count);
    trial->first_pieces = count > 1 ? find_first_pieces(trial, arena) : NULL;
    const CacheKey key = trial_key(trial, arena);
    if (cache_find(&key, arena).data)
        return true;
    if (!passes(trial))
        return false;
    cache_keep(&key, (Bytes){0});
    return true;
}

static void check_frame(Work *work, size_t index, void *shared)
{
    const Check *check = shared;
    const Sprite *sprite = &check->model->sprites.items[check->model->frame_sprites[index]];
    ViewTrial trial = {work, check, sprite, .frame = (uint32_t)index - sprite->first_frame};
    /* The same bytes against the same art would give the same answer. */
    const uint32_t twin = frame_of(&trial)->twin;
    if (twin != index && bank_frames_alike(check->bank, (uint32_t)index, twin))
        return;
    Arena *arena = arena_child(work->scratch);
    trial.group_arena = arena_child(work->scratch);
    trial.canvas_arena = arena_child(work->scratch);
    for (trial.flip = 0; trial.flip < FLIP_COUNT; trial.flip++) {
        trial.whole = all_pieces(check->bank, (uint32_t)index, trial.flip);
        if (trial.whole.view.stored && !passes_or_passed(&trial, arena))
            return;
        arena_clear(arena);
    }
}

bool check_pictures(Work *work, const Check *check)
{
    return check_palette(work, check) && check_fonts(work, check) &&
           work_parallel(work, check->model->frame_count, check_frame, (void *)check) &&
           check_backgrounds(work, check);
}
