/*
 * Compiled sprites for Mode X on the 386, in flat memory or in real mode. A store reaches up to
 * four addresses, in each plane of the map mask, so one dword can paint 16 pixels.
 *
 * With a routine for each phase, dword_split.h chooses the masks. A lone routine can't know which
 * pixels share an address, so it goes plane by plane from the caller's mask, over any underpaint.
 * Either way the result is kept only if it beats going plane by plane and nothing else.
 */
#include "codegen/x86_32/code32.h"
#include "codegen/x86_format.h"
#include "machines/modex/dword_split.h"
#include "machines/modex/modex.h"
#include "machines/modex/underpaint.h"

/* Added to a colour that a store may write on its way, but that needs no store. */
enum { SPARE = PIXEL_CLEAR * 2 };

typedef struct ModexPainter {
    const Encoding *encoding;
    const X86CostModel *model;

    /* All that may be written through the next mask, in rising order. */
    int32_t *addresses;
    Pixel *colours;
    int32_t count;
} ModexPainter;

static void add_write(ModexPainter *painter, int32_t address, Pixel colour, bool needed)
{
    painter->addresses[painter->count] = address;
    painter->colours[painter->count++] = needed ? colour : colour | SPARE;
}

static void cover_run(const ModexPainter *painter, int32_t start, int32_t end, bool overlaps,
                      Code32Stores *stores)
{
    for (int32_t at = start; at < end; at++) {
        if (painter->colours[at] & SPARE)
            continue;
        int32_t length = min32(end - at, 4);
        while (painter->colours[at + length - 1] & SPARE)
            length--;
        if (length == 3 && overlaps && end - start >= 4) {
            at = min32(at, end - 4);
            length = 4;
        }
        code32_add_store(stores, painter->encoding->scratch, painter->addresses[at],
                         widest_store(length), painter->colours + at);
        at += widest_store(length) - 1;
    }
}

/* Turns the writes into stores through a mask. Returns the first, or null if none is needed. */
static Code32Store *store_writes(ModexPainter *painter, unsigned mask, bool overlaps,
                                 Code32Stores *stores)
{
    const size_t first = stores->list.count;
    for (int32_t start = 0, end = 1; start < painter->count; start = end++) {
        while (end < painter->count && painter->addresses[end] == painter->addresses[end - 1] + 1)
            end++;
        cover_run(painter, start, end, overlaps, stores);
    }
    painter->count = 0;
    if (first == stores->list.count)
        return NULL;
    stores->list.items[first].map_mask = (uint8_t)mask;
    return &stores->list.items[first];
}

static Code32Stores no_stores(const Encoding *encoding)
{
    return (Code32Stores){
        .pitch = encoding->pitch, .planar = true, .rotating = encoding->phases == 1};
}

/* Adds stores, plane by plane, for what is opaque in `rest`: all of the picture, or some of it. */
static Code32Stores by_planes(ModexPainter *painter, Code32Stores stores, const Picture *rest,
                              bool overlaps)
{
    const Encoding *encoding = painter->encoding;
    for (int32_t turn = 0, last = 0; turn < PLANES; turn++) {
        for (int32_t y = 0; y < rest->box.h; y++) {
            const Pixel *row = picture_row(&encoding->picture, y), *left = picture_row(rest, y);
            for (int32_t x = turn; x < rest->box.w; x += PLANES)
                if (row[x] != PIXEL_CLEAR)
                    add_write(painter, y * encoding->pitch + (x + encoding->phase) / PLANES, row[x],
                              left[x] != PIXEL_CLEAR);
        }
        const unsigned mask = 1U << (encoding->phase + turn) % PLANES;
        Code32Store *first = store_writes(painter, mask, overlaps, &stores);
        /* A routine in real mode is handed its first mask in AL, which saves a step. */
        if (first && (stores.rotating || (turn == 0 && painter->model->mode == X86_REAL_386))) {
            first->rotated = true;
            first->rotations = (uint8_t)(turn - last);
            last = turn;
        }
    }
    return stores;
}

