/*
 * Bobs, hardware sprites, animations and boxes on the Amiga, for GCC, vbcc and SAS/C. C89.
 * Assemble spramiga.s, and link it. See spramiga(3).
 *
 *     static SprObject hero = {&art_bank, ART_HERO, 100, 80};
 *
 *     spr_screen(&screen, pixels, 320, 256, ART_PLANES);
 *     spr_use(&screen, &art_bank, ART_PHASES);
 *     spr_play(&hero, ART_HERO_ANIM_WALK);
 *     ...
 *     spr_tick(&hero);
 *     spr_draw(&screen, &hero);
 *
 * Numbers are passed as longs, so that one spramiga.s serves for ints of 16 bits and of 32.
 */
#ifndef SPRAMIGA_H
#define SPRAMIGA_H

/* A bank's header says what it lacks, or stops at these if it comes later. */
#define spr_needs_target_amiga
#define spr_needs_mask_polarity_solid
#define spr_needs_mask_place_after
#define spr_needs_mask_planes_each
#define spr_needs_interleave
#ifdef spr_lacks_target_amiga
#error A bank is for another target than spramiga.h: build it with --target amiga
#endif
#if defined(spr_lacks_mask_polarity_solid) || defined(spr_lacks_mask_place_after) || \
    defined(spr_lacks_mask_planes_each) || defined(spr_lacks_interleave)
#error Build every bank with the default mask-polarity, mask-place, mask-planes and interleave
#endif

/* Arguments go on the stack, even in a program that passes its own in registers. */
#if defined(__SASC) || defined(__stdargs)
#define SPR_CALL __stdargs
#else
#define SPR_CALL
#endif

/* The plain names are the assembler's routines, which take their arguments in registers. */
#define spr_set_colours spr_c_set_colours
#define spr_screen spr_c_screen
#define spr_clip spr_c_clip
#define spr_use spr_c_use
#define spr_draw spr_c_draw
#define spr_xor spr_c_xor
#define spr_or spr_c_or
#define spr_save spr_c_save
#define spr_restore spr_c_restore
#define spr_wait spr_c_wait
#define spr_put spr_c_put
#define spr_build spr_c_build
#define spr_show spr_c_show
#define spr_play spr_c_play
#define spr_advance spr_c_advance
#define spr_box spr_c_box
#define spr_point spr_c_point
#define spr_overlap spr_c_overlap
#define spr_collide spr_c_collide

