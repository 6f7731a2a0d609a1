/* A starter spec as text, laid out as a person would type it. */
#include "model/starter/starter.h"

#include "base/text.h"

enum { LINE_WIDTH = 100 };

/* On the key's line if it fits there, and otherwise in filled lines below it. */
static void add_list(Buffer *out, const char *key, const char *const *items, size_t count)
{
    size_t width = strlen("      \"\": [],") + strlen(key);
    for (size_t i = 0; i < count; i++)
        width += strlen(items[i]) + 2;
    const bool wraps = width > LINE_WIDTH;
    buffer_printf(out, "\"%s\": [", key);
    size_t column = LINE_WIDTH;
    for (size_t i = 0; i < count; i++) {
        const size_t length = strlen(items[i]) + 2;
        const bool breaks = wraps && column + length > LINE_WIDTH;
        buffer_printf(out, "%s%s%s", i ? "," : "", breaks ? "\n        " : i ? " " : "", items[i]);
        column = (breaks ? strlen("       ") : column) + length;
    }
    buffer_text(out, wraps ? "\n      ]" : "]");
}

static void add_gap(Buffer *out, const char *key, Point gap)
{
    if (gap.x != gap.y)
        buffer_printf(out, ", \"%s\": [%d, %d]", key, gap.x, gap.y);
    else if (gap.x)
        buffer_printf(out, ", \"%s\": %d", key, gap.x);
}

static void add_grid(Buffer *out, const SheetLayout *layout)
{
    buffer_printf(out, "\"cell\": [%d, %d]", layout->cell.x, layout->cell.y);
    add_gap(out, "margin", layout->margin);
    add_gap(out, "spacing", layout->spacing);
    if (layout->count)
        buffer_printf(out, ", \"count\": %d", layout->count);
}

const char *describe_layout(Arena *arena, const SheetLayout *layout)
{
    if (layout->rects.count)
        return arena_printf(arena, "%zu figures on no grid", layout->rects.count);
    if (!layout->cell.x)
        return "one frame";
    Buffer out = {.arena = arena};
    add_grid(&out, layout);
    return buffer_string(&out);
}

static void add_layout(Buffer *out, const SheetLayout *layout)
{
    if (layout->rects.count) {
        const char **rects = ARENA_NEW(out->arena, const char *, layout->rects.count);
        for (size_t i = 0; i < layout->rects.count; i++) {
            const Rect rect = layout->rects.items[i];
            rects[i] = arena_printf(out->arena, "[%d, %d, %d, %d]", rect.x, rect.y, rect.w, rect.h);
        }
        buffer_text(out, ",\n      ");
        add_list(out, "rects", rects, layout->rects.count);
    } else if (layout->cell.x) {
        buffer_text(out, ",\n      ");
        add_grid(out, layout);
    }
}

static void add_sprite(Buffer *out, const StarterSprite *sprite)
{
    const char **images = ARENA_NEW(out->arena, const char *, sprite->images.count);
    for (size_t i = 0; i < sprite->images.count; i++)
        images[i] = json_quoted(out->arena, sprite->images.items[i]);
    buffer_printf(out, "    \"%s\": {\n      ", sprite->name);
    if (sprite->images.count > 1)
        add_list(out, "image", images, sprite->images.count);
    else
        buffer_printf(out, "\"image\": %s", images[0]);
    add_layout(out, &sprite->layout);
    if (sprite->transparent)
        buffer_printf(out, ",\n      \"transparent\": %s", sprite->transparent);
    if (sprite->has_partial_alpha)
        buffer_printf(out, ",\n      \"alpha-threshold\": %d", STARTER_ALPHA_THRESHOLD);
    buffer_text(out, "\n    }");
}

const char *render_starter(Arena *arena, const Starter *starter)
{
    Buffer out = {.arena = arena};
    buffer_text(&out, "{\n");
    if (starter->has_too_many_colours)
        buffer_printf(&out, "  \"colours\": %d,\n", STARTER_COLOURS);
    if (starter->maps_have_partial_alpha)
        buffer_printf(&out, "  \"alpha-threshold\": %d,\n", STARTER_ALPHA_THRESHOLD);
    for (size_t i = 0; i < starter->sprites.count; i++) {
        buffer_text(&out, i ? ",\n" : "  \"sprites\": {\n");
        add_sprite(&out, &starter->sprites.items[i]);
    }
    if (starter->sprites.count && starter->maps.count)
        buffer_text(&out, "\n  },\n");
    for (size_t i = 0; i < starter->maps.count; i++) {
        const StarterMap *map = &starter->maps.items[i];
        buffer_printf(&out, "%s    \"%s\": %s", i ? ",\n" : "  \"maps\": {\n", map->name,
                      json_quoted(arena, map->path));
    }
    buffer_text(&out, "\n  }\n}\n");
    return buffer_string(&out);
}
