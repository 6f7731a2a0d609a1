#include "base/files.h"

#include "base/limits.h"

#include <errno.h>
#include <stdio.h>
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

const char *path_beside(Arena *arena, const char *file, const char *path)
{
    const bool absolute = path[0] == '/' || path[0] == '\\' ||
                          (path[0] && path[1] == ':' && (path[2] == '/' || path[2] == '\\'));
    const int folder = absolute ? 0 : (int)(path_name(file) - file);
    char *joined = arena_printf(arena, "%.*s%s", folder, file, path);
    for (char *slash = joined + folder; (slash = strchr(slash, '\\'));)
        *slash = '/';
    return joined;
}

static void close_file(void *file)
{
    fclose(file);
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
    void **held = arena_add_cleanup(arena, close_file);
    FILE *file = *held = fopen(path, "rb");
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
    fclose(file);
    *held = NULL;
    if (error)
        return cannot_read(work, path, named_at, error);
    if (too_large)
        return work_error(work, place_in(path), "the file is past the limit of %d MB",
                          MAX_FILE_BYTES >> 20);
    buffer_string(&buffer);
    *contents = buffer_bytes(&buffer);
    return true;
}
