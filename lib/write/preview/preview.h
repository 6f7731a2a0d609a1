/* Shows a bank as its bytes draw it: on a contact sheet, or in a page that plays it. */
#ifndef SPRC_WRITE_PREVIEW_PREVIEW_H
#define SPRC_WRITE_PREVIEW_PREVIEW_H

#include "write/preview/paint.h"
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

/*
 * The first of a sprite's frames that take the most channels on one scanline, and of those the most
 * in all. It is -1 for a sprite that has only one frame, or no hardware entries.
 */
int32_t worst_frame(Arena *arena, const Bank *bank, const BankSprite *sprite);

enum { OBJECT_COLOUR = 0xFFE14D, HIDDEN_OBJECT_COLOUR = 0xB892FF };

/* The contact sheet's measures. */
enum {
    HEADING_SCALE = 2,
    HEADING_HEIGHT = 22,
    NUMBER_HEIGHT = 12,
    FRAME_GAP = 8,
    LEAST_WIDTH = 720
};

/* What the maps of a contact sheet share. */
typedef struct MapPanels {
    const Bank *bank;
    const Colour *colours; /* that the screen shows */
    Picture *frames;       /* every tile, and the other frames once an object has needed them */
} MapPanels;

/* A map's part of the contact sheet, with its heading. No pixels after an error. */
Paper map_panel(Work *work, const MapPanels *panels, const Map *map);

typedef struct Previews {
    const char *const *paths;
    size_t count;
    bool live; /* its pages follow later builds */
} Previews;

bool previews_accepted(Work *work, const char *const *paths, size_t count);
bool render_previews(Work *work, const Bank *bank, const char *title, const Previews *previews,
                     OutputFiles *files);

/* The live pages alone, with the errors so far. */
void render_failure(const Work *work, const Previews *previews, OutputFiles *files);

/* Each gives no bytes after an error. A page has a NUL after it. */
Bytes render_contact_sheet(Work *work, const Bank *bank, const char *title);
Bytes render_page(Work *work, const Bank *bank, const char *title);

/* Each adds a live page, and the beacon that tells an open copy of it to reload. */
void add_live_page(Arena *arena, const char *path, Bytes page, const char *errors,
                   OutputFiles *files);
void add_failed_page(const Work *work, const char *path, OutputFiles *files);
const char *beacon_path(Arena *arena, const char *page_path);

#endif
