/* Lines of generated source, in C or in an assembler's dialect. */
#ifndef SPRC_WRITE_TEXT_H
#define SPRC_WRITE_TEXT_H

#include "base/buffer.h"

#include <stdbool.h>

enum { LONGEST_LINE = 120 };

/* How a line that is too long goes on. In C, only the preprocessor's lines need a backslash. */
typedef enum LineBreaks { BREAKS_NEVER, BREAKS_WITH_BACKSLASH, BREAKS_AS_IN_C } LineBreaks;

typedef struct Text {
    Buffer out;
    const char *line_end;
    LineBreaks breaks;
} Text;

/*
 * Adds a line, and another for each \n in `form`, in which @1, @2 and so on stand for the words.
 * Large banks have tens of thousands of lines, so these do without printf.
 */
void text_lines(Text *text, const char *form, const char *const *words);
#define TEXT_LINES(text, form, ...) text_lines(text, form, (const char *const[]){__VA_ARGS__})

/* Adds bytes in decimal, with commas, on lines that each start with `lead` and end with `end`. */
void text_bytes(Text *text, Bytes bytes, const char *lead, const char *end);

#endif
