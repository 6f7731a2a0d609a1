/* Between deciding where outputs may go, in destination.c, and putting them there, in commit.c. */
#ifndef SPRC_WRITE_DESTINATION_H
#define SPRC_WRITE_DESTINATION_H

#include "base/system.h"
#include "write/files/files.h"

enum { LONGEST_NAME = 255, STAGING_LEVELS = 2 /* it holds files, and folders of files */ };

/* The hidden folder in which the outputs of one folder are made. */
typedef struct Staging {
    const char *path;
    char *leftover; /* room for the path of any file in it */
    FolderLock lock;
    bool entered;
} Staging;

typedef struct Destination {
    const OutputFile *file;
    const char *final; /* through any links */
    Staging *staging;  /* null for a device or a pipe, which is written as it is */
    bool replaces;     /* a file is there now, */
    unsigned mode;     /* with these permissions */
    bool is_current;   /* and has just the new bytes, so it needs only a new time */
    const char *fresh; /* where the new file is made */
    const char *old;   /* where the old one waits until all are in place */
} Destination;

typedef LIST(Destination) Destinations;

/* For the folder that `path` is in. This touches no file. */
Staging *staging_beside(Arena *arena, const char *path);

/* Says why any file may not be written. It drops the stale files that are not sprc's to remove. */
bool find_destinations(Work *work, const OutputFiles *files, const PathList *inputs, bool force,
                       Destinations *destinations);

/* An error's number that is no errno: another output has the name. */
enum { NAME_IS_TAKEN = -1 };

/* Reports the error of this number. Returns false. */
bool cannot_write(Work *work, const char *path, int error);

#endif
