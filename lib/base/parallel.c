/* Runs a stage's tasks on several threads. */
#include "base/system.h"
#include "base/work.h"

#include <pthread.h>
#include <stdatomic.h>

enum { MOST_THREADS = 64, BATCHES_A_THREAD = 32, STACK_BYTES = 1 << 20 };
enum { MOST_ROUNDS = 16, LEAST_TASKS_A_THREAD = 192 /* in a round */ };

typedef struct Queue {
    const Work *caller;
    Task task;
    void *shared;
    size_t count, batch;
    size_t end; /* of the round in hand */
    atomic_size_t next;
} Queue;

typedef struct Worker {
    Queue *queue;
    Work work;
    Arena arena, scratch, handover;
    jmp_buf out_of_memory;
    bool starved;
    pthread_t thread;
    size_t merged; /* how many of its problems have been passed on */
} Worker;

static pthread_mutex_t telling = PTHREAD_MUTEX_INITIALIZER;

void work_tell_reading(const Work *work, const char *path)
{
    if (!work->observer || !work->observer->reading)
        return;
    pthread_mutex_lock(&telling);
    work->observer->reading(work->observer->context, path);
    pthread_mutex_unlock(&telling);
}

void work_tell_progress(const Work *work, size_t done, size_t total)
{
    if (!work->observer || !work->observer->progress)
        return;
    pthread_mutex_lock(&telling);
    work->observer->progress(work->observer->context, work->stage, done, total);
    pthread_mutex_unlock(&telling);
}

static void take_tasks(Worker *worker)
{
    Queue *queue = worker->queue;
    for (size_t first; (first = atomic_fetch_add(&queue->next, queue->batch)) < queue->end;) {
        if (queue->caller->stage)
            work_tell_progress(queue->caller, first, queue->count);
        for (size_t index = first; index < first + queue->batch && index < queue->end; index++) {
            worker->work.task = index;
            queue->task(&worker->work, index, queue->shared);
            arena_clear(&worker->scratch);
        }
    }
}

static void *run_worker(void *argument)
{
    Worker *worker = argument;
    if (setjmp(worker->out_of_memory) == 0) {
        take_tasks(worker);
    } else {
        worker->starved = true;
        atomic_store(&worker->queue->next, worker->queue->count);
        arena_clear(&worker->scratch);
    }
    return NULL;
}

/* Each worker's problems are in the order of their tasks already. */
static void merge_problems(Work *work, Worker *workers, size_t count)
{
    for (;;) {
        Worker *earliest = NULL;
        for (Worker *worker = workers; worker < workers + count; worker++)
            if (worker->merged < worker->work.problem_count &&
                (!earliest || worker->work.problems[worker->merged].task <
                                  earliest->work.problems[earliest->merged].task))
                earliest = worker;
        if (!earliest)
            return;
        work_keep(work, &earliest->work.problems[earliest->merged++].diagnostic);
    }
}

/* The caller is worker 0. Returns how many ran: threads that can't start leave it to the rest. */
static size_t run_workers(Worker *workers, size_t count)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    size_t started = 1;
    while (started < count && pthread_create(&workers[started].thread, &attributes, run_worker,
                                             &workers[started]) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    run_worker(&workers[0]);
    for (size_t i = 1; i < started; i++)
        pthread_join(workers[i].thread, NULL);
    return started;
}

/* Returns false if one of them ran out of memory. */
static bool run_round(Work *work, Worker *workers, size_t threads, Arena *handover)
{
    threads = run_workers(workers, threads);
    bool starved = false;
    for (Worker *worker = workers; worker < workers + threads; worker++) {
        arena_take_over(work->arena, &worker->arena);
        arena_take_over(handover, &worker->handover);
        starved |= worker->starved;
    }
    return !starved;
}

bool work_gathered(Work *work, size_t count, Task task, Task gather, void *shared)
{
    size_t threads = count < 2 ? 1 : (size_t)(work->threads ? work->threads : system_cores());
    threads = threads > MOST_THREADS ? MOST_THREADS : threads;
    threads = threads > count && count ? count : threads;
    /* Threads wait for one another at the end of a round, so it must not be short. */
    const size_t round = gather ? count / MOST_ROUNDS + threads * LEAST_TASKS_A_THREAD : count;
    Queue queue = {work, task, shared, count,
                   .batch = count / (gather ? MOST_ROUNDS : 1) / threads / BATCHES_A_THREAD + 1};
    Worker *workers = ARENA_NEW(work->arena, Worker, threads);
    for (Worker *worker = workers; worker < workers + threads; worker++) {
        worker->queue = &queue;
        worker->arena.out_of_memory = worker->scratch.out_of_memory =
            worker->handover.out_of_memory = &worker->out_of_memory;
        worker->work.arena = &worker->arena;
        worker->work.scratch = &worker->scratch;
        worker->work.handover = &worker->handover;
        worker->work.threads = 1;
        worker->work.observer = work->observer;
        worker->work.cache = work->cache;
    }
    const size_t errors_before = work->errors;
    Arena *handover = arena_child(work->arena);
    for (size_t first = 0; first < count; first = queue.end) {
        queue.end = count - first < round ? count : first + round;
        atomic_store(&queue.next, first);
        if (!run_round(work, workers, threads, handover))
            arena_fail(work->arena);
        for (size_t index = first; gather && index < queue.end; index++)
            gather(work, index, shared);
        arena_clear(handover);
    }
    for (Worker *worker = workers; worker < workers + threads; worker++)
        work->errors += worker->work.errors;
    merge_problems(work, workers, threads);
    return work->errors == errors_before;
}

bool work_parallel(Work *work, size_t count, Task task, void *shared)
{
    return work_gathered(work, count, task, NULL, shared);
}
