/*
 * The rules. They only change objects: where one is, which way it faces, what it plays and how it
 * looks. The names that start with ART_ are those of art.json, from the header that sprc writes.
 */
#include <stdlib.h>

#include "art.h"
#include "game.h"
#include "screen.h"

enum { FINE = 16 };  /* places and speeds count in sixteenths of a pixel */
enum { WHITE = 10 }; /* in the sheets' palette */
enum { HALF_STANCE = 5, HAND_HEIGHT = 12, SIGHT = 150, IN_THE_AIR = LEVEL_HEIGHT };
enum { FLASH_STEPS = 8, RELOAD_STEPS = 16, MERCY_STEPS = 70, REST_STEPS = 280, MOST_SCORE = 30000 };
enum { FADE_A_STEP = 2, PAIN_LEVEL = 24, PAIN_RED = 255 };

/* An object's `kind` is the game's to use. Here it is a row of `kinds`. */
enum { CURSOR, KNIGHT, SHOT, EXPLOSION, SLIME, RED_SLIME, BAT, GOLEM, FIRST_ENEMY = SLIME };

/* clang-format off */
static const struct Kind {
    unsigned frame, animation;
    int speed, health, worth;
} kinds[] = {
    {ART_CURSOR_BRIGHT, 0,                     0, 0,  0}, /* its index, XOR the ground's, is light */
    {ART_KNIGHT,    ART_KNIGHT_ANIM_IDLE,     20, 5,  0},
    {ART_SHOT,      ART_SHOT_ANIM_FLY,        56, 0,  0},
    {ART_EXPLOSION, ART_EXPLOSION_ANIM_BURST,  0, 0,  0},
    {ART_SLIME,     ART_SLIME_ANIM_WALK,       5, 2, 10},
    {ART_SLIME_RED, ART_SLIME_RED_ANIM_WALK,   9, 3, 20}, /* a variant is a sprite like any other */
    {ART_BAT,       ART_BAT_ANIM_FLY,         11, 1, 15},
    {ART_GOLEM,     ART_GOLEM_ANIM_WALK,       4, 9, 100}
};

/* Where enemies come from, again and again. */
static struct Lair {
    int kind, x, y;
    int rest; /* steps until the next one; 0 while there is one */
} lairs[] = {
    {SLIME, 250, 216, 0}, {SLIME, 90, 330, 0}, {RED_SLIME, 40, 150, 0}, {RED_SLIME, 520, 210, 0},
    {BAT, 300, 110, 0}, {BAT, 480, 330, 0}, {GOLEM, 270, 88, 0}
};
/* clang-format on */
#define LAIRS_END (lairs + sizeof lairs / sizeof *lairs)

/* What the game knows of an object, at the same index as the object in its pool. */
typedef struct Actor {
    int x, y, dx, dy; /* in FINE units */
    int health, flash;
    struct Lair *lair;
} Actor;

static Actor actors[MOST_OBJECTS];
#define ACTOR(object) (actors + ((object)-objects))
#define OBJECTS_END (objects + MOST_OBJECTS)

static const SprLook flash_look = {0, WHITE};
static SprObject *knight, *cursor;
static int reload, mercy; /* steps until the knight can fire, and can be hurt */
int score, life, fade_level, fade_red;

static int held_to(int value, int most)
{
    return value < 0 ? 0 : value < most ? value : most;
}

/* ---- Adding objects ---- */

/* Returns null if the pool is full. */
static SprObject *add(int kind, int x, int y)
{
    SprObject *object = spr_scene_add(&scene, &bank, kinds[kind].frame, 0);
    Actor *actor;
    if (!object)
        return 0;
    object->kind = kind;
    object->at.x = x;
    object->at.y = y;
    object->priority = IN_THE_AIR;
    if (kind != CURSOR)
        spr_play(&object->animator, &bank, kinds[kind].animation);
    actor = ACTOR(object);
    actor->x = x * FINE;
    actor->y = y * FINE;
    actor->health = kinds[kind].health;
    actor->flash = 0;
    return object;
}

static void tend_lair(struct Lair *lair)
{
    SprObject *enemy;
    if (lair->rest > 1)
        lair->rest--;
    else if (lair->rest == 1 && (enemy = add(lair->kind, lair->x, lair->y)) != 0) {
        ACTOR(enemy)->lair = lair;
        lair->rest = 0;
    }
}

/* ---- The map ---- */

static unsigned tile_at(int x, int y)
{
    if (x < 0 || y < 0 || x >= LEVEL_WIDTH || y >= LEVEL_HEIGHT)
        return WALL;
    return tiles[y / TILE][x / TILE];
}

