/* A dependency file for Watcom's wmake, which spells awkward names as no other make does. */
#ifndef SPRC_WRITE_WMAKE_H
#define SPRC_WRITE_WMAKE_H

#include "write/files/files.h"

/* As render_depfile. */
Bytes render_wmake_depfile(Work *work, const OutputFiles *files, const PathList *inputs);

/* Whether a text, with lines that end in LF, is such a file, unedited. */
bool is_our_wmake_depfile(Arena *arena, const char *text);

#endif
