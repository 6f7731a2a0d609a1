/* Times --watch, from the save of one edited frame to the new output. See README.md. */
#include "base/arena.h"
#include "process.h"
#include "workload.h"

#include <png.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SIDE = 1024, EDITS = 9, PAUSE_US = 100000, GIVE_UP_MS = 120000 };

static const Workload workload = {"1024", SIDE, 32, 1};

static const struct Case {
    const char *name, *kind, *options;
} cases[] = {{"vga spans", "indexed", ""},
             {"vga code", "indexed", "--format code"},
             {"vga auto", "indexed", "--format auto"},
             {"modex code", "indexed", "--target modex --format code"},
             {"spectrum code", "one", "--target spectrum --format code"},
             {"amiga mask", "indexed", "--target amiga"},
             {"c64 hardware", "one", "--target c64"},
             {"nes hardware", "three", "--target nes --nearest"}};

/* Clears a few pixels in the middle of a frame, and leaves the sheet in edited.png. */
static void edit_frame(const char *sheet, unsigned frame)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    uint8_t palette[256][4];
    static uint8_t pixels[SIDE * SIDE];
    require(png_image_begin_read_from_file(&image, sheet), sheet);
    image.format = PNG_FORMAT_RGBA_COLORMAP;
    require(png_image_finish_read(&image, NULL, pixels, 0, palette), sheet);
    const size_t cell = workload.cell, across = workload.side / cell;
    const size_t y = frame / across * cell + cell / 2, x = frame % across * cell + cell / 4;
    memset(pixels + y * workload.side + x, 0, cell / 2);
    require(png_image_write_to_file(&image, "edited.png", 0, pixels, 0, palette), "edited.png");
}

/* The milliseconds from `start` until the output is there. It is then removed, for the next. */
static double await(const char *output, double start)
{
    while (access(output, F_OK) != 0) {
        require(now_ms() - start < GIVE_UP_MS, "no output; see 1024/stderr.txt");
        usleep(1000);
    }
    const double waited = now_ms() - start;
    usleep(PAUSE_US);
    require(remove(output) == 0, output);
    return waited;
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_cells(char *sprc, const struct Case *one, const char *command, const char *output)
{
    static unsigned frame;
    char sheet[32], arguments[128];
    snprintf(sheet, sizeof sheet, "0.%s.png", one->kind);
    snprintf(arguments, sizeof arguments, "%s %s.json --watch -o %s %s", command, one->kind, output,
             one->options);
    remove(output);
    const double start = now_ms();
    const pid_t watcher = launch(sprc, arguments);
    print_figure(await(output, start), 0);
    double waits[EDITS];
    for (size_t i = 0; i < EDITS; i++) {
        edit_frame(sheet, frame += 3);
        require(rename("edited.png", sheet) == 0, sheet);
        waits[i] = await(output, now_ms());
    }
    kill(watcher, SIGTERM);
    qsort(waits, EDITS, sizeof *waits, by_size);
    print_figure(waits[EDITS / 2], 0);
    print_figure(wait_for(watcher, start).megabytes, 0);
}

int main(int count, char **arguments)
{
    if (count != 2 && count != 3) {
        fputs("usage: watchbench FOLDER [SPRC]\n", stderr);
        return 2;
    }
    char *sprc = realpath(count == 3 ? arguments[2] : BENCH_SPRC, NULL);
    require(sprc, "sprc");
    enter(arguments[1]);
    enter(workload.name);
    workload_write(&workload);
    puts("| Case | `.spr`: first | edit | MB | `.html`: first | edit | MB |\n"
         "|---|--:|--:|--:|--:|--:|--:|");
    for (const struct Case *one = cases; one < cases + COUNT_OF(cases); one++) {
        printf("| %s |", one->name);
        print_cells(sprc, one, "build", "out.spr");
        print_cells(sprc, one, "preview", "out.html");
        putchar('\n');
        fflush(stdout);
    }
    free(sprc);
    return 0;
}
