/* Timing whole programs on the host. */
#ifndef SPRC_BENCH_PROCESS_H
#define SPRC_BENCH_PROCESS_H

#include <stdbool.h>
#include <sys/types.h>

typedef struct Cost {
    double cpu, wall, megabytes;
    bool failed;
} Cost;

/* Exits with errno's message, unless it was done. */
void require(bool done, const char *what);

/* Makes the folder if need be. */
void enter(const char *folder);

double now_ms(void);

/* What it prints goes to stdout.txt and stderr.txt. */
pid_t launch(char *program, const char *arguments);

Cost wait_for(pid_t child, double start);

/* The run that took the least CPU time. Each has a number of its own in place of a last #. */
Cost measure(char *program, const char *arguments);

/* A cell of a table, with two significant digits at least, and a comma after the thousands. */
void print_figure(double figure, int most_decimals);

#endif
