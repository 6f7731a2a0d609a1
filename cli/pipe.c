/* "-", for standard output. */
#include "cli.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

static bool is_binary(const Command *command, const char *ending)
{
    const SprcKind *kind;
    for (size_t i = 0; (kind = command->kind(i)); i++)
        if (strcasecmp(kind->ending, ending) == 0)
            return !kind->is_text;
    return false;
}

bool prepare_pipe(const Command *command, Arguments *arguments)
{
    const char *kind = arguments->flags[FLAG_KIND], *depfile = arguments->flags[FLAG_DEPFILE];
    bool piped = depfile && sprc_is_piped(depfile);
    for (size_t i = 0; i < arguments->output_count; i++) {
        const char **output = &arguments->outputs[i];
        if (!sprc_is_piped(*output))
            continue;
        if (!command->kind)
            return !usage_error(command, NULL, "%s can't write to standard output", command->name);
        if (strcmp(*output, "-") == 0) {
            if (!kind)
                return !usage_error(command, NULL, "-o - needs a kind, as in --kind %s",
                                    command->kind(0)->ending + 1);
            snprintf(arguments->piped, sizeof arguments->piped, "-.%s", kind + (*kind == '.'));
            if (strpbrk(arguments->piped + 2, "./\\"))
                return !usage_error(command, NULL, "--kind takes only an ending, not \"%s\"", kind);
            *output = arguments->piped;
        }
        if (is_binary(command, *output + 1) && isatty(STDOUT_FILENO))
            return !usage_error(command, NULL,
                                "%s is binary: send it to a file or a pipe, not a terminal",
                                *output + 1);
        piped = true;
    }
    if (kind && !*arguments->piped)
        return !usage_error(command, NULL, "--kind is for -o -; a file's ending says its kind");
    if (piped && arguments->flags[FLAG_WATCH])
        return !usage_error(command, NULL, "--watch can't write to standard output");
    return true;
}

int print_piped(const Sprc *sprc)
{
    size_t size;
    const void *bytes = sprc_piped(sprc, &size);
    if (!size)
        return EXIT_DONE;
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    return print_bytes(bytes, size);
}
