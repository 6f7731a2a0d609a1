#include "read/art/canvas.h"

#include "base/limits.h"

bool art_canvas_size_is_allowed(Work *work, const char *path, uint32_t width, uint32_t height,
                                uint32_t frames)
{
    if (!sheet_size_is_allowed(work, path, width, height))
        return false;
    if (frames <= MAX_FRAMES && (uint64_t)width * height * frames <= MAX_BANK_PIXELS)
        return true;
    work_error(work, place_in(path),
               "%u frames of %ux%u are past the limit of %d frames and %d pixels in all", frames,
               width, height, MAX_FRAMES, MAX_BANK_PIXELS);
    return work_hint(work, "crop the canvas, or split the animation");
}

ArtCanvas *art_canvas_new(Work *work, const char *path, uint32_t width, uint32_t height,
                          uint32_t frames)
{
    if (!art_canvas_size_is_allowed(work, path, width, height, frames))
        return NULL;
    ArtCanvas *canvas = ARENA_NEW(work->scratch, ArtCanvas, 1);
    canvas->bounds = (Rect){0, 0, (int32_t)width, (int32_t)height};
    canvas->pixels = ARENA_NEW(work->scratch, uint32_t, art_canvas_area(canvas));
    canvas->frame_work = (Work){.arena = work->arena, .scratch = arena_child(work->scratch)};
    return canvas;
}

void art_canvas_fill(ArtCanvas *canvas, Rect rect, uint32_t value)
{
    for (int32_t y = rect.y; y < rect.y + rect.h; y++) {
        uint32_t *row = canvas->pixels + art_canvas_offset(canvas, rect.x, y);
        for (int32_t x = 0; x < rect.w; x++)
            row[x] = value;
    }
}

void art_canvas_new_palette(Work *work, ArtCanvas *canvas, const Colour *colours, size_t count)
{
    canvas->palette = ARENA_NEW(work->arena, Colour, NO_INDEX);
    canvas->colour_count = count;
    for (size_t i = 0; i < NO_INDEX; i++)
        canvas->palette[i] = i < count ? colours[i] : OPAQUE_ALPHA;
}

void art_canvas_choose_clear(ArtCanvas *canvas, int32_t preferred)
{
    const size_t area = art_canvas_area(canvas);
    bool used[NO_INDEX + 1] = {0};
    for (size_t i = 0; i < area; i++)
        used[canvas->pixels[i]] = true;
    int32_t clear = preferred;
    if (clear < 0 || used[clear] || (size_t)clear >= canvas->colour_count) {
        if (!used[NO_INDEX])
            return;
        clear = min32((int32_t)canvas->colour_count, NO_INDEX - 1);
        while (clear >= 0 && used[clear])
            clear--;
    }
    if (clear < 0)
        return;
    canvas->colour_count += (size_t)clear == canvas->colour_count;
    canvas->palette[clear] = colour_rgb(canvas->palette[clear]);
    for (size_t i = 0; i < area; i++)
        if (canvas->pixels[i] == NO_INDEX)
            canvas->pixels[i] = (uint32_t)clear;
}

/* Fails if a pixel has no index. */
static bool copy_indices(const ArtCanvas *canvas, Sheet *sheet)
{
    uint32_t all = 0;
    for (size_t i = 0, count = art_canvas_area(canvas); i < count; i++) {
        all |= canvas->pixels[i];
        sheet->narrow[i] = (uint8_t)canvas->pixels[i];
    }
    if (all & NO_INDEX)
        return false;
    sheet->indexed = true;
    sheet->colours.items = canvas->palette;
    sheet->colours.count = sheet->colours.capacity = canvas->colour_count;
    return true;
}

static void copy_colours(ArtCanvas *canvas, Sheet *sheet)
{
    uint8_t *row = ARENA_NEW(canvas->frame_work.scratch, uint8_t, (size_t)sheet->width * 4);
    const uint32_t *from = canvas->pixels;
    for (int32_t y = 0; y < sheet->height; y++) {
        for (int32_t x = 0; x < sheet->width; x++)
            colour_store_rgba(row + (size_t)x * 4, art_canvas_colour(canvas, *from++));
        sheet_set_row(&canvas->frame_work, sheet, y, row);
    }
}

Sheet *art_canvas_sheet(Work *work, ArtCanvas *canvas, const char *path)
{
    Sheet *sheet = sheet_new(work, path, (uint32_t)canvas->bounds.w, (uint32_t)canvas->bounds.h);
    if (!canvas->palette || !copy_indices(canvas, sheet))
        copy_colours(canvas, sheet);
    return sheet;
}

void art_canvas_add_frame(Work *work, ArtCanvas *canvas, Art *art, uint32_t ms)
{
    const Rect bounds = canvas->bounds;
    Sheet *sheet = art_canvas_sheet(work, canvas, art->path);
    *LIST_ADD(work->arena, &art->frames) =
        (ArtFrame){.sheet = sheet, .rect = bounds, .size = {bounds.w, bounds.h}, .ms = ms};
    arena_clear(canvas->frame_work.scratch);
}
