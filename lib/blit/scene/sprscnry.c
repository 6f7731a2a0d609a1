/* Painting rectangles of scenery: from the map's tiles, or from a window that has it already. */
#include "sprpage.h"

#ifdef SPR_REAL_MODE
#include "sprcall.h"
#endif

#include <string.h>

enum { ALL_PLANES = 15 };

void spr_paint_from_window(register SprPainter *painter, const SprSurface *to,
                           const SprSurface *clean, int top)
{
    painter->in_one_call = 0;
    painter->to = to;
    painter->clean = clean;
    painter->top = top;
    painter->map = 0;
}

/* A number past the sheet's end shows tile 0: copying nothing would leave old pixels behind. */
static void place_tiles(SprScene *scene, register const SprMap *map)
{
    register SprCount *place = scene->tile_places;
    const SprCount *end = place + sizeof scene->tile_places / sizeof *place;
    int x, y;
    memset(place, 0, sizeof scene->tile_places);
    for (y = 0; y + map->tile_height <= map->sheet->height; y += map->tile_height)
        for (x = 0; x + map->tile_width <= map->sheet->width && place != end; x += map->tile_width)
            *place++ = (SprCount)((unsigned)y * (unsigned)map->sheet->pitch +
                                  ((unsigned)x >> map->sheet->pixel_shift));
}

static void prepare_tiling(SprPainter *painter, SprScene *scene, const SprPage *page)
{
    register SprTiling *tiling = &painter->tiling;
    register const SprMap *map = painter->map;
    const unsigned shift = page->surface.pixel_shift;
    tiling->width = (SprCount)scene->width;
    tiling->height = (SprCount)scene->height;
    tiling->pitch = (SprCount)page->surface.pitch;
    tiling->sheet_pitch = (SprCount)map->sheet->pitch;
    tiling->planes = shift ? ALL_PLANES : 0;
    tiling->source = shift ? SPR_TILE_LATCHES : 0;
    tiling->tile_bytes = (SprCount)(map->tile_width >> shift);
    tiling->tile_rows = (SprCount)map->tile_height;
    tiling->columns = (SprCount)map->columns;
    tiling->rows = (SprCount)map->rows;
    tiling->column = (SprCount)painter->column.tile;
    tiling->row = (SprCount)painter->row.tile;
    tiling->skip_x = (SprCount)(painter->column.pixel >> shift);
    tiling->skip_y = (SprCount)painter->row.pixel;
    painter->in_one_call = (int)tiling->skip_x << shift == painter->column.pixel;
    if (!page->painted)
        place_tiles(scene, map);
#ifdef SPR_REAL_MODE
    tiling->pixels.offset = page->surface.real.pixels.offset;
    tiling->pixels.segment = page->surface.real.pixels.segment;
    tiling->dwords = page->surface.real.dwords;
    tiling->sheet.offset = map->sheet->real.pixels.offset;
    tiling->sheet.segment = map->sheet->real.pixels.segment;
    spr_address(&tiling->places, (SprData)scene->tile_places);
    spr_address(&tiling->cells, map->cells);
    tiling->last_row = (SprWord)(tiling->cells.offset + (tiling->rows - 1U) * tiling->columns);
#else
    tiling->pixels = page->surface.pixels;
    tiling->sheet = map->sheet->pixels;
    tiling->cells = map->cells;
    tiling->places = scene->tile_places;
    tiling->last_row = map->cells + (size_t)(tiling->rows - 1) * tiling->columns;
#endif
#ifndef SPR_DOS
    painter->in_one_call = !shift; /* the model has no latches */
#endif
}

void spr_paint_from_map(register SprPainter *painter, SprScene *scene, const SprPage *page)
{
    register const SprMap *map = scene->setup.map;
    spr_paint_from_window(painter, &page->surface, (const SprSurface *)0, 0);
    if (!map)
        return;
    painter->map = map;
    spr_find_along(&painter->column, &scene->origin.x, map->tile_width, map->columns);
    spr_find_along(&painter->row, &scene->origin.y, map->tile_height, map->rows);
    painter->by_bytes = map->sheet->screen == page->surface.screen &&
                        !(map->tile_width & ((1 << page->surface.pixel_shift) - 1));
    if (painter->by_bytes)
        prepare_tiling(painter, scene, page);
}

/* For a Mode X window that starts inside a byte of the tiles, so that planes change places. */
static void paint_planes(register SprPainter *painter, const SprRect *rects, unsigned count)
{
    unsigned plane;
    for (plane = 0; plane < SPR_PLANES; plane++) {
        const unsigned pixel = (unsigned)painter->column.pixel + plane;
        painter->tiling.planes = (SprCount)(1U << plane);
        painter->tiling.source = (SprCount)(pixel % SPR_PLANES);
        painter->tiling.skip_x = (SprCount)(pixel / SPR_PLANES);
#ifndef SPR_DOS
        painter->tiling.pixels = painter->to->pixels + plane * painter->to->plane_bytes;
        painter->tiling.sheet =
            painter->map->sheet->pixels + painter->tiling.source * painter->map->sheet->plane_bytes;
#endif
        spr_copy_tiles(&painter->tiling, rects, count);
    }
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
static void paint_pieces(const SprPainter *painter, const SprRect *rect)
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

void spr_paint_scenery(register SprPainter *painter, register const SprRect *rects, unsigned count)
{
    if (painter->in_one_call) {
        spr_copy_tiles(&painter->tiling, rects, count);
    } else if (painter->clean) {
        for (; count; count--, rects++)
            if (rects->width > 0 && rects->height > 0)
                spr_copy_rect(painter->to, rects->x, rects->y - painter->top, painter->clean,
                              rects);
    } else if (painter->map && painter->by_bytes) {
        paint_planes(painter, rects, count);
    } else if (painter->map) {
        for (; count; count--)
            paint_pieces(painter, rects++);
    }
}
