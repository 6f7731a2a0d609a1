/* From a list of files to the sprites and maps of a starter spec. */
#include "model/starter/starter.h"

#include "base/file_names.h"
#include "base/limits.h"
#include "base/name_set.h"
#include "base/text.h"
#include "model/source.h"
#include "model/starter/backdrops.h"
#include "read/art/art.h"
#include "read/map/maps.h"
#include "read/read.h"

#include <stdlib.h>
#include <string.h>

static const char digits[] = "0123456789";
static const char opaque[] = "\"none\"";

/* The colours that some art shows. */
typedef struct ShownColours {
    LIST(Colour) opaque;
    bool has_partial_alpha;
} ShownColours;

typedef struct StarterImage {
    Art art;
    ShownColours colours;
    BackdropCase backdrop; /* with no sheet if the file has no pixels */
    LayoutGuess layout;
    const char *transparent;   /* as JSON; or null */
    unsigned long long number; /* at the end of its stem */
    const char *family;        /* its path without that number; or null */
    size_t group;              /* the first image of its family */
} StarterImage;

typedef LIST(StarterImage) StarterImages;

typedef struct StarterBuilder {
    Arena *arena;
    Starter *starter;
    PathList named_after; /* for each sprite */
    uint8_t *seen;        /* a bit for each RGB */
    size_t colours;       /* how many of those are set */
} StarterBuilder;

static void add_note(StarterBuilder *builder, const char *file, const char *message,
                     const char *hint)
{
    *LIST_ADD(builder->arena, &builder->starter->notes) =
        (SprcDiagnostic){.file = file, .message = message, .hint = hint};
}

/* ---- Colours ---- */

static void add_colour(Arena *arena, ShownColours *shown, Colour colour)
{
    const unsigned alpha = colour_alpha(colour);
    shown->has_partial_alpha |= alpha > 0 && alpha < 255;
    if (alpha >= STARTER_ALPHA_THRESHOLD)
        *LIST_ADD(arena, &shown->opaque) = colour_rgb(colour);
}

static void count_colours(StarterBuilder *builder, const ShownColours *shown)
{
    LIST_EACH (const Colour, rgb, shown->opaque)
        builder->colours += bit_claim(builder->seen, *rgb);
}

static void note_partial_alpha(StarterBuilder *builder, const char *file)
{
    add_note(builder, file, "some pixels are partly clear, so the spec has \"alpha-threshold\"",
             "those below it become clear, and the rest opaque");
}

/* ---- Each image by itself ---- */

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

static NamedKind kind_in_name(Arena *arena, const char *name)
{
    static const struct {
        const char *word;
        NamedKind kind;
    } words[] = {{"TILES", NAMED_SHEET},    {"SHEET", NAMED_SHEET},       {"FONT", NAMED_SHEET},
                 {"STRIP", NAMED_SHEET},    {"TITLE", NAMED_PICTURE},     {"LOGO", NAMED_PICTURE},
                 {"SCREEN", NAMED_PICTURE}, {"BACKGROUND", NAMED_PICTURE}};
    const char *upper = name_upper(arena, name);
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strstr(upper, words[i].word))
            return words[i].kind;
    return NAMED_NEITHER;
}

/* Of a file's sheets, the first with a backdrop stands for them all, or else the first. */
static void survey_colours(Work *work, StarterImage *image, const Sheet *sheet)
{
    uint32_t *counts = ARENA_NEW(work->arena, uint32_t, sheet->colours.count);
    EACH_PIXEL (sheet_bounds(sheet), x, y)
        counts[sheet_at(sheet, x, y)]++;
    for (size_t i = 0; i < sheet->colours.count; i++)
        if (counts[i])
            add_colour(work->arena, &image->colours, sheet->colours.items[i]);
    const int32_t suspect =
        sheet_backdrop(sheet, &(ColourRules){.alpha_threshold = STARTER_ALPHA_THRESHOLD});
    if (!image->backdrop.sheet || (suspect >= 0 && image->backdrop.suspect < 0))
        image->backdrop = (BackdropCase){sheet, counts, suspect, .figures = 1};
}

static void keep_rects(Arena *arena, RectList *rects)
{
    if (rects->count)
        rects->items = arena_copy(arena, rects->items, rects->count * sizeof(Rect));
    rects->capacity = rects->count;
}

