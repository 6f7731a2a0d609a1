#include "write/files/staging.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_NAME = 255, MOST_TRIES = 10000 };

Staging *staging_for(Arena *arena, const char *folder)
{
    Staging *staging = ARENA_NEW(arena, Staging, 1);
    /* One for each user, who might not be allowed into another's. */
    staging->path = arena_printf(arena, "%s.sprc-%lu.tmp", folder, system_user());
    staging->leftover = ARENA_NEW(arena, char, strlen(staging->path) + LONGEST_NAME + 2);
    return staging;
}

static void remove_leftovers(const Staging *staging)
{
    DIR *folder = opendir(staging->path);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        sprintf(staging->leftover, "%s/%.*s", staging->path, LONGEST_NAME, entry->d_name);
        unlink(staging->leftover);
    }
    closedir(folder);
}

static void remove_if_unused(const Staging *staging)
{
    FolderLock lock;
    if (!system_lock_folder(staging->path, LOCK_ALONE, &lock))
        return;
    if (rmdir(staging->path) != 0) {
        remove_leftovers(staging);
        rmdir(staging->path);
    }
    system_unlock_folder(lock);
}

int staging_enter(Staging *staging)
{
    /* What was left may be taking the room that is needed now. */
    remove_if_unused(staging);
    /* Another run can remove the folder between these two steps. */
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        if (!system_make_folder(staging->path) && errno != EEXIST)
            return errno;
        staging->entered = system_lock_folder(staging->path, LOCK_SHARED, &staging->lock);
        if (staging->entered)
            return 0;
        if (errno != EAGAIN)
            break;
    }
    const int error = errno;
    remove_if_unused(staging);
    return error;
}

void staging_leave(Staging *staging)
{
    if (!staging->entered)
        return;
    staging->entered = false;
    system_unlock_folder(staging->lock);
    remove_if_unused(staging);
}
