/*
 * A view of background tiles, as a map that numbers the bank's distinct patterns.
 *
 *   left | top | columns | rows      in cells
 *   a pattern's number for each cell; then an attribute for each area
 */
#include "tables/tables.h"
#include "tiles.h"

enum { MOST_TILES = 256 };

static const Rect reach = {INT8_MIN * CELL_SIDE, INT8_MIN *CELL_SIDE, UINT8_MAX *CELL_SIDE,
                           UINT8_MAX *CELL_SIDE};

static bool is_on_grid(ChipTables *tables, const ChipView *view, Point corner)
{
    const int32_t side = tables->layout->background->area_side;
    if (corner.x % side || corner.y % side)
        refuse_view(tables, view, "has background tiles that lie off the grid through its origin",
                    arena_printf(tables->work->arena,
                                 view->flip ? "give it and its part an \"axis\" at a multiple of %d"
                                            : "place the part at a multiple of %d",
                                 side));
    else if (!rect_contains(reach, view->entries->box))
        refuse_view(tables, view, "lies more than 127 cells from its origin", how_to_centre(view));
    return !tables->refused;
}

static void add_cells(ChipTables *tables, const uint8_t *payload, Record *record)
{
    const Background *background = tables->layout->background;
    const size_t bytes = (size_t)background->pattern_bytes, stride = 1 + bytes;
    const size_t columns = payload[TILES_COLUMNS], count = columns * payload[TILES_ROWS];
    const size_t step = (size_t)background->area_side / CELL_SIDE;
    const uint8_t *cells = payload + TILES_CELLS;
    /* Tile 0 is the blank one. */
    pattern_number(&tables->tiles, (Bytes){ARENA_NEW(tables->work->arena, uint8_t, bytes), bytes},
                   bytes);
    for (size_t i = 0; i < count; i++)
        record_byte(record,
                    pattern_number(&tables->tiles, (Bytes){cells + i * stride + 1, bytes}, bytes));
    for (size_t i = 0; i < count; i++)
        if (i % columns % step == 0 && i / columns % step == 0)
            record_byte(record, cells[i * stride]);
}

void write_map(ChipTables *tables, const ChipView *view, Record *record)
{
    if (view->count > 1) {
        refuse_view(tables, view,
                    "has background tiles and other parts, but a map holds one picture",
                    "draw the parts one by one, or paint them into one frame");
        return;
    }
    const Rect box = view->entries->box;
    const uint8_t *payload = view->entries->payload->bytes.data;
    const Point corner = {box.x - payload[TILES_X], box.y - payload[TILES_Y]};
    const int32_t head[] = {corner.x / CELL_SIDE, corner.y / CELL_SIDE, payload[TILES_COLUMNS],
                            payload[TILES_ROWS]};
    if (is_on_grid(tables, view, corner)) {
        tables->tile_registers = payload + TILES_COLOURS;
        record_bytes(record, head, COUNT_OF(head));
        add_cells(tables, payload, record);
    }
}

void add_tiles(ChipTables *tables, const char *option)
{
    const size_t count = tables->tiles.numbers.count;
    if (count > MOST_TILES) {
        work_error(tables->work, (Place){0},
                   "the maps take %zu distinct tiles, and the background has only %d", count,
                   MOST_TILES);
        work_hint(tables->work, "repeat more cells, or split the frames into several banks");
    }
    add_chip_number(tables, "BG_TILE_COUNT", count);
    add_chip_array(tables, (ChipArray){"bg_tiles", buffer_bytes(&tables->tiles.bytes), option});
}
