/* What the parts of the spec reader share: sprites whose keys are known, but not yet their art. */
#ifndef SPRC_READ_DRAFT_H
#define SPRC_READ_DRAFT_H

#include "base/names.h"
#include "read/art/art.h"
#include "read/read.h"

/* A file whose own frames a sprite has taken. */
typedef struct Adopted {
    const Art *art;
    uint32_t first_frame;
    Name **slice_names; /* one for each of its slices */
} Adopted;

typedef struct Draft {
    Settings settings;
    LIST(size_t) art;
    size_t mask; /* its art, if it has one */
    LIST(Adopted) adopted;
    const Value *own_grid; /* a key that cuts sheets and was meant for this very sprite; or null */
    const Recolouring *variant; /* what makes it out of sprite `base`; or null */
    size_t base;
    size_t frame_count;
    NameSet *frame_names;
    LIST(uint32_t) named_frames; /* the frame that has each of those */
    bool has_padded_names;       /* such as "0001" */
    NameSet *slice_names;        /* as its files write them, with the bank's identifiers */
    bool lacks_parts;            /* some could not be read */
    bool unsound; /* its frames are unknown, so what refers to them can't be judged */
} Draft;

typedef struct Reading {
    Work *work;
    Model *model;
    LIST(Draft) drafts; /* one for each of the model's sprites */
    NameSet *sprite_names;
    /* Boxes, points, parts and events have one id for a name, whatever its capitals. */
    NameSet *shared_names;
    Table slices; /* which of those the nth slice of some name has, in any file */
    LIST(Art) art;
    Table art_by_path;
    Table variants; /* which sprite a base and a recolouring make */
    Table solid_by_mask;
    LIST(const uint8_t *) solids;
    size_t steps, marks, variant_parts; /* so far, to hold against the limits */
} Reading;

/* Counts frames toward the bank's limit. */
bool reading_make_room(Reading *reading, size_t frames, Place place);

/* Counts an animation's steps toward the limits. */
bool reading_add_steps(Reading *reading, uint64_t steps, Place place);

/* What a file says of a frame's origin. */
typedef struct Anchor {
    bool given;
    Point origin, axis; /* the axis is in half pixels */
} Anchor;

/* The spec's origin and axis beat the file's. */
Frame *add_frame(Arena *arena, const Settings *settings, Sprite *sprite, SheetRegion cut,
                 Point size, Anchor anchor);

/* `rect` is measured from the untrimmed top left; in a composite, from its parts' zero. */
bool add_mark(Reading *reading, Frame *frame, const Name *name, Rect rect, Place place);

bool adopt_frames(Reading *reading, Draft *draft, Sprite *sprite, const Art *art);

/* Comes before any spec's boxes and points, so that those can refer to the slices. */
bool name_slices(Reading *reading, Draft *draft);

/* Leaves out the boxes and the points whose identifiers the spec has given values of its own. */
void adopt_slices(Reading *reading, const Draft *draft, Sprite *sprite, const Table *boxes,
                  const Table *points);

/* Adds an animation, a name and an item of `tags` for each tag. */
typedef LIST(const Tag *) TagList;
void adopt_tags(Reading *reading, const Draft *draft, Sprite *sprite, NameSet *names,
                TagList *tags);

/* Each reads some keys of a sprite, and reports what is wrong with them. */
bool read_cuts(Reading *reading, Draft *draft, Sprite *sprite);
bool read_composite_frames(Reading *reading, const Draft *draft, Sprite *sprite);
void read_parts(Reading *reading, Draft *draft, Sprite *sprite);
void read_silhouette(Reading *reading, const Draft *draft, Sprite *sprite); /* after the marks */
void read_given_cut(Reading *reading, const Draft *draft, Sprite *sprite);
void read_font(Reading *reading, const Draft *draft, Sprite *sprite);
void read_marks(Reading *reading, const Draft *draft, Sprite *sprite); /* with its slices */
void read_animations(Reading *reading, const Draft *draft, Sprite *sprite);

/* Takes frames that were drawn in wide or tall pixels, with their marks, to the screen's pixels. */
void stretch_frames(Reading *reading, Sprite *sprite);

/* The first comes before parts are read, so that they can name a variant; the second after. */
void read_variants(Reading *reading);
bool recolour_composites(Reading *reading);

/* Refuses a colour that no pixel has in the maps of the variants from `first` up to `end`. */
void check_variant_colours(Reading *reading, size_t first, size_t end);

bool read_shade(Work *work, Json value, ColourRef *shade);
void read_sprite_palettes(Work *work, const Value *value, Model *model);

/* Adds the frames that a number, a frame's name, or text such as "0-3, 7, 9-8" stands for. */
bool read_frame_numbers(Work *work, Json value, const Draft *draft, FrameNumbers *numbers);

#endif
