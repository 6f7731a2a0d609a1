/* All that the program prints but its help: diagnostics, as text or JSON, and results. */
#include "cli.h"

#include "base/text.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

static bool as_json;

void report_as_json(void)
{
    as_json = true;
}

static void end_line(void)
{
    fputc('\n', stderr);
    fflush(stderr);
}

/* ---- JSON, one object a line ---- */

/*
 * The first `size` bytes of the text, as a member of an object. This is not left to cJSON, which
 * passes bad UTF-8 on and needs memory, while one of the diagnostics is "out of memory".
 */
static void print_start_of(const char *name, const char *text, size_t size)
{
    fprintf(stderr, ",\"%s\":\"", name);
    for (const char *at = text, *next = text; at < text + size; at = next) {
        const Utf8Character character = utf8_next(&next);
        if (!character.well_formed) {
            fputs("\\ufffd", stderr);
            next = at + 1;
        } else if (*at == '"' || *at == '\\') {
            fprintf(stderr, "\\%c", *at);
        } else if (character.code < ' ' || character.code == 0x7F) {
            fprintf(stderr, "\\u%04x", character.code);
        } else if (character.code < 0x80) {
            fputc(*at, stderr);
        } else {
            write_text(stderr, at, (size_t)(next - at));
        }
    }
    fputc('"', stderr);
}

static void print_member(const char *name, const char *text)
{
    if (text)
        print_start_of(name, text, strlen(text));
}

static void print_json_diagnostic(const char *severity, const SprcDiagnostic *diagnostic)
{
    fprintf(stderr, "{\"severity\":\"%s\"", severity);
    print_member("file", diagnostic->file);
    if (diagnostic->line)
        fprintf(stderr, ",\"line\":%d,\"column\":%d", diagnostic->line, diagnostic->column);
    print_member("place", diagnostic->place);
    /* A summary comes with its line's end. */
    const char *message = diagnostic->message;
    const size_t size = strlen(message);
    print_start_of("message", message, size - (size && message[size - 1] == '\n'));
    print_member("hint", diagnostic->hint);
    const SprcPixel *pixel = diagnostic->pixel;
    if (pixel)
        fprintf(stderr, ",\"pixel\":{\"frame\":%d,\"x\":%d,\"y\":%d,\"count\":%zu}", pixel->frame,
                pixel->x, pixel->y, pixel->count);
    fputc('}', stderr);
    end_line();
}

/* ---- Text ---- */

/* A file's name or a key can hold control characters, which a terminal would act on. */
static void print_plainly(const char *text)
{
    while (*text) {
        size_t plain = 0;
        while ((unsigned char)text[plain] >= ' ' && text[plain] != 0x7F)
            plain++;
        write_text(stderr, text, plain);
        text += plain;
        if (*text)
            fprintf(stderr, "\\x%02x", (unsigned)*text++);
    }
}

static void print_as(const char *kind, Style style, const SprcDiagnostic *diagnostic)
{
    if (as_json) {
        print_json_diagnostic(kind, diagnostic);
        return;
    }
    clear_progress();
    set_style(STYLE_PLACE);
    print_plainly(diagnostic->file ? diagnostic->file : "sprc");
    if (diagnostic->line)
        fprintf(stderr, ":%d", diagnostic->line);
    if (diagnostic->column)
        fprintf(stderr, ":%d", diagnostic->column);
    if (diagnostic->place) {
        fputs(": ", stderr);
        print_plainly(diagnostic->place);
    }
    fputs(": ", stderr);
    set_style(style);
    fprintf(stderr, "%s: ", kind);
    set_style(STYLE_PLAIN);
    print_plainly(diagnostic->message);
    if (diagnostic->pixel && diagnostic->pixel->count > 1)
        fprintf(stderr, " (%zu such pixels)", diagnostic->pixel->count);
    else if (diagnostic->pixel)
        fputs(" (the only such pixel)", stderr);
    if (diagnostic->hint) {
        fputs("\n  ", stderr);
        set_style(STYLE_HINT);
        print_plainly(diagnostic->hint);
        set_style(STYLE_PLAIN);
    }
    end_line();
}

static void print_diagnostic(const SprcDiagnostic *diagnostic)
{
    print_as("error", STYLE_ERROR, diagnostic);
}

void print_note(const SprcDiagnostic *note)
{
    print_as("note", STYLE_NOTE, note);
}

void print_diagnostics(const Sprc *sprc)
{
    for (size_t i = 0; i < sprc_diagnostic_count(sprc); i++)
        print_diagnostic(sprc_diagnostic(sprc, i));
    char more[64];
    snprintf(more, sizeof more, "there are more errors than these %d", SPRC_MAX_DIAGNOSTICS);
    if (sprc_has_more_diagnostics(sprc))
        print_remark(more, "");
}

void print_remark(const char *text, const char *path)
{
    if (as_json) {
        print_note(&(SprcDiagnostic){.file = *path ? path : NULL, .message = text});
        return;
    }
    fprintf(stderr, "sprc: %s", text);
    print_plainly(path);
    end_line();
}

void print_summary(const char *file, const char *text)
{
    if (as_json) {
        print_note(&(SprcDiagnostic){.file = file, .message = text});
        return;
    }
    if (file) {
        print_plainly(file);
        fputc(' ', stderr);
    }
    write_text(stderr, text, strlen(text));
    fflush(stderr);
}

int report_no_memory(void)
{
    print_diagnostic(&(SprcDiagnostic){.message = "out of memory"});
    return EXIT_BAD_INPUT;
}

int usage_error(const Command *command, const char *suggestion, const char *format, ...)
{
    char message[256], hint[256];
    va_list arguments;
    va_start(arguments, format);
    /* clang-tidy 14 loses track of va_start in a file that two programs compile. */
    // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized)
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

/* ---- Standard output ---- */

static int print_bytes(const void *bytes, size_t size)
{
    if (write_text(stdout, bytes, size) && fflush(stdout) == 0 && !ferror(stdout))
        return EXIT_DONE;
    print_diagnostic(&(SprcDiagnostic){.file = "standard output", .message = strerror(errno)});
    return EXIT_BAD_INPUT;
}

int print_result(const char *text)
{
    return text ? print_bytes(text, strlen(text)) : EXIT_BAD_INPUT;
}

int print_piped(const Sprc *sprc)
{
    size_t size;
    const void *bytes = sprc_piped(sprc, &size);
    return size ? print_bytes(bytes, size) : EXIT_DONE;
}
