/* Memory that is freed all at once, so that error paths have nothing to free. */
#ifndef SPRC_BASE_ARENA_H
#define SPRC_BASE_ARENA_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#ifdef __GNUC__
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_or_plain_printf, text, first)))
#ifdef __MINGW32__
#define gnu_or_plain_printf gnu_printf
#else
#define gnu_or_plain_printf printf
#endif
#else
#define PRINTF_LIKE(text, first)
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef struct ArenaChunk ArenaChunk;
typedef struct ArenaCleanup ArenaCleanup;

/* All zero is an empty arena. One thread uses it at a time. */
typedef struct Arena {
    ArenaChunk *chunks;
    ArenaCleanup *cleanups;
    unsigned char *next; /* the free end of the chunk that small requests share */
    size_t left;
    jmp_buf *out_of_memory; /* no call here returns null: it jumps there instead */
} Arena;

/* Zeroed, and aligned for any type. */
void *arena_alloc(Arena *arena, size_t count, size_t size);
#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc(arena, count, sizeof(Type)))

/* Moves an allocation of `old_size` bytes, or null, to a larger one. New bytes are not zeroed. */
void *arena_grow(Arena *arena, void *old, size_t old_size, size_t new_size);

void *arena_copy(Arena *arena, const void *bytes, size_t size);
char *arena_text(Arena *arena, const char *text, size_t length);
char *arena_string(Arena *arena, const char *text); /* null stays null */
char *arena_printf(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *arena_vprintf(Arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/*
 * For something that another library allocates. Store it where the result points, and `release` is
 * called with it when the arena is cleared. Asking first means that a lack of memory can't leak it.
 */
void **arena_add_cleanup(Arena *arena, void (*release)(void *));

/* An arena that can be cleared sooner than its parent, and at the latest is cleared with it. */
Arena *arena_child(Arena *parent);

_Noreturn void arena_fail(const Arena *arena);

/* Hands everything in `from` over to `to`. */
void arena_take_over(Arena *to, Arena *from);

/* Frees everything, and leaves the arena ready for more. */
void arena_clear(Arena *arena);

/* A growing array in an arena. All zero is an empty one. */
#define LIST(Type)              \
    struct {                    \
        Type *items;            \
        size_t count, capacity; \
    }

static inline void *list_make_room(Arena *arena, void *items, size_t count, size_t *capacity,
                                   size_t size)
{
    if (count == *capacity) {
        const size_t larger = count ? count * 2 : 4;
        items = arena_grow(arena, items, count * size, larger * size);
        *capacity = larger;
    }
    memset((char *)items + count * size, 0, size);
    return items;
}

/* Adds a zeroed item, and gives a pointer to it that holds until the next is added. */
#define LIST_ADD(arena, list)                                                               \
    ((list)->items = list_make_room(arena, (list)->items, (list)->count, &(list)->capacity, \
                                    sizeof *(list)->items),                                 \
     &(list)->items[(list)->count++])

/* Points `item` at each in turn. Nothing may be added to the list meanwhile. */
// NOLINTBEGIN(bugprone-macro-parentheses): a declaration can have none
#define LIST_EACH(Type, item, list) \
    for (Type *item = (list).items; (item) && (item) < (list).items + (list).count; (item)++)
// NOLINTEND(bugprone-macro-parentheses)

#endif
