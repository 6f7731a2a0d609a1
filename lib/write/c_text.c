/* An object as C89: a header, and the data in it or beside it. Lines end in CRLF, for DOS. */
#include "write/dialect.h"
#include "write/parts.h"
#include "write/text.h"

#include <string.h>

enum {
    SPLIT_BYTES = 60000, /* of data in a file: Turbo C takes under 64 KB */
    PARAGRAPH = 16       /* each far array starts one */
};

#define IS_TURBO_C "defined(__TURBOC__) && defined(__MSDOS__)"

typedef struct CSource {
    const Object *object;
    SymbolList symbols;
    Text text;
} CSource;

static CSource start_source(const Object *object, SymbolList symbols)
{
    CSource source = {object, symbols, {{.arena = object->arena}, "\r\n", BREAKS_AS_IN_C}};
    text_lines(&source.text, "/* " BANNER " */", NULL);
    return source;
}

/* ---- For the preprocessor ---- */

/* The same tests as sprport.h, so that the data needs nothing of the blitter. */
static void add_far_macro(CSource *source)
{
    TEXT_LINES(&source->text,
               "#if (defined(__WATCOMC__) && defined(__I86__)) || \\\n"
               "    (defined(__FAR) && defined(__IA16_FEATURE_FAR_STATIC_STORAGE))\n"
               "#define @1_FAR __far\n"
               "#elif " IS_TURBO_C "\n"
               "#define @1_FAR far\n"
               "#else\n"
               "#define @1_FAR\n"
               "#endif\n"
               "#if defined(__BCC__) && !defined(const)\n"
               "#define const\n"
               "#endif",
               source->object->upper);
}

/*
 * vbcc leaves constants beside the code even if they are __chip, so it is given the section too.
 * GCC alone would put an array of bytes at an odd address.
 */
static void add_pixels_macro(CSource *source)
{
    if (!source->object->addressing->chip_memory)
        return;
    TEXT_LINES(&source->text,
               "\n/* Pixels go in chip memory, unless the game defines @1 otherwise. */\n"
               "#if defined(@1)\n"
               "#elif defined(__VBCC__) && defined(__M68K__)\n"
               "#define @1 __chip __vattr(\"section(CHIP_DATA,data,chip)\")\n"
               "#elif defined(__SASC) || defined(__chip)\n"
               "#define @1 __chip\n"
               "#elif defined(__GNUC__) && defined(__mc68000__) && defined(__ELF__)\n"
               "#define @1 __attribute__((section(\"@2\")))\n"
               "#else\n"
               "#define @1\n"
               "#endif\n"
               "#if defined(__GNUC__) && defined(__mc68000__)\n"
               "#define SPR_PIXEL_DATA @1 __attribute__((aligned(2)))\n"
               "#else\n"
               "#define SPR_PIXEL_DATA @1\n"
               "#endif",
               CHIP_DATA_NAME, CHIP_ELF_SECTION);
}

static void add_requirements(CSource *source)
{
    static const Dialect preprocessor = {.comment = "/* @1 */",
                                         .if_defined = "#ifdef @1",
                                         .if_undefined = "#ifndef @1",
                                         .end_if = "#endif",
                                         .error = "#error @1",
                                         .set = "#define @1"};
    dialect_bank_requirements(&preprocessor, &source->text, source->object, IN_C);
}

static void add_if(CSource *source, const Condition *condition)
{
    static const char *const tests[] = {
        [PROGRAM_16_BIT] = "defined(__I86__) || defined(M_I86) || defined(_M_I86) || "
                           "defined(__ia16__) || defined(__BCC__) || defined(SPR_GCC16) || "
                           "(" IS_TURBO_C ")",
        [PROGRAM_32_BIT] = "defined(__DJGPP__) || defined(SPR_RUNS_386) || "
                           "(defined(__WATCOMC__) && defined(__DOS__) && !defined(__I86__))",
        [PROGRAM_32_BIT_FAR_DATA] = "defined(__WATCOMC__) && defined(__386__) && "
                                    "(defined(__COMPACT__) || defined(__LARGE__))"};
    TEXT_LINES(&source->text, condition->waiver ? "#if !defined(@2) && (@1)" : "#if @1",
               tests[condition->program], condition->waiver);
}

