/* What both kinds of preview lay over a frame. */
#include "write/preview/preview.h"

#include "bank/scanlines.h"
#include "blit/pose/sprwalk.h"

const OverlayStyle overlay_styles[OVERLAY_KINDS] = {
    [OVERLAY_TRIM] = {"trim", 0xB892FF, false, false},
    [OVERLAY_PART] = {"parts", 0xFFA23E, false, false},
    [OVERLAY_BOX] = {"boxes", 0x3DDC84, false, true},
    [OVERLAY_POINT] = {"points", 0x35D0FF, true, true},
    [OVERLAY_ORIGIN] = {"origin", 0xFF4F7B, true, true},
    [OVERLAY_ENTRY] = {"entries", 0xFFE14D, false, true},
    [OVERLAY_LOAD] = {"load", 0xFF8AD8, false, true},
};

static void add_parts(Arena *arena, const Bank *bank, const BankFrame *whole, unsigned flip,
                      Overlays *overlays)
{
    for (uint32_t m = 0; m < whole->mark_count; m++) {
        const BankMark mark = bank_mark(bank, whole->first_mark + m);
        if (mark.kind != SPR_MARK_PART)
            continue;
        const Rect covered =
            rect_moved(bank_view(bank, mark.frame, mark.flip).box, mark.rect.x, mark.rect.y);
        if (!rect_is_empty(covered))
            *LIST_ADD(arena, overlays) = (Overlay){
                OVERLAY_PART, *mark.name ? mark.name : bank_sprite_of(bank, mark.frame).name,
                rect_flipped(covered, flip, whole->mirror)};
    }
}

typedef LIST(SprName) MarkNames;

/* Those of the boxes, or the points, of a pose and of its parts at any depth. Each comes once. */
static MarkNames names_in(Arena *arena, const SprPose *pose, int kind)
{
    MarkNames names = {0};
    SprWalk walk;
    spr_walk(&walk, pose);
    for (SprData mark; (mark = spr_next_mark(&walk));) {
        if (mark[SPR_MARK_KIND] == SPR_MARK_PART)
            spr_enter_part(&walk, mark);
        if (mark[SPR_MARK_KIND] != kind)
            continue;
        const SprName name = SPR_NUMBER(mark + SPR_NAME);
        size_t known = 0;
        while (known < names.count && names.items[known] != name)
            known++;
        if (known == names.count)
            *LIST_ADD(arena, &names) = name;
    }
    return names;
}

/* What the blitter finds for each name: every box that spr_hit tries, or spr_point's one point. */
static void add_marks(Arena *arena, const SprPose *pose, int kind, Overlays *overlays)
{
    const MarkNames names = names_in(arena, pose, kind);
    LIST_EACH (const SprName, name, names) {
        const char *text = (const char *)spr_name_text(pose->bank, *name);
        SprWalk walk;
        spr_walk(&walk, pose);
        for (SprBox box; spr_next_named(&walk, kind, *name, &(SprPoint){0}, &box);) {
            const Rect rect = {(int32_t)box.left, (int32_t)box.top, (int32_t)(box.right - box.left),
                               (int32_t)(box.bottom - box.top)};
            if (kind == SPR_MARK_POINT) {
                *LIST_ADD(arena, overlays) = (Overlay){OVERLAY_POINT, text, rect};
                break;
            }
            if (!rect_is_empty(rect))
                *LIST_ADD(arena, overlays) = (Overlay){OVERLAY_BOX, text, rect};
        }
    }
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
    add_parts(arena, bank, &whole, flip, &overlays);
    const SprPose pose = {.bank = &bank->opened, .frame = frame, .flip = flip};
    add_marks(arena, &pose, SPR_MARK_BOX, &overlays);
    add_marks(arena, &pose, SPR_MARK_POINT, &overlays);
    *LIST_ADD(arena, &overlays) = (Overlay){OVERLAY_ORIGIN, "", {0}};
    return overlays;
}

int32_t worst_frame(Arena *arena, const Bank *bank, const BankSprite *sprite)
{
    ScanlineLoad heaviest = {0};
    int32_t worst = -1;
    for (uint32_t f = 0; sprite->frame_count > 1 && f < sprite->frame_count; f++) {
        const View view = bank_view(bank, sprite->first_frame + f, 0);
        const ScanlineLoad load = view_load(arena, bank, &view);
        if (load.most > heaviest.most ||
            (load.most == heaviest.most && load.channels > heaviest.channels)) {
            heaviest = load;
            worst = (int32_t)f;
        }
    }
    return worst;
}
