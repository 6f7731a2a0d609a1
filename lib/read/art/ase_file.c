/*
 * The structure of an Aseprite file, after its published specification: a header, then frames,
 * each a list of chunks. It is all checked against the limits before any pixel is unpacked.
 */
#include "read/art/ase.h"

#include "base/limits.h"
#include "read/art/layer_names.h"

enum { HEADER_BYTES = 128, FRAME_MAGIC = 0xF1FA, MAX_LAYERS = 65536 };
enum { HAS_LAYER_OPACITY = 1, COMPOSES_GROUPS = 2 };
enum { LAYER_VISIBLE = 1, LAYER_BACKGROUND = 8, LAYER_REFERENCE = 64 };
enum { IMAGE_LAYER, GROUP_LAYER, TILEMAP_LAYER };
enum { HAS_CENTRE = 1, HAS_PIVOT = 2 };
enum { RAW_CEL, LINKED_CEL, PACKED_CEL, TILEMAP_CEL };
enum { TILES_LINKED = 1, TILES_INSIDE = 2, TILE_ZERO_IS_EMPTY = 4 };
enum {
    OLD_PALETTE = 0x0004,
    OLD_6_BIT_PALETTE = 0x0011,
    LAYER = 0x2004,
    CEL = 0x2005,
    TAGS = 0x2018,
    PALETTE = 0x2019,
    SLICE = 0x2022,
    TILESET = 0x2023
};

/* A chunk of tags or of a slice, which is read once the art has its frames. */
typedef struct Postponed {
    bool (*read)(const Ase *ase, Cursor *chunk);
    Cursor chunk;
} Postponed;

typedef struct AseParser {
    Ase ase;
    Arena *scratch;
    uint32_t flags, usual_ms;
    LIST(uint32_t) groups; /* that hold the next layer, outermost first */
    LayerNames names;      /* one for each layer */
    bool has_composed_group;
    LIST(AseTileset *) tilesets;
    Table tileset_numbers, cel_numbers;
    LIST(AseImage) images; /* of cels off the canvas too, by their numbers */
    LIST(Postponed) postponed;
    Colour palette[256];
    size_t colour_count;
    bool has_new_palette, palette_changed;
    uint64_t cost; /* the pixels that flattening will unpack or draw */
} AseParser;

static const char *take_string(Arena *arena, Cursor *cursor)
{
    const Bytes text = take_bytes(cursor, take_u16(cursor));
    return arena_text(arena, (const char *)text.data, text.size);
}

static bool refuse_layer(const Ase *ase, const AseLayer *layer, const char *why, const char *hint)
{
    work_error(ase->work, place_in(ase->art->path), "the layer \"%s\" %s", layer->name, why);
    return work_hint(ase->work, "%s, or export a sprite sheet", hint);
}

static bool count_pixels(AseParser *parser, uint64_t pixels)
{
    parser->cost += pixels;
    if (parser->cost <= MAX_BANK_PIXELS)
        return true;
    work_error(parser->ase.work, place_in(parser->ase.art->path),
               "the cels and tiles are past the limit of %d pixels in all", MAX_BANK_PIXELS);
    return work_hint(parser->ase.work, "merge layers, or split the animation");
}

/* Gives `key` the number `next` unless it has one, and returns the number that it then has. */
static size_t number_of(Table *table, uint32_t key, size_t next)
{
    return table_put_bytes(table, (Bytes){arena_copy(table->arena, &key, sizeof key), sizeof key},
                           next);
}

static Point take_size(Cursor *cursor)
{
    const int32_t width = (int32_t)take_u16(cursor);
    return (Point){width, (int32_t)take_u16(cursor)};
}

static uint64_t area(Point size)
{
    return (uint64_t)size.x * (uint64_t)size.y;
}

/* ---- Palettes ---- */

static void set_colour(AseParser *parser, size_t index, Colour colour)
{
    if (index < COUNT_OF(parser->palette))
        parser->palette[index] = colour;
    parser->palette_changed = true;
}

static void read_old_palette(AseParser *parser, Cursor *chunk, bool six_bits)
{
    size_t index = 0;
    for (uint32_t packets = take_u16(chunk); packets && !chunk->overran; packets--) {
        index += take_u8(chunk);
        const uint32_t count = take_u8(chunk);
        for (const size_t end = index + (count ? count : 256); index < end; index++) {
            Colour colour = 0xFF;
            for (int channel = 0; channel < 3; channel++) {
                const uint32_t value = take_u8(chunk);
                colour = colour << 8 | ((six_bits ? value << 2 | value >> 4 : value) & 0xFF);
            }
            set_colour(parser, index, colour);
        }
    }
    if (index > parser->colour_count)
        parser->colour_count = index;
}

