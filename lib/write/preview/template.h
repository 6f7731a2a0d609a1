/* Fills in the HTML files of this folder, which are carried inside the program. */
#ifndef SPRC_WRITE_PREVIEW_TEMPLATE_H
#define SPRC_WRITE_PREVIEW_TEMPLATE_H

#include "base/buffer.h"

typedef struct TemplateWord {
    const char *name, *text;
} TemplateWord;

/* Each {{word}} is one of `words`, which ends with a null name; or else another of the files. */
void add_template(Buffer *out, const char *name, const TemplateWord *words);

const char *html_escaped(Arena *arena, const char *text);

#endif
