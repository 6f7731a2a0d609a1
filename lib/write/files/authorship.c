/*
 * Each kind of output has a test of whether sprc wrote the file that is in its place.
 *
 * Kinds that people go on to edit, such as pictures and runtime sources, carry a stamp. Generated
 * sources say in their first line that edits are lost, so that line is enough. The rest are judged
 * by their layout. Release 0.1.0 stamped nothing, so the tests also know what it wrote.
 */
#include "write/files/authorship.h"

#include "base/limits.h"
#include "base/text.h"
#include "blit/core/sprbytes.h"
#include "model/model.h"
#include "write/files/stamp.h"

#include <strings.h>

enum { START = 4096, WHOLE = MAX_FILE_BYTES, RAW_PALETTE_BYTES = PALETTE_SIZE * 3 };

typedef struct ExistingFile {
    Work *work;
    const char *name;
    Bytes bytes;
    const char *text; /* the same bytes; in a kind that is text, lines end in LF alone */
} ExistingFile;

static Authorship ours_if(bool holds)
{
    return holds ? AUTHOR_OURS : AUTHOR_FOREIGN;
}

static Authorship unsure_if(bool holds)
{
    return holds ? AUTHOR_UNSURE : AUTHOR_FOREIGN;
}

/* The banner alone could have been pasted, so look too for a name that every such file defines. */
static Authorship c_author(const ExistingFile *found)
{
    return ours_if(text_starts_with(found->text, "/* " BANNER " */\n") &&
                   strstr(found->text, "_FAR"));
}

static Authorship assembler_author(const ExistingFile *found)
{
    return ours_if((text_starts_with(found->text, "; " BANNER "\n") ||
                    text_starts_with(found->text, "/* " BANNER " */\n")) &&
                   strstr(found->text, "_FRAME_COUNT"));
}

/* A numbered file has arrays alone. With a table of pointers, it is another bank's own output. */
static Authorship split_part_author(const ExistingFile *found)
{
    return ours_if(c_author(found) == AUTHOR_OURS && !strstr(found->text, "*const"));
}

static Authorship depfile_author(const ExistingFile *found)
{
    return ours_if(is_our_depfile(found->work->scratch, found->text));
}

static Authorship runtime_author(const ExistingFile *found)
{
    return ours_if(is_released_source(text_checksum(found->name, found->bytes)));
}

static Authorship png_author(const ExistingFile *found)
{
    const Stamp stamp = png_stamp(found->work->scratch, found->bytes);
    if (stamp == STAMP_ABSENT)
        return ours_if(is_released_png(found->work->scratch, found->bytes));
    return stamp == STAMP_INTACT ? AUTHOR_OURS : AUTHOR_EDITED;
}

/* Later pages name their generator before the title, so one that lost its stamp fails this. */
static Authorship page_author(const ExistingFile *found)
{
    static const char end[] = "\n</script>\n</body>\n</html>\n";
    return ours_if(text_starts_with(
                       found->text,
                       "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                       "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                       "<title>") &&
                   strstr(found->text, " - sprc preview</title>\n") &&
                   strstr(found->text, "\nconst PICTURES = [\n") &&
                   strcmp(found->text + found->bytes.size - strlen(end), end) == 0);
}

/* sprc has never written a live page's beacon without a stamp. */
static Authorship beacon_author(const ExistingFile *found)
{
    (void)found;
    return AUTHOR_FOREIGN;
}

/* Other tools' sprites have this ending too. What is shorter than a header holds no picture. */
static Authorship bank_author(const ExistingFile *found)
{
    return text_starts_with(found->text, SPR_MAGIC)
               ? AUTHOR_OURS
               : unsure_if(found->bytes.size < SPR_FILE_OFFSETS);
}

/* A compiler's object has this ending too, and so has a 3D model. Ours says so after its name. */
static Authorship omf_author(const ExistingFile *found)
{
    enum { RECORD_HEAD = 3, COMMENT_HEAD = RECORD_HEAD + 2 };
    const Bytes bytes = found->bytes;
    const size_t comment = bytes.size > 1 ? RECORD_HEAD + (size_t)bytes.data[1] + COMMENT_HEAD : 0;
    return ours_if(comment < bytes.size && text_starts_with(found->text + comment, GENERATED_BY));
}

static Authorship gpl_author(const ExistingFile *found)
{
    return ours_if(text_starts_with(found->text, "GIMP Palette\n# " GENERATED_BY "\n"));
}

static Authorship jasc_author(const ExistingFile *found)
{
    return unsure_if(text_starts_with(found->text, "JASC-PAL\n0100\n"));
}

static Authorship hex_author(const ExistingFile *found)
{
    return unsure_if(strspn(found->text, "0123456789abcdef") == 6 && found->text[6] == '\n');
}

static Authorship act_author(const ExistingFile *found)
{
    return unsure_if(found->bytes.size == RAW_PALETTE_BYTES + 4);
}

static Authorship dac_author(const ExistingFile *found)
{
    bool six_bits = found->bytes.size == RAW_PALETTE_BYTES;
    for (size_t i = 0; six_bits && i < found->bytes.size; i++)
        six_bits = found->bytes.data[i] < 64;
    return unsure_if(six_bits);
}

