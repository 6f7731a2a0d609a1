/*
 * Shows each view of an assembled include as the chip would, from the machine's documented bytes,
 * and compares it with what the blob draws: chip_reader IMAGE BLOB. chips.sh lays the image out.
 */
#include "base/files.h"
#include "check/canvas.h"

#include <stdio.h>
#include <stdlib.h>

enum { START = 4096, SIDE = 512, CLEAR = -1 };

/* The words that the image starts with. */
enum { VIEWS, SHIFT, PATTERNS, COLOURS, HEIGHT, FIRST_TILE, MAPS, TILES, TILE_COLOURS };

static Bytes image;
static bool high_first;
static int screen[SIDE][SIDE]; /* the origin is in its middle */

static void require(bool holds, const char *fault)
{
    if (holds)
        return;
    (void)fprintf(stderr, "%s\n", fault);
    exit(EXIT_FAILURE);
}

static int byte(int address)
{
    require(address >= START && (size_t)(address - START) < image.size, "a read past the image");
    return image.data[address - START];
}

static int signed_byte(int address)
{
    return (byte(address) ^ 0x80) - 0x80;
}

static int word(int address)
{
    return byte(address + high_first) | byte(address + !high_first) << 8;
}

static int signed_word(int address)
{
    return (word(address) ^ 0x8000) - 0x8000;
}

static int given(int which)
{
    return word(START + 2 * which);
}

static int bit(int address, int x)
{
    return byte(address + x / 8) >> (7 - x % 8) & 1;
}

/* What is shown first is in front. */
static void show(int x, int y, int colour)
{
    require(abs(x) < SIDE / 2 && abs(y) < SIDE / 2, "a pixel off the screen");
    int *pixel = &screen[SIDE / 2 + y][SIDE / 2 + x];
    *pixel = *pixel == CLEAR ? colour : *pixel;
}

static int nes_colour(int tile, int x, int y, int palette)
{
    const int value = bit(tile + y, x) | bit(tile + 8 + y, x) << 1;
    return value ? byte(palette + value) : CLEAR;
}

static void show_nes(int entry)
{
    const int height = given(HEIGHT);
    for (; byte(entry) != 128; entry += 4) {
        const int number = byte(entry + 2), attributes = byte(entry + 3);
        const int tile = height == 8 ? number : (number & 1) * 256 + (number & 0xFE);
        for (int y = 0; y < height; y++)
            for (int x = 0; x < 8; x++)
                show(signed_byte(entry) + (attributes & 0x40 ? 7 - x : x),
                     signed_byte(entry + 1) + (attributes & 0x80 ? height - 1 - y : y),
                     nes_colour(given(PATTERNS) + (tile - given(FIRST_TILE) + y / 8) * 16, x, y % 8,
                                given(COLOURS) + (attributes & 3) * 4));
    }
}

static void show_c64(int view)
{
    for (int entry = view + 1; entry < view + 1 + byte(view) * 8; entry += 8) {
        const int flags = byte(entry + 6), wide = flags >> 1 & 1, tall = flags >> 2 & 1;
        const int colours[] = {CLEAR, byte(given(COLOURS)), byte(entry + 5),
                               byte(given(COLOURS) + 1)};
        for (int y = 0; y < 21 << tall; y++)
            for (int x = 0; x < 24 << wide; x++) {
                const int row = given(PATTERNS) + byte(entry + 4) * 64 + (y >> tall) * 3,
                          dot = x >> wide;
                show(signed_word(entry) + x, signed_word(entry + 2) + y,
                     colours[flags & 1 ? bit(row, dot & ~1) * 2 + bit(row, dot | 1)
                                       : bit(row, dot) * 2]);
            }
    }
}

static int amiga_address(int field)
{
    require(word(field) == 0, "an offset past the image");
    return word(field + 2) ? given(PATTERNS) + word(field + 2) : 0;
}

