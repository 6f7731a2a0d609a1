#include "cli.h"

static int run(Sprc *sprc, const Arguments *arguments)
{
    const char *const *operands = arguments->operands;
    return sprc_write_runtime_for(sprc, operands[0], operands + 1, arguments->operand_count - 1)
               ? EXIT_DONE
               : EXIT_BAD_INPUT;
}

static const char *const keys[] = {"target", "assembler", NULL};

const Command runtime_command = {
    .name = "runtime",
    .synopsis = "FOLDER [FILE|PART...] [--target NAME] [--assembler NAME]",
    .purpose =
        "Writes the blitter's sources, for a game to compile.\n"
        "Given the game's .c files and its art's .h, or parts such as erase and spans, it writes\n"
        "a compact blitter that holds only what those use.",
    .least_operands = 1,
    .flags = 1 << FLAG_FORCE,
    .only_keys = keys,
    .run = run};
