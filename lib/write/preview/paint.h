/* Shapes and lettering on a true-colour image. Whatever falls outside it is left out. */
#ifndef SPRC_WRITE_PREVIEW_PAINT_H
#define SPRC_WRITE_PREVIEW_PAINT_H

#include "model/model.h"

typedef struct Paper {
    Point size;
    Colour *pixels;
} Paper;

enum { PAPER = 0x1B1D23, INK = 0xE8EAF0, FAINT_INK = 0x9AA1B2 };
enum { LETTER_WIDTH = 6, LETTER_HEIGHT = 8, CROSS_ARM = 3 };

/* All of it has the colour PAPER. */
Paper paper_new(Arena *arena, Point size);

void paint_rect(const Paper *paper, Rect rect, Colour colour);
void paint_outline(const Paper *paper, Rect rect, Colour colour);
void paint_line(const Paper *paper, Point from, Point to, Colour colour);
void paint_cross(const Paper *paper, Point at, Colour colour);

/* The chequered ground that shows what is clear. */
void paint_checks(const Paper *paper, Rect rect);

/* Its opaque pixels, with its top left `at` that point. It must lie wholly on the paper. */
void paint_zoomed(const Paper *paper, Point at, const Picture *picture, int32_t zoom,
                  const Colour *colours);

/* `part` must lie wholly on the paper. */
void paint_paper(const Paper *paper, Point at, const Paper *part);

/* The font has what a name can hold, and a little punctuation. The rest shows as "?". */
void paint_text(const Paper *paper, Point at, const char *text, int32_t scale, Colour colour);
int32_t text_width(const char *text, int32_t scale);

/* Places things left to right, and starts a new row at `limit`. */
typedef struct Flow {
    int32_t limit, gap;
    Point next, size;
} Flow;

/* Returns where the thing goes. */
Point flow_add(Flow *flow, Point size);

#endif
