#include "write/files/wmake.h"

#include "base/text.h"
#include "write/files/stamp.h"

#include <string.h>

#define WMAKE_BANNER "# " GENERATED_BY "\n"

/* It has no escape for these that works in a rule. */
#define WMAKE_UNSPELLABLE "#\"*?\n\r\t"

/* In quotes, with a wildcard for # and ". A name that began with a dot would be a directive. */
static const char *wmake_name(Arena *arena, const char *path)
{
    Buffer out = {.arena = arena};
    buffer_text(&out, *path == '.' && !strpbrk(path, "/\\") ? "\"./" : "\"");
    for (; *path; path++) {
        if (*path == '$')
            buffer_u8(&out, '$');
        buffer_u8(&out, strchr("#\"", *path) ? '?' : (uint8_t)*path);
    }
    buffer_text(&out, "\"");
    return buffer_string(&out);
}

/* A wildcard serves only in a path's last part. */
static bool wmake_can_find(const char *path)
{
    const char *first = strpbrk(path, WMAKE_UNSPELLABLE);
    return !first || (first >= path_name(path) && !strpbrk(path, "*?\n\r\t"));
}

Bytes render_wmake_depfile(Work *work, const OutputFiles *files, const PathList *inputs)
{
    Arena *arena = work->arena;
    Buffer out = {.arena = arena};
    buffer_text(&out, WMAKE_BANNER);
    LIST_EACH (const OutputFile, file, *files) {
        if (strpbrk(file->path, WMAKE_UNSPELLABLE)) {
            work_error(work, place_in(file->path), "wmake can't name this file");
            work_hint(work, "rename it without # \" * ? or control characters");
            return (Bytes){0};
        }
        if (!sprc_is_piped(file->path))
            buffer_printf(&out, "%s ", wmake_name(arena, file->path));
    }
    buffer_text(&out, ":");
    /* If it can't follow a file, it must build every time. */
    for (size_t i = 0; i < inputs->count; i++)
        buffer_printf(&out, " &\n  %s",
                      wmake_can_find(inputs->items[i]) ? wmake_name(arena, inputs->items[i])
                                                       : ".ALWAYS");
    buffer_text(&out, "\n");
    /* An empty rule would not make it go on once a file has been deleted. */
    for (size_t i = 0; i < inputs->count; i++) {
        const char *name = wmake_name(arena, inputs->items[i]);
        if (!strpbrk(inputs->items[i], WMAKE_UNSPELLABLE))
            buffer_printf(&out, "!if !exist(%s)\n%s : .SYMBOLIC\n\t@%%null\n!endif\n", name, name);
    }
    return text_stamped(arena, "", buffer_bytes(&out), "# ", "\n");
}

bool is_our_wmake_depfile(Arena *arena, const char *text)
{
    const Bytes bytes = {(const uint8_t *)text, strlen(text)};
    return text_starts_with(text, WMAKE_BANNER) &&
           text_stamp(arena, "", bytes, "# ", "\n") == STAMP_INTACT;
}
