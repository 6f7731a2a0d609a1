/*
 * Deluxe Paint's pictures and brushes. Such a file is an IFF FORM: big-endian chunks, each padded
 * to an even length. BMHD is the header, CMAP the palette, CAMG the Amiga's screen mode, GRAB a
 * brush's handle, and BODY the rows.
 *
 * In an ILBM a row has a line of bits for each plane, lowest first, and then perhaps one for a
 * mask. In the PC's PBM it has a byte for each pixel. Lines are padded to two bytes.
 */
#include "read/art/canvas.h"
#include "read/art/cursor.h"

#include <string.h>

enum { ID_BYTES = 4, HEADER_BYTES = 20 };
enum { NO_MASK, MASK_PLANE, TRANSPARENT_COLOUR };
enum { PLAIN, BYTE_RUN };
enum { FULL_PALETTE_FLAG = 0x80 }; /* all 8 bits of the CMAP's values count */
enum { MODE_HALF_BRITE = 0x80, MODE_HAM = 0x800, MODE_EXTENDED = 0x1000 };
enum { HALF_BRITE_PLANES = 6, HALF_BRITE_BASES = 32, HAM6_BASES = 16 };

typedef struct Ilbm {
    Work *work;
    Art *art;
    Bytes chunks;
    bool is_pbm, is_ham, is_half_brite;
    uint32_t width, height, planes, masking, compression, flags, transparent;
    Colour palette[NO_INDEX];
    size_t colour_count;
    Cursor body;
    uint32_t run_left; /* some programs let a run go on into the next line */
    bool run_repeats;
    uint8_t run_value;
} Ilbm;

static bool damaged(const Ilbm *ilbm, const char *how)
{
    return art_damaged(ilbm->work, ilbm->art->path, ilbm->is_pbm ? "PBM" : "ILBM", how);
}

static bool unsupported(const Ilbm *ilbm, const char *what)
{
    work_error(ilbm->work, place_in(ilbm->art->path), "sprc doesn't read an IFF picture with %s",
               what);
    return work_hint(ilbm->work, "save it as a plain ILBM of up to 256 colours, or as a PNG");
}

/* ---- Chunks ---- */

static uint32_t take_big(Cursor *cursor, int bytes)
{
    uint32_t value = 0;
    while (bytes--)
        value = value << 8 | take_u8(cursor);
    return value;
}

static bool starts_with_id(const uint8_t *bytes)
{
    for (int i = 0; i < ID_BYTES; i++)
        if (bytes[i] < ' ' || bytes[i] > '~')
            return false;
    return true;
}

/* As much as the file has of the first such chunk; `data` is null if there is none. */
static Bytes find_chunk(const Ilbm *ilbm, const char *id)
{
    for (Cursor cursor = {.rest = ilbm->chunks};;) {
        const Bytes found = take_bytes(&cursor, ID_BYTES);
        const size_t length = take_big(&cursor, 4);
        if (cursor.overran)
            return (Bytes){0};
        const Bytes body =
            take_bytes(&cursor, length < cursor.rest.size ? length : cursor.rest.size);
        if (memcmp(found.data, id, ID_BYTES) == 0)
            return body;
        /* Some programs leave the padding out. */
        if (length % 2 && cursor.rest.size > ID_BYTES && starts_with_id(cursor.rest.data + 1))
            take_u8(&cursor);
    }
}

/* A file of only a palette may have none, and then every field is 0. */
static void read_header(Ilbm *ilbm)
{
    Cursor header = {.rest = find_chunk(ilbm, "BMHD")};
    ilbm->width = take_big(&header, 2);
    ilbm->height = take_big(&header, 2);
    take_bytes(&header, 4); /* where it lay on the screen */
    ilbm->planes = take_u8(&header);
    ilbm->masking = take_u8(&header);
    ilbm->compression = take_u8(&header);
    ilbm->flags = take_u8(&header);
    ilbm->transparent = take_big(&header, 2);
}

static bool has_mask_plane(const Ilbm *ilbm)
{
    return ilbm->masking == MASK_PLANE && !ilbm->is_pbm;
}

static size_t line_bytes(const Ilbm *ilbm)
{
    return (size_t)(ilbm->is_pbm ? (ilbm->width + 1) / 2 : (ilbm->width + 15) / 16) * 2;
}

static size_t row_bytes(const Ilbm *ilbm)
{
    return line_bytes(ilbm) * (ilbm->is_pbm ? 1 : ilbm->planes + has_mask_plane(ilbm));
}

