/* Finds where each output goes, and whether what is there now may be lost. */
#include "write/files/destination.h"
#include "base/table.h"
#include "write/files/authorship.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40, PERMISSIONS = 0777, ANYONE_WRITES = 0222 };

typedef struct OutputFolder {
    const char *identity; /* null if it is missing */
    Staging *staging;
} OutputFolder;

typedef struct Placing {
    Work *work;
    bool force;
    Table inputs, outputs, folder_numbers;
    LIST(OutputFolder) folders;
} Placing;

bool cannot_write(Work *work, const char *path, int error)
{
    if (error == ENOMEM)
        arena_fail(work->arena);
    if (error == NAME_IS_TAKEN) {
        work_error(work, place_in(path), "two outputs have this name");
        return work_hint(work,
                         "give one of them another; some disks take A.h and a.h for one name");
    }
    return work_error(work, place_in(path), "can't write it: %s", file_error_text(error));
}

static const char *folder_of(Arena *arena, const char *path)
{
    return arena_text(arena, path, (size_t)(path_name(path) - path));
}

/* Where a chain of links ends, whether or not anything is there. A loop ends on a link. */
static const char *through_links(Arena *arena, const char *path)
{
    const char *target;
    for (int links = 0; links < MOST_LINKS && (target = system_link_target(arena, path)); links++)
        path =
            *target == '/' ? target : arena_printf(arena, "%s%s", folder_of(arena, path), target);
    return path;
}

/* Returns 0, or the error's number. The file stays open until the buffer's arena is cleared. */
static int read_start(const char *path, size_t most, Buffer *contents)
{
    FILE *file = file_open(contents->arena, path);
    /* Another run may have replaced it since it was last looked at. */
    struct stat status;
    if (!file || fstat(fileno(file), &status) != 0)
        return errno;
    const size_t size = (uintmax_t)status.st_size < most ? (size_t)status.st_size : most;
    setvbuf(file, NULL, _IONBF, 0);
    contents->size = fread(buffer_room(contents, size), 1, size, file);
    return ferror(file) ? errno : 0;
}

/* Why the file that is there should stay; or null. If it is read whole, this sets `is_current`. */
static const char *reason_to_keep(Work *work, Destination *destination)
{
    Buffer contents = {.arena = work->scratch};
    const Bytes wanted = destination->file->bytes;
    const size_t most = authorship_bytes_needed(destination->file);
    const int error = read_start(destination->final, most, &contents);
    destination->is_current = !error && wanted.size && wanted.size < most &&
                              contents.size == wanted.size &&
                              memcmp(contents.data, wanted.data, wanted.size) == 0;
    const Authorship author =
        error ? AUTHOR_UNSURE : authorship_of(work, destination->file, &contents);
    arena_clear(work->scratch);
    if (error == ENOMEM)
        arena_fail(work->arena);
    if (error)
        return arena_printf(work->arena, "can't see whether sprc wrote this file: %s",
                            file_error_text(error));
    if (author == AUTHOR_EDITED)
        return "this file was changed after sprc wrote it";
    if (author == AUTHOR_FOREIGN ||
        (author == AUTHOR_UNSURE && is_name_of_source(destination->final)))
        return "sprc did not write this file, or it was changed since";
    if (author == AUTHOR_UNSURE && destination->file->is_named_by_input)
        return "an input names this palette, and only a .gpl shows whether sprc wrote it";
    if (author == AUTHOR_UNSURE && !(destination->mode & ANYONE_WRITES))
        return "this file is read-only, and may not be one that sprc wrote";
    return NULL;
}

static bool may_replace(const Placing *placing, Destination *destination)
{
    Work *work = placing->work;
    const char *path = destination->file->path;
    const char *reason = placing->force ? NULL : reason_to_keep(work, destination);
    if (!reason)
        return true;
    work_tell_reading(work, path); /* so that a watcher sees it moved away */
    work_error(work, place_in(path), "%s", reason);
    if (destination->final != path)
        return work_hint(work, "it is a link to %s: write elsewhere, or replace that with --force",
                         destination->final);
    return work_hint(work, "move it or write elsewhere, or replace it with --force");
}

static bool is_input(const Placing *placing, const char *path)
{
    const char *identity = system_file_identity(placing->work->arena, path);
    return identity && table_get(&placing->inputs, identity, NULL);
}

Staging *staging_beside(Arena *arena, const char *path)
{
    Staging *staging = ARENA_NEW(arena, Staging, 1);
    /* One for each user, who might not be allowed into another's. */
    staging->path = arena_printf(arena, "%s.sprc-%lu.tmp", folder_of(arena, path), system_user());
    staging->leftover = ARENA_NEW(
        arena, char, strlen(staging->path) + (size_t)STAGING_LEVELS * (1 + LONGEST_NAME) + 1);
    return staging;
}

