/* The spec that sprc init prints. */
#ifndef SPRC_MODEL_STARTER_H
#define SPRC_MODEL_STARTER_H

#include "base/files.h"
#include "model/starter/layout.h"

typedef struct StarterSprite {
    const char *name;
    PathList images;
    SheetLayout layout;
    const char *transparent; /* as JSON; or null */
    bool has_partial_alpha;
} StarterSprite;

typedef struct StarterMap {
    const char *name, *path;
} StarterMap;

typedef struct Starter {
    LIST(StarterSprite) sprites;
    LIST(StarterMap) maps;
    bool maps_have_partial_alpha;
    bool has_too_many_colours;
    LIST(SprcDiagnostic) notes; /* on each doubt, and each key that changes what the art shows */
} Starter;

/* What a starter spec gives the lossy keys. One index is left to stand for clear. */
enum { STARTER_ALPHA_THRESHOLD = 128, STARTER_COLOURS = 255 };

/* Reads the files, and works out a sprite for each image, or for each run of numbered ones. */
bool read_starter(Work *work, const char *const *paths, size_t count, Starter *starter);

/* For a note: its keys as the spec would have them, or a few words. */
const char *describe_layout(Arena *arena, const SheetLayout *layout);

const char *render_starter(Arena *arena, const Starter *starter);

#endif
