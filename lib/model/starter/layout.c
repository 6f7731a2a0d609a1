/*
 * Finds a sheet's frames from its pixels. Every layout that fits is scored by the same clues
 * (clues.h), and the best wins. The layouts are the grids, of which the whole sheet is one, and the
 * islands: the figures that blank lines part. A grid's score is that of each axis, and a little
 * for how the two go together.
 */
#include "model/starter/layout.h"

#include "base/limits.h"
#include "model/starter/grid_axis.h"

#include <math.h>

/* A lead of less than this, which is odds of 7 to 1, leaves doubt. */
static const double sure_lead = 2;

/* A grid; or, if it has no cells, the islands. */
typedef struct Candidate {
    GridAxis across, down;
    double score;
} Candidate;

typedef struct LayoutSearch {
    Arena *arena;
    SheetSurvey survey;
    LayoutQuestion question;
    Clues weights;
    RectList islands;
    Candidate best, runner_up;
} LayoutSearch;

static bool same_gaps(GridAxis a, GridAxis b)
{
    return a.margin == b.margin && a.spacing == b.spacing;
}

static bool is_screen_size(int32_t width, int32_t height)
{
    static const Point screens[] = {{160, 144}, {160, 200}, {240, 160}, {256, 192},
                                    {256, 224}, {256, 240}, {320, 200}, {320, 224},
                                    {320, 240}, {320, 256}, {640, 400}, {640, 480}};
    for (size_t i = 0; i < COUNT_OF(screens); i++)
        if (width == screens[i].x && height == screens[i].y)
            return true;
    return false;
}

static Clues grid_clues(const LayoutSearch *search, GridAxis x, GridAxis y)
{
    enum { LEAST_SCREEN = 144 };
    const double oblong = fabs(log((double)x.cell / y.cell));
    Clues clues = {0};
    if (x.cell == search->question.named_cell.x && y.cell == search->question.named_cell.y)
        clues.of[CLUE_NAMED] = x.count * y.count > 1 && x.is_clean && y.is_clean ? 2 : 1;
    clues.of[CLUE_GAPS_DIFFER] = !same_gaps(x, y);
    if (x.count * y.count > 1) {
        clues.of[CLUE_SQUARE] = x.cell == y.cell;
        clues.of[CLUE_OBLONG] = oblong;
        clues.of[CLUE_STRIP] = x.count == 1 || y.count == 1;
        /* Gaps are clean by their nature, so they would make any grid with them look tidy. */
        const double tidy = x.spacing || y.spacing ? 0 : x.tidiness * y.tidiness;
        clues.of[CLUE_TIDY] = tidy;
        clues.of[CLUE_MANY_TIDY] = tidy * log(x.count * y.count);
        clues.of[CLUE_TIDY_OBLONG] = tidy * oblong;
    } else {
        clues.of[CLUE_WHOLE] = 1;
        clues.of[CLUE_NAMED_WHOLE] = search->question.named_kind;
        clues.of[CLUE_WHOLE_OBLONG] = oblong;
        clues.of[CLUE_WHOLE_SCREEN] =
            y.cell >= LEAST_SCREEN && x.cell > y.cell && x.cell < 2 * y.cell;
        clues.of[CLUE_KNOWN_SCREEN] = search->survey.is_opaque && is_screen_size(x.cell, y.cell);
    }
    return clues;
}

/* Two grids that differ only in what they call a gap cut out the same figures. */
static bool same_frames(Candidate a, Candidate b)
{
    return a.across.count == b.across.count && a.down.count == b.down.count;
}

static void rank(LayoutSearch *search, Candidate candidate)
{
    const bool is_rival = !same_frames(candidate, search->best);
    if (candidate.score > search->best.score) {
        search->runner_up = is_rival ? search->best : search->runner_up;
        search->best = candidate;
    } else if (is_rival && candidate.score > search->runner_up.score) {
        search->runner_up = candidate;
    }
}

/* A bank must hold the frames, and one frame is the whole sheet, with nothing cut off. */
static bool is_allowed(GridAxis x, GridAxis y)
{
    const int32_t cells = x.count * y.count;
    const bool is_cropped =
        x.margin || y.margin || x.spacing || y.spacing || x.has_leftover || y.has_leftover;
    return cells <= MAX_FRAMES && max32(x.cell, y.cell) <= MAX_REACH && (cells > 1 || !is_cropped);
}

static void try_grid(LayoutSearch *search, GridAxis x, GridAxis y)
{
    if (!is_allowed(x, y))
        return;
    const Clues clues = grid_clues(search, x, y);
    rank(search, (Candidate){x, y, x.score + y.score + clues_score(&clues, &search->weights)});
}

