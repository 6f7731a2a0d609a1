/* What the parts of the spec reader share: sprites whose keys are known, but not yet their art. */
#ifndef SPRC_READ_DRAFT_H
#define SPRC_READ_DRAFT_H

#include "base/names.h"
#include "read/art.h"
#include "read/read.h"

typedef struct Draft {
    Settings settings;
    LIST(size_t) art;
    bool unsound; /* its frames are unknown, so what refers to them can't be judged */
} Draft;

typedef struct Reading {
    Work *work;
    Model *model;
    LIST(Draft) drafts; /* one for each of the model's sprites */
    NameSet sprite_names;
    LIST(Art) art;
    Table art_by_path;
    size_t steps, marks; /* so far, to hold against the limits */
} Reading;

/* Counts frames toward the bank's limit. */
bool reading_make_room(Reading *reading, size_t frames, Place place);

/* Each reads some keys of a sprite, and reports what is wrong with them. */
bool read_cuts(Reading *reading, const Draft *draft, Sprite *sprite);
bool read_composite_frames(Reading *reading, const Draft *draft, Sprite *sprite);
void read_parts(Reading *reading, const Draft *draft, Sprite *sprite);
void read_marks(Reading *reading, const Draft *draft, Sprite *sprite);
void read_animations(Reading *reading, const Draft *draft, Sprite *sprite);

typedef LIST(uint32_t) FrameNumbers;

/* Adds the frames that a number, or text such as "0-3, 7, 9-8", stands for. */
bool read_frame_numbers(Work *work, Json value, size_t frame_count, FrameNumbers *numbers);

/* Whether a frame's number is one that its sprite has. */
bool check_frame_number(Work *work, Place place, double number, size_t frame_count);

#endif
