/*
 * Paints each frame from the model in the plainest way, and has the blitter draw it from the bank.
 * That is done on two backgrounds that differ in every bit, whole and cut by each of the four
 * edges, at every alignment that the target has or that is stored.
 */
#include "check/canvas.h"
#include "check/check.h"
#include "check/erasing.h"
#include "model/colour.h"

#include <string.h>

typedef struct Layer {
    Picture picture;
    bool xors;
} Layer;

/* One flip of one frame. */
typedef struct Trial {
    Work *work;
    const Check *check;
    const Sprite *sprite;
    uint32_t frame; /* within the sprite */
    unsigned flip;
    int32_t alignment, step;
    View view;
    Layer *layers;
    Canvas canvas;
    uint8_t *background, *wanted;
} Trial;

static const Frame *frame_of(const Trial *trial)
{
    return &trial->sprite->frames.items[trial->frame];
}

/* Returns the box that they fill, untrimmed. */
static Rect find_layers(Trial *trial)
{
    Arena *scratch = trial->work->scratch;
    const uint32_t count = frame_of(trial)->leaves;
    const Leaf *leaves =
        frame_leaves(scratch, trial->check->model, trial->sprite, trial->frame, trial->flip);
    trial->layers = ARENA_NEW(scratch, Layer, count);
    Rect box = {0};
    for (uint32_t i = 0; i < count; i++) {
        const Frame *frame = &leaves[i].sprite->frames.items[leaves[i].frame];
        Picture picture = frame_picture(scratch, frame);
        picture = picture_flipped(scratch, &picture, leaves[i].flip, frame->mirror);
        picture.box = rect_moved(picture.box, leaves[i].at.x, leaves[i].at.y);
        trial->layers[i] = (Layer){picture, leaves[i].sprite->rules.hides_zero};
        box = rect_union(box, picture.box);
    }
    return box;
}

static void paint_row(uint8_t *restrict to, const Pixel *restrict row, int32_t width, bool xors)
{
    const uint8_t kept_bits = xors ? 0xFF : 0;
    for (int32_t x = 0; x < width; x++) {
        const uint8_t painted = (uint8_t)((to[x] & kept_bits) ^ row[x]);
        to[x] = row[x] == PIXEL_CLEAR ? to[x] : painted;
    }
}

static void paint(const Trial *trial, Rect clip)
{
    memcpy(trial->wanted, trial->background, trial->canvas.size);
    for (const Layer *layer = trial->layers; layer < trial->layers + frame_of(trial)->leaves;
         layer++) {
        const Rect box = rect_intersection(layer->picture.box, clip);
        if (rect_is_empty(box))
            continue;
        const Picture shown = picture_part(&layer->picture, box);
        for (int32_t y = 0; y < box.h; y++)
            paint_row(trial->wanted + canvas_at(&trial->canvas, box.x, box.y + y),
                      picture_row(&shown, y), box.w, layer->xors);
    }
}

/* Names a point as the artist would look for it: in the sheet, if the frame has one. */
static Place place_of(const Trial *trial, const Point *point)
{
    Arena *arena = trial->work->scratch;
    const Frame *frame = frame_of(trial);
    Place place = frame->cut.sheet ? place_in(frame->cut.sheet->path) : trial->sprite->place;
    Buffer text = {.arena = arena};
    buffer_printf(&text, "%s%sframe %u%s%s", place.within ? place.within : "",
                  place.within ? ": " : "", trial->frame, trial->flip ? " flipped in " : "",
                  flip_name(trial->flip));
    if (point) {
        const Rect pixel =
            rect_flipped((Rect){point->x, point->y, 1, 1}, trial->flip, frame->mirror);
        const Point in_sheet =
            cut_in_sheet(&frame->cut, (Point){pixel.x - frame->box.x, pixel.y - frame->box.y});
        buffer_printf(&text, ", pixel (%d,%d)", in_sheet.x, in_sheet.y);
    }
    place.within = buffer_string(&text);
    return place;
}

static const char *describe(const Trial *trial, const uint8_t *pixels, size_t at)
{
    return pixels[at] == trial->background[at]
               ? "the background"
               : arena_printf(trial->work->scratch, "index %u (#%06x)", pixels[at],
                              trial->check->bank->palette.colours[pixels[at]]);
}

static bool report_pixel(const Trial *trial)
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

static bool draws_right(Trial *trial, Rect clip)
{
    Canvas *canvas = &trial->canvas;
    memcpy(canvas->pixels, trial->background, canvas->size);
    const int result =
        canvas_draw(canvas, trial->sprite->first_frame + trial->frame, trial->flip, clip);
    if (result != SPR_OK || canvas->host.fault)
        return work_error(trial->work, place_of(trial, NULL), "the bank can't draw it: %s",
                          canvas->host.fault ? canvas->host.fault : spr_message(result));
    paint(trial, clip);
    return memcmp(canvas->pixels, trial->wanted, canvas->size) == 0 || report_pixel(trial);
}

