/* Which files are the blitter's, which of them defines each name, and what each macro uses. */
#include "base/text.h"
#include "write/compact/compact.h"

static const char word_characters[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

bool share_a_core(const Target *a, const Target *b)
{
    return a->runtime[0] && b->runtime[0] && strcmp(a->runtime[0], b->runtime[0]) == 0;
}

bool runtime_has_folder(const Target *target, const char *folder)
{
    for (size_t i = 0; i < COUNT_OF(target->runtime) && target->runtime[i]; i++)
        if (strcmp(target->runtime[i], folder) == 0)
            return true;
    return strcmp(target->name, folder) == 0;
}

bool is_pc_screen(const Target *target)
{
    return share_a_core(target, targets[0]);
}

bool is_blitter_file(const EmbeddedFile *file)
{
    for (const Target *const *target = targets; *target; target++)
        if (is_pc_screen(*target) && runtime_has_folder(*target, file->folder))
            return true;
    return false;
}

const EmbeddedFile *find_blitter_file(const char *name)
{
    for (const EmbeddedFile *file = runtime_files; file->name; file++)
        if (strcmp(file->name, name) == 0 && is_blitter_file(file))
            return file;
    return NULL;
}

NameList lines_of(Arena *arena, const char *text)
{
    NameList lines = {0};
    while (*text) {
        *LIST_ADD(arena, &lines) = arena_text(arena, text, strcspn(text, "\r\n"));
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    return lines;
}

const char *word_after(Arena *arena, const char *line, const char *start)
{
    if (!text_starts_with(line, start))
        return NULL;
    line += strlen(start);
    return arena_text(arena, line, strspn(line, word_characters));
}

/* The length of the string or character constant at `text`. If not closed, it ends its line. */
static size_t quoted_length(const char *text)
{
    size_t length = 1;
    while (text[length] && text[length] != '\n' && text[length] != *text)
        length += text[length] == '\\' && text[length + 1] ? 2 : 1;
    return length + (text[length] == *text);
}

/* The text with a space for each comment, and with continued lines joined. */
static const char *without_comments(Arena *arena, const char *text)
{
    Buffer code = {.arena = arena};
    while (*text) {
        if (text_starts_with(text, "/*")) {
            const char *end = strstr(text + 2, "*/");
            text = end ? end + 2 : "";
            buffer_u8(&code, ' ');
        } else if (text_starts_with(text, "//")) {
            text += strcspn(text, "\n");
        } else if (text_starts_with(text, "\\\n") || text_starts_with(text, "\\\r\n")) {
            text = strchr(text, '\n') + 1;
        } else {
            const size_t length = *text == '"' || *text == '\'' ? quoted_length(text)
                                                                : 1 + strcspn(text + 1, "/\\\"'");
            buffer_add(&code, text, length);
            text += length;
        }
    }
    return buffer_string(&code);
}

NameList names_in(Arena *arena, const char *text)
{
    Table seen = {.arena = arena};
    NameList names = {0};
    const char *at = without_comments(arena, text);
    while (*(at += strcspn(at, word_characters))) {
        size_t length = strspn(at, word_characters);
        if (at[length] == '.' && strspn(at + length + 1, word_characters) == 1 &&
            ascii_upper((unsigned char)at[length + 1]) == 'H')
            length += 2;
        if (table_put_bytes(&seen, (Bytes){(const uint8_t *)at, length}, names.count) ==
            names.count)
            *LIST_ADD(arena, &names) = arena_text(arena, at, length);
        at += length;
    }
    return names;
}

typedef enum Truth { TRUTH_NO, TRUTH_YES, TRUTH_UNKNOWN } Truth;

/* Whether a line's condition holds. An unknown one keeps both branches, which costs only size. */
static Truth truth_of(Arena *arena, const char *line, ProgramKind kind)
{
    static const struct {
        const char *start;
        bool negates;
    } forms[] = {{"#ifdef ", false},
                 {"#ifndef ", true},
                 {"#if defined(", false},
                 {"#elif defined(", false},
                 {"#elif !defined(", true}};
    static const struct {
        const char *name;
        Truth defined[PROGRAM_KINDS];
    } macros[] = {{"SPR_REAL_MODE", {TRUTH_YES, TRUTH_NO}},
                  {"spr_draw", {TRUTH_YES, TRUTH_NO}},
                  {"SPR_DOS", {TRUTH_YES, TRUTH_UNKNOWN}},
                  {"SPR_DOS32", {TRUTH_NO, TRUTH_UNKNOWN}},
                  {"SPR_RUNS_386", {TRUTH_NO, TRUTH_UNKNOWN}}};
    for (size_t form = 0; form < COUNT_OF(forms) && !strpbrk(line, "&|"); form++) {
        const char *name = word_after(arena, line, forms[form].start);
        for (size_t i = 0; name && i < COUNT_OF(macros); i++) {
            const Truth defined = macros[i].defined[kind];
            if (strcmp(name, macros[i].name) == 0 && defined != TRUTH_UNKNOWN)
                return (defined == TRUTH_YES) != forms[form].negates ? TRUTH_YES : TRUTH_NO;
        }
    }
    return TRUTH_UNKNOWN;
}

const char *code_for(Arena *arena, const EmbeddedFile *file, ProgramKind kind)
{
    /* An open #if: whether its present branch is skipped, and whether the later ones are. */
    typedef struct Branch {
        bool skipped, settled;
    } Branch;
    LIST(Branch) open = {0};
    *LIST_ADD(arena, &open) = (Branch){false, false};
    Buffer code = {.arena = arena};
    const NameList lines = lines_of(arena, without_comments(arena, (const char *)file->text));
    LIST_EACH (const char *, line, lines) {
        const bool opens = text_starts_with(*line, "#if");
        if (opens) {
            const bool outside = open.items[open.count - 1].skipped;
            *LIST_ADD(arena, &open) = (Branch){.settled = outside};
        }
        Branch *branch = &open.items[open.count - 1];
        if (opens || text_starts_with(*line, "#el")) {
            const Truth truth = truth_of(arena, *line, kind);
            branch->skipped = branch->settled || truth == TRUTH_NO;
            branch->settled |= truth == TRUTH_YES;
        } else if (text_starts_with(*line, "#endif")) {
            open.count--;
        } else if (!branch->skipped) {
            buffer_printf(&code, "%s\n", *line);
        }
    }
    return buffer_string(&code);
}

static BlitterName *add_name(Arena *arena, BlitterIndex *index, const char *name)
{
    const size_t number = table_put(&index->numbers, name, index->names.count);
    if (number == index->names.count)
        *LIST_ADD(arena, &index->names) = (BlitterName){0};
    return &index->names.items[number];
}

/*
 * The external name that a line of a source defines, or null. A definition starts in the first
 * column. A source that has a header write its function gives the name in a macro.
 */
static const char *defined_name(Arena *arena, const char *line)
{
    const char *macro = word_after(arena, line, "#define ");
    if (macro) {
        const char *body = line + strlen("#define ") + strlen(macro);
        const char *rest = word_after(arena, body, " spr_");
        return rest && strlen(body) == strlen(" spr_") + strlen(rest) ? body + 1 : NULL;
    }
    if (!strspn(line, word_characters) || text_starts_with(line, "static ") ||
        text_starts_with(line, "extern "))
        return NULL;
    const char *name = strstr(line, "spr_");
    return name && name < line + strcspn(line, "(=") ? word_after(arena, name, "") : NULL;
}

static void index_line(Arena *arena, BlitterIndex *index, const EmbeddedFile *file,
                       const char *line)
{
    if (path_has_ending(file->name, ".c")) {
        const char *name = defined_name(arena, line);
        if (name) {
            BlitterName *known = add_name(arena, index, name);
            *LIST_ADD(arena, &known->definers) = file;
        }
        return;
    }
    const char *macro = word_after(arena, line, "#define ");
    if (!macro)
        return;
    BlitterName *known = add_name(arena, index, macro);
    const NameList used = names_in(arena, line + strlen("#define ") + strlen(macro));
    LIST_EACH (const char *, name, used)
        *LIST_ADD(arena, &known->expansion) = *name;
}

BlitterIndex index_blitter(Arena *arena, ProgramKind kind)
{
    BlitterIndex index = {.numbers = {.arena = arena}};
    for (const EmbeddedFile *file = runtime_files; file->name; file++) {
        if (!is_blitter_file(file))
            continue;
        const NameList lines = lines_of(arena, code_for(arena, file, kind));
        LIST_EACH (const char *, line, lines)
            index_line(arena, &index, file, *line);
    }
    return index;
}

BlitterName find_name(const BlitterIndex *index, const char *name)
{
    size_t number;
    return table_get(&index->numbers, name, &number) ? index->names.items[number]
                                                     : (BlitterName){0};
}
