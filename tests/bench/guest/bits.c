/* Prints what each of the blitter's calls takes, in DOSBox's cycles. See ../bits.sh. */
#include "machine.h"
#include "sprerase.h"
#include "sprpose.h"
#include "stopwtch.h"
#ifdef MODEX
#include "sprmodex.h"
#endif

enum { WIDTH = 320, HEIGHT = 96, MIDDLE_X = 100, MIDDLE_Y = 20, PLACES = 4, ITEMS = 8 };
enum { SMALL, LARGE, TILE }; /* frames of bits.json */
#define MIXED 0xFFFFU        /* in a list: SMALL and TILE in turn */

#ifdef MODEX
static SprBank bank = SPR_ANY_MODEX_BANK;
#else
static SprBank bank = SPR_ANY_VGA_BANK;
#endif
static SprSurface screen, background, room, memory;
static SprSaved records[1];
static SprSaves saves;
static SprItem items[ITEMS];
static SprPose pose;
static SprFont font;
static SprLook look;
static SprRect rect;
static SprName body;
static SprPoint here, there;
static SprByte table[256], pixels[16 * 16];
static const char *format;
static unsigned frame, composite;
static int left, x, y;

/* ---- The calls. Each is one function, so that all compilers pay alike to reach it. ---- */

/* clang-format off */
#define CALL(name, call) static int name(void) { return call; }
CALL(nothing, SPR_OK)
CALL(draw, spr_draw(&screen, &bank, frame, x, y, 0))
CALL(draw_list, spr_draw_list(&screen, &bank, items, ITEMS))
CALL(draw_text, spr_draw_text(&screen, &font, "ABBA BAB", x, y))
CALL(draw_pose, spr_draw_pose(&screen, &pose, x, y))
CALL(erase, spr_erase(&screen, &background, &bank, frame, x, y, 0))
CALL(erase_list, spr_erase_list(&screen, &background, &bank, items, ITEMS))
CALL(save, spr_save(&screen, &saves, &bank, frame, x, y, 0))
CALL(restore, (spr_restore(&saves, 1), SPR_OK))
CALL(fill, (spr_fill(&screen, 7), SPR_OK))
CALL(copy, spr_copy(&screen, &background))
CALL(copy_rect, spr_copy_rect(&screen, x, y, &background, &rect))
CALL(copy_within, spr_copy_rect(&screen, x, y, &screen, &rect))
CALL(copy_memory, spr_copy_rect(&screen, x, y, &memory, &rect))
CALL(hit, !spr_hit(&pose, &here, body, &pose, &there, body))
/* clang-format on */

static int hit_pixels(void)
{
    int touch;
    return spr_hit_pixels(&pose, &here, &pose, &there, &touch);
}

/* ---- Timing ---- */

/* Prints the mean over four neighbouring x. */
static void report(const char *name, const char *detail, int (*call)(void))
{
    char line[80], *end;
    unsigned long ticks = 0;
    int i;
    for (x = left - 1; x < left + PLACES; x++) {
        if (x == left) /* the first of all calls may have had tables to fill */
            ticks = 0;
        for (i = 0; i < ITEMS; i++) {
            items[i].frame = frame != MIXED ? frame : i % 2 ? TILE : SMALL;
            items[i].x = x;
            items[i].y = y;
        }
        spr_forget(&saves);
        if (call == restore)
            expect(save());
        ticks += ticks_of(call);
        ticks -= ticks_of(nothing);
    }
    end = append(append(append(append(append(line, format), "|"), name), detail), "|");
    *append_number(end, CYCLES(ticks, PLACES)) = 0;
    say(line);
}

/* ---- The cases ---- */

static void place(unsigned which, int at_x, int at_y)
{
    frame = pose.frame = which;
    left = at_x;
    y = at_y;
}

static void report_placed(const char *name, int (*call)(void))
{
    place(SMALL, MIDDLE_X, MIDDLE_Y);
    report(name, " small", call);
    place(LARGE, MIDDLE_X, MIDDLE_Y);
    report(name, " large", call);
    place(TILE, MIDDLE_X, MIDDLE_Y);
    report(name, " tile", call);
    place(composite, MIDDLE_X, MIDDLE_Y);
    report(name, " composite", call);
    place(SMALL, -9, MIDDLE_Y);
    report(name, " small, left", call);
    place(SMALL, WIDTH - 9, MIDDLE_Y);
    report(name, " small, right", call);
    place(SMALL, MIDDLE_X, -10);
    report(name, " small, top", call);
    place(LARGE, -21, MIDDLE_Y);
    report(name, " large, left", call);
    place(LARGE, WIDTH - 21, MIDDLE_Y);
    report(name, " large, right", call);
    place(LARGE, MIDDLE_X, HEIGHT - 24);
    report(name, " large, bottom", call);
    place(SMALL, -100, MIDDLE_Y);
    report(name, " hidden", call);
}

