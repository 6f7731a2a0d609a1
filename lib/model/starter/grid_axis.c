/*
 * Take a sheet 48 wide, with figures in columns 2-13, 18-29 and 34-45:
 *
 *   ..############....############....############..
 *                   |               |                   16: both borders are clean
 *                           |                           24: the border cuts a figure
 *           |       |       |       |       |            8: every other border does
 *
 * A grid that is too fine has weak borders among its good ones, and a grid that is too coarse
 * misses good ones inside its cells. So each sign of a border is measured over those two sets of
 * lines as well. Tiles leave no gaps, but they have seams, and the same holds for those.
 */
#include "model/starter/grid_axis.h"

#include <math.h>

enum { LEAST_CELL = 4, USUAL_CELL = 24, MOST_MARGIN = 32, MOST_SPACING = 16 };

static LineTotals totals_of(const AxisProfile *profile, int32_t from, int32_t to)
{
    const LineTotals a = profile->totals[max32(from, 0)];
    const LineTotals b = profile->totals[min32(to, profile->length)];
    return (LineTotals){
        b.painted_lines - a.painted_lines, b.runs - a.runs,   b.paint - a.paint,  b.joins - a.joins,
        b.straight - a.straight,           b.flush - a.flush, b.moment - a.moment};
}

/* ---- Which grids fit ---- */

/* The share of the pixels along the cells' two ends that differ from those in the gaps. */
static double gap_edges(const AxisProfile *profile, GridAxis axis)
{
    double changes[2] = {0}, paint[2] = {0};
    for (int32_t i = 0; i < axis.count; i++) {
        const int32_t start = axis_cell_start(axis, i), ends[] = {start, start + axis.cell};
        const double usual = (double)totals_of(profile, start, ends[1]).paint / axis.cell;
        for (int end = 0; end < 2; end++) {
            if (ends[end] > 0 && ends[end] < profile->length) {
                changes[end] += profile->lines[ends[end]].changes;
                paint[end] += profile->blank_is_clear ? usual : profile->breadth;
            }
        }
    }
    return fmin(1, fmin(changes[0] / fmax(1, paint[0]), changes[1] / fmax(1, paint[1])));
}

/*
 * A gap may be clear; or ruled, in a colour that the cells plainly end at; or extruded, which is to
 * repeat each tile's outermost line.
 */
static bool gaps_hold_no_art(const AxisProfile *profile, GridAxis axis)
{
    bool clear = profile->blank_is_clear, ruled = true;
    bool extruded = axis.margin == 1 && axis.spacing == 2 && axis.count > 2 && profile->zoom == 1;
    for (int32_t i = 0; i <= axis.count && (ruled || extruded); i++) {
        const int32_t from = i ? axis_cell_start(axis, i) - axis.spacing : 0;
        const int32_t to = i < axis.count ? axis_cell_start(axis, i) : profile->length;
        if (from == to)
            continue;
        for (int32_t at = from; at < to && ruled; at++) {
            clear &= !profile->lines[at].paint;
            ruled = profile->lines[at].is_plain && (at == from || !profile->lines[at].changes);
        }
        extruded &=
            !profile->lines[from].changes && (to == profile->length || !profile->lines[to].changes);
    }
    if (ruled && clear)
        return true;
    return !axis.has_leftover &&
           ((ruled && gap_edges(profile, axis) > 0.5) || (extruded && !profile->lines[1].changes));
}

static bool borders_are_clean(const AxisProfile *profile, GridAxis axis)
{
    for (int32_t i = 1; i < axis.count; i++)
        if (profile->lines[axis_cell_start(axis, i)].joins)
            return false;
    return true;
}

static int32_t far_margin(const AxisProfile *profile, GridAxis axis)
{
    return profile->length - axis_cell_start(axis, axis.count) + axis.spacing;
}

/* With so many ways to leave lines over, one fits by luck unless something else speaks for it. */
static bool leftover_is_likely(const AxisProfile *profile, GridAxis axis)
{
    if (axis.margin || axis.spacing)
        return axis.count > 2 && gap_edges(profile, axis) > 0.25;
    return axis.cell % 8 == 0 || (axis.count > 2 && axis.is_clean);
}

