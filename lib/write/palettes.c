/* The bank's palette as a file for a paint program, or for a DOS game to send to the DAC. */
#include "object/build.h"
#include "write/write.h"

static void add_channels(Buffer *out, Colour rgb)
{
    for (int shift = 16; shift >= 0; shift -= 8)
        buffer_u8(out, rgb >> shift & 0xFF);
}

void render_dac(const Rendering *rendering, const char *path)
{
    rendering_add(rendering, path,
                  dac_table(rendering->work->arena, &rendering->bank->palette, PALETTE_SIZE));
}

/* After the colours come their count and the transparent index, big-endian; -1 is none. */
void render_act(const Rendering *rendering, const char *path)
{
    const Bank *bank = rendering->bank;
    Buffer out = {.arena = rendering->work->arena};
    for (int32_t i = 0; i < PALETTE_SIZE; i++)
        add_channels(&out, palette_reserves(&bank->palette, i) ? RESERVED_COLOUR
                                                               : bank->palette.colours[i]);
    const int32_t tail[] = {bank->palette.count,
                            bank->transparent < bank->palette.count ? bank->transparent : -1};
    for (size_t i = 0; i < COUNT_OF(tail); i++) {
        buffer_u8(&out, (uint32_t)tail[i] >> 8 & 0xFF);
        buffer_u8(&out, (uint32_t)tail[i] & 0xFF);
    }
    rendering_add(rendering, path, buffer_bytes(&out));
}

/* It goes last, where programs that know no comments have stopped reading. */
static void add_reserve(Buffer *out, const Palette *palette)
{
    if (palette->reserved_count)
        buffer_printf(out, "# " RESERVE_COMMENT "%d-%d\r\n", palette->reserved_first,
                      palette->reserved_first + palette->reserved_count - 1);
}

static void render_decimal(const Rendering *rendering, const char *path, const char *heading,
                           bool is_gimp)
{
    const Palette *palette = &rendering->bank->palette;
    Buffer out = {.arena = rendering->work->arena};
    buffer_text(&out, heading);
    for (int32_t i = 0; i < palette->count; i++) {
        const Colour rgb = palette->colours[i];
        buffer_printf(&out, "%u %u %u", rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF);
        if (is_gimp)
            buffer_printf(&out, "\tIndex %d", i);
        buffer_text(&out, "\r\n");
    }
    add_reserve(&out, palette);
    if (is_gimp && palette->has_transparent)
        buffer_printf(&out, "# " TRANSPARENT_COMMENT "%d\r\n", palette->transparent);
    if (is_gimp && palette->reduced_to)
        buffer_printf(&out, "# " COLOURS_COMMENT "%d\r\n", palette->reduced_to);
    rendering_add(rendering, path, buffer_bytes(&out));
}

void render_gpl(const Rendering *rendering, const char *path)
{
    render_decimal(rendering, path, "GIMP Palette\r\n# " GENERATED_BY "\r\n", true);
}

void render_jasc(const Rendering *rendering, const char *path)
{
    const char *heading = arena_printf(rendering->work->arena, "JASC-PAL\r\n0100\r\n%d\r\n",
                                       rendering->bank->palette.count);
    render_decimal(rendering, path, heading, false);
}

void render_hex(const Rendering *rendering, const char *path)
{
    const Palette *palette = &rendering->bank->palette;
    Buffer out = {.arena = rendering->work->arena};
    for (int32_t i = 0; i < palette->count; i++)
        buffer_printf(&out, "%06x\r\n", palette->colours[i]);
    add_reserve(&out, palette);
    rendering_add(rendering, path, buffer_bytes(&out));
}
