#include "workload.h"

#include "base/buffer.h"
#include "process.h"

#include <png.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COLOURS = 16 };

/* Clear, then the EGA's colours with the CGA's three first, so that both can show them. */
static const uint8_t palette[COLOURS][4] = {
    {0, 0, 0, 0},       {255, 255, 255, 255}, {85, 255, 255, 255}, {255, 85, 255, 255},
    {0, 0, 170, 255},   {0, 170, 0, 255},     {0, 170, 170, 255},  {170, 0, 0, 255},
    {170, 0, 170, 255}, {170, 85, 0, 255},    {85, 85, 85, 255},   {170, 170, 170, 255},
    {85, 85, 255, 255}, {85, 255, 85, 255},   {255, 85, 85, 255},  {255, 255, 85, 255}};

typedef struct Sheet {
    Arena *arena;
    unsigned number, side, cell;
    uint8_t *pixels;
} Sheet;

static void save(const char *path, const Buffer *bytes)
{
    FILE *file = fopen(path, "wb");
    require(file && fwrite(bytes->data, bytes->size, 1, file) == 1 && fclose(file) == 0, path);
}

static unsigned below(uint32_t *seed, unsigned limit)
{
    *seed = *seed * 1664525U + 1013904223U;
    return (*seed >> 16) % limit;
}

/* An ellipse of noise, two pixels to a speck. A sheet of one colour has holes in it instead. */
static void draw_cell(const Sheet *sheet, uint8_t *to, unsigned colours, uint32_t *seed)
{
    const int cell = (int)sheet->cell;
    const unsigned play = sheet->cell / 4;
    const int left = (int)below(seed, play), width = cell - left - (int)below(seed, play);
    const int top = (int)below(seed, play), height = cell - top - (int)below(seed, play);
    uint8_t speck = 0;
    for (int y = 0; y < cell; y++, to += sheet->side)
        for (int x = 0; x < cell; x++) {
            const int across = (2 * (x - left) + 1 - width) * height;
            const int down = (2 * (y - top) + 1 - height) * width;
            if (x % 2 == 0)
                speck = (uint8_t)(colours > 1 ? 1 + below(seed, colours) : below(seed, 8) > 0);
            to[x] = across * across + down * down <= width * width * height * height ? speck : 0;
        }
}

static void draw(const Sheet *sheet, unsigned colours)
{
    uint32_t seed = sheet->number * 2654435761U;
    for (size_t y = 0; y < sheet->side; y += sheet->cell)
        for (size_t x = 0; x < sheet->side; x += sheet->cell)
            draw_cell(sheet, sheet->pixels + y * sheet->side + x, colours, &seed);
}

static void save_png(const Sheet *sheet, const char *path, uint32_t format, const void *pixels)
{
    /* With more than 16 entries, libpng writes a byte for each pixel, as editors do. */
    uint8_t entries[2 * COLOURS][4] = {{0}};
    memcpy(entries, palette, sizeof palette);
    for (size_t i = COLOURS; i < COUNT_OF(entries); i++)
        entries[i][3] = 255;
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = sheet->side,
                       .height = sheet->side,
                       .format = format,
                       .flags = PNG_IMAGE_FLAG_FAST,
                       .colormap_entries = COUNT_OF(entries)};
    require(png_image_write_to_file(&image, path, 0, pixels, 0, entries), path);
}

static void write_indexed(const Sheet *sheet, const char *path)
{
    save_png(sheet, path, PNG_FORMAT_RGBA_COLORMAP, sheet->pixels);
}

static const uint8_t *rgba_of(const Sheet *sheet)
{
    const size_t count = (size_t)sheet->side * sheet->side;
    uint8_t *rgba = arena_alloc(sheet->arena, count, 4);
    for (size_t i = 0; i < count; i++)
        memcpy(rgba + i * 4, palette[sheet->pixels[i]], 4);
    return rgba;
}

static void write_rgba(const Sheet *sheet, const char *path)
{
    save_png(sheet, path, PNG_FORMAT_RGBA, rgba_of(sheet));
}

static void add_words(Buffer *out, const unsigned *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        buffer_add(out, (uint8_t[]){(uint8_t)words[i], (uint8_t)(words[i] >> 8)}, 2);
}
#define ADD_WORDS(out, ...) \
    add_words(out, (unsigned[]){__VA_ARGS__}, COUNT_OF(((unsigned[]){__VA_ARGS__})))

/* No index is high enough to be taken for a run, so the pixels stand as they are. */
static void write_pcx(const Sheet *sheet, const char *path)
{
    enum { PLANES_AT = 65, HEADER_BYTES = 128, PALETTE_MARK = 12 };
    Buffer out = {.arena = sheet->arena};
    buffer_add(&out, (uint8_t[]){10, 5, 1, 8}, 4); /* maker, version, run lengths, depth */
    ADD_WORDS(&out, 0, 0, sheet->side - 1, sheet->side - 1);
    buffer_zeros(&out, PLANES_AT - out.size);
    buffer_u8(&out, 1);
    ADD_WORDS(&out, sheet->side);
    buffer_zeros(&out, HEADER_BYTES - out.size);
    buffer_add(&out, sheet->pixels, (size_t)sheet->side * sheet->side);
    buffer_u8(&out, PALETTE_MARK);
    for (size_t i = 0; i < 256; i++)
        buffer_add(&out, palette[i < COLOURS ? i : 0], 3);
    save(path, &out);
}

