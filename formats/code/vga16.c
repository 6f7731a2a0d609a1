/* Compiled sprites for mode 13h on the 8086. */
#include "code/routine.h"
#include "code/running.h"
#include "machines/vga/vga.h"

static void encode(const Encoding *encoding, Buffer *out)
{
    const Picture *picture = &encoding->picture;
    Cell *cells =
        ARENA_NEW(encoding->scratch, Cell, (size_t)picture->box.w * (size_t)picture->box.h);
    const Pass pass = {cells, cells_of_columns(cells, picture, 0, 1, encoding->pitch)};
    routine_compile(&pass, encoding->scratch, out);
}

static uint32_t cycles(const Payload *payload, Arena *scratch)
{
    (void)scratch;
    return routine_cycles(payload, false);
}

static void emulate(const SprJob *job)
{
    routine_emulate(job, false);
}

const Format vga_code16 = {.name = "code",
                           .cpu = "8086",
                           BLITTER(spr_vga_code16),
                           .emulate = emulate,
                           .encode = encode,
                           .cycles = cycles,
                           .fallback = &vga_spans};
