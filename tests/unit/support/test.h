/*
 * What every suite includes. A test registers itself, and runs in an empty folder of its own:
 *
 *     TEST(a_flip_stays_in_its_cell)
 *     {
 *         save_art("a.png", art_of("12./3.."));
 *         const Built *built = build("{'sprites': {'a': {'image': 'a.png', 'mirror': 'x'}}}");
 *         assert_draws(built, 0, SPR_FLIP_X, "1,0 21/.3");
 *     }
 */
#ifndef TEST_H
#define TEST_H

#include "bank/bank.h"
#include "runner.h"
#include "sprc.h"

#include <cJSON.h>
#include <string.h>

/* ---- Memory, text and files. All of it lasts until the test ends. ---- */

#define NEW(type, count) ARENA_NEW(&test_arena, type, (size_t)(count))
#define text(...) arena_printf(&test_arena, __VA_ARGS__)

void save(const char *path, Bytes bytes);
void save_text(const char *path, const char *contents);
Bytes load(const char *path); /* with a NUL after it */
bool same_bytes(Bytes a, Bytes b);
int count_files(const char *folder);

void assert_contains(const char *whole, const char *part);

/* The same numbers on every machine, from `least` to `most`. */
void seed_random(int seed);
int random_in(int least, int most);

/* ---- Art ---- */

enum { CLEAR = -1 };

typedef struct Art {
    int width, height;
    int *pixels; /* an index or an RGB, or CLEAR */
} Art;

static inline int *art_at(Art art, int x, int y)
{
    return &art.pixels[(size_t)y * (size_t)art.width + (size_t)x];
}

Art art_filled(int width, int height, int pixel);

/* Rows with "/" between them. "." is clear, and 0-9 and a-z are the indices 0 to 35. */
Art art_of(const char *rows);

/* Runs of up to `longest_run` pixels: clear, of one index, or of many. Index 0 is not used. */
Art art_random(int width, int height, int longest_run);

/* The RGB that save_art gives an index. Each has its own. */
int usual_colour(int index);

/* An indexed PNG, whose index 0 is clear. */
void save_art(const char *path, Art art);

/* An indexed PNG with this palette. `clear` is the index that CLEAR is saved as, or CLEAR. */
void save_indexed(const char *path, Art art, const int *palette, int count, int clear);

/* An RGBA PNG of art that holds RGBs. */
void save_true_colour(const char *path, Art art);

/* ---- PNGs of any kind, written without libpng ---- */

enum { GREY = 0, RGB = 2, INDEXED = 3, GREY_ALPHA = 4, RGBA = 6 };

typedef struct Chunk {
    const char *kind;
    Bytes body;
    bool wrong_crc, after_pixels;
} Chunk;

typedef struct Png {
    int width, height, type, depth;
    bool interlaced;
    const int *samples; /* null leaves the pixels out */
    Chunk chunks[4];
} Png;

#define BYTES(...) ((Bytes){(const uint8_t[]){__VA_ARGS__}, sizeof((uint8_t[]){__VA_ARGS__})})

int png_channels(int type);
Bytes png_bytes(const Png *png);
Bytes png_packed_pixels(const Png *png);
void png_add_chunk(Buffer *out, Chunk chunk);
void add_big_endian(Buffer *out, size_t value);

/* ---- Damage ---- */

/* Cuts the file short at many lengths, and puts it back. */
void assert_cuts_are_refused(const char *path, const char *spec);

/* With up to three bytes changed, from `first` on. */
Bytes damaged_copy(Bytes whole, size_t first);

/* A bank that has been changed, with its size and its checksum put right. */
Bytes resealed(uint8_t *file, size_t size);

/* A copy of a bank in which one byte has this value, resealed. */
Bytes with_byte(Bytes file, const uint8_t *byte, int value);

/* Saves and reads a file of art, and says whether it was read. If not, there must be a hint. */
bool is_read_or_refused(const char *path, Bytes file);

/* ---- Building ---- */

/* Those of vga. */
enum { FORMAT_COUNT = 5 };
extern const char *const format_names[FORMAT_COUNT];

typedef struct Built {
    Sprc *sprc;
    Bytes file;       /* bank.spr */
    const Bank *bank; /* its `opened` runs compiled code, in the interpreter */
} Built;

Sprc *new_sprc(void);
Work *new_work(void);

/* Each of these takes a spec with ' in place of ", and saves it as spec.json. */
void save_spec(const char *spec);
const Built *build(const char *spec);
const char *refusal(const char *spec); /* its diagnostics */

/* A spec whose one sprite, "a", has the image a.png. `keys` are for the top level. */
const char *one_sprite(const char *keys);

/* A line for each: "file: place: message; hint". */
const char *diagnostics(const Sprc *sprc);

bool write_outputs(Sprc *sprc, const char *first, const char *second);

/* Compares a part of `info --json`, such as "sprites.0.frames.1.size", with JSON that has '. */
const cJSON *info_at(const Built *built, const char *path);
void assert_info(const Built *built, const char *path, const char *expected);

/* ---- Drawing ---- */

/* What the blitter draws over `area`, which is measured from the frame's origin. */
Art drawn(const Built *built, unsigned frame, unsigned flip, Rect area);

/* The same in RGBs, for an area whose top left is the origin. */
Art drawn_colours(const Built *built, unsigned frame, int width, int height);

/* `expected` is "x,y rows": all that is drawn, and where its top left is from the origin. */
void assert_draws(const Built *built, unsigned frame, unsigned flip, const char *expected);

void assert_same_art(Art actual, Art expected);

#endif
