/* Diagnostics as JSON, one object a line. Nothing is allocated: one of them is "out of memory". */
#include "cli.h"

#include <string.h>

/* The length of the character of UTF-8 that starts here, or 0 if it is not well formed. */
static size_t character_length(const unsigned char *at)
{
    if (*at < 0x80)
        return 1;
    if (*at < 0xC2 || *at > 0xF4)
        return 0;
    /* The second byte's range rules out long forms, surrogates, and all past U+10FFFF. */
    const unsigned least = *at == 0xE0 ? 0xA0 : *at == 0xF0 ? 0x90 : 0x80;
    const unsigned most = *at == 0xED ? 0x9F : *at == 0xF4 ? 0x8F : 0xBF;
    if (at[1] < least || at[1] > most)
        return 0;
    const size_t length = *at < 0xE0 ? 2 : *at < 0xF0 ? 3 : 4;
    for (size_t i = 2; i < length; i++)
        if ((at[i] & 0xC0) != 0x80)
            return 0;
    return length;
}

static void print_start_of(const char *name, const char *text, size_t size)
{
    const unsigned char *end = (const unsigned char *)text + size;
    fprintf(stderr, ",\"%s\":\"", name);
    for (const unsigned char *at = (const unsigned char *)text; at < end;) {
        const size_t length = character_length(at);
        if (!length)
            fputs("\\ufffd", stderr);
        else if (*at == '"' || *at == '\\')
            fprintf(stderr, "\\%c", *at);
        else if (*at < ' ' || *at == 0x7F)
            fprintf(stderr, "\\u%04x", *at);
        else
            fwrite(at, 1, length, stderr);
        at += length ? length : 1;
    }
    fputc('"', stderr);
}

static void print_member(const char *name, const char *text)
{
    if (text)
        print_start_of(name, text, strlen(text));
}

void print_json_diagnostic(const char *severity, const SprcDiagnostic *diagnostic)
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
    fputs("}\n", stderr);
}
