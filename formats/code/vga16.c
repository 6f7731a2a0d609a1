/* Compiled sprites for mode 13h on the 8086. */
#include "cpu/x86_emit.h"
#include "cpu/x86_run.h"
#include "linear/linear.h"

static void encode(const Encoding *encoding, Buffer *out)
{
    const Picture *picture = &encoding->picture;
    int32_t di = 0;
    for (int32_t y = 0; y < picture->box.h; y++) {
        const Pixel *row = picture_row(picture, y);
        for (int32_t x = 0; x < picture->box.w; x++) {
            if (row[x] == PIXEL_CLEAR)
                continue;
            if (di != y * encoding->pitch + x)
                x86_add_imm(out, X86_DI, (uint16_t)(y * encoding->pitch + x - di));
            if (x + 1 < picture->box.w && row[x + 1] != PIXEL_CLEAR) {
                x86_mov_imm(out, X86_AX, (uint16_t)(row[x] | row[x + 1] << 8));
                x86_stosw(out);
                x++;
            } else {
                x86_mov_half_imm(out, X86_AL, (uint8_t)row[x]);
                x86_stosb(out);
            }
            di = y * encoding->pitch + x + 1;
        }
    }
    x86_retf(out);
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
