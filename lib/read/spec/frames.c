/*
 * A sprite's frames: cut from a sheet by a grid, a separator or rectangles, or imported from a file
 * that has its own. And the lists of frames that other keys refer to.
 */
#include "base/limits.h"
#include "model/target_key.h"
#include "read/spec/reader.h"

#include <string.h>

bool count_frames(SpecReader *reader, size_t frames, Place place)
{
    if (frames <= MAX_FRAMES - reader->model->frame_count) {
        reader->model->frame_count += (uint32_t)frames;
        return true;
    }
    work_error(reader->work, place, "%zu more frames would pass the limit of %d in a bank", frames,
               MAX_FRAMES);
    return work_hint(reader->work, "check the cell's size, or split the art into several banks");
}

/* What a file says of a frame's origin. */
typedef struct FileOrigin {
    bool given;
    Point origin, axis; /* the axis is in half pixels */
} FileOrigin;

/* The spec's axis beats the file's. The spec's origin comes later, with its points. */
static Frame *add_frame(Arena *arena, const Settings *settings, Sprite *sprite, SheetRegion region,
                        Point size, FileOrigin own_origin)
{
    const Point origin = own_origin.origin;
    /* In half pixels. With no origin to stand on, a flipped frame stays within its cell. */
    const Point axis = setting_pair(settings, SPEC_AXIS, own_origin.given ? own_origin.axis : size);
    Frame *frame = LIST_ADD(arena, &sprite->frames);
    *frame = (Frame){.box = {-origin.x, -origin.y, size.x, size.y},
                     .mirror = {axis.x - 2 * origin.x, axis.y - 2 * origin.y},
                     .region = region,
                     .stretch = setting_pair(settings, SPEC_PIXEL_SIZE, region.sheet->stretch)};
    return frame;
}

/* ---- Cutting a sheet ---- */

/* A file's origin is measured on the whole image, so it means nothing for a part of it. */
static void add_sheet_frame(Arena *arena, const Settings *settings, Sprite *sprite, const Art *art,
                            SheetRegion region)
{
    const Point size = {region.rect.w, region.rect.h};
    const bool whole = size.x == region.sheet->width && size.y == region.sheet->height;
    const FileOrigin own = {true, art->origin, {2 * art->origin.x, 2 * art->origin.y}};
    add_frame(arena, settings, sprite, region, size,
              whole && art->has_origin ? own : (FileOrigin){0});
}

size_t frames_wanted(const SpriteSpec *spec, const Sprite *sprite, size_t available)
{
    const size_t most = (size_t)setting(&spec->settings, SPEC_COUNT, INT32_MAX);
    const size_t left = most > sprite->frames.count ? most - sprite->frames.count : 0;
    return available < left ? available : left;
}

static bool cut_rects(SpecReader *reader, const SpriteSpec *spec, const Sprite *sprite,
                      const Sheet *sheet, RectList *frames)
{
    Work *work = reader->work;
    const Json rects = spec->settings.of[SPEC_RECTS]->json;
    if (!cJSON_IsArray(rects.node) || !cJSON_IsArray(rects.node->child))
        return json_expected(work, rects, "a list of [x, y, width, height]");
    const size_t count = frames_wanted(spec, sprite, json_count(rects));
    if (!count_frames(reader, count, rects.place))
        return false;
    const size_t errors_before = work->errors;
    JSON_EACH (work, item, index, rects) {
        Rect rect;
        if (index >= count || !json_rect(work, item, MAX_SHEET_SIDE, &rect))
            continue;
        if (!rect_contains(sheet_bounds(sheet), rect))
            work_error(work, item.place, "[%d, %d, %d, %d] reaches outside %s, which is %dx%d",
                       rect.x, rect.y, rect.w, rect.h, sheet->path, sheet->width, sheet->height);
        else
            *LIST_ADD(work->arena, frames) = rect;
    }
    return work->errors == errors_before;
}

