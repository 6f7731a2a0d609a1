/*
 * A compact blitter: only the sources that one game needs, joined into a few files.
 *
 * choose.c picks sources as a linker picks from a library, by the names that each defines and uses.
 * names.c reads those from the text. 16-bit programs and the others use different sources, so the
 * choice is made once for each kind. join.c then writes the files, which serve both.
 */
#ifndef SPRC_WRITE_COMPACT_H
#define SPRC_WRITE_COMPACT_H

#include "base/table.h"
#include "write/embedded.h"
#include "write/write.h"

/* ---- names.c ---- */

/* Whether two targets' runtimes are built on the same first folder, as those of the PC are. */
bool share_a_core(const Target *a, const Target *b);

/* Whether a folder of lib/blit is in the target's runtime. */
bool runtime_has_folder(const Target *target, const char *folder);

/* Whether a target's runtime is the C blitter, and whether a file is part of that. */
bool is_pc_screen(const Target *target);
bool is_blitter_file(const EmbeddedFile *file);

typedef LIST(const char *) NameList;
typedef LIST(const EmbeddedFile *) SourceList;

typedef enum ProgramKind { PROGRAM_REAL_MODE, PROGRAM_PORTABLE, PROGRAM_KINDS } ProgramKind;

/* What the blitter's text says about one identifier, in one kind of program. */
typedef struct BlitterName {
    SourceList definers; /* one, unless an #if that is not understood picks among them */
    NameList expansion;  /* the identifiers in a header's macro of this name */
} BlitterName;

typedef struct BlitterIndex {
    Table numbers; /* from an identifier to its place in `names` */
    LIST(BlitterName) names;
} BlitterIndex;

BlitterIndex index_blitter(Arena *arena, ProgramKind kind);

/* It is empty for a name that is not the blitter's. */
BlitterName find_name(const BlitterIndex *index, const char *name);

/* Null if the blitter has no such file. */
const EmbeddedFile *find_blitter_file(const char *name);

/* A text's lines, without their ends. */
NameList lines_of(Arena *arena, const char *text);

/* The identifiers outside the comments of some C, each once. A header's name keeps its ".h". */
NameList names_in(Arena *arena, const char *text);

/* A file's text, without its comments and what this kind of program never compiles. */
const char *code_for(Arena *arena, const EmbeddedFile *file, ProgramKind kind);

/* What follows `start` in a line, up to the end of that word; or null if it starts otherwise. */
const char *word_after(Arena *arena, const char *line, const char *start);

/* ---- choose.c ---- */

typedef struct KindChoice {
    ProgramKind kind;
    BlitterIndex index;
    Table needed;  /* the names that the game or a chosen source uses */
    Table sources; /* the names of the .c files to join */
} KindChoice;

typedef struct BlitterChoice {
    KindChoice kinds[PROGRAM_KINDS];
    Table headers;   /* the names of those that a game gets */
    NameList macros; /* the switches to define for the sources */
} BlitterChoice;

bool choose_blitter(Work *work, const Target *target, PathList parts, BlitterChoice *choice);

/* ---- join.c ---- */

typedef struct JoinedFile {
    const char *name, *text;
} JoinedFile;

typedef LIST(JoinedFile) JoinedFiles;

JoinedFiles join_blitter(Arena *arena, const BlitterChoice *choice);

/* Whether join_blitter ever gives a .c file this name. */
bool is_joined_source(const char *name);

#endif
