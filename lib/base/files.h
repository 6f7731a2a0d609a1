/* Paths, and reading whole files. */
#ifndef SPRC_BASE_FILES_H
#define SPRC_BASE_FILES_H

#include "base/buffer.h"
#include "base/work.h"

#include <stdio.h>

typedef LIST(const char *) PathList;

/* The last part of a path; that without its ending; and the ending, with its dot, or "". */
const char *path_name(const char *path);
const char *path_stem(Arena *arena, const char *path);
const char *path_ending(const char *path);

/* Capitals don't matter. The list ends with null. */
bool path_has_ending(const char *path, const char *ending);
bool path_has_any_ending(const char *path, const char *const *endings);

bool path_is_absolute(const char *path);

/* Whether this parts one folder from the next here. */
bool path_is_slash(char c);

/* How much of a path's start is "/", or on Windows such as "C:", "C:\" or "\\server\share\". */
size_t path_root_length(const char *path);

/* A path that `file` mentions, with either kind of slash, as seen from the working folder. */
const char *path_beside(Arena *arena, const char *file, const char *path);

/* Whether two paths lead to the same file, or would if it were there. */
bool paths_are_one_file(Arena *arena, const char *one, const char *other);

/* What a folder holds, in order, without `except` and hidden names. */
PathList folder_names(Arena *arena, const char *path, const char *except);

/* Tells the observer too, since the build would change if the file came or went. */
bool file_exists(const Work *work, const char *path);

/* What to tell a user about an errno. */
const char *file_error_text(int error);

/* Opens a file for reading, until the arena is cleared. Null, with errno, if it can't. */
FILE *file_open(Arena *arena, const char *path);

/*
 * Reads a file into `arena`, with a NUL after it. `named_at` is where its name came from, if that
 * was not the command line.
 */
bool file_read(Work *work, Arena *arena, const char *path, Place named_at, Bytes *contents);

#endif
