#include "cli.h"

static int run(Sprc *sprc, const Arguments *arguments)
{
    if (arguments->operand_count)
        return usage_error(&schema_command, NULL, "one argument too many: %s",
                           arguments->operands[0]);
    return print_result(sprc_schema(sprc));
}

const Command schema_command = {.name = "schema",
                                .synopsis = ">FILE",
                                .purpose = "Prints a JSON Schema of the spec, for editors.",
                                .run = run};
