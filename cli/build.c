#include "cli.h"

#include <string.h>

static int run(Sprc *sprc, const Arguments *arguments)
{
    SprcOutputs outputs = {.paths = arguments->outputs,
                           .count = arguments->output_count,
                           .split = arguments->flags[FLAG_SPLIT],
                           .depfile = arguments->flags[FLAG_DEPFILE]};
    const char *header = arguments->flags[FLAG_HEADER];
    if (header && strcmp(header, "ids") != 0 && strcmp(header, "data") != 0)
        return usage_error(&build_command,
                           sprc_suggest(header, (const char *[]){"ids", "data", NULL}),
                           "--header takes ids or data, not \"%s\"", header);
    if (header)
        outputs.header = strcmp(header, "ids") == 0 ? SPRC_HEADER_IDS : SPRC_HEADER_DATA;
    if (!sprc_accepts(sprc, &outputs))
        return EXIT_BAD_USAGE;
    if (!sprc_compile_for(sprc, arguments->operands, arguments->operand_count, &outputs))
        return EXIT_BAD_INPUT;
    const char *summary = arguments->flags[FLAG_QUIET] ? "" : sprc_summary(sprc);
    if (!summary || !sprc_write(sprc, &outputs) || print_piped(sprc) != EXIT_DONE)
        return EXIT_BAD_INPUT;
    if (*summary)
        print_summary(NULL, summary);
    return EXIT_DONE;
}

const Command build_command = {
    .name = "build",
    .synopsis = "INPUT... -o OUTPUT...",
    .purpose = "Compiles specs and sheets, checks the result, and writes it.\n"
               "Each -o names an output: .h, .c, .obj, .spr, .bin, .chr, .bg, .asm, .inc or .s;\n"
               "or a palette: .gpl, .pal, .act, .hex, or .dac for raw 6 bits.\n"
               "With palettes alone as outputs, the inputs can be those of several banks.",
    .least_operands = 1,
    .flags = 1 << FLAG_OUTPUT | 1 << FLAG_KIND | 1 << FLAG_HEADER | 1 << FLAG_SPLIT |
             1 << FLAG_DEPFILE | 1 << FLAG_FORCE | 1 << FLAG_WATCH | 1 << FLAG_MARK |
             1 << FLAG_JOBS | 1 << FLAG_QUIET,
    .takes_keys = true,
    .kind = sprc_output_kind,
    .run = run};
