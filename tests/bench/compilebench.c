/* Times sprc itself, changing one thing at a time from a base case. See README.md. */
#include "base/arena.h"
#include "workload.h"

#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MOST_WORDS = 16, MOST_RUNS = 5, LARGE_SIDE = 4096 };
static const double enough_ms = 150; /* of CPU time, after which a case is not run again */
#ifdef __APPLE__
static const double rss_a_megabyte = 1024 * 1024;
#else
static const double rss_a_megabyte = 1024;
#endif

static const Workload workloads[] = {{"sprite", 16, 16, 1},
                                     {"1024", 1024, 32, 1},
                                     {"4096", LARGE_SIDE, 32, 1},
                                     {"files", 32, 32, 2000}};
enum { WORKLOADS = COUNT_OF(workloads) };

#define BUILD(spec, options) "build " spec ".json " options " -o out.spr"
#define FORMAT(spec, target, format) \
    target " " format, BUILD(spec, "--target " target " --format " format)
#define OUTPUT(ending) "output ." ending, "build indexed.json -o out." ending

static const struct Case {
    const char *name, *arguments;
    bool slow; /* so it has the largest sheet only when asked */
} cases[] = {{"base", "build indexed.json -o base.spr", false},
             {"one thread", BUILD("indexed", "-j 1"), false},
             {"input RGBA", BUILD("rgba", ""), false},
             {"input PCX", BUILD("pcx", ""), false},
             {"input .aseprite", BUILD("aseprite", ""), false},
             {"input export", BUILD("export", ""), false},
             {OUTPUT("h"), false},
             {OUTPUT("c"), false},
             {OUTPUT("bin"), false},
             {OUTPUT("asm"), false},
             {OUTPUT("gpl"), false},
             {"check", "check base.spr indexed.json", false},
             {"info", "info base.spr", false},
             {"info --json", "info base.spr --json", false},
             {"unpack", "unpack base.spr -o frames", true},
             {"preview .png", "preview base.spr -o out.png", true},
             {"preview .html", "preview base.spr -o out.html", true},
             {"init", "init 0.indexed.png", false},
             {"runtime", "runtime blitter", false},
             {"schema", "schema", false},
             {FORMAT("indexed", "vga", "indexed"), false},
             {FORMAT("indexed", "vga", "mask"), false},
             {FORMAT("indexed", "vga", "xor"), false},
             {FORMAT("indexed", "vga", "code"), true},
             {"vga code, 386", BUILD("indexed", "--format code --cpu 386"), true},
             {FORMAT("indexed", "vga", "auto"), true},
             {FORMAT("indexed", "modex", "spans"), false},
             {FORMAT("indexed", "modex", "indexed"), false},
             {FORMAT("indexed", "modex", "mask"), false},
             {FORMAT("indexed", "modex", "xor"), false},
             {FORMAT("indexed", "modex", "code"), true},
             {FORMAT("three", "cga", "mask"), true},
             {FORMAT("three", "cga", "xor"), true},
             {FORMAT("indexed", "ega", "mask"), true},
             {FORMAT("indexed", "ega", "xor"), true},
             {FORMAT("one", "spectrum", "mask"), true},
             {FORMAT("one", "spectrum", "xor"), true},
             {FORMAT("one", "spectrum", "code"), true},
             {FORMAT("one", "bbc", "mask"), true},
             {FORMAT("one", "bbc", "xor"), true},
             {FORMAT("indexed", "amiga", "mask"), true},
             {FORMAT("three", "amiga", "hardware"), true},
             {FORMAT("one", "c64", "hardware"), true},
             {"nes hardware", BUILD("three", "--target nes --nearest"), true}};

static const struct Case xxd = {"xxd -i", "-i pixels.raw", false};

typedef struct Cost {
    double cpu, wall, megabytes;
    bool failed;
} Cost;

static void require(bool done, const char *what)
{
    if (!done) {
        perror(what);
        exit(1);
    }
}

static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double ms_of(struct timeval time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

static Cost wait_for(pid_t child, double start)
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
    for (size_t i = 1; i < MOST_WORDS; i++)
        words[i] = strtok(i == 1 ? line : NULL, " ");
    dup2(open("stdout.txt", O_WRONLY | O_CREAT | O_TRUNC, 0666), STDOUT_FILENO);
    dup2(open("stderr.txt", O_WRONLY | O_CREAT | O_TRUNC, 0666), STDERR_FILENO);
    execvp(program, words);
    perror(program);
    _exit(1);
}

