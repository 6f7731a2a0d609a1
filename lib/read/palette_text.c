/* Palettes with a colour on each line: GIMP's, JASC's, and plain lists in hex or decimal. */
#include "read/palette.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char spaces[] = " \t", digits[] = "0123456789", hex[] = "0123456789abcdefABCDEF";

typedef struct Lines {
    Work *work;
    Palette *palette;
    Place place;
    char *rest, *line;
} Lines;

/* Moves to the next line that is not blank, and strips the spaces around it. */
static bool next_line(Lines *lines)
{
    while (*lines->rest) {
        char *start = lines->rest + strspn(lines->rest, spaces);
        char *end = start + strcspn(start, "\r\n");
        lines->rest = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != 0);
        lines->place.line++;
        while (end > start && strchr(spaces, end[-1]))
            end--;
        *end = 0;
        lines->line = start;
        if (*start)
            return true;
    }
    return false;
}

static bool starts_in_any_case(const char *text, const char *start)
{
    return strncasecmp(text, start, strlen(start)) == 0;
}

static bool expected(const Lines *lines, const char *what)
{
    int length = 0;
    while (length < 40 &&
           (isprint((unsigned char)lines->line[length]) || lines->line[length] == '\t'))
        length++;
    work_error(lines->work, lines->place, "expected %s, not \"%.*s%s\"", what, length, lines->line,
               lines->line[length] ? "..." : "");
    return work_hint(lines->work, "correct the line, or export the palette again as .gpl");
}

static bool add(const Lines *lines, Colour rgb)
{
    Palette *palette = lines->palette;
    if (palette->count == PALETTE_SIZE) {
        work_error(lines->work, lines->place, "the palette passes the limit of %d colours",
                   PALETTE_SIZE);
        return work_hint(lines->work, "remove the colours from this line on");
    }
    palette->colours[palette->count++] = rgb;
    return true;
}

/* A whole word of digits, up to `most`, and the spaces after it. */
static bool take_number(const char **text, unsigned long most, unsigned *number)
{
    const size_t length = strspn(*text, digits);
    const unsigned long value = strtoul(*text, NULL, 10);
    if (!length || value > most || !strchr(spaces, (*text)[length]))
        return false;
    *number = (unsigned)value;
    *text += length + strspn(*text + length, spaces);
    return true;
}

/* What is clear is for the sheets to say, so an alpha column counts for nothing. */
static bool add_decimal(const Lines *lines, bool named)
{
    const char *text = lines->line;
    unsigned red, green, blue, alpha;
    if (!take_number(&text, 255, &red) || !take_number(&text, 255, &green) ||
        !take_number(&text, 255, &blue) ||
        (!named && *text && (!take_number(&text, 255, &alpha) || *text)))
        return expected(lines, "red, green and blue, each from 0 to 255");
    return add(lines, colour_of(red, green, blue, 0));
}

static bool read_noted_number(const Lines *lines, const char *text, int32_t most, int32_t *noted)
{
    unsigned number;
    if (!take_number(&text, (unsigned long)most, &number) || *text)
        return expected(lines,
                        arena_printf(lines->work->scratch, "a number up to %d at the end", most));
    *noted = (int32_t)number;
    return true;
}

/* Takes the keys from the comments in which sprc writes them. Other comments say nothing. */
static bool read_comment(const Lines *lines)
{
    Palette *palette = lines->palette;
    const char *text = lines->line + strspn(lines->line, "#;/ \t");
    if (starts_in_any_case(text, COLOURS_COMMENT))
        return read_noted_number(lines, text + strlen(COLOURS_COMMENT), PALETTE_SIZE,
                                 &palette->reduced_to);
    if (starts_in_any_case(text, TRANSPARENT_COMMENT))
        return palette->has_transparent =
                   read_noted_number(lines, text + strlen(TRANSPARENT_COMMENT), PALETTE_SIZE - 1,
                                     &palette->transparent);
    if (!starts_in_any_case(text, RESERVE_COMMENT))
        return true;
    char *end;
    const unsigned long first = strtoul(text + strlen(RESERVE_COMMENT), &end, 10);
    const unsigned long last = *end == '-' ? strtoul(end + 1, &end, 10) : PALETTE_SIZE;
    if (*end || first > last || last >= PALETTE_SIZE)
        return expected(lines, "a range, as in \"# " RESERVE_COMMENT "0-15\"");
    palette->reserved_first = (int32_t)first;
    palette->reserved_count = (int32_t)(last - first + 1);
    return true;
}

