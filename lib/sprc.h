/*
 * libsprc: the sprite compiler as a library. It never prints and never exits.
 *
 *     Sprc *sprc = sprc_new();
 *     const char *inputs[] = {"hero.png"}, *outputs[] = {"hero.h"};
 *     bool done = sprc_set(sprc, "cell", "24x32") && sprc_compile(sprc, inputs, 1) &&
 *                 sprc_write(sprc, &(SprcOutputs){.paths = outputs, .count = 1});
 *     for (size_t i = 0; i < sprc_diagnostic_count(sprc); i++)
 *         puts(sprc_diagnostic(sprc, i)->message);
 *     sprc_free(sprc);
 *
 * A Sprc holds one bank. A call that returns false or null has added a diagnostic. Whatever a call
 * returns lasts until sprc_free, and no call keeps a pointer that it was given.
 */
#ifndef SPRC_H
#define SPRC_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The shared library shows these names and no others. */
#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility push(default)
#endif

typedef struct Sprc Sprc;

const char *sprc_version(void);

/* Null if there is no memory. */
Sprc *sprc_new(void);
void sprc_free(Sprc *sprc);

/* ---- Settings ---- */

/* A key of the spec that is also an option. */
typedef struct SprcOption {
    const char *name;
    const char *value; /* what follows it, as in "WxH"; null for a switch: "true" or "false" */
    const char *help;
} SprcOption;

/* The options in turn, from 0; then null. */
const SprcOption *sprc_option(size_t index);

/* The words that a table offers for a key, such as each "target", in turn; then null. */
const char *sprc_choice(const char *key, size_t index);

/* Replaces a key at the top level of every spec. `value` is written as on the command line. */
bool sprc_set(Sprc *sprc, const char *key, const char *value);

/* 0, the default, is one for each core. The output is the same for any number. */
void sprc_set_threads(Sprc *sprc, int threads);

/*
 * Unless this is set, no call replaces a source, makefile or picture that sprc did not write, or a
 * runtime file or picture that was edited since: it fails, and names each. No call ever replaces an
 * input.
 */
void sprc_set_force(Sprc *sprc, bool force);

/* Of a null-terminated list of words, the one that `word` may be a slip for; or null. */
const char *sprc_suggest(const char *word, const char *const *words);

/* Either call can be null. They come from any of the library's threads, but never two at once. */
typedef struct SprcObserver {
    /* Just before a file is read or looked for, whether or not it is there. */
    void (*reading)(void *context, const char *path);
    /* As sprc_compile goes through each stage, with done < total; at its end, with no stage. */
    void (*progress)(void *context, const char *stage, size_t done, size_t total);
    void *context;
} SprcObserver;

/* `context` is kept, and must last as long as the Sprc. */
void sprc_observe(Sprc *sprc, const SprcObserver *observer);

/*
 * For a program that compiles the same art again and again, as it is edited. A Sprc that is given
 * the cache of earlier ones encodes and checks only what has changed, and makes the very same bytes
 * as without it. The cache holds what the last two builds used, and the last that succeeded; a
 * build ends at sprc_free. It must outlast each Sprc that has it, and only one thread at a time may
 * make calls on those. A new one is null if there is no memory.
 */
typedef struct SprcCache SprcCache;
SprcCache *sprc_cache_new(void);
void sprc_cache_free(SprcCache *cache);
void sprc_set_cache(Sprc *sprc, SprcCache *cache);

/* A JSON Schema of the spec. */
const char *sprc_schema(Sprc *sprc);

/* ---- Getting a bank: one of these, once ---- */

/* Reads specs and images, compiles them, and checks the result against them. */
bool sprc_compile(Sprc *sprc, const char *const *inputs, size_t count);

/* Opens a .spr file. */
bool sprc_open(Sprc *sprc, const char *path);

/* Opens a lone .spr file, which no setting can change, and compiles any other inputs. */
bool sprc_load(Sprc *sprc, const char *const *inputs, size_t count);

/* ---- Using it ---- */

/* Proves that an opened bank draws what these sources show. */
bool sprc_check(Sprc *sprc, const char *const *inputs, size_t count);

typedef struct SprcKind {
    const char *ending; /* as in ".h" */
    bool is_text;
} SprcKind;

/* What sprc_write and sprc_preview can make, in turn; then null. */
const SprcKind *sprc_output_kind(size_t index);
const SprcKind *sprc_preview_kind(size_t index);

/*
 * Whether a path is "-", or "-" and an ending, as in "-.spr". One of a call's outputs, or its
 * depfile, can have such a name. It makes no file: once the call succeeds, sprc_piped has the
 * bytes.
 */
