/*
 * A level as a scene's scenery. The scene never paints from the level's own cells. It keeps those
 * around the view in a small map that repeats, the ring, where a column or row that comes into view
 * takes the place of the one that has left. So the level's size, its layers and the width of its
 * cells cost nothing in painting.
 *
 * What a cell shows is its stack: a frame from each layer, down to the first that is solid. The
 * ring has the address of that picture, whole, for the tile copier:
 *
 *     in the bank   where the screen is linear, and the stack is one solid, still frame
 *     in a slot     of the sheet, a cache in which equal stacks share a place
 *     nowhere       if every slot is in use. The cell is then loose, and is drawn frame by frame
 *
 * A sheet need not hold all that is in view, since only the cells at the edges and under objects
 * are painted. When it runs out, the cells whose slots have lain idle are let loose, and each gets
 * a slot again when it is next painted.
 *
 * A stack includes the layers in front, so they need drawing again only over the objects. Drawing a
 * frame where it shows already changes nothing, so cells are drawn whole, with no clip.
 */
#ifndef SPRRING_H
#define SPRRING_H

#include "sprpage.h"

/* The `state` of a ring's cell: these flags, and the number of its slot. */
#define SPR_CELL_SLOT 0x0FFFU /* slots count from 1, and 0 is none */
#define SPR_CELL_LOOSE 0x1000U
#define SPR_CELL_FRONT 0x2000U /* it has a frame in front of the objects */
#define SPR_CELL_ANIMATED 0x4000U

/* A tile's flags, and a stack's, are SPR_CELL_ANIMATED and these. */
#define SPR_TILE_BLANK 1U
#define SPR_TILE_SOLID 2U /* it always hides the whole cell */

/*
 * An animated tile's `frame` is the bank's count of frames plus the number of its animator. So its
 * stacks stay the same as it plays, and a step redraws each of their slots once, in place.
 */
typedef struct SprShownTile {
    SprWord frame, flags;
} SprShownTile;

typedef struct SprTileAnimator {
    SprAnimator animator;
    int stepped; /* set if its frame has changed since the last draw */
} SprTileAnimator;

/* A slot's record is words: these, and the stack that it holds. */
enum {
    SPR_SHEET_USERS,   /* the cells that point at it */
    SPR_SHEET_SWEEPS,  /* the ring's `sweeps` when it was last needed */
    SPR_SHEET_STEPPED, /* set if the last steps of animations changed it */
    SPR_SHEET_NEXT,    /* in its hash chain */
    SPR_SHEET_STACK
};

#define SPR_SHEET_SLOT(ring, number) ((ring)->slots + (size_t)((number)-1) * (ring)->slot_words)

/* The ring's columns, or its rows. They are numbered from the left or top of what it holds. */
typedef struct SprRingAxis {
    long edge;       /* where the first starts in the world */
    int offset;      /* from there to the scene's origin */
    int heading;     /* how far that origin last moved */
    int size, count; /* of one, in pixels; and how many there are */
    int span;        /* the pixels of them all */
    int spare;       /* the greatest offset at which the window fits */
    int turn;        /* the first's place in memory */
    int first;       /* its number in the level, */
    int limit;       /* which has this many, */
    int repeats;     /* and may then start again */
} SprRingAxis;

/* The level's number for a line. Past the level, a sum that wraps is outside it all the same. */
#define SPR_LEVEL_LINE(axis, line)                                                         \
    ((axis).repeats ? ((unsigned)(axis).first + (unsigned)(line)) % (unsigned)(axis).limit \
                    : (unsigned)(axis).first + (unsigned)(line))

/* It starts the game's memory, and its arrays follow it. */
typedef struct SprRing {
    SprRingAxis x, y;
    SprScene *scene;
    const SprLevel *level;
    SprLayer *layers, *layers_end;
    SprTileAnimator *animators;
    SprDirectCell *cells;
    SprShownTile *tiles; /* the first is the backdrop, in place of the empty tile */
    SprWord *slots;
    /* The stack that was found last: how many frames, and then those from the top down. */
    SprWord *stack;
    unsigned front_frames; /* of those */
    unsigned bank_frames, animator_count, fraction;
    unsigned slot_count, slot_words, free_slots, last_slot;
    SprWord sweeps; /* how often idle slots have been freed, */
    int sweep_wait; /* and the frames until they may be again */
    unsigned front; /* how many cells have that flag */
    int starved;    /* set if this frame has drawn a cell for want of a slot */
    int by_bytes, stepped, error;
    SprMap map;       /* the ring, for the painter */
    SprSurface sheet; /* reshaped to one tile's width */
} SprRing;

/* ---- sprsheet.c ---- */

/* Finds the stack of one of the ring's cells. Returns its tiles' flags, and SPR_CELL_FRONT. */
unsigned spr_find_stack(SprRing *ring, int column, int row);

/* Draws the top `count` frames of a stack. If `clear` is set, it fills their cell with 0 first. */
void spr_draw_stack(SprRing *ring, const SprWord *stack, unsigned count, const SprSurface *surface,
                    int x, int y, int clear);

/* Whether any of a stack's animations has taken a step. */
int spr_has_stepped(const SprRing *ring, const SprWord *stack);

/* Draws again each slot that is in use and has such a stack. */
void spr_redraw_slots(SprRing *ring);

/* Makes a cell show the stack that was found last, which has these flags. */
void spr_place_stack(SprRing *ring, SprDirectCell *cell, unsigned flags);

/* Lets loose the cells whose slots have not been needed since this was last done. */
void spr_sweep_slots(SprRing *ring);

/* ---- sprring.c ---- */

/* Gives one of the ring's cells, and the end of its row in memory, where the row wraps around. */
SprDirectCell *spr_ring_cell(const SprRing *ring, int column, int row, SprDirectCell **end);

#define SPR_NEXT_CELL(ring, cell, end) (void)(++(cell) == (end) && ((cell) -= (ring)->x.count))

/* Reads a rectangle of the ring's cells from the level, and has every page paint it. */
void spr_load_cells(SprRing *ring, int column, int row, int columns, int rows);

/* The scenery's `begin` and `end`. */
void spr_begin_level(SprScene *scene);
int spr_end_level(SprScene *scene, int result);

/* ---- sprfront.c ---- */

/* The scenery's `prepare` and `cover`. */
void spr_prepare_level(SprPainter *painter, SprScene *scene);
void spr_cover_objects(SprScene *scene, unsigned count);

/* Moves the SPR_FIXED objects to the end of the drawing order. */
void spr_raise_fixed(SprScene *scene);

#endif
