#include "ase_writer.h"

#include <zlib.h>

enum { FRAME_COUNT_AT = 6, CHUNK_COUNT_AT = 6 };

static Buffer file;
static size_t frame_start, chunk_start;
static int frames, chunks, clear;

static void update_sizes(void)
{
    store_u32(file.data, (int64_t)file.size);
    if (frame_start)
        store_u32(file.data + frame_start, (int64_t)(file.size - frame_start));
    if (chunk_start)
        store_u32(file.data + chunk_start, (int64_t)(file.size - chunk_start));
}

void ase_fields(const char *sizes, ...)
{
    va_list values;
    va_start(values, sizes);
    for (; *sizes; sizes++) {
        const uint64_t value = (uint32_t)va_arg(values, int);
        for (int byte = 0; byte < *sizes - '0'; byte++)
            buffer_u8(&file, value >> byte * 8 & 0xFF);
    }
    va_end(values);
    update_sizes();
}

void ase_name(const char *name)
{
    ase_fields("2", (int)strlen(name));
    buffer_text(&file, name);
    update_sizes();
}

void ase_packed(Bytes bytes)
{
    uLongf size = compressBound(bytes.size);
    ck_assert_int_eq(compress(buffer_room(&file, size), &size, bytes.data, bytes.size), Z_OK);
    file.size += size;
    update_sizes();
}

void ase_sized_packed(Bytes bytes)
{
    ase_fields("4", 0);
    const size_t start = file.size;
    ase_packed(bytes);
    store_u32(file.data + start - 4, (int64_t)(file.size - start));
}

void ase_frame(int ms)
{
    frame_start = file.size;
    chunk_start = 0;
    chunks = 0;
    ase_fields("42226", 0, 0xF1FA, 0, ms, 0);
    store_u16(file.data + FRAME_COUNT_AT, ++frames);
}

void ase_chunk(int type)
{
    chunk_start = file.size;
    ase_fields("42", 0, type);
    store_u16(file.data + frame_start + CHUNK_COUNT_AT, ++chunks);
}

void ase_start(FileSetup setup)
{
    file = (Buffer){.arena = &test_arena};
    frame_start = chunk_start = 0;
    frames = 0;
    clear = setup.clear;
    ase_fields("4222224281", 0, 0xA5E0, 0, setup.width, setup.height, setup.depth,
               setup.composes_groups ? 3 : 1, 70, 0, clear);
    ase_fields("511", 0, setup.pixel_width, setup.pixel_height);
    buffer_zeros(&file, 128 - file.size);
    ase_frame(100);
    if (setup.no_palette)
        return;
    ase_chunk(0x2019);
    ase_fields("4448", 36, 0, 35, 0);
    for (int i = 0; i < 36; i++) {
        const int rgb = usual_colour(i);
        ase_fields("21111", i == 1, rgb >> 16, rgb >> 8, rgb, 255);
        if (i == 1)
            ase_name("a named entry");
    }
}

void ase_layer(const char *name, LayerSetup setup)
{
    ase_chunk(0x2004);
    ase_fields("2224213", setup.flags ^ ASE_HIDDEN, setup.type, setup.level, 0, setup.blend,
               255 - setup.fade, 0);
    ase_name(name);
    if (setup.type == ASE_TILEMAP)
        ase_fields("4", 0);
}

void ase_cel_header(CelSetup setup, int type)
{
    ase_chunk(0x2005);
    ase_fields("2221225", setup.layer, setup.x, setup.y, 255 - setup.fade, type, setup.z, 0);
}

void ase_cel_bytes(CelSetup setup, int width, int height, Bytes pixels)
{
    ase_cel_header(setup, ASE_PACKED);
    ase_fields("22", width, height);
    ase_packed(pixels);
}

Bytes ase_indices(const char *rows)
{
    const Art art = art_of(rows);
    Buffer out = {.arena = &test_arena};
    for (int i = 0; i < art.width * art.height; i++)
        buffer_u8(&out, (unsigned)(art.pixels[i] == CLEAR ? clear : art.pixels[i]));
    return buffer_bytes(&out);
}

void ase_cel(CelSetup setup, const char *rows)
{
    const Art art = art_of(rows);
    ase_cel_bytes(setup, art.width, art.height, ase_indices(rows));
}

const char *ase_finish(void)
{
    save("a.ase", buffer_bytes(&file));
    return "{'sprites': {'a': {'image': 'a.ase'}}}";
}
