#include "write/text.h"

#include <string.h>

/* Breaks it before spaces. The longest name leaves no room for one in front of the backslash. */
static void add_long_line(Text *text, const char *line, size_t length)
{
    const bool backslash = text->breaks == BREAKS_WITH_BACKSLASH || *line == '#';
    const char *indent = memchr(line, '"', length) ? "" : "   "; /* it would go into the string */
    for (size_t room = LONGEST_LINE; length > room; room = LONGEST_LINE - strlen(indent)) {
        size_t cut = room - 1;
        while (cut && line[cut] != ' ')
            cut--;
        cut = cut ? cut : room - 1;
        buffer_add(&text->out, line, cut);
        buffer_printf(&text->out, "%s%s%s", backslash ? "\\" : "", text->line_end, indent);
        line += cut;
        length -= cut;
    }
    buffer_add(&text->out, line, length);
}

static void end_line(Text *text, size_t start)
{
    const size_t length = text->out.size - start;
    if (length > LONGEST_LINE && text->breaks != BREAKS_NEVER) {
        text->out.size = start;
        add_long_line(text, arena_copy(text->out.arena, text->out.data + start, length), length);
    }
    buffer_text(&text->out, text->line_end);
}

void text_lines(Text *text, const char *form, const char *const *words)
{
    for (size_t start = text->out.size;; form++) {
        const size_t plain = strcspn(form, "@\n");
        buffer_add(&text->out, form, plain);
        form += plain;
        if (*form == '@') {
            buffer_text(&text->out, words[*++form - '1']);
            continue;
        }
        end_line(text, start);
        start = text->out.size;
        if (!*form)
            return;
    }
}

/* A byte's digits and a comma, filling four characters from the left; then how many those are. */
typedef struct Decimal {
    char text[4];
    uint32_t length;
} Decimal;

#define DIGIT(n) (char)('0' + (n) % 10)
#define DECIMAL(n)                          \
    {                                       \
        {DIGIT((n) >= 100  ? (n) / 100      \
               : (n) >= 10 ? (n) / 10       \
                           : (n)),          \
         (n) >= 100  ? DIGIT((n) / 10)      \
         : (n) >= 10 ? DIGIT(n)             \
                     : ',',                 \
         (n) >= 100 ? DIGIT(n) : ',', ','}, \
            2 + ((n) >= 10) + ((n) >= 100)  \
    }
static const Decimal decimals[256] = {FOR_EACH_BYTE(DECIMAL)};

void text_bytes(Text *text, Bytes bytes, const char *lead, const char *end)
{
    enum { A_LINE = 28 };
    Buffer *out = &text->out;
    const size_t lead_length = strlen(lead), end_length = strlen(end);
    const size_t lines = bytes.size / A_LINE + 1;
    uint8_t *const start = buffer_room(out, bytes.size * 4 + lines * (lead_length + end_length));
    uint8_t *to = start;
    for (size_t at = 0; at < bytes.size;) {
        for (size_t i = 0; i < lead_length; i++)
            *to++ = (uint8_t)lead[i];
        const size_t stop = at + A_LINE < bytes.size ? at + A_LINE : bytes.size;
#pragma GCC unroll 4
        for (; at < stop; at++) {
            const Decimal *decimal = &decimals[bytes.data[at]];
            memcpy(to, decimal->text, sizeof decimal->text);
            to += decimal->length;
        }
        to--;
        for (size_t i = 0; i < end_length; i++)
            *to++ = (uint8_t)end[i];
    }
    out->size += (size_t)(to - start);
}