static void add_refusals(CSource *source, const Refusal *refusals, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        add_if(source, &refusals[i].condition);
        TEXT_LINES(&source->text, "#error @1\n#endif\n", refusals[i].message);
    }
}

/* Only Watcom's compilers can ask the linker for a symbol that no code uses. */
static void add_link_guard(CSource *source)
{
    const Object *object = source->object;
    if (object->link_guard)
        TEXT_LINES(&source->text,
                   "#if !defined(@2) && defined(__WATCOMC__)\n#pragma extref \"_@1\"\n#endif\n",
                   object->link_guard, object->link_waiver);
}

/* Whether an earlier name had the same first `length` characters. */
static bool repeats_start(Table *starts, const char *name, size_t length)
{
    const Bytes start = {(const uint8_t *)name, length};
    const size_t count = starts->count;
    return strlen(name) >= length &&
           table_put_hashed(starts, start, hash_bytes(start), count) != count;
}

/* Stops the compilers that tell names apart by their start alone, if that is not enough. */
static void add_name_checks(CSource *source)
{
    static const struct {
        size_t significant;
        const char *test;
    } compilers[] = {{31, IS_TURBO_C}, {64, "defined(__CC65__)"}};
    const Object *object = source->object;
    for (size_t c = 0; c < COUNT_OF(compilers); c++) {
        const size_t length = compilers[c].significant;
        Table starts = {.arena = object->arena};
        bool alike = false;
        for (size_t i = 0; !alike && i < source->symbols.count; i++)
            alike = repeats_start(&starts, source->symbols.items[i]->name, length);
        for (size_t i = 0; !alike && i < object->constants.count; i++)
            alike = !object->constants.items[i].replaces &&
                    repeats_start(&starts, object->constants.items[i].name, length);
        if (alike)
            TEXT_LINES(&source->text,
                       "#if @1\n#error Some names differ only after @2 characters: shorten the "
                       "prefix or the sprites\n#endif\n",
                       compilers[c].test, digits_of((int64_t)length).text);
    }
}

static void add_constant(CSource *source, const NamedConstant *constant)
{
    Text *text = &source->text;
    const Digits number = digits_of(constant->number);
    const char *value = constant->kind == CONSTANT_ID
                            ? arena_printf(text->out.arena, "0x%08XUL", (unsigned)constant->number)
                        : constant->text ? constant->text
                                         : number.text;
    if (constant->heading)
        TEXT_LINES(text, "\n/* @1 */", constant->heading);
    if (constant->replaces)
        add_if(source, constant->replaces);
    TEXT_LINES(text, constant->replaces ? "#undef @1\n#define @1 @2\n#endif" : "#define @1 @2",
               constant->name, value);
}

/* ---- Data ----
 *
 * A symbol whose fields are all bytes, words or addresses is an array of those. Any other is a
 * structure, whose members are named after their offsets. An 8-bit CPU's compiler pads none, so it
 * lays out the very bytes of the include.
 */

/* What a table points at: words if its targets are arrays of words, and otherwise bytes. */
static FieldType pointed_type(const Symbol *symbol)
{
    for (size_t i = 0; symbol->type == FIELD_ADDRESS && i < symbol->field_count; i++)
        if (symbol->fields[i].target)
            return symbol->fields[i].target->type == FIELD_WORD ? FIELD_WORD : FIELD_BYTE;
    return FIELD_BYTE;
}

static const char *type_name(FieldType type)
{
    return type == FIELD_WORD ? "unsigned short" : "unsigned char";
}

