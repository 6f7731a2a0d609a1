/*
 * Compiled sprites for Mode X on the 386. A store reaches up to four addresses, in each plane of
 * the map mask, so one dword can paint 16 pixels.
 *
 * First come passes that paint several planes at once, with the pixels of one of them. A store is
 * made there if it leaves fewer to be made, and a pass is kept if it repays its port write. Then
 * each plane covers what is still wrong, and may store again what is already right.
 */
#include "codegen/x86_32/code32.h"
#include "codegen/x86_format.h"
#include "machines/modex/modex.h"

#include <string.h>

enum { PLANES = SPR_PLANES, STRIP = 64 };

/* Neighbours are what tend to be equal, so only masks with no gap are tried. */
static const uint8_t shared_masks[] = {0xF, 0x7, 0xE, 0x3, 0xC, 0x6};

/* Up to STRIP addresses of one row, with a bit for each. */
typedef struct ModexStrip {
    uint64_t opaque[PLANES];
    uint64_t wrong[PLANES];         /* opaque, and not yet painted in its own colour */
    uint64_t equal[PLANES][PLANES]; /* the two planes have the same colour */
} ModexStrip;

typedef struct ModexPainter {
    const Encoding *encoding;
    Code32Stores stores;
    int32_t columns, across; /* addresses and strips to a row */
    ModexStrip *strips;
    size_t count;
} ModexPainter;

/* Null outside the box. */
static const Pixel *pixel_at(const ModexPainter *painter, int32_t y, int32_t column, int32_t plane)
{
    const Picture *picture = &painter->encoding->picture;
    const int32_t x = column * PLANES + plane - painter->encoding->phase;
    return x >= 0 && x < picture->box.w ? picture_row(picture, y) + x : NULL;
}

static ModexStrip *strip_at(const ModexPainter *painter, int32_t y, int32_t column)
{
    return &painter->strips[y * painter->across + column / STRIP];
}

static void read_address(const ModexPainter *painter, int32_t y, int32_t column)
{
    ModexStrip *strip = strip_at(painter, y, column);
    const uint64_t bit = (uint64_t)1 << column % STRIP;
    Pixel pixels[PLANES];
    for (int32_t plane = 0; plane < PLANES; plane++) {
        const Pixel *pixel = pixel_at(painter, y, column, plane);
        pixels[plane] = pixel ? *pixel : PIXEL_CLEAR;
        if (pixels[plane] == PIXEL_CLEAR)
            continue;
        strip->wrong[plane] = strip->opaque[plane] |= bit;
        for (int32_t other = 0; other <= plane; other++)
            if (pixels[other] == pixels[plane])
                strip->equal[other][plane] = strip->equal[plane][other] |= bit;
    }
}

static Code32Store *add_store(ModexPainter *painter, int32_t y, int32_t column, int32_t plane,
                              int32_t size)
{
    return code32_add_store(&painter->stores, painter->encoding->scratch,
                            y * painter->encoding->pitch + column, size,
                            pixel_at(painter, y, column, plane), PLANES);
}

/* ---- Several planes at once ---- */

/* How many stores one plane needs. */
static int32_t stores_to_cover(uint64_t wrong, uint64_t opaque)
{
    const uint64_t pairs = opaque & opaque >> 1, dwords = pairs & pairs >> 2;
    const uint64_t in_dword = dwords | dwords << 1 | dwords << 2 | dwords << 3;
    int32_t count = 0;
    for (; wrong; count++) {
        const uint64_t first = wrong & (0 - wrong), second = first << 1 & opaque;
        const uint64_t third = first & in_dword ? second << 1 & opaque : 0;
        wrong &= ~(first | second | third | (third << 1 & opaque));
    }
    return count;
}

/* Paints `window` in the planes of `mask` with one plane's pixels. Returns the stores saved. */
static int32_t try_store(ModexStrip *strip, unsigned mask, int32_t source, uint64_t window)
{
    int32_t mended = 0;
    for (int32_t plane = 0; plane < PLANES; plane++)
        mended += mask >> plane & 1 && window & strip->wrong[plane] &&
                  !(window & ~strip->equal[source][plane]);
    if (mended < 2)
        return 0;
    uint64_t wrong[PLANES];
    int32_t saved = -1;
    for (int32_t plane = 0; plane < PLANES; plane++) {
        wrong[plane] = strip->wrong[plane];
        if (!(mask >> plane & 1))
            continue;
        wrong[plane] = (wrong[plane] & ~window) | (window & ~strip->equal[source][plane]);
        saved += stores_to_cover(strip->wrong[plane], strip->opaque[plane]) -
                 stores_to_cover(wrong[plane], strip->opaque[plane]);
    }
    if (saved > 0)
        memcpy(strip->wrong, wrong, sizeof wrong);
    return max32(saved, 0);
}

