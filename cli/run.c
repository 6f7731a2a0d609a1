/* Runs a command: once, or with --watch whenever its files change. Each run has its own Sprc, and
 * those of one watch share a cache. */
#include "cli.h"

#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#ifdef _WIN32
#include <windows.h>
#endif

static bool names_pixels(const Sprc *sprc)
{
    for (size_t i = 0; i < sprc_diagnostic_count(sprc); i++)
        if (sprc_diagnostic(sprc, i)->pixel)
            return true;
    return false;
}

int run_once(const Command *command, const Arguments *arguments, SprcObserver observer,
             SprcCache *cache)
{
    Sprc *sprc = sprc_new();
    if (!sprc)
        return report_no_memory();
    if (!arguments->flags[FLAG_QUIET] && !arguments->flags[FLAG_JSON] && start_progress())
        observer.progress = show_progress;
    sprc_observe(sprc, &observer);
    sprc_set_cache(sprc, cache);
    sprc_set_threads(sprc, arguments->threads);
    sprc_set_force(sprc, arguments->flags[FLAG_FORCE]);
    bool valid = true;
    for (size_t i = 0; i < arguments->key_count; i++)
        valid &= sprc_set(sprc, arguments->keys[i], arguments->values[i]);
    const int status = valid ? command->run(sprc, arguments) : EXIT_BAD_USAGE;

    const char *folder = arguments->flags[FLAG_MARK];
    const char *const *marked = folder ? sprc_write_marked(sprc, folder) : NULL;
    const bool marking_failed = folder && !marked;
    print_diagnostics(sprc);
    for (; marked && *marked; marked++)
        print_remark("the pixels are marked in ", *marked);
    if (!folder && takes_flag(command, FLAG_MARK) && names_pixels(sprc))
        print_remark("to see every such pixel marked on a copy of its sheet, add --mark DIR", "");
    sprc_free(sprc);
    return status == EXIT_DONE && marking_failed ? EXIT_BAD_INPUT : status;
}

/*
 * ---- Watching ----
 *
 * The state of each file is noted just before the build reads it, so a save during a build counts
 * as a change like any other. Files are polled by name, which follows a save by renaming.
 */

enum {
    SHORTEST_NAP_MS = 20,
    LONGEST_NAP_MS = 100,
    NAP_TO_POLL = 20,    /* between those, a nap is so many times as long as a poll took */
    SETTLING_MS = 60,    /* with no change, before an editor is taken to have finished */
    COARSEST_SECONDS = 3 /* a file's time can miss a second save this soon after the first */
};

typedef struct Watched {
    struct Watched *next;
    struct stat status; /* zero for a file that is missing */
    uint64_t fingerprint;
    bool recent; /* it had only just been saved, so an unchanged time proves nothing */
    char path[];
} Watched;

typedef struct Watch {
    Watched *files;
    bool starved;
} Watch;

static volatile sig_atomic_t stopped;

static void stop(int number)
{
    stopped = number;
}

/* FNV-1a. */
static uint64_t hash_file(const char *path)
{
    uint64_t hash = 0xCBF29CE484222325U;
    FILE *file = fopen(path, "rb");
    unsigned char block[4096];
    while (file && !feof(file) && !ferror(file)) {
        const size_t count = fread(block, 1, sizeof block, file);
        for (size_t i = 0; i < count; i++)
            hash = (hash ^ block[i]) * 0x100000001B3U;
    }
    if (file)
        fclose(file);
    return hash;
}

/* A number that changes with a save which the file's size and its time in seconds don't show. */
static uint64_t fingerprint_of(const char *path)
{
#ifdef _WIN32
    /* An editor can't replace a file while it is read, so use the exact time if the disk has it. */
    enum { TICKS_A_SECOND = 10000000 };
    WIN32_FILE_ATTRIBUTE_DATA file = {0};
    GetFileAttributesExA(path, GetFileExInfoStandard, &file);
    const uint64_t ticks =
        (uint64_t)file.ftLastWriteTime.dwHighDateTime << 32 | file.ftLastWriteTime.dwLowDateTime;
    if (ticks % TICKS_A_SECOND)
        return ticks;
#endif
    return hash_file(path);
}

