/* What the chips' layouts share. */
#include "tables/tables.h"

#include "base/names.h"

void add_field(const ChipTables *tables, Fields *fields, Field field)
{
    *LIST_ADD(tables->work->arena, fields) = field;
}

void add_line_of_bytes(const ChipTables *tables, Fields *fields, const int32_t *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        add_field(tables, fields, (Field){FIELD_BYTE, bytes[i], .starts_line = i == 0});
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

unsigned register_colour(const Bank *bank, size_t number, unsigned unset)
{
    const unsigned index = bank->chip.colours[number];
    const bool set = bank->formats_used >> SPR_ID_HARDWARE & 1 && index != SPR_UNSET;
    return set ? bank->palette.hardware[index] : unset;
}

const char *how_to_centre(const ChipTables *tables)
{
    return bank_frame_has_parts(tables->bank, tables->frame)
               ? "move its parts, and any \"axis\", nearer to the composite's zero"
               : "move \"origin\", and any \"axis\", nearer to the figure's middle";
}

void refuse_view(ChipTables *tables, const char *fault, const char *hint)
{
    if (tables->refused)
        return;
    tables->refused = true;
    const BankSprite sprite = bank_sprite_of(tables->bank, tables->frame);
    work_error(tables->work, (Place){0}, "frame %u of \"%s\"%s%s %s",
               tables->frame - sprite.first_frame, sprite.name, tables->flip ? " flipped in " : "",
               flip_name(tables->flip), fault);
    work_hint(tables->work, "%s", hint);
}

const ChipTables *chip_tables(Work *work, const Bank *bank)
{
    const size_t errors_before = work->errors;
    Arena *arena = work->arena;
    ChipTables *tables = ARENA_NEW(arena, ChipTables, 1);
    *tables = (ChipTables){work,
                           bank,
                           ARENA_NEW(arena, Fields, (size_t)bank->frame_count << bank->flip_shift),
                           .patterns = {{.arena = arena}, {.arena = arena}},
                           .tiles = {{.arena = arena}, {.arena = arena}},
                           .colours = bank->palette};
    if (bank->formats_used >> SPR_ID_TILES & 1)
        tables->maps = ARENA_NEW(arena, Fields, (size_t)bank->frame_count << bank->flip_shift);
    size_t number = 0;
    for (; tables->frame < bank->frame_count; tables->frame++) {
        tables->refused &= tables->frame != bank_sprite_of(bank, tables->frame).first_frame;
        for (tables->flip = 0; tables->flip < 1U << bank->flip_shift; tables->flip++, number++) {
            const View view = bank_view(bank, tables->frame, tables->flip);
            if (view.stored && !(tables->maps && add_map(tables, &view, &tables->maps[number])))
                bank->target->layout->add_view(tables, &view, &tables->views[number]);
        }
    }
    bank->target->layout->finish(tables);
    return work->errors == errors_before ? tables : NULL;
}

Load view_load(Arena *arena, const Bank *bank, const View *view)
{
    Load load = {0};
    for (uint32_t p = 0; p < view->piece_count; p++) {
        const BankPiece piece = bank_piece(bank, view, p);
        if (piece_is_entry(&piece))
            load.rows = rect_union(load.rows, piece.box);
    }
    load.on_row = ARENA_NEW(arena, int32_t, (size_t)load.rows.h);
    for (uint32_t p = 0; p < view->piece_count; p++) {
        const BankPiece piece = bank_piece(bank, view, p);
        if (!piece_is_entry(&piece))
            continue;
        const int32_t slots = entry_slots(piece.entry);
        int32_t *row = load.on_row + (piece.box.y - load.rows.y);
        load.slots += slots;
        for (int32_t y = 0; y < piece.box.h; y++)
            load.most = max32(load.most, row[y] += slots);
    }
    return load;
}
