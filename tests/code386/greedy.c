#include "greedy.h"

static void count(Work386 *work, uint32_t bytes, uint32_t clocks)
{
    work->bytes += bytes;
    work->cycles += clocks;
}

static void count_run(Work386 *work, int32_t offset, int32_t length, int32_t skew)
{
    for (int32_t size = 4; size > 0; size /= 2) {
        for (; length >= size; length -= size, offset += size) {
            const int32_t offset_bytes = offset > 127 ? 4 : offset > 0;
            count(work, (uint32_t)(2 + (size == 2) + offset_bytes + size), 2);
            work->stores++;
            work->misaligned += (offset + skew) % 4 + size > 4;
        }
    }
}

/* Every `step`th pixel from `first`, which is negative if it lies left of the box. */
static void count_plane(Work386 *work, const Encoding *encoding, int32_t first, int32_t step,
                        int32_t skew)
{
    const Picture *picture = &encoding->picture;
    for (int32_t y = 0; y < picture->box.h; y++) {
        int32_t length = 0, at = y * encoding->pitch;
        for (int32_t x = first; x < picture->box.w; x += step, at++) {
            if (x >= 0 && picture_row(picture, y)[x] != PIXEL_CLEAR) {
                length++;
            } else {
                count_run(work, at - length, length, skew);
                length = 0;
            }
        }
        count_run(work, at - length, length, skew);
    }
}

static void count_planes(Work386 *work, const Encoding *encoding, int32_t alignment)
{
    const bool turns = encoding->phases == 1;
    count(work, 5, 5); /* xchg eax,ecx; mov dx,port */
    if (turns)
        count(work, 4, 8); /* push ebx; mov bl,dl; pop ebx */
    for (int32_t plane = 0, last = 0; plane < 4; plane++) {
        const uint32_t before = work->stores;
        count_plane(work, encoding, plane - encoding->phase, 4, turns && alignment + plane > 3);
        if (work->stores == before)
            continue;
        for (; turns && last < plane; last++)
            count(work, 5, 5); /* rol bl,1; adc ecx,0 */
        count(work, 3, 13);    /* mov al,mask; out dx,al */
        work->port_writes++;
    }
}

Work386 greedy_work(const Encoding *encoding, bool planar, int32_t alignment)
{
    Work386 work = {0};
    if (planar)
        count_planes(&work, encoding, alignment);
    else
        count_plane(&work, encoding, 0, 1, alignment);
    count(&work, 1, 10); /* ret */
    work.cycles += 2 * ((work.bytes + 3) / 4 + work.misaligned);
    return work;
}
