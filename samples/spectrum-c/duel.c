/*
 * A knight paces a wall, and his sword throws back the slimes that close in, until Space is
 * pressed. They are drawn in a back buffer, and only what changed is copied to the display.
 */
#include "art.h"
#include "sprspectrum.h"

#include <string.h>

#define DISPLAY ((unsigned char *)0x4000)
#define ATTRIBUTES (DISPLAY + BITMAP_BYTES)
#define BACK_BUFFER ((unsigned char *)0xE800) /* `build` sees that the program ends before it */

enum { BITMAP_BYTES = 6144, COLUMNS = 32, ROWS = 24, FLOOR_ROW = 16, FLOOR_Y = FLOOR_ROW * 8 };
enum { BRICK_ATTRIBUTE = 0x56, LEFT_TURN = 56, RIGHT_TURN = 200 };
enum { SLIMES = 2, THROWN_PICTURES = 8, THROWN_SPEED = 6, SPARK_PICTURES = 3 };

/* The knight, whose two pieces make him the largest. */
enum { BUFFER_BYTES = 1 + SPR_SAVE_BYTES(24, 32) + SPR_SAVE_BYTES(13, 21) };

typedef struct Actor {
    SprObject object;
    signed char speed;
    unsigned char pictures_left;          /* of a slime's flight, or of the spark */
    unsigned char under[2][BUFFER_BYTES]; /* what it covers, in even pictures and in odd ones */
} Actor;

/* Back to front. */
enum { KNIGHT = SLIMES, SPARK, ACTORS };
static Actor actors[ACTORS];

/* The half-row of the keyboard that ends with Space, whose bit is 0 while it is down. */
__sfr __banked __at(0x7FFE) space_keys;
__sfr __at(0xFE) border;

void wait_for_frame(void); /* in crt0.s */

static void paint_wall(void)
{
    static const unsigned char brick[8] = {0xFF, 0x01, 0x01, 0x01, 0xFF, 0x10, 0x10, 0x10};
    border = 0;
    memset(BACK_BUFFER, 0, BITMAP_BYTES);
    /* The wall is the screen's last third, where 256 bytes hold one line of each character row. */
    for (unsigned char line = 0; line < 8; line++)
        memset(BACK_BUFFER + FLOOR_Y * COLUMNS + line * 256, brick[line], 256);
    memcpy(DISPLAY, BACK_BUFFER, BITMAP_BYTES);
    memset(ATTRIBUTES, ART_ATTRIBUTE, FLOOR_ROW * COLUMNS);
    memset(ATTRIBUTES + FLOOR_ROW * COLUMNS, BRICK_ATTRIBUTE, (ROWS - FLOOR_ROW) * COLUMNS);
}

static void enter(Actor *actor, int x, unsigned animation)
{
    actor->object.bank = &art_bank;
    actor->object.x = x;
    actor->object.y = FLOOR_Y;
    spr_play(&actor->object, animation);
}

static void move_knight(void)
{
    SprObject *knight = &actors[KNIGHT].object;
    knight->x += knight->flip ? -2 : 2;
    if (knight->x == LEFT_TURN || knight->x == RIGHT_TURN)
        knight->flip ^= SPR_FLIP_X;
}

static void strike(Actor *slime)
{
    const SprObject *knight = &actors[KNIGHT].object;
    Actor *spark = &actors[SPARK];
    SprPoint tip;
    slime->speed = knight->flip ? -THROWN_SPEED : THROWN_SPEED;
    slime->pictures_left = THROWN_PICTURES;
    if (spr_point(knight, ART_POINT_TIP, &tip)) {
        spark->object.x = tip.x;
        spark->object.y = tip.y;
        spark->pictures_left = SPARK_PICTURES;
    }
}

static void move_slime(Actor *slime)
{
    const SprObject *knight = &actors[KNIGHT].object;
    if (slime->pictures_left)
        slime->pictures_left--;
    else
        slime->speed = slime->object.x < knight->x ? 1 : -1;
    slime->object.x += slime->speed;
    /* The blade is the sword's box. The knight has it through that part, flipped as he is. */
    if (spr_collide(knight, ART_BOX_BLADE, &slime->object, ART_BOX_BODY))
        strike(slime);
}

static void move_all(void)
{
    /* A picture lasts two frames of the display. */
    for (Actor *actor = actors; actor <= &actors[KNIGHT]; actor++) {
        spr_tick(&actor->object);
        spr_tick(&actor->object);
    }
    if (actors[SPARK].pictures_left)
        actors[SPARK].pictures_left--;
    move_knight();
    for (Actor *slime = actors; slime < &actors[SLIMES]; slime++)
        move_slime(slime);
}

static void draw_all(unsigned char side)
{
    for (Actor *actor = actors; actor < &actors[ACTORS]; actor++) {
        actor->under[side][0] = 0;
        if (actor == &actors[SPARK] && !actor->pictures_left)
            continue;
        spr_save_draw(&actor->object, actor->under[side]);
    }
}

/* Shows where each actor is, and where it was. */
static void show_all(void)
{
    for (const Actor *actor = actors; actor < &actors[ACTORS]; actor++) {
        spr_show(actor->under[0]);
        spr_show(actor->under[1]);
    }
}

/* Front to back, as they overlap. */
static void restore_all(unsigned char side)
{
    for (const Actor *actor = &actors[ACTORS]; actor != actors;)
        spr_restore((--actor)->under[side]);
}

int main(void)
{
    paint_wall();
    spr_screen = (unsigned)BACK_BUFFER >> 8;
    enter(&actors[0], -20, ART_SLIME_ANIM_HOP);
    enter(&actors[1], 226, ART_SLIME_ANIM_HOP);
    enter(&actors[KNIGHT], 150, ART_KNIGHT_ANIM_WALK);
    actors[SPARK].object.bank = &art_bank;
    actors[SPARK].object.frame = ART_SPARK;

    for (unsigned char side = 0; space_keys & 1; side ^= 1) {
        wait_for_frame();
        move_all();
        draw_all(side);
        wait_for_frame();
        show_all();
        restore_all(side);
    }
    show_all(); /* the empty wall */
    return 0;
}