static bool cut_sheet(SpecReader *reader, SpriteSpec *spec, Sprite *sprite, const Art *art,
                      Sheet *sheet)
{
    const Settings *settings = &spec->settings;
    RectList frames = {0};
    const bool valid = settings->of[SPEC_RECTS] ? cut_rects(reader, spec, sprite, sheet, &frames)
                       : settings->of[SPEC_SEPARATOR]
                           ? cut_boxes(reader, spec, sprite, sheet, &frames)
                           : cut_grid(reader, spec, sprite, sheet, &frames);
    LIST_EACH (const Rect, rect, frames)
        add_sheet_frame(reader->work->arena, settings, sprite, art,
                        (SheetRegion){.sheet = sheet, .rect = *rect});
    return valid;
}

/* ---- Files that have frames of their own ---- */

static int32_t half_down(int32_t halves)
{
    return (halves - (halves & 1)) / 2;
}

static void name_frame(Arena *arena, SpriteSpec *spec, Sprite *sprite, const char *written)
{
    const uint32_t number = (uint32_t)sprite->frames.count - 1;
    const char *label = frame_label(arena, written);
    sprite->frames.items[number].name =
        name_add_numbered(spec->frame_names, written, label)->identifier;
    *LIST_ADD(arena, &spec->named_frames) = number;
    spec->has_padded_names |= label[0] == '0' && label[1] && !label[strspn(label, "0123456789")];
}

static bool import_frames(SpecReader *reader, SpriteSpec *spec, Sprite *sprite, const Art *art)
{
    Arena *arena = reader->work->arena;
    *LIST_ADD(arena, &spec->imported) =
        (ImportedFile){.art = art, .first_frame = (uint32_t)sprite->frames.count};
    if (!count_frames(reader, art->frames.count, place_in(art->path)))
        return false;
    const Slice *origins = origin_slice(art);
    for (uint32_t f = 0; f < art->frames.count; f++) {
        const ArtFrame *saved = &art->frames.items[f];
        const SliceKey *key = origins ? slice_key_at(art, origins, f) : NULL;
        const Point pivot =
            key ? (Point){2 * slice_key_point(key).x, 2 * slice_key_point(key).y} : saved->pivot;
        const FileOrigin own_origin = {
            key || saved->has_pivot, {half_down(pivot.x), half_down(pivot.y)}, pivot};
        const SheetRegion region = {.sheet = saved->sheet,
                                    .rect = saved->rect,
                                    .turned = saved->turned,
                                    .offset = saved->offset};
        add_frame(arena, &spec->settings, sprite, region, saved->size, own_origin)->ms = saved->ms;
        if (saved->name)
            name_frame(arena, spec, sprite, saved->name);
    }
    return true;
}

/* ---- A sprite's images ---- */

/* A plain image; or the one frame of an editor's file, if the spec has a grid for it. */
static Sheet *sheet_to_cut(const SpriteSpec *spec, const Art *art)
{
    if (art->sheet || art->frames.count != 1)
        return art->sheet;
    const ArtFrame *only = art->frames.items;
    const Point whole = {only->sheet->width, only->sheet->height};
    const Point cell = setting_pair(&spec->settings, SPEC_CELL, whole);
    const bool fills_sheet = !only->turned && only->size.x == whole.x && only->size.y == whole.y &&
                             only->rect.w == whole.x && only->rect.h == whole.y;
    Point side;
    const bool is_cut = spec->settings.of[SPEC_RECTS] || spec->settings.of[SPEC_SEPARATOR] ||
                        mask_is_in_sheet(spec->settings.of[SPEC_MASK], &side) ||
                        cell.x != whole.x || cell.y != whole.y;
    return fills_sheet && is_cut ? only->sheet : NULL;
}

/* "cell" comes last, since it may just repeat the size of a file's own frames. */
static const KeyValue *grid_key(const Settings *settings)
{
    static const KeyId keys[] = {SPEC_SEPARATOR, SPEC_RECTS, SPEC_COUNT, SPEC_MARGIN,
                                 SPEC_SPACING,   SPEC_ORDER, SPEC_CELL};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (settings->of[keys[i]])
            return settings->of[keys[i]];
    return NULL;
}

