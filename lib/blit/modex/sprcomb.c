/* Mode X payloads: up to four combs, each every fourth column in a format of mode 13h. */
#include "sprplane.h"

int spr_combs_valid(SprValid valid, const SprPayload *payload)
{
    unsigned left = payload->size, number;
    SprPayload comb;
    comb = *payload;
    for (number = 0; number < SPR_PLANES && number < payload->width; number++) {
        if (left < 2)
            return 0;
        comb.size = SPR_U16(comb.bytes);
        comb.bytes += 2;
        comb.width = SPR_COMB_WIDTH(payload->width, number);
        if (comb.size > left - 2 || !valid(&comb))
            return 0;
        comb.bytes += comb.size;
        left -= comb.size + 2;
    }
    return left == 0;
}
