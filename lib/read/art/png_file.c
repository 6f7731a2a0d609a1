/*
 * PNG files, still or animated. A frame of an animated one is an fcTL chunk, which places a patch
 * on the canvas, and the patch's pixels in fdAT chunks. libpng knows neither, so each patch is
 * handed to it as a PNG of its own.
 */
#include "read/art/canvas.h"
#include "read/art/png_decode.h"

#include <png.h>
#include <string.h>

enum { CONTROL_BYTES = 26, SEQUENCE_BYTES = 4, HEADER_BYTES = 13 };
enum { KEEP, DISPOSE_TO_CLEAR, DISPOSE_TO_PREVIOUS };
enum { BLEND_SOURCE, BLEND_OVER };

typedef struct PngPatch {
    Rect rect;
    uint32_t ms;
    uint8_t dispose, blend;
    bool is_still; /* its pixels are the IDAT chunks */
    Buffer packed;
} PngPatch;

typedef struct PngAnimation {
    Work *work;
    Art *art;
    ArtCanvas *canvas;
    const Sheet *still;
    LIST(PngPatch) patches;
    uint32_t sequence;
    PngChunk header, palette, alphas;
    uint32_t clear; /* as the canvas holds it */
    uint32_t *previous;
} PngAnimation;

static bool damaged(const PngAnimation *animation, const char *how)
{
    return art_damaged(animation->work, animation->art->path, "PNG", how);
}

static bool read_control(PngAnimation *animation, const uint8_t *body)
{
    const uint64_t width = png_get_uint_32(body + 4), height = png_get_uint_32(body + 8);
    const uint64_t x = png_get_uint_32(body + 12), y = png_get_uint_32(body + 16);
    const uint32_t delay = png_get_uint_16(body + 20), stored_unit = png_get_uint_16(body + 22);
    const uint32_t unit = stored_unit ? stored_unit : 100, ms = (delay * 1000 + unit / 2) / unit;
    const Rect bounds = animation->canvas->bounds;
    if (!width || !height || x + width > (uint64_t)bounds.w || y + height > (uint64_t)bounds.h)
        return damaged(animation, "a frame lies outside the image");
    if (body[24] > DISPOSE_TO_PREVIOUS || body[25] > BLEND_OVER)
        return damaged(animation, "a frame has an unknown dispose or blend operation");
    if (!art_delay_is_allowed(animation->work, animation->art->path, animation->patches.count, ms))
        return false;
    *LIST_ADD(animation->work->scratch, &animation->patches) =
        (PngPatch){.rect = {(int32_t)x, (int32_t)y, (int32_t)width, (int32_t)height},
                   .ms = delay && !ms ? 1 : ms,
                   .dispose = body[24],
                   .blend = body[25],
                   .packed = {.arena = animation->work->scratch}};
    return true;
}

static bool read_chunk(PngAnimation *animation, PngChunk chunk)
{
    const size_t count = animation->patches.count;
    PngPatch *last = count ? &animation->patches.items[count - 1] : NULL;
    if (last && png_chunk_is(chunk, "IDAT")) {
        last->is_still = true;
        return (count == 1 && !last->packed.size &&
                rect_contains(last->rect, animation->canvas->bounds)) ||
               damaged(animation, "its first frame is not the whole image");
    }
    const bool is_control = png_chunk_is(chunk, "fcTL");
    if (!is_control && !png_chunk_is(chunk, "fdAT"))
        return true;
    if (is_control ? chunk.body.size != CONTROL_BYTES : chunk.body.size < SEQUENCE_BYTES)
        return damaged(animation, "a frame's chunk has the wrong length");
    if (png_get_uint_32(chunk.body.data) != animation->sequence++)
        return damaged(animation, "its frames are out of order");
    if (is_control)
        return read_control(animation, chunk.body.data);
    if (!last || last->is_still)
        return damaged(animation, "some pixels belong to no frame");
    buffer_add(&last->packed, chunk.body.data + SEQUENCE_BYTES, chunk.body.size - SEQUENCE_BYTES);
    return true;
}