static void add_axes(Arena *arena, const AxisProfile *profile, GridAxis axis, GridAxes *axes)
{
    const bool has_gaps = axis.margin || axis.spacing;
    const int32_t room = profile->length - axis.margin;
    const int32_t least = max32(LEAST_CELL, max32(axis.margin, axis.spacing) + 1);
    for (axis.cell = has_gaps ? least : min32(least, room); axis.cell <= room; axis.cell++) {
        /* Most sizes fail at the first gap. */
        const int32_t end = axis.margin + axis.cell;
        if (axis.spacing && end < profile->length && !profile->lines[end].is_plain &&
            profile->lines[end].changes)
            continue;
        axis.count = (room + axis.spacing) / (axis.cell + axis.spacing);
        const int32_t rest = far_margin(profile, axis);
        axis.has_leftover = rest && rest != axis.margin && rest != axis.margin + axis.spacing;
        if (axis.count == 1 && has_gaps && rest != axis.margin)
            continue;
        if ((has_gaps || rest) && !gaps_hold_no_art(profile, axis))
            continue;
        axis.is_clean = borders_are_clean(profile, axis);
        if (!axis.has_leftover || leftover_is_likely(profile, axis))
            *LIST_ADD(arena, axes) = axis;
    }
}

GridAxes fitting_axes(Arena *arena, const AxisProfile *profile)
{
    GridAxes axes = {0};
    for (int32_t margin = 0; margin <= min32(MOST_MARGIN, profile->length - 1); margin++) {
        if (margin > 1 && !profile->lines[margin - 1].is_plain)
            break;
        for (int32_t spacing = 0; spacing <= MOST_SPACING; spacing++)
            add_axes(arena, profile, (GridAxis){.margin = margin, .spacing = spacing}, &axes);
    }
    return axes;
}

/* ---- Borders ---- */

typedef struct SignSums {
    double of[SIGN_COUNT];
    int32_t lines;
} SignSums;

/* A line with no paint within `reach` of it says nothing. */
static void add_signs(SignSums *sums, const AxisProfile *profile, int32_t at, int32_t reach,
                      int32_t spacing)
{
    const LineTotals around = totals_of(profile, at - spacing - reach, at + reach);
    if (!around.painted_lines)
        return;
    const SheetLine *line = &profile->lines[at];
    const double usual = fmax(1, (double)around.joins / around.painted_lines);
    const int32_t parted = spacing ? 0 : line->joins;
    /* A gap has two edges, or if it is extruded, one in its middle. */
    const SheetLine *edge = line->changes ? line : line - spacing / 2;
    sums->of[SIGN_CLEAN] += !parted;
    sums->of[SIGN_THIN] += 1 - fmin(1.5, parted / usual);
    sums->of[SIGN_SEAM] += edge->seam;
    sums->of[SIGN_PEAK] += edge->is_peak || line[-spacing].is_peak;
    sums->of[SIGN_STRAIGHT] +=
        fmin(1, edge->straight * (double)reach / (2 * ((double)around.straight + reach)));
    sums->lines++;
}

static double mean_sign(const SignSums *sums, int sign)
{
    return sums->lines ? sums->of[sign] / sums->lines : 0;
}

static void add_border_clues(Clues *clues, const AxisProfile *profile, GridAxis axis)
{
    SignSums all = {0}, odd = {0}, off_thirds = {0}, halves = {0}, thirds = {0};
    for (int32_t i = 0; i < axis.count; i++) {
        const int32_t start = axis_cell_start(axis, i), cell = axis.cell;
        if (i)
            add_signs(&all, profile, start, cell, axis.spacing);
        if (i % 2)
            add_signs(&odd, profile, start, cell, axis.spacing);
        if (i % 3)
            add_signs(&off_thirds, profile, start, cell, axis.spacing);
        add_signs(&halves, profile, start + cell / 2, cell / 2, 0);
        add_signs(&thirds, profile, start + cell / 3, cell / 3, 0);
        add_signs(&thirds, profile, start + cell * 2 / 3, cell / 3, 0);
    }
    for (int sign = 0; sign < SIGN_COUNT; sign++) {
        clues->of[CLUE_BORDERS + sign] = mean_sign(&all, sign);
        clues->of[CLUE_MANY_BORDERS + sign] = mean_sign(&all, sign) * log(1 + all.lines);
        clues->of[CLUE_WEAK_BORDERS + sign] =
            fmin(mean_sign(&odd, sign), mean_sign(&off_thirds, sign));
        clues->of[CLUE_MISSED_BORDERS + sign] =
            fmax(mean_sign(&halves, sign), mean_sign(&thirds, sign));
    }
}

