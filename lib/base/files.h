/* Paths, and reading whole files. */
#ifndef SPRC_BASE_FILES_H
#define SPRC_BASE_FILES_H

#include "base/buffer.h"
#include "base/work.h"

typedef LIST(const char *) PathList;

/* The last part of a path; that without its ending; and the ending, with its dot, or "". */
const char *path_name(const char *path);
const char *path_stem(Arena *arena, const char *path);
const char *path_ending(const char *path);

bool path_has_ending(const char *path, const char *ending);

/* A path that `file` mentions, with either kind of slash, as seen from the working folder. */
const char *path_beside(Arena *arena, const char *file, const char *path);

/* What a folder holds, in order, without `except` and hidden names. */
PathList folder_names(Arena *arena, const char *path, const char *except);

/* An existing path, other than `named_in`, that a missing one may be a slip for; or null. */
const char *path_suggest(Arena *arena, const char *path, const char *named_in);

/* Looks for a file whose coming or going would change the build. */
bool file_exists(const Work *work, const char *path);

/*
 * Reads a file into `arena`, with a NUL after it. `named_at` is where its name came from, if that
 * was not the command line.
 */
bool file_read(Work *work, Arena *arena, const char *path, Place named_at, Bytes *contents);

#endif
