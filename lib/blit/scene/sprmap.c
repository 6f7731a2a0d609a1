/* A scene's scenery: painting it from the map or the background, and scrolling it. */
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

/* A place along one axis of a map. */
typedef struct Along {
    int tile, pixel;
} Along;

/* `offset` pixels on from *origin, where `count` tiles of `size` repeat. */
static void find_along(Along *along, const long *origin, int offset, int size, int count)
{
    const long whole = (long)size * count;
    long at = *origin + offset;
    if (at < 0) /* C89 leaves the sign of a remainder open */
        at = whole - 1 - (-1 - at) % whole;
    else if (at >= whole)
        at %= whole;
    along->tile = (int)(at / size);
    along->pixel = (int)((unsigned)at - (unsigned)along->tile * (unsigned)size);
}

/* Takes a tile, or the part of it that is within `left` pixels, and moves on to the next. */
static int step_along(Along *along, int left, int size, int count)
{
    const int length = size - along->pixel;
    along->pixel = 0;
    if (++along->tile == count)
        along->tile = 0;
    return length < left ? length : left;
}

/* `rect` lies within the page's clip. */
static void paint_tiles(const SprMap *map, const SprPage *page, const SprRect *rect)
{
    const int across = map->sheet->width / map->tile_width;
    const int down = map->sheet->height / map->tile_height;
    const int right = rect->x + rect->width, bottom = rect->y + rect->height;
    const SprCopy copy = spr_copier(&page->surface, map->sheet);
    Along first, column, row;
    SprRect part;
    find_along(&first, &page->origin.x, rect->x - page->surface.clip_left, map->tile_width,
               map->columns);
    find_along(&row, &page->origin.y, rect->y - page->surface.clip_top, map->tile_height,
               map->rows);
    for (part.y = rect->y; part.y < bottom; part.y += part.height) {
        const SprData cells = map->cells + (size_t)row.tile * (size_t)map->columns;
        const int skip_y = row.pixel;
        part.height = step_along(&row, bottom - part.y, map->tile_height, map->rows);
        column.tile = first.tile;
        column.pixel = first.pixel;
        for (part.x = rect->x; part.x < right; part.x += part.width) {
            const int skip_x = column.pixel;
            int tile = cells[column.tile], shelf = tile < across ? 0 : tile / across;
            if (shelf >= down)
                tile = shelf = 0; /* copying nothing would leave old pixels behind */
            part.width = step_along(&column, right - part.x, map->tile_width, map->columns);
            copy(&page->surface, map->sheet, &part,
                 (tile - shelf * across) * map->tile_width + skip_x,
                 shelf * map->tile_height + skip_y);
        }
    }
}

static int is_copy_of_background(const SprScene *scene, const SprPage *page)
{
    return scene->setup.erase == SPR_BY_BACKGROUND && page != &scene->background;
}

static void paint(const SprScene *scene, const SprPage *page, const SprRect *rect)
{
    if (rect->width <= 0 || rect->height <= 0)
        return;
    if (is_copy_of_background(scene, page))
        spr_copy_rect(&page->surface, rect->x, rect->y, &scene->background.surface, rect);
    else if (scene->setup.map)
        paint_tiles(scene->setup.map, page, rect);
}

/* Slides what stays in sight after a move of less than the page, and paints what comes into it. */
static void scroll(const SprScene *scene, const SprPage *page, int right, int down)
{
    const int left = page->surface.clip_left, top = page->surface.clip_top;
    const int x = right < 0 ? left - right : left, y = down < 0 ? top - down : top;
    SprRect kept, strip;
    kept.x = x + right;
    kept.y = y + down;
    kept.width = scene->width - (right < 0 ? -right : right);
    kept.height = scene->height - (down < 0 ? -down : down);
    spr_copy_rect(&page->surface, x, y, &page->surface, &kept);
    strip.x = left;
    strip.y = down < 0 ? top : top + kept.height;
    strip.width = scene->width;
    strip.height = scene->height - kept.height;
    paint(scene, page, &strip);
    strip.x = right < 0 ? left : left + kept.width;
    strip.y = y;
    strip.width = scene->width - kept.width;
    strip.height = kept.height;
    paint(scene, page, &strip);
}

int spr_needs_repainting(const SprScene *scene, const SprPage *page)
{
    long right, down;
    if (!page->painted || !scene->setup.map)
        return !page->painted;
    right = scene->origin.x - page->origin.x;
    down = scene->origin.y - page->origin.y;
    if (is_copy_of_background(scene, page))
        return right || down;
    return right <= -scene->width || right >= scene->width || down <= -scene->height ||
           down >= scene->height;
}

void spr_update_scenery(SprScene *scene, SprPage *page)
{
    SprRect rect;
    int right, down;
    if (spr_needs_repainting(scene, page)) {
        if (scene->setup.map)
            page->origin = scene->origin;
        page->painted = 1;
        spr_clear_grid(&page->stale);
        rect.x = page->surface.clip_left;
        rect.y = page->surface.clip_top;
        rect.width = scene->width;
        rect.height = scene->height;
        paint(scene, page, &rect);
        scene->presented = 0;
        return;
    }
    while (spr_take_marked(&page->stale, scene, page, &rect)) {
        paint(scene, page, &rect);
        if (scene->presented && page == scene->pages)
            spr_mark(&scene->changed, scene, page, &rect);
    }
    if (!scene->setup.map)
        return;
    right = (int)(scene->origin.x - page->origin.x);
    down = (int)(scene->origin.y - page->origin.y);
    if (right || down) {
        page->origin = scene->origin;
        scroll(scene, page, right, down);
        scene->presented = 0;
    }
}

/* The first place, from a page's corner, of a tile that repeats. It may start before the page. */
static long first_repeat(const long *origin, int tile, int size, int count)
{
    Along corner;
    find_along(&corner, origin, 0, size, count);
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
            rect.x = page->surface.clip_left + (int)x;
            rect.y = page->surface.clip_top + (int)y;
            spr_mark(&page->stale, scene, page, &rect);
        }
}

void spr_scene_set_tile(SprScene *scene, int column, int row, int tile)
{
    const SprMap *map = scene->setup.map;
    int page;
    if (!map || column < 0 || column >= map->columns || row < 0 || row >= map->rows)
        return;
    map->cells[(size_t)row * (size_t)map->columns + (size_t)column] = (SprByte)tile;
    for (page = 0; page < scene->setup.page_count; page++)
        mark_tile(scene, scene->pages + page, column, row);
    if (scene->setup.erase == SPR_BY_BACKGROUND)
        mark_tile(scene, &scene->background, column, row);
}
