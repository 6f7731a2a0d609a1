/*
 * Copies of the sheets that have refused pixels, of the same size so that they can be laid over
 * them. The art is dim and grey, the pixels are magenta, and a yellow line runs around each group,
 * far enough out to show when the whole sheet fits a screen.
 */
#include "base/names.h"
#include "model/colour.h"
#include "write/png_out.h"
#include "write/write.h"

#include <string.h>

#define MARK_COLOUR 0xFFFF00FFU
#define RING_COLOUR 0xFFFFFF00U

enum { FAR_AWAY = UINT8_MAX, BACKDROP_GREY = 16, DARKEST_ART = 48 };

static Colour dimmed(Colour colour)
{
    const unsigned light = (colour >> 16 & 0xFF) * 2 + (colour >> 8 & 0xFF) * 5 + (colour & 0xFF);
    const unsigned grey = colour_alpha(colour) ? DARKEST_ART + light / 20 : BACKDROP_GREY;
    return colour_of(grey, grey, grey, 255);
}

static void zero_at_refused(const Source *source, uint8_t *distances)
{
    for (size_t f = 0; source->refused && f < source->frames.count; f++) {
        const SourceFrame frame = source->frames.items[f];
        for (int32_t y = frame.rect.y; y < frame.rect.y + frame.rect.h; y++)
            for (int32_t x = frame.rect.x; x < frame.rect.x + frame.rect.w; x++)
                if (!is_masked_out(source->sheet, frame.solid, x, y) &&
                    source->refused[source_at(source, x, y)])
                    distances[y * source->sheet->width + x] = 0;
    }
}

/* One sweep each way gives every pixel its distance, in a king's moves, from the nearest zero. */
static void sweep(uint8_t *distances, Point size, int32_t step)
{
    const Point passed[] = {{-step, 0}, {-1, -step}, {0, -step}, {1, -step}};
    for (int32_t y = step > 0 ? 0 : size.y - 1; y >= 0 && y < size.y; y += step) {
        for (int32_t x = step > 0 ? 0 : size.x - 1; x >= 0 && x < size.x; x += step) {
            uint8_t *own = &distances[y * size.x + x];
            for (size_t i = 0; i < COUNT_OF(passed); i++) {
                const Point other = {x + passed[i].x, y + passed[i].y};
                if (other.x >= 0 && other.x < size.x && other.y >= 0 && other.y < size.y)
                    *own = (uint8_t)min32(*own, distances[other.y * size.x + other.x] + 1);
            }
        }
    }
}

static Bytes marked_sheet(Work *work, const Sheet *sheet)
{
    const Point size = {sheet->width, sheet->height};
    const size_t count = (size_t)size.x * (size_t)size.y;
    uint8_t *distances = memset(ARENA_NEW(work->scratch, uint8_t, count), FAR_AWAY, count);
    for (size_t s = 0; s < sheet->sources.count; s++)
        zero_at_refused(sheet->sources.items[s], distances);
    sweep(distances, size, 1);
    sweep(distances, size, -1);
    const int32_t side = max32(size.x, size.y);
    const int32_t inner = 3 + side / 128, outer = inner + side / 512;
    Colour *pixels = ARENA_NEW(work->scratch, Colour, count);
    size_t at = 0;
    for (int32_t y = 0; y < size.y; y++) {
        for (int32_t x = 0; x < size.x; x++, at++) {
            if (distances[at] >= inner && distances[at] <= outer)
                pixels[at] = RING_COLOUR;
            else if (distances[at])
                pixels[at] = dimmed(sheet->colours.items[sheet_at(sheet, x, y)]);
            else
                pixels[at] = MARK_COLOUR;
        }
    }
    const Bytes file = png_of_colours(work, size, pixels);
    arena_clear(work->scratch);
    return file;
}

static const Source *first_refusing(const Sheet *sheet)
{
    for (size_t s = 0; s < sheet->sources.count; s++)
        if (sheet->sources.items[s]->refused)
            return sheet->sources.items[s];
    return NULL;
}

void render_marked(Work *work, const Model *model, const char *folder, OutputFiles *files)
{
    Arena *arena = work->arena;
    Table stems = {.arena = arena};
    for (size_t s = 0; s < model->sources.count; s++) {
        const Source *source = model->sources.items[s];
        if (source != first_refusing(source->sheet))
            continue;
        /* Sheets in different folders can share a name. */
        const char *stem = path_stem(arena, source->sheet->path);
        const char *number = table_put(&stems, name_upper(arena, stem), s) == s
                                 ? ""
                                 : arena_printf(arena, "-%zu", files->count + 1);
        *LIST_ADD(arena, files) =
            (OutputFile){.path = arena_printf(arena, "%s/%s.marked%s.png", folder, stem, number),
                         .bytes = marked_sheet(work, source->sheet)};
    }
}
