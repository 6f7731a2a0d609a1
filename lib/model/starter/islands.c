/*
 * Finding figures that lie on no grid. The sheet is cut along its blank rows, each strip along its
 * blank columns, and so on in turn. That gives reading order, and rectangles that never overlap.
 */
#include "model/starter/survey.h"

#include "base/limits.h"

/* Each turn reads a pixel once, so this keeps the time in step with the sheet's size. */
enum { MOST_TURNS = 8 };

/* Painted lines with no blank one among them, and the bits that have joined them. */
typedef struct LineRun {
    int32_t start, end;
    int32_t thickness; /* without the bits */
    int32_t fullest;   /* the most paint in one line */
} LineRun;

typedef LIST(LineRun) LineRuns;

static LineRuns runs_of(Arena *arena, PaintedSheet paint, Rect area, bool rows)
{
    const int32_t length = rows ? area.h : area.w;
    int32_t *lines = ARENA_NEW(arena, int32_t, (size_t)length);
    for (int32_t y = 0; y < area.h; y++)
        for (int32_t x = 0; x < area.w; x++)
            lines[rows ? y : x] += paint_at(paint, area.x + x, area.y + y);
    LineRuns runs = {0};
    for (int32_t at = 0; at < length; at++) {
        if (!lines[at])
            continue;
        if (!at || !lines[at - 1])
            LIST_ADD(arena, &runs)->start = at;
        LineRun *run = &runs.items[runs.count - 1];
        run->end = at + 1;
        run->thickness++;
        run->fullest = max32(run->fullest, lines[at]);
    }
    return runs;
}

/* A bit is much thinner or lighter than its figure, and near it. */
static bool belongs_to(LineRun bit, LineRun figure, int32_t gap)
{
    const bool slight = bit.thickness * 3 <= figure.thickness ||
                        bit.thickness * bit.fullest * 5 <= figure.thickness * figure.fullest;
    return slight && gap <= max32(2, figure.thickness / 3);
}

static LineRun joined(LineRun a, LineRun b)
{
    return (LineRun){a.start, b.end, max32(a.thickness, b.thickness), max32(a.fullest, b.fullest)};
}

/* A bit between two figures goes to the nearer. */
static void gather_bits(LineRuns *runs)
{
    LineRun *all = runs->items;
    size_t kept = 0;
    for (size_t i = 0; i < runs->count; i++) {
        LineRun run = all[i];
        for (; kept; kept--) {
            const LineRun before = all[kept - 1];
            const int32_t gap = run.start - before.end;
            const int32_t next = i + 1 < runs->count ? all[i + 1].start - run.end : INT32_MAX;
            const bool goes_on = next < gap && belongs_to(run, all[i + 1], next);
            if (!belongs_to(before, run, gap) && (goes_on || !belongs_to(run, before, gap)))
                break;
            run = joined(before, run);
        }
        all[kept++] = run;
    }
    runs->count = kept;
}

RectList find_islands(Arena *arena, PaintedSheet paint)
{
    RectList areas = {0};
    *LIST_ADD(arena, &areas) = sheet_bounds(paint.sheet);
    for (int turn = 0; turn < MOST_TURNS; turn++) {
        const bool rows = turn % 2 == 0;
        RectList parts = {0};
        LIST_EACH (const Rect, area, areas) {
            LineRuns runs = runs_of(arena, paint, *area, rows);
            gather_bits(&runs);
            LIST_EACH (const LineRun, run, runs) {
                const int32_t start = run->start, size = run->end - start;
                *LIST_ADD(arena, &parts) = rows ? (Rect){area->x, area->y + start, area->w, size}
                                                : (Rect){area->x + start, area->y, size, area->h};
            }
            if (parts.count > MAX_FRAMES)
                return (RectList){0};
        }
        const bool settled = turn > 0 && parts.count == areas.count;
        areas = parts;
        if (settled)
            break;
    }
    return areas;
}
