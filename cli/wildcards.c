/*
 * Windows' shells leave * and ? to each program. No file's name there can hold either, so every
 * operand that has one is a pattern. It gives what sh would in the C locale, but in any capitals.
 *
 * Windows' own matching won't do: it tries short names too, so that *.ase finds a.aseprite, and its
 * order is the disk's. Nor will the C library's, which would also expand --layers "arm*".
 */
#include "cli.h"

#ifdef _WIN32
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <windows.h>

/* Turns the C library's off. */
int _dowildcard = 0;

/* These last as long as the program. */
typedef struct Operands {
    const char **items;
    size_t count, capacity;
} Operands;

static bool add_operand(Operands *operands, const char *text)
{
    if (operands->count == operands->capacity) {
        operands->capacity = operands->capacity * 2 + 16;
        operands->items = realloc(operands->items, operands->capacity * sizeof *operands->items);
    }
    return operands->items && (operands->items[operands->count++] = strdup(text));
}

static bool matches(const WCHAR *pattern, const WCHAR *name)
{
    if (*name == '.' && (*pattern != '.' || !wcscmp(name, L".") || !wcscmp(name, L"..")))
        return false;
    /* After a mismatch, the last star takes one more character. */
    const WCHAR *after_star = NULL, *taken_by_star = NULL;
    while (*name) {
        if (*pattern == '*') {
            after_star = ++pattern;
            taken_by_star = name;
        } else if (*pattern == '?') {
            pattern++;
            name += IS_SURROGATE_PAIR(name[0], name[1]) ? 2 : 1;
        } else if (CompareStringOrdinal(pattern, 1, name, 1, TRUE) == CSTR_EQUAL) {
            pattern++;
            name++;
        } else if (after_star) {
            pattern = after_star;
            name = ++taken_by_star;
        } else {
            return false;
        }
    }
    return !pattern[wcsspn(pattern, L"*")];
}

/* Expands the first name in the path that has a wildcard, and then the rest. False for no memory.
 */
static bool add_matches(Operands *operands, const char *path)
{
    enum { LONGEST_PATH = 4096, LONGEST_NAME = MAX_PATH * 3 };
    const char *start = strpbrk(path, "*?");
    if (!start)
        return access(path, F_OK) != 0 || add_operand(operands, path);
    const char *rest = start + strcspn(start, "/\\");
    while (start > path && !strchr("/\\:", start[-1]))
        start--;
    const int folder_length = (int)(start - path);
    WCHAR pattern[MAX_PATH] = {0}, everything[LONGEST_PATH] = {0};
    MultiByteToWideChar(CP_ACP, 0, start, (int)(rest - start), pattern, MAX_PATH - 1);
    MultiByteToWideChar(CP_ACP, 0, path, folder_length, everything, LONGEST_PATH - 2);
    WIN32_FIND_DATAW entry;
    const HANDLE search = FindFirstFileW(wcscat(everything, L"*"), &entry);
    if (search == INVALID_HANDLE_VALUE)
        return true;
    bool added = true;
    do {
        char name[LONGEST_NAME], found[LONGEST_PATH];
        WideCharToMultiByte(CP_ACP, 0, entry.cFileName, -1, name, sizeof name, NULL, NULL);
        snprintf(found, sizeof found, "%.*s%s%s", folder_length, path, name, rest);
        /* A name from another system's disk could hold a wildcard itself. */
        if (matches(pattern, entry.cFileName) && !strpbrk(name, "*?"))
            added = add_matches(operands, found);
    } while (added && FindNextFileW(search, &entry));
    FindClose(search);
    return added;
}

static int by_bytes(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool expand_wildcards(Arguments *arguments)
{
    Operands operands = {0};
    for (size_t i = 0; i < arguments->operand_count; i++) {
        const char *operand = arguments->operands[i];
        const size_t first = operands.count;
        if (strpbrk(operand, "*?") && !add_matches(&operands, operand))
            return false;
        if (operands.count == first && !add_operand(&operands, operand))
            return false;
        qsort(operands.items + first, operands.count - first, sizeof *operands.items, by_bytes);
    }
    arguments->operands = operands.items;
    arguments->operand_count = operands.count;
    return true;
}

#else

bool expand_wildcards(Arguments *arguments)
{
    (void)arguments;
    return true;
}

#endif
