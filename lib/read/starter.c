/* From a list of images to the sprites of a starter spec. */
#include "model/starter/starter.h"

#include "base/limits.h"
#include "base/name_set.h"
#include "model/source.h"
#include "read/art/art.h"

#include <stdlib.h>
#include <string.h>

static const char digits[] = "0123456789";

typedef struct StarterImage {
    Art art;
    SheetLayout layout;
    LIST(Colour) colours;    /* the RGBs that a build would show */
    const char *transparent; /* as JSON, if it has a backdrop */
    bool has_partial_alpha;
    const char *family; /* its stem, without the number at the end */
    unsigned long long number;
    size_t group; /* the first image of its family */
} StarterImage;

/* The last size in a name such as "font-8x16.png", or zero. */
static Point size_in_name(const char *name)
{
    Point size = {0};
    for (name = strpbrk(name, digits); name; name = strpbrk(name, digits)) {
        char *end;
        const unsigned long width = strtoul(name, &end, 10);
        if ((*end == 'x' || *end == 'X') && strspn(end + 1, digits)) {
            const unsigned long height = strtoul(end + 1, &end, 10);
            if (width > 1 && height > 1 && width <= MAX_SHEET_SIDE && height <= MAX_SHEET_SIDE)
                size = (Point){(int32_t)width, (int32_t)height};
        }
        name = end;
    }
    return size;
}

/* Returns the number of the sheet's backdrop, or -1. */
static int32_t survey_colours(Work *work, StarterImage *image, const Sheet *sheet)
{
    bool *used = ARENA_NEW(work->scratch, bool, sheet->colours.count);
    EACH_PIXEL (sheet_bounds(sheet), x, y)
        used[sheet_at(sheet, x, y)] = true;
    for (size_t i = 0; i < sheet->colours.count; i++) {
        const unsigned alpha = colour_alpha(sheet->colours.items[i]);
        if (!used[i])
            continue;
        image->has_partial_alpha |= alpha > 0 && alpha < 255;
        if (alpha >= STARTER_ALPHA_THRESHOLD)
            *LIST_ADD(work->arena, &image->colours) = colour_rgb(sheet->colours.items[i]);
    }
    const int32_t backdrop =
        sheet_backdrop(sheet, &(ColourRules){.alpha_threshold = STARTER_ALPHA_THRESHOLD});
    if (backdrop >= 0)
        image->transparent = sheet->indexed
                                 ? arena_printf(work->arena, "%d", backdrop)
                                 : arena_printf(work->arena, "\"#%06x\"",
                                                colour_rgb(sheet->colours.items[backdrop]));
    return backdrop;
}

static const char opaque[] = "\"none\"";

static void survey_image(Work *work, size_t index, void *shared)
{
    StarterImage *image = (StarterImage *)shared + index;
    Art *art = &image->art;
    if (strpbrk(art->path, "\b\f\n\r\t")) {
        work_error(work, place_in(art->path), "a spec can't name a path with a control character");
        work_hint(work, "rename the file");
        return;
    }
    if (!art_read(work, art))
        return;
    for (size_t f = 0; f < art->frames.count; f++) {
        const Sheet *sheet = art->frames.items[f].sheet;
        if (sheet && (!f || sheet != art->frames.items[f - 1].sheet))
            survey_colours(work, image, sheet);
    }
    if (art->frames.count)
        return;
    const int32_t backdrop = survey_colours(work, image, art->sheet);
    /* A file that says where its origin is holds one figure. */
    if (!art->has_origin)
        image->layout =
            find_layout(work->scratch, art->sheet, backdrop, size_in_name(path_name(art->path)));
    RectList *rects = &image->layout.rects;
    if (rects->count)
        rects->items = arena_copy(work->arena, rects->items, rects->count * sizeof(Rect));
    rects->capacity = rects->count;
    /* What looks like a backdrop is then the lines between tiles, whose colour a tile may have. */
    if (image->transparent && image->layout.solid)
        image->transparent = opaque;
}

static void find_family(Arena *arena, Table *families, StarterImage *image, size_t index)
{
    const char *path = image->art.path, *stem = path_stem(arena, path);
    size_t length = strlen(stem);
    while (length && strchr(digits, stem[length - 1]))
        length--;
    image->group = index;
    if (!stem[length] || image->art.frames.count || size_in_name(stem).x)
        return;
    image->family = arena_text(arena, stem, length);
    image->number = strtoull(stem + length, NULL, 10);
    const int before_number = (int)(path_name(path) - path) + (int)length;
    image->group = table_put(
        families, arena_printf(arena, "%.*s/%s", before_number, path, path_ending(path)), index);
}

static int by_group_and_number(const void *first, const void *second)
{
    const StarterImage *a = first, *b = second;
    if (a->group != b->group)
        return a->group < b->group ? -1 : 1;
    if (a->number != b->number)
        return a->number < b->number ? -1 : 1;
    return strcmp(a->art.path, b->art.path);
}