/* Notes the file's state again, and says whether it has changed. */
static bool poll_file(Watched *file)
{
    const struct stat old = file->status;
    const uint64_t old_fingerprint = file->fingerprint;
    struct stat *status = &file->status;
    if (stat(file->path, status) != 0 || !S_ISREG(status->st_mode))
        memset(status, 0, sizeof *status);
    const bool differs = status->st_mtime != old.st_mtime || status->st_ctime != old.st_ctime ||
                         status->st_size != old.st_size || status->st_ino != old.st_ino ||
                         status->st_mode != old.st_mode;
    const bool was_recent = file->recent;
    const time_t latest = status->st_mtime > status->st_ctime ? status->st_mtime : status->st_ctime;
    file->recent = difftime(time(NULL), latest) <= COARSEST_SECONDS;
    if (status->st_mode && (differs || was_recent))
        file->fingerprint = fingerprint_of(file->path);
    return differs || file->fingerprint != old_fingerprint;
}

static void add_file(void *context, const char *path)
{
    Watch *watch = context;
    const size_t size = strlen(path) + 1;
    Watched *file = calloc(1, sizeof *file + size);
    watch->starved |= !file;
    if (!file)
        return;
    memcpy(file->path, path, size);
    poll_file(file);
    file->next = watch->files;
    watch->files = file;
}

static void forget_files(Watch *watch)
{
    for (Watched *file; (file = watch->files); free(file))
        watch->files = file->next;
}

/* Thousands of files, or a huge one, are polled less often, so that waiting keeps no core busy. */
static long nap_after(clock_t polling)
{
    const double ms = (double)polling * 1000 / CLOCKS_PER_SEC * NAP_TO_POLL;
    return ms < SHORTEST_NAP_MS ? SHORTEST_NAP_MS : ms > LONGEST_NAP_MS ? LONGEST_NAP_MS : (long)ms;
}

/* Returns a file that changed, once all have been still for a while; or null after a signal. */
static const Watched *wait_for_change(const Watch *watch)
{
    const Watched *changed = NULL;
    for (long nap_ms = SHORTEST_NAP_MS, still_ms = 0; !stopped && still_ms < SETTLING_MS;) {
        nanosleep(&(struct timespec){.tv_nsec = nap_ms * 1000000L}, NULL);
        still_ms += changed ? nap_ms : 0;
        const clock_t start = clock();
        for (Watched *file = watch->files; file; file = file->next) {
            if (poll_file(file)) {
                changed = file;
                still_ms = 0;
            }
        }
        nap_ms = nap_after(clock() - start);
    }
    return stopped ? NULL : changed;
}

/* Only the wait catches signals: they end a build at once, as they do without --watch. */
static void wait_and_tell(const Watch *watch, const Arguments *arguments)
{
    const bool quiet = arguments->flags[FLAG_QUIET];
    void (*const on_interrupt)(int) = signal(SIGINT, stop);
    void (*const on_terminate)(int) = signal(SIGTERM, stop);
    if (!quiet)
        print_remark("watching for changes; Ctrl-C ends it", "");
    const Watched *changed = wait_for_change(watch);
    signal(SIGINT, on_interrupt);
    signal(SIGTERM, on_terminate);
    if (!quiet && !arguments->flags[FLAG_JSON])
        fputc('\n', stderr);
    if (changed && !quiet)
        print_remark("changed: ", changed->path);
}

int run_watching(const Command *command, const Arguments *arguments)
{
    Watch watch = {0};
    SprcCache *cache = sprc_cache_new();
    int status = cache ? EXIT_DONE : report_no_memory();
    while (status == EXIT_DONE && !stopped) {
        const int built = run_once(command, arguments,
                                   (SprcObserver){.reading = add_file, .context = &watch}, cache);
        /* No edit to a file can mend what failed before any was read. */
        if (watch.starved)
            status = report_no_memory();
        else if (built == EXIT_BAD_USAGE || !watch.files)
            status = built == EXIT_DONE ? EXIT_BAD_INPUT : built;
        else
            wait_and_tell(&watch, arguments);
        forget_files(&watch);
    }
    sprc_cache_free(cache);
    return status;
}