static void show_amiga(int view)
{
    require(word(view + 2) == 0xFFFF, "a hardware view snaps");
    for (int entry = view + 4; entry < view + 4 + word(view) * 16; entry += 16) {
        const int flags = word(entry + 6), even = amiga_address(entry + 8),
                  odd = amiga_address(entry + 12);
        require(!odd == !(flags & 16), "only an attached entry has an odd channel");
        int pair = odd ? 0 : 3;
        while (pair && !(flags >> pair & 1))
            pair--;
        for (int y = 0; y < word(entry + 4); y++)
            for (int x = 0; x < 16; x++) {
                int value = bit(even + 4 + y * 4, x) | bit(even + 6 + y * 4, x) << 1;
                if (odd)
                    value |= bit(odd + 4 + y * 4, x) << 2 | bit(odd + 6 + y * 4, x) << 3;
                show(signed_word(entry) + x, signed_word(entry + 2) + y,
                     value ? word(given(COLOURS) + 2 * (16 + pair * 4 + value)) : CLEAR);
            }
    }
}

static int character_colour(int row, int x, int own)
{
    const int registers = given(TILE_COLOURS);
    const int colours[] = {CLEAR, byte(registers), byte(registers + 1), own & 7};
    if (byte(registers + 2) && own & 8)
        return colours[bit(row, x & 6) * 2 + bit(row, x | 1)];
    return bit(row, x) ? own : CLEAR;
}

static void show_map(int map, bool nes)
{
    const int columns = byte(map + 2), rows = byte(map + 3), attributes = map + 4 + columns * rows;
    require(!nes || !((byte(map) | byte(map + 1) | columns | rows) & 1), "a map splits an area");
    for (int y = 0; y < rows * 8; y++)
        for (int x = 0; x < columns * 8; x++) {
            const int cell = y / 8 * columns + x / 8, tile = byte(map + 4 + cell);
            show(signed_byte(map) * 8 + x, signed_byte(map + 1) * 8 + y,
                 nes ? nes_colour(given(TILES) + tile * 16, x % 8, y % 8,
                                  given(TILE_COLOURS) +
                                      4 * byte(attributes + y / 16 * columns / 2 + x / 16))
                     : character_colour(given(TILES) + tile * 8 + y % 8, x % 8,
                                        byte(attributes + cell)));
        }
}

/* False if the include has no such view. */
static bool show_view(bool is_nes, int number)
{
    const int view =
        high_first ? amiga_address(given(VIEWS) + 4 * number) : word(given(VIEWS) + 2 * number);
    const int map = given(MAPS) ? word(given(MAPS) + 2 * number) : 0;
    require(!view || !map, "a frame is both sprites and tiles");
    for (int i = 0; i < SIDE * SIDE; i++)
        screen[i / SIDE][i % SIDE] = CLEAR;
    if (map)
        show_map(map, is_nes);
    else if (view)
        (high_first ? show_amiga : is_nes ? show_nes : show_c64)(view);
    return view || map;
}

/* Returns how many pixels show. */
static int compare(const Bank *bank, const Picture *wanted)
{
    int shown = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int x = i % SIDE - SIDE / 2, y = i / SIDE - SIDE / 2;
        const Pixel index = rect_contains(wanted->box, (Rect){x, y, 1, 1})
                                ? picture_row(wanted, y - wanted->box.y)[x - wanted->box.x]
                                : PIXEL_CLEAR;
        require(screen[i / SIDE][i % SIDE] ==
                    (index == PIXEL_CLEAR ? CLEAR : bank->palette.hardware[index]),
                "the include shows another picture than the blob");
        shown += index != PIXEL_CLEAR;
    }
    return shown;
}

int main(int count, char **arguments)
{
    static Arena arena, scratch;
    static Work work = {.arena = &arena, .scratch = &scratch};
    Bytes blob = {0};
    require(count == 3 && file_read(&work, &arena, arguments[1], (Place){0}, &image) &&
                file_read(&work, &arena, arguments[2], (Place){0}, &blob),
            "usage: chip_reader IMAGE BLOB");
    const Bank *bank = bank_open(&work, arguments[2], blob);
    require(bank, "the blob is refused");
    high_first = bank->target == target_named("amiga");
    int shown = 0;
    for (uint32_t frame = 0; frame < bank->frame_count; frame++)
        for (unsigned flip = 0; flip < 1U << given(SHIFT); flip++) {
            const bool stored = show_view(bank->target == target_named("nes"),
                                          (int)((frame << given(SHIFT)) + flip));
            require(stored == bank_view(bank, frame, flip).stored, "the flips differ");
            const Picture wanted = stored ? drawn_picture(&work, bank, frame, flip) : (Picture){0};
            shown += compare(bank, &wanted);
        }
    require(shown > 0, "nothing shows");
    return EXIT_SUCCESS;
}
