/* A file of pixels, with whatever its editor saved beside them: frames, tags and slices. */
#ifndef SPRC_READ_ART_H
#define SPRC_READ_ART_H

#include "base/files.h"
#include "base/name_set.h"
#include "model/sheet.h"

typedef struct ArtFrame {
    Sheet *sheet;
    Rect rect;        /* where its pixels lie in the sheet; empty if it has none */
    bool turned;      /* they lie a quarter turn clockwise */
    Point size;       /* untrimmed */
    Point offset;     /* of the pixels within that */
    uint32_t ms;      /* 0 if the file doesn't say */
    const char *name; /* or null */
    bool has_pivot;
    Point pivot; /* in half pixels, from the untrimmed top left */
} ArtFrame;

/* Where its pixels lie once they are upright, measured from the untrimmed top left. */
static inline Rect art_frame_box(const ArtFrame *frame)
{
    const Rect rect = frame->rect;
    return (Rect){frame->offset.x, frame->offset.y, frame->turned ? rect.h : rect.w,
                  frame->turned ? rect.w : rect.h};
}

/* In the order of Aseprite's numbers for them. */
typedef enum Direction { FORWARD, REVERSE, PINGPONG, PINGPONG_REVERSE } Direction;

/* A frame of a tag; or a tag inside it, which plays in place of the frames that it covers. */
typedef struct TagItem {
    uint32_t frame;
    const struct Tag *inner; /* or null */
} TagItem;

typedef struct Tag {
    const char *name;
    const char *label;    /* a shorter form of the name, or null */
    uint32_t first, last; /* in its editor's timeline, if it has one */
    LIST(TagItem) items;  /* forwards */
    Direction direction;
    uint32_t repeats; /* 0 is for ever; in ping-pong each direction counts as one */
} Tag;

/* It holds from its frame until the next key's. Empty bounds hide the slice. */
typedef struct SliceKey {
    uint32_t frame;
    Rect bounds;
    bool has_pivot;
    Point pivot; /* from the top left of the bounds */
} SliceKey;

typedef struct Slice {
    const char *name;
    LIST(SliceKey) keys; /* by rising frame */
} Slice;

/* A packer's list of frames, some of which are in other packs. */
typedef struct PackList {
    const char *name;
    LIST(const char *) frames;
} PackList;

/* The layers and groups to take. With none, a file gives its visible ones. */
typedef LIST(Reference) LayerChoice;

typedef struct Art {
    const char *path;
    Place named_at;      /* where its name came from, if not from the command line */
    bool is_for_palette; /* so it needs no pixels */
    LayerChoice layers;
    bool has_layers; /* to choose from */
    bool loaded;     /* with no error */

    Sheet *sheet;          /* a plain image, for a spec to cut; */
    LIST(ArtFrame) frames; /* or else the frames that the file itself has */
    LIST(Tag) tags;
    uint32_t plays;        /* of a timeline with no tags; 0 is for ever */
    bool lists_animations; /* so its frames' numbers don't make any */
    LIST(PackList) pack_lists;
    uint32_t *positions; /* of each frame in the timeline; null if the frames are the timeline */
    LIST(Slice) slices;
    bool has_origin; /* a plain image can say where its origin is */
    Point origin;
    PathList images; /* the other files that an exporter's JSON names */
} Art;

/* Each reads art->path. What it keeps goes in work->arena. */
bool export_read(Work *work, Art *art);
bool image_read(Work *work, Art *art);

static inline bool art_read(Work *work, Art *art)
{
    return art->loaded =
               (path_has_ending(art->path, ".json") ? export_read : image_read)(work, art);
}

/* One for each kind of image. `file` lasts only for the call, and has a NUL after it. */
bool png_file_read(Work *work, Art *art, Bytes file);
bool ase_file_read(Work *work, Art *art, Bytes file);
bool pcx_file_read(Work *work, Art *art, Bytes file);
bool bmp_file_read(Work *work, Art *art, Bytes file);
bool gif_file_read(Work *work, Art *art, Bytes file);
bool ilbm_file_read(Work *work, Art *art, Bytes file);

/* What those share. Each reports an error if it returns false, as the first always does. */
bool art_damaged(Work *work, const char *path, const char *kind, const char *how);
bool art_delay_is_allowed(Work *work, const char *path, size_t frame, uint32_t ms);
bool art_set_origin(Work *work, Art *art, const char *chunk, Point origin);

/* For a file whose frames are whole pictures, once it has them all. */
void art_finish_animation(Art *art);

static inline uint32_t art_position(const Art *art, uint32_t frame)
{
    return art->positions ? art->positions[frame] : frame;
}

/* The slice's key that holds for one of the art's frames; null where the slice is hidden. */
const SliceKey *slice_key_at(const Art *art, const Slice *slice, uint32_t frame);

/* The key's pivot, or else its top left, measured from the frame's top left. */
static inline Point slice_key_point(const SliceKey *key)
{
    return (Point){key->bounds.x + key->pivot.x, key->bounds.y + key->pivot.y};
}

/* The slice that is called "origin"; or null. */
const Slice *origin_slice(const Art *art);

/* The same file with frames for each slice, and no slices; or null after an error. */
const Art *art_cut_by_slices(Work *work, const Art *art);

/* Adds a tag for each series of frames whose names differ only in a final number. */
void tag_numbered_frames(Work *work, Art *art);

/* A frame's name in an atlas, without the ending of the file that it came from. */
const char *frame_label(Arena *arena, const char *name);

/*
 * Fills in the `items` of the tags that came from a timeline. Those stand first in the list, and
 * the art must have a frame at each of their positions. Items point to tags, so no tag may be
 * added afterwards.
 */
bool tags_nest(Work *work, Art *art);

typedef LIST(uint32_t) FrameNumbers;

/* Adds the frames that a tag shows. It gives up once they are past MAX_ANIMATION_STEPS. */
void tag_play(Arena *arena, const Tag *tag, FrameNumbers *played);

#endif
