/* An Aseprite file, between reading its chunks and flattening its frames. */
#ifndef SPRC_READ_ASE_H
#define SPRC_READ_ASE_H

#include "base/table.h"
#include "read/art/canvas.h"
#include "read/art/cursor.h"

typedef struct AseTileset {
    Point tile;
    uint32_t count;
    bool zero_is_empty;
    Bytes packed;          /* none if the tiles are in another file */
    const uint8_t *pixels; /* the tiles one below another, once a cel has needed them */
} AseTileset;

typedef struct AseLayer {
    const char *name;
    bool is_group, is_background;
    bool is_visible, is_reference, is_of_unknown_kind;
    bool shown;    /* it is drawn: by the choice of layers, or as it and its groups are visible */
    bool composed; /* it is in a group that is flattened by itself first */
    uint32_t blend, opacity;
    uint32_t tileset;
    /* Each is 0, or the number + 1 of this layer or of a group that holds it: */
    uint32_t blended_by; /* one that has a blend mode */
    uint32_t faded_by;   /* a translucent group */
} AseLayer;

/* What linked cels share. */
typedef struct AseImage {
    Point size; /* in pixels, or in tiles */
    Bytes bytes;
    bool packed;
    AseTileset *tileset; /* or null */
    uint32_t id_mask, flip_x_mask, flip_y_mask, diagonal_mask;
} AseImage;

typedef struct AseCel {
    uint32_t layer, opacity;
    Point at;
    int32_t order, z; /* cels are drawn by rising order, then z */
    AseImage image;
} AseCel;

typedef struct AseFrame {
    size_t first_cel, cel_count;
    uint32_t ms;
    Colour *palette; /* of 256; null unless it changes here */
    size_t colour_count;
} AseFrame;

typedef struct Ase {
    Work *work;
    Art *art;
    ArtCanvas *canvas;
    size_t pixel_bytes; /* 1 is indexed, 2 grey and 4 RGBA */
    uint32_t clear_index;
    Point stretch;       /* as in a Sheet */
    bool has_background; /* that is shown */
    LIST(AseLayer) layers;
    LIST(AseCel) cels;
    LIST(AseFrame) frames;
} Ase;

/* Reports an error, and returns false. */
bool ase_damaged(const Ase *ase, const char *how);

/* The part of the canvas that a cel covers. */
Rect ase_cel_bounds(const Ase *ase, const AseCel *cel);

/* Adds every frame to the art. */
bool ase_flatten(Ase *ase);

#endif
