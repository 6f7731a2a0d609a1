/*
 * The parts of art.c are art_1.c, art_2.c and so on. Where that would take a name out of DOS's 8.3,
 * three characters of a hash stand for the end of the stem: level01.c has lewje_1.c. Merely cutting
 * it short would give level02.c the same parts.
 *
 * Two names can still have one hash, so the parts of an 8.3 file say whose they are.
 */
#include "write/parts.h"

#include "base/names.h"
#include "base/text.h"

#include <errno.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>

#define DIGITS "0123456789"
#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"
#define DOS_NAME_CHARACTERS DIGITS SMALL_LETTERS "_-!#$%&'()@^`{}~"
#define MARK "/* A part of "

enum {
    DOS_STEM = 8,
    KEPT_LETTERS = 2,
    HASH_LETTERS = 3,
    HASHES = 46649, /* the largest prime that three digits in base 36 can hold */
    HASH_RADIX = 131,
    MARK_REACH = 256 /* the mark lies within so many bytes of the start */
};

/* ---- Names ---- */

static bool suits_dos(Arena *arena, const char *path)
{
    const char *stem = name_lower(arena, path_stem(arena, path));
    return strlen(stem) <= DOS_STEM && !stem[strspn(stem, DOS_NAME_CHARACTERS)];
}

/* Stems that differ in only one character, or in two neighbours, never get the same. */
static const char *stem_hash(Arena *arena, const char *stem)
{
    static const char digits[] = DIGITS SMALL_LETTERS;
    char *text = ARENA_NEW(arena, char, HASH_LETTERS + 1);
    size_t hash = 0;
    for (; *stem; stem++)
        hash = (hash * HASH_RADIX + (uint8_t)*stem) % HASHES;
    for (int i = HASH_LETTERS; i-- > 0; hash /= strlen(digits))
        text[i] = digits[hash % strlen(digits)];
    return text;
}

static const char *in_folder_of(Arena *arena, const char *path, const char *name)
{
    return arena_printf(arena, "%.*s%s", (int)(path_name(path) - path), path, name);
}

static const char *unshortened_path(Arena *arena, const char *main_path, size_t number)
{
    const char *ending = path_ending(main_path);
    return arena_printf(arena, "%.*s_%zu%s", (int)(ending - main_path), main_path, number, ending);
}

static const char *part_path(Arena *arena, const char *main_path, size_t number)
{
    const char *stem = path_stem(arena, main_path), *ending = path_ending(main_path);
    const char *suffix = arena_printf(arena, "_%zu", number);
    const int room = DOS_STEM - (int)strlen(suffix);
    if (!suits_dos(arena, main_path) || (int)strlen(stem) <= room || room < HASH_LETTERS)
        return unshortened_path(arena, main_path, number);
    const char *hash = stem_hash(arena, name_lower(arena, stem));
    return in_folder_of(
        arena, main_path,
        arena_printf(arena, "%.*s%s%s%s", min32(KEPT_LETTERS, room - HASH_LETTERS), stem,
                     strcmp(ending, ".C") == 0 ? name_upper(arena, hash) : hash, suffix, ending));
}

/* ---- Whose a part is ---- */

/* No character of an 8.3 name can end a comment. */
const char *part_mark(Arena *arena, const char *main_path)
{
    return suits_dos(arena, main_path) ? arena_printf(arena, MARK "%s */", path_name(main_path))
                                       : NULL;
}

static bool is_plain_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

/* The main file of another bank, if that is still there and the file at `path` is its part. */
static const char *other_owner(Work *work, const char *main_path, const char *path)
{
    Arena *arena = work->arena;
    if (!is_plain_file(path))
        return NULL;
    char start[MARK_REACH] = {0};
    FILE *file = file_open(work->scratch, path);
    if (!file && errno == ENOMEM)
        arena_fail(arena);
    const char *mark = file && fread(start, 1, sizeof start - 1, file) ? strstr(start, MARK) : NULL;
    arena_clear(work->scratch);
    if (!mark)
        return NULL;
    const char *name = mark + strlen(MARK);
    const char *owner = in_folder_of(arena, path, arena_text(arena, name, strcspn(name, " ")));
    return is_plain_file(owner) && !paths_are_one_file(arena, owner, main_path) ? owner : NULL;
}

/* ---- Adding and removing ---- */

void add_part(const Rendering *rendering, const char *main_path, size_t number, Bytes text)
{
    Work *work = rendering->work;
    const char *path = part_path(work->arena, main_path, number);
    const char *owner = other_owner(work, main_path, path);
    if (owner) {
        work_error(work, place_in(path), "%s and %s would both have a part of this name", owner,
                   main_path);
        work_hint(work, "give one of them another name or folder");
    }
    *LIST_ADD(work->arena, rendering->files) = (OutputFile){path, text, .role = ROLE_SPLIT_PART};
}

/* It looks through the folder, so that a part that was deleted doesn't hide those after it. */
void add_stale_parts(Work *work, const char *main_path, OutputFiles *stale)
{
    Arena *arena = work->arena;
    const PathList names = folder_names(arena, in_folder_of(arena, main_path, ""), "");
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i], *suffix = strrchr(name, '_');
        const size_t number = suffix ? strtoul(suffix + 1, NULL, 10) : 0;
        if (!number || !path_has_ending(name, ".c"))
            continue;
        const char *path = part_path(arena, main_path, number);
        /* Up to release 0.3.0, no name was shortened. */
        if (strcasecmp(path_name(path), name) != 0)
            path = unshortened_path(arena, main_path, number);
        if (strcasecmp(path_name(path), name) == 0 && !other_owner(work, main_path, path))
            *LIST_ADD(arena, stale) =
                (OutputFile){.path = path, .role = ROLE_SPLIT_PART, .stale = true};
    }
}