/* `before` and `after` make it a declaration, or the start of a definition. */
static void add_declarator(CSource *source, const Symbol *symbol, const char *before,
                           const char *after)
{
    static const char *const forms[] = {[FIELD_BYTE] = "@1const @2 @3_FAR @4[@5]@6",
                                        [FIELD_WORD] = "@1const @2 @3_FAR @4[@5]@6",
                                        [FIELD_ADDRESS] =
                                            "@1const @2 @3_FAR *const @3_FAR @4[@5]@6",
                                        [FIELD_MIXED] = "@1const struct @4 @3_FAR @4@6"};
    const size_t count = symbol->type == FIELD_BYTE ? symbol->bytes.size : symbol->field_count;
    const char *type =
        symbol->needs_chip_memory
            ? "unsigned char SPR_PIXEL_DATA"
            : type_name(symbol->type == FIELD_ADDRESS ? pointed_type(symbol) : symbol->type);
    TEXT_LINES(&source->text, forms[symbol->type], before, type, source->object->upper,
               symbol->name, digits_of((int64_t)count).text, after);
}

static void declare(CSource *source, const Symbol *symbol)
{
    if (symbol->type == FIELD_MIXED) {
        Buffer members = {.arena = source->object->arena};
        for (size_t i = 0; i < symbol->field_count; i++) {
            const Field *field = &symbol->fields[i];
            if (field->type == FIELD_ADDRESS)
                buffer_printf(&members, " const unsigned char %s_FAR *at%u;", source->object->upper,
                              field->offset);
            else
                buffer_printf(&members, " %s at%u;", type_name(field->type), field->offset);
        }
        /* The header has the tables' types too, and a game may include both it and the .c file. */
        TEXT_LINES(&source->text,
                   symbol->section == SECTION_RECORDS
                       ? "struct @1 {@2 };"
                       : "#ifndef @1_type\n#define @1_type\nstruct @1 {@2 };\n#endif",
                   symbol->name, buffer_string(&members));
    }
    add_declarator(source, symbol, "extern ", ";");
}

/* A game reaches the shared records only through the tables, so the header keeps them apart. */
static void declare_symbols(CSource *source, bool records)
{
    for (size_t i = 0; i < source->symbols.count; i++)
        if ((source->symbols.items[i]->section == SECTION_RECORDS) == records)
            declare(source, source->symbols.items[i]);
}

static void add_pointer(const CSource *source, const Field *field, FieldType type, Buffer *out)
{
    const Symbol *target = field->target;
    if (target->type != type)
        buffer_printf(out, "(const %s %s_FAR *)%s", type_name(type), source->object->upper,
                      target->type == FIELD_MIXED ? "&" : "");
    buffer_text(out, target->name);
    if (field->value)
        buffer_printf(out, " + %u", field->value);
}

static void add_fields(CSource *source, const Symbol *symbol)
{
    const FieldType pointed = pointed_type(symbol);
    Buffer values = {.arena = source->object->arena};
    for (size_t i = 0; i < symbol->field_count; i++) {
        const Field *field = &symbol->fields[i];
        buffer_text(&values, i ? ", " : "    ");
        /* C has no empty arrays, so a pointer to one is null. */
        if (field->target && field->target->bytes.size)
            add_pointer(source, field, pointed, &values);
        else
            buffer_text(&values, digits_of(field->value).text);
        if (field->value > INT16_MAX)
            buffer_u8(&values, 'U');
    }
    TEXT_LINES(&source->text, "@1};", buffer_string(&values));
}

static void define(CSource *source, const Symbol *symbol)
{
    Text *text = &source->text;
    add_refusals(source, symbol->refusal, symbol->refusal != NULL);
    if (symbol->option)
        TEXT_LINES(text, "#ifdef @1", symbol->option);
    else if (symbol->not_for_8_bits)
        text_lines(text, "#if !defined(__SDCC) && !defined(__SCCZ80) && !defined(__CC65__)", NULL);
    add_declarator(source, symbol, "", " = {");
    if (symbol->type == FIELD_BYTE) {
        text_bytes(text, symbol->bytes, "", ",\r\n");
        text->out.size -= strlen(",\r\n");
        buffer_text(&text->out, "};\r\n");
    } else {
        add_fields(source, symbol);
    }
    if (symbol->option || symbol->not_for_8_bits)
        text_lines(text, "#endif", NULL);
}

