/* The cells of a tile layer, or of a chunk of one, in each way that Tiled stores them. */
#include "base/text.h"
#include "read/map/document.h"

#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

enum { CELL_BYTES = 4 };

typedef struct CellReader {
    Work *work;
    Arena *arena;
    Place place;
    const char *layer;
    uint32_t *cells;
    size_t count;
} CellReader;

static bool damaged(const CellReader *reader, const char *what)
{
    work_error(reader->work, reader->place, "the cells of layer \"%s\" are damaged: %s",
               reader->layer, what);
    return work_hint(reader->work, "save the map again in Tiled");
}

/* SIZE_MAX stands for too many. */
static bool is_complete(const CellReader *reader, size_t found)
{
    return found == reader->count ||
           damaged(reader, arena_printf(
                               reader->arena, "its size needs %zu, and there are %s", reader->count,
                               found > reader->count ? "more" : digits_of((int64_t)found).text));
}

static const char *skip_spaces(const char *text)
{
    while (*text && (unsigned char)*text <= ' ')
        text++;
    return text;
}

static bool read_csv(const CellReader *reader, const char *text)
{
    size_t found = 0;
    for (text = skip_spaces(text); *text; found++) {
        if (found == reader->count)
            return is_complete(reader, SIZE_MAX);
        const char *start = text;
        uint64_t number = 0;
        while (ascii_is_digit((unsigned char)*text) && number <= UINT32_MAX)
            number = number * 10 + (unsigned)(*text++ - '0');
        const bool has_digits = text > start;
        text = skip_spaces(text);
        if (!has_digits || number > UINT32_MAX || (*text && *text != ','))
            return damaged(reader,
                           arena_printf(reader->arena, "cell %zu is no tile's number", found));
        reader->cells[found] = (uint32_t)number;
        text = skip_spaces(text + (*text == ','));
    }
    return is_complete(reader, found);
}

/* quote_cells leaves a list alone if its numbers are not plain, as in 1.0. */
static bool read_list(const CellReader *reader, const cJSON *list)
{
    Buffer csv = {.arena = reader->arena};
    for (const cJSON *item = list->child; item; item = item->next)
        buffer_printf(&csv, "%.15g,", cJSON_GetNumberValue(item));
    return read_csv(reader, buffer_string(&csv));
}

static bool decode_base64(const CellReader *reader, const char *text, Bytes *decoded)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t values[UINT8_MAX + 1] = {0}; /* each is one more than the digit's */
    for (uint8_t i = 0; digits[i]; i++)
        values[(uint8_t)digits[i]] = i + 1;
    uint8_t *bytes = ARENA_NEW(reader->arena, uint8_t, strlen(text) / 4 * 3 + 2), *to = bytes;
    for (unsigned bits = 0, held = 0; *text; text++) {
        const unsigned value = values[(uint8_t)*text];
        if (!value && *text != '=' && (unsigned char)*text > ' ')
            return damaged(reader, "they are not in base64");
        if (!value)
            continue;
        bits = bits << 6 | (value - 1);
        held += 6;
        if (held >= 8)
            *to++ = (uint8_t)(bits >> (held -= 8));
    }
    *decoded = (Bytes){bytes, (size_t)(to - bytes)};
    return true;
}

/*
 * These fill the cells and no more, however much the data would expand to. Each gives the bytes
 * that there are, or SIZE_MAX for too many, or 0 if the data is unsound.
 */
static size_t expand_zlib(const CellReader *reader, Bytes packed)
{
    enum { ZLIB_OR_GZIP = 32 };
    z_stream stream = {.next_in = (Bytef *)packed.data,
                       .avail_in = (uInt)packed.size,
                       .next_out = (Bytef *)reader->cells,
                       .avail_out = (uInt)(reader->count * CELL_BYTES)};
    int status = inflateInit2(&stream, MAX_WBITS + ZLIB_OR_GZIP);
    if (status == Z_OK)
        status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_MEM_ERROR)
        arena_fail(reader->arena);
    if (status == Z_STREAM_END)
        return stream.total_out;
    return status == Z_BUF_ERROR && !stream.avail_out && stream.avail_in ? SIZE_MAX : 0;
}

static size_t expand_zstd(const CellReader *reader, Bytes packed)
{
    const size_t size =
        ZSTD_decompress(reader->cells, reader->count * CELL_BYTES, packed.data, packed.size);
    const ZSTD_ErrorCode error = ZSTD_getErrorCode(size);
    if (error == ZSTD_error_memory_allocation)
        arena_fail(reader->arena);
    return error == ZSTD_error_dstSize_tooSmall ? SIZE_MAX : error ? 0 : size;
}

static bool refuse_format(const CellReader *reader, const char *what, const char *name)
{
    work_error(reader->work, reader->place, "layer \"%s\" has the unknown %s \"%s\"", reader->layer,
               what, name);
    return work_hint(reader->work, "in the map's properties, choose another tile layer format");
}

static bool read_base64(const CellReader *reader, const char *text, const char *compression)
{
    const bool is_zstd = strcmp(compression, "zstd") == 0;
    if (*compression && !is_zstd && strcmp(compression, "zlib") != 0 &&
        strcmp(compression, "gzip") != 0)
        return refuse_format(reader, "compression", compression);
    Bytes bytes = {0};
    if (!decode_base64(reader, text, &bytes))
        return false;
    if (*compression)
        bytes = (Bytes){(const uint8_t *)reader->cells,
                        (is_zstd ? expand_zstd : expand_zlib)(reader, bytes)};
    if (*compression && !bytes.size)
        return damaged(reader, arena_printf(reader->arena, "%s can't expand them", compression));
    if (!is_complete(reader,
                     bytes.size > reader->count * CELL_BYTES ? SIZE_MAX : bytes.size / CELL_BYTES))
        return false;
    for (size_t i = 0; i < reader->count; i++) {
        const uint8_t *cell = bytes.data + i * CELL_BYTES;
        reader->cells[i] =
            cell[0] | (uint32_t)cell[1] << 8 | (uint32_t)cell[2] << 16 | (uint32_t)cell[3] << 24;
    }
    return true;
}

uint32_t *document_cells(Work *work, Arena *arena, Json layer, Json holder, size_t count)
{
    const CellReader reader = {
        work, arena, holder.place, document_text(layer, "name"), ARENA_NEW(arena, uint32_t, count),
        count};
    const char *encoding = document_text(layer, "encoding"), *text = document_text(holder, "data");
    const cJSON *data = json_find(holder.node, "data");
    bool valid;
    if (cJSON_IsArray(data))
        valid = read_list(&reader, data);
    else if (strcmp(encoding, "base64") == 0)
        valid = read_base64(&reader, text, document_text(layer, "compression"));
    else if (!*encoding || strcmp(encoding, "csv") == 0)
        valid = read_csv(&reader, text);
    else
        valid = refuse_format(&reader, "encoding", encoding);
    return valid ? reader.cells : NULL;
}
