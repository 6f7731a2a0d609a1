/* The pixels that an error is about: where the first is, and how many there are. */
#include "model/colour.h"

static Rect bounds_of_frames(const Source *source)
{
    Rect bounds = {0};
    for (size_t f = 0; f < source->frames.count; f++)
        bounds = rect_union(bounds, source->frames.items[f].rect);
    return bounds;
}

const uint32_t *source_counts(Work *work, Source *source)
{
    if (source->counts)
        return source->counts;
    source->counts = ARENA_NEW(work->arena, uint32_t, source->count);
    /* Frames can overlap, so there is a bit for each pixel that has been counted. */
    const Rect bounds = bounds_of_frames(source);
    Arena brief = {.out_of_memory = work->arena->out_of_memory};
    uint8_t *counted = ARENA_NEW(&brief, uint8_t, (size_t)bounds.w * (size_t)bounds.h / 8 + 1);
    for (size_t f = 0; f < source->frames.count; f++) {
        const SourceFrame frame = source->frames.items[f];
        for (int32_t y = frame.rect.y; y < frame.rect.y + frame.rect.h; y++) {
            for (int32_t x = frame.rect.x; x < frame.rect.x + frame.rect.w; x++) {
                const size_t at =
                    (size_t)(y - bounds.y) * (size_t)bounds.w + (size_t)(x - bounds.x);
                if (counted[at / 8] >> at % 8 & 1 ||
                    is_masked_out(source->sheet, frame.solid, x, y))
                    continue;
                counted[at / 8] |= (uint8_t)(1 << at % 8);
                source->counts[source_at(source, x, y)]++;
            }
        }
    }
    arena_clear(&brief);
    return source->counts;
}

uint32_t source_refuse(Work *work, Source *source, size_t colour)
{
    if (!source->refused)
        source->refused = ARENA_NEW(work->arena, bool, source->count);
    source->refused[colour] = true;
    return source_counts(work, source)[colour];
}

Place source_place(Work *work, const Source *source, size_t colour, size_t pixels)
{
    const FirstUse use = source->uses[colour];
    SprcPixel *pixel = ARENA_NEW(work->arena, SprcPixel, 1);
    const Point at = sheet_as_drawn(source->sheet, (Point){use.x, use.y});
    *pixel = (SprcPixel){(int)use.frame - 1, at.x, at.y, pixels};
    return (Place){.file = source->sheet->path,
                   .within = arena_printf(work->arena, "frame %d, pixel (%d,%d)", pixel->frame,
                                          pixel->x, pixel->y),
                   .pixel = pixel};
}

Place source_refusal(Work *work, Source *source, size_t colour)
{
    return source_place(work, source, colour, source_refuse(work, source, colour));
}
