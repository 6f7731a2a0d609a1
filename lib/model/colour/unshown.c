#include "model/colour/unshown.h"

#include "model/colour/closest.h"
#include "model/gamut.h"

static void mark_shown(const Model *model, FrameRef ref, bool *unshown)
{
    if (ref.is_set)
        unshown[model->sprites.items[ref.sprite].first_frame + ref.frame] = false;
}

const bool *unshown_frames(Arena *arena, const Model *model)
{
    bool *unshown = ARENA_NEW(arena, bool, model->frame_count);
    if (!model->gamut || !model->gamut->has_background)
        return unshown;
    for (uint32_t f = 0; f < model->frame_count; f++)
        unshown[f] = model->sprites.items[model->frame_sprites[f]].tileset;
    LIST_EACH (const Map, map, model->maps) {
        mark_shown(model, map->backdrop, unshown);
        LIST_EACH (const MapLayer, layer, map->layers)
            for (size_t i = 0; !layer->hidden && i < map_area(map); i++)
                mark_shown(model, map->tiles.items[layer->cells[i]].frame, unshown);
    }
    return unshown;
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
