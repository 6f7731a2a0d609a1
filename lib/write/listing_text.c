/* A listing's constants and bytes as text. */
#include "write/listing.h"

#include <string.h>

void list_constant(Buffer *out, const char *directive, const Constant *constant)
{
    const size_t width = strlen(directive) + strlen(constant->name) + 1 + strlen(constant->value);
    buffer_text(out, directive);
    buffer_text(out, constant->name);
    /* The longest name leaves no room for a space before the backslash. */
    buffer_text(out, width <= LONGEST_LINE ? " " : "\\\r\n    ");
    buffer_text(out, constant->value);
    buffer_text(out, "\r\n");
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
#define FOUR(n) DECIMAL(n), DECIMAL((n) + 1), DECIMAL((n) + 2), DECIMAL((n) + 3)
#define SIXTEEN(n) FOUR(n), FOUR((n) + 4), FOUR((n) + 8), FOUR((n) + 12)
#define SIXTY_FOUR(n) SIXTEEN(n), SIXTEEN((n) + 16), SIXTEEN((n) + 32), SIXTEEN((n) + 48)
static const Decimal decimals[256] = {SIXTY_FOUR(0), SIXTY_FOUR(64), SIXTY_FOUR(128),
                                      SIXTY_FOUR(192)};

void list_bytes(Buffer *out, Bytes bytes, const char *lead, const char *end)
{
    enum { A_LINE = 28 };
    const size_t lead_length = strlen(lead), end_length = strlen(end);
    const size_t lines = bytes.size / A_LINE + 1;
    uint8_t *const start = buffer_room(out, bytes.size * 4 + lines * (lead_length + end_length));
    uint8_t *to = start;
    for (size_t at = 0; at < bytes.size;) {
        for (size_t i = 0; i < lead_length; i++)
            *to++ = (uint8_t)lead[i];
        for (const size_t stop = at + A_LINE < bytes.size ? at + A_LINE : bytes.size; at < stop;
             at++) {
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
