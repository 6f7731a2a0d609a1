/* A file of pixels, with whatever its editor saved beside them: frames, tags and slices. */
#ifndef SPRC_READ_ART_H
#define SPRC_READ_ART_H

#include "base/files.h"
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

/* In the order of Aseprite's numbers for them. */
typedef enum Direction { FORWARD, REVERSE, PINGPONG, PINGPONG_REVERSE } Direction;

typedef struct Tag {
    const char *name;
    LIST(uint32_t) frames; /* forwards */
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

typedef struct Art {
    const char *path;
    Place named_at; /* where its name came from, if not from the command line */
    bool sound;     /* it has been read, with no error */

    Sheet *sheet;          /* a plain image, for a spec to cut; */
    LIST(ArtFrame) frames; /* or else the frames that the file itself has */
    LIST(Tag) tags;
    size_t tagged_frames; /* in all tags together */
    LIST(Slice) slices;
    bool has_origin; /* a plain image can say where its origin is */
    Point origin;
    PathList images; /* the other files that an exporter's JSON names */
} Art;

/* Reads art->path, by what its bytes look like. What it keeps goes in work->arena. */
bool art_read(Work *work, Art *art);

/* One for each kind of file. `file` lasts only for the call, and has a NUL after it. */
bool png_file_read(Work *work, Art *art, Bytes file);
bool ase_file_read(Work *work, Art *art, Bytes file);
bool pcx_file_read(Work *work, Art *art, Bytes file);
bool export_read(Work *work, Art *art, Bytes file);

/* Adds a tag over frames `first` to `last`. They must be frames that the art has. */
bool art_add_tag(Work *work, Art *art, Place place, Tag tag, uint32_t first, uint32_t last);

#endif
