/* An object as an include, in any dialect of the table. */
#include "write/dialect.h"
#include "write/write.h"

#include <string.h>

enum { FIELDS_A_LINE = 16 };

#define FOREIGN "\"this bank is for @1 in @2: build it with your --target and --assembler\""

typedef struct Include {
    const Object *object;
    const Dialect *dialect;
    const Symbol *origin; /* from which relative addresses count */
    Text text;
    Table labels;
} Include;

/* What starts a line of such fields; null if the dialect would not give them the target's bytes. */
static const char *directive_for(const Dialect *dialect, const Addressing *addressing,
                                 FieldType type)
{
    const size_t size = field_bytes(addressing, type);
    return size == 1 || dialect->big_endian == addressing->big_endian ? dialect->data[size] : NULL;
}

static void add_heading(Include *include, const char *heading)
{
    text_lines(&include->text, "", NULL);
    TEXT_LINES(&include->text, include->dialect->comment, heading);
}

/*
 * The include's own assembler passes over this. The others don't: pasmo stops at the condition and
 * prints its symbol, while ca65 and GNU as go on, each to its own spelling of the error.
 */
static void add_foreign_error(Include *include)
{
    const char *target = include->object->target, *assembler = include->dialect->name;
    add_heading(include, "For any other assembler");
    TEXT_LINES(&include->text, include->dialect->if_foreign,
               arena_printf(include->object->arena,
                            "this_bank_is_for_%s_in_%s__build_it_with_your_target_and_assembler",
                            target, assembler));
    TEXT_LINES(&include->text, "    .error " FOREIGN "\n    error " FOREIGN, target, assembler);
    text_lines(&include->text, include->dialect->end_if, NULL);
}

static void add_constant(Include *include, const NamedConstant *constant)
{
    const Dialect *dialect = include->dialect;
    if (constant->kind == CONSTANT_MACRO && !dialect->has_macros)
        return;
    if (constant->number > dialect->largest)
        TEXT_LINES(&include->text, dialect->comment,
                   arena_printf(include->object->arena, "%s is too large for %s", constant->name,
                                dialect->name));
    else if (constant->kind == CONSTANT_ALIAS)
        TEXT_LINES(&include->text, dialect->constant, constant->name, constant->text);
    else
        dialect_constant(dialect, &include->text, &include->labels, constant->name,
                         constant->text ? constant->text : digits_of(constant->number).text);
}

/* Some assemblers must know a label before it gets a second name, so those are added apart. */
static void add_constants(Include *include, bool aliases)
{
    for (size_t i = 0; i < include->object->constants.count; i++) {
        const NamedConstant *constant = &include->object->constants.items[i];
        if (!(constant->languages & IN_ASSEMBLER))
            continue;
        if (constant->heading && !aliases)
            add_heading(include, constant->heading);
        if ((constant->kind == CONSTANT_ALIAS) == aliases)
            add_constant(include, constant);
    }
}

/* With no spaces: Motorola's syntax ends the operands at one. */
static void add_operand(const Include *include, const Field *field, Buffer *line)
{
    if (field->target)
        buffer_text(line, field->target->name);
    if (field->value || !field->target)
        buffer_printf(line, field->target ? "+%u" : "%u", field->value);
    if (field->target && include->object->addressing->relative)
        buffer_printf(line, "-%s", include->origin->name);
}

/* For a dialect that has no directive for it. An offset needs no linker, so it is known already. */
static void add_operand_bytes(const Include *include, const Field *field, Buffer *line)
{
    const Addressing *addressing = include->object->addressing;
    uint8_t bytes[sizeof field->value];
    field_store(addressing, field->type,
                field->value + (field->target ? (uint32_t)field->target->offset : 0), bytes);
    for (size_t i = 0; i < field_bytes(addressing, field->type); i++)
        buffer_printf(line, i ? ",%u" : "%u", bytes[i]);
}

static void add_fields(Include *include, const Symbol *symbol)
{
    const Field *const end = symbol->fields + symbol->field_count;
    Buffer *out = &include->text.out;
    size_t on_line = 0;
    for (const Field *field = symbol->fields; field < end; field++) {
        const char *directive =
            directive_for(include->dialect, include->object->addressing, field->type);
        buffer_text(out, on_line++ ? "," : directive ? directive : include->dialect->data[1]);
        (directive ? add_operand : add_operand_bytes)(include, field, out);
        if (field->ends_line || field + 1 == end || field[1].type != field->type ||
            on_line == FIELDS_A_LINE / (directive ? 1 : 2)) {
            buffer_text(out, include->text.line_end);
            on_line = 0;
        }
    }
}

