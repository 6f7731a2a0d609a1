/*
 * judge SHEET.PNG PLAN SHOTS: paints a plan straight from the PNG, and compares the result with
 * the probe's shots of the screen. It shares no code with sprc. README.md lists the steps.
 */
#include <png.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PIXELS = 1 << 20, MAX_PARTS = 4096, MAX_COLOURS = 256, MAX_NUMBERS = 11 };
enum { RGB = 0xFFFFFF };

typedef struct Part {
    long sprite, frame, left, top, width, height, origin_x, origin_y, x, y, flip;
} Part;

/* Where the machine's pixels lie in MAME's picture, which has a border and may be stretched. */
typedef struct Window {
    long width, height, left, top, step_x, step_y;
} Window;

typedef struct Clip {
    long left, top, width, height;
} Clip;

typedef struct Colour {
    long drawn, shown;
} Colour;

typedef enum Mode { MODE_MASK, MODE_XOR, MODE_OR } Mode;

typedef struct Judge {
    png_image sheet;
    uint8_t rgba[MAX_PIXELS][4];
    Part parts[MAX_PARTS];
    Colour colours[MAX_COLOURS];
    size_t part_count, colour_count;
    Window window;
    Clip clip;
    Mode mode;
    long paper, ink;
    long backdrop[MAX_PIXELS], expected[MAX_PIXELS], shot[MAX_PIXELS];
    FILE *shots;
    long line, shot_count, pixels_drawn;
} Judge;

static _Noreturn void fail(const Judge *judge, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)fprintf(stderr, "plan line %ld, shot %ld: ", judge->line, judge->shot_count);
    (void)vfprintf(stderr, format, arguments);
    (void)fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

static void read_sheet(Judge *judge, const char *path)
{
    judge->sheet.version = PNG_IMAGE_VERSION;
    const bool opened = png_image_begin_read_from_file(&judge->sheet, path);
    judge->sheet.format = PNG_FORMAT_RGBA;
    if (!opened || (size_t)judge->sheet.width * judge->sheet.height > MAX_PIXELS ||
        !png_image_finish_read(&judge->sheet, NULL, judge->rgba, 0, NULL))
        fail(judge, "can't read %s, or it is too large", path);
}

static void read_shot(Judge *judge)
{
    static uint32_t size[2], picture[MAX_PIXELS];
    const Window *window = &judge->window;
    judge->shot_count++;
    if (!fread(size, sizeof size, 1, judge->shots) || (size_t)size[0] * size[1] > MAX_PIXELS ||
        !fread(picture, sizeof *picture * size[0] * size[1], 1, judge->shots))
        fail(judge, "the shot is missing");
    for (long at = 0; at < window->width * window->height; at++) {
        const long x = window->left + at % window->width * window->step_x;
        const long y = window->top + at / window->width * window->step_y;
        if (x >= (long)size[0] || y >= (long)size[1])
            fail(judge, "the screen lies outside MAME's picture of %ux%u", size[0], size[1]);
        judge->shot[at] = (long)(picture[y * (long)size[0] + x] & RGB);
    }
}

static void compare_shot(Judge *judge)
{
    const long width = judge->window.width;
    read_shot(judge);
    for (long at = 0; at < width * judge->window.height; at++)
        if (judge->shot[at] != judge->expected[at])
            fail(judge, "(%ld,%ld) shows #%06lx, not #%06lx", at % width, at / width,
                 judge->shot[at], judge->expected[at]);
}

static long shown_colour(const Judge *judge, const uint8_t *rgb)
{
    const long drawn = rgb[0] << 16 | rgb[1] << 8 | rgb[2];
    for (size_t i = 0; i < judge->colour_count; i++)
        if (judge->colours[i].drawn == drawn)
            return judge->colours[i].shown;
    return drawn;
}

static void plot(Judge *judge, long x, long y, const uint8_t *rgba)
{
    if (!rgba[3] || x < 0 || y < 0 || x >= judge->window.width || y >= judge->window.height)
        return;
    const Clip *clip = &judge->clip;
    if (x < clip->left || y < clip->top || x >= clip->left + clip->width ||
        y >= clip->top + clip->height)
        return;
    long *pixel = &judge->expected[y * judge->window.width + x];
    const long colour = shown_colour(judge, rgba);
    if (judge->mode != MODE_MASK && colour != judge->ink)
        return;
    *pixel = judge->mode == MODE_XOR && *pixel == judge->ink ? judge->paper : colour;
    judge->pixels_drawn++;
}

