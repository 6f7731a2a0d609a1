/* A stack of what lay under frames. Each takes the rows and columns of its box that show. */
#include "sprshape.h"

#include "sprplane.h"

int spr_room(const SprBank *bank, unsigned frame, unsigned flip, unsigned long *bytes)
{
    unsigned long most = 0;
    unsigned alignment;
    for (alignment = 0; alignment < SPR_PLANES; alignment++) {
        SprData shape;
        unsigned long area;
        const int result = spr_shape(bank, frame, flip, alignment, &shape);
        if (result != SPR_OK)
            return result;
        area = (unsigned long)SPR_U16(shape + SPR_VIEW_WIDTH) * SPR_U16(shape + SPR_VIEW_HEIGHT);
        most = area > most ? area : most;
    }
    *bytes = most;
    return SPR_OK;
}

/* The last row of a surface can end before its pitch does. */
static unsigned long surface_bytes(const SprSurface *surface)
{
    if (!surface->height)
        return 0;
    return (unsigned long)(surface->height - 1) * (unsigned)surface->pitch +
           ((unsigned)surface->width >> surface->pixel_shift);
}

#ifdef SPR_REAL_MODE
#define SPR_WANT_RESTORE
#define SPR_WANT_SAVE
#include "spr8086.h"

#ifdef __BCC__
asm(".text");
asm("export _spr_real_save");
asm("_spr_real_save: mov bx,#_save_code+3");
asm("br spr_into_data");
asm("export _spr_real_restore");
asm("_spr_real_restore: mov bx,#_restore_code+3");
asm("br spr_into_data");
#else
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wpedantic"
#endif
SprRealCopy spr_real_save = (SprRealCopy)save_code;
SprRealRestore spr_real_restore = (SprRealRestore)restore_code;
#endif

/* Finishes a stack whose room has its address. Neither part goes past the end of its segment. */
static void begin(SprSaves *saves, SprSaved *records, unsigned count, unsigned long bytes)
{
    const unsigned most = 0xFFF0U / sizeof(SprSaved), reach = 0xFFFEU - saves->room.offset;
    spr_address(&saves->top, (SprData)records);
    saves->first = saves->top.offset;
    saves->end = (SprWord)(saves->first + (count < most ? count : most) * sizeof(SprSaved));
    saves->room_start = saves->room.offset;
    saves->room_end = (SprWord)(saves->room_start + (bytes < reach ? (unsigned)bytes : reach));
}

void spr_saves(SprSaves *saves, SprSaved *records, unsigned count, SprByte SPR_FAR *room,
               unsigned long bytes)
{
    spr_address(&saves->room, room);
    saves->target = SPR_TARGET_VGA;
    begin(saves, records, count, bytes);
}

void spr_saves_on(SprSaves *saves, SprSaved *records, unsigned count, const SprSurface *room)
{
    saves->room.offset = room->real.pixels.offset;
    saves->room.segment = room->real.pixels.segment;
    saves->target = room->real.target;
    begin(saves, records, count, surface_bytes(room));
}

void spr_forget(SprSaves *saves)
{
    saves->top.offset = saves->first;
    saves->room.offset = saves->room_start;
}

/* For a game that takes their addresses. */
#undef spr_save
int spr_save(const SprSurface *surface, SprSaves *saves, const SprBank *bank, unsigned frame, int x,
             int y, unsigned flip)
{
    return spr_real_save(&surface->real, saves, &bank->state.real, frame, x, y, flip);
}

#undef spr_restore
void spr_restore(SprSaves *saves, unsigned count)
{
    spr_real_restore(saves, count);
}

#else

void spr_forget(SprSaves *saves)
{
    saves->count = 0;
    saves->used = 0;
}

void spr_saves(SprSaves *saves, SprSaved *records, unsigned count, SprByte *room,
               unsigned long bytes)
{
    saves->records = records;
    saves->most = count < SPR_ALL ? count : SPR_ALL;
    saves->room = room;
    saves->bytes = bytes;
    saves->plane_bytes = 0;
    saves->target = SPR_TARGET_VGA;
    spr_forget(saves);
}

void spr_saves_on(SprSaves *saves, SprSaved *records, unsigned count, const SprSurface *room)
{
    spr_saves(saves, records, count, room->pixels, surface_bytes(room));
    saves->plane_bytes = room->plane_bytes;
    saves->target = room->target;
}

static unsigned long area_of(const SprSaved *place)
{
    return (unsigned long)place->columns * place->rows;
}

static void free_rows(SprRows *rows, const SprSaves *saves, const SprSaved *place)
{
    rows->first = saves->room + saves->used;
    rows->pitch = place->columns;
    rows->plane_bytes = saves->plane_bytes;
}

int spr_save(const SprSurface *surface, SprSaves *saves, const SprBank *bank, unsigned frame, int x,
             int y, unsigned flip)
{
    SprSaved place;
    SprRows room;
    int result;
    if (saves->target != surface->target)
        return SPR_WRONG_TARGET;
    result = spr_locate(&place, surface, bank, frame, x, y, flip);
    if (result != SPR_OK)
        return result;
    if (saves->count == saves->most || area_of(&place) > saves->bytes - saves->used)
        return SPR_TOO_BIG;
    if (place.rows) {
        free_rows(&room, saves, &place);
        spr_copy_shape(&place, saves->target, &room, &place.screen);
    }
    saves->used += area_of(&place);
    saves->records[saves->count++] = place;
    return SPR_OK;
}

void spr_restore(SprSaves *saves, unsigned count)
{
    for (; count && saves->count; count--) {
        const SprSaved *place = &saves->records[--saves->count];
        SprRows room;
        if (!place->rows)
            continue;
        saves->used -= area_of(place);
        free_rows(&room, saves, place);
        spr_copy_shape(place, saves->target, &place->screen, &room);
    }
}

#endif