static bool refuse_key(Work *work, const KeyValue *key, const Art *art, const char *why)
{
    work_error(work, key->json.place, "%s %s", art->path, why);
    return work_hint(work, "leave this out");
}

/* A key that the sprite only inherits gives way where it doesn't suit the file. */
static bool take_frames(SpecReader *reader, SpriteSpec *spec, Sprite *sprite, const Art *art)
{
    Work *work = reader->work;
    const Settings *own = &spec->own;
    const KeyValue *grid = grid_key(own);
    if (own->of[SPEC_LAYERS] && !art->has_layers)
        return refuse_key(work, own->of[SPEC_LAYERS], art, "has no layers");
    const bool asks_for_slices = setting(own, SPEC_SLICES, false);
    if (asks_for_slices && !art->slices.count)
        return refuse_key(work, own->of[SPEC_SLICES], art, "has no slices");
    if (asks_for_slices && grid)
        return refuse_key(work, grid, art, "is cut by its slices");
    if (setting(&spec->settings, SPEC_SLICES, false) && art->slices.count && !grid) {
        const Art *sliced = art_cut_by_slices(work, art);
        return sliced && import_frames(reader, spec, sprite, sliced);
    }
    Sheet *sheet = sheet_to_cut(spec, art);
    if (sheet)
        return cut_sheet(reader, spec, sprite, art, sheet);
    const Point size = art->frames.items[0].size;
    if (grid && !(grid == spec->settings.of[SPEC_CELL] && grid->x == size.x && grid->y == size.y))
        return refuse_key(work, grid, art, "says itself where its frames are");
    return import_frames(reader, spec, sprite, art);
}

bool read_frames(SpecReader *reader, SpriteSpec *spec, Sprite *sprite)
{
    bool valid = true;
    for (size_t i = 0; i < spec->art.count; i++) {
        const Art *art = &reader->art.items[spec->art.items[i]];
        valid &= art->loaded && take_frames(reader, spec, sprite, art);
    }
    const KeyValue *count = spec->imported.count ? NULL : spec->settings.of[SPEC_COUNT];
    if (valid && count && sprite->frames.count < (size_t)count->x)
        return work_error(reader->work, count->json.place,
                          "%d frames are asked for, but \"%s\" has only %zu", count->x,
                          sprite->name, sprite->frames.count);
    return valid;
}

Point usual_stretch(const SpecReader *reader, const Sheet *sheet)
{
    const bool is_wide_already = sheet->stretch.x % 2 == 0 && model_has_wide_pixels(reader->model);
    return (Point){sheet->stretch.x / (is_wide_already ? 2 : 1), sheet->stretch.y};
}

bool stretch_frames(SpecReader *reader, Sprite *sprite)
{
    for (size_t f = 0; !sprite->composite && f < sprite->frames.count; f++) {
        Frame *frame = &sprite->frames.items[f];
        SheetRegion *region = &frame->region;
        if (!sprite->has_pixel_size)
            frame->stretch = usual_stretch(reader, region->sheet);
        const Point by = frame->stretch, in_sheet = region->turned ? (Point){by.y, by.x} : by;
        region->sheet = sheet_stretched(reader->work, region->sheet, in_sheet);
        if (!region->sheet) {
            sprite->frames.count = 0;
            return false;
        }
        region->rect = rect_scaled(region->rect, in_sheet);
        region->offset = (Point){region->offset.x * by.x, region->offset.y * by.y};
        frame->box = rect_scaled(frame->box, by);
        frame->mirror = (Point){frame->mirror.x * by.x, frame->mirror.y * by.y};
        LIST_EACH (Mark, mark, frame->marks)
            mark->rect = rect_scaled(mark->rect, by);
    }
    return true;
}

/* ---- Lists of frames ---- */