static void fill_background(uint8_t *background, size_t size, bool inverse, int spare_bits)
{
    enum { PERIOD = 256 };
    uint8_t shade = inverse ? 0xA5 : 0x5A;
    const uint8_t step = inverse ? PERIOD - 37 : 37;
    size_t done = size < PERIOD ? size : PERIOD;
    /* The lowest bits alone would repeat within a byte of a packed screen. */
    for (size_t i = 0; i < done; i++, shade = (uint8_t)(shade + step))
        background[i] = (uint8_t)(shade >> spare_bits);
    for (; done < size; done *= 2)
        memcpy(background + done, background, size - done < done ? size - done : done);
}

static bool passes_on_canvas(Trial *trial, Rect box, bool bank_pitch, bool across_edges)
{
    Arena *scratch = trial->work->scratch;
    trial->canvas =
        canvas_new(scratch, trial->check->bank, box, bank_pitch, trial->alignment, trial->step);
    const size_t size = trial->canvas.size;
    uint8_t *const background = trial->background = ARENA_NEW(scratch, uint8_t, size);
    trial->wanted = ARENA_NEW(scratch, uint8_t, size);
    const SprPacking *packing = &trial->check->bank->packing;
    const int spare_bits = packing->planes ? 8 - packing->planes * packing->pixel_bits : 0;
    /* One cuts a third off the left and top, the other off the right and bottom. */
    const Rect area = trial->canvas.area, drawn = trial->view.box;
    const Point third = {(drawn.w + 1) / 3, (drawn.h + 1) / 3};
    const Rect clips[] = {rect_intersection(rect_moved(drawn, third.x, third.y), area),
                          rect_intersection(rect_moved(drawn, -third.x, -third.y), area)};
    for (size_t side = 0; side < COUNT_OF(clips); side++) {
        fill_background(background, size, side, spare_bits);
        if (!draws_right(trial, area) || (across_edges && !draws_right(trial, clips[side])))
            return false;
    }
    return true;
}

/* The canvas for code is only as wide as the pitch, so it is cut to what either side draws. */
static Rect opaque_box(const Trial *trial)
{
    Rect box = trial->view.box;
    for (uint32_t i = 0; i < frame_of(trial)->leaves; i++)
        box = rect_union(box, picture_trimmed(&trial->layers[i].picture).box);
    return box;
}

static bool erases_right(const Trial *trial, Rect box)
{
    const uint32_t count = frame_of(trial)->leaves;
    Picture *pictures = ARENA_NEW(trial->work->scratch, Picture, count);
    for (uint32_t i = 0; i < count; i++)
        pictures[i] = trial->layers[i].picture;
    const char *fault =
        erasing_fault(trial->work->scratch, trial->check->bank,
                      trial->sprite->first_frame + trial->frame, trial->flip, pictures, count, box);
    return !fault ||
           work_error(trial->work, place_of(trial, NULL), "the bank can't erase it: %s", fault);
}

static bool passes(Trial *trial)
{
    const Bank *bank = trial->check->bank;
    const ViewTraits traits = view_traits(bank, &trial->view);
    const Rect box = rect_union(find_layers(trial), trial->view.box);
    if (traits.has_code && !traits.clips && trial->view.box.w > pitch_pixels(bank)) {
        work_error(trial->work, place_of(trial, NULL),
                   "it is wider than the pitch, %d, so it can never be drawn whole",
                   pitch_pixels(bank));
        return work_hint(trial->work, "let its parts clip, or raise \"pitch\"");
    }
    trial->step = traits.step;
    const Rect opaque = traits.has_code ? opaque_box(trial) : box;
    const int32_t alignments = traits.is_hardware ? 1 : max32(bank->target->phases, traits.phases);
    for (trial->alignment = 0; trial->alignment < alignments; trial->alignment++) {
        /* A frame that fills the pitch shows whole at only some alignments. */
        const bool runs = traits.has_code &&
                          (!trial->alignment || trial->alignment + opaque.w <= pitch_pixels(bank));
        const bool has_data =
            (!traits.has_code || traits.clips) && trial->alignment < bank->target->phases;
        if ((runs && !passes_on_canvas(trial, opaque, true, false)) ||
            (has_data && !passes_on_canvas(trial, box, false, traits.clips)))
            return work_hint(trial->work, "%s", trial->check->way_out);
    }
    return !trial->sprite->erase || bank->packing.planes || erases_right(trial, box) ||
           work_hint(trial->work, "%s", trial->check->way_out);
}

static void check_frame(Work *work, size_t index, void *shared)
{
    const Check *check = shared;
    const Sprite *sprite = &check->model->sprites.items[check->model->frame_sprites[index]];
    Trial trial = {work, check, sprite, .frame = (uint32_t)index - sprite->first_frame};
    for (trial.flip = 0; trial.flip < FLIP_COUNT; trial.flip++) {
        trial.view = bank_view(check->bank, (uint32_t)index, trial.flip);
        if (trial.view.stored && !passes(&trial))
            return;
    }
}

bool check_pictures(Work *work, const Check *check)
{
    return check_palette(work, check) && check_fonts(work, check) &&
           work_parallel(work, check->model->frame_count, check_frame, (void *)check);
}
