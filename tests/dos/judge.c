/*
 * judge SHEET.PNG PLAN SHOTS: paints a plan straight from the PNG, and compares the result with
 * the camera's shots. It shares no code with sprc or the blitter. A plan has a step on each line:
 *
 *     part SPRITE FRAME LEFT TOP WIDTH HEIGHT ORIGIN-X ORIGIN-Y X Y FLIP
 *                                  this rectangle of the sheet is the next part of that frame
 *     xor                          pixels are XORed with the screen
 *     backdrop                     the camera's pattern fills the screen
 *     clip X Y WIDTH HEIGHT
 *     draw SPRITE FRAME X Y FLIP   flips mirror about the origin
 *     shoot                        the next shot must match
 *
 * On the CGA and the EGA:
 *
 *     indices COUNT                the screen has only so many
 *     grid STEP                    from here on, x moves back to a multiple of this
 *     or                           pixels that have been seen are ORed with the screen
 *     keep                         the game saves what is under the draws that follow
 *     restore                      and puts it back, which leaves the backdrop
 *
 * In Mode X, surfaces are numbered as they are made, and each has its own clip rectangle:
 *
 *     modex LINES PAGES WIDTH HEIGHT
 *     offscreen WIDTH HEIGHT
 *     use SURFACE                  for the steps that follow
 *     fill INDEX
 *     take X Y SURFACE LEFT TOP WIDTH HEIGHT       copies that rectangle to X, Y
 *     view X Y                     the CRTC shows the surface from there
 *
 * One more shot, taken as the program leaves the mode, must match too, and must be the last.
 */
#include "../rig/plan.h"

enum { WIDTH = 320, HEIGHT = 200, SEGMENT = 65536 };
enum { PLANES = 4, MAX_SURFACES = 5, PACKED_ROWS = 204 };

/* Video memory is counted in pixels: in Mode X, four to an address. */
typedef struct Surface {
    long start, stride, width, height;
    long clip_x, clip_y, clip_width, clip_height;
} Surface;

/* A pixel of the sheet. sprc chooses the indices, so XOR drawing learns them where they show. */
typedef struct Source {
    const uint8_t *rgba;
    uint8_t index;
} Source;

/* A byte of video memory: `index`, XORed with an index that has the colour of `source`, if any. */
typedef struct Expected {
    uint8_t index;
    Source *source;
} Expected;

typedef struct Judge {
    Plan plan;
    Source *sheet;
    bool xor_drawing, or_drawing;
    long grid, indices, pixels_shot;
    Surface surfaces[MAX_SURFACES], *surface;
    long surface_count, planes, lines, first_shown;
    Expected screen[SEGMENT * PLANES];
    long pixels_seen;
} Judge;

static bool within(long at, long start, long length)
{
    return at >= start && at < start + length;
}

/* Null for a pixel that is clipped. */
static Expected *pixel_of(Judge *judge, const Surface *surface, long x, long y)
{
    const bool shows = within(x, 0, surface->width) && within(y, 0, surface->height) &&
                       within(x, surface->clip_x, surface->clip_width) &&
                       within(y, surface->clip_y, surface->clip_height);
    return shows ? &judge->screen[surface->start + y * surface->stride + x] : NULL;
}

static void plot(void *context, long x, long y, long number)
{
    Judge *judge = context;
    Source *source = &judge->sheet[number];
    Expected *pixel = pixel_of(judge, judge->surface, x, y);
    if (!source->rgba[3] || !pixel)
        return;
    if (judge->or_drawing)
        pixel->index |= source->index;
    else if (!judge->xor_drawing)
        *pixel = (Expected){0, source};
    else if (source->index)
        pixel->index ^= source->index;
    else if (!pixel->source)
        pixel->source = source;
    else
        fail(&judge->plan, "the plan XORs two pixels together before it has shown either");
}

