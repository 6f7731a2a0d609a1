#include "art.h"

#include "guest/mailbox.h"
#include "machine.h"
#include "sprc.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { FRAMES_A_SET = 16 };

_Noreturn void give_up(const char *where, const char *why)
{
    (void)fprintf(stderr, "%s: %s\n", where, why);
    exit(EXIT_FAILURE);
}

Bytes bank_of(Arena *arena, const char *spec, const char *target)
{
    const char *output = arena_printf(arena, BENCH_BUILD "/art%ld.spr", (long)getpid());
    Sprc *sprc = sprc_new();
    if (!sprc)
        give_up(spec, "out of memory");
    if ((target && !sprc_set(sprc, "target", target)) || !sprc_set(sprc, "compress", "false") ||
        !sprc_compile(sprc, &spec, 1) ||
        !sprc_write(sprc, &(SprcOutputs){.paths = &output, .count = 1}))
        give_up(spec, sprc_diagnostic(sprc, 0)->message);
    sprc_free(sprc);
    const Bytes blob = read_whole(arena, output);
    (void)remove(output);
    return blob;
}

void save_png(Arena *arena, const char *path, const Picture *picture)
{
    enum { COLOURS = 256 };
    uint8_t palette[COLOURS][4];
    Buffer indices = {.arena = arena};
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (uint32_t)picture->box.w,
                       .height = (uint32_t)picture->box.h,
                       .format = PNG_FORMAT_RGBA_COLORMAP,
                       .colormap_entries = COLOURS};
    for (int i = 0; i < COLOURS; i++)
        memcpy(palette[i], (uint8_t[]){(uint8_t)(i << 4), (uint8_t)(i & 0xF0), 0, i ? 0xFF : 0}, 4);
    for (int32_t y = 0; y < picture->box.h; y++)
        for (int32_t x = 0; x < picture->box.w; x++)
            buffer_u8(&indices, picture_row(picture, y)[x] % PIXEL_CLEAR);
    if (!png_image_write_to_file(&image, path, false, indices.data, 0, palette))
        give_up(path, image.message);
}

Bytes glyph_bank(Arena *arena, const Picture *picture, const char *keys)
{
    const char *name = arena_printf(arena, "frame%ld", (long)getpid());
    const char *image = arena_printf(arena, BENCH_BUILD "/%s.png", name);
    const char *spec = arena_printf(arena, BENCH_BUILD "/%s.json", name);
    const char *all = arena_printf(arena, "[0, 0, %d, %d]", picture->box.w, picture->box.h);
    FILE *file = fopen(spec, "w");
    if (!file ||
        fprintf(file,
                "{%s, \"sprites\": {\"a\": {\"image\": \"%s.png\", \"rects\": [%s, %s], "
                "\"chars\": \"%c%c\", \"advance\": 1, \"transparent\": \"none\"}}}",
                keys, name, all, all, RACE_GLYPH, RACE_GLYPH + 1) < 0 ||
        fclose(file) != 0)
        give_up(spec, "can't be written");
    save_png(arena, image, picture);
    const Bytes blob = bank_of(arena, spec, NULL);
    (void)remove(image);
    (void)remove(spec);
    return blob;
}

/* Index 0 stands for clear in some formats, so an opaque 0 takes an index that the frame lacks. */
static void avoid_zero(Pixel *pixels, size_t count)
{
    bool used[PIXEL_CLEAR + 1] = {false};
    Pixel spare = 1;
    for (size_t i = 0; i < count; i++)
        used[pixels[i]] = true;
    while (spare < UINT8_MAX && used[spare])
        spare++;
    for (size_t i = 0; i < count; i++)
        pixels[i] = pixels[i] ? pixels[i] : spare;
}

/* Near enough to sort colours by. */
static int32_t lightness(const SprBank *bank, Pixel index)
{
    const SprData rgb = spr_block(bank, SPR_SLOT_PALETTE) + (size_t)index * 3;
    return rgb[0] + 2 * rgb[1] + rgb[2] / 2;
}

