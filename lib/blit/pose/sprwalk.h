/* Private: going through a pose's marks and visible parts, and the pieces that they come to. */
#ifndef SPRWALK_H
#define SPRWALK_H

#include "sprinner.h"
#include "sprpose.h"

/* sprc's limits. A blob that passes them is damaged: its parts may form a cycle. */
#define SPR_MAX_NESTING 16
#define SPR_MAX_VISITS (SPR_MAX_NESTING * 1024U)

/* A frame as it lies in the pose. */
typedef struct SprNesting {
    SprName name; /* of the part that it is */
    unsigned frame, flip;
    int x, y;
    SprData record;
    SprData mark;        /* the one that was read last, or null */
    unsigned next, left; /* marks to read */
    int answered;        /* it has a mark of the name sought, so its parts are not asked */
} SprNesting;

typedef struct SprWalk {
    const SprPose *pose;
    int result; /* anything but SPR_OK has ended the walk */
    unsigned visits;
    SprNesting *level; /* the innermost */
    SprNesting levels[SPR_MAX_NESTING + 1];
} SprWalk;

/* The result of a search that found nothing: SPR_NO_FRAME, unless an error ended it. */
#define SPR_NOT_FOUND(walk) ((walk).result == SPR_OK ? SPR_NO_FRAME : (walk).result)

void spr_walk(SprWalk *walk, const SprPose *pose);

/* The next mark of the innermost frame that has any left, or null. */
SprData spr_next_mark(SprWalk *walk);

int spr_is_hidden(const SprPose *pose, SprName part);

/* Goes into the part whose mark was just read. Returns 0 if the walk has ended. */
int spr_enter_part(SprWalk *walk, SprData mark);

/* Goes into the next visible part at any depth, in drawing order. Returns 0 if there is none. */
int spr_next_part(SprWalk *walk);

/* Finds the next box or point of a name, for a pose at `at`. Returns 0 if there is none. */
int spr_next_named(SprWalk *walk, int kind, SprName name, const SprPoint *at, SprBox *box);

/* Flips and moves a rectangle of a level's unflipped frame to where it lies in the pose. */
void spr_place(const SprNesting *level, SprRect *rect);

/* The frames that draw a pose: its own if it hides nothing, or else its visible leaves. */
typedef struct SprPieces {
    const SprPose *pose;
    int started;
    int result;
    unsigned frame, flip; /* the frame in hand, */
    int x, y;             /* its origin, */
    SprData view;         /* and its view */
    unsigned next, left;  /* pieces of it to read */
    SprWalk walk;
} SprPieces;

void spr_pieces(SprPieces *pieces, const SprPose *pose);

/* Takes the next frame in hand. Returns 0 if there is none. */
int spr_next_leaf(SprPieces *pieces);

/* The next view that has payloads, and its box in the pose; or null. */
SprData spr_next_piece(SprPieces *pieces, SprRect *box);

/* What spr_draw_pose would return. It draws nothing. */
int spr_try_pose(const SprSurface *surface, const SprPose *pose, int x, int y);

#endif
