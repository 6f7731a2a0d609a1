/*
 * Finding a grid along one axis, from two kinds of evidence.
 *
 * Gaps: every grid that fits the length is tried. A border between two figures earns a point, less
 * for the ink that it parts, and a blank cell between figures costs one. So half the true size
 * loses by its cuts or its blanks, and twice the true size earns only half as much.
 *
 * Period: where figures or tiles touch, their edges still come at the same places in every cell.
 */
#include "model/starter/layout.h"

enum { LEAST_CELL = 4, LEAST_PERIOD = 8, MOST_MARGIN = 32, MOST_SPACING = 16, LEAST_STANDING = 12 };

/* Running totals, so that a cell of any size is judged at once. */
typedef struct Totals {
    const Profile *profile;
    int32_t *inked_lines, *joins;
} Totals;

typedef struct Candidate {
    Ruling ruling;
    double score;
    int32_t reach; /* of the ink, with all cells laid over each other */
} Candidate;

static int32_t between(const int32_t *totals, int32_t from, int32_t to)
{
    return totals[to] - totals[from];
}

/* Parting a third of what is usual in the two cells is no evidence either way. */
static double border_score(const Totals *totals, int32_t at, int32_t cell)
{
    const int32_t parted = totals->profile->joins[at];
    if (!parted)
        return 1;
    const double usual = (double)between(totals->joins, at - cell, at + cell) /
                         between(totals->inked_lines, at - cell, at + cell);
    return 0.75 - 2.25 * parted / usual;
}

static Candidate judge(const Totals *totals, Ruling ruling)
{
    Candidate candidate = {.ruling = ruling};
    int32_t previous = -1, covered = 0;
    for (int32_t i = 0; i < ruling.count; i++) {
        const int32_t start = ruling_start(ruling, i);
        const int32_t lines = between(totals->inked_lines, start, start + ruling.cell);
        if (!lines)
            continue;
        covered += lines;
        if (previous >= 0) {
            candidate.score += border_score(totals, start, ruling.cell) - (i - previous - 1);
            candidate.ruling.cuts_ink |= totals->profile->joins[start] > 0;
        }
        previous = i;
    }
    if (covered < totals->inked_lines[totals->profile->length])
        candidate.score = 0;
    return candidate;
}

/* Solid tiles count as reaching over their whole cell, so that the tightest cell wins. */
static int32_t ink_reach(const Profile *profile, Ruling ruling, bool solid)
{
    if (solid)
        return ruling.cell;
    int32_t first = ruling.cell, last = 0;
    for (int32_t i = 0; i < ruling.count; i++) {
        const int32_t *ink = profile->ink + ruling_start(ruling, i);
        for (int32_t at = 0; at < ruling.cell; at++) {
            first = ink[at] ? min32(first, at) : first;
            last = ink[at] ? max32(last, at) : last;
        }
    }
    return last - first;
}

/* Of equal scores, the grid that lines the figures up best wins, and then the first tried. */
static void try_span(const Totals *totals, Ruling gaps, int32_t ending, bool solid, Candidate *best)
{
    const int32_t span = totals->profile->length - gaps.margin - ending + gaps.spacing;
    const int32_t least = max32(LEAST_CELL, max32(gaps.margin, gaps.spacing) + 1);
    for (gaps.count = 2; gaps.count * (least + gaps.spacing) <= span; gaps.count++) {
        if (span % gaps.count)
            continue;
        gaps.cell = span / gaps.count - gaps.spacing;
        Candidate candidate = judge(totals, gaps);
        if (candidate.score <= 0 || candidate.score < best->score)
            continue;
        candidate.reach = ink_reach(totals->profile, gaps, solid);
        if (candidate.score > best->score || candidate.reach < best->reach)
            *best = candidate;
    }
}

