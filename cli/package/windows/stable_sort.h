/*
 * libimagequant is compiled with this as its qsort. Its palettes depend on the order of ties, which
 * glibc's qsort keeps and Windows' does not. It sorts at most 256 items.
 */
#include <stdlib.h>

static inline void stable_sort(void *items, size_t count, size_t size,
                               int (*compare)(const void *, const void *))
{
    char *const first = items;
    for (size_t i = 1; i < count; i++) {
        for (char *at = first + i * size; at > first && compare(at - size, at) > 0; at -= size) {
            for (char *byte = at; byte < at + size; byte++) {
                const char moved = *byte;
                *byte = *(byte - size);
                *(byte - size) = moved;
            }
        }
    }
}

#define qsort stable_sort /* NOLINT(readability-identifier-naming) */
