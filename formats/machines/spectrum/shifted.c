/*
 * Formats that store phase 0 alone, for a routine that shifts it as it draws. Every phase has the
 * same bytes, which a bank keeps once, so they are placed at any x as stored phases are.
 *
 *     shifted    columns | row 0: keep image keep image ... | row 1 ...
 *     sp1        blank | column 0: keep image, for each row | blank | column 1 ... | blank
 */
#include "machines/spectrum/spectrum.h"
#include "packed.h"

/* Phase 0 of a picture as `mask`, whatever the bank's own packing. */
static void encode_unshifted(Encoding encoding, uint8_t flags, Buffer *out)
{
    encoding.phase = 0;
    encoding.packing = one_bit_packing(flags);
    packed_encode(&encoding, out);
}

/* Whether the payload has the size of that, with so many rows and so many other bytes. */
static bool has_unshifted_size(SprPayload payload, unsigned rows, unsigned other_bytes)
{
    SprFormat as_mask = *payload.format;
    as_mask.layout = SPR_LAYOUT_MASK;
    if (payload.size < other_bytes)
        return false;
    payload.format = &as_mask;
    payload.phase = 0;
    payload.height = rows;
    payload.size -= other_bytes;
    return spr_packed_valid(&payload);
}

static void draw_unshifted(SprJob job, uint8_t flags)
{
    SprBank bank = *job.bank;
    bank.state.packing = one_bit_packing(flags);
    job.bank = &bank;
    job.format = &packed_mask_decoder;
    job.alignment = 0;
    spr_draw_packed(&job);
}

/* ---- For sprshift.asm ---- */

static void encode_shifted(const Encoding *encoding, Buffer *out)
{
    buffer_u8(out, cells_in((unsigned)encoding->picture.box.w));
    encode_unshifted(*encoding, 0, out);
}

static int shifted_is_valid(const SprPayload *payload)
{
    return has_unshifted_size(*payload, payload->height, 1) &&
           payload->bytes[0] == cells_in(payload->width);
}

static void draw_shifted(const SprJob *job)
{
    SprJob pairs = *job;
    pairs.payload++;
    draw_unshifted(pairs, 0);
}

/* At phase 0 there is nothing to shift, and the loop is that of `mask`. */
static uint32_t shifted_cycles(const Payload *payload, Arena *scratch)
{
    static const PackedCost aligned = {690, 32, 288}, shifting = {880, 103, 1032};
    Payload priced = *payload;
    priced.format = &(Format){.context = payload->phase ? &shifting : &aligned};
    return packed_cycles(&priced, scratch);
}

static const SprFormat shifted_decoder = {
    0, SPR_SCREEN_PACKED, SPR_CLIPPED(SPR_LAYOUT_SHIFTED), shifted_is_valid, draw_shifted, NULL};

const Format spectrum_shifted = {.name = "shifted",
                                 .blitter = &shifted_decoder,
                                 .encode = encode_shifted,
                                 .cycles = shifted_cycles,
                                 .usual_phases = 8,
                                 .most_phases = 8};

/* ---- For z88dk's SP1 ---- */

/*
 * SP1 draws whole cells, and moves a sprite down within its cell by starting to read up to 7 rows
 * early. So a blank cell lies before and after each column, which is filled out to whole cells.
 */
enum { BLANK_CELL_BYTES = 2 * ZX_CHARACTER_ROWS };

static unsigned sp1_column_rows(unsigned height)
{
    return (cells_in(height) + 1) * ZX_CHARACTER_ROWS;
}

static void encode_sp1(const Encoding *encoding, Buffer *out)
{
    for (int row = 0; row < ZX_CHARACTER_ROWS; row++) {
        buffer_u8(out, UINT8_MAX);
        buffer_u8(out, 0);
    }
    Rect box = encoding->picture.box;
    box.h = (int32_t)sp1_column_rows((unsigned)box.h);
    Encoding taller = *encoding;
    taller.picture = pictures_flattened(encoding->scratch, &encoding->picture, 1, box);
    encode_unshifted(taller, SPR_PACK_BY_COLUMNS, out);
}

static int sp1_is_valid(const SprPayload *payload)
{
    return has_unshifted_size(*payload, sp1_column_rows(payload->height), BLANK_CELL_BYTES);
}

static void draw_sp1(const SprJob *job)
{
    SprJob columns = *job;
    columns.payload += BLANK_CELL_BYTES;
    columns.height = sp1_column_rows(job->height);
    draw_unshifted(columns, SPR_PACK_BY_COLUMNS);
}

static const SprFormat sp1_decoder = {
    0, SPR_SCREEN_PACKED, SPR_CLIPPED(SPR_LAYOUT_SP1), sp1_is_valid, draw_sp1, NULL};

const Format spectrum_sp1 = {.name = "sp1",
                             .blitter = &sp1_decoder,
                             .encode = encode_sp1,
                             .usual_phases = 8,
                             .most_phases = 8,
                             .for_library = true};
