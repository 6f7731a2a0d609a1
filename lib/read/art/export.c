/* The JSON that Aseprite, LibreSprite, TexturePacker, free-tex-packer and Piskel export. */
#include "read/art/export.h"
#include "base/limits.h"

#include <string.h>

/* What the frames of one sheet share. */
typedef struct ExportSheet {
    Art *art;
    Sheet *sheet;
    int32_t padding; /* around each frame's pixels; -1 until the first frame has said */
    uint64_t polygon_cost;
} ExportSheet;

static bool read_field(Work *work, Json object, const char *key, int32_t least, int32_t most,
                       int32_t *result)
{
    return json_integer(work, json_member(work, object, key), least, most, result);
}

static bool read_size(Work *work, Json object, Point *size)
{
    if (!cJSON_IsObject(object.node))
        return json_expected(work, object, "an object with w and h");
    return read_field(work, object, "w", 0, MAX_SHEET_SIDE, &size->x) &&
           read_field(work, object, "h", 0, MAX_SHEET_SIDE, &size->y);
}

static bool read_position(Work *work, Json object, Point *position)
{
    return read_field(work, object, "x", -MAX_SHEET_SIDE, MAX_SHEET_SIDE, &position->x) &&
           read_field(work, object, "y", -MAX_SHEET_SIDE, MAX_SHEET_SIDE, &position->y);
}

static bool read_box(Work *work, Json object, Rect *box)
{
    Point size = {0}, position = {0};
    const bool valid = read_size(work, object, &size) && read_position(work, object, &position);
    *box = (Rect){position.x, position.y, size.x, size.y};
    return valid;
}

/* A fraction of the frame's length, to the nearest half pixel. */
static bool read_fraction(Work *work, Json value, int32_t length, int32_t *halves)
{
    const double position = cJSON_IsNumber(value.node) ? value.node->valuedouble * length : 1e9;
    if (position < -MAX_REACH || position > MAX_REACH)
        return json_expected(work, value, "a fraction of the frame");
    *halves = (int32_t)(position * 2 + (position < 0 ? -0.5 : 0.5));
    return true;
}

static bool read_pivot(Work *work, Json item, ArtFrame *frame)
{
    Json pivot = json_member(work, item, "pivot");
    pivot = pivot.node ? pivot : json_member(work, item, "anchor");
    frame->has_pivot = pivot.node;
    return !pivot.node ||
           (read_fraction(work, json_member(work, pivot, "x"), frame->size.x, &frame->pivot.x) &&
            read_fraction(work, json_member(work, pivot, "y"), frame->size.y, &frame->pivot.y));
}

/* Inner padding is in "frame", but not in "spriteSourceSize". It is the same on every side. */
static bool read_padding(Work *work, ExportSheet *packed, Json item, Rect stored, Rect art)
{
    const int32_t both = stored.w - art.w;
    const bool is_padding = both >= 0 && both % 2 == 0 && stored.h - art.h == both;
    if (is_padding && packed->padding < 0)
        packed->padding = both / 2;
    if (is_padding && packed->padding == both / 2)
        return true;
    work_error(work, item.place,
               "its \"frame\" is %dx%d, which contradicts its \"spriteSourceSize\" of %dx%d",
               stored.w, stored.h, art.w, art.h);
    return work_hint(work, "export again without \"Trim\"");
}

/* Only Aseprite, whose frames have durations, extrudes a frame into its padding. */
static bool padding_is_blank(Work *work, const ExportSheet *packed, Json item,
                             const ArtFrame *frame)
{
    const Sheet *sheet = packed->sheet;
    const Rect art = frame->rect;
    const int32_t width = frame->ms ? 0 : packed->padding;
    const Rect padded = rect_intersection(
        (Rect){art.x - width, art.y - width, art.w + 2 * width, art.h + 2 * width},
        sheet_bounds(sheet));
    for (int32_t y = padded.y; width && y < padded.y + padded.h; y++) {
        for (int32_t x = padded.x; x < padded.x + padded.w; x++) {
            if (rect_contains(art, (Rect){x, y, 1, 1}) ||
                !colour_alpha(sheet_colour_at(sheet, x, y)))
                continue;
            work_error(
                work, item.place,
                "its \"frame\" has a pixel at (%d,%d), which its \"spriteSourceSize\" leaves out",
                x, y);
            return work_hint(work, "export again without \"Trim\" and inner padding");
        }
    }
    return true;
}

