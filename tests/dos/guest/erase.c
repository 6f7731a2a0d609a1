/* Shoots a scene; a crowd saved, drawn and restored; the crowd; and last, the crowd erased. */
#define ART_DATA
#include "art.h"
#include "machine.h"
#include "sprerase.h"
#ifdef MODEX
#include "sprmodex.h"
#endif

#define CROWD 30

static SprBank bank = ART_BANK;
static SprSurface screen, background, room;
static SprSaved records[CROWD];
static SprSaves saves;
static int result;

static void expect(int outcome)
{
    result = result ? result : outcome;
}

#ifdef MODEX
static void open_surfaces(void)
{
    expect(spr_modex_open(200, &screen, 1, 320, 200));
    expect(spr_modex_offscreen(&background, 320, 200));
    expect(spr_modex_offscreen(&room, 320, 200));
}
#else
/* All three are bands of the screen, which every compiler can reach. */
static void take_rows(SprSurface *band, unsigned first, int count)
{
#ifdef SPR_REAL_MODE
    expect(spr_surface_at(band, 0xA000U + first * 20, 320, count, 320));
#else
    expect(spr_surface(band, screen.pixels + first * 320, 320, count, 320));
#endif
}

static void open_surfaces(void)
{
    expect(spr_vga_open(&screen));
    take_rows(&room, 120, 80);
    take_rows(&background, 60, 60);
    take_rows(&screen, 0, 60);
}
#endif

static void paint_scene(const SprSurface *surface)
{
    int i;
    spr_fill(surface, 1);
    for (i = 0; i < 100; i++)
        expect(spr_draw(surface, &bank, 0, i * 13 % 330 - 10, i * 7 % 80 - 20, 0));
}

static void act(int i, int saving, int erasing)
{
    const unsigned frame = (unsigned)i % ART_FRAME_COUNT, flip = (unsigned)i / 2 % 2;
    const int x = i * 47 % 350 - 15, y = i * 29 % 70 - 15;
    if (saving)
        expect(spr_save(&screen, &saves, &bank, frame, x, y, flip));
    if (erasing)
        expect(spr_erase(&screen, &background, &bank, frame, x, y, flip));
    else
        expect(spr_draw(&screen, &bank, frame, x, y, flip));
}

static void crowd(int saving, int erasing)
{
    int i;
    for (i = 0; i < CROWD; i++)
        act(i, saving, erasing);
}

static void shoot(void)
{
    spr_fill(&room, 0);
    video_call(CAMERA_SHOOT);
}

int main(void)
{
    expect(spr_open(&bank, art_blocks));
    open_surfaces();
    spr_saves_on(&saves, records, CROWD, &room);
    paint_scene(&screen);
    paint_scene(&background);
    shoot();
    crowd(1, 0);
    spr_restore(&saves, SPR_ALL);
    shoot();
    crowd(0, 0);
    shoot();
    crowd(0, 1);
    spr_vga_close();
    say(spr_message(result));
    return 0;
}
