/* What the judges share: a sheet, and a plan whose steps draw parts of it. Nothing of sprc's. */
#ifndef SPRC_TESTS_RIG_PLAN_H
#define SPRC_TESTS_RIG_PLAN_H

#include <png.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PARTS = 65536, MAX_NUMBERS = 11 };

typedef struct Part {
    long sprite, frame, left, top, width, height, origin_x, origin_y, x, y, flip;
} Part;

typedef struct Step {
    char name[256];
    long numbers[MAX_NUMBERS];
} Step;

typedef struct Plan {
    uint8_t (*rgba)[4];
    long sheet_width, sheet_height;
    Part parts[MAX_PARTS];
    size_t part_count;
    FILE *steps, *shots;
    long line, shot_count;
} Plan;

static inline _Noreturn void fail(const Plan *plan, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)fprintf(stderr, "plan line %ld, shot %ld: ", plan->line, plan->shot_count);
    (void)vfprintf(stderr, format, arguments);
    (void)fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

static inline FILE *open_file(const Plan *plan, const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        fail(plan, "can't open %s", path);
    return file;
}

/* With no jump buffer set, libpng prints its error and aborts. */
static inline void read_sheet(Plan *plan, const char *path)
{
    FILE *file = open_file(plan, path);
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); /* all but tRNS */
    png_read_png(png, info,
                 PNG_TRANSFORM_EXPAND | PNG_TRANSFORM_STRIP_16 | PNG_TRANSFORM_GRAY_TO_RGB, NULL);
    const size_t width = png_get_image_width(png, info), height = png_get_image_height(png, info);
    const size_t channels = png_get_channels(png, info);
    plan->rgba = calloc(width * height, sizeof *plan->rgba);
    if (!plan->rgba)
        fail(plan, "out of memory");
    for (size_t i = 0; i < width * height; i++) {
        plan->rgba[i][3] = UINT8_MAX;
        memcpy(plan->rgba[i], png_get_rows(png, info)[i / width] + i % width * channels, channels);
    }
    plan->sheet_width = (long)width;
    plan->sheet_height = (long)height;
    png_destroy_read_struct(&png, &info, NULL);
    (void)fclose(file);
}

static inline void open_plan(Plan *plan, int argc, char **argv)
{
    if (argc != 4)
        fail(plan, "usage: judge SHEET.PNG PLAN SHOTS");
    read_sheet(plan, argv[1]);
    plan->steps = open_file(plan, argv[2]);
    plan->shots = open_file(plan, argv[3]);
}

static inline void close_plan(Plan *plan)
{
    if (fgetc(plan->shots) != EOF)
        fail(plan, "there are more shots than the plan has");
    (void)fclose(plan->steps);
    (void)fclose(plan->shots);
    free(plan->rgba);
}

/* `base` is strtol's. False at the end of the plan. */
static inline bool read_step(Plan *plan, int base, Step *step)
{
    if (!fgets(step->name, sizeof step->name, plan->steps))
        return false;
    const size_t length = strcspn(step->name, " \n");
    char *rest = step->name + length;
    for (int i = 0; i < MAX_NUMBERS; i++)
        step->numbers[i] = strtol(rest, &rest, base);
    step->name[length] = '\0';
    plan->line++;
    return true;
}

static inline void add_part(Plan *plan, const long *n)
{
    const Part part = {n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], n[8], n[9], n[10]};
    if (plan->part_count == MAX_PARTS || part.left < 0 || part.top < 0 ||
        part.left + part.width > plan->sheet_width || part.top + part.height > plan->sheet_height)
        fail(plan, "too many parts, or one that is off the sheet");
    plan->parts[plan->part_count++] = part;
}

/* Mirrors a pixel about the line along the near side of pixel 0. */
static inline long mirror(long at, long flipped)
{
    return flipped ? -1 - at : at;
}

/* Puts the sheet's pixel of that number on the screen. */
typedef void Plot(void *judge, long x, long y, long number);

static inline void draw_part(const Plan *plan, const Part *part, long x, long y, long flip,
                             Plot *plot, void *judge)
{
    for (long row = 0; row < part->height; row++) {
        for (long column = 0; column < part->width; column++) {
            const long across = part->x + mirror(column - part->origin_x, part->flip & 1);
            const long down = part->y + mirror(row - part->origin_y, part->flip & 2);
            plot(judge, x + mirror(across, flip & 1), y + mirror(down, flip & 2),
                 (part->top + row) * plan->sheet_width + part->left + column);
        }
    }
}

/* The step "draw", whose x moves back to a multiple of `grid`. */
static inline void draw_frame(const Plan *plan, const long *n, long grid, Plot *plot, void *judge)
{
    for (const Part *part = plan->parts; part < plan->parts + plan->part_count; part++)
        if (part->sprite == n[0] && part->frame == n[1])
            draw_part(plan, part, n[2] & -grid, n[3], n[4], plot, judge);
}

#endif
