/* A bank as an include, and the table of assemblers. */
#include "tables/requirements.h"
#include "write/dialect.h"
#include "write/write.h"

#include <string.h>

void dialect_label(const Dialect *dialect, Buffer *out, const char *name)
{
    buffer_printf(out, "%s:%s", name, dialect->line_end);
}

void dialect_bytes(const Dialect *dialect, Buffer *out, Bytes bytes)
{
    list_bytes(out, bytes, dialect->bytes, dialect->line_end);
}

void dialect_constants(const Dialect *dialect, Buffer *out, const Listing *listing, bool twins)
{
    const char *end = dialect->line_end;
    /* Only a preprocessor can name a list, or continue a line. */
    const bool macros = *dialect->define;
    for (size_t i = 0; i < listing->constants.count; i++) {
        const Constant *constant = &listing->constants.items[i];
        if (constant->heading && !twins)
            buffer_printf(out, "%s; %s%s", end, constant->heading, end);
        if (constant->kind == CONSTANT_TWIN ? !twins : twins)
            continue;
        if (macros)
            list_constant(out, dialect->define, constant);
        else if (constant->kind != CONSTANT_LIST)
            buffer_printf(out, "%s%s%s%s", constant->name, dialect->equals, constant->value, end);
    }
}

/*
 * Each side of a requirement defines a symbol, and stops if the other side's is defined already, so
 * their order doesn't matter. ld65 has no weak symbols with which to do that. But it refuses a
 * segment that two modules give different types, even an empty one, and prints its name.
 */
void dialect_requirements(Arena *arena, const Dialect *dialect, Buffer *out, const Listing *listing)
{
    const Requirements list = bank_requirements(arena, listing->bank);
    if (!list.count)
        return;
    buffer_printf(out, "\n; What would draw this bank wrongly\n%s%s_UNCHECKED\n",
                  dialect->if_undefined, listing->upper);
    for (const Requirement *each = list.items; each < list.items + list.count; each++) {
        buffer_printf(out, "%sspr_%s_%s\n", dialect->if_defined, each->is_own ? "lacks" : "needs",
                      each->name);
        buffer_printf(out,
                      "%s\"bank %s: %s: build it with %s, or define %s_UNCHECKED before it if your "
                      "own code sees to that\"\n%s\n",
                      dialect->error, listing->prefix, each->fault, each->option, listing->upper,
                      dialect->end_if);
        buffer_printf(out, "%sspr_%s_%s%s\n", dialect->global, each->is_own ? "needs" : "lacks",
                      each->name, dialect->set);
        if (dialect->links)
            buffer_printf(out,
                          "    .pushseg\n    .segment "
                          "\"build_every_bank_with_%s__or_define_PREFIX_UNCHECKED\": %s\n"
                          "    .popseg\n",
                          each->name, each->is_own ? "absolute" : "zeropage");
    }
    buffer_printf(out, "%s\n", dialect->end_if);
}

/*
 * The include's own assembler passes over this. The others don't: pasmo stops at the condition and
 * prints its symbol, while ca65 and GNU as go on, each to its own spelling of the error.
 */
static void add_foreign_error(Arena *arena, const Dialect *dialect, const Target *target,
                              Buffer *out)
{
    const char *end = dialect->line_end;
    const char *text = arena_printf(
        arena, "\"this bank is for the target %s: build it with the --target of your machine\"",
        target->name);
    buffer_printf(out, "%s; For any other assembler%s", end, end);
    buffer_printf(out, "%sthis_bank_is_for_%s__build_it_with_the_target_of_your_machine%s",
                  dialect->if_foreign, target->name, end);
    buffer_printf(out, "    .error %s%s    error %s%s%s%s", text, end, text, end, dialect->end_if,
                  end);
}

/*
 * The bytes of the .spr file, with a label on each block. They need no relocation, so they suit
 * every object format, and spr_open_blob takes them as they are.
 */
