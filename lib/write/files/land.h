/* Between deciding where outputs may go, in place.c, and putting them there, in land.c. */
#ifndef SPRC_WRITE_LAND_H
#define SPRC_WRITE_LAND_H

#include "write/files/staging.h"
#include "write/write.h"

typedef struct Landing {
    const OutputFile *file;
    const char *final; /* through any links */
    Staging *staging;  /* null for a device or a pipe, which is written as it is */
    bool replaces;     /* a file is there now, */
    unsigned mode;     /* with these permissions */
    const char *fresh; /* where the new file is made */
    const char *old;   /* where the old one waits until all have landed */
} Landing;

typedef LIST(Landing) Landings;

/* Says why any file may not be written. It drops the stale files that are not sprc's to remove. */
bool place_files(Work *work, const OutputFiles *files, const PathList *inputs, bool force,
                 Landings *landings);

/* Returns false. */
bool cannot_write(Work *work, const char *path, int error);

#endif
