#include "baselines.h"

#include "cpu/x86_emit.h"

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

/* An immediate store for each two pixels. DI moves on first, to double the short offsets. */
static void encode_compiled(const Picture *picture, int32_t pitch, Buffer *out)
{
    const X86Emitter x86 = {out, X86_8086};
    x86_arithmetic_imm(x86, X86_ADD, X86_DI, INT8_MAX);
    for (int32_t y = 0; y < picture->box.h; y++) {
        const Pixel *row = picture_row(picture, y);
        for (int32_t x = 0; x < picture->box.w; x++) {
            const X86Address at = {X86_DI, y * pitch + x - INT8_MAX};
            if (row[x] == PIXEL_CLEAR)
                continue;
            if (x + 1 == picture->box.w || row[x + 1] == PIXEL_CLEAR) {
                x86_store_imm(x86, 1, at, row[x]);
            } else {
                x86_store_imm(x86, 2, at, (uint16_t)(row[x] | row[x + 1] << 8));
                x++;
            }
        }
    }
    x86_op(x86, X86_OP_RETF);
}

const Baseline baselines[BASELINES] = {
    [PER_PIXEL] = {"per pixel", BENCH_BUILD "/keyed.bin", encode_keyed},
    [RUN_LIST] = {"run list", BENCH_BUILD "/runlist.bin", encode_run_list},
    [COMPILED] = {"compiled", NULL, encode_compiled}};
