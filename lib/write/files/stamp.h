/*
 * A stamp is a checksum of a file, kept at the end of that file. It shows that sprc wrote the file,
 * and whether anyone has changed it since.
 */
#ifndef SPRC_WRITE_STAMP_H
#define SPRC_WRITE_STAMP_H

#include "base/buffer.h"

#include <stdbool.h>

typedef enum Stamp { STAMP_ABSENT, STAMP_INTACT, STAMP_BROKEN } Stamp;

/* Of a name, which can be empty, and a text. Either kind of line end gives the same. */
uint32_t text_checksum(const char *name, Bytes text);

/* Adds a last line that is a comment, between `open` and `close`. `close` ends the line. */
Bytes text_stamped(Arena *arena, const char *name, Bytes text, const char *open, const char *close);

/* `text` has a NUL after it, and lines that end in LF alone. */
Stamp text_stamp(Arena *arena, const char *name, Bytes text, const char *open, const char *close);

/* Adds a text chunk and the last chunk to all of a PNG that comes before them. */
Bytes png_stamped(Arena *arena, Bytes start);
Stamp png_stamp(Arena *arena, Bytes png);

#endif