Ruling ruling_from_gaps(Arena *arena, const Profile *profile, bool solid)
{
    const int32_t length = profile->length;
    const Totals totals = {profile, ARENA_NEW(arena, int32_t, (size_t)length + 1),
                           ARENA_NEW(arena, int32_t, (size_t)length + 1)};
    for (int32_t at = 0; at < length; at++) {
        totals.inked_lines[at + 1] = totals.inked_lines[at] + (profile->ink[at] > 0);
        totals.joins[at + 1] = totals.joins[at] + profile->joins[at];
    }
    Candidate plain = {.ruling = {.count = 1, .cell = length}};
    try_span(&totals, (Ruling){0}, 0, solid, &plain);
    /* Clean borders can outvote those between them that cut every figure in two. */
    for (int32_t times = 2; times <= 3 && plain.ruling.cuts_ink; times++) {
        const Ruling wider = {.count = plain.ruling.count / times,
                              .cell = plain.ruling.cell * times};
        if (plain.ruling.count % times == 0 &&
            !ruling_divides(profile, wider.cell, plain.ruling.cell))
            plain = judge(&totals, wider);
    }
    Candidate spaced = plain;
    for (int32_t margin = 0; margin <= min32(MOST_MARGIN, length) && !totals.inked_lines[margin];
         margin++) {
        for (int32_t spacing = 0; spacing <= MOST_SPACING; spacing++) {
            const Ruling gaps = {.margin = margin, .spacing = spacing};
            try_span(&totals, gaps, margin, solid, &spaced);
            try_span(&totals, gaps, margin + spacing, solid, &spaced);
        }
    }
    /* One of so many margins and spacings can fit by luck: it must do clearly better. */
    const bool plain_serves = !solid && !plain.ruling.cuts_ink && plain.score >= 0.7 * spaced.score;
    return plain_serves ? plain.ruling : spaced.ruling;
}

/* Gives a ruling other gaps but as many cells, unless they don't fit or would hold ink. */
static bool regap(const Profile *profile, Ruling *ruling, int32_t margin, int32_t spacing)
{
    const int32_t span = profile->length - 2 * margin + spacing;
    *ruling = (Ruling){ruling->count, span / ruling->count - spacing, margin, spacing, false};
    if (span % ruling->count || ruling->cell <= max32(margin, spacing))
        return false;
    for (int32_t at = 0; at < profile->length; at++)
        if (profile->ink[at] && (at < margin || at >= profile->length - margin ||
                                 (at - margin) % (ruling->cell + spacing) >= ruling->cell))
            return false;
    return true;
}

void rulings_share_gaps(const Profile *across, const Profile *down, bool solid, Ruling *x,
                        Ruling *y)
{
    int32_t best_reach = ink_reach(across, *x, solid) + ink_reach(down, *y, solid) + 1;
    for (int32_t margin = 0; margin <= MOST_MARGIN; margin++) {
        for (int32_t spacing = !margin; spacing <= MOST_SPACING; spacing++) {
            Ruling new_x = *x, new_y = *y;
            if (!regap(across, &new_x, margin, spacing) || !regap(down, &new_y, margin, spacing))
                continue;
            const int32_t reach = ink_reach(across, new_x, solid) + ink_reach(down, new_y, solid);
            if (reach < best_reach) {
                best_reach = reach;
                *x = new_x;
                *y = new_y;
            }
        }
    }
}

bool ruling_divides(const Profile *profile, int32_t whole, int32_t part)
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
    /* A line's mean: a border must be far nearer the thinnest than the usual. */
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

/*
 * The size of tile whose borders stand out most from the other lines, or 0. Standing out is the
 * square of their mean's distance from zero, in standard errors.
 */
static int32_t seam_period(const double *detail, int32_t length)
{
    double variance = 0, best_standing = LEAST_STANDING;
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
            sum * sum > best_standing * variance * borders) {
            best = period;
            best_standing = sum * sum / (variance * borders);
        }
    }
    return best;
}

int32_t ruling_period(Arena *arena, const Profile *profile, int32_t whole)
{
    const int32_t length = profile->length, *contrast = profile->contrast;
    /* Slow changes would make any two lines alike, so only each line's own part is kept. */
    double *detail = ARENA_NEW(arena, double, (size_t)length);
    for (int32_t at = 2; at < length - 1; at++)
        detail[at] = contrast[at] - (contrast[at - 1] + contrast[at + 1]) / 2.0;
    const int32_t seams = profile->dense ? seam_period(detail, length) : 0;
    if (seams)
        return seams;
    int32_t best = 0;
    double best_likeness = 0;
    for (int32_t period = LEAST_PERIOD; period <= min32(whole, length / 2); period++) {
        if (!ruling_divides(profile, whole, period))
            continue;
        const double alike = likeness(detail, length, period);
        /* By chance its square is about 1 / pairs. Multiples of a period are as alike as it is. */
        const double pairs = length * ((double)length / period - 1) / 2;
        if (alike > 0.2 && alike * alike * pairs > 20 && alike > 1.4 * best_likeness) {
            best = period;
            best_likeness = alike;
        }
    }
    return best;
}
