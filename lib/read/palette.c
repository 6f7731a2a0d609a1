/* Tells the kinds of palette file apart, and reads those that are not text. */
#include "read/palette.h"

#include "read/art/art.h"

#include <string.h>

enum { RAW_BYTES = PALETTE_SIZE * 3, ACT_BYTES = RAW_BYTES + 4 };

/* An NES emulator's. The longer kind repeats the colours for each setting of the emphasis bits. */
enum {
    EMULATOR_COLOURS = 64,
    EMULATOR_BYTES = EMULATOR_COLOURS * 3,
    EMPHASIS_BYTES = EMULATOR_BYTES * 8
};

typedef struct PaletteFile {
    const char *path;
    Place named_at;
    Bytes bytes;
    const KeyValue *bits; /* "palette-bits", until a file has taken it */
    PaletteDepth depth;
} PaletteFile;

static bool has_at(Bytes bytes, size_t offset, const char *signature)
{
    return bytes.size >= offset + strlen(signature) &&
           memcmp(bytes.data + offset, signature, strlen(signature)) == 0;
}

static bool take_colours(Work *work, const PaletteFile *file, const uint8_t *rgb, size_t count,
                         size_t stride, Palette *palette)
{
    if (count > PALETTE_SIZE) {
        work_error(work, place_in(file->path), "its %zu colours pass the limit of %d", count,
                   PALETTE_SIZE);
        return work_hint(work, "export the palette again as .gpl, with fewer");
    }
    for (size_t i = 0; i < count; i++, rgb += stride)
        palette->colours[palette->count++] = colour_of(rgb[0], rgb[1], rgb[2], 0);
    return true;
}

/* Unless "palette-bits" says, a palette with no value over 63 has the VGA's 6 bits. */
static bool settle_depth(Work *work, PaletteFile *file, Palette *palette)
{
    if (file->depth == DEPTH_8)
        return true;
    int32_t bright = 0;
    while (bright < palette->count && !(palette->colours[bright] & 0xC0C0C0))
        bright++;
    palette->six_bits = file->bits ? file->bits->x == 6
                                   : bright == palette->count && file->depth == DEPTH_BY_VALUES;
    file->bits = NULL;
    if (palette->six_bits && bright < palette->count) {
        work_error(work, place_in(file->path), "entry %d has a value over 63, so it is not 6-bit",
                   bright);
        return work_hint(work, "remove \"palette-bits\"");
    }
    for (int32_t i = 0; palette->six_bits && i < palette->count; i++)
        palette->colours[i] = colour_from_dac(palette->colours[i]);
    return true;
}

/* After the colours come their count and a transparent index, which editors fill in at random. */
static bool read_act(Work *work, const PaletteFile *file, Palette *palette)
{
    const uint8_t *tail = file->bytes.data + RAW_BYTES;
    const size_t count = (size_t)tail[0] << 8 | tail[1];
    if (!take_colours(work, file, file->bytes.data, count ? count : PALETTE_SIZE, 3, palette))
        return false;
    /* The reserve can lie past the count. */
    for (int32_t i = 0; i < PALETTE_SIZE; i++) {
        const uint8_t *rgb = file->bytes.data + (size_t)i * 3;
        if (colour_of(rgb[0], rgb[1], rgb[2], 0) != RESERVED_COLOUR)
            continue;
        if (!palette->reserved_count)
            palette->reserved_first = i;
        palette->reserved_count = i - palette->reserved_first + 1;
        palette->colours[i] = 0;
    }
    return true;
}

/* The chunk "data" has a length, a version, a count, and four bytes for each colour. */
static bool read_riff(Work *work, const PaletteFile *file, Palette *palette)
{
    enum { CHUNK = 12, COUNT = 22, COLOURS = 24 };
    const Bytes bytes = file->bytes;
    if (bytes.size >= COLOURS && has_at(bytes, CHUNK, "data")) {
        const size_t count = bytes.data[COUNT] | (size_t)bytes.data[COUNT + 1] << 8;
        if (bytes.size >= COLOURS + count * 4)
            return take_colours(work, file, bytes.data + COLOURS, count, 4, palette);
    }
    work_error(work, place_in(file->path),
               "this RIFF palette is cut short, or starts with no colours");
    return work_hint(work, "export the palette again as .gpl");
}

