/*
 * The Spectrum in colour. Each format wraps one of the bitmap's: the picture is parted into a bit
 * for each pixel, which that format encodes, and attributes, which come first.
 *
 *     keep set | keep set | ... | the bitmap's payload
 *
 * An attribute is FBPPPIII: flash, bright, paper and ink. It becomes (old AND keep) OR set, so a
 * cell of one colour leaves the other to the background, and an empty cell is left alone. With one
 * phase there is a pair for each cell, row by row. With more, one pair serves every cell.
 */
#include "colours.h"
#include "machines/spectrum/spectrum.h"
#include "packed.h"

#include <stdlib.h>

enum { INK_FIELD = 0x07, PAPER_FIELD = 0x38, PAPER_SHIFT = 3, BRIGHT_BIT = 0x40, FLASH_BIT = 0x80 };
enum { PAIR_BYTES = 2, CELL = ZX_CHARACTER_ROWS };

/* The screen, and what padding to the grid can add to it. */
enum { MOST_COLUMNS = ZX_COLUMNS + 1, MOST_ROWS = ZX_ROWS + CELL };

/* An index is the machine's number, with ZX_BRIGHT added or not. Black is 0, and suits both. */
static bool can_share(uint64_t colours)
{
    return count_bits(colours) <= 2 && !(colours & 0x00FE && colours & 0xFE00);
}

static size_t colour_bytes(unsigned width, unsigned height, unsigned phases)
{
    return PAIR_BYTES * (phases == 1 ? (size_t)cells_in(width) * cells_in(height) : 1);
}

const CellColours spectrum_cells = {
    .size = CELL,
    .screen = {ZX_COLUMNS * CELL, ZX_ROWS},
    .can_share = can_share,
    .rule = "a cell has one ink and one paper, both bright or both normal",
    .colour_bytes = colour_bytes};

/* ---- Encoding ---- */

/* A higher number is a lighter colour. */
static int32_t steps_from_paper(unsigned index, unsigned paper)
{
    return abs((int32_t)(index & INK_FIELD) - (int32_t)paper);
}

/*
 * Appends the pair for an area of the picture, and makes its pixels bits. The background shows
 * around a sprite in the sprite's colours, so the colour that is most like its paper is the paper.
 */
static void part_area(const Encoding *encoding, Rect area, Pixel *bits, Buffer *out)
{
    const Picture part = picture_part(&encoding->picture, area);
    const ColourSet colours = colours_in(&part);
    const unsigned first = lowest_colour(colours);
    const unsigned second =
        count_bits(colours) > 1 ? lowest_colour(colours & (colours - 1)) : first;
    const int32_t first_steps = steps_from_paper(first, encoding->paper);
    const bool first_is_paper = first == second
                                    ? first_steps == 0
                                    : first_steps <= steps_from_paper(second, encoding->paper);
    unsigned keep = UINT8_MAX, set = 0;
    EACH_PIXEL (area, x, y) {
        const Pixel index = picture_row(&encoding->picture, y)[x];
        if (index == PIXEL_CLEAR)
            continue;
        const bool is_ink = (index == first) != first_is_paper;
        bits[(size_t)y * (size_t)encoding->picture.box.w + (size_t)x] = is_ink;
        keep &= ~(FLASH_BIT | (index ? BRIGHT_BIT : 0U) | (is_ink ? INK_FIELD : PAPER_FIELD));
        set |= (index & ZX_BRIGHT ? BRIGHT_BIT : 0U) | (index & (unsigned)INK_FIELD)
                                                           << (is_ink ? 0 : PAPER_SHIFT);
    }
    buffer_u8(out, keep);
    buffer_u8(out, set);
}