static Code32Stores over_underpaint(ModexPainter *painter)
{
    const Encoding *encoding = painter->encoding;
    Picture rest = encoding->picture;
    Code16Write *writes = ARENA_NEW(encoding->scratch, Code16Write, rect_area(rest.box));
    const size_t count =
        underpaint(&painter->model->masks, &rest, encoding->pitch, writes, encoding->scratch);
    for (size_t i = 0; i < count; i++)
        add_write(painter, writes[i].address, writes[i].value, true);
    Code32Stores stores = no_stores(encoding);
    store_writes(painter, ALL_PLANES, true, &stores);
    return by_planes(painter, stores, &rest, true);
}

static Code32Stores by_masks(ModexPainter *painter)
{
    const Encoding *encoding = painter->encoding;
    MaskPattern patterns[PATTERNS] = {0};
    const MaskAddresses addresses = find_addresses(patterns, &encoding->picture, encoding->phase,
                                                   encoding->pitch, encoding->scratch);
    list_covers(patterns, masks_within(ALL_PLANES), encoding->scratch);
    forget_padded_covers(patterns);
    const MaskCover *covers =
        split_into_dwords(&addresses, painter->model->code32.port_write, encoding->scratch);
    unsigned used = 0;
    for (size_t i = 0; i < addresses.count; i++)
        used |= covers[i].masks;
    Code32Stores stores = no_stores(encoding);
    for (const uint8_t *mask = mask_order; mask < mask_order + ALL_PLANES; mask++) {
        for (size_t i = 0; used >> *mask & 1 && i < addresses.count; i++) {
            if (!(covers[i].harmless >> *mask & 1))
                continue;
            const MaskAddress *at = &addresses.items[i];
            const unsigned shown = planes_shown(&covers[i], *mask);
            add_write(painter, at->address, at->pixels[first_plane(shown ? shown : *mask)],
                      covers[i].masks >> *mask & 1);
        }
        store_writes(painter, *mask, true, &stores);
    }
    return stores;
}

static size_t price_in_stores(const ModexPainter *painter, const Code32Stores *stores)
{
    size_t price = stores->list.count;
    for (size_t i = 0; i < stores->list.count; i++)
        price += stores->list.items[i].map_mask ? (size_t)painter->model->code32.port_write : 0;
    return price;
}

static void encode(const Encoding *encoding, Buffer *out)
{
    const Picture *picture = &encoding->picture;
    const X86CostModel *model = x86_model_of(encoding->format);
    const size_t addresses = (size_t)(picture->box.w / PLANES + 2) * (size_t)picture->box.h;
    ModexPainter painter = {encoding, model, ARENA_NEW(encoding->scratch, int32_t, addresses),
                            .colours = ARENA_NEW(encoding->scratch, Pixel, addresses)};
    const Code32Stores plain = by_planes(&painter, no_stores(encoding), picture, true);
    const Code32Stores shared = plain.rotating ? over_underpaint(&painter) : by_masks(&painter);
    const Code32Stores *best =
        price_in_stores(&painter, &shared) < price_in_stores(&painter, &plain) ? &shared : &plain;
    if (model->mode == X86_REAL_386) {
        code32_compile_real(model, best, encoding->scratch, out);
    } else {
        const Code32Stores greedy = by_planes(&painter, no_stores(encoding), picture, false);
        code32_compile(model, best, &greedy, encoding->scratch, out);
    }
}

const Format modex_code32 = {.name = "code",
                             .cpu = "386",
                             .clock = "386 cycles",
                             BLITTER(spr_modex_code32),
                             .emulate = x86_emulate_32,
                             .encode = encode,
                             .cycles = x86_cycles,
                             .context = &(const X86Format){&i386_costs, X86_DRAWS_32, true},
                             .fallback = &modex_spans,
                             .usual_phases = PLANES,
                             .most_phases = PLANES};

const Format modex_386_real = {.name = "code",
                               .cpu = "386-real",
                               .clock = "DOSBox steps",
                               BLITTER(spr_modex_386_real),
                               .emulate = x86_emulate_real_386,
                               .encode = encode,
                               .cycles = x86_cycles,
                               .context = &(const X86Format){&real_386_costs, X86_DRAWS_16, true},
                               .fallback = &modex_spans,
                               .usual_phases = PLANES,
                               .most_phases = PLANES,
                               .marks_bank = true};