/* The scene repaints a changed tile on every page, whatever stands on it. */
static void strike_wall(int x, int y)
{
    const int column = x / TILE, row = y / TILE + (tile_at(x, y) == WALL_TOP);
    if (tile_at(x, row * TILE) != CRACKED_WALL)
        return;
    spr_scene_set_tile(&scene, column, row, BROKEN_WALL);
    spr_scene_set_tile(&scene, column, row - 1, FLOOR);
    add(EXPLOSION, column * TILE + TILE / 2, row * TILE);
}

/* ---- Moving ---- */

static void head_for(SprObject *object, int right, int down)
{
    const int across = abs(right), along = abs(down), speed = kinds[object->kind].speed;
    const int distance = across > along ? across + along / 2 : along + across / 2; /* roughly */
    ACTOR(object)->dx = distance ? right * speed / distance : 0;
    ACTOR(object)->dy = distance ? down * speed / distance : 0;
}

static int is_free(const SprObject *object, int x, int y)
{
    if (object->kind == SHOT || object->kind == BAT)
        return 1;
    return !stops_feet(tile_at(x / FINE - HALF_STANCE, y / FINE)) &&
           !stops_feet(tile_at(x / FINE + HALF_STANCE, y / FINE));
}

static void move(SprObject *object)
{
    Actor *actor = ACTOR(object);
    if (is_free(object, actor->x + actor->dx, actor->y))
        actor->x += actor->dx;
    if (is_free(object, actor->x, actor->y + actor->dy))
        actor->y += actor->dy;
    object->at.x = actor->x / FINE;
    object->at.y = actor->y / FINE;
    /* Whoever stands lower on the screen is in front. */
    if (object->kind != SHOT && object->kind != BAT)
        object->priority = actor->y / FINE;
}

static void follow_knight(void)
{
    scene.camera.x = held_to((int)knight->at.x - VIEW_WIDTH / 2, LEVEL_WIDTH - VIEW_WIDTH);
    scene.camera.y = held_to((int)knight->at.y - VIEW_HEIGHT * 2 / 3, LEVEL_HEIGHT - VIEW_HEIGHT);
}

void move_cursor(int right, int down)
{
    cursor->at.x = held_to((int)cursor->at.x + right, VIEW_WIDTH - 1);
    cursor->at.y = held_to((int)cursor->at.y + down, VIEW_HEIGHT - 1);
}

/* ---- Fighting ---- */

static void hurt_enemy(SprObject *enemy, int harm)
{
    Actor *actor = ACTOR(enemy);
    actor->flash = FLASH_STEPS;
    actor->health -= harm;
    if (actor->health > 0)
        return;
    score = held_to(score + kinds[enemy->kind].worth, MOST_SCORE);
    actor->lair->rest = REST_STEPS;
    spr_scene_remove(&scene, enemy);
    add(EXPLOSION, actor->x / FINE, actor->y / FINE - HAND_HEIGHT);
}

/* Hurts every enemy whose body is in the box, and says whether there was one. */
static int hurt_enemies(const SprBox *box, int harm)
{
    SprObject *enemy;
    int hit = 0;
    for (enemy = objects; enemy < OBJECTS_END; enemy++) {
        if (enemy->live && enemy->kind >= FIRST_ENEMY &&
            spr_hit_box(&enemy->pose, &enemy->at, ART_BOX_BODY, box, (SprName *)0)) {
            hurt_enemy(enemy, harm);
            hit = 1;
        }
    }
    return hit;
}

static void hurt_knight(void)
{
    ACTOR(knight)->flash = FLASH_STEPS;
    fade_level = PAIN_LEVEL;
    fade_red = PAIN_RED;
    life = --ACTOR(knight)->health;
    mercy = life ? MERCY_STEPS : REST_STEPS;
    if (life == 0) {
        knight->flags |= SPR_HIDDEN;
        add(EXPLOSION, (int)knight->at.x, (int)knight->at.y - HAND_HEIGHT);
    }
}

/* The knight is a composite: its "hit" box is the hero's, and has followed the flip. */
static void strike(void)
{
    SprBox reach;
    if (spr_box(&knight->pose, &knight->at, ART_BOX_HIT, &reach) != SPR_OK)
        return;
    hurt_enemies(&reach, 3);
    strike_wall((int)(reach.left + reach.right) / 2, (int)(reach.top + reach.bottom) / 2);
}

static void fire(void)
{
    const int x = (int)knight->at.x, y = (int)knight->at.y - HAND_HEIGHT;
    const int right = (int)(scene.camera.x + cursor->at.x) - x;
    const int down = (int)(scene.camera.y + cursor->at.y) - y;
    SprObject *shot = right || down ? add(SHOT, x, y) : (SprObject *)0;
    if (shot)
        head_for(shot, right, down);
    reload = RELOAD_STEPS;
}