static bool read_placement(Work *work, ExportSheet *packed, Json item, ArtFrame *frame)
{
    const Json kept = json_member(work, item, "spriteSourceSize");
    const Json source = json_member(work, item, "sourceSize");
    const Json rotated = json_member(work, item, "rotated");
    Rect stored;
    if (!read_box(work, json_member(work, item, "frame"), &stored))
        return false;
    Rect art = {0, 0, stored.w, stored.h};
    if (kept.node && !read_box(work, kept, &art))
        return false;
    frame->size = (Point){art.x + art.w, art.y + art.h};
    if (source.node && !read_size(work, source, &frame->size))
        return false;
    if (rotated.node && !cJSON_IsBool(rotated.node))
        return json_expected(work, rotated, "true or false");
    if (!read_padding(work, packed, item, stored, art))
        return false;
    if (!kept.node && (frame->size.x != stored.w || frame->size.y != stored.h)) {
        work_error(work, item.place, "it is trimmed, but no \"spriteSourceSize\" says from where");
        return work_hint(work, "export again without \"Trim\"");
    }
    frame->offset = (Point){art.x, art.y};
    frame->turned = cJSON_IsTrue(rotated.node);
    frame->rect = (Rect){stored.x + packed->padding, stored.y + packed->padding,
                         frame->turned ? art.h : art.w, frame->turned ? art.w : art.h};
    return true;
}

/* Whether the frame has only clear pixels outside `kept`, which is a part of its rect. */
static bool is_blank_outside(const ArtFrame *frame, Rect kept)
{
    const Sheet *sheet = frame->sheet;
    bool has_clear = false;
    for (size_t i = 0; i < sheet->colours.count; i++)
        has_clear |= !colour_alpha(sheet->colours.items[i]);
    /* A sheet with no alpha has some colour where there was no canvas. */
    EACH_PIXEL (has_clear ? frame->rect : kept, x, y)
        if (!rect_contains(kept, (Rect){x, y, 1, 1}) && colour_alpha(sheet_colour_at(sheet, x, y)))
            return false;
    return true;
}

/* Aseprite's "Trim by Grid" rounds a frame out to its grid, even past the edges of the canvas. */
static void cut_to_canvas(ArtFrame *frame)
{
    const Point at = frame->offset;
    const Rect art = art_frame_box(frame);
    const Rect shown = rect_intersection(art, (Rect){0, 0, frame->size.x, frame->size.y});
    const Rect kept = rect_moved(shown, frame->rect.x - at.x, frame->rect.y - at.y);
    if (rect_equals(shown, art) || rect_is_empty(shown) || !is_blank_outside(frame, kept))
        return;
    frame->rect = kept;
    frame->offset = (Point){shown.x, shown.y};
}

static bool fit_source_size(Work *work, Json item, ArtFrame *frame)
{
    const Rect art = art_frame_box(frame);
    /* A packer that scales rounds each number by itself, which can leave the size a pixel short. */
    frame->size.x += art.x + art.w == frame->size.x + 1;
    frame->size.y += art.y + art.h == frame->size.y + 1;
    if (frame->size.x >= 1 && frame->size.y >= 1 &&
        rect_contains((Rect){0, 0, frame->size.x, frame->size.y}, art))
        return true;
    work_error(work, item.place, "its pixels reach outside its \"sourceSize\" of %dx%d",
               frame->size.x, frame->size.y);
    return work_hint(work, "export again without \"Trim by Grid\" and \"Split Grid\"");
}

