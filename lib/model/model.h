/* What the artist and the spec say: sprites, frames, animations and composites. */
#ifndef SPRC_MODEL_MODEL_H
#define SPRC_MODEL_MODEL_H

#include "base/files.h"
#include "model/map.h"
#include "model/picture.h"
#include "model/sheet.h"

/* A word from the spec, and its place, for a later stage to check. `text` is null if none is given.
 */
typedef struct GivenWord {
    const char *text;
    Place place;
} GivenWord;

/* Likewise for a number; -1 if it was not given. */
typedef struct GivenNumber {
    int32_t value;
    Place place;
} GivenNumber;

/* A box, or a point, which has no size. Measured from the frame's origin. */
typedef struct Mark {
    const char *name;
    Rect rect;
    const struct Name *known_as; /* to references */
} Mark;

typedef struct Part {
    const char *name;            /* its own, or its sprite's */
    const struct Name *known_as; /* to references */
    uint32_t sprite, frame;
    Point at; /* where its origin lies */
    unsigned flip;
    Place place;
} Part;

/* Where a frame's pixels are. */
typedef struct SheetRegion {
    Sheet *sheet;
    Rect rect;
    bool turned;                       /* they lie a quarter turn clockwise */
    unsigned flip;                     /* of them, once they are upright */
    Point offset;                      /* of them within the untrimmed frame, whose rest is clear */
    const uint8_t *solid;              /* a mask: a flag for each pixel of the sheet; or null */
    const struct ColourSource *source; /* set by colour_assign */
} SheetRegion;

/* What "sprite-palette" says of a frame. */
typedef struct PaletteChoice {
    bool by_index;  /* its pixels are values from 1, whatever colours its sheet shows them in */
    uint8_t number; /* then: which of "sprite-palettes" has their colours */
} PaletteChoice;

typedef struct Frame {
    const char *name;   /* in an atlas; or null */
    uint32_t ms;        /* in its editor's timeline; or 0 */
    Rect box;           /* untrimmed, measured from the origin */
    Point mirror;       /* twice the distance from the origin to the axes of its flips */
    SheetRegion region; /* no sheet in a composite */
    Point stretch;      /* how many of the screen's pixels the artist drew as one */
    PaletteChoice palette;
    LIST(SheetRegion) overlays; /* drawn over that in turn, where tiles overlap in a map's cell */
    int32_t outline;            /* how far the silhouette grows */
    SheetRegion fill; /* the colour of what that, or a mask, adds to the art; or no sheet */
    LIST(Part) parts;
    LIST(Mark) marks;
    LIST(Rect) entries; /* of a sprite chip, if the spec places them; measured from the origin */
    bool is_spare;      /* it is a tile that no shown layer of a map has */
    uint32_t leaves;    /* how many frames of pixels it draws */
    uint64_t area;      /* theirs, added up */
    Rect opaque;        /* holds every opaque pixel; model_find_twins makes it the smallest box */
    uint32_t twin;      /* the bank's first frame that is drawn and stored just as this one is */
} Frame;

typedef struct AnimationStep {
    uint32_t frame, ms;
    const char *event; /* reported when the step begins; or null */
} AnimationStep;

enum { NO_ANIMATION = -1 };

typedef struct Animation {
    const char *name;
    LIST(AnimationStep) steps;
    int32_t next; /* within its sprite: itself if it loops, NO_ANIMATION if it stops */
} Animation;

/* What "transparent" is. */
typedef enum KeyKind { KEY_UNSAID, KEY_NONE, KEY_INDEX, KEY_COLOUR } KeyKind;

/* An index of a sheet, or an RGB. */
typedef struct ColourRef {
    bool is_index;
    uint32_t value;
} ColourRef;

typedef struct ColourSwap {
    ColourRef from, to;
    Place place;
} ColourSwap;

typedef struct Recolouring {
    const char *name; /* as it was written */
    LIST(ColourSwap) swaps;
    PaletteChoice palette;            /* in place of those, for frames that are drawn by index */
    const struct Recolouring *before; /* the base's own, if the base is a variant too */
    int depth;
} Recolouring;

enum { ADVANCE_BY_PIXELS = -1 };

typedef struct Glyph {
    uint32_t code, frame;
    int32_t advance;
} Glyph;

