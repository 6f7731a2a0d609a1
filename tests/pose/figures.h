/* A random bank of nested composites, and a naive model of its poses that knows only the art. */
#ifndef FIGURES_H
#define FIGURES_H

#include "blit/pose/sprpose.h"
#include "test.h"

enum { LEAVES = 4, FIGURES = 8, MOST_PARTS = 3, PART_NAMES = 4 };

typedef struct FigurePart {
    int figure, name, flip;
    Point at;
} FigurePart;

/* A sprite of one frame. Positions are from its origin. */
typedef struct Figure {
    Art art;
    Point origin, mirror;
    bool xors, has_box, has_point;
    Rect box;
    Point point;
    int part_count;
    FigurePart parts[MOST_PARTS];
} Figure;

typedef struct Figures {
    Figure all[FIGURES];
    const SprBank *bank;
    SprName box, point, parts[PART_NAMES];
} Figures;

/* Leaf n has format number `format` + n. Without `clips`, code is left out. */
Figures random_figures(const char *target, int format, bool clips);
SprPose random_pose(const Figures *figures);

enum { PIXEL, BOX, POINT };

typedef struct Item {
    Rect rect;
    int colour;
    bool xors;
    SprName part; /* of the pose itself */
} Item;

typedef LIST(Item) Items;

/* A pose's items of one kind, back to front. */
Items items_of(const Figures *figures, const SprPose *pose, int kind);

#endif
