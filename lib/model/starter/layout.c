/*
 * Finds a sheet's frames from its pixels. First it sums each column and each row into a profile,
 * from which grid_axis.c finds the likeliest grid. A grid whose pattern repeats is taken at once.
 * Any other must agree with the islands, the figures that blank lines part: if many of its cells
 * hold several figures, it fits only by luck. The islands are then the frames; or, if they are
 * mostly specks or one large piece, the sheet is a single picture.
 */
#include "model/starter/layout.h"

#include "base/limits.h"

/* A pattern that repeats in a picture no larger than this is one tile's texture. */
enum { LARGEST_TILE = 64, LEAST_FIGURE = 6 };

typedef struct SheetSurvey {
    Arena *arena;
    PaintedSheet paint;
    AxisProfile across, down;
    bool solid; /* paint fills nearly all of the lines that have any */
} SheetSurvey;

typedef struct Grid {
    GridAxis across, down;
    bool repeats; /* the art repeats with this period, or the file's name gave it */
} Grid;

/* The colour of the first whole column or row that has only one, or -1. */
static int32_t gutter_colour(const Sheet *sheet)
{
    for (int32_t x = 0; x < sheet->width; x++) {
        int32_t y = 1;
        while (y < sheet->height && sheet_at(sheet, x, y) == sheet_at(sheet, x, 0))
            y++;
        if (y == sheet->height)
            return (int32_t)sheet_at(sheet, x, 0);
    }
    for (int32_t y = 0; y < sheet->height; y++) {
        int32_t x = 1;
        while (x < sheet->width && sheet_at(sheet, x, y) == sheet_at(sheet, 0, y))
            x++;
        if (x == sheet->width)
            return (int32_t)sheet_at(sheet, 0, y);
    }
    return -1;
}

static AxisProfile new_profile(Arena *arena, int32_t length)
{
    int32_t *lines = ARENA_NEW(arena, int32_t, (size_t)length * 3);
    return (AxisProfile){length, false, lines, lines + length, lines + length + length};
}

static void add_pixel(AxisProfile *profile, PaintedSheet paint, int32_t line, uint32_t here,
                      uint32_t before)
{
    const Colour *colours = paint.sheet->colours.items;
    profile->paint[line] += paint.of_colour[here];
    profile->joins[line] += line && paint.of_colour[here] && paint.of_colour[before];
    profile->contrast[line] += colour_difference(colours[here], colours[before]);
}

static int64_t painted_lines(const AxisProfile *profile)
{
    int64_t count = 0;
    for (int32_t at = 0; at < profile->length; at++)
        count += profile->paint[at] > 0;
    return count;
}

static SheetSurvey survey_of(Arena *arena, const Sheet *sheet, int32_t backdrop)
{
    bool *painted = ARENA_NEW(arena, bool, sheet->colours.count);
    for (size_t i = 0; i < sheet->colours.count; i++)
        painted[i] = colour_alpha(sheet->colours.items[i]) && (int32_t)i != backdrop;
    SheetSurvey survey = {.arena = arena,
                          .paint = {sheet, painted},
                          .across = new_profile(arena, sheet->width),
                          .down = new_profile(arena, sheet->height)};
    int64_t pixels = 0;
    for (int32_t y = 0; y < sheet->height; y++) {
        for (int32_t x = 0; x < sheet->width; x++) {
            const uint32_t here = sheet_at(sheet, x, y);
            add_pixel(&survey.across, survey.paint, x, here, sheet_at(sheet, max32(x - 1, 0), y));
            add_pixel(&survey.down, survey.paint, y, here, sheet_at(sheet, x, max32(y - 1, 0)));
        }
        pixels += survey.down.paint[y];
    }
    survey.solid = pixels * 10 >= painted_lines(&survey.across) * painted_lines(&survey.down) * 9;
    survey.across.dense = survey.down.dense =
        pixels * 10 >= (int64_t)sheet->width * sheet->height * 9;
    return survey;
}

static GridAxis edge_to_edge(const AxisProfile *profile, int32_t cell)
{
    return (GridAxis){.count = profile->length / cell, .cell = cell};
}

static bool has_gaps(GridAxis axis)
{
    return axis.margin || axis.spacing;
}

static bool could_be_one_tile(const Sheet *sheet)
{
    return max32(sheet->width, sheet->height) <= LARGEST_TILE;
}

static GridAxis find_axis(const SheetSurvey *survey, const AxisProfile *profile, bool *repeats)
{
    const GridAxis gaps = axis_from_gaps(survey->arena, profile, survey->solid);
    if ((has_gaps(gaps) && gaps.count > 2) ||
        (profile->dense && could_be_one_tile(survey->paint.sheet)))
        return gaps;
    const int32_t whole = has_gaps(gaps) || gaps.cuts_paint ? profile->length : gaps.cell;
    const int32_t period = profile_period(survey->arena, profile, whole);
    if (!period || period > gaps.cell)
        return gaps;
    *repeats = true;
    return edge_to_edge(profile, period);
}

