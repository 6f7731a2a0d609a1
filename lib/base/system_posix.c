/* For renameat2 and madvise. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-*) */
#define _GNU_SOURCE

#include "base/system.h"

#ifndef _WIN32
#include "base/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>
#include <utime.h>

int system_cores(void)
{
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 0 ? (int)cores : 1;
}

unsigned long system_user(void)
{
    return geteuid();
}

bool system_status(const char *path, struct stat *status)
{
    return stat(path, status) == 0;
}

FILE *system_open(const char *path)
{
    return fopen(path, "rb");
}

void system_touch(const char *path)
{
    utime(path, NULL);
}

bool system_remove(const char *path)
{
    return remove(path) == 0;
}

bool system_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool system_is_folder(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static void close_folder(void *folder)
{
    closedir(folder);
}

PathList system_list_folder(Arena *arena, const char *path)
{
    PathList names = {0};
    void **held = arena_add_cleanup(arena, close_folder);
    DIR *folder = *held = opendir(*path ? path : ".");
    if (!folder && errno == ENOMEM)
        arena_fail(arena);
    if (!folder)
        return names;
    for (const struct dirent *entry; (entry = readdir(folder));)
        *LIST_ADD(arena, &names) = arena_string(arena, entry->d_name);
    closedir(folder);
    *held = NULL;
    return names;
}

bool system_replace(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool system_swap(const char *a, const char *b)
{
#if defined(RENAME_EXCHANGE)
    return renameat2(AT_FDCWD, a, AT_FDCWD, b, RENAME_EXCHANGE) == 0;
#elif defined(RENAME_SWAP)
    return renamex_np(a, b, RENAME_SWAP) == 0;
#else
    (void)a;
    (void)b;
    errno = ENOSYS;
    return false;
#endif
}

const char *system_absolute_path(Arena *arena, const char *path)
{
    char working[PATH_MAX];
    return path_is_absolute(path) || !getcwd(working, sizeof working)
               ? path
               : arena_printf(arena, "%s/%s", working, path);
}

const char *system_link_target(Arena *arena, const char *path)
{
    char target[PATH_MAX];
    const ssize_t length = readlink(path, target, sizeof target);
    return length > 0 ? arena_text(arena, target, (size_t)length) : NULL;
}

bool system_lock_folder(const char *path, LockKind kind, FolderLock *lock)
{
    const int folder = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (folder < 0) {
        errno = errno == ENOENT ? EAGAIN : errno;
        return false;
    }
    /* A disk that has no locks must still take outputs. */
    const bool locked = flock(folder, kind == LOCK_ALONE ? LOCK_EX | LOCK_NB : LOCK_SH) == 0 ||
                        errno != EWOULDBLOCK;
    /* Whoever had the lock before may have removed the folder. */
    struct stat held, named;
    *lock = folder;
    if (locked && fstat(folder, &held) == 0 && lstat(path, &named) == 0 &&
        held.st_ino == named.st_ino)
        return true;
    close(folder);
    errno = EAGAIN;
    return false;
}

void system_unlock_folder(FolderLock lock)
{
    close((int)lock);
}

const char *system_file_identity(Arena *arena, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return NULL;
    return arena_printf(arena, "%jx:%jx", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
}

const char *system_name_fault(const char *path)
{
    (void)path;
    return NULL;
}

void *system_hold_signals(Arena *arena)
{
    sigset_t all, *before = ARENA_NEW(arena, sigset_t, 1);
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, before);
    return before;
}

void system_release_signals(void *held)
{
    pthread_sigmask(SIG_SETMASK, held, NULL);
}

void system_expect_use(void *memory, size_t size)
{
#ifdef MADV_HUGEPAGE
    const size_t before = (uintptr_t)memory % (size_t)sysconf(_SC_PAGESIZE);
    madvise((char *)memory - before, before + size, MADV_HUGEPAGE);
#else
    (void)memory;
    (void)size;
#endif
}

#endif
