/*
 * A view of background tiles. It has a map's two planes, plain, after a shorter head:
 *
 *   left | top | columns | rows      in cells
 *   a pattern's number for each cell; then an attribute for each area
 */
#include "tables/tables.h"
#include "tiles.h"

static const Rect reach = {INT8_MIN * CELL_SIDE, INT8_MIN *CELL_SIDE, UINT8_MAX *CELL_SIDE,
                           UINT8_MAX *CELL_SIDE};

static bool is_on_grid(ChipTables *tables, const ChipView *view, Point corner)
{
    const int32_t side = area_side(tables->background);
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
    const size_t bytes = tables->background->pattern_bytes, stride = 1 + bytes;
    const size_t columns = payload[TILES_COLUMNS], count = columns * payload[TILES_ROWS];
    const size_t step = (size_t)1 << tables->background->area_shift;
    const uint8_t *cells = payload + TILES_CELLS;
    for (size_t i = 0; i < count; i++)
        record_byte(record, patterns_add(&tables->tiles, (Bytes){cells + i * stride + 1, bytes}));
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

Bytes registers_to_load(Arena *arena, const Background *background, const uint8_t *registers)
{
    Buffer out = {.arena = arena};
    for (size_t i = 0; i < background->register_count; i++)
        buffer_u8(&out, registers[i] == SPR_UNSET ? background->black : registers[i]);
    return buffer_bytes(&out);
}

void add_tiles(ChipTables *tables, const char *colours_name, const char *option)
{
    const size_t count = tables->tiles.count;
    if (!count)
        return;
    if (count > MOST_PATTERNS) {
        work_error(tables->work, (Place){0},
                   "the frames take %zu distinct tiles, and the background has only %d", count,
                   MOST_PATTERNS);
        work_hint(tables->work, "repeat more cells, or split the frames into several banks");
    }
    if (tables->tile_registers)
        add_chip_array(tables,
                       (ChipArray){colours_name,
                                   registers_to_load(tables->work->arena, tables->background,
                                                     tables->tile_registers),
                                   NULL});
    add_chip_number(tables, "BG_TILE_COUNT", count);
    add_chip_array(tables, (ChipArray){"bg_tiles", buffer_bytes(&tables->tiles.store), option});
}