static void report_list(const char *name, int (*call)(void))
{
    report_placed(name, call);
    place(MIXED, MIDDLE_X, MIDDLE_Y);
    report(name, " mixed", call);
}

static void report_drawing(void)
{
    report_placed("draw", draw);
    report_list("draw_list", draw_list);
    place(SMALL, MIDDLE_X, MIDDLE_Y);
    report("draw_text", "", draw_text);
    pose.look = &look;
    look.remap = table;
    report_placed("remap", draw_pose);
    look.remap = 0;
    report_placed("flash", draw_pose);
    place(LARGE, 0, 0);
    there.x = 12;
    there.y = 30;
    report("hit_pixels", "", hit_pixels);
}

static void report_erasing(void)
{
    report_placed("erase", erase);
    report_list("erase_list", erase_list);
    report_placed("save", save);
    report_placed("restore", restore);
}

static void report_area(const char *detail, int width, int height)
{
    rect.width = width;
    rect.height = height;
    place(SMALL, 0, 0);
    report("copy_rect", detail, copy_rect);
    rect.x = rect.y = 2;
    report("overlap up", detail, copy_within);
    place(SMALL, 4, 4);
    report("overlap down", detail, copy_within);
    rect.x = rect.y = 0;
    spr_clip(&screen, 0, 0, width, height);
    report("fill", detail, fill);
    report("copy", detail, copy);
    spr_clip(&screen, 0, 0, WIDTH, HEIGHT);
}

static void report_areas(void)
{
    format = "areas";
    report_area(" tile", 16, 16);
    report_area(" row", WIDTH, 8);
    report_area(" column", 5, HEIGHT);
    report_area(" screen", WIDTH, HEIGHT);
    report("copy_rect", " from memory", copy_memory);
    place(LARGE, 0, 0);
    format = "boxes";
    report("hit", "", hit);
}

/* ---- Setting up ---- */

#ifdef MODEX
static void open_surfaces(void)
{
    expect(spr_modex_open(200, &screen, 1, WIDTH, 200));
    expect(spr_modex_offscreen(&screen, WIDTH, HEIGHT));
    expect(spr_modex_offscreen(&background, WIDTH, HEIGHT));
    expect(spr_modex_offscreen(&room, WIDTH, HEIGHT));
}
#else
/* All are bands of the screen, which every compiler can reach. DOSBox charges nothing for that. */
static void take_rows(SprSurface *band, unsigned first, int count)
{
#ifdef SPR_REAL_MODE
    expect(spr_surface_at(band, 0xA000U + first * (WIDTH / 16), WIDTH, count, WIDTH));
#else
    expect(spr_surface(band, screen.pixels + first * WIDTH, WIDTH, count, WIDTH));
#endif
}

static void open_surfaces(void)
{
    expect(spr_vga_open(&screen));
    take_rows(&room, HEIGHT * 2, 12);
    take_rows(&background, HEIGHT, HEIGHT);
    take_rows(&screen, 0, HEIGHT);
}
#endif

static void load(const char *name)
{
    static SprByte SPR_FAR *blob;
    SprSprite sprite;
    int file = file_open(name);
    if (!blob)
        blob = memory_take((unsigned long)ROOM);
    format = name;
    expect(blob ? spr_load(&bank, blob, (unsigned long)ROOM, file_read, &file) : SPR_TOO_BIG);
    expect(spr_set_palette(&bank));
    expect(spr_find_sprite(&bank, "composite", &sprite));
    composite = sprite.first_frame;
    expect(spr_find_sprite(&bank, "font", &sprite));
    expect(spr_font(&font, &bank, sprite.index));
    body = spr_find_name(&bank, "body");
    spr_pose(&pose, &bank, SMALL);
}

int main(void)
{
    static const char *formats[] = {"code", "spans", "indexed", "mask", "xor"};
    unsigned i;
    open_surfaces();
    expect(spr_surface(&memory, pixels, 16, 16, 16));
    spr_saves_on(&saves, records, 1, &room);
    take_timer();
    for (i = 0; i < sizeof formats / sizeof *formats; i++) {
        load(formats[i]);
        report_drawing();
        if (i < 2) /* shapes have routines for code, and are alike for the rest */
            report_erasing();
    }
    report_areas();
    give_timer_back();
    spr_vga_close();
    say(spr_message(result));
    return 0;
}