static const Sheet *decode_patch(const PngAnimation *animation, const PngPatch *patch)
{
    Work *frame_work = &animation->canvas->frame_work;
    Buffer file = {.arena = frame_work->scratch};
    uint8_t header[HEADER_BYTES];
    memcpy(header, animation->header.body.data, sizeof header);
    png_save_uint_32(header, (png_uint_32)patch->rect.w);
    png_save_uint_32(header + 4, (png_uint_32)patch->rect.h);
    buffer_text(&file, "\x89PNG\r\n\x1A\n");
    buffer_png_chunk(&file, "IHDR", (Bytes){header, sizeof header});
    if (animation->still->indexed)
        buffer_png_chunk(&file, "PLTE", animation->palette.body);
    if (animation->alphas.body.size)
        buffer_png_chunk(&file, "tRNS", animation->alphas.body);
    buffer_png_chunk(&file, "IDAT", buffer_bytes(&patch->packed));
    buffer_png_chunk(&file, "IEND", (Bytes){header, 0});
    const Sheet *sheet = png_file_decode(frame_work, animation->art->path, buffer_bytes(&file));
    if (!sheet) {
        const SprcDiagnostic *fault = &frame_work->problems[0].diagnostic;
        const char *frame =
            arena_printf(frame_work->scratch, "frame %zu", animation->art->frames.count);
        work_error(animation->work, (Place){.file = fault->file, .within = frame}, "%s",
                   fault->message);
        work_hint(animation->work, "%s", fault->hint);
    }
    return sheet;
}

/* Blending partial alpha over a pixel is refused, since viewers round it differently. */
static bool draw_patch(const PngAnimation *animation, const PngPatch *patch, const Sheet *sheet)
{
    ArtCanvas *canvas = animation->canvas;
    for (int32_t y = 0; y < sheet->height; y++) {
        uint32_t *row =
            canvas->pixels + art_canvas_offset(canvas, patch->rect.x, patch->rect.y + y);
        for (int32_t x = 0; x < sheet->width; x++) {
            const uint32_t number = sheet_at(sheet, x, y);
            const Colour colour = sheet->colours.items[number];
            if (patch->blend == BLEND_SOURCE || colour_alpha(colour) == 255 ||
                !colour_alpha(art_canvas_colour(canvas, row[x]))) {
                row[x] = sheet->indexed ? number : colour;
            } else if (colour_alpha(colour)) {
                Work *work = animation->work;
                work_error(work,
                           place_pixel(work->arena, animation->art->path,
                                       animation->art->frames.count, patch->rect.x + x,
                                       patch->rect.y + y),
                           "alpha %u is blended over an earlier frame", colour_alpha(colour));
                return work_hint(work, "export whole frames, or a sprite sheet");
            }
        }
    }
    return true;
}

static bool add_frame(const PngAnimation *animation, const PngPatch *patch)
{
    ArtCanvas *canvas = animation->canvas;
    const size_t canvas_bytes = art_canvas_area(canvas) * sizeof *canvas->pixels;
    if (!patch->is_still && !patch->packed.size)
        return damaged(animation, "a frame has no pixels");
    const Sheet *sheet = patch->is_still ? animation->still : decode_patch(animation, patch);
    if (patch->dispose == DISPOSE_TO_PREVIOUS)
        memcpy(animation->previous, canvas->pixels, canvas_bytes);
    if (!sheet || !draw_patch(animation, patch, sheet))
        return false;
    art_canvas_add_frame(animation->work, canvas, animation->art, patch->ms);
    if (patch->dispose == DISPOSE_TO_PREVIOUS)
        memcpy(canvas->pixels, animation->previous, canvas_bytes);
    if (patch->dispose == DISPOSE_TO_CLEAR)
        art_canvas_fill(canvas, patch->rect, animation->clear);
    return true;
}

