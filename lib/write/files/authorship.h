/* Tells the files that sprc wrote from people's own, by what is in them. */
#ifndef SPRC_WRITE_AUTHORSHIP_H
#define SPRC_WRITE_AUTHORSHIP_H

#include "write/files/files.h"

typedef enum Authorship {
    AUTHOR_OURS,
    AUTHOR_UNSURE, /* ours looks like this, but so would a person's */
    AUTHOR_EDITED,
    AUTHOR_FOREIGN
} Authorship;

/* How much of an existing file authorship_of needs to see. */
size_t authorship_bytes_needed(const OutputFile *file);

/* Who wrote what now lies in an output's place. This may change `contents`. */
Authorship authorship_of(Work *work, const OutputFile *file, Buffer *contents);

/* Whether a name is that of a source, a makefile or a picture. */
bool is_name_of_source(const char *path);

#endif
