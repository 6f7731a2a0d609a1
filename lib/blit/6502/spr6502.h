/*
 * What every 6502 machine shares, for cc65: objects, animations, boxes, points and a map's cells.
 * A game includes its machine's header, which includes this. See spr6502(3).
 *
 * Assemble the routines with SPR_CC65 defined. An interrupt handler must not call them while the
 * main program does.
 */
#ifndef SPR6502_H
#define SPR6502_H

#define SPR_FLIP_X 1
#define SPR_FLIP_Y 2
#define SPR_NONE 0xFFFFU

/* Set the first five fields at will, and start the others as zeros. */
typedef struct SprObject {
    const void *bank;       /* such as &art_bank */
    unsigned frame;         /* spr_play and spr_tick set it */
    int x, y;               /* where the origin goes */
    unsigned char flip;     /* 0, or SPR_FLIP_X and SPR_FLIP_Y */
    unsigned char finished; /* set once an animation with no successor has run out */
    unsigned player[2];     /* private */
    unsigned event;         /* the latest one reached; write SPR_NONE when it is handled */
} SprObject;

/* Right and bottom are just outside it. */
typedef struct SprBox {
    int left, top, right, bottom;
} SprBox;

typedef struct SprPoint {
    int x, y;
} SprPoint;

/* Starts an animation, such as ART_HERO_ANIM_WALK, from its first step. */
void __fastcall__ spr_play(SprObject *object, unsigned animation);

/* Lets SPR_TICK_MS pass. An object that has played nothing stays as it is. */
void __fastcall__ spr_tick(SprObject *object);

/* Finds a box, such as ART_BOX_BODY. If the frame has none, it returns 0 and an empty box. */
unsigned char __fastcall__ spr_box(const SprObject *object, unsigned name, SprBox *box);

/* The same for a point, which stays as it was if the frame has none. */
unsigned char __fastcall__ spr_point(const SprObject *object, unsigned name, SprPoint *point);

/* Whether two boxes share a pixel. */
unsigned char __fastcall__ spr_overlap(const SprBox *a, const SprBox *b);

/* Whether a box of one object overlaps a box of another. Each name is of its own object's bank. */
unsigned char __fastcall__ spr_collide(const SprObject *a, unsigned a_box, const SprObject *b,
                                       unsigned b_box);

/* Under SPR_MAPS: a cell of a layer such as &art_cave_walls_layer, or 0 outside the map. */
unsigned __fastcall__ spr_cell(const void *layer, int column, int row);

#endif
