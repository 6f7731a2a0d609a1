/* The few calls that differ between POSIX and Windows. Those that fail set errno. */
#ifndef SPRC_BASE_SYSTEM_H
#define SPRC_BASE_SYSTEM_H

#include "base/arena.h"

#include <stdbool.h>

int system_cores(void);
bool system_make_folder(const char *path);

/* Renames a file, in place of any that has the new name. */
bool system_replace(const char *from, const char *to);

/* The absolute path of an existing file, through any links; or null. */
const char *system_real_path(Arena *arena, const char *path);

/* Text that is equal for two paths if they are the same existing file; or null. */
const char *system_file_identity(Arena *arena, const char *path);

/* Between these two, a signal that would end the program waits. */
void *system_hold_signals(Arena *arena);
void system_release_signals(void *held);

#endif
