/* Drawing a pose in other colours. */
#include "sprplane.h"
#include "sprread.h"

/* What shows of a comb, and where. In real mode, look.asm has the same fields. */
#ifdef SPR_REAL_MODE
typedef SprWord Number;
#else
typedef unsigned Number;
#endif

typedef struct Paint {
    Number skip_x, columns, rows;
#ifdef SPR_REAL_MODE
    Number pitch, id, width, to_image, clear;
    Number plane;  /* SPR_PLANES where a pixel is a byte */
    Number colour; /* or SPR_NONE, and then */
    Number table;  /* the remap table's offset in the stack's segment */
#endif
} Paint;

#ifdef SPR_REAL_MODE
#define SPR_WANT_LOOK
#ifdef SPR_FAR_DATA
#define SPR_WANT_COPY
#define STACK_OFFSET(local) ((SprWord)(unsigned long)(SprData)(local))
#else
#define STACK_OFFSET(local) ((SprWord)(unsigned)(local))
#endif
#include "spr8086.h"

#ifdef SPR_FAR_DATA
static unsigned long linear(SprData bytes)
{
    return ((unsigned long)bytes >> 16 << 4) + (SprWord)(unsigned long)bytes;
}

/* The payload and the surface take DS and ES, so a table that SS can't reach is copied. */
static SprWord reach_table(SprData table, SprByte *copy)
{
    const unsigned long offset = linear(table) - linear(copy) + STACK_OFFSET(copy);
    SprRegisters registers;
    if (offset <= 0xFF00UL)
        return (SprWord)offset;
    spr_address(&registers.from, table);
    spr_address(&registers.to, copy);
    registers.bx = 256;
    registers.cx = 1;
    spr_call(copy_code, &registers);
    return STACK_OFFSET(copy);
}
#endif

static void paint_comb(const SprSurface *surface, Paint *paint, const SprComb *comb,
                       unsigned skip_y, int x, int y)
{
    SprRegisters registers;
    paint->id = (SprWord)comb->id;
    paint->width = (SprWord)comb->width;
    paint->clear = (SprWord)comb->clear;
    paint->plane = (SprWord)(comb->shift ? x & (SPR_PLANES - 1) : SPR_PLANES);
    if (comb->id == SPR_ID_MASK)
        paint->to_image = (SprWord)(comb->width * comb->height);
    spr_address(&registers.from, spr_comb_row(comb, skip_y));
    spr_locate(&registers.to, surface, x >> comb->shift, y);
    registers.bp = STACK_OFFSET(paint);
    spr_call(look_code, &registers);
}
#else
static void paint_row(const SprLook *look, const Paint *paint, SprRuns *runs, SprByte *to)
{
    const int left = (int)paint->skip_x, right = left + (int)paint->columns;
    const int xors = runs->comb->id == SPR_ID_XOR;
    while (spr_next_run(runs) && runs->start < right) {
        const int end = runs->end < right ? runs->end : right;
        int x = runs->start > left ? runs->start : left;
        for (; x < end; x++) {
            const SprByte colour =
                look->remap ? look->remap[runs->pixels[x - runs->start]] : (SprByte)look->colour;
            to[x - left] = xors ? (SprByte)(to[x - left] ^ colour) : colour;
        }
    }
}

static void paint_comb(const SprSurface *surface, const SprLook *look, const Paint *paint,
                       const SprComb *comb, unsigned skip_y, int x, int y)
{
    const unsigned plane = (unsigned)x & ((1U << comb->shift) - 1);
    SprByte *first = surface->pixels + plane * surface->plane_bytes + (x >> comb->shift);
    SprRuns runs;
    unsigned row;
    if (comb->shift) {
        SPR_WRITE_PLANES(1U << plane);
        SPR_READ_PLANE(plane);
    }
    spr_runs(&runs, comb, skip_y);
    for (row = 0; row < paint->rows; row++) {
        paint_row(look, paint, &runs, first + (long)(y + (int)row) * surface->pitch);
        spr_next_row(&runs);
    }
}
#endif

/* How many of a comb's columns lie less than `pixels` right of its first. */
static unsigned columns_before(const SprComb *comb, int pixels)
{
    return pixels > 0 ? (((unsigned)pixels - 1) >> comb->shift) + 1 : 0;
}

static void paint_piece(const SprSurface *surface, const SprPose *pose, Paint *paint, SprData view,
                        const SprRect *box)
{
    SprComb comb;
    unsigned skip_x, skip_y;
    const unsigned columns = spr_visible_length(box->x, (unsigned)box->width, surface->clip_left,
                                                surface->clip_right, &skip_x);
    paint->rows = (Number)spr_visible_length(box->y, (unsigned)box->height, surface->clip_top,
                                             surface->clip_bottom, &skip_y);
    if (!columns || !paint->rows)
        return;
    spr_first_comb(&comb, pose->bank, view);
    do {
        const unsigned first = columns_before(&comb, (int)skip_x - comb.left);
        const int x = box->x + comb.left + (int)(first << comb.shift), y = box->y + (int)skip_y;
        paint->skip_x = (Number)first;
        paint->columns =
            (Number)(columns_before(&comb, (int)(skip_x + columns) - comb.left) - first);
        if (!paint->columns)
            continue;
#ifdef SPR_REAL_MODE
        paint_comb(surface, paint, &comb, skip_y, x, y);
#else
        paint_comb(surface, pose->look, paint, &comb, skip_y, x, y);
#endif
    } while (spr_next_comb(&comb));
}

int spr_paint_pose(const SprSurface *surface, const SprPose *pose, int x, int y)
{
    SprPieces pieces;
    SprRect box;
    SprData view;
    Paint paint;
#ifdef SPR_REAL_MODE
    const SprData remap = pose->look->remap;
#ifdef SPR_FAR_DATA
    SprByte copy[256];
    paint.table = remap ? reach_table(remap, copy) : 0;
#else
    paint.table = STACK_OFFSET(remap);
#endif
    paint.colour = (SprWord)(remap ? SPR_NONE : (unsigned)pose->look->colour & 0xFFU);
    paint.pitch = (SprWord)surface->pitch;
#endif
    if (!SPR_HAS_BYTE_PIXELS(surface->screen))
        return SPR_WRONG_TARGET;
    spr_pieces(&pieces, pose);
    while ((view = spr_next_piece(&pieces, &box)) != 0) {
        /* Only a damaged blob gets this far without. */
        if (!SPR_HAS_PIXELS(view))
            return SPR_NO_PIXELS;
        box.x += x;
        box.y += y;
        paint_piece(surface, pose, &paint, view, &box);
    }
    return pieces.result;
}
