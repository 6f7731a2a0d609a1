/*
 * Each kind of output has a test. What people go on to edit carries a stamp. Generated sources say
 * in their first line that edits are lost, so that line is enough. The rest have only their shape.
 * Release 0.1.0 stamped nothing, so the tests of stamped kinds also know what it wrote.
 */
#include "write/files/origin.h"

#include "base/limits.h"
#include "blit/core/sprbytes.h"
#include "write/files/stamp.h"
#include "write/png_out.h"

#include <string.h>
#include <strings.h>

#define BANNER GENERATED_BY ". Change the art and build again; edits here are lost."

enum { START = 4096, WHOLE = MAX_FILE_BYTES, RAW_PALETTE_BYTES = PALETTE_SIZE * 3 };

typedef struct Found {
    Work *work;
    const char *name;
    Bytes bytes;
    const char *text; /* the same bytes; in a kind that is text, lines end in LF alone */
} Found;

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static Origin ours_if(bool holds)
{
    return holds ? ORIGIN_OURS : ORIGIN_FOREIGN;
}

static Origin unsure_if(bool holds)
{
    return holds ? ORIGIN_UNSURE : ORIGIN_FOREIGN;
}

/* The banner, and a name that every such file defines and a copy of the banner would not bring. */
static Origin c_origin(const Found *found)
{
    return ours_if(starts_with(found->text, "/* " BANNER " */\n") && strstr(found->text, "_FAR"));
}

static Origin assembler_origin(const Found *found)
{
    return ours_if(starts_with(found->text, "; " BANNER "\n") &&
                   strstr(found->text, "_FRAME_COUNT"));
}

/* A numbered file has arrays alone. With a table of pointers, it is another bank's own output. */
static Origin split_part_origin(const Found *found)
{
    return ours_if(c_origin(found) == ORIGIN_OURS && !strstr(found->text, "*const"));
}

static Origin depfile_origin(const Found *found)
{
    return ours_if(is_our_depfile(found->work->scratch, found->text));
}

static Origin runtime_origin(const Found *found)
{
    return ours_if(is_released_source(text_checksum(found->name, found->bytes)));
}

static Origin png_origin(const Found *found)
{
    const Stamp stamp = png_stamp(found->work->scratch, found->bytes);
    if (stamp == STAMP_ABSENT)
        return ours_if(png_is_from_our_encoder(found->work->scratch, found->bytes));
    return stamp == STAMP_INTACT ? ORIGIN_OURS : ORIGIN_EDITED;
}

