/*
 * Outputs are made in a hidden folder beside them, which every run that writes there shares. Each
 * holds a shared lock on it, which ends with its process. So whoever can lock it alone knows that
 * anything in it was left by a run that was killed, and nobody has to list the outputs' own folder.
 */
#ifndef SPRC_WRITE_STAGING_H
#define SPRC_WRITE_STAGING_H

#include "base/system.h"

typedef struct Staging {
    const char *path;
    char *leftover; /* room for the path of any file in it */
    FolderLock lock;
    bool entered;
} Staging;

/* `folder` is empty or ends in a separator. This touches no file. */
Staging *staging_for(Arena *arena, const char *folder);

/* Neither takes memory from an arena. The first returns 0, or the error's number. */
int staging_enter(Staging *staging);
void staging_leave(Staging *staging);

#endif
