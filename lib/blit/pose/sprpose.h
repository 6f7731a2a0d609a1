/*
 * One object: its animation, its look, what it hits, and text. C89, no allocation. See sprpose(3).
 *
 *     spr_pose(&pose, &bank, ART_HERO);
 *     spr_play(&animator, &bank, ART_HERO_ANIM_WALK);
 *     ...
 *     spr_tick(&animator, SPR_70HZ, 1);
 *     pose.frame = animator.frame;
 *     spr_draw_pose(&screen, &pose, x, y);
 *
 * Longs are passed inside structures, since bcc has no prototypes to widen an int.
 */
#ifndef SPRPOSE_H
#define SPRPOSE_H

#include "sprblit.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Names ---- */

/* A box, point, part or event of one bank: <PREFIX>_BOX_BODY, say. Equal names have equal ids. */
typedef unsigned SprName;

#define SPR_NO_NAME (~0U)

/* The id of a name, or SPR_NO_NAME. It searches all of the bank's names: keep the answer. */
SprName spr_find_name(const SprBank *bank, const char *text);

/* The text of a name, which ends with a zero byte; or null. */
SprData spr_name_text(const SprBank *bank, SprName name);

/* Finds what the header calls <PREFIX>_<SPRITE>_ANIM_<NAME>. */
int spr_find_animation(const SprBank *bank, const SprSprite *sprite, const char *name,
                       unsigned *animation);

/* ---- Animation: it chooses a frame, and never moves or draws anything. ---- */

/* Private: every rate's tick is a whole number of these fractions of a millisecond. */
#define SPR_MS_FRACTIONS 13125U

/* Private: a step of an animation. */
typedef struct SprCursor {
    unsigned step, end; /* in the bank's steps */
    unsigned animation, first, next;
} SprCursor;

/* One that is all zeros plays nothing, and can be advanced. */
typedef struct SprAnimator {
    const SprBank *bank;
    unsigned frame;     /* the one to show */
    unsigned animation; /* the one that is playing, which "next" changes */
    int finished;       /* set once the last step has had its time, where nothing follows it */
    /* The rest is private. */
    unsigned left;     /* milliseconds of this step; 0 if nothing is playing */
    unsigned fraction; /* of a millisecond, left over from ticks */
    SprCursor now, event;
    unsigned long unread; /* events, of which the first is at `event` */
} SprAnimator;

/* Starts an animation from its first step, and forgets events that were not read. */
int spr_play(SprAnimator *animator, const SprBank *bank, unsigned animation);

/* The same, unless that animation is the one that is playing, or has finished. */
int spr_keep_playing(SprAnimator *animator, const SprBank *bank, unsigned animation);

/* Lets time pass. However much, it takes no longer than a few laps of the animation would. */
void spr_animate(SprAnimator *animator, unsigned ms);

/* SPR_18HZ is the PC's timer: 18.2065 ticks a second. */
enum { SPR_70HZ, SPR_60HZ, SPR_50HZ, SPR_18HZ };

/* The same in ticks of one of those rates. No fraction of a millisecond is lost. */
void spr_tick(SprAnimator *animator, int rate, unsigned ticks);

/* The oldest unread event of the steps that have begun, or SPR_NO_NAME. */
SprName spr_next_event(SprAnimator *animator);

/* ---- Poses ---- */

/* Other colours for a frame's opaque pixels. */
typedef struct SprLook {
    SprData remap; /* 256 bytes: what to draw for each index. Null for one colour, */
    int colour;    /* which is this: a hit flash, or a shadow */
} SprLook;

#define SPR_MAX_HIDDEN 8

/* What an object shows. Set the first four fields as you like. */
typedef struct SprPose {
    const SprBank *bank;
    unsigned frame, flip;
    const SprLook *look; /* null for its own colours */
    unsigned hidden_count;
    SprName hidden[SPR_MAX_HIDDEN];
} SprPose;

/* An unflipped frame in its own colours, with nothing hidden. */
void spr_pose(SprPose *pose, const SprBank *bank, unsigned frame);

/* Draws as spr_draw does, and never outside what spr_bounds and spr_erase cover for the frame. */
int spr_draw_pose(const SprSurface *surface, const SprPose *pose, int x, int y);

/* Private: the same, for a pose that has a look or hides something. */
int spr_draw_altered(const SprSurface *surface, const SprPose *pose, int x, int y);

