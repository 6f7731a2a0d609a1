#include "random_bank.h"

#include "../random.h"

enum { PICTURES = 24 };

static const char *const formats[] = {"spans", "indexed", "mask", "xor", "code"};

uint32_t random_seed;

int32_t between(int32_t low, int32_t high)
{
    random_seed = random32_next(random_seed);
    return low + (int32_t)((random_seed >> 8) % (uint32_t)(high - low + 1));
}

bool one_in(int32_t count)
{
    return between(1, count) == 1;
}

Picture random_picture(Arena *arena, int32_t width, int32_t height, int32_t longest, uint8_t clear)
{
    Pixel *pixels = ARENA_NEW(arena, Pixel, (size_t)(width * height));
    const bool solid = one_in(5);
    bool opaque = one_in(2);
    for (int32_t i = 0, left = 0; i < width * height; i++, left--) {
        if (left == 0) {
            opaque = !opaque;
            left = between(1, longest);
        }
        pixels[i] = opaque || solid ? (uint8_t)(clear + between(1, 255)) : PIXEL_CLEAR;
    }
    return (Picture){{between(-20, 20), between(-20, 20), width, height}, (size_t)width, pixels};
}

static View random_leaf(Sketch *sketch)
{
    const bool wide = one_in(8);
    const Picture picture =
        random_picture(sketch->arena, wide ? between(90, 310) : between(1, 40),
                       between(1, wide ? 3 : 9), wide ? 400 : between(1, 30), sketch->transparent);
    const Format *format = format_named(target_named(sketch->modex ? "modex" : "vga"),
                                        formats[between(0, COUNT_OF(formats) - 1)],
                                        sketch->for_386 ? "386-real" : "8086");
    sketch->one_phase = sketch->modex && (picture.box.w > 24 || one_in(3));
    return sketch_picture(sketch, format, picture, !one_in(4));
}

Bytes random_bank(Arena *arena, bool modex, bool for_386, int round, uint32_t *frames)
{
    Sketch sketch = {.arena = arena,
                     .modex = modex,
                     .for_386 = for_386,
                     .transparent = (uint8_t)between(0, 255)};
    View leaves[PICTURES];
    sketch.pitch = one_in(3) ? between(310, 400) : 320;
    if (modex)
        sketch.pitch = (sketch.pitch + 3) / 4;
    /* A bank with more than a page of views has room for fewer pictures. */
    const bool paged = round % 8 == 1;
    const int32_t pictures = paged ? PICTURES / 3 : PICTURES;
    sketch.flip_shift = paged ? 2 : (uint32_t)between(0, 2);
    *frames = sketch.frames = paged ? 256 + 9 * (uint32_t)(round / 8) : VARIED_FRAMES;
    for (int32_t i = 0; i < pictures; i++)
        leaves[i] = random_leaf(&sketch);
    const uint32_t views = sketch.frames << sketch.flip_shift;
    for (uint32_t i = 0; i < views; i++)
        *LIST_ADD(arena, &sketch.views) = leaves[between(0, pictures - 1)];
    for (uint32_t i = views - ((uint32_t)VARIED_FRAMES << sketch.flip_shift); i < views; i++) {
        View view = sketch.views.items[i];
        if (one_in(4))
            view =
                sketch_pieces(&sketch, leaves + between(0, pictures - 3), (uint32_t)between(1, 3));
        else if (one_in(8))
            view = (View){.format = one_in(2) ? SPR_ID_BLANK : SPR_ID_ABSENT};
        sketch.views.items[i] = view;
    }
    return sketch_blob(&sketch);
}
