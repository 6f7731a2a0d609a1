#include "write/dialect.h"

#include "base/names.h"

#include <string.h>

#define LINK_MESSAGE "build_every_bank_with_@1__or_define_PREFIX_UNCHECKED"

/*
 * ld65 has no weak symbols with which to test a requirement. But it refuses a segment that two
 * modules give different types, even an empty one, and prints its name.
 */
#define CA65_SEGMENT(type) "    .pushseg\n    .segment \"" LINK_MESSAGE "\": " type "\n    .popseg"

/* A weak name gives way to the game's constant, and a variable can be offered more than once. */
#define TASS_DEFAULT(value) "    .weak\n@1 :?= " value "\n    .endweak"

#define GAS_ENTER_CHIP "    .pushsection " CHIP_ELF_SECTION ",\"a\""

const Dialect dialects[] = {
    {.name = "nasm",
     .family = "nasm",
     .line_end = "\r\n",
     .breaks = BREAKS_WITH_BACKSLASH,
     .comment = "; @1",
     .label = "@1:",
     .constant = "%define @1 @2",
     .has_macros = true,
     .largest = UINT32_MAX,
     .data = {[1] = "    db ", [2] = "    dw ", [4] = "    dd "},
     .even = "    align 2, db 0",
     .if_defined = "%ifdef @1",
     .if_undefined = "%ifndef @1",
     .end_if = "%endif",
     .error = "    %error \"@1\"",
     .set = "%define @1 1",
     .if_foreign = "%ifdef @1"},
    {.name = "pasmo",
     .family = "pasmo",
     .line_end = "\n",
     .comment = "; @1",
     .label = "@1:",
     .constant = "@1 equ @2",
     .largest = UINT16_MAX,
     .data = {[1] = "    db ", [2] = "    dw "},
     .even = "    ds $ and 1",
     .if_defined = "    if defined @1",
     .if_undefined = "    if ! defined @1",
     .end_if = "    endif",
     .error = "    .error \"@1\"",
     .set = "@1 defl 1",
     .if_foreign = "    if 1 and defined @1"}, /* Motorola's syntax ends the condition at a space */
    {.name = "ca65",
     .family = "ca65",
     .line_end = "\n",
     .comment = "; @1",
     .label = "@1:",
     .constant = "@1 = @2",
     .largest = UINT32_MAX,
     .data = {[1] = "    .byte ", [2] = "    .word ", [4] = "    .dword "},
     .even = "    .align 2",
     .if_defined = ".ifdef @1",
     .if_undefined = ".ifndef @1",
     .end_if = ".endif",
     .error = "    .error \"@1\"",
     .set = "::@1 .set 1",
     .if_foreign = ".ifdef @1",
     .link_needs = CA65_SEGMENT("absolute"),
     .link_lacks = CA65_SEGMENT("zeropage")},
    {.name = "motorola",
     .family = "motorola",
     .line_end = "\n",
     .comment = "; @1",
     .label = "@1:",
     .constant = "@1 equ @2",
     .largest = UINT32_MAX,
     .data = {[1] = "    dc.b ", [2] = "    dc.w ", [4] = "    dc.l "},
     .big_endian = true,
     .even = "    even",
     /* Under --mri, GNU as would forget the section that it has left. */
     .enter_chip = "    mri 0\n" GAS_ENTER_CHIP "\n    .mri 1",
     .leave_chip = "    popsection",
     .if_defined = "    ifdef @1",
     .if_undefined = "    ifndef @1",
     .end_if = "    endc",
     .error = "    error \"@1\"",
     .set = "@1 set 1",
     .if_foreign = "    ifdef @1"},
    {.name = "vasm",
     .family = "motorola",
     .line_end = "\n",
     .comment = "; @1",
     .label = "@1:",
     .constant = "@1 equ @2",
     .largest = UINT32_MAX,
     .data = {[1] = "    dc.b ", [2] = "    dc.w ", [4] = "    dc.l "},
     .big_endian = true,
     .even = "    even",
     .enter_chip = "    pushsection\n    section " CHIP_ELF_SECTION ",data_c",
     .leave_chip = "    popsection",
     .if_defined = "    ifd @1",
     .if_undefined = "    ifnd @1",
     .end_if = "    endc",
     .error = "    fail \"@1\"",
     .set = "@1 set 1",
     .respellings = {{"ifdef", "ifd"}, {"ifndef", "ifnd"}, {"error", "fail"}}},
    {.name = "masm",
     .aliases = {"tasm", "wasm"},
     .family = "nasm",
     .line_end = "\r\n",
     .folds_case = true,
     .comment = "; @1",
     .label = "@1 label byte",
     .constant = "@1 equ @2",
     .largest = UINT32_MAX,
     .data = {[1] = "    db ", [2] = "    dw ", [4] = "    dd "},
     .even = "    even",
     .if_defined = "ifdef @1",
     .if_undefined = "ifndef @1",
     .end_if = "endif",
     .error = "    .err \"@1\"",
     .set = "@1 = 1"},
    /* Its words follow the CPU that it was built for, so it is given only bytes. */
    {.name = "gas",
     .family = "motorola",
     .line_end = "\n",
     .comment = "/* @1 */",
     .label = "@1:",
     .constant = "@1 = @2",
     .largest = UINT32_MAX,
     .data = {[1] = "    .byte "},
     .even = "    .balign 2, 0",
     .enter_chip = GAS_ENTER_CHIP,
     .leave_chip = "    .popsection",
     .if_defined = ".ifdef @1",
     .if_undefined = ".ifndef @1",
     .end_if = ".endif",
     .error = "    .error \"@1\"",
     .set = "@1 = 1"},
    {.name = "acme",
     .family = "ca65",
     .line_end = "\n",
     .comment = "; @1",
     .label = "@1",
     .constant = "@1 = @2",
     .largest = INT32_MAX,
     .data = {[1] = "    !byte ", [2] = "    !word ", [4] = "    !32 "},
     .even = "    !align 1, 0, 0",
     .if_defined = "!ifdef @1 {",
     .if_undefined = "!ifndef @1 {",
     .end_if = "}",
     .error = "    !error \"@1\"",
     .set = "!set @1 = 1",
     .low_byte = "<(@1)",
     .high_byte = ">(@1)",
     .preset = "!ifndef @1 {\n@1 = @2\n}",
     .error_if = "!if @1 {\n    !error \"@2\"\n}"},
    /* It and BeebAsm can't ask whether a name is defined, but can give it a default. */
    {.name = "64tass",
     .family = "ca65",
     .line_end = "\n",
     .folds_case = true,
     .comment = "; @1",
     .label = "@1:",
     .constant = "@1 = @2",
     .largest = UINT32_MAX,
     .data = {[1] = "    .byte ", [2] = "    .word ", [4] = "    .dword "},
     .even = "    .align 2, 0",
     .if_defined = TASS_DEFAULT("0") "\n    .if @1",
     .if_undefined = TASS_DEFAULT("0") "\n    .if !@1",
     .end_if = "    .endif",
     .error = "    .error \"@1\"",
     .set = "@1 := 1",
     .low_byte = "<(@1)",
     .high_byte = ">(@1)",
     .preset = TASS_DEFAULT("@2"),
     .error_if = "    .cerror @1, \"@2\""},
    {.name = "beebasm",
     .family = "ca65",
     .line_end = "\n",
     .comment = "; @1",
     .label = ".@1",
     .constant = "@1 = @2",
     .largest = INT32_MAX,
     .data = {[1] = "    EQUB ", [2] = "    EQUW ", [4] = "    EQUD "},
     .even = "    ALIGN 2",
     .if_defined = "@1 =? 0\nIF @1",
     .if_undefined = "@1 =? 0\nIF @1 = 0",
     .end_if = "ENDIF",
     .error = "    ERROR \"@1\"",
     .set = "@1 =? 1",
     .low_byte = "LO(@1)",
     .high_byte = "HI(@1)",
     .preset = "@1 =? @2",
     .error_if = "IF @1\n    ERROR \"@2\"\nENDIF"},
    /* Only its preprocessor can ask whether a name is defined, and has names of its own. */
    {.name = "kickassembler",
     .aliases = {"kickass"},
     .family = "ca65",
     .line_end = "\n",
     .comment = "/* @1 */",
     .label = "@1:",
     .constant = ".label @1 = @2",
     .largest = INT32_MAX,
     .data = {[1] = "    .byte ", [2] = "    .word ", [4] = "    .dword "},
     .even = "    .align 2",
     .if_defined = "#if @1",
     .if_undefined = "#if !@1",
     .end_if = "#endif",
     .error = "    .error \"@1\"",
     .set = "#define @1",
     .low_byte = "<[@1]",
     .high_byte = ">[@1]",
     .preset = "#if !@1\n.label @1 = @2\n#endif",
     .error_if = "    .errorif @1, \"@2\""},
    {.name = "sjasmplus",
     .family = "pasmo",
     .longest_name = 64,
     .line_end = "\n",
     .comment = "; @1",
     .label = "@1:",
     .constant = "@1 equ @2",
     .largest = INT32_MAX,
     .data = {[1] = "    db ", [2] = "    dw ", [4] = "    dd "},
     .even = "    align 2, 0",
     .if_defined = "    ifdef @1",
     .if_undefined = "    ifndef @1",
     .end_if = "    endif",
     .error = "    assert 0, @1",
     .set = "    ifndef @1\n    define @1 1\n    endif",
     .low_byte = "low (@1)",
     .high_byte = "high (@1)"},
    /* These two have linkers, so their labels are public. */
    {.name = "z88dk",
     .family = "pasmo",
     .serves_c = true,
     .line_end = "\n",
     .comment = "; @1",
     .label = "    PUBLIC @1\n@1:",
     .constant = "    defc @1 = @2",
     .largest = INT32_MAX,
     .data = {[1] = "    defb ", [2] = "    defw ", [4] = "    defq "},
     .even = "    ALIGN 2",
     .if_defined = "IFDEF @1",
     .if_undefined = "IFNDEF @1",
     .end_if = "ENDIF",
     .error = "    ASSERT 0, \"@1\"",
     .set = "IFNDEF @1\n    DEFINE @1\nENDIF",
     .low_byte = "(@1) & 255",
     .high_byte = "(@1) >> 8"},
    {.name = "sdas",
     .aliases = {"sdcc"},
     .family = "pasmo",
     .serves_c = true,
     .line_end = "\n",
     .comment = "; @1",
     .label = "@1::",
     .constant = "@1 = @2",
     .largest = UINT16_MAX,
     .data = {[1] = "    .db ", [2] = "    .dw "},
     .even = "    .even",
     /* It can't ask either. But an unknown name counts as 0 in the first pass, which defines it. */
     .if_defined = "@1 = @1\n    .if @1",
     .if_undefined = "@1 = @1\n    .ifeq @1",
     .end_if = "    .endif",
     .error = "    .error 1 ; @1",
     .set = "@1 = 1",
     /* Its linker names a symbol that two modules give different values. */
     .link_needs = LINK_MESSAGE " == 1",
     .link_lacks = LINK_MESSAGE " == 0",
     .low_byte = "<(@1)",
     .high_byte = ">(@1)"},
    {0}};