/* The run that took the least CPU time. */
static Cost measure(char *program, const char *arguments)
{
    Cost best = {0};
    double spent = 0;
    for (int run = 0; run < MOST_RUNS && spent < enough_ms; run++) {
        const double start = now_ms();
        const pid_t child = fork();
        if (!child)
            execute(program, arguments);
        const Cost cost = wait_for(child, start);
        if (cost.failed)
            return cost;
        spent += cost.cpu;
        best = !run || cost.cpu < best.cpu ? cost : best;
    }
    return best;
}

/* ---- The table ---- */

typedef struct Options {
    char *sprc;
    const char *case_word, *workload_word;
    bool all, wall_time;
} Options;

static bool is_chosen(const Options *options, const Workload *workload)
{
    return strstr(workload->name, options->workload_word);
}

/* A lone frame's ratio and memory are only those of starting a process. */
static bool has_ratio(const Workload *workload)
{
    return workload != workloads;
}

/* With two significant digits at least, and a comma after the thousands. */
static void print_figure(double figure, int most_decimals)
{
    const long whole = (long)(figure + 0.5);
    if (whole >= 1000)
        printf(" %ld,%03ld |", whole / 1000, whole % 1000);
    else
        printf(" %.*f |", figure < 1 ? most_decimals : figure < 10 && most_decimals, figure);
}

static void print_cells(const Options *options, const Workload *workload, Cost cost, Cost yardstick)
{
    print_figure(options->wall_time ? cost.wall : cost.cpu, 1);
    if (has_ratio(workload)) {
        print_figure(options->wall_time ? yardstick.wall / cost.wall : yardstick.cpu / cost.cpu, 2);
        print_figure(cost.megabytes, 0);
    }
}

static void print_headings(const Options *options)
{
    int columns = 0;
    printf("| Case |");
    for (const Workload *workload = workloads; workload < workloads + WORKLOADS; workload++) {
        if (is_chosen(options, workload)) {
            printf(" `%s` ms |%s", workload->name, has_ratio(workload) ? " ratio | MB |" : "");
            columns += has_ratio(workload) ? 3 : 1;
        }
    }
    printf("\n|---|");
    while (columns--)
        printf("--:|");
    printf("\n");
}

static void enter(const char *folder)
{
    mkdir(folder, 0777);
    require(chdir(folder) == 0, folder);
}

/* In a process of its own, since a child's peak memory starts at its parent's. */
static void write_inputs(const Workload *workload)
{
    const pid_t writer = fork();
    if (!writer) {
        enter(workload->name);
        workload_write(workload);
        _exit(0);
    }
    if (wait_for(writer, 0).failed)
        exit(1);
}

/* Times a case on each workload. The yardstick must be the first. */
static void print_row(const Options *options, const struct Case *one)
{
    static Cost yardsticks[WORKLOADS];
    printf("| %s |", one->name);
    for (size_t i = 0; i < WORKLOADS; i++) {
        const Workload *workload = &workloads[i];
        if (!is_chosen(options, workload))
            continue;
        if (one->slow && workload->side >= LARGE_SIDE && !options->all) {
            printf("  |  |  |");
            continue;
        }
        enter(workload->name);
        const Cost cost = measure(one == &xxd ? "xxd" : options->sprc, one->arguments);
        if (cost.failed) {
            fprintf(stderr, "\n%s failed: see %s/stderr.txt\n", one->name, workload->name);
            exit(1);
        }
        if (one == &xxd)
            yardsticks[i] = cost;
        print_cells(options, workload, cost, yardsticks[i]);
        enter("..");
    }
    putchar('\n');
    fflush(stdout);
}

int main(int count, char **arguments)
{
    const char *program = BENCH_SPRC;
    Options options = {.case_word = "", .workload_word = ""};
    bool wrong = false;
    for (int option; (option = getopt(count, arguments, "ac:ep:w:")) != -1;) {
        options.all |= option == 'a';
        options.case_word = option == 'c' ? optarg : options.case_word;
        options.wall_time |= option == 'e';
        program = option == 'p' ? optarg : program;
        options.workload_word = option == 'w' ? optarg : options.workload_word;
        wrong |= option == '?';
    }
    if (wrong || optind != count - 1) {
        fputs("usage: compilebench [-ae] [-c CASE] [-w WORKLOAD] [-p SPRC] FOLDER\n", stderr);
        return 2;
    }
    options.sprc = realpath(program, NULL);
    require(options.sprc, program);
    enter(arguments[optind]);
    for (size_t i = 0; i < WORKLOADS; i++)
        if (is_chosen(&options, &workloads[i]))
            write_inputs(&workloads[i]);
    print_headings(&options);
    print_row(&options, &xxd);
    /* The base case always runs, since others read its bank. */
    for (const struct Case *one = cases; one < cases + COUNT_OF(cases); one++)
        if (one == cases || strstr(one->name, options.case_word))
            print_row(&options, one);
    free(options.sprc);
    return 0;
}