/* Cells are most often square, so an axis that is in doubt may take the other's cell size. */
static GridAxis borrow_cell_size(const AxisProfile *profile, GridAxis own, GridAxis other)
{
    if (other.count == 1 || has_gaps(own) || has_gaps(other))
        return own;
    /* A period that is a small part of the other is a texture within the tiles. */
    if (profile->dense && own.count > 1)
        return own.cell * 4 <= other.cell && profile->length % other.cell == 0
                   ? edge_to_edge(profile, other.cell)
                   : own;
    const bool is_strip = own.cuts_paint && profile->length == other.cell;
    if (is_strip || (own.cell > other.cell && cells_divide(profile, own.cell, other.cell)))
        return edge_to_edge(profile, other.cell);
    return own;
}

static Grid find_grid(const SheetSurvey *survey, Point hint)
{
    const AxisProfile *across = &survey->across, *down = &survey->down;
    if (cells_divide(across, across->length, hint.x) && cells_divide(down, down->length, hint.y))
        return (Grid){edge_to_edge(across, hint.x), edge_to_edge(down, hint.y), true};
    Grid grid = {0};
    const GridAxis x = find_axis(survey, across, &grid.repeats);
    const GridAxis y = find_axis(survey, down, &grid.repeats);
    grid.across = borrow_cell_size(across, x, y);
    grid.down = borrow_cell_size(down, y, x);
    if (has_gaps(x) || has_gaps(y))
        axes_share_gaps(across, down, survey->solid, &grid.across, &grid.down);
    return grid;
}

static int32_t paint_in(PaintedSheet paint, Rect rect)
{
    int32_t count = 0;
    EACH_PIXEL (rect, x, y)
        count += paint_at(paint, x, y);
    return count;
}

static int32_t cell_at(GridAxis axis, int32_t at)
{
    return min32(max32(at - axis.margin, 0) / (axis.cell + axis.spacing), axis.count - 1);
}

/* A grid that fits by luck leaves several figures in many of its cells. */
static bool is_crowded(Arena *arena, Grid grid, RectList islands)
{
    int32_t *held = ARENA_NEW(arena, int32_t, (size_t)grid.across.count * (size_t)grid.down.count);
    int32_t used = 0, crowded = 0;
    LIST_EACH (const Rect, rect, islands) {
        const int32_t count = ++held[cell_at(grid.down, rect->y + rect->h / 2) * grid.across.count +
                                     cell_at(grid.across, rect->x + rect->w / 2)];
        used += count == 1;
        crowded += count == 2;
    }
    return crowded * 2 >= used;
}

/* One picture is mostly one island, or mostly specks. */
static bool are_figures(PaintedSheet paint, RectList islands)
{
    int64_t all = 0, largest = 0;
    size_t specks = 0;
    LIST_EACH (const Rect, island, islands) {
        const int32_t pixels = paint_in(paint, *island);
        all += pixels;
        largest = pixels > largest ? pixels : largest;
        specks += max32(island->w, island->h) < LEAST_FIGURE;
    }
    return largest * 5 < all * 4 && specks * 2 < islands.count;
}

static SheetLayout layout_of_grid(const SheetSurvey *survey, Grid grid)
{
    const GridAxis x = grid.across, y = grid.down;
    int32_t count = x.count * y.count;
    while (count > 1 && !paint_in(survey->paint, (Rect){axis_cell_start(x, (count - 1) % x.count),
                                                        axis_cell_start(y, (count - 1) / x.count),
                                                        x.cell, y.cell}))
        count--;
    return (SheetLayout){.cell = {x.cell, y.cell},
                         .margin = {x.margin, y.margin},
                         .spacing = {x.spacing, y.spacing},
                         .count = count < x.count * y.count ? count : 0,
                         .solid = survey->solid && (x.spacing || y.spacing)};
}

SheetLayout find_layout(Arena *arena, const Sheet *sheet, int32_t backdrop, Point hint)
{
    SheetSurvey survey = survey_of(arena, sheet, backdrop);
    Grid grid = find_grid(&survey, hint);
    /* Opaque tiles may have lines between them, in a colour that holds no corner. */
    const int32_t gutter = survey.solid && backdrop < 0 ? gutter_colour(sheet) : -1;
    if (gutter >= 0 && !could_be_one_tile(sheet)) {
        const SheetSurvey lined = survey_of(arena, sheet, gutter);
        const Grid between_lines = find_grid(&lined, hint);
        if (between_lines.across.spacing || between_lines.down.spacing) {
            survey = lined;
            grid = between_lines;
        }
    }
    /* Slivers are the courses of a wall, or the lines of a pattern. */
    const int32_t narrow = min32(grid.across.cell, grid.down.cell);
    if (narrow < LEAST_FIGURE && max32(grid.across.cell, grid.down.cell) > narrow * 4)
        return (SheetLayout){0};
    const int32_t cells = grid.across.count * grid.down.count;
    if (grid.repeats && cells <= MAX_FRAMES)
        return cells > 1 ? layout_of_grid(&survey, grid) : (SheetLayout){0};
    const RectList islands = find_islands(arena, survey.paint);
    const bool figures = are_figures(survey.paint, islands);
    const bool cuts_paint = grid.across.cuts_paint || grid.down.cuts_paint;
    /* With few borders, or ones that cut through paint, the islands must agree. */
    const bool plain_to_see = grid.across.count + grid.down.count > (cuts_paint ? 6 : 4);
    if (cells > 1 && cells <= MAX_FRAMES &&
        (figures ? !is_crowded(arena, grid, islands) : plain_to_see))
        return layout_of_grid(&survey, grid);
    return figures ? (SheetLayout){.rects = islands} : (SheetLayout){0};
}