static bool check_header(const Ilbm *ilbm)
{
    enum { MOST_GROWTH = 64 }; /* of ByteRun1: from 2 bytes to 128 */
    static const char *const line_palettes[] = {"PCHG", "SHAM", "CTBL", "BEAM"};
    const uint32_t planes = ilbm->planes;
    if (find_chunk(ilbm, "BMHD").size < HEADER_BYTES)
        return damaged(ilbm, "its header is missing or cut short");
    if (!planes || (planes > 8 && (ilbm->is_pbm || (planes != 24 && planes != 32))))
        return unsupported(ilbm, arena_printf(ilbm->work->scratch, "%u planes", planes));
    if (ilbm->compression > BYTE_RUN)
        return unsupported(ilbm, "any compression but ByteRun1");
    if (ilbm->masking > TRANSPARENT_COLOUR)
        return unsupported(ilbm, "a lasso, or an unknown kind of mask");
    for (size_t i = 0; i < COUNT_OF(line_palettes); i++)
        if (find_chunk(ilbm, line_palettes[i]).data)
            return unsupported(ilbm, "a palette that changes from line to line");
    if (!ilbm->width || !ilbm->height)
        return damaged(ilbm, "its width or its height is 0");
    if (!sheet_size_is_allowed(ilbm->work, ilbm->art->path, ilbm->width, ilbm->height))
        return false;
    return row_bytes(ilbm) * ilbm->height / MOST_GROWTH <= ilbm->body.rest.size ||
           damaged(ilbm, "it is cut short");
}

/* ---- The palette ---- */

/* Old brushes have no mode, or rubbish for one. With six planes, the palette's length tells it. */
static void read_mode(Ilbm *ilbm, size_t stored_colours)
{
    Cursor chunk = {.rest = find_chunk(ilbm, "CAMG")};
    uint32_t mode = take_big(&chunk, 4);
    if (mode > UINT16_MAX && !(mode & MODE_EXTENDED))
        mode = 0;
    if (ilbm->planes == HALF_BRITE_PLANES && !(mode & (MODE_HAM | MODE_HALF_BRITE)))
        mode = stored_colours == HAM6_BASES         ? MODE_HAM
               : stored_colours == HALF_BRITE_BASES ? MODE_HALF_BRITE
                                                    : 0;
    ilbm->is_ham = mode & MODE_HAM && ilbm->planes >= 5 && ilbm->planes <= 8;
    ilbm->is_half_brite = mode & MODE_HALF_BRITE && ilbm->planes == HALF_BRITE_PLANES;
}

/*
 * Early Amiga programs stored 4 bits a channel with zeros below them, so that white is #f0f0f0.
 * Some on the PC stored the VGA's 6 bits as they are, so that it is #3f3f3f. To be taken for that,
 * and not for a dark palette, it must reach 63.
 */
static void widen_old_palette(Ilbm *ilbm)
{
    Colour all = 0;
    bool reaches_63 = false;
    for (size_t i = 0; i < ilbm->colour_count; i++) {
        all |= ilbm->palette[i];
        reaches_63 |= colour_steps(ilbm->palette[i], 0) == 63;
    }
    for (size_t i = 0; i < ilbm->colour_count; i++) {
        if (!ilbm->is_pbm && !(all & 0x0F0F0F))
            ilbm->palette[i] |= ilbm->palette[i] >> 4;
        else if (reaches_63 && !(all & 0xC0C0C0))
            ilbm->palette[i] = colour_from_dac(ilbm->palette[i]);
    }
}

/* A machine with 4 bits a channel halves those. */
static void add_half_brites(Ilbm *ilbm)
{
    bool has_4_bits = true;
    for (size_t i = 0; i < HALF_BRITE_BASES; i++)
        has_4_bits &=
            ilbm->palette[i] == colour_from_nibbles(colour_high_nibbles(ilbm->palette[i]));
    for (size_t i = 0; i < HALF_BRITE_BASES; i++) {
        const Colour half = ilbm->palette[i] >> 1 & 0x7F7F7F;
        ilbm->palette[HALF_BRITE_BASES + i] =
            has_4_bits ? colour_from_nibbles(colour_high_nibbles(half)) : half;
    }
    ilbm->colour_count = (size_t)2 * HALF_BRITE_BASES;
}

