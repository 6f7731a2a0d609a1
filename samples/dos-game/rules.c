/*
 * The rules. They only change objects: where one is, which way it faces, what it plays and how it
 * looks. The names that start with CAST_ are those of cast.json, from the header that sprc writes.
 */
#include <stdlib.h>

#include "cast.h"
#include "game.h"
#include "screen.h"

enum { FINE = 16 }; /* places and speeds count in sixteenths of a pixel */
enum { KNIGHT_SPEED = 20, SHOT_SPEED = 56 };
enum { HALF_STANCE = 5, HAND_HEIGHT = 12, SIGHT = 150, IN_THE_AIR = 10000 };
enum { FLASH_STEPS = 8, RELOAD_STEPS = 16, MERCY_STEPS = 70 };
enum { FADE_A_STEP = 2, PAIN_LEVEL = 24, PAIN_RED = 255 };

/* An object's `kind` is the game's to use. */
enum { CURSOR, KNIGHT, SHOT, EXPLOSION, ENEMY };

/* What the game knows of an object, at the same index as the object in its pool. */
typedef struct Actor {
    int x, y, dx, dy, speed; /* in FINE units */
    int flies, flash;
    int health, worth; /* an enemy's */
} Actor;

static Actor actors[MOST_OBJECTS];
#define ACTOR(object) (actors + ((object)-objects))
#define OBJECTS_END (objects + MOST_OBJECTS)

static const SprLook flash_look = {0, CAST_COLOUR_FLASH};
static SprObject *knight, *cursor;
static SprBox way_out;
static SprName enemy_body; /* each bank has its own number for a name */
static int reload, mercy;  /* steps until the knight can fire, and can be hurt */
int score, life, fade_level, fade_red, ending;

static int held_to(int value, int most)
{
    return value < 0 ? 0 : value < most ? value : most;
}

/* ---- Adding objects ---- */

/* Adds an object that plays this animation. Returns null if the pool is full. */
static SprObject *add(int kind, unsigned animation, int x, int y, int speed)
{
    const SprBank *bank = kind == ENEMY ? level.bank : &cast;
    SprObject *object = spr_scene_add(&scene, bank, 0, 0);
    Actor *actor;
    if (!object)
        return 0;
    spr_play(&object->animator, bank, animation);
    object->pose.frame = object->animator.frame;
    object->kind = kind;
    object->at.x = x;
    object->at.y = y;
    object->priority = IN_THE_AIR;
    actor = ACTOR(object);
    actor->x = x * FINE;
    actor->y = y * FINE;
    actor->speed = speed;
    actor->flies = kind == SHOT;
    actor->flash = 0;
    return object;
}

static void explode(int x, int y)
{
    add(EXPLOSION, CAST_EXPLOSION_ANIM_BURST, x, y, 0);
}

static int property(const SprPlaced *placed, const char *name)
{
    return (int)spr_property(&placed->properties, spr_find_name(level.bank, name));
}

/* In Tiled, an enemy is a point whose type is the name of a sprite. */
static void add_enemy(const SprPlaced *placed)
{
    SprSprite sprite;
    SprObject *enemy;
    spr_sprite(level.bank, placed->sprite, &sprite);
    enemy = add(ENEMY, sprite.first_animation, (int)placed->at.x, (int)placed->at.y,
                property(placed, "speed"));
    if (!enemy)
        return;
    ACTOR(enemy)->flies = property(placed, "flies");
    ACTOR(enemy)->health = property(placed, "health");
    ACTOR(enemy)->worth = property(placed, "worth");
}

/* ---- Moving ---- */

static void head_for(SprObject *object, int right, int down)
{
    const int across = abs(right), along = abs(down), speed = ACTOR(object)->speed;
    const int distance = across > along ? across + along / 2 : along + across / 2; /* roughly */
    ACTOR(object)->dx = distance ? right * speed / distance : 0;
    ACTOR(object)->dy = distance ? down * speed / distance : 0;
}

static int is_free(const Actor *actor, int x, int y)
{
    return actor->flies || (!stops_feet(x / FINE - HALF_STANCE, y / FINE) &&
                            !stops_feet(x / FINE + HALF_STANCE, y / FINE));
}

static void move(SprObject *object)
{
    Actor *actor = ACTOR(object);
    if (is_free(actor, actor->x + actor->dx, actor->y))
        actor->x += actor->dx;
    if (is_free(actor, actor->x, actor->y + actor->dy))
        actor->y += actor->dy;
    object->at.x = actor->x / FINE;
    object->at.y = actor->y / FINE;
    /* Whoever stands lower on the screen is in front. */
    if (!actor->flies)
        object->priority = actor->y / FINE;
}

static void follow_knight(void)
{
    const int x = (int)knight->at.x - VIEW_WIDTH / 2, y = (int)knight->at.y - VIEW_HEIGHT * 2 / 3;
    scene.camera.x = held_to(x, level.columns * TILE - VIEW_WIDTH);
    scene.camera.y = held_to(y, level.rows * TILE - VIEW_HEIGHT);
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
    score += actor->worth;
    spr_scene_remove(&scene, enemy);
    explode(actor->x / FINE, actor->y / FINE - HAND_HEIGHT);
}

