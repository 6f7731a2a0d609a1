/*
 * A game gets a bank in one of two ways. On the PC, the C blitter reads the blocks of the .spr
 * file: as one blob in an include, or in C as an array each, under a table of pointers. The other
 * machines' routines read the linked tables of linked_tables.c. Both lead to the same payloads.
 */
#include "object/build.h"

#include "base/names.h"
#include "model/gamut.h"
#include "tables/tables.h"

enum { MOST_FAR_SLOTS = 8190 }; /* that keep the table of far pointers under 32 KB */

/* The PC's only addresses are C's pointers, to which the compiler gives their width. */
static const Addressing c_pointers = {.address_bytes = 4};

Bytes dac_table(Arena *arena, const Palette *palette, int32_t count)
{
    Buffer out = {.arena = arena};
    for (int32_t i = 0; i < count; i++)
        for (int shift = 16; shift >= 0; shift -= 8)
            buffer_u8(&out, colour_to_dac(palette->colours[i]) >> shift & 0xFF);
    return buffer_bytes(&out);
}

static void find_blocks(ObjectBuilder *builder)
{
    Arena *arena = builder->work->arena;
    const uint32_t count = builder->bank->slot_count;
    size_t *offsets = ARENA_NEW(arena, size_t, count);
    Table by_offset = {.arena = arena};
    builder->slots = ARENA_NEW(arena, Symbol *, count);
    builder->slot_named = ARENA_NEW(arena, bool, count);
    for (uint32_t slot = 0; slot < count; slot++) {
        const Bytes block = bank_block(builder->bank, slot);
        offsets[slot] = bank_offset(builder->bank, block);
        const Bytes key = {(const uint8_t *)&offsets[slot], sizeof *offsets};
        const size_t first = table_put_hashed(&by_offset, key, hash_bytes(key), slot);
        builder->slots[slot] =
            first == slot ? symbol_new(builder->object, NULL, block) : builder->slots[first];
    }
}

/* How C gets an SprBank for the blocks, with the formats to link. Only the PC's have any in C. */
static void define_bank_macro(ObjectBuilder *builder)
{
    const Bank *bank = builder->bank;
    Arena *arena = builder->work->arena;
    const char *name = claim_constant(builder, "BANK");
    Buffer text = {.arena = arena};
    buffer_printf(&text, "{%s_LAYOUT_ID, {", builder->object->upper);
    const Format *code = bank->formats[SPR_ID_CODE16];
    const bool by_dwords = code && code->blitter->cpu == SPR_CPU_386_REAL;
    for (const Format *const *format = bank->target->formats; *format; format++)
        if (!bank->target->addressing && bank_has_format(bank, *format))
            buffer_printf(&text, "&%s, ",
                          by_dwords && (*format)->symbol_386 ? (*format)->symbol_386
                                                             : (*format)->symbol);
    buffer_text(&text, "0}, SPR_UNOPENED}");
    if (!bank->target->addressing)
        builder->heading = arena_printf(arena, "For sprblit.h: static SprBank bank = %s;", name);
    add_constant(builder, (NamedConstant){.name = name,
                                          .kind = CONSTANT_MACRO,
                                          .text = buffer_string(&text),
                                          .languages = IN_C});
    add_layout_guard(builder, name);
}

static void define_ids(ObjectBuilder *builder, unsigned languages)
{
    static const char *const names[] = {"LAYOUT_ID", "PALETTE_ID"};
    const uint32_t ids[] = {builder->bank->layout_id, builder->bank->palette_id};
    builder->heading = "What a blob or a palette must match";
    for (size_t i = 0; i < COUNT_OF(ids); i++)
        add_constant(builder, (NamedConstant){.name = claim_constant(builder, names[i]),
                                              .kind = CONSTANT_ID,
                                              .number = ids[i],
                                              .languages = languages});
}

/* Adds the blocks that are no payloads, and the pointers that spr_open takes. */
static void add_blocks(ObjectBuilder *builder, unsigned languages)
{
    Object *object = builder->object;
    const Bank *bank = builder->bank;
    Record pointers = record_new(object);
    for (uint32_t slot = 0, tables = 0; slot < bank->slot_count; slot++) {
        Symbol *block = builder->slots[slot];
        record_address(&pointers, block, 0);
        if (block->name)
            continue;
        block->name = claim_symbol(builder, slot == SPR_SLOT_PALETTE
                                                ? "palette"
                                                : arena_printf(object->arena, "table%u", tables++));
        block->not_for_8_bits = bank->target->addressing;
        object_add(object, block, SECTION_BLOCKS, languages);
    }
    if (!bank->target->colours)
        object_add(object,
                   symbol_new(object, claim_symbol(builder, "dac"),
                              dac_table(object->arena, &bank->palette, bank->palette.count)),
                   SECTION_EXTRAS, IN_C);
    Symbol *table = symbol_new(object, claim_symbol(builder, "blocks"), (Bytes){0});
    symbol_fill(object_add(object, table, SECTION_EXTRAS, IN_C), &pointers);
    table->not_for_8_bits = bank->target->addressing;
    if (bank->slot_count <= MOST_FAR_SLOTS)
        return;
    const Refusal too_many = {
        {PROGRAM_16_BIT, NULL},
        arena_printf(object->arena, "16-bit code reaches %d blocks, and this bank has %u: split it",
                     MOST_FAR_SLOTS, bank->slot_count)};
    table->refusal = arena_copy(object->arena, &too_many, sizeof too_many);
}