static void read_palette(AseParser *parser, Cursor *chunk)
{
    parser->has_new_palette = true;
    parser->colour_count = take_u32(chunk);
    const uint32_t first = take_u32(chunk), last = take_u32(chunk);
    take_bytes(chunk, 8);
    for (uint32_t index = first; index <= last; index++) {
        const bool has_name = take_u16(chunk) & 1;
        const uint8_t *rgba = take_bytes(chunk, 4).data;
        if (has_name)
            take_bytes(chunk, take_u16(chunk));
        if (chunk->overran)
            return;
        set_colour(parser, index, colour_of(rgba[0], rgba[1], rgba[2], rgba[3]));
    }
}

/* The clear index is a colour like any other where a background shows. */
static void keep_palette(AseParser *parser, AseFrame *frame)
{
    const Ase *ase = &parser->ase;
    frame->palette = arena_copy(ase->work->arena, parser->palette, sizeof parser->palette);
    frame->colour_count = parser->colour_count < 256 ? parser->colour_count : 256;
    if (frame->colour_count <= ase->clear_index)
        frame->colour_count = ase->clear_index + 1;
    const Colour rgb = colour_rgb(frame->palette[ase->clear_index]);
    frame->palette[ase->clear_index] = ase->has_background ? rgb | OPAQUE_ALPHA : rgb;
    parser->palette_changed = false;
}

/* ---- Layers ---- */

static void inherit(AseParser *parser, AseLayer *layer, const AseLayer *group)
{
    layer->composed = parser->flags & COMPOSES_GROUPS;
    layer->blended_by = group->blended_by;
    layer->faded_by = group->faded_by;
    parser->has_composed_group |= layer->composed;
}

static bool read_layer(AseParser *parser, Cursor *chunk)
{
    Ase *ase = &parser->ase;
    const uint32_t flags = take_u16(chunk), type = take_u16(chunk), level = take_u16(chunk);
    const uint32_t number = (uint32_t)ase->layers.count;
    AseLayer layer = {.is_group = type == GROUP_LAYER,
                      .is_background = type != GROUP_LAYER && flags & LAYER_BACKGROUND,
                      .is_visible = flags & LAYER_VISIBLE,
                      .is_reference = flags & LAYER_REFERENCE,
                      .is_of_unknown_kind = type > TILEMAP_LAYER};
    take_bytes(chunk, 4);
    layer.blend = take_u16(chunk);
    layer.opacity = take_u8(chunk);
    take_bytes(chunk, 3);
    layer.name = take_string(parser->scratch, chunk);
    layer.tileset = type == TILEMAP_LAYER ? take_u32(chunk) : 0;
    if (level > parser->groups.count || number == MAX_LAYERS)
        return ase_damaged(ase, "a layer is out of place");
    parser->groups.count = level;
    if (level)
        inherit(parser, &layer, &ase->layers.items[parser->groups.items[level - 1]]);
    *LIST_ADD(parser->scratch, &parser->names) =
        (LayerName){layer.name, .group = level ? parser->groups.items[level - 1] : NO_GROUP};

    const bool is_plain = layer.is_group ? !(parser->flags & COMPOSES_GROUPS) : layer.is_background;
    if (is_plain || !(parser->flags & HAS_LAYER_OPACITY))
        layer.opacity = 255;
    if (!is_plain && layer.blend)
        layer.blended_by = number + 1;
    if (layer.is_group && layer.opacity < 255)
        layer.faded_by = number + 1;
    if (layer.is_group)
        *LIST_ADD(parser->scratch, &parser->groups) = number;
    *LIST_ADD(parser->scratch, &ase->layers) = layer;
    return true;
}

/* Decides which of the layers from `first` on are drawn. A group keeps its hidden layers hidden. */
static bool show_layers(AseParser *parser, size_t first)
{
    Ase *ase = &parser->ase;
    if (!ase->frames.count && !layers_choose(ase->work, ase->art, &parser->names))
        return false;
    for (size_t i = first; i < ase->layers.count; i++) {
        AseLayer *layer = &ase->layers.items[i];
        const LayerName name = parser->names.items[i];
        const bool is_offered =
            name.group == NO_GROUP ? !ase->art->layers.count : ase->layers.items[name.group].shown;
        layer->shown =
            layer->opacity > 0 &&
            (name.chosen_by || (is_offered && layer->is_visible && !layer->is_reference));
        if (layer->shown && layer->is_reference)
            return refuse_layer(ase, layer, "is a reference", "convert it to a plain layer");
        if (layer->shown && layer->is_of_unknown_kind)
            return refuse_layer(ase, layer, "is of a kind that sprc doesn't know", "hide it");
        ase->has_background |= layer->is_background && layer->shown;
    }
    return true;
}