static void add_symbol(Include *include, const Symbol *symbol)
{
    const Dialect *dialect = include->dialect;
    if (symbol->option)
        TEXT_LINES(&include->text, dialect->if_defined, symbol->option);
    TEXT_LINES(&include->text, dialect->label, symbol->name);
    if (symbol->omission)
        TEXT_LINES(&include->text, dialect->if_undefined, symbol->omission);
    if (symbol->type == FIELD_BYTE)
        text_bytes(&include->text,
                   (Bytes){symbol->bytes.data, symbol->bytes.size + symbol->padding},
                   dialect->data[1], dialect->line_end);
    else
        add_fields(include, symbol);
    if (symbol->option || symbol->omission)
        text_lines(&include->text, dialect->end_if, NULL);
}

/* Only on request: a program that copies the bank, or is all in chip memory, wants it in place. */
static void add_chip_switch(Include *include, const char *directives)
{
    if (!include->object->addressing->chip_memory || !directives)
        return;
    TEXT_LINES(&include->text, include->dialect->if_defined, CHIP_DATA_NAME);
    text_lines(&include->text, directives, NULL);
    text_lines(&include->text, include->dialect->end_if, NULL);
}

/* One of the include's names that has more characters than that; or null. */
static const char *name_longer_than(const Object *object, size_t length)
{
    const SymbolList symbols = object_symbols(object, IN_ASSEMBLER);
    LIST_EACH (Symbol *const, symbol, symbols)
        if (strlen((*symbol)->name) > length)
            return (*symbol)->name;
    LIST_EACH (const NamedConstant, constant, object->constants)
        if (constant->languages & IN_ASSEMBLER && strlen(constant->name) > length)
            return constant->name;
    return NULL;
}

/* Why a dialect can't print the object; or null. Only a linker knows an absolute address. */
static const char *obstacle(const Dialect *dialect, const Object *object)
{
    const Addressing *addressing = object->addressing;
    if (object->include_bytes > dialect->largest)
        return arena_printf(object->arena, "takes at most %u bytes, and the include comes to %zu",
                            dialect->largest, object->include_bytes);
    const char *name =
        dialect->longest_name ? name_longer_than(object, dialect->longest_name) : NULL;
    if (name)
        return arena_printf(object->arena, "takes names of at most %zu characters: shorten %s",
                            dialect->longest_name, name);
    if (addressing->relative || directive_for(dialect, addressing, FIELD_ADDRESS))
        return NULL;
    const SymbolList symbols = object_symbols(object, IN_ASSEMBLER);
    for (size_t i = 0; i < symbols.count; i++)
        if (symbols.items[i]->type == FIELD_ADDRESS)
            return arena_printf(
                object->arena, "can't write the addresses of %s, which have %d bits, %s byte first",
                object->target, addressing->address_bytes * 8,
                addressing->big_endian ? "high" : "low");
    return NULL;
}

static bool can_print(const Rendering *rendering, const char *path)
{
    const char *fault = obstacle(rendering->dialect, rendering->object);
    if (!fault)
        return true;
    Buffer others = {.arena = rendering->work->arena};
    for (const Dialect *other = dialects; other->name; other++)
        if (!obstacle(other, rendering->object))
            buffer_printf(&others, " %s", other->name);
    work_error(rendering->work, place_in(path), "the assembler %s %s", rendering->dialect->name,
               fault);
    return work_hint(rendering->work, "give --assembler one of:%s", buffer_string(&others));
}

void render_assembler(const Rendering *rendering, const char *path)
{
    const Object *object = rendering->object;
    const Dialect *dialect = rendering->dialect;
    if (!can_print(rendering, path))
        return;
    const SymbolList symbols = object_symbols(object, IN_ASSEMBLER);
    Include include = {object,
                       dialect,
                       symbols.items[0],
                       (Text){{.arena = object->arena}, dialect->line_end, dialect->breaks},
                       {.arena = object->arena}};
    LIST_EACH (Symbol *const, symbol, symbols)
        dialect_note_label(dialect, &include.labels, (*symbol)->name);
    LIST_EACH (const NamedConstant, constant, object->constants)
        if (constant->kind == CONSTANT_ALIAS)
            dialect_note_label(dialect, &include.labels, constant->name);
    TEXT_LINES(&include.text, dialect->comment, BANNER);
    if (dialect->if_foreign)
        add_foreign_error(&include);
    add_constants(&include, false);
    dialect_bank_requirements(dialect, &include.text, object, IN_ASSEMBLER);
    text_lines(&include.text, "", NULL);
    add_chip_switch(&include, dialect->enter_chip);
    if (object->addressing->word_aligned)
        text_lines(&include.text, dialect->even, NULL);
    for (size_t i = 0; i < symbols.count; i++)
        add_symbol(&include, symbols.items[i]);
    add_chip_switch(&include, dialect->leave_chip);
    add_constants(&include, true);
    rendering_add(rendering, path, buffer_bytes(&include.text.out));
}
