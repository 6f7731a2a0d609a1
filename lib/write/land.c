/* Writes each file under a temporary name beside it, and renames them once all are complete. */
#include "base/system.h"
#include "base/table.h"
#include "write/write.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct Landing {
    const OutputFile *file;
    const char *final;     /* through any link */
    const char *temporary; /* null for a device or a pipe, which is written as it is */
    const char *old;       /* where the file that it replaces waits until all have landed */
} Landing;

static bool cannot_write(Work *work, const char *path, int error)
{
    if (error == ENOMEM)
        arena_fail(work->arena);
    work_error(work, place_in(path), "can't write it: %s", strerror(error));
    return error == ENOENT && work_hint(work, "make its folder first");
}

static bool is_generated(Arena *arena, const char *path)
{
    char start[sizeof GENERATED_BY + 4] = {0};
    FILE *file = fopen(path, "rb");
    if (!file && errno == ENOMEM)
        arena_fail(arena);
    const bool read = file && fread(start, 1, sizeof start - 1, file);
    if (file)
        fclose(file);
    return read && strstr(start, GENERATED_BY);
}

static bool prepare(Work *work, Landing *landing, size_t number, const Table *inputs,
                    Table *outputs)
{
    Arena *arena = work->arena;
    const char *path = landing->file->path, *identity = system_file_identity(arena, path);
    size_t found;
    if (identity && table_get(inputs, identity, &found)) {
        work_error(work, place_in(path), "this output is one of the inputs");
        return work_hint(work, "give the output another name");
    }
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    if (exists && S_ISDIR(status.st_mode))
        return cannot_write(work, path, EISDIR);
    if (exists && landing->file->unasked && !is_generated(arena, path)) {
        work_error(work, place_in(path),
                   "--split would write over this file, which sprc didn't make");
        return work_hint(work, "move it, or give the output another name");
    }
    landing->final = path;
    if (exists && !S_ISREG(status.st_mode))
        return true;
    const char *real = exists ? system_real_path(arena, path) : NULL;
    landing->final = real ? real : path;
    const char *name = path_name(landing->final);
    const char *folder = arena_text(arena, landing->final, (size_t)(name - landing->final));
    const char *folder_identity = system_file_identity(arena, *folder ? folder : ".");
    if (folder_identity &&
        table_put(outputs, arena_printf(arena, "%s/%s", folder_identity, name), number) != number)
        return work_error(work, place_in(path), "two outputs have this name");
    landing->temporary = arena_printf(arena, "%s.sprc-%ld-%zu.tmp", folder, (long)getpid(), number);
    landing->old = exists ? arena_printf(arena, "%s.old", landing->temporary) : NULL;
    return true;
}

/* Returns 0, or the error's number. */
static int write_whole(const char *path, Bytes bytes)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return errno;
    const int error = fwrite(bytes.data, 1, bytes.size, file) == bytes.size ? 0 : errno;
    return fclose(file) == 0 || error ? error : errno;
}

/* Returns 0, or the error's number. An old file that can't be replaced is put back. */
static int move_in(const Landing *landing, bool may_be_undone)
{
    const bool keep = may_be_undone && landing->old;
    if (keep && !system_replace(landing->final, landing->old))
        return errno;
    if (system_replace(landing->temporary, landing->final))
        return 0;
    const int error = errno;
    if (keep)
        system_replace(landing->old, landing->final);
    return error;
}

/* Allocates nothing, so that running out of memory can't leave a temporary file. */
static int write_and_rename(const Landing *landings, size_t count, size_t *failed)
{
    int error = 0;
    size_t written = 0, renamed = 0;
    for (; !error && written < count; written++) {
        const Landing *landing = &landings[ *failed = written];
        if (landing->temporary)
            error = write_whole(landing->temporary, landing->file->bytes);
    }
    for (; !error && renamed < count; renamed += !error)
        if (landings[renamed].temporary)
            error = move_in(&landings[ *failed = renamed], renamed + 1 < count);
    for (size_t i = 0; i < written; i++) {
        const Landing *landing = &landings[i];
        if (!landing->temporary)
            continue;
        if (i >= renamed)
            remove(landing->temporary);
        else if (error && landing->old)
            system_replace(landing->old, landing->final);
        else if (error)
            remove(landing->final);
        else if (landing->old && i + 1 < count)
            remove(landing->old);
    }
    return error;
}

bool land_files(Work *work, const OutputFiles *files, const PathList *inputs)
{
    Table input_identities = {.arena = work->arena}, output_names = {.arena = work->arena};
    for (size_t i = 0; i < inputs->count; i++) {
        const char *identity = system_file_identity(work->arena, inputs->items[i]);
        if (identity)
            table_put(&input_identities, identity, i);
    }
    Landing *landings = ARENA_NEW(work->arena, Landing, files->count);
    bool ready = true;
    for (size_t i = 0; i < files->count; i++) {
        landings[i].file = &files->items[i];
        ready &= prepare(work, &landings[i], i, &input_identities, &output_names);
    }
    if (!ready)
        return false;
    /* A pipe can block, so these go first, while a signal can still end the program. */
    for (size_t i = 0; i < files->count; i++) {
        const Landing *landing = &landings[i];
        const int error =
            landing->temporary ? 0 : write_whole(landing->final, landing->file->bytes);
        if (error)
            return cannot_write(work, landing->file->path, error);
    }
    size_t failed = 0;
    void *signals = system_hold_signals(work->arena);
    const int error = write_and_rename(landings, files->count, &failed);
    system_release_signals(signals);
    return !error || cannot_write(work, files->items[failed].path, error);
}

bool make_folders(Work *work, const char *folder)
{
    if (!*folder)
        return work_error(work, (Place){0}, "the folder's name is empty");
    for (size_t end = 0; folder[end++];) {
        if (folder[end] && folder[end] != '/')
            continue;
        const char *path = arena_text(work->arena, folder, end);
        if (access(path, F_OK) != 0 && !system_make_folder(path))
            return work_error(work, place_in(path), "can't make this folder: %s", strerror(errno));
    }
    return true;
}
