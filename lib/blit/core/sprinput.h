/* Private: reading a .spr file from start to end, whether it is plain or compressed. */
#ifndef SPRINPUT_H
#define SPRINPUT_H

#include "sprbytes.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct SprInput {
    SprRead read;
    void *source;
    int is_compressed;
    unsigned long left;              /* of the plain file's bytes */
    SprByte start[SPR_FILE_OFFSETS]; /* as the plain file has it */
} SprInput;

/* Judges a file by its first SPR_FILE_OFFSETS bytes, of which `size` are there. */
int spr_check_start(SprData start, unsigned long size);

int spr_read_start(SprInput *input, SprRead read, void *source);

/* Puts the start into `memory`, if that has room for `needed` bytes. */
int spr_place_start(const SprInput *input, SprByte SPR_FAR *memory, unsigned long capacity,
                    unsigned long needed);

/* Reads the next part of the plain file, and says how large it was: even, and at most `room`. */
int spr_read_part(SprInput *input, SprByte SPR_FAR *to, unsigned long room, unsigned *size);

/* After the start: puts the whole plain file into `memory`. */
int spr_read_rest(SprInput *input, SprByte SPR_FAR *memory, unsigned long capacity);

/*
 * Expands the LZ4 block that lies from `first` to `end` of a part to the start of that part.
 * Returns how many bytes it made, or 0 if the block is damaged. Whatever the block holds, it
 * touches nothing outside the first `end` + SPR_LZ4_SLACK bytes.
 */
unsigned spr_expand(SprByte SPR_FAR *part, unsigned first, unsigned end);

/* ---- Files ---- */

/* 16-bit programs ask DOS for them. Any other needs a C library. */
#if defined(SPR_REAL_MODE) || !defined(__STDC_HOSTED__) || __STDC_HOSTED__
#define SPR_HAS_FILES
#endif

typedef struct SprFile {
    int is_open;
    unsigned handle; /* DOS's */
    void *stream;    /* or the C library's */
} SprFile;

int spr_open_file(SprFile *file, const char *path);

/* An SprRead, whose source is an SprFile. */
unsigned spr_read_file(void *file, SprByte SPR_FAR *to, unsigned count);

void spr_close_file(SprFile *file);

#ifdef __cplusplus
}
#endif

#endif
