/* The sources that draw on a target: its own folder of routines, or else the PC's C blitter. */
#include "base/table.h"
#include "write/embedded.h"
#include "write/write.h"

#include <string.h>

static OutputFile source_file(Arena *arena, const EmbeddedFile *file, const char *folder,
                              const char *line_end)
{
    Buffer out = {.arena = arena};
    for (const unsigned char *c = file->text; *c; c++) {
        if (*c == '\n')
            buffer_text(&out, line_end);
        else if (*c != '\r')
            buffer_u8(&out, *c);
    }
    return (OutputFile){.path = arena_printf(arena, "%s/%s", folder, file->name),
                        .bytes = buffer_bytes(&out),
                        .role = ROLE_RUNTIME};
}

/* A game compiles the whole folder, so what another version wrote and this one lacks must go. */
static void add_retired(Arena *arena, const char *folder, OutputFiles *files)
{
    static const char *const endings[] = {".c", ".h", ".asm", ".inc", ".s"};
    Table current = {.arena = arena};
    for (const EmbeddedFile *file = runtime_files; file->name; file++)
        table_put(&current, file->name, 0);
    const PathList names = folder_names(arena, folder, "");
    for (size_t i = 0, found; i < names.count; i++)
        for (size_t e = 0; e < COUNT_OF(endings); e++)
            if (path_has_ending(names.items[i], endings[e]) &&
                !table_get(&current, names.items[i], &found))
                *LIST_ADD(arena, files) =
                    (OutputFile){.path = arena_printf(arena, "%s/%s", folder, names.items[i]),
                                 .role = ROLE_RUNTIME,
                                 .stale = true};
}

static bool serves_the_pc(const EmbeddedFile *file)
{
    static const char *const folders[] = {"core", "pc",    "linear", "pose", "scene",
                                          "vga",  "modex", "rgbi",   "cga",  "ega"};
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        if (strcmp(file->folder, folders[i]) == 0)
            return true;
    return false;
}

void render_runtime(Work *work, const Target *target, const char *folder, OutputFiles *files)
{
    Arena *arena = work->arena;
    const size_t count_before = files->count;
    for (const EmbeddedFile *file = runtime_files; file->name; file++)
        if (!serves_the_pc(file) && (strcmp(file->folder, target->name) == 0 ||
                                     (target->family && strcmp(file->folder, target->family) == 0)))
            *LIST_ADD(arena, files) = source_file(arena, file, folder, "\n");
    /* One set serves every PC screen mode. DOS compilers expect these line ends. */
    if (files->count == count_before)
        for (const EmbeddedFile *file = runtime_files; file->name; file++)
            if (serves_the_pc(file))
                *LIST_ADD(arena, files) = source_file(arena, file, folder, "\r\n");
    add_retired(arena, folder, files);
}
