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

bool system_make_folder(const char *path)
{
    return mkdir(path) == 0;
}

bool system_replace(const char *from, const char *to)
{
    errno = EACCES;
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING);
}

const char *system_real_path(Arena *arena, const char *path)
{
    char full[MAX_PATH];
    return access(path, F_OK) == 0 && _fullpath(full, path, sizeof full)
               ? arena_text(arena, full, strlen(full))
               : NULL;
}

const char *system_file_identity(Arena *arena, const char *path)
{
    char *full = (char *)system_real_path(arena, path);
    return full ? CharLowerA(full) : NULL;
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
#include <limits.h>
#include <signal.h>

int system_cores(void)
{
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 0 ? (int)cores : 1;
}

bool system_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool system_replace(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

const char *system_real_path(Arena *arena, const char *path)
{
    char full[PATH_MAX];
    if (realpath(path, full))
        return arena_text(arena, full, strlen(full));
    if (errno == ENOMEM)
        arena_fail(arena);
    return NULL;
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
