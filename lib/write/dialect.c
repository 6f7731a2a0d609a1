#include "write/dialect.h"

#include <string.h>

/*
 * ld65 has no weak symbols with which to test a requirement. But it refuses a segment that two
 * modules give different types, even an empty one, and prints its name.
 */
#define CA65_SEGMENT(type)                                                                       \
    "    .pushseg\n    .segment \"build_every_bank_with_@1__or_define_PREFIX_UNCHECKED\": " type \
    "\n    .popseg"

const Dialect dialects[] = {
    {.name = "nasm",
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
     .line_end = "\n",
     .comment = "; @1",
     .label = "@1:",
     .constant = "@1 equ @2",
     .largest = UINT32_MAX,
     .data = {[1] = "    dc.b ", [2] = "    dc.w ", [4] = "    dc.l "},
     .big_endian = true,
     .even = "    even",
     .if_defined = "    ifdef @1",
     .if_undefined = "    ifndef @1",
     .end_if = "    endc",
     .error = "    error \"@1\"",
     .set = "@1 set 1",
     .if_foreign = "    ifdef @1"},
    {0}};

const Dialect *dialect_chosen(Work *work, GivenWord key, const char *usual)
{
    const char *name = key.text ? key.text : usual ? usual : dialects->name;
    const char *names[COUNT_OF(dialects)] = {0};
    for (size_t i = 0; dialects[i].name; i++) {
        names[i] = dialects[i].name;
        if (strcmp(names[i], name) == 0)
            return &dialects[i];
    }
    work_error(work, key.place, "there is no assembler \"%s\"", name);
    work_hint_choices(work, name, names);
    return NULL;
}
