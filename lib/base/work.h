/* A Work is the context that every stage is handed: its memory, its errors and its threads. */
#ifndef SPRC_BASE_WORK_H
#define SPRC_BASE_WORK_H

#include "base/arena.h"
#include "sprc.h"

/* Where an error is. Any field can be empty. */
typedef struct Place {
    const char *file;
    const char *within;
    int line, column;
    const SprcPixel *pixel; /* in the build's arena */
} Place;

typedef struct Problem {
    SprcDiagnostic diagnostic;
    size_t task; /* that reported it, for putting the errors of several threads in order */
} Problem;

typedef struct Work {
    Arena *arena;                 /* lasts for the whole build */
    Arena *scratch;               /* cleared after each task of work_parallel */
    Arena *handover;              /* in a task of work_gathered: lasts until it is gathered */
    int threads;                  /* 0 is one for each core */
    const SprcObserver *observer; /* or null */
    SprcCache *cache;             /* of earlier builds' results; or null */
    const char *stage; /* what the observer is told that work_parallel is doing; or null */
    size_t task;       /* the one that is running */
    size_t errors;     /* how many were reported, with repeats and those past the limit */
    Problem problems[SPRC_MAX_DIAGNOSTICS + 1];
    size_t problem_count;
    Problem *latest; /* where a hint goes; null if the last error was not kept */
} Work;

/* Records an error, unless it is there already. Returns false, for the caller to pass on. */
bool work_error(Work *work, Place place, const char *format, ...) PRINTF_LIKE(3, 4);

/* Adds a hint to the last error: what the user can do about it. Returns false. */
bool work_hint(Work *work, const char *format, ...) PRINTF_LIKE(2, 3);

/* Hints at the word in a null-terminated list that `word` may be a slip for, or else lists them. */
bool work_hint_choices(Work *work, const char *word, const char *const *choices);

/* Adds an error that another Work recorded. */
void work_keep(Work *work, const SprcDiagnostic *diagnostic);

/* These pass news to the observer, from any thread. */
void work_tell_reading(const Work *work, const char *path);
void work_tell_progress(const Work *work, size_t done, size_t total);

static inline Place place_in(const char *file)
{
    return (Place){.file = file};
}

/* A key or an item below a place in a JSON file. */
Place place_key(Arena *arena, Place parent, const char *key);
Place place_item(Arena *arena, Place parent, size_t index);

/* A pixel of one of an image's frames. */
Place place_pixel(Arena *arena, const char *file, size_t frame, int x, int y);

typedef void (*Task)(Work *work, size_t index, void *shared);

/*
 * Runs tasks 0 to count - 1 on several threads, and says whether none reported an error. Each gets
 * a Work of its own thread's. Errors come out in the tasks' order, however they were scheduled.
 */
bool work_parallel(Work *work, size_t count, Task task, void *shared);

/*
 * The same in rounds. After each, `gather` is called for its tasks, in order, on the caller's
 * thread and with its Work. So results can be put in order without holding all of them twice.
 */
bool work_gathered(Work *work, size_t count, Task task, Task gather, void *shared);

#endif