static int32_t share_strip(ModexPainter *painter, unsigned mask, int32_t y, int32_t first_column)
{
    ModexStrip *strip = strip_at(painter, y, first_column);
    uint64_t room = UINT64_MAX;
    for (int32_t plane = 0; plane < PLANES; plane++)
        room &= mask >> plane & 1 ? strip->opaque[plane] : UINT64_MAX;
    int32_t total = 0;
    for (int32_t at = 0; at < STRIP && room >> at; at++) {
        const uint64_t ahead = room >> at;
        const int32_t size = (ahead & 0xF) == 0xF ? 4 : (ahead & 3) == 3 ? 2 : 1;
        const uint64_t window = (((uint64_t)1 << size) - 1) << at;
        int32_t saved = 0;
        for (int32_t source = 0; ahead & 1 && source < PLANES && !saved; source++) {
            saved = mask >> source & 1 ? try_store(strip, mask, source, window) : 0;
            if (saved)
                add_store(painter, y, first_column + at, source, size);
        }
        total += saved;
    }
    return total;
}

static void share_planes(ModexPainter *painter)
{
    ModexStrip *before = ARENA_NEW(painter->encoding->scratch, ModexStrip, painter->count);
    const int32_t port_write = x86_model_of(painter->encoding->format)->code32.port_write;
    for (size_t m = 0; m < COUNT_OF(shared_masks); m++) {
        const size_t first = painter->stores.list.count;
        memcpy(before, painter->strips, painter->count * sizeof *before);
        int32_t saved = 0;
        for (int32_t y = 0; y < painter->encoding->picture.box.h; y++)
            for (int32_t column = 0; column < painter->columns; column += STRIP)
                saved += share_strip(painter, shared_masks[m], y, column);
        if (saved && saved > port_write) {
            painter->stores.list.items[first].map_mask = shared_masks[m];
        } else {
            painter->stores.list.count = first;
            memcpy(painter->strips, before, painter->count * sizeof *before);
        }
    }
}

/* ---- One plane at a time ---- */

static bool is_opaque(const ModexPainter *painter, int32_t y, int32_t column, int32_t plane)
{
    return column < painter->columns &&
           strip_at(painter, y, column)->opaque[plane] >> column % STRIP & 1;
}

static bool is_wrong(const ModexPainter *painter, int32_t y, int32_t column, int32_t plane)
{
    return strip_at(painter, y, column)->wrong[plane] >> column % STRIP & 1;
}

static void cover_row(ModexPainter *painter, int32_t y, int32_t plane, bool overlaps)
{
    for (int32_t start = 0, end = 0; start < painter->columns; start = ++end) {
        while (is_opaque(painter, y, end, plane))
            end++;
        for (int32_t at = start; at < end; at++) {
            if (!is_wrong(painter, y, at, plane))
                continue;
            int32_t length = min32(end - at, 4);
            while (!is_wrong(painter, y, at + length - 1, plane))
                length--;
            if (length == 3 && overlaps && end - start >= 4) {
                at = min32(at, end - 4);
                length = 4;
            }
            at += add_store(painter, y, at, plane, widest_store(length))->size - 1;
        }
    }
}

static void cover_planes(ModexPainter *painter, bool overlaps)
{
    for (int32_t plane = 0, last = 0; plane < PLANES; plane++) {
        const size_t first = painter->stores.list.count;
        for (int32_t y = 0; y < painter->encoding->picture.box.h; y++)
            cover_row(painter, y, plane, overlaps);
        if (first == painter->stores.list.count)
            continue;
        painter->stores.list.items[first].map_mask = (uint8_t)(1U << plane);
        painter->stores.list.items[first].rotations = (uint8_t)(plane - last);
        last = plane;
    }
}

static void encode(const Encoding *encoding, Buffer *out)
{
    const Rect box = encoding->picture.box;
    ModexPainter tuned = {
        .encoding = encoding,
        .stores = {.pitch = encoding->pitch, .planar = true, .rotating = encoding->phases == 1},
        .columns = (encoding->phase + box.w + PLANES - 1) / PLANES};
    tuned.across = (tuned.columns + STRIP - 1) / STRIP;
    tuned.count = (size_t)tuned.across * (size_t)box.h;
    tuned.strips = ARENA_NEW(encoding->scratch, ModexStrip, tuned.count);
    for (int32_t y = 0; y < box.h; y++)
        for (int32_t column = 0; column < tuned.columns; column++)
            read_address(&tuned, y, column);
    /* This leaves the strips as they are, so the two can share them. */
    ModexPainter greedy = tuned;
    cover_planes(&greedy, false);

    /* Which pixels share an address depends on x, which a rotating routine doesn't know. */
    if (!tuned.stores.rotating)
        share_planes(&tuned);
    cover_planes(&tuned, true);
    code32_compile(x86_model_of(encoding->format), &tuned.stores, &greedy.stores, encoding->scratch,
                   out);
}

const Format modex_code32 = {.name = "code",
                             .cpu = "386",
                             BLITTER(spr_modex_code32),
                             .emulate = x86_emulate_32,
                             .encode = encode,
                             .cycles = x86_cycles,
                             .context = &(const X86Format){&i386_costs, X86_DRAWS_32, true},
                             .fallback = &modex_spans,
                             .usual_phases = PLANES,
                             .most_phases = PLANES};
