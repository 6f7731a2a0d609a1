#include "cli.h"

static int run(Sprc *sprc, const Arguments *arguments)
{
    if (!sprc_accepts_previews(sprc, arguments->outputs, arguments->output_count))
        return EXIT_BAD_USAGE;
    const bool loaded = sprc_load(sprc, arguments->operands, arguments->operand_count);
    const bool written =
        arguments->flags[FLAG_WATCH]
            ? sprc_preview_live(sprc, arguments->outputs, arguments->output_count)
            : loaded && sprc_preview(sprc, arguments->outputs, arguments->output_count);
    return written ? print_piped(sprc) : EXIT_BAD_INPUT;
}

const Command preview_command = {
    .name = "preview",
    .synopsis = "INPUT... -o OUTPUT...",
    .purpose = "Shows what the game will draw, from specs and sheets or from one .spr file.\n"
               "Each -o names a contact sheet (.png) or a page that plays animations (.html).",
    .least_operands = 1,
    .flags = 1 << FLAG_OUTPUT | 1 << FLAG_KIND | 1 << FLAG_FORCE | 1 << FLAG_WATCH |
             1 << FLAG_MARK | 1 << FLAG_JOBS,
    .takes_keys = true,
    .kind = sprc_preview_kind,
    .run = run};
