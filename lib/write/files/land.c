/*
 * Writes each file under a temporary name, and moves them in once all are complete. A file takes
 * its name in one step, so it is old or new whenever the program is killed.
 */
#include "write/files/land.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>

/* Each function here that returns an int returns 0, or the error's number. */

static int close_written(FILE *file, int error)
{
    return fclose(file) == 0 || error ? error : errno;
}

static int write_whole(const char *path, const Landing *landing)
{
    const Bytes bytes = landing->file->bytes;
    FILE *file = fopen(path, "wb");
    if (!file)
        return errno;
    /* This fails only on a disk that keeps no permissions. */
    if (landing->replaces)
        chmod(path, (mode_t)landing->mode);
    return close_written(file, fwrite(bytes.data, 1, bytes.size, file) == bytes.size ? 0 : errno);
}

static int copy_contents(FILE *from, FILE *to)
{
    char block[BUFSIZ];
    while (!feof(from)) {
        const size_t size = fread(block, 1, sizeof block, from);
        if (ferror(from) || fwrite(block, 1, size, to) != size)
            return errno;
    }
    return 0;
}

/* The copy keeps the file's time, so that make does not take it for new if it is put back. */
static int copy_old(const Landing *landing)
{
    struct stat status;
    FILE *from = stat(landing->final, &status) == 0 ? fopen(landing->final, "rb") : NULL;
    if (!from)
        return errno;
    FILE *to = fopen(landing->old, "wb");
    const int error = to ? close_written(to, copy_contents(from, to)) : errno;
    fclose(from);
    utime(landing->old, &(struct utimbuf){.actime = status.st_atime, .modtime = status.st_mtime});
    chmod(landing->old, (mode_t)landing->mode);
    return error;
}

static int move_in(Landing *landing, bool may_be_undone)
{
    /* Another run may have removed it. */
    if (landing->file->stale)
        return system_replace(landing->final, landing->old) || errno == ENOENT ? 0 : errno;
    const bool keep_old = landing->replaces && may_be_undone;
    if (keep_old && system_swap(landing->fresh, landing->final)) {
        landing->old = landing->fresh;
        return 0;
    }
    /* Not every system and disk can swap. */
    int error = keep_old ? copy_old(landing) : 0;
    if (!error && !system_replace(landing->fresh, landing->final))
        error = errno;
    return error;
}

static int write_staged(const Landing *landing)
{
    const int error = landing->staging->entered ? 0 : staging_enter(landing->staging);
    return error || landing->file->stale ? error : write_whole(landing->fresh, landing);
}

static void move_back(const Landing *landing)
{
    if (landing->replaces)
        system_replace(landing->old, landing->final);
    else
        remove(landing->final);
}

/* Takes nothing from an arena, so that running out of memory can't leave a temporary file. */
static int write_and_move_in(Landing *landings, size_t count, size_t *failed)
{
    int error = 0;
    size_t written = 0, moved = 0;
    for (; !error && written < count; written++)
        if (landings[written].staging)
            error = write_staged(&landings[ *failed = written]);
    for (; !error && moved < count; moved += !error)
        if (landings[moved].staging)
            error = move_in(&landings[ *failed = moved], moved + 1 < count);
    for (size_t i = 0; i < written; i++) {
        const Landing *landing = &landings[i];
        if (!landing->staging || !landing->staging->entered)
            continue;
        if (i >= moved)
            remove(landing->fresh);
        else if (error)
            move_back(landing);
        if (landing->replaces)
            remove(landing->old);
    }
    for (size_t i = 0; i < written; i++)
        if (landings[i].staging)
            staging_leave(landings[i].staging);
    return error;
}

/* Threads share a process's id, and so can processes in containers that share a folder. */
static void name_temporaries(Arena *arena, const Landings *landings)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const char *run = arena_printf(arena, "%ld-%p-%ld", (long)getpid(), (void *)landings->items,
                                   (long)now.tv_nsec);
    for (size_t i = 0; i < landings->count; i++) {
        Landing *landing = &landings->items[i];
        if (!landing->staging)
            continue;
        landing->fresh = arena_printf(arena, "%s/%s-%zu", landing->staging->path, run, i);
        landing->old = landing->replaces ? arena_printf(arena, "%s.old", landing->fresh) : NULL;
    }
}

bool land_files(Work *work, const OutputFiles *files, const PathList *inputs, bool force)
{
    Landings landings = {0};
    if (!place_files(work, files, inputs, force, &landings))
        return false;
    name_temporaries(work->arena, &landings);
    /* A pipe can block, so these go first, while a signal can still end the program. */
    for (size_t i = 0; i < landings.count; i++) {
        const Landing *landing = &landings.items[i];
        const int error = landing->staging ? 0 : write_whole(landing->final, landing);
        if (error)
            return cannot_write(work, landing->file->path, error);
    }
    size_t failed = 0;
    void *signals = system_hold_signals(work->arena);
    const int error = write_and_move_in(landings.items, landings.count, &failed);
    system_release_signals(signals);
    return !error || cannot_write(work, landings.items[failed].file->path, error);
}
