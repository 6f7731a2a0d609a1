/* The file that a path which leads nowhere may have been meant for. */
#include "base/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* So that hero.png is not taken for a slip for hero.h. */
static const char *const input_endings[] = {".png", ".aseprite", ".ase", ".pcx", ".json",
                                            ".gpl", ".pal",      ".act", ".hex"};

static void close_folder(void *folder)
{
    closedir(folder);
}

static int by_name(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* Sorted, so that a tie falls the same way on every machine. */
PathList folder_names(Arena *arena, const char *path, const char *except)
{
    PathList names = {0};
    void **held = arena_add_cleanup(arena, close_folder);
    DIR *folder = *held = opendir(*path ? path : ".");
    if (!folder && errno == ENOMEM)
        arena_fail(arena);
    if (!folder)
        return names;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (entry->d_name[0] != '.' && strcmp(entry->d_name, except) != 0)
            *LIST_ADD(arena, &names) = arena_text(arena, entry->d_name, strlen(entry->d_name));
    closedir(folder);
    *held = NULL;
    if (names.count)
        qsort(names.items, names.count, sizeof *names.items, by_name);
    return names;
}

static const char *with_other_ending(Arena *arena, const PathList *names, const char *name)
{
    const char *stem = path_stem(arena, name);
    for (size_t e = 0; e < COUNT_OF(input_endings); e++) {
        for (size_t i = 0; i < names->count; i++) {
            if (!path_has_ending(names->items[i], input_endings[e]))
                continue;
            /* Where endings are hidden, hero.png is easily saved as hero.png.png. */
            const char *other = path_stem(arena, names->items[i]);
            if (strcasecmp(other, stem) == 0 || strcasecmp(other, name) == 0)
                return names->items[i];
        }
    }
    return NULL;
}

static const char *with_other_stem(Arena *arena, const PathList *names, const char *name)
{
    for (size_t i = 0, count = names->count; i < count; i++)
        if (strcasecmp(names->items[i], name) == 0)
            return names->items[i];
    PathList stems = {0}, owners = {0};
    for (size_t i = 0; i < names->count; i++) {
        if (path_has_ending(names->items[i], path_ending(name))) {
            *LIST_ADD(arena, &stems) = path_stem(arena, names->items[i]);
            *LIST_ADD(arena, &owners) = names->items[i];
        }
    }
    *LIST_ADD(arena, &stems) = NULL;
    const char *closest = sprc_suggest(path_stem(arena, name), stems.items);
    for (size_t i = 0; i < owners.count; i++)
        if (stems.items[i] == closest)
            return owners.items[i];
    return NULL;
}

static const char *near_name(Arena *arena, const char *folder, const char *name, const char *except)
{
    const PathList names = folder_names(arena, folder, except);
    const char *respelt = with_other_stem(arena, &names, name);
    if (respelt && strcasecmp(respelt, name) == 0)
        return respelt;
    const char *other = with_other_ending(arena, &names, name);
    return other ? other : respelt;
}

const char *path_suggest(Arena *arena, const char *path, const char *named_in)
{
    const char *found = "";
    for (const char *rest = path; *rest;) {
        const size_t length = strcspn(rest, "/"), slashes = strspn(rest + length, "/");
        const char *name = arena_text(arena, rest, length);
        if (length && access(arena_printf(arena, "%s%s", found, name), F_OK) != 0)
            name = near_name(arena, found, name, named_in ? path_name(named_in) : "");
        if (!name)
            return NULL;
        found = arena_printf(arena, "%s%s%s", found, name, slashes ? "/" : "");
        rest += length + slashes;
    }
    return strcmp(found, path) != 0 && access(found, F_OK) == 0 ? found : NULL;
}