static bool read_from_art(Work *work, const PaletteFile *file, Model *model)
{
    Art art = {.path = file->path, .named_at = file->named_at, .is_for_palette = true};
    if (!art_read(work, &art))
        return false;
    for (size_t i = 0; i < art.images.count; i++)
        *LIST_ADD(work->arena, &model->files) = art.images.items[i];
    const Sheet *sheet = art.sheet;
    for (size_t i = 0; !sheet && i < art.frames.count; i++)
        sheet = art.frames.items[i].sheet;
    if (!sheet || !sheet->indexed) {
        work_error(work, place_in(file->path), "this image has no palette");
        return work_hint(work, "save it in indexed mode");
    }
    Palette *palette = &model->palette;
    palette->count = min32((int32_t)sheet->colours.count, PALETTE_SIZE);
    for (int32_t i = 0; i < palette->count; i++)
        palette->colours[i] = colour_rgb(sheet->colours.items[i]);
    return true;
}

/* A raw palette can have any bytes, but a useful one has a low value, which text would not. */
static bool is_text(Bytes bytes)
{
    const bool dos_end = bytes.size && bytes.data[bytes.size - 1] == 0x1A;
    for (size_t i = 0; i < bytes.size - dos_end; i++)
        if (bytes.data[i] < ' ' && (!bytes.data[i] || !strchr("\t\r\n", bytes.data[i])))
            return false;
    return true;
}

static bool read_by_kind(Work *work, PaletteFile *file, Model *model)
{
    static const char *const art[] = {".png", ".pcx",  ".bmp", ".gif",      ".lbm",  ".iff",
                                      ".bbm", ".ilbm", ".ase", ".aseprite", ".json", NULL};
    static const char *const binary[] = {".act", ".dac", ".raw", NULL};
    static const char *const text[] = {".gpl", ".hex", ".txt", ".csv", NULL};
    const Bytes bytes = file->bytes;
    const char *path = file->path;
    Palette *palette = &model->palette;
    const bool raw_size = bytes.size == RAW_BYTES || bytes.size == ACT_BYTES;
    if (has_at(bytes, 0, "RIFF") && has_at(bytes, 8, "PAL "))
        return read_riff(work, file, palette);
    if (has_at(bytes, 0, "ASEF")) {
        work_error(work, place_in(path), "this file holds Adobe swatches, which have no indices");
        return work_hint(work, "export the palette as .act or .gpl");
    }
    if (has_at(bytes, 0, "\x89PNG") || has_at(bytes, 0, "FORM") || path_has_any_ending(path, art))
        return read_from_art(work, file, model);
    if (is_text(bytes) && !(raw_size && path_has_any_ending(path, binary)))
        return palette_text_read(work, path, (const char *)bytes.data, palette, &file->depth);
    const bool wide = has_at(bytes, 0, "\xFF\xFE") || has_at(bytes, 0, "\xFE\xFF");
    if (path_has_any_ending(path, text) ||
        (wide && bytes.size > 3 && bytes.data[2] + bytes.data[3] == 'J')) {
        work_error(work, place_in(path), "this palette is %s",
                   wide ? "in UTF-16" : "not plain text");
        return work_hint(work, "save it as UTF-8");
    }
    if (bytes.size == EMULATOR_BYTES || bytes.size == EMPHASIS_BYTES)
        return take_colours(work, file, bytes.data, EMULATOR_COLOURS, 3, palette);
    if (bytes.size == ACT_BYTES)
        return read_act(work, file, palette);
    if (bytes.size == RAW_BYTES) {
        file->depth = path_has_ending(path, ".act") ? DEPTH_LIKELY_8 : DEPTH_BY_VALUES;
        return take_colours(work, file, bytes.data, PALETTE_SIZE, 3, palette);
    }
    work_error(work, place_in(path),
               "this is no palette that sprc reads: it is not text, and has "
               "%zu bytes where a raw one has %d, and an NES emulator's %d or %d",
               bytes.size, RAW_BYTES, EMULATOR_BYTES, EMPHASIS_BYTES);
    return work_hint(work, "export it as .gpl, JASC .pal, .act, .hex or an indexed PNG");
}

