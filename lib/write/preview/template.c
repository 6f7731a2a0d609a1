#include "write/preview/template.h"

#include "write/embedded.h"

#include <string.h>

static const char *page_file(const char *name)
{
    const EmbeddedFile *file = page_files;
    while (file->name && strcmp(file->name, name) != 0)
        file++;
    return file->name ? (const char *)file->text : "";
}

void add_template(Buffer *out, const char *name, const TemplateWord *words)
{
    const char *rest = page_file(name);
    for (const char *open = strstr(rest, "{{"); open; open = strstr(rest, "{{")) {
        const size_t length = strcspn(open + 2, "}");
        const char *wanted = arena_text(out->arena, open + 2, length);
        const TemplateWord *word = words;
        while (word->name && strcmp(word->name, wanted) != 0)
            word++;
        buffer_add(out, rest, (size_t)(open - rest));
        buffer_text(out, word->name ? word->text : page_file(wanted));
        rest = open + length + strlen("{{}}");
    }
    buffer_text(out, rest);
}

const char *html_escaped(Arena *arena, const char *text)
{
    Buffer out = {.arena = arena};
    for (; *text; text++) {
        if (strchr("<>&\"'", *text))
            buffer_printf(&out, "&#%d;", *text);
        else
            buffer_u8(&out, (uint8_t)*text);
    }
    return buffer_string(&out);
}
