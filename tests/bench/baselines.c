#include "baselines.h"

#include "cpu/x86_emit.h"
#include "machine.h"
#include "machines/modex/modex.h"

static void add_header(const Picture *picture, int32_t pitch, Buffer *out)
{
    store_u16(buffer_extend(out, 2), picture->box.h);
    store_u16(buffer_extend(out, 2), picture->box.w);
    store_u16(buffer_extend(out, 2), pitch - picture->box.w);
}

static void encode_keyed(const Picture *picture, int32_t pitch, Buffer *out)
{
    add_header(picture, pitch, out);
    for (int32_t y = 0; y < picture->box.h; y++)
        for (int32_t x = 0; x < picture->box.w; x++)
            buffer_u8(out, picture_row(picture, y)[x] % PIXEL_CLEAR);
}

static void encode_run_list(const Picture *picture, int32_t pitch, Buffer *out)
{
    add_header(picture, pitch, out);
    for (int32_t y = 0; y < picture->box.h; y++) {
        const Pixel *row = picture_row(picture, y);
        for (int32_t x = 0; x < picture->box.w;) {
            const bool clear = row[x] == PIXEL_CLEAR;
            const int32_t first = x, limit = min32(picture->box.w, x + INT8_MAX + clear);
            while (x < limit && (row[x] == PIXEL_CLEAR) == clear)
                x++;
            buffer_u8(out, (uint8_t)(clear ? first - x : x - first));
            for (int32_t i = first; i < x && !clear; i++)
                buffer_u8(out, row[i]);
        }
        buffer_u8(out, 0);
    }
}

/* DI stands this far into the picture, to double the short offsets. */
enum { BIAS = 128 };

/* Each run becomes immediate stores, of `widest` pixels while they fit. */
static void encode_stores(const Picture *picture, int32_t pitch, int32_t widest, X86Emitter x86)
{
    for (int32_t y = 0; y < picture->box.h; y++) {
        const Pixel *row = picture_row(picture, y);
        for (int32_t x = 0; x < picture->box.w;) {
            int32_t count = 0;
            uint32_t pixels = 0;
            for (; count < widest && x + count < picture->box.w && row[x + count] != PIXEL_CLEAR;
                 count++)
                pixels |= (uint32_t)row[x + count] << 8 * count;
            if (count == 3)
                count = 2, pixels &= UINT16_MAX;
            if (count)
                x86_store_imm(x86, (unsigned)count, (X86Address){X86_DI, y * pitch + x - BIAS},
                              pixels);
            x += max32(count, 1);
        }
    }
}

static Picture plane_of(Arena *arena, const Picture *picture, bool modex, int32_t plane)
{
    return modex ? comb_of(arena, picture, plane, SPR_COMB_WIDTH(picture->box.w, plane)) : *picture;
}

Routine baseline_routine(Arena *arena, Baseline baseline, const Picture *picture, bool modex)
{
    const int32_t planes = modex ? min32(SPR_PLANES, picture->box.w) : 1;
    const int32_t pitch = modex ? SCREEN_PITCH / SPR_PLANES : SCREEN_PITCH;
    Buffer out = {.arena = arena};
    if (baseline < COMPILED) {
        const Bytes loop =
            read_whole(arena, arena_printf(arena, BENCH_BUILD "/%s%s.bin", modex ? "x" : "",
                                           baseline == PER_PIXEL ? "keyed" : "runlist"));
        buffer_add(&out, loop.data, loop.size);
        if (modex)
            buffer_u8(&out, (unsigned)planes);
        for (int32_t plane = 0; plane < planes; plane++) {
            const Picture part = plane_of(arena, picture, modex, plane);
            (baseline == PER_PIXEL ? encode_keyed : encode_run_list)(&part, pitch, &out);
        }
        return (Routine){buffer_bytes(&out), loop.size};
    }
    const X86Emitter x86 = {&out, baseline == COMPILED ? X86_8086 : X86_REAL_386};
    x86_arithmetic_imm(x86, X86_SUB, X86_DI, -BIAS);
    for (int32_t plane = 0; plane < planes; plane++) {
        const Picture part = plane_of(arena, picture, modex, plane);
        if (plane) {
            x86_rol_half(x86, X86_AL);
            x86_arithmetic_imm(x86, X86_ADC, X86_DI, 0);
        }
        if (modex)
            x86_op(x86, X86_OP_OUT_DX_AL);
        encode_stores(&part, pitch, baseline == COMPILED ? 2 : 4, x86);
    }
    x86_op(x86, X86_OP_RETF);
    return (Routine){buffer_bytes(&out), 0};
}