static void guess_layout(Work *work, StarterImage *image, int32_t backdrop, bool keeps_backdrop)
{
    /* A file that says where its origin is holds one figure. */
    if (image->art.frames.count || image->art.has_origin)
        return;
    const char *name = path_name(image->art.path);
    image->layout = find_layout(work->scratch, (LayoutQuestion){image->art.sheet, backdrop,
                                                                keeps_backdrop, size_in_name(name),
                                                                kind_in_name(work->scratch, name)});
    keep_rects(work->arena, &image->layout.best.rects);
    keep_rects(work->arena, &image->layout.runner_up.rects);
    image->backdrop.figures = image->layout.figures;
    image->backdrop.is_cut = image->layout.best.cell.x || image->layout.best.rects.count;
}

static void survey_image(Work *work, size_t index, void *shared)
{
    StarterImage *image = (StarterImage *)shared + index;
    Art *art = &image->art;
    if (!art_read(work, art))
        return;
    for (size_t f = 0; f < art->frames.count; f++) {
        const Sheet *sheet = art->frames.items[f].sheet;
        if (sheet && (!f || sheet != art->frames.items[f - 1].sheet))
            survey_colours(work, image, sheet);
    }
    if (!art->frames.count)
        survey_colours(work, image, art->sheet);
    guess_layout(work, image, image->backdrop.suspect, false);
}

/* The sheets of a file with frames of its own may number their colours differently. */
static const char *key_text(Arena *arena, const StarterImage *image, int32_t number)
{
    const Sheet *sheet = image->backdrop.sheet;
    return sheet->indexed && !image->art.frames.count
               ? arena_printf(arena, "%d", number)
               : arena_printf(arena, "\"#%06x\"", colour_rgb(sheet->colours.items[number]));
}

/* The layout was found as if the suspect were clear, so another key calls for a second look. */
static void take_key(Work *work, size_t index, void *shared)
{
    StarterImage *image = (StarterImage *)shared + index;
    const BackdropCase backdrop = image->backdrop;
    if (!backdrop.sheet)
        return;
    if (backdrop.key != backdrop.suspect)
        guess_layout(work, image, backdrop.key < 0 ? backdrop.suspect : backdrop.key,
                     backdrop.key < 0);
    if (backdrop.key < 0) {
        image->transparent = backdrop.suspect < 0 ? NULL : opaque;
        return;
    }
    image->transparent = key_text(work->arena, image, backdrop.key);
    const Colour key = colour_rgb(backdrop.sheet->colours.items[backdrop.key]);
    /* The key takes no place in the palette. */
    for (size_t i = 0; i < image->colours.opaque.count; i++) {
        if (image->colours.opaque.items[i] == key) {
            image->colours.opaque.items[i] =
                image->colours.opaque.items[--image->colours.opaque.count];
            break;
        }
    }
}

static bool survey_images(Work *work, StarterImages images)
{
    if (!work_parallel(work, images.count, survey_image, images.items))
        return false;
    LIST(BackdropCase *) cases = {0};
    LIST_EACH (StarterImage, image, images)
        if (image->backdrop.sheet)
            *LIST_ADD(work->arena, &cases) = &image->backdrop;
    choose_keys(work->arena, cases.items, cases.count);
    return work_parallel(work, images.count, take_key, images.items);
}

/* ---- Sprites ---- */

