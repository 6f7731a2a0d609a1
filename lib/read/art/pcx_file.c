/*
 * PCX files: a 128-byte header, then each row's planes in turn, run-length coded, and for 256
 * colours a palette at the end.
 */
#include "read/art/art.h"
#include "read/art/cursor.h"

enum { HEADER_BYTES = 128, PALETTE_MARK = 12, PALETTE_BYTES = 1 + 256 * 3 };
enum { RUN = 0xC0, LONGEST_RUN = 63 };

typedef struct Pcx {
    uint32_t version, bits, planes, line_bytes;
    int32_t width, height;
    bool coded;
    const uint8_t *small_palette;
    Cursor data;
    uint32_t run_left; /* many programs let a run go on into the next plane or row */
    uint8_t run_value;
} Pcx;

static bool damaged(Work *work, const Art *art, const char *how)
{
    return art_damaged(work, art->path, "PCX", how);
}

static Pcx read_header(Bytes file)
{
    Pcx pcx = {.data = {.rest = file}};
    Cursor header = {.rest = take_bytes(&pcx.data, HEADER_BYTES)};
    take_u8(&header);
    pcx.version = take_u8(&header);
    pcx.coded = take_u8(&header);
    pcx.bits = take_u8(&header);
    const int32_t left = take_i16(&header), top = take_i16(&header);
    pcx.width = take_i16(&header) - left + 1;
    pcx.height = take_i16(&header) - top + 1;
    take_bytes(&header, 4);
    pcx.small_palette = take_bytes(&header, 16 * 3).data;
    take_u8(&header);
    pcx.planes = take_u8(&header);
    pcx.line_bytes = take_u16(&header);
    return pcx;
}

static bool check_header(Work *work, const Art *art, const Pcx *pcx)
{
    const uint32_t bits = pcx->bits, planes = pcx->planes;
    if (pcx->data.overran)
        return damaged(work, art, "it is cut short");
    if (!(bits == 1 && planes >= 1 && planes <= 4) && !(bits == 4 && planes == 1) &&
        !(bits == 8 && (planes == 1 || planes == 3 || planes == 4))) {
        work_error(work, place_in(art->path),
                   "sprc doesn't read a PCX of %u bits a pixel in %u planes", bits, planes);
        return work_hint(work, "save it with 16 or 256 colours, or as a PNG");
    }
    if (pcx->width < 1 || pcx->height < 1 || pcx->line_bytes * 8 < (uint32_t)pcx->width * bits)
        return damaged(work, art, "its size and its lines don't agree");
    const uint64_t bytes = (uint64_t)pcx->line_bytes * planes * (uint64_t)pcx->height;
    return bytes <= (uint64_t)pcx->data.rest.size * LONGEST_RUN ||
           damaged(work, art, "it is cut short");
}

static void read_row(Pcx *pcx, uint8_t *row)
{
    for (uint32_t at = 0; at < pcx->line_bytes * pcx->planes; at++) {
        while (!pcx->run_left) {
            const uint32_t code = take_u8(&pcx->data);
            const bool is_run = pcx->coded && code >= RUN;
            pcx->run_left = is_run ? code - RUN : 1;
            pcx->run_value = (uint8_t)(is_run ? take_u8(&pcx->data) : code);
        }
        row[at] = pcx->run_value;
        pcx->run_left--;
    }
}

/* A pixel's bits from each plane, the first plane's lowest. */
static uint32_t pixel_at(const Pcx *pcx, const uint8_t *row, int32_t x)
{
    const uint32_t bit = (uint32_t)x * pcx->bits, shift = 8 - pcx->bits - bit % 8;
    uint32_t value = 0;
    for (uint32_t plane = 0; plane < pcx->planes; plane++) {
        const uint32_t byte = row[plane * pcx->line_bytes + bit / 8];
        value |= (byte >> shift & ((1U << pcx->bits) - 1)) << plane * pcx->bits;
    }
    return value;
}

static void read_pixels(Work *work, Pcx *pcx, Sheet *sheet)
{
    uint8_t *row = ARENA_NEW(work->scratch, uint8_t, (size_t)pcx->line_bytes * pcx->planes);
    uint8_t *rgba = ARENA_NEW(work->scratch, uint8_t, (size_t)sheet->width * 4);
    const uint32_t alpha = pcx->planes == 3 ? OPAQUE_ALPHA : 0;
    for (int32_t y = 0; y < sheet->height && !pcx->data.overran; y++) {
        read_row(pcx, row);
        for (int32_t x = 0; x < sheet->width; x++) {
            const uint32_t value = pixel_at(pcx, row, x);
            if (sheet->indexed)
                sheet->narrow[(size_t)y * (size_t)sheet->width + (size_t)x] = (uint8_t)value;
            else
                store_u32(rgba + (size_t)x * 4, value | alpha);
        }
        if (!sheet->indexed)
            sheet_set_row(work, sheet, y, rgba);
    }
}

static Colour stored_colour(const uint8_t *palette, size_t index)
{
    return colour_of(palette[index * 3], palette[index * 3 + 1], palette[index * 3 + 2], 255);
}

/* Versions 0 and 3 have no palette, and in 1-bit files it is often left blank. */
static Colour small_palette_colour(const Pcx *pcx, unsigned index)
{
    const uint8_t *palette = pcx->small_palette;
    const bool stored = pcx->version != 0 && pcx->version != 3;
    if (pcx->bits * pcx->planes == 1 &&
        (!stored || stored_colour(palette, 0) == stored_colour(palette, 1)))
        return ibm_colour(index * 15) | OPAQUE_ALPHA;
    return stored ? stored_colour(palette, index) : ibm_colour(index) | OPAQUE_ALPHA;
}

/* It ends the file, unless the file was padded to a whole block after it. */
static const uint8_t *find_large_palette(Bytes rest)
{
    if (rest.size < PALETTE_BYTES)
        return NULL;
    const uint8_t *mark =
        rest.data[0] == PALETTE_MARK ? rest.data : rest.data + rest.size - PALETTE_BYTES;
    return *mark == PALETTE_MARK ? mark + 1 : NULL;
}

bool pcx_file_read(Work *work, Art *art, Bytes file)
{
    Pcx pcx = read_header(file);
    if (!check_header(work, art, &pcx))
        return false;
    Sheet *sheet = sheet_new(work, art->path, (uint32_t)pcx.width, (uint32_t)pcx.height);
    if (!sheet)
        return false;
    const uint32_t depth = pcx.bits * pcx.planes;
    sheet->indexed = depth <= 8;
    read_pixels(work, &pcx, sheet);
    if (pcx.data.overran)
        return damaged(work, art, "it is cut short");
    const uint8_t *large = depth == 8 ? find_large_palette(pcx.data.rest) : NULL;
    if (depth == 8 && !large)
        return damaged(work, art, "it is cut short, or has no palette after its pixels");
    for (unsigned i = 0; depth <= 8 && i < 1U << depth; i++)
        *LIST_ADD(work->arena, &sheet->colours) =
            large ? stored_colour(large, i) : small_palette_colour(&pcx, i);
    art->sheet = sheet;
    return true;
}