static bool read_tileset(AseParser *parser, Cursor *chunk)
{
    const uint32_t id = take_u32(chunk), flags = take_u32(chunk);
    AseTileset *tileset = ARENA_NEW(parser->scratch, AseTileset, 1);
    tileset->zero_is_empty = flags & TILE_ZERO_IS_EMPTY;
    tileset->count = take_u32(chunk);
    tileset->tile = take_size(chunk);
    take_bytes(chunk, 16);
    take_bytes(chunk, take_u16(chunk)); /* its name */
    take_bytes(chunk, flags & TILES_LINKED ? 8 : 0);
    if (flags & TILES_INSIDE)
        tileset->packed = take_bytes(chunk, take_u32(chunk));
    const size_t next = parser->tilesets.count;
    if (!area(tileset->tile) || number_of(&parser->tileset_numbers, id, next) != next)
        return ase_damaged(&parser->ase, "a tileset is empty or repeated");
    *LIST_ADD(parser->scratch, &parser->tilesets) = tileset;
    return count_pixels(parser, area(tileset->tile) * tileset->count);
}

/* ---- Cels ---- */

static bool read_tilemap(AseParser *parser, Cursor *chunk, const AseLayer *layer, AseImage *image)
{
    const uint32_t bits = take_u16(chunk);
    image->id_mask = take_u32(chunk);
    image->flip_x_mask = take_u32(chunk);
    image->flip_y_mask = take_u32(chunk);
    image->diagonal_mask = take_u32(chunk);
    take_bytes(chunk, 10);
    const size_t number = number_of(&parser->tileset_numbers, layer->tileset, SIZE_MAX);
    if (number == SIZE_MAX || bits != 32 || !(image->id_mask & 1))
        return ase_damaged(&parser->ase, "a tilemap has no tileset, or tiles of an unknown form");
    image->tileset = parser->tilesets.items[number];
    return image->tileset->packed.size ||
           refuse_layer(&parser->ase, layer, "has its tiles in another file",
                        "convert it to a plain layer");
}

static bool read_image(AseParser *parser, Cursor *chunk, uint32_t type, AseCel *cel)
{
    const Ase *ase = &parser->ase;
    const AseLayer *layer = &ase->layers.items[cel->layer];
    if (type == LINKED_CEL) {
        const size_t number =
            number_of(&parser->cel_numbers, take_u16(chunk) << 16 | cel->layer, SIZE_MAX);
        if (number >= parser->images.count)
            return ase_damaged(ase, "a cel is linked to one that is not there");
        cel->image = parser->images.items[number];
        return true;
    }
    if (type > TILEMAP_CEL)
        return refuse_layer(ase, layer, "has a cel of a kind that sprc doesn't know", "hide it");
    cel->image.size = take_size(chunk);
    cel->image.packed = type != RAW_CEL;
    if (type == TILEMAP_CEL && !read_tilemap(parser, chunk, layer, &cel->image))
        return false;
    cel->image.bytes = chunk->rest;
    return true;
}

static bool read_cel(AseParser *parser, Cursor *chunk)
{
    Ase *ase = &parser->ase;
    AseCel cel = {.layer = take_u16(chunk)};
    cel.at.x = take_i16(chunk);
    cel.at.y = take_i16(chunk);
    cel.opacity = take_u8(chunk);
    const uint32_t type = take_u16(chunk);
    cel.z = take_i16(chunk);
    take_bytes(chunk, 5);
    if (cel.layer >= ase->layers.count || ase->layers.items[cel.layer].is_group)
        return ase_damaged(ase, "a cel has no layer");
    const AseLayer *layer = &ase->layers.items[cel.layer];
    if (!layer->shown)
        return true;
    if (cel.z && parser->has_composed_group)
        return refuse_layer(ase, layer, "has a z-index, in a file whose groups are composed apart",
                            "set the cel's z-index to 0");
    const uint32_t key = (uint32_t)ase->frames.count << 16 | cel.layer;
    if (number_of(&parser->cel_numbers, key, parser->images.count) != parser->images.count)
        return ase_damaged(ase, "a layer has two cels in one frame");
    if (!read_image(parser, chunk, type, &cel))
        return false;
    *LIST_ADD(parser->scratch, &parser->images) = cel.image;
    const Rect bounds = ase_cel_bounds(ase, &cel);
    if (rect_is_empty(bounds))
        return true;
    cel.order = layer->is_background ? INT32_MIN : (int32_t)cel.layer + cel.z;
    *LIST_ADD(parser->scratch, &ase->cels) = cel;
    /* A linked cel is unpacked anew each time, and packed bytes can outnumber their pixels. */
    const uint64_t pixels = area(cel.image.size), words = cel.image.bytes.size / 4;
    return count_pixels(parser, pixels > words ? pixels : words) &&
           (!cel.image.tileset || count_pixels(parser, area((Point){bounds.w, bounds.h})));
}