static Authorship raw_author(const ExistingFile *found)
{
    (void)found;
    return AUTHOR_UNSURE;
}

typedef struct AuthorshipTest {
    OutputRole role;
    const char *ending;                              /* null for any */
    Authorship (*author)(const ExistingFile *found); /* of a file that has no line for a stamp */
    uint32_t bytes_needed;
    bool is_text;
    const char *open, *close; /* around the stamp's line; null where there is none */
} AuthorshipTest;

/* The first that fits an output is its test. */
static const AuthorshipTest tests[] = {
    {ROLE_RUNTIME, ".c", runtime_author, WHOLE, true, "/* ", " */"},
    {ROLE_RUNTIME, ".h", runtime_author, WHOLE, true, "/* ", " */"},
    {ROLE_RUNTIME, ".kickassembler", runtime_author, WHOLE, true, "/* ", " */"},
    {ROLE_RUNTIME, NULL, runtime_author, WHOLE, true, "; ", ""},
    {ROLE_DEPFILE, NULL, depfile_author, WHOLE, true, NULL, NULL},
    {ROLE_SPLIT_PART, NULL, split_part_author, WHOLE, true, NULL, NULL},
    {ROLE_BY_ENDING, ".png", png_author, WHOLE, false, NULL, NULL},
    {ROLE_BY_ENDING, ".html", page_author, WHOLE, true, "<!-- ", " -->"},
    {ROLE_BY_ENDING, ".js", beacon_author, START, true, "// ", ""},
    {ROLE_BY_ENDING, ".c", c_author, START, true, NULL, NULL},
    {ROLE_BY_ENDING, ".h", c_author, START, true, NULL, NULL},
    {ROLE_BY_ENDING, ".asm", assembler_author, START, true, NULL, NULL},
    {ROLE_BY_ENDING, ".inc", assembler_author, START, true, NULL, NULL},
    {ROLE_BY_ENDING, ".s", assembler_author, START, true, NULL, NULL},
    {ROLE_BY_ENDING, ".spr", bank_author, START, false, NULL, NULL},
    {ROLE_BY_ENDING, ".obj", omf_author, START, false, NULL, NULL},
    {ROLE_BY_ENDING, ".gpl", gpl_author, WHOLE, true, "# ", ""},
    {ROLE_BY_ENDING, ".pal", jasc_author, START, true, NULL, NULL},
    {ROLE_BY_ENDING, ".hex", hex_author, START, true, NULL, NULL},
    {ROLE_BY_ENDING, ".act", act_author, START, false, NULL, NULL},
    {ROLE_BY_ENDING, ".dac", dac_author, START, false, NULL, NULL},
    {ROLE_BY_ENDING, NULL, raw_author, 1, false, NULL, NULL},
};

static const AuthorshipTest *test_for(const OutputFile *file)
{
    const AuthorshipTest *test = tests;
    while (test->role != file->role || (test->ending && !path_has_ending(file->path, test->ending)))
        test++;
    return test;
}

/* A runtime file's checksum covers its name, so a copy under another name counts as the user's. */
static const char *stamped_name(const OutputFile *file)
{
    return file->role == ROLE_RUNTIME ? path_name(file->path) : "";
}

Bytes output_stamped(Arena *arena, const OutputFile *file)
{
    const AuthorshipTest *test = test_for(file);
    const Bytes text = file->bytes;
    if (!test->open)
        return text;
    const char *line_end = text.data[text.size - 2] == '\r' ? "\r\n" : "\n";
    return text_stamped(arena, stamped_name(file), text, test->open,
                        arena_printf(arena, "%s%s", test->close, line_end));
}

size_t authorship_bytes_needed(const OutputFile *file)
{
    return test_for(file)->bytes_needed;
}

/* Version control can change a text's line ends either way. */
static void drop_returns(Buffer *text)
{
    size_t kept = 0;
    for (size_t i = 0; i < text->size; i++)
        if (text->data[i] != '\r')
            text->data[kept++] = text->data[i];
    text->size = kept;
}

Authorship authorship_of(Work *work, const OutputFile *file, Buffer *contents)
{
    const AuthorshipTest *test = test_for(file);
    if (test->is_text)
        drop_returns(contents);
    const char *text = buffer_string(contents);
    const ExistingFile found = {work, stamped_name(file), buffer_bytes(contents), text};
    const Stamp stamp = test->open ? text_stamp(work->scratch, found.name, found.bytes, test->open,
                                                arena_printf(work->scratch, "%s\n", test->close))
                                   : STAMP_ABSENT;
    if (stamp == STAMP_ABSENT)
        return test->author(&found);
    return stamp == STAMP_INTACT ? AUTHOR_OURS : AUTHOR_EDITED;
}

bool is_name_of_source(const char *path)
{
    static const char *const endings[] = {".c",   ".h",    ".cpp", ".asm",  ".inc", ".s",
                                          ".mk",  ".json", ".png", ".pcx",  ".bmp", ".gif",
                                          ".lbm", ".iff",  ".bbm", ".ilbm", ".ase", ".aseprite",
                                          ".tmx", ".tmj",  ".tsx", ".tsj",  NULL};
    return path_has_any_ending(path, endings) ||
           strncasecmp(path_name(path), "makefile", strlen("makefile")) == 0;
}