void dialect_note_label(const Dialect *dialect, Table *labels, const char *name)
{
    if (dialect->folds_case)
        table_put(labels, name_upper(labels->arena, name), 0);
}

void dialect_constant(const Dialect *dialect, Text *text, const Table *labels, const char *name,
                      const char *value)
{
    Arena *arena = text->out.arena;
    const bool is_taken = dialect->folds_case && table_get(labels, name_upper(arena, name), NULL);
    TEXT_LINES(text, dialect->constant, is_taken ? arena_printf(arena, "%s_", name) : name, value);
}

void dialect_requirement(const Dialect *dialect, Text *text, const char *name, bool is_needed,
                         const char *message)
{
    const char *needs = arena_printf(text->out.arena, "spr_needs_%s", name);
    const char *lacks = arena_printf(text->out.arena, "spr_lacks_%s", name);
    const char *for_linker = is_needed ? dialect->link_needs : dialect->link_lacks;
    TEXT_LINES(text, dialect->if_defined, is_needed ? lacks : needs);
    TEXT_LINES(text, dialect->error, message);
    text_lines(text, dialect->end_if, NULL);
    TEXT_LINES(text, dialect->set, is_needed ? needs : lacks);
    if (for_linker)
        TEXT_LINES(text, for_linker, name);
}

