/* Shows a bank as its bytes draw it: on a contact sheet, or in a page that plays it. */
#ifndef SPRC_WRITE_PREVIEW_PREVIEW_H
#define SPRC_WRITE_PREVIEW_PREVIEW_H

#include "write/write.h"

/* What can be laid over a frame. Both outputs take the kinds from `overlay_styles`. */
typedef enum OverlayKind {
    OVERLAY_TRIM,
    OVERLAY_PART,
    OVERLAY_BOX,
    OVERLAY_POINT,
    OVERLAY_ORIGIN,
    OVERLAY_ENTRY, /* this and the next are for hardware sprites alone */
    OVERLAY_LOAD,
    OVERLAY_KINDS
} OverlayKind;

typedef struct OverlayStyle {
    const char *name;
    Colour colour;
    bool is_point; /* a cross on a pixel's corner, not an outline */
    bool usual;    /* on the contact sheet, and on when the page opens */
} OverlayStyle;

extern const OverlayStyle overlay_styles[OVERLAY_KINDS];

/* After the last of those that a bank can have. */
static inline const OverlayStyle *overlay_styles_end(const Bank *bank)
{
    return overlay_styles +
           (bank_has_layout(bank, SPR_LAYOUT_HARDWARE) ? OVERLAY_KINDS : OVERLAY_ENTRY);
}

typedef struct Overlay {
    OverlayKind kind;
    const char *name; /* can be empty */
    Rect rect;        /* measured from the frame's origin */
} Overlay;

typedef LIST(Overlay) Overlays;

/* Those of a flip that is stored, back to front. */
Overlays frame_overlays(Arena *arena, const Bank *bank, uint32_t frame, unsigned flip);

bool previews_accepted(Work *work, const char *const *paths, size_t count);
bool render_previews(Work *work, const Bank *bank, const char *title, const char *const *paths,
                     size_t count, OutputFiles *files);

/* Each gives no bytes after an error. */
Bytes render_contact_sheet(Work *work, const Bank *bank, const char *title);
Bytes render_page(Work *work, const Bank *bank, const char *title);

#endif
