/* The kinds of preview, and the overlays that they share. */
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

typedef Bytes (*Renderer)(Work *work, const Bank *bank, const char *title);

static const struct {
    SprcKind name;
    Renderer render;
} kinds[] = {{{".png", false}, render_contact_sheet}, {{".html", true}, render_page}};

const SprcKind *sprc_preview_kind(size_t index)
{
    return index < COUNT_OF(kinds) ? &kinds[index].name : NULL;
}

static Renderer renderer_of(const char *path)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (path_has_ending(path, kinds[i].name.ending))
            return kinds[i].render;
    return NULL;
}

bool previews_accepted(Work *work, const char *const *paths, size_t count)
{
    const size_t errors_before = work->errors;
    for (size_t i = 0; i < count; i++) {
        if (renderer_of(paths[i]))
            continue;
        work_error(work, place_in(paths[i]), "its name doesn't say what to write");
        work_hint(work, "end it with .png for a contact sheet, or .html for a page that plays");
    }
    return pipes_accepted(work, paths, count, NULL) && work->errors == errors_before;
}

bool render_previews(Work *work, const Bank *bank, const char *title, const char *const *paths,
                     size_t count, OutputFiles *files)
{
    for (size_t i = 0; i < count; i++) {
        const Bytes bytes = renderer_of(paths[i])(work, bank, title);
        if (!bytes.data)
            return false;
        *LIST_ADD(work->arena, files) = (OutputFile){.path = paths[i], .bytes = bytes};
    }
    return true;
}