static bool may_show_bare_canvas(const PngAnimation *animation)
{
    for (size_t i = 0; i + 1 < animation->patches.count; i++)
        if (animation->patches.items[i].dispose != KEEP)
            return true;
    return !rect_contains(animation->patches.items[0].rect, animation->canvas->bounds);
}

/* The bare canvas takes the palette's first clear index, or else one that is added for it. */
static void share_palette(PngAnimation *animation)
{
    ArtCanvas *canvas = animation->canvas;
    const size_t count = animation->still->colours.count;
    canvas->palette = ARENA_NEW(animation->work->arena, Colour, count + 1);
    memcpy(canvas->palette, animation->still->colours.items, count * sizeof(Colour));
    while (colour_alpha(canvas->palette[animation->clear]))
        animation->clear++;
    canvas->colour_count =
        count + (animation->clear == count && count < NO_INDEX && may_show_bare_canvas(animation));
}

/* Adds the frames to the art. `still` is what png_file_decode made of the file. */
static bool read_animation(Work *work, Art *art, Bytes file, const Sheet *still)
{
    PngAnimation animation = {.work = work,
                              .art = art,
                              .still = still,
                              .header = png_chunk_find(file, "IHDR"),
                              .palette = png_chunk_find(file, "PLTE"),
                              .alphas = png_chunk_find(file, "tRNS")};
    const Bytes control = png_chunk_find(file, "acTL").body;
    if (control.size != 8)
        return damaged(&animation, "it is animated, but doesn't say how many frames it has");
    const uint32_t count = png_get_uint_32(control.data);
    ArtCanvas *canvas = animation.canvas =
        art_canvas_new(work, art->path, (uint32_t)still->width, (uint32_t)still->height, count);
    if (!canvas)
        return false;
    for (PngChunk chunk = {0}; png_chunk_next(file, &chunk);)
        if (!read_chunk(&animation, chunk))
            return false;
    if (!count || animation.patches.count != count)
        return damaged(&animation, "it doesn't have as many frames as it says");
    if (still->indexed)
        share_palette(&animation);
    art_canvas_fill(canvas, canvas->bounds, animation.clear);
    animation.previous = ARENA_NEW(work->scratch, uint32_t, art_canvas_area(canvas));
    for (size_t i = 0; i < count; i++)
        if (!add_frame(&animation, &animation.patches.items[i]))
            return false;
    art->plays = png_get_uint_32(control.data + 4);
    art_finish_animation(art);
    return true;
}

/* Doom's tools keep the origin in a grAb chunk. */
static bool read_origin(Work *work, Art *art, Bytes grab)
{
    if (!grab.data)
        return true;
    if (grab.size != 8)
        return art_damaged(work, art->path, "PNG", "its grAb chunk has the wrong length");
    const Point origin = {(int32_t)png_get_uint_32(grab.data),
                          (int32_t)png_get_uint_32(grab.data + 4)};
    return art_set_origin(work, art, "grAb", origin);
}

/* An animation of the still image alone is a plain image. */
static bool is_animated(Bytes file)
{
    const Bytes control = png_chunk_find(file, "acTL").body;
    return png_chunk_find(file, "fdAT").body.data ||
           (control.size >= 4 && png_get_uint_32(control.data) > 1);
}

bool png_file_read(Work *work, Art *art, Bytes file)
{
    if (file.size < SIGNATURE_BYTES || png_sig_cmp(file.data, 0, SIGNATURE_BYTES) != 0) {
        work_error(work, place_in(art->path),
                   "the PNG is damaged, as if it had been copied as text");
        return work_hint(work, "export it from its editor as a PNG");
    }
    Sheet *still = png_file_decode(work, art->path, file);
    if (!still || !read_origin(work, art, png_chunk_find(file, "grAb").body))
        return false;
    if (is_animated(file))
        return read_animation(work, art, file, still);
    art->sheet = still;
    return true;
}
