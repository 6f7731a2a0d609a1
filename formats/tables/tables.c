/* What the chips' layouts share. */
#include "tables/tables.h"

const Addressing eight_bit_addressing = {.address_bytes = 2, .space = 1 << 16};

void record_bytes(Record *record, const int32_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        record_byte(record, values[i]);
}

void add_chip_array(ChipTables *tables, ChipArray array)
{
    if (array.bytes.size)
        *LIST_ADD(tables->work->arena, &tables->arrays) = array;
}

void add_chip_number(ChipTables *tables, const char *name, size_t value)
{
    *LIST_ADD(tables->work->arena, &tables->numbers) = (ChipNumber){name, value};
}

int32_t pattern_number(Patterns *patterns, Bytes pattern, size_t stride)
{
    const size_t fresh = patterns->numbers.count;
    const size_t number = table_put_hashed(&patterns->numbers, pattern, hash_bytes(pattern), fresh);
    if (number == fresh) {
        buffer_add(&patterns->bytes, pattern.data, pattern.size);
        buffer_zeros(&patterns->bytes, stride - pattern.size);
    }
    return (int32_t)number;
}

unsigned register_colour(const ChipTables *tables, size_t number, unsigned unset)
{
    const unsigned index = tables->setup->colours[number];
    return tables->has_entries && index != SPR_UNSET ? tables->palette->hardware[index] : unset;
}

const char *how_to_centre(const ChipView *view)
{
    return view->is_composite ? "move its parts, and any \"axis\", nearer to the composite's zero"
                              : "move \"origin\", and any \"axis\", nearer to the figure's middle";
}

void refuse_view(ChipTables *tables, const ChipView *view, const char *fault, const char *hint)
{
    if (tables->refused)
        return;
    tables->refused = true;
    work_error(tables->work, (Place){0}, "frame %u of \"%s\"%s%s %s", view->frame, view->sprite,
               view->flip ? " flipped in " : "", flip_name(view->flip), fault);
    work_hint(tables->work, "%s", hint);
}
