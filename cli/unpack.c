#include "cli.h"

static int run(Sprc *sprc, const Arguments *arguments)
{
    if (arguments->output_count > 1)
        return usage_error(&unpack_command, NULL, "give only one folder");
    return sprc_open(sprc, arguments->operands[0]) && sprc_unpack(sprc, arguments->outputs[0])
               ? EXIT_DONE
               : EXIT_BAD_INPUT;
}

const Command unpack_command = {
    .name = "unpack",
    .synopsis = "BANK -o FOLDER",
    .purpose = "Draws every frame of a .spr file into FOLDER/<sprite>_<frame>.png.",
    .least_operands = 1,
    .most_operands = 1,
    .flags = 1 << FLAG_OUTPUT | 1 << FLAG_FORCE | 1 << FLAG_JOBS,
    .run = run};
