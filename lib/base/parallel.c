/* Runs a stage's tasks on several threads. */
#include "base/system.h"
#include "base/work.h"

#include <pthread.h>
#include <stdatomic.h>
#include <time.h>

enum { MOST_THREADS = 64, BATCHES_A_THREAD = 32, STACK_BYTES = 1 << 20 };
enum { MOST_ROUNDS = 16, LEAST_TASKS_A_THREAD = 192 /* in a round */ };

/*
 * Starting a thread takes time, and on a busy machine so does waiting for it to end. So unless it
 * is told how many threads to use, the caller begins a round of many tasks alone, and starts the
 * others once the rest looks long enough.
 */
enum { MANY_TASKS = 32, WORTH_SHARING_US = 2000 };

typedef struct Queue {
    const Work *caller;
    Task task;
    void *shared;
    size_t count, batch;
    size_t first, end; /* of the round in hand */
    atomic_size_t next;
    struct Worker *workers; /* the caller is the first */
    size_t threads;
    size_t started; /* of those, in this round; 0 while the caller means to go on alone */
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

static void *run_worker(void *argument);

/* Threads that can't start leave the work to the rest. */
static void start_threads(Queue *queue)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    for (queue->started = 1; queue->started < queue->threads; queue->started++) {
        Worker *worker = &queue->workers[queue->started];
        if (pthread_create(&worker->thread, &attributes, run_worker, worker) != 0)
            break;
    }
    pthread_attr_destroy(&attributes);
}

static double now_us(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

/* `spent_us` is what the round's tasks before `next` took. */
static bool is_worth_sharing(const Queue *queue, size_t next, double spent_us)
{
    if (queue->caller->threads || queue->count < MANY_TASKS)
        return true;
    const size_t done = next - queue->first, left = queue->end - next;
    return done && spent_us * (double)left > WORTH_SHARING_US * (double)done;
}

static void take_tasks(Worker *worker)
{
    Queue *queue = worker->queue;
    const double start_us = now_us();
    for (size_t first; (first = atomic_fetch_add(&queue->next, queue->batch)) < queue->end;) {
        if (worker == queue->workers && !queue->started &&
            is_worth_sharing(queue, first, now_us() - start_us))
            start_threads(queue);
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

/* Returns false if a worker ran out of memory. */
static bool run_round(Work *work, Queue *queue, Arena *handover)
{
    Worker *const workers = queue->workers;
    queue->started = 0;
    atomic_store(&queue->next, queue->first);
    run_worker(workers);
    for (size_t i = 1; i < queue->started; i++)
        pthread_join(workers[i].thread, NULL);
    bool starved = false;
    for (Worker *worker = workers; worker < workers + queue->threads; worker++) {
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
    Worker *workers = ARENA_NEW(work->arena, Worker, threads);
    Queue queue = {work,
                   task,
                   shared,
                   count,
                   .batch = count / (gather ? MOST_ROUNDS : 1) / threads / BATCHES_A_THREAD + 1,
                   .workers = workers,
                   .threads = threads};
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
    for (; queue.first < count; queue.first = queue.end) {
        queue.end = count - queue.first < round ? count : queue.first + round;
        if (!run_round(work, &queue, handover))
            arena_fail(work->arena);
        for (size_t index = queue.first; gather && index < queue.end; index++)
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
