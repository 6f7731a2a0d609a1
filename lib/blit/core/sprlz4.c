/*
 * Expanding an LZ4 block in place. A block is sequences, and the last ends after its literals:
 *
 *     token | more of the count | literals | distance back | more of the match's length
 *
 * The token has the count of literals in its high half, and the length less 4 in its low half.
 * Where one is 15, further bytes add to it, up to the first that is not 255.
 */
#include "sprinput.h"

#ifdef SPR_REAL_MODE
#define SPR_WANT_LZ4
#include "core86.h"

unsigned spr_expand(SprByte SPR_FAR *part, unsigned first, unsigned end)
{
    SprRegisters registers;
    spr_address(&registers.to, part);
    registers.from.segment = registers.to.segment;
    registers.from.offset = (SprWord)(registers.to.offset + first);
    registers.dx = (SprWord)(registers.to.offset + end);
    spr_call(lz4_code, &registers);
    return registers.ax;
}
#else
#include <string.h>

enum { GOES_ON = 15, SHORTEST_MATCH = 4, MORE = 255 };

/* Adds the further bytes of a length. Returns where they end, or null if the block ends first. */
static SprData add_more(SprData from, SprData end, unsigned long *length)
{
    do {
        if (from >= end)
            return 0;
        *length += *from;
    } while (*from++ == MORE);
    return from;
}

/* `to` never passes `from`, which keeps it inside the part and off what is still to be read. */
unsigned spr_expand(SprByte *part, unsigned first, unsigned end)
{
    const SprData last = part + end;
    SprData from = part + first;
    SprByte *to = part;
    while (from < last) {
        const unsigned token = *from++;
        unsigned long length = token >> 4;
        unsigned distance;
        SprData match;
        if (length == GOES_ON)
            from = add_more(from, last, &length);
        if (!from || length > (unsigned)(last - from))
            return 0;
        if (length >= GOES_ON) {
            memmove(to, from, (size_t)length);
            to += length;
            from += length;
        } else {
            for (; length; length--)
                *to++ = *from++;
        }
        if (from == last)
            return (unsigned)(to - part);

        distance = SPR_U16(from);
        from += 2;
        length = token & GOES_ON;
        if (length == GOES_ON)
            from = add_more(from, last, &length);
        length += SHORTEST_MATCH;
        if (!from || distance - 1 >= (unsigned)(to - part) || length > (unsigned)(from - to))
            return 0;
        match = to - distance;
        if (length >= GOES_ON && distance == 1) {
            memset(to, *match, (size_t)length);
            to += length;
        } else if (length >= GOES_ON && distance >= length) {
            memcpy(to, match, (size_t)length);
            to += length;
        } else {
            do
                *to++ = *match++;
            while (--length);
        }
    }
    return 0;
}
#endif
