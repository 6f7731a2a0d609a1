/* A spec's "mask" and "outline": a silhouette that is not simply the art's own. */
#include "read/draft.h"

static bool has_clear_pixel(const Sheet *sheet)
{
    for (int32_t y = 0; y < sheet->height; y++)
        for (int32_t x = 0; x < sheet->width; x++)
            if (!colour_alpha(sheet->colours.items[sheet_at(sheet, x, y)]))
                return true;
    return false;
}

/* A flag for each pixel; or null after an error. */
static const uint8_t *solid_pixels(Work *work, const Settings *settings, const Sheet *mask)
{
    const Value *side = settings->of[SPEC_MASK_SOLID];
    if (!side && !has_clear_pixel(mask)) {
        work_error(work, settings->of[SPEC_MASK]->json.place,
                   "%s has no clear pixel, and masks are drawn both ways round", mask->path);
        work_hint(work, "say which pixels are solid with \"mask-solid\": \"light\" or \"dark\"");
        return NULL;
    }
    uint8_t *solid = ARENA_NEW(work->arena, uint8_t, (size_t)mask->width * (size_t)mask->height),
            *to = solid;
    for (int32_t y = 0; y < mask->height; y++) {
        for (int32_t x = 0; x < mask->width; x++) {
            const Colour colour = mask->colours.items[sheet_at(mask, x, y)];
            const bool dark = colour_lightness(colour) < colour_lightness(0x808080);
            *to++ = colour_alpha(colour) >= 128 && (!side || side->x == dark);
        }
    }
    return solid;
}

/* All the sprites of an atlas can share one mask, so it is worked out once. */
static const uint8_t *shared_solid_pixels(Reading *reading, const Draft *draft, const Sheet *mask)
{
    Arena *arena = reading->work->arena;
    const char *key = arena_printf(arena, "%p %d", (const void *)mask,
                                   setting(&draft->settings, SPEC_MASK_SOLID, -1));
    reading->solid_by_mask.arena = arena;
    const size_t index = table_put(&reading->solid_by_mask, key, reading->solids.count);
    if (index == reading->solids.count)
        *LIST_ADD(arena, &reading->solids) = solid_pixels(reading->work, &draft->settings, mask);
    return reading->solids.items[index];
}

static void read_mask(Reading *reading, const Draft *draft, Sprite *sprite)
{
    Work *work = reading->work;
    const Art *art = &reading->art.items[draft->mask];
    const Place place = draft->settings.of[SPEC_MASK]->json.place;
    if (!art->sound)
        return;
    const Sheet *mask = art->sheet, *sheet = sprite->frames.items[0].cut.sheet;
    const Sheet *last = sprite->frames.items[sprite->frames.count - 1].cut.sheet;
    if (!mask || draft->art.count > 1 || sheet != last) {
        work_error(work, place, "a mask is one still image, for a sprite that has one sheet");
        return;
    }
    if (mask->width != sheet->width || mask->height != sheet->height) {
        work_error(work, place, "%s is %dx%d, but %s is %dx%d", mask->path, mask->width,
                   mask->height, sheet->path, sheet->width, sheet->height);
        return;
    }
    const uint8_t *solid = shared_solid_pixels(reading, draft, mask);
    for (size_t f = 0; f < sprite->frames.count; f++)
        sprite->frames.items[f].cut.solid =
            sprite->frames.items[f].cut.sheet == sheet ? solid : NULL;
}

/* One pixel of the colour, so that it gets an index as any other does. */
static Sheet *fill_sheet(Work *work, const Value *given, const Sprite *sprite)
{
    Colour colour = 0;
    if (given && !colour_from_text(given->text, &colour))
        json_expected(work, given->json, "\"#rrggbb\"");
    Sheet *sheet =
        sheet_new(work, arena_printf(work->arena, "the outline of %s", sprite->name), 1, 1);
    sheet->says_what_is_clear = true;
    *LIST_ADD(work->arena, &sheet->colours) = colour | OPAQUE_ALPHA;
    return sheet;
}

void read_silhouette(Reading *reading, const Draft *draft, Sprite *sprite)
{
    const int32_t outline = setting(&draft->settings, SPEC_OUTLINE, 0);
    if (sprite->composite || (!draft->settings.of[SPEC_MASK] && !outline))
        return;
    if (draft->settings.of[SPEC_MASK])
        read_mask(reading, draft, sprite);
    Sheet *fill = fill_sheet(reading->work, draft->settings.of[SPEC_OUTLINE_COLOUR], sprite);
    for (Frame *frame = sprite->frames.items; frame < sprite->frames.items + sprite->frames.count;
         frame++) {
        const Rect box = frame->box;
        frame->box =
            (Rect){box.x - outline, box.y - outline, box.w + 2 * outline, box.h + 2 * outline};
        frame->cut.offset = (Point){frame->cut.offset.x + outline, frame->cut.offset.y + outline};
        frame->outline = outline;
        frame->fill = (Cut){.sheet = fill, .rect = {0, 0, 1, 1}};
    }
}
