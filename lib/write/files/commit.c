/*
 * Writes each file under a temporary name, and moves them in once all are complete. A file takes
 * its name in one step, so it is old or new whenever the program is killed.
 */
#include "write/files/destination.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>

/* Each function here that returns an int returns 0, or the error's number. */

/*
 * ---- The staging folder ----
 *
 * Outputs are made in a hidden folder beside them, which every run that writes there shares. Each
 * run holds a shared lock on it, which ends with its process. So a run that can lock it alone knows
 * that anything in it was left by a run that was killed, and may be removed.
 */

/* Removes a file, or a folder and what is `levels` deep in it. `path` has room for their names. */
// NOLINTNEXTLINE(misc-no-recursion): `levels` bounds it
static void remove_tree(char *path, int levels)
{
    if (system_remove(path) || !levels || !system_is_folder(path))
        return;
    DIR *folder = opendir(path);
    if (!folder)
        return;
    char *const end = path + strlen(path);
    for (const struct dirent *entry; (entry = readdir(folder));) {
        snprintf(end, 1 + LONGEST_NAME + 1, "/%.*s", LONGEST_NAME, entry->d_name);
        if (strcmp(end, "/.") != 0 && strcmp(end, "/..") != 0)
            remove_tree(path, levels - 1);
    }
    *end = 0;
    closedir(folder);
    rmdir(path);
}

static void remove_if_unused(const Staging *staging)
{
    FolderLock lock;
    if (!system_lock_folder(staging->path, LOCK_ALONE, &lock))
        return;
    if (rmdir(staging->path) != 0) {
        memcpy(staging->leftover, staging->path, strlen(staging->path) + 1);
        remove_tree(staging->leftover, STAGING_LEVELS);
    }
    system_unlock_folder(lock);
}

