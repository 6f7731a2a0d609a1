#include "process.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MOST_WORDS = 16, MOST_RUNS = 5 };
static const double enough_ms = 150; /* of CPU time, after which a case is not run again */
#ifdef __APPLE__
static const double rss_a_megabyte = 1024 * 1024;
#else
static const double rss_a_megabyte = 1024;
#endif

void require(bool done, const char *what)
{
    if (!done) {
        perror(what);
        exit(1);
    }
}

double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double ms_of(struct timeval time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

Cost wait_for(pid_t child, double start)
{
    int status = 0;
    struct rusage usage = {0};
    require(child > 0 && wait4(child, &status, 0, &usage) == child, "a child process");
    return (Cost){ms_of(usage.ru_utime) + ms_of(usage.ru_stime), now_ms() - start,
                  (double)usage.ru_maxrss / rss_a_megabyte, status != 0};
}

static void execute(char *program, const char *arguments)
{
    char line[256], *words[MOST_WORDS + 1] = {program};
    snprintf(line, sizeof line, "%s", arguments);
    char *const last = line + strlen(line) - 1;
    if (*last == '#')
        snprintf(last, sizeof line - (size_t)(last - line), "%ld", (long)getpid());
    for (size_t i = 1; i < MOST_WORDS; i++)
        words[i] = strtok(i == 1 ? line : NULL, " ");
    dup2(open("stdout.txt", O_WRONLY | O_CREAT | O_TRUNC, 0666), STDOUT_FILENO);
    dup2(open("stderr.txt", O_WRONLY | O_CREAT | O_TRUNC, 0666), STDERR_FILENO);
    execvp(program, words);
    perror(program);
    _exit(1);
}

pid_t launch(char *program, const char *arguments)
{
    const pid_t child = fork();
    if (!child)
        execute(program, arguments);
    return child;
}

Cost measure(char *program, const char *arguments)
{
    Cost best = {0};
    double spent = 0;
    for (int run = 0; run < MOST_RUNS && spent < enough_ms; run++) {
        const double start = now_ms();
        const Cost cost = wait_for(launch(program, arguments), start);
        if (cost.failed)
            return cost;
        spent += cost.cpu;
        best = !run || cost.cpu < best.cpu ? cost : best;
    }
    return best;
}

void print_figure(double figure, int most_decimals)
{
    const long whole = (long)(figure + 0.5);
    if (whole >= 1000)
        printf(" %ld,%03ld |", whole / 1000, whole % 1000);
    else
        printf(" %.*f |", figure < 1 ? most_decimals : figure < 10 && most_decimals, figure);
}

void enter(const char *folder)
{
    mkdir(folder, 0777);
    require(chdir(folder) == 0, folder);
}
