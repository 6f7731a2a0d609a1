/* What both kinds of preview lay over a frame. */
#include "write/preview/preview.h"

#include "bank/scanlines.h"

const OverlayStyle overlay_styles[OVERLAY_KINDS] = {
    [OVERLAY_TRIM] = {"trim", 0xB892FF, false, false},
    [OVERLAY_PART] = {"parts", 0xFFA23E, false, false},
    [OVERLAY_BOX] = {"boxes", 0x3DDC84, false, true},
    [OVERLAY_POINT] = {"points", 0x35D0FF, true, true},
    [OVERLAY_ORIGIN] = {"origin", 0xFF4F7B, true, true},
    [OVERLAY_ENTRY] = {"entries", 0xFFE14D, false, true},
    [OVERLAY_LOAD] = {"load", 0xFF8AD8, false, true},
};

static Overlay overlay_of(const Bank *bank, const BankMark *mark)
{
    if (mark->kind != SPR_MARK_PART)
        return (Overlay){mark->kind == SPR_MARK_BOX ? OVERLAY_BOX : OVERLAY_POINT, mark->name,
                         mark->rect};
    const Rect covered = bank_view(bank, mark->frame, mark->flip).box;
    return (Overlay){OVERLAY_PART,
                     *mark->name ? mark->name : bank_sprite_of(bank, mark->frame).name,
                     rect_moved(covered, mark->rect.x, mark->rect.y)};
}

/* The cut, and to its right a column for each slot, beside the scanlines that take it. */
static void add_entries(Arena *arena, const Bank *bank, const View *view, Rect frame,
                        Overlays *overlays)
{
    enum { GAP = 2, COLUMN = 2 };
    for (uint32_t p = 0; p < view->piece_count; p++) {
        const BankPiece piece = bank_piece(bank, view, p);
        if (piece_is_entry(&piece))
            *LIST_ADD(arena, overlays) = (Overlay){OVERLAY_ENTRY, "", piece.box};
    }
    const ScanlineLoad load = view_load(arena, bank, view);
    const Rect beside = rect_union(frame, load.rows);
    for (int32_t slot = 0; slot < load.most; slot++)
        for (int32_t top = 0, end = 0; top < load.rows.h; top = ++end) {
            while (end < load.rows.h && load.on_row[end] > slot)
                end++;
            const Rect bar = {beside.x + beside.w + GAP + slot * COLUMN, load.rows.y + top, COLUMN,
                              end - top};
            if (end > top)
                *LIST_ADD(arena, overlays) = (Overlay){OVERLAY_LOAD, "", bar};
        }
}

Overlays frame_overlays(Arena *arena, const Bank *bank, uint32_t frame, unsigned flip)
{
    const BankFrame whole = bank_frame(bank, frame);
    const View view = bank_view(bank, frame, flip);
    const Rect trim = view.box;
    Overlays overlays = {0};
    if (!rect_is_empty(trim))
        *LIST_ADD(arena, &overlays) = (Overlay){OVERLAY_TRIM, "", trim};
    add_entries(arena, bank, &view, rect_flipped(whole.box, flip, whole.mirror), &overlays);
    for (uint32_t m = 0; m < whole.mark_count; m++) {
        const BankMark mark = bank_mark(bank, whole.first_mark + m);
        Overlay overlay = overlay_of(bank, &mark);
        overlay.rect = rect_flipped(overlay.rect, flip, whole.mirror);
        if (overlay_styles[overlay.kind].is_point || !rect_is_empty(overlay.rect))
            *LIST_ADD(arena, &overlays) = overlay;
    }
    *LIST_ADD(arena, &overlays) = (Overlay){OVERLAY_ORIGIN, "", {0}};
    return overlays;
}
