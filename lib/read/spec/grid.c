/* Cuts a sheet into the cells of a grid, leaving out what "mask" says are the cells' masks. */
#include "model/source.h"
#include "read/spec/reader.h"

#include <stdlib.h>

/* The grid along x or along y. */
typedef struct GridAxis {
    int32_t length, cell, margin, spacing;
    int32_t to_mask;    /* from a cell to its mask */
    const char *extent; /* "wide" or "high" */
    /* What lay_out finds: */
    int32_t
        run; /* how many cells lie side by side before their masks do; 0 if they don't alternate */
    int32_t count; /* of cells that are frames */
    int32_t over;  /* pixels past the last cell or mask that no margin explains */
} GridAxis;

static int32_t cell_start(const GridAxis *axis, int32_t number)
{
    const int32_t masks_before = axis->run ? number / axis->run * axis->run : 0;
    return axis->margin + max32(0, -axis->to_mask) +
           (number + masks_before) * (axis->cell + axis->spacing);
}

/* After the last cell there may be nothing, the margin, or the spacing and the margin. */
static bool lay_out(Work *work, const Sheet *sheet, GridAxis *axis, bool may_leave_over)
{
    const int32_t reach = abs(axis->to_mask), pitch = axis->cell + axis->spacing;
    /* Cells that alternate with their masks repeat as one unit. Other masks only take up room. */
    const int32_t step = axis->run ? 2 * reach : pitch, cells = max32(1, axis->run);
    const int32_t room = axis->length - axis->margin + axis->spacing - (axis->run ? 0 : reach);
    const int32_t endings[] = {axis->margin, axis->margin + axis->spacing, 0};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        const int32_t span = room - endings[i];
        axis->count = span / step * cells;
        if (span >= step && span % step == 0)
            return true;
    }
    axis->over = room % step;
    if (may_leave_over && room >= step)
        return true;
    const int32_t span = room - axis->margin, count = span / step * cells;
    if (span < step)
        work_error(work, place_in(sheet->path),
                   "the sheet is %d pixels %s: too few for a cell of %d%s", axis->length,
                   axis->extent, axis->cell, reach ? " and its mask" : "");
    else
        work_error(work, place_in(sheet->path),
                   "the sheet is %d pixels %s, which leaves %d over after %d cell%s of %d%s",
                   axis->length, axis->extent, span % step, count, count == 1 ? "" : "s",
                   axis->cell,
                   !reach       ? ""
                   : count == 1 ? " and its mask"
                                : " and their masks");
    return work_hint(
        work, "correct \"cell\", \"margin\" or \"spacing\", or list the frames in \"rects\"%s",
        span < step ? "" : "; if the rest is clear, give \"count\"");
}

/* Cells and masks alternate if the first mask lies on the grid, with room for a cell after it. */
static void find_run(GridAxis *axis)
{
    const int32_t reach = abs(axis->to_mask), pitch = axis->cell + axis->spacing;
    if (reach % pitch == 0 && axis->margin + 2 * reach + axis->cell <= axis->length)
        axis->run = reach / pitch;
}

/* The line that closes a ruled grid is as wide as its margin or its spacing, and can be anything.
 */
static int32_t width_past_grid(const GridAxis *axis)
{
    const int32_t line = max32(axis->margin, axis->spacing);
    return axis->over > line ? axis->over - line : axis->over;
}

static bool is_clear_past_grid(Work *work, const Sprite *sprite, const Sheet *sheet, Rect strip)
{
    EACH_PIXEL (strip, x, y) {
        if (colour_is_clear(sheet, &sprite->rules, sheet_at(sheet, x, y)))
            continue;
        work_error(work, place_in(sheet->path),
                   "pixel (%d,%d) lies past the grid, and its #%06x is not clear", x, y,
                   colour_rgb(sheet_colour_at(sheet, x, y)));
        return work_hint(work, "correct \"cell\", \"margin\" or \"spacing\", or list the frames in "
                               "\"rects\"; if that is the backdrop, give it as \"transparent\"");
    }
    return true;
}

/* With no "cell", one frame and its mask fill the sheet. */
static Point whole_cell(const Settings *settings, const Sheet *sheet, Point margin)
{
    const Point inside = {sheet->width - 2 * margin.x, sheet->height - 2 * margin.y};
    const Point apart = mask_offset(settings, (Point){0, 0});
    Point side;
    mask_is_in_sheet(settings->of[SPEC_MASK], &side);
    return (Point){max32(1, (inside.x - abs(apart.x)) / (side.x ? 2 : 1)),
                   max32(1, (inside.y - abs(apart.y)) / (side.y ? 2 : 1))};
}

bool cut_grid(SpecReader *reader, const SpriteSpec *spec, const Sprite *sprite, const Sheet *sheet,
              RectList *frames)
{
    Work *work = reader->work;
    const Settings *settings = &spec->settings;
    const Point margin = setting_pair(settings, SPEC_MARGIN, (Point){0, 0});
    const Point spacing = setting_pair(settings, SPEC_SPACING, (Point){0, 0});
    const Point cell = setting_pair(settings, SPEC_CELL, whole_cell(settings, sheet, margin));
    const Point to_mask = mask_offset(settings, cell);
    GridAxis across = {sheet->width, cell.x, margin.x, spacing.x, to_mask.x, .extent = "wide"};
    GridAxis down = {sheet->height, cell.y, margin.y, spacing.y, to_mask.y, .extent = "high"};
    if (!to_mask.x || !to_mask.y)
        find_run(to_mask.x ? &across : &down);
    const bool fits_across = lay_out(work, sheet, &across, settings->of[SPEC_COUNT]);
    if (!lay_out(work, sheet, &down, settings->of[SPEC_COUNT]) || !fits_across)
        return false;
    const int32_t right = width_past_grid(&across), below = width_past_grid(&down);
    const size_t count = frames_wanted(spec, sprite, (size_t)across.count * (size_t)down.count);
    if (!is_clear_past_grid(work, sprite, sheet,
                            (Rect){sheet->width - right, 0, right, sheet->height}) ||
        !is_clear_past_grid(work, sprite, sheet,
                            (Rect){0, sheet->height - below, sheet->width, below}) ||
        !count_frames(reader, count, place_in(sheet->path)))
        return false;
    const bool by_columns = setting(settings, SPEC_ORDER, 0);
    for (int32_t n = 0; (size_t)n < count; n++) {
        const int32_t column = by_columns ? n / down.count : n % across.count;
        const int32_t row = by_columns ? n % down.count : n / across.count;
        *LIST_ADD(work->arena, frames) =
            (Rect){cell_start(&across, column), cell_start(&down, row), cell.x, cell.y};
    }
    return true;
}