/* How a sprite's sheets become indices. */
typedef struct ColourRules {
    KeyKind key_kind;
    uint32_t key; /* the colour key: the index or RGB that "transparent" names */
    const Place *key_named_at;
    uint32_t alpha_threshold;       /* 0: partial alpha is an error */
    bool nearest;                   /* a colour that the palette lacks becomes the closest */
    bool forbids_nearest;           /* the spec says false */
    bool stays_exact;               /* "colours" may not change it */
    bool hides_zero;                /* its format can't show index 0 */
    bool xors;                      /* that is because it XORs its pixels with the screen */
    bool on_sprite_chip;            /* its colours need the gamut's sprite registers */
    bool needs_transparent;         /* its format spends an index on clear pixels */
    bool is_boxed;                  /* by a separator, so a backdrop lies within each frame */
    bool is_unshown;                /* see colour/unshown.h */
    PaletteChoice palette;          /* of a source: its frames' */
    const Recolouring *recolouring; /* or null */
} ColourRules;

/* A picture that was cut into a map, with the key that was made clear in it. */
typedef struct KeyedPicture {
    const Sheet *sheet;
    ColourRules rules;
} KeyedPicture;

typedef struct Sprite {
    const char *name;
    Place place;
    LIST(Frame) frames;
    LIST(Animation) animations;
    LIST(Glyph) glyphs; /* by rising code */
    int32_t line_height;
    uint32_t first_frame; /* its number in the bank */
    bool composite;
    bool tileset;    /* its frames are the tiles of maps. Such sprites come after all the others */
    int32_t grid;    /* of a tileset: its frames are drawn at multiples of this x. Otherwise 0 */
    unsigned mirror; /* FLIP_X and FLIP_Y; every combination of them is stored */
    int32_t priority;
    ColourRules rules;
    GivenWord format, cpu;
    GivenNumber phases, pitch;
    GivenNumber budget; /* its own, in bytes of payloads */
    bool clip, trim, erase;
    bool has_pixel_size; /* the spec says how large its sheets' pixels are */
    bool on_grid;        /* a sprite chip's entries keep to a grid from the frame's top left */
} Sprite;

enum { PALETTE_SIZE = 256 };

typedef struct Palette {
    Colour colours[PALETTE_SIZE];
    int32_t count;
    int32_t reserved_first, reserved_count;
    const char *name; /* where it came from, if the art must keep to it */
    bool six_bits;    /* its file had no more, so the art is matched at 6 bits */
    /* What the file of a shared palette notes for its banks: */
    bool has_transparent;
    int32_t transparent;
    int32_t reduced_to; /* the "colours" that made it; or 0 */
    bool has_hardware;
    uint16_t hardware[PALETTE_SIZE]; /* the machine's own number for each colour */
} Palette;

/* A palette file keeps "reserve" in a comment that starts so. A .act gives those this colour. */
#define RESERVE_COMMENT "sprc reserve "
enum { RESERVED_COLOUR = 0xFD01FE };

/* Likewise, but only in a .gpl. */
#define TRANSPARENT_COMMENT "sprc transparent-index "
#define COLOURS_COMMENT "sprc colours "

static inline bool palette_reserves(const Palette *palette, int32_t index)
{
    return index >= palette->reserved_first &&
           index < palette->reserved_first + palette->reserved_count;
}

typedef enum LossKind { LOSS_ALPHA, LOSS_COLOURS, LOSS_NEAREST, LOSS_KINDS } LossKind;

/* What a lossy change affected. */
typedef struct Loss {
    bool asked;
    uint64_t pixels;
} Loss;

/* The value of a TargetKey. A switch is 0 or 1. */
typedef struct GivenKey {
    const char *name;
    const char *word;   /* or null */
    GivenNumber number; /* of a word: what its digits say, or else its place in the target's list */
} GivenKey;

typedef struct GivenPalette {
    LIST(ColourRef) colours; /* an index here is the bank's */
    Place place;
    bool is_chosen; /* by a "sprite-palette" or a variant */
    size_t own;     /* where a Gamut `has_own_colours`: which is that one; set by colour_assign */
} GivenPalette;

typedef LIST(GivenPalette) GivenPalettes;

/* A colour that the game knows by name. */
typedef struct NamedColour {
    const char *name;
    Place place;
    Colour rgb; /* as asked for, and after colour_assign as it is shown */
    ColourRules rules;
    SheetRegion pixel; /* of that colour, so that it gets an index as the art's colours do */
    uint8_t number;    /* set by colour_assign: its index, or the machine's number for it */
} NamedColour;

typedef LIST(struct ColourSource *) ColourSourceList;