static void add_edge_clues(Clues *clues, const AxisProfile *profile, GridAxis axis)
{
    enum { DOUBT = 32 }; /* a few edges prove little */
    double straight = 0, flush = 0;
    for (int32_t i = 1; i < axis.count; i++) {
        const int32_t start = axis_cell_start(axis, i);
        const LineTotals border = totals_of(profile, start - axis.spacing, start + 1);
        straight += (double)border.straight;
        flush += (double)border.flush;
    }
    const LineTotals all = profile->totals[profile->length];
    const double chance = (axis.count - 1.0) * profile->zoom / profile->length;
    clues->of[CLUE_STRAIGHT_EDGES] =
        4 * (straight - chance * (double)all.straight) / (double)(all.straight + DOUBT);
    clues->of[CLUE_FLUSH_EDGES] =
        4 * (flush - chance * (double)all.flush) / (double)(all.flush + DOUBT);
}

/* ---- What the cells hold ---- */

static double deviation(double sum, double sum_of_squares, double count)
{
    return sqrt(fmax(0, sum_of_squares / count - sum * sum / (count * count)));
}

static void add_cell_clues(Clues *clues, const AxisProfile *profile, GridAxis axis)
{
    double used = 0, split = 0, lines = 0, middles = 0, middles_squared = 0;
    double paint = 0, paint_squared = 0;
    int32_t last = 0;
    for (int32_t i = 0; i < axis.count; i++) {
        const int32_t start = axis_cell_start(axis, i);
        const LineTotals cell = totals_of(profile, start, start + axis.cell);
        if (!cell.paint)
            continue;
        const double amount = (double)cell.paint;
        const double middle = ((double)cell.moment / amount + 0.5 - start) / axis.cell - 0.5;
        const int32_t later_runs = totals_of(profile, start + 1, start + axis.cell).runs;
        used++;
        last = i;
        split += later_runs + (profile->lines[start].paint > 0) > 1;
        lines += cell.painted_lines;
        middles += middle;
        middles_squared += middle * middle;
        paint += amount;
        paint_squared += amount * amount;
    }
    if (used < 1)
        return;
    clues->of[CLUE_BLANK_CELLS] = 1 - used / (last + 1);
    clues->of[CLUE_SPLIT_CELLS] = split / used;
    clues->of[CLUE_FULLNESS] = lines / (used * axis.cell);
    clues->of[CLUE_DRIFT] = 10 * deviation(middles, middles_squared, used);
    clues->of[CLUE_OFF_CENTRE] = 10 * fabs(middles / used);
    clues->of[CLUE_UNEVEN] = deviation(paint, paint_squared, used) / (paint / used);
}

/* ---- Repetition ---- */

/* The correlation of the lines' seams with those that lie `distance` further on. */
static double seams_alike(const AxisProfile *profile, int32_t distance)
{
    double both = 0, each = 1;
    for (int32_t at = 1; at + distance < profile->length; at++) {
        const double here = profile->lines[at].seam, there = profile->lines[at + distance].seam;
        both += here * there;
        each += (here * here + there * there) / 2;
    }
    return both / each;
}

/* The share of the samples whose colour comes again `distance` further on. */
static double pixels_alike(const AxisProfile *profile, int32_t distance)
{
    enum { DOUBT = 16 }; /* a few samples prove little */
    const Sheet *sheet = profile->sheet;
    int32_t alike = 0, tried = DOUBT;
    LIST_EACH (const Point, here, profile->samples) {
        const int32_t x = here->x + distance * profile->direction.x;
        const int32_t y = here->y + distance * profile->direction.y;
        if (x < sheet->width && y < sheet->height) {
            tried++;
            alike += sheet_at(sheet, x, y) == sheet_at(sheet, here->x, here->y);
        }
    }
    return (double)alike / tried;
}

