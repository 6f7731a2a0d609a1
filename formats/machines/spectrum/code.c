/*
 * Compiled sprites for the Spectrum. A screen address is 010TTLLL RRRCCCCC: the third, the line
 * within a character, and the character's row and column. B counts the lines left in a character.
 */
#include "codegen/z80/z80code.h"
#include "machines/spectrum/spectrum.h"
#include "packed.h"

enum { SCREEN_PAGE = 0x40 };

/*
 * Seven times in eight, this is INC H and a jump. Past a character's last line H has gone on to the
 * next third, which is right only if the row in L overflows too.
 */
static void step_down(Buffer *code, int32_t rows_left)
{
    const bool can_cross_again = rows_left >= ZX_CHARACTER_ROWS;
    z80_inc(code, Z80_H);
    const size_t same_character = z80_jump(code, Z80_OP_DJNZ);
    if (can_cross_again)
        z80_ld_number(code, Z80_B, ZX_CHARACTER_ROWS);
    z80_add_to_l(code, ZX_COLUMNS);
    const size_t next_third = z80_jump(code, Z80_OP_JR_C);
    z80_ld(code, Z80_A, Z80_H);
    if (can_cross_again)
        z80_alu(code, Z80_SUB, Z80_B);
    else
        z80_alu_number(code, Z80_SUB, ZX_CHARACTER_ROWS);
    z80_ld(code, Z80_H, Z80_A);
    z80_label(code, same_character);
    z80_label(code, next_third);
}

void spectrum_compile(const Z80Timing *timing, const Picture *picture, int32_t indent,
                      Arena *scratch, Buffer *out)
{
    Z80Bytes bytes = {0};
    for (int32_t y = 0; y < picture->box.h; y++) {
        const Pixel *row = picture_row(picture, y);
        for (int32_t left = -indent; left < picture->box.w; left += 8) {
            unsigned ones = 0, opaque = 0;
            for (int32_t x = max32(left, 0); x < min32(left + 8, picture->box.w); x++) {
                opaque |= (unsigned)(row[x] != PIXEL_CLEAR) << (left + 7 - x);
                ones |= (row[x] & 1U) << (left + 7 - x);
            }
            if (opaque)
                *LIST_ADD(scratch, &bytes) =
                    (Z80Byte){y, (left + indent) / 8, (uint8_t)ones, (uint8_t)(opaque ^ ones), {0}};
        }
    }
    z80_compile(&(Z80Machine){timing, step_down}, &bytes, scratch, out);
}

static Point locate(unsigned high, unsigned low)
{
    const unsigned y = high / ZX_CHARACTER_ROWS * ZX_THIRD_ROWS +
                       low / ZX_COLUMNS * ZX_CHARACTER_ROWS + high % ZX_CHARACTER_ROWS;
    return (Point){(int32_t)(low % ZX_COLUMNS), (int32_t)y};
}

const char *spectrum_run(Z80Call call, unsigned column, unsigned y, uint32_t *t_states)
{
    const unsigned line = y % ZX_CHARACTER_ROWS;
    const Z80Place place = {locate, .h = SCREEN_PAGE + y / ZX_THIRD_ROWS * ZX_CHARACTER_ROWS + line,
                            .l = y % ZX_THIRD_ROWS / ZX_CHARACTER_ROWS * ZX_COLUMNS + column,
                            .b = ZX_CHARACTER_ROWS - line};
    return z80_run(&call, &place, t_states);
}

static void copy_box(const Z80Call *call, uint8_t *to, size_t to_pitch, const uint8_t *from,
                     size_t from_pitch)
{
    for (size_t row = 0; row < call->rows; row++)
        memcpy(to + row * to_pitch, from + row * from_pitch, call->columns);
}

const char *spectrum_run_everywhere(Z80Call call)
{
    enum {
        CHARACTERS_IN_THIRD = ZX_THIRD_ROWS / ZX_CHARACTER_ROWS,
        SCREEN_BYTES = ZX_COLUMNS * ZX_ROWS
    };
    if (call.columns > ZX_COLUMNS || call.rows > ZX_ROWS)
        return "the code is for a box that is larger than the screen";
    const size_t size = (size_t)call.columns * call.rows;
    uint8_t before[SCREEN_BYTES], first[SCREEN_BYTES], again[SCREEN_BYTES];
    copy_box(&call, before, call.columns, call.box, call.pitch);
    /* Enough starts that each step down out of a character both does and doesn't leave a third. */
    const int32_t crossings = (int32_t)(call.rows + ZX_CHARACTER_ROWS - 2) / ZX_CHARACTER_ROWS;
    const unsigned characters = (unsigned)min32(max32(crossings, 2), CHARACTERS_IN_THIRD);
    Z80Call trial = call;
    trial.pitch = call.columns;
    for (unsigned above = 1; above <= characters * ZX_CHARACTER_ROWS; above++) {
        uint32_t t_states = 0;
        trial.box = memcpy(above == 1 ? first : again, before, size);
        const unsigned y = ZX_THIRD_ROWS - above;
        const unsigned column = (above + y / ZX_CHARACTER_ROWS) % 2 ? 0 : ZX_COLUMNS - call.columns;
        const char *fault = spectrum_run(trial, column, y, &t_states);
        if (fault)
            return fault;
        if (memcmp(trial.box, first, size) != 0)
            return "the code draws differently in different places";
    }
    copy_box(&call, call.box, call.pitch, first, call.columns);
    return NULL;
}

static void encode(const Encoding *encoding, Buffer *out)
{
    spectrum_compile(encoding->format->context, &encoding->picture,
                     (int32_t)packed_indent(encoding), encoding->scratch, out);
}

/* Code can't clip, so it is of no use for a picture that overhangs the screen in some phase. */
static const Format *choose(const Encoding *encoding)
{
    const Rect box = encoding->picture.box;
    return box.w + 7 > ZX_COLUMNS * 8 || box.h > ZX_ROWS ? &spectrum_mask : &spectrum_code;
}

/* The mean over y & 7, from the top of the screen. */
static uint32_t cycles(const Payload *payload, Arena *scratch)
{
    const unsigned columns = payload_columns(payload, 8);
    /* With no pitch, all rows are drawn on one. */
    const Z80Call call = {.code = payload->bytes,
                          .timing = payload->format->context,
                          .box = ARENA_NEW(scratch, uint8_t, columns),
                          .columns = columns,
                          .rows = (unsigned)payload->height};
    uint32_t total = 0;
    for (unsigned y = 0; y < ZX_CHARACTER_ROWS; y++)
        (void)spectrum_run(call, 0, y, &total); /* faults are for the check to report */
    return (total + ZX_CHARACTER_ROWS / 2) / ZX_CHARACTER_ROWS;
}

static void emulate(const SprJob *job)
{
    const Payload code = job_code(job);
    job_fault(job, spectrum_run_everywhere((Z80Call){.code = code.bytes,
                                                     .timing = spectrum_code.context,
                                                     .box = job->to,
                                                     .pitch = (size_t)job->surface->pitch,
                                                     .columns = payload_columns(&code, 8),
                                                     .rows = job->height}));
}

static const SprFormat decoder = {
    0, SPR_SCREEN_PACKED, SPR_CODE_FOR(SPR_CPU_Z80), spr_packed_code_valid, NULL, NULL};

const Format spectrum_code = {.name = "code",
                              .cpu = "z80",
                              .blitter = &decoder,
                              .emulate = emulate,
                              .encode = encode,
                              .cycles = cycles,
                              .context = &z80_timing,
                              .choose = choose,
                              .fallback = &spectrum_mask,
                              .usual_phases = 8,
                              .most_phases = 8};
