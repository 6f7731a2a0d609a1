/* Decodes a still PNG through libpng's full API: the simplified one would apply gamma. */
#include "read/art/png_decode.h"

#include <libdeflate.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK_FRAMING = 12 };

typedef struct PngDecoder {
    Work *work;
    const char *path;
    Bytes rest;
    png_structp png;
    png_infop info;
    bool starved, has_begun_pixels;
    char failure[160];
} PngDecoder;

static void release(void *held)
{
    PngDecoder *decoder = held;
    png_destroy_read_struct(&decoder->png, &decoder->info, NULL);
}

static void on_error(png_structp png, png_const_charp message)
{
    PngDecoder *decoder = png_get_error_ptr(png);
    snprintf(decoder->failure, sizeof decoder->failure, "%s", message);
    png_longjmp(png, 1);
}

/* From the pixels on, faults come here, so that data after the last row can be passed over. */
static void on_warning(png_structp png, png_const_charp message)
{
    const PngDecoder *decoder = png_get_error_ptr(png);
    if (decoder->has_begun_pixels && !strstr(message, "Too much image data") &&
        !strstr(message, "Extra compressed data"))
        png_error(png, message);
}

/* libpng and zlib word a failed allocation in many ways, all of which would blame the file. */
static png_voidp on_allocate(png_structp png, png_alloc_size_t size)
{
    PngDecoder *decoder = png_get_mem_ptr(png);
    void *memory = malloc(size);
    decoder->starved |= !memory;
    return memory;
}

