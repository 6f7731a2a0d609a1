#include "cli.h"

#include <stdint.h>

static int run(Sprc *sprc, const Arguments *arguments)
{
    SprcStarter starter;
    if (!sprc_init(sprc, arguments->operands, arguments->operand_count, &starter))
        return EXIT_BAD_INPUT;
    for (size_t i = 0; i < starter.note_count; i++)
        print_note(&starter.notes[i]);
    return print_result(starter.spec);
}

const Command init_command = {.name = "init",
                              .synopsis = "IMAGE...",
                              .purpose = "Prints a starter spec, with the frames that it finds.",
                              .least_operands = 1,
                              .most_operands = SIZE_MAX,
                              .run = run};
