/* Names for the things that are called after their files, such as the sprites of a command line. */
#ifndef SPRC_BASE_FILE_NAMES_H
#define SPRC_BASE_FILE_NAMES_H

#include "base/files.h"

/*
 * A name for each path: its stem, unless another file's would make the same identifier. Such
 * namesakes start with their folders, from below the one that holds them all, so a/walk.png and
 * b/walk.png are "a_walk" and "b_walk" from any working folder. In one folder, they end with their
 * endings: "walk_png" and "walk_gif". A file that is listed twice has one name.
 */
const char **names_of_files(Arena *arena, const char *const *paths, size_t count);

#endif