/* Hurts every enemy whose body is in the box, and says whether there was one. */
static int hurt_enemies(const SprBox *box, int harm)
{
    SprObject *enemy;
    int hit = 0;
    for (enemy = objects; enemy < OBJECTS_END; enemy++) {
        if (enemy->live && enemy->kind == ENEMY &&
            spr_hit_box(&enemy->pose, &enemy->at, enemy_body, box, (SprName *)0)) {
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
    mercy = MERCY_STEPS;
    if (--life == 0) {
        ending = 1;
        knight->flags |= SPR_HIDDEN;
        explode((int)knight->at.x, (int)knight->at.y - HAND_HEIGHT);
    }
}

static void strike_wall(int x, int y)
{
    if (break_wall(x, y))
        explode(x, y);
}

/* The knight is a composite: its "hit" box is the hero's, and has followed the flip. */
static void strike(void)
{
    SprBox reach;
    if (spr_box(&knight->pose, &knight->at, CAST_BOX_HIT, &reach) != SPR_OK)
        return;
    hurt_enemies(&reach, 3);
    strike_wall((int)(reach.left + reach.right) / 2, (int)(reach.top + reach.bottom) / 2);
}

static void fire(void)
{
    const int x = (int)knight->at.x, y = (int)knight->at.y - HAND_HEIGHT;
    const int right = (int)(scene.camera.x + cursor->at.x) - x;
    const int down = (int)(scene.camera.y + cursor->at.y) - y;
    SprObject *shot =
        right || down ? add(SHOT, CAST_SHOT_ANIM_FLY, x, y, SHOT_SPEED) : (SprObject *)0;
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
    if (spr_next_event(animator) == CAST_EVENT_STRIKE)
        strike();
    if (animator->animation == CAST_KNIGHT_ANIM_ATTACK)
        return;
    if (right)
        knight->pose.flip = right < 0 ? (unsigned)SPR_FLIP_X : 0;
    if (keys & KEY_SWORD) {
        spr_play(animator, &cast, CAST_KNIGHT_ANIM_ATTACK);
        return;
    }
    spr_keep_playing(animator, &cast,
                     right || down ? CAST_KNIGHT_ANIM_WALK : CAST_KNIGHT_ANIM_IDLE);
    head_for(knight, right * FINE, down * FINE);
    move(knight);
    if (keys & KEY_FIRE && !reload)
        fire();
    if (spr_hit_box(&knight->pose, &knight->at, CAST_BOX_BODY, &way_out, (SprName *)0)) {
        spr_play(animator, &cast, CAST_KNIGHT_ANIM_IDLE);
        ending = 1;
    }
}

static void play_enemy(SprObject *enemy)
{
    const int right = (int)(knight->at.x - enemy->at.x), down = (int)(knight->at.y - enemy->at.y);
    const int sees = !ending && abs(right) < SIGHT && abs(down) < SIGHT;
    const int way = mercy > MERCY_STEPS / 2 ? -sees : sees; /* after a bite, they back off */
    head_for(enemy, right * way, down * way);
    move(enemy);
    if (sees && !mercy &&
        spr_hit(&enemy->pose, &enemy->at, enemy_body, &knight->pose, &knight->at, CAST_BOX_BODY))
        hurt_knight();
}

static void play_shot(SprObject *shot)
{
    SprBox body;
    move(shot);
    spr_box(&shot->pose, &shot->at, CAST_BOX_BODY, &body);
    if (stops_shots((int)shot->at.x, (int)shot->at.y))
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
    if (object->kind == KNIGHT && !ending)
        play_knight(keys);
    else if (object->kind == SHOT)
        play_shot(object);
    else if (object->kind == ENEMY)
        play_enemy(object);
    else if (object->kind == EXPLOSION && object->animator.finished)
        spr_scene_remove(&scene, object);
}

/* Any fade wears off, until the last moments of a level go to black. */
static void fade(void)
{
    const int darkness = SPR_FADE_FULL - (LAST_STEP - ending) * FADE_A_STEP;
    if (darkness > 0)
        fade_red = 0;
    fade_level = held_to(darkness > 0 ? darkness : fade_level - FADE_A_STEP, SPR_FADE_FULL);
}

void play(unsigned keys)
{
    SprObject *object;
    spr_scene_tick(&scene, SPR_70HZ, 1);
    for (object = objects; object < OBJECTS_END; object++) {
        if (object->live)
            play_object(object, keys);
    }
    follow_knight();
    reload -= reload > 0;
    mercy -= mercy > 0;
    ending += ending > 0;
    fade();
}

int start_level(void)
{
    SprPlaced start, placed;
    unsigned i;
    if (spr_find_placed(&start, &level, "start") != SPR_OK ||
        spr_find_placed(&placed, &level, "exit") != SPR_OK)
        return SPR_NO_FRAME;
    way_out.left = placed.at.x;
    way_out.top = placed.at.y;
    way_out.right = placed.at.x + placed.size.x;
    way_out.bottom = placed.at.y + placed.size.y;
    knight = add(KNIGHT, CAST_KNIGHT_ANIM_IDLE, (int)start.at.x, (int)start.at.y, KNIGHT_SPEED);
    follow_knight();

    /* The cursor stays put as the world scrolls. Its index, XOR the ground's, is light. */
    cursor = spr_scene_add(&scene, &cast, CAST_CURSOR_BRIGHT, SPR_FIXED | SPR_XOR);
    cursor->at.x = VIEW_WIDTH / 2;
    cursor->at.y = VIEW_HEIGHT / 3;
    cursor->priority = IN_THE_AIR + 1;
    ACTOR(cursor)->flash = 0;

    enemy_body = spr_find_name(level.bank, "body");
    for (i = 0; spr_placed(&placed, &level, i) == SPR_OK; i++) {
        if (placed.sprite != SPR_NOTHING)
            add_enemy(&placed);
    }
    ending = fade_red = 0;
    fade_level = SPR_FADE_FULL;
    return SPR_OK;
}
