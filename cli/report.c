/* Errors, to standard error. */
#include "cli.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

/* A file's name or a key can hold control characters, which a terminal would act on. */
static void print_plainly(const char *text)
{
    for (; *text; text++) {
        if ((unsigned char)*text < ' ' || *text == 0x7F)
            fprintf(stderr, "\\x%02x", (unsigned)*text);
        else
            fputc(*text, stderr);
    }
}

static void print_as(const char *kind, const SprcDiagnostic *diagnostic)
{
    print_plainly(diagnostic->file ? diagnostic->file : "sprc");
    if (diagnostic->line)
        fprintf(stderr, ":%d:%d", diagnostic->line, diagnostic->column);
    if (diagnostic->place) {
        fputs(": ", stderr);
        print_plainly(diagnostic->place);
    }
    fprintf(stderr, ": %s: ", kind);
    print_plainly(diagnostic->message);
    if (diagnostic->hint) {
        fputs("\n  ", stderr);
        print_plainly(diagnostic->hint);
    }
    fputc('\n', stderr);
}

static void print_diagnostic(const SprcDiagnostic *diagnostic)
{
    print_as("error", diagnostic);
}

void print_note(const SprcDiagnostic *note)
{
    print_as("note", note);
}

void print_diagnostics(const Sprc *sprc)
{
    for (size_t i = 0; i < sprc_diagnostic_count(sprc); i++)
        print_diagnostic(sprc_diagnostic(sprc, i));
    if (sprc_has_more_diagnostics(sprc))
        fprintf(stderr, "sprc: there are more errors than these %d\n", SPRC_MAX_DIAGNOSTICS);
}

int usage_error(const Command *command, const char *suggestion, const char *format, ...)
{
    char message[256], hint[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (suggestion)
        snprintf(hint, sizeof hint, "did you mean %s?", suggestion);
    else if (command)
        snprintf(hint, sizeof hint, "usage: sprc %s %s (see --help)", command->name,
                 command->synopsis);
    else
        snprintf(hint, sizeof hint, "sprc --help lists the commands");
    print_diagnostic(&(SprcDiagnostic){.message = message, .hint = hint});
    return EXIT_BAD_USAGE;
}

int print_result(const char *text)
{
    if (!text)
        return EXIT_BAD_INPUT;
    if (fputs(text, stdout) >= 0 && fflush(stdout) == 0)
        return EXIT_DONE;
    print_diagnostic(&(SprcDiagnostic){.file = "standard output", .message = strerror(errno)});
    return EXIT_BAD_INPUT;
}