static void on_read(png_structp png, png_bytep to, size_t count)
{
    PngDecoder *decoder = png_get_io_ptr(png);
    if (count > decoder->rest.size)
        png_error(png, "the file is cut short");
    memcpy(to, decoder->rest.data, count);
    decoder->rest = (Bytes){decoder->rest.data + count, decoder->rest.size - count};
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

static void read_palette(const PngDecoder *decoder, Sheet *sheet)
{
    png_colorp colours = NULL;
    png_bytep alphas = NULL;
    int count = 0, alpha_count = 0;
    png_get_PLTE(decoder->png, decoder->info, &colours, &count);
    png_get_tRNS(decoder->png, decoder->info, &alphas, &alpha_count, NULL);
    for (int i = 0; i < count; i++)
        *LIST_ADD(decoder->work->arena, &sheet->colours) = colour_of(
            colours[i].red, colours[i].green, colours[i].blue, i < alpha_count ? alphas[i] : 255);
}

static void read_indexed(const PngDecoder *decoder, Bytes file, Sheet *sheet, int passes)
{
    sheet->indexed = true;
    read_palette(decoder, sheet);
    const unsigned bits = png_get_bit_depth(decoder->png, decoder->info);
    if (passes == 1 && png_inflate_indices(decoder->work->scratch, file, bits, sheet))
        return;
    png_set_packing(decoder->png);
    png_read_update_info(decoder->png, decoder->info);
    while (passes--)
        for (int32_t y = 0; y < sheet->height; y++)
            png_read_row(decoder->png, sheet->narrow + (size_t)y * (size_t)sheet->width, NULL);
    png_read_end(decoder->png, decoder->info);
}

static void read_true_colour(const PngDecoder *decoder, Sheet *sheet, int passes)
{
    png_set_expand(decoder->png);
    png_set_strip_16(decoder->png);
    png_set_gray_to_rgb(decoder->png);
    png_set_add_alpha(decoder->png, 0xFFFF, PNG_FILLER_AFTER);
    png_read_update_info(decoder->png, decoder->info);
    /* Only an interlaced image has to be held whole. */
    const size_t row_bytes = (size_t)sheet->width * 4, stride = passes > 1 ? row_bytes : 0;
    uint8_t *rows =
        ARENA_NEW(decoder->work->scratch, uint8_t, row_bytes + stride * (size_t)sheet->height);
    while (passes--) {
        for (int32_t y = 0; y < sheet->height; y++) {
            png_read_row(decoder->png, rows + stride * (size_t)y, NULL);
            if (!passes)
                sheet_set_row(decoder->work, sheet, y, rows + stride * (size_t)y);
        }
    }
    png_read_end(decoder->png, decoder->info);
}

static Sheet *decode(PngDecoder *decoder)
{
    const Bytes file = decoder->rest;
    png_structp png = decoder->png;
    png_set_read_fn(png, decoder, on_read);
    /* By default a faulty tRNS is dropped with a warning, which would make the sprite opaque. */
    png_set_crc_action(png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
    png_set_benign_errors(png, 0);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_check_for_invalid_index(png, 0);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Some programs declare a smaller window than they compress with. */
    png_set_option(png, PNG_MAXIMUM_INFLATE_WINDOW, PNG_OPTION_ON);
    png_read_info(png, decoder->info);
    png_set_benign_errors(png, 1);
    decoder->has_begun_pixels = true;
    Sheet *sheet = sheet_new(decoder->work, decoder->path, png_get_image_width(png, decoder->info),
                             png_get_image_height(png, decoder->info));
    if (!sheet)
        return NULL;
    const int passes = png_set_interlace_handling(png);
    if (png_get_color_type(png, decoder->info) == PNG_COLOR_TYPE_PALETTE)
        read_indexed(decoder, file, sheet, passes);
    else
        read_true_colour(decoder, sheet, passes);
    return !sheet->indexed || check_indices(decoder->work, sheet) ? sheet : NULL;
}

static Sheet *decode_guarded(PngDecoder *decoder)
{
    if (setjmp(png_jmpbuf(decoder->png)) == 0)
        return decode(decoder);
    if (decoder->starved)
        arena_fail(decoder->work->arena);
    art_damaged(decoder->work, decoder->path, "PNG", decoder->failure);
    return NULL;
}

/* ---- Chunks that change no pixel ---- */

static const char *const pixel_chunks[] = {"PLTE", "tRNS", "acTL", "fcTL", "fdAT", "grAb"};

bool png_chunk_was_written_as(PngChunk chunk, const char *kind)
{
    return libdeflate_crc32(libdeflate_crc32(0, kind, 4), chunk.body.data, chunk.body.size) ==
           png_get_uint_32(chunk.body.data + chunk.body.size);
}

static bool is_optional(PngChunk chunk)
{
    for (size_t i = 0; i < COUNT_OF(pixel_chunks); i++)
        if (png_chunk_is(chunk, pixel_chunks[i]))
            return false;
    if (!(chunk.whole.data[4] & 0x20)) /* a capital marks a critical chunk */
        return false;
    if (png_chunk_was_written_as(chunk, (const char *)chunk.whole.data + 4))
        return true;
    for (size_t i = 0; i < COUNT_OF(pixel_chunks); i++)
        if (png_chunk_was_written_as(chunk, pixel_chunks[i]))
            return false;
    return true;
}

static bool says_all_is_opaque(PngChunk alphas)
{
    for (size_t i = 0; i < alphas.body.size; i++)
        if (alphas.body.data[i] != 255)
            return false;
    return png_chunk_was_written_as(alphas, "tRNS");
}

/* `first` is the first chunk of its kind. */
static bool repeats(PngChunk chunk, PngChunk first)
{
    return first.whole.data && chunk.whole.data != first.whole.data &&
           chunk.whole.size == first.whole.size &&
           memcmp(chunk.whole.data, first.whole.data, chunk.whole.size) == 0;
}

/* libpng is strict with all that this leaves, since any fault there could change a pixel. */
static Bytes without_needless_chunks(Arena *arena, Bytes file)
{
    enum { HEADER_TYPE = 9 };
    const Bytes header = png_chunk_find(file, "IHDR").body;
    if (header.size <= HEADER_TYPE)
        return file;
    const bool indexed = header.data[HEADER_TYPE] == PNG_COLOR_TYPE_PALETTE;
    const bool has_alpha = header.data[HEADER_TYPE] & PNG_COLOR_MASK_ALPHA;
    const PngChunk palette = png_chunk_find(file, "PLTE"), alphas = png_chunk_find(file, "tRNS");
    Buffer kept = {.arena = arena}; /* most files lose nothing, and are not copied */
    PngChunk chunk = {0};
    while (png_chunk_next(file, &chunk)) {
        const bool is_needless =
            png_chunk_is(chunk, "PLTE") ? !indexed || repeats(chunk, palette)
            : png_chunk_is(chunk, "tRNS")
                ? has_alpha || repeats(chunk, alphas) || (indexed && says_all_is_opaque(chunk))
                : is_optional(chunk);
        if (is_needless && !kept.size) {
            buffer_room(&kept, file.size);
            buffer_add(&kept, file.data, (size_t)(chunk.whole.data - file.data));
        } else if (!is_needless && kept.size) {
            buffer_add(&kept, chunk.whole.data, chunk.whole.size);
        }
    }
    const bool has_end = chunk.whole.data && png_chunk_is(chunk, "IEND");
    const bool has_bad_end =
        has_end && (chunk.body.size || !png_chunk_was_written_as(chunk, "IEND"));
    if (!kept.size && !has_bad_end)
        return file;
    if (!kept.size)
        buffer_add(&kept, file.data, (size_t)(chunk.whole.data - file.data));
    if (has_end)
        buffer_png_chunk(&kept, "IEND", (Bytes){file.data, 0});
    return buffer_bytes(&kept);
}

Sheet *png_file_decode(Work *work, const char *path, Bytes file)
{
    PngDecoder *decoder = ARENA_NEW(work->scratch, PngDecoder, 1);
    *decoder = (PngDecoder){
        .work = work, .path = path, .rest = without_needless_chunks(work->scratch, file)};
    *arena_add_cleanup(work->scratch, release) = decoder;
    decoder->png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, decoder, on_error, on_warning,
                                            decoder, on_allocate, NULL);
    decoder->info = png_create_info_struct(decoder->png);
    if (!decoder->info)
        arena_fail(work->arena);
    return decode_guarded(decoder);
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