/* ---- A step of each kind ---- */

static void play_knight(unsigned keys)
{
    const int right = !!(keys & KEY_RIGHT) - !!(keys & KEY_LEFT);
    const int down = !!(keys & KEY_DOWN) - !!(keys & KEY_UP);
    SprAnimator *animator = &knight->animator;

    /* The blow lands when the animation says so, and the animation's "next" ends the attack. */
    if (spr_next_event(animator) == ART_EVENT_STRIKE)
        strike();
    if (animator->animation == ART_KNIGHT_ANIM_ATTACK)
        return;
    if (right)
        knight->pose.flip = right < 0 ? (unsigned)SPR_FLIP_X : 0;
    if (keys & KEY_SWORD) {
        spr_play(animator, &bank, ART_KNIGHT_ANIM_ATTACK);
        return;
    }
    spr_keep_playing(animator, &bank, right || down ? ART_KNIGHT_ANIM_WALK : ART_KNIGHT_ANIM_IDLE);
    head_for(knight, right * FINE, down * FINE);
    move(knight);
    if (keys & KEY_FIRE && !reload)
        fire();
}

static void play_enemy(SprObject *enemy)
{
    const int right = (int)(knight->at.x - enemy->at.x), down = (int)(knight->at.y - enemy->at.y);
    const int sees = life && abs(right) < SIGHT && abs(down) < SIGHT;
    const int way = mercy > MERCY_STEPS / 2 ? -sees : sees; /* after a bite, they back off */
    head_for(enemy, right * way, down * way);
    move(enemy);
    if (sees && !mercy &&
        spr_hit(&enemy->pose, &enemy->at, ART_BOX_BODY, &knight->pose, &knight->at, ART_BOX_BODY))
        hurt_knight();
}

static void play_shot(SprObject *shot)
{
    SprBox body;
    move(shot);
    spr_box(&shot->pose, &shot->at, ART_BOX_BODY, &body);
    if (stops_shots(tile_at((int)shot->at.x, (int)shot->at.y)))
        strike_wall((int)shot->at.x, (int)shot->at.y);
    else if (!hurt_enemies(&body, 1))
        return;
    spr_scene_remove(&scene, shot);
}

static void play_object(SprObject *object, unsigned keys)
{
    Actor *actor = ACTOR(object);
    object->pose.look = actor->flash ? &flash_look : (const SprLook *)0;
    actor->flash -= actor->flash > 0;
    if (object->kind == KNIGHT && life)
        play_knight(keys);
    else if (object->kind == SHOT)
        play_shot(object);
    else if (object->kind >= FIRST_ENEMY)
        play_enemy(object);
    else if (object->kind == EXPLOSION && object->animator.finished)
        spr_scene_remove(&scene, object);
}

/* Any fade wears off, until the last moments of a lost game go to black. */
static void fade(void)
{
    const int darkness = life ? 0 : SPR_FADE_FULL - mercy * FADE_A_STEP;
    if (darkness > 0)
        fade_red = 0;
    fade_level = held_to(darkness > 0 ? darkness : fade_level - FADE_A_STEP, SPR_FADE_FULL);
}

void play(unsigned keys)
{
    SprObject *object;
    struct Lair *lair;
    spr_scene_tick(&scene, SPR_70HZ, 1);
    for (object = objects; object < OBJECTS_END; object++) {
        if (object->live)
            play_object(object, keys);
    }
    for (lair = lairs; lair < LAIRS_END; lair++)
        tend_lair(lair);
    follow_knight();
    reload -= reload > 0;
    mercy -= mercy > 0;
    fade();
    if (!life && !mercy)
        start_game();
}

void start_game(void)
{
    SprObject *object;
    struct Lair *lair;
    for (object = objects; object < OBJECTS_END; object++) {
        if (object->live)
            spr_scene_remove(&scene, object);
    }
    build_level();
    spr_scene_refresh(&scene);
    for (lair = lairs; lair < LAIRS_END; lair++)
        lair->rest = 1;

    knight = add(KNIGHT, 160, 204);
    life = ACTOR(knight)->health;
    score = fade_red = 0;
    fade_level = SPR_FADE_FULL;
    follow_knight();

    /* The cursor stays put as the world scrolls, and drawing it a second time removes it. */
    cursor = add(CURSOR, VIEW_WIDTH / 2, VIEW_HEIGHT / 3);
    cursor->flags = SPR_FIXED | SPR_XOR;
    cursor->priority = IN_THE_AIR + 1;
}