static void find_family(Arena *arena, Table *families, StarterImage *image, size_t index)
{
    const char *path = image->art.path, *stem = path_stem(arena, path);
    size_t length = strlen(stem);
    while (length && strchr(digits, stem[length - 1]))
        length--;
    image->group = index;
    if (!stem[length] || image->art.frames.count || size_in_name(stem).x)
        return;
    image->number = strtoull(stem + length, NULL, 10);
    const int before_number = (int)(path_name(path) - path) + (int)length;
    image->family = arena_printf(arena, "%.*s%s%s", before_number, path, length ? "" : "frames",
                                 path_ending(path));
    image->group = table_put(families, image->family, index);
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

static bool same_layout(const SheetLayout *a, const SheetLayout *b)
{
    const Point first[] = {a->cell, a->margin, a->spacing};
    const Point second[] = {b->cell, b->margin, b->spacing};
    return memcmp(first, second, sizeof first) == 0 && a->rects.count == b->rects.count;
}

static void note_key(StarterBuilder *builder, const StarterImage *image)
{
    Arena *arena = builder->arena;
    const BackdropCase *backdrop = &image->backdrop;
    const char *key = key_text(arena, image, backdrop->key < 0 ? backdrop->suspect : backdrop->key);
    const char *what = arena_printf(arena, "%s%s", *key == '"' ? "" : "index ", key);
    if (backdrop->key < 0)
        add_note(builder, image->art.path,
                 arena_printf(arena, "%s could be a backdrop, but the spec keeps it", what),
                 arena_printf(arena, "to make it clear, set \"transparent\" to %s", key));
    else
        add_note(builder, image->art.path,
                 arena_printf(arena, "%s %s, so the spec makes it clear", what,
                              backdrop->is_unsure ? "is likely a backdrop, but not surely"
                                                  : "looks like a backdrop"),
                 "to keep it, set \"transparent\" to \"none\"");
}

static void note_doubt(StarterBuilder *builder, const StarterImage *image)
{
    Arena *arena = builder->arena;
    add_note(builder, image->art.path,
             arena_printf(arena, "its frames are not plain to see; the spec has %s",
                          describe_layout(arena, &image->layout.best)),
             arena_printf(arena, "the next likeliest is %s",
                          describe_layout(arena, &image->layout.runner_up)));
}

/* The images have one layout, and those that need a key have the same. */
static void add_sprite(StarterBuilder *builder, const StarterImage *images, size_t count,
                       SheetLayout layout)
{
    Arena *arena = builder->arena;
    StarterSprite sprite = {.layout = layout};
    const char *partly_clear = NULL;
    bool is_unsure = true;
    for (const StarterImage *image = images; image < images + count; image++) {
        *LIST_ADD(arena, &sprite.images) = image->art.path;
        if (image->transparent && !sprite.transparent) {
            sprite.transparent = image->transparent;
            note_key(builder, image);
        }
        count_colours(builder, &image->colours);
        if (image->colours.has_partial_alpha && !partly_clear)
            partly_clear = image->art.path;
        is_unsure &= image->layout.is_unsure;
    }
    sprite.has_partial_alpha = partly_clear;
    if (partly_clear)
        note_partial_alpha(builder, partly_clear);
    if (is_unsure && same_layout(&layout, &images->layout.best))
        note_doubt(builder, images);
    *LIST_ADD(arena, &builder->starter->sprites) = sprite;
    *LIST_ADD(arena, &builder->named_after) = count == 1 ? images->art.path : images->family;
}

/* A file that needs no key can go without one, but another file's could cut holes in it. */
static bool same_key(const StarterImage *a, const StarterImage *b)
{
    return strcmp(a->transparent ? a->transparent : opaque,
                  b->transparent ? b->transparent : opaque) == 0;
}

/*
 * Numbered files are frames, or sheets of one grid; sheets that differ are sprites of their own.
 * Among files that are single frames, a few that seem to be sheets are likelier to be frames too.
 */
static void add_group(StarterBuilder *builder, const StarterImage *images, size_t count)
{
    size_t grids = 0, sure_grids = 0, alike = 0, keyed_alike = 0;
    for (const StarterImage *image = images; image < images + count; image++) {
        const SheetLayout *layout = &image->layout.best;
        grids += layout->cell.x > 0;
        sure_grids += layout->cell.x && !image->layout.is_unsure;
        alike += same_layout(layout, &images->layout.best) && !layout->count;
        keyed_alike += same_key(image, images);
    }
    const bool may_join = count > 1 && keyed_alike == count;
    if (may_join && grids < count && sure_grids * 3 <= count)
        add_sprite(builder, images, count, (SheetLayout){0});
    else if (may_join && grids == count && alike == count)
        add_sprite(builder, images, count, images->layout.best);
    else
        for (size_t i = 0; i < count; i++)
            add_sprite(builder, &images[i], 1, images[i].layout.best);
}

static void add_sprites(StarterBuilder *builder, StarterImages images)
{
    Table families = {.arena = builder->arena};
    for (size_t i = 0; i < images.count; i++)
        find_family(builder->arena, &families, &images.items[i], i);
    if (images.count)
        qsort(images.items, images.count, sizeof *images.items, by_group_and_number);
    for (size_t first = 0, end = 0; first < images.count; first = end) {
        while (end < images.count && images.items[end].group == images.items[first].group)
            end++;
        add_group(builder, images.items + first, end - first);
    }
}

/* ---- Maps ---- */

static bool is_map_file(Work *work, const char *path)
{
    Bytes text;
    if (!path_has_ending(path, ".json"))
        return is_tiled_path(path);
    return file_read(work, work->scratch, path, (Place){0}, &text) && json_is_tiled_map(text);
}

static void add_region_colours(Arena *arena, Table *met, ShownColours *shown, SheetRegion region)
{
    Colour last = 0;
    EACH_PIXEL (region.rect, x, y) {
        const Colour colour = sheet_colour_at(region.sheet, x, y);
        const size_t known = met->count;
        if (colour != last && key_number(met, &colour, 1) == known)
            add_colour(arena, shown, colour);
        last = colour;
    }
}

/* A map knows its own grid and what is clear, but its tiles' colours count with the others. */
static void survey_maps(Work *work, StarterBuilder *builder, PathList paths)
{
    Model model = {0};
    if (!read_inputs(work, &(Settings){0}, paths.items, paths.count, &model))
        return;
    Table met = {.arena = work->arena};
    ShownColours shown = {0};
    LIST_EACH (const Sprite, tileset, model.sprites) {
        LIST_EACH (const Frame, frame, tileset->frames) {
            add_region_colours(work->arena, &met, &shown, frame->region);
            LIST_EACH (const SheetRegion, overlay, frame->overlays)
                add_region_colours(work->arena, &met, &shown, *overlay);
        }
    }
    count_colours(builder, &shown);
    builder->starter->maps_have_partial_alpha = shown.has_partial_alpha;
    if (shown.has_partial_alpha)
        note_partial_alpha(builder, paths.count == 1 ? paths.items[0] : NULL);
}

/* ---- The whole ---- */

/* Sprites and maps share one set of names. */
static void give_names(StarterBuilder *builder, PathList maps)
{
    Arena *arena = builder->arena;
    Starter *starter = builder->starter;
    LIST_EACH (const char *const, path, maps)
        *LIST_ADD(arena, &builder->named_after) = *path;
    const char **names =
        names_of_files(arena, builder->named_after.items, builder->named_after.count);
    NameSet *taken = name_set(arena);
    LIST_EACH (StarterSprite, sprite, starter->sprites)
        sprite->name = name_add_numbered(taken, *names++, NULL)->identifier;
    LIST_EACH (const char *const, path, maps)
        *LIST_ADD(arena, &starter->maps) =
            (StarterMap){name_add_numbered(taken, *names++, NULL)->identifier, *path};
}

static bool is_utf8(const char *text)
{
    while (*text)
        if (!utf8_next(&text).well_formed)
            return false;
    return true;
}

bool read_starter(Work *work, const char *const *paths, size_t count, Starter *starter)
{
    Arena *arena = work->arena;
    if (!count)
        return work_error(work, (Place){0}, "there is no input");
    StarterImages images = {0};
    PathList maps = {0};
    const size_t errors_before = work->errors;
    for (size_t i = 0; i < count; i++) {
        const char *path = path_beside(arena, "", paths[i]);
        if (strpbrk(path, "\b\f\n\r\t")) {
            work_error(work, place_in(path), "a spec can't name a path with a control character");
            work_hint(work, "rename the file");
        } else if (!is_utf8(path)) {
            work_error(work, place_in(path), "a spec can't name a path that is not UTF-8");
            work_hint(work, "rename the file");
        } else if (is_map_file(work, path)) {
            *LIST_ADD(arena, &maps) = path;
        } else {
            LIST_ADD(arena, &images)->art.path = path;
        }
    }
    StarterBuilder builder = {arena, starter, .seen = ARENA_NEW(arena, uint8_t, (1U << 24) / 8)};
    if (survey_images(work, images))
        add_sprites(&builder, images);
    if (maps.count)
        survey_maps(work, &builder, maps);
    if (work->errors != errors_before)
        return false;
    give_names(&builder, maps);
    starter->has_too_many_colours = builder.colours > PALETTE_SIZE;
    if (starter->has_too_many_colours)
        add_note(&builder, NULL,
                 arena_printf(arena, "the art has %zu colours, so the spec has \"colours\"",
                              builder.colours),
                 "a palette holds 256; merging the closest needs a sprc built with libimagequant");
    return true;
}
