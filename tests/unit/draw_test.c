/* Random frames, formats, flips, positions and clip rectangles, against a naive model. */
#include "test.h"

#include <limits.h>

enum { FRAMES = 3, PARTS = 3, DRAWS = 150, MOST_ROWS = 40, MOST_PITCH = 320 };

typedef struct Figure {
    Art sheet; /* FRAMES cells, side by side */
    int width;
    Point origin, axis; /* the axis is in half pixels from the cell's corner */
    bool xors;
} Figure;

/* Its pitch is in pixels. */
typedef struct Plot {
    int planes;
    int width, height, pitch;
    long long left, top, right, bottom;
    uint8_t pixels[MOST_ROWS * MOST_PITCH];
} Plot;

typedef struct Placing {
    int figure, frame;
    Point at;
    unsigned flip;
} Placing;

static const char *const flips[] = {"", "x", "y", "xy"};

static const char *make_figure(int format, Figure *figure)
{
    const bool wide = random_in(0, 7) == 0, has_origin = random_in(0, 1);
    const int width = random_in(1, wide ? 400 : 24), height = random_in(1, wide ? 3 : 16);
    *figure = (Figure){art_random(width * FRAMES, height, random_in(1, width * 2)), width,
                       .axis = {width, height}, .xors = strcmp(format_names[format], "xor") == 0};
    save_art(text("%d.png", format), figure->sheet);
    const char *keys =
        text("'image': '%d.png', 'format': '%s', 'cell': [%d, %d], 'trim': %s", format,
             format_names[format], width, height, random_in(0, 3) ? "true" : "false");
    if (has_origin) {
        figure->origin.x = random_in(-3, width + 3);
        figure->origin.y = random_in(-3, height + 3);
        figure->axis = (Point){figure->origin.x * 2, figure->origin.y * 2};
        keys = text("%s, 'origin': [%d, %d]", keys, figure->origin.x, figure->origin.y);
    }
    if (random_in(0, 2) == 0) {
        figure->axis.x = random_in(-3, width * 2);
        figure->axis.y = random_in(-3, height * 2);
        keys = text("%s, 'axis': [%.1f, %.1f]", keys, figure->axis.x / 2.0, figure->axis.y / 2.0);
    }
    return text("'s%d': {%s}", format, keys);
}

/* Only the backmost part can XOR, since it would mix its colours with any behind it. */
static const char *make_part(Placing *part, const Figure *figures, bool backmost)
{
    do
        part->figure = random_in(0, FORMAT_COUNT - 1);
    while (figures[part->figure].xors && !backmost);
    part->frame = random_in(0, FRAMES - 1);
    part->at.x = random_in(-9, 9);
    part->at.y = random_in(-9, 9);
    part->flip = (unsigned)random_in(0, 3);
    return text("{'sprite': 's%d', 'frame': %d, 'at': [%d, %d], 'flip': '%s'}", part->figure,
                part->frame, part->at.x, part->at.y, flips[part->flip]);
}

/* A pixel's place after a flip about a line, which is given in half pixels. */
static int mirrored(int place, int line, bool flipped)
{
    return flipped ? line - 1 - place : place;
}

/* Plots a placed frame pixel by pixel, with `outer` flipping the result about 0, 0. */
static void plot(Plot *screen, const Figure *figure, Placing placed, unsigned outer, Point at)
{
    for (int i = 0; i < figure->width * figure->sheet.height; i++) {
        const int column = i % figure->width, row = i / figure->width;
        const int index = *art_at(figure->sheet, placed.frame * figure->width + column, row);
        const int dx = mirrored(column, figure->axis.x, placed.flip & 1) - figure->origin.x;
        const int dy = mirrored(row, figure->axis.y, placed.flip & 2) - figure->origin.y;
        const long long x = (long long)at.x + mirrored(placed.at.x + dx, 0, outer & 1);
        const long long y = (long long)at.y + mirrored(placed.at.y + dy, 0, outer & 2);
        if (index == CLEAR || x < 0 || y < 0 || x >= screen->width || y >= screen->height ||
            x < screen->left || y < screen->top || x >= screen->right || y >= screen->bottom)
            continue;
        uint8_t *pixel = &screen->pixels[y * screen->pitch + x];
        *pixel = (uint8_t)(figure->xors ? *pixel ^ index : index);
    }
}

