/*
 * A dependency file, in the syntax that Make and Ninja share. Its rule is one line, since wmake
 * takes no backslash to continue one.
 */
#include "write/files/files.h"

#include "base/text.h"
#include "write/files/wmake.h"

#ifndef _WIN32
#include <glob.h>
#endif

/*
 * To Make, a[1].png means a1.png if that exists, and itself if not. Ninja knows no escape for a
 * bracket, so one is escaped only where Make would go astray.
 */
static bool is_wildcard(const char *path)
{
    bool matches = strpbrk(path, "*?");
#ifndef _WIN32
    if (!matches && strchr(path, '[')) {
        glob_t found = {0};
        matches = glob(path, GLOB_NOSORT, NULL, &found) != GLOB_NOMATCH;
        globfree(&found);
    }
#endif
    return matches;
}

bool sprc_is_piped(const char *path)
{
    return path[0] == '-' && path_ending(path) == path + 1;
}

static bool add_path(Work *work, Buffer *out, const char *path, bool is_target)
{
    if (strpbrk(path, "\n\r\t;=|")) {
        work_error(work, place_in(path), "make can't name this file");
        return work_hint(work, "rename it without ; = | or control characters");
    }
    const char *escaped = is_wildcard(path) ? " #:*?[" : " #:";
    for (const char *c = path; *c; c++) {
        const bool is_drive = c == path + 1 && *c == ':' && strchr("/\\", c[1]);
        if (*c == '$')
            buffer_u8(out, '$');
        else if ((strchr(escaped, *c) && !is_drive) || (*c == '%' && is_target))
            buffer_u8(out, '\\');
        buffer_u8(out, (uint8_t)*c);
    }
    return true;
}

Bytes render_depfile(Work *work, const OutputFiles *files, const PathList *inputs)
{
    Buffer out = {.arena = work->arena};
    bool valid = true;
    for (size_t i = 0; i < files->count; i++) {
        if (sprc_is_piped(files->items[i].path))
            continue;
        buffer_text(&out, out.size ? " " : "");
        valid &= add_path(work, &out, files->items[i].path, true);
    }
    buffer_text(&out, ":");
    for (size_t i = 0; i < inputs->count; i++) {
        buffer_text(&out, " ");
        valid &= add_path(work, &out, inputs->items[i], false);
    }
    buffer_text(&out, "\n");
    /* Empty rules, so that make goes on when a file is no longer used and has been deleted. */
    for (size_t i = 0; valid && i < inputs->count; i++) {
        /* Ninja would take an escaped % for an output that it was not told of, and stop. */
        if (strchr(inputs->items[i], '%'))
            continue;
        add_path(work, &out, inputs->items[i], true);
        buffer_text(&out, ":\n");
    }
    return valid ? buffer_bytes(&out) : (Bytes){0};
}

/* Ninja takes a comment for a rule, so only wmake's kind can have a stamp. */
bool is_our_depfile(Arena *arena, const char *text)
{
    if (is_our_wmake_depfile(arena, text))
        return true;
    const char *at = text;
    for (; *at && !strchr("\n\t;=|#", *at) && (*at != ':' || at[1] != ' '); at++)
        at += *at == '\\' && at[1] && at[1] != '\n';
    if (at == text || *at != ':')
        return false;
    /* Up to release 0.3.0, each input had a line of its own. */
    const char *joint = text_starts_with(++at, " \\\n  ") ? " \\\n  " : " ";
    /* The inputs say what must follow them. */
    Buffer rest = {.arena = arena};
    buffer_text(&rest, "\n");
    while (text_starts_with(at, joint)) {
        const char *input = at + strlen(joint);
        for (at = input; *at && !strchr("\n\t;=| ", *at); at++)
            at += *at == '\\' && at[1] == ' ';
        if (!memchr(input, '%', (size_t)(at - input)))
            buffer_printf(&rest, "%.*s:\n", (int)(at - input), input);
    }
    return strcmp(at, buffer_string(&rest)) == 0;
}
