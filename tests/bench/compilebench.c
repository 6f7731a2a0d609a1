/* Times sprc itself, changing one thing at a time from a base case. See README.md. */
#include "base/arena.h"
#include "process.h"
#include "workload.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LARGE_SIDE = 4096 };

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
             {"unpack", "unpack base.spr -o frames#", true},
             {"unpack again", "unpack base.spr -o frames", true},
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