/* A picture with no palette is grey. */
static void read_palette(Ilbm *ilbm)
{
    const Bytes stored = find_chunk(ilbm, "CMAP");
    const size_t count = stored.size / 3;
    const size_t most =
        ilbm->is_pbm || !ilbm->planes || ilbm->planes > 8 ? NO_INDEX : 1U << ilbm->planes;
    if (!ilbm->is_pbm)
        read_mode(ilbm, count);
    ilbm->colour_count = count && count < most ? count : most;
    for (size_t i = 0; i < ilbm->colour_count; i++)
        ilbm->palette[i] =
            count ? colour_of(stored.data[i * 3], stored.data[i * 3 + 1], stored.data[i * 3 + 2], 0)
                  : (Colour)(i * 255 / (most - 1)) * 0x010101;
    if (ilbm->is_half_brite && ilbm->colour_count > HALF_BRITE_BASES)
        ilbm->colour_count = HALF_BRITE_BASES;
    if (!(ilbm->flags & FULL_PALETTE_FLAG))
        widen_old_palette(ilbm);
    if (ilbm->is_half_brite)
        add_half_brites(ilbm);
    for (size_t i = 0; i < NO_INDEX; i++)
        ilbm->palette[i] |= OPAQUE_ALPHA;
}

/* ---- The pixels ---- */

/* In ByteRun1, a code n below 128 is followed by n + 1 bytes, and one above by a byte to repeat. */
static void read_row(Ilbm *ilbm, uint8_t *row)
{
    enum { NOTHING = 128 };
    for (size_t at = 0, count = row_bytes(ilbm); at < count; at++) {
        while (ilbm->compression == BYTE_RUN && !ilbm->run_left) {
            const uint32_t code = take_u8(&ilbm->body);
            ilbm->run_repeats = code > NOTHING;
            ilbm->run_left = code < NOTHING ? code + 1 : code > NOTHING ? 257 - code : 0;
            ilbm->run_value = ilbm->run_repeats ? (uint8_t)take_u8(&ilbm->body) : 0;
        }
        row[at] = ilbm->run_repeats ? ilbm->run_value : (uint8_t)take_u8(&ilbm->body);
        ilbm->run_left--;
    }
}

static uint32_t plane_bit(const Ilbm *ilbm, const uint8_t *row, uint32_t plane, uint32_t x)
{
    return (unsigned)row[plane * line_bytes(ilbm) + x / 8] >> (7 - x % 8) & 1U;
}

static uint32_t stored_value(const Ilbm *ilbm, const uint8_t *row, uint32_t x)
{
    if (ilbm->is_pbm)
        return row[x];
    uint32_t value = 0;
    for (uint32_t plane = 0; plane < ilbm->planes; plane++)
        value |= plane_bit(ilbm, row, plane, x) << plane;
    return value;
}

/*
 * Hold and modify: a pixel's top two bits say whether the rest is an index, or the blue, red or
 * green of a colour that is otherwise the one to its left. HAM8 leaves a channel's lowest two bits.
 */
static Colour ham_colour(const Ilbm *ilbm, Colour left, uint32_t value)
{
    static const uint32_t shifts[] = {0, 0, 16, 8};
    const uint32_t bits = ilbm->planes > 6 ? 6 : 4, rest = value & ((1U << bits) - 1);
    if (value == rest)
        return ilbm->palette[rest];
    const uint32_t shift = shifts[value >> bits];
    return bits == 4 ? (left & ~(0xFFU << shift)) | rest * 0x11 << shift
                     : (left & ~(0xFCU << shift)) | rest << 2 << shift;
}

static Colour deep_colour(const Ilbm *ilbm, uint32_t value)
{
    return colour_of(value & 0xFF, value >> 8 & 0xFF, value >> 16 & 0xFF,
                     ilbm->planes == 32 ? value >> 24 : 255);
}

/*
 * A brush's mask is its shape. In a whole screen the plane can be the painter's stencil, which only
 * protects pixels from the brush. That is told by the art that it would hide. This reads a copy.
 */