#define SPR_DRAW_POSE(surface, pose, x, y)       \
    ((pose)->look || (pose)->hidden_count        \
         ? spr_draw_altered(surface, pose, x, y) \
         : spr_draw(surface, (pose)->bank, (pose)->frame, x, y, (pose)->flip))

#ifdef spr_draw
/* Where that is a macro, a plain pose goes straight into the assembler. `pose` is evaluated more
 * than once. */
#define spr_draw_pose(surface, pose, x, y) SPR_DRAW_POSE(surface, pose, x, y)
#endif

/* ---- A composite's parts ---- */

/* Hides the parts of this name, in every frame and at any depth. SPR_TOO_BIG if there's no room. */
int spr_hide(SprPose *pose, SprName part);
void spr_show(SprPose *pose, SprName part);

typedef struct SprPart {
    SprName name; /* its own, or else its sprite's */
    int x, y;     /* its origin, from the whole pose's */
    int hidden;
    SprPose pose; /* the part alone, as it is flipped in the whole */
} SprPart;

/* A composite's own parts, back to front from index 0. Past the last, it is SPR_NO_FRAME. */
int spr_part(const SprPose *pose, unsigned index, SprPart *part);

/* The first visible part of this name, at any depth. */
int spr_find_part(const SprPose *pose, SprName name, SprPart *part);

/* ---- Boxes and points. A composite with none of a name has those of its visible parts. ---- */

/* A place in the world, within SPR_MAX_WORLD of 0. */
typedef struct SprPoint {
    long x, y;
} SprPoint;

#define SPR_MAX_WORLD 0x3FFF0000L

/* A rectangle of the world. Right and bottom are exclusive. */
typedef struct SprBox {
    long left, top, right, bottom;
} SprBox;

/* Where the first point of this name is, for a pose at `at`. `point` may be `at`. */
int spr_point(const SprPose *pose, const SprPoint *at, SprName name, SprPoint *point);

/* The bounds of the boxes of this name. With none, it is SPR_NO_FRAME, and overlaps nothing. */
int spr_box(const SprPose *pose, const SprPoint *at, SprName name, SprBox *box);

/* Whether two rectangles share a pixel. For many pairs, take each spr_box once and use this. */
int spr_overlap(const SprBox *a, const SprBox *b);

/*
 * Whether a box of this name overlaps a rectangle. Unless `part` is null, it is set to the
 * frontmost such box's part of `pose` itself, or to SPR_NO_NAME if the box is the frame's own.
 */
int spr_hit_box(const SprPose *pose, const SprPoint *at, SprName name, const SprBox *box,
                SprName *part);

/* Whether a box of one pose overlaps a box of another. Each name is of its own pose's bank. */
int spr_hit(const SprPose *a, const SprPoint *a_at, SprName a_box, const SprPose *b,
            const SprPoint *b_at, SprName b_box);

/* Sets *hit to whether two poses have an opaque pixel in the same place. */
int spr_hit_pixels(const SprPose *a, const SprPoint *a_at, const SprPose *b, const SprPoint *b_at,
                   int *hit);

/* ---- Text: UTF-8, in which a byte that is not valid stands for itself. ---- */

#define SPR_ASCII_GLYPHS 96 /* from the space on */

typedef struct SprFont {
    const SprBank *bank;
    const SprLook *look; /* null at first; set it as you like */
    int line_height;     /* likewise */
    /* The rest is private. */
    unsigned first_glyph, glyph_count;
    int may_refuse;
    /* Most text is ASCII, so those glyphs are at hand. An advance of 0 says to look one up. */
    SprWord frames[SPR_ASCII_GLYPHS];
    SprByte advances[SPR_ASCII_GLYPHS];
} SprFont;

/* Takes a sprite that has "chars", by its <PREFIX>_<SPRITE>_INDEX or its SprSprite's index. */
int spr_font(SprFont *font, const SprBank *bank, unsigned sprite);

/* Draws with the first glyph's origin at x, y. '\n' starts a line. */
int spr_draw_text(const SprSurface *surface, const SprFont *font, const char *text, int x, int y);

/* Sets size->x to the longest line's advances, and size->y to the height of the lines. */
int spr_measure_text(const SprFont *font, const char *text, SprPoint *size);

#ifdef __cplusplus
}
#endif

#endif