/*
 * Fills the gaps between the blocks from the file, so that the include is the very blob. That needs
 * no relocation, so it suits every object format, and spr_open_blob takes it as it is.
 */
static void pad_to_blob(const ObjectBuilder *builder)
{
    const SymbolList list = object_symbols(builder->object, IN_ASSEMBLER);
    const uint8_t *end = builder->bank->file.data + builder->bank->file.size;
    for (size_t i = list.count; i-- > 0;) {
        Symbol *symbol = list.items[i];
        symbol->padding = (size_t)(end - symbol->bytes.data) - symbol->bytes.size;
        end = symbol->bytes.data;
    }
}

static void check_include_fits(const ObjectBuilder *builder)
{
    const Target *target = builder->bank->target;
    size_t bytes = builder->object->include_bytes;
    LIST_EACH (Symbol *const, symbol, builder->object->symbols)
        bytes -= (*symbol)->omission ? (*symbol)->bytes.size : 0;
    if (bytes < target->addressing->space)
        return;
    work_error(builder->work, (Place){0},
               "the include comes to %zu bytes, and the CPU of %s addresses only %u KB", bytes,
               target->name, target->addressing->space / 1024);
    work_hint(builder->work,
              "store fewer %sflips, or split it into several banks; sprc info shows where the "
              "bytes of a .spr file go",
              target->packing.planes ? "\"phases\" or " : "");
}

const Object *object_build(Work *work, const Bank *bank, const ObjectRequest *request)
{
    /* The header defines these for its own use. */
    static const char *const header_macros[] = {"DATA", "FAR", "H_INCLUDED"};
    const size_t errors_before = work->errors;
    const Target *target = bank->target;
    const bool is_linked = target->addressing;
    const unsigned with_blocks = is_linked ? IN_C : IN_BOTH;
    const uint32_t frame_count =
        target_background(target) ? bank_first_tile(bank) : bank->frame_count;
    Object *object = ARENA_NEW(work->arena, Object, 1);
    *object = (Object){.arena = work->arena,
                       .prefix = request->prefix,
                       .upper = name_upper(work->arena, request->prefix),
                       .target = target->name,
                       .addressing = is_linked ? target->addressing : &c_pointers,
                       .is_flat = cpu_of(bank->code) == SPR_CPU_386,
                       .payloads = {bank->file.data, 0},
                       .records.arena = work->arena};
    ObjectBuilder builder = {.work = work,
                             .bank = bank,
                             .request = *request,
                             .object = object,
                             .frame_count = frame_count,
                             .view_count = (size_t)frame_count << bank->flip_shift,
                             .colours = &bank->palette,
                             .names.arena = work->arena,
                             .owner = "the bank itself"};
    find_blocks(&builder);
    if (target->layout && !lay_out_chip(&builder))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(header_macros); i++)
        claim_constant(&builder, header_macros[i]);
    add_cpu_refusals(&builder);
    add_requirements(&builder);
    if (!is_linked)
        object_add(object,
                   symbol_new(object, claim_symbol(&builder, "blob"), (Bytes){bank->file.data, 0}),
                   SECTION_BLOCKS, IN_ASSEMBLER);
    if (!builder.view_symbols) {
        define_ids(&builder, with_blocks);
        define_bank_macro(&builder);
    }
    name_everything(&builder);
    if (!builder.view_symbols)
        add_blocks(&builder, with_blocks);
    if (is_linked && request->forms & (AS_C_ARRAYS | AS_INCLUDE))
        add_linked_tables(&builder);
    if (!is_linked && (request->forms & (AS_OBJ_FILE | AS_C_ARRAYS)) == AS_OBJ_FILE)
        add_obj_guards(&builder);
    if (request->forms & AS_INCLUDE) {
        if (!is_linked)
            pad_to_blob(&builder);
        object_lay_out(object);
        if (is_linked)
            check_include_fits(&builder);
    }
    return work->errors == errors_before ? object : NULL;
}
