/* Finding a record of the maps' tables, for the loader and for the calls of sprlevel.h. */
#include "sprmaps.h"

SprData spr_map_record(const SprBank *bank, SprData entry, unsigned index, unsigned bytes)
{
    const unsigned stride = SPR_U16(entry + SPR_TABLE_RECORD);
    unsigned page, offset;
    if (index >= SPR_NUMBER(entry + SPR_TABLE_COUNT) || stride < bytes)
        return 0;
    page = SPR_MAP_PAGE(stride);
    offset = index % page * stride;
    return spr_block(bank, SPR_NUMBER(entry + SPR_TABLE_SLOT) + index / page) + offset;
}
