/* A scene over an SprMap, or over none. A game that has only levels links nothing here. */
#include "sprpage.h"

#include <string.h>

/* Checks a map, and draws its frames on its sheet. */
static int prepare_map(const SprMap *map)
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

/* A number past the sheet's end shows tile 0: copying nothing would leave old pixels behind. */
static void place_tiles(SprScene *scene, register const SprMap *map)
{
    register SprCount *place = scene->tile_table;
    const SprCount *end = place + sizeof scene->tile_table / sizeof *place;
    int x, y;
    scene->tiles_placed = 1;
    memset(place, 0, sizeof scene->tile_table);
    for (y = 0; y + map->tile_height <= map->sheet->height; y += map->tile_height)
        for (x = 0; x + map->tile_width <= map->sheet->width && place != end; x += map->tile_width)
            *place++ = (SprCount)((unsigned)y * (unsigned)map->sheet->pitch +
                                  ((unsigned)x >> map->sheet->pixel_shift));
}

/* Gives the place `offset` pixels past `corner`. Returns how much of its tile is within `left`. */
static int find_piece(SprAlong *along, const SprAlong *corner, int offset, int left, int size,
                      int count)
{
    const unsigned at = (unsigned)corner->pixel + (unsigned)offset;
    along->tile = (int)(((unsigned)corner->tile + at / (unsigned)size) % (unsigned)count);
    along->pixel = (int)(at % (unsigned)size);
    return size - along->pixel < left ? size - along->pixel : left;
}

/* For tiles that are not whole bytes of the window's screen: a copy for each. */
static void paint_rect(const SprPainter *painter, const SprRect *rect)
{
    register const SprMap *map = painter->map;
    const int width = map->tile_width, height = map->tile_height;
    const int across = map->sheet->width / width, down = map->sheet->height / height;
    const SprCopy copy = spr_copier(painter->to, map->sheet);
    SprAlong column, row;
    SprRect all, piece;
    all = *rect;
    if (!spr_cut(&all, painter->to))
        return;
    for (piece.y = all.y; piece.y < all.y + all.height; piece.y += piece.height) {
        piece.height = find_piece(&row, &painter->row, piece.y, all.y + all.height - piece.y,
                                  height, map->rows);
        for (piece.x = all.x; piece.x < all.x + all.width; piece.x += piece.width) {
            int tile;
            piece.width = find_piece(&column, &painter->column, piece.x,
                                     all.x + all.width - piece.x, width, map->columns);
            tile = map->cells[(size_t)row.tile * (size_t)map->columns + (size_t)column.tile];
            if (tile / across >= down)
                tile = 0;
            copy(painter->to, map->sheet, &piece, tile % across * width + column.pixel,
                 tile / across * height + row.pixel);
        }
    }
}

static void paint_pieces(const SprPainter *painter, const SprRect *rects, unsigned count)
{
    for (; count; count--)
        paint_rect(painter, rects++);
}

static void prepare_painter(register SprPainter *painter, SprScene *scene)
{
    register const SprMap *map = painter->map = scene->setup.map;
    const size_t last_row = (size_t)(map->rows - 1) * (size_t)map->columns;
    spr_find_along(&painter->column, &scene->origin.x, map->tile_width, map->columns);
    spr_find_along(&painter->row, &scene->origin.y, map->tile_height, map->rows);
    if (map->sheet->screen != painter->to->screen ||
        map->tile_width & ((1 << painter->to->pixel_shift) - 1)) {
        painter->finish = paint_pieces;
        return;
    }
    if (!scene->tiles_placed)
        place_tiles(scene, map);
    painter->by_bytes = 1;
    painter->copy = spr_copy_tiles;
#ifdef SPR_REAL_MODE
    painter->tiling.sheet.offset = map->sheet->real.pixels.offset;
    painter->tiling.sheet.segment = map->sheet->real.pixels.segment;
    SPR_TAKE_ADDRESS(&painter->tiling.places, scene->tile_table);
    SPR_TAKE_ADDRESS(&painter->tiling.cells, map->cells);
    painter->tiling.last_row = (SprWord)(painter->tiling.cells.offset + last_row);
#else
    painter->tiling.sheet = map->sheet->pixels;
    painter->tiling.places = scene->tile_table;
    painter->tiling.cells = map->cells;
    painter->tiling.last_row = map->cells + last_row;
#endif
}

int spr_scene_open(SprScene *scene, const SprSceneSetup *setup)
{
    int result = spr_start_scene(scene, setup);
    scene->scenery.prepare = prepare_painter;
    if (scene->setup.map && (result = prepare_map(scene->setup.map)) != SPR_OK)
        memset(scene, 0, sizeof *scene);
    return result;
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
    if (!map || !map->cells || column < 0 || column >= map->columns || row < 0 || row >= map->rows)
        return;
    map->cells[(size_t)row * (size_t)map->columns + (size_t)column] = (SprByte)tile;
    for (page = 0; page < scene->pages_in_turn; page++)
        mark_tile(scene, scene->pages + page, column, row);
    if (scene->setup.erase == SPR_BY_BACKGROUND)
        mark_tile(scene, &scene->background, column, row);
}
