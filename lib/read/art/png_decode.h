/* The chunks of a PNG file, and its still image. */
#ifndef SPRC_READ_PNG_DECODE_H
#define SPRC_READ_PNG_DECODE_H

#include "read/art/art.h"

enum { SIGNATURE_BYTES = 8 };

typedef struct PngChunk {
    Bytes whole; /* with its length, kind and CRC */
    Bytes body;
} PngChunk;

/* Steps `chunk`, which starts as all zero, to the next one. False at the end of the image. */
bool png_chunk_next(Bytes file, PngChunk *chunk);
bool png_chunk_is(PngChunk chunk, const char *kind);

/* Whether its CRC is that of a chunk of this kind, even if its name has since been damaged. */
bool png_chunk_was_written_as(PngChunk chunk, const char *kind);

/* The first chunk of a kind; or one of no bytes. */
PngChunk png_chunk_find(Bytes file, const char *kind);

/* Fills a new sheet from an indexed file that is not interlaced. False leaves that to libpng. */
bool png_inflate_indices(Arena *scratch, Bytes file, unsigned bits, Sheet *sheet);

/* The image that a viewer with no animation shows, or null. It checks the CRC of every chunk that
 * bears on the pixels, the frames or the origin. */
Sheet *png_file_decode(Work *work, const char *path, Bytes file);

#endif
