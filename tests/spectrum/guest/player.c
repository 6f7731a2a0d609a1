/* Follows steps.inc as player.asm does, through the calls from C. */
#include "art.h"
#include "probe.h"
#include "sprspectrum.h"

#include <string.h>

#define DISPLAY ((unsigned char *)0x4000)
#define BUFFERS ((unsigned char *)0x5B20)
#ifdef PAPER /* the bank is in colour */
#define BACK ((unsigned char *)0x6000)
#define SCREEN_BYTES 6912
#else
#define BACK ((unsigned char *)0x6800)
#define SCREEN_BYTES 6144
#endif

enum { BITMAP_BYTES = 6144, CELLS = 768, MAX_OBJECTS = 64 };

/* A call, or else something to draw. */
typedef struct Step {
    void (*call)(void);
    unsigned frame;
    unsigned char flip;
    int x, y;
} Step;

static unsigned char *starts[MAX_OBJECTS + 1] = {BUFFERS};
static unsigned char count, is_or, is_both;

static void paint_backdrop(unsigned char *bitmap)
{
#ifdef PAPER
    memset(bitmap, 0, BITMAP_BYTES);
    for (unsigned at = 0; at < CELLS; at++)
        bitmap[BITMAP_BYTES + at] = (unsigned char)(8 * PAPER + at % 8);
#else
    for (unsigned at = 0; at < BITMAP_BYTES; at++)
        bitmap[at] = (unsigned char)((at + (at >> 9)) ^ 0x5A);
    memset(DISPLAY + BITMAP_BYTES, ART_ATTRIBUTE, CELLS);
#endif
}

static void use_back_buffer(void)
{
    spr_screen = (unsigned)BACK >> 8;
    paint_backdrop(BACK);
}

static void use_or(void)
{
    is_or = 1;
}

static void use_both(void)
{
    is_both = 1;
}

static void show_whole(void)
{
    memcpy(DISPLAY, BACK, SCREEN_BYTES);
}

static void shoot(void)
{
    __asm__("halt"); /* never ends if a call left interrupts masked */
    ORDER = DUMP;
    for (ORDER = SHOOT; ORDER;)
        continue;
}

static void show(void)
{
    for (unsigned char i = 0; i < count; i++)
        spr_show(starts[i]);
}

static void restore(void)
{
    while (count)
        spr_restore(starts[--count]);
}

static void draw(const Step *step)
{
    SprObject object = {&art_bank, step->frame, step->x, step->y, step->flip};
    starts[count + 1] =
        is_both ? spr_save_draw(&object, starts[count]) : spr_save(&object, starts[count]);
    count++;
    if (is_or)
        spr_or(&object);
    else if (!is_both)
        spr_draw(&object);
}

#define CALL(name) {name},
#define DRAW(frame, flip, x, y) {0, frame, flip, x, y},
static const Step steps[] = {
#include "steps.inc"
};

int main(void)
{
    __asm__("ei");
    paint_backdrop(DISPLAY);
    shoot();
    for (const Step *step = steps; step < steps + sizeof steps / sizeof *steps; step++) {
        if (step->call)
            step->call();
        else
            draw(step);
    }
    return 0;
}
