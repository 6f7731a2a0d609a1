/* Uses every call of sprpose.h, and prints digests, which must be the same on every machine. */
#define ART_DATA
#include "art.h"
#include "sprpose.h"
#ifdef MODEX
#include "sprmodex.h"
#endif
#ifdef SPR_DOS
#include "machine.h"
#else
#include <stdio.h>
#define say puts
#endif

enum { WIDTH = 120, HEIGHT = 70 };

static SprBank bank = ART_BANK;
static SprSurface screen;
static SprLook looks[3];
static SprPose pose, other;
static unsigned low, high, seed;

static void note(unsigned value)
{
    low = (low * 3 + value) & 0xFFFFU;
    high = (high + low) & 0xFFFFU;
}

static void note_point(const SprPoint *point)
{
    note((unsigned)point->x);
    note((unsigned)((unsigned long)point->x >> 16));
    note((unsigned)point->y);
}

static void report(void)
{
    static char digits[9];
    int i;
    for (i = 0; i < 8; i++)
        digits[i] = "0123456789abcdef"[(i < 4 ? high : low) >> (i & 3) * 4 & 15];
    say(digits);
    low = high = 0;
}

static int below(unsigned limit)
{
    seed = (seed * 25173U + 13849U) & 0xFFFFU;
    return (int)((seed >> 4) % limit);
}

static void note_screen(void)
{
    static SprByte pixels[WIDTH];
    static SprRect row = {0, 0, WIDTH, 1};
    SprSurface line;
    int x;
    spr_surface(&line, pixels, WIDTH, 1, WIDTH);
    spr_clip(&screen, 0, 0, WIDTH, HEIGHT);
    for (row.y = 0; row.y < HEIGHT; row.y++) {
        spr_copy_rect(&line, 0, 0, &screen, &row);
        for (x = 0; x < WIDTH; x++)
            note(pixels[x]);
    }
    spr_clip(&screen, 5, 3, WIDTH - 11, HEIGHT - 7);
}

static void choose(SprPose *chosen)
{
    spr_pose(chosen, &bank, (unsigned)below(ART_FONT));
    chosen->flip = (unsigned)below(2);
    if (below(2))
        spr_hide(chosen, below(2) ? ART_PART_ARM : ART_PART_LEG);
}

static void draw_poses(void)
{
    int i;
    note_screen();
    for (i = 0; i < 400; i++) {
        const int x = below(WIDTH + 30) - 25, y = below(HEIGHT + 20) - 15;
        choose(&pose);
        if (i % 4 != 3)
            pose.look = &looks[i % 4];
        note((unsigned)spr_draw_pose(&screen, &pose, x, y));
        note((unsigned)spr_draw_pose(&screen, &pose, 32767, -32767));
        if (i % 16 == 15)
            note_screen();
    }
}

static void draw_text(void)
{
    static const char words[] = "ab\303\251\nc\351\342\202\254";
    SprFont font;
    SprPoint size;
    note((unsigned)spr_font(&font, &bank, ART_FONT_INDEX));
    note((unsigned)spr_draw_text(&screen, &font, words, -3, 2));
    font.look = &looks[1];
    note((unsigned)spr_draw_text(&screen, &font, words, 95, 40));
    note((unsigned)spr_draw_text(&screen, &font, words, 32760, 40));
    note((unsigned)spr_draw_text(&screen, &font, "abz", 50, 20));
    note((unsigned)spr_measure_text(&font, words, &size));
    note_point(&size);
    note_screen();
}

static void collide(void)
{
    static SprPoint here, there, point;
    SprPart part;
    SprBox box;
    SprName name = 0;
    int i, hit;
    for (i = 0; i < 300; i++) {
        choose(&pose);
        choose(&other);
        here.x = 65536L * (i - 150);
        there.x = here.x + below(40) - 20 + (i % 8 ? 0L : 65536L);
        there.y = below(24) - 12;
        note((unsigned)spr_hit(&pose, &here, ART_BOX_BODY, &other, &there, ART_BOX_BODY));
        note((unsigned)spr_hit_pixels(&pose, &here, &other, &there, &hit));
        note((unsigned)hit);
        note((unsigned)spr_box(&other, &there, ART_BOX_BODY, &box));
        note((unsigned)spr_hit_box(&pose, &here, ART_BOX_BODY, &box, &name));
        note(name);
        note((unsigned)spr_point(&pose, &there, ART_POINT_HAND, &point));
        note_point(&point);
        if (spr_part(&pose, 1, &part) == SPR_OK)
            note(part.pose.frame + (unsigned)(part.x + part.hidden));
        if (spr_find_part(&pose, ART_PART_LEG, &part) == SPR_OK)
            note(part.pose.flip + (unsigned)part.x);
    }
}

static void animate(void)
{
    SprAnimator animator;
    SprName event;
    int i;
    note(spr_find_name(&bank, "hit"));
    note((unsigned)spr_play(&animator, &bank, ART_FONT_ANIM_START));
    for (i = 0; i < 400; i++) {
        spr_tick(&animator, i % 4, i == 203 ? 65535U : (unsigned)below(6));
        spr_animate(&animator, i == 100 ? 65535U : (unsigned)below(20));
        note(animator.frame + animator.animation);
        while ((event = spr_next_event(&animator)) != SPR_NO_NAME)
            note(event);
    }
}

int main(void)
{
    static SprByte table[256];
    int i;
    for (i = 0; i < 256; i++)
        table[i] = (SprByte)(i * 7 + 3);
    if (spr_open(&bank, art_blocks) != SPR_OK)
        return 1;
    looks[0].colour = 201;
    looks[1].remap = table;
    /* The bank's own bytes lie in another segment, where there are several. */
    spr_colours(&bank, &looks[2].remap);
#ifdef MODEX
    spr_modex_open(200, &screen, 1, 320, 200);
#else
    spr_vga_open(&screen);
#endif
    spr_fill(&screen, 77);
    draw_poses();
    draw_text();
    spr_vga_close();
    report();
    collide();
    report();
    animate();
    report();
    return 0;
}
