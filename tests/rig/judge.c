/*
 * judge SHEET.PNG PLAN SHOTS: paints a plan straight from the PNG, and compares the result with
 * the probe's shots of the screen. It shares no code with sprc. README.md lists the steps.
 */
#include "plan.h"

enum { MAX_PIXELS = 1 << 20, MAX_COLOURS = 256 };
enum { RGB = 0xFFFFFF };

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

enum { PALETTE_SIZE = 8 };

typedef enum Mode { MODE_MASK, MODE_BEHIND, MODE_XOR, MODE_OR } Mode;

typedef struct Judge {
    Plan plan;
    Colour colours[MAX_COLOURS];
    size_t colour_count;
    Window window;
    Clip clip;
    Mode mode;
    long palette[PALETTE_SIZE]; /* for XOR and OR, which work on indices */
    long paper;                 /* the only colour that a draw behind covers */
    long backdrop[MAX_PIXELS], expected[MAX_PIXELS], shot[MAX_PIXELS];
    long pixels_drawn;
} Judge;

static void read_shot(Judge *judge)
{
    static uint32_t size[2], picture[MAX_PIXELS];
    const Window *window = &judge->window;
    judge->plan.shot_count++;
    if (!fread(size, sizeof size, 1, judge->plan.shots) || (size_t)size[0] * size[1] > MAX_PIXELS ||
        !fread(picture, sizeof *picture * size[0] * size[1], 1, judge->plan.shots))
        fail(&judge->plan, "the shot is missing");
    for (long at = 0; at < window->width * window->height; at++) {
        const long x = window->left + at % window->width * window->step_x;
        const long y = window->top + at / window->width * window->step_y;
        if (x >= (long)size[0] || y >= (long)size[1])
            fail(&judge->plan, "the screen lies outside MAME's picture of %ux%u", size[0], size[1]);
        judge->shot[at] = (long)(picture[y * (long)size[0] + x] & RGB);
    }
}

static void compare_shot(Judge *judge)
{
    const long width = judge->window.width;
    read_shot(judge);
    for (long at = 0; at < width * judge->window.height; at++)
        if (judge->shot[at] != judge->expected[at])
            fail(&judge->plan, "(%ld,%ld) shows #%06lx, not #%06lx", at % width, at / width,
                 judge->shot[at], judge->expected[at]);
}

static long shown_colour(const Judge *judge, const uint8_t *rgb)
{
    const long drawn = rgb[0] << 16 | rgb[1] << 8 | rgb[2];
    for (size_t i = judge->colour_count; i-- > 0;)
        if (judge->colours[i].drawn == drawn)
            return judge->colours[i].shown;
    return drawn;
}

/* A colour that the palette lacks counts as the paper. */
static size_t index_of(const Judge *judge, long colour)
{
    size_t index = 0;
    while (index < PALETTE_SIZE && judge->palette[index] != colour)
        index++;
    return index % PALETTE_SIZE;
}

static void plot(void *context, long x, long y, long number)
{
    Judge *judge = context;
    const uint8_t *rgba = judge->plan.rgba[number];
    if (!rgba[3] || x < 0 || y < 0 || x >= judge->window.width || y >= judge->window.height)
        return;
    const Clip *clip = &judge->clip;
    if (x < clip->left || y < clip->top || x >= clip->left + clip->width ||
        y >= clip->top + clip->height)
        return;
    long *pixel = &judge->expected[y * judge->window.width + x];
    const long colour = shown_colour(judge, rgba);
    const size_t index = index_of(judge, colour), under = index_of(judge, *pixel);
    if (judge->mode == MODE_MASK)
        *pixel = colour;
    else if (judge->mode == MODE_BEHIND)
        *pixel = *pixel == judge->paper ? colour : *pixel;
    else if (index)
        *pixel = judge->palette[judge->mode == MODE_XOR ? under ^ index : under | index];
    judge->pixels_drawn++;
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
        add_part(&judge->plan, n);
    } else if (strcmp(step, "mask") == 0) {
        judge->mode = MODE_MASK;
    } else if (strcmp(step, "behind") == 0) {
        judge->mode = MODE_BEHIND;
        judge->paper = n[0];
    } else if (strcmp(step, "xor") == 0 || strcmp(step, "or") == 0) {
        judge->mode = *step == 'x' ? MODE_XOR : MODE_OR;
        memcpy(judge->palette, n, sizeof judge->palette);
    } else if (strcmp(step, "backdrop") == 0) {
        read_shot(judge);
        memcpy(judge->backdrop, judge->shot, screen_bytes);
        memcpy(judge->expected, judge->shot, screen_bytes);
    } else if (strcmp(step, "restore") == 0) {
        memcpy(judge->expected, judge->backdrop, screen_bytes);
    } else if (strcmp(step, "draw") == 0) {
        draw_frame(&judge->plan, n, 1, plot, judge);
    } else if (strcmp(step, "shoot") == 0) {
        compare_shot(judge);
    } else {
        fail(&judge->plan, "the step '%s' is unknown, or past a limit", step);
    }
}

int main(int argc, char **argv)
{
    static Judge judge;
    open_plan(&judge.plan, argc, argv);
    for (Step step; read_step(&judge.plan, 0, &step);)
        follow(&judge, step.name, step.numbers);
    close_plan(&judge.plan);
    if (!judge.pixels_drawn)
        fail(&judge.plan, "the plan draws nothing");
    printf("%ld shots and %ld pixels of the sheet match\n", judge.plan.shot_count,
           judge.pixels_drawn);
    return EXIT_SUCCESS;
}