/* ---- Tags and slices ---- */

static bool read_tags(const Ase *ase, Cursor *chunk)
{
    uint32_t left = take_u16(chunk);
    take_bytes(chunk, 8);
    for (; left; left--) {
        const uint32_t first = take_u16(chunk), last = take_u16(chunk), direction = take_u8(chunk);
        Tag tag = {.first = first,
                   .last = last,
                   .direction = (Direction)direction,
                   .repeats = take_u16(chunk)};
        take_bytes(chunk, 10);
        tag.name = take_string(ase->work->arena, chunk);
        if (chunk->overran || direction > PINGPONG_REVERSE)
            return ase_damaged(ase, "a tag is cut short, or has an unknown direction");
        if (first > last || last >= ase->art->frames.count) {
            work_error(ase->work, place_in(ase->art->path),
                       "the tag \"%s\" runs from frame %u to %u, but there are only %zu", tag.name,
                       first, last, ase->art->frames.count);
            return work_hint(ase->work, "mend the tag in Aseprite");
        }
        *LIST_ADD(ase->work->arena, &ase->art->tags) = tag;
    }
    return true;
}

/* Clears `valid` if the number is below `least`, or too large to add to another. */
static int32_t take_distance(Cursor *chunk, int32_t least, bool *valid)
{
    const int32_t value = (int32_t)take_u32(chunk);
    *valid &= value >= least && value <= INT16_MAX;
    return value;
}

static bool read_slice(const Ase *ase, Cursor *chunk)
{
    Arena *arena = ase->work->arena;
    const uint32_t count = take_u32(chunk), flags = take_u32(chunk);
    take_bytes(chunk, 4);
    Slice *slice = LIST_ADD(arena, &ase->art->slices);
    slice->name = take_string(arena, chunk);
    bool valid = true;
    for (uint32_t i = 0; i < count && valid && !chunk->overran; i++) {
        SliceKey key = {.frame = take_u32(chunk), .has_pivot = flags & HAS_PIVOT};
        key.bounds.x = take_distance(chunk, INT16_MIN, &valid);
        key.bounds.y = take_distance(chunk, INT16_MIN, &valid);
        key.bounds.w = take_distance(chunk, 0, &valid);
        key.bounds.h = take_distance(chunk, 0, &valid);
        take_bytes(chunk, flags & HAS_CENTRE ? 16 : 0);
        if (key.has_pivot) {
            key.pivot.x = take_distance(chunk, INT16_MIN, &valid);
            key.pivot.y = take_distance(chunk, INT16_MIN, &valid);
        }
        valid &= !i || key.frame >= slice->keys.items[i - 1].frame;
        *LIST_ADD(arena, &slice->keys) = key;
    }
    return (valid && !chunk->overran) ||
           ase_damaged(ase, "a slice is cut short, out of order or far off the canvas");
}

/* ---- The file ---- */

static bool read_chunk(AseParser *parser, uint32_t type, Cursor *chunk)
{
    switch (type) {
    case LAYER:
        return read_layer(parser, chunk);
    case CEL:
        return read_cel(parser, chunk);
    case TILESET:
        return read_tileset(parser, chunk);
    case PALETTE:
        read_palette(parser, chunk);
        return true;
    case OLD_PALETTE:
    case OLD_6_BIT_PALETTE:
        if (!parser->has_new_palette)
            read_old_palette(parser, chunk, type == OLD_6_BIT_PALETTE);
        return true;
    case TAGS:
    case SLICE:
        *LIST_ADD(parser->scratch, &parser->postponed) =
            (Postponed){type == TAGS ? read_tags : read_slice, *chunk};
        return true;
    default:
        return true;
    }
}

/* A frame or a chunk: it starts with its size, which counts itself. */
static Cursor take_sized(Cursor *from)
{
    const uint32_t size = take_u32(from);
    const Bytes body = take_bytes(from, size < 4 ? SIZE_MAX : size - 4);
    return (Cursor){body, from->overran};
}

