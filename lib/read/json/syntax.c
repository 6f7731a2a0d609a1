/* Parsing JSON, and saying what is wrong with a file that isn't. */
#include "base/limits.h"
#include "base/text.h"
#include "read/json/json.h"

#include <errno.h>
#include <string.h>

typedef struct JsonText {
    Work *work;
    const char *path;
    const char *start, *end;
} JsonText;

static bool fail(const JsonText *text, const char *at, const char *message, const char *hint)
{
    Place place = {.file = text->path, .line = 1, .column = 1};
    for (const char *c = text->start; c < at; c++) {
        const bool new_line = *c == '\n' || (*c == '\r' && c[1] != '\n');
        place.line += new_line;
        place.column = new_line ? 1 : place.column + ((*c & 0xC0) != 0x80);
    }
    work_error(text->work, place, "%s", message);
    return hint && work_hint(text->work, "%s", hint);
}

/* cJSON cuts a string short at a bad \u escape, and takes raw line breaks as part of it. */
static const char *skip_string(const JsonText *text, const char *quote)
{
    for (const char *c = quote + 1; c < text->end && *c != '\n' && *c != '\r'; c++) {
        if (*c == '"')
            return c;
        if (!*c)
            break;
        if (*c != '\\')
            continue;
        c++;
        const bool valid = *c == 'u' ? strspn(c + 1, "0123456789abcdefABCDEF") >= 4 &&
                                           strncmp(c + 1, "0000", 4) != 0
                                     : *c && strchr("\"\\/bfnrt", *c);
        if (!valid) {
            fail(text, c - 1, "this backslash starts no valid escape",
                 "in a path, write / or a doubled backslash");
            return NULL;
        }
    }
    fail(text, quote, "this string doesn't end on its line", "close it with a straight \"");
    return NULL;
}

static const struct {
    const char *start, *message, *hint;
} strays[] = {
    {"//", "JSON has no comments", "remove it"},
    {"/*", "JSON has no comments", "remove it"},
    {"#", "JSON has no comments, and a colour needs quotes", "remove it, or write \"#rrggbb\""},
    {"'", "a single quote", "JSON's strings take \""},
    {"\xE2\x80\x9C", "a curly quote", "type a straight \", in a plain text editor"},
    {"\xE2\x80\x9D", "a curly quote", "type a straight \", in a plain text editor"},
    {"\xE2\x80\x98", "a curly quote", "type a straight \", in a plain text editor"},
    {"\xC2\xA0", "a no-break space", "type a plain space in its place"},
    {"\xEF\xBB\xBF", "a second byte order mark", "remove it"},
};

static bool check_stray(const JsonText *text, const char *at)
{
    for (size_t i = 0; i < COUNT_OF(strays); i++)
        if (text_starts_with(at, strays[i].start))
            return fail(text, at, strays[i].message, strays[i].hint);
    return !(*at & 0x80) || fail(text, at, "a character that is not ASCII, outside a string",
                                 "remove it, or save the file as UTF-8");
}

/* Runs before cJSON. It finds the faults that cJSON would accept, or could not explain. */
static bool scan(const JsonText *text)
{
    const char *open[MAX_JSON_DEPTH], *comma = NULL;
    size_t depth = 0;
    for (const char *c = text->start; c < text->end; c++) {
        if ((unsigned char)*c <= ' ')
            continue;
        if (*c == '"') {
            if (!(c = skip_string(text, c)))
                return false;
        } else if (*c == '[' || *c == '{') {
            if (depth == MAX_JSON_DEPTH)
                return fail(text, c, "lists and objects nest past the limit of 64 deep", NULL);
            open[depth++] = c;
        } else if (*c == ']' || *c == '}') {
            if (comma)
                return fail(text, comma,
                            arena_printf(text->work->scratch, "trailing comma before '%c'", *c),
                            "remove it");
            if (!depth || *open[--depth] != (*c == ']' ? '[' : '{'))
                return fail(text, c, arena_printf(text->work->scratch, "unmatched '%c'", *c),
                            "check the brackets before it");
        } else if (strchr("/#'", *c) || *c & 0x80) {
            if (!check_stray(text, c))
                return false;
        }
        comma = *c == ',' ? c : NULL;
    }
    return !depth ||
           fail(text, open[depth - 1], "this bracket is never closed", "the file may be cut short");
}

static const char *previous_token(const JsonText *text, const char *at)
{
    while (at > text->start && (unsigned char)at[-1] <= ' ')
        at--;
    return at > text->start ? at - 1 : NULL;
}

/* Guesses why cJSON stopped here, from the token before. */
static bool explain(const JsonText *text, const char *at)
{
    /* Where it expected a key, cJSON points one byte past the fault. */
    const char *before = previous_token(text, at);
    if (!before)
        return fail(text, at, "this is not JSON", "a spec starts with '{'");
    const char *earlier = previous_token(text, before);
    if (before == at - 1 && !strchr("\"{}[],:0123456789", *before) && earlier &&
        strchr("{,", *earlier))
        return fail(text, before, "expected a key in double quotes", NULL);
    if (strchr("{[,:", *before))
        return fail(text, at, "expected a value",
                    "text needs double quotes, and true, false and null are in small letters");
    return fail(text, at, "expected ',', ':' or a closing bracket before this",
                "a comma may be missing");
}

static void release(void *tree)
{
    cJSON_Delete(tree);
}

void **json_tree_in(Arena *arena)
{
    return arena_add_cleanup(arena, release);
}

bool json_parse(Work *work, Arena *arena, const char *path, Bytes bytes, Json *root)
{
    JsonText text = {work, path, (const char *)bytes.data, (const char *)bytes.data + bytes.size};
    if (bytes.size > MAX_JSON_BYTES)
        return work_error(work, place_in(path), "the file is past the limit of %d MB for JSON",
                          MAX_JSON_BYTES >> 20);
    if (bytes.size >= 2 && (bytes.data[0] >= 0xFE || !bytes.data[0] || !bytes.data[1])) {
        work_error(work, place_in(path), "the file is UTF-16, or not text");
        return work_hint(
            work, "save it as UTF-8; Windows PowerShell's > writes UTF-16, and cmd's does not");
    }
    if (text_starts_with(text.start, "\xEF\xBB\xBF"))
        text.start += 3;
    if (!previous_token(&text, text.end))
        return work_error(work, place_in(path), "the file is empty");
    if (!scan(&text))
        return false;
    void **tree = json_tree_in(arena);
    const char *stop = text.start;
    errno = 0; /* cJSON fails in the same way for bad text and for want of memory */
    *tree = cJSON_ParseWithLengthOpts(text.start, (size_t)(text.end - text.start), &stop, false);
    if (!*tree && errno == ENOMEM)
        arena_fail(arena);
    if (!*tree)
        return explain(&text, stop);
    while (stop < text.end && (unsigned char)*stop <= ' ')
        stop++;
    if (stop < text.end)
        return fail(&text, stop, "more text after the end of the JSON", "remove it");
    *root = (Json){*tree, place_in(path)};
    return true;
}
