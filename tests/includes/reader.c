/*
 * Walks the tables of an assembled include as sprc-formats(5) gives them, and compares them with
 * the .spr file. It shares no code with sprc. It prints the boxes and points of three views.
 *
 *     reader TARGET ASSEMBLED BLOB
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition) expect(condition, #condition, __LINE__)

typedef struct File {
    unsigned char bytes[1 << 18];
    size_t size;
} File;

/* The words that assemble.sh puts before the include, and where it places them on an 8-bit CPU. */
enum { BANK_BYTES, MARKS, PAIR, BOX_BODY, POINT_HAND, PHASES, WORDS, ORIGIN = 4096 };
enum { VIEWS, FRAMES, ANIMATIONS = 3, STEPS };
enum { ABSENT, BLANK, PIECES, MASK = 5, XOR, CODE = 9, NONE = 0xFFFF };
enum { Z80_CODE_IN_BLOB = 11 }; /* there, 9 is the 8086's */

static File assembled, blob;
static bool is_68000;
static size_t bank_start;

static void expect(bool holds, const char *text, int line)
{
    if (holds)
        return;
    fprintf(stderr, "reader.c:%d: not so: %s\n", line, text);
    exit(1);
}

static void load(File *file, const char *path)
{
    FILE *in = fopen(path, "rb");
    EXPECT(in != NULL);
    file->size = fread(file->bytes, 1, sizeof file->bytes, in);
    fclose(in);
}

static size_t number(const File *file, size_t at, size_t size, bool big_endian)
{
    size_t value = 0;
    EXPECT(at + size <= file->size && !(big_endian && at % 2));
    for (size_t i = 0; i < size; i++)
        value = value << 8 | file->bytes[at + (big_endian ? i : size - 1 - i)];
    return value;
}

/* ---- The blob ---- */

static size_t field(size_t at, size_t size)
{
    return number(&blob, at, size, false);
}

static size_t block(size_t slot)
{
    return field(20 + 4 * slot, 4);
}

static size_t records(size_t table)
{
    return field(block(0) + 24 + 10 * table + 4, 4);
}

static size_t record(size_t table, size_t index)
{
    const size_t entry = block(0) + 24 + 10 * table;
    return block(field(entry, 4) + index / 1024) + index % 1024 * field(entry + 8, 2);
}

/* ---- The include: each reads a field and steps past it ---- */

static size_t take(size_t *at, size_t size)
{
    *at += size;
    return number(&assembled, *at - size, size, is_68000);
}

static size_t small(size_t *at)
{
    return take(at, is_68000 ? 2 : 1);
}

static size_t address(size_t *at)
{
    const size_t value = take(at, is_68000 ? 4 : 2);
    return !value ? 0 : is_68000 ? bank_start + value : value - ORIGIN;
}

static size_t word_before(size_t index)
{
    return number(&assembled, 2 * index, 2, is_68000);
}

/* Whether the Amiga's blitter does the shifting. */
static bool is_shifted(void)
{
    return is_68000 && word_before(PHASES) == 1;
}

/* ---- Comparing ---- */

static void expect_phases(size_t *at, size_t piece, size_t first_slot)
{
    const size_t phases = field(piece + 10, 2), width = field(piece + 4, 2);
    const size_t pixels = is_68000 ? 16 : 8;
    const size_t alignments = is_shifted() ? 1 : pixels;
    for (size_t alignment = 0; alignment < alignments; alignment++) {
        const size_t phase = alignment * phases / pixels, slot = first_slot + phase;
        const size_t shift = is_shifted() ? pixels : phase * pixels / phases;
        const size_t columns = small(at), payload = address(at);
        EXPECT(columns == (width + shift + pixels - 1) / pixels);
        EXPECT(!payload == !first_slot);
        if (!payload)
            continue;
        const size_t size = field(20 + 4 * field(16, 4) + 2 * slot, 2);
        EXPECT(payload + size <= bank_start + word_before(BANK_BYTES) &&
               !(is_68000 && payload % 2));
        EXPECT(memcmp(assembled.bytes + payload, blob.bytes + block(slot), size) == 0);
    }
}

