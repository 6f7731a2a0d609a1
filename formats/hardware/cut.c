#include "hardware/cut.h"

/* Bands from the top down, each covered from the left. */
Cut cut_layer(Arena *arena, const CutRule *rule, const CutLayer *layer)
{
    LIST(Rect) entries = {0};
    const int32_t h = rule->h ? rule->h : layer->h, step = max32(rule->step.x, 1);
    for (int32_t top = 0; top < layer->h; top += h) {
        for (int32_t x = 0; x < layer->w; x++) {
            for (int32_t y = top; y < min32(top + h, layer->h); y++) {
                if (layer->pixels[y * layer->w + x]) {
                    *LIST_ADD(arena, &entries) = (Rect){x - x % step, top, rule->w, h};
                    x += rule->w - 1 - x % step;
                    break;
                }
            }
        }
    }
    return (Cut){entries.items, entries.count};
}
