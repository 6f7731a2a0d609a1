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

static bool is_one_map(ChipTables *tables, const View *view, Rect box, Point corner)
{
    const int32_t side = tables->bank->target->layout->background->area_side;
    if (view->piece_count > 1)
        refuse_view(tables, "has background tiles and other parts, but a map holds one picture",
                    "draw the parts one by one, or paint them into one frame");
    else if (corner.x % side || corner.y % side)
        refuse_view(tables, "has background tiles that lie off the grid through its origin",
                    arena_printf(tables->work->arena,
                                 tables->flip
                                     ? "give it and its part an \"axis\" at a multiple of %d"
                                     : "place the part at a multiple of %d",
                                 side));
    else if (!rect_contains(reach, box))
        refuse_view(tables, "lies more than 127 cells from its origin", how_to_centre(tables));
    return !tables->refused;
}

static void add_cells(ChipTables *tables, const uint8_t *payload, Fields *fields)
{
    const Background *background = tables->bank->target->layout->background;
    const size_t bytes = (size_t)background->pattern_bytes, stride = 1 + bytes;
    const size_t columns = payload[TILES_COLUMNS], count = columns * payload[TILES_ROWS];
    const size_t step = (size_t)background->area_side / CELL_SIDE;
    const uint8_t *cells = payload + TILES_CELLS;
    /* Tile 0 is the blank one. */
    pattern_number(&tables->tiles, (Bytes){ARENA_NEW(tables->work->arena, uint8_t, bytes), bytes},
                   bytes);
    for (size_t i = 0; i < count; i++)
        add_field(tables, fields,
                  (Field){FIELD_BYTE,
                          .value = pattern_number(&tables->tiles,
                                                  (Bytes){cells + i * stride + 1, bytes}, bytes)});
    for (size_t i = 0; i < count; i++)
        if (i % columns % step == 0 && i / columns % step == 0)
            add_field(tables, fields, (Field){FIELD_BYTE, .value = cells[i * stride]});
}

bool add_map(ChipTables *tables, const View *view, Fields *fields)
{
    for (uint32_t p = 0; p < view->piece_count; p++) {
        const BankPiece piece = bank_piece(tables->bank, view, p);
        if (piece.format->blitter->id != SPR_ID_TILES)
            continue;
        const uint8_t *payload = bank_block(tables->bank, piece.first_slot).data;
        const Point corner = {piece.box.x - payload[TILES_X], piece.box.y - payload[TILES_Y]};
        const int32_t head[] = {corner.x / CELL_SIDE, corner.y / CELL_SIDE, payload[TILES_COLUMNS],
                                payload[TILES_ROWS]};
        if (is_one_map(tables, view, piece.box, corner)) {
            tables->tile_registers = payload + TILES_COLOURS;
            add_line_of_bytes(tables, fields, head, COUNT_OF(head));
            add_cells(tables, payload, fields);
        }
        return true;
    }
    return false;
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
