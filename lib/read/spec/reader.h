/* What the readers of a spec's keys share. read/read.c calls them in order. */
#ifndef SPRC_READ_READER_H
#define SPRC_READ_READER_H

#include "base/name_set.h"
#include "read/art/art.h"
#include "read/read.h"

/* A file whose own frames a sprite has taken. */
typedef struct ImportedFile {
    const Art *art;
    uint32_t first_frame;
    Name **slice_names; /* one for each of its slices */
} ImportedFile;

/* How many columns of a glyph's pixels lie on either side of its box. */
typedef struct Overhang {
    size_t frame;
    int32_t left, right;
} Overhang;

typedef LIST(Overhang) OverhangList;

/* What is known of a sprite while it is read, beside what goes into the model. */
typedef struct SpriteSpec {
    Settings settings;
    LIST(size_t) art; /* its images, by their place in the reader's `art` */
    size_t mask;      /* likewise, if it has a file for one */
    LIST(ImportedFile) imported;
    OverhangList overhangs;
    Settings own;               /* the keys that it did not just inherit */
    const Recolouring *variant; /* if it is a variant: its map, applied to sprite `base` */
    size_t base;
    size_t frame_count;
    size_t *frames_in_use; /* one past the last that the spec refers to; its variants share this */
    NameSet *frame_names;
    LIST(uint32_t) named_frames; /* the frame that has each of those */
    bool has_padded_names;       /* such as "0001" */
    NameSet *slice_names;        /* as its files write them, with the bank's identifiers */
    bool lacks_parts;            /* some could not be read */
    bool failed; /* its frames are unknown, so what refers to them can't be judged */
} SpriteSpec;

/* A map that an input or a spec names. */
typedef struct MapRequest {
    const char *name; /* as it was written */
    const char *path;
    Place named_at;  /* if not on the command line */
    Point tile;      /* of a picture; zero for a map of Tiled's */
    ColourRules key; /* what is clear in that picture */
    Point stretch;   /* its "pixel-size"; or zero */
    Sprite tileset;  /* how its tilesets are stored */
} MapRequest;

typedef struct SpecReader {
    Work *work;
    Model *model;
    LIST(SpriteSpec) specs; /* one for each of the model's sprites */
    NameSet *sprite_names, *colour_names;
    /* Boxes, points, parts and events have one id for a name, whatever its capitals. */
    NameSet *shared_names;
    Table slices; /* from "n NAME", for a file's nth slice of that name, into `shared_names` */
    LIST(MapRequest) maps;
    LIST(Art) art;
    Table art_by_path;
    Table variants; /* from a base and a recolouring to the sprite that they make */
    Table solid_by_mask;
    LIST(const uint8_t *) solids;
    size_t steps, marks, variant_parts; /* so far, to hold against the limits */
    SharedPalette *shared_palette;      /* if the bank is read only for that; or null */
    LIST(Reference) borrowed_sprites;   /* then: those that its parts name, and that it lacks */
} SpecReader;

/* A sprite with no name and no frames yet. */
Sprite sprite_with(const SpecReader *reader, const Settings *settings, Place place);

/* read.c has these for banks.c, which has share_keys. */
SpecReader *spec_reader_new(Work *work, Model *model);
bool read_bank(SpecReader *reader, const Settings *options, const char *const *inputs,
               size_t count);
void merge_bank_keys(Work *work, const Settings *top, Settings *bank, const char *way_out);
void take_bank_keys(Work *work, const Settings *bank, Model *model);
void share_keys(Work *work, const Settings *top, SharedPalette *shared);

static inline void note_frame_in_use(const SpriteSpec *spec, size_t frame)
{
    if (frame >= *spec->frames_in_use)
        *spec->frames_in_use = frame + 1;
}

/* Counts frames toward the bank's limit. */
bool count_frames(SpecReader *reader, size_t frames, Place place);

/* How many of `available` more frames "count" leaves room for. */
size_t frames_wanted(const SpriteSpec *spec, const Sprite *sprite, size_t available);

