#include "base/file_names.h"

#include "base/names.h"
#include "base/system.h"
#include "base/table.h"

#include <string.h>

/* The files whose names make one identifier. */
typedef LIST(size_t) Namesakes;

static Namesakes *group_by_identifier(Arena *arena, const char *const *names, size_t count)
{
    Namesakes *groups = ARENA_NEW(arena, Namesakes, count);
    Table firsts = {.arena = arena};
    for (size_t i = 0; i < count; i++) {
        const char *identifier = name_upper(arena, name_cleaned(arena, names[i]));
        *LIST_ADD(arena, &groups[table_put(&firsts, identifier, i)]) = i;
    }
    return groups;
}

static void enter_folders(Arena *arena, PathList *folders, const char *path)
{
    for (char *rest = arena_string(arena, path); *rest;) {
        char *name = rest;
        rest += strcspn(rest, "/\\");
        if (*rest)
            *rest++ = 0;
        if (strcmp(name, "..") == 0)
            folders->count -= folders->count > 0;
        else if (*name && strcmp(name, ".") != 0)
            *LIST_ADD(arena, folders) = name;
    }
}

/* From the root down. Links are not followed, so that these are the names that the user sees. */
static PathList folders_of(Arena *arena, const char *path)
{
    PathList folders = {0};
    path = system_absolute_path(arena, path);
    enter_folders(arena, &folders, arena_text(arena, path, (size_t)(path_name(path) - path)));
    return folders;
}

static void start_with_folders(Arena *arena, const char *const *paths, Namesakes group,
                               const char **names)
{
    PathList *folders = ARENA_NEW(arena, PathList, group.count);
    size_t shared = SIZE_MAX;
    for (size_t i = 0; i < group.count; i++) {
        folders[i] = folders_of(arena, paths[group.items[i]]);
        size_t alike = 0;
        while (alike < shared && alike < folders[i].count &&
               strcmp(folders[i].items[alike], folders[0].items[alike]) == 0)
            alike++;
        shared = alike;
    }
    for (size_t i = 0; i < group.count; i++) {
        const char **name = &names[group.items[i]];
        for (size_t depth = folders[i].count; depth > shared; depth--)
            *name = arena_printf(arena, "%s_%s", folders[i].items[depth - 1], *name);
    }
}

static void end_with_endings(Arena *arena, const char *const *paths, Namesakes group,
                             const char **names)
{
    bool differ = false;
    LIST_EACH (const size_t, file, group)
        differ |= !path_has_ending(paths[*file], path_ending(paths[group.items[0]]));
    LIST_EACH (const size_t, file, group) {
        const char *ending = path_ending(paths[*file]);
        if (differ && *ending)
            names[*file] = arena_printf(arena, "%s_%s", names[*file], ending + 1);
    }
}

/* An export may be named after its editor's file or its image, as hero.aseprite.json is. */
static const char *own_name(Arena *arena, const char *path)
{
    static const char *const exported[] = {".aseprite", ".ase", ".png", NULL};
    const char *stem = path_stem(arena, path);
    return path_has_ending(path, ".json") && path_has_any_ending(stem, exported)
               ? path_stem(arena, stem)
               : stem;
}

const char **names_of_files(Arena *arena, const char *const *paths, size_t count)
{
    const char **names = ARENA_NEW(arena, const char *, count);
    for (size_t i = 0; i < count; i++)
        names[i] = own_name(arena, paths[i]);
    const Namesakes *groups = group_by_identifier(arena, names, count);
    for (size_t i = 0; i < count; i++)
        if (groups[i].count > 1)
            start_with_folders(arena, paths, groups[i], names);
    groups = group_by_identifier(arena, names, count);
    for (size_t i = 0; i < count; i++)
        end_with_endings(arena, paths, groups[i], names);
    return names;
}
