/* One run of a command, in a Sprc of its own, with what every command's run shares. */
#include "cli.h"

static bool names_pixels(const Sprc *sprc)
{
    for (size_t i = 0; i < sprc_diagnostic_count(sprc); i++)
        if (sprc_diagnostic(sprc, i)->pixel)
            return true;
    return false;
}

int run_once(const Command *command, const Arguments *arguments, SprcObserver observer)
{
    Sprc *sprc = sprc_new();
    if (!sprc)
        return report_no_memory();
    if (!arguments->flags[FLAG_QUIET] && !arguments->flags[FLAG_JSON] && start_progress())
        observer.progress = show_progress;
    sprc_observe(sprc, &observer);
    sprc_set_threads(sprc, arguments->threads);
    sprc_set_force(sprc, arguments->flags[FLAG_FORCE]);
    bool sound = true;
    for (size_t i = 0; i < arguments->key_count; i++)
        sound &= sprc_set(sprc, arguments->keys[i], arguments->values[i]);
    const int status = sound ? command->run(sprc, arguments) : EXIT_BAD_USAGE;

    const char *folder = arguments->flags[FLAG_MARK];
    const char *const *marked = folder ? sprc_write_marked(sprc, folder) : NULL;
    const bool marking_failed = folder && !marked;
    print_diagnostics(sprc);
    for (; marked && *marked; marked++)
        print_news("the pixels are marked in ", *marked);
    if (!folder && takes_flag(command, FLAG_MARK) && names_pixels(sprc))
        print_news("to see every such pixel marked on a copy of its sheet, add --mark DIR", "");
    sprc_free(sprc);
    return status == EXIT_DONE && marking_failed ? EXIT_BAD_INPUT : status;
}