typedef struct StarterBuilder {
    Arena *arena;
    Starter *starter;
    NameSet *names;
} StarterBuilder;

static void add_note(StarterBuilder *builder, const char *file, const char *message,
                     const char *hint)
{
    *LIST_ADD(builder->arena, &builder->starter->notes) =
        (SprcDiagnostic){.file = file, .message = message, .hint = hint};
}

static void add_sprite(StarterBuilder *builder, const StarterImage *images, size_t count,
                       SheetLayout layout)
{
    Arena *arena = builder->arena;
    const char *path = images->art.path, *with_partial_alpha = NULL, *with_backdrop = NULL;
    const char *name = count == 1        ? path_stem(arena, path)
                       : *images->family ? images->family
                                         : "frames";
    StarterSprite sprite = {.name = name_add_numbered(builder->names, name, NULL)->identifier,
                            .layout = layout};
    size_t agreeing = 0;
    for (const StarterImage *image = images; image < images + count; image++) {
        *LIST_ADD(arena, &sprite.images) = image->art.path;
        if (image->has_partial_alpha && !with_partial_alpha)
            with_partial_alpha = image->art.path;
        if (image->transparent && !with_backdrop) {
            with_backdrop = image->art.path;
            sprite.transparent = image->transparent;
        }
        agreeing += image->transparent && strcmp(image->transparent, sprite.transparent) == 0;
    }
    sprite.has_partial_alpha = with_partial_alpha;
    if (with_backdrop && (agreeing < count || sprite.transparent == opaque)) {
        sprite.transparent = opaque;
        add_note(builder, with_backdrop, "a colour could be a backdrop, but the spec keeps it",
                 "to make it clear, name it in \"transparent\"");
    } else if (with_backdrop) {
        add_note(builder, with_backdrop,
                 arena_printf(arena, "%s%s looks like a backdrop, so the spec makes it clear",
                              *sprite.transparent == '"' ? "" : "index ", sprite.transparent),
                 "to keep it, set \"transparent\" to \"none\"");
    }
    if (with_partial_alpha)
        add_note(builder, with_partial_alpha,
                 "some pixels are partly clear, so the spec has \"alpha-threshold\"",
                 "those below it become clear, and the rest opaque");
    *LIST_ADD(arena, &builder->starter->sprites) = sprite;
}

static bool same_grid(const SheetLayout *a, const SheetLayout *b)
{
    const Point first[] = {a->cell, a->margin, a->spacing};
    const Point second[] = {b->cell, b->margin, b->spacing};
    return memcmp(first, second, sizeof first) == 0;
}

/* Numbered files are frames, or sheets of one grid; sheets that differ are sprites of their own. */
static void add_group(StarterBuilder *builder, const StarterImage *images, size_t count)
{
    size_t grids = 0, alike = 0;
    for (size_t i = 0; i < count; i++) {
        grids += images[i].layout.cell.x > 0;
        alike += same_grid(&images[i].layout, &images->layout) && !images[i].layout.count;
    }
    if (count > 1 && grids < count)
        add_sprite(builder, images, count, (SheetLayout){0});
    else if (alike == count)
        add_sprite(builder, images, count, images->layout);
    else
        for (size_t i = 0; i < count; i++)
            add_sprite(builder, &images[i], 1, images[i].layout);
}

static size_t count_colours(Arena *arena, const StarterImage *images, size_t count)
{
    uint8_t *seen = ARENA_NEW(arena, uint8_t, (1U << 24) / 8);
    size_t colours = 0;
    for (const StarterImage *image = images; image < images + count; image++)
        for (size_t i = 0; i < image->colours.count; i++)
            colours += bit_claim(seen, image->colours.items[i]);
    return colours;
}

bool read_starter(Work *work, const char *const *paths, size_t count, Starter *starter)
{
    Arena *arena = work->arena;
    if (!count)
        return work_error(work, (Place){0}, "there is no input");
    StarterImage *images = ARENA_NEW(arena, StarterImage, count);
    for (size_t i = 0; i < count; i++)
        images[i].art.path = path_beside(arena, "", paths[i]);
    if (!work_parallel(work, count, survey_image, images))
        return false;
    Table families = {.arena = arena};
    for (size_t i = 0; i < count; i++)
        find_family(arena, &families, &images[i], i);
    qsort(images, count, sizeof *images, by_group_and_number);
    StarterBuilder builder = {.arena = arena, .starter = starter, .names = name_set(arena)};
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && images[end].group == images[first].group)
            end++;
        add_group(&builder, images + first, end - first);
    }
    const size_t colours = count_colours(arena, images, count);
    starter->has_too_many_colours = colours > 256;
    if (starter->has_too_many_colours)
        add_note(
            &builder, NULL,
            arena_printf(arena, "the art has %zu colours, so the spec has \"colours\"", colours),
            "a palette holds 256; merging the closest needs a sprc built with libimagequant");
    return true;
}
