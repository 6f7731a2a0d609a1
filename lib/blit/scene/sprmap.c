/* A scene's map: its sheet, places in it, and changing its cells. */
#include "sprpage.h"

#include <stddef.h>

int spr_prepare_map(const SprMap *map)
{
    const int width = map->tile_width, height = map->tile_height;
    unsigned across, tile;
    SprSurface place;
    if (!map->cells || map->columns < 1 || map->rows < 1 || !map->sheet || width < 1 ||
        height < 1 || width > map->sheet->width || height > map->sheet->height ||
        !SPR_HAS_BYTE_PIXELS(map->sheet->screen))
        return SPR_BAD_SETUP;
#ifdef SPR_FAR_DATA
    /* A far pointer wraps around at the end of its segment. */
    if ((long)map->columns * map->rows + (SprWord)(unsigned long)map->cells > 0x10000L)
        return SPR_BAD_SIZE;
#endif
    across = (unsigned)(map->sheet->width / width);
    if (!map->bank || !map->frame_count)
        return SPR_OK;
    if ((map->frame_count - 1) / across >= (unsigned)(map->sheet->height / height))
        return SPR_TOO_BIG;
    place = *map->sheet;
    for (tile = 0; tile < map->frame_count; tile++) {
        const int x = (int)(tile % across) * width, y = (int)(tile / across) * height;
        int result;
        spr_clip(&place, x, y, width, height);
        spr_fill(&place, 0);
        result = spr_draw(&place, map->bank, map->first_frame + tile, x, y, 0);
        if (result != SPR_OK)
            return result;
    }
    return SPR_OK;
}

void spr_find_along(register SprAlong *along, const long *at, int size, int count)
{
    unsigned long pixel = (unsigned long)*at;
    if (*at < 0) { /* C89 leaves the sign of a remainder open */
        const long whole = (long)size * count;
        pixel = (unsigned long)(whole - 1 - (-1 - *at) % whole);
    }
    /* Where an unsigned has 16 bits, dividing one is much the quicker. */
    if (pixel == (unsigned)pixel) {
        along->tile = (int)((unsigned)pixel / (unsigned)size % (unsigned)count);
        along->pixel = (int)((unsigned)pixel % (unsigned)size);
    } else {
        along->tile = (int)(pixel / (unsigned)size % (unsigned)count);
        along->pixel = (int)(pixel % (unsigned)size);
    }
}

/* The first place, from a page's corner, of a tile that repeats. It may start before the page. */
static long first_repeat(const long *origin, int tile, int size, int count)
{
    SprAlong corner;
    spr_find_along(&corner, origin, size, count);
    tile -= corner.tile;
    return (long)(tile < 0 ? tile + count : tile) * size - corner.pixel;
}

static void mark_tile(const SprScene *scene, SprPage *page, int column, int row)
{
    const SprMap *map = scene->setup.map;
    const long first = first_repeat(&page->origin.x, column, map->tile_width, map->columns);
    long x, y = first_repeat(&page->origin.y, row, map->tile_height, map->rows);
    SprRect rect;
    rect.width = map->tile_width;
    rect.height = map->tile_height;
    for (; y < scene->height; y += (long)map->rows * map->tile_height)
        for (x = first; x < scene->width; x += (long)map->columns * map->tile_width) {
            rect.x = (int)x;
            rect.y = (int)y;
            spr_mark(&page->stale, scene, page, &rect);
            page->retiled = 1;
        }
}

void spr_scene_set_tile(SprScene *scene, int column, int row, int tile)
{
    const SprMap *map = scene->setup.map;
    int page;
    if (!map || column < 0 || column >= map->columns || row < 0 || row >= map->rows)
        return;
    map->cells[(size_t)row * (size_t)map->columns + (size_t)column] = (SprByte)tile;
    for (page = 0; page < scene->pages_in_turn; page++)
        mark_tile(scene, scene->pages + page, column, row);
    if (scene->setup.erase == SPR_BY_BACKGROUND)
        mark_tile(scene, &scene->background, column, row);
}
