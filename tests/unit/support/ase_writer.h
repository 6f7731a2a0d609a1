/* Writes a.ase, a chunk at a time. Its palette is usual_colour's first 36. */
#ifndef ASE_WRITER_H
#define ASE_WRITER_H

#include "test.h"

enum { ASE_HIDDEN = 1, ASE_BACKGROUND = 8, ASE_REFERENCE = 64 };
enum { ASE_GROUP = 1, ASE_TILEMAP = 2 };
enum { ASE_RAW = 0, ASE_LINKED = 1, ASE_PACKED = 2, ASE_TILES = 3 };

typedef struct FileSetup {
    int width, height, depth, clear;
    bool composes_groups, no_palette;
    int pixel_width, pixel_height;
} FileSetup;

/* `fade` is 255 less the opacity. */
typedef struct LayerSetup {
    int flags, type, level, blend, fade;
} LayerSetup;

typedef struct CelSetup {
    int layer, x, y, z, fade;
} CelSetup;

/* Starts the file and its first frame, which lasts 100 ms. */
void ase_start(FileSetup setup);
void ase_frame(int ms);

/* The fields of a chunk, or more of the last: `sizes` has a digit, in bytes, for each value. */
void ase_chunk(int type);
void ase_fields(const char *sizes, ...);
void ase_name(const char *name);
void ase_packed(Bytes bytes);
void ase_sized_packed(Bytes bytes); /* after their packed length */

void ase_layer(const char *name, LayerSetup setup);
void ase_cel_header(CelSetup setup, int type);
void ase_cel_bytes(CelSetup setup, int width, int height, Bytes pixels);

/* Indices, in the notation of art_of. */
Bytes ase_indices(const char *rows);
void ase_cel(CelSetup setup, const char *rows);

/* Saves the file, and returns a spec for it. */
const char *ase_finish(void);

#endif