static void define_symbols(CSource *source)
{
    size_t bytes = 0;
    for (size_t i = 0; i < source->symbols.count; i++)
        bytes += source->symbols.items[i]->bytes.size;
    buffer_room(&source->text.out, bytes * 9 / 2);
    for (size_t i = 0; i < source->symbols.count; i++)
        define(source, source->symbols.items[i]);
}

/* ---- Files ---- */

void render_header(const Rendering *rendering, const char *path)
{
    const Object *object = rendering->object;
    CSource source = start_source(object, object_arrays(object));
    Text *text = &source.text;
    TEXT_LINES(text, "#ifndef @1_H_INCLUDED\n#define @1_H_INCLUDED\n", object->upper);
    add_name_checks(&source);
    add_refusals(&source, object->refusals.items, object->refusals.count);
    add_link_guard(&source);
    add_far_macro(&source);
    add_pixels_macro(&source);
    add_requirements(&source);
    for (size_t i = 0; i < object->constants.count; i++)
        if (object->constants.items[i].languages & IN_C)
            add_constant(&source, &object->constants.items[i]);
    if (rendering->arrays_exist) {
        text_lines(text, "\n#ifdef __cplusplus\nextern \"C\" {\n#endif", NULL);
        declare_symbols(&source, false);
        text_lines(text, "#ifdef __cplusplus\n}\n#endif", NULL);
    }
    text_lines(text, "\n#endif", NULL);
    /* Outside the guard, so that it works even if another header has included this one first. */
    if (rendering->header_holds_data) {
        TEXT_LINES(text,
                   "\n/* One source file defines @1_DATA before it includes this. */\n"
                   "#ifdef @1_DATA\n#undef @1_DATA",
                   object->upper);
        declare_symbols(&source, true);
        define_symbols(&source);
        text_lines(text, "#endif", NULL);
    }
    rendering_add(rendering, path, buffer_bytes(&text->out));
}

/* Only a part can have a `mark`. */
static CSource start_data(const Object *object, SymbolList symbols, const char *mark)
{
    CSource source = start_source(object, symbols);
    if (mark)
        TEXT_LINES(&source.text, "@1", mark);
    add_far_macro(&source);
    add_pixels_macro(&source);
    text_lines(&source.text, "", NULL);
    return source;
}

/* Writes the arrays to game_1.c, game_2.c and so on. */
static void add_parts(const Rendering *rendering, const char *path, SymbolList arrays)
{
    const char *mark = part_mark(rendering->work->arena, path);
    for (size_t next = 0, number = 1; next < arrays.count; number++) {
        CSource part = start_data(rendering->object, arrays, mark);
        size_t bytes = 0;
        do {
            bytes += arrays.items[next]->bytes.size + PARAGRAPH;
            define(&part, arrays.items[next++]);
        } while (next < arrays.count &&
                 bytes + arrays.items[next]->bytes.size + PARAGRAPH <= SPLIT_BYTES);
        add_part(rendering, path, number, buffer_bytes(&part.text.out));
    }
}

void render_c_data(const Rendering *rendering, const char *path)
{
    const Object *object = rendering->object;
    CSource source = start_data(object, object_arrays(object), NULL);
    /* Under --split, this file keeps the tables, and the numbered files take what they lead to. */
    SymbolList kept = {0}, moved = {0};
    bool points_ahead = rendering->split;
    for (size_t i = 0; i < source.symbols.count; i++) {
        Symbol *symbol = source.symbols.items[i];
        const bool is_block =
            symbol->section == SECTION_BLOCKS || symbol->section == SECTION_PAYLOADS;
        SymbolList *list = rendering->split && is_block ? &moved : &kept;
        *LIST_ADD(object->arena, list) = symbol;
        points_ahead |= symbol->section == SECTION_TABLES;
    }
    add_refusals(&source, object->refusals.items, object->refusals.count);
    for (size_t i = 0; points_ahead && i < source.symbols.count; i++)
        declare(&source, source.symbols.items[i]);
    source.symbols = kept;
    define_symbols(&source);
    rendering_add(rendering, path, buffer_bytes(&source.text.out));
    add_parts(rendering, path, moved);
}
