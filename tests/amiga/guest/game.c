/* A hero walks into a tower of slimes, under three bats. game.awk says what must show. */
#define SPR_TICK_MS 50

#include "bob.h"
#include "fig.h"
#include "guest.h"

#ifdef FROM_INCLUDES
extern const char bob_bank[], fig_bank[];
extern const unsigned short bob_colours[], fig_colours[];
#endif

enum { ROW_LONGS = PITCH * BOB_PLANES / 4 };
enum { TICKS = 24, BATS = 3, EMPTY_TOP = 200, FULL_TOP = 228 };

static SprScreen screen;
static SprSchedule schedule;
static SprObject hero = {&bob_bank, BOB_HERO, 100, 100}, tower = {&bob_bank, BOB_TOWER, 190, 104};
static SprObject bat = {&fig_bank, FIG_BAT, 0, 40, SPR_FLIP_X}, spark = {&fig_bank, FIG_EMBER};

/* Where each saved buffer starts, and then where the next will. */
static void *saves[2 + BATS + 1] = {SAVES};
static unsigned saved;

static void open_scene(void)
{
    unsigned long *pixels = PAGE;
    unsigned i, y;
    for (y = 0; y < HEIGHT; y++)
        for (i = 0; i < ROW_LONGS; i++)
            *pixels++ = y < EMPTY_TOP ? 0x0F0F3333L : y < FULL_TOP ? 0 : 0xFFFFFFFFUL;
    spr_set_colours(bob_colours, 0, 0, 16, SPR_USUAL_BPLCON3);
    spr_set_colours(fig_colours + 16, 0, 16, 16, SPR_USUAL_BPLCON3);
    open_display(&schedule, BOB_PLANES);
}

static void draw(const SprObject *object)
{
    saves[saved + 1] = spr_save(&screen, object, saves[saved]);
    saved++;
    CHECK(spr_draw(&screen, object) == 0, 0);
}

static void put_bats(unsigned tick)
{
    static SprObject bob = {&bob_bank, BOB_BAT, 0, 40, SPR_FLIP_X};
    unsigned i;
    for (i = 0, bat.x = -5 + tick; i < BATS; i++, bat.x += 150) {
        /* One channel pair has a bat's colours, and one bat needs both channels. */
        CHECK(spr_put(&schedule, &bat) == (i > 0), tick);
        bob.x = bat.x;
        bob.frame = bat.frame;
        if (i > 0)
            draw(&bob);
    }
}

static void play(void)
{
    unsigned tick;
    SprPoint head;
    spr_play(&hero, BOB_HERO_ANIM_MOVE);
    spr_play(&tower, BOB_TOWER_ANIM_MOVE);
    spr_play(&bat, FIG_BAT_ANIM_MOVE);
    for (tick = 1; tick <= TICKS; tick++) {
        hero.x += 3;
        tower.x -= 2;
        spr_tick(&hero);
        spr_tick(&tower);
        spr_tick(&bat);
        draw(&hero);
        draw(&tower);
        put_bats(tick);
        if (spr_collide(&hero, BOB_BOX_BODY, &tower, BOB_BOX_BODY) &&
            spr_point(&hero, BOB_POINT_HEAD, &head)) {
            spark.x = (short)head.x;
            spark.y = (short)head.y;
            CHECK(spr_put(&schedule, &spark) == 0, tick);
        }
        show(&schedule, BOB_PLANES);
        if (tick % 2 == 0)
            shoot();
        while (saved)
            spr_restore(&screen, saves[--saved]);
    }
    show(&schedule, BOB_PLANES);
}

/* On the empty band, two XORs cancel and two ORs don't. On the full band, an OR changes nothing. */
static void combine_and_clip(void)
{
    static SprObject mint = {&bob_bank, BOB_MINT, 20, FULL_TOP - 4};
    CHECK(spr_xor(&screen, &mint) == 0, 0);
    mint.x = 50;
    CHECK(spr_xor(&screen, &mint) == 0 && spr_xor(&screen, &mint) == 0, 0);
    mint.x = 80;
    CHECK(spr_or(&screen, &mint) == 0 && spr_or(&screen, &mint) == 0, 0);
    mint.y = HEIGHT - 4;
    CHECK(spr_or(&screen, &mint) == 0, 0);
    spr_clip(&screen, 160, 80, 176, 95);
    CHECK(spr_draw(&screen, &hero) == 0, 0);
    shoot();
}

static void check_refusals(void)
{
    static SprObject upturned = {&bob_bank, BOB_HERO, 50, 50, SPR_FLIP_Y};
    CHECK(spr_draw(&screen, &upturned) == -1 && spr_draw(&screen, &spark) == -1, 0);
    CHECK(spr_save(&screen, &spark, SAVES) == (char *)SAVES + 2, 0);
    CHECK(spr_put(&schedule, &hero) == -1, 0);
    CHECK(spr_c_schedule(&schedule, &fig_bank, LISTS, 0, 0, 0, 0, sizeof schedule - 2) == -1, 0);
    spr_screen(&screen, PAGE, WIDTH, HEIGHT, BOB_PLANES + 1);
    CHECK(spr_use(&screen, &bob_bank, BOB_PHASES) == -1, 0);
}

int main(void)
{
    check_marks();
    check_events();
    spr_screen(&screen, PAGE, WIDTH, HEIGHT, BOB_PLANES);
    CHECK(screen.pixels == PAGE && spr_use(&screen, &bob_bank, BOB_PHASES) == 0, 0);
    /* MAME shows sprites one pixel left of where FS-UAE does. */
    CHECK(spr_schedule(&schedule, &fig_bank, LISTS, 0x80 + 1, 0x2C, WIDTH, HEIGHT) == 0, 0);
    open_scene();
    shoot();
    play();
    combine_and_clip();
    check_refusals();
    finish(0, 0);
    return 0;
}