static bool read_frame(Work *work, ExportSheet *packed, Json item, ArtFrame *frame)
{
    const Sheet *sheet = frame->sheet = packed->sheet;
    if (!read_placement(work, packed, item, frame))
        return false;
    if (!rect_contains(sheet_bounds(sheet), frame->rect)) {
        work_error(work, item.place, "the frame reaches outside %s, which is %dx%d", sheet->path,
                   sheet->width, sheet->height);
        return work_hint(work, "export the image and the JSON again, together");
    }
    const Json duration = json_member(work, item, "duration");
    int32_t ms = 0;
    if (duration.node && !json_integer(work, duration, 0, MAX_MS, &ms))
        return false;
    frame->ms = (uint32_t)(duration.node ? max32(ms, 1) : 0);
    if (frame->ms && !frame->turned)
        cut_to_canvas(frame);
    if (!fit_source_size(work, item, frame) || !read_pivot(work, item, frame))
        return false;
    const char *name =
        item.node->string ? item.node->string : json_find_text(item.node, "filename");
    frame->name = arena_string(work->arena, name);
    const bool is_polygon = json_find(item.node, "vertices") || json_find(item.node, "triangles");
    return padding_is_blank(work, packed, item, frame) &&
           (!is_polygon || cut_out_polygon(work, packed->art, frame, item, &packed->polygon_cost));
}

/* meta.image is often stale, absolute, or relative to another folder. */
static const char *find_image(Work *work, const Art *art, Json image)
{
    Arena *arena = work->arena;
    const char *own =
        arena_printf(arena, "%.*s.png", (int)(path_ending(art->path) - art->path), art->path);
    if (!cJSON_IsString(image.node) || !*image.node->valuestring)
        return own;
    const char *named = path_beside(arena, art->path, image.node->valuestring);
    const char *beside = path_beside(arena, art->path, path_name(named));
    if (file_exists(work, named))
        return named;
    return file_exists(work, beside) || !file_exists(work, own) ? beside : own;
}

static Sheet *read_image(Work *work, Art *art, Json meta)
{
    const Json image = json_member(work, meta, "image"), size = json_member(work, meta, "size");
    Art plain = {.path = find_image(work, art, image), .named_at = image.place};
    *LIST_ADD(work->arena, &art->images) = plain.path;
    if (!path_has_ending(plain.path, ".json") && !image_read(work, &plain))
        return NULL;
    if (!plain.sheet) {
        work_error(work, image.place, "%s is not a still image", plain.path);
        work_hint(work, "export the sheet as a PNG");
        return NULL;
    }
    Point said = {0};
    if (size.node && !read_size(work, size, &said))
        return NULL;
    /* Frames would be cut from the wrong places, with nothing to show for it. */
    if (size.node && (said.x != plain.sheet->width || said.y != plain.sheet->height)) {
        work_error(work, size.place, "this is for a sheet of %dx%d, but %s is %dx%d", said.x,
                   said.y, plain.path, plain.sheet->width, plain.sheet->height);
        work_hint(work, "export the image and the JSON again, together and at one scale");
        return NULL;
    }
    return plain.sheet;
}

static bool read_name(Work *work, Json object, const char **name)
{
    const Json value = json_member(work, object, "name");
    if (!cJSON_IsString(value.node))
        return json_expected(work, value, "text in quotes");
    *name = arena_string(work->arena, value.node->valuestring);
    return true;
}

/* Aseprite writes this number in quotes. */
static bool read_repeats(Work *work, Json value, uint32_t *repeats)
{
    value = json_unquoted(work, value);
    int32_t count = 0;
    const bool valid = !value.node || json_integer(work, value, 0, UINT16_MAX, &count);
    *repeats = (uint32_t)count;
    return valid;
}

static bool read_tag(Work *work, Art *art, Json object)
{
    static const char *const directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse",
                                             NULL};
    const Json direction = json_member(work, object, "direction");
    Tag tag = {0};
    int32_t first, last, way = FORWARD;
    if (!read_name(work, object, &tag.name) ||
        !read_field(work, object, "from", 0, MAX_FRAMES, &first) ||
        !read_field(work, object, "to", first, MAX_FRAMES, &last) ||
        (direction.node && !json_choice(work, direction, directions, &way)) ||
        !read_repeats(work, json_member(work, object, "repeat"), &tag.repeats))
        return false;
    tag.direction = (Direction)way;
    tag.first = (uint32_t)first;
    tag.last = (uint32_t)last;
    *LIST_ADD(work->arena, &art->tags) = tag;
    return true;
}