static OutputFolder output_folder(Placing *placing, const char *path)
{
    Arena *arena = placing->work->arena;
    const char *folder = folder_of(arena, path);
    const size_t number = table_put(&placing->folder_numbers, folder, placing->folders.count);
    if (number == placing->folders.count)
        *LIST_ADD(arena, &placing->folders) = (OutputFolder){
            system_file_identity(arena, *folder ? folder : "."), staging_beside(arena, path)};
    return placing->folders.items[number];
}

/* False if an earlier output has this place, under any path. */
static bool claim_name(Placing *placing, OutputFolder folder, const char *path)
{
    const size_t number = placing->outputs.count;
    const char *key = arena_printf(placing->work->arena, "%s/%s", folder.identity, path_name(path));
    return table_put(&placing->outputs, key, number) == number;
}

static bool place_output(Placing *placing, Destination *destination)
{
    Work *work = placing->work;
    const char *path = destination->final = destination->file->path;
    const char *fault = system_name_fault(path);
    if (fault) {
        work_error(work, place_in(path), "%s", fault);
        return work_hint(work, "give the output another name");
    }
    struct stat status;
    const bool exists = system_status(path, &status);
    if (!exists && errno != ENOENT)
        return cannot_write(work, path, errno);
    if (exists && is_input(placing, path)) {
        work_error(work, place_in(path), "this output is one of the inputs");
        return work_hint(work, "give the output another name or folder");
    }
    if (exists && !S_ISREG(status.st_mode))
        return !S_ISDIR(status.st_mode) || cannot_write(work, path, EISDIR);
    const char *final = through_links(work->arena, path);
    /* /dev/stdout can lead to an open file that has no name. */
    if (exists && final != path && access(final, F_OK) != 0)
        return true;
    const OutputFolder folder = output_folder(placing, final);
    if (!folder.identity) {
        cannot_write(work, path, ENOENT);
        return work_hint(work, "make the folder %s first", folder_of(work->arena, final));
    }
    if (!claim_name(placing, folder, final))
        return cannot_write(work, path, NAME_IS_TAKEN);
    destination->final = final;
    destination->staging = folder.staging;
    destination->replaces = exists;
    destination->mode = exists ? status.st_mode & PERMISSIONS : 0;
    /* An empty file holds nothing to lose. */
    return !exists || !status.st_size || may_replace(placing, destination);
}

/* Nobody asked for this file to go, so --force counts for nothing, and a link is left alone. */
static bool place_stale(Placing *placing, Destination *destination)
{
    Work *work = placing->work;
    const char *path = destination->final = destination->file->path;
    struct stat status;
    if (!system_status(path, &status) || !S_ISREG(status.st_mode) || !status.st_size ||
        system_link_target(work->arena, path) || is_input(placing, path))
        return false;
    const OutputFolder folder = output_folder(placing, path);
    destination->staging = folder.staging;
    destination->replaces = true;
    return folder.identity && claim_name(placing, folder, path) &&
           !reason_to_keep(work, destination);
}

bool find_destinations(Work *work, const OutputFiles *files, const PathList *inputs, bool force,
                       Destinations *destinations)
{
    Arena *arena = work->arena;
    const Table empty = {.arena = arena};
    Placing placing = {work, force, empty, empty, empty, {0}};
    for (size_t i = 0; i < inputs->count; i++) {
        const char *identity = system_file_identity(arena, inputs->items[i]);
        if (identity)
            table_put(&placing.inputs, identity, i);
    }
    bool ready = true;
    for (size_t i = 0; i < files->count; i++) {
        Destination destination = {.file = &files->items[i]};
        if (destination.file->stale)
            continue;
        ready &= place_output(&placing, &destination);
        *LIST_ADD(arena, destinations) = destination;
    }
    /* The last first, so that a run that is killed leaves no gap in a numbered series. */
    for (size_t i = files->count; ready && i--;) {
        Destination destination = {.file = &files->items[i]};
        if (destination.file->stale && place_stale(&placing, &destination))
            *LIST_ADD(arena, destinations) = destination;
    }
    return ready;
}

void add_stale_series(Arena *arena, OutputFiles *files, OutputRole role, const char *start,
                      size_t number, const char *ending)
{
    for (;; number++) {
        const char *path = arena_printf(arena, "%s_%zu%s", start, number, ending);
        if (access(path, F_OK) != 0)
            return;
        *LIST_ADD(arena, files) = (OutputFile){.path = path, .role = role, .stale = true};
    }
}

bool make_folders(Work *work, const char *folder)
{
    if (!*folder)
        return work_error(work, (Place){0}, "the folder's name is empty");
    const char *fault = system_name_fault(folder);
    if (fault)
        return work_error(work, place_in(folder), "%s", fault);
    for (size_t end = path_root_length(folder); folder[end++];) {
        if (folder[end] && !path_is_slash(folder[end]))
            continue;
        const char *path = arena_text(work->arena, folder, end);
        /* Another run can make it first. */
        if (access(path, F_OK) != 0 && !system_make_folder(through_links(work->arena, path)) &&
            (errno != EEXIST || access(path, F_OK) != 0))
            return work_error(work, place_in(path), "can't make this folder: %s",
                              file_error_text(errno));
    }
    return true;
}
