/* Proving that spans, which are rows of runs of opaque pixels, stay inside their payload and box.
 */
#include "sprrows.h"

#ifdef SPR_REAL_MODE
/* In C, this would take an 8088 longer than all the rest of a load. */
#define SPR_WANT_SPANSOK
#include "linear86.h"

static int runs_valid(const SprPayload *payload, SprData index)
{
    SprRegisters registers;
    if (payload->size < 2)
        return 0;
    spr_address(&registers.from, payload->bytes);
    registers.ax = index != 0;
    registers.bx = (SprWord)payload->size;
    registers.cx = (SprWord)payload->height;
    registers.dx = (SprWord)payload->width;
    spr_call(spansok_code, &registers);
    return registers.ax;
}
#else
/* `index`, unless it is null, precedes the rows and must agree. */
static int runs_valid(const SprPayload *payload, SprData index)
{
    const SprData bytes = payload->bytes;
    const unsigned size = payload->size;
    unsigned height = payload->height;
    unsigned at = index ? height * 2 : 0;
    for (; height; height--) {
        unsigned x = 0, code;
        if (index && (at > size || SPR_U16(index) != at))
            return 0;
        do {
            if (at + 2 > size)
                return 0;
            code = bytes[at + 1];
            x += bytes[at] + SPR_RUN_LENGTH(code);
            at += 2 + SPR_RUN_LENGTH(code);
            if ((code & 0x3FU) > SPR_RUN_PAIRS || x > payload->width)
                return 0;
        } while (!(code & SPR_RUN_LAST));
        if (index)
            index += 2;
    }
    return at == size;
}
#endif

int spr_spans_valid(const SprPayload *payload)
{
    return runs_valid(payload, payload->bytes);
}

int spr_bare_spans_valid(const SprPayload *payload)
{
    return runs_valid(payload, (SprData)0);
}
