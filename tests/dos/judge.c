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
#include <png.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 320, HEIGHT = 200, SEGMENT = 65536, MAX_PARTS = 65536, MAX_NUMBERS = 11 };
enum { PLANES = 4, MAX_SURFACES = 5, PACKED_ROWS = 204 };

/* Video memory is counted in pixels: in Mode X, four to an address. */
typedef struct Surface {
    long start, stride, width, height;
    long clip_x, clip_y, clip_width, clip_height;
} Surface;

typedef struct Part {
    long sprite, frame, left, top, width, height, origin_x, origin_y, x, y, flip;
} Part;

/* A pixel of the sheet. sprc chooses the indices, so XOR drawing learns them where they show. */
typedef struct Source {
    uint8_t rgba[4];
    uint8_t index;
} Source;

/* A byte of video memory: `index`, XORed with an index that has the colour of `source`, if any. */
typedef struct Expected {
    uint8_t index;
    Source *source;
} Expected;

typedef struct Judge {
    Source *sheet;
    long sheet_width, sheet_height;
    Part parts[MAX_PARTS];
    size_t part_count;
    bool xor_drawing, or_drawing;
    long grid, indices, pixels_shot;
    Surface surfaces[MAX_SURFACES], *surface;
    long surface_count, planes, lines, first_shown;
    Expected screen[SEGMENT * PLANES];
    FILE *shots;
    long line, shot_count, pixels_seen;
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

static FILE *open_file(const Judge *judge, const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        fail(judge, "can't open %s", path);
    return file;
}

/* With no jump buffer set, libpng prints its error and aborts. */
static void read_sheet(Judge *judge, const char *path)
{
    FILE *file = open_file(judge, path);
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); /* all but tRNS */
    png_read_png(png, info,
                 PNG_TRANSFORM_EXPAND | PNG_TRANSFORM_STRIP_16 | PNG_TRANSFORM_GRAY_TO_RGB, NULL);
    const size_t width = png_get_image_width(png, info), height = png_get_image_height(png, info);
    const size_t channels = png_get_channels(png, info);
    judge->sheet = calloc(width * height, sizeof *judge->sheet);
    if (!judge->sheet)
        fail(judge, "out of memory");
    for (size_t i = 0; i < width * height; i++) {
        judge->sheet[i].rgba[3] = UINT8_MAX;
        memcpy(judge->sheet[i].rgba, png_get_rows(png, info)[i / width] + i % width * channels,
               channels);
    }
    judge->sheet_width = (long)width;
    judge->sheet_height = (long)height;
    png_destroy_read_struct(&png, &info, NULL);
    (void)fclose(file);
}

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

static void plot(Judge *judge, long x, long y, Source *source)
{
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
        fail(judge, "the plan XORs two pixels together before it has shown either");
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
                 &judge->sheet[(part->top + row) * judge->sheet_width + part->left + column]);
        }
    }
}

static void compare_colour(Judge *judge, int at, Source *source, uint8_t index, const uint8_t *dac)
{
    const long number = source - judge->sheet;
    const uint8_t *want = source->rgba;
    const bool invisible = judge->xor_drawing && index == 0;
    if (invisible || dac[0] != want[0] >> 2 || dac[1] != want[1] >> 2 || dac[2] != want[2] >> 2)
        fail(judge,
             "(%d,%d) shows index %d, #%02x%02x%02x, but the sheet's (%ld,%ld) is "
             "#%02x%02x%02x",
             at % WIDTH, at / WIDTH, index, dac[0] << 2, dac[1] << 2, dac[2] << 2,
             number % judge->sheet_width, number / judge->sheet_width, want[0], want[1], want[2]);
    source->index = index;
    judge->pixels_seen++;
}

