/* The few calls that differ between POSIX and Windows. Those that fail set errno. */
#ifndef SPRC_BASE_SYSTEM_H
#define SPRC_BASE_SYSTEM_H

#include "base/files.h"

#include <stdbool.h>
#include <stdint.h>
#include <sys/stat.h>

int system_cores(void);
unsigned long system_user(void);

/* Through any links. Only the mode, the size and the times of access and modification are sure. */
bool system_status(const char *path, struct stat *status);

FILE *system_open(const char *path); /* to read its bytes */
void system_touch(const char *path);
bool system_remove(const char *path); /* a file, even if it is read-only */
bool system_make_folder(const char *path);
bool system_is_folder(const char *path); /* and not a link to one */

/* Every name in a folder, in any order. "" is the working folder, and a missing one is empty. */
PathList system_list_folder(Arena *arena, const char *path);

/* Renames a file, in place of any that has the new name. */
bool system_replace(const char *from, const char *to);

/* Gives two files each other's names in one step, where the system and the disk can. */
bool system_swap(const char *a, const char *b);

/* The path from the root, by the names in it and not through links. It may still hold "..". */
const char *system_absolute_path(Arena *arena, const char *path);

/* What a symbolic link says; or null for anything else. */
const char *system_link_target(Arena *arena, const char *path);

typedef intptr_t FolderLock;
typedef enum LockKind { LOCK_SHARED, LOCK_ALONE } LockKind;

/*
 * Locks a folder, but not through a link, until it is unlocked or the process ends. The error is
 * EAGAIN if the folder has gone, or if another's lock is in the way.
 */
bool system_lock_folder(const char *path, LockKind kind, FolderLock *lock);
void system_unlock_folder(FolderLock lock);

/* Text that is equal for two paths if they are the same existing file; or null. */
const char *system_file_identity(Arena *arena, const char *path);

/* Why no file can be made with this path, if that is plain from its spelling; or null. */
const char *system_name_fault(const char *path);

/* Between these two, a signal that would end the program waits. */
void *system_hold_signals(Arena *arena);
void system_release_signals(void *held);

/* Says that most of a large block will be written, so that it is best had in large pages. */
void system_expect_use(void *memory, size_t size);

#endif
