/* The part of driver.c that erases. A program has room for it only with a smaller bank. */
#include "sprerase.h"
#include "sprplane.h"

static SprSaved records[ERASER_RECORDS];
static SprSaves saves;

#ifdef card_open
static int set_up(void)
{
    static SprByte room[CARD_ROOM];
    spr_saves(&saves, records, ERASER_RECORDS, room, (unsigned long)CARD_ROOM);
    return SPR_OK;
}
#else
static void make_surface(SprSurface *which, unsigned segment, int width, int height)
{
    spr_surface_at(which, segment, width, height, width);
    if (arguments[0] == SPR_TARGET_MODEX)
        spr_shape_planes(which, width * SPR_PLANES, height, width);
}

static int set_up(void)
{
    make_surface(&other, ERASER_ROOM, 16, arguments[3]);
    spr_saves_on(&saves, records, ERASER_RECORDS, &other);
    make_surface(&surface, ERASER_SCREEN, arguments[1], arguments[2]);
    make_surface(&other, ERASER_BACKGROUND, arguments[1], arguments[2]);
    if (arguments[0] == SPR_TARGET_MODEX) {
        bank.formats[0] = &spr_modex_code16;
        bank.formats[1] = &spr_modex_spans;
        bank.formats[2] = &spr_modex_386_real;
        bank.formats[3] = 0;
    }
    return SPR_OK;
}
#endif

static void serve_eraser(int request)
{
    if (request == ERASE) {
        PAUSE(0);
        PAUSE(spr_erase(&surface, &other, &bank, (unsigned)arguments[0], arguments[1], arguments[2],
                        (unsigned)arguments[3]));
    } else if (request == SAVE) {
        PAUSE(0);
        PAUSE(spr_save(&surface, &saves, &bank, (unsigned)arguments[0], arguments[1], arguments[2],
                       (unsigned)arguments[3]));
    } else if (request == ERASE_LIST) {
        PAUSE(0);
        PAUSE(spr_erase_list(&surface, &other, &bank, ITEMS, (unsigned)arguments[0]));
    } else if (request == RESTORE) {
        PAUSE(0);
        spr_restore(&saves, (unsigned)arguments[0]);
        PAUSE(0);
    } else {
        PAUSE(0);
        PAUSE(set_up());
    }
}
