/* The blitter's sources, with the line ends that DOS compilers expect. */
#include "write/embedded.h"
#include "write/write.h"

void render_runtime(Work *work, const Target *target, const char *folder, OutputFiles *files)
{
    (void)target; /* one set of sources serves every PC screen mode */
    for (const EmbeddedFile *file = blitter_files; file->name; file++) {
        Buffer out = {.arena = work->arena};
        for (const unsigned char *c = file->text; *c; c++) {
            if (*c == '\n')
                buffer_u8(&out, '\r');
            if (*c != '\r')
                buffer_u8(&out, *c);
        }
        *LIST_ADD(work->arena, files) =
            (OutputFile){.path = arena_printf(work->arena, "%s/%s", folder, file->name),
                         .bytes = buffer_bytes(&out)};
    }
}
