/*
 * GIF files, through giflib. Each image of one is a patch that is drawn on a canvas, with the
 * file's palette or its own. Where viewers differ, this does what browsers do: the bare canvas is
 * clear, whatever background colour the file names.
 *
 * The file is read twice. The first pass skips the pixels, so that a file past the limits is
 * refused before any is decoded.
 */
#include "base/limits.h"
#include "read/art/canvas.h"
#include "read/art/cursor.h"

#include <gif_lib.h>
#include <string.h>

/* Delays are in hundredths of a second. Browsers take a shorter one than this for none. */
enum { SHORTEST_DELAY = 2, USUAL_MS = 100 };

/* An early draft of the format had this number for DISPOSE_PREVIOUS. */
enum { DISPOSE_PREVIOUS_TOO = 4 };

typedef struct GifPatch {
    Rect rect;
    bool interlaced;
    GraphicsControlBlock control;
    size_t colour_count;
    Colour *colours;
} GifPatch;

typedef struct Gif {
    Work *work;
    Art *art;
    Cursor input;
    GifFileType *file;
    Rect screen, reach; /* the second holds every patch too */
    LIST(GifPatch) patches;
    /*
     * A pixel of `drawn` is a patch's number + 1, times NO_INDEX, plus an index of that patch's
     * palette; or 0 if it is clear. From that, `shown` gets each frame's indices or colours.
     */
    ArtCanvas *drawn, *shown;
    uint32_t *previous;
} Gif;

static bool damaged(const Gif *gif, const char *how)
{
    return art_damaged(gif->work, gif->art->path, "GIF", how);
}

/* ---- giflib ---- */

static int on_read(GifFileType *file, GifByteType *to, int count)
{
    const Bytes bytes = take_bytes(&((Gif *)file->UserData)->input, (size_t)count);
    memcpy(to, bytes.data, bytes.size);
    return (int)bytes.size;
}

static void release(void *file)
{
    DGifCloseFile(file, NULL);
}

static bool failed(const Gif *gif, int error)
{
    if (gif->input.overran)
        return damaged(gif, "it is cut short");
    /* giflib gives the second when it has no memory for the file's palette. */
    if (error == D_GIF_ERR_NOT_ENOUGH_MEM || error == D_GIF_ERR_NO_SCRN_DSCR)
        arena_fail(gif->work->arena);
    return damaged(gif, error == D_GIF_ERR_WRONG_RECORD ? "it has a block of no known kind"
                                                        : "its pixels can't be decoded");
}

/* Takes what a call of giflib returned. */
static bool succeeded(const Gif *gif, int result)
{
    return result == GIF_OK || failed(gif, gif->file->Error);
}

static bool is_loop_extension(int kind, const GifByteType *block)
{
    return kind == APPLICATION_EXT_FUNC_CODE && block && block[0] == 11 &&
           (memcmp(block + 1, "NETSCAPE2.0", 11) == 0 || memcmp(block + 1, "ANIMEXTS1.0", 11) == 0);
}

/* A block starts with its length. A loop count is of the plays after the first; 0 is for ever. */
static bool read_extension(const Gif *gif, GraphicsControlBlock *control)
{
    int kind;
    GifByteType *block;
    if (!succeeded(gif, DGifGetExtension(gif->file, &kind, &block)))
        return false;
    if (kind == GRAPHICS_EXT_FUNC_CODE &&
        (!block || DGifExtensionToGCB(block[0], block + 1, control) != GIF_OK))
        return damaged(gif, "a frame's control block has the wrong length");
    for (const bool loops = is_loop_extension(kind, block); block;) {
        if (loops && block[0] >= 3 && block[1] == 1) {
            const uint32_t repeats = block[2] | (uint32_t)block[3] << 8;
            gif->art->plays = repeats ? repeats + 1 : 0;
        }
        if (!succeeded(gif, DGifGetExtensionNext(gif->file, &block)))
            return false;
    }
    return true;
}

static bool skip_pixels(const Gif *gif)
{
    GifByteType *block;
    do {
        if (!succeeded(gif, DGifGetCodeNext(gif->file, &block)))
            return false;
    } while (block);
    return true;
}