/* Pixels that are lighter than the frame's mean become 1, and the others 0. */
static void reduce_to_one_bit(const SprBank *bank, Pixel *pixels, size_t count)
{
    int64_t total = 0, opaque = 0;
    for (size_t i = 0; i < count; i++) {
        total += pixels[i] != PIXEL_CLEAR ? lightness(bank, pixels[i]) : 0;
        opaque += pixels[i] != PIXEL_CLEAR;
    }
    for (size_t i = 0; i < count; i++)
        if (pixels[i] != PIXEL_CLEAR)
            pixels[i] = lightness(bank, pixels[i]) * opaque > total;
}

/* A pixel is clear if each of two backgrounds shows through it. */
static Picture picture_of(Arena *arena, const SprBank *bank, unsigned frame, bool one_bit)
{
    SprRect box = {0};
    spr_bounds(bank, frame, 0, &box);
    const size_t count = (size_t)box.width * (size_t)box.height;
    uint8_t *drawn = ARENA_NEW(arena, uint8_t, count * 2);
    memset(drawn + count, UINT8_MAX, count);
    for (size_t pass = 0; pass < 2; pass++) {
        SprSurface surface;
        spr_surface(&surface, drawn + pass * count, box.width, box.height, box.width);
        const int result = spr_draw(&surface, bank, frame, -box.x, -box.y, 0);
        if (result != SPR_OK)
            give_up("the art", spr_message(result));
    }
    Pixel *pixels = ARENA_NEW(arena, Pixel, count);
    for (size_t i = 0; i < count; i++)
        pixels[i] = drawn[i] == 0 && drawn[count + i] == UINT8_MAX ? PIXEL_CLEAR : drawn[i];
    if (one_bit)
        reduce_to_one_bit(bank, pixels, count);
    else
        avoid_zero(pixels, count);
    return (Picture){{box.x, box.y, box.width, box.height}, (size_t)box.width, pixels};
}

static bool is_animated(const SprBank *bank, unsigned frame)
{
    const unsigned long steps = spr_table_count(bank, SPR_TABLE_STEPS);
    for (unsigned step = 0; step < steps; step++)
        if (SPR_U16(spr_record(bank, SPR_TABLE_STEPS, step) + SPR_STEP_FRAME) == frame)
            return true;
    return steps == 0;
}

static Pictures read_pictures(Arena *arena, const char *spec, bool only_animated, bool one_bit)
{
    SprBank bank = SPR_ANY_VGA_BANK;
    const Bytes blob = bank_of(arena, spec, NULL);
    const int opened = spr_open_blob(&bank, blob.data, blob.size);
    if (opened != SPR_OK)
        give_up(spec, spr_message(opened));
    Pictures frames = {0};
    for (unsigned frame = 0; frame < bank.state.frame_count; frame++) {
        SprData view = NULL;
        if (spr_view(&bank, frame, 0, &view) == SPR_OK && view[SPR_VIEW_FORMAT] >= SPR_ID_SOLID &&
            (!only_animated || is_animated(&bank, frame)))
            *LIST_ADD(arena, &frames) = picture_of(arena, &bank, frame, one_bit);
    }
    return frames;
}

Pictures all_pictures_of(Arena *arena, const char *spec)
{
    return read_pictures(arena, spec, false, false);
}

Pictures moving_pictures_of(Arena *arena, const char *spec)
{
    return read_pictures(arena, spec, true, false);
}

Pictures one_bit_pictures_of(Arena *arena, const char *spec)
{
    return read_pictures(arena, spec, true, true);
}

Pictures pictures_of(Arena *arena, const char *spec)
{
    const Pictures frames = all_pictures_of(arena, spec);
    Pictures pictures = {0};
    for (size_t i = 0; i < frames.count; i += (frames.count + FRAMES_A_SET - 1) / FRAMES_A_SET)
        *LIST_ADD(arena, &pictures) = frames.items[i];
    return pictures;
}
