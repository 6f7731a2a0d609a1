/* Where the frames of a plain sheet lie, judged from its pixels alone. */
#ifndef SPRC_MODEL_LAYOUT_H
#define SPRC_MODEL_LAYOUT_H

#include "model/sheet.h"

/* A grid, or `rects`; with neither, the sheet is one frame. */
typedef struct SheetLayout {
    Point cell, margin, spacing;
    int32_t count; /* 0 unless the last cells are blank, or blank pixels lie past the grid */
    RectList rects;
} SheetLayout;

/* What a file's name speaks of, as "tiles" or "title" does. */
typedef enum NamedKind { NAMED_SHEET = -1, NAMED_NEITHER, NAMED_PICTURE } NamedKind;

typedef struct LayoutQuestion {
    const Sheet *sheet;
    int32_t backdrop;    /* the number of a colour that lies behind the figures, or -1 */
    bool keeps_backdrop; /* it will be drawn, so the frames may leave none of it out */
    Point named_cell;    /* a size in the file's name, or zero */
    NamedKind named_kind;
} LayoutQuestion;

typedef struct LayoutGuess {
    SheetLayout best, runner_up;
    bool is_unsure;
    int32_t figures; /* how many frames surely stand apart; 1 if they touch */
} LayoutGuess;

LayoutGuess find_layout(Arena *arena, LayoutQuestion question);

#endif
