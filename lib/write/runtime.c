/* The sources that draw on a target: its own folder of routines, or else the PC's C blitter. */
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
                        .bytes = buffer_bytes(&out)};
}

void render_runtime(Work *work, const Target *target, const char *folder, OutputFiles *files)
{
    Arena *arena = work->arena;
    const size_t count_before = files->count;
    for (const EmbeddedFile *file = machine_files; file->name; file++)
        if (strcmp(file->folder, target->name) == 0 ||
            (target->family && strcmp(file->folder, target->family) == 0))
            *LIST_ADD(arena, files) = source_file(arena, file, folder, "\n");
    if (files->count > count_before)
        return;
    /* One set serves every PC screen mode. DOS compilers expect these line ends. */
    for (const EmbeddedFile *file = blitter_files; file->name; file++)
        *LIST_ADD(arena, files) = source_file(arena, file, folder, "\r\n");
}
