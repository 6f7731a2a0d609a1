/* Knows the files that release 0.1.0 wrote. Later ones have a stamp. */
#include "write/files/files.h"

#include <png.h>
#include <string.h>

/* What `sprc runtime` wrote, for every target. */
static const uint32_t checksums[] = {
    0x0562B310, 0x058B94C5, 0x05ADE1D2, 0x078BEA07, 0x0EC0DDB4, 0x109DD873, 0x10AD8CF4, 0x11E635F6,
    0x1286A371, 0x131C65F8, 0x16F403B8, 0x179D45AF, 0x19B77E78, 0x1B540F41, 0x1B8A04E3, 0x1C8110C7,
    0x1E90AEAC, 0x1EE1E21A, 0x1FDEC9CE, 0x2062CE62, 0x2083C14E, 0x214B3BA3, 0x220F5F6E, 0x2241B43B,
    0x22A28BD0, 0x22B7FB6B, 0x23C042AA, 0x2522475E, 0x26699FB3, 0x28C45399, 0x28D135D0, 0x2A23DC73,
    0x2AB1FE12, 0x2B347211, 0x2C4353E8, 0x2E91742E, 0x2ECFDA4B, 0x31254450, 0x33EA1959, 0x33FFB4FA,
    0x351D09E4, 0x3649954B, 0x3765C5DD, 0x377E86B5, 0x3854AC52, 0x38D9EDF5, 0x39F47A71, 0x3AFB0397,
    0x3BD1450E, 0x3C850A26, 0x3C8ACCAC, 0x3DF1A567, 0x3EAAE9F6, 0x42D5148A, 0x45A5B18B, 0x46F749B5,
    0x4B5A43B6, 0x4BBC03D3, 0x4C5BF05D, 0x4C5F2E14, 0x4D828978, 0x4F35996C, 0x51A6DE6D, 0x55D20131,
    0x55FA3802, 0x596115B0, 0x597E23B7, 0x5E8928BD, 0x608BCC6F, 0x62060018, 0x6558E063, 0x66B610A1,
    0x6791A80C, 0x6813CFE5, 0x69C2F27B, 0x6B15D557, 0x6C562DBC, 0x6E2F5860, 0x6FD3188C, 0x7347771A,
    0x7349F77B, 0x740342F7, 0x74A5CCCB, 0x760DFF1F, 0x7646EDF7, 0x77365658, 0x7B2BEF50, 0x7C3B9559,
    0x7CC5A013, 0x7D7C92ED, 0x7FA361BC, 0x7FF2CEE7, 0x80575407, 0x80B51034, 0x820FED50, 0x82534589,
    0x8595FEFE, 0x85D24E58, 0x884FFED6, 0x88D7EB13, 0x8A7D6B2B, 0x8BC599FF, 0x8D67C4F7, 0x92FDC33C,
    0x94EF32FD, 0x97EBA924, 0x981769E6, 0x98B5E005, 0x98CBEF48, 0x99DD21CD, 0x9A47B1AD, 0x9AF29A6C,
    0x9B16579C, 0x9BCB11B4, 0x9C74E58B, 0x9D37FE72, 0x9F96D65F, 0x9FC724FB, 0xA013EBB9, 0xA57C2C03,
    0xA630E0DE, 0xA71F10EC, 0xAA357D6B, 0xAACAA377, 0xAB3D6CCB, 0xAD0CF912, 0xADCC6A73, 0xAECA5EFE,
    0xB05C3849, 0xB0790764, 0xB0E6DE1C, 0xB2BC9134, 0xB38AE24C, 0xB3DF30E3, 0xBBB241C2, 0xBC6CB816,
    0xBD7AEE0C, 0xBDDE3B8C, 0xBFE64A05, 0xC1FDDD66, 0xC2E3FD18, 0xC363551D, 0xC447D329, 0xC512E92D,
    0xC5AA6735, 0xC9679A74, 0xC98F3E76, 0xC9FA0090, 0xCA677ABD, 0xCA9194DF, 0xCB8C060E, 0xCE5D155A,
    0xD08AC689, 0xD3693AB4, 0xD3DE41E3, 0xD47156F4, 0xD4BCD3D8, 0xD541B12E, 0xD55101C9, 0xDA6CAF3D,
    0xDACCE262, 0xDC0DBDEA, 0xDC56DC04, 0xE22C8B52, 0xE541145A, 0xE544F07D, 0xE5E5BD5C, 0xE8FF3E56,
    0xEBFEC112, 0xEC2C9FBB, 0xF1A99D89, 0xF6610116, 0xF7284F1C, 0xF7EA1ECE, 0xF8262D00, 0xF98465C9,
    0xFC081AD8, 0xFCF09482};

bool is_released_source(uint32_t checksum)
{
    for (size_t i = 0; i < COUNT_OF(checksums); i++)
        if (checksums[i] == checksum)
            return true;
    return false;
}

static void release_image(void *image)
{
    png_image_free(image);
}

bool is_released_png(Arena *arena, Bytes file)
{
    enum { MOST_PIXELS = 1 << 27, MOST_COLOURS = 256 };
    png_image *image = *arena_add_cleanup(arena, release_image) = ARENA_NEW(arena, png_image, 1);
    image->version = PNG_IMAGE_VERSION;
    if (!png_image_begin_read_from_memory(image, file.data, file.size) ||
        (uint64_t)image->width * image->height > MOST_PIXELS)
        return false;
    const bool indexed = image->format & PNG_FORMAT_FLAG_COLORMAP;
    image->format = indexed ? PNG_FORMAT_RGBA_COLORMAP : PNG_FORMAT_RGBA;
    uint8_t colours[MOST_COLOURS * 4];
    uint8_t *samples = arena_alloc(arena, (size_t)image->width * image->height, indexed ? 1 : 4);
    if (!png_image_finish_read(image, NULL, samples, 0, colours))
        return false;
    image->flags = PNG_IMAGE_FLAG_FAST;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(*image);
    uint8_t *again = ARENA_NEW(arena, uint8_t, size);
    if (!png_image_write_to_memory(image, again, &size, 0, samples, 0, indexed ? colours : NULL))
        arena_fail(arena);
    return size == file.size && memcmp(again, file.data, size) == 0;
}
