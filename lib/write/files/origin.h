/* Tells the files that sprc wrote from people's own, by what is in them. */
#ifndef SPRC_WRITE_ORIGIN_H
#define SPRC_WRITE_ORIGIN_H

#include "write/write.h"

typedef enum Origin {
    ORIGIN_OURS,
    ORIGIN_UNSURE, /* ours looks like this, but so would a person's */
    ORIGIN_EDITED,
    ORIGIN_FOREIGN
} Origin;

/* Gives an output the stamp that its kind carries, if any. PNGs get theirs from the encoder. */
Bytes output_stamped(Arena *arena, const OutputFile *file);

/* How much of an existing file origin_of needs to see. */
size_t origin_bytes_needed(const OutputFile *file);

/* Of what now lies in a file's place. This may change `contents`. */
Origin origin_of(Work *work, const OutputFile *file, Buffer *contents);

/* Whether a name is that of a source, a makefile or a picture. */
bool is_name_of_source(const char *path);

#endif