static void compare_colour(Judge *judge, int at, Source *source, uint8_t index, const uint8_t *dac)
{
    const long number = source - judge->sheet;
    const uint8_t *want = source->rgba;
    const bool invisible = judge->xor_drawing && index == 0;
    if (invisible || dac[0] != want[0] >> 2 || dac[1] != want[1] >> 2 || dac[2] != want[2] >> 2)
        fail(&judge->plan,
             "(%d,%d) shows index %d, #%02x%02x%02x, but the sheet's (%ld,%ld) is "
             "#%02x%02x%02x",
             at % WIDTH, at / WIDTH, index, dac[0] << 2, dac[1] << 2, dac[2] << 2,
             number % judge->plan.sheet_width, number / judge->plan.sheet_width, want[0], want[1],
             want[2]);
    source->index = index;
    judge->pixels_seen++;
}

static void compare_registers(Judge *judge)
{
    enum { OVERFLOW = 7, SCAN_LINES = 9, START = 12, DISPLAY_END = 18, OFFSET = 19 };
    enum { TOTAL = 6, UNDERLINE = 20, MODE = 23, PANNING = 25, MISCELLANEOUS = 26, BIT_6 = 0x40 };
    uint8_t r[MISCELLANEOUS + 1];
    if (!fread(r, sizeof r, 1, judge->plan.shots))
        fail(&judge->plan, "the registers are missing");
    const long first = (r[START] << 8 | r[START + 1]) * PLANES + r[PANNING] / 2;
    const long lines = ((r[DISPLAY_END] | (r[OVERFLOW] & 2) << 7) + 1) / (r[SCAN_LINES] % 32 + 1);
    const int total = (r[TOTAL] | (r[OVERFLOW] & 1) << 8 | (r[OVERFLOW] & 32) << 4) + 2;
    const long stride = r[OFFSET] * 2L * PLANES;
    if (first != judge->first_shown || lines != judge->lines || stride != judge->surfaces->stride)
        fail(&judge->plan, "the screen shows %ld lines from pixel %ld, %ld apart", lines, first,
             stride);
    if (r[UNDERLINE] & BIT_6 || !(r[MODE] & BIT_6) || total != (lines == HEIGHT ? 449 : 527) ||
        r[MISCELLANEOUS] >> 6 != (lines == HEIGHT ? 1 : 3))
        fail(&judge->plan, "the CRTC's addressing or timing is wrong");
}

static void compare_shot(Judge *judge)
{
    static uint8_t dac[256][3], video[PLANES][SEGMENT];
    judge->plan.shot_count++;
    if (!fread(dac, sizeof dac, 1, judge->plan.shots) ||
        !fread(video, SEGMENT * (size_t)judge->planes, 1, judge->plan.shots))
        fail(&judge->plan, "the shot is missing");
    if (judge->planes > 1)
        compare_registers(judge);
    for (int at = 0; at < judge->pixels_shot * judge->planes; at++) {
        const Expected *pixel = &judge->screen[at];
        const uint8_t index = video[at % judge->planes][at / judge->planes];
        const uint8_t difference = index ^ pixel->index;
        if (pixel->source)
            compare_colour(judge, at, pixel->source, difference, dac[difference]);
        else if (difference)
            fail(&judge->plan, "(%d,%d) holds index %d, not %d", at % WIDTH, at / WIDTH, index,
                 pixel->index);
    }
}

static void add_surface(Judge *judge, long width, long height, long multiple)
{
    if (judge->surface_count == MAX_SURFACES)
        fail(&judge->plan, "too many surfaces");
    Surface *surface = &judge->surfaces[judge->surface_count++];
    const long start = surface == judge->surfaces
                           ? 0
                           : surface[-1].start + surface[-1].stride * surface[-1].height;
    const long stride = (width + multiple - 1) / multiple * multiple;
    *surface = (Surface){start, stride, width, height, 0, 0, width, height};
}

static void paint_backdrop(Judge *judge)
{
    for (long at = 0; at < SEGMENT * judge->planes; at++) {
        const long offset = at / judge->planes;
        const long sum = offset + (offset >> 8) + at % judge->planes * 67;
        judge->screen[at] = (Expected){(uint8_t)(sum % judge->indices), NULL};
    }
}