static bool read_slice(Work *work, Art *art, Json object)
{
    Slice *slice = LIST_ADD(work->arena, &art->slices);
    const Json keys = json_member(work, object, "keys");
    if (!read_name(work, object, &slice->name))
        return false;
    if (!cJSON_IsArray(keys.node))
        return json_expected(work, keys, "a list");
    int32_t frame = 0;
    JSON_EACH (work, item, index, keys) {
        const Json pivot = json_member(work, item, "pivot");
        SliceKey *key = LIST_ADD(work->arena, &slice->keys);
        if (!read_field(work, item, "frame", frame, MAX_FRAMES, &frame) ||
            !read_box(work, json_member(work, item, "bounds"), &key->bounds) ||
            (pivot.node && !read_position(work, pivot, &key->pivot)))
            return false;
        key->frame = (uint32_t)frame;
        key->has_pivot = pivot.node;
    }
    return true;
}

static void read_each(Work *work, Art *art, Json list, bool (*read)(Work *, Art *, Json))
{
    if (list.node && !cJSON_IsArray(list.node))
        json_expected(work, list, "a list");
    else
        JSON_EACH (work, item, index, list)
            read(work, art, item);
}

bool json_is_export(const cJSON *root)
{
    return !json_find(root, "sprites") &&
           (json_find(root, "frames") || json_find(root, "textures"));
}

/* `holder` has the frames, and `meta` names the image. In Phaser's "textures" they are one. */
static void read_sheet(Work *work, Art *art, Json holder, Json meta)
{
    const Json frames = json_member(work, holder, "frames");
    if (!frames.node || !frames.node->child) {
        json_expected(work, frames, "the frames of a sheet");
        return;
    }
    if (art->frames.count + json_count(frames) > MAX_FRAMES) {
        work_error(work, frames.place, "this is past the limit of %d frames", MAX_FRAMES);
        return;
    }
    const size_t errors_before = work->errors;
    ExportSheet packed = {art, read_image(work, art, meta), .padding = -1};
    if (!packed.sheet)
        return;
    JSON_EACH (work, item, index, frames)
        read_frame(work, &packed, item, LIST_ADD(work->arena, &art->frames));
    /* A packer that scales by a fraction can put frames between pixels. */
    const Json scale = json_member(work, meta, "scale");
    const char *quoted = cJSON_GetStringValue(scale.node);
    if (work->errors != errors_before && scale.node &&
        (quoted ? strcmp(quoted, "1") != 0 : scale.node->valuedouble != 1)) {
        work_error(work, scale.place, "the sheet is scaled, and its frames don't fit its pixels");
        work_hint(work, "export again with \"Scale\" at 1");
    }
}

bool export_read(Work *work, Art *art)
{
    const size_t errors_before = work->errors;
    Bytes file;
    Json root;
    if (!file_read(work, work->scratch, art->path, art->named_at, &file) ||
        !json_parse(work, work->scratch, art->path, file, &root))
        return false;
    if (!json_is_export(root.node)) {
        work_error(work, root.place, "this is no exporter's JSON: it has no \"frames\"");
        return work_hint(work, "give a spec on the command line, and not as an \"image\"");
    }
    const Json meta = json_member(work, root, "meta"),
               textures = json_member(work, root, "textures");
    if (!textures.node || !textures.node->child)
        read_sheet(work, art, root, meta);
    else if (!cJSON_IsArray(textures.node))
        json_expected(work, textures, "a list");
    else
        JSON_EACH (work, texture, index, textures)
            read_sheet(work, art, texture, texture);
    if (work->errors != errors_before)
        return false;
    read_each(work, art, json_member(work, meta, "frameTags"), read_tag);
    read_each(work, art, json_member(work, meta, "slices"), read_slice);
    if (work->errors != errors_before ||
        !merge_split_layers(work, art, json_member(work, meta, "layers")) ||
        !place_in_timeline(work, art, meta))
        return false;
    /* An editor's own labels, which come with durations, only repeat the file's name. */
    LIST_EACH (ArtFrame, frame, art->frames)
        if (frame->ms)
            frame->name = NULL;
    read_frame_sequences(work, art, json_member(work, root, "animations"));
    return work->errors == errors_before && tags_nest(work, art);
}
