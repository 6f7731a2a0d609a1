/* A stack of what lay under frames, in 16-bit programs. */
#include "sprshape.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_SAVE
#include "core86.h"

#ifdef __BCC__
struct save_stub_checks {
    SPR_CHECK(save_entry, SPR_SAVE_ENTRY == 272); /* asm() takes no macro */
};
asm(".text");
asm("export _spr_real_save");
asm("_spr_real_save: br _spr_real_restore+272");
#else
SprRealCopy spr_real_save = (SprRealCopy)(save_code + SPR_SAVE_ENTRY);
SprRealRestore spr_real_restore = (SprRealRestore)save_code;
#endif

/* Finishes a stack whose room has its address. Neither part goes past the end of its segment. */
static void begin(SprSaves *saves, SprSaved *records, unsigned count, unsigned long bytes)
{
    const unsigned most = 0xFFF0U / sizeof(SprSaved), reach = 0xFFFEU - saves->room.offset;
    spr_address(&saves->top, (SprData)records);
    saves->first = saves->top.offset;
    saves->copy_runs.segment = 0;
    saves->end = (SprWord)(saves->first + (count < most ? count : most) * sizeof(SprSaved));
    saves->room_start = saves->room.offset;
    saves->room_end = (SprWord)(saves->room_start + (bytes < reach ? (unsigned)bytes : reach));
}

void spr_saves(SprSaves *saves, SprSaved *records, unsigned count, SprByte SPR_FAR *room,
               unsigned long bytes)
{
    spr_address(&saves->room, room);
    saves->screen = SPR_SCREEN_LINEAR;
    begin(saves, records, count, bytes);
}

void spr_saves_on(SprSaves *saves, SprSaved *records, unsigned count, const SprSurface *room)
{
    saves->room.offset = room->real.pixels.offset;
    saves->room.segment = room->real.pixels.segment;
    saves->screen = room->real.screen_id;
    begin(saves, records, count, spr_surface_bytes(room));
}

void spr_forget(SprSaves *saves)
{
    saves->top.offset = saves->first;
    saves->room.offset = saves->room_start;
}

unsigned spr_measure_saves(const SprSaves *saves, unsigned long *room)
{
    *room = (unsigned)(saves->room_end - saves->room_start);
    return (unsigned)(saves->end - saves->first) / sizeof(SprSaved);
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
#endif
