#include "cli.h"

static int run(Sprc *sprc, const Arguments *arguments)
{
    if (!sprc_open(sprc, arguments->operands[0]))
        return EXIT_BAD_INPUT;
    return print_result(sprc_info(sprc, arguments->flags[FLAG_JSON]));
}

const Command info_command = {.name = "info",
                              .synopsis = "BANK [--json]",
                              .purpose =
                                  "Lists a .spr file's sprites, frames, bytes and draw cycles.",
                              .least_operands = 1,
                              .most_operands = 1,
                              .run = run};