/* One RGBA layer, with a frame for each cell and an uncompressed cel in each frame. */
static void write_aseprite(const Sheet *sheet, const char *path)
{
    enum { FILE_MAGIC = 0xA5E0, FRAME_MAGIC = 0xF1FA, LAYER = 0x2004, CEL = 0x2005 };
    enum { HEADER_BYTES = 128, FRAME_BYTES = 16, LAYER_BYTES = 26, CEL_BYTES = 26, OPAQUE = 255 };
    const unsigned cell = sheet->cell, across = sheet->side / cell, frames = across * across;
    const unsigned cel = CEL_BYTES + cell * cell * 4;
    const unsigned size = HEADER_BYTES + LAYER_BYTES + frames * (FRAME_BYTES + cel);
    const uint8_t *rgba = rgba_of(sheet);
    Buffer out = {.arena = sheet->arena};
    ADD_WORDS(&out, size, size >> 16, FILE_MAGIC, frames, cell, cell, 32, 1);
    buffer_zeros(&out, HEADER_BYTES - out.size);
    for (size_t f = 0; f < frames; f++) {
        ADD_WORDS(&out, FRAME_BYTES + cel + (f ? 0 : LAYER_BYTES), 0, FRAME_MAGIC, f ? 1 : 2, 100,
                  0, 0, 0);
        if (!f)
            ADD_WORDS(&out, LAYER_BYTES, 0, LAYER, 1, 0, 0, 0, 0, 0, OPAQUE, 0, 2, 'b' << 8 | 'a');
        ADD_WORDS(&out, cel, 0, CEL, 0, 0, 0, OPAQUE, 0, 0, 0, 0, cell, cell);
        for (size_t y = f / across * cell; y < (f / across + 1) * cell; y++)
            buffer_add(&out, rgba + (y * sheet->side + f % across * cell) * 4, (size_t)cell * 4);
    }
    save(path, &out);
}

static void write_export(const Sheet *sheet, const char *path)
{
    const unsigned cell = sheet->cell, across = sheet->side / cell;
    Buffer out = {.arena = sheet->arena};
    buffer_printf(&out, "{\"meta\": {\"image\": \"%u.indexed.png\"}, \"frames\": [", sheet->number);
    for (unsigned f = 0; f < across * across; f++)
        buffer_printf(&out,
                      "%s\n{\"filename\": \"%u\", "
                      "\"frame\": {\"x\": %u, \"y\": %u, \"w\": %u, \"h\": %u}}",
                      f ? "," : "", f, f % across * cell, f / across * cell, cell, cell);
    buffer_text(&out, "]}\n");
    save(path, &out);
}

static const struct Kind {
    const char *name, *ending;
    void (*write)(const Sheet *, const char *path);
    unsigned colours;
    bool is_grid;
} kinds[] = {{"indexed", "png", write_indexed, 15, true},
             {"rgba", "png", write_rgba, 15, true},
             {"pcx", "pcx", write_pcx, 15, true},
             {"aseprite", "aseprite", write_aseprite, 15, false},
             {"export", "json", write_export, 15, false},
             {"three", "png", write_indexed, 3, true},
             {"one", "png", write_indexed, 1, true}};

static void write_kind(const Workload *workload, const struct Kind *kind, Arena *arena)
{
    const size_t count = (size_t)workload->side * workload->side;
    Buffer spec = {.arena = arena}, raw = {.arena = arena};
    buffer_text(&spec, "{");
    if (kind->is_grid)
        buffer_printf(&spec, "\"cell\": [%u, %u], ", workload->cell, workload->cell);
    if (kind->write == write_pcx)
        buffer_text(&spec, "\"transparent\": 0, ");
    buffer_text(&spec, "\"sprites\": {");
    for (unsigned i = 0; i < workload->files; i++) {
        const Sheet sheet = {arena, i, workload->side, workload->cell, buffer_zeros(&raw, count)};
        const char *path = arena_printf(arena, "%u.%s.%s", i, kind->name, kind->ending);
        draw(&sheet, kind->colours);
        kind->write(&sheet, path);
        buffer_printf(&spec, "%s\n\"s%u\": {\"image\": \"%s\"}", i ? "," : "", i, path);
    }
    buffer_text(&spec, "}}\n");
    save(arena_printf(arena, "%s.json", kind->name), &spec);
    if (kind == kinds)
        save("pixels.raw", &raw);
}

void workload_write(const Workload *workload)
{
    static jmp_buf out_of_memory;
    if (setjmp(out_of_memory))
        require(false, workload->name);
    Arena arena = {.out_of_memory = &out_of_memory};
    for (const struct Kind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++) {
        write_kind(workload, kind, &arena);
        arena_clear(&arena);
    }
}
