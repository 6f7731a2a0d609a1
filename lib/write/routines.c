/*
 * The home machines' routines have one source each, for their CPU's usual assembler. Another one
 * gets that source with a few words changed, if that is enough. Otherwise it gets the routines'
 * bytes, printed from the .rel file that lib/blit/README.md describes.
 */
#include "base/text.h"
#include "write/dialect.h"
#include "write/embedded.h"
#include "write/write.h"

#include <string.h>

/* A line of a .rel file: a kind, a first word, and the rest. Those that it lacks are empty. */
typedef struct RelLine {
    const char *kind, *word, *rest;
} RelLine;

typedef LIST(RelLine) RelLines;

/* Ends the text at a separator, and returns what follows that. */
static char *cut_at(char *text, const char *separator)
{
    char *end = text + strcspn(text, separator);
    const bool goes_on = *end;
    *end = 0;
    return end + goes_on;
}

static RelLines rel_lines(Arena *arena, const Target *target)
{
    const char *name = arena_printf(arena, "%s.rel", target->name);
    RelLines lines = {0};
    for (const EmbeddedFile *file = runtime_files; file->name; file++) {
        if (strcmp(file->name, name) != 0)
            continue;
        for (char *line = arena_string(arena, (const char *)file->text), *next; *line;
             line = next) {
            next = cut_at(line, "\r\n");
            char *word = cut_at(line, " ");
            *LIST_ADD(arena, &lines) = (RelLine){line, word, cut_at(word, " ")};
        }
    }
    return lines;
}

/* The dialect's form for the kinds of line that need no more than that; otherwise null. */
static const char *form_for(Arena *arena, const Dialect *dialect, const char *kind)
{
    const struct {
        const char *kind, *lead, *form;
    } forms[] = {{"byte", dialect->data[1], "@1"},
                 {"word", dialect->data[2], "@1"},
                 {"low", dialect->data[1], dialect->low_byte},
                 {"high", dialect->data[1], dialect->high_byte},
                 {"label", "", dialect->label},
                 {"preset", "", dialect->preset},
                 {"error_if", "", dialect->error_if},
                 {"if_defined", "", dialect->if_defined},
                 {"if_undefined", "", dialect->if_undefined},
                 {"end_if", "", dialect->end_if}};
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (strcmp(kind, forms[i].kind) == 0)
            return arena_printf(arena, "%s%s", forms[i].lead, forms[i].form);
    return NULL;
}

static void add_page_check(const Dialect *dialect, Text *text, const char *address)
{
    Arena *arena = text->out.arena;
    Text low_byte = {{.arena = arena}, "", BREAKS_NEVER};
    TEXT_LINES(&low_byte, dialect->low_byte, address);
    TEXT_LINES(text, dialect->error_if, arena_printf(arena, "0<(%s)", buffer_string(&low_byte.out)),
               arena_printf(arena, "%s must be a multiple of 256", address));
}

static Bytes printed_routines(Arena *arena, const Dialect *dialect, const Target *target,
                              RelLines lines)
{
    Text text = {{.arena = arena}, dialect->line_end, BREAKS_NEVER};
    Table labels = {.arena = arena};
    /* The variables are constants too, and keep their names, as labels do. */
    LIST_EACH (const RelLine, line, lines)
        if (text_starts_with(line->word, "spr_"))
            dialect_note_label(dialect, &labels, line->word);
    TEXT_LINES(
        &text, dialect->comment,
        arena_printf(arena,
                     "The routines of spr%s(3). `sprc runtime --target %s` writes their source.",
                     target->name, target->name));
    LIST_EACH (const RelLine, line, lines) {
        if (!dialect->serves_c && strcmp(line->word, "_spr_calls") == 0)
            break;
        const char *form = form_for(arena, dialect, line->kind);
        if (form)
            TEXT_LINES(&text, form, line->word, line->rest);
        else if (strcmp(line->kind, "constant") == 0 && text_starts_with(line->word, "spr_"))
            TEXT_LINES(&text, dialect->constant, line->word, line->rest);
        else if (strcmp(line->kind, "constant") == 0)
            dialect_constant(dialect, &text, &labels, line->word, line->rest);
        else if (strcmp(line->kind, "comment") == 0)
            TEXT_LINES(&text, dialect->comment,
                       arena_printf(arena, "%s %s", line->word, line->rest));
        else if (strcmp(line->kind, "page") == 0)
            add_page_check(dialect, &text, line->word);
        else if (strcmp(line->kind, "need") == 0)
            dialect_requirement(
                dialect, &text, line->word, true,
                arena_printf(arena,
                             "the routines need %s: build every bank with it, or "
                             "define PREFIX_UNCHECKED before one that your own code draws",
                             line->word));
    }
    return buffer_bytes(&text.out);
}

/* A directive is the first word of a line that starts with spaces. */
static Bytes respelled_source(Arena *arena, const Dialect *dialect, Bytes source)
{
    Buffer out = {.arena = arena};
    for (const char *at = arena_text(arena, (const char *)source.data, source.size); *at;) {
        const size_t indent = strspn(at, " ");
        buffer_add(&out, at, indent);
        at += indent;
        for (const char *const(*pair)[2] = dialect->respellings; indent && **pair; pair++) {
            if (text_starts_with(at, arena_printf(arena, "%s ", (*pair)[0]))) {
                buffer_text(&out, (*pair)[1]);
                at += strlen((*pair)[0]);
            }
        }
        const size_t length = strcspn(at, "\n"), with_end = length + (at[length] != 0);
        buffer_add(&out, at, with_end);
        at += with_end;
    }
    return buffer_bytes(&out);
}

static bool refuse_other_cpu(Work *work, const Target *target, GivenWord assembler)
{
    Buffer suitable = {.arena = work->arena};
    for (const Dialect *dialect = dialects; dialect->name; dialect++)
        if (strcmp(dialect->family, target->assembler) == 0)
            buffer_printf(&suitable, " %s", dialect->name);
    work_error(work, assembler.place, "%s is not an assembler for the CPU of %s", assembler.text,
               target->name);
    return work_hint(work, "give one of:%s", buffer_string(&suitable));
}

bool respell_runtime(Work *work, const Target *target, GivenWord assembler, const char *folder,
                     OutputFiles *files)
{
    Arena *arena = work->arena;
    const Dialect *dialect = dialect_chosen(work, assembler, target->assembler);
    /* The PC's blitter is C, which serves beside any assembler. */
    if (!dialect || !target->addressing || strcmp(dialect->name, target->assembler) == 0)
        return dialect;
    if (strcmp(dialect->family, target->assembler) != 0)
        return refuse_other_cpu(work, target, assembler);
    const RelLines lines = rel_lines(arena, target);
    size_t kept = 0;
    LIST_EACH (OutputFile, file, *files) {
        const bool is_c = path_has_ending(file->path, ".c") || path_has_ending(file->path, ".h");
        if (!is_c && !file->stale && lines.count)
            continue;
        if (!is_c && !file->stale)
            file->bytes = respelled_source(arena, dialect, file->bytes);
        files->items[kept++] = *file;
    }
    files->count = kept;
    if (lines.count)
        *LIST_ADD(arena, files) = (OutputFile){
            .path = arena_printf(arena, "%s/spr%s.%s", folder, target->name, dialect->name),
            .bytes = printed_routines(arena, dialect, target, lines),
            .role = ROLE_RUNTIME};
    return true;
}
