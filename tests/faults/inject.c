#include "inject.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

static Fault armed = FAULT_COUNT;
static atomic_long chances;
static FILE *output;
static _Thread_local bool is_first_thread;

void inject_arm(Fault fault, long nth)
{
    chances = nth;
    is_first_thread = true;
    armed = fault;
}

bool inject_disarm(void)
{
    armed = FAULT_COUNT;
    return chances <= 0;
}

static bool strikes(Fault fault, int error)
{
    if (fault != armed || --chances != 0)
        return false;
    errno = error;
    return true;
}

static void offer_signal(void)
{
    if (strikes(FAULT_SIGNAL, 0))
        kill(getpid(), SIGTERM);
    if (strikes(FAULT_KILL, 0))
        raise(SIGKILL);
    if (strikes(FAULT_STOP, 0))
        raise(SIGSTOP);
}

/* The linker and the C library choose these names. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-*) */
#ifdef SANITIZED
#define NEXT(call) __interceptor_##call
enum { STARVE_ANY_THREAD = 0 }; /* the sanitizer itself dies if a starting thread is starved */
#else
#define NEXT(call) __libc_##call
enum { STARVE_ANY_THREAD = 1 };
#endif

/* The sanitizer allocates before it is ready to check anything. */
#define UNCHECKED __attribute__((no_sanitize("address", "undefined")))

void *NEXT(malloc)(size_t size);
void *NEXT(calloc)(size_t count, size_t size);
void *NEXT(realloc)(void *old, size_t size);
FILE *__real_fopen(const char *path, const char *mode);
size_t __real_fwrite(const void *data, size_t size, size_t count, FILE *file);
int __real_fclose(FILE *file);
int __real_rename(const char *from, const char *to);
int __real_renameat2(int from_folder, const char *from, int to_folder, const char *to,
                     unsigned flags);
int __real_remove(const char *path);

UNCHECKED static bool starved(void)
{
    return armed == FAULT_MEMORY && (STARVE_ANY_THREAD || is_first_thread) &&
           strikes(FAULT_MEMORY, ENOMEM);
}

UNCHECKED void *malloc(size_t size)
{
    return starved() ? NULL : NEXT(malloc)(size);
}

UNCHECKED void *calloc(size_t count, size_t size)
{
    return starved() ? NULL : NEXT(calloc)(count, size);
}

UNCHECKED void *realloc(void *old, size_t size)
{
    return starved() ? NULL : NEXT(realloc)(old, size);
}

FILE *__wrap_fopen(const char *path, const char *mode)
{
    offer_signal();
    if (*mode != 'w')
        return __real_fopen(path, mode);
    if (strikes(FAULT_SIZE, 0)) {
        struct rlimit limit;
        getrlimit(RLIMIT_FSIZE, &limit);
        limit.rlim_cur = 96; /* room for the message, but not for an output */
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    return output = strikes(FAULT_FOLDER, EACCES) ? NULL : __real_fopen(path, mode);
}

size_t __wrap_fwrite(const void *data, size_t size, size_t count, FILE *file)
{
    offer_signal();
    const bool full = armed == FAULT_DISK && file == output && strikes(FAULT_DISK, ENOSPC);
    return full ? 0 : __real_fwrite(data, size, count, file);
}

int __wrap_fclose(FILE *file)
{
    offer_signal();
    const bool written = armed == FAULT_DISK && file == output;
    if (written)
        output = NULL;
    const int result = __real_fclose(file);
    return written && strikes(FAULT_DISK, ENOSPC) ? EOF : result;
}

int __wrap_rename(const char *from, const char *to)
{
    offer_signal();
    return strikes(FAULT_RENAME, EBUSY) ? -1 : __real_rename(from, to);
}

/* With NO_SWAP set, the disk is one that can't swap two files. */
int __wrap_renameat2(int from_folder, const char *from, int to_folder, const char *to,
                     unsigned flags)
{
    offer_signal();
    errno = EINVAL;
    return getenv("NO_SWAP") || strikes(FAULT_RENAME, EBUSY)
               ? -1
               : __real_renameat2(from_folder, from, to_folder, to, flags);
}

int __wrap_remove(const char *path)
{
    offer_signal();
    return __real_remove(path);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-*) */
