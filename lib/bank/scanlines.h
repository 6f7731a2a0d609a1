/* What a view of hardware sprites asks of each scanline, for `info` and `preview`. */
#ifndef SPRC_BANK_SCANLINES_H
#define SPRC_BANK_SCANLINES_H

#include "bank/bank.h"

/* The channels that it takes: in all, and on each row of `rows`, which bounds its entries. */
typedef struct ScanlineLoad {
    int32_t channels, most;
    int32_t limit; /* the most that the chip shows on a row */
    Rect rows;
    int32_t *on_row;
} ScanlineLoad;

ScanlineLoad view_load(Arena *arena, const Bank *bank, const View *view);

static inline bool piece_is_entry(const BankPiece *piece)
{
    return piece->format->blitter->layout == SPR_LAYOUT_HARDWARE;
}

#endif