#ifdef __cplusplus
extern "C" {
#endif

/* The bank's tables need pointers at any even offset, so GCC's -malign-int would misplace them. */
typedef struct SprUnpadded {
    short word;
    void *pointer;
} SprUnpadded;
typedef char spr_needs_pointers_aligned_to_2_bytes[sizeof(SprUnpadded) == 6 ? 1 : -1];

/* ---- Objects ---- */

#define SPR_FLIP_X 1
#define SPR_FLIP_Y 2
#define SPR_NONE 0xFFFFU

/* A PAL frame. */
#ifndef SPR_TICK_MS
#define SPR_TICK_MS 20
#endif

/* Set the first five fields at will, and start the others as zeros. */
typedef struct SprObject {
    const void *bank;        /* such as &art_bank */
    unsigned short frame;    /* spr_play and spr_tick set it */
    short x, y;              /* where the origin goes */
    unsigned short flip;     /* 0, or SPR_FLIP_X and SPR_FLIP_Y */
    unsigned short finished; /* set once an animation with no successor has run out */
    unsigned short event;    /* the latest one reached; write SPR_NONE when it is handled */
    long player[3];          /* private */
} SprObject;

/* Starts an animation, and sets `frame`, `finished` and `event`. */
void SPR_CALL spr_play(SprObject *object, long animation);

/* Lets up to 65,535 ms pass. An object that has played nothing stays as it is. */
void SPR_CALL spr_advance(SprObject *object, long ms);
#define spr_tick(object) spr_advance(object, SPR_TICK_MS)

/* ---- Boxes and points. Each call returns 1 or 0. ---- */

typedef struct SprPoint {
    long x, y;
} SprPoint;

/* Right and bottom are just outside it. */
typedef struct SprBox {
    long left, top, right, bottom;
} SprBox;

/* Where the frame has no such box, it gives one that overlaps nothing. */
int SPR_CALL spr_box(const SprObject *object, long name, SprBox *box);

/* Where the frame has no such point, it leaves `point` as it was. */
int SPR_CALL spr_point(const SprObject *object, long name, SprPoint *point);

/* Whether two boxes share a pixel. */
int SPR_CALL spr_overlap(const SprBox *a, const SprBox *b);

/* Whether a box of one object overlaps a box of another. Each name is of its own object's bank. */
int SPR_CALL spr_collide(const SprObject *a, long a_box, const SprObject *b, long b_box);

/* ---- Colours ---- */

#define SPR_USUAL_BPLCON3 0x0C00

/*
 * Loads `count` registers from number `first` on. `low_colours` is null unless the bank's mode is
 * aga. BPLCON3 can't be read back, so `bplcon3` says what to leave there.
 */
void SPR_CALL spr_set_colours(const unsigned short *colours, const unsigned short *low_colours,
                              long first, long count, long bplcon3);

/* ---- Bobs ---- */

typedef struct SprScreen {
    void *pixels; /* change it to draw on another page */
    short private_words[15];
} SprScreen;

/* Enough for spr_save of one piece, such as a frame that is no composite. */
#define SPR_SAVE_BYTES(width, rows, planes) (10 + 2L * (((width) + 31) / 16) * (rows) * (planes))

/* The pixels are interleaved planes in chip memory. The width is a multiple of 16, up to 1024. */
void SPR_CALL spr_screen(SprScreen *screen, void *pixels, long width, long height, long planes);

/* The window lies within the screen. Its left and right move inwards to multiples of 16. */
void SPR_CALL spr_clip(SprScreen *screen, long left, long top, long right, long bottom);

/* `phases` is the bank's PHASES constant. Returns 0, or -1 if its planes are not the screen's. */
int SPR_CALL spr_use(SprScreen *screen, const void *bank, long phases);

/* Return 0; or -1 for another bank's object, a flip that is not stored, or a hardware sprite. */
int SPR_CALL spr_draw(const SprScreen *screen, const SprObject *object);
int SPR_CALL spr_xor(const SprScreen *screen, const SprObject *object);
int SPR_CALL spr_or(const SprScreen *screen, const SprObject *object);

/* Saves what a draw would cover in a buffer in chip memory, and returns the end of what it used. */
void *SPR_CALL spr_save(const SprScreen *screen, const SprObject *object, void *buffer);
void SPR_CALL spr_restore(const SprScreen *screen, const void *buffer);

/* The calls above return while the blitter still runs. */
void SPR_CALL spr_wait(void);

/* ---- Hardware sprites ---- */

/* Entries in a frame. To change it, define it alike for C and for spramiga.s. */
#ifndef SPR_MOST_USES
#define SPR_MOST_USES 128
#endif

#define SPR_LISTS_SIZE 18496L
#define SPR_MOVES_SIZE 64

typedef struct SprSchedule {
    short private_words[77 + 11 * SPR_MOST_USES];
} SprSchedule;

/*
 * `lists` is SPR_LISTS_SIZE bytes of chip memory. `left` and `top` are the sprite position of the
 * screen's first pixel: usually 0x80, 0x2C. Returns 0, or -1 if spramiga.s has more SPR_MOST_USES.
 */
#define spr_schedule(schedule, bank, lists, left, top, width, height) \
    spr_c_schedule(schedule, bank, lists, left, top, width, height, (long)sizeof(SprSchedule))
int SPR_CALL spr_c_schedule(SprSchedule *schedule, const void *bank, void *lists, long left,
                            long top, long width, long height, long schedule_bytes);

/*
 * Returns 0 if the object has its channels; 1 if it does not fit, or is a bob, so that the game
 * must draw it; or -1 for another bank's object, or a flip that is not stored.
 */
int SPR_CALL spr_put(SprSchedule *schedule, const SprObject *object);

/* Copies what was put to the lists that are not on show, and starts the next frame. */
void SPR_CALL spr_build(SprSchedule *schedule);

/* Writes SPR_MOVES_SIZE bytes of copper moves that show the last build, and returns their end. */
void *SPR_CALL spr_show(SprSchedule *schedule, void *copper);

#ifdef __cplusplus
}
#endif

#endif
