#include "bank/scanlines.h"

#include "hardware/chip.h"

ScanlineLoad view_load(Arena *arena, const Bank *bank, const View *view)
{
    ScanlineLoad load = {0};
    for (uint32_t p = 0; p < view->piece_count; p++) {
        const BankPiece piece = bank_piece(bank, view, p);
        if (piece_is_entry(&piece))
            load.rows = rect_union(load.rows, piece.box);
    }
    load.on_row = ARENA_NEW(arena, int32_t, (size_t)load.rows.h);
    for (uint32_t p = 0; p < view->piece_count; p++) {
        const BankPiece piece = bank_piece(bank, view, p);
        if (!piece_is_entry(&piece))
            continue;
        const int32_t channels = entry_channels(piece.entry);
        int32_t *row = load.on_row + (piece.box.y - load.rows.y);
        load.channels += channels;
        load.limit = piece.format->chip->line_channels;
        for (int32_t y = 0; y < piece.box.h; y++)
            load.most = max32(load.most, row[y] += channels);
    }
    return load;
}
