/*
 * Finds a grid along one axis, from two kinds of evidence.
 *
 * Gaps. Every cell size, margin and spacing that fits the length is given a score. A border between
 * two figures earns a point if it is clean, and less, or a penalty, the more paint it cuts through.
 * A blank cell between figures costs a point. Take a sheet 48 wide, with figures in columns 2-13,
 * 18-29 and 34-45:
 *
 *   ..############....############....############..
 *                   |               |                   16: two clean borders, so 2 points
 *                           |                           24: one border, through a figure
 *           |       |       |       |       |            8: two clean, but three through figures
 *
 * So cells of 16 win. Half the true size loses by its cuts or its blank cells, and twice the true
 * size has only half as many borders to earn with.
 *
 * Period. Figures or tiles that touch leave no gaps, but their edges still come at the same places
 * in every cell. So the contrast from line to line repeats, and its period is the cell's size.
 */
#include "model/starter/layout.h"

enum {
    LEAST_CELL = 4,
    LEAST_PERIOD = 8,
    MOST_MARGIN = 32,
    MOST_SPACING = 16,
    LEAST_Z_SQUARED = 12
};

/* Running totals, so that a cell of any size is judged at once. */
typedef struct RunningTotals {
    const AxisProfile *profile;
    int32_t *painted_lines, *joins;
} RunningTotals;

typedef struct AxisCandidate {
    GridAxis axis;
    double score;
    int32_t reach; /* how wide the paint is when all cells are laid over each other */
} AxisCandidate;

static int32_t between(const int32_t *totals, int32_t from, int32_t to)
{
    return totals[to] - totals[from];
}

/* A border scores 0 if it cuts a third as much as the average line of the two cells would. */
static double border_score(const RunningTotals *totals, int32_t at, int32_t cell)
{
    const int32_t parted = totals->profile->joins[at];
    if (!parted)
        return 1;
    const double usual = (double)between(totals->joins, at - cell, at + cell) /
                         between(totals->painted_lines, at - cell, at + cell);
    return 0.75 - 2.25 * parted / usual;
}

static AxisCandidate score_axis(const RunningTotals *totals, GridAxis axis)
{
    AxisCandidate candidate = {.axis = axis};
    int32_t previous = -1, covered = 0;
    for (int32_t i = 0; i < axis.count; i++) {
        const int32_t start = axis_cell_start(axis, i);
        const int32_t lines = between(totals->painted_lines, start, start + axis.cell);
        if (!lines)
            continue;
        covered += lines;
        if (previous >= 0) {
            candidate.score += border_score(totals, start, axis.cell) - (i - previous - 1);
            candidate.axis.cuts_paint |= totals->profile->joins[start] > 0;
        }
        previous = i;
    }
    if (covered < totals->painted_lines[totals->profile->length])
        candidate.score = 0;
    return candidate;
}

/* Solid tiles count as reaching over their whole cell, so that the tightest cell wins. */
static int32_t paint_reach(const AxisProfile *profile, GridAxis axis, bool solid)
{
    if (solid)
        return axis.cell;
    int32_t first = axis.cell, last = 0;
    for (int32_t i = 0; i < axis.count; i++) {
        const int32_t *paint = profile->paint + axis_cell_start(axis, i);
        for (int32_t at = 0; at < axis.cell; at++) {
            first = paint[at] ? min32(first, at) : first;
            last = paint[at] ? max32(last, at) : last;
        }
    }
    return last - first;
}

/* Of equal scores, the grid that lines the figures up best wins, and then the first tried. */
static void try_span(const RunningTotals *totals, GridAxis gaps, int32_t ending, bool solid,
                     AxisCandidate *best)
{
    const int32_t span = totals->profile->length - gaps.margin - ending + gaps.spacing;
    const int32_t least = max32(LEAST_CELL, max32(gaps.margin, gaps.spacing) + 1);
    for (gaps.count = 2; gaps.count * (least + gaps.spacing) <= span; gaps.count++) {
        if (span % gaps.count)
            continue;
        gaps.cell = span / gaps.count - gaps.spacing;
        AxisCandidate candidate = score_axis(totals, gaps);
        if (candidate.score <= 0 || candidate.score < best->score)
            continue;
        candidate.reach = paint_reach(totals->profile, gaps, solid);
        if (candidate.score > best->score || candidate.reach < best->reach)
            *best = candidate;
    }
}

GridAxis axis_from_gaps(Arena *arena, const AxisProfile *profile, bool solid)
{
    const int32_t length = profile->length;
    const RunningTotals totals = {profile, ARENA_NEW(arena, int32_t, (size_t)length + 1),
                                  ARENA_NEW(arena, int32_t, (size_t)length + 1)};
    for (int32_t at = 0; at < length; at++) {
        totals.painted_lines[at + 1] = totals.painted_lines[at] + (profile->paint[at] > 0);
        totals.joins[at + 1] = totals.joins[at] + profile->joins[at];
    }
    AxisCandidate plain = {.axis = {.count = 1, .cell = length}};
    try_span(&totals, (GridAxis){0}, 0, solid, &plain);
    /* A half or third of the true size can win on its clean borders, though the rest cut figures.
     */
    for (int32_t times = 2; times <= 3 && plain.axis.cuts_paint; times++) {
        const GridAxis wider = {.count = plain.axis.count / times, .cell = plain.axis.cell * times};
        if (plain.axis.count % times == 0 && !cells_divide(profile, wider.cell, plain.axis.cell))
            plain = score_axis(&totals, wider);
    }
    AxisCandidate spaced = plain;
    for (int32_t margin = 0; margin <= min32(MOST_MARGIN, length) && !totals.painted_lines[margin];
         margin++) {
        for (int32_t spacing = 0; spacing <= MOST_SPACING; spacing++) {
            const GridAxis gaps = {.margin = margin, .spacing = spacing};
            try_span(&totals, gaps, margin, solid, &spaced);
            try_span(&totals, gaps, margin + spacing, solid, &spaced);
        }
    }
    /* One of so many margins and spacings can fit by luck: it must do clearly better. */
    const bool plain_serves = !solid && !plain.axis.cuts_paint && plain.score >= 0.7 * spaced.score;
    return plain_serves ? plain.axis : spaced.axis;
}

