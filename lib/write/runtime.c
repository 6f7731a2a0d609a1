/* The sources that draw on a target: its own folder of lib/blit, and those that its row names. */
#include "write/compact/compact.h"
#include "write/files/authorship.h"

#include <string.h>

/* DOS compilers expect CR LF. The home machines' cross-assemblers take LF. */
static OutputFile source_file(Arena *arena, const char *name, const char *text, const char *folder)
{
    const bool is_c = path_has_ending(name, ".c") || path_has_ending(name, ".h");
    Buffer out = {.arena = arena};
    for (const char *c = text; *c; c++) {
        if (*c == '\n' && is_c)
            buffer_u8(&out, '\r');
        if (*c != '\r')
            buffer_u8(&out, (unsigned char)*c);
    }
    return (OutputFile){.path = arena_printf(arena, "%s/%s", folder, name),
                        .bytes = buffer_bytes(&out),
                        .role = ROLE_RUNTIME};
}

/*
 * A game compiles the whole folder, so what another version wrote and this one lacks must go. So
 * must any file of the PC's blitter that is not being written with the rest of it.
 */
static void add_stale(Arena *arena, const char *folder, PathList names, bool for_pc,
                      OutputFiles *files)
{
    static const char *const endings[] = {".c", ".h", ".asm", ".inc", ".s", NULL};
    Table kept = {.arena = arena};
    LIST_EACH (OutputFile, file, *files)
        table_put(&kept, path_name(file->path), 0);
    for (const EmbeddedFile *file = runtime_files; file->name; file++)
        if (!for_pc || !is_blitter_file(file))
            table_put(&kept, file->name, 0);
    LIST_EACH (const char *, name, names)
        if (path_has_any_ending(*name, endings) && !table_get(&kept, *name, NULL) &&
            (for_pc || !is_joined_source(*name)))
            *LIST_ADD(arena, files) =
                (OutputFile){.path = arena_printf(arena, "%s/%s", folder, *name),
                             .role = ROLE_RUNTIME,
                             .stale = true};
}

/* Fails for a stale source that has to stay, and would define the blitter's names a second time. */
static bool check_leftover(Work *work, const OutputFile *file, bool is_compact)
{
    const char *name = path_name(file->path);
    if (!file->stale || !path_has_ending(name, ".c") ||
        !(is_joined_source(name) || (is_compact && find_blitter_file(name))))
        return true;
    Bytes bytes;
    if (!file_read(work, work->arena, file->path, (Place){0}, &bytes))
        return false;
    Buffer contents = {.arena = work->arena};
    buffer_add(&contents, bytes.data, bytes.size);
    const Authorship author = authorship_of(work, file, &contents);
    /* Beside the whole blitter, a game has always been free to call a file sprblit.c. */
    if (author == AUTHOR_OURS || !bytes.size || (!is_compact && author != AUTHOR_EDITED))
        return true;
    work_error(work, place_in(file->path),
               "this file was changed after sprc wrote it, and would clash with the new blitter");
    return work_hint(work, "move it out of the folder, or write elsewhere");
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
static void add_whole(Arena *arena, const Target *target, const char *folder, PathList names,
                      OutputFiles *files)
{
    const Target *first = target ? target : targets[0];
    Table wanted = {.arena = arena};
    add_folders(&wanted, first);
    for (const Target *const *other = targets; *other; other++)
        if (share_a_core(first, *other) && (!target || was_written(*other, names)))
            add_folders(&wanted, *other);
    size_t found;
    for (const EmbeddedFile *file = runtime_files; file->name; file++)
        if (table_get(&wanted, file->folder, &found) && !path_has_ending(file->name, ".rel"))
            *LIST_ADD(arena, files) =
                source_file(arena, file->name, (const char *)file->text, folder);
}

static bool add_compact(Work *work, const Target *target, PathList parts, const char *folder,
                        OutputFiles *files)
{
    Arena *arena = work->arena;
    if (target && !is_pc_screen(target)) {
        work_error(work, (Place){0}, "only the PC's blitter is written in parts, not that of %s",
                   target->name);
        return work_hint(work, "give the folder alone");
    }
    BlitterChoice choice;
    if (!choose_blitter(work, target, parts, &choice))
        return false;
    const JoinedFiles joined = join_blitter(arena, &choice);
    LIST_EACH (JoinedFile, file, joined)
        *LIST_ADD(arena, files) = source_file(arena, file->name, file->text, folder);
    return true;
}

bool render_runtime(Work *work, const Target *target, PathList parts, const char *folder,
                    OutputFiles *files)
{
    const bool is_compact = parts.count > 0;
    const PathList names = folder_names(work->arena, folder, "");
    if (!is_compact)
        add_whole(work->arena, target, folder, names, files);
    else if (!add_compact(work, target, parts, folder, files))
        return false;
    add_stale(work->arena, folder, names, !target || is_pc_screen(target), files);
    bool clear = true;
    LIST_EACH (OutputFile, file, *files)
        clear &= check_leftover(work, file, is_compact);
    return clear;
}
