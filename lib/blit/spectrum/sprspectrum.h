/*
 * Sprites on the ZX Spectrum, for SDCC and z88dk. sprspectrum(3) is the manual.
 *
 *     static SprObject hero = {&art_bank, ART_HERO, 100, 80};
 *
 *     spr_play(&hero, ART_HERO_ANIM_WALK);
 *     spr_tick(&hero);
 *     spr_draw(&hero);
 *
 * Each call names its convention, so no option of the compiler's changes it. The routines patch
 * themselves: link them in RAM, and don't call them from an interrupt that may break into one.
 */
#ifndef SPRSPECTRUM_H
#define SPRSPECTRUM_H

/* A bank's header says what it lacks, or stops at these if it comes later. */
#define spr_needs_target_spectrum
#define spr_needs_mask_polarity_keep
#define spr_needs_mask_place_mixed
#ifdef spr_lacks_target_spectrum
#error A bank is for another target than sprspectrum.h: build it with --target spectrum
#endif
#if defined(spr_lacks_mask_polarity_keep) || defined(spr_lacks_mask_place_mixed)
#error Build every bank with the default mask-polarity and mask-place
#endif

#define SPR_FLIP_X 1
#define SPR_FLIP_Y 2
#define SPR_NONE 0xFFFFU

/* What spr_save needs for a piece of that size. A buffer has this for each piece, and 1 more. */
#define SPR_SAVE_BYTES(width, height) (4 + (height) * (((width) + 14) / 8))
/* The same for a whole frame in colour, which may be padded to the top of a cell. */
#define SPR_SAVE_COLOUR_BYTES(width, height) \
    (SPR_SAVE_BYTES(width, (height) + 7) + SPR_SAVE_BYTES(width, ((height) + 14) / 8))

#define SPR_IN_HL __z88dk_fastcall
#define SPR_ON_STACK __smallc __z88dk_callee

/* Set the first five fields at will, and start the others as zeros. */
typedef struct SprObject {
    const void *bank; /* such as &art_bank */
    unsigned frame;
    int x, y; /* where the origin goes */
    unsigned char flip;
    unsigned char finished; /* set once the animation has stopped */
    unsigned event;         /* the latest one reached; write SPR_NONE when it is handled */
    unsigned player[2];     /* private */
} SprObject;

typedef struct SprPoint {
    int x, y;
} SprPoint;

/* The right and bottom are exclusive. */
typedef struct SprBox {
    int left, top, right, bottom;
} SprBox;

/* The high byte of the bitmap's address: a multiple of 8, and 0x40 at first. */
extern unsigned char spr_screen;
/* Set to 1 by `sp1`, and by a flip or a clipped `code` frame that the bank lacks. */
extern unsigned char spr_refused;

/* Starts an animation, and sets `frame`, `finished` and `event`. */
extern void spr_play(SprObject *object, unsigned animation) SPR_ON_STACK;
/* Moves it on by a fiftieth of a second. An object that has played nothing stays as it is. */
extern void spr_tick(SprObject *object) SPR_IN_HL;

/* Draws an object, clipped. Interrupts are masked while `mask` or `shifted` is drawn. */
extern void spr_draw(const SprObject *object) SPR_IN_HL;
/* The same, but `xor` pieces are ORed with the screen. */
extern void spr_or(const SprObject *object) SPR_IN_HL;
/* Gives an attribute to every cell that the object's pieces cover. */
extern void spr_paint(const SprObject *object, unsigned attribute) SPR_ON_STACK;

/* Saves all that drawing would change. Returns the first byte that it did not use. */
extern unsigned char *spr_save(const SprObject *object, unsigned char *buffer) SPR_ON_STACK;
/* spr_save and then spr_draw, in much less time than the two take. */
extern unsigned char *spr_save_draw(const SprObject *object, unsigned char *buffer) SPR_ON_STACK;
/* Puts it back. A buffer that starts with 0 is empty. */
extern void spr_restore(const unsigned char *buffer) SPR_IN_HL;
/* Copies a buffer's rectangles from the back buffer at spr_screen to the display. */
extern void spr_show(const unsigned char *buffer) SPR_IN_HL;

/* Finds a box where the object stands. If the frame has none, returns 0 and an empty box. */
extern unsigned char spr_box(const SprObject *object, unsigned name, SprBox *box) SPR_ON_STACK;
/* The same for a point, which stays as it was if the frame has none. */
extern unsigned char spr_point(const SprObject *object, unsigned name,
                               SprPoint *point) SPR_ON_STACK;
/* Whether two boxes share a pixel. */
extern unsigned char spr_overlap(const SprBox *a, const SprBox *b) SPR_ON_STACK;
/* Whether both objects have those boxes, and they share a pixel. */
extern unsigned char spr_collide(const SprObject *a, unsigned a_box, const SprObject *b,
                                 unsigned b_box) SPR_ON_STACK;

#endif
