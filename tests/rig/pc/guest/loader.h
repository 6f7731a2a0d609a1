/* The driver's requests with -DLOADER. DOS gives the machine's one file, whatever name is asked. */
#include "sprpict.h"

#define SPR_WANT_LZ4
#include "core86.h"

static SprPicture picture;

/* The expander's own routine, since near pointers don't reach a segment that can be fenced off. */
static int expand(void)
{
    SprRegisters registers;
    registers.to.segment = registers.from.segment = (SprWord)arguments[0];
    registers.to.offset = (SprWord)arguments[1];
    registers.from.offset = (SprWord)(arguments[1] + arguments[2]);
    registers.dx = (SprWord)(arguments[1] + arguments[3]);
    spr_call(lz4_code, &registers);
    return (int)registers.ax;
}

/* LZ4 as a game would write it in C, with no test of the data. */
static int expand_plainly(SprByte SPR_FAR *start, unsigned first, unsigned size)
{
    register SprByte SPR_FAR *to = start;
    register SprData from = start + first;
    const SprData end = start + size;
    for (;;) {
        const unsigned token = *from++;
        unsigned length = token >> 4;
        SprData match;
        if (length == 15)
            do
                length += *from;
            while (*from++ == 255);
        while (length--)
            *to++ = *from++;
        if (from >= end)
            return (int)(to - start);
        match = to - SPR_U16(from);
        from += 2;
        length = token & 15;
        if (length == 15)
            do
                length += *from;
            while (*from++ == 255);
        for (length += 4; length--;)
            *to++ = *match++;
    }
}

static int show_picture(SprByte SPR_FAR *room)
{
    int result = spr_picture_open(&picture, "ART.SPR", room, SPR_PICTURE_BYTES);
    if (result == SPR_OK)
        result = spr_picture_draw(&picture, &surface, 0, arguments[0], arguments[1]);
    spr_picture_close(&picture);
    return result;
}

static int serve_loader(int request)
{
    SprByte SPR_FAR *const room = (SprByte SPR_FAR *)spr_advance(MEMORY, 0UL);
    switch (request) {
    case EXPAND:
        return expand();
    case EXPAND_PLAINLY:
        return expand_plainly(room, (unsigned)arguments[0], (unsigned)arguments[1]);
    case LOAD_FILE:
        return spr_load_file_into(&bank, "ART.SPR", room, halves());
    default:
        return show_picture(room);
    }
}