static bool read_gimp(Lines *lines)
{
    while (next_line(lines)) {
        const char *line = lines->line;
        const bool remark = *line == '#' || starts_in_any_case(line, "name:") ||
                            starts_in_any_case(line, "columns:") ||
                            starts_in_any_case(line, "channels:");
        if (remark ? !read_comment(lines) : !add_decimal(lines, true))
            return false;
    }
    return true;
}

/* Editors often get the count wrong, so the lines decide. */
static bool read_jasc(Lines *lines)
{
    if (next_line(lines) && strcmp(lines->line, "0100") != 0)
        return expected(lines, "the version, 0100");
    if (next_line(lines) && lines->line[strspn(lines->line, digits)])
        return expected(lines, "the number of colours");
    while (next_line(lines))
        if (*lines->line == '#' ? !read_comment(lines) : !add_decimal(lines, false))
            return false;
    return true;
}

/* "#" also starts a colour in hex. */
static bool is_comment(const char *line)
{
    return *line == ';' || starts_in_any_case(line, "//") ||
           (*line == '#' && strchr("# \t", line[1]));
}

/* Eight digits can have their alpha at either end. Only Paint.NET's files say which. */
static bool read_hex(Lines *lines, bool alpha_first)
{
    do {
        const char *text = lines->line;
        if (is_comment(text)) {
            if (!read_comment(lines))
                return false;
            continue;
        }
        text += *text == '#' ? 1 : starts_in_any_case(text, "0x") ? 2 : 0;
        const size_t length = strspn(text, hex);
        if (text[length] || !(length == 6 || (length == 8 && alpha_first)))
            return expected(lines, "a colour as rrggbb");
        if (!add(lines, colour_rgb((Colour)strtoul(text, NULL, 16))))
            return false;
    } while (next_line(lines));
    return true;
}

/* ---- Rows of decimal numbers, with no heading ---- */

enum { RGB_COLUMNS = 3, MOST_COLUMNS = 4 };

/* As in a spreadsheet's file, or an array in C. */
static const char separators[] = " \t,;\"{}()[]";

typedef struct DecimalRow {
    size_t count;
    unsigned long values[MOST_COLUMNS];
    const char *rest; /* such as a comment or the colour's name */
} DecimalRow;

/* A spreadsheet's "#REF!,0,0" is none, since every later colour would move up. */
static bool is_row_comment(const char *line)
{
    return is_comment(line) || (*line == '#' && !strpbrk(line, digits));
}

/* Whether the separators at the start of the text have at most so many commas and semicolons. */
static bool has_few_commas(const char *text, int most)
{
    for (; *text && strchr(separators, *text); text++)
        most -= *text == ',' || *text == ';';
    return most >= 0;
}

/* It stops before the number after an empty cell. */
static DecimalRow split_row(const char *line)
{
    DecimalRow row = {0};
    for (const char *gap = line;;) {
        /* After a colour and a space, a semicolon starts a comment. */
        const bool ends =
            row.count >= RGB_COLUMNS && *gap != ';' && gap[strspn(gap, spaces)] == ';';
        row.rest = ends ? "" : gap + strspn(gap, separators);
        const char *end = row.rest + strspn(row.rest, digits);
        if (end == row.rest || row.count == MOST_COLUMNS || !has_few_commas(gap, row.count > 0) ||
            !(strchr(separators, *end) || strchr("#/", *end)))
            return row;
        row.values[row.count++] = strtoul(row.rest, NULL, 10);
        gap = end;
    }
}