/* Later pages name their generator before the title, so one that lost its stamp fails this. */
static Origin page_origin(const Found *found)
{
    static const char end[] = "\n</script>\n</body>\n</html>\n";
    return ours_if(
        starts_with(found->text,
                    "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                    "<title>") &&
        strstr(found->text, " - sprc preview</title>\n") &&
        strstr(found->text, "\nconst PICTURES = [\n") &&
        strcmp(found->text + found->bytes.size - strlen(end), end) == 0);
}

/* Other tools' sprites have this ending too. What is shorter than a header holds no picture. */
static Origin bank_origin(const Found *found)
{
    return starts_with(found->text, SPR_MAGIC) ? ORIGIN_OURS
                                               : unsure_if(found->bytes.size < SPR_FILE_OFFSETS);
}

static Origin gpl_origin(const Found *found)
{
    return ours_if(starts_with(found->text, "GIMP Palette\n# " GENERATED_BY "\n"));
}

static Origin jasc_origin(const Found *found)
{
    return unsure_if(starts_with(found->text, "JASC-PAL\n0100\n"));
}

static Origin hex_origin(const Found *found)
{
    return unsure_if(strspn(found->text, "0123456789abcdef") == 6 && found->text[6] == '\n');
}

static Origin act_origin(const Found *found)
{
    return unsure_if(found->bytes.size == RAW_PALETTE_BYTES + 4);
}

static Origin dac_origin(const Found *found)
{
    bool six_bits = found->bytes.size == RAW_PALETTE_BYTES;
    for (size_t i = 0; six_bits && i < found->bytes.size; i++)
        six_bits = found->bytes.data[i] < 64;
    return unsure_if(six_bits);
}

static Origin raw_origin(const Found *found)
{
    (void)found;
    return ORIGIN_UNSURE;
}

typedef struct OriginTest {
    OutputRole role;
    const char *ending;                   /* null for any */
    Origin (*origin)(const Found *found); /* of a file that has no line for a stamp */
    uint32_t bytes_needed;
    bool is_text;
    const char *open, *close; /* around the stamp's line; null where there is none */
} OriginTest;

/* The first that fits an output is its test. */
static const OriginTest tests[] = {
    {ROLE_RUNTIME, ".c", runtime_origin, WHOLE, true, "/* ", " */"},
    {ROLE_RUNTIME, ".h", runtime_origin, WHOLE, true, "/* ", " */"},
    {ROLE_RUNTIME, NULL, runtime_origin, WHOLE, true, "; ", ""},
    {ROLE_DEPFILE, NULL, depfile_origin, WHOLE, true, NULL, NULL},
    {ROLE_SPLIT_PART, NULL, split_part_origin, WHOLE, true, NULL, NULL},
    {ROLE_BY_ENDING, ".png", png_origin, WHOLE, false, NULL, NULL},
    {ROLE_BY_ENDING, ".html", page_origin, WHOLE, true, "<!-- ", " -->"},
    {ROLE_BY_ENDING, ".c", c_origin, START, true, NULL, NULL},
    {ROLE_BY_ENDING, ".h", c_origin, START, true, NULL, NULL},
    {ROLE_BY_ENDING, ".asm", assembler_origin, START, true, NULL, NULL},
    {ROLE_BY_ENDING, ".inc", assembler_origin, START, true, NULL, NULL},
    {ROLE_BY_ENDING, ".s", assembler_origin, START, true, NULL, NULL},
    {ROLE_BY_ENDING, ".spr", bank_origin, START, false, NULL, NULL},
    {ROLE_BY_ENDING, ".gpl", gpl_origin, WHOLE, true, "# ", ""},
    {ROLE_BY_ENDING, ".pal", jasc_origin, START, true, NULL, NULL},
    {ROLE_BY_ENDING, ".hex", hex_origin, START, true, NULL, NULL},
    {ROLE_BY_ENDING, ".act", act_origin, START, false, NULL, NULL},
    {ROLE_BY_ENDING, ".dac", dac_origin, START, false, NULL, NULL},
    {ROLE_BY_ENDING, NULL, raw_origin, 1, false, NULL, NULL},
};

static const OriginTest *test_for(const OutputFile *file)
{
    const OriginTest *test = tests;
    while (test->role != file->role || (test->ending && !path_has_ending(file->path, test->ending)))
        test++;
    return test;
}

/* A runtime file's checksum covers its name, so that a copy under another is its maker's. */
static const char *stamped_name(const OutputFile *file)
{
    return file->role == ROLE_RUNTIME ? path_name(file->path) : "";
}

Bytes output_stamped(Arena *arena, const OutputFile *file)
{
    const OriginTest *test = test_for(file);
    const Bytes text = file->bytes;
    if (!test->open)
        return text;
    const char *line_end = text.data[text.size - 2] == '\r' ? "\r\n" : "\n";
    return text_stamped(arena, stamped_name(file), text, test->open,
                        arena_printf(arena, "%s%s", test->close, line_end));
}

size_t origin_bytes_needed(const OutputFile *file)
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

Origin origin_of(Work *work, const OutputFile *file, Buffer *contents)
{
    const OriginTest *test = test_for(file);
    if (test->is_text)
        drop_returns(contents);
    const char *text = buffer_string(contents);
    const Found found = {work, stamped_name(file), buffer_bytes(contents), text};
    const Stamp stamp = test->open ? text_stamp(work->scratch, found.name, found.bytes, test->open,
                                                arena_printf(work->scratch, "%s\n", test->close))
                                   : STAMP_ABSENT;
    if (stamp == STAMP_ABSENT)
        return test->origin(&found);
    return stamp == STAMP_INTACT ? ORIGIN_OURS : ORIGIN_EDITED;
}

bool is_name_of_source(const char *path)
{
    static const char *const endings[] = {".c",   ".h",   ".cpp",  ".asm",     ".inc",
                                          ".s",   ".mk",  ".json", ".png",     ".pcx",
                                          ".bmp", ".gif", ".ase",  ".aseprite"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (path_has_ending(path, endings[i]))
            return true;
    return strncasecmp(path_name(path), "makefile", strlen("makefile")) == 0;
}
