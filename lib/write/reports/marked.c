/*
 * Copies of the sheets that have refused pixels, of the same size so that they can be laid over
 * them. The art is dim and grey, the pixels are magenta, and a yellow line runs around each group,
 * far enough out to show when the whole sheet fits a screen.
 */
#include "base/names.h"
#include "base/table.h"
#include "model/source.h"
#include "write/files/png_out.h"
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

static void zero_at_refused(const ColourSource *source, uint8_t *distances)
{
    for (size_t f = 0; source->refused && f < source->frames.count; f++) {
        const SourceFrame frame = source->frames.items[f];
        EACH_PIXEL (frame.rect, x, y)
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
                pixels[at] = dimmed(sheet_colour_at(sheet, x, y));
            else
                pixels[at] = MARK_COLOUR;
        }
    }
    const Bytes file = png_of_colours(work, size, pixels);
    arena_clear(work->scratch);
    return file;
}

static bool has_refused_pixels(const Sheet *sheet)
{
    for (size_t s = 0; s < sheet->sources.count; s++)
        if (sheet->sources.items[s]->refused)
            return true;
    return false;
}

/* Sheets in different folders can share a name, so the later ones get a number. */
typedef struct Namesakes {
    Table stems;
    size_t *counts;
} Namesakes;

static const char *next_path(Arena *arena, Namesakes *namesakes, const char *folder,
                             const Sheet *sheet)
{
    const char *stem = path_stem(arena, sheet->path);
    const size_t which =
        table_put(&namesakes->stems, name_upper(arena, stem), namesakes->stems.count);
    const size_t number = ++namesakes->counts[which];
    return arena_printf(arena, "%s/%s.marked%s.png", folder, stem,
                        number == 1 ? "" : arena_printf(arena, "-%zu", number));
}

void render_marked(Work *work, const Model *model, const char *folder, OutputFiles *files)
{
    Arena *arena = work->arena;
    Namesakes namesakes = {{.arena = arena}, ARENA_NEW(arena, size_t, model->sources.count)};
    LIST(const Sheet *) sound = {0};
    EACH_SOURCE (model, source) {
        const Sheet *sheet = source->sheet;
        if (source != sheet->sources.items[0] || sheet->named_at)
            continue;
        if (has_refused_pixels(sheet))
            *LIST_ADD(arena, files) =
                (OutputFile){.path = next_path(arena, &namesakes, folder, sheet),
                             .bytes = marked_sheet(work, sheet)};
        else
            *LIST_ADD(arena, &sound) = sheet;
    }
    /* An earlier copy would show faults that have been mended. */
    for (size_t s = 0; s < sound.count; s++)
        *LIST_ADD(arena, files) = (OutputFile){
            .path = next_path(arena, &namesakes, folder, sound.items[s]), .stale = true};
}
