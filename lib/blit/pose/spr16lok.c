/* Drawing a comb in other colours, in 16-bit programs. */
#include "sprread.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_LOOK
#include "pose86.h"

#ifdef SPR_FAR_DATA
#define STACK_OFFSET(local) ((SprWord)(unsigned long)(SprData)(local))

typedef struct Table {
    SprByte colours[256];
} Table;

static unsigned long linear(SprData bytes)
{
    return ((unsigned long)bytes >> 16 << 4) + (SprWord)(unsigned long)bytes;
}

/* The payload and the surface take DS and ES, so a table that SS can't reach is copied. */
static SprWord reach_table(SprData table, SprByte *copy)
{
    const unsigned long offset = linear(table) - linear(copy) + STACK_OFFSET(copy);
    if (offset <= 0xFF00UL)
        return (SprWord)offset;
    *(Table *)copy = *(const Table SPR_FAR *)table;
    return STACK_OFFSET(copy);
}
#else
#define STACK_OFFSET(local) ((SprWord)(unsigned)(local))
#define reach_table(table, copy) STACK_OFFSET(table)
#endif

void spr_begin_paint(register SprPaint *paint, const SprLook *look)
{
    paint->pitch = paint->surface->real.pitch;
    paint->colour = (SprWord)(look->remap ? SPR_NONE : (unsigned)look->colour & 0xFFU);
    if (look->remap)
        paint->table = reach_table(look->remap, paint->copy);
}

void spr_paint_comb(register SprPaint *paint, register const SprComb *comb, unsigned skip_y, int x,
                    int y)
{
    SprRegisters registers;
    paint->id = (SprWord)comb->id;
    paint->width = (SprWord)comb->width;
    paint->clear = (SprWord)comb->clear;
    paint->plane = (SprWord)(comb->shift ? x & (SPR_PLANES - 1) : SPR_PLANES);
    if (comb->id == SPR_ID_MASK)
        paint->to_image = (SprWord)(comb->width * comb->height);
    spr_address(&registers.from, spr_comb_row(comb, skip_y));
    spr_locate(&registers.to, paint->surface, x >> comb->shift, y);
    registers.bp = STACK_OFFSET(paint);
    spr_call(look_code, &registers);
}
#endif
