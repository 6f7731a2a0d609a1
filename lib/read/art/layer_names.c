#include "read/art/layer_names.h"

#include "base/buffer.h"

#include <string.h>
#include <strings.h>

/* An export's groups can name each other in a ring, so every walk through them is bounded. */
enum { MOST_GROUPS = 256 };

/* From the best. For "head/hat", the whole path is "head/hat", and its end is "hat". */
typedef enum PathFit {
    WHOLE_PATH,
    END_OF_PATH,
    WHOLE_IN_ANY_CASE,
    END_IN_ANY_CASE,
    NO_FIT
} PathFit;

/* Goes from the text's end, a name at a time, since a name can have a slash of its own. */
static PathFit path_fit(const LayerNames *layers, uint32_t at, const char *text)
{
    bool same_case = true;
    for (size_t end = strlen(text); at != NO_GROUP; end--) {
        const LayerName layer = layers->items[at];
        const size_t length = strlen(layer.name);
        if (length > end || strncasecmp(text + end - length, layer.name, length) != 0)
            break;
        end -= length;
        same_case &= memcmp(text + end, layer.name, length) == 0;
        at = layer.group;
        if (!end && at == NO_GROUP)
            return same_case ? WHOLE_PATH : WHOLE_IN_ANY_CASE;
        if (!end)
            return same_case ? END_OF_PATH : END_IN_ANY_CASE;
        if (text[end - 1] != '/')
            break;
    }
    return NO_FIT;
}

static void add_path(Buffer *out, const LayerNames *layers, uint32_t at)
{
    const char *names[MOST_GROUPS];
    size_t count = 0;
    for (; at != NO_GROUP && count < MOST_GROUPS; at = layers->items[at].group)
        names[count++] = layers->items[at].name;
    while (count--)
        buffer_printf(out, "%s%s", names[count], count ? "/" : "");
}

/* The paths of the layers that the text fits just so well. */
static const char *list_paths(Arena *arena, const LayerNames *layers, const char *text, PathFit fit)
{
    enum { MOST_LISTED = 40 };
    Buffer list = {.arena = arena};
    size_t count = 0;
    for (uint32_t i = 0; i < layers->count; i++) {
        if (path_fit(layers, i, text) != fit || ++count > MOST_LISTED)
            continue;
        buffer_text(&list, count > 1 ? ", \"" : "\"");
        add_path(&list, layers, i);
        buffer_text(&list, "\"");
    }
    if (count > MOST_LISTED)
        buffer_printf(&list, " and %zu more", count - MOST_LISTED);
    return count ? buffer_string(&list) : "none";
}

/* Layers with the very same path can't be told apart, so they are chosen together. */
static bool choose(Work *work, const Art *art, LayerNames *layers, const Reference *name)
{
    PathFit best = NO_FIT;
    for (uint32_t i = 0; i < layers->count; i++) {
        const PathFit fit = path_fit(layers, i, name->text);
        best = fit < best ? fit : best;
    }
    if (best == NO_FIT) {
        work_error(work, name->place, "%s has no layer or group \"%s\"", art->path, name->text);
        return work_hint(work, "it has %s", list_paths(work->arena, layers, name->text, best));
    }
    const LayerName *first = NULL;
    for (uint32_t i = 0; i < layers->count; i++) {
        LayerName *layer = &layers->items[i];
        if (path_fit(layers, i, name->text) != best)
            continue;
        first = first ? first : layer;
        layer->chosen_by = name;
        if (best == WHOLE_PATH ||
            (layer->group == first->group && strcmp(layer->name, first->name) == 0))
            continue;
        work_error(work, name->place, "\"%s\" fits several layers of %s", name->text, art->path);
        return work_hint(work, "write one of %s",
                         list_paths(work->arena, layers, name->text, best));
    }
    return true;
}

bool layers_choose(Work *work, Art *art, LayerNames *layers)
{
    bool valid = art->has_layers = true;
    LIST_EACH (const Reference, name, art->layers)
        valid &= choose(work, art, layers, name);
    return valid;
}

bool layer_is_within_choice(const LayerNames *layers, uint32_t layer)
{
    for (int depth = 0; layer != NO_GROUP && depth < MOST_GROUPS; depth++) {
        if (layers->items[layer].chosen_by)
            return true;
        layer = layers->items[layer].group;
    }
    return false;
}
