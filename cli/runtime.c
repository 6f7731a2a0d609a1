#include "cli.h"

static int run(Sprc *sprc, const Arguments *arguments)
{
    return sprc_write_runtime(sprc, arguments->operands[0]) ? EXIT_DONE : EXIT_BAD_INPUT;
}

static const char *const keys[] = {"target", "assembler", NULL};

const Command runtime_command = {.name = "runtime",
                                 .synopsis = "FOLDER [--target NAME] [--assembler NAME]",
                                 .purpose = "Writes the blitter's sources, for a game to compile.",
                                 .least_operands = 1,
                                 .most_operands = 1,
                                 .flags = 1 << FLAG_FORCE,
                                 .only_keys = keys,
                                 .run = run};
