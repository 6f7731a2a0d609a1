/* Compiled sprites for mode 13h on the 8086. */
#include "code/routine.h"
#include "cpu/x86_run.h"
#include "linear/linear.h"

/* Noisy art leaves little to choose between, so a wide search would be wasted on it. */
enum { NARROW_BEAM = 4, WIDE_BEAM = 12, CELLS_PER_FRESH_WORD_IN_NOISE = 4 };

static Pass pass_of(const Encoding *encoding)
{
    const Picture *picture = &encoding->picture;
    Cell *cells =
        ARENA_NEW(encoding->scratch, Cell, (size_t)picture->box.w * (size_t)picture->box.h);
    size_t count = 0;
    for (int32_t y = 0; y < picture->box.h; y++) {
        const Pixel *row = picture_row(picture, y);
        for (int32_t x = 0; x < picture->box.w; x++)
            if (row[x] != PIXEL_CLEAR)
                cells[count++] = (Cell){.address = (uint16_t)(y * encoding->pitch + x),
                                        .value = (uint8_t)row[x]};
    }
    return (Pass){.cells = cells, .count = count};
}

static void encode(const Encoding *encoding, Buffer *out)
{
    const Pass pass = pass_of(encoding);
    Search *search = search_new(&pass, encoding->scratch);
    const size_t fresh_words = search_fresh_words(search);
    const bool noisy = fresh_words > pass.count / CELLS_PER_FRESH_WORD_IN_NOISE;
    Routine routine =
        routine_begin(routine_should_copy(fresh_words, pass.count), X86_AX, encoding->scratch);
    routine_add(&routine, search, noisy ? NARROW_BEAM : WIDE_BEAM);
    routine_end(&routine, out);
}

static size_t reach(size_t width, size_t height, size_t pitch)
{
    return (height - 1) * pitch + width;
}

static uint32_t cycles(const Payload *payload, Arena *scratch)
{
    (void)scratch;
    I8088Clock clock = {0};
    /* Faults are for the check to report. */
    (void)x86_run(&(X86Call){
        .code = payload->bytes,
        .reach = reach((size_t)payload->width, (size_t)payload->height, (size_t)payload->pitch),
        .clock = &clock});
    return (uint32_t)clock.cycles;
}

static void emulate(const SprJob *job)
{
    const char *fault =
        x86_run(&(X86Call){.code = {job->payload, spr_block_size(job->bank, job->slot)},
                           .box = job->to,
                           .reach = reach(job->width, job->height, (size_t)job->surface->pitch)});
    if (fault)
        job_fault(job, fault);
}

const Format vga_code16 = {.name = "code",
                           .cpu = "8086",
                           BLITTER(spr_vga_code16),
                           .emulate = emulate,
                           .encode = encode,
                           .cycles = cycles,
                           .fallback = &vga_spans};