static void take(Judge *judge, const long *n)
{
    for (long i = 0; i < n[5] * n[6]; i++) {
        const long x = i % n[5], y = i / n[5];
        const Expected *from = pixel_of(judge, &judge->surfaces[n[2]], n[3] + x, n[4] + y);
        Expected *to = pixel_of(judge, judge->surface, n[0] + x, n[1] + y);
        if (from && to)
            *to = *from;
    }
}

static void fill(Judge *judge, uint8_t index)
{
    const Surface *surface = judge->surface;
    for (long i = 0; i < surface->width * surface->height; i++) {
        Expected *pixel = pixel_of(judge, surface, i % surface->width, i / surface->width);
        if (pixel)
            *pixel = (Expected){index, NULL};
    }
}

static void follow_modex(Judge *judge, const char *step, const long *n)
{
    if (strcmp(step, "modex") == 0) {
        judge->planes = PLANES;
        judge->lines = n[0];
        for (judge->surface_count = 0; judge->surface_count < n[1];)
            add_surface(judge, n[2], n[3], 2L * PLANES);
    } else if (strcmp(step, "offscreen") == 0) {
        add_surface(judge, n[0], n[1], PLANES);
    } else if (strcmp(step, "use") == 0) {
        judge->surface = &judge->surfaces[n[0]];
    } else if (strcmp(step, "fill") == 0) {
        fill(judge, (uint8_t)n[0]);
    } else if (strcmp(step, "take") == 0) {
        take(judge, n);
    } else if (strcmp(step, "view") == 0) {
        judge->first_shown = judge->surface->start + n[1] * judge->surface->stride + n[0];
    } else {
        fail(&judge->plan, "unknown step '%s'", step);
    }
}

static void follow(Judge *judge, const char *step, const long *n)
{
    if (strcmp(step, "part") == 0) {
        add_part(&judge->plan, n);
    } else if (strcmp(step, "xor") == 0) {
        judge->xor_drawing = true;
    } else if (strcmp(step, "grid") == 0) {
        judge->grid = n[0];
    } else if (strcmp(step, "or") == 0) {
        judge->or_drawing = true;
    } else if (strcmp(step, "indices") == 0) {
        judge->indices = n[0];
        judge->pixels_shot = (long)PACKED_ROWS * WIDTH;
    } else if (strcmp(step, "backdrop") == 0 || strcmp(step, "restore") == 0) {
        paint_backdrop(judge);
    } else if (strcmp(step, "clip") == 0) {
        judge->surface->clip_x = n[0];
        judge->surface->clip_y = n[1];
        judge->surface->clip_width = n[2];
        judge->surface->clip_height = n[3];
    } else if (strcmp(step, "draw") == 0) {
        draw_frame(&judge->plan, n, judge->grid, plot, judge);
    } else if (strcmp(step, "shoot") == 0) {
        compare_shot(judge);
    } else if (strcmp(step, "keep") != 0) {
        follow_modex(judge, step, n);
    }
}

static void list_sources(Judge *judge)
{
    const size_t count = (size_t)(judge->plan.sheet_width * judge->plan.sheet_height);
    judge->sheet = calloc(count, sizeof *judge->sheet);
    if (!judge->sheet)
        fail(&judge->plan, "out of memory");
    for (size_t i = 0; i < count; i++)
        judge->sheet[i].rgba = judge->plan.rgba[i];
}

int main(int argc, char **argv)
{
    static Judge judge;
    open_plan(&judge.plan, argc, argv);
    list_sources(&judge);
    judge.planes = judge.grid = 1;
    judge.indices = UINT8_MAX + 1;
    judge.pixels_shot = SEGMENT;
    judge.surface = judge.surfaces;
    add_surface(&judge, WIDTH, HEIGHT, 1);
    for (Step step; read_step(&judge.plan, 10, &step);)
        follow(&judge, step.name, step.numbers);
    compare_shot(&judge);
    close_plan(&judge.plan);
    printf("%ld shots and %ld pixels of the sheet match\n", judge.plan.shot_count,
           judge.pixels_seen);
    free(judge.sheet);
    return EXIT_SUCCESS;
}