static GridAxes scored_axes(LayoutSearch *search, const AxisProfile *profile, GridAxis *best)
{
    const GridAxes axes = fitting_axes(search->arena, profile);
    const AxisSearch along = axis_search(search->arena, profile);
    best->score = -HUGE_VAL;
    LIST_EACH (GridAxis, axis, axes) {
        const Clues clues = axis_clues(along, *axis);
        axis->score = clues_score(&clues, &search->weights);
        axis->tidiness = axis_tidiness(*axis, &clues);
        *best = axis->score > best->score ? *axis : *best;
    }
    return axes;
}

/* Nearly all grids have the same gaps both ways, so of the others only the likeliest is tried. */
static void try_grids(LayoutSearch *search)
{
    GridAxis best_x = {0}, best_y = {0};
    const GridAxes across = scored_axes(search, &search->survey.across, &best_x);
    const GridAxes down = scored_axes(search, &search->survey.down, &best_y);
    LIST_EACH (const GridAxis, x, across)
        LIST_EACH (const GridAxis, y, down)
            if (same_gaps(*x, *y))
                try_grid(search, *x, *y);
    try_grid(search, best_x, best_y);
}

static Clues island_clues(PaintedSheet paint, RectList islands)
{
    enum { LEAST_FIGURE = 6, MANY = 64 };
    double all = 0, largest = 0, specks = 0;
    int32_t lowest_top = 0, highest_foot = INT32_MAX;
    LIST_EACH (const Rect, island, islands) {
        const int32_t pixels = paint_in(paint, *island);
        all += pixels;
        largest = fmax(largest, pixels);
        specks += max32(island->w, island->h) < LEAST_FIGURE;
        lowest_top = max32(lowest_top, island->y);
        highest_foot = min32(highest_foot, island->y + island->h);
    }
    const double count = (double)islands.count;
    return (Clues){{[CLUE_ISLANDS] = 1,
                    [CLUE_MANY_ISLANDS] = fmin(1, log(count) / log(MANY)),
                    [CLUE_LARGEST_ISLAND] = largest / all,
                    [CLUE_SPECKS] = specks / count,
                    [CLUE_ONE_ROW] = lowest_top < highest_foot}};
}

/* Finding them takes several passes over the pixels, which a grid with a high score saves. */
static void try_islands(LayoutSearch *search)
{
    double most = search->weights.of[CLUE_ISLANDS];
    for (int clue = CLUE_ISLANDS + 1; clue < CLUE_TOTAL; clue++)
        most += fmax(0, search->weights.of[clue]);
    if (!search->survey.across.blank_is_clear || most + sure_lead < search->best.score)
        return;
    search->islands = find_islands(search->arena, search->survey.paint);
    if (search->islands.count < 2)
        return;
    const Clues clues = island_clues(search->survey.paint, search->islands);
    rank(search, (Candidate){.score = clues_score(&clues, &search->weights)});
}

static int32_t cells_in_use(const SheetSurvey *survey, GridAxis x, GridAxis y)
{
    int32_t count = x.count * y.count;
    while (
        count > 1 && survey->across.blank_is_clear &&
        !paint_in(survey->paint, (Rect){axis_cell_start(x, (count - 1) % x.count),
                                        axis_cell_start(y, (count - 1) / x.count), x.cell, y.cell}))
        count--;
    return count;
}

static SheetLayout layout_of(const LayoutSearch *search, Candidate candidate)
{
    const GridAxis x = candidate.across, y = candidate.down;
    if (x.count * y.count <= 1)
        return (SheetLayout){.rects = x.count ? (RectList){0} : search->islands};
    const int32_t count = cells_in_use(&search->survey, x, y);
    const bool needs_count = count < x.count * y.count || x.has_leftover || y.has_leftover;
    return (SheetLayout){.cell = {x.cell, y.cell},
                         .margin = {x.margin, y.margin},
                         .spacing = {x.spacing, y.spacing},
                         .count = needs_count ? count : 0};
}

static int32_t figures_of(const LayoutSearch *search, Candidate candidate)
{
    const GridAxis x = candidate.across, y = candidate.down;
    if (!x.count)
        return (int32_t)search->islands.count;
    /* What fills its cells is a set of tiles, and the blank between them only rules it. */
    const bool is_ruled = search->survey.solidity > 0.9;
    return is_ruled ? 1 : (x.is_clean ? x.count : 1) * (y.is_clean ? y.count : 1);
}

LayoutGuess find_layout(Arena *arena, LayoutQuestion question)
{
    LayoutSearch search = {.arena = arena,
                           .survey = survey_sheet(arena, question),
                           .question = question,
                           .best.score = -HUGE_VAL,
                           .runner_up.score = -HUGE_VAL};
    search.weights = clue_weights(search.survey.solidity);
    try_grids(&search);
    try_islands(&search);
    const bool is_unsure = search.best.score - search.runner_up.score < sure_lead;
    return (LayoutGuess){.best = layout_of(&search, search.best),
                         .runner_up = layout_of(&search, search.runner_up),
                         .is_unsure = is_unsure,
                         .figures = is_unsure ? 1 : figures_of(&search, search.best)};
}
