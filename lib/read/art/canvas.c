#include "read/art/canvas.h"

#include "base/limits.h"

static void release(void *held)
{
    arena_clear(held);
}

bool easel_size_is_allowed(Work *work, const char *path, uint32_t width, uint32_t height,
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

Easel *easel_new(Work *work, const char *path, uint32_t width, uint32_t height, uint32_t frames)
{
    if (!easel_size_is_allowed(work, path, width, height, frames))
        return NULL;
    Easel *easel = ARENA_NEW(work->scratch, Easel, 1);
    easel->bounds = (Rect){0, 0, (int32_t)width, (int32_t)height};
    easel->pixels = ARENA_NEW(work->scratch, uint32_t, easel_area(easel));
    easel->scratch.out_of_memory = work->scratch->out_of_memory;
    easel->brief = (Work){.arena = work->arena, .scratch = &easel->scratch};
    *arena_add_cleanup(work->scratch, release) = &easel->scratch;
    return easel;
}

void easel_fill(Easel *easel, Rect rect, uint32_t value)
{
    for (int32_t y = rect.y; y < rect.y + rect.h; y++) {
        uint32_t *row = easel->pixels + easel_offset(easel, rect.x, y);
        for (int32_t x = 0; x < rect.w; x++)
            row[x] = value;
    }
}

Place easel_place(Work *work, const Art *art, int32_t x, int32_t y)
{
    return (Place){
        .file = art->path,
        .within = arena_printf(work->arena, "frame %zu, pixel (%d,%d)", art->frames.count, x, y)};
}

/* Fails if a pixel has no index. */
static bool copy_indices(const Easel *easel, Sheet *sheet)
{
    uint32_t all = 0;
    for (size_t i = 0, count = easel_area(easel); i < count; i++) {
        all |= easel->pixels[i];
        sheet->narrow[i] = (uint8_t)easel->pixels[i];
    }
    if (all & NO_INDEX)
        return false;
    sheet->indexed = true;
    sheet->colours.items = easel->palette;
    sheet->colours.count = sheet->colours.capacity = easel->colour_count;
    return true;
}

static void copy_colours(Easel *easel, Sheet *sheet)
{
    uint8_t *row = ARENA_NEW(&easel->scratch, uint8_t, (size_t)sheet->width * 4);
    const uint32_t *from = easel->pixels;
    for (int32_t y = 0; y < sheet->height; y++) {
        uint8_t *to = row;
        for (int32_t x = 0; x < sheet->width; x++) {
            const Colour colour = easel_colour(easel, *from++);
            *to++ = (uint8_t)(colour >> 16);
            *to++ = (uint8_t)(colour >> 8);
            *to++ = (uint8_t)colour;
            *to++ = (uint8_t)colour_alpha(colour);
        }
        sheet_set_row(&easel->brief, sheet, y, row);
    }
}

void easel_add_frame(Work *work, Easel *easel, Art *art, uint32_t ms)
{
    const Rect bounds = easel->bounds;
    Sheet *sheet = sheet_new(work, art->path, (uint32_t)bounds.w, (uint32_t)bounds.h);
    if (!easel->palette || !copy_indices(easel, sheet))
        copy_colours(easel, sheet);
    *LIST_ADD(work->arena, &art->frames) =
        (ArtFrame){.sheet = sheet, .rect = bounds, .size = {bounds.w, bounds.h}, .ms = ms};
    arena_clear(&easel->scratch);
}
