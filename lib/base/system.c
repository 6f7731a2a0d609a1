/* For renameat2 and madvise. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-*) */
#define _GNU_SOURCE

#include "base/system.h"

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <windows.h>

int system_cores(void)
{
    SYSTEM_INFO info;
    GetSystemInfo(&info);
    return (int)info.dwNumberOfProcessors;
}

unsigned long system_user(void)
{
    return 0;
}

bool system_make_folder(const char *path)
{
    return mkdir(path) == 0;
}

bool system_is_folder(const char *path)
{
    const DWORD kind = FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT;
    return (GetFileAttributesA(path) & kind) == FILE_ATTRIBUTE_DIRECTORY;
}

bool system_replace(const char *from, const char *to)
{
    const bool moved = MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING);
    errno = GetLastError() == ERROR_FILE_NOT_FOUND ? ENOENT : EACCES;
    return moved;
}

bool system_swap(const char *a, const char *b)
{
    (void)a;
    (void)b;
    errno = ENOSYS;
    return false;
}

const char *system_link_target(Arena *arena, const char *path)
{
    (void)arena;
    (void)path;
    return NULL;
}

/* Those who share the folder forbid its deletion, and one who wants it alone asks for that. */
bool system_lock_folder(const char *path, LockKind kind, FolderLock *lock)
{
    const bool alone = kind == LOCK_ALONE;
    const HANDLE folder =
        CreateFileA(path, alone ? DELETE : FILE_LIST_DIRECTORY,
                    FILE_SHARE_READ | FILE_SHARE_WRITE | (alone ? FILE_SHARE_DELETE : 0), NULL,
                    OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT, NULL);
    *lock = (FolderLock)folder;
    if (folder != INVALID_HANDLE_VALUE)
        return true;
    if (!alone)
        Sleep(1);
    errno = EAGAIN;
    return false;
}

void system_unlock_folder(FolderLock lock)
{
    CloseHandle((HANDLE)lock);
}

const char *system_file_identity(Arena *arena, const char *path)
{
    char full[MAX_PATH];
    return access(path, F_OK) == 0 && _fullpath(full, path, sizeof full)
               ? CharLowerA(arena_string(arena, full))
               : NULL;
}

void *system_hold_signals(Arena *arena)
{
    SetConsoleCtrlHandler(NULL, TRUE);
    return arena;
}

void system_release_signals(void *held)
{
    (void)held;
    SetConsoleCtrlHandler(NULL, FALSE);
}

#else
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/mman.h>

int system_cores(void)
{
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 0 ? (int)cores : 1;
}

unsigned long system_user(void)
{
    return geteuid();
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

#endif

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