static int mostly_in(int least, int most)
{
    static const int extremes[] = {INT_MIN, INT_MIN + 1, -65536, -32768,      -8192,  0,
                                   24576,   32767,       65536,  INT_MAX - 1, INT_MAX};
    return random_in(0, 15) ? random_in(least, most)
                            : extremes[random_in(0, COUNT_OF(extremes) - 1)];
}

/* Where pixel `at` of the plot lies in a surface's memory. */
static size_t address_of(const Plot *screen, size_t at)
{
    const size_t planes = (size_t)screen->planes;
    return at % planes * (sizeof screen->pixels / planes) + at / planes;
}

static bool agrees(const Plot *screen, const uint8_t *pixels)
{
    for (size_t at = 0; at < sizeof screen->pixels; at++)
        if (pixels[address_of(screen, at)] != screen->pixels[at])
            return false;
    return true;
}

static void make_screen(Plot *screen, SprSurface *surface, uint8_t *pixels)
{
    /* Compiled code runs at the bank's pitch, and at any other its fallback draws. */
    screen->pitch = random_in(0, 2) ? MOST_PITCH : random_in(1, 80) * screen->planes;
    screen->width = random_in(1, screen->pitch);
    screen->height = random_in(1, MOST_ROWS);
    if (screen->planes == 1) {
        spr_surface(surface, pixels, screen->width, screen->height, screen->pitch);
    } else {
        spr_modex_model(surface, pixels, screen->width, MOST_ROWS, screen->pitch / SPR_PLANES);
        surface->plane_bytes = sizeof screen->pixels / SPR_PLANES;
        screen->height = MOST_ROWS;
    }
    Rect clip = {0, 0, screen->width, screen->height};
    if (random_in(0, 1)) {
        clip.x = mostly_in(-4, screen->width / 2);
        clip.y = mostly_in(-4, screen->height / 2);
        clip.w = mostly_in(-1, screen->width + 4);
        clip.h = mostly_in(-1, screen->height + 4);
        spr_clip(surface, clip.x, clip.y, clip.w, clip.h);
    }
    screen->left = clip.x;
    screen->top = clip.y;
    screen->right = screen->left + clip.w;
    screen->bottom = screen->top + clip.h;
}

TEST_EACH(the_blitter_agrees_with_a_naive_model, 60)
{
    static const char *const kinds[] = {"'vga'", "'vga'", "'modex'", "'modex', 'phases': 1"};
    seed_random(turn);
    Figure figures[FORMAT_COUNT];
    Placing parts[PARTS];
    const char *sprites = "", *composite = "";
    for (int f = 0; f < FORMAT_COUNT; f++)
        sprites = text("%s%s, ", sprites, make_figure(f, &figures[f]));
    for (int p = 0; p < PARTS; p++)
        composite = text("%s%s%s", composite, p ? ", " : "", make_part(&parts[p], figures, !p));
    const Built *built =
        build(text("{'target': %s, 'mirror': 'xy', 'sprites': {%s'all': {'compose': [[%s]]}}}",
                   kinds[turn % 4], sprites, composite));

    Plot *screen = NEW(Plot, 1);
    uint8_t actual[sizeof screen->pixels];
    screen->planes = built->bank->target->alignments;
    for (size_t i = 0; i < sizeof actual; i++)
        actual[address_of(screen, i)] = screen->pixels[i] = (uint8_t)random_in(0, 255);
    int visible = 0;
    for (int draw = 0; draw < DRAWS; draw++) {
        HostSurface host = {0};
        make_screen(screen, &host.surface, actual);
        const int frame = min32(random_in(0, (FORMAT_COUNT + 1) * FRAMES), FORMAT_COUNT * FRAMES);
        const unsigned flip = (unsigned)random_in(0, 3);
        const int x = mostly_in(-20, screen->width + 10), y = mostly_in(-10, screen->height + 5);
        if (frame < FORMAT_COUNT * FRAMES)
            plot(screen, &figures[frame / FRAMES], (Placing){.frame = frame % FRAMES, .flip = flip},
                 0, (Point){x, y});
        for (int p = 0; frame == FORMAT_COUNT * FRAMES && p < PARTS; p++)
            plot(screen, &figures[parts[p].figure], parts[p], flip, (Point){x, y});
        visible += !agrees(screen, actual);
        const int result =
            spr_draw(&host.surface, &built->bank->opened, (unsigned)frame, x, y, flip);
        if (result != SPR_OK || host.fault || !agrees(screen, actual))
            ck_abort_msg("draw %d: frame %d, flip %u, at %d,%d differs", draw, frame, flip, x, y);
    }
    ck_assert_int_gt(visible, DRAWS / 10);
}
