/* Sums a sheet's columns and rows into profiles, in one pass over its pixels. */
#include "model/starter/survey.h"

#include "base/table.h"

#include <math.h>

enum { LONG_EDGE = 7, LEAST_EDGE_CONTRAST = 16 };

int32_t paint_in(PaintedSheet paint, Rect rect)
{
    int32_t count = 0;
    EACH_PIXEL (rect, x, y)
        count += paint_at(paint, x, y);
    return count;
}

static AxisProfile new_profile(Arena *arena, LayoutQuestion question, Point direction)
{
    const Sheet *sheet = question.sheet;
    const int32_t length = direction.x ? sheet->width : sheet->height;
    return (AxisProfile){.sheet = sheet,
                         .direction = direction,
                         .length = length,
                         .breadth = direction.x ? sheet->height : sheet->width,
                         .blank_is_clear = !question.keeps_backdrop,
                         .lines = ARENA_NEW(arena, SheetLine, (size_t)length),
                         .totals = ARENA_NEW(arena, LineTotals, (size_t)length + 1)};
}

static inline void add_pixel(SheetLine *line, PaintedSheet paint, uint32_t here, uint32_t before)
{
    const Colour *colours = paint.sheet->colours.items;
    line->paint += paint.of_colour[here];
    line->joins += paint.of_colour[here] && paint.of_colour[before];
    if (here == before) {
        line->edge = line->flush_edge = 0;
        return;
    }
    const int32_t difference = colour_difference(colours[here], colours[before]);
    line->changes++;
    line->contrast += difference;
    line->edge = difference >= LEAST_EDGE_CONTRAST ? line->edge + 1 : 0;
    line->flush_edge = paint.of_colour[here] != paint.of_colour[before] ? line->flush_edge + 1 : 0;
    line->straight += line->edge >= LONG_EDGE;
    line->flush += line->flush_edge >= LONG_EDGE;
}

static bool line_is_plain(const AxisProfile *profile, int32_t at)
{
    const Point way = profile->direction, first = {at * way.x, at * way.y};
    const uint32_t colour = sheet_at(profile->sheet, first.x, first.y);
    for (int32_t i = 1; i < profile->breadth; i++)
        if (sheet_at(profile->sheet, first.x + i * way.y, first.y + i * way.x) != colour)
            return false;
    return true;
}

/* Art that was enlarged changes only at every few lines. */
static int32_t zoom_of(const AxisProfile *profile)
{
    enum { MOST_ZOOM = 8 };
    for (int32_t zoom = MOST_ZOOM; zoom > 1; zoom--) {
        int32_t at = 0;
        while (at < profile->length && (at % zoom == 0 || !profile->lines[at].changes))
            at++;
        if (at == profile->length)
            return zoom;
    }
    return 1;
}

static void compare_with_neighbours(AxisProfile *profile, int32_t at)
{
    enum { REACH = 2 };
    const double most_seam = 1.5;
    SheetLine *line = &profile->lines[at];
    double around = 0;
    line->is_peak = true;
    for (int32_t step = -REACH; step <= REACH; step++) {
        const int32_t other = at + step * profile->zoom;
        if (!step || other < 0 || other >= profile->length)
            continue;
        around += profile->lines[other].contrast / (2.0 * REACH);
        line->is_peak &= line->changes > profile->lines[other].changes;
    }
    /* This keeps faint lines from standing out among fainter ones. */
    const double noise = 2.0 * profile->breadth;
    line->seam =
        fmax(-most_seam, fmin(most_seam, log((line->contrast + noise) / (around + noise))));
}

static void finish_profile(AxisProfile *profile)
{
    profile->zoom = zoom_of(profile);
    for (int32_t at = 0; at < profile->length; at++) {
        SheetLine *line = &profile->lines[at];
        line->is_plain = !line->paint || line_is_plain(profile, at);
        compare_with_neighbours(profile, at);
        const LineTotals before = profile->totals[at];
        profile->totals[at + 1] =
            (LineTotals){.painted_lines = before.painted_lines + (line->paint > 0),
                         .runs = before.runs + (line->paint && (!at || !line[-1].paint)),
                         .paint = before.paint + line->paint,
                         .joins = before.joins + line->joins,
                         .straight = before.straight + line->straight,
                         .flush = before.flush + line->flush,
                         .moment = before.moment + (int64_t)line->paint * at};
    }
}

/* A hash scatters them, since even steps could keep time with the grid. */
static PointList take_samples(Arena *arena, PaintedSheet paint)
{
    enum { SAMPLES = 1024, MOST_TRIES = 32 * SAMPLES };
    const Sheet *sheet = paint.sheet;
    PointList samples = {0};
    uint64_t hash = 0;
    for (int tries = 0; tries < MOST_TRIES && samples.count < SAMPLES; tries++) {
        hash = hash_step(hash, 1);
        const int32_t x = (int32_t)((hash >> 44) % (uint64_t)sheet->width);
        const int32_t y = (int32_t)((hash >> 24 & 0xFFFFF) % (uint64_t)sheet->height);
        const uint32_t here = sheet_at(sheet, x, y);
        if (paint.of_colour[here] && (here != sheet_at(sheet, max32(x - 1, 0), y) ||
                                      here != sheet_at(sheet, x, max32(y - 1, 0))))
            *LIST_ADD(arena, &samples) = (Point){x, y};
    }
    return samples;
}

SheetSurvey survey_sheet(Arena *arena, LayoutQuestion question)
{
    const Sheet *sheet = question.sheet;
    bool *painted = ARENA_NEW(arena, bool, sheet->colours.count);
    for (size_t i = 0; i < sheet->colours.count; i++)
        painted[i] = colour_alpha(sheet->colours.items[i]) && (int32_t)i != question.backdrop;
    const PaintedSheet paint = {sheet, painted};
    bool is_opaque = true;
    AxisProfile across = new_profile(arena, question, (Point){1, 0});
    AxisProfile down = new_profile(arena, question, (Point){0, 1});
    for (int32_t y = 0; y < sheet->height; y++) {
        SheetLine row = {0};
        uint32_t left = sheet_at(sheet, 0, y);
        for (int32_t x = 0; x < sheet->width; x++) {
            const uint32_t here = sheet_at(sheet, x, y);
            add_pixel(&across.lines[x], paint, here, left);
            add_pixel(&row, paint, here, sheet_at(sheet, x, max32(y - 1, 0)));
            is_opaque &= painted[here] || (int32_t)here == question.backdrop;
            left = here;
        }
        down.lines[y] = row;
    }
    finish_profile(&across);
    finish_profile(&down);
    across.samples = down.samples = take_samples(arena, paint);
    const LineTotals columns = across.totals[across.length], rows = down.totals[down.length];
    const double filled =
        (double)rows.paint / fmax(1, (double)columns.painted_lines * rows.painted_lines);
    return (SheetSurvey){paint, across, down, fmax(0, 1.5 * filled - 0.5), is_opaque};
}
