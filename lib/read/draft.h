/* What the parts of the spec reader share: sprites whose keys are known, but not yet their art. */
#ifndef SPRC_READ_DRAFT_H
#define SPRC_READ_DRAFT_H

#include "base/names.h"
#include "read/art.h"
#include "read/read.h"

/* A file whose own frames a sprite has taken. */
typedef struct Adopted {
    const Art *art;
    uint32_t first_frame;
} Adopted;

typedef struct Draft {
    Settings settings;
    LIST(size_t) art;
    size_t mask; /* its art, if it has one */
    LIST(Adopted) adopted;
    const Value *own_grid; /* a key that cuts sheets and was meant for this very sprite; or null */
    bool own_variants;
    const Recolouring *variant; /* what makes it out of sprite `base`; or null */
    size_t base;
    size_t frame_count;
    NameSet frame_names;
    LIST(uint32_t) named_frames; /* the frame that has each of those */
    bool unsound; /* its frames are unknown, so what refers to them can't be judged */
} Draft;

typedef struct Reading {
    Work *work;
    Model *model;
    LIST(Draft) drafts; /* one for each of the model's sprites */
    NameSet sprite_names;
    LIST(Art) art;
    Table art_by_path;
    Table variants; /* which sprite a base and a recolouring make */
    Table solid_by_mask;
    LIST(const uint8_t *) solids;
    Table spelling_by_upper;
    LIST(const char *) spellings;
    size_t steps, marks, variant_parts; /* so far, to hold against the limits */
} Reading;

/* Counts frames toward the bank's limit. */
bool reading_make_room(Reading *reading, size_t frames, Place place);

/* Boxes, points, parts and events have one id for a name, so it keeps its first spelling. */
const char *reading_spelling(Reading *reading, const char *name);

/* Counts an animation's steps toward the limits. */
bool reading_add_steps(Reading *reading, uint64_t steps, Place place);

/* What a file says of a frame's origin. */
typedef struct Anchor {
    bool given;
    Point origin, axis; /* the axis is in half pixels */
} Anchor;

/* The spec's origin and axis beat the file's. */
Frame *add_frame(Arena *arena, const Settings *settings, Sprite *sprite, Cut cut, Point size,
                 Anchor anchor);

/* The mark is measured from the untrimmed top left; in a composite, from its parts' zero. */
bool add_mark(Reading *reading, Frame *frame, Mark mark, Place place);

/* A frame's name in an atlas, without the ending of the file that it came from. */
const char *frame_label(Arena *arena, const char *name);

bool adopt_frames(Reading *reading, Draft *draft, Sprite *sprite, const Art *art);
void adopt_slices(Reading *reading, const Draft *draft, Sprite *sprite);
void adopt_tags(Reading *reading, const Draft *draft, Sprite *sprite, NameSet *names);

/* Each reads some keys of a sprite, and reports what is wrong with them. */
bool read_cuts(Reading *reading, Draft *draft, Sprite *sprite);
bool read_composite_frames(Reading *reading, const Draft *draft, Sprite *sprite);
void read_parts(Reading *reading, const Draft *draft, Sprite *sprite);
void read_silhouette(Reading *reading, const Draft *draft, Sprite *sprite); /* after the marks */
void read_given_cut(Reading *reading, const Draft *draft, Sprite *sprite);
void read_font(Reading *reading, const Draft *draft, Sprite *sprite);
void read_marks(Reading *reading, const Draft *draft, Sprite *sprite);
void read_animations(Reading *reading, const Draft *draft, Sprite *sprite);

/* The first comes before parts are read, so that they can name a variant; the second after. */
void read_variants(Reading *reading);
void recolour_composites(Reading *reading);

bool read_shade(Work *work, Json value, Shade *shade);
void read_sprite_palettes(Work *work, const Value *value, ChipKeys *keys);

typedef LIST(uint32_t) FrameNumbers;

/* Adds the frames that a number, a frame's name, or text such as "0-3, 7, 9-8" stands for. */
bool read_frame_numbers(Work *work, Json value, const Draft *draft, FrameNumbers *numbers);

#endif