/* Each finds where a sheet's wanted frames are, by its own keys, and counts them. */
bool cut_grid(SpecReader *reader, const SpriteSpec *spec, const Sprite *sprite, const Sheet *sheet,
              RectList *frames);
bool cut_boxes(SpecReader *reader, SpriteSpec *spec, const Sprite *sprite, const Sheet *sheet,
               RectList *frames);

/* Widens frames by their overhangs. It comes after all that is measured on their boxes. */
void add_overhangs(const SpriteSpec *spec, Sprite *sprite);

/* How far from a frame of this size its mask lies in the same sheet; 0,0 if it has none there. */
Point mask_offset(const Settings *settings, Point size);

/* Adds the frames that a number, a frame's name, or text such as "0-3, 7, 9-8" stands for. */
bool read_frame_numbers(Work *work, Json value, const SpriteSpec *spec, FrameNumbers *numbers);

/* Reports a list of frames or steps that is past its limit. Returns false. */
bool refuse_long_list(Work *work, Place place);

/* An animation whose frames are in several packs of an atlas. */
typedef struct JoinedTag {
    Tag tag;           /* with the sprite's numbers for the frames */
    bool stands_alone; /* it is wanted even if no pack has a tag for its own share */
    bool is_imported;
} JoinedTag;

typedef struct JoinedTags {
    LIST(JoinedTag) list;
    Table by_label;
} JoinedTags;

JoinedTags join_packs(Work *work, const SpriteSpec *spec, size_t frame_count);

/* The animation of which a file's tag is just that file's share; or null. */
JoinedTag *joined_tag_with(const JoinedTags *joined, const ImportedFile *file, const Tag *tag);

/* Comes before any spec's boxes and points, so that those can refer to the slices. */
bool name_slices(SpecReader *reader, SpriteSpec *spec);

/* Each reads some keys of a sprite, with what its files say, and reports what is wrong. */
bool read_frames(SpecReader *reader, SpriteSpec *spec, Sprite *sprite);
bool read_composite_frames(SpecReader *reader, const SpriteSpec *spec, Sprite *sprite);
void read_parts(SpecReader *reader, SpriteSpec *spec, Sprite *sprite);
void read_marks(SpecReader *reader, const SpriteSpec *spec, Sprite *sprite);
void read_silhouette(SpecReader *reader, const SpriteSpec *spec,
                     Sprite *sprite); /* after the marks */
void read_given_cut(SpecReader *reader, const SpriteSpec *spec, Sprite *sprite);
void read_sprite_palette(SpecReader *reader, const SpriteSpec *spec, Sprite *sprite);
void read_font(SpecReader *reader, const SpriteSpec *spec, Sprite *sprite);
void read_animations(SpecReader *reader, const SpriteSpec *spec, Sprite *sprite);

/* Takes frames that were drawn in wide or tall pixels, with their marks, to the screen's pixels. */
bool stretch_frames(SpecReader *reader, Sprite *sprite);

/* Without "pixel-size": the sheet's own ratio, less what the screen's pixels have of it. */
Point usual_stretch(const SpecReader *reader, const Sheet *sheet);

/* The first comes before parts are read, so that they can name a variant; the second after. */
void read_variants(SpecReader *reader);
bool recolour_composites(SpecReader *reader);

/* For the variants from sprite `first` up to `end`: refuses a mapped colour that no pixel has. */
void check_variant_colours(SpecReader *reader, size_t first, size_t end);

/* Last of all: takes from each font the frames past the last that anything has a use for. */
void drop_unused_cells(SpecReader *reader);

void read_named_colours(SpecReader *reader, const Settings *top);
bool read_colour_ref(Work *work, Json value, ColourRef *ref);
void read_sprite_palettes(Work *work, const KeyValue *value, Model *model);

/* The number of one of those. */
bool read_palette_choice(SpecReader *reader, Json value, PaletteChoice *choice);

#endif
