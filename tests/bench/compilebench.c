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
             {FORMAT("three", "nes", "hardware"), true}};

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

static void print_row(const char *name, Cost cost, Cost yardstick)
{
    printf("| %s | %.1f | %.1f | %.2f | %.0f |", name, cost.cpu, cost.wall,
           yardstick.cpu / cost.cpu, cost.megabytes);
    if (cost.failed) {
        char why[160] = "";
        FILE *errors = fopen("stderr.txt", "r");
        require(errors, "stderr.txt");
        if (fgets(why, sizeof why, errors))
            why[strcspn(why, "\n")] = 0;
        fclose(errors);
        printf(" failed: %s", why);
    }
    putchar('\n');
    fflush(stdout);
}

static void enter(const char *folder)
{
    mkdir(folder, 0777);
    require(chdir(folder) == 0, folder);
}

static void run_workload(const Workload *workload, char *sprc, bool all, const char *only)
{
    enter(workload->name);
    /* In a process of its own, since a child's peak memory starts at its parent's. */
    const pid_t writer = fork();
    if (!writer) {
        workload_write(workload);
        _exit(0);
    }
    if (wait_for(writer, 0).failed)
        exit(1);
    printf("\n| %s | CPU ms | Wall ms | Times as fast as xxd | Peak MB |\n|---|---|---|---|---|\n",
           workload->name);
    const Cost yardstick = measure("xxd", "-i pixels.raw");
    print_row("xxd -i", yardstick, yardstick);
    for (const struct Case *one = cases; one < cases + COUNT_OF(cases); one++)
        if (one == cases ||
            (strstr(one->name, only) && (all || !one->slow || workload->side < LARGE_SIDE)))
            print_row(one->name, measure(sprc, one->arguments), yardstick);
    enter("..");
}

int main(int count, char **arguments)
{
    const char *program = BENCH_SPRC, *only = "", *size = "";
    bool all = false, wrong = false;
    for (int option; (option = getopt(count, arguments, "ac:p:w:")) != -1;) {
        all |= option == 'a';
        only = option == 'c' ? optarg : only;
        program = option == 'p' ? optarg : program;
        size = option == 'w' ? optarg : size;
        wrong |= option == '?';
    }
    if (wrong || optind != count - 1) {
        fputs("usage: compilebench [-a] [-c CASE] [-w WORKLOAD] [-p SPRC] FOLDER\n", stderr);
        return 2;
    }
    char *sprc = realpath(program, NULL);
    require(sprc, program);
    enter(arguments[optind]);
    for (size_t i = 0; i < COUNT_OF(workloads); i++)
        if (strstr(workloads[i].name, size))
            run_workload(&workloads[i], sprc, all, only);
    free(sprc);
    return 0;
}
