/* A hero walks into a tower of slimes, under three bats. game.awk says what must show. */
#define SPR_TICK_MS 50

#include "bob.h"
#include "fig.h"
#include "guest.h"

#ifdef FROM_INCLUDES
extern const char bob_bank[], fig_bank[];
extern const unsigned short bob_colours[], fig_colours[];
#endif

#define CUSTOM(offset) (*(volatile unsigned short *)(0xDFF000L + (offset)))
#define MARK (*(volatile unsigned short *)0x1000L)
#define DUMPED ((volatile unsigned short *)0x40000L)
#define COPPER ((unsigned short *)0x41000L)
#define SAVES ((void *)0x50000L)
#define PAGE ((unsigned long *)0x60000L)
#define LISTS ((void *)0x70000L)

enum { ORDER_DONE = 3, ORDER_SHOOT, ORDER_DUMP };
enum { VPOSR = 0x04, VHPOSR = 0x06, COP1LC = 0x80, COPJMP1 = 0x88, DIWSTRT = 0x8E, DMACON = 0x96 };
enum { BPL1PT = 0xE0, BPLCON0 = 0x100, BPLCON2 = 0x104, BPL1MOD = 0x108, COLOR00 = 0x180 };
enum { WIDTH = 320, HEIGHT = 256, PITCH = WIDTH / 8, ROW_LONGS = PITCH * BOB_PLANES / 4 };
enum { TICKS = 24, BATS = 3, EMPTY_TOP = 200, FULL_TOP = 228 };

static SprScreen screen;
static SprSchedule schedule;
static SprObject hero = {&bob_bank, BOB_HERO, 100, 100}, tower = {&bob_bank, BOB_TOWER, 190, 104};
static SprObject bat = {&fig_bank, FIG_BAT, 0, 40, SPR_FLIP_X}, spark = {&fig_bank, FIG_EMBER};

/* Where each saved buffer starts, and then where the next will. */
static void *saves[2 + BATS + 1] = {SAVES};
static unsigned saved;

void finish(unsigned line, unsigned number)
{
    DUMPED[0] = line;
    DUMPED[1] = number;
    MARK = ORDER_DUMP;
    MARK = ORDER_DONE;
    for (;;)
        continue;
}

static void shoot(void)
{
    spr_wait();
    MARK = ORDER_SHOOT;
    while (MARK == ORDER_SHOOT)
        continue;
}

/* Below the picture, writes the copper list with the sprites that were put. */
static void show(void)
{
    unsigned short *move = COPPER, *end;
    unsigned long plane = (unsigned long)PAGE;
    unsigned i;
    spr_build(&schedule);
    while (!(CUSTOM(VPOSR) & 1) || CUSTOM(VHPOSR) >> 8 != 0x2C)
        continue;
    for (i = 0; i < BOB_PLANES; i++, plane += PITCH) {
        *move++ = BPL1PT + 4 * i;
        *move++ = plane >> 16;
        *move++ = BPL1PT + 4 * i + 2;
        *move++ = plane & 0xFFFF;
    }
    end = (unsigned short *)spr_show(&schedule, move);
    CHECK(end == move + SPR_MOVES_SIZE / 2, 0);
    end[0] = 0xFFFF;
    end[1] = 0xFFFE;
}

static void open_display(void)
{
    static const unsigned short window_and_fetch[] = {0x2C81, 0x2CC1, 0x38, 0xD0};
    unsigned long *pixels = PAGE;
    unsigned i, y;
    for (y = 0; y < HEIGHT; y++)
        for (i = 0; i < ROW_LONGS; i++)
            *pixels++ = y < EMPTY_TOP ? 0x0F0F3333L : y < FULL_TOP ? 0 : 0xFFFFFFFFUL;
    for (i = 0; i < 32; i++)
        CUSTOM(COLOR00 + 2 * i) = i < 16 ? bob_colours[i] : fig_colours[i];
    for (i = 0; i < COUNT_OF(window_and_fetch); i++)
        CUSTOM(DIWSTRT + 2 * i) = window_and_fetch[i];
    CUSTOM(BPLCON0) = BOB_PLANES << 12 | 0x200;
    CUSTOM(BPLCON2) = 0x24;
    CUSTOM(BPL1MOD) = PITCH * (BOB_PLANES - 1);
    CUSTOM(BPL1MOD + 2) = PITCH * (BOB_PLANES - 1);
    show();
    *(unsigned short *volatile *)&CUSTOM(COP1LC) = COPPER;
    CUSTOM(COPJMP1) = 0;
    CUSTOM(DMACON) = 0x83E0;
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
        show();
        if (tick % 2 == 0)
            shoot();
        while (saved)
            spr_restore(&screen, saves[--saved]);
    }
    show();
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
    open_display();
    shoot();
    play();
    combine_and_clip();
    check_refusals();
    finish(0, 0);
    return 0;
}
