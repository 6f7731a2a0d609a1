/* Rectangles and lettering on a true-colour image. Whatever falls outside it is left out. */
#ifndef SPRC_WRITE_PREVIEW_PAINT_H
#define SPRC_WRITE_PREVIEW_PAINT_H

#include "model/model.h"

typedef struct Paper {
    Point size;
    Colour *pixels;
} Paper;

enum { LETTER_WIDTH = 6, LETTER_HEIGHT = 8 };

void paint_rect(const Paper *paper, Rect rect, Colour colour);
void paint_outline(const Paper *paper, Rect rect, Colour colour);

/* The font has what a name can hold, and a little punctuation. The rest shows as "?". */
void paint_text(const Paper *paper, Point at, const char *text, int32_t scale, Colour colour);
int32_t text_width(const char *text, int32_t scale);

#endif