/* A picture with a clash gets bytes too. The bank refuses it once it knows its place. */
static void encode(const Encoding *encoding, Buffer *out)
{
    const Rect box = encoding->picture.box;
    Pixel *bits = clear_pixels(encoding->scratch, box);
    const Point area = encoding->phases == 1 ? (Point){CELL, CELL} : (Point){box.w, box.h};
    for (int32_t y = 0; y < box.h; y += area.y)
        for (int32_t x = 0; x < box.w; x += area.x)
            part_area(encoding, rect_intersection((Rect){x, y, area.x, area.y}, box), bits, out);
    Encoding bitmap = *encoding;
    bitmap.picture = (Picture){box, (size_t)box.w, bits};
    bitmap.packing = one_bit_packing(encoding->packing.flags);
    format_encode(encoding->format->context, bitmap, out);
}

static uint32_t cycles(const Payload *payload, Arena *scratch)
{
    enum { PLACING = 900, A_CELL = 60 };
    const unsigned width = (unsigned)payload->width, height = (unsigned)payload->height;
    Payload bitmap = *payload;
    bytes_take(&bitmap.bytes, colour_bytes(width, height, (unsigned)payload->phases));
    return PLACING + A_CELL * payload_columns(payload, CELL) * cells_in(height) +
           format_cycles(payload->format->context, bitmap, scratch);
}

/* A piece in colour is never cut into bands, so its code must be sure to fit in one. */
static const Format *choose_code(const Encoding *encoding)
{
    enum { MOST_CODE_A_BYTE = 10 };
    const Rect box = encoding->picture.box;
    const size_t screen_bytes = (size_t)(cells_in((unsigned)box.w) + 2) * (size_t)box.h;
    return screen_bytes * MOST_CODE_A_BYTE < SPR_MAX_BLOCK &&
                   format_chosen(&spectrum_code, *encoding) == &spectrum_code
               ? &spectrum_colour_code
               : &spectrum_colour_mask;
}

/* ---- Decoding, for the check ---- */

static const Format *bitmap_format(const SprFormat *decoder)
{
    return decoder->layout == SPR_LAYOUT_MASK   ? &spectrum_mask
           : decoder->layout == SPR_LAYOUT_CODE ? &spectrum_code
                                                : &spectrum_shifted;
}

static SprBank with_one_plane(const SprBank *bank)
{
    SprBank copy = *bank;
    copy.state.packing.planes = 1;
    return copy;
}

static int is_valid(const SprPayload *payload)
{
    const size_t skipped =
        colour_bytes(payload->width, payload->height, SPR_U16(payload->view + SPR_VIEW_COUNT));
    if (payload->width > MOST_COLUMNS * CELL || payload->height > MOST_ROWS ||
        payload->size < skipped || payload->bank->state.packing.planes != ZX_INDEX_BITS)
        return false;
    const SprBank bank = with_one_plane(payload->bank);
    SprPayload bitmap = *payload;
    bitmap.bank = &bank;
    bitmap.bytes += skipped;
    bitmap.size -= (unsigned)skipped;
    return bitmap_format(payload->format)->blitter->valid(&bitmap);
}

/* With room for any alignment. */
enum { BITMAP_PITCH = MOST_COLUMNS + 1 };
typedef uint8_t Bitmap[MOST_ROWS][BITMAP_PITCH];

/* Draws the job's whole bitmap at its alignment, on bytes of one value. */
static void draw_bitmap(const SprJob *job, size_t skipped, int background, Bitmap bitmap)
{
    const SprBank bank = with_one_plane(job->bank);
    const Format *format = bitmap_format(job->format);
    memset(bitmap, background, (size_t)job->height * BITMAP_PITCH);
    if (format == &spectrum_code) {
        const Z80Call call = {
            .code = {job->payload + skipped, spr_block_size(job->bank, job->slot) - skipped},
            .timing = format->context,
            .box = bitmap[0],
            .pitch = BITMAP_PITCH,
            .columns = cells_in(job->alignment + job->width),
            .rows = job->height};
        job_fault(job, spectrum_run_everywhere(call));
        return;
    }
    SprSurface surface = {0};
    spr_planes_model(&surface, job->format->target, &bank.state.packing, bitmap[0],
                     BITMAP_PITCH * CELL, (int)job->height, BITMAP_PITCH);
    format->blitter->draw(&(SprJob){.surface = &surface,
                                    .bank = &bank,
                                    .payload = job->payload + skipped,
                                    .width = job->width,
                                    .height = job->height,
                                    .rows = job->height,
                                    .alignment = job->alignment,
                                    .format = format->blitter,
                                    .x = (int)job->alignment});
}

