/* Cutting sheets into frames: by a grid, or by a list of rectangles. */
#include "base/limits.h"
#include "read/spec/draft.h"

Frame *add_frame(Arena *arena, const Settings *settings, Sprite *sprite, SheetRegion cut,
                 Point size, Anchor anchor)
{
    const Point origin = setting_pair(settings, SPEC_ORIGIN, anchor.origin);
    /* In half pixels. With no origin to stand on, a flipped frame stays within its cell. */
    const Point usual_axis = settings->of[SPEC_ORIGIN] ? (Point){2 * origin.x, 2 * origin.y}
                             : anchor.given            ? anchor.axis
                                                       : size;
    const Point axis = setting_pair(settings, SPEC_AXIS, usual_axis);
    Frame *frame = LIST_ADD(arena, &sprite->frames);
    *frame = (Frame){.box = {-origin.x, -origin.y, size.x, size.y},
                     .mirror = {axis.x - 2 * origin.x, axis.y - 2 * origin.y},
                     .region = cut};
    return frame;
}

/* A file's origin is measured on the whole image, so it means nothing for a part of it. */
static void add_cut(Arena *arena, const Settings *settings, Sprite *sprite, const Art *art,
                    SheetRegion cut)
{
    const Point size = {cut.rect.w, cut.rect.h};
    const bool whole = size.x == cut.sheet->width && size.y == cut.sheet->height;
    const Anchor own = {true, art->origin, {2 * art->origin.x, 2 * art->origin.y}};
    add_frame(arena, settings, sprite, cut, size, whole && art->has_origin ? own : (Anchor){0});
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
    const size_t most = (size_t)setting(&draft->settings, SPEC_COUNT, INT32_MAX);
    const size_t left = most > sprite->frames.count ? most - sprite->frames.count : 0;
    return available < left ? available : left;
}

static bool cut_grid(Reading *reading, const Draft *draft, Sprite *sprite, const Art *art,
                     Sheet *sheet)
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
        add_cut(work->arena, settings, sprite, art, (SheetRegion){.sheet = sheet, .rect = rect});
    }
    return true;
}

static bool cut_rects(Reading *reading, const Draft *draft, Sprite *sprite, const Art *art,
                      Sheet *sheet)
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
            add_cut(work->arena, &draft->settings, sprite, art,
                    (SheetRegion){.sheet = sheet, .rect = rect});
    }
    return work->errors == errors_before;
}

/* A plain image; or the one frame of an editor's file, if the spec has a grid for it. */
static Sheet *sheet_to_cut(const Draft *draft, const Art *art)
{
    if (art->sheet || art->frames.count != 1)
        return art->sheet;
    const ArtFrame *only = art->frames.items;
    const Point whole = {only->sheet->width, only->sheet->height};
    const Point cell = setting_pair(&draft->settings, SPEC_CELL, whole);
    const bool fills_sheet = !only->turned && only->size.x == whole.x && only->size.y == whole.y &&
                             only->rect.w == whole.x && only->rect.h == whole.y;
    return fills_sheet && (draft->settings.of[SPEC_RECTS] || cell.x != whole.x || cell.y != whole.y)
               ? only->sheet
               : NULL;
}

static bool take_frames(Reading *reading, Draft *draft, Sprite *sprite, const Art *art)
{
    Work *work = reading->work;
    Sheet *sheet = sheet_to_cut(draft, art);
    if (sheet)
        return (draft->settings.of[SPEC_RECTS] ? cut_rects : cut_grid)(reading, draft, sprite, art,
                                                                       sheet);
    const Value *grid = draft->own_grid;
    const Point size = art->frames.items[0].size;
    if (grid &&
        !(grid == draft->settings.of[SPEC_CELL] && grid->x == size.x && grid->y == size.y)) {
        work_error(work, grid->json.place, "%s says itself where its frames are", art->path);
        return work_hint(work, "leave this out");
    }
    *LIST_ADD(work->arena, &draft->adopted) =
        (Adopted){.art = art, .first_frame = (uint32_t)sprite->frames.count};
    return adopt_frames(reading, draft, sprite, art);
}

bool read_cuts(Reading *reading, Draft *draft, Sprite *sprite)
{
    bool sound = true;
    for (size_t i = 0; i < draft->art.count; i++) {
        const Art *art = &reading->art.items[draft->art.items[i]];
        sound &= art->sound && take_frames(reading, draft, sprite, art);
    }
    const Value *count = draft->adopted.count ? NULL : draft->settings.of[SPEC_COUNT];
    if (sound && count && sprite->frames.count < (size_t)count->x)
        return work_error(reading->work, count->json.place,
                          "%d frames are asked for, but \"%s\" has only %zu", count->x,
                          sprite->name, sprite->frames.count);
    return sound;
}

void stretch_frames(Reading *reading, Sprite *sprite)
{
    for (size_t f = 0; !sprite->composite && f < sprite->frames.count; f++) {
        Frame *frame = &sprite->frames.items[f];
        Sheet *sheet = frame->region.sheet;
        const Point by = sheet->stretch;
        if (by.x == 1 && by.y == 1)
            continue;
        /* Only a whole canvas has such pixels, so the cut is neither trimmed nor turned. */
        frame->region = (SheetRegion){.sheet = sheet_stretched(reading->work, sheet),
                                      .rect = sheet_stretch(sheet, frame->region.rect)};
        frame->box = sheet_stretch(sheet, frame->box);
        frame->mirror = (Point){frame->mirror.x * by.x, frame->mirror.y * by.y};
        for (size_t m = 0; m < frame->marks.count; m++)
            frame->marks.items[m].rect = sheet_stretch(sheet, frame->marks.items[m].rect);
    }
}