static int staging_enter(Staging *staging)
{
    enum { MOST_TRIES = 10000 };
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

static void staging_leave(Staging *staging)
{
    if (!staging->entered)
        return;
    staging->entered = false;
    system_unlock_folder(staging->lock);
    remove_if_unused(staging);
}

/* ---- Writing and moving ---- */

static int close_written(FILE *file, int error)
{
    return fclose(file) == 0 || error ? error : errno;
}

static int write_whole(const char *path, const Destination *destination)
{
    const Bytes bytes = destination->file->bytes;
    FILE *file = fopen(path, "wb");
    if (!file)
        return errno;
    setvbuf(file, NULL, _IONBF, 0);
    /* This fails only on a disk that keeps no permissions. */
    if (destination->replaces)
        chmod(path, (mode_t)destination->mode);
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
static int copy_old(const Destination *destination)
{
    struct stat status;
    FILE *from =
        system_status(destination->final, &status) ? system_open(destination->final) : NULL;
    if (!from)
        return errno;
    FILE *to = fopen(destination->old, "wb");
    const int error = to ? close_written(to, copy_contents(from, to)) : errno;
    fclose(from);
    utime(destination->old,
          &(struct utimbuf){.actime = status.st_atime, .modtime = status.st_mtime});
    chmod(destination->old, (mode_t)destination->mode);
    return error;
}

static int move_in(Destination *destination, bool may_be_undone)
{
    /* Another run may have removed it. */
    if (destination->file->stale)
        return system_replace(destination->final, destination->old) || errno == ENOENT ? 0 : errno;
    const bool keep_old = destination->replaces && may_be_undone;
    if (keep_old && system_swap(destination->fresh, destination->final)) {
        destination->old = destination->fresh;
        return 0;
    }
    /* Not every system and disk can swap. */
    int error = keep_old ? copy_old(destination) : 0;
    if (!error && !system_replace(destination->fresh, destination->final))
        error = errno;
    return error;
}

/*
 * Only the disk knows which names it takes for one: G.h and g.h on Windows, on most Macs and on a
 * DOS disk anywhere. A fresh file's name ends with its output's, so two such outputs meet there.
 */
static int check_name(const Destination *destination)
{
    return access(destination->fresh, F_OK) == 0 ? NAME_IS_TAKEN : 0;
}

static int write_fresh(const Destination *destination)
{
    const int error = check_name(destination);
    return error ? error : write_whole(destination->fresh, destination);
}

static bool needs_fresh(const Destination *destination)
{
    return !destination->file->stale && !destination->is_current;
}

static int write_staged(const Destination *destination)
{
    const int error = destination->staging->entered ? 0 : staging_enter(destination->staging);
    return error || !needs_fresh(destination) ? error : write_fresh(destination);
}

static void move_back(const Destination *destination)
{
    if (destination->replaces)
        system_replace(destination->old, destination->final);
    else
        system_remove(destination->final);
}

static bool is_staged(const Destination *destination)
{
    return destination->staging && !destination->is_current;
}

/* Takes nothing from an arena, so that running out of memory can't leave a temporary file. */
static int write_and_move_in(Destination *destinations, size_t count, size_t *failed)
{
    int error = 0;
    size_t written = 0, moved = 0;
    for (; !error && written < count; written++)
        if (destinations[written].staging)
            error = write_staged(&destinations[ *failed = written]);
    for (size_t i = 0; !error && i < count; i++)
        if (destinations[i].staging && !needs_fresh(&destinations[i]))
            error = check_name(&destinations[ *failed = i]);
    for (; !error && moved < count; moved += !error)
        if (is_staged(&destinations[moved]))
            error = move_in(&destinations[ *failed = moved], moved + 1 < count);
    for (size_t i = 0; i < written; i++) {
        const Destination *destination = &destinations[i];
        if (!is_staged(destination) || !destination->staging->entered)
            continue;
        if (i >= moved)
            system_remove(destination->fresh);
        else if (error)
            move_back(destination);
        if (destination->replaces)
            system_remove(destination->old);
    }
    /* Make must see that these are up to date. */
    for (size_t i = 0; !error && i < count; i++)
        if (destinations[i].is_current)
            system_touch(destinations[i].final);
    for (size_t i = 0; i < written; i++)
        if (destinations[i].staging)
            staging_leave(destinations[i].staging);
    return error;
}

/* Threads share a process's id, and so can processes in containers that share a folder. */
static const char *name_of_run(Arena *arena)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return arena_printf(arena, "%ld-%p-%ld", (long)getpid(), (void *)arena, (long)now.tv_nsec);
}

static void name_temporaries(Arena *arena, const Destinations *destinations)
{
    enum { LONGEST_KEPT_NAME = 96 }; /* with the run's, it fits eCryptfs, whose limit is 143 */
    const char *run = name_of_run(arena);
    for (size_t i = 0; i < destinations->count; i++) {
        Destination *destination = &destinations->items[i];
        if (!destination->staging)
            continue;
        const char *start = arena_printf(arena, "%s/%s", destination->staging->path, run);
        const char *name = path_name(destination->final);
        destination->fresh = strlen(name) <= LONGEST_KEPT_NAME
                                 ? arena_printf(arena, "%s+%s", start, name)
                                 : arena_printf(arena, "%s-%zu", start, i);
        destination->old =
            destination->replaces ? arena_printf(arena, "%s-%zu.old", start, i) : NULL;
    }
}

bool files_commit(Work *work, const OutputFiles *files, const PathList *inputs, bool force)
{
    Destinations destinations = {0};
    if (!find_destinations(work, files, inputs, force, &destinations))
        return false;
    name_temporaries(work->arena, &destinations);
    /* A pipe can block, so these go first, while a signal can still end the program. */
    LIST_EACH (const Destination, destination, destinations) {
        const int error = destination->staging ? 0 : write_whole(destination->final, destination);
        if (error)
            return cannot_write(work, destination->file->path, error);
    }
    size_t failed = 0;
    void *signals = system_hold_signals(work->arena);
    const int error = write_and_move_in(destinations.items, destinations.count, &failed);
    system_release_signals(signals);
    return !error || cannot_write(work, destinations.items[failed].file->path, error);
}

/* ---- A new folder ---- */

/* Takes nothing from an arena. The staging folder's last user removes whatever this leaves. */
static bool write_folder(Staging *staging, const char *fresh, const char *final,
                         const Destinations *destinations)
{
    bool written = staging_enter(staging) == 0 && system_make_folder(fresh);
    LIST_EACH (const Destination, destination, *destinations)
        written = written && write_fresh(destination) == 0;
    written = written && rename(fresh, final) == 0;
    staging_leave(staging);
    return written;
}

bool files_commit_new_folder(Work *work, const OutputFiles *files, const char *folder)
{
    Arena *arena = work->arena;
    const size_t length = strlen(folder);
    const char *final = folder;
    for (size_t end = length; end && path_is_slash(folder[end - 1]);)
        final = arena_text(arena, folder, --end);
    if (!*final || access(final, F_OK) == 0 || system_link_target(arena, final))
        return false;
    Staging *staging = staging_beside(arena, final);
    const char *fresh = arena_printf(arena, "%s/%s", staging->path, name_of_run(arena));
    Destinations destinations = {0};
    LIST_EACH (const OutputFile, file, *files) {
        const char *name = path_name(file->path);
        if (name != file->path + length + 1 || system_name_fault(file->path))
            return false;
        *LIST_ADD(arena, &destinations) =
            (Destination){file, .fresh = arena_printf(arena, "%s/%s", fresh, name)};
    }
    void *signals = system_hold_signals(arena);
    const bool written = write_folder(staging, fresh, final, &destinations);
    system_release_signals(signals);
    return written;
}