/* Mirrors a pixel about the line along the near side of pixel 0. */
static long mirror(long at, long flipped)
{
    return flipped ? -1 - at : at;
}

static void draw_part(Judge *judge, const Part *part, long x, long y, long flip)
{
    for (long row = 0; row < part->height; row++) {
        for (long column = 0; column < part->width; column++) {
            const long across = part->x + mirror(column - part->origin_x, part->flip & 1);
            const long down = part->y + mirror(row - part->origin_y, part->flip & 2);
            plot(judge, x + mirror(across, flip & 1), y + mirror(down, flip & 2),
                 judge->rgba[(part->top + row) * (long)judge->sheet.width + part->left + column]);
        }
    }
}

static void add_part(Judge *judge, const long *n)
{
    const Part part = {n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], n[8], n[9], n[10]};
    if (judge->part_count == MAX_PARTS || part.left < 0 || part.top < 0 ||
        part.left + part.width > (long)judge->sheet.width ||
        part.top + part.height > (long)judge->sheet.height)
        fail(judge, "too many parts, or one that is off the sheet");
    judge->parts[judge->part_count++] = part;
}

static void follow(Judge *judge, const char *step, const long *n)
{
    const size_t screen_bytes = sizeof(long) * (size_t)(judge->window.width * judge->window.height);
    if (strcmp(step, "screen") == 0 && n[0] * n[1] <= MAX_PIXELS) {
        judge->window = (Window){n[0], n[1], n[2], n[3], n[4], n[5]};
        judge->clip = (Clip){0, 0, n[0], n[1]};
    } else if (strcmp(step, "clip") == 0) {
        judge->clip = (Clip){n[0], n[1], n[2], n[3]};
    } else if (strcmp(step, "colour") == 0 && judge->colour_count < MAX_COLOURS) {
        judge->colours[judge->colour_count++] = (Colour){n[0], n[1]};
    } else if (strcmp(step, "part") == 0) {
        add_part(judge, n);
    } else if (strcmp(step, "mask") == 0) {
        judge->mode = MODE_MASK;
    } else if (strcmp(step, "xor") == 0 || strcmp(step, "or") == 0) {
        judge->mode = *step == 'x' ? MODE_XOR : MODE_OR;
        judge->paper = n[0];
        judge->ink = n[1];
    } else if (strcmp(step, "backdrop") == 0) {
        read_shot(judge);
        memcpy(judge->backdrop, judge->shot, screen_bytes);
        memcpy(judge->expected, judge->shot, screen_bytes);
    } else if (strcmp(step, "restore") == 0) {
        memcpy(judge->expected, judge->backdrop, screen_bytes);
    } else if (strcmp(step, "draw") == 0) {
        for (const Part *part = judge->parts; part < judge->parts + judge->part_count; part++)
            if (part->sprite == n[0] && part->frame == n[1])
                draw_part(judge, part, n[2], n[3], n[4]);
    } else if (strcmp(step, "shoot") == 0) {
        compare_shot(judge);
    } else {
        fail(judge, "the step '%s' is unknown, or past a limit", step);
    }
}

int main(int argc, char **argv)
{
    static Judge judge;
    char step[256];
    if (argc != 4)
        fail(&judge, "usage: judge SHEET.PNG PLAN SHOTS");
    read_sheet(&judge, argv[1]);
    FILE *plan = fopen(argv[2], "rb");
    judge.shots = fopen(argv[3], "rb");
    if (!plan || !judge.shots)
        fail(&judge, "can't open the plan or the shots");
    while (fgets(step, sizeof step, plan)) {
        long numbers[MAX_NUMBERS];
        const size_t length = strcspn(step, " \n");
        char *rest = step + length;
        for (int i = 0; i < MAX_NUMBERS; i++)
            numbers[i] = strtol(rest, &rest, 0);
        step[length] = '\0';
        judge.line++;
        follow(&judge, step, numbers);
    }
    if (fgetc(judge.shots) != EOF || !judge.pixels_drawn)
        fail(&judge, "there are more shots than the plan has, or it draws nothing");
    printf("%ld shots and %ld pixels of the sheet match\n", judge.shot_count, judge.pixels_drawn);
    (void)fclose(plan);
    (void)fclose(judge.shots);
    return EXIT_SUCCESS;
}