static bool check_frame_number(Work *work, Place place, double number, size_t frame_count)
{
    if (number < (double)frame_count)
        return true;
    work_error(work, place, "frame %.0f is past the last frame, %zu", number, frame_count - 1);
    return work_hint(work, frame_count == 1 ? "frames count from 0; a sheet needs \"cell\""
                                            : "frames count from 0");
}

static bool scan_number(const char **text, double *number)
{
    *text += strspn(*text, " ");
    const char *start = *text;
    for (*number = 0; **text >= '0' && **text <= '9' && *text - start < 18; ++*text)
        *number = *number * 10 + (**text - '0');
    const bool found = *text > start;
    *text += strspn(*text, " ");
    return found;
}

bool refuse_long_list(Work *work, Place place)
{
    return work_error(work, place, "this is past the limit of %d frames in one list",
                      MAX_ANIMATION_STEPS);
}

static bool add_range(Work *work, const SpriteSpec *spec, Place place, uint32_t first,
                      uint32_t last, FrameNumbers *numbers)
{
    note_frame_in_use(spec, first > last ? first : last);
    if (numbers->count + (first < last ? last - first : first - last) >= MAX_ANIMATION_STEPS)
        return refuse_long_list(work, place);
    for (uint32_t frame = first;; frame = first < last ? frame + 1 : frame - 1) {
        *LIST_ADD(work->arena, numbers) = frame;
        if (frame == last)
            return true;
    }
}

/* Whether a number in the text is written as "0007" is. */
static bool has_padded_number(const char *text)
{
    for (const char *at = text; (at = strchr(at, '0')); at++)
        if ((at == text || strchr("-, ", at[-1])) && at[1] >= '0' && at[1] <= '9')
            return true;
    return false;
}

/* NAME_MISSING means that the text is to be read as numbers. */
static NameSearch find_named_frame(Work *work, const SpriteSpec *spec, Json value, uint32_t *frame)
{
    const Reference name = {value.node->valuestring, "frame", value.place};
    if (!spec->named_frames.count)
        return NAME_MISSING;
    const bool may_be_numbers = !name.text[strspn(name.text, "0123456789-, ")] &&
                                !(spec->has_padded_names && has_padded_number(name.text));
    size_t index;
    NameSearch search = NAME_FOUND;
    if (may_be_numbers)
        search = name_search(work, spec->frame_names, name, FITS_LABEL, &index);
    else if (!name_find(work, spec->frame_names, name, &index))
        search = NAME_REFUSED;
    *frame = spec->named_frames.items[index];
    return search;
}

bool read_frame_numbers(Work *work, Json value, const SpriteSpec *spec, FrameNumbers *numbers)
{
    const size_t frame_count = spec->frame_count;
    static const char shape[] = "a frame's number, or frames such as \"0-5\" or \"0-2, 7\"";
    int32_t frame;
    if (cJSON_IsNumber(value.node))
        return json_integer(work, value, 0, INT32_MAX, &frame) &&
               check_frame_number(work, value.place, frame, frame_count) &&
               add_range(work, spec, value.place, (uint32_t)frame, (uint32_t)frame, numbers);
    if (!cJSON_IsString(value.node))
        return json_expected(work, value, shape);
    uint32_t named = 0;
    const NameSearch search = find_named_frame(work, spec, value, &named);
    if (search != NAME_MISSING)
        return search == NAME_FOUND && add_range(work, spec, value.place, named, named, numbers);
    const char *text = value.node->valuestring;
    for (;; text++) {
        double first, last;
        bool valid = scan_number(&text, &first);
        last = first;
        if (valid && *text == '-') {
            text++;
            valid = scan_number(&text, &last);
        }
        if (!valid || (*text && *text != ','))
            return json_expected(work, value, shape);
        if (!check_frame_number(work, value.place, first > last ? first : last, frame_count) ||
            !add_range(work, spec, value.place, (uint32_t)first, (uint32_t)last, numbers))
            return false;
        if (!*text)
            return true;
    }
}