/* It is called where giflib has read an image's header, and reads the rest of that image. */
typedef bool (*ImageReader)(Gif *gif, GraphicsControlBlock control);

static bool read_images(Gif *gif, Bytes bytes, ImageReader read_image)
{
    static const GraphicsControlBlock plain = {.TransparentColor = NO_TRANSPARENT_COLOR};
    int error = 0;
    gif->input = (Cursor){.rest = bytes};
    void **held = arena_add_cleanup(gif->work->scratch, release);
    *held = gif->file = DGifOpen(gif, on_read, &error);
    if (!gif->file)
        return failed(gif, error);
    for (GraphicsControlBlock control = plain;;) {
        GifRecordType record;
        if (!succeeded(gif, DGifGetRecordType(gif->file, &record)))
            return false;
        if (record == TERMINATE_RECORD_TYPE)
            return true;
        if (record == EXTENSION_RECORD_TYPE) {
            if (!read_extension(gif, &control))
                return false;
            continue;
        }
        if (!succeeded(gif, DGifGetImageHeader(gif->file)) || !read_image(gif, control))
            return false;
        control = plain;
    }
}

/* ---- The first pass ---- */

static bool list_patch(Gif *gif, GraphicsControlBlock control)
{
    Work *work = gif->work;
    const GifImageDesc *image = &gif->file->Image;
    const ColorMapObject *map = image->ColorMap ? image->ColorMap : gif->file->SColorMap;
    if (!map)
        return damaged(gif, "it has no palette");
    GifPatch *patch = LIST_ADD(work->scratch, &gif->patches);
    *patch = (GifPatch){{image->Left, image->Top, image->Width, image->Height},
                        image->Interlace,
                        control,
                        (size_t)map->ColorCount,
                        ARENA_NEW(work->scratch, Colour, (size_t)map->ColorCount)};
    for (int i = 0; i < map->ColorCount; i++)
        patch->colours[i] =
            colour_of(map->Colors[i].Red, map->Colors[i].Green, map->Colors[i].Blue, 255);
    /* Some programs leave the screen's size 0, or too small. Only later patches are clipped. */
    const Rect extent = {0, 0, image->Left + image->Width, image->Top + image->Height};
    if (gif->patches.count == 1)
        gif->reach = gif->screen =
            (Rect){0, 0, max32(extent.w, gif->file->SWidth), max32(extent.h, gif->file->SHeight)};
    gif->reach = rect_union(gif->reach, extent);
    return art_canvas_size_is_allowed(work, gif->art->path, (uint32_t)gif->reach.w,
                                      (uint32_t)gif->reach.h, (uint32_t)gif->patches.count) &&
           skip_pixels(gif);
}

/* ---- The second pass ---- */

static bool draw_row(const Gif *gif, const GifPatch *patch, int32_t y, GifPixelType *indices)
{
    if (!succeeded(gif, DGifGetLine(gif->file, indices, patch->rect.w)))
        return false;
    const size_t frame = gif->art->frames.count;
    const Rect row = rect_intersection(gif->screen, (Rect){patch->rect.x, y, patch->rect.w, 1});
    for (int32_t x = 0; !rect_is_empty(row) && x < row.w; x++) {
        if (indices[x] == patch->control.TransparentColor)
            continue;
        if (indices[x] >= patch->colour_count)
            return damaged(gif, arena_printf(gif->work->scratch,
                                             "pixel (%d,%d) of frame %zu has index %u, in a "
                                             "palette of %zu",
                                             row.x + x, y, frame, indices[x], patch->colour_count));
        gif->drawn->pixels[art_canvas_offset(gif->drawn, row.x + x, y)] =
            (uint32_t)(frame + 1) * NO_INDEX + indices[x];
    }
    return true;
}

static bool draw_patch(const Gif *gif, const GifPatch *patch)
{
    static const struct {
        int32_t first, step;
    } passes[] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}};
    if (rect_is_empty(patch->rect))
        return skip_pixels(gif);
    GifPixelType *indices =
        ARENA_NEW(gif->shown->frame_work.scratch, GifPixelType, (size_t)patch->rect.w);
    for (size_t pass = 0; pass < (patch->interlaced ? COUNT_OF(passes) : 1); pass++)
        for (int32_t y = passes[pass].first; y < patch->rect.h;
             y += patch->interlaced ? passes[pass].step : 1)
            if (!draw_row(gif, patch, patch->rect.y + y, indices))
                return false;
    return true;
}