/* Gives an axis other gaps but as many cells, unless they don't fit or would hold paint. */
static bool change_gaps(const AxisProfile *profile, GridAxis *axis, int32_t margin, int32_t spacing)
{
    const int32_t span = profile->length - 2 * margin + spacing;
    *axis = (GridAxis){axis->count, span / axis->count - spacing, margin, spacing, false};
    if (span % axis->count || axis->cell <= max32(margin, spacing))
        return false;
    for (int32_t at = 0; at < profile->length; at++)
        if (profile->paint[at] && (at < margin || at >= profile->length - margin ||
                                   (at - margin) % (axis->cell + spacing) >= axis->cell))
            return false;
    return true;
}

void axes_share_gaps(const AxisProfile *across, const AxisProfile *down, bool solid, GridAxis *x,
                     GridAxis *y)
{
    int32_t best_reach = paint_reach(across, *x, solid) + paint_reach(down, *y, solid) + 1;
    for (int32_t margin = 0; margin <= MOST_MARGIN; margin++) {
        for (int32_t spacing = !margin; spacing <= MOST_SPACING; spacing++) {
            GridAxis new_x = *x, new_y = *y;
            if (!change_gaps(across, &new_x, margin, spacing) ||
                !change_gaps(down, &new_y, margin, spacing))
                continue;
            const int32_t reach =
                paint_reach(across, new_x, solid) + paint_reach(down, new_y, solid);
            if (reach < best_reach) {
                best_reach = reach;
                *x = new_x;
                *y = new_y;
            }
        }
    }
}

bool cells_divide(const AxisProfile *profile, int32_t whole, int32_t part)
{
    if (part <= 0 || whole % part)
        return false;
    if (part == whole || profile->dense)
        return true;
    const int32_t parts = profile->length / part, borders = parts - profile->length / whole;
    int64_t parted = 0, all = 0, thinnest = INT64_MAX;
    for (int32_t at = 0; at < profile->length; at += part)
        parted += at % whole ? profile->joins[at] : 0;
    for (int32_t phase = 1; phase < part; phase++) {
        int64_t joins = 0;
        for (int32_t at = phase; at < profile->length; at += part)
            joins += profile->joins[at];
        all += joins;
        thinnest = joins < thinnest ? joins : thinnest;
    }
    /* All per line. The borders must cut nearly as little as the best place in the cell would. */
    const double usual = (double)all / (parts * (part - 1)), least = (double)thinnest / parts;
    return (double)parted / borders <= least + (usual - least) / 8 && least < usual * 0.9;
}

/* The correlation between lines that have the same place in different cells. */
static double likeness(const double *detail, int32_t length, int32_t period)
{
    double own = 0, folded = 0;
    for (int32_t phase = 0; phase < period; phase++) {
        double sum = 0;
        for (int32_t at = phase; at < length; at += period) {
            sum += detail[at];
            own += detail[at] * detail[at];
        }
        folded += sum * sum;
    }
    const int32_t others = length / period - 1;
    return own > 0 ? (folded - own) / (own * others) : 0;
}

/* The size of tile whose borders stand out most from the other lines, or 0. The measure is a
 * z-score, squared: how many standard errors the borders' mean contrast lies above zero.
 */
static int32_t seam_period(const double *detail, int32_t length)
{
    double variance = 0, best_z_squared = LEAST_Z_SQUARED;
    for (int32_t at = 0; at < length; at++)
        variance += detail[at] * detail[at] / length;
    int32_t best = 0;
    for (int32_t period = LEAST_PERIOD; period * 2 <= length; period++) {
        if (length % period)
            continue;
        const int32_t borders = length / period - 1;
        int32_t raised = 0;
        double sum = 0;
        for (int32_t at = period; at < length; at += period) {
            sum += detail[at];
            raised += detail[at] > 0;
        }
        if (sum > 0 && raised * 4 >= borders * 3 &&
            sum * sum > best_z_squared * variance * borders) {
            best = period;
            best_z_squared = sum * sum / (variance * borders);
        }
    }
    return best;
}

int32_t profile_period(Arena *arena, const AxisProfile *profile, int32_t whole)
{
    const int32_t length = profile->length, *contrast = profile->contrast;
    /* A slow gradient would make any two lines alike, so take away the neighbours' mean. */
    double *detail = ARENA_NEW(arena, double, (size_t)length);
    for (int32_t at = 2; at < length - 1; at++)
        detail[at] = contrast[at] - (contrast[at - 1] + contrast[at + 1]) / 2.0;
    const int32_t seams = profile->dense ? seam_period(detail, length) : 0;
    if (seams)
        return seams;
    int32_t best = 0;
    double best_likeness = 0;
    for (int32_t period = LEAST_PERIOD; period <= min32(whole, length / 2); period++) {
        if (!cells_divide(profile, whole, period))
            continue;
        const double alike = likeness(detail, length, period);
        /*
         * By chance alone, its square would be about 1 / pairs. A multiple of the true period
         * correlates just as well, so a longer period must be clearly better.
         */
        const double pairs = length * ((double)length / period - 1) / 2;
        if (alike > 0.2 && alike * alike * pairs > 20 && alike > 1.4 * best_likeness) {
            best = period;
            best_likeness = alike;
        }
    }
    return best;
}
