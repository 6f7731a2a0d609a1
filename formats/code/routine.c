#include "code/routine.h"

#include "code/search.h"
#include "cpu/x86_emit.h"

/* Noisy art leaves little to choose between, so a wide search would be wasted on it. */
enum { NARROW_BEAM = 4, WIDE_BEAM = 12, CELLS_PER_FRESH_WORD_IN_NOISE = 4 };

size_t cells_of_columns(Cell *cells, const Picture *picture, int32_t first, int32_t step,
                        int32_t pitch)
{
    size_t count = 0;
    for (int32_t y = 0; y < picture->box.h; y++) {
        const Pixel *row = picture_row(picture, y);
        for (int32_t x = first, address = y * pitch; x < picture->box.w; x += step, address++)
            if (row[x] != PIXEL_CLEAR)
                cells[count++] = (Cell){.address = (uint16_t)address, .value = (uint8_t)row[x]};
    }
    return count;
}

/* Whether MOVS will repay its setting up and the loss of SI. */
static bool should_copy(size_t fresh_words, size_t cells)
{
    enum { WORDS_TO_REPAY_SETUP = 12, CELLS_PER_WORD_TO_REPAY_SI = 14 };
    return fresh_words > WORDS_TO_REPAY_SETUP + cells / CELLS_PER_WORD_TO_REPAY_SI;
}

/* Its last two bytes are for the distance to the data. Returns the queue that it leaves. */
static int32_t point_at_data(Buffer *code)
{
    x86_mov_from_segment(code, X86_BX, X86_CS);
    x86_mov_to_segment(code, X86_DS, X86_BX);
    x86_add_placeholder(code, X86_SI);
    I8088Clock clock = {0};
    for (size_t at = 0; at < code->size;)
        at += i8088_step(&clock, (Bytes){code->data + at, code->size - at}, false, 0);
    return clock.queue;
}

void routine_compile(const Pass *pass, Arena *scratch, Buffer *out)
{
    Search *search = search_new(pass, scratch);
    const size_t fresh_words = search_fresh_words(search);
    const bool noisy = fresh_words > pass->count / CELLS_PER_FRESH_WORD_IN_NOISE;
    Listing listing = {.code.arena = scratch,
                       .data.arena = scratch,
                       .copies = should_copy(fresh_words, pass->count)};
    const int32_t queue = listing.copies ? point_at_data(&listing.code) : 0;
    const size_t setup_size = listing.code.size;

    const Plan plan = search_plan(search, queue, listing.copies, noisy ? NARROW_BEAM : WIDE_BEAM);
    for (size_t i = 0; i < plan.count; i++)
        op_emit(&listing, plan.ops[i]);
    x86_retf(&listing.code);
    if (listing.copies)
        store_u16(listing.code.data + setup_size - 2, (int64_t)listing.code.size);
    buffer_add(out, listing.code.data, listing.code.size);
    if (listing.data.size > 0)
        buffer_add(out, listing.data.data, listing.data.size);
}
