/* Cutting sheets into frames: by a grid, or by a list of rectangles. */
#include "base/limits.h"
#include "read/draft.h"

static void add_frame(Arena *arena, const Settings *settings, Sprite *sprite, Cut cut)
{
    const Point origin = setting_pair(settings, SPEC_ORIGIN, (Point){0, 0});
    /* In half pixels. With no origin to stand on, a flipped frame stays within its cell. */
    const Point usual_axis = settings->of[SPEC_ORIGIN] ? (Point){2 * origin.x, 2 * origin.y}
                                                       : (Point){cut.rect.w, cut.rect.h};
    const Point axis = setting_pair(settings, SPEC_AXIS, usual_axis);
    *LIST_ADD(arena, &sprite->frames) =
        (Frame){.box = {-origin.x, -origin.y, cut.rect.w, cut.rect.h},
                .mirror = {axis.x - 2 * origin.x, axis.y - 2 * origin.y},
                .cut = cut};
}

typedef struct Axis {
    int32_t length, cell, margin, spacing;
    const char *extent; /* "wide" or "high" */
} Axis;

/* After the last cell there may be nothing, the margin, or the spacing and the margin. */
static int32_t cells_along(Work *work, const Sheet *sheet, Axis axis)
{
    const int32_t step = axis.cell + axis.spacing;
    const int32_t endings[] = {axis.margin, axis.margin + axis.spacing, 0};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        const int32_t span = axis.length - axis.margin - endings[i] + axis.spacing;
        if (span >= step && span % step == 0)
            return span / step;
    }
    const int32_t span = axis.length - 2 * axis.margin + axis.spacing;
    if (span < step)
        work_error(work, place_in(sheet->path),
                   "the sheet is %d pixels %s: too few for a cell of %d", axis.length, axis.extent,
                   axis.cell);
    else
        work_error(work, place_in(sheet->path),
                   "the sheet is %d pixels %s, which leaves %d over after %d cell%s of %d",
                   axis.length, axis.extent, span % step, span / step, span < 2 * step ? "" : "s",
                   axis.cell);
    work_hint(work, "correct \"cell\", \"margin\" or \"spacing\", or list the frames in \"rects\"");
    return 0;
}

/* How many of `available` more frames "count" leaves room for. */
static size_t frames_wanted(const Draft *draft, const Sprite *sprite, size_t available)
{
    const size_t left =
        (size_t)setting(&draft->settings, SPEC_COUNT, INT32_MAX) - sprite->frames.count;
    return available < left ? available : left;
}

static bool cut_grid(Reading *reading, const Draft *draft, Sprite *sprite, Sheet *sheet)
{
    Work *work = reading->work;
    const Settings *settings = &draft->settings;
    const Point margin = setting_pair(settings, SPEC_MARGIN, (Point){0, 0});
    const Point spacing = setting_pair(settings, SPEC_SPACING, (Point){0, 0});
    const Point whole = {max32(1, sheet->width - 2 * margin.x),
                         max32(1, sheet->height - 2 * margin.y)};
    const Point cell = setting_pair(settings, SPEC_CELL, whole);
    const int32_t columns =
        cells_along(work, sheet, (Axis){sheet->width, cell.x, margin.x, spacing.x, "wide"});
    const int32_t rows =
        cells_along(work, sheet, (Axis){sheet->height, cell.y, margin.y, spacing.y, "high"});
    const size_t count = frames_wanted(draft, sprite, (size_t)columns * (size_t)rows);
    if (!columns || !rows || !reading_make_room(reading, count, place_in(sheet->path)))
        return false;
    const bool by_columns = setting(settings, SPEC_ORDER, 0);
    for (int32_t n = 0; (size_t)n < count; n++) {
        const int32_t column = by_columns ? n / rows : n % columns;
        const int32_t row = by_columns ? n % rows : n / columns;
        const Rect rect = {margin.x + column * (cell.x + spacing.x),
                           margin.y + row * (cell.y + spacing.y), cell.x, cell.y};
        add_frame(work->arena, settings, sprite, (Cut){.sheet = sheet, .rect = rect});
    }
    return true;
}

static bool cut_rects(Reading *reading, const Draft *draft, Sprite *sprite, Sheet *sheet)
{
    Work *work = reading->work;
    const Json rects = draft->settings.of[SPEC_RECTS]->json;
    if (!cJSON_IsArray(rects.node) || !cJSON_IsArray(rects.node->child))
        return json_expected(work, rects, "a list of [x, y, width, height]");
    const size_t count = frames_wanted(draft, sprite, (size_t)cJSON_GetArraySize(rects.node));
    if (!reading_make_room(reading, count, rects.place))
        return false;
    const size_t errors_before = work->errors;
    JSON_EACH (work, item, index, rects) {
        Rect rect;
        if (index >= count || !json_rect(work, item, MAX_SHEET_SIDE, &rect))
            continue;
        if (!rect_contains((Rect){0, 0, sheet->width, sheet->height}, rect))
            work_error(work, item.place, "[%d, %d, %d, %d] reaches outside %s, which is %dx%d",
                       rect.x, rect.y, rect.w, rect.h, sheet->path, sheet->width, sheet->height);
        else
            add_frame(work->arena, &draft->settings, sprite, (Cut){.sheet = sheet, .rect = rect});
    }
    return work->errors == errors_before;
}

bool read_cuts(Reading *reading, const Draft *draft, Sprite *sprite)
{
    const Value *count = draft->settings.of[SPEC_COUNT];
    bool sound = true;
    for (size_t i = 0; i < draft->art.count; i++) {
        Sheet *sheet = reading->art.items[draft->art.items[i]].sheet;
        sound &= sheet && (draft->settings.of[SPEC_RECTS] ? cut_rects : cut_grid)(reading, draft,
                                                                                  sprite, sheet);
    }
    if (sound && count && sprite->frames.count < (size_t)count->x)
        return work_error(reading->work, count->json.place,
                          "%d frames are asked for, but \"%s\" has only %zu", count->x,
                          sprite->name, sprite->frames.count);
    return sound;
}
