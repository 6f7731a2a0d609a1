#include "base/files.h"
#include "base/system.h"

#include "base/limits.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
static const char SEPARATORS[] = "/\\:";
#else
static const char SEPARATORS[] = "/";
#endif

const char *path_name(const char *path)
{
    for (const char *separator; (separator = strpbrk(path, SEPARATORS));)
        path = separator + 1;
    return path;
}

const char *path_ending(const char *path)
{
    const char *name = path_name(path), *dot = strrchr(name, '.');
    return dot ? dot : name + strlen(name);
}

const char *path_stem(Arena *arena, const char *path)
{
    const char *name = path_name(path);
    return arena_text(arena, name, (size_t)(path_ending(name) - name));
}

bool path_has_ending(const char *path, const char *ending)
{
    return strcasecmp(path_ending(path), ending) == 0;
}

bool path_has_any_ending(const char *path, const char *const *endings)
{
    while (*endings && !path_has_ending(path, *endings))
        endings++;
    return *endings;
}

bool path_is_absolute(const char *path)
{
    return path[0] == '/' || path[0] == '\\' ||
           (path[0] && path[1] == ':' && (path[2] == '/' || path[2] == '\\'));
}

const char *path_beside(Arena *arena, const char *file, const char *path)
{
    const int folder = path_is_absolute(path) ? 0 : (int)(path_name(file) - file);
    char *joined = arena_printf(arena, "%.*s%s", folder, file, path);
    for (char *slash = joined + folder; (slash = strchr(slash, '\\'));)
        *slash = '/';
    return joined;
}

/* The file's own, or else its folder's and its name. */
static const char *identity_of(Arena *arena, const char *path)
{
    const char *own = system_file_identity(arena, path), *name = path_name(path);
    const char *folder =
        system_file_identity(arena, arena_printf(arena, "%.*s.", (int)(name - path), path));
    return own ? own : folder ? arena_printf(arena, "%s/%s", folder, name) : path;
}

bool paths_are_one_file(Arena *arena, const char *one, const char *other)
{
    return strcmp(identity_of(arena, one), identity_of(arena, other)) == 0;
}

/* ---- The file that a missing path may have been meant for ---- */

/* Only these are suggested, so that hero.h is not offered in place of hero.png. */
static const char *const input_endings[] = {".png", ".aseprite", ".ase", ".pcx",  ".bmp",  ".gif",
                                            ".lbm", ".iff",      ".bbm", ".ilbm", ".json", ".tmx",
                                            ".tmj", ".gpl",      ".pal", ".act",  ".hex"};

static void close_folder(void *folder)
{
    closedir(folder);
}

