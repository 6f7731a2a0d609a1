/* Tells the kinds of image file apart by their first bytes. */
#include "read/art/art.h"

#include <string.h>

typedef struct ImageKind {
    size_t offset;
    const char *signature; /* the bytes there: two or more, of which the second can be 0 */
    bool (*read)(Work *work, Art *art, Bytes file);
    const char *name; /* of a kind that is known, but not read */
} ImageKind;

static const ImageKind kinds[] = {
    {0, "\x89PNG", .read = png_file_read},
    {4, "\xE0\xA5", .read = ase_file_read},
    {0, "BM", .read = bmp_file_read},
    {0, "\n\5", .read = pcx_file_read}, /* the second byte is its version */
    {0, "\n\4", .read = pcx_file_read},
    {0, "\n\3", .read = pcx_file_read},
    {0, "\n\2", .read = pcx_file_read},
    {0, "\n\0", .read = pcx_file_read},
    {0, "ASEF", .name = "a set of Adobe colour swatches, not an Aseprite sprite"},
    {0, "GIF8", .name = "a GIF"},
    {0, "\xFF\xD8\xFF", .name = "a JPEG"},
    {8, "WEBP", .name = "a WebP"},
    {0, "8BPS", .name = "a Photoshop file"},
    {0, "gimp xcf", .name = "a GIMP file"},
    {0, "version https://git-lfs", .name = "a Git LFS pointer, in place of the image"},
};

bool image_read(Work *work, Art *art)
{
    Bytes file;
    if (!file_read(work, work->scratch, art->path, art->named_at, &file))
        return false;
    const char *name = file.size ? "no image that sprc reads" : "empty";
    for (const ImageKind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++) {
        const size_t length = 2 + strlen(kind->signature + 2);
        if (file.size < kind->offset + length ||
            memcmp(file.data + kind->offset, kind->signature, length) != 0)
            continue;
        if (kind->read)
            return kind->read(work, art, file);
        name = kind->name;
        break;
    }
    work_error(work, place_in(art->path), "this file is %s", name);
    return work_hint(work, "export it from its editor as a PNG");
}