bool sprc_is_piped(const char *path);
const void *sprc_piped(const Sprc *sprc, size_t *size);

typedef enum SprcHeader { SPRC_HEADER_AUTO, SPRC_HEADER_IDS, SPRC_HEADER_DATA } SprcHeader;

typedef struct SprcOutputs {
    const char *const *paths; /* the ending of each says what it holds */
    size_t count;
    SprcHeader header;   /* by default, a header holds the data if no other output does */
    bool split;          /* spreads a .c output over files of under 64 KB of data */
    const char *depfile; /* a make rule that names every file read (.mif: wmake's); or null */
} SprcOutputs;

/*
 * In place of sprc_compile, when the outputs are known. If they are all palettes, it makes only the
 * palette, and the inputs may be those of several banks. Only sprc_write and sprc_summary then
 * serve.
 */
bool sprc_compile_for(Sprc *sprc, const char *const *inputs, size_t count,
                      const SprcOutputs *outputs);

/* Says whether sprc_write knows these outputs, before any work is spent on them. */
bool sprc_accepts(Sprc *sprc, const SprcOutputs *outputs);

/*
 * Writes all of the files, or leaves them all as they were, as does every call that writes. The
 * numbered files that an earlier split of a .c output left over are removed.
 */
bool sprc_write(Sprc *sprc, const SprcOutputs *outputs);

/* Draws every frame into folder/<sprite>_<frame>.png, and removes its own past the last. */
bool sprc_unpack(Sprc *sprc, const char *folder);

/* Draws contact sheets (.png) and pages that play (.html). The first call only vets the names. */
bool sprc_accepts_previews(Sprc *sprc, const char *const *paths, size_t count);
bool sprc_preview(Sprc *sprc, const char *const *paths, size_t count);

/*
 * The same, but a page that is open follows each later call, through a small file beside it:
 * <page>.js. Call it after a failed build too. Whenever it fails, it tries to put the diagnostics
 * on each page, over the pictures that were there.
 */
bool sprc_preview_live(Sprc *sprc, const char *const *paths, size_t count);

/* A few lines on what was compiled; and the bank's contents, as a table or as JSON. */
const char *sprc_summary(Sprc *sprc);
const char *sprc_info(Sprc *sprc, bool json);

/* Writes the blitter's sources for the "target" that is set, or else every PC screen. Needs no
 * bank. */
bool sprc_write_runtime(Sprc *sprc, const char *folder);

/*
 * Writes a compact blitter for the PC, with only what `parts` ask for. Each is the path of a game's
 * C source or header, or a layer, format or screen of sprblit(3). With none, it is the call above.
 */
bool sprc_write_runtime_for(Sprc *sprc, const char *folder, const char *const *parts, size_t count);

/* ---- Diagnostics ---- */

#define SPRC_MAX_DIAGNOSTICS 50

typedef struct SprcPixel {
    int frame, x, y; /* of the first; x and y count from the top left of the sheet */
    size_t count;    /* how many of the sheet's pixels have the same fault */
} SprcPixel;

typedef struct SprcDiagnostic {
    const char *file;  /* or null */
    int line, column;  /* from 1; or 0 */
    const char *place; /* within the file: a key's path, or a frame and pixel; or null */
    const char *message;
    const char *hint;       /* the way out; or null */
    const SprcPixel *pixel; /* for an error about pixels; or null */
} SprcDiagnostic;

size_t sprc_diagnostic_count(const Sprc *sprc);
const SprcDiagnostic *sprc_diagnostic(const Sprc *sprc, size_t index);

/* Whether there were more than SPRC_MAX_DIAGNOSTICS. */
bool sprc_has_more_diagnostics(const Sprc *sprc);

/*
 * Copies each sheet of which sprc_compile refused pixels to folder/<sheet>.marked.png, with all of
 * them marked, and removes its earlier copies of the other sheets. Returns the paths that it wrote,
 * as a null-terminated list that may be empty.
 */
const char *const *sprc_write_marked(Sprc *sprc, const char *folder);

/* ---- Starting a spec ---- */

typedef struct SprcStarter {
    const char *spec;            /* its paths are as given, so it belongs in the working folder */
    const SprcDiagnostic *notes; /* on the keys that it needs in order to build */
    size_t note_count;
} SprcStarter;

/* Writes a spec for these images, with the frames that their pixels suggest. Needs no bank. */
bool sprc_init(Sprc *sprc, const char *const *images, size_t count, SprcStarter *result);

#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