static Colour drawn_colour(const Gif *gif, uint32_t pixel)
{
    return pixel ? gif->patches.items[pixel / NO_INDEX - 1].colours[pixel % NO_INDEX] : 0;
}

/*
 * The frame has the latest patch's palette, with the entries of earlier ones where those still
 * show. This fails if one index shows in two colours.
 */
static bool show_indices(const Gif *gif, const GifPatch *patch)
{
    ArtCanvas *shown = gif->shown;
    bool used[NO_INDEX] = {0};
    art_canvas_new_palette(gif->work, shown, patch->colours, patch->colour_count);
    for (size_t i = 0, area = art_canvas_area(shown); i < area; i++) {
        const uint32_t pixel = gif->drawn->pixels[i], index = pixel % NO_INDEX;
        shown->pixels[i] = pixel ? index : NO_INDEX;
        if (!pixel)
            continue;
        if (used[index] && shown->palette[index] != drawn_colour(gif, pixel))
            return false;
        used[index] = true;
        shown->palette[index] = drawn_colour(gif, pixel);
        if (index >= shown->colour_count)
            shown->colour_count = index + 1;
    }
    /* In later patches the transparent index is often just one that the patch had to spare. */
    const int first = gif->patches.items[0].control.TransparentColor;
    art_canvas_choose_clear(shown,
                            first >= 0 && !used[first] ? first : patch->control.TransparentColor);
    return true;
}

static void show_colours(const Gif *gif)
{
    gif->shown->palette = NULL;
    for (size_t i = 0, area = art_canvas_area(gif->shown); i < area; i++)
        gif->shown->pixels[i] = drawn_colour(gif, gif->drawn->pixels[i]);
}

static bool add_frame(Gif *gif, GraphicsControlBlock control)
{
    Work *work = gif->work;
    const size_t frame = gif->art->frames.count, area = art_canvas_area(gif->drawn);
    const GifPatch *patch = &gif->patches.items[frame];
    const uint32_t ms =
        control.DelayTime < SHORTEST_DELAY ? USUAL_MS : (uint32_t)control.DelayTime * 10;
    if (gif->patches.count > 1 && !art_delay_is_allowed(work, gif->art->path, frame, ms))
        return false;
    const bool restores =
        control.DisposalMode == DISPOSE_PREVIOUS || control.DisposalMode == DISPOSE_PREVIOUS_TOO;
    if (restores && !gif->previous)
        gif->previous = ARENA_NEW(work->scratch, uint32_t, area);
    if (restores)
        memcpy(gif->previous, gif->drawn->pixels, area * sizeof *gif->previous);
    if (!draw_patch(gif, patch))
        return false;
    if (!show_indices(gif, patch))
        show_colours(gif);
    art_canvas_add_frame(work, gif->shown, gif->art, ms);
    if (restores)
        memcpy(gif->drawn->pixels, gif->previous, area * sizeof *gif->previous);
    if (control.DisposalMode == DISPOSE_BACKGROUND)
        art_canvas_fill(gif->drawn, rect_intersection(gif->screen, patch->rect), 0);
    return true;
}

bool gif_file_read(Work *work, Art *art, Bytes file)
{
    Gif gif = {.work = work, .art = art};
    art->plays = 1;
    if (!read_images(&gif, file, list_patch))
        return false;
    if (rect_is_empty(gif.screen))
        return damaged(&gif, "it has no pixels");
    gif.drawn = art_canvas_new(work, art->path, (uint32_t)gif.screen.w, (uint32_t)gif.screen.h, 1);
    gif.shown = art_canvas_new(work, art->path, (uint32_t)gif.screen.w, (uint32_t)gif.screen.h, 1);
    if (!read_images(&gif, file, add_frame))
        return false;
    if (art->frames.count == 1) {
        art->sheet = art->frames.items[0].sheet;
        art->frames.count = 0;
    }
    art_finish_animation(art);
    return true;
}
