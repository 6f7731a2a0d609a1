/* Writes chosen sources as a few files, with each private header's text in place of its name. */
#include "base/text.h"
#include "write/compact/compact.h"

/*
 * The .c files, and the folders that each takes; the first takes all others. A 16-bit compiler
 * allows a file 64 KB of code, which the whole blitter would come near.
 */
static const struct {
    const char *name, *folders[2];
} units[] = {{"sprblit.c", {0}}, {"sprblit2.c", {"pose", "level"}}, {"sprblit3.c", {"scene"}}};

static const char preface[] =
    "/*\n"
    " * Part of a compact blitter, which holds only what one game asked for: see sprblit(3).\n"
    " * To change that, run `sprc runtime` again.\n"
    " */\n";

/* One file that is being written. */
typedef struct Joiner {
    Arena *arena;
    const BlitterChoice *choice;
    Buffer out;
    bool has_real_mode; /* whether 16-bit programs compile what is being added */
    Table seen;         /* the headers that it has */
    Table wanted;       /* the SPR_WANT_ names that its sources have defined */
    Table routines;     /* the lines that start the 8086 routines and the checks that it has */
} Joiner;

static Joiner start_file(Arena *arena, const BlitterChoice *choice)
{
    const Table empty = {.arena = arena};
    Joiner joiner = {arena, choice, {.arena = arena}, true, empty, empty, empty};
    buffer_text(&joiner.out, preface);
    return joiner;
}

/* Adds a key, and says whether it is new. */
static bool claim(Table *table, const char *key)
{
    const size_t count = table->count;
    return table_put(table, key, count) == count;
}

static NameList lines_of_file(Arena *arena, const EmbeddedFile *file)
{
    return lines_of(arena, (const char *)file->text);
}

/* The header that a line includes, or null. */
static const EmbeddedFile *included_by(Arena *arena, const char *line)
{
    const char *stem = word_after(arena, line, "#include \"");
    return stem ? find_blitter_file(arena_printf(arena, "%s.h", stem)) : NULL;
}

/* A header with no guard gives something else to each source that includes it. */
static bool has_guard(const EmbeddedFile *header)
{
    const char *directive = strstr((const char *)header->text, "\n#");
    return directive && text_starts_with(directive, "\n#ifndef ");
}

/*
 * Where a line of a FOLDER86.h starts a routine that is not wanted, or a routine or the checks that
 * the file has already: how many lines that takes. Otherwise 0.
 */
static size_t needless_lines(Joiner *joiner, const char *const *lines)
{
    const char *routine = word_after(joiner->arena, *lines, "#if defined(SPR_WANT_");
    size_t count = 1;
    if (routine) {
        if (table_get(&joiner->wanted, routine, NULL) && claim(&joiner->routines, *lines))
            return 0;
        for (int depth = 1; depth; count++)
            depth +=
                text_starts_with(lines[count], "#if") - text_starts_with(lines[count], "#endif");
        return count;
    }
    if (!text_starts_with(*lines, "struct spr_") || claim(&joiner->routines, *lines))
        return 0;
    while (strcmp(lines[count - 1], "};") != 0)
        count++;
    return count;
}

static void add_header(Joiner *joiner, const EmbeddedFile *header);