typedef struct Model {
    LIST(Sprite) sprites;
    LIST(Map) maps;
    uint32_t frame_count;
    uint32_t checked_frames; /* how many the bank has, if the model is read to check one */
    uint32_t *frame_sprites; /* which sprite each frame of the bank belongs to */
    GivenWord target, prefix, assembler;
    const struct Gamut *gamut;        /* null on a machine with any 256 colours */
    const struct Gamut *richer_gamut; /* takes its place if the art has more colours; or null */
    GivenWord ink;
    const char *variety;      /* of the gamut's settings, if the spec chooses; or null */
    const char *colour_table; /* which of the machine's the art is drawn in; or null */
    uint32_t formats_used;    /* a bit for each format that its sprites have */
    LIST(GivenKey) target_keys;
    GivenPalettes sprite_palettes;
    GivenPalettes chip_registers; /* what those fix; set by colour_assign */
    LIST(KeyedPicture) keyed_pictures;
    LIST(NamedColour) named_colours;
    GivenNumber budget; /* in bytes of the plain .spr file */
    bool compress;
    Palette palette;
    int32_t index_count; /* how many indices the machine has, up to PALETTE_SIZE */
    GivenNumber colours; /* the most that the art may keep */
    Loss losses[LOSS_KINDS];
    GivenNumber transparent; /* the index that stands for clear: as asked for, and then as chosen */
    ColourSourceList sources;
    uint32_t moved_indices; /* how many of the artists' indices could not be kept */
    bool finished;          /* model_finish has passed, though some sprites may have had errors */
    PathList files;         /* every file that was read */
} Model;

static inline bool mark_is_point(const Mark *mark)
{
    return mark->rect.w == 0;
}

static inline bool sprite_has_flip(const Sprite *sprite, unsigned flip)
{
    return (flip & ~sprite->mirror) == 0;
}

/* By its number in the bank. */
static inline Frame *model_frame(const Model *model, size_t number)
{
    const Sprite *sprite = &model->sprites.items[model->frame_sprites[number]];
    return &sprite->frames.items[number - sprite->first_frame];
}

static inline const Frame *part_frame(const Model *model, const Part *part)
{
    return &model->sprites.items[part->sprite].frames.items[part->frame];
}

/* Whether its exporter trimmed clear pixels away. */
static inline bool frame_is_padded(const Frame *frame)
{
    return frame->region.rect.w * frame->region.rect.h < frame->box.w * frame->box.h;
}

static inline Rect stored_box(const Sprite *sprite, const Frame *frame)
{
    return sprite->trim ? frame->opaque : frame->box;
}

static inline uint32_t frame_ms(const Frame *frame)
{
    enum { USUAL_MS = 100 };
    return frame->ms ? frame->ms : USUAL_MS;
}

/* Where a region's pixels lie, measured from the untrimmed top left. */
Rect region_box(const SheetRegion *region);

/* Where a pixel, measured so too, lies in the sheet; and how far on the one to its right lies. */
Point region_in_sheet(const SheetRegion *region, Point pixel);
ptrdiff_t region_step(const SheetRegion *region);

/* The region that such a pixel comes from. Only after colour_assign. */
const SheetRegion *frame_region_at(const Frame *frame, Point pixel);

/* Names a flip of a frame, and any point of that, as the artist would look for it in the sheet. */
Place view_place(Arena *arena, const Sprite *sprite, uint32_t number, unsigned flip,
                 const Point *point);

/* A frame's pixels as output indices, within its `opaque` box. Only after colour_assign. */
Picture frame_picture(Arena *arena, const Frame *frame);

/* The same for a frame that is drawn by index, as its values. What an outline adds is clear. */
Picture frame_values(Arena *arena, const Frame *frame);

/* As frame_picture, but as its sprite stores them: untrimmed, if it has "trim": false. */
Picture stored_picture(Arena *arena, const Sprite *sprite, const Frame *frame);

/* Sets the frame's `opaque` box, and returns a hash of the art in it. Only after colour_assign. */
uint64_t frame_trim(Arena *scratch, Frame *frame);

/* After colour_assign: sets each frame's `opaque` and `twin`, so that later stages do less. */
void model_find_twins(Work *work, Model *model);

/* How far a character moves the pen. Only after colour_assign. */
int32_t glyph_advance(Arena *scratch, const Sprite *font, const Glyph *glyph);

/*
 * Once all sprites are read: refuses loops and what is past a limit, sizes the composites, gives
 * parts the flips that they need, and numbers the frames.
 */
bool model_finish(Work *work, Model *model);

/* A frame of pixels, where a composite places it once all nesting and flips are worked out. */
typedef struct Leaf {
    const Sprite *sprite;
    uint32_t frame;
    unsigned flip;
    Point at;
} Leaf;

/* Each leaf's frame_picture, flipped and moved into place. Equal leaves share their pixels. */
Picture *leaf_pictures(Arena *arena, const Leaf *leaves, size_t count);

/* The frame's `leaves`, back to front. A frame that is no composite is its own single leaf. */
Leaf *frame_leaves(Arena *arena, const Model *model, const Sprite *sprite, uint32_t frame,
                   unsigned flip);

#endif