/* The number of colours, or the names of the columns. */
static bool is_row_heading(const char *line)
{
    const DecimalRow row = split_row(line);
    if (row.count)
        return row.count == 1 && strspn(line, digits) <= 3 &&
               (!*row.rest || strchr("#/", *row.rest));
    const char *word = row.rest;
    for (const char *initial = "rgb"; *initial; initial++) {
        if (tolower((unsigned char)*word) != *initial)
            return false;
        word += strcspn(word, separators);
        word += strspn(word, separators);
    }
    return true;
}

/*
 * A fourth column is alpha, unless it varies while the first numbers the rows. Where the first is
 * always 255 instead, either could be alpha. Row 0 is left out of this, as it is often clear.
 */
static bool find_red_column(const Lines *lines, const DecimalRow *rows, size_t count, size_t *red)
{
    bool is_numbered = rows[0].values[0] <= 1, first_is_full = true, last_varies = false;
    for (size_t i = 1; i < count; i++) {
        if (rows[i].count < MOST_COLUMNS)
            return true;
        is_numbered &= rows[i].values[0] == rows[0].values[0] + i;
        first_is_full &= rows[i].values[0] == 255;
        last_varies |= rows[i].values[3] != rows[1].values[3];
    }
    *red = last_varies && is_numbered;
    if (!last_varies || !first_is_full)
        return true;
    work_error(lines->work, place_in(lines->place.file),
               "its first column looks like alpha, not red");
    return work_hint(lines->work, "remove the column of alpha");
}

/* As in JASC's files, the rows decide how many colours there are. */
static bool read_rows(Lines *lines, PaletteDepth *depth)
{
    DecimalRow *rows = ARENA_NEW(lines->work->scratch, DecimalRow, PALETTE_SIZE);
    Palette *palette = lines->palette;
    *depth = DEPTH_BY_VALUES;
    do {
        const DecimalRow row = split_row(lines->line);
        if (is_row_comment(lines->line)) {
            if (!read_comment(lines))
                return false;
        } else if ((row.count || *row.rest) && (palette->count || !is_row_heading(lines->line))) {
            if (row.count < RGB_COLUMNS || strspn(row.rest, "0123456789.-") ||
                (row.values[1] | row.values[2] | row.values[3]) > 255 || row.values[0] > 255)
                return expected(lines, "red, green and blue, each from 0 to 255");
            if (!add(lines, 0))
                return false;
            rows[palette->count - 1] = row;
        }
    } while (next_line(lines));
    size_t red = 0;
    if (!find_red_column(lines, rows, (size_t)palette->count, &red))
        return false;
    for (int32_t i = 0; i < palette->count; i++) {
        const unsigned long *rgb = rows[i].values + red;
        palette->colours[i] = colour_of((unsigned)rgb[0], (unsigned)rgb[1], (unsigned)rgb[2], 0);
        if (rows[i].values[3] > 63)
            *depth = DEPTH_LIKELY_8;
    }
    return true;
}

/* ---- Telling them apart ---- */

/* The first line that is no comment decides. */
static bool has_decimal_rows(Lines lines)
{
    lines.rest = arena_string(lines.work->scratch, lines.rest);
    while (is_row_comment(lines.line) && next_line(&lines))
        continue;
    return split_row(lines.line).count > 1 || is_row_heading(lines.line);
}

bool palette_text_read(Work *work, const char *path, const char *text, Palette *palette,
                       PaletteDepth *depth)
{
    text += starts_in_any_case(text, "\xEF\xBB\xBF") ? 3 : 0;
    Lines lines = {work, palette, place_in(path),
                   arena_text(work->scratch, text, strcspn(text, "\x1A")), NULL};
    if (!next_line(&lines))
        return true;
    if (starts_in_any_case(lines.line, "gimp palette"))
        return read_gimp(&lines);
    if (starts_in_any_case(lines.line, "jasc-pal"))
        return read_jasc(&lines);
    if (path_has_ending(path, ".gpl"))
        return expected(&lines, "the heading GIMP Palette");
    if (has_decimal_rows(lines))
        return read_rows(&lines, depth);
    if (path_has_ending(path, ".pal"))
        return expected(&lines, "the heading JASC-PAL, or red, green and blue in decimal");
    return read_hex(&lines, starts_in_any_case(lines.line + strspn(lines.line, "; "), "paint.net"));
}
