/* PNG files, through libpng's full API: the simplified one would apply gamma. */
#include "read/art/png_file.h"

#include "base/limits.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

enum { SIGNATURE_BYTES = 8, CHUNK_FRAMING = 12 };

typedef struct Reader {
    Work *work;
    const char *path;
    Bytes rest;
    png_structp png;
    png_infop info;
    bool starved;
    char failure[160];
} Reader;

static void release(void *held)
{
    Reader *reader = held;
    png_destroy_read_struct(&reader->png, &reader->info, NULL);
}

static void on_error(png_structp png, png_const_charp message)
{
    Reader *reader = png_get_error_ptr(png);
    snprintf(reader->failure, sizeof reader->failure, "%s", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

/* libpng and zlib word a failed allocation in many ways, all of which would blame the file. */
static png_voidp on_allocate(png_structp png, png_alloc_size_t size)
{
    Reader *reader = png_get_mem_ptr(png);
    void *memory = malloc(size);
    reader->starved |= !memory;
    return memory;
}

static void on_read(png_structp png, png_bytep to, size_t count)
{
    Reader *reader = png_get_io_ptr(png);
    if (count > reader->rest.size)
        png_error(png, "the file is cut short");
    memcpy(to, reader->rest.data, count);
    reader->rest = (Bytes){reader->rest.data + count, reader->rest.size - count};
}

/* libpng's own check of indices misses some. */
static bool check_indices(Work *work, const Sheet *sheet)
{
    const size_t count = (size_t)sheet->width * (size_t)sheet->height;
    uint8_t highest = 0;
    for (size_t i = 0; i < count; i++)
        highest = sheet->narrow[i] > highest ? sheet->narrow[i] : highest;
    if (highest < sheet->colours.count)
        return true;
    const size_t at = (size_t)((uint8_t *)memchr(sheet->narrow, highest, count) - sheet->narrow);
    const char *pixel = arena_printf(work->scratch, "pixel (%zu,%zu)", at % (size_t)sheet->width,
                                     at / (size_t)sheet->width);
    work_error(work, (Place){.file = sheet->path, .within = pixel},
               "index %u is past the end of the palette, which has %zu entries", highest,
               sheet->colours.count);
    return work_hint(work, "save the image again from its editor");
}

static void read_palette(const Reader *reader, Sheet *sheet)
{
    png_colorp entries = NULL;
    png_bytep alphas = NULL;
    int count = 0, alpha_count = 0;
    png_get_PLTE(reader->png, reader->info, &entries, &count);
    png_get_tRNS(reader->png, reader->info, &alphas, &alpha_count, NULL);
    for (int i = 0; i < count; i++)
        *LIST_ADD(reader->work->arena, &sheet->colours) = colour_of(
            entries[i].red, entries[i].green, entries[i].blue, i < alpha_count ? alphas[i] : 255);
}

static void read_indexed(const Reader *reader, Sheet *sheet, int passes)
{
    sheet->indexed = true;
    read_palette(reader, sheet);
    png_set_packing(reader->png);
    png_read_update_info(reader->png, reader->info);
    while (passes--)
        for (int32_t y = 0; y < sheet->height; y++)
            png_read_row(reader->png, sheet->narrow + (size_t)y * (size_t)sheet->width, NULL);
}

static void read_true_colour(const Reader *reader, Sheet *sheet, int passes)
{
    png_set_expand(reader->png);
    png_set_strip_16(reader->png);
    png_set_gray_to_rgb(reader->png);
    png_set_add_alpha(reader->png, 0xFFFF, PNG_FILLER_AFTER);
    png_read_update_info(reader->png, reader->info);
    /* Only an interlaced image has to be held whole. */
    const size_t row_bytes = (size_t)sheet->width * 4, stride = passes > 1 ? row_bytes : 0;
    uint8_t *rows =
        ARENA_NEW(reader->work->scratch, uint8_t, row_bytes + stride * (size_t)sheet->height);
    while (passes--) {
        for (int32_t y = 0; y < sheet->height; y++) {
            png_read_row(reader->png, rows + stride * (size_t)y, NULL);
            if (!passes)
                sheet_set_row(reader->work, sheet, y, rows + stride * (size_t)y);
        }
    }
}

static Sheet *decode(Reader *reader)
{
    png_structp png = reader->png;
    png_set_read_fn(png, reader, on_read);
    /* By default a faulty tRNS is dropped with a warning, which would make the sprite opaque. */
    png_set_crc_action(png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
    png_set_benign_errors(png, 0);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_check_for_invalid_index(png, 0);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(png, reader->info);
    Sheet *sheet = sheet_new(reader->work, reader->path, png_get_image_width(png, reader->info),
                             png_get_image_height(png, reader->info));
    if (!sheet)
        return NULL;
    const int passes = png_set_interlace_handling(png);
    if (png_get_color_type(png, reader->info) == PNG_COLOR_TYPE_PALETTE)
        read_indexed(reader, sheet, passes);
    else
        read_true_colour(reader, sheet, passes);
    png_read_end(png, reader->info);
    return !sheet->indexed || check_indices(reader->work, sheet) ? sheet : NULL;
}

bool png_file_damaged(Work *work, const char *path, const char *how)
{
    work_error(work, place_in(path), "the PNG is damaged: %s", how);
    return work_hint(work, "save it again from its editor");
}

static Sheet *decode_guarded(Reader *reader)
{
    if (setjmp(png_jmpbuf(reader->png)) == 0)
        return decode(reader);
    if (reader->starved)
        arena_fail(reader->work->arena);
    png_file_damaged(reader->work, reader->path, reader->failure);
    return NULL;
}

Sheet *png_file_decode(Work *work, const char *path, Bytes file)
{
    Reader *reader = ARENA_NEW(work->scratch, Reader, 1);
    *reader = (Reader){.work = work, .path = path, .rest = file};
    *arena_add_cleanup(work->scratch, release) = reader;
    reader->png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, reader, on_error, on_warning,
                                           reader, on_allocate, NULL);
    reader->info = png_create_info_struct(reader->png);
    if (!reader->info)
        arena_fail(work->arena);
    return decode_guarded(reader);
}

bool png_chunk_is(PngChunk chunk, const char *kind)
{
    return memcmp(chunk.whole.data + 4, kind, 4) == 0;
}

bool png_chunk_next(Bytes file, PngChunk *chunk)
{
    const uint8_t *at =
        chunk->whole.data ? chunk->whole.data + chunk->whole.size : file.data + SIGNATURE_BYTES;
    const size_t left = file.size - (size_t)(at - file.data);
    if (left < CHUNK_FRAMING || png_get_uint_32(at) > left - CHUNK_FRAMING)
        return false;
    const size_t length = png_get_uint_32(at);
    *chunk = (PngChunk){{at, length + CHUNK_FRAMING}, {at + 8, length}};
    return !png_chunk_is(*chunk, "IEND");
}

PngChunk png_chunk_find(Bytes file, const char *kind)
{
    for (PngChunk chunk = {0}; png_chunk_next(file, &chunk);)
        if (png_chunk_is(chunk, kind))
            return chunk;
    return (PngChunk){0};
}

/* Doom's tools keep the origin in a grAb chunk. */
static bool read_origin(Work *work, Art *art, Bytes grab)
{
    if (!grab.data)
        return true;
    if (grab.size != 8)
        return png_file_damaged(work, art->path, "its grAb chunk has the wrong length");
    const Point origin = {(int32_t)png_get_uint_32(grab.data),
                          (int32_t)png_get_uint_32(grab.data + 4)};
    if (min32(origin.x, origin.y) < -MAX_REACH || max32(origin.x, origin.y) > MAX_REACH) {
        work_error(work, place_in(art->path), "the grAb origin (%d,%d) is past the limit of %d",
                   origin.x, origin.y, MAX_REACH);
        return work_hint(work, "set the image's offsets again in its editor");
    }
    art->has_origin = true;
    art->origin = origin;
    return true;
}

/* An animation of the still image alone is a plain image. */
static bool is_animated(Bytes file)
{
    const Bytes control = png_chunk_find(file, "acTL").body;
    return png_chunk_find(file, "fdAT").body.data ||
           (control.size >= 4 && png_get_uint_32(control.data) > 1);
}

bool png_file_read(Work *work, Art *art, Bytes file)
{
    if (file.size < SIGNATURE_BYTES || png_sig_cmp(file.data, 0, SIGNATURE_BYTES) != 0) {
        work_error(work, place_in(art->path),
                   "the PNG is damaged, as if it had been copied as text");
        return work_hint(work, "export it from its editor as a PNG");
    }
    Sheet *still = png_file_decode(work, art->path, file);
    if (!still || !read_origin(work, art, png_chunk_find(file, "grAb").body))
        return false;
    if (is_animated(file))
        return png_animation_read(work, art, file, still);
    art->sheet = still;
    return true;
}