static bool read_file(Work *work, Json name, PaletteFile *file, Model *model)
{
    if (!json_path(work, name, &file->path))
        return false;
    *LIST_ADD(work->arena, &model->files) = file->path;
    if (!file_read(work, work->arena, file->path, file->named_at, &file->bytes) ||
        !read_by_kind(work, file, model) || !settle_depth(work, file, &model->palette))
        return false;
    if (model->palette.count)
        return true;
    work_error(work, place_in(file->path), "this palette has no colours");
    return work_hint(work, "export it again, or leave \"palette\" out to take the art's colours");
}

/* ---- Mode 13h's own: the CGA's 16 colours, 16 greys, nine wheels of 24 hues, and 8 blacks ---- */

enum { HUES = 24, LEVELS = 5 };

static const uint8_t greys[] = {0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63};

/* Three brightnesses, each in three saturations: the levels that a channel steps through. */
static const uint8_t wheels[][LEVELS] = {
    {0, 16, 31, 47, 63}, {31, 39, 47, 55, 63}, {45, 49, 54, 58, 63},
    {0, 7, 14, 21, 28},  {14, 17, 21, 24, 28}, {20, 22, 24, 26, 28},
    {0, 4, 8, 12, 16},   {8, 10, 12, 14, 16},  {11, 12, 13, 15, 16}};

static void add_dac(Palette *palette, unsigned red, unsigned green, unsigned blue)
{
    palette->colours[palette->count++] = colour_from_dac(colour_of(red, green, blue, 0));
}

/* Round a wheel, a channel rises for 4 hues, stays up for 8, falls for 4 and stays down. */
static unsigned level_at(const uint8_t *levels, int32_t hue)
{
    hue %= HUES;
    return levels[max32(0, min32(LEVELS - 1, min32(hue, 16 - hue)))];
}

static void palette_of_vga(Palette *palette)
{
    for (unsigned i = 0; i < 16; i++)
        palette->colours[palette->count++] = ibm_colour(i);
    for (size_t i = 0; i < COUNT_OF(greys); i++)
        add_dac(palette, greys[i], greys[i], greys[i]);
    for (size_t i = 0; i < COUNT_OF(wheels); i++)
        for (int32_t hue = 0; hue < HUES; hue++)
            add_dac(palette, level_at(wheels[i], hue), level_at(wheels[i], hue + 16),
                    level_at(wheels[i], hue + 8));
    while (palette->count < PALETTE_SIZE)
        add_dac(palette, 0, 0, 0);
    palette->six_bits = true;
}

/* ---- The keys ---- */

static const KeyValue *valid_value(const Settings *bank, KeyId key)
{
    return bank->of[key] && !bank->of[key]->failed ? bank->of[key] : NULL;
}

/* The key can widen the reserve that the palette's file has. */
static void take_reserve(Work *work, const KeyValue *reserve, Palette *palette)
{
    const int32_t first = palette->reserved_first, last = first + palette->reserved_count - 1;
    if (palette->reserved_count && (reserve->x > first || reserve->y < last)) {
        work_error(work, reserve->json.place, "%s reserves %d-%d, which this does not cover",
                   palette->name, first, last);
        work_hint(work, "leave it out, or widen it");
    }
    palette->reserved_first = reserve->x;
    palette->reserved_count = reserve->y - reserve->x + 1;
}

void read_colour_keys(Work *work, const Settings *bank, Model *model)
{
    Palette *palette = &model->palette;
    const KeyValue *name = valid_value(bank, SPEC_PALETTE),
                   *reserve = valid_value(bank, SPEC_RESERVE);
    PaletteFile file = {.bits = valid_value(bank, SPEC_PALETTE_BITS)};
    if (name && strcmp(name->text, "vga") == 0) {
        palette_of_vga(palette);
        palette->name = "the vga palette";
    } else if (name) {
        file.named_at = name->json.place;
        if (!read_file(work, name->json, &file, model)) {
            static const char *const built_in[] = {"vga", NULL};
            if (!file.bytes.data && sprc_suggest(name->text, built_in))
                work_hint_choices(work, name->text, built_in);
            *palette = (Palette){0};
            return;
        }
        palette->name = file.path;
    }
    if (palette->has_transparent && model->transparent.value < 0)
        model->transparent = (GivenNumber){palette->transparent, place_in(palette->name)};
    if (reserve)
        take_reserve(work, reserve, palette);
    if (file.bits) {
        work_error(work, file.bits->json.place,
                   "this is only for a raw palette of %d bytes, or one of decimal rows", RAW_BYTES);
        work_hint(work, "remove it");
    }
}
