/* The pixels that an error is about: where the first is, and how many there are. */
#include "model/colour.h"

/* A flag for each pixel of the sheet. Frames can overlap, and needn't cover it. */
static uint8_t *pixels_in_frames(Arena *arena, const Source *source)
{
    const size_t width = (size_t)source->sheet->width;
    uint8_t *flags = ARENA_NEW(arena, uint8_t, width * (size_t)source->sheet->height);
    for (size_t f = 0; f < source->frames.count; f++) {
        const Rect rect = source->frames.items[f].rect;
        for (int32_t y = rect.y; y < rect.y + rect.h; y++)
            for (int32_t x = rect.x; x < rect.x + rect.w; x++)
                flags[(size_t)y * width + (size_t)x] |=
                    !is_masked_out(source->sheet, source->frames.items[f].solid, x, y);
    }
    return flags;
}

const uint32_t *source_counts(Work *work, Source *source)
{
    const Sheet *sheet = source->sheet;
    if (!source->counts) {
        source->counts = ARENA_NEW(work->arena, uint32_t, sheet->colours.count);
        const uint8_t *flag = source->in_frames = pixels_in_frames(work->arena, source);
        for (int32_t y = 0; y < sheet->height; y++)
            for (int32_t x = 0; x < sheet->width; x++)
                source->counts[sheet_at(sheet, x, y)] += *flag++;
    }
    return source->counts;
}

uint32_t source_refuse(Work *work, Source *source, size_t colour)
{
    if (!source->refused)
        source->refused = ARENA_NEW(work->arena, bool, source->sheet->colours.count);
    source->refused[colour] = true;
    return source_counts(work, source)[colour];
}

Place source_place(Work *work, const Source *source, size_t colour, size_t pixels)
{
    const FirstUse use = source->uses[colour];
    SprcPixel *pixel = ARENA_NEW(work->arena, SprcPixel, 1);
    *pixel = (SprcPixel){(int)use.frame - 1, use.x, use.y, pixels};
    return (Place){.file = source->sheet->path,
                   .within = arena_printf(work->arena, "frame %d, pixel (%d,%d)", pixel->frame,
                                          pixel->x, pixel->y),
                   .pixel = pixel};
}