static int by_name(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* Sorted, so that a tie falls the same way on every machine. */
PathList folder_names(Arena *arena, const char *path, const char *except)
{
    PathList names = {0};
    void **held = arena_add_cleanup(arena, close_folder);
    DIR *folder = *held = opendir(*path ? path : ".");
    if (!folder && errno == ENOMEM)
        arena_fail(arena);
    if (!folder)
        return names;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (entry->d_name[0] != '.' && strcmp(entry->d_name, except) != 0)
            *LIST_ADD(arena, &names) = arena_string(arena, entry->d_name);
    closedir(folder);
    *held = NULL;
    if (names.count)
        qsort(names.items, names.count, sizeof *names.items, by_name);
    return names;
}

static const char *with_other_ending(Arena *arena, const PathList *names, const char *name)
{
    const char *stem = path_stem(arena, name);
    for (size_t e = 0; e < COUNT_OF(input_endings); e++) {
        for (size_t i = 0; i < names->count; i++) {
            if (!path_has_ending(names->items[i], input_endings[e]))
                continue;
            /* Where endings are hidden, hero.png is easily saved as hero.png.png. */
            const char *other = path_stem(arena, names->items[i]);
            if (strcasecmp(other, stem) == 0 || strcasecmp(other, name) == 0)
                return names->items[i];
        }
    }
    return NULL;
}

static const char *with_other_stem(Arena *arena, const PathList *names, const char *name)
{
    for (size_t i = 0, count = names->count; i < count; i++)
        if (strcasecmp(names->items[i], name) == 0)
            return names->items[i];
    PathList stems = {0}, owners = {0};
    for (size_t i = 0; i < names->count; i++) {
        if (path_has_ending(names->items[i], path_ending(name))) {
            *LIST_ADD(arena, &stems) = path_stem(arena, names->items[i]);
            *LIST_ADD(arena, &owners) = names->items[i];
        }
    }
    *LIST_ADD(arena, &stems) = NULL;
    const char *closest = sprc_suggest(path_stem(arena, name), stems.items);
    for (size_t i = 0; i < owners.count; i++)
        if (stems.items[i] == closest)
            return owners.items[i];
    return NULL;
}

static const char *near_name(Arena *arena, const char *folder, const char *name, const char *except)
{
    const PathList names = folder_names(arena, folder, except);
    const char *respelt = with_other_stem(arena, &names, name);
    if (respelt && strcasecmp(respelt, name) == 0)
        return respelt;
    const char *other = with_other_ending(arena, &names, name);
    return other ? other : respelt;
}

/* An existing path, other than `named_in`, that a missing one may be a slip for; or null. */
static const char *path_suggest(Arena *arena, const char *path, const char *named_in)
{
    const char *found = "";
    for (const char *rest = path; *rest;) {
        const size_t length = strcspn(rest, "/"), slashes = strspn(rest + length, "/");
        const char *name = arena_text(arena, rest, length);
        if (length && access(arena_printf(arena, "%s%s", found, name), F_OK) != 0)
            name = near_name(arena, found, name, named_in ? path_name(named_in) : "");
        if (!name)
            return NULL;
        found = arena_printf(arena, "%s%s%s", found, name, slashes ? "/" : "");
        rest += length + slashes;
    }
    return strcmp(found, path) != 0 && access(found, F_OK) == 0 ? found : NULL;
}

/* ---- Reading ---- */

static void close_file(void *file)
{
    fclose(file);
}

FILE *file_open(Arena *arena, const char *path)
{
    void **held = arena_add_cleanup(arena, close_file);
    return *held = fopen(path, "rb");
}

static bool cannot_read(Work *work, const char *path, Place named_at, int error)
{
    if (error == ENOMEM)
        arena_fail(work->arena);
    if (named_at.file)
        work_error(work, named_at, "can't read %s: %s", path, strerror(error));
    else
        work_error(work, place_in(path), "can't read it: %s", strerror(error));
    if (error != ENOENT || !work->latest)
        return false;
    const char *meant = path_suggest(work->scratch, path, named_at.file);
    if (!meant)
        return named_at.file &&
               work_hint(work, "a path counts from the folder of %s, and capitals matter",
                         named_at.file);
    /* As the file that names it would have to write it. */
    const size_t folder = named_at.file ? (size_t)(path_name(named_at.file) - named_at.file) : 0;
    const bool beside = folder && strncmp(meant, named_at.file, folder) == 0;
    return work_hint(work, "did you mean \"%s\"?", beside ? meant + folder : meant);
}

bool file_exists(const Work *work, const char *path)
{
    work_tell_reading(work, path);
    return access(path, F_OK) == 0;
}

bool file_read(Work *work, Arena *arena, const char *path, Place named_at, Bytes *contents)
{
    work_tell_reading(work, path);
    Arena *while_open = arena_child(arena);
    FILE *file = file_open(while_open, path);
    struct stat status;
    if (!file || fstat(fileno(file), &status) != 0)
        return cannot_read(work, path, named_at, errno);
    /* A pipe has no size, so read until a request falls short. */
    Buffer buffer = {.arena = arena};
    bool too_large = status.st_size > MAX_FILE_BYTES;
    for (size_t wanted = (size_t)status.st_size + 1; !too_large; wanted = buffer.size) {
        const size_t got = fread(buffer_room(&buffer, wanted), 1, wanted, file);
        buffer.size += got;
        too_large = buffer.size > MAX_FILE_BYTES;
        if (got < wanted)
            break;
    }
    const int error = ferror(file) ? errno : 0;
    arena_clear(while_open);
    if (error)
        return cannot_read(work, path, named_at, error);
    if (too_large)
        return work_error(work, place_in(path), "the file is past the limit of %d MB",
                          MAX_FILE_BYTES >> 20);
    buffer_string(&buffer);
    *contents = buffer_bytes(&buffer);
    return true;
}
