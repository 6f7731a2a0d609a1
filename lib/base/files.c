#include "base/files.h"
#include "base/system.h"

#include "base/limits.h"
#include "base/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
static const bool is_windows = true;
static const char SLASHES[] = "/\\";
#else
static const bool is_windows = false;
static const char SLASHES[] = "/";
#endif

bool path_is_slash(char c)
{
    return c && strchr(SLASHES, c);
}

size_t path_root_length(const char *path)
{
    const char *rest = path;
    if (is_windows && path[0] && path[1] == ':') {
        rest += 2;
    } else if (is_windows && strspn(path, SLASHES) == 2) {
        rest += 2 + strcspn(path + 2, SLASHES);
        rest += path_is_slash(*rest);
        rest += strcspn(rest, SLASHES);
    }
    return (size_t)(rest - path) + path_is_slash(*rest);
}

const char *path_name(const char *path)
{
    path += path_root_length(path);
    for (const char *slash; (slash = strpbrk(path, SLASHES));)
        path = slash + 1;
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
           (path[0] && path[1] == ':' && (is_windows || path[2] == '/' || path[2] == '\\'));
}

const char *path_beside(Arena *arena, const char *file, const char *path)
{
    const int folder = path_is_absolute(path) ? 0 : (int)(path_name(file) - file);
    char *joined = arena_printf(arena, "%.*s%s", folder, file, path);
    for (char *slash = joined + (is_windows ? 0 : folder); (slash = strchr(slash, '\\'));)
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

static int by_name(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* Sorted, so that a tie falls the same way on every machine. */
PathList folder_names(Arena *arena, const char *path, const char *except)
{
    PathList names = system_list_folder(arena, path);
    const size_t count = names.count;
    names.count = 0;
    for (size_t i = 0; i < count; i++)
        if (names.items[i][0] != '.' && strcmp(names.items[i], except) != 0)
            names.items[names.count++] = names.items[i];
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
    const char *found = arena_text(arena, path, path_root_length(path));
    for (const char *rest = path + strlen(found); *rest;) {
        const size_t length = strcspn(rest, SLASHES), slashes = strspn(rest + length, SLASHES);
        const char *name = arena_text(arena, rest, length);
        if (length && access(arena_printf(arena, "%s%s", found, name), F_OK) != 0)
            name = near_name(arena, found, name, named_in ? path_name(named_in) : "");
        if (!name)
            return NULL;
        found = arena_printf(arena, "%s%s%.*s", found, name, slashes > 0, rest + length);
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
    return *held = system_open(path);
}

const char *file_error_text(int error)
{
    return is_windows && error == EBUSY ? "Another program has it open" : strerror(error);
}

static bool cannot_read(Work *work, const char *path, Place named_at, int error)
{
    if (error == ENOMEM)
        arena_fail(work->arena);
    if (named_at.file)
        work_error(work, named_at, "can't read %s: %s", path, file_error_text(error));
    else
        work_error(work, place_in(path), "can't read it: %s", file_error_text(error));
    if (error != ENOENT || !work->latest)
        return false;
    const char *meant = path_suggest(work->scratch, path, named_at.file);
    if (!meant)
        return named_at.file && work_hint(work, "a path counts from the folder of %s%s",
                                          named_at.file, is_windows ? "" : ", and capitals matter");
    /* As the file that names it would have to write it. */
    const char *folder = named_at.file ? path_beside(work->scratch, named_at.file, "") : "";
    const size_t skipped = text_starts_with(meant, folder) ? strlen(folder) : 0;
    return work_hint(work, "did you mean \"%s\"?", meant + skipped);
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