static bool add_blob(Work *work, const Dialect *dialect, const Listing *listing, Buffer *out)
{
    const Bank *bank = listing->bank;
    const char *end = dialect->line_end;
    buffer_printf(out, "%s%s%s_LAYOUT_ID 0x%08X%s%s%s_PALETTE_ID 0x%08X%s", end, dialect->define,
                  listing->upper, bank->layout_id, end, dialect->define, listing->upper,
                  bank->palette_id, end);
    dialect_constants(dialect, out, listing, false);
    buffer_text(out, end);
    dialect_constants(dialect, out, listing, true);
    dialect_label(dialect, out, arena_printf(work->arena, "%s_blob", listing->prefix));
    const uint8_t *done = bank->file.data;
    for (size_t i = 0; i < listing->blocks.count; i++) {
        const NamedBlock *block = &listing->blocks.items[i];
        dialect_bytes(dialect, out, (Bytes){done, (size_t)(block->bytes.data - done)});
        done = block->bytes.data;
        dialect_label(dialect, out, block->name);
    }
    dialect_bytes(dialect, out, (Bytes){done, (size_t)(bank->file.data + bank->file.size - done)});
    return true;
}

/* The first serves the targets that name none. */
static const Dialect dialects[] = {
    {.name = "nasm",
     .line_end = "\r\n",
     .define = "%define ",
     .bytes = "    db ",
     .end_if = "%endif",
     .if_foreign = "%ifdef ",
     .groups = LIST_FILE,
     .add_bank = add_blob},
    {.name = "pasmo",
     .line_end = "\n",
     .define = "",
     .equals = " equ ",
     .bytes = "    db ",
     .words = "    dw ",
     .if_defined = "    if defined ",
     .if_undefined = "    if ! defined ",
     .end_if = "    endif",
     .if_foreign = "    if 1 and defined ", /* Motorola's syntax ends the condition at the space */
     .error = "    .error ",
     .global = "",
     .set = " defl 1",
     .memory = 1 << 16,
     .groups = LIST_TABLES,
     .add_bank = add_linked_tables},
    {.name = "ca65",
     .line_end = "\n",
     .define = "",
     .equals = " = ",
     .bytes = "    .byte ",
     .words = "    .word ",
     .if_defined = ".ifdef ",
     .if_undefined = ".ifndef ",
     .end_if = ".endif",
     .if_foreign = ".ifdef ",
     .error = "    .error ",
     .global = "::",
     .set = " .set 1",
     .links = true,
     .memory = 1 << 16,
     .groups = LIST_TABLES,
     .add_bank = add_linked_tables},
    {.name = "motorola",
     .line_end = "\n",
     .define = "",
     .equals = " equ ",
     .bytes = "    dc.b ",
     .words = "    dc.w ",
     .offsets = "    dc.l ",
     .align = "    even",
     .if_defined = "    ifdef ",
     .if_undefined = "    ifndef ",
     .end_if = "    endc",
     .if_foreign = "    ifdef ",
     .error = "    error ",
     .global = "",
     .set = " set 1",
     .memory = 1 << 24,
     .groups = LIST_TABLES,
     .add_bank = add_linked_tables},
};

const Dialect *dialect_of(const Target *target)
{
    for (size_t i = 0; target->assembler && i < COUNT_OF(dialects); i++)
        if (strcmp(dialects[i].name, target->assembler) == 0)
            return &dialects[i];
    return dialects;
}

void render_assembler(const Rendering *rendering, const char *path)
{
    const Dialect *dialect = dialect_of(rendering->bank->target);
    Buffer out = {.arena = rendering->work->arena};
    buffer_printf(&out,
                  "; " GENERATED_BY ". Change the art and build again; edits here are lost.%s",
                  dialect->line_end);
    add_foreign_error(out.arena, dialect, rendering->bank->target, &out);
    if (dialect->add_bank(rendering->work, dialect, rendering->listing, &out))
        rendering_add(rendering, path, buffer_bytes(&out));
}
