/* Tells the kinds of image file apart by their first bytes, and holds what their readers share. */
#include "base/limits.h"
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
    {0, "GIF8", .read = gif_file_read},
    {8, "ILBM", .read = ilbm_file_read},
    {8, "PBM ", .read = ilbm_file_read},
    {0, "\n\5", .read = pcx_file_read}, /* the second byte is its version */
    {0, "\n\4", .read = pcx_file_read},
    {0, "\n\3", .read = pcx_file_read},
    {0, "\n\2", .read = pcx_file_read},
    {0, "\n\0", .read = pcx_file_read},
    {0, "ASEF", .name = "a set of Adobe colour swatches, not an Aseprite sprite"},
    {8, "ANIM", .name = "an IFF animation"},
    {0, "FORM", .name = "an IFF file, but no ILBM or PBM picture"},
    {0, "PP20", .name = "packed with PowerPacker"},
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

bool art_damaged(Work *work, const char *path, const char *kind, const char *how)
{
    work_error(work, place_in(path), "the %s is damaged: %s", kind, how);
    return work_hint(work, "save it again from its editor");
}

bool art_delay_is_allowed(Work *work, const char *path, size_t frame, uint32_t ms)
{
    if (ms <= MAX_MS)
        return true;
    work_error(work, place_in(path), "frame %zu lasts %u ms, past the limit of %d", frame, ms,
               MAX_MS);
    return work_hint(work, "shorten it, or repeat the frame");
}

bool art_set_origin(Work *work, Art *art, const char *chunk, Point origin)
{
    if (min32(origin.x, origin.y) < -MAX_REACH || max32(origin.x, origin.y) > MAX_REACH) {
        work_error(work, place_in(art->path), "the %s origin (%d,%d) is past the limit of %d",
                   chunk, origin.x, origin.y, MAX_REACH);
        return work_hint(work, "set the image's offsets again in its editor");
    }
    art->has_origin = true;
    art->origin = origin;
    return true;
}

static bool shows_clear(const Sheet *sheet)
{
    EACH_PIXEL (sheet_bounds(sheet), x, y)
        if (!colour_alpha(sheet_colour_at(sheet, x, y)))
            return true;
    return false;
}

void art_finish_animation(Art *art)
{
    /* If any frame has a clear pixel, the file says what is clear, and no frame has a backdrop. */
    bool any_clear = false;
    for (size_t i = 0; i < art->frames.count && !any_clear; i++)
        any_clear = shows_clear(art->frames.items[i].sheet);
    LIST_EACH (ArtFrame, frame, art->frames) {
        frame->sheet->says_what_is_clear = any_clear;
        frame->has_pivot = art->has_origin;
        frame->pivot = (Point){art->origin.x * 2, art->origin.y * 2};
    }
    /* Editors write a huge count to mean for ever. */
    if ((uint64_t)art->plays * art->frames.count > MAX_ANIMATION_STEPS)
        art->plays = 0;
}
