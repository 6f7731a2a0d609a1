#include "base/arena.h"

#include "base/system.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Larger requests get a chunk each, which can grow in place. Under ASan all do, to be guarded. */
#ifdef __SANITIZE_ADDRESS__
enum { SHARED_CHUNK = 0, LARGEST_SHARED = 0 };
#else
enum { SHARED_CHUNK = 32768, LARGEST_SHARED = 4096 };
#endif

struct ArenaChunk {
    ArenaChunk *next, **link; /* `link` is the pointer that points here */
    max_align_t bytes[];
};

struct ArenaCleanup {
    ArenaCleanup *next;
    void (*release)(void *);
    void *held;
};

void arena_fail(const Arena *arena)
{
    longjmp(*arena->out_of_memory, 1);
}

static void *link_chunk(ArenaChunk *chunk, ArenaChunk **link, ArenaChunk *next)
{
    chunk->next = next;
    chunk->link = link;
    *link = chunk;
    if (next)
        next->link = &chunk->next;
    return chunk->bytes;
}

/* Faulting in small pages would be a third of the time that a large picture or text takes. */
static ArenaChunk *advised(ArenaChunk *chunk, size_t size)
{
    enum { LARGE_PAGE = 2 << 20 };
    if (chunk && size >= LARGE_PAGE)
        system_expect_use(chunk, sizeof *chunk + size);
    return chunk;
}

static void *own_chunk(Arena *arena, ArenaChunk *chunk)
{
    if (!chunk)
        arena_fail(arena);
    return link_chunk(chunk, &arena->chunks, arena->chunks);
}

/* Given a size that it knows is small, GCC uses string instructions, which are slow to start. */
static size_t unbounded(size_t size)
{
    const volatile size_t hidden = size;
    return hidden;
}

void *arena_alloc(Arena *arena, size_t count, size_t size)
{
    /* Dividing is slow, and small numbers need none. */
    if ((count | size) > INT16_MAX && size && count > SIZE_MAX / 2 / size)
        arena_fail(arena);
    size = count && size ? count * size : 1;
    if (size > LARGEST_SHARED)
        return own_chunk(arena, advised(calloc(1, sizeof(ArenaChunk) + size), size));
    size = (size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    if (size > arena->left) {
        arena->next = own_chunk(arena, malloc(sizeof(ArenaChunk) + SHARED_CHUNK));
        arena->left = SHARED_CHUNK;
    }
    arena->next += size;
    arena->left -= size;
    return memset(arena->next - size, 0, unbounded(size));
}

void *arena_grow(Arena *arena, void *old, size_t old_size, size_t new_size)
{
    if (old_size <= LARGEST_SHARED) {
        void *moved = arena_alloc(arena, 1, new_size);
        return old_size ? memcpy(moved, old, unbounded(old_size)) : moved;
    }
    ArenaChunk *chunk = (ArenaChunk *)((char *)old - offsetof(ArenaChunk, bytes));
    chunk = advised(realloc(chunk, sizeof *chunk + new_size), new_size);
    if (!chunk)
        arena_fail(arena);
    return link_chunk(chunk, chunk->link, chunk->next);
}

void *arena_copy(Arena *arena, const void *bytes, size_t size)
{
    void *copy = arena_alloc(arena, 1, size);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_text(Arena *arena, const char *text, size_t length)
{
    return memcpy(arena_alloc(arena, 1, length + 1), text, length);
}

char *arena_string(Arena *arena, const char *text)
{
    return text ? arena_text(arena, text, strlen(text)) : NULL;
}

char *arena_vprintf(Arena *arena, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, again) + 1;
    va_end(again);
    char *text = arena_alloc(arena, 1, size);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *arena_printf(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vprintf(arena, format, arguments);
    va_end(arguments);
    return text;
}

void **arena_add_cleanup(Arena *arena, void (*release)(void *))
{
    ArenaCleanup *cleanup = ARENA_NEW(arena, ArenaCleanup, 1);
    *cleanup = (ArenaCleanup){.next = arena->cleanups, .release = release};
    arena->cleanups = cleanup;
    return &cleanup->held;
}

static void clear_held(void *arena)
{
    arena_clear(arena);
}

Arena *arena_child(Arena *parent)
{
    Arena *inner = ARENA_NEW(parent, Arena, 1);
    inner->out_of_memory = parent->out_of_memory;
    *arena_add_cleanup(parent, clear_held) = inner;
    return inner;
}

void arena_take_over(Arena *to, Arena *from)
{
    for (ArenaChunk *chunk = from->chunks, *next; chunk; chunk = next) {
        next = chunk->next;
        link_chunk(chunk, &to->chunks, to->chunks);
    }
    ArenaCleanup **last = &from->cleanups;
    while (*last)
        last = &(*last)->next;
    *last = to->cleanups;
    to->cleanups = from->cleanups;
    *from = (Arena){.out_of_memory = from->out_of_memory};
}

void arena_clear(Arena *arena)
{
    for (const ArenaCleanup *cleanup = arena->cleanups; cleanup; cleanup = cleanup->next)
        if (cleanup->held)
            cleanup->release(cleanup->held);
    for (ArenaChunk *chunk = arena->chunks, *next; chunk; chunk = next) {
        next = chunk->next;
        free(chunk);
    }
    *arena = (Arena){.out_of_memory = arena->out_of_memory};
}