/* Flat art is alike at any distance, so the pixels count only for what a near miss would lose. */
static Repetition repetition_at(AxisSearch search, int32_t distance)
{
    const AxisProfile *profile = search.profile;
    if (distance < LEAST_CELL || distance > profile->length - LEAST_CELL)
        return (Repetition){0};
    Repetition *known = &search.repetitions[distance];
    if (!known->is_known) {
        const int32_t miss = min32(2 * profile->zoom, distance / 2);
        const double missed =
            (pixels_alike(profile, distance - miss) + pixels_alike(profile, distance + miss)) / 2;
        *known = (Repetition){true, seams_alike(profile, distance),
                              sqrt(fmax(0, pixels_alike(profile, distance) - missed))};
    }
    return *known;
}

static void add_repetition_clues(Clues *clues, AxisSearch search, GridAxis axis)
{
    const int32_t step = axis.cell + axis.spacing;
    if (axis.count > 1) {
        const Repetition own = repetition_at(search, step);
        clues->of[CLUE_SEAMS_REPEAT] = own.seams;
        clues->of[CLUE_PIXELS_REPEAT] = own.pixels;
    }
    for (int32_t parts = 2; parts <= 3; parts++) {
        const Repetition part =
            step % parts ? (Repetition){0} : repetition_at(search, step / parts);
        clues->of[CLUE_SEAMS_REPEAT_SOONER] = fmax(clues->of[CLUE_SEAMS_REPEAT_SOONER], part.seams);
        clues->of[CLUE_PIXELS_REPEAT_SOONER] =
            fmax(clues->of[CLUE_PIXELS_REPEAT_SOONER], part.pixels);
    }
}

/* ---- Which grids artists choose ---- */

static void add_custom_clues(Clues *clues, const AxisProfile *profile, GridAxis axis)
{
    clues->of[CLUE_UNCUT] = axis.count == 1;
    clues->of[CLUE_CUT_IN_TWO] = axis.count == 2;
    clues->of[CLUE_COUNT] = log(axis.count);
    if (axis.count > 1) {
        const double size = log((double)axis.cell / USUAL_CELL);
        clues->of[CLUE_SIZE] = size;
        clues->of[CLUE_ODD_SIZE] = size * size;
        clues->of[CLUE_EIGHTS] = axis.cell % 8 == 0;
        clues->of[CLUE_POWER_OF_TWO] = axis.cell >= 8 && !(axis.cell & (axis.cell - 1));
        clues->of[CLUE_SIXTEEN] = axis.cell == 16;
        clues->of[CLUE_SPECK_SIZE] = axis.cell <= LEAST_CELL * profile->zoom;
    }
    clues->of[CLUE_LEFTOVER] = axis.has_leftover;
    if (axis.margin || axis.spacing) {
        clues->of[CLUE_MARGIN] = axis.margin > 0;
        clues->of[CLUE_SPACING] = axis.spacing > 0;
        clues->of[CLUE_GAP_WIDTH] = log(max32(axis.margin, axis.spacing));
        clues->of[CLUE_GAP_EDGES] = gap_edges(profile, axis);
        clues->of[CLUE_LOPSIDED] = far_margin(profile, axis) != axis.margin;
    }
}

AxisSearch axis_search(Arena *arena, const AxisProfile *profile)
{
    return (AxisSearch){profile, ARENA_NEW(arena, Repetition, (size_t)profile->length)};
}

Clues axis_clues(AxisSearch search, GridAxis axis)
{
    Clues clues = {0};
    add_border_clues(&clues, search.profile, axis);
    add_edge_clues(&clues, search.profile, axis);
    add_cell_clues(&clues, search.profile, axis);
    add_repetition_clues(&clues, search, axis);
    add_custom_clues(&clues, search.profile, axis);
    return clues;
}

double axis_tidiness(GridAxis axis, const Clues *clues)
{
    const double parted = axis.count > 1 ? 1 - clues->of[CLUE_WEAK_BORDERS + SIGN_THIN] : 0;
    const double faults = parted + clues->of[CLUE_SPLIT_CELLS] + clues->of[CLUE_BLANK_CELLS];
    return fmax(0, 1 - 2 * faults);
}