void dialect_bank_requirements(const Dialect *dialect, Text *text, const Object *object,
                               unsigned language)
{
    const char *waiver = arena_printf(object->arena, "%s_UNCHECKED", object->upper);
    size_t count = 0;
    LIST_EACH (const Requirement, requirement, object->requirements) {
        if (!(requirement->languages & language))
            continue;
        if (!count++) {
            text_lines(text, "", NULL);
            TEXT_LINES(text, dialect->comment, "What would draw this bank wrongly");
            TEXT_LINES(text, dialect->if_undefined, waiver);
        }
        dialect_requirement(
            dialect, text, requirement->name, requirement->is_needed,
            arena_printf(object->arena,
                         "bank %s: %s: build it with %s, or define %s before it if your own "
                         "code sees to that",
                         object->prefix, requirement->fault, requirement->option, waiver));
    }
    if (count)
        text_lines(text, dialect->end_if, NULL);
}

static bool is_called(const Dialect *dialect, const char *name)
{
    for (const char *const *alias = dialect->aliases; *alias; alias++)
        if (strcmp(*alias, name) == 0)
            return true;
    return strcmp(dialect->name, name) == 0;
}

const Dialect *dialect_chosen(Work *work, GivenWord key, const char *usual)
{
    const char *name = key.text ? key.text : usual ? usual : dialects->name;
    const char *names[COUNT_OF(dialects)] = {0};
    for (size_t i = 0; dialects[i].name; i++) {
        names[i] = dialects[i].name;
        if (is_called(&dialects[i], name))
            return &dialects[i];
    }
    work_error(work, key.place, "there is no assembler \"%s\"", name);
    work_hint_choices(work, name, names);
    return NULL;
}
