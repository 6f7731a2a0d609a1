/* The part of driver.c that makes each call in two ways: the blitter's, and a game's own. */
#include "sprerase.h"
#include "sprpose.h"

#ifdef __WATCOMC__
#define ROUTINE void __cdecl __far
#else
#define ROUTINE void
#endif

typedef struct OwnSprite {
    SprAddress routine;
    int last_x, last_y, width, height;
} OwnSprite;

typedef struct OwnItem {
    const OwnSprite *sprite;
    int x, y;
} OwnItem;

ROUTINE own_draw(const OwnSprite SPR_FAR *sprite, int x, int y);
ROUTINE own_erase(const OwnSprite SPR_FAR *sprite, int x, int y);
ROUTINE own_save(const OwnSprite SPR_FAR *sprite, int x, int y);
ROUTINE own_restore(const OwnSprite SPR_FAR *sprite, int x, int y);

static OwnSprite own_sprite;
static const OwnSprite *sprite = &own_sprite, *own_glyphs[2];
static OwnItem own_items[RACE_ITEMS];

static SprItem items[RACE_ITEMS], run[RACE_ITEMS];
static char text[RACE_ITEMS + 1];
static SprFont font;
static SprSaved record;
static SprSaves saves;

static void own_draw_list(register const OwnItem *item, unsigned count)
{
    for (; count; count--, item++)
        own_draw(item->sprite, item->x, item->y);
}

static void own_erase_list(register const OwnItem *item, unsigned count)
{
    for (; count; count--, item++)
        own_erase(item->sprite, item->x, item->y);
}

static void own_draw_text(register const char *next, int x, int y)
{
    for (; *next; x++)
        own_draw(own_glyphs[*next++ - RACE_GLYPH], x, y);
}

/* The screen, the background and the room follow each other: as pages, or as segments. */
static int open_race(void)
{
#ifdef MODEX
    const int result = spr_modex_open(200, pages, 3, 320, 200);
    memcpy(&surface, pages, sizeof surface);
    memcpy(&other, pages + 1, sizeof other);
    spr_saves_on(&saves, &record, 1, pages + 2);
    return result;
#else
    static SprSurface room;
    spr_surface_at(&room, RACE_BACKGROUND + 0x1000, 320, 200, 320);
    spr_saves_on(&saves, &record, 1, &room);
    spr_surface_at(&other, RACE_BACKGROUND, 320, 200, 320);
    return spr_vga_open(&surface);
#endif
}

static int place_race(void)
{
    int i;
    own_sprite.routine.segment = RACE_ROUTINE;
    own_sprite.width = arguments[0];
    own_sprite.height = arguments[3];
    own_sprite.last_x = 320 - own_sprite.width;
    own_sprite.last_y = 200 - own_sprite.height;
    own_glyphs[0] = own_glyphs[1] = sprite;
    for (i = 0; i < RACE_ITEMS; i++) {
        own_items[i].sprite = sprite;
        own_items[i].x = items[i].x = run[i].x = arguments[1] + i;
        own_items[i].y = items[i].y = run[i].y = arguments[2];
        items[i].frame = (unsigned)i % 2;
        text[i] = (char)(RACE_GLYPH + i % 2);
    }
    spr_font(&font, &bank, 0); /* there may be no bank yet */
    return SPR_OK;
}

/* Each case is timed from one pause to the next. */
#define OURS(request, call) \
    case request:           \
        PAUSE(0);           \
        PAUSE(call);        \
        break
#define PLAIN(request, call) \
    case request:            \
        PAUSE(0);            \
        call;                \
        PAUSE(0);            \
        break
#define FRAME (unsigned)arguments[0]
#define FLIP (unsigned)arguments[3]

static void serve_race(int request)
{
    switch (request) {
        OURS(RACE_OPEN, open_race());
        OURS(RACE_PLACE, place_race());
        OURS(RACE_DRAW, spr_draw(&surface, &bank, FRAME, arguments[1], arguments[2], FLIP));
        OURS(RACE_ERASE,
             spr_erase(&surface, &other, &bank, FRAME, arguments[1], arguments[2], FLIP));
        OURS(RACE_SAVE, spr_save(&surface, &saves, &bank, FRAME, arguments[1], arguments[2], FLIP));
        PLAIN(RACE_RESTORE, spr_restore(&saves, 1));
        OURS(RACE_DRAW_LIST, spr_draw_list(&surface, &bank, items, RACE_ITEMS));
        OURS(RACE_DRAW_RUN, spr_draw_list(&surface, &bank, run, RACE_ITEMS));
        OURS(RACE_ERASE_LIST, spr_erase_list(&surface, &other, &bank, items, RACE_ITEMS));
        OURS(RACE_TEXT, spr_draw_text(&surface, &font, text, arguments[1], arguments[2]));
        PLAIN(RACE_OWN + RACE_DRAW, own_draw(sprite, arguments[1], arguments[2]));
        PLAIN(RACE_OWN + RACE_ERASE, own_erase(sprite, arguments[1], arguments[2]));
        PLAIN(RACE_OWN + RACE_SAVE, own_save(sprite, arguments[1], arguments[2]));
        PLAIN(RACE_OWN + RACE_RESTORE, own_restore(sprite, arguments[1], arguments[2]));
        PLAIN(RACE_OWN + RACE_DRAW_LIST, own_draw_list(own_items, RACE_ITEMS));
        PLAIN(RACE_OWN + RACE_DRAW_RUN, own_draw_list(own_items, RACE_ITEMS));
        PLAIN(RACE_OWN + RACE_ERASE_LIST, own_erase_list(own_items, RACE_ITEMS));
        PLAIN(RACE_OWN + RACE_TEXT, own_draw_text(text, arguments[1], arguments[2]));
    }
}