/* Returns the pixels from one x that it can be drawn at to the next. */
static size_t expect_piece(size_t *at, size_t piece)
{
    const size_t id = field(piece + 8, 1) == Z80_CODE_IN_BLOB ? CODE : field(piece + 8, 1);
    const size_t phases = field(piece + 10, 2);
    const size_t first_slot = field(piece + 12, 4);
    EXPECT(take(at, 2) == field(piece, 2));
    EXPECT(take(at, 2) == field(piece + 2, 2));
    EXPECT(small(at) == field(piece + 6, 2));
    EXPECT(small(at) == id);
    size_t list = address(at);
    expect_phases(&list, piece, first_slot);
    if (id == CODE)
        expect_phases(&list, piece, field(piece + 9, 1) == MASK ? first_slot + phases : 0);
    return is_shifted() ? 1 : (is_68000 ? 16 : 8) / phases;
}

static void expect_view(size_t at, size_t view)
{
    const size_t id = field(view + 8, 1);
    EXPECT(!at == (id == ABSENT));
    if (!at)
        return;
    const size_t count = small(&at), snap = small(&at);
    size_t coarsest = 1;
    EXPECT(count == (id == PIECES ? field(view + 10, 2) : id != BLANK));
    for (size_t i = 0; i < count; i++) {
        const size_t step =
            expect_piece(&at, id == PIECES ? record(VIEWS, field(view + 12, 4) + i) : view);
        coarsest = step > coarsest ? step : coarsest;
    }
    EXPECT(snap + coarsest == (is_68000 ? 0x10000U : 0x100U));
}

static void expect_steps(size_t at, size_t animation)
{
    for (size_t i = 0; i < field(animation + 8, 2); i++) {
        const size_t step = record(STEPS, field(animation + 4, 4) + i);
        for (size_t offset = 0; offset < 6; offset += 2)
            EXPECT(take(&at, 2) == field(step + offset, 2));
    }
    EXPECT(take(&at, 2) == NONE);
    EXPECT(take(&at, 2) == field(animation + 10, 2));
}

static void print_marks(const char *title, size_t view)
{
    size_t entry = bank_start + word_before(MARKS) + view * (is_68000 ? 4 : 2);
    size_t at = address(&entry);
    printf("%s:", title);
    for (size_t name = BOX_BODY; name <= POINT_HAND; name++) {
        EXPECT(take(&at, 2) == word_before(name));
        for (int i = 0; i < 4; i++)
            printf(" %d", (short)take(&at, 2));
        putchar(',');
    }
    EXPECT(take(&at, 2) == NONE);
    putchar('\n');
}

int main(int argc, char **argv)
{
    EXPECT(argc == 4);
    is_68000 = strcmp(argv[1], "amiga") == 0;
    load(&assembled, argv[2]);
    load(&blob, argv[3]);
    /* The 68000's include follows an odd byte, and must align itself. */
    size_t at = bank_start = 2 * (size_t)(WORDS + is_68000);
    EXPECT(assembled.size - (bank_start + word_before(BANK_BYTES)) < 4);
    size_t views = address(&at), animations = address(&at);
    const size_t flip_shift = small(&at);
    EXPECT(flip_shift == field(block(0) + 11, 1));
    EXPECT(small(&at) >= 1);
    EXPECT(records(FRAMES) > 0 && records(ANIMATIONS) > 0);
    for (size_t view = 0; view < records(FRAMES) << flip_shift; view++)
        expect_view(address(&views), record(VIEWS, view));
    for (size_t animation = 0; animation < records(ANIMATIONS); animation++)
        expect_steps(address(&animations), record(ANIMATIONS, animation));
    print_marks("0", 0);
    print_marks("1", 1);
    print_marks("pair", word_before(PAIR) << flip_shift);
    return 0;
}
