/* The sources that draw on a target: its own folder of lib/blit, and those that its row names. */
#include "base/table.h"
#include "write/embedded.h"
#include "write/write.h"

#include <string.h>

/* DOS compilers expect CR LF. The home machines' cross-assemblers take LF. */
static OutputFile source_file(Arena *arena, const EmbeddedFile *file, const char *folder)
{
    const bool is_c = path_has_ending(file->name, ".c") || path_has_ending(file->name, ".h");
    Buffer out = {.arena = arena};
    for (const unsigned char *c = file->text; *c; c++) {
        if (*c == '\n' && is_c)
            buffer_u8(&out, '\r');
        if (*c != '\r')
            buffer_u8(&out, *c);
    }
    return (OutputFile){.path = arena_printf(arena, "%s/%s", folder, file->name),
                        .bytes = buffer_bytes(&out),
                        .role = ROLE_RUNTIME};
}

/* A game compiles the whole folder, so what another version wrote and this one lacks must go. */
static void add_retired(Arena *arena, const char *folder, PathList names, OutputFiles *files)
{
    static const char *const endings[] = {".c", ".h", ".asm", ".inc", ".s"};
    Table current = {.arena = arena};
    for (const EmbeddedFile *file = runtime_files; file->name; file++)
        table_put(&current, file->name, 0);
    for (size_t i = 0, found; i < names.count; i++)
        for (size_t e = 0; e < COUNT_OF(endings); e++)
            if (path_has_ending(names.items[i], endings[e]) &&
                !table_get(&current, names.items[i], &found))
                *LIST_ADD(arena, files) =
                    (OutputFile){.path = arena_printf(arena, "%s/%s", folder, names.items[i]),
                                 .role = ROLE_RUNTIME,
                                 .stale = true};
}

/* Whether two targets' runtimes are built on the same first folder, as those of the PC are. */
static bool share_a_core(const Target *a, const Target *b)
{
    return a->runtime[0] && b->runtime[0] && strcmp(a->runtime[0], b->runtime[0]) == 0;
}

/* Whether one of these names is that of a file in the target's own folder. */
static bool was_written(const Target *target, PathList names)
{
    for (const EmbeddedFile *file = runtime_files; file->name; file++)
        if (strcmp(file->folder, target->name) == 0)
            for (size_t i = 0; i < names.count; i++)
                if (strcmp(file->name, names.items[i]) == 0)
                    return true;
    return false;
}

static void add_folders(Table *folders, const Target *target)
{
    table_put(folders, target->name, 0);
    for (size_t i = 0; i < COUNT_OF(target->runtime) && target->runtime[i]; i++)
        table_put(folders, target->runtime[i], 0);
}

/*
 * A folder may serve several targets. Those that share files with this one are written again with
 * it, since their own files would not compile with the shared ones of another version.
 */
void render_runtime(Work *work, const Target *target, const char *folder, OutputFiles *files)
{
    Arena *arena = work->arena;
    const Target *first = target ? target : targets[0];
    const PathList names = folder_names(arena, folder, "");
    Table wanted = {.arena = arena};
    add_folders(&wanted, first);
    for (const Target *const *other = targets; *other; other++)
        if (share_a_core(first, *other) && (!target || was_written(*other, names)))
            add_folders(&wanted, *other);
    size_t found;
    for (const EmbeddedFile *file = runtime_files; file->name; file++)
        if (table_get(&wanted, file->folder, &found) && !path_has_ending(file->name, ".rel"))
            *LIST_ADD(arena, files) = source_file(arena, file, folder);
    add_retired(arena, folder, names, files);
}
