#include "model/colour/unshown.h"

#include "model/colour/closest.h"

static void mark_shown(const Model *model, FrameRef ref)
{
    if (ref.is_set)
        model->sprites.items[ref.sprite].frames.items[ref.frame].is_spare = false;
}

void find_spare_tiles(Arena *arena, const Model *model)
{
    LIST_EACH (const Sprite, sprite, model->sprites)
        LIST_EACH (Frame, frame, sprite->frames)
            frame->is_spare = sprite->tileset;
    LIST_EACH (const Map, map, model->maps) {
        bool *is_shown = ARENA_NEW(arena, bool, map->tiles.count);
        LIST_EACH (const MapLayer, layer, map->layers)
            for (size_t i = 0, area = layer->hidden ? 0 : map_area(map); i < area; i++)
                is_shown[layer->cells[i]] = true;
        for (size_t i = 0; i < map->tiles.count; i++)
            if (is_shown[i])
                mark_shown(model, map->tiles.items[i].frame);
        mark_shown(model, map->backdrop);
    }
}

ColourSourceList unshown_set_aside(Arena *arena, Model *model)
{
    ColourSourceList shown = {0}, unshown = {0};
    EACH_SOURCE (model, source) {
        ColourSourceList *list = source->rules.is_unshown ? &unshown : &shown;
        *LIST_ADD(arena, list) = source;
    }
    model->sources = shown;
    return unshown;
}

void unshown_assign(Arena *scratch, Model *model, ColourSourceList sources)
{
    if (!sources.count)
        return;
    ColourChoices choices = {.count = (size_t)model->palette.count};
    memcpy(choices.colours, model->palette.colours, sizeof choices.colours);
    ColourFinder *finder = finder_new(scratch, &choices);
    LIST_EACH (ColourSource *const, source, sources)
        EACH_OPAQUE (*source, i) {
            (*source)->map[i] = (Pixel)finder_closest(finder, source_rgb(*source, i));
            if ((*source)->map[i] == model->transparent.value)
                model->transparent.value = -1;
        }
}
