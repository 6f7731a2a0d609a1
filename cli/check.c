#include "cli.h"

static int run(Sprc *sprc, const Arguments *arguments)
{
    const char *bank = arguments->operands[0];
    if (!sprc_open(sprc, bank) ||
        !sprc_check(sprc, arguments->operands + 1, arguments->operand_count - 1))
        return EXIT_BAD_INPUT;
    if (!arguments->flags[FLAG_QUIET])
        print_summary(bank, "draws what its sources show\n");
    return EXIT_DONE;
}

const Command check_command = {.name = "check",
                               .synopsis = "BANK INPUT...",
                               .purpose =
                                   "Proves that a .spr file still draws what these sources show.",
                               .least_operands = 2,
                               .flags = 1 << FLAG_JOBS | 1 << FLAG_QUIET,
                               .takes_keys = true,
                               .run = run};