/* Reads only the layers, or only the others. */
static bool read_chunks(AseParser *parser, Cursor body, uint32_t count, bool layers)
{
    for (; count; count--) {
        Cursor chunk = take_sized(&body);
        const uint32_t type = take_u16(&chunk);
        if ((type == LAYER) == layers && !read_chunk(parser, type, &chunk))
            return false;
        if (chunk.overran)
            return ase_damaged(&parser->ase, "a chunk is cut short");
    }
    return true;
}

static bool read_frame(AseParser *parser, Cursor body)
{
    Ase *ase = &parser->ase;
    const uint32_t magic = take_u16(&body), old_count = take_u16(&body), ms = take_u16(&body);
    take_bytes(&body, 2);
    const uint32_t new_count = take_u32(&body);
    if (body.overran || magic != FRAME_MAGIC)
        return ase_damaged(ase, body.overran ? "it is cut short" : "a frame has no header");
    AseFrame frame = {.first_cel = ase->cels.count, .ms = ms ? ms : parser->usual_ms};
    /* A name can be judged only among all the layers, and only the chosen ones' cels are read. */
    const uint32_t count = new_count ? new_count : old_count;
    const size_t first_layer = ase->layers.count;
    if (!read_chunks(parser, body, count, true) || !show_layers(parser, first_layer) ||
        !read_chunks(parser, body, count, false))
        return false;
    frame.cel_count = ase->cels.count - frame.first_cel;
    if (ase->pixel_bytes == 1 && parser->palette_changed)
        keep_palette(parser, &frame);
    else if (ase->pixel_bytes == 1 && !ase->frames.count)
        return ase_damaged(ase, "it is indexed, but has no palette");
    *LIST_ADD(parser->scratch, &ase->frames) = frame;
    return true;
}

/* The header's pixel ratio, as the screen's pixels that one of the canvas covers. */
static bool read_pixel_ratio(Ase *ase, Cursor *header)
{
    const int32_t width = (int32_t)take_u8(header), height = (int32_t)take_u8(header);
    const int32_t shorter = min32(width, height);
    ase->stretch = shorter ? (Point){width / shorter, height / shorter} : (Point){1, 1};
    if (!shorter || max32(width, height) % shorter == 0)
        return true;
    work_error(ase->work, place_in(ase->art->path),
               "its pixel ratio is %d:%d, which no whole number of the screen's pixels can show",
               width, height);
    return work_hint(ase->work,
                     "in Sprite Properties, choose square, double-wide or double-high pixels");
}

/* Returns the number of frames, or 0 after an error. */
static uint32_t read_header(AseParser *parser, Cursor *file)
{
    Ase *ase = &parser->ase;
    Cursor header = {.rest = take_bytes(file, HEADER_BYTES)};
    take_bytes(&header, 6);
    const uint32_t frames = take_u16(&header), width = take_u16(&header);
    const uint32_t height = take_u16(&header), depth = take_u16(&header);
    parser->flags = take_u32(&header);
    parser->usual_ms = take_u16(&header);
    take_bytes(&header, 8);
    ase->clear_index = take_u8(&header);
    ase->pixel_bytes = depth / 8;
    if (file->overran)
        return ase_damaged(ase, "it is cut short");
    if (!frames || !width || !height || (depth != 8 && depth != 16 && depth != 32))
        return ase_damaged(ase, "its header has no frames, no size or an unknown colour depth");
    take_bytes(&header, 5);
    if (!read_pixel_ratio(ase, &header) ||
        !art_canvas_size_is_allowed(ase->work, ase->art->path, width * (uint32_t)ase->stretch.x,
                                    height * (uint32_t)ase->stretch.y, frames))
        return 0;
    ase->canvas = art_canvas_new(ase->work, ase->art->path, width, height, frames);
    return ase->canvas ? frames : 0;
}

bool ase_file_read(Work *work, Art *art, Bytes file)
{
    AseParser parser = {.ase = {.work = work, .art = art},
                        .scratch = work->scratch,
                        .tileset_numbers = {.arena = work->scratch},
                        .cel_numbers = {.arena = work->scratch}};
    for (size_t i = 0; i < COUNT_OF(parser.palette); i++)
        parser.palette[i] = OPAQUE_ALPHA;
    Cursor cursor = {.rest = file};
    const uint32_t frames = read_header(&parser, &cursor);
    for (uint32_t frame = 0; frame < frames; frame++)
        if (!read_frame(&parser, take_sized(&cursor)))
            return false;
    if (!frames || !ase_flatten(&parser.ase))
        return false;
    LIST_EACH (Postponed, later, parser.postponed)
        if (!later->read(&parser.ase, &later->chunk))
            return false;
    return tags_nest(work, art);
}
