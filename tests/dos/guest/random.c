/* Draws, paints, erases and restores at random, and prints a digest of results and pixels. */
#define ART_DATA
#include "art.h"
#include "sprerase.h"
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

enum { WIDTH = 128, HEIGHT = 20, ITEMS = 6, SAVES = 3 };
enum { DRAW, DRAW_LIST, FLASH, REMAP, ERASE, ERASE_LIST, SAVE, COPY, ACTIONS };

static SprBank bank = ART_BANK;
static SprSurface screen, background, room;
static SprSaved records[SAVES];
static SprSaves saves;
static SprByte table[256];
static unsigned long digest, seed;

static void note(int value)
{
    digest = (digest * 31 + ((unsigned)value & 0xFFFFU)) & 0xFFFFFFFFUL;
}

static int below(int limit)
{
    seed = (seed * 1664525UL + 1013904223UL) & 0xFFFFFFFFUL;
    return (int)((seed >> 16) % (unsigned long)limit);
}

static void note_screen(void)
{
    static SprByte pixels[WIDTH * HEIGHT];
    SprSurface copy;
    unsigned sum = 0, sum_of_sums = 0; /* cheap in 16 bits, which the digest is not */
    int at;
    spr_surface(&copy, pixels, WIDTH, HEIGHT, WIDTH);
    spr_clip(&screen, 0, 0, WIDTH, HEIGHT);
    spr_copy(&copy, &screen);
    for (at = 0; at < WIDTH * HEIGHT; at++)
        sum_of_sums += sum += pixels[at];
    note((int)(sum & 0x7FFF));
    note((int)(sum_of_sums & 0x7FFF));
}

/* One frame past the last, and a flip that is not stored, are errors. */
static void choose(SprItem *item)
{
    item->frame = (unsigned)below(ART_FRAME_COUNT + 1);
    item->flip = (unsigned)(below(20) ? 0 : SPR_FLIP_X);
    item->x = below(2) ? below(20) : below(WIDTH * 2) - WIDTH;
    item->y = below(HEIGHT + 4) - 6;
}

static int paint(const SprItem *item, SprData remap)
{
    SprLook look;
    SprPose pose;
    look.remap = remap;
    look.colour = below(256);
    spr_pose(&pose, &bank, item->frame);
    pose.look = &look;
    return spr_draw_pose(&screen, &pose, item->x, item->y);
}

static int save_and_restore(const SprItem *items)
{
    const SprItem *item;
    for (item = items; item < items + ITEMS; item++)
        note(spr_save(&screen, &saves, &bank, item->frame, item->x, item->y, item->flip));
    spr_fill(&screen, below(256));
    spr_restore(&saves, SPR_ALL);
    return SPR_OK;
}

static int copy_part(const SprItem *to)
{
    SprRect rect;
    rect.x = below(12);
    rect.y = below(4);
    rect.width = below(WIDTH);
    rect.height = below(HEIGHT);
    return spr_copy_rect(&screen, to->x, to->y, below(2) ? &screen : &background, &rect);
}

static int act(int action, const SprItem *items)
{
    switch (action) {
    case DRAW:
        return spr_draw(&screen, &bank, items->frame, items->x, items->y, items->flip);
    case DRAW_LIST:
        return spr_draw_list(&screen, &bank, items, ITEMS);
    case FLASH:
        return paint(items, 0);
    case REMAP:
        return paint(items, table);
    case ERASE:
        return spr_erase(&screen, &background, &bank, items->frame, items->x, items->y,
                         items->flip);
    case ERASE_LIST:
        return spr_erase_list(&screen, &background, &bank, items, ITEMS);
    case SAVE:
        return save_and_restore(items);
    default:
        return copy_part(items);
    }
}

static void open_surfaces(void)
{
#ifdef MODEX
    note(spr_modex_open(200, &screen, 1, 320, 200));
    note(spr_modex_offscreen(&screen, WIDTH, HEIGHT));
    note(spr_modex_offscreen(&background, WIDTH, HEIGHT));
    note(spr_modex_offscreen(&room, WIDTH, HEIGHT * SAVES));
#elif defined(SPR_REAL_MODE)
    const unsigned video = 0xA000U, paragraphs = WIDTH * HEIGHT / 16;
    note(spr_vga_open(&screen));
    note(spr_surface_at(&room, video + paragraphs * 2, WIDTH, HEIGHT * SAVES, WIDTH));
    note(spr_surface_at(&background, video + paragraphs, WIDTH, HEIGHT, WIDTH));
    note(spr_surface_at(&screen, video, WIDTH, HEIGHT, WIDTH));
#else
    note(spr_vga_open(&screen));
    note(spr_surface(&room, screen.pixels + WIDTH * HEIGHT * 2, WIDTH, HEIGHT * SAVES, WIDTH));
    note(spr_surface(&background, screen.pixels + WIDTH * HEIGHT, WIDTH, HEIGHT, WIDTH));
    note(spr_surface(&screen, screen.pixels, WIDTH, HEIGHT, WIDTH));
#endif
    spr_fill(&screen, 1);
    spr_fill(&background, 2);
}

int main(void)
{
    static char digits[9];
    SprItem items[ITEMS];
    int turn, i;
    if (spr_open(&bank, art_blocks) != SPR_OK)
        return 1;
    open_surfaces();
    spr_saves_on(&saves, records, SAVES, &room);
    for (i = 0; i < 256; i++) {
        table[i] = (SprByte)below(256);
        choose(items);
        note(spr_draw_list(&background, &bank, items, 1));
    }
    for (turn = 0; turn < 2000; turn++) {
        const int left = below(16), top = below(4);
        for (i = 0; i < ITEMS; i++) {
            choose(items + i);
            if (i && turn % 2 && below(8)) { /* a stretch of one frame */
                items[i].frame = items[0].frame;
                items[i].x = items[0].x + below(9) - 4;
                items[i].y = items[0].y + below(5) - 2;
            }
        }
        if (below(3))
            spr_clip(&screen, left, top, below(WIDTH), HEIGHT);
        note(act(below(ACTIONS), items));
        note_screen();
    }
    spr_vga_close();
    for (i = 0; i < 8; i++)
        digits[i] = "0123456789abcdef"[digest >> i * 4 & 15];
    say(digits);
    return 0;
}