/* What a bit shows as, if the pair leaves none of that to the old attribute. Otherwise -1. */
static int index_shown(SprData pair, bool is_ink)
{
    const unsigned keep = pair[0], set = pair[1];
    const unsigned colour = set >> (is_ink ? 0 : PAPER_SHIFT) & INK_FIELD;
    if (keep & ((is_ink ? INK_FIELD : PAPER_FIELD) | (colour ? BRIGHT_BIT : 0U)) ||
        (keep | set) & FLASH_BIT)
        return -1;
    return (int)(colour && set & BRIGHT_BIT ? colour | ZX_BRIGHT : colour);
}

/* The check's screen has an index for each pixel, so it shows the sprite's own pixels alone. */
static void draw(const SprJob *job)
{
    const unsigned phases = SPR_U16(job->view + SPR_VIEW_COUNT);
    const size_t skipped = colour_bytes(job->width, job->height, phases);
    Bitmap on_zeros, on_ones;
    draw_bitmap(job, skipped, 0, on_zeros);
    draw_bitmap(job, skipped, UINT8_MAX, on_ones);
    for (unsigned y = job->skip_y; y < job->skip_y + job->rows; y++) {
        for (unsigned x = job->skip_x; x < job->skip_x + job->columns; x++) {
            const unsigned column = (x + job->alignment) / CELL;
            const unsigned bit = 0x80U >> (x + job->alignment) % CELL;
            if (~on_zeros[y][column] & on_ones[y][column] & bit)
                continue;
            const size_t cell = phases == 1 ? y / CELL * cells_in(job->width) + x / CELL : 0;
            const int index =
                index_shown(job->payload + cell * PAIR_BYTES, on_zeros[y][column] & bit);
            job_fault(job, index < 0 ? "its attribute leaves a pixel's colour to chance" : NULL);
            job->surface->areas->fill(job->surface,
                                      &(SprRect){job->x + (int)x, job->y + (int)y, 1, 1}, index);
        }
    }
}

#define IN_COLOUR(bitmap_format, ...)                                                       \
    {                                                                                       \
        .context = &(bitmap_format), .encode = encode, .cycles = cycles, .usual_phases = 8, \
        .most_phases = 8, __VA_ARGS__                                                       \
    }

static const SprFormat mask_decoder = {
    0, SPR_SCREEN_PACKED, SPR_CLIPPED(SPR_LAYOUT_MASK), is_valid, draw, NULL};
static const SprFormat shifted_decoder = {
    0, SPR_SCREEN_PACKED, SPR_CLIPPED(SPR_LAYOUT_SHIFTED), is_valid, draw, NULL};
static const SprFormat code_decoder = {
    0, SPR_SCREEN_PACKED, SPR_CODE_FOR(SPR_CPU_Z80), is_valid, NULL, NULL};

const Format spectrum_colour_mask =
    IN_COLOUR(spectrum_mask, .name = "mask", .blitter = &mask_decoder);
const Format spectrum_colour_shifted =
    IN_COLOUR(spectrum_shifted, .name = "shifted", .blitter = &shifted_decoder);
const Format spectrum_colour_code =
    IN_COLOUR(spectrum_code, .name = "code", .cpu = "z80", .blitter = &code_decoder,
              .emulate = draw, .choose = choose_code, .fallback = &spectrum_colour_mask);