// NOLINTNEXTLINE(misc-no-recursion): as deep as the blitter's headers nest
static void add_text(Joiner *joiner, const EmbeddedFile *file)
{
    const NameList lines = lines_of_file(joiner->arena, file);
    for (size_t i = 0; i < lines.count;) {
        const size_t needless = needless_lines(joiner, lines.items + i);
        if (needless) {
            i += needless;
            continue;
        }
        const char *line = lines.items[i++];
        const char *wanted = word_after(joiner->arena, line, "#define SPR_WANT_");
        const EmbeddedFile *header = included_by(joiner->arena, line);
        const bool follows_gap = joiner->out.data[joiner->out.size - 2] == '\n';
        if (wanted)
            claim(&joiner->wanted, wanted);
        if (header)
            add_header(joiner, header);
        else if (*line || !follows_gap)
            buffer_printf(&joiner->out, "%s\n", line);
    }
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the blitter's headers nest
static void mark_seen(Joiner *joiner, const EmbeddedFile *header)
{
    claim(&joiner->seen, header->name);
    const NameList lines = lines_of_file(joiner->arena, header);
    LIST_EACH (const char *, line, lines) {
        const EmbeddedFile *inner = included_by(joiner->arena, *line);
        if (inner && !table_get(&joiner->seen, inner->name, NULL))
            mark_seen(joiner, inner);
    }
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the blitter's headers nest
static void add_header(Joiner *joiner, const EmbeddedFile *header)
{
    if (!joiner->has_real_mode && path_has_ending(header->name, "86.h"))
        return;
    if (has_guard(header) && !claim(&joiner->seen, header->name))
        return;
    if (table_get(&joiner->choice->headers, header->name, NULL)) {
        buffer_printf(&joiner->out, "#include \"%s\"\n", header->name);
        mark_seen(joiner, header);
    } else {
        add_text(joiner, header);
    }
}

/* Adds the guarded headers that a file leads to, here where no #if can hide them from the rest. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as the blitter's headers nest
static void hoist_headers(Joiner *joiner, const EmbeddedFile *file, Table *visited)
{
    const NameList lines = lines_of_file(joiner->arena, file);
    LIST_EACH (const char *, line, lines) {
        const EmbeddedFile *header = included_by(joiner->arena, *line);
        if (!header || !claim(visited, header->name))
            continue;
        if (!table_get(&joiner->choice->headers, header->name, NULL))
            hoist_headers(joiner, header, visited);
        if (has_guard(header))
            add_header(joiner, header);
    }
}

static bool is_chosen(const BlitterChoice *choice, ProgramKind kind, const EmbeddedFile *source)
{
    return table_get(&choice->kinds[kind].sources, source->name, NULL);
}

/* Only the kinds of program that need a source compile it, and its macros end with it. */
static void add_source(Joiner *joiner, const EmbeddedFile *source)
{
    buffer_printf(&joiner->out, "\n/* ======== %s ======== */\n", source->name);
    joiner->has_real_mode = is_chosen(joiner->choice, PROGRAM_REAL_MODE, source);
    const bool for_both =
        joiner->has_real_mode && is_chosen(joiner->choice, PROGRAM_PORTABLE, source);
    if (!for_both)
        buffer_printf(&joiner->out, "#%s SPR_REAL_MODE\n",
                      joiner->has_real_mode ? "ifdef" : "ifndef");
    add_text(joiner, source);
    Table macros = {.arena = joiner->arena};
    const NameList lines = lines_of_file(joiner->arena, source);
    LIST_EACH (const char *, line, lines) {
        const char *macro = word_after(joiner->arena, *line, "#define ");
        if (macro && claim(&macros, macro))
            buffer_printf(&joiner->out, "#undef %s\n", macro);
    }
    if (!for_both)
        buffer_text(&joiner->out, "#endif\n");
}

static size_t unit_of(const EmbeddedFile *source)
{
    for (size_t unit = 0; unit < COUNT_OF(units); unit++)
        for (size_t i = 0; i < COUNT_OF(units->folders) && units[unit].folders[i]; i++)
            if (strcmp(units[unit].folders[i], source->folder) == 0)
                return unit;
    return 0;
}

/*
 * A source that defines the function behind a macro first removes the macro. Such sources go last,
 * so that the others still take the macro's shorter way.
 */
static SourceList sources_of(Arena *arena, const BlitterChoice *choice, size_t unit)
{
    SourceList sources = {0};
    for (int last = 0; last < 2; last++)
        for (const EmbeddedFile *file = runtime_files; file->name; file++)
            if ((is_chosen(choice, PROGRAM_REAL_MODE, file) ||
                 is_chosen(choice, PROGRAM_PORTABLE, file)) &&
                unit_of(file) == unit &&
                (strstr((const char *)file->text, "\n#undef spr_") != NULL) == last)
                *LIST_ADD(arena, &sources) = file;
    return sources;
}

static const char *joined_sources(Arena *arena, const BlitterChoice *choice, SourceList sources)
{
    Joiner joiner = start_file(arena, choice);
    Table visited = {.arena = arena};
    buffer_text(&joiner.out, "#define SPR_IN_BLITTER\n");
    LIST_EACH (const char *, macro, choice->macros)
        buffer_printf(&joiner.out, "#undef %s\n#define %s\n", *macro, *macro);
    LIST_EACH (const EmbeddedFile *, source, sources)
        hoist_headers(&joiner, *source, &visited);
    LIST_EACH (const EmbeddedFile *, source, sources)
        add_source(&joiner, *source);
    return buffer_string(&joiner.out);
}

/* What one kind of program lacks is refused in all, so that a game which builds for one builds for
 * each. */
static bool is_left_out(const BlitterChoice *choice, const char *name)
{
    for (ProgramKind kind = 0; kind < PROGRAM_KINDS; kind++) {
        const SourceList definers = find_name(&choice->kinds[kind].index, name).definers;
        LIST_EACH (const EmbeddedFile *, source, definers)
            if (!is_chosen(choice, kind, *source))
                return true;
    }
    return false;
}

/* In brackets, an unknown name can't pass for a function that has no prototype. */
static const char *joined_header(Arena *arena, const BlitterChoice *choice,
                                 const EmbeddedFile *header)
{
    Joiner joiner = start_file(arena, choice);
    add_text(&joiner, header);
    Buffer traps = {.arena = arena};
    const NameList names = names_in(arena, (const char *)header->text);
    LIST_EACH (const char *, name, names)
        if (is_left_out(choice, *name))
            buffer_printf(&traps, "#undef %s\n#define %s (sprc_runtime_left_out_%s)\n", *name,
                          *name, *name);
    if (traps.size)
        buffer_printf(
            &joiner.out,
            "\n/* These were left out. To use one, run `sprc runtime` again, and name the "
            "file that does. */\n#ifndef SPR_IN_BLITTER\n%s#endif\n",
            buffer_string(&traps));
    return buffer_string(&joiner.out);
}

JoinedFiles join_blitter(Arena *arena, const BlitterChoice *choice)
{
    JoinedFiles files = {0};
    for (const EmbeddedFile *file = runtime_files; file->name; file++)
        if (table_get(&choice->headers, file->name, NULL))
            *LIST_ADD(arena, &files) = (JoinedFile){file->name, joined_header(arena, choice, file)};
    for (size_t unit = 0; unit < COUNT_OF(units); unit++) {
        const SourceList sources = sources_of(arena, choice, unit);
        if (sources.count)
            *LIST_ADD(arena, &files) =
                (JoinedFile){units[unit].name, joined_sources(arena, choice, sources)};
    }
    return files;
}

bool is_joined_source(const char *name)
{
    for (size_t unit = 0; unit < COUNT_OF(units); unit++)
        if (strcmp(units[unit].name, name) == 0)
            return true;
    return false;
}