static void compare_registers(Judge *judge)
{
    enum { OVERFLOW = 7, SCAN_LINES = 9, START = 12, DISPLAY_END = 18, OFFSET = 19 };
    enum { TOTAL = 6, UNDERLINE = 20, MODE = 23, PANNING = 25, MISCELLANEOUS = 26, BIT_6 = 0x40 };
    uint8_t r[MISCELLANEOUS + 1];
    if (!fread(r, sizeof r, 1, judge->shots))
        fail(judge, "the registers are missing");
    const long first = (r[START] << 8 | r[START + 1]) * PLANES + r[PANNING] / 2;
    const long lines = ((r[DISPLAY_END] | (r[OVERFLOW] & 2) << 7) + 1) / (r[SCAN_LINES] % 32 + 1);
    const int total = (r[TOTAL] | (r[OVERFLOW] & 1) << 8 | (r[OVERFLOW] & 32) << 4) + 2;
    const long stride = r[OFFSET] * 2L * PLANES;
    if (first != judge->first_shown || lines != judge->lines || stride != judge->surfaces->stride)
        fail(judge, "the screen shows %ld lines from pixel %ld, %ld apart", lines, first, stride);
    if (r[UNDERLINE] & BIT_6 || !(r[MODE] & BIT_6) || total != (lines == HEIGHT ? 449 : 527) ||
        r[MISCELLANEOUS] >> 6 != (lines == HEIGHT ? 1 : 3))
        fail(judge, "the CRTC's addressing or timing is wrong");
}

static void compare_shot(Judge *judge)
{
    static uint8_t dac[256][3], video[PLANES][SEGMENT];
    judge->shot_count++;
    if (!fread(dac, sizeof dac, 1, judge->shots) ||
        !fread(video, SEGMENT * (size_t)judge->planes, 1, judge->shots))
        fail(judge, "the shot is missing");
    if (judge->planes > 1)
        compare_registers(judge);
    for (int at = 0; at < judge->pixels_shot * judge->planes; at++) {
        const Expected *pixel = &judge->screen[at];
        const uint8_t index = video[at % judge->planes][at / judge->planes];
        const uint8_t difference = index ^ pixel->index;
        if (pixel->source)
            compare_colour(judge, at, pixel->source, difference, dac[difference]);
        else if (difference)
            fail(judge, "(%d,%d) holds index %d, not %d", at % WIDTH, at / WIDTH, index,
                 pixel->index);
    }
}

static void add_part(Judge *judge, const long *n)
{
    const Part part = {n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], n[8], n[9], n[10]};
    if (judge->part_count == MAX_PARTS || part.left < 0 || part.top < 0 ||
        part.left + part.width > judge->sheet_width || part.top + part.height > judge->sheet_height)
        fail(judge, "too many parts, or one that is off the sheet");
    judge->parts[judge->part_count++] = part;
}

static void add_surface(Judge *judge, long width, long height, long multiple)
{
    if (judge->surface_count == MAX_SURFACES)
        fail(judge, "too many surfaces");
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
        fail(judge, "unknown step '%s'", step);
    }
}

static void follow(Judge *judge, char *step)
{
    long n[MAX_NUMBERS];
    const size_t length = strcspn(step, " \n");
    char *rest = step + length;
    for (int i = 0; i < MAX_NUMBERS; i++)
        n[i] = strtol(rest, &rest, 10);
    step[length] = '\0';
    if (strcmp(step, "part") == 0) {
        add_part(judge, n);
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
        for (const Part *part = judge->parts; part < judge->parts + judge->part_count; part++)
            if (part->sprite == n[0] && part->frame == n[1])
                draw_part(judge, part, n[2] & -judge->grid, n[3], n[4]);
    } else if (strcmp(step, "shoot") == 0) {
        compare_shot(judge);
    } else if (strcmp(step, "keep") != 0) {
        follow_modex(judge, step, n);
    }
}

int main(int argc, char **argv)
{
    static Judge judge;
    char step[256];
    if (argc != 4)
        fail(&judge, "usage: judge SHEET.PNG PLAN SHOTS");
    read_sheet(&judge, argv[1]);
    FILE *plan = open_file(&judge, argv[2]);
    judge.shots = open_file(&judge, argv[3]);
    judge.planes = judge.grid = 1;
    judge.indices = UINT8_MAX + 1;
    judge.pixels_shot = SEGMENT;
    judge.surface = judge.surfaces;
    add_surface(&judge, WIDTH, HEIGHT, 1);
    while (fgets(step, sizeof step, plan)) {
        judge.line++;
        follow(&judge, step);
    }
    compare_shot(&judge);
    if (fgetc(judge.shots) != EOF)
        fail(&judge, "there are more shots than the plan has");
    printf("%ld shots and %ld pixels of the sheet match\n", judge.shot_count, judge.pixels_seen);
    (void)fclose(plan);
    (void)fclose(judge.shots);
    free(judge.sheet);
    return EXIT_SUCCESS;
}