static bool is_mask_a_stencil(Ilbm ilbm)
{
    enum { SCREEN_WIDTH = 320, SCREEN_HEIGHT = 200 };
    if (!has_mask_plane(&ilbm) || ilbm.width < SCREEN_WIDTH || ilbm.height < SCREEN_HEIGHT ||
        find_chunk(&ilbm, "GRAB").data)
        return false;
    uint8_t *row = ARENA_NEW(ilbm.work->scratch, uint8_t, row_bytes(&ilbm));
    int64_t hidden = -1;
    for (uint32_t y = 0; y < ilbm.height; y++) {
        read_row(&ilbm, row);
        for (uint32_t x = 0; x < ilbm.width; x++) {
            if (plane_bit(&ilbm, row, ilbm.planes, x))
                continue;
            if (hidden >= 0 && hidden != stored_value(&ilbm, row, x))
                return true;
            hidden = stored_value(&ilbm, row, x);
        }
    }
    return false;
}

static bool read_pixels(Ilbm *ilbm, ArtCanvas *canvas)
{
    uint8_t *row = ARENA_NEW(ilbm->work->scratch, uint8_t, row_bytes(ilbm));
    const bool is_masked = has_mask_plane(ilbm) && !is_mask_a_stencil(*ilbm);
    const bool is_keyed = ilbm->masking == TRANSPARENT_COLOUR && ilbm->planes <= 8;
    int32_t clear_index =
        is_keyed && ilbm->transparent < NO_INDEX ? (int32_t)ilbm->transparent : -1;
    uint32_t *to = canvas->pixels;
    for (uint32_t y = 0; y < ilbm->height; y++) {
        read_row(ilbm, row);
        if (ilbm->body.overran)
            return damaged(ilbm, "it is cut short");
        Colour colour = ilbm->palette[0];
        for (uint32_t x = 0; x < ilbm->width; x++, to++) {
            const uint32_t value = stored_value(ilbm, row, x);
            const bool is_clear = is_masked ? !plane_bit(ilbm, row, ilbm->planes, x)
                                            : is_keyed && value == ilbm->transparent;
            if (!canvas->palette) {
                colour = ilbm->is_ham ? ham_colour(ilbm, colour, value) : deep_colour(ilbm, value);
                *to = is_clear ? 0 : colour;
            } else if (is_clear) {
                *to = NO_INDEX;
                clear_index = (int32_t)value;
            } else if (value < ilbm->colour_count) {
                *to = value;
            } else {
                return damaged(ilbm, arena_printf(ilbm->work->scratch,
                                                  "pixel (%u,%u) has index %u, in a palette of %zu",
                                                  x, y, value, ilbm->colour_count));
            }
        }
    }
    if (canvas->palette)
        art_canvas_choose_clear(canvas, clear_index);
    return true;
}

static bool read_origin(const Ilbm *ilbm)
{
    Cursor grab = {.rest = find_chunk(ilbm, "GRAB")};
    const int32_t x = (int16_t)take_big(&grab, 2), y = (int16_t)take_big(&grab, 2);
    return grab.overran || art_set_origin(ilbm->work, ilbm->art, "GRAB", (Point){x, y});
}

/* Deluxe Paint saves a palette as a picture with no BODY. */
static bool read_lone_palette(Ilbm *ilbm)
{
    if (!ilbm->art->is_for_palette || !find_chunk(ilbm, "CMAP").size)
        return damaged(ilbm, "it is cut short, or holds only a palette");
    Sheet *sheet = ilbm->art->sheet = sheet_new(ilbm->work, ilbm->art->path, 1, 1);
    sheet->indexed = true;
    for (size_t i = 0; i < ilbm->colour_count; i++)
        *LIST_ADD(ilbm->work->arena, &sheet->colours) = ilbm->palette[i];
    return true;
}

bool ilbm_file_read(Work *work, Art *art, Bytes file)
{
    Cursor form = {.rest = file};
    take_bytes(&form, 8); /* "FORM", and a length that is often wrong */
    const bool is_pbm = take_bytes(&form, ID_BYTES).data[0] == 'P';
    Ilbm ilbm = {work, art, form.rest, .is_pbm = is_pbm};
    read_header(&ilbm);
    read_palette(&ilbm);
    ilbm.body.rest = find_chunk(&ilbm, "BODY");
    if (!ilbm.body.rest.data)
        return read_lone_palette(&ilbm);
    if (!check_header(&ilbm) || !read_origin(&ilbm))
        return false;
    ArtCanvas *canvas = art_canvas_new(work, art->path, ilbm.width, ilbm.height, 1);
    if (ilbm.planes <= 8 && !ilbm.is_ham)
        art_canvas_new_palette(work, canvas, ilbm.palette, ilbm.colour_count);
    if (!read_pixels(&ilbm, canvas))
        return false;
    art->sheet = art_canvas_sheet(work, canvas, art->path);
    return true;
}
